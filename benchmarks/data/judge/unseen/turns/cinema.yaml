film:
  advance:
  - kung fu panda
  - i want watch horror movie
  - Harry Potter 3
  - that one about dinosaur
  - some love story, my girlfriend like
  stay:
  - My sister is a nurse
  - Where is toilet?
  - I pay by WeChat
  hint:
  - 我不会说
time:
  advance:
  - '9'
  - earliest one
  - after dinner, so 7pm
  - we choose last
  stay:
  - It is raining a lot in my city
  - How long is the movie?
tickets:
  advance:
  - '5'
  - only me
  - me and my wife, two person
  - we have six people
  stay:
  - I like play basketball
  - Student have discount?
  hint:
  - pardon?
seats:
  advance:
  - last line
  - not too close the screen
  - center
  - anywhere is ok
  stay:
  - A big popcorn
  - Yesterday I lost my umbrella
snack:
  advance:
  - two sprite and hot dog
  - no need
  - i already eat
  - chips
  stay:
  - Row eight please
  - My phone is Huawei
