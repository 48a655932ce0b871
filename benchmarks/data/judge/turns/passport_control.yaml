passport:
  odd:
  - there you go
  - one moment, here
  near:
  - passports are expensive
  - no, you can't
purpose:
  odd:
  - my daughter just had a baby
  - a conference
  near:
  - this country is cold
  - I am visiting for two weeks
course:
  odd:
  - how to build bridges
  - an MBA
  near:
  - I will study hard
  - I studied last night
length:
  odd:
  - until the 15th
  - just the weekend
  near:
  - the flight was twelve hours
  - I will stay in a hotel
address:
  odd:
  - a friend's sofa
  - university dorm
  near:
  - I will stay two weeks
  - hotels are expensive
job:
  odd:
  - I'm retired
  - I sell cars
  near:
  - my home is in Beijing
  - jobs are hard to find
return_ticket:
  odd:
  - flying back on the 3rd
  - haven't bought it yet
  near:
  - tickets are expensive
  - my home is big
