# An undone answer leaves no trace, and leaving early still gets a summary.
scene: taxi
level: B1
key: start-3
turns:
  - say: Could you take me to the Grand Hotel?
    stage: hurry
    kinds: [line]
  - say: Yes, I'm very late!
    stage: route
    kinds: [line]
  - say: /undo
    stage: hurry
    kinds: [notice, line]
  - say: No, there's no rush.
    stage: chat
    kinds: [line]
  - say: /translate
    stage: chat
    kinds: [hint]
    has: {hint: [Where]}
  - say: I come from Hangzhou.
    stage: stop
    kinds: [line]
  - say: /end
    kinds: [summary]
    has: {summary: [3 of 6, not done]}
    lacks: {summary: [road]}
