scene_id: bakery
title: At the bakery
level: A1
minutes: 5
setting: You want to buy a birthday cake.
roles:
  agent:
    name: Baker
    persona: Friendly and direct.
  user: A customer
stages:
- id: order
  goal: Say what you want to buy.
  lines:
    A1: Good morning! What can I get you?
  starter: I'd like ...
  examples:
  - I'd like a birthday cake.
  - A cake, please.
  - Can I have some bread?
  - I want to order a cake.
  - Two croissants, please.
- id: flavour
  goal: Choose a flavour.
  lines:
    A1: What flavour would you like?
  starter: '..., please.'
  examples:
  - Chocolate, please.
  - I'd like strawberry.
  - Vanilla is good.
  - Do you have lemon?
  - My son likes banana.
- id: people
  goal: Say how many people it is for.
  lines:
    A1: How many people is it for?
  starter: It's for ...
  examples:
  - It's for six people.
  - Ten.
  - About eight of us.
  - Just four.
  - We are twelve.
- id: collect
  goal: Say when you will collect it.
  lines:
    A1: When will you pick it up?
  starter: I'll come ...
  examples:
  - I'll come on Saturday.
  - Tomorrow at ten.
  - This afternoon.
  - Friday morning, please.
  - In two hours.
closing: Have a lovely party!
