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
