pet:
  advance:
  - a hamster
  - he is my turtle name Bobo
  - my little kitten Mimi
  - I bring my golden retriever
  - Our guinea pig
  stay:
  - This is my
  - Hello doctor
  - I came by taxi
  - How much is the visit?
  - My sister plays volleyball
  - This is my favourite song
trouble:
  advance:
  - he vomit yesterday
  - Her eyes are red
  - it can't walk
  - he ate chocolate and now is shaking
  - diarrhea
  - She is losing hair and drinks a lot
  stay:
  - He isn't
  - He is three years old
  - I like your office
  - Do you have a pet?
  - It is windy today
  - My laptop is very old
food:
  advance:
  - dog food
  - fish
  - I feed she some meat and vegetable
  - biscuits and sometimes an egg
  - kibble
  - leftovers
  stay:
  - I give him
  - Since Monday
  - Will he be OK?
  - I give him a bath on Sundays
  - 'No'
  - I'm learning to drive
agree:
  advance:
  - ok
  - yes do it
  - no, too expensive
  - I agree
  - Whatever you think is best
  - all right but be gentle
  - not today
  stay:
  - How much does it cost?
  - He eats chicken
  - I love summer
  - Will it hurt him?
  - Hello
  - My brother is in Canada
