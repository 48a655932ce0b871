scene_id: tech_support
title: Calling the IT desk
level: B2
minutes: 5
setting: Your work laptop is playing up.
roles:
  agent:
    name: Technician
    persona: Patient and methodical.
  user: An employee
stages:
- id: symptom
  goal: Describe the fault.
  lines:
    B2: IT desk. What's going on?
  starter: My laptop ...
  examples:
  - My laptop keeps freezing.
  - I can't connect to the network.
  - The screen has gone black.
  - My password isn't accepted.
  - It shuts down without warning.
- id: change
  goal: Say what changed just before.
  lines:
    B2: Did anything change just before it started?
  starter: I had just ...
  examples:
  - I had just installed an update.
  - I dropped it yesterday.
  - Not that I'm aware of.
  - I plugged in a new monitor.
  - I changed my password.
- id: urgency
  goal: Explain how urgent it is.
  lines:
    B2: How badly is this holding you up?
  starter: I need it ...
  examples:
  - I need it for a presentation at two.
  - I can't do any work at all.
  - It's annoying, but I can manage.
  - It can wait until tomorrow.
  - I have a deadline tonight.
- id: remote
  goal: Allow or refuse remote access.
  lines:
    B2: May I take control of your screen?
  starter: Yes, ...
  examples:
  - Yes, go ahead.
  - Sure, let me close my email first.
  - I'd rather bring it down to you.
  - Of course.
  - No, I have confidential files open.
closing: I've logged it for you.
