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
  odd:
  - you helped my mother once
  - I'm retired and bored
  - it looks good on a CV, honestly
  near:
  - volunteers are not paid
  - I can come on Monday
  - your building is nice
  - I don't want to volunteer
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
  odd:
  - people say I'm patient
  - spreadsheets, lots of them
  - strong arms
  near:
  - I can bring my lunch
  - the team seems nice
  - I live nearby
  - skills are important
hours:
  advance:
  - summer vacation full time
  - half day
  - when no class i can come
  - 3h
  - I could do weekends.
  stay:
  - Time flies
  - Do I get a uniform?
  odd:
  - whenever you need me
  - only school holidays
  - an afternoon here and there
  near:
  - it is three o'clock
  - I am twenty
  - time is money
  - I live ten minutes away
  - I can cook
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
  odd:
  - smile and count to ten
  - get the manager
  - offer them a cup of tea
  near:
  - visitors come on Sundays
  - shouting is loud
  - my brother shouted yesterday
  - I like visitors
