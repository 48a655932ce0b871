course_id: office
title: {en: Office English, zh: 职场英语}
about: {en: For your job., zh: 为工作而学。}
level: B1
audience: adults
reasons: [for my job, 工作需要]
units:
  - id: job
    title: {en: Getting a job, zh: 求职}
    can_do: {en: I can talk about my work., zh: 我能介绍自己的工作。}
    level: B1
    phrases:
      - {en: "I work in sales.", zh: 我做销售。}
    scenes: [job_interview]
    check:
      - {id: start, kind: ask, goal: {en: "Ask when you can start.", zh: 问何时入职。}, examples: ["When can I start?"]}
