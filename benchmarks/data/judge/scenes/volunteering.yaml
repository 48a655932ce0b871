scene_id: volunteering
title: Offering to volunteer
level: B2
minutes: 5
setting: You apply to help at a charity.
roles:
  agent:
    name: Coordinator
    persona: Grateful but careful.
  user: A volunteer
stages:
- id: motive
  goal: Explain why you want to volunteer.
  lines:
    B2: What made you want to volunteer with us?
  starter: I'd like to ...
  examples:
  - I'd like to give something back to the community.
  - I have spare time and want to use it well.
  - A friend recommended you.
  - I care about homelessness.
  - I want to meet people and gain experience.
- id: skills
  goal: Say what skills you can offer.
  lines:
    B2: What could you bring to the team?
  starter: I'm good at ...
  examples:
  - I'm good at organising events.
  - I can drive a van.
  - I speak three languages.
  - I've worked as a cook.
  - I'm patient and a good listener.
- id: hours
  goal: Say how much time you can give.
  lines:
    B2: How much time could you commit?
  starter: I could do ...
  examples:
  - I could do four hours a week.
  - Every Saturday morning.
  - Two evenings a month.
  - It depends on my shifts.
  - As much as you need.
- id: conflict
  goal: Say how you would handle a rude visitor.
  lines:
    B2: What would you do if a visitor shouted at you?
  starter: I would ...
  examples:
  - I would stay calm and listen.
  - I'd ask a colleague for help.
  - I'd try to find out what's wrong.
  - I wouldn't take it personally.
  - I'd politely ask them to lower their voice.
closing: Welcome to the team.
