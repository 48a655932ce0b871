scene_id: sick_pet
title: At the vet
level: B1
minutes: 5
setting: Your pet is unwell and you take it to the vet.
roles:
  agent:
    name: Vet
    persona: Gentle and practical.
  user: A pet owner
stages:
- id: pet
  goal: Say what animal you have and how old it is.
  lines:
    B1: What kind of pet have you brought, and how old is it?
  starter: It's a ..., and it's ... old.
  examples:
  - It's a dog, and he's three years old.
  - A cat. She is five.
  - My rabbit is six months old.
- id: problem
  goal: Describe what is wrong with your pet.
  lines:
    B1: What seems to be the matter?
  starter: It has been ...
  examples:
  - He has stopped eating.
  - She has been sick twice.
  - Its leg is hurt.
- id: dose
  goal: Say back how much medicine to give and how often.
  lines:
    B1: Give two drops, three times a day. Can you repeat that for me?
  starter: '... drops, ... a day.'
  examples:
  - Two drops, three times a day.
  - I give two drops three times daily.
  - Three times a day, two drops each time.
- id: checkup
  goal: Suggest a day for the next visit.
  lines:
    B1: When could you come back for a check-up?
  starter: I could come ...
  examples:
  - I could come next Monday.
  - How about Friday morning?
  - Next weekend would suit me.
closing: I hope your pet feels better soon.
