scene_id: cet6_consumption
title: {en: "CET-6: buying more than we need", zh: 六级口语：过度消费}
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
    lines: {B2: "Our topic today is the way we spend. What have you bought recently that you didn't really need?"}
    examples:
      - I bought a third pair of headphones during an online sale. The discount seemed too good to miss, but I've hardly used them since.
      - Some clothes that I saw in a live stream and have never worn.
      - Nothing, actually. I keep to a strict budget.
  - id: statement
    kind: talk
    part: 2
    prepare: 60
    speak: 90
    goal: “A bargain that you do not need is no bargain.” Comment on this saying.
    lines: {B2: "Now please look at the card. You have one minute to prepare, and a minute and a half to speak."}
    points:
      - about: {en: what the saying means, zh: 这句话的含义}
        examples: [It means that even a cheap thing is a waste if it is useless., The saying reminds us that price is not the same as value., "In other words, spending is not saving."]
      - about: {en: why people buy such things, zh: 人们为什么会买这些东西}
        examples: [People are afraid of missing a discount., Advertisements create false needs., Shopping helps them to relieve stress.]
      - about: {en: how to spend wisely, zh: 如何理性消费}
        examples: [We should make a list and stick to it., I suggest waiting a day before paying., Keeping a monthly budget is helpful.]
    examples:
      - The saying reminds us that a low price is not the same as good value. If I pay half price for a coat that I never wear, I haven't saved anything at all. People fall into this trap because sellers create a sense of urgency with countdowns and limited offers, and paying by phone hardly feels like spending. Some also shop to cheer themselves up. My own solution is to leave things in the basket for three days and ask whether I would buy them at full price. Most of the time, the answer is no.
      - It means that useless things waste money, however cheap they are. Many students buy them because their friends do. We should record our spending and choose fewer things of better quality.
  - id: discussion
    kind: talk
    part: 2
    speak: 40
    goal: {en: "Discuss with your partner: should students be allowed to buy things on credit?", zh: 和搭档讨论：应不应该允许大学生借贷消费？}
    lines: {B2: "For the discussion, I'll be your partner. I think students shouldn't be allowed to buy now and pay later. What do you think?"}
    examples:
      - I understand the concern, but students are adults. Paying in instalments can be sensible for something essential, such as a laptop for their course.
      - I agree, because they have no income and easily fall into debt.
      - It's fine as long as the limit is low.
    follow_ups:
      - mentions: [debt, repay, pay back]
        lines: {B2: "If a student can't pay the money back, should the parents step in?"}
        examples: ["Once, perhaps, but the student should repay them.", "No, otherwise they will never learn."]
  - id: objection
    kind: talk
    part: 2
    speak: 40
    lines: {B2: "What worries me is the habit. Doesn't easy credit teach young people to spend money that they haven't earned?"}
    examples:
      - It can, but managing a small loan also teaches responsibility. I'd rather students made their mistakes with a few hundred yuan than with a mortgage.
      - Yes, paying later doesn't feel like spending, so debts build up.
      - Not really. Spending habits come from your family, not from an app.
  - id: agreement
    kind: talk
    part: 2
    speak: 40
    lines: {B2: "Let's try to settle this. What one measure would best protect students from overspending?"}
    examples:
      - I'd choose a borrowing limit linked to income. It leaves students some freedom, while making sure that one mistake can't ruin their future.
      - A course on managing money for all first-year students.
      - Ban advertisements for loans on shopping apps.
  - id: last_question
    kind: talk
    part: 3
    speak: 45
    lines: {B2: "Now, as your examiner, I have one last question. To what extent do the things we own show who we are?"}
    examples:
      - Only to a limited extent. Possessions reveal our taste and income, but character shows in how we treat people, and that can't be bought.
      - Quite a lot. Our books and clothes reflect our values.
      - They mostly show the image that we want others to see.
closing: Thank you. That is the end of the test.
