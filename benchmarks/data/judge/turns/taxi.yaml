destination:
  odd:
  - this address, on my phone
  - the big mall by the river
  near:
  - your taxi is clean
  - I don't want to go anywhere
hurry:
  odd:
  - my train leaves in ten minutes
  - take your time
  near:
  - I am in a taxi
  - my brother is always late
route:
  odd:
  - three dollars is nothing, go
  - save my money
  near:
  - the roads are wide
  - I have three children
chat:
  odd:
  - Sichuan, where the pandas are
  - up north, Harbin
  near:
  - I'm a nurse
  - I like your city
stop:
  odd:
  - by that tree
  - anywhere you can
  near:
  - the bus stop is dirty
  - we are almost there
fare:
  odd:
  - what do I owe
  - what's the damage
  near:
  - prices are high
  - Where are we?
pay:
  odd:
  - can I scan something
  - I only have a fifty
  near:
  - my card is from China
  - taxis are expensive
