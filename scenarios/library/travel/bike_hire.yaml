scene_id: bike_hire
title: {en: Hiring a bike, zh: 租自行车}
level: A2
minutes: 5
setting:
  en: "You want to see a small island by bike. Hire one in the morning, and bring it back later."
  zh: 你想骑车逛一座小岛。早上去租一辆，之后再还回来。
roles:
  agent:
    name: {en: Bike shop owner, zh: 租车店老板}
    persona: "Sunny, tanned and very relaxed, who thinks that every hill is small."
    voice: female
  user: {en: A tourist, zh: 游客}
vocabulary:
  must: {hire: 租, hour: 小时, helmet: 头盔, too high: 太高, route: 路线}
  bonus: {lock: 车锁, flat tyre: 爆胎, hill: 山坡}
grammar: [preposition, tense]
patterns: [I'd like it for ..., The seat is too ..., I have a flat ...]

stages:
  - id: duration
    goal: {en: Say how long you want the bike., zh: 说说你想租多久。}
    lines:
      A1: {en: "Hi, nice day for a bike! How long do you want it?", zh: 嗨，今天真适合骑车！你想租多久？}
      A2: {en: "Hey, perfect day for a ride! How long would you like the bike for?", zh: 嘿，今天骑车再合适不过了！你想租多久？}
    starter: I'd like it for ...
    examples:
      - {en: I'd like it for three hours., zh: 我想租三个小时。}
      - {en: All day., zh: 一整天。}
      - {en: Until five o'clock., zh: 租到五点。}
      - "Two hours, please."
      - Just the morning.
      - "Can I keep it for half a day?"
      - I'll bring it back after lunch.
    wrong: [I'd like a red one., I can ride a bike., The island is small.]
    reply: {en: "Cool, you can pay when you're back.", zh: 好嘞，回来再付钱就行。}

  - id: fit
    goal: {en: Say if the seat is right for you., zh: 说说车座高度合不合适。}
    lines:
      A1: {en: "Sit on this one. Is the seat too high or too low?", zh: 坐上这辆试试。车座是太高还是太低？}
      A2: {en: "Try this one. A basketball player had it last, so how's the seat?", zh: 试试这辆，上一个骑它的是篮球运动员。车座怎么样？}
    starter: The seat is too ...
    examples:
      - {en: The seat is too high., zh: 车座太高了。}
      - {en: It's fine., zh: 正合适。}
      - {en: My feet can't touch the ground., zh: 我的脚够不着地。}
      - A little low.
      - "Can you put it down a bit?"
      - "Just right, thanks."
      - "Too high!"
    wrong: [I like basketball., The bike is green., I sit by the window.]
    reply: {en: "There, you're all set, and here's your helmet.", zh: 好，妥了，这是你的头盔。}

  - id: route
    goal: {en: Ask her where to ride., zh: 问问她去哪儿骑比较好。}
    lines:
      A1: {en: "I know every road here. Ask me where to go!", zh: 这儿的每条路我都熟。问问我该去哪儿吧！}
      A2: {en: "The map is ten years old, but I know every road. Want to ask me?", zh: 地图是十年前的了，不过每条路我都熟。要问问我吗？}
    starter: Which route ...
    examples:
      - {en: "Which route do you recommend?", zh: 你推荐哪条路线？}
      - {en: "Where should I go?", zh: 我该去哪儿？}
      - {en: "Is there an easy road?", zh: 有好骑的路吗？}
      - "How do I get to the beach?"
      - "What's the best place to see?"
      - "Which way is the most beautiful?"
      - "Yes, where can I ride?"
    wrong: [The map is old., I go to work by bike., You know a lot of roads.]
    reply: {en: "Take the beach road to the lighthouse, with only one tiny hill.", zh: 沿着海边的路骑到灯塔，只有一个小小的坡。}

  - id: back
    goal: {en: Tell her how the ride was., zh: 告诉她骑得怎么样。}
    lines:
      A1: {en: "You're back! How was it?", zh: 你回来了！怎么样？}
      A2: {en: "You're back, and your face is so red! How was the ride?", zh: 你回来啦，脸这么红！骑得怎么样？}
      B1: {en: "You're back, and you've certainly caught the sun! How did you get on with my tiny hill?", zh: 你回来啦，晒得可不轻！我说的那个小坡骑得怎么样？}
    starter: It was ...
    examples:
      - {en: "It was beautiful, but I'm tired.", zh: 很美，不过我累坏了。}
      - {en: "Great!", zh: 棒极了！}
      - {en: "That hill was not tiny!", zh: 那个坡一点也不小！}
      - I loved the beach.
      - Hard work.
      - "I got lost twice, but I had fun."
      - Too hot for me.
    wrong: [I will ride tomorrow., My face is round., The bike has two wheels.]
    reply: {en: "Ha, everyone says something like that!", zh: 哈，大家差不多都这么说！}

  - id: charge
    goal: {en: Tell her that you had only one bike., zh: 告诉她你只租了一辆车。}
    lines:
      A1: {en: "OK, two bikes, that's thirty dollars. Is that right?", zh: 好，两辆车，一共三十美元。对吗？}
      A2: {en: "So my book says two bikes, and that's thirty dollars. Is that right?", zh: 我本子上记的是两辆车，一共三十美元。对吗？}
    starter: "No, I only ..."
    examples:
      - {en: "No, I only had one bike.", zh: 不对，我只租了一辆。}
      - {en: Just one., zh: 只有一辆。}
      - {en: I think that's a mistake., zh: 我想是记错了。}
      - "Two? I came alone."
      - "No, it should be fifteen."
      - That's not right. Please check again.
      - "I can't ride two bikes!"
    wrong: [I have two bikes at home., It was a long ride., Your book is old.]
    reply: {en: "Oops, wrong line, so it's only fifteen.", zh: 哎呀，看错行了，那只要十五。}

events:
  - id: flat_tyre
    after: route
    chance: 0.7
    goal: {en: Call her and say that you have a flat tyre., zh: 打电话告诉她车胎没气了。}
    lines:
      A1: {en: "This is Sunny's Bikes. Oh, I hear air coming out! What's wrong?", zh: 喂，桑妮租车店。哦，我听到漏气的声音了！怎么了？}
      A2: {en: "Sunny's Bikes, are you calling already? What's that hissing sound?", zh: 喂，桑妮租车店，这么快就来电话啦？那漏气的声音是怎么回事？}
    starter: I have a flat ...
    examples:
      - {en: I have a flat tyre., zh: 我的车胎没气了。}
      - {en: There's no air in the wheel., zh: 轮子没气了。}
      - {en: The back tyre is broken., zh: 后胎坏了。}
      - A puncture.
      - "I rode over some glass, and the tire is flat."
      - Something is wrong with the wheel.
      - "My tyre has a hole. Can you help?"
    wrong: [The air is fresh here., I live in a flat., The bike is great.]
    reply: {en: My brother will bring you another bike right now., zh: 我弟弟马上给你送另一辆过去。}

answers:
  - questions: ["How much is it?", "What's the price per hour?", "How much for a day?"]
    answer: {en: "Fifteen dollars a bike, for as long as you like.", zh: 一辆十五美元，骑多久都行。}
  - questions: ["Do I need a deposit?", "Do you need my passport?", "Do I pay now?"]
    answer: {en: "No need, it's an island, where would you go?", zh: 不用，这是个岛，你还能跑哪儿去？}
  - questions: ["Do I get a helmet?", "Is there a lock?", "Do you have a map?"]
    answer: {en: "Helmet, lock and map are all free.", zh: 头盔、车锁和地图都免费。}
  - questions: ["When do you close?", "What time must I be back?", "What if I'm late?"]
    answer: {en: I close when the sun goes down., zh: 太阳下山我就关门。}
  - questions: ["Do you have an electric bike?", "Is there an e-bike?", "Do you have a scooter?"]
    answer: {en: "Sorry, only leg power here.", zh: 抱歉，这儿只有靠腿蹬的。}
  - questions: ["How far is the lighthouse?", "How big is the island?", "Is it far?"]
    answer: {en: It's about eight kilometres to the far end., zh: 到岛的另一头大约八公里。}
  - questions: ["What's your name?", "Who are you?", "Is this your shop?"]
    answer: {en: "I'm Sunny, like the weather.", zh: 我叫桑妮，就是“晴天”的意思。}

departures:
  - kind: leaving
    reply: {en: "No worries, catch you later!", zh: 没事，回头见！}
  - kind: complaint
    reply: {en: "Oh, my bad. Sorry about that!", zh: 哦，是我不好。抱歉啦！}
  - kind: question_back
    reply: {en: "Me? I ride round the island before breakfast.", zh: 我吗？我早饭前就能环岛一圈。}
  - kind: change
    reply: {en: "Sure, easy.", zh: 行，小事。}
  - kind: refusal
    reply: {en: "No worries, it's your holiday.", zh: 没事，是你的假期嘛。}
  - kind: remark
    at: [charge]
    examples: ["Yes, that's right.", Here is thirty dollars., "OK, I'll pay."]
    reply: {en: "Hang on, I only see one bike here.", zh: 等等，我怎么只看到一辆车。}
  - kind: remark
    examples: [I'm not good at riding., I haven't ridden for years., I'm afraid of falling.]
    reply: {en: "Go slowly, there are hardly any cars.", zh: 慢慢骑，这儿几乎没有汽车。}

closing: {en: "Thanks! Your legs will remember me tomorrow.", zh: 谢啦！明天你的腿会想起我的。}
