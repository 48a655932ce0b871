scene_id: heavy_box
title: {en: Asking for help, zh: 请人帮忙}
level: A1
minutes: 4
setting:
  en: "You have a very heavy box of books, and you live on the third floor. A strong woman comes by."
  zh: 你有一箱很重的书要搬，而你住在三楼。一位很壮实的女士正好路过。
roles:
  agent:
    name: {en: Strong neighbour, zh: 力气大的邻居}
    persona: "A sports teacher; boasts that nothing is heavy, then gets out of breath."
    voice: female
  user: {en: Someone with a heavy box, zh: 要搬箱子的人}
vocabulary:
  must: {help: 帮忙, heavy: 重的, box: 箱子, floor: 楼层, put: 放}
  bonus: {carry: 搬, careful: 小心的, table: 桌子}
grammar: [preposition, word_order]
patterns: ["Can you help me, please?", Put it on ..., "Would you like ...?"]

stages:
  - id: help
    goal: {en: Ask her for help., zh: 请她帮忙。}
    lines:
      A1: {en: "Hello! That is a big box. Are you OK?", zh: 你好！好大的箱子。你没事吧？}
      A2: {en: "Hello! That box is bigger than you. Are you all right?", zh: 你好！这箱子比你还大。你没事吧？}
    starter: Can you ...
    examples:
      - {en: "Can you help me, please?", zh: 你能帮帮我吗？}
      - {en: "Help, please!", zh: 请帮帮忙！}
      - {en: It's too heavy. I need help., zh: 太重了，我需要帮忙。}
      - "Could you carry it with me?"
      - Please give me a hand.
      - "No, I can't carry it. Can you?"
      - "Can you take this box for me?"
    wrong: [It's a brown box., "Yes, I'm fine.", "Can I help you?"]
    reply: {en: "Sure, nothing is heavy for me!", zh: 当然，对我来说没有重的东西！}

  - id: inside
    goal: {en: Say what is in the box., zh: 说说箱子里是什么。}
    lines:
      A1: {en: "Oof! What is in here?", zh: 哎哟！这里面是什么？}
      A2: {en: "Oof! What have you got in here, an elephant?", zh: 哎哟！里面装的什么，大象吗？}
    cues: [books]
    starter: There are ...
    examples:
      - {en: There are books in it., zh: 里面是书。}
      - {en: Books., zh: 书。}
      - {en: My English books., zh: 我的英语书。}
      - It's full of books.
      - "Only books, sorry!"
      - About fifty books.
      - Some old books and a dictionary.
    wrong: [It's very big., It's my box., It's from my home.]
    reply: {en: You read too much!, zh: 你书看得也太多了！}

  - id: floor
    goal: {en: "Say your floor: the third.", zh: 告诉她你住三楼。}
    lines:
      A1: {en: "Which floor do you live on?", zh: 你住几楼？}
      A2: {en: "Please say that it isn't far. Which floor are you on?", zh: 可别太远啊。你住几楼？}
    cues: [third floor, floor three]
    starter: I live on ...
    examples:
      - {en: I live on the third floor., zh: 我住三楼。}
      - {en: Three., zh: 三楼。}
      - {en: The third., zh: 第三层。}
      - Floor three.
      - "On the 3rd floor, sorry."
      - We go up to three.
      - My home is on the third floor.
    wrong: [The tenth floor., The floor is clean., I live with my mother.]
    reply: {en: "Easy, up we go!", zh: 小意思，上楼！}

  - id: place
    goal: {en: Say where to put the box., zh: 告诉她把箱子放在哪儿。}
    lines:
      A1: {en: "Here we are! Quick, where do I put it?", zh: 到了！快，放哪儿？}
      A2: {en: "We made it, but my arms are dying! Where do you want it?", zh: 到了，可我的胳膊快不行了！放哪儿？}
    starter: Put it ...
    examples:
      - {en: "Put it on the table, please.", zh: 请放在桌子上。}
      - {en: On the floor., zh: 放地上。}
      - {en: Here., zh: 这儿。}
      - Next to the bed.
      - "Under the window, please."
      - By the door is fine.
      - Anywhere is OK.
    wrong: [It's a box of books., My room is small., At three o'clock.]
    reply: {en: "There, not heavy at all!", zh: 好了，一点都不重！}

  - id: offer
    goal: {en: Offer her a drink or a seat., zh: 请她喝点东西或坐一下。}
    lines:
      A1: {en: "Phew. I'm fine. I'm just very, very hot.", zh: 呼。我没事。就是特别特别热。}
      A2: {en: "Phew, I'm not tired. I'm just a little hot and thirsty.", zh: 呼，我不累。就是有点热，有点渴。}
    starter: Would you like ...
    examples:
      - {en: "Would you like some water?", zh: 你想喝点水吗？}
      - {en: Please sit down., zh: 请坐。}
      - {en: "Do you want some tea?", zh: 要喝茶吗？}
      - Have a cold drink.
      - Here is a chair.
      - "Water?"
      - Thank you! Let me get you some juice.
    wrong: [I want some water., It's summer., I have more books.]
    reply: {en: "Oh, yes, please!", zh: 哦，太好了，谢谢！}

events:
  - id: door
    after: floor
    chance: 0.6
    goal: {en: Say that you can open the door., zh: 告诉她你来开门。}
    lines:
      A1: {en: "Oh, this door is closed. And my hands are full!", zh: 哎呀，这扇门关着。我腾不出手！}
      A2: {en: "Oh, the door to the stairs is shut, and my hands are full!", zh: 哎呀，楼梯间的门关着，我两只手都占着呢！}
    starter: I can ...
    examples:
      - {en: I can open it., zh: 我来开。}
      - {en: Let me do it., zh: 让我来。}
      - {en: "Wait, I'll open the door.", zh: 等一下，我来开门。}
      - I'll get it.
      - "No problem, I can help."
      - "There, it's open."
      - "One moment, I have the key."
    wrong: [Please open the door., It's a green door., You have two hands.]
    reply: {en: We are a good team!, zh: 咱俩配合得真好！}

answers:
  - questions: ["What's your name?", "Who are you?", "What can I call you?"]
    answer: {en: "I'm Carla, from the first floor.", zh: 我叫卡拉，住一楼。}
  - questions: ["What's your job?", "Why are you so strong?", "What do you do?"]
    answer: {en: I'm a sports teacher!, zh: 我是体育老师！}
  - questions: ["Is it heavy?", "Are you OK?", "Are you tired?"]
    answer: {en: "Me? No! Well, a little.", zh: 我？才不呢！好吧，有一点。}
  - questions: ["Is there a lift?", "Can we take the elevator?", "Where is the lift?"]
    answer: {en: No lift here. Only legs!, zh: 这儿没电梯，只能靠腿！}
  - questions: ["Do you have time?", "Are you busy?", "Are you free now?"]
    answer: {en: I have lots of time., zh: 我有的是时间。}
  - questions: ["Can I pay you?", "Do you want money?", "How much do I give you?"]
    answer: {en: No money! We are neighbours., zh: 不要钱！咱们是邻居。}

departures:
  - kind: leaving
    reply: {en: OK! Call me for the next box., zh: 好！下次搬箱子再叫我。}
  - kind: complaint
    reply: {en: "Oh, sorry! I'll be careful.", zh: 哎呀，对不起！我会小心的。}
  - kind: question_back
    reply: {en: "Me? I'm great! I'm always great.", zh: 我吗？我好得很！一向好得很。}
  - kind: refusal
    at: help
    reply: {en: "OK, but be careful with your back!", zh: 好吧，不过小心你的腰！}
    next: end
  - kind: remark
    examples: [You are so strong., You are very fast., "Wow, you are great."]
    reply: {en: Thank you! I run every morning., zh: 谢谢！我每天早上都跑步。}

closing: {en: "That's better. Next time, buy small books!", zh: 舒服多了。下次买小一点的书吧！}
