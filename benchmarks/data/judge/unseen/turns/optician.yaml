trouble:
  advance:
  - blackboard not clear
  - night driving the light become double
  - eye dry and itchy
  - i think my degree go up
  - small words I must put very far
  stay:
  - I can't find a good job
  - Is parking free here?
last_test:
  advance:
  - '2019'
  - when i was high school
  - this is first time
  - before I come to UK
  stay:
  - Hotpot is my favourite
  - Will the test hurt?
  - I like the round frames
screens:
  advance:
  - too much, i am programmer
  - from wake up to sleep
  - 10h
  - every night watch douyin until 2am
  stay:
  - My uncle has a farm
  - Last March
  hint:
  - help me please
frames:
  advance:
  - titanium
  - gold color, thin
  - make my face look small
  - like harry potter
  - no frame that kind
  stay:
  - I'd like a cup of tea
  - Can my insurance pay?
coating:
  advance:
  - normal lens is enough
  - sure why not
  - my budget not allow
  - ok give me
  stay:
  - The train was late again
  - What is it made of?
  hint:
  - what does anti-glare mean
