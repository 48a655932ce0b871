scene_id: phone_repair
title: A broken phone
level: A2
minutes: 5
setting: Your phone is broken and you take it to a repair stall.
roles:
  agent:
    name: Technician
    persona: Friendly and direct.
  user: A customer
stages:
- id: fault
  goal: Say what is wrong with your phone.
  lines:
    A2: What's wrong with it?
  starter: It ...
  examples:
  - The screen is cracked.
  - It won't turn on.
  - The battery dies very fast.
- id: model
  goal: Say what make it is and how old it is.
  lines:
    A2: What make is it, and how old is it?
  starter: It's a ...
  examples:
  - It's an iPhone, two years old.
  - A Samsung. I got it six months ago.
  - Xiaomi, about one year.
- id: price
  goal: Say back the price and the day.
  lines:
    A2: It will be forty pounds, ready on Thursday. Can you say that back?
  starter: It's ...
  examples:
  - Forty pounds, on Thursday.
  - So it's £40 and ready on Thursday.
  - Thursday, forty pounds.
- id: collect
  goal: Say what time you will collect it.
  lines:
    A2: What time will you come for it?
  starter: I'll come at ...
  examples:
  - I'll come at five.
  - Around ten in the morning.
  - At half past two.
closing: Goodbye!
