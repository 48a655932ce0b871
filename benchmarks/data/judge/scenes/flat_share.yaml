scene_id: flat_share
title: Meeting a flatmate
level: B1
minutes: 5
setting: You look at a room in a shared flat.
roles:
  agent:
    name: Flatmate
    persona: Friendly and direct.
  user: A student
stages:
- id: about
  goal: Say what you study and where.
  lines:
    B1: What do you study, and where?
  starter: I study ...
  examples:
  - I study law at City University.
  - Physics, at King's College.
  - I'm doing design at the art school.
  - Medicine, at Fudan.
- id: rent
  goal: Confirm the rent.
  lines:
    B1: The rent is 450 pounds a month, with bills. Is that clear?
  starter: So the rent is ...
  examples:
  - So the rent is 450 a month.
  - 450 pounds, bills included.
  - Yes, four hundred and fifty a month.
  - Four hundred and fifty pounds with bills, right?
- id: habits
  goal: Say one thing you like and one thing you dislike about sharing.
  lines:
    B1: What do you like and dislike about sharing a flat?
  starter: I like ..., but ...
  examples:
  - I like the company, but I dislike the noise.
  - It's cheap, but I hate dirty dishes.
  - I enjoy cooking together. I don't like waiting for the bathroom.
  - I love having friends around, but not the mess.
- id: move
  goal: Say what date you can move in.
  lines:
    B1: What date can you move in?
  starter: I can move in on ...
  examples:
  - I can move in on the first of May.
  - Next Saturday.
  - The fifteenth.
  - At the end of the month.
- id: ask
  goal: Ask about the kitchen and the internet.
  lines:
    B1: Is there anything you want to know?
  starter: Can I ...
  examples:
  - Can I use the kitchen, and is there wifi?
  - Is the kitchen shared? How fast is the internet?
  - What's the kitchen like, and do you have broadband?
  - Is there internet? And can I cook?
closing: Goodbye!
