course_id: basics
title: {en: First words, zh: 零基础入门}
about: {en: For a first start., zh: 从头学起。}
level: A1
units:
  - id: hello
    title: {en: Hello!, zh: 你好！}
    can_do: {en: I can greet people., zh: 我能和人打招呼。}
    level: A1
    phrases:
      - {en: "Good morning!", zh: 早上好！}
    scenes: [small_talk]
    check:
      - {id: name, kind: ask, goal: {en: "Ask their name.", zh: 问对方的名字。}, examples: ["What's your name?"]}
