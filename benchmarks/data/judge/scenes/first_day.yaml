scene_id: first_day
title: Your first day at work
level: B1
minutes: 5
setting: It is your first day in an office.
roles:
  agent:
    name: Manager
    persona: Friendly and direct.
  user: A new colleague
stages:
- id: intro
  goal: Say your name and where you are from.
  lines:
    B1: Welcome! Tell me who you are and where you're from.
  starter: I'm ...
  examples:
  - I'm Li Wei, from Shanghai.
  - My name is Anna and I come from Poland.
  - Chen Jie. I'm from Wuhan.
  - I'm from Brazil, and my name's Paulo.
- id: past
  goal: Say where you worked before and what you did there.
  lines:
    B1: Where did you work before, and what did you do?
  starter: I worked at ...
  examples:
  - I worked at a bank, where I advised customers.
  - At Huawei. I tested software.
  - I was a nurse in a children's hospital.
  - In a school, teaching maths.
- id: code
  goal: Repeat the door code.
  lines:
    B1: The door code is 4 7 2 9. Can you repeat it?
  starter: The code is ...
  examples:
  - The code is 4729.
  - Four, seven, two, nine.
  - 4 7 2 9.
  - It's four seven two nine.
- id: where
  goal: Say where the printer is.
  lines:
    B1: The printer is on the second floor, opposite the kitchen. So where is it?
  starter: It's on ...
  examples:
  - It's on the second floor.
  - Opposite the kitchen.
  - Second floor, across from the kitchen.
  - On the second floor, opposite the kitchen.
- id: lunch
  goal: Say which lunch time you prefer, and why.
  lines:
    B1: We eat at twelve or at one. Which do you prefer, and why?
  starter: I prefer ...
  examples:
  - I prefer twelve, because I get hungry early.
  - One, as the canteen is quieter.
  - At one, because I have a late breakfast.
  - Twelve, so I can call my family.
closing: Goodbye!
