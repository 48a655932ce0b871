verdict:
  advance:
  - boring, i nearly fall asleep
  - It remind me my own grandparents, I cried several time
  - masterpiece
  - Too many names, hard to follow, but worth it
  - not my cup of tea
  stay:
  - I found my keys under the sofa
  - Is there any more wine?
character:
  advance:
  - the landlord, look cold but actually kind
  - Mei. she is just like me
  - little brother because he say truth nobody dare
  - none of them, all too flat
  stay:
  - My mother is visiting next week
  - Who chose this book?
  hint:
  - I don't understand the question
theme:
  advance:
  - home is not a place but people
  - lose language means lose yourself
  - racism
  - money cannot buy happy
  - how women always be the one to give up dream
  stay:
  - I think it's going to snow
  - Has she written other books?
ending:
  advance:
  - real life also has no answer, so i think its fine
  - same feeling
  - yes everyone suddenly forgive each other, so fake
  - can't agree
  stay:
  - My laptop needs a new battery
  - The daughter was my favourite character
  hint:
  - what does cop-out mean?
next:
  advance:
  - three body problem
  - To Live by Yu Hua, very famous in China
  - poems maybe
  - i recommend a biography of steve jobs
  - shorter one please
  stay:
  - I'd suggest taking an umbrella
  - When is the next meeting?
