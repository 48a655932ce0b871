scene_id: zhongkao_music_club
title: {en: "Zhongkao: the music club", zh: 中考听说：音乐社团}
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
    passage: Music is a language that everyone can understand. A happy song makes us want to dance, and a quiet one helps us to rest. At our school, any student can join the music club. You don't have to sing well. You only need to listen to others and keep practising. At the end of each term, we give a concert. Our parents come to watch, and they always ask for one more song.
  - id: choose_1
    kind: answer
    part: 2
    speak: 10
    passage: Attention, please. Because of the strong wind, tonight's concert will be in the hall, not on the playground. Last year we all wore black, but this time singers should wear yellow. Thank you.
    goal: "Where will the concert be? (on the playground / in the library / in the hall)"
    lines: {A2: "Where will the concert be?"}
    points: [{about: {en: the place, zh: 地点}, facts: [hall]}]
    examples: [In the hall., It will be in the school hall.]
    wrong: [On the playground., It will be in the library.]
  - id: choose_2
    kind: answer
    part: 2
    speak: 10
    goal: "What colour should the singers wear? (black / yellow / red)"
    lines: {A2: "What colour should the singers wear?"}
    points: [{about: {en: the colour, zh: 颜色}, facts: [yellow]}]
    examples: [Yellow., They should wear yellow.]
    wrong: [Black., They should wear red.]
  - id: choose_3
    kind: answer
    part: 2
    speak: 10
    passage: Hi, Leo. This is Mark. I've found my keys, but I left my glasses at your home. They aren't on the desk. I think they are on the sofa. Can you bring them tomorrow?
    goal: "What did Mark leave at Leo's home? (his glasses / his keys / his notebook)"
    lines: {A2: "What did Mark leave at Leo's home?"}
    points: [{about: {en: the thing he left, zh: 落下的东西}, facts: [glasses]}]
    examples: [His glasses., He left his glasses there.]
    wrong: [His keys., He left his notebook.]
  - id: choose_4
    kind: answer
    part: 2
    speak: 10
    goal: "Where does Mark think they are? (on the desk / on the bed / on the sofa)"
    lines: {A2: "Where does Mark think they are?"}
    points: [{about: {en: the place, zh: 位置}, facts: [sofa, couch]}]
    examples: [On the sofa., He thinks they are on the sofa.]
    wrong: [On the desk., They are on the bed.]
  - id: choose_5
    kind: answer
    part: 2
    speak: 10
    passage: My sister plays the piano, but I am learning the violin. My lessons used to be on Monday. Now they are on Thursday, because my teacher is too busy at the start of the week.
    goal: "What is the speaker learning to play? (the piano / the violin / the drums)"
    lines: {A2: "What is the speaker learning to play?"}
    points: [{about: {en: the instrument, zh: 乐器}, facts: [violin]}]
    examples: [The violin., He is learning to play the violin.]
    wrong: [The piano., He is learning the drums.]
  - id: choose_6
    kind: answer
    part: 2
    speak: 10
    goal: "On which day are his lessons now? (on Thursday / on Monday / on Sunday)"
    lines: {A2: "On which day are his lessons now?"}
    points: [{about: {en: the day, zh: 星期几}, facts: [Thursday, Thursdays]}]
    examples: [On Thursday., His lessons are on Thursday now.]
    wrong: [On Monday., They are on Sunday.]
  - id: answer_1
    kind: answer
    part: 2
    speak: 10
    passage: I'm Simon, and I play in a band. There are four of us, all from the same class. We practise in my garden, because it is far from other houses. Last week we finished writing our first song. It is about friendship. We are going to play it at the school party in December. We still make a few mistakes, but we are getting better.
    goal: How many people are in Simon's band?
    lines: {A2: "How many people are in Simon's band?"}
    points: [{about: {en: the number, zh: 人数}, facts: [four]}]
    examples: [Four., There are four people in it.]
    wrong: [Five., There are three people.]
  - id: answer_2
    kind: answer
    part: 2
    speak: 10
    goal: Where does the band practise?
    lines: {A2: "Where does the band practise?"}
    points: [{about: {en: the place, zh: 地点}, facts: [garden]}]
    examples: [In his garden., They practise in Simon's garden.]
    wrong: [At school., They practise in the classroom.]
  - id: answer_3
    kind: answer
    part: 2
    speak: 10
    goal: What is their first song about?
    lines: {A2: "What is their first song about?"}
    points: [{about: {en: the subject, zh: 主题}, facts: [friendship, friends]}]
    examples: [Friendship., It is about friendship.]
    wrong: [School life., It is about family.]
  - id: answer_4
    kind: answer
    part: 2
    speak: 10
    goal: In which month is the school party?
    lines: {A2: "In which month is the school party?"}
    points: [{about: {en: the month, zh: 月份}, facts: [December]}]
    examples: [In December., The party is in December.]
    wrong: [In November., It is in June.]
  - id: retelling
    kind: talk
    part: 3
    prepare: 60
    speak: 60
    goal: {en: "Retell what you hear. Begin: “Henry plays the guitar.”", zh: 转述你听到的内容。开头：Henry plays the guitar.}
    lines: {A2: "Now retell what Henry said."}
    passage: Hi, I'm Henry. I began to play the guitar when I was nine. My neighbour taught me. I practise for half an hour every evening. I used to be very shy, and I never played in front of others. But last month, I played for some old people in our town. Now I want to be a music teacher.
    points:
      - {about: {en: his age when he began, zh: 他几岁开始学}, facts: [nine]}
      - {about: {en: who taught him, zh: 谁教的他}, facts: [neighbour, neighbor]}
      - {about: {en: how long he practises, zh: 他每天练多久}, facts: [half an hour, thirty minutes]}
      - {about: {en: what he used to be like, zh: 他以前的性格}, facts: [shy]}
      - {about: {en: his dream job, zh: 他理想的职业}, facts: [music teacher, teach music]}
    examples:
      - Henry plays the guitar. He began when he was nine, and his neighbour taught him. He practises for half an hour every evening. He used to be very shy, but last month he played for some old people. Now he wants to be a music teacher.
  - id: ask_1
    kind: ask
    part: 4
    speak: 10
    goal: {en: Ask Henry whether the guitar is difficult to learn., zh: 问 Henry：吉他难学吗？}
    lines: {A2: "Now ask Henry two questions. Here is the first."}
    examples: ["Is the guitar difficult to learn?", "Is it hard to learn the guitar?", "Is it difficult to learn to play the guitar?"]
    wrong: ["Is the guitar expensive?", The guitar is difficult to learn.]
  - id: ask_2
    kind: ask
    part: 4
    speak: 10
    goal: {en: Ask Henry who his favourite singer is., zh: 问 Henry：你最喜欢的歌手是谁？}
    lines: {A2: "And the second question."}
    examples: ["Who is your favourite singer?", "Which singer do you like best?", "What singer do you like most?"]
    wrong: ["What is your favourite song?", "Who is your music teacher?"]
closing: Thank you. That is the end of the test.
