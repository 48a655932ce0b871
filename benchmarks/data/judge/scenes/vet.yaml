scene_id: vet
title: At the vet's
level: A2
minutes: 5
setting: Your pet is ill.
roles:
  agent:
    name: Vet
    persona: Friendly and direct.
  user: A pet owner
stages:
- id: pet
  goal: Say what pet you have.
  lines:
    A2: Hello. Who have you brought today?
  starter: This is my ...
  examples:
  - This is my dog, Max.
  - My cat.
  - It's my rabbit.
  - I've brought my puppy.
  - This is Coco. She's a parrot.
- id: trouble
  goal: Say what is wrong with your pet.
  lines:
    A2: What seems to be the problem?
  starter: He isn't ...
  examples:
  - He isn't eating.
  - She has been sick twice.
  - His leg hurts.
  - She sleeps all day.
  - He keeps scratching his ear.
- id: food
  goal: Say what you feed your pet.
  lines:
    A2: What do you usually feed him?
  starter: I give him ...
  examples:
  - I give him dry food.
  - Chicken and rice.
  - He eats tinned food twice a day.
  - Mostly carrots and hay.
  - The same as us.
- id: agree
  goal: Agree to the test or refuse it.
  lines:
    A2: I'd like to do a blood test. Is that all right?
  starter: Yes, ...
  examples:
  - Yes, that's fine.
  - Of course, go ahead.
  - No, I'd rather wait.
  - OK, if it's necessary.
  - Sure, please do.
closing: Get well soon, little one!
