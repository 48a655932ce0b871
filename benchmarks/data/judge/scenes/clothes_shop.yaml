scene_id: clothes_shop
title: Buying a coat
level: A2
minutes: 5
setting: You want a new coat.
roles:
  agent:
    name: Assistant
    persona: Friendly and direct.
  user: A shopper
stages:
- id: want
  goal: Say what size and colour you want.
  lines:
    A2: What size and colour would you like?
  starter: I'd like ...
  examples:
  - I'd like a medium in blue.
  - Large, black.
  - A small red one, please.
  - Size ten, in green.
- id: spend
  goal: Say how much you want to spend.
  lines:
    A2: How much do you want to spend?
  starter: I can spend ...
  examples:
  - I can spend eighty pounds.
  - About a hundred.
  - No more than sixty.
  - Up to 150 pounds.
- id: wash
  goal: Say back how to wash the coat.
  lines:
    A2: Wash it in cold water, and never use a dryer. What should you do?
  starter: I should ...
  examples:
  - I should wash it in cold water.
  - Cold water, and no dryer.
  - Use cold water and don't put it in the dryer.
  - Wash it cold, never use a dryer.
- id: opinion
  goal: Say whether you like it and give a reason.
  lines:
    A2: Here's the mirror. Do you like it? Why?
  starter: I like it because ...
  examples:
  - I like it because it's warm.
  - No, the sleeves are too long.
  - Yes, the colour suits me.
  - Not really, it's too heavy.
- id: deliver
  goal: Give your address and phone number.
  lines:
    A2: We can deliver it. What's your address and phone number?
  starter: My address is ...
  examples:
  - My address is 5 Hill Road, and my number is 555 0142.
  - 20 King Street, 555 0177.
  - Call 555 0190. I live at 8 Park Lane.
  - Flat 2, Mill Road. My phone is 555 0111.
closing: Goodbye!
