scene_id: market_fruit
title: At the fruit stall
level: A1
minutes: 5
setting: You are buying fruit at the market.
roles:
  agent:
    name: Fruit seller
    persona: Loud and friendly.
  user: A customer
stages:
- id: fruit
  goal: Say what fruit you want.
  lines:
    A1: Hello! What fruit do you want?
  starter: I want ...
  examples:
  - Apples, please.
  - I want some oranges.
  - I'd like bananas.
- id: count
  goal: Say how many you want.
  lines:
    A1: How many do you want?
  starter: '..., please.'
  examples:
  - Three, please.
  - I want five.
  - Just two.
- id: price
  goal: Say the price back.
  lines:
    A1: That is eight dollars. How much is it?
  starter: It is ...
  examples:
  - It is eight dollars.
  - Eight dollars.
  - Eight, right?
- id: bag
  goal: Choose a bag or a box.
  lines:
    A1: Do you want a bag or a box?
  starter: A ..., please.
  examples:
  - A bag, please.
  - I want a box.
  - A box is good.
closing: Enjoy your fruit!
