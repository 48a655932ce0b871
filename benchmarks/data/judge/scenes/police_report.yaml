scene_id: police_report
title: Reporting a theft
level: B1
minutes: 5
setting: Your bag was stolen, and you go to the police.
roles:
  agent:
    name: Officer
    persona: Calm and thorough.
  user: A visitor
stages:
- id: crime
  goal: Say what happened.
  lines:
    B1: What would you like to report?
  starter: Someone ...
  examples:
  - Someone stole my bag.
  - I've been robbed.
  - A man took my phone and ran.
  - My wallet was stolen.
  - I think I was pickpocketed.
- id: place
  goal: Say where it happened.
  lines:
    B1: Where did it happen?
  starter: It happened ...
  examples:
  - It happened at the station.
  - On the bus.
  - Outside my hotel.
  - In a cafe on High Street.
  - Near the market.
- id: suspect
  goal: Describe the person.
  lines:
    B1: Can you describe the person?
  starter: He was ...
  examples:
  - He was tall, with a beard.
  - A young man in a black jacket.
  - She had long blonde hair.
  - About thirty, and thin.
  - I didn't see his face.
- id: value
  goal: Say what it was worth.
  lines:
    B1: Roughly how much was it worth?
  starter: It was worth ...
  examples:
  - It was worth about two hundred pounds.
  - Around five hundred.
  - Not much.
  - I paid eighty for it.
  - Over a thousand dollars.
- id: witness
  goal: Say whether anyone saw it.
  lines:
    B1: Did anyone else see it?
  starter: Yes, ...
  examples:
  - Yes, my friend did.
  - No, I was alone.
  - A waiter saw everything.
  - I don't think so.
  - There may be a camera.
closing: We'll be in touch.
