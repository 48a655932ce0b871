# The neighbor answers a question in return, and invites the learner to dinner.
scene: small_talk
level: A2
key: start-4
turns:
  - say: Hi Sam, I'm Jun. I'm from Wuhan.
    stage: work
    kinds: [line]
  - say: I'm a nurse.
    stage: hobbies
    kinds: [line]
  - say: Do you have any children?
    stage: hobbies
    kinds: [line]
    has: {line: [two girls]}
  - say: I really like cooking.
    stage: cooking
    kinds: [line]
  - say: I make noodles and dumplings.
    stage: weekend
    kinds: [line]
  - say: I'm going to visit my sister.
    stage: invitation
    kinds: [line]
  - say: Yes, thank you! I'd love to come.
    kinds: [line, summary]
    has: {summary: [7 of 7]}
