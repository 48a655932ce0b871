# No tag and no receipt, then an exchange.
scene: shopping_return
level: B1
key: start-2
turns:
  - say: I'd like to return these trousers.
    stage: problem
    kinds: [line]
  - say: The zipper doesn't work.
    stage: missing_tag
    kinds: [line]
  - say: No, I haven't worn them.
    stage: when
    kinds: [line]
  - say: Last Saturday.
    stage: receipt
    kinds: [line]
  - say: I'm afraid I've lost it.
    stage: payment
    kinds: [line]
  - say: I paid with my credit card.
    stage: choice
    kinds: [line]
  - say: I'd like to exchange them, please.
    stage: replacement
    kinds: [line]
  - say: The same size in black.
    kinds: [line, summary]
    has: {summary: [8 of 8, zipper]}
