before:
  odd:
  - I practically live here
  - only the gift shop
  - first day in the country
  - on a school trip, ages ago
  near:
  - the museum is old
  - I will visit my aunt tomorrow
  - my ticket was cheap
  - I like visiting people
year:
  odd:
  - '1852'
  - you said eighteen fifty two
  near:
  - in 1952
  - it was built in 1825
  - it was built of stone
  - last year
  - it is a big hall
opinion:
  odd:
  - my five-year-old could do that
  - it makes me want to cry
  - I'd hang it in my kitchen
  - weird
  near:
  - it is on the wall
  - my uncle paints houses
  - I think it's lunchtime
  - paintings are made with oil
  - I saw it on Tuesday
photo:
  odd:
  - selfie ok?
  - mind if I snap this one
  - no flash, is that fine?
  near:
  - I took a photo yesterday
  - my camera is new
  - Can I sit down?
  - Who painted it?
  - I don't want a photo
best:
  odd:
  - the clock room, so peaceful
  - the last one since it had chairs
  first part:
  - the Roman room
  - I liked the second one best
  near:
  - my room is small
  - museums are educational
  - I am tired
