where:
  advance:
  - send to shanghai
  odd:
  - Ulaanbaatar
  near:
  - It's a birthday present
  - it is very heavy
  - It must arrive by Friday
inside:
  advance:
  - shoes, 50 dollar
  odd:
  - grandpa's false teeth, three hundred bucks
  near:
  - I packed it very carefully
  first part:
  - Some clothes
  - a watch but i dont know the price
  second part:
  - about forty dollars
speed:
  advance:
  - i choose express
  - standard ok for me
  odd:
  - snail speed is fine, nobody's waiting
  - the three-day job
  near:
  - How much is express?
  - The post is always slow
  - I can't decide
counter:
  advance:
  - i go counter 6
  - pay at six counter
  odd:
  - the one between five and seven
  - lucky six it is
  near:
  - Counter seven
  - I need to go to the counter
  - counter sixteen, ok
