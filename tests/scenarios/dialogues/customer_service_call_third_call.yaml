# An earlier call becomes a complaint, and an answer is taken back.
scene: customer_service_call
level: B1
key: start-1
turns:
  - say: My internet is not working.
    stage: account
    kinds: [line]
  - say: The name is Helen Zhou.
    stage: attempts
    kinds: [line]
  - say: I checked the cables.
    stage: appointment
    kinds: [line]
  - say: /undo
    stage: attempts
    kinds: [notice, line]
  - say: I have called you twice already, but nobody helped me.
    stage: complaint
    kinds: [line]
  - say: I can't do my work at home.
    stage: appointment
    kinds: [line]
  - say: Tomorrow afternoon is fine.
    stage: compensation
    kinds: [line]
  - say: Can I get a discount on my bill?
    stage: upgrade
    kinds: [line]
  - say: No, thank you.
    kinds: [line, summary]
    has: {summary: [7 of 7]}
