scene_id: my_family
title: Talking about family
level: A1
minutes: 5
setting: A new friend asks about your life at home.
roles:
  agent:
    name: Friend
    persona: Curious and kind.
  user: Yourself
stages:
- id: members
  goal: Say who is in your family.
  lines:
    A1: Who is in your family?
  starter: There are ...
  examples:
  - There are four people in my family.
  - My parents and me.
  - I have a wife and a son.
  - I have one sister.
  - Mum, Dad and my brother.
- id: job
  goal: Say what job someone in your family does.
  lines:
    A1: What does your mother do?
  starter: She is a ...
  examples:
  - She is a teacher.
  - She works in a bank.
  - She's a doctor.
  - She stays at home.
  - She has a small shop.
- id: home
  goal: Describe your home.
  lines:
    A1: What is your home like?
  starter: It's ...
  examples:
  - It's a small flat.
  - We have a big house.
  - It has three bedrooms.
  - It's old but nice.
  - It's near a park.
- id: together
  goal: Say what you do together.
  lines:
    A1: What do you do together at the weekend?
  starter: We ...
  examples:
  - We go to the park.
  - We cook dinner.
  - We watch TV.
  - We visit my grandmother.
  - We play cards.
closing: Your family sounds lovely.
