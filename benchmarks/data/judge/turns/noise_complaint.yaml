noise:
  advance:
  - neighbor always shouting
  - they open TV very loud
  odd:
  - Someone is learning the bagpipes, badly
  - It sounds like bowling with furniture
  near:
  - I've lived here for three years
  - It's lovely and quiet actually
  - There's a terrible smell in the hall
when:
  advance:
  - every night 12 oclock
  - it start about 10pm
  odd:
  - at the crack of dawn
  - right when the pubs shut
  near:
  - It comes from flat 12
  - it really gets on my nerves
  - never in the afternoon
effect:
  advance:
  - i am very tired in daytime
  - i cannot study at home
  odd:
  - I nodded off in front of my boss
  - I've taken to camping in my car
  near:
  - The walls are very thin
  - They don't seem to care
  - How do you think?
action:
  advance:
  - please tell them be quiet
  - can you call the neighbor
  odd:
  - Buy them the thickest carpet in town
  - Come round at 2am and hear it for yourself
  near:
  - Somebody should do something
  - I already spoke to them myself
  - The last manager was useless
  - You're the manager, you tell me
