# Hurry opens a branch, and a complaint about the fare sets off some bargaining.
scene: taxi
level: A1
key: start-3
turns:
  - say: To the airport, please.
    stage: hurry
    kinds: [line]
  - say: Yes, I am late.
    stage: route
    kinds: [line]
  - say: Yes, the fast road.
    stage: chat
    kinds: [line]
  - say: I am from Nanjing.
    stage: stop
    kinds: [line]
  - say: Stop here, please.
    stage: fare
    kinds: [line]
  - say: How much is it?
    stage: pay
    kinds: [line]
    has: {line: [eighteen]}
  - say: That is too expensive!
    stage: too_expensive
    kinds: [line]
    has: {line: [sixteen]}
  - say: OK, sixteen is good.
    stage: pay
    kinds: [line]
  - say: By card.
    kinds: [line, summary]
    has: {summary: [8 of 8]}
