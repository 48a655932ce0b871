scene_id: airport_desk
title: A missed flight
level: B1
minutes: 5
setting: You have missed your flight.
roles:
  agent:
    name: Airline agent
    persona: Friendly and direct.
  user: A passenger
stages:
- id: what
  goal: Explain what happened.
  lines:
    B1: How can I help?
  starter: I missed ...
  examples:
  - I missed my flight.
  - My first plane was late, so I missed the connection.
  - The gate had closed when I arrived.
  - I got stuck at security.
- id: flight
  goal: Give your flight number.
  lines:
    B1: What was your flight number?
  starter: It was ...
  examples:
  - It was CA937.
  - BA 168.
  - Flight 452.
  - MU five five one.
- id: choose
  goal: Choose tonight's flight or tomorrow's.
  lines:
    B1: There's one tonight at eleven, or one tomorrow morning. Which would you like?
  starter: I'll take ...
  examples:
  - I'll take tonight's.
  - Tomorrow morning, please.
  - The one at eleven.
  - I'd rather fly tomorrow.
- id: hotel
  goal: Ask for a hotel room.
  lines:
    B1: Is there anything else you need?
  starter: Could you ...
  examples:
  - Could you book me a hotel?
  - I need somewhere to sleep.
  - Will you pay for a room?
  - Can I have a hotel voucher?
- id: gate
  goal: Repeat where you must go.
  lines:
    B1: Go to gate 22 in Terminal B. Where do you need to go?
  starter: I need to go to ...
  examples:
  - I need to go to gate 22 in Terminal B.
  - Terminal B, gate 22.
  - Gate twenty-two.
  - To gate 22, Terminal B.
closing: Goodbye!
