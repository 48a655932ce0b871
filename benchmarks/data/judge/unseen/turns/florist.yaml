who:
  advance:
  - grandma
  - give my girlfriend
  - my colleague, she in hospital
  - for myself
  - i buy to my boss
  stay:
  - I go to school by bus
  - Are you open on Sunday?
  hint:
  - what should i say
kind:
  advance:
  - carnation
  - she like daisy
  - the small purple one
  - peony have?
  - any flower smell good
  stay:
  - I want a hamburger
  - Tomorrow morning
budget:
  advance:
  - 200 yuan
  - 100 around
  - money is not problem
  - dont too expensive
  stay:
  - My brother is very tall
  - How long they can live?
card:
  advance:
  - happy new year
  - write miss you very much
  - wish you healthy and happy every day
  - congratulation
  stay:
  - Do you watch football?
  - About thirty dollars
  hint:
  - 生日快乐怎么说
address:
  advance:
  - Renmin hospital room 305
  - no. 88 nanjing road
  - her school
  - I carry by myself
  stay:
  - I am hungry now
  - Delivery is free?
