scene_id: museum
title: {en: At the museum, zh: 在博物馆}
level: A2
minutes: 6
setting: {en: You visit a museum., zh: 你去参观博物馆。}
roles:
  agent: {name: Guide, persona: Warm and quick., voice: british}
  user: A visitor
stages:
  - id: ticket
    goal: {en: Ask for a ticket., zh: 买一张票。}
    lines: {A2: {en: "Hello. How can I help?", zh: 你好，有什么可以帮你？}}
    starter: I'd like ...
    examples: [I'd like a ticket., One ticket, please., Can I buy a ticket?]
    wrong: [I came by bus.]
  - {id: notice, kind: read, passage: Please do not touch the paintings., by_heart: true}
  - id: hours
    kind: answer
    passage: On Saturdays we close at four.
    lines: {A2: "When does it close?"}
    points: [{about: the time, facts: [four]}]
    examples: [At four.]
  - {id: name, kind: ask, goal: {en: Give your name., zh: 说出你的名字。}, frame: My name is ..., examples: [My name is Li.]}
  - id: art
    kind: open
    turns: 1
    assumes: [draw]
    goal: Talk about drawing.
    lines: {A2: "What do you like to draw?"}
    starter: I like ...
    examples: [I like to draw animals.]
    follow_ups:
      - goal: Say why.
        mentions: [animals]
        unless: [because]
        lines: {A2: "Why {it}?"}
        starter: Because ...
        examples: [Because they are lovely.]
      - {goal: Name a hobby., instead: true, lines: {A2: "What do you like doing?"}, starter: I like ..., examples: [I like music.]}
  - id: visit
    kind: talk
    goal: Describe your visit.
    speak: 20
    points: [{about: what you saw, examples: [I saw some old paintings.]}]
    examples: [I saw some old paintings of the sea. I liked them because the colours were so bright.]
departures:
  - {kind: refusal, at: ticket, reply: You need a ticket to come in., next: stay}
  - {kind: remark, examples: [Museums are boring., "Do you sell ...?"], reply: We have a shop too.}
closing: Thank you for coming!
