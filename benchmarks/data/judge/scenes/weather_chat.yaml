scene_id: weather_chat
title: Small talk at the bus stop
level: A2
minutes: 5
setting: You chat while you wait.
roles:
  agent:
    name: A stranger
    persona: Friendly and direct.
  user: A passenger
stages:
- id: weather
  goal: Describe the weather in your home town.
  lines:
    A2: What's the weather like where you come from?
  starter: It's usually ...
  examples:
  - It's usually hot and wet.
  - Very cold in winter.
  - It rains a lot.
  - Sunny most of the year.
- id: yesterday
  goal: Say what you did yesterday.
  lines:
    A2: What did you do yesterday?
  starter: I ...
  examples:
  - I went shopping.
  - I worked all day.
  - I visited a friend.
  - I stayed at home and read.
- id: transport
  goal: Say how you get to work.
  lines:
    A2: How do you usually get to work?
  starter: I go by ...
  examples:
  - I go by bus.
  - I walk.
  - On my bike.
  - I take the underground.
- id: favourite
  goal: Say which season you like best.
  lines:
    A2: Which season do you like best?
  starter: I like ...
  examples:
  - I like spring best.
  - Summer.
  - Autumn is my favourite.
  - I love winter.
- id: goodbye
  goal: Say goodbye.
  lines:
    A2: Oh, here's my bus!
  starter: Goodbye, ...
  examples:
  - Goodbye, nice talking to you.
  - Bye!
  - See you.
  - Have a nice day.
closing: Goodbye!
