reason:
  odd:
  - My goldfish had an emergency
  - I fell into a ten-hour video hole
  - i forget the date
  near:
  - It is about climate change
  - Essays are important
  - I'll bring it on Friday
  - You look nice today
new_date:
  odd:
  - give me two more days
  - before the weekend, I swear
  near:
  - I can't do it by Friday
  - It was due last Monday
  - My friend handed hers in on Tuesday
  - Who knows
plan:
  odd:
  - Lock my phone in the fridge
  - write little every day
  near:
  - I already said sorry
  - Something should change
  - It was a hard essay
  - I have no idea
feeling:
  odd:
  - I'm drowning, but happily
  - not easy for me
  near:
  - It starts at nine
  - There are twenty students
