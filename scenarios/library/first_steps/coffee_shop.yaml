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
    wrong: [It's a nice shop., I drink every day., My friend works here.]
    reply: {en: Good choice!, zh: 真会选！}
    branches:
      - when: The customer orders tea.
        examples: [I want a cup of tea., "Tea, please.", "Can I have a green tea?", I'd like some hot tea.]
        next: sweetener
        reply: {en: Our tea is very good., zh: 我们家的茶很不错。}
      - when: The customer orders juice or cola.
        examples: [I'd like an orange juice., "Apple juice, please.", "Can I have a cola?", A lemonade., One Coke.]
        next: here_or_to_go
        reply: {en: One cold bottle for you., zh: 给您一瓶冰的。}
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
    wrong: [For here., A large one., The tea is hot.]
    reply: {en: No problem., zh: 没问题。}

  - id: size
    goal: {en: Choose a size., zh: 选一个杯型。}
    lines:
      A1: {en: "What size? Small, medium or large?", zh: 要多大的？小杯、中杯还是大杯？}
      B1: {en: "What size are you after? We do small, medium and large.", zh: 想要多大杯的？我们有小杯、中杯和大杯。}
    starter: I'd like a ...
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
    wrong: [It's very hot., By card., I like this cup.]
    reply: {en: Got it., zh: 好嘞。}

  - id: milk
    goal: {en: "Say which milk you want, if any.", zh: 说说要哪种奶，或者不加奶。}
    lines:
      A1: {en: "Which milk? We have whole, oat and soy.", zh: 要哪种奶？有全脂奶、燕麦奶和豆奶。}
      B1: {en: "How about milk? There's whole, skim, oat, almond or soy.", zh: 奶要哪一种？有全脂、脱脂、燕麦奶、杏仁奶和豆奶。}
    starter: Can I have ...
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
    wrong: [My name is Lily., "To go, please.", A large one.]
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
    wrong: [By card., I like this shop., With milk.]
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
    wrong: [That's a nice name., I'm from China., I'm twenty.]
    reply: {en: "Thanks, I'll call you when it's ready.", zh: 谢谢，做好了我叫您。}

  - id: pay
    goal: {en: Say how you want to pay., zh: 说说你想怎么付款。}
    lines:
      A1: {en: "That's four dollars. Cash or card?", zh: 一共四美元。现金还是刷卡？}
      B1: {en: "That comes to four dollars. How would you like to pay?", zh: 一共是四美元。您想怎么付？}
    starter: I'll pay by ...
    keywords: [pay, by card, cash]
    cues: [by card, in cash, pay cash, credit card, WeChat, Alipay, Apple Pay]
    examples:
      - {en: I'll pay by card., zh: 我刷卡。}
      - {en: Cash., zh: 现金。}
      - {en: "Can I pay by phone?", zh: 可以用手机付吗？}
      - {en: Here's five dollars., zh: 给你五美元。}
      - {en: "Credit card, and I need a receipt.", zh: 刷信用卡，我还要小票。}
      - {en: I'll use Apple Pay., zh: 我用 Apple Pay。}
      - {en: "I don't have cash, so card, please.", zh: 我没带现金，刷卡吧。}
      - {en: "Can I use WeChat Pay?", zh: 可以用微信支付吗？}
    wrong: [It's four o'clock., I like coffee., My name is Lily.]
    reply: {en: "That's fine, thank you.", zh: 可以的，谢谢。}

events:
  - id: free_snack
    after: pay
    chance: 0.4
    goal: {en: "Choose a free snack, or say no.", zh: 选一份免费点心，或者婉拒。}
    lines:
      A1: {en: "You get a free snack today! A cookie or a muffin?", zh: 今天送您一份点心！要曲奇还是玛芬？}
      B1: {en: "You're our hundredth customer today! Would you like a free cookie or a muffin?", zh: 您是今天的第一百位顾客！送您一份点心，要曲奇还是玛芬？}
    starter: I'd like a ...
    keywords: [muffin, cookie, "no, thanks"]
    examples:
      - {en: "A muffin, please.", zh: 请给我玛芬。}
      - {en: "Wow, I'd like a cookie!", zh: 哇，我要曲奇！}
      - {en: "No, thanks. I'm not hungry.", zh: 不用了，谢谢，我不饿。}
      - {en: Cookie., zh: 曲奇。}
      - {en: Either is fine., zh: 哪个都行。}
    wrong: [I come here every day., It's Monday today., By card.]
    reply: {en: "Sure, no problem.", zh: 好的，没问题。}

answers:
  - questions: ["What's your name?", "Who are you?", "May I have your name?"]
    answer: {en: I'm Jo., zh: 我叫乔。}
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
  - questions: ["Do you have juice?", "Is there any cola?", "Do you sell soft drinks?"]
    answer: {en: "Yes, we have juice and cola.", zh: 有，我们有果汁和可乐。}
  - questions: ["Can I have a cake?", "Do you have any food?", "Can I get a cookie too?", "Do you have sandwiches?", "Can I have a muffin?"]
    answer: {en: "Sorry, we have no food today.", zh: 抱歉，今天没有吃的。}
  - questions: ["Can I have it with ice?", "Do you have iced drinks?", "Can you make it hot?", "Can I have less ice?"]
    answer: {en: "Sure, hot or iced, as you like.", zh: 可以，热的冰的都行。}
  - questions: ["Can I have less sugar?", "Is it sweet?", "Can you add sugar?"]
    answer: {en: We add no sugar. It's on the table., zh: 我们不加糖，糖在桌上。}
  - questions: ["Do you take Alipay?", "Do you accept WeChat Pay?", "Do you take cards?"]
    answer: {en: "Cash, card and phone are all fine.", zh: 现金、刷卡、手机支付都可以。}
  - questions: ["Can I have some water too?", "Can I get a straw?", "Do you have napkins?"]
    answer: {en: "Water, straws and napkins are over there.", zh: 水、吸管和纸巾都在那边。}
  - questions: ["Where can I sit?", "Is there a free table?", "Can I sit outside?"]
    answer: {en: You can sit anywhere., zh: 您坐哪儿都行。}
  - questions: ["Is there a discount?", "Can it be cheaper?", "Is it free?"]
    answer: {en: "Sorry, all drinks are four dollars.", zh: 抱歉，饮品都是四美元。}
  - questions: ["How big is the large?", "How big is a medium?", "Which size is bigger?"]
    answer: {en: Here are the three cups., zh: 这是三种杯子。}
  - questions: ["Can I have a receipt?", "Can I get the receipt, please?"]
    answer: {en: "Sure, it comes with your drink.", zh: 好的，小票和饮品一起给您。}
  - questions: ["Is it bitter?", "Is the coffee strong?", "Is it very strong?"]
    answer: {en: "It's not strong, and milk helps.", zh: 不算浓，加奶会好些。}
  - questions: ["Is oat milk extra?", "Do I pay more for the milk?", "Is the large the same price?"]
    answer: {en: There's nothing extra to pay., zh: 不用加钱。}
  - questions: ["Do you have a member card?", "Can I collect points?", "Do you have coupons?"]
    answer: {en: "Sorry, we don't have those.", zh: 抱歉，我们没有这些。}
  - questions: ["Can I use my own cup?", "Can I bring my cup?"]
    answer: {en: "Sure, give it to me.", zh: 当然，给我吧。}

departures:
  - kind: leaving
    reply: {en: "OK, no problem. Come again soon!", zh: 好的，没关系。欢迎下次再来！}
  - kind: complaint
    reply: {en: "Oh, I'm so sorry about that.", zh: 哎呀，真对不起。}
  - kind: change
    reply: {en: "Sure, I can change that.", zh: 好的，可以改。}
  - kind: question_back
    at: drink
    reply: {en: "Me? I just love our latte!", zh: 我吗？我就爱喝我们的拿铁！}
  - kind: question_back
    at: name
    reply: {en: I'm Jo., zh: 我叫乔。}
  - kind: refusal
    at: drink
    reply: {en: "OK, no problem.", zh: 好的，没关系。}
    next: end
  - kind: refusal
    at: size
    reply: {en: "OK, I'll make it a medium.", zh: 好，那我给您做中杯。}
  - kind: refusal
    at: name
    reply: {en: That's OK. You are number five., zh: 没关系。您是五号。}
  - kind: refusal
    at: pay
    reply: {en: "Sorry, the drink is not free.", zh: 抱歉，饮料不是免费的。}
    next: stay
  - kind: remark
    at: drink
    examples: [I want a pizza., "Can I have a hamburger?", "A beer, please.", "Can I have a sandwich?"]
    reply: {en: "Sorry, we only have coffee, tea and soft drinks.", zh: 抱歉，我们只有咖啡、茶和软饮料。}
  - kind: remark
    at: pay
    examples: [I have no money., I forgot my wallet., I left my card at home.]
    reply: {en: Oh no! You can pay by phone too., zh: 哎呀！您也可以用手机付。}
  - kind: remark
    examples: ["I don't like coffee.", "I can't drink coffee."]
    reply: {en: "We have tea and hot chocolate too.", zh: 我们也有茶和热巧克力。}

closing: {en: Here's your drink. Have a great day!, zh: 您的饮品好了。祝您今天愉快！}
