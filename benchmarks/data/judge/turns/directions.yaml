place:
  odd:
  - I need a toilet, where?
  - trying to find the river
  near:
  - this town is pretty
  - I know the way
distance:
  odd:
  - can I walk there in ten minutes
  - is it miles away
  near:
  - my home is far
  - What is your name?
transport:
  odd:
  - my feet hurt
  - I need the exercise
  near:
  - buses are red here
  - my dog likes a walk
bus:
  odd:
  - does the 12 go there
  - where do I wait for it
  near:
  - there are many buses
  - I took a bus yesterday
route:
  odd:
  - straight on, bank, left
  - at the bank I go left
  near:
  - turn left at the church
  - I go back and turn right
  - I need a bank
landmark:
  odd:
  - a school, a red one
  - the red school
  near:
  - next to a green park
  - it's next to the bank
  - I go to school
thanks:
  odd:
  - you saved my day
  - so kind, cheers
  near:
  - the map is small
  - I like maps
