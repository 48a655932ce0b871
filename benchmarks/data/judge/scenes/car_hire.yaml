scene_id: car_hire
title: Hiring a car
level: B1
minutes: 5
setting: You need a car for a trip.
roles:
  agent:
    name: Agent
    persona: Friendly and direct.
  user: A customer
stages:
- id: car
  goal: Say what kind of car you need.
  lines:
    B1: What kind of car are you looking for?
  starter: I'm looking for ...
  examples:
  - I'm looking for a small automatic.
  - Something big enough for five people.
  - An SUV, please.
  - The cheapest one you have.
  - I'd like an electric car.
- id: days
  goal: Say how long you need it.
  lines:
    B1: How long do you need it for?
  starter: I need it for ...
  examples:
  - I need it for three days.
  - Just the weekend.
  - A week.
  - From Monday to Friday.
  - Until the 15th.
- id: insurance
  goal: Ask what the insurance covers.
  lines:
    B1: We also offer full insurance for ten pounds a day.
  starter: What does ...
  examples:
  - What does the insurance cover?
  - Does it cover damage to the tyres?
  - What's included in that?
  - Am I covered if the car is stolen?
  - Could you tell me more about the cover?
- id: fault
  goal: Report a problem with the car.
  lines:
    B1: Have a look round the car. Is everything all right?
  starter: There's a ...
  examples:
  - There's a scratch on the door.
  - The mirror is broken.
  - One of the tyres looks flat.
  - I can see a dent at the back.
  - The tank isn't full.
- id: thanks
  goal: Thank the agent and say goodbye.
  lines:
    B1: I've noted that. Here are your keys.
  starter: Thank you ...
  examples:
  - Thank you very much. Goodbye.
  - Thanks for your help.
  - Great, thanks. See you on Friday.
  - Thanks, have a nice day.
  - Cheers, bye!
closing: Drive safely!
