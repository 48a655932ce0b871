recommend:
  advance:
  - where is fun in this city
  - I want to know some famous place
  - what can i do here today
  - Can you suggest a good attraction for kids?
  - I need advice about sightseeing
  - which places are must-see
  - where is fun
  - any good place for take photo
  - first time come, what must see
  - Could you recommend a day trip?
  stay:
  - Hi!
  - Could you recommend
  - I'm from Wuhan
  - Can I use your toilet?
  - My phone has a great camera
  - How old are you?
  - Could you lend me a pen?
  - I have fifty euros
  odd:
  - first time here, any ideas?
  - what do locals do on Sunday
  - we have three hours to kill, suggestions?
  near:
  - I recommend my hometown
  - this town is pretty
  - Where is the toilet?
  - I am a tourist
interests:
  advance:
  - nature
  - I am interesting in architecture
  - shopping and nightlife
  - churches, castles, that kind of thing
  - I like take photo of beautiful view
  - live music
  - church
  - shopping!
  - my kid like animal
  - night life, bar
  - sea and sunset
  - I'm interested in music.
  stay:
  - I'm interested in
  - About fifty euros
  - Is it going to rain?
  - 'Yes'
  - My hotel is on Bridge Street
  - I need to charge my phone
  - I'm interested in your watch
  - About 40 euros
  odd:
  - food, only food
  - anywhere without crowds
  - my kids want animals
  near:
  - this town is interesting
  - I have one day
  - my hotel is near
  - interest rates are high
budget:
  advance:
  - 200 yuan
  - cheap please, I am student
  - under $80
  - I don't have much money
  - no limit
  - forty or fifty
  - 300 rmb
  - free is best
  - i am poor student
  - whatever, no limit
  - I can spend a little.
  stay:
  - I can spend
  - I like castles
  - Where's the station?
  - I have visited fifty countries
  - Thanks
  - Spiders scare me
  - I spend a lot of time on homework
  - I like museums
  odd:
  - free things only
  - money is no problem
  - thirty each
  near:
  - we are three people
  - I will stay two days
  - I lost my wallet once
  - budgets are useful
  - I spend time in museums
confirm:
  advance:
  - ok tram 4 then castle
  - I take four tram and go down at castle, yes?
  - number four to the castle, got it
  - So the castle stop on line 4?
  - no.4, castle, right?
  - ok tram four then castle get off
  stay:
  - So I take
  - Thank you
  - How much is a ticket?
  - I like art
  - My grandmother knits scarves
  - Is the castle haunted?
  - I take a shower at seven
  - Is it going to be hot?
  near:
  - So I take the number 14 tram to the castle?
  - tram 4 and get off at the museum
  - the number 4 bus to the castle
