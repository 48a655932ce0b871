scene_id: pharmacy
title: At the pharmacy
level: A2
minutes: 5
setting: You collect some medicine.
roles:
  agent:
    name: Pharmacist
    persona: Friendly and direct.
  user: A customer
stages:
- id: need
  goal: Say what you need and who it is for.
  lines:
    A2: What do you need, and who is it for?
  starter: I need ...
  examples:
  - I need cough syrup for my son.
  - Some painkillers, for me.
  - Plasters for my mother.
  - It's for my wife. She needs eye drops.
- id: dose
  goal: Repeat the instructions.
  lines:
    A2: Take two tablets after meals. Can you repeat that?
  starter: I take ...
  examples:
  - I take two tablets after meals.
  - Two tablets, after eating.
  - After meals, two tablets.
  - Two after each meal.
- id: days
  goal: Say how many days you have been ill.
  lines:
    A2: How many days have you been ill?
  starter: I've been ill for ...
  examples:
  - I've been ill for three days.
  - Two days.
  - About a week.
  - Five.
- id: collect
  goal: Say what time you will come back.
  lines:
    A2: It will be ready later. What time can you come back?
  starter: I can come at ...
  examples:
  - I can come at five.
  - Half past two.
  - At 6 pm.
  - Around four o'clock.
- id: refuse
  goal: Refuse the offer politely.
  lines:
    A2: Would you like to buy some vitamins too?
  starter: No, thank you, ...
  examples:
  - No, thank you.
  - Not today, thanks.
  - I'm fine, thank you.
  - Thanks, but I have some at home.
closing: Goodbye!
