scene_id: zhongkao_school_garden
title: {en: "Zhongkao: the school garden", zh: 中考听说：学校菜园}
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
    passage: Our school has a small garden behind the library. Every class looks after one part of it. In spring, we plant tomatoes, beans and flowers. We water them before lessons and pull up the weeds on Fridays. It is hard work, but nobody wants to stop. When summer comes, we take the vegetables to the school kitchen. Food always tastes better when you grow it yourself.
  - id: choose_1
    kind: answer
    part: 2
    speak: 10
    passage: Hi, Mike. This is Anna. It's going to rain on Saturday, so we can't go to the park. Let's go to the science museum instead. Nine o'clock is too early for me, so let's meet at half past nine.
    goal: "Where does Anna want to go? (the park / the science museum / the cinema)"
    lines: {A2: "Where does Anna want to go?"}
    points: [{about: {en: the place, zh: 地点}, facts: [museum]}]
    examples: [The science museum., She wants to go to the science museum.]
    wrong: [The park., She wants to go to the cinema.]
  - id: choose_2
    kind: answer
    part: 2
    speak: 10
    goal: "When will they meet? (at 8:30 / at 9:00 / at 9:30)"
    lines: {A2: "When will they meet?"}
    points: [{about: {en: the time, zh: 时间}, facts: [half past nine, nine thirty, "9:30"]}]
    examples: [At half past nine., They will meet at nine thirty.]
    wrong: [At nine o'clock., At half past eight.]
  - id: choose_3
    kind: answer
    part: 2
    speak: 10
    passage: Good morning, everyone. A boy found a schoolbag in the dining hall yesterday. It is blue, and there is a black dictionary in it. If it is yours, please come to the teachers' office.
    goal: "What colour is the schoolbag? (black / blue / green)"
    lines: {A2: "What colour is the schoolbag?"}
    points: [{about: {en: the colour, zh: 颜色}, facts: [blue]}]
    examples: [Blue., It is blue.]
    wrong: [Black., It is green.]
  - id: choose_4
    kind: answer
    part: 2
    speak: 10
    goal: "Where did the boy find it? (in the library / in the office / in the dining hall)"
    lines: {A2: "Where did the boy find it?"}
    points: [{about: {en: the place, zh: 地点}, facts: [dining hall, dining room, canteen]}]
    examples: [In the dining hall., He found it in the dining hall.]
    wrong: [In the office., He found it in the library.]
  - id: choose_5
    kind: answer
    part: 2
    speak: 10
    passage: Tomorrow is my mother's birthday. I wanted to buy her a scarf, but it was too expensive. So I am going to make a cake. My brother will help me, because Dad is away.
    goal: "What will the speaker give her mother? (a scarf / a cake / a card)"
    lines: {A2: "What will the speaker give her mother?"}
    points: [{about: {en: the present, zh: 礼物}, facts: [cake]}]
    examples: [A cake., She will give her a cake.]
    wrong: [A scarf., She will give her a card.]
  - id: choose_6
    kind: answer
    part: 2
    speak: 10
    goal: "Who will help her? (her father / her sister / her brother)"
    lines: {A2: "Who will help her?"}
    points: [{about: {en: the helper, zh: 帮忙的人}, facts: [brother]}]
    examples: [Her brother., Her brother will help her.]
    wrong: [Her father., Her sister will.]
  - id: answer_1
    kind: answer
    part: 2
    speak: 10
    passage: My name is Ben, and I am fourteen. Last summer I stayed on my uncle's farm for three weeks. I went there by train. Every morning I got up early to feed the chickens. In the afternoon, my cousin taught me to swim in the lake. At first I missed my computer games, but soon I forgot all about them. I hope to go back next year.
    goal: How long did Ben stay on the farm?
    lines: {A2: "How long did Ben stay on the farm?"}
    points: [{about: {en: how long, zh: 多久}, facts: [three weeks]}]
    examples: [For three weeks., He stayed there for three weeks.]
    wrong: [For three days., Last summer.]
  - id: answer_2
    kind: answer
    part: 2
    speak: 10
    goal: How did he get there?
    lines: {A2: "How did he get there?"}
    points: [{about: {en: the transport, zh: 交通方式}, facts: [train]}]
    examples: [By train., He went there by train.]
    wrong: [By bus., He went with his uncle.]
  - id: answer_3
    kind: answer
    part: 2
    speak: 10
    goal: What did he do every morning?
    lines: {A2: "What did he do every morning?"}
    points: [{about: {en: his job, zh: 他做的事}, facts: [chickens]}]
    examples: [He fed the chickens., He got up early to feed the chickens.]
    wrong: [He swam in the lake., He played computer games.]
  - id: answer_4
    kind: answer
    part: 2
    speak: 10
    goal: Who taught him to swim?
    lines: {A2: "Who taught him to swim?"}
    points: [{about: {en: the teacher, zh: 教他的人}, facts: [cousin]}]
    examples: [His cousin., His cousin taught him.]
    wrong: [His uncle., His father did.]
  - id: retelling
    kind: talk
    part: 3
    prepare: 60
    speak: 60
    goal: {en: "Retell what you hear. Begin: “Lucy is in the school garden club.”", zh: 转述你听到的内容。开头：Lucy is in the school garden club.}
    lines: {A2: "Now retell what Lucy said."}
    passage: Hello, I'm Lucy. I joined the school garden club last September. We meet every Wednesday after school. My job is to water the tomatoes. Last month we sold our vegetables and used the money to buy books for a village school. The club has really taught me to be patient.
    points:
      - {about: {en: when she joined, zh: 她何时加入}, facts: [September]}
      - {about: {en: when they meet, zh: 何时活动}, facts: [Wednesday]}
      - {about: {en: her job, zh: 她的任务}, facts: [tomatoes]}
      - {about: {en: how they used the money, zh: 钱的用途}, facts: [books]}
      - {about: {en: what she has learned, zh: 她的收获}, facts: [patient, patience]}
    examples:
      - Lucy is in the school garden club. She joined it last September. They meet every Wednesday after school. Her job is to water the tomatoes. Last month they sold their vegetables and bought books for a village school. The club has taught her to be patient.
  - id: ask_1
    kind: ask
    part: 4
    speak: 10
    goal: {en: Ask Lucy how many students are in the club., zh: 问 Lucy：社团里有多少名学生？}
    lines: {A2: "Now ask Lucy two questions. Here is the first."}
    examples: ["How many students are there in the club?", "How many students are in your club?", "How many members does the club have?"]
    wrong: ["How old are the students?", There are twenty students in the club.]
  - id: ask_2
    kind: ask
    part: 4
    speak: 10
    goal: {en: Ask Lucy what she will plant next year., zh: 问 Lucy：你明年打算种什么？}
    lines: {A2: "And the second question."}
    examples: ["What will you plant next year?", "What are you going to grow next year?", "What do you plan to plant next year?"]
    wrong: ["What did you plant last year?", "Where will you go next year?"]
closing: Thank you. That is the end of the test.
