join:
  advance:
  - i want register
  - Yes, I'm new here and I want borrow some book
  - How can I apply for membership?
  - make a card please
  - Could you open an account for me?
  stay:
  - Hello
  - I'd like to
  - I'd like to book a flight
  - Can I get a burger?
  - It is very quiet here
  - Is there a cafe?
  - My dog ate my shoes
address:
  advance:
  - 88 Nanjing Road
  - i live in room 502, building 6, Garden Avenue
  - my address is 7 Oxford st
  - Apartment 4B, West 23rd
  - Baker Street 221
  - near the university, 19 Hill Drive
  stay:
  - I live at
  - I like history books
  - Why do you ask?
  - I am 30 years old
  - 'Yes'
  - I live for music and dancing
taste:
  advance:
  - romance
  - I like read comic
  - poetry and biographies
  - Anything by Murakami
  - I don't read much, maybe easy English story
  - psychology
  stay:
  - I enjoy
  - I enjoy hot showers
  - 12 High Street
  - Where can I park?
  - The train was crowded
  - ok
loan:
  advance:
  - how long I can borrow
  - when I must give back
  - What's the loan period?
  - is two weeks ok to keep it
  - yes, what is the deadline for return
  stay:
  - No, thanks
  - How long have you worked here?
  - Where is the toilet?
  - I like fantasy
  - Do you like pizza?
  - How tall is that building?
