scene_id: souvenir_market
title: {en: Bargaining at a night market, zh: 在夜市砍价}
level: A1
minutes: 4
setting:
  en: "You are at a night market on holiday. You want a present to take home. Nothing has a price on it, and everyone bargains here."
  zh: 度假时你来到夜市，想买件礼物带回家。东西都没标价，这里人人都砍价。
roles:
  agent:
    name: {en: Market seller, zh: 摊主}
    persona: "Tony, a smiling showman. Every customer is his best friend, and every low offer breaks his heart."
    voice: male
  user: {en: A tourist, zh: 游客}
vocabulary:
  must: {present: 礼物, how much: 多少钱, expensive: 贵的, scarf: 围巾, take: 要；买下}
  bonus: {handmade: 手工做的, bargain: 砍价, last price: 最后的报价}
grammar: [number, comparison]
patterns: [It's for my ..., That's too ..., "How about ...?"]

stages:
  - id: person
    goal: {en: Say who the present is for., zh: 说说礼物是给谁买的。}
    lines:
      A1: {en: "Hello, my best friend! You need a present! Who is it for?", zh: 你好，我最好的朋友！你要买礼物吧！送给谁？}
      A2: {en: "My best friend, at last you're here! Who are you shopping for tonight?", zh: 我最好的朋友，你可来了！今晚给谁买东西？}
    starter: It's for my ...
    examples:
      - {en: It's for my mother., zh: 是给我妈妈的。}
      - {en: My friend., zh: 我的朋友。}
      - {en: "For me!", zh: 给我自己！}
      - I want something for my little son.
      - My wife.
      - For the people in my office.
      - I'm looking for a gift for my teacher.
    wrong: [It's ten o'clock., I like this market., I'm from China.]
    reply: {en: "I have just the thing!", zh: 我这儿正好有合适的！}

  - id: item
    goal: {en: "Choose something, or ask its price.", zh: 挑一样东西，或者问问它的价钱。}
    lines:
      A1: {en: "I have scarves, bags and little elephants. Which do you like?", zh: 我有围巾、包，还有小象。你喜欢哪个？}
      A2: {en: "Look, silk scarves, bags and wooden elephants, all handmade! Which would you like to see?", zh: 看，丝巾、包、木雕小象，全是手工的！你想看哪个？}
    starter: Can I see ...
    cues: [scarf, elephant, bag]
    examples:
      - {en: "Can I see the scarf?", zh: 我能看看围巾吗？}
      - {en: The elephant., zh: 小象。}
      - {en: I like that bag., zh: 我喜欢那个包。}
      - "The red one, please."
      - Show me the little elephant.
      - That blue scarf is beautiful.
      - This one.
      - "How much is the elephant?"
      - "How much is that scarf?"
      - "How much is the bag?"
      - "What does this one cost?"
    wrong: [I saw an elephant at the zoo., It's a hot night., You have many things.]
    reply: {en: "That is the best one in the market!", zh: 这可是全市场最好的一件！}

  - id: price
    goal: {en: Ask the price., zh: 问问价钱。}
    cues: [how much]
    lines:
      A1: {en: "You like it, I can see. Ask me the big question!", zh: 我看得出你喜欢。问那个最重要的问题吧！}
      A2: {en: "I can see you love it, but there's no price on it. Go on, ask me!", zh: 我看得出你很喜欢，不过上面没标价。来，问我吧！}
    starter: How much ...
    examples:
      - {en: "How much is it?", zh: 多少钱？}
      - {en: "How much?", zh: 多少钱？}
      - {en: "What's the price?", zh: 什么价？}
      - "What does this one cost?"
      - "Is it expensive?"
      - "How much do you want for it?"
      - "Tell me the price, please."
    wrong: [It's very beautiful., "Yes, I like it.", I have some money.]
    reply: {en: "For you, a special price!", zh: 给你嘛，特价！}

  - id: offer
    goal: {en: Ask for a lower price., zh: 请他便宜一点。}
    lines:
      A1: {en: "Only forty dollars! Other people pay twenty, I mean, fifty. What do you say?", zh: 只要四十美元！别人都付二十，啊不，五十。你看怎么样？}
      A2: {en: "Just forty dollars! The next stall asks twenty, but don't look there. What do you say?", zh: 只要四十美元！隔壁摊卖二十，不过你别往那儿看。怎么样？}
    starter: That's too ...
    examples:
      - {en: "That's too expensive. How about ten?", zh: 太贵了。十美元怎么样？}
      - {en: Twenty dollars., zh: 二十美元。}
      - {en: "Can you make it cheaper?", zh: 能便宜点吗？}
      - "Too much!"
      - I only have ten dollars.
      - "Can I get a discount?"
      - I'll give you twelve.
      - "Half price, please."
    wrong: [I have a lot of money., Other people are shopping too., It's a nice colour.]
    reply: {en: "Oh, you break my heart!", zh: 哎哟，你伤透我的心了！}

  - id: decide
    goal: {en: Say if you will buy it., zh: 说说你买不买。}
    lines:
      A1: {en: "OK, my last customer gets a lucky price. Twenty dollars! Yes or no?", zh: 好吧，最后一位顾客给个吉利价。二十美元！要不要？}
      A2: {en: "All right, my last customer always gets the lucky price. Twenty dollars, and don't tell my wife! Deal?", zh: 好吧，最后一位顾客总能拿到吉利价。二十美元，别告诉我老婆！成交吗？}
    starter: "OK, I'll ..."
    examples:
      - {en: "OK, I'll take it.", zh: 好，我要了。}
      - {en: "Deal!", zh: 成交！}
      - {en: "No, thanks. I'll look around.", zh: 不了，谢谢。我再逛逛。}
      - Yes.
      - "Great, here is twenty dollars."
      - "Sorry, I don't want it."
      - Then I'll have two.
      - "No thanks, bye."
    wrong: [Your wife is nice., The market is big., I came here last night too.]
    reply: {en: "It's yours, you're too good at this!", zh: 归你了，你太会砍价了！}
    branches:
      - when: The tourist does not buy it.
        examples: ["No, thanks. I'll look around.", "Sorry, I don't want it.", No., "No thanks, bye.", It's still too expensive., Maybe later.]
        next: end
        reply: {en: "No problem, we are still friends!", zh: 没关系，我们还是朋友！}

events:
  - id: damaged
    after: item
    chance: 0.5
    goal: {en: Ask for another one., zh: 请他换一个。}
    lines:
      A1: {en: "Oh, there is a little hole in it. That's free! Is it OK?", zh: 哦，上面有个小洞。洞不收钱！可以吧？}
      A2: {en: "Ah, you've found a little hole, but the hole is free! Is that all right?", zh: 啊，你发现了一个小洞，不过洞是白送的！没问题吧？}
    starter: Do you have ...
    examples:
      - {en: "Do you have another one?", zh: 还有别的吗？}
      - {en: "No, a new one, please.", zh: 不行，请给我一个新的。}
      - {en: I don't want one with a hole., zh: 我不要有洞的。}
      - "Can you change it?"
      - "No, it's not OK."
      - Please show me a different one.
      - "Give me a good one, please."
    wrong: [The hole is round., I am free tomorrow., I can see the hole.]
    reply: {en: "You have good eyes, here's a new one!", zh: 你眼真尖，给你个新的！}

answers:
  - questions: ["Is everything the same price?", "Why are there no prices?", "Are your things cheap?"]
    answer: {en: "Choose one first, then we talk about money.", zh: 先挑一件，再谈价钱。}
  - questions: ["Is it handmade?", "Who made it?", "Where is it made?"]
    answer: {en: My uncle makes everything by hand., zh: 全是我叔叔亲手做的。}
  - questions: ["Do you have other colours?", "Is there a blue one?", "What colours do you have?"]
    answer: {en: "I have red, blue and green.", zh: 有红的、蓝的和绿的。}
  - questions: ["Can I pay by card?", "Do you take Alipay?", "Can I use my phone?"]
    answer: {en: "Cash or phone, my friend.", zh: 现金、手机都行，朋友。}
  - questions: ["What is it made of?", "Is it real silk?", "Is it wood?"]
    answer: {en: "Real silk, real wood, real everything!", zh: 真丝，真木头，全是真的！}
  - questions: ["Can I take it on the plane?", "Can you wrap it?", "Do you have a box?"]
    answer: {en: I can put it in a nice box., zh: 我可以给你装在漂亮的盒子里。}
  - questions: ["What's your name?", "Who are you?", "Is this your shop?"]
    answer: {en: Everyone calls me Honest Tony., zh: 大家都叫我“老实人托尼”。}

departures:
  - kind: leaving
    reply: {en: "Wait, my friend! OK, come back any time.", zh: 等等，朋友！好吧，随时再来。}
  - kind: complaint
    reply: {en: "Ah, sorry, my friend. I only want you to be happy.", zh: 啊，抱歉，朋友。我只想让你满意。}
  - kind: question_back
    reply: {en: "Me? I love everything on this table!", zh: 我吗？这摊上的东西我都爱！}
  - kind: change
    reply: {en: "Of course, take any one you like.", zh: 当然，喜欢哪个拿哪个。}
  - kind: refusal
    reply: {en: "No problem, my friend.", zh: 没问题，朋友。}
  - kind: remark
    at: [offer]
    examples: ["OK, forty is fine.", I'll take it., Here is forty dollars.]
    reply: {en: "No, no, my friend, here you must ask for less!", zh: 不不不，朋友，在这儿你得还价呀！}
  - kind: remark
    at: [person, item, price, damaged]
    examples: [It's too expensive., I don't have much money., I want something cheap.]
    reply: {en: "Don't worry, my friend, we can talk about the price.", zh: 别担心，朋友，价钱好商量。}
  - kind: remark
    examples: [I'm just looking., I only want to look., I'm just browsing.]
    reply: {en: "Looking is free, my friend!", zh: 看看不要钱，朋友！}

closing: {en: "Good night, my best friend. Come back tomorrow!", zh: 晚安，我最好的朋友。明天再来！}
