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
  odd:
  - nowhere far, just the lake
  - all over Yunnan
  - my aunt's farm
  near:
  - I went by plane
  - I went with my sister
  - travelling is fun
  - next year I will go to Spain
  - for two weeks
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
  odd:
  - waking up with no alarm
  - the night market, definitely
  - an elephant took my hat
  near:
  - I went for ten days
  - my best friend is Tom
  - the flight was at six
  - I came back yesterday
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
  odd:
  - my suitcase went to Peru
  - ate a bad oyster
  - nothing at all, lucky me
  near:
  - the food was delicious
  - I went with my wife
  - wrong is the opposite of right
  - the hotel had a pool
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
  odd:
  - avoid August
  - cash, nobody takes cards
  - learn to say thank you
  near:
  - I gave the waiter a tip
  - I went in June
  - I want to go again
  - it was a long trip
