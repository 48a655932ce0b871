scene_id: lost_property
title: At the lost property office
level: B1
minutes: 5
setting: You left something on the bus.
roles:
  agent:
    name: Officer
    persona: Friendly and direct.
  user: A passenger
stages:
- id: item
  goal: Say what you have lost.
  lines:
    B1: Lost property. What can I do for you?
  starter: I've lost ...
  examples:
  - I've lost my backpack.
  - I left my bag on the bus.
  - I can't find my wallet.
  - I think I dropped my phone.
  - My suitcase is missing.
- id: describe
  goal: Describe it.
  lines:
    B1: Can you describe it for me?
  starter: It's ...
  examples:
  - It's a black leather one with a silver zip.
  - It's small and blue.
  - It's quite big, with my name on it.
  - It's a red Nike bag with two pockets.
  - It's old, brown and made of canvas.
- id: where
  goal: Say where and when you last had it.
  lines:
    B1: Where and when did you last have it?
  starter: I last had it ...
  examples:
  - I last had it on the number 12 bus this morning.
  - Yesterday evening, on the way to the station.
  - It was on my seat at about nine.
  - On the bus from the airport, an hour ago.
  - I had it when I got on at Park Street at noon.
- id: inside
  goal: Say what was inside.
  lines:
    B1: Was there anything valuable inside?
  starter: There was ...
  examples:
  - There was a laptop and some cash.
  - My passport and bank cards.
  - No, only some books.
  - Yes, my camera.
  - Nothing valuable, just clothes.
- id: contact
  goal: Say how they can contact you.
  lines:
    B1: How can we reach you if it turns up?
  starter: You can ...
  examples:
  - You can call me on 555 0123.
  - Please email me.
  - My number is 555 0188.
  - Send me a text message.
  - I'm staying at the Park Hotel, room 12.
closing: We'll be in touch.
