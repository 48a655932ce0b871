about:
  odd:
  - at Leeds uni, economics
  - computer science in Tsinghua
  first part:
  - I study history
  - engineering
  - I'm doing an MBA
  second part:
  - at Bristol University
  - in the college near here
  near:
  - studying is hard
  - I have an exam
  - the room is nice
rent:
  odd:
  - 450 per month ok
  - so 450 and bills are in it
  near:
  - so the rent is 540
  - 450 pounds a week
  - four hundred and fifteen a month
  - rent is always high
  - the window is clear
habits:
  odd:
  - never lonely, but no privacy
  - hate loud music, love splitting bills
  first part:
  - I like having someone to talk to
  - it saves money, that's great
  second part:
  - I hate the mess
  - I don't like noisy people
  near:
  - I shared a photo
  - the flat has two rooms
  - I am a student
move:
  odd:
  - right away
  - sept 3
  - once my exams finish
  - in two weeks
  near:
  - at 7 pm
  - I moved here in 2020
  - I have three boxes
  - I can move the sofa
  - I have a date tonight
ask:
  odd:
  - wifi good? kitchen big?
  - does the kitchen have an oven and is internet included
  first part:
  - can I use the kitchen?
  - is there an oven
  second part:
  - is there wifi?
  - how fast is the internet
  near:
  - the kitchen is nice
  - I use the internet a lot
  - Where is the bus stop?
