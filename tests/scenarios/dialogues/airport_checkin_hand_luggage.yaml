# With only hand luggage nobody asks about batteries, and a fair question is answered.
scene: airport_checkin
level: B1
key: start-1
turns:
  - say: I'm flying to Rome this morning.
    stage: passport
    kinds: [line]
  - say: Certainly, here it is.
    stage: bags
    kinds: [line]
  - say: No, I only have hand luggage.
    stage: seat
    kinds: [line]
  - say: Do they serve food on the plane?
    stage: seat
    kinds: [line]
    has: {line: [meal]}
  - say: An aisle seat would be great.
    stage: boarding
    kinds: [line]
  - say: When does boarding begin?
    kinds: [line, summary]
    has: {summary: [aisle]}
    lacks: {summary: [batteries]}
