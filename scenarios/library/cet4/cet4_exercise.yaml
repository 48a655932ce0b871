scene_id: cet4_exercise
title: {en: "CET-4: keeping fit", zh: 四级口语：体育锻炼}
exam: cet4
level: B1
minutes: 12
setting: {en: A mock of the CET-4 speaking test., zh: 大学英语四级口语模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: male}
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
    lines: {B1: "Our topic today is keeping fit. Please read this passage aloud."}
    passage:
      - Many students stop taking regular exercise when they enter college. They sit in class during the day and in front of a screen at night. When asked why, most of them say that they are too busy. Yet doctors point out that even a short walk can improve our sleep and help us to think more clearly.
      - The hardest part is not starting but continuing. People who set very high goals often give up within a month. A better way is to choose a sport that you enjoy and find a friend to do it with. On a cold morning, it is much easier to get out of bed if you know that somebody is waiting for you outside.
  - id: passage_question
    kind: talk
    part: 3
    speak: 20
    lines: {B1: "According to the passage, how can a short walk help us?"}
    examples:
      - The passage says that even a short walk can improve our sleep, and it can also help us to think more clearly.
      - We sleep better and have a clearer mind.
      - It is good for our sleep and our thinking.
  - id: own_question
    kind: talk
    part: 3
    speak: 20
    lines: {B1: "Which sport would you like to be better at, and why?"}
    examples:
      - I'd like to be better at swimming, because it's good for the whole body and I can only swim a few metres now.
      - Basketball, so that I can join the class team.
      - None, really. I don't like sports, and walking is enough for me.
  - id: statement
    kind: talk
    part: 4
    prepare: 45
    speak: 60
    goal:
      en: "Talk about this picture. A gym is on the second floor. Downstairs, a long line of students in sports clothes is waiting for the lift. The stairs beside them are empty."
      zh: 请就这幅图作陈述：健身房在二楼，一群身穿运动服的学生排着长队等电梯，旁边的楼梯却空无一人。
    lines: {B1: "Now please talk about the picture for one minute."}
    points:
      - about: {en: what the picture shows, zh: 图中的内容}
        examples: [In the picture students are waiting for the lift., Nobody is using the stairs., We can see a long line outside a gym.]
      - about: {en: what it means, zh: 图的寓意}
        examples: [People forget that daily life can be exercise too., It tells us that we depend too much on machines., They want to be fit but they are lazy.]
      - about: {en: your advice, zh: 你的建议}
        examples: [I suggest walking or cycling to class., We should build small healthy habits., My advice is to climb the stairs every day.]
    examples:
      - In the picture, some students are on their way to a gym on the second floor. They are all waiting for the lift, and nobody is taking the stairs. It looks funny, but it shows a real problem. Many of us think that exercise only happens in a special place, so we miss the easy chances around us. My advice is to start with small habits. For example, we can walk to class, climb the stairs and stand up for a few minutes every hour. These things cost nothing, and they add up.
      - We can see a crowded lift area and empty stairs. It means that people say they want to be healthy but always choose the easy way. I think we should use our legs more.
  - id: plan
    kind: talk
    part: 5
    prepare: 60
    speak: 30
    goal:
      en: "Your class will hold a sports event. Plan it with your partner: which sport to choose, when and where to hold it, and what prizes to give."
      zh: 你们班要办一次体育活动。请和搭档商量：选什么项目、何时何地举行、发什么奖品。
    lines: {B1: "For the pair work, I'll be your partner. Which sport should we choose for our class sports event?"}
    examples:
      - How about badminton? Almost everyone knows how to play it, and we only need a few rackets, so it won't cost much.
      - I suggest a basketball match, because it builds team spirit.
      - We could have a relay race or a fun run.
    follow_ups:
      - mentions: [basketball, football, volleyball]
        lines: {B1: "Some classmates have never played ball games. How could they take part?"}
        examples: [They could keep the score or take photos., We can teach them the week before.]
  - id: activities
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "All right. When and where should we hold the event?"}
    examples:
      - Let's hold it on Friday afternoon in the school gym. We have no classes then, and we won't need to worry about rain.
      - Saturday morning on the sports field would be best.
      - In the evening, in the park, when it's cooler.
  - id: objection
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "I think only the winner should get a prize, or nobody will try hard. Do you agree?"}
    examples:
      - I'm afraid I don't. Our aim is to get everyone moving, so I think each player should get a small gift, like a towel.
      - Yes, one big prize makes the competition more exciting.
      - We could also reward the person who improves most.
  - id: agreement
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "We need to tell the class monitor. What have we decided about the event?"}
    examples:
      - We've decided to hold a badminton competition in the gym on Friday afternoon, and everyone who plays will get a small gift.
      - It will be a basketball match on Saturday, with a prize for the winners.
      - Our plan is an evening run in the park, with medals.
closing: Thank you. That is the end of the test.
