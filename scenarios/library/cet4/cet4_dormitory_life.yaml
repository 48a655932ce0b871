scene_id: cet4_dormitory_life
title: {en: "CET-4: dormitory life", zh: 四级口语：宿舍生活}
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
    lines: {B1: "Our topic today is dormitory life. Please read this passage aloud."}
    passage:
      - For many young people, college is the first time they have shared a room. Their roommates come from different places and bring different habits with them. One likes to study late at night, while another gets up with the sun. Small things, such as a noisy phone call or a dirty floor, can easily lead to a quarrel.
      - Keeping silent seldom helps, because the other person may not even know that there is a problem. It is wiser to agree on a few rules in the first week and to speak politely when something goes wrong. Learning to live together takes time, but it is worth the effort. Years later, many people find that their old roommates are still their closest friends.
  - id: passage_question
    kind: talk
    part: 3
    speak: 20
    lines: {B1: "According to the passage, why does keeping silent seldom help?"}
    examples:
      - Because the other person may not even know that there is a problem. So it's wiser to speak to them politely.
      - Your roommate doesn't realise that anything is wrong.
      - If you say nothing, they won't know about the problem.
  - id: own_question
    kind: talk
    part: 3
    speak: 20
    lines: {B1: "Which of your own habits might trouble a roommate?"}
    examples:
      - I often stay up late, and my light might keep others awake. So I've bought a small lamp and try to be quiet.
      - I'm not very tidy, and I leave clothes everywhere.
      - None, I hope. I'm quiet and keep my things clean.
  - id: statement
    kind: talk
    part: 4
    prepare: 45
    speak: 60
    goal:
      en: "Talk about this picture. Four students are sitting in one dormitory room, each looking at a phone. One sends the others a message: “Shall we have dinner?”"
      zh: 请就这幅图作陈述：四名学生坐在同一间宿舍里，各自看着手机。其中一人给其他人发消息：“一起去吃晚饭吗？”
    lines: {B1: "Now please talk about the picture for one minute."}
    points:
      - about: {en: what the picture shows, zh: 图中的内容}
        examples: [In the picture four students are looking at their phones., One is sending a message about dinner., They are in the same room but nobody is talking.]
      - about: {en: why it happens, zh: 这种现象的原因}
        examples: [Games and videos are too attractive., Some people feel shy when they speak face to face., Typing has become a habit.]
      - about: {en: what could change it, zh: 如何改变}
        examples: [We should put our phones away at meals., Roommates could play sports together., I suggest a time for chatting every evening.]
    examples:
      - In the picture, four roommates are sitting close together, but they are all looking at their phones. One even sends a message to ask the others about dinner. I think this happens because there is always something interesting online, and typing feels easier than speaking. After a while it becomes a habit. To change this, roommates could do something together every week, like playing cards or going for a walk. We could also agree to keep our phones in our pockets during meals.
      - The picture shows students texting each other in one room. Maybe they are shy or don't want to disturb each other. I think someone should just be brave and start a conversation.
  - id: plan
    kind: talk
    part: 5
    prepare: 60
    speak: 30
    goal:
      en: "You have just become roommates. Agree with your partner on three things: noise at night, cleaning, and visitors."
      zh: 你们刚成为室友。请和搭档商定三件事：夜间噪声、打扫卫生、访客。
    lines: {B1: "For the pair work, I'll be your partner. What rule should our dormitory have about noise at night?"}
    examples:
      - I think we should be quiet after eleven. Anyone who wants to watch videos can use headphones, and phone calls can be made outside.
      - Let's turn off the lights at midnight.
      - We don't need a rule. We can just remind each other.
    follow_ups:
      - mentions: [light, lamp]
        lines: {B1: "Sometimes I have to study late. What should I do then?"}
        examples: [You could use a small lamp., You can go to the study room downstairs.]
  - id: activities
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "Next, the cleaning. How should we share it?"}
    examples:
      - Let's take turns. Each of us can sweep the floor and take out the rubbish for a week, and we'll put a timetable on the door.
      - We could clean together every Sunday.
      - I'll do the bathroom if you do the floor.
  - id: objection
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "I'd like my friends to be able to drop in at any time. Is that all right with you?"}
    examples:
      - I'm sorry, but not at any time. I need to rest at noon, so could you send me a message before they come?
      - Sure, I like meeting new people.
      - Only at weekends, and they should leave before nine.
  - id: agreement
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "Let's write our rules down. Can you go over them for me?"}
    examples:
      - Of course. We'll keep quiet after eleven, take turns to clean each week, and tell each other before we bring friends in.
      - Lights off at midnight, cleaning on Sundays, and visitors are always welcome.
      - We'll remind each other about noise, share the housework, and only have guests at weekends.
closing: Thank you. That is the end of the test.
