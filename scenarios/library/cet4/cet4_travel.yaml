scene_id: cet4_travel
title: {en: "CET-4: student travel", zh: 四级口语：学生旅行}
exam: cet4
level: B1
minutes: 12
setting: {en: A mock of the CET-4 speaking test., zh: 大学英语四级口语模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: female}
  user: {en: A candidate, zh: 考生}
stages:
  - id: introduction
    kind: talk
    part: 1
    speak: 20
    lines: {B1: "Hello, and welcome. Please introduce yourself briefly."}
    examples:
      - My name is Li Hua, and I'm a second-year student of computer science. I come from Xi'an, and in my free time I enjoy playing badminton.
      - Good morning. I'm nineteen years old and I study at a medical college.
      - I'm from Hunan. My major is accounting, and I like music and travelling.
  - id: reading
    kind: read
    part: 2
    prepare: 45
    speak: 60
    lines: {B1: "Our topic today is travel. Please read this passage aloud."}
    passage:
      - College students usually have plenty of curiosity but very little money. To see as much as possible, some take a night train to a distant city, visit ten places in a single day, and return just in time for class. They come home with hundreds of photos, but often with tired legs and few clear memories.
      - Other students prefer to travel slowly. They stay in one town for several days, eat where local people eat, and leave time for surprises. This does not have to be expensive. Hotels are cheaper outside the busy season, and many museums offer lower prices to anyone with a student card. After all, the value of a journey does not depend on the number of places we see.
  - id: passage_question
    kind: talk
    part: 3
    speak: 20
    lines: {B1: "According to the passage, how can students save money when they travel?"}
    examples:
      - They can travel outside the busy season, when hotels are cheaper, and they can use a student card to pay less at museums.
      - They should avoid busy times to get cheap hotels.
      - They can show their student cards and get lower prices.
  - id: own_question
    kind: talk
    part: 3
    speak: 20
    lines: {B1: "Who would you most like to travel with, and why?"}
    examples:
      - I'd most like to travel with my best friend, because we enjoy the same things and she is very good at making plans.
      - My parents, since they have never had time for a holiday.
      - Nobody. I prefer going alone, so I can be free.
  - id: statement
    kind: talk
    part: 4
    prepare: 45
    speak: 60
    goal:
      en: "Talk about this picture. A tourist is smiling for a photo in front of a beautiful lake. At his feet, just outside the photo, lie the bottles and bags that he has dropped."
      zh: 请就这幅图作陈述：一名游客在美丽的湖边微笑着拍照。在镜头拍不到的脚边，是他丢下的瓶子和袋子。
    lines: {B1: "Now please talk about the picture for one minute."}
    points:
      - about: {en: what the picture shows, zh: 图中的内容}
        examples: [In the picture a man is posing for a photo by a lake., There are bottles and bags at his feet., We can see a smiling tourist.]
      - about: {en: the harm that this does, zh: 这种行为的危害}
        examples: [Rubbish pollutes the water., Animals may eat the plastic and die., It spoils the view for other visitors.]
      - about: {en: how to stop it, zh: 如何制止}
        examples: [Parks should put out more bins., People who drop litter ought to be fined., We should all take our rubbish home.]
    examples:
      - In the picture, a tourist is having his photo taken by a beautiful lake, but he has dropped bottles and bags all around his feet. He loves the view, yet he is destroying it. Rubbish like this pollutes the water and can kill birds and fish. It also makes a lot of hard work for the cleaners. To stop it, parks should provide more bins and fine people who break the rules. Most importantly, each of us should carry a small bag and take our own rubbish away.
      - The picture shows a man who only cares about his photo and leaves litter on the ground. If everyone does this, nobody will want to visit the place. Schools should teach children to respect nature.
  - id: plan
    kind: talk
    part: 5
    prepare: 60
    speak: 30
    goal:
      en: "A foreign friend is visiting for a weekend. Plan a trip with your partner: where to go, how to get there, and where to stay."
      zh: 一位外国朋友要来过周末。请和搭档商量出游计划：去哪里、怎么去、住哪里。
    lines: {B1: "For the pair work, I'll be your partner. Where shall we take our foreign friend for the weekend?"}
    examples:
      - Why don't we take her to an ancient town? She can see traditional houses and try local snacks, and it isn't far away.
      - Let's climb a mountain and enjoy the view.
      - I suggest Beijing, so she can visit the museums and the Great Wall.
    follow_ups:
      - mentions: [mountain, beach, lake, park]
        lines: {B1: "What will we do there if it rains all day?"}
        examples: [We could sit in a tea house and chat., We can visit a museum nearby instead.]
  - id: activities
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "Now let's think about transport. What's the best way for the three of us to get there?"}
    examples:
      - I think the train is best. It's fast and comfortable, and we can get student tickets if we book them early.
      - We could take a bus, because it's the cheapest.
      - Let's share a taxi, so we can stop on the way.
  - id: objection
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "I think we should book the best hotel there, whatever it costs. Shall I do that?"}
    examples:
      - Please don't. We're students, and we'll only sleep there. A small guest house would be cheaper, and she could meet local people.
      - Yes, go ahead. She's our guest, so she should be comfortable.
      - Let's ask her first how much she wants to spend.
  - id: agreement
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "Our friend is about to call. How will you explain the trip to her?"}
    examples:
      - I'll say that we're taking her to an ancient town, that we'll go by train, and that we'll stay in a small guest house.
      - We're going to the mountains by bus and staying in a nice hotel.
      - We'll take a taxi to the Great Wall, and she can choose the hotel.
closing: Thank you. That is the end of the test.
