complain:
  advance:
  - you are too noisy
  - Your dog bark all the night
  - yes, the drums. I can hear them in my bedroom
  - Sorry but the sound from your home is so big
  - I live downstairs and there's a lot of banging after midnight
  - could you turn it down? it's really loud
  - your dog bark whole night
  - sorry, upstairs always dong dong dong
  - can you hear the drum? it is a bit big sound
  - you sing karaoke too late
  - I'm sorry, but your dog is very noisy.
  stay:
  - Hi, how are you?
  - I'm sorry to bother you, but
  - I like your garden
  - Can I borrow some sugar?
  - 'Yes'
  - I bought a bike on Saturday
  - Paris is a beautiful city
  - I'm sorry, I don't like carrots
  - How long have you lived here?
  odd:
  - sorry, but my walls are shaking
  - your dog barks all day when you're out
  - it's about the drums
  near:
  - your flat looks nice
  - I like music too
  - nothing is the matter
  - I moved in last year
effect:
  advance:
  - I have exam and cannot study
  - I only slept four hours last night
  - it make me very stress
  - My mother is ill and she needs rest
  - I was late for work twice because I overslept
  - I can't even hear my own phone calls
  - It is bad, my kids are scared
  - i have black eye circle
  - my mother heart not good
  - late for class three times
  - online meeting, boss can hear
  - I can't relax at home.
  stay:
  - Because of it, I
  - What music is that?
  - I love Italian food
  - OK
  - Hello again
  - My car is a Honda
  - Do you live alone?
  - It might snow tomorrow
  - Please use headphones
  odd:
  - I fell asleep in a meeting
  - I have exams and can't focus
  - look at my eyes, three nights awake
  near:
  - your speakers are big
  - it is rock music
  - I live on the third floor
  - it doesn't bother me
propose:
  advance:
  - be quiet at night please
  - you can put a carpet on floor
  - close the window when you play
  - Practise in the daytime instead
  - no music after 9
  - I suggest we agree on quiet hours
  - just make it lower
  - buy a carpet
  - close window when you play
  - only daytime
  - go KTV instead
  - Could you practise in the afternoon?
  stay:
  - Could you
  - I can't sleep at all
  - Could you tell me the way to the museum?
  - That's a nice jacket
  - 'no'
  - Penguins cannot fly
  - How long have you lived here?
  - Could you tell me the time?
  - I went to the zoo
  odd:
  - a carpet would help
  - just not after midnight
  - move the speakers off our wall
  near:
  - it was very loud yesterday
  - I want to be a doctor
  - the other neighbours are old
  - I could not sleep
counter:
  advance:
  - ok
  - yes of course
  - No, I have to work on Sunday
  - one night is acceptable
  - Happy birthday! Go ahead, I'll be away anyway
  - only if you invite me haha
  - I can accept but not too late
  - Deal
  - only one night ok
  - if you invite me haha
  - then i go my friend home that day
  - no, i have exam sunday
  - That's all right with me.
  stay:
  - That's
  - How old will you be?
  - I need to buy some milk
  - Your music is too loud
  - The stock market fell today
  - Good evening
  - My bicycle was stolen
  - What's your job?
  odd:
  - only if I'm invited
  - go ahead, I'm away anyway
  - sorry, I work on Sunday early
  - happy birthday, enjoy it
  near:
  - my birthday is in May
  - Saturday comes after Friday
  - I had a late night last week
  - cakes are nice
