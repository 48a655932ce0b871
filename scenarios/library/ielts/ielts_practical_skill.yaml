scene_id: ielts_practical_skill
title: {en: "IELTS: a practical skill", zh: 雅思：一项实用技能}
exam: ielts
level: B2
minutes: 14
setting: {en: A mock of the IELTS Speaking test., zh: 雅思口语模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: male}
  user: {en: A candidate, zh: 考生}
stages:
  - id: field
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Hello. Let's start with your work or your studies. What field are you in, and how did you choose it?"}
    examples:
      - I'm in software engineering. I chose it because I enjoyed solving problems at school, and I knew that there would be plenty of jobs.
      - I study medicine, mainly because my parents suggested it.
      - I'm still at high school, so I haven't chosen a major yet.
    follow_ups:
      - mentions: [parents, father, mother, family]
        lines: {B2: "How much do you listen to your family's advice?"}
        examples: ["A lot, as they have more experience.", "I listen, but I make my own decisions."]
  - id: hardest_part
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "What do you find most difficult about what you do?"}
    examples:
      - Managing my time, I think. I often have several deadlines in the same week, and I tend to leave the hardest task until last.
      - There's so much to memorise for exams.
      - Dealing with people, especially demanding clients.
  - id: bicycles
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Now let's talk about bicycles. How useful is a bicycle where you live?"}
    examples:
      - Extremely useful. The city is flat and there are shared bikes on every corner, so cycling is often quicker than taking the bus.
      - Not very, because there are too many steep hills.
      - The traffic is dangerous, so I only ride in the park.
  - id: long_ride
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Would you enjoy a cycling holiday?"}
    examples:
      - I think I would, provided that the route wasn't too hard. You see much more of the countryside than you do from a train.
      - No, it sounds exhausting. I'd rather lie on a beach.
      - I've already had one. I rode round a lake with friends.
  - id: names
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Let's move on to names. Is there a story behind your name?"}
    examples:
      - Yes, there is. I was born on a snowy morning, so my grandfather chose a character that means snow, and I've always liked it.
      - Not really. It's a common name that sounded nice.
      - It means brave, which is what my parents hoped I would be.
  - id: remembering_names
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "What do you do when you forget someone's name?"}
    examples:
      - I usually just apologise and ask again. It's embarrassing for a moment, but it's better than pretending for the whole evening.
      - I smile, say hello and quietly ask a friend.
      - That rarely happens, as I have a good memory.
  - id: card
    kind: talk
    part: 2
    prepare: 60
    speak: 120
    goal: Describe a useful skill that you learned outside school.
    lines: {B2: "Now I'm going to give you a topic, and I'd like you to talk about it for one to two minutes. You have one minute to think."}
    points:
      - about: what the skill is
        examples: [The skill I want to talk about is cooking., I can drive a car., It's editing videos.]
      - about: how you learned it
        examples: [My aunt taught me step by step., I watched tutorials online and practised., I took lessons with an instructor.]
      - about: what was difficult at first
        examples: [At first I kept burning everything., The hardest part was parking., In the beginning the software was confusing.]
      - about: how it has helped you
        examples: [It saves me a lot of money., Now I'm much more independent., Thanks to this skill I found a part-time job.]
    examples:
      - The skill I've chosen is sewing, which I picked up from my aunt during one long summer holiday. She started me off with buttons, and after a week she let me use her machine. To begin with, I found it almost impossible to sew in a straight line, and I had to undo the same pair of trousers four times. But it has turned out to be surprisingly useful. I'm quite short, so I can alter my own clothes instead of paying someone, and it has also become my way of calming down after a stressful day.
      - I learned to drive last year by taking lessons at weekends. Parking was really hard, and I failed the test once. Now I can take my parents on trips, and I feel much more independent.
    follow_ups:
      - lines: {B2: "Thank you. Have you ever taught this skill to anyone?"}
        examples: ["Yes, I showed my roommate the basics.", "No, I'm not good enough yet."]
  - id: life_skills
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Let's talk about skills more generally. Why do some young adults leave home without basic life skills?"}
    examples:
      - Often it's because their parents did everything for them. Families focus so heavily on exam results that children never get the chance to cook or manage money.
      - They don't need them, since they can order any service on an app.
      - Schools only teach academic subjects.
    follow_ups:
      - mentions: [parents, family]
        lines: {B2: "How can parents tell when to stop helping?"}
        examples: ["When the child can do it safely, even if badly.", They should wait until they are asked.]
  - id: trades
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Does society give enough respect to people who work with their hands?"}
    examples:
      - I don't think it does. We couldn't manage a week without electricians or plumbers, yet many people still see an office job as more successful.
      - Yes, skilled workers now earn higher salaries than graduates.
      - It depends on the job. Chefs are admired, but builders aren't.
    follow_ups:
      - mentions: [salary, pay, earn]
        lines: {B2: "Should pay depend on qualifications or on how useful a job is?"}
        examples: ["On usefulness, so nurses would earn more.", "Qualifications matter, since they take years to get."]
  - id: age
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "How does learning a skill as an adult compare with learning it as a child?"}
    examples:
      - Children pick things up by copying and aren't afraid of mistakes. Adults may be slower, but they're more motivated because they know why they're learning.
      - Adults have less time to practise.
      - It's easier for adults, who can understand the theory.
    follow_ups:
      - mentions: [mistake, afraid, fail]
        lines: {B2: "Why does failing bother some people so much?"}
        examples: [They worry about looking foolish., They were criticised a lot when they were young.]
  - id: future
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Which of today's skills might nobody need in thirty years?"}
    examples:
      - Driving is the obvious one. If cars can drive themselves safely, it may become a hobby, rather like riding a horse is today.
      - Typing and translation, because computers will do them.
      - I think most will survive, as we can't always trust machines.
closing: Thank you. That is the end of the speaking test.
