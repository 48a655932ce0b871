scene_id: ski_school
title: A skiing lesson
level: A2
minutes: 5
setting: You book a skiing lesson.
roles:
  agent:
    name: Instructor
    persona: Friendly and direct.
  user: A beginner
stages:
- id: level
  goal: Say how well you can ski.
  lines:
    A2: How well can you ski?
  starter: I can ...
  examples:
  - I can ski a little.
  - I'm a beginner.
  - Quite well.
  - I've never skied.
- id: boots
  goal: Give your shoe size.
  lines:
    A2: What size boots do you take?
  starter: I take size ...
  examples:
  - I take size 41.
  - Thirty-eight.
  - Size nine.
  - A seven, I think.
- id: day
  goal: Choose a day for the lesson.
  lines:
    A2: Which day do you want your lesson?
  starter: I'd like it on ...
  examples:
  - I'd like it on Monday.
  - Tomorrow.
  - The sixth of January.
  - This Saturday.
- id: people
  goal: Say how many people will take the lesson.
  lines:
    A2: How many of you are there?
  starter: There are ...
  examples:
  - There are three of us.
  - Just me.
  - Two adults and a child.
  - Five.
- id: time
  goal: Say what time you want to start.
  lines:
    A2: What time do you want to start?
  starter: At ...
  examples:
  - At nine.
  - Ten thirty, please.
  - 2 pm.
  - Around eleven o'clock.
closing: Goodbye!
