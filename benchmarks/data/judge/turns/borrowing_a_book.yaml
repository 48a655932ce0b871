kind:
  advance:
  - i want science book
  odd:
  - a good whodunnit
  near:
  - This library has so many books
  - I'm looking for the toilet
  - i dont like poems
why:
  advance:
  - because teacher tell us read
  odd:
  - I lost a bet
  near:
  - just because
  - I will read it in my bedroom
  - Why do you ask?
due:
  advance:
  - before 10 june
  odd:
  - June ten, writing it on my hand
  near:
  - By the tenth of July
  - june 20
  - I always return books on time
contact:
  advance:
  - email please
  odd:
  - SMS, I never open my inbox
  near:
  - My phone is very old
  - Yes please
  - I get reminders from my dentist too
