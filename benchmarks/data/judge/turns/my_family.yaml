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
  odd:
  - just me and my cat
  - mum, dad and an annoying brother
  - I live with grandma
  near:
  - family is important
  - my family lives in Wuhan
  - I love my family
  - we are very happy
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
  odd:
  - she looks after us at home
  - she stopped working last year
  - sells clothes online
  - something with computers
  near:
  - she is fifty
  - my mother is very kind
  - she has long hair
  - I love my mother
  - she likes tea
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
  odd:
  - tiny but warm
  - twentieth floor, great view
  - always noisy and full of people
  near:
  - I go home at five
  - I like to stay home
  - my friend has no home
  - I walk home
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
  odd:
  - mostly argue about the TV
  - mahjong!
  - nothing much, everyone is on the phone
  - visit grandpa
  near:
  - the weekend is short
  - we are four people
  - my father is tall
  - Saturday and Sunday
