course_id: trip
title: {en: A trip abroad, zh: 出国旅行}
about: {en: For your next holiday., zh: 为下一次旅行做准备。}
level: A1
reasons: [for travel, I'm going on holiday, 出国旅游]
units:
  - id: town
    title: {en: Getting around, zh: 市内出行}
    can_do: {en: I can get around a town., zh: 我能在城里出行。}
    level: A1
    phrases:
      - {en: "Where is the station?", zh: 车站在哪里？}
      - {en: "Please stop here.", zh: 请在这里停车。}
    scenes: [taxi, directions]
    check:
      - {id: fare, kind: ask, goal: {en: "Ask the price.", zh: 问价钱。}, examples: ["How much is it?"]}
      - {id: far, kind: ask, goal: {en: "Ask if it is far.", zh: 问远不远。}, examples: ["Is it far?"]}
  - id: hotel
    title: {en: At the hotel, zh: 在酒店}
    can_do: {en: I can check in., zh: 我能办理入住。}
    level: A2
    phrases:
      - {en: "I have a reservation.", zh: 我有预订。}
    scenes: [hotel_checkin]
    check:
      - {id: breakfast, kind: ask, goal: {en: "Ask when breakfast is.", zh: 问早餐时间。}, examples: ["When is breakfast?"]}
  - id: ill
    title: {en: Feeling ill, zh: 身体不适}
    can_do: {en: I can see a doctor., zh: 我能看医生。}
    level: B1
    phrases:
      - {en: "I have a sore throat.", zh: 我嗓子疼。}
    scenes: [doctor]
    check:
      - {id: pills, kind: ask, goal: {en: "Ask how often to take it.", zh: 问多久吃一次。}, examples: ["How often should I take it?"]}
