scene_id: cet4_part_time_jobs
title: {en: "CET-4: part-time jobs", zh: 四级口语：课余兼职}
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
    lines: {B1: "Our topic today is part-time jobs. Please read this passage aloud."}
    passage:
      - It is common for college students to work for a few hours each week. Some serve customers in shops, and others help school children with their homework. The money is useful, of course, but it is not the only reward. A job teaches young people to arrive on time and to stay calm when things go wrong.
      - Working also has its dangers. Students who come home late may be too tired to follow their lessons the next morning. Worse still, some are cheated by companies that ask for money before the work begins. Teachers advise students to find jobs through the college and to sign a written agreement. Above all, they should remember that their studies come first.
  - id: passage_question
    kind: talk
    part: 3
    speak: 20
    lines: {B1: "According to the passage, what advice do teachers give to students who want to work?"}
    examples:
      - They advise students to find jobs through the college and to sign a written agreement. Students should also put their studies first.
      - Get a contract, and ask the college for a job.
      - They should remember that study is the most important thing.
  - id: own_question
    kind: talk
    part: 3
    speak: 20
    lines: {B1: "What would you do with the first money you earned, and why?"}
    examples:
      - I would buy a present for my parents, because they have supported me for so many years and I want to thank them.
      - I'd save it for a trip, since I love travelling.
      - I'd pay for a new computer, as mine is too slow.
  - id: statement
    kind: talk
    part: 4
    prepare: 45
    speak: 60
    goal:
      en: "Talk about this picture. On the left, a student is serving coffee at midnight. On the right, the same student is asleep at his desk while the teacher writes on the board."
      zh: 请就这幅图作陈述：左边，一名学生半夜还在端咖啡；右边，老师在写板书，这名学生却趴在课桌上睡着了。
    lines: {B1: "Now please talk about the picture for one minute."}
    points:
      - about: {en: what the picture shows, zh: 图中的内容}
        examples: [In the picture a student is working in a cafe at night., On the right he is sleeping in class., We can see a teacher writing on the board.]
      - about: {en: the possible results, zh: 可能的后果}
        examples: [He may fail his exams., Lack of sleep will harm his health., He will fall behind his classmates.]
      - about: {en: your advice to him, zh: 你给他的建议}
        examples: [He should only work at weekends., I suggest that he apply for a scholarship., My advice is to make a better timetable.]
    examples:
      - The picture shows two parts of a student's life. At midnight he is still serving coffee, and the next day he is asleep in class. If he goes on like this, he will miss important lessons and may fail his exams. His health will suffer too. I understand that he may really need the money, so I wouldn't tell him to stop working. Instead, I think he should look for a daytime job on campus, perhaps in the library, and ask his teacher whether he can apply for a scholarship.
      - We can see a boy who works late and sleeps in the classroom. As a result, he learns nothing and wastes his school fees. He ought to work in the holidays instead.
  - id: plan
    kind: talk
    part: 5
    prepare: 60
    speak: 30
    goal:
      en: "You will run a stall at the campus fair. Plan it with your partner: what to sell, how to attract customers, and what to do with the money."
      zh: 你们要在校园集市上摆摊。请和搭档商量：卖什么、怎样吸引顾客、赚到的钱怎么用。
    lines: {B1: "For the pair work, I'll be your partner. What could we sell at our stall at the campus fair?"}
    examples:
      - I suggest second-hand books. Older students have lots that they don't need, and new students would be glad to get them cheaply.
      - How about cold drinks and snacks? Everyone needs those.
      - We could sell handmade cards and small gifts.
    follow_ups:
      - mentions: [food, drink, snack]
        lines: {B1: "Food and drinks don't keep for long. What should we do with anything that's left?"}
        examples: [We could sell it at half price., Let's share it with our classmates.]
  - id: activities
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "There will be many other stalls. How can we get people to come to ours?"}
    examples:
      - We could post some photos in our class groups the day before, and give a small gift to the first twenty customers.
      - Let's play music and put up a big sign.
      - We should offer lower prices than the others.
  - id: objection
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "I think we should spend all the money we make on a big dinner. Are you happy with that?"}
    examples:
      - That sounds fun, but I'd rather not spend it all. Why don't we have a simple meal and save the rest for next time?
      - Yes, we'll deserve it after working all day.
      - No, I'd prefer to give it to children in need.
  - id: agreement
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "The fair's organiser wants to hear our plan. What will you tell her?"}
    examples:
      - I'll tell her that we're selling second-hand books, that we'll advertise in our class groups, and that we'll save most of the money.
      - We will sell drinks, play music to attract people, and then have a dinner.
      - Our stall will offer cheap handmade gifts, and the money will go to charity.
closing: Thank you. That is the end of the test.
