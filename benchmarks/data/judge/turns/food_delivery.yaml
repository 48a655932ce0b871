order:
  odd:
  - '33019'
  - let me look, B two two nine
  - it ends in 4418
  near:
  - I ordered a pizza
  - I order every week
  - it was 25 dollars
  - I ordered at seven
  - numbers are hard to remember
complain:
  odd:
  - soup all over the bag
  - I'm vegetarian and this is chicken
  - still waiting, and starving
  near:
  - my order was perfect
  - the food was delicious, thank you
  - I often order from you
  - I have no complaints
  - the driver has a red bike
want:
  odd:
  - put the 25 dollars back on my card
  - I'm not paying for this
  - return money
  near:
  - I don't want a refund
  - keep the money
  - I have no money
  - I'd like more sauce
  - refunds take a long time
address:
  odd:
  - block C, Sunshine Garden, door 1203
  - 7 Elm Close, the green door
  near:
  - I live alone
  - I have lived here ten years
  - yes I can
  - it's a nice area
  - that is private
rate:
  odd:
  - zero
  - 7, you were polite
  - full marks
  near:
  - I waited ten minutes
  - the exchange rate is bad
  - I ordered two pizzas
  - I don't give marks
  - I am a teacher
