flavour:
  odd:
  - the pink one
  - all three
  - anything but vanilla
  - same as my sister
  near:
  - ice cream is cold
  - strawberries grow on farms
  - I don't want ice cream
  - my dog is chocolate brown
  - I want a ball
scoops:
  odd:
  - a double
  - '2'
  - as many as fit
  near:
  - I want chocolate
  - I am six
  - scoops are round
  - I have two dollars
  - a blue spoon
cone:
  odd:
  - the one I can eat
  - I don't want sticky hands, so the pot
  - either is fine
  near:
  - I watched the World Cup
  - my cup at home is blue
  - it is very hot today
  - two scoops
price:
  odd:
  - '3'
  - ok, 3 dollar
  near:
  - it's five dollars
  - thirty dollars
  - two
  - it's yummy
  - I have a dollar at home
thanks:
  odd:
  - cheers
  - so kind of you
  - thx
  near:
  - it is big
  - here I am
  - give me more
  - I won't say it
