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
  odd:
  - like a stone
  - one length and then I'm dead
  - I was on the school team
  - only with a float
  near:
  - the pool is very big
  - my brother swims well
  - I have a new swimsuit
  - swimming is healthy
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
  odd:
  - my kids swim and I just watch
  - I nearly drowned once
  - bad back
  - for a triathlon
  near:
  - I want lessons on Monday
  - lessons are expensive
  - I don't want lessons
  - the teacher looks kind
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
  odd:
  - I'm shy, so alone
  - with other people is more fun
  - whichever costs less
  near:
  - I went to a private school
  - my favourite group is BTS
  - lessons are useful
  - on Tuesdays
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
  odd:
  - any day but Friday
  - after work, all week
  - only when my son is at school, Wednesday
  near:
  - is it free
  - I am free to choose
  - days are long in summer
  - I want ten lessons
  - I was busy last Monday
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
  odd:
  - are goggles provided?
  - do I need my own stuff
  - anything I should pack?
  near:
  - I brought my friend
  - Where is the car park?
  - my towel is blue
  - no questions
  - How deep is the pool?
