invite:
  odd:
  - party at mine tonight, you in?
  - can you come my birthday party 5th May
  first part:
  - do you want to come to my party?
  - please come to my party
  second part:
  - the party is on Saturday
  - it's tomorrow at seven
  near:
  - I am happy
  - parties are noisy
  - I went to a party last week
guests:
  odd:
  - a dozen
  - only you and me
  - 15 or so, at 8 pm
  - five boys and 4 girls
  near:
  - they come at 7:30
  - on the 12th
  - my guests are friendly
  - let's do it outside instead
  - in 10 days
  - I bought three cakes
accept:
  odd:
  - you're an angel
  - chocolate if you can
  - why not
  - go on then
  near:
  - no, don't
  - no thanks, I have one
  - please don't bring anything
  - cakes have eggs
  - I'd rather you didn't
way:
  odd:
  - nine bus, library stop
  - you get off at library from bus 9
  near:
  - bus 19 to the library
  - number 9 bus to the hospital
  - you'll take the train to the library
  - I got a present
  - the library is quiet
complain:
  odd:
  - my ears!
  - can't dance to this
  - honestly it's awful
  near:
  - yes it's great
  - I love this song
  - the music is perfect
  - I play the piano
