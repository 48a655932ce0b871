# The guest gives the name and the nights unasked.
scene: hotel_checkin
level: A2
key: start-2
turns:
  - say: Yes, I have a reservation for three nights. My name is Wang Fang.
    stage: phone
    kinds: [line]
  - say: It's 202 555 0199.
    stage: deposit
    kinds: [line]
  - say: Do I get the deposit back?
    stage: deposit
    kinds: [line]
    has: {line: [when you leave]}
  - say: I'll use my credit card.
    stage: breakfast
    kinds: [line]
  - say: When is breakfast?
    kinds: [line, summary]
    has: {line: [seven to ten], summary: [6 of 6]}
