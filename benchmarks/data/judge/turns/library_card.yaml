join:
  advance:
  - i want register
  - Yes, I'm new here and I want borrow some book
  - How can I apply for membership?
  - make a card please
  - Could you open an account for me?
  - i want make a card
  - first time here, how to borrow
  - register please
  - I'd like to borrow some books.
  stay:
  - Hello
  - I'd like to
  - I'd like to book a flight
  - Can I get a burger?
  - It is very quiet here
  - Is there a cafe?
  - My dog ate my shoes
  - I want to buy a bike
  - Where is the toilet?
  odd:
  - I'm new here and want to borrow books
  - how do I sign up
  - what do I need to get a card
  near:
  - this library is very quiet
  - my sister is a member
  - I don't want to join
  - I joined a gym last week
address:
  advance:
  - i live in room 502, building 6, Garden Avenue
  - my address is 7 Oxford st
  - Apartment 4B, West 23rd
  - Baker Street 221
  - near the university, 19 Hill Drive
  - room 502 building 3 sunshine garden
  - beside tesco on oxford road
  - university dorm B
  - I live at the nurses' hostel.
  stay:
  - I live at
  - I like history books
  - Why do you ask?
  - I am 30 years old
  - 'Yes'
  - I live for music and dancing
  - I live with a lot of stress
  - I like novels
  odd:
  - the student dorm, building 7, room 302
  - above the bakery on King Street
  - 88 Nanjing Road
  near:
  - my house is very small
  - I moved last month
  - I live with my parents
  - I won't tell you where I live
  - my address is long
taste:
  advance:
  - romance
  - I like read comic
  - poetry and biographies
  - Anything by Murakami
  - I don't read much, maybe easy English story
  - psychology
  - manga
  - kung fu novel, Jin Yong
  - about how to make money
  - Lu Xun
  - I like poetry.
  stay:
  - I enjoy
  - I enjoy hot showers
  - 12 High Street
  - Where can I park?
  - The train was crowded
  - ok
  - It's 9 Hill Road
  odd:
  - anything with dragons
  - whatever makes me laugh
  - Agatha Christie, all of them
  - nothing sad
  near:
  - books are heavy
  - I have fifty books
  - I read in bed
  - my mother wrote a book
  - I enjoy swimming
loan:
  advance:
  - how long I can borrow
  - when I must give back
  - What's the loan period?
  - is two weeks ok to keep it
  - yes, what is the deadline for return
  - when give back
  - two week ok?
  - what is the deadline to return
  - How long can I have them?
  stay:
  - No, thanks
  - How long have you worked here?
  - I like fantasy
  - Do you like pizza?
  - How tall is that building?
  - How long is the Great Wall?
  - I like poems
  odd:
  - is two weeks the limit?
  - when do you want them back
  - can I have them over the summer?
  near:
  - I keep my books on a shelf
  - the card is pretty
  - Where is the toilet?
  - I read for a long time
  - no questions
