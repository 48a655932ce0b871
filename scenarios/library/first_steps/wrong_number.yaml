scene_id: wrong_number
title: {en: A wrong number, zh: 打错电话了}
level: A1
minutes: 3
setting:
  en: Your phone rings. A hungry man wants a pizza shop. Your number is 5516. The shop's number is 5560.
  zh: 电话响了，一个饿坏了的人要找比萨店。你的号码是 5516，比萨店的是 5560。
roles:
  agent:
    name: {en: Caller, zh: 来电的人}
    persona: "Hungry and in a hurry; talks first and listens later, but is kind at heart."
    voice: male
  user: {en: The person who answers, zh: 接电话的人}
vocabulary:
  must: {wrong: 错的, number: 号码, sorry: 对不起, sixteen: 十六, sixty: 六十}
  bonus: {call: 打电话, hungry: 饿的, no problem: 没关系}
grammar: [negation, missing_word]
patterns: [This is not ..., My number is ..., That's OK.]

stages:
  - id: not_shop
    goal: {en: Say that this is not the pizza shop., zh: 告诉他这里不是比萨店。}
    lines:
      A1: {en: "Hello, pizza shop? One big pizza, please!", zh: 喂，比萨店吗？来一个大比萨！}
      A2: {en: "Hello, is that the pizza shop? One large pizza, quickly, please!", zh: 喂，是比萨店吗？来一个大比萨，请快点！}
    starter: "Sorry, this is not ..."
    examples:
      - {en: "Sorry, this is not the pizza shop.", zh: 对不起，这里不是比萨店。}
      - {en: Wrong number., zh: 打错了。}
      - {en: "No, this is my home.", zh: 不是，这是我家。}
      - "No, it isn't."
      - I don't have pizza.
      - You have the wrong number.
      - "Sorry, I'm not a shop."
    wrong: ["OK, one big pizza.", I like pizza too., That's ten dollars.]
    reply: {en: "What, no pizza?", zh: 什么，没有比萨？}

  - id: my_number
    goal: {en: "Say your number: 5516.", zh: 说出你的号码：5516。}
    lines:
      A1: {en: "But what is your number?", zh: 那你的号码是多少？}
      A2: {en: "That's strange. What number is this?", zh: 奇怪了。你这是什么号码？}
    cues: ["5516", five five one six]
    starter: My number is ...
    examples:
      - {en: My number is five five one six., zh: 我的号码是 5516。}
      - {en: "5516.", zh: 5516。}
      - {en: It's fifty-five sixteen., zh: 是 55 16。}
      - "Five, five, one, six."
      - This is 5516.
      - "Double five, one six."
      - You are calling five five one six.
    wrong: [My number is 5560., It's a new phone., I'm at home.]
    reply: {en: "Oh, that's not the shop!", zh: 哦，那不是比萨店！}

  - id: shop_number
    goal: {en: "Give the shop's number: 5560.", zh: 告诉他比萨店的号码：5560。}
    lines:
      A1: {en: "I'm so hungry. What is the shop's number?", zh: 我饿坏了。比萨店的号码是多少？}
      A2: {en: "I'm so hungry that I can't think. Do you know the shop's number?", zh: 我饿得脑子都不转了。你知道比萨店的号码吗？}
    cues: ["5560", five five six zero]
    starter: Their number is ...
    examples:
      - {en: Their number is five five six zero., zh: 他们的号码是 5560。}
      - {en: "5560.", zh: 5560。}
      - {en: It's fifty-five sixty., zh: 是 55 60。}
      - "Five, five, six, oh."
      - Please call 5560.
      - "The shop is double five, six zero."
      - "Yes, it's five five six zero."
    wrong: [It's 5516., The shop is very good., I'm hungry too.]
    reply: {en: Let me write that down., zh: 我记一下。}

  - id: apology
    goal: {en: Tell him that it is OK., zh: 告诉他没关系。}
    lines:
      A1: {en: "Oh, and it's so late. I'm very sorry!", zh: 哎呀，都这么晚了。真对不起！}
      A2: {en: "Oh dear, it's very late too. I'm so sorry to trouble you!", zh: 哎呀，而且都这么晚了。打扰你真是对不起！}
    starter: That's ...
    examples:
      - {en: That's OK., zh: 没关系。}
      - {en: No problem., zh: 没事。}
      - {en: Don't worry., zh: 别放在心上。}
      - It's all right.
      - "It's fine, I'm not in bed."
      - Never mind.
      - "OK, no worries."
    wrong: [It's ten o'clock., You're a pizza shop., Good morning.]
    reply: {en: You are very kind., zh: 你人真好。}

  - id: good_night
    goal: {en: Say good night or goodbye., zh: 说晚安或再见。}
    lines:
      A1: {en: Now I can call the shop. Good night!, zh: 这下我能打给比萨店了。晚安！}
      A2: {en: "Right, I'm calling the shop before it closes. Good night!", zh: 好，我得趁比萨店没关门赶紧打。晚安！}
    starter: Good ...
    examples:
      - {en: Good night!, zh: 晚安！}
      - {en: Bye., zh: 再见。}
      - {en: Enjoy your pizza!, zh: 祝你吃得开心！}
      - "Goodbye, and good luck."
      - Night!
      - Have a good dinner. Bye-bye.
      - "OK, see you."
    wrong: [Good morning!, "Hello, who is this?", My number is 5516.]

events:
  - id: sixteen
    after: shop_number
    chance: 0.7
    goal: {en: "Say which is right for the shop: sixty.", zh: 告诉他比萨店的尾号是六十。}
    lines:
      A1: {en: "Wait, the last part. Is it sixteen or sixty?", zh: 等等，最后两位，是十六还是六十？}
      A2: {en: "Hold on, I always mix these up. Does it end in sixteen or sixty?", zh: 等一下，我老弄混。结尾是十六还是六十？}
    starter: It's ...
    examples:
      - {en: It's sixty., zh: 是六十。}
      - {en: Sixty., zh: 六十。}
      - {en: "Six, zero.", zh: 六，零。}
      - "60."
      - "Sixty, not sixteen."
      - The shop is sixty.
      - It ends in six zero.
    wrong: [It's sixteen., "Yes, it is.", It's six o'clock.]
    reply: {en: "Six, zero, got it!", zh: 六，零，记住了！}

answers:
  - questions: ["Who is this?", "What's your name?", "Who are you?"]
    answer: {en: This is Max. Hungry Max!, zh: 我是马克斯，饿坏了的马克斯！}
  - questions: ["Who do you want?", "Who are you calling?", "What do you want?"]
    answer: {en: I want the pizza shop., zh: 我找比萨店。}
  - questions: ["What time is it?", "Is it late?", "Do you know the time?"]
    answer: {en: It's ten at night., zh: 晚上十点了。}
  - questions: ["What pizza do you like?", "Which pizza do you want?", "Do you like pizza?"]
    answer: {en: I love chicken pizza!, zh: 我最爱鸡肉比萨！}
  - questions: ["Can you cook?", "Do you have food at home?", "Why don't you cook?"]
    answer: {en: I only have one egg at home., zh: 我家里只有一个鸡蛋。}
  - questions: ["Is the shop open?", "When does the shop close?", "Are they open now?"]
    answer: {en: It's open until eleven., zh: 开到十一点。}

departures:
  - kind: leaving
    reply: {en: "Oh, OK. Sorry, bye!", zh: 哦，好的。对不起，再见！}
  - kind: complaint
    reply: {en: You're right. I'm very sorry., zh: 你说得对，真对不起。}
  - kind: question_back
    reply: {en: "Me? I'm just a hungry man.", zh: 我吗？我就是个饿坏了的人。}
  - kind: refusal
    reply: {en: "OK, I understand.", zh: 好的，我理解。}
  - kind: remark
    examples: [I'm hungry too., I like pizza too., I want a pizza too.]
    reply: {en: Then you need a pizza too!, zh: 那你也该来个比萨！}

closing: {en: "Thank you! Pizza, here I come!", zh: 谢谢你！比萨，我来啦！}
