car:
  odd:
  - 2008 volkswagen
  - Tesla, twenty twenty-two
  first part:
  - it's a Nissan
  - BMW
  second part:
  - it's from 2016
  - 2010 I think
  near:
  - it is red
  - I make cakes
  - I love my car
fault:
  odd:
  - smoke comes out going uphill
  - at night the lights flicker
  first part:
  - it makes a strange noise
  - the brakes squeak
  - engine is shaking
  second part:
  - only in the morning
  - when it rains
  near:
  - I bought it in May
  - garages are expensive
  - nothing is wrong
quote:
  odd:
  - 230 all in
  - two hundred thirty, fine
  near:
  - so that's 320 pounds
  - 230 without parts
  - two hundred and thirteen
  - parts are made in China
miles:
  odd:
  - just to school and back
  - '80'
  - hardly at all
  near:
  - I drive very carefully
  - I have two cars
  - I drive at seven
  - my wife drives too
disagree:
  odd:
  - leave them
  - they've another year in them
  - can't afford it
  near:
  - yes, fit them
  - I want new tyres
  - ok go ahead
  - tyres are made of rubber
