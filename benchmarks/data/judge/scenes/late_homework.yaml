scene_id: late_homework
title: Late homework
level: B1
minutes: 5
setting: You tell your teacher that your essay is late.
roles:
  agent:
    name: Teacher
    persona: Friendly and direct.
  user: A student
stages:
- id: reason
  goal: Explain why your essay is late.
  lines:
    B1: Why is your essay late?
  starter: It's late because ...
  examples:
  - It's late because I was ill.
  - My computer broke down.
  - I had too many other tests.
- id: new_date
  goal: Suggest a new deadline.
  lines:
    B1: When can you hand it in?
  starter: I can hand it in ...
  examples:
  - I can hand it in on Friday.
  - How about next Monday?
  - Tomorrow morning.
- id: plan
  goal: Say what you will do differently next time.
  lines:
    B1: What will you do differently next time?
  starter: Next time I'll ...
  examples:
  - Next time I'll start earlier.
  - I'll make a plan.
  - I will ask for help.
- id: feeling
  goal: Describe how you feel about the course.
  lines:
    B1: How do you feel about the course so far?
  starter: I feel ...
  examples:
  - I feel it's quite hard.
  - I really enjoy it.
  - It's interesting, but there is a lot of reading.
closing: Goodbye!
