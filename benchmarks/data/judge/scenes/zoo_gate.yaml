scene_id: zoo_gate
title: At the zoo gate
level: A1
minutes: 5
setting: You visit the zoo.
roles:
  agent:
    name: Ticket seller
    persona: Friendly and direct.
  user: A visitor
stages:
- id: tickets
  goal: Say how many children are with you.
  lines:
    A1: How many children are with you?
  starter: There are ...
  examples:
  - There are two children.
  - Just one.
  - Three kids.
  - I have four children with me.
- id: first
  goal: Say which animal you want to see first.
  lines:
    A1: Which animal do you want to see first?
  starter: I want to see ...
  examples:
  - I want to see the lions.
  - The pandas, please.
  - Elephants first.
  - I'd like to see the penguins.
- id: map
  goal: Say if you want a map.
  lines:
    A1: Do you want a map?
  starter: Yes, ...
  examples:
  - Yes, please.
  - No, thanks.
  - Yes, I'd like one.
  - No, I have one.
- id: close
  goal: Ask when the zoo closes.
  lines:
    A1: Any questions?
  starter: What time ...
  examples:
  - What time do you close?
  - When does the zoo close?
  - How late are you open?
  - Until when can we stay?
- id: rule
  goal: Say the rule back.
  lines:
    A1: Please don't feed the monkeys. What is the rule?
  starter: Don't ...
  examples:
  - Don't feed the monkeys.
  - We mustn't feed the monkeys.
  - No food for the monkeys.
  - I can't give the monkeys food.
closing: Goodbye!
