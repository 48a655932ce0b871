motive:
  advance:
  - when i was small, stranger helped my family
  - practice english
  - saw your poster and very touched
  - good for my university application
  - retired, feel lonely
  - I'd like to help old people.
  stay:
  - I'd like to order a taxi
  - Is lunch provided?
  - Oranges are cheap this week
skills:
  advance:
  - excel and photoshop
  - i am strong can carry heavy
  - first aid certificate
  - before i was nurse
  - make short video
  - I'm good at teaching.
  stay:
  - The weather is good at the moment
  - Every Saturday
  - Who founded this charity?
hours:
  advance:
  - summer vacation full time
  - half day
  - when no class i can come
  - 3h
  - I could do weekends.
  stay:
  - Time flies
  - I can cook
  - Do I get a uniform?
conflict:
  advance:
  - smile and give him a cup of water
  - say sorry first
  - deep breath, dont fight back
  - call security if dangerous
  - maybe he has bad day, i let him finish
  - I would walk away.
  stay:
  - I would love to see Paris
  - I have Sundays free
  - My neighbour bought a boat
