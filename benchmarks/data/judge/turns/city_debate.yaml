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
