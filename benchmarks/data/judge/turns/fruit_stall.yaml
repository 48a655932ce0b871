fruit:
  advance:
  - lychee
  - i want buy peach
  - that red one
  - give me pineapple
  - cherry looks good
  - I'd like some strawberries.
  stay:
  - I'd like a new phone
  - My teacher is nice
  - Where are you from?
  odd:
  - those yellow ones behind you
  - whatever is in season
  - something not too sour, maybe melon
  near:
  - fruit is good for health
  - my uncle grows apples
  - I don't want any fruit
  - your stall is very big
  - I ate a banana this morning
amount:
  advance:
  - 500g
  - one box
  - a little
  - three jin
  - enough for four people
  - Four, please.
  stay:
  - I get up at six
  - Are they sweet?
  - I like pears
  odd:
  - as many as five dollars buys
  - fill this bag
  - just a handful
  - a couple
  near:
  - they look very fresh
  - my son is five
  - I want the red ones
  - they are too expensive
  - at five o'clock
taste:
  advance:
  - so juicy
  - yummy
  - too hard, not ripe
  - better than supermarket
  - no taste
  - It's very fresh.
  stay:
  - It's Tuesday
  - My bus is late
  - Two kilos
  odd:
  - like honey
  - wow, I want more
  - my teeth hurt, so sour
  - not ripe yet I think
  near:
  - it is from Thailand
  - it is round
  - I will try it tomorrow
  - my mother sells these too
  - it costs two dollars
bag:
  advance:
  - no need
  - put in my backpack
  - give me two
  - i bring already
  - Yes, I do.
  stay:
  - I need a holiday
  - It is very sweet
  - What is your name?
  odd:
  - I can carry them in my hands
  - save the planet, I brought one
  - a paper one if you have
  - they'll fit in my pocket
  near:
  - my sister makes bags
  - bags are made of plastic
  - your bag is pretty
  - I lost a bag last year
