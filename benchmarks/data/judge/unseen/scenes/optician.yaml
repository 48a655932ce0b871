scene_id: optician
title: At the optician's
level: B1
minutes: 5
setting: You think you need new glasses.
roles:
  agent:
    name: Optician
    persona: Careful and reassuring.
  user: A patient
stages:
- id: trouble
  goal: Describe the trouble with your eyes.
  lines:
    B1: What brings you in today?
  starter: I can't see ...
  examples:
  - I can't see things far away.
  - My eyes get tired when I read.
  - Everything looks blurry.
  - I keep getting headaches.
  - My glasses aren't strong enough.
- id: last_test
  goal: Say when your eyes were last tested.
  lines:
    B1: When was your last eye test?
  starter: It was ...
  examples:
  - It was two years ago.
  - Last summer.
  - I've never had one.
  - I can't remember exactly.
  - About six months ago.
- id: screens
  goal: Say how much you use screens.
  lines:
    B1: How much time do you spend looking at screens?
  starter: I spend ...
  examples:
  - I spend eight hours a day on a computer.
  - Most of the day.
  - Only an hour or two.
  - I'm always on my phone.
  - Not much, really.
- id: frames
  goal: Say what frames you would like.
  lines:
    B1: What sort of frames do you have in mind?
  starter: I'd like ...
  examples:
  - I'd like something light.
  - Black plastic ones.
  - Round metal frames.
  - The same as my old ones.
  - Something cheap and strong.
- id: coating
  goal: Accept or decline the coating.
  lines:
    B1: Would you like an anti-glare coating for twenty pounds more?
  starter: Yes, ...
  examples:
  - Yes, I'll take it.
  - No, thanks.
  - That sounds useful.
  - I don't think I need it.
  - OK, add that, please.
closing: They'll be ready in a week.
