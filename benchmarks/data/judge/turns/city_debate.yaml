issue:
  advance:
  - young people cannot find job
  - aging
  - too few kindergarten, nobody dare have baby
  - flood every summer
  - rubbish everywhere
  - The most pressing issue is crime.
  stay:
  - The most delicious fruit is mango
  - Is this microphone on?
  - I left my coat in the car
  odd:
  - young people can't afford to live here
  - you can't breathe in winter
  - nobody collects the rubbish
  - too few school places
  near:
  - the city is eight hundred years old
  - every city has problems
  - I moved to the city last year
  - that is a pressing question
remedy:
  advance:
  - subsidy for small company
  - plant tree and close factory
  - learn from singapore
  - make law, who break it pay big fine
  - more subway line
  - I would propose more cycle lanes.
  stay:
  - I would like a glass of water
  - My niece plays the violin
  - How long is the break?
  odd:
  - ban cars on alternate days
  - copy what Vienna did
  - plant trees, thousands of them
  - pay teachers more
  near:
  - it is a really serious problem
  - the mayor was elected last year
  - many people have proposals
  - it got worse last winter
objection:
  advance:
  - government spend billions on stadium, why not this
  - issue bonds
  - do step by step, no need all money at once
  - health is priceless
  - rich people pay more
  - On the contrary, it would save money.
  stay:
  - On the contrary, cats are cleverer than dogs
  - Traffic is the main problem
  - Who is speaking next?
  odd:
  - doing nothing is dearer
  - the rich can pay a bit more
  - we found the money for the stadium
  - borrow it, rates are low
  near:
  - my flat cost a lot
  - the town hall is beautiful
  - I first proposed it in March
  - I went shopping and spent too much
forecast:
  advance:
  - robot everywhere
  - empty, everyone go back countryside
  - i am optimistic, better than now
  - under the sea if climate keep warming
  - I expect it will be more crowded.
  stay:
  - I expect a parcel this afternoon
  - I had eggs for breakfast
  - Can I leave early?
  odd:
  - under water, probably
  - twice the size and full of robots
  - nobody will own a car
  - my children will have left it
  near:
  - twenty years ago it was a village
  - I am twenty years old
  - I can see the city from my window
  - the city has two rivers
