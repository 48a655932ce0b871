scene_id: cet6_artificial_intelligence
title: {en: "CET-6: artificial intelligence", zh: 六级口语：人工智能}
exam: cet6
level: B2
minutes: 12
setting: {en: A mock of the CET-6 speaking test., zh: 大学英语六级口语模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: female}
  user: {en: A candidate, zh: 考生}
stages:
  - id: introduction
    kind: talk
    part: 1
    speak: 20
    lines: {B2: "Hello, and welcome. Would you please introduce yourself briefly?"}
    examples:
      - My name is Li Hua, and I'm in my third year of a law degree. I grew up in Qingdao, and I spend most of my spare time on photography.
      - Good afternoon. I'm twenty-one years old and I study engineering at university.
      - I come from Sichuan. My major is finance, and I'm fond of reading and running.
  - id: warm_up
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Our topic today is artificial intelligence. Which everyday task would you be happiest to hand over to a machine?"}
    examples:
      - Cleaning, without a doubt. It takes up half of my weekend and teaches me nothing, so I'd gladly leave it to a robot.
      - Driving, because traffic makes me nervous.
      - Sorting my emails and formatting reports, which is really boring.
  - id: statement
    kind: talk
    part: 2
    prepare: 60
    speak: 90
    goal: “The more machines think for us, the less we think for ourselves.” Comment on this statement.
    lines: {B2: "Now please look at the card. You have one minute to prepare, and a minute and a half to speak."}
    points:
      - about: {en: what the statement means, zh: 这句话的含义}
        examples: [It means that relying on technology weakens our minds., The statement warns that machines make us lazy., "In other words, we lose the abilities that we don't use."]
      - about: {en: an example, zh: 一个例子}
        examples: ["For example, my classmate asks a chatbot to write his essays.", Many drivers can't find their way without an app., Last term I used AI to check my code.]
      - about: {en: your own view, zh: 你的观点}
        examples: [In my opinion it depends on how we use it., "I disagree, because tools free us for creative work.", I believe we must keep thinking independently.]
    examples:
      - The statement suggests that the mind is like a muscle, which grows weak when something else does its work. There is some truth in that. A classmate of mine had a chatbot write all his reports, and in the final exam he could hardly organise a paragraph. However, I don't believe the result is inevitable. If we form our own ideas first and then ask a machine to challenge them, we may end up thinking harder than before. So, in my view, what matters is whether we use it as a coach or as a substitute.
      - It means that technology makes people lazy. But take calculators, for instance. They didn't destroy mathematics; they let us solve harder problems. So I disagree, and I think AI will do the same.
  - id: discussion
    kind: talk
    part: 2
    speak: 40
    goal: {en: "Discuss with your partner: should students be allowed to use AI for coursework?", zh: 和搭档讨论：应不应该允许学生用人工智能完成课程作业？}
    lines: {B2: "For the discussion, I'll be your partner. I think AI should be banned from all coursework. Where do you stand?"}
    examples:
      - I think a ban goes too far. We'll all be using these tools at work, so university is the right place to learn to use them responsibly.
      - I agree, because handing in a machine's essay is cheating.
      - It's fine for checking grammar, but not for ideas.
    follow_ups:
      - mentions: [cheat, copy, honest]
        lines: {B2: "Where exactly is the line between getting help and cheating?"}
        examples: [It's cheating if you can't explain your own work., You cross it when you hide the help you had.]
  - id: objection
    kind: talk
    part: 2
    speak: 40
    lines: {B2: "What bothers me is fairness. How can a teacher tell whose work she is marking?"}
    examples:
      - That's a real difficulty, but she could ask each student to defend the essay in person. It soon becomes clear who has done the thinking.
      - She could use detection software or look at early drafts.
      - She can't, so we need more exams in class.
  - id: agreement
    kind: talk
    part: 2
    speak: 40
    lines: {B2: "Let's find some common ground. What policy on AI could we both recommend to our university?"}
    examples:
      - We could recommend that students may use it for research and editing, provided that they say how they used it and write the argument themselves.
      - Ban it in the first year and allow it later.
      - Each teacher should set clear rules for the course.
  - id: last_question
    kind: talk
    part: 3
    speak: 45
    lines: {B2: "Now, as your examiner, I have one last question. Who should be responsible when an intelligent machine makes a harmful mistake?"}
    examples:
      - Mainly the company that built it, since it makes the profit and understands the risks. That said, users who ignore warnings should share the blame.
      - The person using it, because a machine is only a tool.
      - The government needs laws and insurance to protect victims.
closing: Thank you. That is the end of the test.
