scene_id: new_neighbour
title: Meeting a neighbour
level: A2
minutes: 5
setting: You meet your new neighbour.
roles:
  agent:
    name: Neighbour
    persona: Friendly and direct.
  user: A newcomer
stages:
- id: moved
  goal: Say when you moved in.
  lines:
    A2: When did you move in?
  starter: I moved in ...
  examples:
  - I moved in last week.
  - Yesterday.
  - On Saturday.
  - Two months ago.
- id: family
  goal: Say who you live with.
  lines:
    A2: Who do you live with?
  starter: I live with ...
  examples:
  - I live with my husband.
  - My parents.
  - Two friends.
  - I live alone.
- id: job
  goal: Say what your job is.
  lines:
    A2: And what do you do for a living?
  starter: I'm a ...
  examples:
  - I'm a nurse.
  - I work in a shop.
  - I'm an engineer.
  - I teach maths.
- id: borrow
  goal: Ask to borrow something.
  lines:
    A2: Let me know if you need anything.
  starter: Could I borrow ...
  examples:
  - Could I borrow a ladder?
  - Can you lend me a hammer?
  - Do you have some sugar I could borrow?
  - May I use your drill?
- id: bins
  goal: Say which day the bins go out.
  lines:
    A2: The bins go out on Wednesday night. Which day was that?
  starter: They go out on ...
  examples:
  - They go out on Wednesday.
  - Wednesday night.
  - On Wednesdays.
  - Wednesday.
closing: Goodbye!
