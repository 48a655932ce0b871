scene_id: cet4_food_waste
title: {en: "CET-4: food waste", zh: 四级口语：食物浪费}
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
    lines: {B1: "Our topic today is food waste. Please read this passage aloud."}
    passage:
      - At the end of every lunch hour, college dining halls throw away large amounts of food. Some students order too much because they are hungry when they choose. Others try a new dish and find that they do not like it. Few of them think about the water, land and hard work that went into the meal.
      - Some colleges have found a simple answer. They now sell half portions at half the price, and they let students taste a dish before buying it. Cooks also ask for opinions and change the menu every month. As a result, much less food is left on the plates. Students save money, and the workers have less cleaning to do at the end of the day.
  - id: passage_question
    kind: talk
    part: 3
    speak: 20
    lines: {B1: "According to the passage, what have some colleges done to reduce waste?"}
    examples:
      - They sell half portions at half the price, and they let students taste a dish first. They also change the menu every month.
      - They offer smaller and cheaper dishes.
      - The cooks ask for opinions and change the menu.
  - id: own_question
    kind: talk
    part: 3
    speak: 20
    lines: {B1: "What do you usually do when you can't finish a meal?"}
    examples:
      - I usually ask for a box and take it home, because I can heat it up the next day and save some money.
      - I have to throw it away, as our dormitory has no fridge.
      - That seldom happens. I order a little or share with friends.
  - id: statement
    kind: talk
    part: 4
    prepare: 45
    speak: 60
    goal:
      en: "Talk about this chart. It shows why students at one college leave food: poor taste, 45%; portions that are too large, 35%; and not enough time, 20%."
      zh: 请就这张图表作陈述：某高校学生剩饭的原因中，口味不好占 45%，分量太大占 35%，时间不够占 20%。
    lines: {B1: "Now please talk about the chart for one minute."}
    points:
      - about: {en: what the chart shows, zh: 图表的内容}
        examples: [The chart shows why students leave food., Forty-five percent say that it tastes bad., The second reason is large portions.]
      - about: {en: what you see at your own school, zh: 你所在学校的情况}
        examples: [At my college many people throw away rice., My classmates usually finish their meals., In our canteen the bins are always full.]
      - about: {en: what should be done, zh: 应该怎么做}
        examples: [Dining halls should improve their cooking., We ought to order only what we need., Schools could make the lunch break longer.]
    examples:
      - The chart shows why students leave food on their plates. The main reason is poor taste, at forty-five percent. Thirty-five percent say that the portions are too large, and the rest don't have enough time. It's similar at my college. We all get the same big bowl of rice, and many of my classmates only eat half of it. I think dining halls should ask students which dishes they like and let us serve our own rice. As for us, we should take a little first and go back if we're still hungry.
      - According to the chart, nearly half of the students dislike the taste, and a fifth are in a hurry. In my school, waste is worst at breakfast. We should get up earlier, and cooks should offer more choices.
  - id: plan
    kind: talk
    part: 5
    prepare: 60
    speak: 30
    goal:
      en: "You will run a week of action against food waste. Plan it with your partner: the main activity, who does what, and how to deal with students who waste food."
      zh: 你们要办一次“光盘周”活动。请和搭档商量：主要活动是什么、如何分工、怎样对待浪费食物的同学。
    lines: {B1: "For the pair work, I'll be your partner. What activity could we organise to stop students wasting food?"}
    examples:
      - Why don't we have a clean plate challenge? Students who finish their meals get a stamp, and five stamps win a piece of fruit.
      - We could make posters and a short video.
      - Let's invite a farmer to give a talk.
    follow_ups:
      - mentions: [poster, video]
        lines: {B1: "People see so many messages every day. How can we make ours stand out?"}
        examples: [We could show a photo of one day's waste., Let's make it short and funny.]
  - id: activities
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "There's a lot to prepare. Which jobs will you do, and which should I do?"}
    examples:
      - I can talk to the dining hall manager, because I know her. Could you design the posters and find a few classmates to help?
      - I'll take the photos, and you can write the notice.
      - Let's do everything together, so it's faster.
  - id: objection
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "I think students who leave food should pay a fine. What do you say?"}
    examples:
      - I don't think that's a good idea. Sometimes people leave food because they feel ill, and rewards usually work better than punishment.
      - I agree. People only change when it costs them money.
      - Maybe we could warn them first and fine them next time.
  - id: agreement
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "Before we go, can you run through our plan for the week?"}
    examples:
      - Sure. We'll hold a clean plate challenge. I'll talk to the manager, you'll make the posters, and we'll use rewards instead of fines.
      - We'll make a video together, and students who waste food will pay a small fine.
      - I'll invite a farmer, you'll write the notice, and we'll just remind people politely.
closing: Thank you. That is the end of the test.
