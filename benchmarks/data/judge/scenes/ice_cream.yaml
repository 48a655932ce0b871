scene_id: ice_cream
title: At the ice cream van
level: A1
minutes: 5
setting: You buy an ice cream.
roles:
  agent:
    name: Seller
    persona: Friendly and direct.
  user: A child
stages:
- id: flavour
  goal: Choose a flavour.
  lines:
    A1: Chocolate, vanilla or strawberry?
  starter: I want ...
  examples:
  - I want chocolate.
  - Vanilla, please.
  - Strawberry!
  - Can I have chocolate?
- id: scoops
  goal: Say how many scoops you want.
  lines:
    A1: How many scoops?
  starter: I want ...
  examples:
  - I want two scoops.
  - One, please.
  - Three!
  - Just one scoop.
- id: cone
  goal: Choose a cone or a cup.
  lines:
    A1: In a cone or a cup?
  starter: In a ...
  examples:
  - In a cone, please.
  - A cup.
  - Cone!
  - I'd like a cup.
- id: price
  goal: Say the price back.
  lines:
    A1: That's three dollars. How much is it?
  starter: It's ...
  examples:
  - It's three dollars.
  - Three dollars.
  - Three.
  - $3.
- id: thanks
  goal: Say thank you.
  lines:
    A1: Here you are!
  starter: Thank ...
  examples:
  - Thank you!
  - Thanks a lot.
  - Thank you very much.
  - Thanks, bye!
closing: Goodbye!
