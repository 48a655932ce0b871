position:
  odd:
  - anywhere you need me
  - at the back
  - I'm the one who scores
  - left wing
  near:
  - I play on Sundays
  - I play the piano
  - football is popular
  - my favourite team is Arsenal
  - I have played for two years
often:
  odd:
  - not enough
  - only when it's sunny
  - weekends
  - most evenings
  near:
  - I came by train
  - I train in the park
  - I train with my brother
  - training is tiring
  - I have two balls
hurt:
  odd:
  - fit as a fiddle
  - just a sore toe
  - my back isn't great
  near:
  - injuries are common in football
  - Messi was injured
  - I have new boots
  - I have a brother
shirt:
  odd:
  - any that's free
  - '99'
  - same as Ronaldo
  near:
  - I want a red shirt
  - I have three shirts
  - size large
  - my shirt is dirty
parent:
  odd:
  - Liu Yang 13912345678
  - 555 0139, that's my mum Grace
  first part:
  - my father is Zhang Wei
  - Susan Brown
  second part:
  - 555 0184
  - her number is 138 0000 1111
  near:
  - my parents are busy
  - my mother has a phone
  - I don't have to tell you
