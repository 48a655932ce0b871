# A question asked in Chinese gets its English, and a wrong turning is put right.
scene: directions
level: A1
language: zh
key: start-1
turns:
  - say: Where is the museum?
    stage: distance
    kinds: [line]
  - say: 远吗
    stage: distance
    kinds: [hint]
    has: {hint: [far]}
  - say: How far is it?
    stage: transport
    kinds: [line]
    has: {line: [fifteen minutes]}
  - say: I will walk.
    stage: route
    kinds: [line]
  - say: I go straight and turn right.
    stage: route
    kinds: [line]
    has: {line: [not right]}
  - say: Oh, left at the bank.
    stage: landmark
    kinds: [line]
  - say: Next to the school.
    stage: thanks
    kinds: [line]
  - say: Thank you!
    kinds: [line, summary]
    has: {summary: [6/6]}
