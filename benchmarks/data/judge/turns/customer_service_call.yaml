problem:
  odd:
  - the little light is red and nothing loads
  - videos stop every minute
  near:
  - I use the internet for work
  - my internet is great
account:
  odd:
  - should be under my wife, Chen Jing
  - 7 7 3 0 1
  near:
  - I've had the account for years
  - I have two accounts
attempts:
  odd:
  - off and on again, like five times
  - nothing yet
  near:
  - I will try tomorrow
  - the router is white
complaint:
  odd:
  - I lost a client
  - the kids are driving me mad without TV
  near:
  - your manager sounds nice
  - it started on Monday
appointment:
  odd:
  - I work from home so whenever
  - not before six
  near:
  - my home is on Park Road
  - the technician was rude last time
compensation:
  odd:
  - I shouldn't pay for a week of nothing
  - what will you do about my bill
  near:
  - I always pay my bill
  - When is the bill due?
