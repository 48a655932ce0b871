crime:
  advance:
  - thief!
  - two boy on motorbike grab my camera
  - my bicycle disappear, lock is cut
  - i was cheated 300 pound
  - Someone broke into my car.
  stay:
  - Someone told me a funny joke
  - Is there a cafe nearby?
  - Good evening
  odd:
  - my bike was there and now it isn't
  - a guy grabbed my wallet
  - someone smashed my car window
  near:
  - I like police films
  - I have nothing to report
  - I wrote a report for school
  - this station is hard to find
place:
  advance:
  - chinatown
  - in front of big ben
  - when i queue in mcdonald
  - underground exit B
  - It happened in the park.
  stay:
  - It happens to be my birthday
  - He was tall
  - Will I get it back?
  odd:
  - right outside here
  - between the bank and the park
  - in the queue at McDonald's
  near:
  - it happened at nine
  - it happened very fast
  - I was so scared
  - I live in Leeds
  - it was yesterday
suspect:
  advance:
  - wear mask and cap
  - bald, tattoo on neck
  - 180cm
  - too fast i cant remember
  - teenager, little fat
  - He was short and old.
  stay:
  - He was my maths teacher in primary school
  - At the station
  - I love this city
  odd:
  - I only saw his back, grey hoodie
  - about your height
  - a kid, maybe fifteen
  - tattoo on the neck
  near:
  - I hate that person
  - I am tall and thin
  - please catch him
  - it was my favourite bag
value:
  advance:
  - 8000 rmb
  - very expensive, one month salary
  - its gift i dont know price
  - cheap but important to me
  - It was worth a lot.
  stay:
  - The museum was worth visiting
  - He wore jeans
  - Do you carry a gun?
  odd:
  - I paid 3000 yuan for it
  - nearly nothing, it was old
  - a month's salary
  near:
  - I had it for two years
  - it was brown leather
  - there were two men
  - it was at three o'clock
  - it was a phone
witness:
  advance:
  - a old lady
  - nobody
  - many people but they all left
  - driver maybe
  - Yes, my husband saw it.
  stay:
  - I saw a rainbow yesterday
  - About 200 pounds
  - Can I sit down?
  odd:
  - the street was empty
  - half the bus did
  - maybe the shop camera
  - only my dog
  near:
  - I can't see without glasses
  - I saw a film last night
  - it was my new phone
  - people should be careful
