# Shorthand is left alone, a missing plural is noted once, and the bag is too heavy.
scene: airport_checkin
level: A2
key: start-8
turns:
  - say: im flying to madrid
    stage: passport
    kinds: [line]
  - say: here you go
    stage: bags
    kinds: [line]
  - say: I have two suitcase.
    stage: batteries
    kinds: [note, line]
    has: {note: [suitcase → suitcases]}
  - say: "no"
    stage: overweight
    kinds: [line]
    has: {line: [heavy]}
  - say: ok i will pay
    stage: seat
    kinds: [line]
  - say: window pls
    stage: boarding
    kinds: [line]
  - say: which gate is it
    kinds: [line, summary]
    has: {line: [gate twelve], summary: [I have two suitcases.]}
