# A prompt keeps the answer back, and mending the sentence is no failure at the next stage.
scene: bank
level: B1
key: start-1
turns:
  - say: I'd like to open a savings account.
    stage: identity
    kinds: [line]
  - say: I have my passport with me.
    stage: purpose
    kinds: [line]
  - say: For paying my bills.
    stage: deposit
    kinds: [line]
  - say: I want to deposit 500 dollar.
    stage: card
    kinds: [note, line]
    has: {note: [dollar]}
    lacks: {note: [dollars]}
  - say: I want to deposit 500 dollars.
    stage: card
    kinds: [line]
    has: {notice: [👍]}
  - say: Please mail it to me.
    kinds: [line, summary]
    has: {summary: [5 of 5, 500 dollars]}
