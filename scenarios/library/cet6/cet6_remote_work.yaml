scene_id: cet6_remote_work
title: {en: "CET-6: working from home", zh: 六级口语：远程办公}
exam: cet6
level: B2
minutes: 12
setting: {en: A mock of the CET-6 speaking test., zh: 大学英语六级口语模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: male}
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
    lines: {B2: "Our topic today is the way we work. What kind of workplace would you like to have after you graduate?"}
    examples:
      - I'd like to work in a small, friendly office where I can learn from experienced colleagues and my ideas are taken seriously.
      - Ideally I would work from home, because I hate commuting.
      - A laboratory or a hospital, somewhere with good equipment and a stable schedule.
  - id: statement
    kind: talk
    part: 2
    prepare: 60
    speak: 90
    goal: "More and more employees work from home. Talk about what this means for them."
    lines: {B2: "Now please look at the card. You have one minute to prepare, and a minute and a half to speak."}
    points:
      - about: {en: the benefits, zh: 好处}
        examples: [They save the time and money spent on commuting., People can arrange their hours flexibly., Parents can spend more time with their children.]
      - about: {en: the drawbacks, zh: 弊端}
        examples: [They may feel lonely and isolated., It is hard to separate work from private life., Communication with colleagues is less efficient.]
      - about: {en: your own view, zh: 你的观点}
        examples: [In my opinion a mix of the two is best., I believe the advantages outweigh the disadvantages., Personally I would rather go to an office.]
    examples:
      - Working from home has clear benefits. Employees no longer waste hours commuting, and they can arrange the day around their families. However, it comes at a price. When your bedroom is your office, it is hard to switch off, and many people end up working longer hours. Some also feel isolated from their colleagues. On balance, I believe a mixture works best, with two or three days in the office for teamwork and the rest at home.
      - Remote work gives people freedom, since they can live in a cheaper city. But it needs a lot of self-discipline, and online meetings are tiring. For me, the office is still the better choice.
  - id: discussion
    kind: talk
    part: 2
    speak: 40
    goal: {en: "Discuss with your partner: should new graduates be allowed to work from home?", zh: 和搭档讨论：应不应该允许应届毕业生居家办公？}
    lines: {B2: "For the discussion, I'll be your partner. I think new graduates should be in the office every day. What's your view?"}
    examples:
      - I partly agree. Beginners learn a lot by watching their colleagues, but one day a week at home wouldn't do any harm.
      - I'm afraid I disagree. Graduates can't afford to live near the office, and they are used to working online.
      - I think so too, because they need training and have to build relationships.
    follow_ups:
      - mentions: [learn, training, experience]
        lines: {B2: "What can a beginner learn in an office that can't be taught online?"}
        examples: ["How to deal with people, for instance how a manager calms an angry client.", The unwritten rules of the company.]
      - mentions: [rent, commute, commuting, afford]
        lines: {B2: "Should employers help young staff with the cost of rent or travel?"}
        examples: ["Yes, they could offer a housing allowance or a shuttle bus.", "No, it would be fairer simply to raise salaries."]
  - id: objection
    kind: talk
    part: 2
    speak: 40
    lines: {B2: "Here's what worries me. How can a manager know that people at home are really working?"}
    examples:
      - That's a fair question, but managers should judge results rather than hours. If the task is finished on time, it doesn't matter where it was done.
      - They could hold a short online meeting every morning and ask for weekly reports.
      - They can't, really. It comes down to trust, and people can be lazy in an office too.
  - id: agreement
    kind: talk
    part: 2
    speak: 40
    lines: {B2: "Let's try to agree. What rule would you suggest to a company?"}
    examples:
      - I'd suggest that graduates spend their first six months in the office, and after that they can work from home twice a week.
      - Let each team decide for itself, as long as the work gets done.
      - Everyone should come in on the same three days, so that meetings can be face to face.
  - id: last_question
    kind: talk
    part: 3
    speak: 45
    lines: {B2: "Now, as your examiner, I have one last question. How might remote work change our cities?"}
    examples:
      - If fewer people commute, there will be less traffic and pollution. Many may move to smaller towns, so house prices in big cities could fall.
      - Office buildings might stand empty, and the restaurants around them would lose customers.
      - I doubt that cities will change much, since people also live there for schools and hospitals.
closing: Thank you. That is the end of the test.
