problem:
  advance:
  - my teeth is pain
  - It hurts when I drink cold water
  - wisdom tooth
  - left side of my face is swollen and I can't chew
  - I have a hole in tooth
  - jaw ache
  stay:
  - Hello doctor
  - I have
  - I have a new car
  - Do you take insurance?
  - I came by bus and the traffic was light
  - Since Monday
  - Lovely weather
since:
  advance:
  - 2 weeks
  - from Sunday night
  - long time, maybe half year
  - it begin this morning
  - Ever since I bit on a nut at New Year
  - not long
  stay:
  - It started
  - It hurts a lot
  - Will it hurt?
  - I'm going to Italy next week
  - 'Yes'
  - I like green tea
habits:
  advance:
  - two times
  - everyday
  - 3 time one day
  - before bed only
  - sometimes I forget
  - When I wake up and before I go to sleep
  stay:
  - I brush
  - For three days
  - Which toothpaste is best?
  - My sister is a nurse
  - 'no'
  - I go to the cinema with my girlfriend
medicine:
  advance:
  - 'no'
  - I eat aspirin yesterday
  - insulin
  - Not at the moment
  - yes, some Chinese herbal medicine
  - I use an inhaler for asthma
  - none
  - antibiotics from my GP
  stay:
  - I'm taking
  - I'm taking a photography course
  - Twice a day I brush
  - How much will this cost?
  - The chair is comfortable
  - Hi
apology:
  advance:
  - sorry tomorrow i have class, wednesday ok?
  - Can we change to weekend? sorry
  - Apologies, I'm out of town. Any slots later in the week?
  - sorry I no time. another day please
  - I can't make it, could you reschedule
  stay:
  - I'm sorry, but
  - My tooth hurts
  - Is a filling painful?
  - I like your glasses
  - Thanks
  - Messi is the best player in the world
