scene_id: leaking_sink
title: {en: Calling a plumber, zh: 找人修水管}
level: B1
minutes: 6
setting:
  en: "Water is leaking under your kitchen sink. You rent the flat, and your landlord pays for repairs. Call a plumber."
  zh: 厨房水槽下面在漏水。房子是你租的，维修费由房东出。给水管工打个电话吧。
roles:
  agent:
    name: {en: Plumber, zh: 水管工}
    persona: Unhurried and hard to impress; every job can wait until Thursday.
    voice: male
  user: {en: A tenant, zh: 租客}
vocabulary:
  must: {leak: 漏水, pipe: 水管, sink: 水槽, urgent: 紧急的, landlord: 房东}
  bonus: {bucket: 水桶, valve: 阀门, call-out fee: 上门费}
grammar: [tense, verb_form, preposition]
patterns: [The ... is leaking., It's been ... since ..., "Could you possibly come ...?"]

stages:
  - id: problem
    goal: {en: Describe the problem., zh: 说明出了什么问题。}
    lines:
      A2: {en: "Dave's Plumbing, Dave speaking. What's the problem?", zh: 戴夫水管维修，我是戴夫。什么问题？}
      B1: {en: "Dave's Plumbing, and you've caught me eating lunch. What's gone wrong?", zh: 戴夫水管维修，我正吃午饭呢。哪儿出毛病了？}
    starter: My kitchen sink ...
    examples:
      - {en: My kitchen sink is leaking., zh: 我家厨房的水槽漏水了。}
      - {en: There's water all over my kitchen floor., zh: 我家厨房地上全是水。}
      - {en: A pipe under the sink is broken., zh: 水槽下面有根管子坏了。}
      - A leak.
      - Water keeps dripping from the pipe.
      - I'm calling because something is leaking under my sink.
      - The cupboard under the sink is full of water.
    wrong: [My light doesn't work., I'd like to order lunch., I have a new kitchen.]
    reply: {en: "Ah, third one today.", zh: 啊，今天第三个了。}

  - id: since
    goal: {en: Say when it started., zh: 说说是什么时候开始漏的。}
    lines:
      A2: {en: "When did it start?", zh: 什么时候开始的？}
      B1: {en: "And how long has it been doing that?", zh: 这样有多久了？}
    cues: [since, yesterday, last night, this morning, ago]
    starter: It's been leaking ...
    examples:
      - {en: It's been leaking since last night., zh: 从昨晚就一直在漏。}
      - {en: About two hours., zh: 大概两个小时。}
      - {en: I noticed it this morning., zh: 我今天早上发现的。}
      - Yesterday.
      - It started when I was washing the dishes.
      - "For a few days, but now it's worse."
      - I'm not sure. I've only just come home.
    wrong: [Under the sink., Tomorrow afternoon., It's a lot of water.]
    reply: {en: "Well, it won't fix itself.", zh: 嗯，它自己是好不了的。}

  - id: so_far
    goal: {en: Say what you have done about it., zh: 说说你已经采取了什么措施。}
    lines:
      A2: {en: "What have you done about it so far?", zh: 你做了什么处理没有？}
      B1: {en: "Have you done anything about it, or are you just watching it?", zh: 你做了什么处理没有，还是就这么看着？}
    cues: [bucket, towels, turned off]
    starter: I've put ...
    examples:
      - {en: I've put a bucket under it., zh: 我在下面放了个桶。}
      - {en: I turned off the water., zh: 我把水关了。}
      - {en: Nothing yet. I didn't know what to do., zh: 还没有，我不知道该怎么办。}
      - I've covered the floor with towels.
      - I tried to fix it with tape.
      - I just called you.
      - We've stopped using the sink.
    wrong: [It started last night., You should fix it., The sink is white.]
    reply: {en: I've heard worse., zh: 比这糟的我也听过。}

  - id: urgent
    goal: {en: Give a reason why he should come sooner., zh: 说个理由，让他早点来。}
    lines:
      A2: {en: "I can come next Thursday. Why can't it wait?", zh: 我下周四能来。为什么不能等？}
      B1: {en: "I could fit you in next Thursday. Is there any reason it can't wait?", zh: 下周四我能给你排上。有什么不能等的理由吗？}
    starter: Could you possibly come ...
    examples:
      - {en: "Could you possibly come today? It's getting worse.", zh: 您今天能来吗？越漏越厉害了。}
      - {en: The water is going into the flat downstairs., zh: 水都渗到楼下去了。}
      - {en: I can't cook or wash anything., zh: 我没法做饭，也没法洗东西。}
      - "It's urgent, because the floor will be ruined."
      - "I have a baby, and we need water."
      - The bucket fills up every hour.
      - The water is close to the electric sockets.
      - I'm going away tomorrow.
      - My neighbour downstairs will be furious.
    wrong: [Thursday is fine., I like Thursdays., There's no hurry.]
    reply: {en: "All right, you win, I'll come at four today.", zh: 好吧，算你赢，我今天四点来。}

  - id: price
    goal: {en: Ask what it will cost., zh: 问问要多少钱。}
    lines:
      A2: {en: "Same-day visits aren't cheap. Any questions?", zh: 当天上门可不便宜。有什么要问的吗？}
      B1: {en: "Mind you, same-day visits aren't cheap. Anything you want to ask first?", zh: 先说好，当天上门可不便宜。有什么要先问的吗？}
    starter: How much will ...
    examples:
      - {en: "How much will it cost?", zh: 要多少钱？}
      - {en: "Is there a call-out fee?", zh: 有上门费吗？}
      - {en: "Could you give me a rough price?", zh: 能说个大概的价钱吗？}
      - "How much?"
      - "What do you charge per hour?"
      - "Does the price include parts?"
      - "How expensive are we talking?"
    wrong: ["What's your name?", I'm at home all day., My sink was cheap.]
    reply: {en: "It's ninety dollars, parts included.", zh: 九十美元，含零件。}

  - id: bill
    goal: {en: Explain who will pay., zh: 说明由谁付钱。}
    lines:
      A2: {en: "And who pays, you or somebody else?", zh: 谁付钱，你还是别人？}
      B1: {en: "Last thing. Whose name goes on the bill?", zh: 最后一件事。账单写谁的名字？}
    cues: [landlord]
    starter: Please send the bill ...
    examples:
      - {en: Please send the bill to my landlord., zh: 请把账单寄给我的房东。}
      - {en: My landlord., zh: 我房东。}
      - {en: "I rent the flat, so the owner pays.", zh: 房子是租的，所以由业主付。}
      - I'll pay now and get it back from the landlord.
      - Not me. Repairs are the landlord's job.
      - The landlady is paying.
      - Put the owner's name on it.
    wrong: [Ninety dollars., At four o'clock., My neighbour has a sink too.]
    reply: {en: "Suits me, as long as somebody pays.", zh: 我都行，有人付就成。}

events:
  - id: valve
    after: so_far
    chance: 0.7
    goal: {en: Say back what you must do with the tap., zh: 复述一下你要怎么处理那个阀门。}
    lines:
      A2: {en: "Find the red tap under the sink. Make sure it's turned to the right. What will you do?", zh: 找到水槽下面的红色阀门，一定要向右拧到底。你说说要怎么做？}
      B1: {en: "There's a red tap under the sink, so make sure it's turned fully to the right. Say that back to me?", zh: 水槽下面有个红色阀门，一定要向右拧到底。给我复述一遍？}
    starter: I need to turn ...
    examples:
      - {en: I need to turn the red tap to the right., zh: 我要把红色阀门向右拧。}
      - {en: "Red tap, to the right.", zh: 红色阀门，向右。}
      - {en: "Turn it right, all the way.", zh: 向右拧到底。}
      - I'll find the red tap and turn it right.
      - Check that it's turned to the right.
      - Turn it clockwise.
      - So I close the red one under the sink.
    wrong: [Turn the blue tap to the left., I'll buy a new sink., The tap is old.]
    reply: {en: That's the one., zh: 对，就是这样。}

answers:
  - questions: ["What's your name?", "Who am I speaking to?", "Are you the plumber?"]
    answer: {en: "I'm Dave, and I'm the whole company.", zh: 我是戴夫，全公司就我一个人。}
  - questions: ["How long will it take?", "Is it a big job?", "Can you fix it in one visit?"]
    answer: {en: It's usually under an hour., zh: 一般不到一个小时。}
  - questions: ["Can I use the sink?", "Can I still wash the dishes?", "Can I use the toilet?"]
    answer: {en: Leave the sink alone. The bathroom's fine., zh: 水槽别用了，卫生间没问题。}
  - questions: ["Do you need my address?", "Do you know where I live?", "Shall I send you the address?"]
    answer: {en: Text it to this number., zh: 发短信到这个号码就行。}
  - questions: ["Do I need to be at home?", "Should I wait in?", "Can I leave a key?"]
    answer: {en: Somebody has to let me in., zh: 总得有人给我开门。}
  - questions: ["Can I get a receipt?", "Is there a guarantee?", "What if it leaks again?"]
    answer: {en: You get a receipt and a year's guarantee., zh: 有收据，保修一年。}

departures:
  - kind: leaving
    reply: {en: Right you are. Ring back before you need a boat., zh: 行。别等到要划船了再打来。}
  - kind: complaint
    reply: {en: "Fair enough, sorry. It's been a long day.", zh: 说得也是，抱歉。今天太累了。}
  - kind: question_back
    reply: {en: "Me? My own tap has dripped for two years.", zh: 我？我自己家的水龙头都滴了两年了。}
  - kind: refusal
    at: problem
    reply: {en: I can't fix it if I don't know what it is., zh: 不知道是什么毛病，我可没法修。}
    next: stay
  - kind: refusal
    at: urgent
    reply: {en: "Hang on, someone has just cancelled. I'll come at four today.", zh: 等等，刚有人取消了。我今天四点来。}
  - kind: refusal
    at: price
    reply: {en: "Well, it's ninety dollars, so you know.", zh: 反正先告诉你，九十美元。}
  - kind: remark
    examples: [That's too expensive., "Can you do it for less?", That's a lot of money.]
    reply: {en: "That's the going rate, I'm afraid.", zh: 没办法，行情就是这样。}

closing: {en: I'll be there at four. Put the kettle on., zh: 我四点到。烧好水，等我来喝茶。}
