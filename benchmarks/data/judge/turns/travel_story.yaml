where:
  advance:
  - yunnan
  - tokyo and osaka
  - a small island, you never heard
  - road trip xinjiang
  - I went to see my grandparents.
  stay:
  - I need to print this
  - Is the boss in today?
  - The meeting is at three
best:
  advance:
  - ride camel in desert
  - sunrise
  - local people so warm
  - no need to work haha
  - hot spring
  - The best part was the boat trip.
  stay:
  - The best way to learn is to practise
  - My computer is slow
  - Did I miss anything?
problem:
  advance:
  - stomach bad after seafood
  - people mountain people sea
  - taxi driver cheat us
  - sunburn
  - all smooth
  - Unfortunately, I got sick.
  stay:
  - Two plus two is four
  - I loved the beach
  - Do you want coffee?
advice:
  advance:
  - avoid national day
  - bring cash, they no card
  - rent a scooter
  - sunscreen!
  - must bargain
  - You should take the train.
  stay:
  - My printer has no ink
  - I went to Korea
  - How is your daughter?
