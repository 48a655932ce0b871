scene_id: stopped_watch
title: {en: Telling the time, zh: 说时间}
level: A1
minutes: 4
setting:
  en: "It is Monday, eight thirty in the morning. You are at a bus stop, and the bus comes at nine. A sleepy man talks to you."
  zh: 现在是周一早上八点半。你在等公交车，车九点来。一个睡眼惺忪的人来跟你搭话。
roles:
  agent:
    name: {en: Man at the bus stop, zh: 等车的人}
    persona: Sleepy and muddled; very polite between yawns.
    voice: british
  user: {en: Someone waiting for the bus, zh: 等车的乘客}
vocabulary:
  must: {time: 时间, o'clock: "……点整", today: 今天, Monday: 星期一, late: 迟到的}
  bonus: {half past: "……点半", minute: 分钟, watch: 手表}
grammar: [preposition, missing_word]
patterns: [It's ... o'clock., Today is ..., It comes at ...]

stages:
  - id: time
    goal: {en: "Tell him the time: 8:30.", zh: 告诉他现在是八点半。}
    lines:
      A1: {en: "Excuse me, my watch is broken. What time is it?", zh: 打扰一下，我的表坏了。现在几点？}
      A2: {en: "Excuse me, my watch has stopped. Have you got the time?", zh: 打扰一下，我的表停了。请问现在几点？}
    starter: It's ...
    examples:
      - {en: It's eight thirty., zh: 八点三十。}
      - {en: Half past eight., zh: 八点半。}
      - {en: "8:30.", zh: "8:30。"}
      - It's eight thirty in the morning.
      - Let me see. It's half past eight.
      - My phone says eight thirty.
      - About eight thirty.
    wrong: [It's three o'clock., It's a nice watch., It's cold today.]
    reply: {en: "Oh dear, my watch says three!", zh: 哎呀，我的表上是三点！}

  - id: day
    goal: {en: "Tell him the day: Monday.", zh: 告诉他今天是星期一。}
    lines:
      A1: {en: "And what day is it today?", zh: 那今天星期几？}
      A2: {en: "This is a silly question, but what day is it?", zh: 问个傻问题，今天星期几？}
    cues: [Monday]
    starter: Today is ...
    examples:
      - {en: Today is Monday., zh: 今天星期一。}
      - {en: Monday., zh: 星期一。}
      - {en: It's Monday morning., zh: 现在是周一早上。}
      - "It's Monday, sir."
      - "Monday, all day!"
      - I think it's Monday.
      - It's not Sunday. It's Monday.
    wrong: [It's Friday., It's a nice day., It's eight thirty.]
    reply: {en: "Oh no, then I have work today!", zh: 糟了，那我今天得上班！}

  - id: bus
    goal: {en: "Say when the bus comes: at nine.", zh: 告诉他车九点来。}
    lines:
      A1: {en: "I need the bus! When does it come?", zh: 我得坐车！车几点来？}
      A2: {en: "Then I really need this bus. What time does it come?", zh: 那我非坐这趟车不可了。它几点来？}
    starter: It comes at ...
    examples:
      - {en: It comes at nine o'clock., zh: 九点来。}
      - {en: At nine., zh: 九点。}
      - {en: In thirty minutes., zh: 三十分钟以后。}
      - "9:00."
      - The next bus is at nine.
      - Nine.
      - In half an hour.
    wrong: [It comes at twelve., It's a red bus., It stops here.]
    reply: {en: "Good, I can sit down.", zh: 好，那我可以坐会儿。}

  - id: start
    goal: {en: Say when your work or class starts., zh: 说说你几点上班或上课。}
    lines:
      A1: {en: "What time does your work or class start?", zh: 你几点上班或者上课？}
      A2: {en: "What about you? What time do you start work or class?", zh: 你呢？你几点上班或者上课？}
    starter: I start at ...
    examples:
      - {en: I start at ten., zh: 我十点开始。}
      - {en: Nine thirty., zh: 九点半。}
      - {en: My class starts at eleven., zh: 我十一点上课。}
      - At two in the afternoon.
      - I don't work today.
      - Half past ten.
      - At eight. I'm late!
      - I don't work. I'm retired.
      - I have no class today.
    wrong: [I work in a shop., I go by bus., My teacher is nice.]
    reply: {en: "I start at eight, so I'm very late.", zh: 我八点上班，已经迟到很久了。}

  - id: advice
    goal: {en: Tell him what time to go to bed., zh: 告诉他该几点睡觉。}
    lines:
      A1: {en: "I go to bed at two. What is a better time?", zh: 我两点才睡。几点睡比较好？}
      A2: {en: "I go to bed at two, and look at me. What's a better time?", zh: 我两点才睡，瞧我这样子。几点睡比较好？}
    starter: Go to bed at ...
    examples:
      - {en: Go to bed at ten., zh: 十点睡吧。}
      - {en: Eleven o'clock., zh: 十一点。}
      - {en: Ten thirty is good., zh: 十点半挺好。}
      - Before twelve.
      - I go to bed at nine.
      - At 10 pm.
      - Try half past ten.
    wrong: [My bed is big., You look tired., On Monday.]
    reply: {en: I'll try that tonight., zh: 我今晚就试试。}

events:
  - id: asleep
    after: start
    chance: 0.6
    goal: {en: Wake him up., zh: 把他叫醒。}
    lines:
      A1: {en: "I'll just close my eyes. Zzz, zzz.", zh: 我就眯一下。呼……呼……}
      A2: {en: "I'll just rest my eyes for a second. Zzz, zzz.", zh: 我就闭一下眼。呼……呼……}
    starter: Please wake ...
    examples:
      - {en: Please wake up!, zh: 快醒醒！}
      - {en: "Hello? Sir?", zh: 喂？先生？}
      - {en: Don't sleep here!, zh: 别在这儿睡！}
      - "Wake up, you have work!"
      - Excuse me!
      - "Open your eyes, please."
      - "Hey, get up!"
    wrong: [Good night., Sleep well., I have a bed.]
    reply: {en: "Oh, thank you, I'm up!", zh: 哦，谢谢，我醒了！}

answers:
  - questions: ["What's your name?", "Who are you?", "What can I call you?"]
    answer: {en: "I'm Mr Brown, I think.", zh: 我是布朗先生，应该是吧。}
  - questions: ["What's your job?", "Where do you work?", "What do you do?"]
    answer: {en: I work in a clock shop., zh: 我在钟表店上班。}
  - questions: ["Are you OK?", "Are you tired?", "Why are you so sleepy?"]
    answer: {en: I'm fine. I just need more sleep., zh: 没事，就是缺觉。}
  - questions: ["Do you have a phone?", "Where is your phone?", "Can you look at your phone?"]
    answer: {en: "My phone is at home, in bed.", zh: 我的手机在家里，还躺在床上呢。}
  - questions: ["Where are you going?", "Which bus do you need?", "Where does the bus go?"]
    answer: {en: "To town, on the number five.", zh: 坐五路车进城。}
  - questions: ["Can you take a taxi?", "Why don't you walk?", "Do you have a car?"]
    answer: {en: "No, only the bus for me.", zh: 不行，我只能坐公交。}

departures:
  - kind: leaving
    reply: {en: "Goodbye, and thank you.", zh: 再见，谢谢你。}
  - kind: complaint
    reply: {en: I'm so sorry. I'm not good at mornings., zh: 真抱歉，我早上总是迷迷糊糊的。}
  - kind: question_back
    reply: {en: "Me? I'm always late.", zh: 我吗？我总是迟到。}
  - kind: refusal
    reply: {en: That's all right. Sorry for asking., zh: 没关系，打扰了。}
  - kind: remark
    examples: [You are late., You need a new watch., You look very tired.]
    reply: {en: "Yes, I know. I'm late every day.", zh: 是啊，我知道。我天天迟到。}

closing: {en: "Ah, here is the bus. Thank you, my friend!", zh: 啊，车来了。谢谢你，朋友！}
