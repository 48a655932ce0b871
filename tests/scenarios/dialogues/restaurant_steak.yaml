# The diner asks for the English for 七分熟, and sends back a dish.
scene: restaurant
level: A2
key: start-1
turns:
  - say: Two people, please.
    stage: drink
    kinds: [line]
  - say: Some water, please.
    stage: main
    kinds: [line]
  - say: I'd like the steak.
    stage: steak
    kinds: [line]
  - say: How do I say 七分熟?
    stage: steak
    kinds: [hint]
    has: {hint: [medium well]}
  - say: I'd like it medium well.
    stage: side
    kinds: [line]
  - say: Potatoes, please.
    stage: wrong_dish
    kinds: [line]
  - say: No, we didn't order soup.
    stage: taste
    kinds: [line]
  - say: It's really good.
    stage: bill
    kinds: [line]
  - say: Could we have the bill?
    kinds: [line, summary]
    has: {summary: [8 of 8, medium well]}
