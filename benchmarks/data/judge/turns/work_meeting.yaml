update:
  odd:
  - login works, payments don't
  - about eighty percent there
  near:
  - I use many apps
  - let's get started
push_back:
  odd:
  - that worries me, last time it cost us
  - I'd sleep better if we tested
  near:
  - I totally agree
  - the view from here is nice
proposal:
  odd:
  - hire two contractors
  - cut the chat feature and ship the rest
  near:
  - it is a difficult situation
  - suggestions are welcome
budget:
  odd:
  - one outage and we lose the client
  - cheaper than refunds
  near:
  - money is tight at home too
  - it costs ten thousand
client:
  odd:
  - I'll ring Maria today and be honest
  - over lunch
  near:
  - the client is in Berlin
  - they don't know yet
actions:
  odd:
  - new plan on your desk Monday
  - I'll call the vendor today
  near:
  - we are out of time
  - last week I wrote the plan
