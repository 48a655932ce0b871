scene_id: cooking_class
title: Joining a cooking class
level: B1
minutes: 5
setting: You sign up for an evening cooking class.
roles:
  agent:
    name: Organiser
    persona: Friendly and direct.
  user: A new student
stages:
- id: why
  goal: Explain why you want to join.
  lines:
    B1: Why do you want to learn to cook?
  starter: I want to ...
  examples:
  - I want to cook for my family.
  - Because eating out is expensive.
  - I've just moved out and can't cook anything.
- id: dish
  goal: Say which dish you want to learn.
  lines:
    B1: Which dish would you like to learn first?
  starter: I'd like to learn ...
  examples:
  - I'd like to learn lasagne.
  - Chocolate cake.
  - How to make a good curry.
- id: evening
  goal: Choose an evening and say why.
  lines:
    B1: We meet on Mondays or Wednesdays. Which suits you, and why?
  starter: I prefer ...
  examples:
  - Monday, because I work late on Wednesdays.
  - I prefer Wednesday, as I'm free then.
  - Wednesday. I play football on Mondays.
- id: guests
  goal: Say how many people you usually cook for.
  lines:
    B1: How many people do you usually cook for?
  starter: I cook for ...
  examples:
  - I cook for four.
  - Just two of us.
  - Three people.
closing: Goodbye!
