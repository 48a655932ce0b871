name:
  odd:
  - friends call me Dee
  - Huang, but say Henry
  near:
  - Sam is my dog's name too
  - nice party
hometown:
  odd:
  - a small place near Xi'an
  - all over, mostly Shenzhen
  near:
  - I came from the office
  - I'm a teacher
work:
  odd:
  - I look after my kids
  - retired, thank goodness
  near:
  - buses are slow
  - my job is far away
hobbies:
  odd:
  - anything outdoors
  - games, too many
  near:
  - my wife likes dancing
  - I am from Hunan
cooking:
  odd:
  - only instant noodles
  - my hotpot is famous
  near:
  - food is expensive
  - my kitchen is small
weekend:
  odd:
  - catching up on sleep
  - moving house, ugh
  near:
  - last weekend was rainy
  - weekends are short
