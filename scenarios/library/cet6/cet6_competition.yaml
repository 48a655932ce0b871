scene_id: cet6_competition
title: {en: "CET-6: competition and success", zh: 六级口语：竞争与成功}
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
    lines: {B2: "Our topic today is competition. When do you feel the most pressure to keep up with other people?"}
    examples:
      - Mainly when classmates post about their internships and awards. Even if I'm doing well, I start to feel that I'm falling behind.
      - During exams, because scholarships depend on our ranking.
      - I seldom feel it. I just go at my own pace.
  - id: statement
    kind: talk
    part: 2
    prepare: 60
    speak: 90
    goal: “Success is not about being ahead of others.” Comment on this statement.
    lines: {B2: "Now please look at the card. You have one minute to prepare, and a minute and a half to speak."}
    points:
      - about: {en: how success is usually measured, zh: 人们通常如何衡量成功}
        examples: [People usually judge success by income and status., At school everything depends on marks and rankings., Society admires those who own a big house.]
      - about: {en: the effects of comparing ourselves with others, zh: 与他人比较的影响}
        examples: [Constant comparison makes people anxious., Rivals can push us to work harder., Envy can damage friendships.]
      - about: {en: what success means to you, zh: 你对成功的理解}
        examples: ["For me, success is doing work that I love.", I would define it as being better than I was yesterday., My own goal is a happy family and good health.]
    examples:
      - From primary school onwards, success tends to be measured by rankings, and later by salaries and job titles. A little comparison can be useful, as it shows us what is possible. But when it becomes the only standard, people grow anxious and chase goals that they never chose. There will always be someone ahead, so nobody is ever satisfied. That's why I largely agree with the statement. For me, success means becoming good at something useful and still having time for the people I love.
      - Most people think that success means money and fame. Comparing can be stressful, but it also motivates us, and good jobs are limited. Personally, I'll feel successful when I can support my parents.
  - id: discussion
    kind: talk
    part: 2
    speak: 40
    goal: {en: "Discuss with your partner: should universities publish students' rankings?", zh: 和搭档讨论：大学应不应该公布学生的成绩排名？}
    lines: {B2: "For the discussion, I'll be your partner. I think every student's rank should be made public. How would you feel about that?"}
    examples:
      - I'd be against it. Marks are private, and publishing them would embarrass weaker students and discourage classmates from helping each other.
      - I'd support it, because scholarships should be fair and transparent.
      - It's fine to praise the top ten, but not to list everyone.
    follow_ups:
      - mentions: [pressure, stress, anxious]
        lines: {B2: "You mentioned pressure. How can we tell when it has become too much?"}
        examples: [When people can't sleep or enjoy anything., When fear replaces interest in the subject.]
      - mentions: [fair, transparent]
        lines: {B2: "Can a single number ever be a fair measure of a student?"}
        examples: ["No, it ignores creativity and teamwork.", "It's imperfect, but it treats everyone alike."]
  - id: objection
    kind: talk
    part: 2
    speak: 40
    lines: {B2: "But life after graduation is competitive. Aren't we just hiding the truth from students if we protect them?"}
    examples:
      - I don't think so. Most jobs depend on cooperation, and you can give students honest feedback without comparing them in public.
      - You have a point. They need to learn to cope with failure.
      - Students already know that, after so many entrance exams.
  - id: agreement
    kind: talk
    part: 2
    speak: 40
    lines: {B2: "Let's work out something that we can both support. How should students be told their results?"}
    examples:
      - Each student could see their own rank privately, with comments on how to improve, while only the scholarship winners are announced.
      - Publish the list with numbers instead of names.
      - Just give grades, with no ranking at all.
  - id: last_question
    kind: talk
    part: 3
    speak: 45
    lines: {B2: "Now, as your examiner, I have one last question. How much of a person's success comes down to luck?"}
    examples:
      - More than successful people like to admit. Effort matters, but nobody chooses their family, their health or the times they live in, so winners have reason to be modest.
      - Very little. Opportunities come to those who are prepared.
      - About half. Luck opens the door, and hard work does the rest.
closing: Thank you. That is the end of the test.
