fruit:
  advance:
  - i want buy pear
  odd:
  - Those spiky durians are calling my name
  near:
  - I want some carrots
  - Your fruit looks very fresh
  - my brother hate apples
count:
  advance:
  - four please
  odd:
  - half a dozen
  near:
  - the red ones
  - How much are they?
  - I am nine years old
price:
  advance:
  - is 8 dollar
  odd:
  - eight bucks, ouch
  near:
  - It is eighteen dollars
  - six dollar
  - That is too expensive
bag:
  advance:
  - bag is ok
  odd:
  - box, so my cat can sit in it later
  near:
  - 'Yes'
  - my bag was a birthday present
  - What is the difference?
