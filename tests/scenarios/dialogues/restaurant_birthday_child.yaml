# A child wanders off the topic, has a birthday and wants what is not on the menu.
scene: restaurant
level: A1
key: start-2
turns:
  - say: i have a dog his name is Bobo
    stage: table
    kinds: [line]
  - say: Three people. Today is my birthday!
    stage: birthday
    kinds: [line]
    has: {line: [ice cream]}
  - say: ice cream please
    stage: drink
    kinds: [line]
  - say: apple juice
    stage: main
    kinds: [line]
  - say: i want pizza
    stage: vegetarian
    kinds: [line]
    has: {line: [don't have that]}
  - say: pasta
    stage: side
    kinds: [line]
  - say: rice
    stage: taste
    kinds: [line]
  - say: It is very good!
    stage: bill
    kinds: [line]
  - say: The bill, please.
    kinds: [line, summary]
    has: {summary: [8 of 8]}
