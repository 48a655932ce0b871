purpose:
  advance:
  - hiking
  - play tennis
  - first date
  - winter, snow day
  - i stand all day in restaurant
  - I need them for a party.
  stay:
  - I need to call my mother
  - Size nine
  - Is there a sale?
size:
  advance:
  - '38'
  - china size 43
  - between 5 and 6
  - my feet very small, 35
  - I'm a size five.
  stay:
  - I'm a student
  - Black ones
  - Where are they made?
colour:
  advance:
  - beige
  - not easy dirty one
  - same as my bag
  - any except pink
  - khaki
  - I prefer red.
  stay:
  - I prefer tea
  - For running
  - The sky is grey today
fit:
  advance:
  - just right
  - heel is rubbing
  - soft like cloud
  - need bigger one
  - little heavy
  - They're a little loose.
  stay:
  - They're my cousins
  - I want red
  - Can I pay by card?
