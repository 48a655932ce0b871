# The doctor hears how long it has lasted, and asks about the allergy.
scene: doctor
level: B1
key: start-1
turns:
  - say: I've had a sore throat for three days.
    stage: pattern
    kinds: [line]
    lacks: {line: [How long]}
  - say: It's worse in the morning.
    stage: allergies
    kinds: [line]
  - say: I am allergic with penicillin.
    stage: reaction
    kinds: [note, line]
    has: {note: [with]}
  - say: I am allergic to penicillin.
    stage: reaction
    kinds: [line]
    has: {notice: [👍]}
  - say: I get a rash on my arms.
    stage: treatment
    kinds: [line]
  - say: How many times a day should I take them?
    kinds: [line, summary]
    has: {line: [after breakfast], summary: [allergic to penicillin]}
