scene_id: zhongkao_learning_to_cook
title: {en: "Zhongkao: learning to cook", zh: 中考听说：学做饭}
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
    passage: More and more children are learning to cook. It is not as hard as it looks. You can start with something easy, like eggs or noodles. Always wash your hands first, and be careful with knives and hot oil. Don't worry if your first dish is not perfect. Your family will still be glad to try it. After the meal, remember to leave the kitchen clean and tidy.
  - id: choose_1
    kind: answer
    part: 2
    speak: 10
    passage: Tony, this is Mum. We have enough eggs, but please buy some potatoes on your way home. The money is not on the table. I put it in your pocket this morning.
    goal: "What does Mum want Tony to buy? (potatoes / eggs / milk)"
    lines: {A2: "What does Mum want Tony to buy?"}
    points: [{about: {en: the thing to buy, zh: 要买的东西}, facts: [potatoes]}]
    examples: [Potatoes., She wants him to buy some potatoes.]
    wrong: [Eggs., He should buy some milk.]
  - id: choose_2
    kind: answer
    part: 2
    speak: 10
    goal: "Where is the money? (on the table / in his bag / in his pocket)"
    lines: {A2: "Where is the money?"}
    points: [{about: {en: the place, zh: 位置}, facts: [pocket]}]
    examples: [In his pocket., It is in Tony's pocket.]
    wrong: [On the table., It is in his bag.]
  - id: choose_3
    kind: answer
    part: 2
    speak: 10
    passage: Good morning, students. Today we have dumplings for lunch instead of noodles. Please don't go to the first floor, because we are painting the walls there. Lunch will be on the third floor.
    goal: "What is for lunch today? (noodles / dumplings / rice)"
    lines: {A2: "What is for lunch today?"}
    points: [{about: {en: the food, zh: 食物}, facts: [dumplings]}]
    examples: [Dumplings., They will have dumplings.]
    wrong: [Noodles., There is rice for lunch.]
  - id: choose_4
    kind: answer
    part: 2
    speak: 10
    goal: "On which floor will the students eat? (the first / the second / the third)"
    lines: {A2: "On which floor will the students eat?"}
    points: [{about: {en: the floor, zh: 楼层}, facts: [third]}]
    examples: [The third., They will eat on the third floor.]
    wrong: [The first floor., On the second floor.]
  - id: choose_5
    kind: answer
    part: 2
    speak: 10
    passage: This morning I made some tea. I wanted to add sugar, but I put in salt by mistake. It tasted terrible! Dad was out, but Grandma saw my face and laughed for a long time.
    goal: "What did the speaker put in her tea? (sugar / salt / milk)"
    lines: {A2: "What did the speaker put in her tea?"}
    points: [{about: {en: what she added, zh: 她加的东西}, facts: [salt]}]
    examples: [Salt., She put salt in it.]
    wrong: [Sugar., She put milk in her tea.]
  - id: choose_6
    kind: answer
    part: 2
    speak: 10
    goal: "Who laughed? (her grandma / her dad / her sister)"
    lines: {A2: "Who laughed?"}
    points: [{about: {en: the person, zh: 人物}, facts: [grandma, grandmother, granny]}]
    examples: [Her grandma., Her grandmother laughed.]
    wrong: [Her dad., Her sister did.]
  - id: answer_1
    kind: answer
    part: 2
    speak: 10
    passage: My name is Kate. My father is a cook, and my mother is a nurse. Dad works in a restaurant next to the station. He walks to work, and it takes him twenty minutes. His best dish is fish soup, and many people come just for that. He is busy most of the week, but he is free on Mondays. On that day, we make dinner together.
    goal: What is Kate's father's job?
    lines: {A2: "What is Kate's father's job?"}
    points: [{about: {en: his job, zh: 他的职业}, facts: [cook, chef]}]
    examples: [A cook., He is a cook.]
    wrong: [A nurse., He is a driver.]
  - id: answer_2
    kind: answer
    part: 2
    speak: 10
    goal: How long does it take him to walk to work?
    lines: {A2: "How long does it take him to walk to work?"}
    points: [{about: {en: how long, zh: 多久}, facts: [twenty]}]
    examples: [Twenty minutes., It takes him twenty minutes.]
    wrong: [Ten minutes., It takes an hour.]
  - id: answer_3
    kind: answer
    part: 2
    speak: 10
    goal: What is his best dish?
    lines: {A2: "What is his best dish?"}
    points: [{about: {en: the dish, zh: 菜名}, facts: [fish soup]}]
    examples: [Fish soup., His best dish is fish soup.]
    wrong: [Chicken soup., It is fried rice.]
  - id: answer_4
    kind: answer
    part: 2
    speak: 10
    goal: On which day is he free?
    lines: {A2: "On which day is he free?"}
    points: [{about: {en: the day, zh: 星期几}, facts: [Monday, Mondays]}]
    examples: [On Monday., He is free on Mondays.]
    wrong: [On Sunday., He is free at the weekend.]
  - id: retelling
    kind: talk
    part: 3
    prepare: 60
    speak: 60
    goal: {en: "Retell what you hear. Begin: “Mary cooked dinner for her family.”", zh: 转述你听到的内容。开头：Mary cooked dinner for her family.}
    lines: {A2: "Now retell what Mary said."}
    passage: Hello, I'm Mary. Last Friday I cooked dinner for my family, because my mother was ill. First, I went to the market to buy food. Then I made chicken with rice by myself. It took me two hours. Everyone said it was delicious. Now I understand how hard my mother works every day.
    points:
      - {about: {en: when she did it, zh: 她哪天做的饭}, facts: [Friday]}
      - {about: {en: why she did it, zh: 她为什么做饭}, facts: [ill, sick, unwell, not well]}
      - {about: {en: where she bought the food, zh: 她在哪里买菜}, facts: [market]}
      - {about: {en: what she made, zh: 她做了什么}, facts: [chicken]}
      - {about: {en: how long it took, zh: 花了多长时间}, facts: [two hours]}
    examples:
      - Mary cooked dinner for her family. She did it last Friday because her mother was ill. She bought food at the market and made chicken with rice. It took her two hours, and everyone said it was delicious.
  - id: ask_1
    kind: ask
    part: 4
    speak: 10
    goal: {en: Ask Mary who taught her to cook., zh: 问 Mary：是谁教你做饭的？}
    lines: {A2: "Now ask Mary two questions. Here is the first."}
    examples: ["Who taught you to cook?", "Who taught you how to cook?", "Who did you learn cooking from?"]
    wrong: ["When did you learn to cook?", My mother taught me to cook.]
  - id: ask_2
    kind: ask
    part: 4
    speak: 10
    goal: {en: Ask Mary whether she can make dumplings., zh: 问 Mary：你会包饺子吗？}
    lines: {A2: "And the second question."}
    examples: ["Can you make dumplings?", "Do you know how to make dumplings?", "Are you able to make dumplings?"]
    wrong: ["Do you like eating dumplings?", "Can you make a cake?"]
closing: Thank you. That is the end of the test.
