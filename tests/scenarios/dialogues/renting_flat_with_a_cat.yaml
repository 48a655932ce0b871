# A pet opens a branch, and British spelling is no error.
scene: renting_flat
level: B1
key: start-1
turns:
  - say: I'm looking for a small flat in a quiet neighbourhood near the centre.
    stage: budget
    kinds: [line]
  - say: About eight hundred pounds.
    stage: household
    kinds: [line]
  - say: Only me and my cat.
    stage: pet
    kinds: [line]
  - say: She's very quiet and clean.
    stage: costs
    kinds: [line]
  - say: Is electricity included in the rent?
    stage: no_lift
    kinds: [line]
    has: {line: [Water and internet]}
  - say: That's OK, I don't mind stairs.
    stage: viewing
    kinds: [line]
  - say: How about Sunday afternoon?
    kinds: [line, summary]
    has: {summary: [7 of 7]}
    lacks: {summary: [neighborhood, center]}
