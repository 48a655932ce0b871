# A question about fees is answered, and sending money home opens a branch.
scene: bank
level: A2
key: start-4
turns:
  - say: Hello, I want to open a bank account.
    stage: identity
    kinds: [line]
  - say: Do I have to pay a monthly fee?
    stage: identity
    kinds: [line]
    has: {line: [free, ID]}
  - say: This is my passport.
    stage: purpose
    kinds: [line]
  - say: I want to send money to my parents in China.
    stage: transfers
    kinds: [line]
  - say: Every month.
    stage: deposit
    kinds: [line]
  - say: Two hundred dollars.
    stage: credit_card
    kinds: [line]
  - say: No, thank you.
    stage: card
    kinds: [line]
  - say: I will pick it up here.
    kinds: [line, summary]
    has: {summary: [7 of 7]}
