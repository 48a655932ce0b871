scene_id: noisy_neighbour
title: A noisy neighbour
level: B1
minutes: 5
setting: Your neighbour's music keeps you awake.
roles:
  agent:
    name: Neighbour
    persona: Friendly and direct.
  user: A resident
stages:
- id: complain
  goal: Explain the problem politely.
  lines:
    B1: Oh, hi. Is something the matter?
  starter: I'm sorry to bother you, but ...
  examples:
  - I'm sorry to bother you, but your music is very loud.
  - I can hear your TV through the wall.
  - It's been quite noisy at night.
  - Your parties keep me awake.
  - I'm afraid the noise is a problem for me.
- id: effect
  goal: Say how it affects you.
  lines:
    B1: Really? I didn't think it was that bad.
  starter: Because of it, I ...
  examples:
  - Because of it, I can't sleep.
  - I'm tired at work every day.
  - My baby keeps waking up.
  - I can't concentrate on my studies.
  - It gives me a headache.
- id: propose
  goal: Suggest a solution.
  lines:
    B1: I'm sorry. What do you want me to do?
  starter: Could you ...
  examples:
  - Could you turn it down after ten?
  - Maybe you could use headphones.
  - How about stopping at eleven?
  - Please tell me before you have a party.
  - Why don't you move the speakers?
- id: counter
  goal: Respond to the neighbour's request.
  lines:
    B1: Fine. But it's my birthday on Saturday. Is one late night OK?
  starter: That's ...
  examples:
  - That's fine, as it's your birthday.
  - Sure, but please finish by one.
  - I'd rather you didn't.
  - No problem. Happy birthday!
  - All right, just this once.
closing: Thanks for telling me.
