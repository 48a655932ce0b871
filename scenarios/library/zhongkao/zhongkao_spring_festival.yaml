scene_id: zhongkao_spring_festival
title: {en: "Zhongkao: the Spring Festival", zh: 中考听说：过春节}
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
    passage: The Spring Festival is the most important holiday in China. People travel a long way to be with their families. Before it comes, we clean the house and put red paper on the doors. On the last night of the year, everyone sits around the table for a big dinner. Children stay up late and get lucky money. For me, the best part is hearing the whole family laugh together.
  - id: choose_1
    kind: answer
    part: 2
    speak: 10
    passage: Hello, class. Last week we made cards, and tomorrow we will make lanterns for the festival. The art room is too small, so please go to the music room. I will bring the paper.
    goal: "What will the students make? (kites / lanterns / cards)"
    lines: {A2: "What will the students make?"}
    points: [{about: {en: the thing to make, zh: 要做的东西}, facts: [lanterns]}]
    examples: [Lanterns., They will make lanterns.]
    wrong: [Cards., They will make kites.]
  - id: choose_2
    kind: answer
    part: 2
    speak: 10
    goal: "Which room should they go to? (the music room / the art room / the computer room)"
    lines: {A2: "Which room should they go to?"}
    points: [{about: {en: the room, zh: 教室}, facts: [music]}]
    examples: [The music room., They should go to the music room.]
    wrong: [The art room., They should go to the computer room.]
  - id: choose_3
    kind: answer
    part: 2
    speak: 10
    passage: Hi, Mum. It's Susan. I have my ticket, but it is snowing hard, so the train will be late. I won't arrive at six. Please ask Dad to meet me at eight.
    goal: "Why will Susan be late? (she got up late / she lost her ticket / it is snowing)"
    lines: {A2: "Why will Susan be late?"}
    points: [{about: {en: the reason, zh: 原因}, facts: [snow, snowing, snowy]}]
    examples: [It is snowing., Because of the heavy snow.]
    wrong: [She lost her ticket., Because she got up late.]
  - id: choose_4
    kind: answer
    part: 2
    speak: 10
    goal: "When should Dad meet her? (at 6:00 / at 8:00 / at 10:00)"
    lines: {A2: "When should Dad meet her?"}
    points: [{about: {en: the time, zh: 时间}, facts: [eight, "8:00"]}]
    examples: [At eight., He should meet her at eight o'clock.]
    wrong: [At six., He should meet her at ten.]
  - id: choose_5
    kind: answer
    part: 2
    speak: 10
    passage: Today I went shopping for new clothes. The coats were too long, so I chose a red sweater. It was ninety yuan last week, but I paid only sixty. I love it!
    goal: "What did the speaker buy? (a sweater / a coat / a skirt)"
    lines: {A2: "What did the speaker buy?"}
    points: [{about: {en: what she bought, zh: 她买的东西}, facts: [sweater]}]
    examples: [A sweater., She bought a sweater.]
    wrong: [A coat., She bought a skirt.]
  - id: choose_6
    kind: answer
    part: 2
    speak: 10
    goal: "How much did she pay? (90 yuan / 70 yuan / 60 yuan)"
    lines: {A2: "How much did she pay?"}
    points: [{about: {en: the price, zh: 价格}, facts: [sixty]}]
    examples: [Sixty yuan., She paid sixty yuan.]
    wrong: [Ninety yuan., She paid seventy yuan.]
  - id: answer_1
    kind: answer
    part: 2
    speak: 10
    passage: I'm Emma, and I come from Canada. I have lived in China for six months. This year I spent the Spring Festival at my friend's home. Her grandmother showed me how to cut paper into beautiful shapes, and I made a fish. In the evening, we watched a lion dance in the street. It was very loud and exciting. The next day, I wrote to my parents about it.
    goal: Which country is Emma from?
    lines: {A2: "Which country is Emma from?"}
    points: [{about: {en: the country, zh: 国家}, facts: [Canada, Canadian]}]
    examples: [Canada., She is from Canada.]
    wrong: [China., She is from England.]
  - id: answer_2
    kind: answer
    part: 2
    speak: 10
    goal: How long has she lived in China?
    lines: {A2: "How long has she lived in China?"}
    points: [{about: {en: how long, zh: 多久}, facts: [six months, half a year]}]
    examples: [For six months., She has lived there for half a year.]
    wrong: [For six years., For two months.]
  - id: answer_3
    kind: answer
    part: 2
    speak: 10
    goal: What shape did she cut out of paper?
    lines: {A2: "What shape did she cut out of paper?"}
    points: [{about: {en: the shape, zh: 形状}, facts: [fish]}]
    examples: [A fish., She made a fish.]
    wrong: [A lion., She made a flower.]
  - id: answer_4
    kind: answer
    part: 2
    speak: 10
    goal: Where did she watch the lion dance?
    lines: {A2: "Where did she watch the lion dance?"}
    points: [{about: {en: the place, zh: 地点}, facts: [street]}]
    examples: [In the street., She watched it in the street.]
    wrong: [On television., At her friend's home.]
  - id: retelling
    kind: talk
    part: 3
    prepare: 60
    speak: 60
    goal: {en: "Retell what you hear. Begin: “Nancy visited a flower market.”", zh: 转述你听到的内容。开头：Nancy visited a flower market.}
    lines: {A2: "Now retell what Nancy said."}
    passage: Hello, I'm Nancy. Before the Spring Festival, I visited a flower market with my uncle. We went there by underground. The market was very crowded. We bought a small orange tree, because people believe it brings good luck. Now it stands in our living room, and I water it every other day.
    points:
      - {about: {en: who went with her, zh: 谁和她一起去}, facts: [uncle]}
      - {about: {en: how they got there, zh: 他们怎么去的}, facts: [underground, subway, metro]}
      - {about: {en: what they bought, zh: 他们买了什么}, facts: [orange tree]}
      - {about: {en: why they chose it, zh: 为什么买它}, facts: [luck, lucky]}
      - {about: {en: where it is now, zh: 它现在放在哪里}, facts: [living room, sitting room]}
    examples:
      - Nancy visited a flower market. She went there with her uncle by underground. They bought a small orange tree, because people believe it brings good luck. Now it stands in their living room.
  - id: ask_1
    kind: ask
    part: 4
    speak: 10
    goal: {en: Ask Nancy how much the tree cost., zh: 问 Nancy：那棵树花了多少钱？}
    lines: {A2: "Now ask Nancy two questions. Here is the first."}
    examples: ["How much did the tree cost?", "How much was the tree?", "How much did you pay for the tree?"]
    wrong: ["How tall is the tree?", The tree cost fifty yuan.]
  - id: ask_2
    kind: ask
    part: 4
    speak: 10
    goal: {en: Ask Nancy whether she has ever grown flowers., zh: 问 Nancy：你种过花吗？}
    lines: {A2: "And the second question."}
    examples: ["Have you ever grown flowers?", "Have you ever planted any flowers?", "Have you grown flowers before?"]
    wrong: ["Have you ever bought flowers?", "Which flowers do you like?"]
closing: Thank you. That is the end of the test.
