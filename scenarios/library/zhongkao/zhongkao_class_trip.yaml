scene_id: zhongkao_class_trip
title: {en: "Zhongkao: a class trip", zh: 中考听说：班级出游}
exam: zhongkao
level: A2
minutes: 15
setting: {en: A mock of the zhongkao listening and speaking test., zh: 中考英语听说模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: female}
  user: {en: A candidate, zh: 考生}
stages:
  - id: reading
    kind: read
    part: 1
    prepare: 60
    speak: 60
    lines: {A2: "Listen to the passage, and then read it aloud."}
    passage: Last week our class took a trip to a mountain near the city. The air was fresh, and birds were singing in the trees. We climbed slowly and helped each other on the way. At noon, we reached the top and shared our food. The houses below looked as small as toys. Before we left, we picked up all our rubbish. We were tired, but we sang all the way home.
  - id: choose_1
    kind: answer
    part: 2
    speak: 10
    passage: Boys and girls, we are going to the zoo tomorrow. Don't go to the classroom. We will meet at the school gate. It will be sunny, so leave your umbrella at home and bring a hat.
    goal: "Where will the students meet? (at the school gate / in the classroom / at the zoo)"
    lines: {A2: "Where will the students meet?"}
    points: [{about: {en: the place, zh: 地点}, facts: [gate]}]
    examples: [At the school gate., They will meet at the gate.]
    wrong: [In the classroom., They will meet at the zoo.]
  - id: choose_2
    kind: answer
    part: 2
    speak: 10
    goal: "What should they bring? (an umbrella / a map / a hat)"
    lines: {A2: "What should they bring?"}
    points: [{about: {en: the thing to bring, zh: 要带的东西}, facts: [hat, hats]}]
    examples: [A hat., They should bring a hat.]
    wrong: [An umbrella., They should bring a map.]
  - id: choose_3
    kind: answer
    part: 2
    speak: 10
    passage: Hi, Grandpa. It's Linda. I went to the zoo today. The pandas were asleep, so I liked the monkeys best. I wanted to take ten photos for you, but I only took six.
    goal: "Which animals did Linda like best? (the tigers / the monkeys / the pandas)"
    lines: {A2: "Which animals did Linda like best?"}
    points: [{about: {en: the animals, zh: 动物}, facts: [monkeys]}]
    examples: [The monkeys., She liked the monkeys best.]
    wrong: [The pandas., She liked the tigers.]
  - id: choose_4
    kind: answer
    part: 2
    speak: 10
    goal: "How many photos did she take? (two / ten / six)"
    lines: {A2: "How many photos did she take?"}
    points: [{about: {en: the number, zh: 数量}, facts: [six]}]
    examples: [Six., She took six photos.]
    wrong: [Ten., She took two photos.]
  - id: choose_5
    kind: answer
    part: 2
    speak: 10
    passage: Welcome to Green Lake. The two o'clock boat is full, and the next one leaves at three. Our shop is closed today, so please buy your tickets on the boat. Enjoy your visit!
    goal: "When will the next boat leave? (at 2:00 / at 3:00 / at 4:00)"
    lines: {A2: "When will the next boat leave?"}
    points: [{about: {en: the time, zh: 时间}, facts: [three, "3:00"]}]
    examples: [At three o'clock., It will leave at three.]
    wrong: [At two o'clock., It will leave at four.]
  - id: choose_6
    kind: answer
    part: 2
    speak: 10
    goal: "Where can people buy tickets? (on the boat / in the shop / at the hotel)"
    lines: {A2: "Where can people buy tickets?"}
    points: [{about: {en: the place, zh: 地点}, facts: [boat]}]
    examples: [On the boat., They can buy them on the boat.]
    wrong: [In the shop., They can buy them at the hotel.]
  - id: answer_1
    kind: answer
    part: 2
    speak: 10
    passage: I'm Alice. Last winter I visited Harbin with my aunt. We went there by plane and stayed for five days. It was the first time I had seen snow. On the first day we made a snowman, and after that I learned to skate. I fell over many times, but it was fun. Before we came home, I bought some chocolate for my classmates.
    goal: In which season did Alice visit Harbin?
    lines: {A2: "In which season did Alice visit Harbin?"}
    points: [{about: {en: the season, zh: 季节}, facts: [winter]}]
    examples: [In winter., She went there last winter.]
    wrong: [In summer., She visited it in spring.]
  - id: answer_2
    kind: answer
    part: 2
    speak: 10
    goal: Who did she go with?
    lines: {A2: "Who did she go with?"}
    points: [{about: {en: the person, zh: 人物}, facts: [aunt, auntie]}]
    examples: [Her aunt., She went with her aunt.]
    wrong: [Her classmates., She went with her mother.]
  - id: answer_3
    kind: answer
    part: 2
    speak: 10
    goal: What did she learn to do?
    lines: {A2: "What did she learn to do?"}
    points: [{about: {en: the skill, zh: 学会的事}, facts: [skate, skating]}]
    examples: [To skate., She learned to skate.]
    wrong: [To swim., She learned to dance.]
  - id: answer_4
    kind: answer
    part: 2
    speak: 10
    goal: What did she buy for her classmates?
    lines: {A2: "What did she buy for her classmates?"}
    points: [{about: {en: the present, zh: 礼物}, facts: [chocolate]}]
    examples: [Some chocolate., She bought chocolate for them.]
    wrong: [Some cards., She bought toys.]
  - id: retelling
    kind: talk
    part: 3
    prepare: 60
    speak: 60
    goal: {en: "Retell what you hear. Begin: “Helen went camping with her class.”", zh: 转述你听到的内容。开头：Helen went camping with her class.}
    lines: {A2: "Now retell what Helen said."}
    passage: Hello, I'm Helen. In April, I went camping with my class. We got there by bus and put up our tents beside a river. In the afternoon we flew kites. At night, our teacher told us stories under the stars. It was my first night away from home, and I can't wait to go again.
    points:
      - {about: {en: when they went, zh: 他们何时去的}, facts: [April]}
      - {about: {en: how they got there, zh: 他们怎么去的}, facts: [bus]}
      - {about: {en: where the tents were, zh: 帐篷搭在哪里}, facts: [river]}
      - {about: {en: what they did in the afternoon, zh: 下午的活动}, facts: [kites]}
      - {about: {en: what the teacher did at night, zh: 老师晚上做了什么}, facts: [stories, story]}
    examples:
      - Helen went camping with her class. They went by bus in April and put up their tents beside a river. In the afternoon they flew kites, and at night their teacher told them stories. She can't wait to go again.
  - id: ask_1
    kind: ask
    part: 4
    speak: 10
    goal: {en: Ask Helen whether it was cold at night., zh: 问 Helen：晚上冷吗？}
    lines: {A2: "Now ask Helen two questions. Here is the first."}
    examples: ["Was it cold at night?", "Did you feel cold at night?", "Was the weather cold during the night?"]
    wrong: ["Was it dark at night?", It was cold at night.]
  - id: ask_2
    kind: ask
    part: 4
    speak: 10
    goal: {en: Ask Helen where she wants to go next time., zh: 问 Helen：你下次想去哪里？}
    lines: {A2: "And the second question."}
    examples: ["Where do you want to go next time?", "Where would you like to go next time?", "Which place do you want to visit next?"]
    wrong: ["Where did you go last time?", "Who do you want to go with?"]
closing: Thank you. That is the end of the test.
