join:
  odd:
  - sign me up
  - I'd like to start training here
  near:
  - the gym is big
  - I don't want to join
activity:
  odd:
  - lift heavy things
  - anything to lose this belly
  near:
  - sport is on TV tonight
  - my brother plays tennis
swimming:
  odd:
  - I sink
  - like a fish
  near:
  - the pool looks clean
  - my son swims
how_often:
  odd:
  - weekends only
  - whenever I can, maybe three
  near:
  - I come by bike
  - a week has seven days
plan:
  odd:
  - the cheaper one per month
  - I'll try four weeks first
  near:
  - I came here last year
  - my birthday is next month
payment:
  odd:
  - WeChat OK?
  - I've got notes
  near:
  - it is expensive
  - I want to pay tomorrow
