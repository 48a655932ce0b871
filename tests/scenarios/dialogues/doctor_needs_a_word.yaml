# A missing word is supplied at once, and the doctor wants a blood test.
scene: doctor
level: A2
language: zh
key: start-2
turns:
  - say: 发烧用英语怎么说
    stage: symptoms
    kinds: [hint]
    has: {hint: [fever]}
  - say: I have a fever and a cough.
    stage: duration
    kinds: [line]
  - say: Is it serious?
    stage: duration
    kinds: [line]
    has: {line: [nothing serious]}
  - say: Two days ago.
    stage: pattern
    kinds: [line]
  - say: I feel worse at night.
    stage: blood_test
    kinds: [line]
  - say: Yes, today is OK.
    stage: allergies
    kinds: [line]
  - say: No, I don't.
    stage: treatment
    kinds: [line]
  - say: When do I take them?
    kinds: [line, summary]
    has: {summary: [6/6, fever]}
