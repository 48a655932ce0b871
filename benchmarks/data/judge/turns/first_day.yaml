intro:
  odd:
  - call me Leo, I grew up in Xiamen
  - wang fang, china
  - hi im Yuki from osaka
  first part:
  - my name is Zhao Lin
  - I'm David
  - call me Mia
  second part:
  - I come from Nanjing
  - from a village in Henan
  - I'm from Spain
  near:
  - the office is big
  - I am nervous
  - nice to be here
  - I came by metro
past:
  odd:
  - sold tickets at a cinema
  - Alibaba, data analyst
  - I cooked in my uncle's restaurant
  first part:
  - I worked at Tencent
  - in a factory
  - at a small company in Beijing
  second part:
  - I was an accountant
  - I wrote code
  - I answered phones
  near:
  - work is tiring
  - I want to work hard here
  - before is the opposite of after
code:
  odd:
  - '4729'
  - ok, four seven two nine, got it
  - so 4-7-2-9?
  near:
  - '4792'
  - four seven two five
  - the code is 1234
  - the door is heavy
  - I write code
where:
  odd:
  - floor two facing the kitchen
  - by the kitchen on the 2nd floor
  - across from the kitchen
  near:
  - on the third floor
  - opposite the toilets
  - it's on the second floor opposite the lift
  - in the basement
  - the printer is slow
  - I like the kitchen
lunch:
  odd:
  - 12, I skip breakfast
  - the later one since mornings are my best time
  - one o'clock, fewer people
  first part:
  - twelve please
  - I prefer one o'clock
  - the early one
  near:
  - lunch is important
  - I like rice
  - the canteen is downstairs
