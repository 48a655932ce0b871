# The hints climb from the goal to a starter to key words.
scene: gym_membership
level: A1
key: start-1
turns:
  - say: I want to be a member.
    stage: activity
    kinds: [line]
  - say: /hint
    stage: activity
    kinds: [hint]
    has: {hint: [want to do]}
    lacks: {hint: [I want to]}
  - say: /hint
    stage: activity
    kinds: [hint]
    has: {hint: [I want to]}
    lacks: {hint: [yoga]}
  - say: /hint
    stage: activity
    kinds: [hint]
    has: {hint: [yoga]}
  - say: I like yoga.
    stage: how_often
    kinds: [line]
  - say: Three times a week.
    stage: plan
    kinds: [line]
  - say: One month, please.
    stage: payment
    kinds: [line]
  - say: Cash.
    kinds: [line, summary]
    has: {summary: [5 of 5, 1 with help]}
