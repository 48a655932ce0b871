symptoms:
  odd:
  - everything spins when I stand
  - can't keep food down
  near:
  - the hospital is big
  - I feel great about my new job
duration:
  odd:
  - right after the party on Saturday
  - when I woke up
  near:
  - it hurts a lot
  - I start work at nine
pattern:
  odd:
  - coffee makes it worse
  - mornings are awful
  near:
  - my English is getting better
  - it started on Monday
allergies:
  odd:
  - cats make me sneeze
  - not that I know
  near:
  - allergies are common
  - I have a sister
reaction:
  odd:
  - I blow up like a balloon
  - spots everywhere
  near:
  - my brother has it too
  - I found out last year
treatment:
  odd:
  - before or after meals
  - how many a day
  near:
  - the tablets are white
  - I have a tablet computer
