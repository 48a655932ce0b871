course_id: days_out
title: {en: Days out, zh: 出门玩}
about: {en: For a free weekend., zh: 为周末做准备。}
level: A2
audience: anyone
reasons: [for days out, 周末出去玩]
units:
  - id: town
    title: {en: In town, zh: 在城里}
    can_do: {en: I can visit a museum., zh: 我能参观博物馆。}
    level: A2
    phrases:
      - {en: I'm from China., zh: 我来自中国。, also: [I come from China.], frame: I'm from ...}
    scenes: [museum]
    check:
      - {id: price, kind: ask, goal: {en: Ask the price., zh: 问价钱。}, examples: ["How much is it?"]}
