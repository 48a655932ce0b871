level:
  advance:
  - only frog style
  - i sink like stone
  - afraid of water
  - 50 meter
  - learned when child but forgot
  - I can float.
  stay:
  - I can speak Japanese
  - Is the water warm?
  - On Tuesdays
why:
  advance:
  - my back pain
  - too fat
  - school exam need it
  - i dream to try diving
  - for safe
  - I want to be healthy.
  stay:
  - I want to buy a sofa
  - Who is the coach?
  - The bus was full
group:
  advance:
  - one to one
  - with other people more fun
  - small class
  - i am shy so only me and coach
  - I'd like my own teacher.
  stay:
  - I'd like an ice cream
  - I can't swim
  - Are there lockers?
day:
  advance:
  - sat
  - not workday
  - every night after 8
  - depends, usually wed
  - I'm free in the mornings.
  stay:
  - My sister got married
  - Private lesson
  - Is parking free?
bring:
  advance:
  - slipper need?
  - i must prepare what
  - shampoo you have or i take myself
  - Do I need a lock?
  stay:
  - Do you like horror films?
  - I am free on Sunday
  - My dog is ill
