scene_id: client_visit
title: {en: Welcoming a visiting client, zh: 接待来访客户}
level: B1
minutes: 7
setting:
  en: "Ms. Hughes, a buyer from Britain, has just arrived at your company. Today's plan is a factory tour, lunch and a meeting. Choose what your company makes."
  zh: 英国采购商休斯女士刚到你们公司。今天的安排是参观工厂、吃午饭、开会。公司生产什么由你决定。
roles:
  agent:
    name: {en: Visiting client, zh: 来访客户}
    persona: "Courteous, jet-lagged and observant; understates everything."
    voice: british
  user: {en: The host, zh: 接待人}
vocabulary:
  must: {welcome: 欢迎, factory: 工厂, tour: 参观, schedule: 日程, quality: 质量}
  bonus: {jet lag: 时差反应, production line: 生产线, confidential: 保密的}
grammar: [tense, word_order, article]
patterns: ["Would you like ...?", "First we'll ..., and then ...", I'm afraid ...]

stages:
  - id: welcome
    goal: {en: Welcome her or ask about her journey., zh: 欢迎她，或问问她旅途如何。}
    lines:
      B1: {en: "Good morning, I'm Helen Hughes. I think you're expecting me?", zh: 早上好，我是海伦·休斯。你们应该在等我吧？}
      B2: {en: "Good morning, Helen Hughes from Marlow Stores. I do hope I've come to the right building.", zh: 早上好，我是 Marlow 商店的海伦·休斯。但愿我没走错楼。}
    starter: Welcome to ...
    examples:
      - {en: "Welcome to our company, Ms. Hughes.", zh: 休斯女士，欢迎来到我们公司。}
      - {en: "How was your flight?", zh: 您一路飞过来还顺利吗？}
      - {en: "Yes, it's great to meet you at last.", zh: 是的，终于见到您了，真高兴。}
      - Thank you for coming all this way.
      - "Did you have a good trip?"
      - "Hello and welcome, please come in."
      - "Nice to meet you, I'm Li Na from sales."
    wrong: ["Goodbye, have a safe trip home.", I have an appointment at ten., This building is ten years old.]
    reply: {en: "How kind; it was a long flight, but I'm here in one piece.", zh: 你太客气了；飞了很久，好在平安到了。}

  - id: drink
    goal: {en: Offer her something to drink., zh: 请她喝点东西。}
    lines:
      B1: {en: "Forgive me, my throat is a little dry after the plane.", zh: 不好意思，下了飞机嗓子有点干。}
      B2: {en: You'll have to excuse my voice. Eleven hours of aeroplane air has left me rather parched., zh: 我这嗓子请多包涵。吹了十一个小时机舱空调，实在有点渴。}
    starter: Would you like ...
    examples:
      - {en: "Would you like some tea or coffee?", zh: 您想喝茶还是咖啡？}
      - {en: Let me get you some water., zh: 我去给您倒杯水。}
      - {en: "What can I get you to drink?", zh: 您想喝点什么？}
      - Please have some green tea.
      - "Coffee?"
      - Here's a bottle of water.
      - "Can I offer you a hot drink?"
    wrong: ["I'd like a coffee, please.", Planes are very dry., I drank some tea this morning.]
    cues: [tea, coffee, water, to drink]
    reply: {en: "Thank you, I'll gladly have whatever is easiest.", zh: 谢谢，什么方便就喝什么。}

  - id: plan
    goal: {en: Explain the plan for the day., zh: 介绍今天的安排。}
    lines:
      B1: {en: "I'm in your hands today. What's the plan?", zh: 今天就听你安排了。有哪些计划？}
      B2: {en: "I'm afraid I read the schedule at four in the morning. Could you remind me what's in store?", zh: 日程我是凌晨四点看的。能再跟我说说今天有哪些安排吗？}
    starter: First we'll ...
    examples:
      - {en: "First we'll tour the factory, and then we'll have lunch.", zh: 我们先参观工厂，然后吃午饭。}
      - {en: "A tour, lunch and a meeting.", zh: 参观、午餐，再开个会。}
      - {en: "I'll show you around, and we'll talk business this afternoon.", zh: 我先带您转转，下午再谈业务。}
      - We're starting with the production line.
      - "After the factory visit, you'll meet our manager."
      - "This morning is the tour, and the meeting is at two."
      - "We'll look round, eat and then discuss the order."
    wrong: [Yesterday we had a meeting., I planned it myself., Our factory is very big.]
    reply: {en: "Splendid, I'm in your hands.", zh: 太好了，都听你安排。}

  - id: product
    goal: {en: Say what your factory makes., zh: 介绍工厂生产什么。}
    lines:
      B1: {en: "So this is the factory, and it's bigger than I expected. What are they making here?", zh: 原来这就是工厂，比我想的大。这里在生产什么？}
      B2: {en: "Goodness, it's not exactly small, is it? What's coming off this line?", zh: 天哪，这规模可不算小啊。这条线在生产什么？}
    starter: This is where we make ...
    examples:
      - {en: This is where we make our desk lamps., zh: 我们的台灯就是在这里生产的。}
      - {en: Children's shoes., zh: 童鞋。}
      - {en: These are parts for electric bikes., zh: 这些是电动自行车的零件。}
      - We produce about two thousand bags a day.
      - They're putting phones together.
      - Mostly furniture for export.
      - "This line makes toys, and that one packs them."
    wrong: [Three hundred people work here., We open at eight., It was built in 2015.]
    reply: {en: It all looks rather well made., zh: 看起来做工相当不错。}

  - id: quality
    goal: {en: Explain how you check quality., zh: 说明你们如何检查质量。}
    lines:
      B1: {en: "My last supplier sent us a few surprises. How do you check the quality?", zh: 上一家供应商给过我们几次“惊喜”。你们怎么检查质量？}
      B2: {en: "Our last supplier had a somewhat relaxed attitude to faults. How do you make sure nothing slips through?", zh: 上一家供应商对次品的态度有点随意。你们怎么保证不出纰漏？}
    starter: We test ...
    examples:
      - {en: We test every product before we pack it., zh: 每件产品包装前都要测试。}
      - {en: We have a team of inspectors., zh: 我们有一支质检团队。}
      - {en: "First by machine, then by hand.", zh: 先机器检，再人工检。}
      - We take samples every hour.
      - An outside lab checks each batch.
      - Anything with a fault goes back to the line.
      - Each one is checked three times.
    wrong: [Our prices are very low., We ship by sea., Your last supplier was in Spain.]
    reply: {en: I shall look forward to seeing the records., zh: 那我等着看看检验记录。}

events:
  - id: photos
    after: product
    chance: 0.6
    goal: {en: Politely tell her that photos are not allowed here., zh: 礼貌地告诉她这里不能拍照。}
    lines:
      B1: {en: "What an interesting machine! You don't mind if I take a few photos, do you?", zh: 这台机器真有意思！我拍几张照片，你不介意吧？}
      B2: {en: "Now that's a clever machine. I'll just take a few snaps for my colleagues, if I may?", zh: 这台机器真巧妙。我给同事们拍几张照片，可以吧？}
    starter: I'm afraid ...
    examples:
      - {en: I'm afraid photos aren't allowed in here., zh: 不好意思，这里不允许拍照。}
      - {en: "Sorry, this area is confidential.", zh: 抱歉，这个区域是保密的。}
      - {en: "Please don't, but I can send you our own pictures.", zh: 请别拍，不过我可以把我们的官方图片发给您。}
      - "I'm sorry, it's against company rules."
      - "Would you mind putting your phone away?"
      - "Not here, I'm afraid."
      - You can take some in the showroom instead.
    wrong: ["Sure, take as many as you like.", The machine is from Germany., You have a nice camera.]
    reply: {en: "Quite right, I'd want the same for my own designs.", zh: 应该的，换成我的设计，我也会这样要求。}

answers:
  - questions: ["Is this your first time in China?", "Have you been here before?", "Have you visited our city?"]
    answer: {en: "It's my second time in China, but my first in this city.", zh: 这是我第二次来中国，不过这座城市是头一回。}
  - questions: ["How is your hotel?", "Did you sleep well?", "Are you tired?"]
    answer: {en: "The hotel is lovely, and I admired its ceiling all night.", zh: 酒店很好，我欣赏了一整夜天花板。}
  - questions: ["How long are you staying?", "When do you fly back?", "When are you leaving?"]
    answer: {en: I fly home on Thursday., zh: 我周四回国。}
  - questions: ["What would you like for lunch?", "Is there anything you don't eat?", "Do you like Chinese food?"]
    answer: {en: I'll happily try anything except peanuts., zh: 除了花生，我什么都愿意尝。}
  - questions: ["What does your company do?", "How many shops do you have?", "What are you looking for?"]
    answer: {en: "We have forty shops, and we need a supplier we can trust.", zh: 我们有四十家门店，想找一家靠得住的供应商。}
  - questions: ["Can I take your coat?", "May I carry your bag?", "Would you like to sit down?"]
    answer: {en: "That's very kind, thank you.", zh: 你真周到，谢谢。}
  - questions: ["How was your flight?", "How was the journey?"]
    answer: {en: "Long, but I'm here in one piece.", zh: 很漫长，不过总算平安到了。}
  - questions: ["Would you like a rest first?", "Shall we take a break?"]
    answer: {en: "I'm quite all right, thank you.", zh: 我还好，谢谢。}

departures:
  - kind: leaving
    reply: {en: Of course. I'll wait here and answer some emails., zh: 当然。我在这儿等，顺便回几封邮件。}
  - kind: complaint
    reply: {en: "Oh, I do apologise. Blame the jet lag.", zh: 哎呀，实在抱歉。都怪时差。}
  - kind: question_back
    reply: {en: "Oh, I'm only here to look and listen.", zh: 哦，我今天只是来看看、听听。}
  - kind: refusal
    at: quality
    reply: {en: I'm afraid that's the one thing I came to find out., zh: 恐怕我这趟来就是为了弄清这一点。}
    next: stay
  - kind: remark
    examples: ["Sorry, my English isn't very good.", I'm nervous about speaking English., Please excuse my English.]
    reply: {en: It's a good deal better than my Chinese., zh: 那也比我的中文强多了。}

closing: {en: "Well, that wasn't bad at all. I believe somebody mentioned lunch.", zh: "嗯，还真不错。我记得刚才有人提到午饭。"}
