happened:
  advance:
  - a tree fell on my garage
  - Thief come in my house and take many things
  - Last night the water came out from the toilet and everywhere is wet
  - Some kids kicked a ball through the window
  - lightning struck and everything electrical died
  - my neighbour's candle set the balcony alight
  - a tree fall on my garage
  - typhoon come and window all broke
  - neighbor kid kick ball into our glass door
  - thief
  - What happened was that a car hit our wall.
  stay:
  - What happened was
  - Hello, good afternoon
  - How long is the waiting time?
  - I'm thinking about taking up golf this summer
  - My policy number is 44821
  - I made pancakes this morning and they were delicious
  - I usually cook on Sundays
  - What's your name?
  odd:
  - came home and the ceiling was on the floor
  - a tree landed on the garage
  - my son left the bath running
  near:
  - I have been your customer for years
  - it is hard to reach your department
  - I pay every month
  - something always happens
damage:
  advance:
  - fridge, oven and the wall
  - my bed is totally wet and computer broken
  - A watch and about 300 in cash were taken
  - Two windows and the front door
  - pretty much all the furniture in the living room
  - piano, fridge and bed
  - my wife's ring
  - all wall become black
  - two bike and a camera
  - The curtains and my desk were ruined.
  stay:
  - Thank you
  - Will my premium go up?
  - It happened on Tuesday
  - My favourite actor is Tom Hanks
  - 'Yes'
  - I'm going to the gym later
  - The football match was cancelled
  - How long will this call take?
  odd:
  - pretty much everything downstairs
  - only the TV, luckily
  - all my books are soaked
  near:
  - it happened on Monday
  - I was very upset
  - my neighbour called me
  - damage is always expensive
evidence:
  advance:
  - i take many picture
  - Yes, CCTV footage
  - my neighbour saw everything and can be witness
  - I kept the invoices
  - No, I didn't think of that
  - bank statements showing the purchases
  - cctv
  - neighbor saw it, she can prove
  - invoice still in my email
  - i shoot with my phone
  - I have a letter from the fire brigade.
  stay:
  - I have
  - I have a headache
  - The sofa is ruined
  - When will I get the money?
  - I have two sisters and a brother
  - Cherry blossoms are lovely in April
  - I have two children
  - Half is not fair
  odd:
  - my neighbour saw it all
  - the doorbell camera caught it
  - nothing, it all burnt
  - the plumber wrote me a letter
  near:
  - I support Liverpool
  - the claim is for two thousand
  - I like taking photos of birds
  - it was a terrible night
dispute:
  advance:
  - why only half? this is not reasonable
  - I can't accept that, I want to appeal
  - Please check again, the contract say 100%
  - I'm sorry but I disagree; I was told everything would be reimbursed
  - That's disappointing. Is there any way to get the full amount?
  - I will make a complaint to the ombudsman
  - why only half? i buy the most expensive plan
  - sorry i cannot accept
  - contract not say like this
  - your salesman promised me 100%
  stay:
  - I understand, but
  - Okay, goodbye
  - I have photos of it
  - Do you enjoy working there?
  - Half of my class likes football
  - The sunset was gorgeous yesterday
  - I'm afraid of spiders
  - The sofa was ruined
  odd:
  - half? That is not what I signed up for
  - I'd like someone senior to look at this again
  - with respect, clause four says otherwise
  near:
  - half is fine, thank you
  - I accept your decision
  - I will be home at half past two
  - I pay by direct debit
