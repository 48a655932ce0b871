# With gentle corrections an error waits for the summary.
scene: renting_flat
level: A2
corrections: gentle
key: start-3
turns:
  - say: I need a flat with two bedroom.
    stage: budget
    kinds: [line]
  - say: How much is the deposit?
    stage: budget
    kinds: [line]
    has: {line: [one month's rent]}
  - say: I can pay 900 pounds.
    stage: household
    kinds: [line]
  - say: I will live alone.
    stage: costs
    kinds: [line]
  - say: Do I pay for water?
    stage: viewing
    kinds: [line]
  - say: Tomorrow morning.
    kinds: [line, summary]
    has: {summary: [two bedrooms]}
