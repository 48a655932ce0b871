hours:
  odd:
  - till sunset
  - half a day
  - '5'
  - ninety minutes
  - the whole afternoon
  near:
  - I need two bikes
  - I need it for my son
  - it costs ten dollars
  - I am 25
  - the shop is open long hours
  - I like cycling
height:
  odd:
  - '165'
  - about the same as you
  - five foot four
  near:
  - I weigh 60 kilos
  - I am twenty years old
  - my brother is tall
  - that bike is tall
  - I am from Beijing
helmet:
  odd:
  - better safe than sorry
  - it ruins my hair
  - brought mine
  - if it's free
  near:
  - helmets are round
  - my friend sells helmets
  - I need a drink
  - the river is beautiful
route:
  odd:
  - wherever the road takes me
  - just round town
  - that hill over there
  near:
  - I'm going to ride slowly
  - I learned to ride at six
  - for two hours
  - with my girlfriend
  - I rode a horse once
return:
  odd:
  - six
  - before 6 pm, no problem
  - by 18:00
  near:
  - before seven
  - after six
  - I must be back tomorrow
  - my back hurts
  - by nine o'clock
