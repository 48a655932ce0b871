scene_id: bus_pass
title: Getting a bus pass
level: A2
minutes: 5
setting: You buy a monthly bus pass.
roles:
  agent:
    name: Clerk
    persona: Friendly and direct.
  user: A passenger
stages:
- id: where
  goal: Say where you travel to every day.
  lines:
    A2: Where do you travel every day?
  starter: I go to ...
  examples:
  - I go to the university.
  - To my office in the centre.
  - The hospital. I work there.
- id: age
  goal: Say how old you are.
  lines:
    A2: How old are you?
  starter: I'm ...
  examples:
  - I'm nineteen.
  - Thirty-two.
  - I'm 45 years old.
- id: start
  goal: Say when the pass should start.
  lines:
    A2: When do you want it to start?
  starter: From ...
  examples:
  - From tomorrow.
  - Next Monday, please.
  - On the first of May.
- id: number
  goal: Read the pass number back.
  lines:
    A2: Your pass number is 3816. Please read it back.
  starter: It's ...
  examples:
  - It's 3816.
  - Three eight one six.
  - My number is 3816.
closing: Goodbye!
