# Indent with spaces; save as UTF-8. 用空格缩进，保存为 UTF-8。
scene_id: library_card
title:
  en: Joining a library
  zh: 办借书证
level: A2  # A1, A2, B1, B2, C1
minutes: 3
setting:
  en: You are new in town. Get a library card.
  zh: 你刚搬来，去办一张借书证。
roles:
  agent:  # The bot's part. 机器人的角色。
    name: Librarian
    persona: Quiet and helpful.
  user: A new resident
grammar: [article]
stages:  # Copy a stage to add one. 复制一个环节即可添加。
  - id: request
    goal:
      en: Ask for a card.
      zh: 说明你想办卡。
    lines:
      A2: Hello. How can I help?
    starter: I'd like to ...
    examples:  # Five or more right answers. 至少五个正确回答。
      - I'd like to get a library card.
      - Can I join the library?
      - I want to borrow books here.
      - How do I sign up?
      - A new card, please.
    reply: Of course.
  - id: interests
    goal:
      en: Say what you like to read.
      zh: 说说你喜欢读什么。
    lines:
      A2: What do you like to read?
    starter: I like ...
    examples:
      - I like history books.
      - Mostly novels.
      - I enjoy reading about science.
      - Comics are my favourite.
      - I don't read much yet.
    reply: We have lots for you.
  # Other kinds 其他类型:
  # - {id: a, kind: read, passage: We open at nine.}
  # - {id: b, kind: answer, lines: {A2: "Who are you?"}, examples: [I'm Li.]}
  # - {id: c, kind: ask, goal: Ask why., examples: ["Why?"]}
  # - {id: d, kind: talk, goal: A book, examples: [I like it.]}
departures:  # Optional: if the learner leaves the script. 可选：学习者不按剧本走时。
  - kind: leaving
    reply: No problem. Come back any time!
closing: Here is your card. Enjoy your reading!
