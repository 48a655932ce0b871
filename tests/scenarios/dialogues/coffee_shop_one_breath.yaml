# One message meets four goals, and the barista asks for none of them again.
scene: coffee_shop
level: A2
key: start-1
turns:
  - say: Can I get a small soy cappuccino to go?
    stage: name
    kinds: [line]
    lacks: {line: [size, milk]}
  - say: It's Kevin
    stage: pay
    kinds: [line]
  - say: by card
    kinds: [line, summary]
    has: {summary: [6 of 6]}
    lacks: {summary: [Corrections]}
