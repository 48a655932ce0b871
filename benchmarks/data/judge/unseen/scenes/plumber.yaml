scene_id: plumber
title: Calling a plumber
level: B1
minutes: 5
setting: Something is wrong at home, and you phone a plumber.
roles:
  agent:
    name: Plumber
    persona: Busy but helpful.
  user: A tenant
stages:
- id: fault
  goal: Describe the problem.
  lines:
    B1: Hello, plumbing services. What's the trouble?
  starter: My ... is ...
  examples:
  - My kitchen tap is leaking.
  - The toilet is blocked.
  - There's no hot water.
  - A pipe has burst under the sink.
  - The shower won't drain.
- id: tried
  goal: Say what you have done about it.
  lines:
    B1: Have you done anything about it so far?
  starter: I've ...
  examples:
  - I've turned off the water.
  - I put a bucket under it.
  - No, nothing yet.
  - I tried to fix it myself.
  - I told my landlord.
- id: home
  goal: Say what kind of home you live in.
  lines:
    B1: What kind of property is it?
  starter: It's a ...
  examples:
  - It's a flat on the third floor.
  - A small house.
  - I live in a studio.
  - It's an old apartment.
  - A two-bedroom house with a garden.
- id: visit
  goal: Arrange a time for the visit.
  lines:
    B1: When will somebody be in?
  starter: I'll be home ...
  examples:
  - I'll be home after five.
  - Any time tomorrow.
  - Can you come this morning?
  - Saturday would be best.
  - I'm here all day.
- id: cost
  goal: Ask about the cost.
  lines:
    B1: Anything you'd like to ask before I come?
  starter: How much ...
  examples:
  - How much will it cost?
  - What do you charge per hour?
  - Is there a call-out fee?
  - Could you give me a rough price?
  - Will it be expensive?
closing: Right, you're booked in.
