scene_id: zhongkao_sports_day
title: {en: "Zhongkao: sports day", zh: 中考听说：运动会}
exam: zhongkao
level: A2
minutes: 15
setting: {en: A mock of the zhongkao listening and speaking test., zh: 中考英语听说模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: male}
  user: {en: A candidate, zh: 考生}
stages:
  - id: reading
    kind: read
    part: 1
    prepare: 60
    speak: 60
    lines: {A2: "Listen to the passage, and then read it aloud."}
    passage: Sports day is my favourite day of the school year. Early in the morning, we carry our chairs to the playground. Some students run, some jump, and the others cheer for them. Last year, my friend fell down in a race. He got up quickly and ran to the end. He came last, but everyone shouted his name. That day I learned that trying is more important than winning.
  - id: choose_1
    kind: answer
    part: 2
    speak: 10
    passage: Hi, Amy. This is Jack. We are going to play volleyball on Sunday, because Tom is busy on Saturday. I have a ball, so please just bring some water. See you then!
    goal: "What should Amy bring? (some bread / a ball / some water)"
    lines: {A2: "What should Amy bring?"}
    points: [{about: {en: the thing to bring, zh: 要带的东西}, facts: [water]}]
    examples: [Some water., She should bring some water.]
    wrong: [A ball., She should bring some bread.]
  - id: choose_2
    kind: answer
    part: 2
    speak: 10
    goal: "When will they play volleyball? (on Sunday / on Saturday / on Friday)"
    lines: {A2: "When will they play volleyball?"}
    points: [{about: {en: the day, zh: 星期几}, facts: [Sunday]}]
    examples: [On Sunday., They will play on Sunday.]
    wrong: [On Saturday., They will play on Friday.]
  - id: choose_3
    kind: answer
    part: 2
    speak: 10
    passage: Hello, everyone. The swimming pool is closed today because workers are cleaning it. It will open tomorrow for the big race. Tickets are ten yuan for adults and five yuan for students.
    goal: "Why is the pool closed today? (it is too cold / it is being cleaned / there is a race)"
    lines: {A2: "Why is the pool closed today?"}
    points: [{about: {en: the reason, zh: 原因}, facts: [clean, cleaned, cleaning]}]
    examples: [It is being cleaned., Because workers are cleaning it.]
    wrong: [There is a race., Because it is too cold.]
  - id: choose_4
    kind: answer
    part: 2
    speak: 10
    goal: "How much is a student's ticket? (5 yuan / 10 yuan / 15 yuan)"
    lines: {A2: "How much is a student's ticket?"}
    points: [{about: {en: the price, zh: 价格}, facts: [five]}]
    examples: [Five yuan., It is five yuan.]
    wrong: [Ten yuan., It is fifteen yuan.]
  - id: choose_5
    kind: answer
    part: 2
    speak: 10
    passage: I usually ride my bike to school, but I hurt my foot yesterday, so today I took a taxi. My teacher opened the door for me, and my friend Sam carried my bag.
    goal: "How did the speaker get to school today? (by bike / by bus / by taxi)"
    lines: {A2: "How did the speaker get to school today?"}
    points: [{about: {en: the transport, zh: 交通方式}, facts: [taxi]}]
    examples: [By taxi., He went to school by taxi.]
    wrong: [By bike., He took a bus.]
  - id: choose_6
    kind: answer
    part: 2
    speak: 10
    goal: "Who carried his bag? (his teacher / his friend / his father)"
    lines: {A2: "Who carried his bag?"}
    points: [{about: {en: the helper, zh: 帮忙的人}, facts: [friend, Sam]}]
    examples: [His friend., Sam carried it.]
    wrong: [His teacher., His father carried it.]
  - id: answer_1
    kind: answer
    part: 2
    speak: 10
    passage: I'm David, and I love table tennis. I started playing when I was seven. My grandfather was my first teacher. Now I am on the school team, and we practise twice a week. Last month we went to Shenzhen for a match. I was nervous at first, but we won. My parents were so happy that they gave me a pair of shoes as a present.
    goal: How old was David when he started playing table tennis?
    lines: {A2: "How old was David when he started playing table tennis?"}
    points: [{about: {en: his age, zh: 年龄}, facts: [seven]}]
    examples: [Seven., He was seven years old.]
    wrong: [He was fifteen., Eight years old.]
  - id: answer_2
    kind: answer
    part: 2
    speak: 10
    goal: Who was his first teacher?
    lines: {A2: "Who was his first teacher?"}
    points: [{about: {en: the person, zh: 人物}, facts: [grandfather, grandpa, granddad]}]
    examples: [His grandfather., His grandpa was.]
    wrong: [His father., His parents taught him.]
  - id: answer_3
    kind: answer
    part: 2
    speak: 10
    goal: How often does his team practise?
    lines: {A2: "How often does his team practise?"}
    points: [{about: {en: how often, zh: 频率}, facts: [twice, two times]}]
    examples: [Twice a week., They practise two times a week.]
    wrong: [Every day., Once a week.]
  - id: answer_4
    kind: answer
    part: 2
    speak: 10
    goal: What did his parents give him?
    lines: {A2: "What did his parents give him?"}
    points: [{about: {en: the present, zh: 礼物}, facts: [shoes]}]
    examples: [A pair of shoes., They gave him shoes.]
    wrong: [A ball., They gave him a watch.]
  - id: retelling
    kind: talk
    part: 3
    prepare: 60
    speak: 60
    goal: {en: "Retell what you hear. Begin: “Peter took part in a long race.”", zh: 转述你听到的内容。开头：Peter took part in a long race.}
    lines: {A2: "Now retell what Peter said."}
    passage: Hi, I'm Peter. I took part in a long race in October. To get ready, I ran in the park every morning. My sister always ran with me. On the day of the race it was rainy, but I didn't stop. In the end, I came second. Now I feel much stronger than before.
    points:
      - {about: {en: the month of the race, zh: 比赛的月份}, facts: [October]}
      - {about: {en: where he practised, zh: 他在哪里练习}, facts: [park]}
      - {about: {en: who ran with him, zh: 谁陪他跑步}, facts: [sister]}
      - {about: {en: the weather that day, zh: 当天的天气}, facts: [rainy, rain, raining, rained]}
      - {about: {en: his result, zh: 他的名次}, facts: [second]}
    examples:
      - Peter took part in a long race. It was in October. To get ready, he ran in the park every morning with his sister. It was rainy on the day of the race, but he didn't stop, and he came second. Now he feels much stronger.
  - id: ask_1
    kind: ask
    part: 4
    speak: 10
    goal: {en: Ask Peter what time he gets up every day., zh: 问 Peter：你每天几点起床？}
    lines: {A2: "Now ask Peter two questions. Here is the first."}
    examples: ["What time do you get up every day?", "When do you get up every day?", "What time do you usually get up?"]
    wrong: ["What time do you go to bed?", I get up at six every day.]
  - id: ask_2
    kind: ask
    part: 4
    speak: 10
    goal: {en: Ask Peter whether he will run in the race next year., zh: 问 Peter：你明年会参加赛跑吗？}
    lines: {A2: "And the second question."}
    examples: ["Will you run in the race next year?", "Are you going to take part in the race next year?", "Will you join the race next year?"]
    wrong: ["Did you run in the race last year?", "Where will you study next year?"]
closing: Thank you. That is the end of the test.
