scene_id: bus_station
title: At the coach station
level: A2
minutes: 5
setting: You buy a coach ticket.
roles:
  agent:
    name: Clerk
    persona: Friendly and direct.
  user: A traveller
stages:
- id: trip
  goal: Say where you want to go and when.
  lines:
    A2: Where are you going, and when?
  starter: I want to go to ...
  examples:
  - I want to go to Bath tomorrow.
  - To York, on Friday morning.
  - London, at six tonight.
  - Cambridge, next Monday.
- id: tickets
  goal: Say how many tickets you want.
  lines:
    A2: How many tickets?
  starter: I'd like ...
  examples:
  - I'd like two tickets.
  - One, please.
  - Three adults.
  - Four, please.
- id: bay
  goal: Check the bay and the time.
  lines:
    A2: Your coach leaves from bay 6 at half past nine. Have you got that?
  starter: So it's ...
  examples:
  - So it's bay 6 at half past nine.
  - Bay six, nine thirty.
  - Half past nine from bay 6, right?
  - Yes, 9:30, bay 6.
- id: age
  goal: Say how old you are.
  lines:
    A2: There's a discount for young people. How old are you?
  starter: I'm ...
  examples:
  - I'm nineteen.
  - Twenty-four.
  - I'm 31 years old.
  - Seventeen.
- id: late
  goal: Apologise and explain why you are late.
  lines:
    A2: You're late! The coach is waiting. What happened?
  starter: I'm sorry, ...
  examples:
  - I'm sorry, my taxi was stuck in traffic.
  - Sorry, I couldn't find the bay.
  - I apologise. I overslept.
  - So sorry, the queue was long.
closing: Goodbye!
