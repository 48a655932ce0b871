party:
  odd:
  - 2 grown-ups and a baby
  - four adults, zero kids
  - me, my wife and our two boys
  - adult 2 child 2
  first part:
  - two adults
  - we are three grown-ups
  second part:
  - three children
  - one kid
  near:
  - children love camping
  - we have a big tent
  - we stay for two nights
  - my son is six
stay:
  odd:
  - saturday, 2 nights
  - we come next monday and stay ten days
  - June 3rd for a fortnight
  - this evening until Sunday
  first part:
  - on Saturday
  - we come tomorrow
  - the 12th of July
  second part:
  - for four nights
  - one week
  - we stay 3 days
  near:
  - we arrive by car
  - we are four people
  - camping is fun
  - it is a long way
pitch:
  odd:
  - '14'
  - ok fourteen near the water
  - we go to 14, right?
  near:
  - pitch 40
  - it's number four, by the lake
  - pitch fifteen
  - I like the lake
  - it is a good pitch
wake:
  odd:
  - 8ish
  - straight after breakfast
  - '10:15'
  - at sunrise
  - quarter to twelve
  - 0930
  near:
  - on Sunday
  - we will leave by car
  - in three days
  - there are five of us
  - the 3rd of May
  - we'll leave the tent here
tents:
  odd:
  - '2'
  - a single one
  - none, we sleep in the van
  - one each so four
  near:
  - our tent is green
  - we have two dogs
  - for three nights
  - at 4 pm
  - tents are hard to put up
  - we are five people
