# The price is a fair question, and swimming opens a branch.
scene: gym_membership
level: A2
key: start-2
turns:
  - say: How much does it cost?
    stage: join
    kinds: [line]
    has: {line: [$30]}
  - say: OK, I'd like to join.
    stage: activity
    kinds: [line]
  - say: I want to swim in the pool.
    stage: swimming
    kinds: [line]
  - say: Not very well.
    stage: how_often
    kinds: [line]
  - say: Every weekend.
    stage: plan
    kinds: [line]
  - say: I'll take the yearly plan and pay by card.
    stage: free_lesson
    kinds: [line]
  - say: Yes, please!
    kinds: [line, summary]
    has: {summary: [7 of 7]}
    lacks: {line: [How do you want to pay]}
