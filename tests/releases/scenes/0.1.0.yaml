scene_id: coffee_shop
title: {en: At the coffee shop, zh: 在咖啡店}
level: A1
minutes: 4
setting:
  en: It is morning and you are in a busy coffee shop. Order a drink and pay.
  zh: 早上，你走进一家热闹的咖啡店。点一杯喝的，然后付款。
roles:
  agent:
    name: {en: Barista, zh: 咖啡师}
    persona: Cheerful and quick; likes to get every order just right.
    voice: female
  user: {en: A customer, zh: 顾客}
vocabulary:
  must: {latte: 拿铁, medium: 中杯, oat milk: 燕麦奶, to go: 带走, card: 银行卡}
  bonus: {decaf: 低因咖啡, iced: 加冰的, extra shot: 多加一份浓缩, receipt: 小票, muffin: 玛芬蛋糕}
grammar: [article, missing_word]
patterns: ["I'd like ...", "Can I have ...?", "Can I pay by ...?"]

stages:
  - id: drink
    goal: {en: Order a drink., zh: 点一杯喝的。}
    lines:
      A1: {en: "Good morning! What would you like to drink?", zh: 早上好！想喝点什么？}
      B1: {en: "Morning! What can I get started for you today?", zh: 早啊！今天想来点什么？}
    starter: I'd like ...
    keywords: [I'd like, latte, coffee]
    examples:
      - {en: "I'd like a latte, please.", zh: 我想要一杯拿铁。}
      - {en: "Can I have a cappuccino?", zh: 能给我一杯卡布奇诺吗？}
      - {en: "Coffee, please.", zh: 请给我咖啡。}
      - {en: I'll have a hot chocolate., zh: 我要一杯热巧克力。}
      - {en: One iced Americano., zh: 一杯冰美式。}
      - {en: "A large oat latte to go, please.", zh: 一杯大杯燕麦拿铁，带走。}
      - {en: "Could I get a decaf mocha with an extra shot?", zh: 能来一杯低因摩卡，多加一份浓缩吗？}
      - {en: I want a cup of tea., zh: 我想要一杯茶。}
      - {en: I'd like an Americano., zh: 我想要一杯美式咖啡。}
    reply: {en: Good choice!, zh: 真会选！}
    branches:
      - when: The customer orders tea.
        examples: [I want a cup of tea., "Tea, please.", "Can I have a green tea?", I'd like some hot tea.]
        next: sweetener
        reply: {en: Our tea is very good., zh: 我们家的茶很不错。}
    next: size

  - id: sweetener
    goal: {en: Say if you want sugar or honey., zh: 说说要不要加糖或蜂蜜。}
    lines:
      A1: {en: "Do you want sugar or honey?", zh: 要加糖或者蜂蜜吗？}
      B1: {en: "Would you like any sugar or honey to sweeten it?", zh: 要不要加点糖或蜂蜜，喝起来甜一些？}
    starter: Some ...
    keywords: [honey, sugar, a little]
    cues: [honey, sugar, unsweetened]
    examples:
      - {en: "Some honey, please.", zh: 请加点蜂蜜。}
      - {en: "No, thanks.", zh: 不用了，谢谢。}
      - {en: Just a little sugar., zh: 加一点点糖就好。}
      - {en: I don't like sweet drinks., zh: 我不喜欢喝甜的。}
      - {en: "Can I have both?", zh: 可以两样都加吗？}
      - {en: "Yes, two spoons, please.", zh: 要，请加两勺。}
      - {en: Neither., zh: 都不要。}
    reply: {en: No problem., zh: 没问题。}

  - id: size
    goal: {en: Choose a size., zh: 选一个杯型。}
    lines:
      A1: {en: "What size? Small, medium or large?", zh: 要多大的？小杯、中杯还是大杯？}
      B1: {en: "What size are you after? We do small, medium and large.", zh: 想要多大杯的？我们有小杯、中杯和大杯。}
    starter: A medium ...
    keywords: [small, medium, large]
    cues: [small, medium, large, big, grande, venti]
    examples:
      - {en: "A medium one, please.", zh: 请给我中杯。}
      - {en: Large., zh: 大杯。}
      - {en: Small is fine., zh: 小杯就行。}
      - {en: I'd like the biggest cup you have., zh: 我要你们最大杯的。}
      - {en: Just the regular size., zh: 普通大小的就好。}
      - {en: "Can I have a big one?", zh: 能给我大杯的吗？}
      - {en: "The smallest, thanks.", zh: 最小杯的，谢谢。}
    reply: {en: Got it., zh: 好嘞。}

  - id: milk
    goal: {en: "Say which milk you want, if any.", zh: 说说要哪种奶，或者不加奶。}
    lines:
      A1: {en: "Which milk? We have whole, oat and soy.", zh: 要哪种奶？有全脂奶、燕麦奶和豆奶。}
      B1: {en: "How about milk? There's whole, skim, oat, almond or soy.", zh: 奶要哪一种？有全脂、脱脂、燕麦奶、杏仁奶和豆奶。}
    starter: Oat ...
    keywords: [oat milk, whole milk, no milk]
    cues: [oat, soy, soya, almond, skim, skimmed, whole milk, regular milk, coconut milk, no milk, without milk, black coffee]
    examples:
      - {en: "Oat milk, please.", zh: 请用燕麦奶。}
      - {en: "No milk, thanks.", zh: 不加奶，谢谢。}
      - {en: Whole., zh: 全脂的。}
      - {en: I'd like soy because I can't have dairy., zh: 我要豆奶，我不能吃乳制品。}
      - {en: Regular milk is fine., zh: 普通牛奶就行。}
      - {en: "Can I have skim milk?", zh: 可以用脱脂奶吗？}
      - {en: I drink it black., zh: 我喝不加奶的。}
      - {en: Any kind is OK., zh: 哪种都行。}
    reply: {en: Sure thing., zh: 没问题。}

  - id: here_or_to_go
    goal: {en: Say if it is for here or to go., zh: 说明是在店里喝还是带走。}
    lines:
      A1: {en: "Is that for here or to go?", zh: 在这儿喝还是带走？}
      B1: {en: "Are you having that here, or taking it with you?", zh: 您是在店里喝，还是打包带走？}
    starter: To ...
    keywords: [to go, for here]
    cues: [to go, for here, takeaway, take away, takeout, take out, drink here]
    examples:
      - {en: "To go, please.", zh: 带走，谢谢。}
      - {en: For here., zh: 在这儿喝。}
      - {en: I'll take it with me., zh: 我带走。}
      - {en: I want to sit and drink it here., zh: 我想坐在这儿喝。}
      - {en: "Takeaway, thanks.", zh: 外带，谢谢。}
      - {en: "I'm late for work, so I can't stay.", zh: 我上班要迟到了，不在这儿喝了。}
      - {en: I'm staying in., zh: 我在店里喝。}
    reply: {en: I'll get a cup., zh: 我去拿个杯子。}

  - id: name
    goal: {en: Give a name for your order., zh: 留个名字，方便取餐。}
    lines:
      A1: {en: "What is your name, please?", zh: 请问怎么称呼您？}
      B1: {en: "What name should I call when it's ready?", zh: 做好了我叫什么名字？}
    starter: My name is ...
    keywords: [my name is, call me]
    cues: [my name is]
    examples:
      - {en: My name is Lily., zh: 我叫莉莉。}
      - {en: Tom., zh: 汤姆。}
      - {en: "It's Chen, C-H-E-N.", zh: 我姓陈，C-H-E-N。}
      - {en: You can call me Anna., zh: 叫我安娜就行。}
      - {en: I'm Wang Lei., zh: 我是王磊。}
      - {en: Just write David on the cup., zh: 杯子上写大卫就行。}
      - {en: Li Na., zh: 李娜。}
    reply: {en: "Thanks, I'll call you when it's ready.", zh: 谢谢，做好了我叫您。}

  - id: pay
    goal: {en: Say how you want to pay., zh: 说说你想怎么付款。}
    lines:
      A1: {en: "That's four dollars. Cash or card?", zh: 一共四美元。现金还是刷卡？}
      B1: {en: "That comes to four dollars. How would you like to pay?", zh: 一共是四美元。您想怎么付？}
    starter: I'll pay by ...
    keywords: [pay, by card, cash]
    cues: [by card, in cash, pay cash, credit card]
    examples:
      - {en: I'll pay by card., zh: 我刷卡。}
      - {en: Cash., zh: 现金。}
      - {en: "Can I pay by phone?", zh: 可以用手机付吗？}
      - {en: Here's five dollars., zh: 给你五美元。}
      - {en: "Credit card, and I need a receipt.", zh: 刷信用卡，我还要小票。}
      - {en: I'll use Apple Pay., zh: 我用 Apple Pay。}
      - {en: "I don't have cash, so card, please.", zh: 我没带现金，刷卡吧。}
      - {en: "Can I use WeChat Pay?", zh: 可以用微信支付吗？}
    reply: {en: "That's fine, thank you.", zh: 可以的，谢谢。}

events:
  - id: free_snack
    after: pay
    chance: 0.4
    goal: {en: "Choose a free snack, or say no.", zh: 选一份免费点心，或者婉拒。}
    lines:
      A1: {en: "You get a free snack today! A cookie or a muffin?", zh: 今天送您一份点心！要曲奇还是玛芬？}
      B1: {en: "You're our hundredth customer today! Would you like a free cookie or a muffin?", zh: 您是今天的第一百位顾客！送您一份点心，要曲奇还是玛芬？}
    starter: A muffin ...
    keywords: [muffin, cookie, "no, thanks"]
    examples:
      - {en: "A muffin, please.", zh: 请给我玛芬。}
      - {en: "Wow, I'd like a cookie!", zh: 哇，我要曲奇！}
      - {en: "No, thanks. I'm not hungry.", zh: 不用了，谢谢，我不饿。}
      - {en: Cookie., zh: 曲奇。}
      - {en: Either is fine., zh: 哪个都行。}
    reply: {en: As you like!, zh: 听您的！}

answers:
  - questions: ["How much is it?", "How much is a latte?", "What does it cost?"]
    answer: {en: All drinks are four dollars today., zh: 今天所有饮品都是四美元。}
  - questions: ["What do you have?", "Can I see the menu?", "What drinks are there?"]
    answer: {en: "We have coffee, tea and hot chocolate.", zh: 我们有咖啡、茶和热巧克力。}
  - questions: ["What do you recommend?", "What's good here?", "Which one is the most popular?"]
    answer: {en: Everyone loves our latte., zh: 大家都爱喝我们的拿铁。}
  - questions: ["Do you have wifi?", "What's the wifi password?", "Can I use the internet here?"]
    answer: {en: "Our wifi is free, with no password.", zh: 我们的无线网免费，不用密码。}
  - questions: ["Where is the restroom?", "Is there a toilet?", "Can I use the bathroom?"]
    answer: {en: "The restroom is at the back.", zh: 洗手间在后面。}
  - questions: ["How long will it take?", "Do I have to wait long?", "When will it be ready?"]
    answer: {en: It takes about three minutes., zh: 大概要三分钟。}
  - questions: ["What time do you close?", "When are you open?", "Are you open in the evening?"]
    answer: {en: We're open from seven to seven., zh: 我们早七点到晚七点营业。}

closing: {en: Here's your drink. Have a great day!, zh: 您的饮品好了。祝您今天愉快！}
