problem:
  advance:
  - my teeth is pain
  - It hurts when I drink cold water
  - wisdom tooth
  - left side of my face is swollen and I can't chew
  - I have a hole in tooth
  - jaw ache
  - drink cold water very sour
  - my face is swollen
  - there is a hole
  - I have a loose tooth.
  stay:
  - Hello doctor
  - I have
  - I have a new car
  - Do you take insurance?
  - I came by bus and the traffic was light
  - Since Monday
  - Lovely weather
  - My car won't start
  - Two times a day
  odd:
  - ice cream makes me jump
  - I bit a stone and something cracked
  - blood when I brush
  - can't chew on the left
  near:
  - my uncle is a dentist too
  - the bus brought me here
  - I have thirty-two teeth
  - your chair is comfortable
  - I bought a new toothbrush
since:
  advance:
  - 2 weeks
  - from Sunday night
  - long time, maybe half year
  - it begin this morning
  - Ever since I bit on a nut at New Year
  - after I eat ice cream on monday
  - quite long
  - from last year
  - just today
  - It started at Christmas.
  stay:
  - It started
  - It hurts a lot
  - Will it hurt?
  - I'm going to Italy next week
  - 'Yes'
  - I like green tea
  - It's a long way from my home
  - Will it be painful?
  odd:
  - ever since the wedding
  - it woke me up last night
  - ages, maybe from Christmas
  - not long
  near:
  - it hurts a lot
  - I waited outside for my friend
  - I am forty years old
  - it is the second tooth from the back
  - twice a day
habits:
  advance:
  - two times
  - everyday
  - 3 time one day
  - before bed only
  - sometimes I forget
  - When I wake up and before I go to sleep
  - only before sleep
  - '2'
  - sometimes forget
  - when i get up
  - I brush before bed.
  stay:
  - I brush
  - For three days
  - Which toothpaste is best?
  - My sister is a nurse
  - 'no'
  - I go to the cinema with my girlfriend
  - I often go fishing
  - My gum hurts
  odd:
  - after every meal
  - only when I remember
  - before bed, that's all
  - not as much as I should
  near:
  - my toothbrush is electric
  - I brush my dog
  - my teeth are yellow
  - I have two toothbrushes
  - I use mint toothpaste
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
  - chinese herb
  - aspirin
  - i eat pill for diabetes
  - never
  - I'm taking antibiotics.
  stay:
  - I'm taking
  - I'm taking a photography course
  - Twice a day I brush
  - How much will this cost?
  - The chair is comfortable
  - Hi
  - I take the bus
  - Is the dentist good?
  odd:
  - only something for my blood pressure
  - I never touch pills
  - aspirin when it gets bad
  - some herbs from my mother
  near:
  - medicine is expensive here
  - my sister studies medicine
  - I am taking the bus
  - the pharmacy is next door
apology:
  advance:
  - sorry tomorrow i have class, wednesday ok?
  - Can we change to weekend? sorry
  - Apologies, I'm out of town. Any slots later in the week?
  - sorry I no time. another day please
  - sorry tomorrow have exam, change to sunday ok?
  - sorry no time, other day
  - I'm sorry, but I have a class. Is Tuesday OK?
  stay:
  - I'm sorry, but
  - My tooth hurts
  - Is a filling painful?
  - I like your glasses
  - Thanks
  - Messi is the best player in the world
  - Sorry, my English teacher is from Canada
  - It started last week
  near:
  - tomorrow at nine is perfect
  - fillings are scary
  - I got up at nine today
  first part:
  - I'm sorry, I can't come tomorrow
  - sorry, I have class then
  second part:
  - Can we do Friday?
  - I can't make it, could you reschedule
