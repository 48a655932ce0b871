who:
  odd:
  - myself, actually
  - the lady next door
  - someone special
  - grandpa
  near:
  - it's for Christmas
  - it's for twenty dollars
  - presents are nice
  - my mother gave me a watch
  - I need it for tomorrow
likes:
  odd:
  - anything with cats on it
  - he never leaves his garden
  - expensive things, sadly
  near:
  - she is sixty
  - he lives in Xi'an
  - her birthday is on Monday
  - she is very tall
  - I like this shop
budget:
  odd:
  - whatever it takes
  - two hundred yuan or so
  - I've only got a ten
  - '40'
  near:
  - she is forty
  - I spend weekends with her
  - I want two presents
  - everything is so dear now
  - by Friday
wrap:
  odd:
  - that would save me a job
  - just a bag is fine
  - with a big ribbon
  - don't bother
  near:
  - paper comes from trees
  - I had a chicken wrap for lunch
  - she will like it
  - it is a scarf
card:
  odd:
  - happy 60th, old man
  - only my name
  - to the best teacher in the world
  near:
  - I pay by card
  - the card is pretty
  - my writing is bad
  - cards are cheap
