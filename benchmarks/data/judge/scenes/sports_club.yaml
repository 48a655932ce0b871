scene_id: sports_club
title: Joining the football club
level: A2
minutes: 5
setting: You want to join a club.
roles:
  agent:
    name: Coach
    persona: Friendly and direct.
  user: A new player
stages:
- id: position
  goal: Say where you like to play.
  lines:
    A2: What position do you play?
  starter: I play ...
  examples:
  - I play in goal.
  - Defence.
  - I'm a striker.
  - Midfield, usually.
- id: often
  goal: Say how often you train.
  lines:
    A2: How often do you train?
  starter: I train ...
  examples:
  - I train twice a week.
  - Every day.
  - On Mondays and Fridays.
  - Three times a month.
- id: hurt
  goal: Say if you have any injuries.
  lines:
    A2: Do you have any injuries?
  starter: No, I ...
  examples:
  - No, I'm fine.
  - Yes, my knee hurts.
  - I broke my ankle last year.
  - Nothing at the moment.
- id: shirt
  goal: Choose a shirt number.
  lines:
    A2: Which number do you want on your shirt?
  starter: I'd like number ...
  examples:
  - I'd like number ten.
  - Seven, please.
  - Number 23.
  - Can I have nine?
- id: parent
  goal: Give a parent's name and phone number.
  lines:
    A2: I need a parent's name and phone number.
  starter: My mother is ...
  examples:
  - My mother is Wang Li, and her number is 555 0123.
  - John Smith, 555 0145.
  - My dad, Chen Bo. It's 555 0178.
  - Call Mary Lee on 555 0102.
closing: Goodbye!
