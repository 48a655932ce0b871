scene_id: train_ticket
title: {en: Buying a train ticket, zh: 买火车票}
level: A1
minutes: 4
setting:
  en: "You are at a station in London. You want to go to Oxford today. The ticket machine is broken, so go to the window."
  zh: 你在伦敦的一个火车站，今天想去牛津。售票机坏了，去窗口买票吧。
roles:
  agent:
    name: {en: Ticket clerk, zh: 售票员}
    persona: "Maggie, brisk but motherly. She hates to see anyone pay too much or get on the wrong train."
    voice: british
  user: {en: A traveller, zh: 旅客}
vocabulary:
  must: {ticket: 票, train: 火车, single: 单程票, return: 往返票, platform: 站台}
  bonus: {cheap: 便宜的, change trains: 换乘, late: 晚点的}
grammar: [preposition, article]
patterns: ["A ticket to ..., please.", I'll take the ..., "Which platform ...?"]

stages:
  - id: destination
    goal: {en: Ask for a ticket to Oxford., zh: 买一张去牛津的票。}
    lines:
      A1: {en: "Next, please! Where do you want to go?", zh: 下一位！您要去哪儿？}
      A2: {en: "Next, please, and sorry about the machine! Where are you travelling to?", zh: 下一位，抱歉机器坏了！您要去哪儿？}
    starter: A ticket to ...
    examples:
      - {en: "A ticket to Oxford, please.", zh: 请给我一张去牛津的票。}
      - {en: Oxford., zh: 牛津。}
      - {en: I want to go to Oxford today., zh: 我今天想去牛津。}
      - One to Oxford.
      - "Can I buy a ticket for Oxford?"
      - I need the next train to Oxford.
      - "Hello, we're going to Oxford."
    wrong: [I'm from China., The machine is broken., I like trains.]
    reply: {en: "Oh, a lovely town.", zh: 哦，那是个好地方。}

  - id: kind
    goal: {en: Ask for a single or a return ticket., zh: 说明要单程票还是往返票。}
    lines:
      A1: {en: "One way, or there and back?", zh: 单程，还是往返？}
      A2: {en: "Is that a single, or a return?", zh: 要单程票还是往返票？}
    starter: A return ...
    cues: [single, return, one way, round trip]
    examples:
      - {en: "A return ticket, please.", zh: 请给我往返票。}
      - {en: One way., zh: 单程。}
      - {en: I'm coming back tonight., zh: 我今晚回来。}
      - "Single, please."
      - There and back.
      - A round trip.
      - Just one way. I'm staying there.
    wrong: [By train., "A window seat, please.", It's a long way.]
    reply: {en: "Right, let me look.", zh: 好，我看看。}

  - id: train
    goal: {en: Choose a train., zh: 选一趟车。}
    lines:
      A1: {en: "The fast train at nine is thirty pounds. The slow train at ten is fifteen. Which one?", zh: 九点的快车三十英镑。十点的慢车十五英镑。要哪趟？}
      A2: {en: "The fast train at nine costs thirty pounds. The slow one at ten is half that. Which would you like?", zh: 九点的快车三十英镑。十点的慢车只要一半的价钱。您要哪趟？}
    starter: I'll take the ...
    examples:
      - {en: I'll take the fast train., zh: 我坐快车。}
      - {en: "The slow one, please.", zh: 请给我慢车。}
      - {en: Nine o'clock., zh: 九点的。}
      - The cheap one. I have time.
      - Ten is fine.
      - "Fast, please. I'm in a hurry."
      - The one for fifteen pounds.
    wrong: [Trains are fast., I get up at seven., I have two bags.]
    reply: {en: "Here's your ticket, just tap your card.", zh: 这是您的票，刷一下卡就行。}

  - id: platform
    goal: {en: Ask which platform the train leaves from., zh: 问问火车从哪个站台出发。}
    lines:
      A1: {en: "This station has fourteen platforms. Do you have a question?", zh: 这个车站有十四个站台。您有要问的吗？}
      A2: {en: "We have fourteen platforms, and yours isn't on the ticket. Anything to ask?", zh: 我们有十四个站台，票上可没写是哪个。有要问的吗？}
    starter: Which platform ...
    examples:
      - {en: "Which platform is it?", zh: 在哪个站台？}
      - {en: "Where is my train?", zh: 我的车在哪儿？}
      - {en: "Which one?", zh: 是哪一个？}
      - "Where do I get on?"
      - "What platform does it leave from?"
      - "Yes, where do I go?"
      - "Can you tell me the platform number?"
    wrong: [I have my ticket., It's a big station., Fourteen is a lot.]
    reply: {en: It leaves from platform six., zh: 从六号站台发车。}

  - id: carriage
    goal: {en: Say where you must sit on the train., zh: 说出你应该坐在火车的哪一部分。}
    lines:
      A1: {en: "Only the front of the train goes to Oxford. So where do you sit?", zh: 只有前面的车厢去牛津。那您该坐哪儿？}
      A2: {en: "Now listen, the train splits, and only the front goes to Oxford. So where will you sit?", zh: 听好了，这趟车中途会分开，只有前面的车厢去牛津。那您要坐哪儿？}
    starter: I sit at ...
    examples:
      - {en: I sit at the front., zh: 我坐前面。}
      - {en: The front., zh: 前面。}
      - {en: "Not at the back!", zh: 不能坐后面！}
      - In the front of the train.
      - I'll get on the first carriage.
      - Near the driver.
      - "So I need the front part, right?"
    wrong: [I sit at the back., By the window., Oxford is a town.]
    reply: {en: "That's it, well done.", zh: 对，就是这样。}

events:
  - id: late_train
    after: platform
    chance: 0.5
    goal: {en: Say what you will do while you wait., zh: 说说等车时你打算做什么。}
    lines:
      A1: {en: "Oh, your train is twenty minutes late. What do you want to do?", zh: 哎呀，您的车晚点二十分钟。您想做点什么？}
      A2: {en: "Oh dear, there's a cow on the line, so it's twenty minutes late. What will you do?", zh: 哎呀，有头牛跑到铁轨上了，要晚点二十分钟。您打算做点什么？}
    starter: I'll get ...
    examples:
      - {en: I'll get a coffee., zh: 我去买杯咖啡。}
      - {en: I can wait., zh: 我可以等。}
      - {en: Have breakfast., zh: 吃早饭。}
      - "No problem, I have a book."
      - I'll call my friend and tell her.
      - Look at the shops.
      - I'll just sit here.
    wrong: [My watch is new., I came by taxi., The train is very long.]
    reply: {en: Just don't go too far., zh: 别走太远就行。}

answers:
  - questions: ["How long does it take?", "When does it arrive?", "Is Oxford far?"]
    answer: {en: "One hour on the fast train, two on the slow.", zh: 快车一小时，慢车两小时。}
  - questions: ["How much is it?", "What's the price?", "Is there a cheaper ticket?"]
    answer: {en: "Thirty pounds for the fast train, fifteen for the slow.", zh: 快车三十英镑，慢车十五英镑。}
  - questions: ["Do I need to change trains?", "Is it direct?", "Do I have to change?"]
    answer: {en: "No, you stay on one train.", zh: 不用，不需要换乘。}
  - questions: ["What is a return?", "What does single mean?", "What's the difference?"]
    answer: {en: "A single goes there, and a return comes back too.", zh: 单程票只管去，往返票还管回来。}
  - questions: ["Can I pay in cash?", "Can I pay by card?", "Can I use my phone?"]
    answer: {en: "Cash, card and phone are all fine.", zh: 现金、刷卡、手机都可以。}
  - questions: ["When is the last train back?", "What time can I come back?", "Is there a train back tonight?"]
    answer: {en: The last train back is at eleven., zh: 回程的末班车是十一点。}
  - questions: ["What's your name?", "Who are you?", "May I have your name?"]
    answer: {en: I'm Maggie., zh: 我叫玛吉。}
  - questions: ["Is there a student discount?", "Is it cheaper for children?", "Can it be cheaper?"]
    answer: {en: "Only with a railcard, I'm afraid.", zh: 恐怕只有持铁路优惠卡才行。}
  - questions: ["Do I have a seat?", "Can I choose my seat?"]
    answer: {en: You can sit in any free seat., zh: 有空位就可以坐。}
  - questions: ["Can I buy food on the train?", "Is there a toilet on the train?"]
    answer: {en: The train has toilets and a little shop., zh: 车上有洗手间和小卖部。}

departures:
  - kind: leaving
    reply: {en: "All right, dear. Next, please!", zh: 好的。下一位！}
  - kind: complaint
    reply: {en: "I know, dear, I'm sorry.", zh: 我明白，真抱歉。}
  - kind: question_back
    reply: {en: "Me? I take the bus!", zh: 我吗？我坐公交车！}
  - kind: change
    reply: {en: "No trouble, I can change that.", zh: 没问题，我可以改。}
  - kind: refusal
    at: [destination, kind, train]
    reply: {en: "I need that for your ticket, dear.", zh: 您得告诉我，我才能出票呀。}
    next: stay
  - kind: refusal
    at: [platform]
    reply: {en: "Well, it's platform six, dear.", zh: 好吧，是六号站台。}
  - kind: remark
    examples: [I'm a student., I have a student card., I want a discount.]
    reply: {en: "You need a Railcard for cheaper tickets, sorry.", zh: 抱歉，有铁路优惠卡才能打折。}

closing: {en: "Off you go, then. Enjoy Oxford!", zh: 那就快去吧。祝您在牛津玩得开心！}
