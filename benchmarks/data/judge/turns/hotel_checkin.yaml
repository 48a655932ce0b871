reservation:
  odd:
  - my wife did it online
  - no, we just walked in
  near:
  - the hotel is lovely
  - I have a suitcase
room_type:
  odd:
  - we'll share
  - one each please
  near:
  - my bed at home is soft
  - I go to bed at ten
name:
  odd:
  - Zhou, Z H O U
  - should be under my company, Haier
  near:
  - my name is very common
  - your name is nice
nights:
  odd:
  - we leave on Friday
  - the whole week
  near:
  - nights are cold here
  - room for three people
  - I arrived at nine
phone:
  odd:
  - 186 5555 0101
  - it's 555 0172
  near:
  - my phone is broken
  - I have one phone
deposit:
  odd:
  - put it on my Visa
  - I have notes
  near:
  - fifty pounds is a lot
  - I weigh 150 pounds
breakfast:
  odd:
  - where do we eat in the morning
  - do you have congee
  near:
  - I love breakfast
  - Where is the lift?
