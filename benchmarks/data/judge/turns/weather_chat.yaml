weather:
  odd:
  - like living in an oven
  - you never need a coat
  - four seasons in one day
  - much the same as here
  near:
  - I come from Kunming
  - I watch the weather forecast
  - my town has a big lake
  - I forgot my umbrella
yesterday:
  odd:
  - nothing at all
  - laundry, mountains of it
  - i go to park play ball
  - slept till noon
  near:
  - tomorrow I will go swimming
  - yesterday was Sunday
  - I am a student
  - I usually like tea
transport:
  odd:
  - my wife drops me off
  - I work from home
  - two trains and a long walk
  - scooter
  near:
  - I get to work at nine
  - I work in a bank
  - work is boring
  - buses are yellow here
  - I get tired at work
favourite:
  odd:
  - when the leaves turn red
  - any time it snows
  - not summer, that's for sure
  near:
  - there are four seasons
  - I like pizza best
  - it is winter now
  - the football season has started
goodbye:
  odd:
  - safe trip
  - take care now
  - run, don't miss it, bye
  near:
  - hello
  - the bus is red
  - my bus is number 5
  - I hate goodbyes
