scene_id: cet4_volunteering
title: {en: "CET-4: volunteering", zh: 四级口语：志愿服务}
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
    lines: {B1: "Our topic today is volunteering. Please read this passage aloud."}
    passage:
      - Every weekend, thousands of college students give up their free time to help other people. Some teach children in village schools, while others guide visitors in museums or show older people how to use a smartphone. They are not paid, yet most of them say that they receive more than they give.
      - Volunteering teaches skills that are hard to learn in class, such as working in a team and talking to strangers. It can also help students to discover what kind of job they would enjoy. However, teachers warn that good intentions are not enough. A volunteer who comes only once may cause more trouble than help, so it is better to choose one small task and keep doing it.
  - id: passage_question
    kind: talk
    part: 3
    speak: 20
    lines: {B1: "According to the passage, what skills does volunteering teach?"}
    examples:
      - It teaches students how to work in a team and how to talk to strangers. These skills are hard to learn in class.
      - Teamwork and communication, which are hard to learn in class.
      - They learn to cooperate with others and speak to people they don't know.
  - id: own_question
    kind: talk
    part: 3
    speak: 20
    lines: {B1: "What kind of volunteer work would you like to do, and why?"}
    examples:
      - I'd like to teach children in the countryside, because I'm patient and I love kids. I could help them with their English.
      - I want to help at an animal shelter, since I have always had dogs.
      - Maybe working at a sports event. I could meet people from many countries.
  - id: statement
    kind: talk
    part: 4
    prepare: 45
    speak: 60
    goal:
      en: "Talk about this picture. A student in a red vest sits on a park bench and points at an old man's phone. Three more old people are waiting in line, each holding a phone."
      zh: 请就这幅图作陈述：一名穿红马甲的学生坐在公园长椅上，指着身旁老人的手机。还有三位老人拿着手机在排队。
    lines: {B1: "Now please talk about the picture for one minute."}
    points:
      - about: {en: what the picture shows, zh: 图中的内容}
        examples: [In the picture a student is helping an old man with his phone., Some old people are waiting in a line., We can see a volunteer sitting on a bench in a park.]
      - about: {en: why it happens, zh: 这种现象的原因}
        examples: [Many old people find smartphones difficult to use., Today we need a phone to pay or see a doctor., Their children live far away and have no time to teach them.]
      - about: {en: what you think, zh: 你的看法}
        examples: [I think we should be more patient with the elderly., In my opinion this work is very meaningful., Companies ought to make apps simpler.]
    examples:
      - In the picture, a volunteer is showing an old man how to use his phone, and several others are waiting for their turn. This is common today, because we need a phone for almost everything, from paying for vegetables to seeing a doctor. Many old people live alone and have nobody to ask. I think young people should spend some time helping them, and companies should make their apps simpler.
      - The picture shows a student teaching elderly people in a park. Technology changes too fast for them. I believe that this kind of volunteering is useful, and I will teach my grandparents too.
  - id: plan
    kind: talk
    part: 5
    prepare: 60
    speak: 30
    goal:
      en: "Your class will spend a day volunteering. Plan it with your partner: where to go, what to do there, and how to get classmates to join."
      zh: 你们班要做一天志愿服务。请和搭档商量：去哪里、做什么、怎样动员同学参加。
    lines: {B1: "For the pair work, I'll be your partner. So, where do you think our class should go?"}
    examples:
      - How about the nursing home near our campus? It's easy to get to, and the people there would love some company.
      - I suggest a primary school, because we could help the children with their English.
      - We could go to the river and pick up rubbish.
    follow_ups:
      - mentions: [nursing home, old people, elderly]
        lines: {B1: "I never know what to say to old people. What could we talk about?"}
        examples: [We could ask them about their lives when they were young., "Just talk about food or family, and listen."]
      - mentions: [school, children, kids]
        lines: {B1: "Children get bored quickly. How can we keep them interested?"}
        examples: [We could play games and sing songs with them., Let's bring some small prizes.]
  - id: activities
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "All right. What exactly should we do when we get there?"}
    examples:
      - We could split into two groups. One can do some cleaning while the other prepares a short show.
      - First we should ask what they need, and then we can share out the tasks.
      - Let's teach a lesson in the morning and play games in the afternoon.
  - id: objection
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "I'm worried that nobody will come. I think we should make it compulsory. Do you agree?"}
    examples:
      - I see your point, but I don't agree. If people are forced to come, they won't do it well. We could make a video to attract them instead.
      - Yes, I agree, because once they try it they will enjoy it.
      - Not really. Why don't we offer a free lunch or a certificate?
  - id: agreement
    kind: talk
    part: 5
    speak: 30
    lines: {B1: "Our time is nearly up. Can you sum up our plan?"}
    examples:
      - Sure. We'll visit the nursing home, do some cleaning and put on a show, and we'll make a video to invite our classmates.
      - So we have decided to go to a school and teach the children, and everyone in the class has to join.
      - Our plan is to spend the day picking up rubbish by the river, with a free lunch for volunteers.
closing: Thank you. That is the end of the test.
