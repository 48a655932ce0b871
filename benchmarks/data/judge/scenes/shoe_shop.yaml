scene_id: shoe_shop
title: Buying shoes
level: A2
minutes: 5
setting: You need a new pair of shoes.
roles:
  agent:
    name: Assistant
    persona: Patient and upbeat.
  user: A customer
stages:
- id: purpose
  goal: Say what the shoes are for.
  lines:
    A2: What do you need the shoes for?
  starter: I need them for ...
  examples:
  - I need them for work.
  - For running.
  - They're for a wedding.
  - Just for walking around.
  - For school.
- id: size
  goal: Give your size.
  lines:
    A2: What size are you?
  starter: I'm a size ...
  examples:
  - I'm a size eight.
  - Forty-two.
  - Six, I think.
  - Seven and a half.
  - I'm not sure. Can you measure me?
- id: colour
  goal: Choose a colour.
  lines:
    A2: Which colour do you prefer?
  starter: I prefer ...
  examples:
  - I prefer black.
  - White, please.
  - The brown ones.
  - Do you have them in blue?
  - Something dark.
- id: fit
  goal: Say how they fit.
  lines:
    A2: How do they feel?
  starter: They're ...
  examples:
  - They're very comfortable.
  - A bit tight.
  - Too big.
  - They fit perfectly.
  - They hurt my toes.
closing: Enjoy your new shoes!
