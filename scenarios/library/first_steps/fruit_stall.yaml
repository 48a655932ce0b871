scene_id: fruit_stall
title: {en: Buying fruit, zh: 买水果}
level: A1
minutes: 4
setting:
  en: "You are at a fruit stall with a ten-dollar note. Buy some fruit, and count your change."
  zh: 你带着一张十美元的钞票来到水果摊。买点水果，记得数数找的钱。
roles:
  agent:
    name: {en: Fruit seller, zh: 水果摊主}
    persona: "Sings about his fruit; cheerful, honest and bad at sums."
    voice: male
  user: {en: A customer, zh: 顾客}
vocabulary:
  must: {apple: 苹果, banana: 香蕉, orange: 橙子, how much: 多少钱, bag: 袋子}
  bonus: {sweet: 甜的, change: 找的钱, kilo: 公斤}
grammar: [number, article]
patterns: [I'd like some ..., "How much is it?", Here you are.]

stages:
  - id: fruit
    goal: {en: Ask for some fruit., zh: 说说你要买什么水果。}
    lines:
      A1: {en: "Apples, bananas, oranges! What do you want, my friend?", zh: 苹果、香蕉、橙子！朋友，要点什么？}
      A2: {en: "Apples, bananas, oranges, the best in town! What can I get you?", zh: 苹果、香蕉、橙子，全城最好的！来点什么？}
    starter: I'd like some ...
    examples:
      - {en: I'd like some apples., zh: 我想买些苹果。}
      - {en: "Bananas, please.", zh: 香蕉，谢谢。}
      - {en: "Can I have some oranges?", zh: 能给我拿些橙子吗？}
      - I want three apples.
      - Oranges.
      - Some apples and some bananas.
      - "The red ones, please."
    wrong: [I'd like some fish., It's a nice day., You sing well.]
    reply: {en: They are so sweet today!, zh: 今天的可甜了！}

  - id: amount
    goal: {en: Say how many you want., zh: 说说你要多少。}
    lines:
      A1: {en: "How many do you want?", zh: 要几个？}
      A2: {en: "And how many would you like?", zh: 你想要多少？}
    cues: [two, three, four, five, six, kilo]
    starter: I want ...
    examples:
      - {en: "I want four, please.", zh: 我要四个。}
      - {en: Six., zh: 六个。}
      - {en: One kilo., zh: 一公斤。}
      - Just one.
      - "Can I have five big ones?"
      - Two of each.
      - "3, please."
    wrong: [The red ones., They are for my mother., I like them.]
    reply: {en: "One more for you, free!", zh: 再送你一个！}

  - id: price
    goal: {en: Ask the price., zh: 问问多少钱。}
    lines:
      A1: {en: "All ready, and the price is very good! Ask me!", zh: 都挑好了，价钱很划算！你问问看！}
      A2: {en: "All ready, and you'll love the price. Go on, ask me!", zh: 都挑好了，价钱包你满意。来，问问看！}
    starter: How much ...
    examples:
      - {en: "How much is it?", zh: 多少钱？}
      - {en: "How much?", zh: 多少钱？}
      - {en: "What's the price?", zh: 什么价？}
      - "How much are they?"
      - "How much are the apples?"
      - "How much do I pay?"
      - "What does it cost?"
      - "Yes, how much is that in all?"
    wrong: ["How old are you?", They look good., I have ten dollars.]
    reply: {en: "For you, three dollars.", zh: 给你算三美元。}

  - id: pay
    goal: {en: Give him your money., zh: 把钱给他。}
    lines:
      A1: {en: "The money goes here, in my hat!", zh: 钱放这儿，我的帽子里！}
      A2: {en: "My hat is my bank, so the money goes in here!", zh: 帽子就是我的银行，钱放这儿！}
    starter: Here is ...
    examples:
      - {en: Here is ten dollars., zh: 给你十美元。}
      - {en: Here you are., zh: 给你。}
      - {en: "OK, here's the money.", zh: 好，给你钱。}
      - I only have ten dollars.
      - There you go.
      - Ten dollars.
      - "Take this, please."
    wrong: [It's a nice hat., I like money., The apples are red.]
    reply: {en: "Thank you, my friend!", zh: 谢谢你，朋友！}

  - id: change
    goal: {en: Tell him the change is wrong. It should be seven dollars., zh: 告诉他钱找错了，应该是七美元。}
    lines:
      A1: {en: "Ten, take away three. Here is five dollars! Right?", zh: 十减三。找你五美元！对吧？}
      A2: {en: "Ten minus three, so five dollars is your change. Is that right?", zh: 十减三，找你五美元。对吧？}
    starter: "No, it's ..."
    examples:
      - {en: "No, it's seven dollars.", zh: 不对，是七美元。}
      - {en: "Seven, not five.", zh: 是七，不是五。}
      - {en: "Sorry, that's wrong.", zh: 不好意思，算错了。}
      - I need two more dollars.
      - "No."
      - Ten minus three is seven.
      - "That's not right. Seven, please."
    wrong: ["Yes, that's right.", "Thank you, goodbye.", "Five apples, please."]
    reply: {en: "Oh no, you are right, it's seven!", zh: 哎呀，你说得对，是七美元！}

events:
  - id: bad_one
    after: amount
    chance: 0.5
    goal: {en: Ask for a good one., zh: 请他换一个好的。}
    lines:
      A1: {en: "Hmm, this one is black. Is that OK?", zh: 嗯，这个发黑了。行吗？}
      A2: {en: "Hmm, this one's a bit black and soft. Do you still want it?", zh: 嗯，这个有点黑，还软了。你还要吗？}
    starter: Can I have ...
    examples:
      - {en: "Can I have a good one, please?", zh: 能给我换个好的吗？}
      - {en: "No, a new one, please.", zh: 不行，请换一个。}
      - {en: Please change it., zh: 请换一下。}
      - "Another one, please."
      - I don't want that one.
      - "No, it's bad."
      - "Not that one. This one, please."
    wrong: ["Yes, I like black.", My bag is black., It's three dollars.]
    reply: {en: "Of course, here is a beautiful one!", zh: 当然，给你个漂亮的！}

answers:
  - questions: ["Are they sweet?", "Are they fresh?", "Is the fruit good?"]
    answer: {en: "All sweet, all from today!", zh: 个个甜，都是今天的！}
  - questions: ["Can I have a bag?", "Do you have a bag?", "Is the bag free?"]
    answer: {en: "Yes, the bag is free.", zh: 有，袋子免费。}
  - questions: ["Can I pay by card?", "Can I use my phone?", "Do you take WeChat Pay?"]
    answer: {en: "Sorry, only cash.", zh: 抱歉，只收现金。}
  - questions: ["Do you have grapes?", "Do you have watermelon?", "Are there any strawberries?"]
    answer: {en: "Only apples, bananas and oranges today.", zh: 今天只有苹果、香蕉和橙子。}
  - questions: ["Can I try one?", "Can I taste it?", "May I try a piece?"]
    answer: {en: Of course! Here is a piece., zh: 当然！给你一块。}
  - questions: ["What's your name?", "Who are you?", "Is this your shop?"]
    answer: {en: "I'm Tony, the fruit king!", zh: 我是托尼，水果大王！}
  - questions: ["How much are the apples?", "How much are the bananas?", "How much are the oranges?"]
    answer: {en: Any bag of fruit is three dollars., zh: 不管什么水果，一袋三美元。}

departures:
  - kind: leaving
    reply: {en: "Bye, my friend! I'm here every day.", zh: 再见，朋友！我天天都在。}
  - kind: complaint
    reply: {en: "Oh, sorry, my friend!", zh: 哎呀，对不起，朋友！}
  - kind: question_back
    reply: {en: "Me? I eat ten bananas a day!", zh: 我吗？我一天吃十根香蕉！}
  - kind: refusal
    at: pay
    reply: {en: "Sorry, my friend. My songs are free, not my fruit!", zh: 抱歉，朋友。歌白听，水果可不能白拿！}
    next: stay
  - kind: remark
    examples: [That's too expensive., "Can it be cheaper?", That's a lot of money.]
    reply: {en: "But you get one free, my friend!", zh: 可我还送你一个呢，朋友！}

closing: {en: "Here is your fruit, and seven dollars. Come again!", zh: 水果给你，还有七美元。下次再来！}
