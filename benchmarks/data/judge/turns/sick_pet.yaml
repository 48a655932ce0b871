pet:
  advance:
  - my cat, 2 year old
  - is a dog, he have seven years
  odd:
  - a bearded dragon pushing ten
  - tortoise, forty, older than me
  near:
  - His name is Coco and he's very cute
  first part:
  - It's a hamster
  - a dog, and I'm thirty
  second part:
  - she is four years old
problem:
  advance:
  - he dont eat and sleep all day
  - her eye is red
  odd:
  - he swallowed one of my earbuds
  - going bald in patches
  near:
  - I'm really worried about him
  - I have a headache
  - We waited an hour outside
dose:
  advance:
  - 2 drop, 3 times every day
  - one day three time, one time two drops
  odd:
  - a couple of drops at breakfast, lunch and dinner
  - two drops every eight hours
  near:
  - Three drops, twice a day
  - Yes, I can repeat that
  first part:
  - two drops
checkup:
  advance:
  - i can come tuesday
  - next week wednesday is ok
  odd:
  - a fortnight from today
  - payday, the 25th
  near:
  - I can't come on Monday
  - I'll come by taxi
  - we came here last Thursday
