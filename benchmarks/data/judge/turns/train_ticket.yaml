destination:
  advance:
  - Cambridge
  - I want go Liverpool
  - morning, two ticket for Bath please
  - Is there a train to Glasgow?
  - I must visit my friend in Leeds
  - to brighton
  - I go to Paris
  - Bath
  - airport
  - i go cambridge see my friend
  - Leeds
  - I'd like to go to the coast.
  stay:
  - Good morning
  - I'd like a ticket to
  - I'd like a coffee
  - My sister got married last week
  - Where can I buy water?
  - Yes please
  - At half past ten
  - I lost my umbrella
  - I'd like a sandwich
  - At half past two
  odd:
  - the airport
  - end of the line
  - home to Glasgow
  - wherever the sea is nearest
  near:
  - I like trains
  - I want to go at ten
  - I came from Leeds
  - I don't want to go anywhere
  - a return please
time:
  advance:
  - '8:45'
  - now
  - On Friday
  - as soon as possible
  - I leave after lunch
  - half past six in evening
  - tonight if have
  - December 3rd, early
  - as early as can
  - '9:40'
  - I want to leave after breakfast.
  stay:
  - I want to leave at
  - To Bristol
  - Return, please
  - I had eggs for breakfast
  - Is there wifi on the train?
  - 'yes'
  - Trains in China are very fast
  - Sorry, wait a second
  - I want to leave my job
  odd:
  - right now if possible
  - after lunch
  - whichever gets me there by noon
  - first one tomorrow
  near:
  - I want to leave from platform two
  - two tickets
  - I arrived here yesterday
  - trains are often late
  - I want a window seat
kind:
  advance:
  - single
  - I will come back tomorrow so return
  - only go, not come back
  - retrun
  - both ways please
  - One-way ticket is enough
  - two way
  - I think return is better for me
  - go and back
  - only go
  - i not come back
  - both way
  - A single, please.
  stay:
  - How much is a return?
  - 'Yes'
  - At five o'clock
  - I love this song
  - A pizza, please
  - Which platform is it?
  - My teacher is very strict
  - hello?
  - I am married
  - Is there a dining car?
  odd:
  - I'm not coming back
  - back on Sunday
  - both ways
  - there and back
  near:
  - I am single, no girlfriend
  - I returned my library book
  - to Oxford
  - tickets are expensive
railcard:
  advance:
  - 'no'
  - Yep
  - I no have
  - here you are
  - I have student card
  - Sorry, I left it at home
  - nope, never had one
  - Yes I do have but it is in my phone
  - dont have
  - have
  - 16-25 one
  - forgot at home
  - Yes, I have one.
  stay:
  - How can I get a railcard?
  - I have a dog
  - Single please
  - The weather is terrible
  - Thanks
  - Do you like your job?
  - To Newcastle
  - I want to learn guitar
  - I have a headache
  - A return please
  odd:
  - what's that? I guess not
  - left it at home
  - the senior one
  - it expired
  near:
  - I have a credit card
  - railways are old here
  - my friend lost his card
  - cards are convenient
platform:
  advance:
  - which platform?
  - Where I can take the train
  - platform number?
  - yes, how do I find my train?
  - I want to know which platform I should go
  - Thanks. Is it platform 2?
  - the train is in where
  - What gate do I go to?
  - where to wait train
  - which gate i go
  - Which platform do I need?
  stay:
  - No, thanks
  - Where is the toilet?
  - How old are you?
  - I like trains
  - Can I get a refund?
  - 'Yes'
  - Is there food on the train?
  - I have a railcard
  - Which team do you support?
  - Single
  odd:
  - where do I wait
  - is it number three as usual?
  - which way to the train
  near:
  - the platform is crowded
  - How much is a coffee?
  - thanks for the ticket
  - I like this station
  - When does it arrive?
