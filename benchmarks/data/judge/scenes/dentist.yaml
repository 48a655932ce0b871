scene_id: dentist
title: At the dentist's
level: B1
minutes: 5
setting: You have toothache.
roles:
  agent:
    name: Dentist
    persona: Friendly and direct.
  user: A patient
stages:
- id: problem
  goal: Say what is wrong.
  lines:
    B1: What brings you here today?
  starter: I have ...
  examples:
  - I have a terrible toothache.
  - My back tooth hurts.
  - I think I've lost a filling.
  - My gums are bleeding.
  - I broke a tooth.
- id: since
  goal: Say how long you have had it.
  lines:
    B1: How long has it been like that?
  starter: It started ...
  examples:
  - It started three days ago.
  - Since last week.
  - For about a month.
  - Only since yesterday.
  - A couple of days.
- id: habits
  goal: Say how often you brush.
  lines:
    B1: How often do you brush your teeth?
  starter: I brush ...
  examples:
  - I brush twice a day.
  - Every morning and night.
  - Once a day, usually.
  - After every meal.
  - Not as often as I should.
- id: medicine
  goal: Say whether you take any medicine.
  lines:
    B1: Are you taking any medication?
  starter: I'm taking ...
  examples:
  - I'm taking painkillers.
  - No, nothing.
  - Just vitamins.
  - Yes, something for my blood pressure.
  - Only ibuprofen.
- id: apology
  goal: Apologise and ask for another day.
  lines:
    B1: I can do the filling tomorrow at nine.
  starter: I'm sorry, but ...
  examples:
  - I'm sorry, but I can't come tomorrow. Is Friday possible?
  - Sorry, I'm working then. Could we do another day?
  - I'm afraid I'm busy. How about next week?
  - Sorry, do you have anything on Thursday?
  - Unfortunately that doesn't suit me. Can I come on Monday?
closing: See you in six months.
