# Two goals in one message, the bus, and a closed road.
scene: directions
level: B1
key: start-3
turns:
  - say: Excuse me, I'm looking for the library. Is it far?
    stage: transport
    kinds: [line]
    has: {line: [fifteen minutes]}
  - say: I'd rather take the bus.
    stage: bus
    kinds: [line]
  - say: Which bus should I take?
    stage: route
    kinds: [line]
    has: {line: [five]}
  - say: So I go along Park Road and turn left at the bank.
    stage: landmark
    kinds: [line]
    lacks: {line: [not right]}
  - say: It's beside the red school.
    stage: road_closed
    kinds: [line]
  - say: I'll go through the park.
    stage: thanks
    kinds: [line]
  - say: Thanks so much for your help.
    kinds: [line, summary]
    has: {summary: [8 of 8, looking for]}
