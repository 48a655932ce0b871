scene_id: welcome_speaker
title: {en: Chairing a public talk, zh: 主持一场公开讲座}
level: C1
minutes: 8
setting: {en: "You are chairing a library talk by Dr Reed, who has studied bees for thirty years. He tends to run on.", zh: 你在图书馆主持里德博士的讲座。他研究蜜蜂三十年，一讲就收不住。}
roles:
  agent:
    name: {en: Guest speaker, zh: 主讲人}
    persona: "Brilliant, rambling and unaware of clocks."
    voice: male
  user: {en: The chair, zh: 主持人}
vocabulary:
  must: {introduce: 介绍, audience: 听众, run out of time: 时间不够, sum up: 总结}
  bonus: {jargon: 术语, digress: 跑题, applause: 掌声}
grammar: [word_order, preposition, article]
patterns: ["Fascinating, but could we ...", "I'm conscious of the time, ...", It's my pleasure to introduce ...]

stages:
  - id: introduce
    goal: {en: Introduce him to the audience., zh: 向听众介绍他。}
    lines:
      B2: {en: "They're all sitting down. Will you introduce me?", zh: 大家都坐好了。你来介绍我？}
      C1: {en: "The hall has gone ominously quiet. Hadn't you better tell them who I am?", zh: 场内静得吓人。你是不是该说说我是谁？}
    starter: It's my pleasure to introduce ...
    examples:
      - {en: "It's my pleasure to introduce Dr Reed, a leading expert on bees.", zh: 我很荣幸介绍蜜蜂专家里德博士。}
      - {en: Please welcome Dr Reed., zh: 请欢迎里德博士。}
      - {en: Our guest has studied bees for thirty years., zh: 我们的嘉宾研究蜜蜂三十年了。}
      - Tonight's speaker is Dr Reed.
      - "Ladies and gentlemen, Dr Reed!"
      - We're delighted to have Dr Reed with us.
      - Our speaker needs no introduction.
    wrong: ["Who are you?", The hall is cold., I like honey.]
    reply: {en: "Too kind, I hardly recognised myself.", zh: 过奖，我都快认不出自己了。}

  - id: plain
    goal: {en: Ask him to use simpler words., zh: 请他讲得通俗些。}
    lines:
      B2: {en: "The key, of course, is chemical signalling within the colony. Is everyone following?", zh: 关键当然是蜂群内的化学信号传递。大家跟得上吗？}
      C1: {en: "It all turns on pheromonal regulation of the colony. I trust that's self-explanatory?", zh: 一切取决于蜂群的信息素调控。这不言自明吧？}
    starter: "For the non-specialists, ..."
    examples:
      - {en: "For the non-specialists, could you put that in plain English?", zh: 能为外行讲得通俗些吗？}
      - {en: "More simply, please.", zh: 请简单点。}
      - {en: "Could you avoid the jargon?", zh: 能不用术语吗？}
      - "How would you explain it to a child?"
      - "You've lost us, can you simplify?"
      - "In everyday language, please."
      - "Could we have that in layman's terms?"
    wrong: [Perfectly clear., Please speak louder., Go on.]
    reply: {en: Bees talk by smell., zh: 蜜蜂靠气味说话。}

  - id: steer
    goal: {en: Bring him back to the subject., zh: 把他拉回正题。}
    lines:
      B2: {en: "That reminds me of my holiday in Greece. Shall I describe the hotel?", zh: 这让我想起在希腊度假。要我讲讲那家酒店吗？}
      C1: {en: "Which puts me in mind of a ferry I once missed in Greece. Shall I elaborate?", zh: 这让我想起在希腊误过的一班渡轮。要细讲吗？}
    starter: "Fascinating, but could we ..."
    examples:
      - {en: "Fascinating, but could we come back to the bees?", zh: 很有意思，不过能回到蜜蜂上吗？}
      - {en: Let's stay on topic., zh: 我们别跑题。}
      - {en: Perhaps save that for later., zh: 这个留到以后吧。}
      - If I may steer us back to the subject.
      - You were telling us about the hive.
      - "Bees first, Greece afterwards."
      - We're getting off track.
    wrong: ["Yes, tell us about Greece.", I love holidays., "Which hotel?"]
    reply: {en: "Bees, yes, quite right.", zh: 蜜蜂，对，没错。}

  - id: time
    goal: {en: Tell him that time is nearly up., zh: 告诉他时间快到了。}
    lines:
      B2: {en: "That's the first of my nine points. How are we doing for time?", zh: 我要讲九点，刚讲完第一点。还有多少时间？}
      C1: {en: "So much for my introductory remarks. I assume we have hours yet?", zh: 开场白就到这儿。我们还有好几个钟头吧？}
    starter: "I'm conscious of the time, ..."
    examples:
      - {en: "I'm conscious of the time, so could you wrap up?", zh: 时间不多了，能请您收尾吗？}
      - {en: Two minutes left., zh: 还剩两分钟。}
      - {en: We're running out of time., zh: 时间快不够了。}
      - I'm afraid I must stop you soon.
      - The library closes shortly.
      - Please come to your conclusion.
      - We're almost at the end.
    wrong: [Take all the time you want., We have hours., Nine is a lot.]
    reply: {en: "Then in brief, plant more flowers.", zh: 那简单说，多种花。}

  - id: questions
    goal: {en: Invite questions from the audience., zh: 请听众提问。}
    lines:
      B2: {en: "I've finished. Do you think they want to ask anything?", zh: 我讲完了。他们会想问点什么吗？}
      C1: {en: "There I rest my case. Is this where they get to interrogate me?", zh: 我的话完了。现在该他们审问我了吧？}
    starter: I'd now like to ...
    examples:
      - {en: I'd now like to open the floor to questions., zh: 现在请大家提问。}
      - {en: "Any questions?", zh: 有问题吗？}
      - {en: "Who would like to go first?", zh: 谁先来？}
      - Please raise your hand if you have a question.
      - We have time for one quick question.
      - "Over to you, the audience."
      - "Does anyone want to ask Dr Reed something?"
    wrong: [No questions allowed., "Good night, everyone.", I know the answer.]
    reply: {en: "Goodness, a forest of hands.", zh: 天哪，这么多人举手。}

events:
  - id: slides
    after: steer
    chance: 0.6
    goal: {en: Ask the audience to be patient., zh: 请听众耐心等候。}
    lines:
      B2: {en: "Oh dear, the screen has gone black. Could you say something to them?", zh: 哎呀，屏幕黑了。你能跟大家说两句吗？}
      C1: {en: "I seem to have unplugged something vital. Could you hold the fort?", zh: 我好像拔掉了什么要紧的东西。你能撑下场吗？}
    starter: Please bear with us ...
    examples:
      - {en: Please bear with us while we fix the screen., zh: 我们修一下屏幕，请大家稍候。}
      - {en: "One moment, everyone.", zh: 各位稍等。}
      - {en: Thank you for your patience., zh: 感谢大家的耐心。}
      - We'll be back in a minute.
      - "Sorry for the delay, please stay seated."
      - Just a small technical hitch.
      - "Give us two minutes, please."
    wrong: [Everyone go home., You broke it., The screen is big.]
    reply: {en: "Ah, it was my foot.", zh: 啊，是我的脚碰的。}

answers:
  - questions: ["What's your title?", "What's the talk called?", "What's the topic?"]
    answer: {en: The Secret Life of the Hive., zh: "《蜂巢的秘密生活》。"}
  - questions: ["How many slides?", "Is it long?", "How long will you speak?"]
    answer: {en: A mere two hundred slides., zh: 区区两百张幻灯片。}
  - questions: ["Need some water?", "Want a drink?", "Do you need anything?"]
    answer: {en: "I have my flask, thank you.", zh: 我带了水壶，谢谢。}
  - questions: ["Have you been stung?", "Do they sting?", "Is it dangerous?"]
    answer: {en: "Some four thousand stings, all deserved.", zh: 被蜇过四千来次，都是活该。}
  - questions: ["Where do you work?", "Which university?", "Where are you from?"]
    answer: {en: A shed behind the university., zh: 大学后面的一间棚子。}
  - questions: ["Do you have a book?", "Can we read more?", "Is there a handout?"]
    answer: {en: There's a pile of my books by the door., zh: 门口有一摞我的书。}

departures:
  - kind: leaving
    reply: {en: I'll simply carry on without you., zh: 那我就自己接着讲了。}
  - kind: complaint
    reply: {en: My wife makes the same complaint., zh: 我太太也这么抱怨。}
  - kind: question_back
    reply: {en: I'm happiest among insects., zh: 我和昆虫待着最开心。}
  - kind: remark
    examples: [This is fascinating., How interesting., I love bees.]
    reply: {en: "Careful, you'll encourage me.", zh: 当心，你这样我会更来劲。}

closing: {en: Beautifully chaired. I've never finished on the same day before., zh: 主持得真好。我还从没当天讲完过。}
