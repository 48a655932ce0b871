# After three misses the tutor steps out of role, and a repeated answer is not mastery.
scene: small_talk
level: A1
key: start-1
turns:
  - say: My name is Bo.
    stage: hometown
    kinds: [line]
  - say: asdfghjkl
    stage: hometown
    kinds: [line]
  - say: Where are you from?
    stage: hometown
    kinds: [hint, line]
    lacks: {hint: [Chengdu]}
  - say: zxcvbnm
    stage: hometown
    kinds: [hint, line]
    has: {hint: [I'm from Chengdu.]}
  - say: I'm from Chengdu.
    stage: hometown
    kinds: [line]
    has: {line: [like about]}
  - say: The food is great.
    stage: work
    kinds: [line]
  - say: I am a teacher.
    stage: hobbies
    kinds: [line]
  - say: I like football.
    stage: weekend
    kinds: [line]
  - say: I will go shopping.
    kinds: [line, summary]
    has: {summary: [I'm from Chengdu., 4 on your own]}
