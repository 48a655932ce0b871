scene_id: cet4_reading
title: {en: "CET-4: reading habits", zh: 四级口语：阅读习惯}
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
    lines: {B1: "Our topic today is reading. Please read this passage aloud."}
    passage:
      - We probably read more words each day than our grandparents did, but most of them come in short messages. Our eyes jump from one piece of news to the next, and by evening we remember very little. Many students say that they now find it difficult to finish a whole book, even one that they enjoy.
      - Fortunately, the habit can be built again. Begin with a subject that really interests you, rather than a famous work that you feel you ought to read. Leave your phone in another room, and read a few pages at the same time every day. Joining a reading group also helps, because talking about a story shows us things that we missed on our own.
  - id: passage_question
    kind: talk
    part: 3
    speak: 20
    lines: {B1: "According to the passage, why does joining a reading group help?"}
    examples:
      - It helps because talking about a story with other people shows us things that we missed when we read it on our own.
      - Other members notice details that we didn't see.
      - We understand a book better after discussing it.
  - id: own_question
    kind: talk
    part: 3
    speak: 20
    lines: {B1: "Which book would you recommend to a friend, and why?"}
    examples:
      - I'd recommend Journey to the West, because the story is exciting and funny, and it teaches us never to give up.
      - A science fiction novel, since it's full of imagination.
      - I don't read many books, so I'd suggest a comic.
  - id: statement
    kind: talk
    part: 4
    prepare: 45
    speak: 60
    goal:
      en: "Talk about this poster. It shows a child standing on a tall pile of books and looking over a wall at mountains and the sea. The words below say: “Read more, see further.”"
      zh: 请就这张海报作陈述：一个孩子站在高高的一摞书上，越过围墙眺望群山和大海。下方写着：“读得越多，看得越远。”
    lines: {B1: "Now please talk about the poster for one minute."}
    points:
      - about: {en: what the poster shows, zh: 海报的内容}
        examples: [In the poster a child is standing on some books., There are mountains and the sea behind a wall., We can see a boy looking over a wall.]
      - about: {en: what it means, zh: 海报的寓意}
        examples: [It means that reading opens our minds., The message is that knowledge takes us beyond our limits., It tells us that books help us understand the world.]
      - about: {en: your own experience, zh: 你的亲身经历}
        examples: [When I was young I read a book about space., A novel once helped me through a hard time., I chose my major because of something I read.]
    examples:
      - The poster shows a child standing on a pile of books. He is high enough to look over a wall and see mountains and the sea. It means that reading can take us beyond our own small world and show us new possibilities. This is true for me. I grew up in a small town and seldom travelled. When I was twelve, I read a book about great bridges, and I couldn't stop thinking about it. That is why I'm studying engineering today.
      - We can see a child on top of many books, enjoying the view. The message is that knowledge makes us wiser. Last year I read a doctor's life story, and it taught me to value my health.
  - id: plan
    kind: talk
    part: 5
    prepare: 60
    speak: 30
    goal:
      en: "You are starting a reading club. Plan it with your partner: what to read first, how often and where to meet, and who may join."
      zh: 你们要成立读书会。请和搭档商量：先读什么书、多久聚一次及在哪里聚、谁可以参加。
    lines: {B1: "For the pair work, I'll be your partner. What kind of book should our new reading club start with?"}
    examples:
      - Let's start with a short detective story. It's exciting and easy to finish, so people will want to come back for more.
      - I suggest a classic novel that everyone has heard of.
      - How about a history or science book? We'd learn more.
    follow_ups:
      - mentions: [novel, classic]
        lines: {B1: "Some novels are very long. What if people don't finish in time?"}
        examples: [We could discuss a few chapters each time., They can still come and listen.]
  - id: activities
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "Now, how often should the club meet, and where?"}
    examples:
      - I think every two weeks is enough, because we need time to read. We could book a small room in the library.
      - Every Sunday afternoon, in a cafe near the campus.
      - Once a month online, since everyone is busy.
  - id: objection
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "I think we should only accept students with high marks. What's your opinion?"}
    examples:
      - I don't agree with that. Marks don't show who loves reading, and different kinds of people will make our discussions more interesting.
      - You're right, because they will take it seriously.
      - Why not just ask people to write a few lines about a book?
  - id: agreement
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "We have to put up a notice about the club. What have we agreed to say?"}
    examples:
      - We'll say that the club meets in the library every two weeks, that our first book is a detective story, and that everyone is welcome.
      - We'll read a classic novel and meet on Sundays, and members need good marks.
      - It's a monthly online club, starting with history, and people must apply.
closing: Thank you. That is the end of the test.
