level:
  odd:
  - I mostly fall over
  - first time seeing snow
  - black runs are no problem
  - I can go but not stop
  near:
  - the snow is deep
  - my skis are red
  - my wife skis well
  - I can cook well
  - skiing is expensive
boots:
  odd:
  - 43 or 44
  - small, 36
  - 260 in Chinese size
  near:
  - my boots are brown
  - I take the bus
  - I want two pairs
  - I am 41 years old
  - boots are heavy
day:
  odd:
  - today if you can
  - any day with sun
  - the 14th, for two people
  - our last day, Friday
  - in 2 days
  near:
  - at 9:15 am
  - for four of us
  - could we make it an indoor lesson instead
  - I want a long lesson
  - no, I'd rather have it at 2 pm
  - it's a lovely day
  - change the booking to three people at 11
people:
  odd:
  - my husband and I
  - 4, tomorrow at ten
  - a group of eleven
  - me plus two
  near:
  - at 11:30
  - on the 9th of February
  - in 4 days
  - we are all beginners
  - can I change it to 3 pm
  - we are from Korea
  - make it 2024/01/15 instead
time:
  odd:
  - as early as you open
  - '8'
  - half ten
  - Monday at 1:45pm for 3 people
  - noonish
  near:
  - in 6 days
  - for 6 people
  - change it to January 20th
  - next week please
  - there are now 4 of us
  - I want to start on the easy slope
  - sorry, make it in two weeks
