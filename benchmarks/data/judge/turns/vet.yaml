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
