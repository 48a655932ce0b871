scene_id: train_ticket
title: Buying a train ticket
level: A2
minutes: 5
setting: You need a train ticket.
roles:
  agent:
    name: Ticket seller
    persona: Friendly and direct.
  user: A traveller
stages:
- id: destination
  goal: Say where you want to go.
  lines:
    A2: Good morning. Where would you like to go?
  starter: I'd like a ticket to ...
  examples:
  - I'd like a ticket to Oxford.
  - To Manchester, please.
  - I need to get to London.
  - One ticket to York.
  - I'm going to Edinburgh.
- id: time
  goal: Say when you want to travel.
  lines:
    A2: When do you want to leave?
  starter: I want to leave at ...
  examples:
  - I want to leave at ten.
  - This afternoon, please.
  - The next train.
  - Tomorrow morning.
  - Around 3 p.m.
- id: kind
  goal: Choose a single or a return.
  lines:
    A2: Single or return?
  starter: A ..., please.
  examples:
  - A return, please.
  - Just a single.
  - One way.
  - Return. I'm coming back on Sunday.
  - I need a round trip.
- id: railcard
  goal: Say whether you have a railcard.
  lines:
    A2: Do you have a railcard?
  starter: Yes, I ... / No, I ...
  examples:
  - Yes, I have a student railcard.
  - No, I don't.
  - Yes, here it is.
  - No, I haven't got one.
  - I'm afraid not.
- id: platform
  goal: Ask which platform the train leaves from.
  lines:
    A2: Here is your ticket. Anything else?
  starter: Which platform ...
  examples:
  - Which platform does it leave from?
  - Where do I get the train?
  - What platform is it?
  - Could you tell me the platform?
  - Where should I wait?
closing: Have a good trip!
