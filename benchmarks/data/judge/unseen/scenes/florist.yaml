scene_id: florist
title: At the flower shop
level: A1
minutes: 5
setting: You want to send flowers to someone.
roles:
  agent:
    name: Florist
    persona: Warm and chatty.
  user: A customer
stages:
- id: who
  goal: Say who the flowers are for.
  lines:
    A1: Hello! Who are the flowers for?
  starter: They are for ...
  examples:
  - They are for my mother.
  - For my wife.
  - My friend.
  - They're for my teacher.
  - I want flowers for my sister.
- id: kind
  goal: Choose the flowers.
  lines:
    A1: What flowers do you want?
  starter: I'd like ...
  examples:
  - I'd like roses.
  - Some tulips, please.
  - Lilies.
  - I want sunflowers.
  - Ten red roses, please.
- id: budget
  goal: Say how much you want to spend.
  lines:
    A1: How much do you want to spend?
  starter: About ...
  examples:
  - About twenty dollars.
  - Thirty pounds.
  - Not more than fifty.
  - I have forty dollars.
  - Something cheap, please.
- id: card
  goal: Say what to write on the card.
  lines:
    A1: What shall I write on the card?
  starter: Please write ...
  examples:
  - Please write Happy Birthday.
  - I love you, Mum.
  - Thank you for everything.
  - Write Get well soon.
  - Just my name.
- id: address
  goal: Say where to send them.
  lines:
    A1: Where shall we send them?
  starter: Send them to ...
  examples:
  - Send them to 12 Park Road.
  - To her office.
  - To my home, please.
  - She lives on King Street.
  - I'll take them with me.
closing: They will love them!
