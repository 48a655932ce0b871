scene_id: cet6_privacy
title: {en: "CET-6: personal privacy", zh: 六级口语：个人隐私}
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
    lines: {B2: "Our topic today is privacy. What information about yourself would you never put online?"}
    examples:
      - I'd never post my home address or my identity card number, because once that information is out, anyone could use it to cheat me.
      - Photos of my family, since they haven't agreed to it.
      - My feelings and relationships. Those are only for close friends.
  - id: statement
    kind: talk
    part: 2
    prepare: 60
    speak: 90
    goal: Many people give away personal information in return for convenience. Talk about this exchange.
    lines: {B2: "Now please look at the card. You have one minute to prepare, and a minute and a half to speak."}
    points:
      - about: {en: what people gain, zh: 人们得到了什么}
        examples: [Apps recommend exactly what we like., We can pay in seconds with our faces., Many useful services are free.]
      - about: {en: what they risk, zh: 人们面临的风险}
        examples: [Our data may be leaked or sold., Criminals can use the details for fraud., Companies track everywhere we go.]
      - about: {en: how to protect ourselves, zh: 如何保护自己}
        examples: [We should check the permissions of each app., Stricter laws are needed., It's wise to use strong passwords.]
    examples:
      - Most of us make this exchange every day without noticing. By sharing our location and habits, we get taxis that find us, instant payments and recommendations that suit our taste. The danger is that we lose control of the information. It can be sold or leaked, and criminals who know our details are far more convincing on the phone. To protect ourselves, we should refuse permissions that an app doesn't need and close old accounts. But individuals can only do so much, so strict laws are essential too.
      - Giving our data lets us use many services for free. However, shops may use it to charge some customers more. I suggest sharing as little as possible and changing passwords regularly.
  - id: discussion
    kind: talk
    part: 2
    speak: 40
    goal: {en: "Discuss with your partner: should universities use face recognition on campus?", zh: 和搭档讨论：大学校园应不应该使用人脸识别？}
    lines: {B2: "For the discussion, I'll be your partner. I'd welcome face recognition at every door on campus. Would you?"}
    examples:
      - Not at every door. It makes sense at the main gate, but recording everywhere we go would make me feel that I was being watched.
      - Yes, it's safer, and I'm always losing my card.
      - No. If the data is stolen, I can't change my face.
    follow_ups:
      - mentions: [safe, safety, security]
        lines: {B2: "Do cameras really make us safer, or do they only make us feel safer?"}
        examples: [They do put thieves off., They only help after a crime has happened.]
  - id: objection
    kind: talk
    part: 2
    speak: 40
    lines: {B2: "But surely people who have done nothing wrong have nothing to hide?"}
    examples:
      - I can't accept that. Visiting a doctor isn't wrong, yet you might not want others to know. Privacy is about dignity rather than guilt.
      - That's true, and honest students won't be affected.
      - The problem is who sees the data and whether they misuse it.
  - id: agreement
    kind: talk
    part: 2
    speak: 40
    lines: {B2: "Let's look for a compromise. What limits on these cameras could we both accept?"}
    examples:
      - Perhaps we could use them only at entrances, delete the records after a month, and let anyone who objects use a card instead.
      - Only security staff should see the data.
      - Students should vote before any camera is installed.
  - id: last_question
    kind: talk
    part: 3
    speak: 45
    lines: {B2: "Now, as your examiner, I have one last question. How much privacy should children have from their parents?"}
    examples:
      - It should grow with age. Young children need supervision, especially online, but reading a teenager's messages destroys trust and only teaches them to hide things.
      - Very little, as parents are responsible for their safety.
      - As much as adults. A diary should always be respected.
closing: Thank you. That is the end of the test.
