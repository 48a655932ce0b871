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
  odd:
  - I stand all day in a hospital
  - climbing a mountain next month
  - just everyday
  near:
  - my shoes are old
  - I need size nine
  - shoes are expensive
  - I want black ones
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
  odd:
  - 38 in China, not sure here
  - between seven and eight
  - usually a 40 but wide
  near:
  - I have two feet
  - I am thirty years old
  - size is important
  - I want two pairs
  - I like the red ones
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
  odd:
  - anything that hides dirt
  - same as my jacket
  - not white
  - dark
  near:
  - colours are beautiful
  - I prefer leather
  - my car is red
  - size forty
  - the sky is blue today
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
  odd:
  - my toes are crying
  - like walking on clouds
  - the left one slips
  - perfect
  near:
  - I feel hungry
  - they are made in Italy
  - they cost fifty pounds
  - I keep fit by running
  - they are brown
