# The problem and the refund are volunteered, and a wrong tense is noted.
scene: shopping_return
level: A2
key: start-1
turns:
  - say: I want to return this coat. It's too big and I'd like a refund.
    stage: when
    kinds: [line]
  - say: I buy it yesterday.
    stage: receipt
    kinds: [note, line]
    has: {note: [buy → bought]}
  - say: Yes, here it is.
    stage: refund
    kinds: [line]
    lacks: {line: [exchange]}
  - say: On my card, please.
    kinds: [line, summary]
    has: {summary: [6 of 6, I bought it yesterday.]}
