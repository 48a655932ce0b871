needs:
  odd:
  - somewhere quiet with a balcony
  - small and cheap
  near:
  - my flat now is terrible
  - I want it next month
budget:
  odd:
  - 700 tops
  - about a third of my pay, so 800
  near:
  - I get paid each month
  - we are two people
household:
  odd:
  - me and a goldfish
  - three students
  near:
  - my parents live in China
  - pets are cute
pet:
  odd:
  - sleeps all day
  - a fat old tabby
  near:
  - I like pets
  - pet food is dear
costs:
  odd:
  - is heating extra
  - water too?
  near:
  - bills are annoying
  - Is there a garden?
viewing:
  odd:
  - now, if you're free
  - after work tomorrow
  near:
  - I saw a flat yesterday
  - I want to see the kitchen
