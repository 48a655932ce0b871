destination:
  odd:
  - home to Chengdu
  - Paris, then on to Rome
  near:
  - I am going with my wife
  - the airport is huge
  - I flew last month
passport:
  odd:
  - it's in here somewhere, got it
  - take it
  near:
  - my passport photo is old
  - I won't give it to you
bags:
  odd:
  - only this backpack, I'll carry it on
  - these two
  near:
  - my suitcase is very old
  - I am 40
  - I bought this bag in Italy
batteries:
  odd:
  - only in my laptop, and that's with me
  - just clothes in there
  near:
  - batteries are expensive
  - my bag is heavy
seat:
  odd:
  - I want to see the clouds
  - anywhere but the middle
  near:
  - the seats are small on planes
  - I cleaned my windows
boarding:
  odd:
  - where do I go now
  - how long until we get on
  near:
  - the boarding pass is white
  - my gate at home is green
