scene_id: trade_fair
title: {en: Selling at a trade fair, zh: 在展会上接待买家}
level: B1
minutes: 7
setting:
  en: "You are on your company's stand, selling steel water bottles. They cost four dollars each, and the minimum order is 500. A buyer slows down."
  zh: 你在公司展位上推销不锈钢水杯，单价四美元，五百个起订。一位买家放慢了脚步。
roles:
  agent:
    name: {en: Buyer, zh: 买家}
    persona: Blunt and footsore; has heard the same pitch at fifty stands today.
    voice: male
  user: {en: A salesperson, zh: 销售员}
vocabulary:
  must: {stand: 展位, sample: 样品, minimum order: 起订量, business card: 名片, stainless steel: 不锈钢}
  bonus: {unit price: 单价, lead time: 交货周期, follow up: 跟进}
grammar: [comparison, number, word_order]
patterns: [We specialise in ..., Ours are ... than ..., "What kind of ...?"]

stages:
  - id: pitch
    goal: {en: Say what you sell., zh: 介绍你们卖什么。}
    lines:
      B1: {en: "My feet hurt and I have two minutes. What do you sell?", zh: 我脚疼，只有两分钟。你们卖什么？}
      B2: {en: "You're my fiftieth stand today, so give me the short version. What have you got?", zh: 你是我今天看的第五十个展位，长话短说。你们有什么？}
    starter: We specialise in ...
    examples:
      - {en: We specialise in steel water bottles., zh: 我们专做不锈钢水杯。}
      - {en: Water bottles., zh: 水杯。}
      - {en: We make bottles for sports and travel., zh: 我们生产运动和旅行用的水杯。}
      - These are our new stainless steel flasks.
      - "Our company sells reusable bottles, take a look."
      - Drinking bottles in twelve colours.
      - We're a bottle factory from Zhejiang.
    wrong: [The fair is very busy., There's a chair over there., We arrived on Monday.]
    reply: {en: "Hmm, like half of this hall.", zh: 嗯，这个馆一半都是卖这个的。}

  - id: edge
    goal: {en: Say why yours are better., zh: 说说你们的产品好在哪里。}
    lines:
      B1: {en: "The stand next door has the same thing. Why are yours better?", zh: 隔壁展位也有一样的。你们的好在哪儿？}
      B2: {en: "They all look the same to me by now. What sets yours apart?", zh: 看到现在，我觉得都长一个样。你们的有什么不同？}
    starter: Ours are ...
    examples:
      - {en: Ours are lighter and stronger than theirs., zh: 我们的比他们的更轻、更结实。}
      - {en: They keep drinks hot for twelve hours., zh: 能保温十二小时。}
      - {en: They never leak., zh: 绝不漏水。}
      - We can print your logo for free.
      - Better steel and a five-year guarantee.
      - You can drop one and it won't break.
      - Our design has won an award.
    wrong: [They are water bottles., The next stand is bigger., Many people drink water.]
    reply: {en: "Hmm, that might be worth something.", zh: 嗯，这倒可能有点价值。}

  - id: needs
    goal: {en: Ask about his business or customers., zh: 问问他的生意或客户情况。}
    lines:
      B1: {en: But I'm not sure they're right for my business. You haven't asked me about it yet., zh: 不过我不确定它适不适合我的生意。你还没问过我是做什么的呢。}
      B2: {en: "Everyone here talks, and nobody asks. You don't know the first thing about my business yet.", zh: 这儿人人都在说，就是没人问。你对我的生意还一无所知呢。}
    starter: What kind of ...
    examples:
      - {en: "What kind of shops do you have?", zh: 您开的是什么类型的店？}
      - {en: "Who are your customers?", zh: 您的客户是哪些人？}
      - {en: "Where do you sell?", zh: 您的市场在哪里？}
      - "Could you tell me about your company?"
      - "What do you do?"
      - "What are you looking for today?"
      - "Do you sell online or in stores?"
    wrong: [Our company is twenty years old., We have many customers., These bottles are right for everyone.]
    reply: {en: "I run twelve camping shops in Australia, for people who break things.", zh: 我在澳大利亚有十二家露营用品店，顾客用东西都很费。}

  - id: terms
    goal: {en: Give the price or the minimum order., zh: 报出单价或起订量。}
    lines:
      B1: {en: "Let's talk numbers. What can you tell me about price or quantity?", zh: 谈谈数字吧。价格或者起订量是多少？}
      B2: {en: "All right, down to numbers. What's the unit price, and what's your minimum?", zh: 好，说数字吧。单价多少，起订量多少？}
    starter: They're four dollars each ...
    examples:
      - {en: "They're four dollars each, and the minimum order is five hundred.", zh: 单价四美元，五百个起订。}
      - {en: Four dollars a bottle., zh: 每个四美元。}
      - {en: You need to order at least five hundred., zh: 最少要订五百个。}
      - $4 each for 500 or more.
      - Our minimum is 500 pieces.
      - Five hundred bottles would cost two thousand dollars.
      - The unit price is four dollars.
    wrong: [They hold half a litre., They're forty dollars each., We have six colours.]
    cues: [four dollars, minimum order]
    reply: {en: "That matches your poster: four dollars each, five hundred minimum.", zh: 跟你们海报上写的一样：单价四美元，五百个起订。}

  - id: follow_up
    goal: {en: Suggest a way to stay in touch., zh: 提出一个保持联系的办法。}
    lines:
      B1: {en: "I never order at a fair, and by tonight I'll forget you. So what happens next?", zh: 我从不在展会上下单，到今晚就会把你忘了。那接下来怎么办？}
      B2: {en: "I never sign anything on the day, and tonight you'll all be a blur. Where do we go from here?", zh: 我从不当天签单，到了晚上你们谁是谁我都分不清。接下来怎么办？}
    starter: Could I have ...
    examples:
      - {en: "Could I have your business card?", zh: 能给我一张您的名片吗？}
      - {en: I'll email you a quote tonight., zh: 我今晚把报价发到您邮箱。}
      - {en: "Take a sample, and I'll call you next week.", zh: 您带个样品走，我下周给您打电话。}
      - Let's add each other on WeChat.
      - Here's my card.
      - "Why don't you visit our factory after the fair?"
      - "Shall we set up a video call?"
    wrong: [The fair closes at six., I have a bad memory too., The bottles are made of steel.]
    reply: {en: "Fine, here's my card, and I don't give many out.", zh: 行，这是我的名片，我可不轻易给人。}

events:
  - id: dent
    after: needs
    chance: 0.6
    goal: {en: Respond to the damaged sample., zh: 对样品损坏的情况作出回应。}
    lines:
      B1: {en: "Wait, the lid on this sample is cracked. Are they all like this?", zh: 等等，这个样品的盖子裂了。你们的都这样吗？}
      B2: {en: "Hang on, there's a crack in this lid. Is that what I can expect from the rest?", zh: 慢着，这个盖子上有道裂纹。其他的也是这水平吗？}
    starter: "I'm sorry, let me ..."
    examples:
      - {en: "I'm sorry, let me get you another one.", zh: 抱歉，我给您换一个。}
      - {en: "No, that one was damaged on the way here.", zh: 不是的，那个是运来的路上碰坏的。}
      - {en: Hundreds of people have dropped that one today., zh: 那个今天已经被几百个人摔过了。}
      - "Not at all, please try this one."
      - We check every bottle before shipping.
      - "If any arrive broken, we replace them for free."
      - "Well spotted, I'll find out what happened."
    wrong: [The lid is blue., They cost four dollars., Australia is a beautiful country.]
    reply: {en: "Well, the next one looks fine, so I'll let it go.", zh: 嗯，旁边这个没问题，那就算了。}

answers:
  - questions: ["What's your name?", "May I have your name?", "Who am I speaking to?"]
    answer: {en: "Doug, from Redgum Outdoor.", zh: 我叫道格，Redgum 户外公司的。}
  - questions: ["How many do you need?", "How big would your order be?", "What quantity are you thinking of?"]
    answer: {en: "A thousand to start, if I like them.", zh: 看得上的话，先要一千个。}
  - questions: ["What's your budget?", "What price do you want?", "How much do you pay now?"]
    answer: {en: "Nice try, but you go first.", zh: 想套我的话？你先说。}
  - questions: ["When do you need them?", "When would you like delivery?", "Is it urgent?"]
    answer: {en: "Before our summer, so by October.", zh: 赶在我们的夏天之前，也就是十月前。}
  - questions: ["Would you like to sit down?", "Would you like some water?", "Do you want a seat?"]
    answer: {en: That's the best offer I've had all day., zh: 这是我今天听到的最好的提议。}
  - questions: ["Which colour do you like?", "What size do you want?", "Which model do you prefer?"]
    answer: {en: Big and dark green sells best., zh: 大号、墨绿色的最好卖。}

departures:
  - kind: leaving
    reply: {en: Suit yourself. There are plenty more stands., zh: 随你。展位多的是。}
  - kind: complaint
    reply: {en: "Sorry, I get rude when my feet hurt.", zh: 抱歉，我脚一疼说话就冲。}
  - kind: question_back
    reply: {en: "Me? I just buy what sells.", zh: 我？什么好卖我就进什么。}
  - kind: refusal
    at: terms
    reply: {en: "No numbers, no deal.", zh: 不报数，就没得谈。}
    next: stay
  - kind: remark
    examples: [We are the best., Our products are very good., You can trust us.]
    reply: {en: Everybody says that. Give me a fact., zh: 人人都这么说。给我点实在的。}

closing: {en: "That was more than two minutes, which is a good sign. Enjoy the fair.", zh: 聊了不止两分钟，这是个好兆头。祝你展会顺利。}
