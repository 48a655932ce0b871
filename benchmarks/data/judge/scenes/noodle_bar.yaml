scene_id: noodle_bar
title: At the noodle bar
level: A1
minutes: 5
setting: You order lunch at a noodle bar.
roles:
  agent:
    name: Cook
    persona: Friendly and direct.
  user: A customer
stages:
- id: order
  goal: Order something to eat and something to drink.
  lines:
    A1: What would you like to eat and drink?
  starter: I'd like ...
  examples:
  - I'd like beef noodles and a cola.
  - Fried rice and green tea, please.
  - Dumplings and some water.
  - Can I have soup and an orange juice?
- id: spice
  goal: Say how spicy you want it.
  lines:
    A1: How spicy do you want it?
  starter: I'd like it ...
  examples:
  - I'd like it very spicy.
  - Just a little.
  - Not spicy, please.
  - Medium.
- id: number
  goal: Say your order number back.
  lines:
    A1: Your order number is 58. What is your number?
  starter: My number is ...
  examples:
  - My number is 58.
  - Fifty-eight.
  - It's 58.
  - Number 58, thanks.
- id: pay
  goal: Ask the price and say how you will pay.
  lines:
    A1: Your food is ready. Anything else?
  starter: How much ...
  examples:
  - How much is it? I'll pay by card.
  - What's the total? I have cash.
  - How much do I owe you? I'll use my phone.
  - I'll pay in cash. How much is that?
- id: bye
  goal: Thank the cook and say goodbye.
  lines:
    A1: Here you are. Enjoy!
  starter: Thank you, ...
  examples:
  - Thank you, goodbye.
  - Thanks a lot. See you!
  - Thank you very much. Bye!
  - Thanks, have a nice day.
closing: Goodbye!
