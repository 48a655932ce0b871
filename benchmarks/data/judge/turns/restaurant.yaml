table:
  odd:
  - me and my two kids
  - just the one
  near:
  - people are hungry
  - it is seven o'clock
drink:
  odd:
  - tap is fine
  - something cold, a beer
  near:
  - I drank too much yesterday
  - the glasses are pretty
main:
  odd:
  - the one from the sea
  - no meat for me
  near:
  - my father catches fish
  - I do not want to order anything
steak:
  odd:
  - pink in the middle
  - burn it
  near:
  - steak is expensive
  - well done, good job on the decor
vegetarian:
  odd:
  - the spicy one
  - the Italian one
  near:
  - tomatoes are red
  - my sister is vegetarian too
side:
  odd:
  - something green
  - none for me
  near:
  - rice grows in water
  - my steak is cold
taste:
  odd:
  - best I've had in years
  - a bit cold
  near:
  - I ordered it ten minutes ago
  - food is important
bill:
  odd:
  - we'd like to pay now
  - what do I owe you
  near:
  - Bill is my friend
  - I need more water
