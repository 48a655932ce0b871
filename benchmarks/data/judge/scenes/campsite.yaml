scene_id: campsite
title: At the campsite
level: A2
minutes: 5
setting: You arrive at a campsite.
roles:
  agent:
    name: Warden
    persona: Friendly and direct.
  user: A camper
stages:
- id: party
  goal: Say how many adults and how many children there are.
  lines:
    A2: How many adults, and how many children?
  starter: There are ...
  examples:
  - There are two adults and one child.
  - Two adults, no children.
  - Three adults and two kids.
  - One adult and three children.
- id: stay
  goal: Say when you arrive and how long you will stay.
  lines:
    A2: When do you arrive, and how long will you stay?
  starter: We arrive on ...
  examples:
  - We arrive on Friday and stay for three nights.
  - Tomorrow, for a week.
  - On the fifth of May, for two days.
  - Tonight, just one night.
- id: pitch
  goal: Repeat your pitch number.
  lines:
    A2: You are on pitch 14, by the lake. Which pitch is it?
  starter: It's pitch ...
  examples:
  - It's pitch 14.
  - Fourteen, by the lake.
  - Number fourteen.
  - Pitch 14, got it.
- id: wake
  goal: Say what time you will leave.
  lines:
    A2: What time will you leave on your last day?
  starter: We'll leave at ...
  examples:
  - We'll leave at ten.
  - About nine thirty.
  - At noon.
  - Before eleven o'clock.
- id: tents
  goal: Say how many tents you have.
  lines:
    A2: How many tents do you have?
  starter: We have ...
  examples:
  - We have two tents.
  - Just one.
  - Three small ones.
  - One big tent.
closing: Goodbye!
