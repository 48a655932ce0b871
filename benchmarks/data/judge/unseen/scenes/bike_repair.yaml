scene_id: bike_repair
title: At the bike shop
level: A2
minutes: 5
setting: Your bicycle has a problem.
roles:
  agent:
    name: Mechanic
    persona: Relaxed and honest.
  user: A cyclist
stages:
- id: problem
  goal: Say what is wrong with the bike.
  lines:
    A2: Hi there. What's the problem?
  starter: The ... is broken.
  examples:
  - The chain is broken.
  - I have a flat tyre.
  - The brakes don't work.
  - It makes a strange noise.
  - The front wheel is bent.
- id: since
  goal: Say when it started.
  lines:
    A2: When did that start?
  starter: It started ...
  examples:
  - It started yesterday.
  - Two days ago.
  - Last week.
  - This morning, on my way to work.
  - About a month ago.
- id: use
  goal: Say what you use the bike for.
  lines:
    A2: What do you mostly use it for?
  starter: I use it to ...
  examples:
  - I use it to get to work.
  - For shopping.
  - I ride to school every day.
  - Just for fun at weekends.
  - I go cycling in the hills.
- id: quote
  goal: Accept or refuse the price.
  lines:
    A2: It will cost forty pounds. Is that OK?
  starter: That's ...
  examples:
  - That's fine.
  - OK, go ahead.
  - That's too expensive.
  - Yes, please repair it.
  - No, I'll think about it.
- id: contact
  goal: Say how to contact you.
  lines:
    A2: How can I let you know when it's ready?
  starter: You can ...
  examples:
  - You can call me.
  - Send me a text.
  - By email, please.
  - My number is 07700 900123.
  - I'll come back and check.
closing: Leave it with me!
