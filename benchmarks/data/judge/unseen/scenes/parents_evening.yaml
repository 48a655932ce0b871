scene_id: parents_evening
title: Meeting your child's teacher
level: B2
minutes: 5
setting: You meet your son's teacher to talk about his year.
roles:
  agent:
    name: Teacher
    persona: Kind but frank.
  user: A parent
stages:
- id: feelings
  goal: Say how your son feels about school.
  lines:
    B2: How does he seem to feel about school this term?
  starter: He seems ...
  examples:
  - He seems happy most days.
  - He says he's bored.
  - He's been quite anxious lately.
  - He loves it, especially science.
  - He doesn't talk about it much.
- id: homework
  goal: Describe his homework routine.
  lines:
    B2: What does homework time look like at home?
  starter: He usually ...
  examples:
  - He usually does it after dinner.
  - I sit with him for an hour.
  - He leaves it until the last minute.
  - He works alone in his room.
  - It's a battle every night.
- id: reason
  goal: Suggest why his marks have dropped.
  lines:
    B2: His maths marks have dropped. Any idea why?
  starter: It might be because ...
  examples:
  - It might be because we moved house.
  - He isn't sleeping well.
  - I think he finds fractions hard.
  - He spends too long on video games.
  - He missed two weeks when he was ill.
- id: plan
  goal: Say how you will help him.
  lines:
    B2: What could you do at home to support him?
  starter: We could ...
  examples:
  - We could practise together every evening.
  - I'll limit his screen time.
  - We might find him a tutor.
  - I'll make sure he goes to bed earlier.
  - I can check his homework daily.
- id: ask
  goal: Ask the teacher about his progress or behaviour.
  lines:
    B2: Is there anything you'd like to ask me?
  starter: How is he ...
  examples:
  - How is he getting on with the others?
  - Does he pay attention in class?
  - What is his best subject?
  - Is he behind in reading?
  - How can he improve his writing?
closing: Thank you for coming in.
