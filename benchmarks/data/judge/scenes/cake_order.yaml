scene_id: cake_order
title: Sending a cake
level: A2
minutes: 5
setting: You order a cake for someone.
roles:
  agent:
    name: Baker
    persona: Friendly and direct.
  user: A customer
stages:
- id: flavour
  goal: Say what flavour you want.
  lines:
    A2: What flavour would you like?
  starter: I'd like ...
  examples:
  - I'd like chocolate.
  - Strawberry, please.
  - A lemon cake.
- id: who
  goal: Say who it is for and how old they are.
  lines:
    A2: Who is it for, and how old are they?
  starter: It's for ...
  examples:
  - It's for my son. He is seven.
  - My mother, she's sixty.
  - For a friend who is turning 30.
- id: when
  goal: Say the day and the time for delivery.
  lines:
    A2: What day and what time shall we bring it?
  starter: On ...
  examples:
  - On Friday at four.
  - Saturday at ten in the morning.
  - Tomorrow at 2 pm.
- id: pay
  goal: Choose cash or card.
  lines:
    A2: Will you pay by cash or card?
  starter: By ...
  examples:
  - By card.
  - Cash, please.
  - I'll pay by card.
closing: Goodbye!
