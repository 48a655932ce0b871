scene_id: bike_hire
title: Hiring a bike
level: A2
minutes: 5
setting: You hire a bike by the river.
roles:
  agent:
    name: Shop owner
    persona: Friendly and direct.
  user: A tourist
stages:
- id: hours
  goal: Say how many hours you want the bike for.
  lines:
    A2: How many hours do you need it for?
  starter: I need it for ...
  examples:
  - I need it for two hours.
  - Three hours.
  - Just one.
  - About four hours, please.
- id: height
  goal: Say how tall you are.
  lines:
    A2: How tall are you?
  starter: I'm ...
  examples:
  - I'm 170 centimetres.
  - One metre sixty.
  - About six feet.
  - 1.82 metres.
- id: helmet
  goal: Say whether you need a helmet.
  lines:
    A2: Do you need a helmet?
  starter: Yes, ...
  examples:
  - Yes, please.
  - No, I have my own.
  - Yes, a small one.
  - No, thanks.
- id: route
  goal: Say where you plan to ride.
  lines:
    A2: Where are you going to ride?
  starter: I'm going to ride ...
  examples:
  - I'm going to ride along the river.
  - To the old castle.
  - Around the park.
  - Up to the lake and back.
- id: return
  goal: Say when you must bring it back.
  lines:
    A2: Please bring it back before six. When must you be back?
  starter: I must be back ...
  examples:
  - I must be back before six.
  - By six o'clock.
  - Before 6.
  - Six at the latest.
closing: Goodbye!
