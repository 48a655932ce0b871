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
