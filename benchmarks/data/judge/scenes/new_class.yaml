scene_id: new_class
title: First day in class
level: A1
minutes: 5
setting: You meet a new classmate.
roles:
  agent:
    name: Emma
    persona: Friendly and direct.
  user: A new student
stages:
- id: name
  goal: Say your name.
  lines:
    A1: Hi! I'm Emma. What's your name?
  starter: My name is ...
  examples:
  - My name is Li Ming.
  - I'm Anna.
  - Hi, I'm Wang Fang.
  - You can call me Tom.
  - Chen Jie. Nice to meet you.
- id: origin
  goal: Say where you are from.
  lines:
    A1: Where are you from?
  starter: I'm from ...
  examples:
  - I'm from China.
  - I come from Shanghai.
  - Guangzhou, in the south.
  - I'm Chinese.
  - From a small town near Beijing.
- id: age
  goal: Say how old you are.
  lines:
    A1: How old are you?
  starter: I'm ... years old.
  examples:
  - I'm twenty years old.
  - I'm 18.
  - Twenty-five.
  - I am thirty this year.
  - I'll be 22 next month.
- id: hobby
  goal: Say what you like to do.
  lines:
    A1: What do you like to do after class?
  starter: I like ...
  examples:
  - I like playing football.
  - I love reading.
  - I often watch films.
  - Cooking and music.
  - My hobby is swimming.
- id: lunch
  goal: Accept or refuse the invitation.
  lines:
    A1: Do you want to have lunch with me?
  starter: Yes, I'd ...
  examples:
  - Yes, I'd love to.
  - Sure, let's go.
  - Sorry, I can't today.
  - Good idea! I'm hungry.
  - No, thanks. I'm busy.
closing: See you tomorrow!
