scene_id: birthday_party
title: A birthday party
level: A1
minutes: 5
setting: Invite a friend to your birthday party.
roles:
  agent:
    name: Classmate
    persona: Excited and kind.
  user: The birthday child
stages:
- id: age
  goal: Say how old you will be.
  lines:
    A1: A party! How old will you be?
  starter: I will be ...
  examples:
  - I will be ten.
  - Eight years old.
  - I'm going to be twelve.
- id: when
  goal: Say the day and the time of the party.
  lines:
    A1: What day is the party, and what time?
  starter: It is on ... at ...
  examples:
  - It is on Saturday at three.
  - Sunday at two o'clock.
  - On Friday at five.
- id: where
  goal: Say where the party is.
  lines:
    A1: Where is the party?
  starter: It is at ...
  examples:
  - It is at my house.
  - In the park.
  - At a pizza restaurant.
- id: present
  goal: Say what present you want.
  lines:
    A1: What present do you want?
  starter: I want ...
  examples:
  - I want a book.
  - A ball, please.
  - I'd like a toy car.
closing: See you at the party!
