scene_id: language_school
title: Joining a course
level: B1
minutes: 5
setting: You enrol at a language school.
roles:
  agent:
    name: Adviser
    persona: Friendly and direct.
  user: A student
stages:
- id: why
  goal: Explain why you are learning English.
  lines:
    B1: Why are you learning English?
  starter: I'm learning it because ...
  examples:
  - I'm learning it because I need it for work.
  - To study abroad.
  - I want to travel.
  - My company told me to.
- id: long
  goal: Say how long you have studied.
  lines:
    B1: How long have you been studying it?
  starter: I've been studying for ...
  examples:
  - I've been studying for five years.
  - Since primary school.
  - About six months.
  - Two years.
- id: hard
  goal: Say what you find difficult.
  lines:
    B1: What do you find most difficult?
  starter: I find ... difficult.
  examples:
  - I find listening difficult.
  - Grammar, especially tenses.
  - Speaking on the phone.
  - Remembering new words.
- id: class
  goal: Choose the morning or the evening class.
  lines:
    B1: There's a morning class and an evening class. Which suits you?
  starter: I'd prefer ...
  examples:
  - I'd prefer the morning.
  - The evening class, please.
  - Evenings are better.
  - Morning, I think.
- id: fee
  goal: Ask how much the course costs.
  lines:
    B1: Is there anything you'd like to know?
  starter: How much ...
  examples:
  - How much does the course cost?
  - What's the fee?
  - How much is it per term?
  - Is it expensive?
closing: Goodbye!
