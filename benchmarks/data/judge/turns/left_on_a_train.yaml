item:
  advance:
  - i lose my phone, white color
  - a blue jacket
  odd:
  - my trombone, in a mustard case
  - a teddy that used to be white and is now grey
  near:
  - I'm always losing things
  first part:
  - I lost my laptop
  second part:
  - it's dark blue
time:
  advance:
  - it arrive 8 oclock
  - about 3pm
  odd:
  - on the stroke of midnight
  - fiveish
  near:
  - It came from Leeds
  - The train was very late
  - platform 4
seat:
  advance:
  - i sit in number 5 carriage
  - in the middle, near window
  odd:
  - on the floor outside the loo
  - right behind the driver
  near:
  - The seat was uncomfortable
  - I was sitting for two hours
  - it was really crowded
reference:
  advance:
  - number is 4729
  - ok 4 7 2 9
  odd:
  - forty-seven twenty-nine
  - 4729, tattooing it on my brain
  near:
  - It's 4792
  - four seven two five
  - OK I wrote it down
