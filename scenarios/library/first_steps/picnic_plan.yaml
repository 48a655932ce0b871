scene_id: picnic_plan
title: {en: Planning a picnic, zh: 约朋友去野餐}
level: A1
minutes: 4
setting:
  en: A friend calls about a picnic this weekend. Make the plan with her.
  zh: 朋友打电话来，想这周末去野餐。和她一起把计划定下来。
roles:
  agent:
    name: {en: Friend, zh: 朋友}
    persona: Loves lists and plans; worries about the weather.
    voice: female
  user: {en: Her friend, zh: 她的朋友}
vocabulary:
  must: {Saturday: 星期六, Sunday: 星期天, meet: 见面, bring: 带来, let's: 我们……吧}
  bonus: {picnic: 野餐, rain: 下雨, free: 有空的}
grammar: [preposition, verb_form]
patterns: [Let's meet at ..., I'm free on ..., I can bring ...]

stages:
  - id: day
    goal: {en: Choose Saturday or Sunday., zh: 在周六和周日里选一天。}
    lines:
      A1: {en: "Hi, let's have a picnic! Saturday or Sunday?", zh: 嗨，我们去野餐吧！周六还是周日？}
      A2: {en: "Hi, I'm planning a picnic! Are you free on Saturday or Sunday?", zh: 嗨，我在计划野餐！你周六有空还是周日有空？}
    starter: I'm free on ...
    examples:
      - {en: I'm free on Saturday., zh: 我周六有空。}
      - {en: Sunday., zh: 周日。}
      - {en: Both days are OK., zh: 两天都行。}
      - Saturday is good for me.
      - "I work on Saturday, so Sunday."
      - "Great! How about Sunday?"
      - Any day is fine.
    wrong: [I like picnics., Today is Wednesday., In the park.]
    reply: {en: That goes on my list!, zh: 记到我的单子上啦！}

  - id: time
    goal: {en: Say a time to meet., zh: 说一个见面的时间。}
    lines:
      A1: {en: "What time can we meet?", zh: 我们几点见？}
      A2: {en: "Next on my list is the time. When shall we meet?", zh: 单子上的下一项是时间。我们几点见？}
    cues: [o'clock, at ten, at eleven, at twelve, at nine]
    starter: Let's meet at ...
    examples:
      - {en: Let's meet at eleven., zh: 我们十一点见吧。}
      - {en: Ten thirty., zh: 十点半。}
      - {en: "How about twelve o'clock?", zh: 十二点怎么样？}
      - At two in the afternoon.
      - "In the morning, at nine."
      - "Is 1 pm OK?"
      - After lunch.
    wrong: [At the bus stop., I have a watch., With my sister.]
    reply: {en: That's good for me., zh: 我没问题。}

  - id: place
    goal: {en: Say a place to meet., zh: 说一个见面的地点。}
    lines:
      A1: {en: "And where do we meet?", zh: 那在哪儿见？}
      A2: {en: "Number three is the place. Where shall we meet?", zh: 第三项是地点。我们在哪儿见？}
    starter: Let's meet ...
    examples:
      - {en: Let's meet at the park gate., zh: 我们在公园门口见吧。}
      - {en: At my home., zh: 在我家。}
      - {en: The bus stop., zh: 公交车站。}
      - "How about the station?"
      - In front of the school.
      - By the lake.
      - I can come to your house.
    wrong: [At ten o'clock., By bike., The park is beautiful., You decide.]
    reply: {en: "OK, I know where that is.", zh: 好，我知道在哪儿。}

  - id: bring
    goal: {en: Say what you can bring., zh: 说说你能带什么。}
    lines:
      A1: {en: "I have cups and a cake. What can you bring?", zh: 我有杯子和蛋糕。你能带什么？}
      A2: {en: "I'm bringing cups, plates and a cake. What can you bring?", zh: 我带杯子、盘子和蛋糕。你能带什么？}
    cues: [I can bring, I'll bring]
    starter: I can bring ...
    examples:
      - {en: I can bring some fruit., zh: 我可以带些水果。}
      - {en: Sandwiches., zh: 三明治。}
      - {en: Water and juice., zh: 水和果汁。}
      - I'll make dumplings.
      - A ball and some music.
      - I can buy some chicken.
      - Maybe bread and eggs.
    wrong: [I like your cake., I can swim., You have cups.]
    reply: {en: "Oh, this is a good list!", zh: 哇，这单子真不错！}

  - id: rain
    goal: {en: Say what to do if it rains., zh: 说说下雨的话做什么。}
    lines:
      A1: {en: "Oh no, my phone says rain! What can we do then?", zh: 糟了，手机上说会下雨！那我们能做什么？}
      A2: {en: "Oh no, my phone says that it may rain. What's our plan B?", zh: 糟了，手机上说可能下雨。我们的备用计划是什么？}
    starter: We can ...
    examples:
      - {en: We can eat at my home., zh: 我们可以在我家吃。}
      - {en: Let's see a film., zh: 我们去看电影吧。}
      - {en: Take an umbrella!, zh: 带把伞！}
      - We can go next week.
      - Go to a cafe.
      - Let's stay in and play games.
      - We can sit under a big tree.
    wrong: [It rains a lot here., My phone is old., It's Saturday.]
    reply: {en: "Good, now I can sleep tonight.", zh: 太好了，今晚我能睡踏实了。}

events:
  - id: brother
    after: place
    chance: 0.6
    goal: {en: Say if her brother can come., zh: 说说她弟弟能不能一起来。}
    lines:
      A1: {en: "Wait, my little brother is here. Can he come too?", zh: 等等，我弟弟在旁边。他也能去吗？}
      A2: {en: "Wait, my little brother heard the word picnic. Can he come too?", zh: 等等，我弟弟听见“野餐”两个字了。他也能去吗？}
    starter: "Yes, he can ..."
    examples:
      - {en: "Yes, he can come.", zh: 可以，他也来吧。}
      - {en: Of course!, zh: 当然！}
      - {en: "Sorry, not this time.", zh: 抱歉，这次就算了。}
      - No problem.
      - "Sure, I like him."
      - "No, just you and me."
      - "OK, why not?"
    wrong: [I have a brother., He is little., At the park.]
    reply: {en: "OK, I'll tell him.", zh: 好，我告诉他。}

answers:
  - questions: ["Who is this?", "What's your name?", "Who is calling?"]
    answer: {en: "It's me, Emma!", zh: 是我，艾玛！}
  - questions: ["Where is the picnic?", "Which park?", "Where are we going?"]
    answer: {en: "In Green Park, by the lake.", zh: 在格林公园，湖边。}
  - questions: ["Who is coming?", "How many people?", "Is it just us?"]
    answer: {en: "You and me, for now.", zh: 目前就你和我。}
  - questions: ["Can I bring a friend?", "Can my sister come?", "Can I bring my dog?"]
    answer: {en: Yes! I'll put that on the list., zh: 可以！我记到单子上。}
  - questions: ["What is a picnic?", "What does picnic mean?", "What do we do at a picnic?"]
    answer: {en: We sit outside and eat!, zh: 就是坐在外面吃东西！}
  - questions: ["What cake is it?", "What kind of cake?", "Is it a chocolate cake?"]
    answer: {en: It's a chocolate cake., zh: 是巧克力蛋糕。}

departures:
  - kind: remark
    at: [time, place]
    examples: [You decide., It's up to you., You choose.]
    reply: {en: "No, you choose! I just write the list.", zh: 不，你来定！我只管记。}
  - kind: leaving
    reply: {en: "OK, call me later!", zh: 好，回头给我打电话！}
  - kind: complaint
    reply: {en: "Sorry! I plan too much, I know.", zh: 对不起！我知道我计划得太细了。}
  - kind: change
    reply: {en: "OK, I'll change my list.", zh: 好，我改一下单子。}
  - kind: question_back
    reply: {en: "Me? Anything is OK, if it's on my list!", zh: 我吗？只要写在单子上，怎么都行！}
  - kind: refusal
    at: day
    reply: {en: "Oh, OK. Maybe another weekend.", zh: 哦，好吧。那就改个周末。}
    next: end
  - kind: remark
    examples: [I love picnics., I'm so excited., That sounds fun.]
    reply: {en: Me too! I can't wait., zh: 我也是！都等不及了。}

closing: {en: My list is full. See you at the weekend!, zh: 我的单子写满啦。周末见！}
