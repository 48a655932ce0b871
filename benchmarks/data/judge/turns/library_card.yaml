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
address:
  advance:
  - 88 Nanjing Road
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
  - Where is the toilet?
  - I like fantasy
  - Do you like pizza?
  - How tall is that building?
  - How long is the Great Wall?
  - I like poems
