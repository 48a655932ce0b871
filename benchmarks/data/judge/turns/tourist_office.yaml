recommend:
  advance:
  - where is fun in this city
  - I want to know some famous place
  - what can i do here today
  - Can you suggest a good attraction for kids?
  - I need advice about sightseeing
  - which places are must-see
  stay:
  - Hi!
  - Could you recommend
  - I'm from Wuhan
  - Can I use your toilet?
  - My phone has a great camera
  - How old are you?
interests:
  advance:
  - nature
  - I am interesting in architecture
  - shopping and nightlife
  - churches, castles, that kind of thing
  - I like take photo of beautiful view
  - live music
  stay:
  - I'm interested in
  - About fifty euros
  - Is it going to rain?
  - 'Yes'
  - My hotel is on Bridge Street
  - I need to charge my phone
budget:
  advance:
  - 200 yuan
  - cheap please, I am student
  - under $80
  - I don't have much money
  - no limit
  - forty or fifty
  stay:
  - I can spend
  - I like castles
  - Where's the station?
  - I have visited fifty countries
  - Thanks
  - Spiders scare me
confirm:
  advance:
  - ok tram 4 then castle
  - I take four tram and go down at castle, yes?
  - number four to the castle, got it
  - So the castle stop on line 4?
  stay:
  - So I take
  - Thank you
  - How much is a ticket?
  - I like art
  - My grandmother knits scarves
  - Is the castle haunted?
