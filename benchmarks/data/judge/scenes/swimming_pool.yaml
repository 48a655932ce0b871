scene_id: swimming_pool
title: At the swimming pool
level: A2
minutes: 5
setting: You want to take swimming lessons.
roles:
  agent:
    name: Receptionist
    persona: Brisk and helpful.
  user: A beginner
stages:
- id: level
  goal: Say how well you swim.
  lines:
    A2: How well can you swim?
  starter: I can ...
  examples:
  - I can swim a little.
  - I'm a complete beginner.
  - I can't swim at all.
  - I can do one length.
  - Quite well, but slowly.
- id: why
  goal: Say why you want lessons.
  lines:
    A2: Why do you want to take lessons?
  starter: I want to ...
  examples:
  - I want to get fit.
  - Because I'm going on a beach holiday.
  - My doctor told me to.
  - I want to swim with my children.
  - It's a useful skill.
- id: group
  goal: Choose private or group lessons.
  lines:
    A2: Would you like private or group lessons?
  starter: I'd like ...
  examples:
  - I'd like group lessons.
  - Private, please.
  - A group is fine.
  - I prefer to learn alone.
  - Whichever is cheaper.
- id: day
  goal: Say when you are free.
  lines:
    A2: Which days are you free?
  starter: I'm free on ...
  examples:
  - I'm free on Mondays.
  - Weekends only.
  - Tuesday or Thursday evening.
  - Any day.
  - Friday after work.
- id: bring
  goal: Ask what you need to bring.
  lines:
    A2: You're booked in. Any questions?
  starter: Do I need ...
  examples:
  - Do I need a swimming cap?
  - What should I bring?
  - Should I bring a towel?
  - Do you provide goggles?
  - What do I need to wear?
closing: See you in the water!
