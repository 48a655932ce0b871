members:
  advance:
  - only child
  - grandpa grandma and us
  - we are 3
  - husband, twins and a cat
  - There are five of us.
  stay:
  - There are many cars in the street
  - I like noodles
  - What time is it?
job:
  advance:
  - accountant
  - retired
  - she sell clothes online
  - farmer
  - work for government
  - She is a driver.
  stay:
  - She is tall
  - I have two brothers
  - It's hot today
home:
  advance:
  - 18th floor, can see river
  - warm and clean
  - in countryside, have yard
  - 90 square meter
  - It's very quiet.
  stay:
  - It's half past two
  - She is a cook
  - Do you like music?
together:
  advance:
  - mahjong
  - make dumpling
  - drive to outside camping
  - nothing, everyone look phone
  - badminton
  - We go shopping.
  stay:
  - We are four people
  - My pen is blue
  - Is your house big?
