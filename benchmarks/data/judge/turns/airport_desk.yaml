what:
  odd:
  - it left without me
  - fell asleep in the lounge and now it's gone
  - traffic, two hours, plane gone
  near:
  - I like this airline
  - planes are fast
  - I miss my family
  - the airport has many shops
flight:
  odd:
  - cz303
  - the Lufthansa 721
  - it says EK 9 here
  near:
  - it was a long flight
  - it was to Paris
  - it was at nine
  - I fly twice a year
  - I have two bags
choose:
  odd:
  - the sooner the better
  - I need a night's sleep first
  - whichever is free
  - get me out of here today
  near:
  - last night I slept badly
  - eleven is my lucky number
  - I like morning walks
  - flights are expensive
hotel:
  odd:
  - where do I spend the night
  - a bed would be nice
  near:
  - my hotel in Rome was nice
  - I don't need a hotel
  - Could you find my bag?
  - no, that's all
  - hotels have pools
gate:
  odd:
  - B, 22
  - twenty two in terminal B, thanks
  near:
  - gate 32 in Terminal B
  - gate 22 in Terminal C
  - I need to go to the toilet
  - gate two
  - the terminal is far
