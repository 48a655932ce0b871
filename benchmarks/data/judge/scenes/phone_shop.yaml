scene_id: phone_shop
title: At the phone shop
level: A2
minutes: 5
setting: You need a SIM card.
roles:
  agent:
    name: Assistant
    persona: Friendly and direct.
  user: A customer
stages:
- id: need
  goal: Say what you need.
  lines:
    A2: Hi there. What are you looking for today?
  starter: I need ...
  examples:
  - I need a SIM card.
  - I'd like a phone plan.
  - Do you sell SIM cards?
  - I want a local number.
  - I'm looking for mobile data.
- id: usage
  goal: Say how you use your phone.
  lines:
    A2: What do you mostly use your phone for?
  starter: I mostly ...
  examples:
  - I mostly watch videos.
  - I call my family a lot.
  - Maps and messages.
  - I use it for work emails.
  - I play games online.
- id: price
  goal: Ask about the price.
  lines:
    A2: Then I recommend our Plus plan.
  starter: How much ...
  examples:
  - How much is it?
  - What does it cost per month?
  - Is it expensive?
  - What's the price?
  - How much do I have to pay?
- id: id
  goal: Show some ID.
  lines:
    A2: Can I see some ID, please?
  starter: Here is ...
  examples:
  - Here is my passport.
  - Sure, here you are.
  - Is a driving licence OK?
  - Yes, here's my ID card.
  - Of course. One moment.
- id: count
  goal: Say how many you want.
  lines:
    A2: How many SIM cards do you want?
  starter: I'd like ...
  examples:
  - I'd like two, please.
  - Just one.
  - Three, for my family.
  - One for me and one for my wife.
  - Only one, thanks.
closing: Enjoy your new plan!
