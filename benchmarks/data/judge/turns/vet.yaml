pet:
  advance:
  - a hamster
  - he is my turtle name Bobo
  - my little kitten Mimi
  - I bring my golden retriever
  - Our guinea pig
  - hamster
  - a little turtle
  - Doudou, golden retriever
  - my goldfish
  - This is my guinea pig.
  stay:
  - This is my
  - Hello doctor
  - I came by taxi
  - How much is the visit?
  - My sister plays volleyball
  - This is my favourite song
  - This is my new watch
  odd:
  - this noisy parrot
  - Snowball, she's a lop-eared bunny
  - a stray I found, some kind of terrier
  near:
  - I love animals
  - I brought my wallet
  - my neighbour hates dogs
  - pets are expensive
trouble:
  advance:
  - he vomit yesterday
  - Her eyes are red
  - it can't walk
  - he ate chocolate and now is shaking
  - diarrhea
  - She is losing hair and drinks a lot
  - hair fall a lot
  - he ate my sock
  - no energy, nose dry
  - cannot jump
  - He is coughing.
  stay:
  - He isn't
  - He is three years old
  - I like your office
  - Do you have a pet?
  - It is windy today
  - My laptop is very old
  - He is a famous actor
  - He eats fish
  odd:
  - scratches himself all night
  - not herself, hides under the bed
  - there's a lump here
  near:
  - he is very cute
  - I got him last year
  - he likes his ball
  - his name is Max
food:
  advance:
  - dog food
  - fish
  - I feed she some meat and vegetable
  - biscuits and sometimes an egg
  - kibble
  - leftovers
  - royal canin
  - leftover
  - bone and egg
  - i cook beef for him
  - I give him beef.
  stay:
  - I give him
  - Since Monday
  - Will he be OK?
  - I give him a bath on Sundays
  - 'No'
  - I'm learning to drive
  - I give my students homework
  - His eye is red
  odd:
  - whatever we eat
  - the expensive stuff in the blue bag
  - mostly he steals from the cat
  near:
  - he eats in the kitchen
  - I usually have noodles for lunch
  - his bowl is red
  - food is expensive now
agree:
  advance:
  - ok
  - yes do it
  - no, too expensive
  - I agree
  - Whatever you think is best
  - all right but be gentle
  - not today
  - do it
  - if must, ok
  - too expensive, no
  - listen to you
  - Yes, please do it.
  stay:
  - How much does it cost?
  - He eats chicken
  - I love summer
  - Will it hurt him?
  - Hello
  - My brother is in Canada
  - I have a maths test
  - He's a poodle
  odd:
  - if it helps him
  - do what you need to
  - I'd like to think about it first, so not now
  near:
  - blood is red
  - I had a blood test last year
  - he is a good dog
  - tests are hard at school
