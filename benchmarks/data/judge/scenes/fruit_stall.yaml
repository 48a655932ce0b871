scene_id: fruit_stall
title: At the market
level: A1
minutes: 5
setting: You buy food at a market stall.
roles:
  agent:
    name: Seller
    persona: Loud and friendly.
  user: A shopper
stages:
- id: fruit
  goal: Say what fruit you want.
  lines:
    A1: Hello! What would you like?
  starter: I'd like ...
  examples:
  - I'd like some apples.
  - Bananas, please.
  - Can I have some oranges?
  - I want grapes.
  - A melon, please.
- id: amount
  goal: Say how much you want.
  lines:
    A1: How much do you want?
  starter: '..., please.'
  examples:
  - One kilo, please.
  - Six, please.
  - Half a kilo.
  - Just two.
  - A small bag.
- id: taste
  goal: Say what you think of the taste.
  lines:
    A1: Try this one. How is it?
  starter: It's ...
  examples:
  - It's very sweet.
  - Delicious!
  - It's a bit sour.
  - I like it.
  - Not bad.
- id: bag
  goal: Say if you need a bag.
  lines:
    A1: Do you need a bag?
  starter: Yes, ...
  examples:
  - Yes, please.
  - No, thanks.
  - I have my own bag.
  - Yes, a big one.
  - No, I can carry them.
closing: Come again!
