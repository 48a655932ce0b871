scene_id: in_flight
title: {en: On the plane, zh: 在飞机上}
level: A1
minutes: 4
setting:
  en: "You are on a long night flight. You feel cold, so you press the call button. Dinner is coming soon."
  zh: 你在一趟夜间长途航班上。你觉得冷，于是按了呼叫铃。晚餐马上就要送来了。
roles:
  agent:
    name: {en: Flight attendant, zh: 空乘}
    persona: "Grace, calm and soft-spoken, with a quiet joke for every small disaster."
    voice: female
  user: {en: A passenger, zh: 乘客}
vocabulary:
  must: {blanket: 毯子, cold: 冷的, seat: 座位, water: 水, land: 降落}
  bonus: {seat belt: 安全带, pillow: 枕头, wake up: 叫醒}
grammar: [article, verb_form]
patterns: ["Can I have ...?", I don't mind., "When do we ...?"]

stages:
  - id: blanket
    goal: {en: "Say that you are cold, or ask for a blanket.", zh: 说你觉得冷，或者要一条毯子。}
    lines:
      A1: {en: "Hello, your light is on. What do you need?", zh: 您好，您的呼叫灯亮了。需要什么？}
      A2: {en: "Hello, you pressed the call button. What can I do for you?", zh: 您好，您按了呼叫铃。有什么可以帮您？}
    starter: Can I have ...
    examples:
      - {en: "Can I have a blanket, please?", zh: 请给我一条毯子好吗？}
      - {en: I'm cold., zh: 我很冷。}
      - {en: "A blanket, please.", zh: 请给我一条毯子。}
      - It's very cold in here.
      - "Do you have something warm?"
      - "Could you turn off this cold air?"
      - I'm freezing. I need another blanket.
    wrong: [The light is on., I'm too hot., This plane is big.]
    reply: {en: Here's a nice warm blanket., zh: 给您一条暖和的毯子。}

  - id: dinner
    goal: {en: "Choose your dinner, or say no.", zh: 选一份晚餐，或者说不需要。}
    lines:
      A1: {en: "Now, dinner. Beef with rice, or noodles with egg?", zh: 现在供应晚餐。牛肉饭，还是鸡蛋面？}
      A2: {en: "Dinner is here too. Would you like beef with rice, or egg noodles?", zh: 晚餐也来了。您要牛肉饭还是鸡蛋面？}
    starter: I'd like the ...
    cues: [beef, noodles]
    examples:
      - {en: "I'd like the beef, please.", zh: 我要牛肉饭。}
      - {en: Noodles., zh: 面条。}
      - {en: "No, thanks. I'm not hungry.", zh: 不用了，谢谢。我不饿。}
      - "Rice, please."
      - "I don't eat meat, so the noodles."
      - "Can I have the first one?"
      - Just some water for me.
    wrong: [Dinner is at seven., I can cook rice., My seat is 24A.]
    reply: {en: Of course., zh: 好的。}

  - id: swap
    goal: {en: Say if you will change seats., zh: 说说你愿不愿意换座位。}
    lines:
      A1: {en: "A boy wants to sit here, with his mother. Can you change seats with him?", zh: 有个小男孩想坐这儿，挨着他妈妈。您能和他换个座位吗？}
      A2: {en: "A little boy would like to sit here, next to his mother. Could you change seats?", zh: 有个小男孩想坐这儿，挨着他妈妈。您能换个座位吗？}
    starter: "Sure, I ..."
    examples:
      - {en: "Sure, I can change.", zh: 当然，我可以换。}
      - {en: No problem., zh: 没问题。}
      - {en: "Sorry, I want to stay here.", zh: 抱歉，我想坐这儿。}
      - Yes.
      - I don't mind moving.
      - "Sorry, I'm with my family."
      - "OK, he can have my seat."
    wrong: [The boy is small., My mother is at home., The seat is blue.]
    reply: {en: "Thank you, his seat is bigger, too!", zh: 谢谢，他的座位还更宽敞呢！}
    branches:
      - when: The passenger will not change seats.
        examples: ["Sorry, I want to stay here.", "Sorry, I'm with my family.", No., "No, I like this seat.", I'd prefer not to move.]
        next: landing
        reply: {en: "That's fine, I'll ask someone else.", zh: 没关系，我再问问别人。}

  - id: landing
    goal: {en: Ask when the plane lands., zh: 问问飞机什么时候降落。}
    lines:
      A1: {en: "You are looking at your watch. Do you have a question?", zh: 您一直在看表。有什么要问的吗？}
      A2: {en: "You keep looking at your watch. Is there something you'd like to know?", zh: 您一直在看表。有什么想了解的吗？}
    starter: When do we ...
    examples:
      - {en: "When do we land?", zh: 我们什么时候降落？}
      - {en: "How many more hours?", zh: 还有几个小时？}
      - {en: "What time do we arrive?", zh: 我们几点到？}
      - "How long is the flight?"
      - "Are we nearly there?"
      - "When will we get there?"
      - "How much longer?"
    wrong: [My watch is old., It's very late., I like flying.]
    reply: {en: "We land at seven, in six hours.", zh: 我们七点降落，还有六个小时。}

  - id: wake
    goal: {en: Say if she should wake you for breakfast., zh: 告诉她早餐时要不要叫醒你。}
    lines:
      A1: {en: "Breakfast is at five. Do you want to eat, or sleep?", zh: 五点供应早餐。您想吃，还是想接着睡？}
      A2: {en: "We serve breakfast at five. Shall I wake you, or let you sleep?", zh: 我们五点供应早餐。要叫醒您，还是让您接着睡？}
    starter: Please wake ...
    examples:
      - {en: Please wake me up for breakfast., zh: 早餐时请叫醒我。}
      - {en: Let me sleep., zh: 让我睡吧。}
      - {en: I want to eat., zh: 我想吃。}
      - "Sleep, please."
      - "Yes, wake me. I'll be hungry."
      - "No breakfast for me, thanks."
      - "Only if there is coffee!"
    wrong: [I had eggs yesterday., Five is early., My bed is at home.]
    reply: {en: I'll remember that., zh: 我记住了。}

events:
  - id: spilt_water
    after: dinner
    chance: 0.5
    goal: {en: Ask for something to dry yourself with., zh: 要点东西把身上擦干。}
    lines:
      A1: {en: "Oh, sorry, there's water all over you! What can I get you?", zh: 哎呀，对不起，水洒了您一身！我给您拿点什么？}
      A2: {en: "Oh, I'm so sorry, that bump spilled water on your shirt! What can I bring you?", zh: 哎呀，真对不起，刚才一颠，水洒到您的衬衫上了！我给您拿点什么？}
    starter: Can I have ...
    examples:
      - {en: "Can I have a towel, please?", zh: 请给我一条毛巾好吗？}
      - {en: Some tissues., zh: 一些纸巾。}
      - {en: It's OK. Just a napkin., zh: 没关系，给张餐巾纸就行。}
      - A towel.
      - I need something to dry my shirt.
      - "Do you have any paper towels?"
      - Please bring me a dry cloth.
    wrong: [The water is cold., My shirt is white., The plane is fast.]
    reply: {en: "Here you are, and the shower is free.", zh: 给您，这次淋浴不收费。}

answers:
  - questions: ["Where is the toilet?", "Can I use the bathroom?", "Is there a restroom?"]
    answer: {en: "At the back, on your left.", zh: 在后面，您的左手边。}
  - questions: ["Can I have some water?", "What drinks do you have?", "Can I have some tea?"]
    answer: {en: "I'll bring you water, tea or juice.", zh: 我可以给您拿水、茶或者果汁。}
  - questions: ["Is it free?", "Do I have to pay?", "How much is dinner?"]
    answer: {en: Everything is free on this flight., zh: 本次航班上全部免费。}
  - questions: ["Can I use my phone?", "Is there wifi?", "Can I watch a film?"]
    answer: {en: "Yes, and there are films on your screen.", zh: 可以，您的屏幕上还有电影。}
  - questions: ["Can I have a pillow?", "Do you have headphones?", "Can I borrow a pen?"]
    answer: {en: I'll bring that in a minute., zh: 我马上给您拿来。}
  - questions: ["What's your name?", "Who are you?", "May I have your name?"]
    answer: {en: I'm Grace., zh: 我叫格蕾丝。}
  - questions: ["Do you have chicken?", "Is there any fish?", "Do you have anything else to eat?"]
    answer: {en: "Sorry, we only have beef or noodles.", zh: 抱歉，只有牛肉饭和面条。}
  - questions: ["Where is his seat?", "Where will I sit?", "Is the other seat by the window?"]
    answer: {en: "His seat is just behind you, by the window.", zh: 他的座位就在您后面，靠窗。}
  - questions: ["Do you have coffee?", "Do you have hot water?", "Can I have a cola?"]
    answer: {en: I'll bring that with the drinks., zh: 送饮料的时候我给您拿来。}
  - questions: ["Is it spicy?", "Is there pork in it?", "Do you have vegetarian food?"]
    answer: {en: "Nothing is spicy, and the noodles have no meat.", zh: 都不辣，面条里没有肉。}
  - questions: ["Is there wifi?", "Can I charge my phone?", "Can I use the internet?"]
    answer: {en: "There's no wifi, but you can charge your phone under the seat.", zh: 没有无线网，不过座位下面可以充电。}
  - questions: ["Do you speak Chinese?", "Does anyone speak Chinese?", "Is there a Chinese film?"]
    answer: {en: "My friend Mei speaks Chinese, and we have Chinese films.", zh: 我同事小梅会说中文，我们也有中文电影。}
  - questions: ["Can I have headphones?", "Can I have another blanket?", "Do you have an eye mask?"]
    answer: {en: "Of course, I'll bring that in a minute.", zh: 当然，马上给您拿来。}
  - questions: ["Can you help me with this form?", "Do I need an arrival card?", "Do you have a pen?"]
    answer: {en: I'll help you with the forms before we land., zh: 降落前我会帮您填表。}
  - questions: ["Can I keep the blanket?", "Can I take the blanket home?", "Do I give the blanket back?"]
    answer: {en: Please leave it on your seat when we land., zh: 降落后请把它留在座位上。}

departures:
  - kind: leaving
    reply: {en: Of course. Press the button if you need me., zh: 好的。需要我的话请按铃。}
  - kind: complaint
    reply: {en: I'm very sorry. I'll do what I can., zh: 非常抱歉。我会尽力处理。}
  - kind: question_back
    reply: {en: "Me? I eat and sleep after we land.", zh: 我吗？我落地后才吃饭睡觉。}
  - kind: change
    reply: {en: No problem at all., zh: 完全没问题。}
  - kind: refusal
    at: [swap]
    reply: {en: "That's fine, I'll ask someone else.", zh: 没关系，我再问问别人。}
  - kind: remark
    examples: [I'm scared., The plane is shaking., I don't like flying.]
    reply: {en: It's just a little wind. Keep your seat belt on., zh: 只是一点气流。请系好安全带。}

closing: {en: "I'll turn off your light now. Good night!", zh: 我帮您把灯关上。晚安！}
