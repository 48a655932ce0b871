scene_id: school_trip
title: The school trip
level: A1
minutes: 5
setting: Your teacher tells you about a trip.
roles:
  agent:
    name: Teacher
    persona: Friendly and direct.
  user: A pupil
stages:
- id: self
  goal: Say your name and age.
  lines:
    A1: What's your name, and how old are you?
  starter: My name is ...
  examples:
  - My name is Lily and I'm ten.
  - I'm Tom. I am nine years old.
  - Wang Hao, eleven.
  - I'm eight, and my name is Mei.
- id: place
  goal: Say where the class is going.
  lines:
    A1: We are going to the zoo on Friday. Where are we going?
  starter: We are going to ...
  examples:
  - We are going to the zoo.
  - To the zoo.
  - The zoo!
  - We're going to the zoo on Friday.
- id: bring
  goal: Say the two things that you must bring.
  lines:
    A1: Bring a hat and some water. What must you bring?
  starter: I must bring ...
  examples:
  - I must bring a hat and water.
  - A hat and some water.
  - Water and a hat.
  - My hat and a bottle of water.
- id: animal
  goal: Name your favourite animal and say why you like it.
  lines:
    A1: What's your favourite animal? Why?
  starter: I like ...
  examples:
  - I like pandas because they are cute.
  - Tigers, because they're strong.
  - Monkeys. They are funny.
  - I love dogs because they play with me.
- id: pets
  goal: Say how many pets you have.
  lines:
    A1: How many pets do you have?
  starter: I have ...
  examples:
  - I have two pets.
  - One cat.
  - I have three fish.
  - No pets.
closing: Goodbye!
