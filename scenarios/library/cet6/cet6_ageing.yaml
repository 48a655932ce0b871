scene_id: cet6_ageing
title: {en: "CET-6: an ageing society", zh: 六级口语：老龄化社会}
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
    lines: {B2: "Our topic today is growing old. What do you hope your life will be like when you are seventy?"}
    examples:
      - I hope I'll still be healthy and curious. Ideally, I'd live near my family, keep a small garden and travel whenever I felt like it.
      - I'd like to keep working, because retirement sounds boring.
      - I just want a quiet life with enough money and a few old friends.
  - id: statement
    kind: talk
    part: 2
    prepare: 60
    speak: 90
    goal: People are living longer than ever before. Talk about what this means for society.
    lines: {B2: "Now please look at the card. You have one minute to prepare, and a minute and a half to speak."}
    points:
      - about: {en: the challenges, zh: 带来的挑战}
        examples: [Pensions and medical care will cost more., There will be a shortage of workers., Young couples may have four parents to look after.]
      - about: {en: the opportunities, zh: 带来的机遇}
        examples: [Older people can pass on their experience., New industries and services will grow., Grandparents can help to raise children.]
      - about: {en: how society should prepare, zh: 社会应如何应对}
        examples: [The government should build more care centres., We need to train more nurses., Cities must be made easier for the elderly to get around.]
    examples:
      - Longer life is a great achievement, but it brings challenges. Fewer workers will have to support more pensioners, and hospitals will come under pressure. At the same time, we shouldn't see older people only as a burden. Many are healthy and experienced, and they contribute as advisers, volunteers and customers. To prepare, I think we should invest in preventing illness, train more carers, and adapt our buildings, for example by adding lifts, so that people can stay independent for longer.
      - An ageing population means heavy pressure on only children. Yet it also creates jobs in health care and tourism. The government should improve community services and encourage people to save early.
  - id: discussion
    kind: talk
    part: 2
    speak: 40
    goal: {en: "Discuss with your partner: what is the best way to care for elderly parents?", zh: 和搭档讨论：怎样照顾年迈的父母最好？}
    lines: {B2: "For the discussion, I'll be your partner. I believe that elderly parents should always live with their children. How do you see it?"}
    examples:
      - I wouldn't say always. Many parents value their independence, and moving to a strange city can leave them lonelier than they were before.
      - I agree. They raised us, so it's our duty to look after them.
      - A good nursing home can give more professional care.
    follow_ups:
      - mentions: [nursing home, care home]
        lines: {B2: "How could a family tell whether a care home is a good one?"}
        examples: [They could visit without warning and talk to residents., They should check how many nurses it has.]
      - mentions: [duty, responsibility]
        lines: {B2: "Should people give up a career to look after their parents?"}
        examples: ["No, their parents wouldn't want that.", "For a short time, if a parent is seriously ill."]
  - id: objection
    kind: talk
    part: 2
    speak: 40
    lines: {B2: "But can a paid carer ever give the same love as a son or daughter?"}
    examples:
      - Perhaps not, but love and skill are different things. If a carer handles the medical side, the family has more energy for real companionship.
      - No, nothing can replace your own children.
      - Some carers are more patient than exhausted relatives.
  - id: agreement
    kind: talk
    part: 2
    speak: 40
    lines: {B2: "Let's see where we agree. What would you advise a friend whose parents are getting frail?"}
    examples:
      - I'd tell her to ask her parents what they want first. Living nearby, with a carer coming in daily, might satisfy both sides.
      - She should bring them to live with her.
      - She could share the cost of professional care with her relatives.
  - id: last_question
    kind: talk
    part: 3
    speak: 45
    lines: {B2: "Now, as your examiner, I have one last question. Should people be free to decide for themselves when to retire?"}
    examples:
      - Largely, yes. A builder may be worn out at fifty-five, while a professor can work happily at seventy, so a single age is hardly fair.
      - No, the pension system needs a fixed age.
      - If old people stay on, there may be fewer jobs for the young.
closing: Thank you. That is the end of the test.
