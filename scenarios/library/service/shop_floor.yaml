scene_id: shop_floor
title: {en: Serving a shopper, zh: 当店员卖衣服}
level: A2
minutes: 5
setting:
  en: You work in a clothes shop. The jackets are blue or black, in every size, and cost forty dollars. A customer is looking around.
  zh: 你在一家服装店工作。夹克有蓝色和黑色，尺码齐全，每件四十美元。一位顾客正在四处看。
roles:
  agent:
    name: {en: Shopper, zh: 顾客}
    persona: Friendly, slow to decide, and fond of a bargain.
    voice: female
  user: {en: A shop assistant, zh: 店员}
vocabulary:
  must: {size: 尺码, try on: 试穿, fitting room: 试衣间, discount: 折扣}
  bonus: {suit: 适合, receipt: 小票, in stock: 有货}
grammar: [article, word_order, preposition]
patterns: ["Can I help you ...?", We have it in ...]

stages:
  - id: greet
    goal: {en: Offer to help her., zh: 主动招呼她。}
    lines:
      A1: {en: "Hello! Do you work here?", zh: 你好！你是这儿的店员吗？}
      A2: {en: "Excuse me, do you work here? I'm a little lost.", zh: 请问你是这儿的店员吗？我有点找不着北。}
      B1: {en: "Excuse me, do you work here? I don't know where to start.", zh: 请问你是这儿的店员吗？我不知道从哪儿看起。}
    starter: "Yes, how can I ..."
    examples:
      - {en: "Yes, how can I help you?", zh: 是的，有什么可以帮您？}
      - {en: "Can I help you?", zh: 需要帮忙吗？}
      - {en: "What are you looking for?", zh: 您在找什么？}
      - "Welcome! What can I do for you?"
      - "Yes. What do you want to buy?"
      - "What do you need?"
      - Let me help you.
    wrong: [I want a jacket., "How much is it?", Goodbye.]
    reply: {en: I need a new jacket., zh: 我想买件新夹克。}

  - id: colour
    goal: {en: Say which colours you have., zh: 告诉她有哪些颜色。}
    lines:
      A1: {en: "What colours do you have?", zh: 有什么颜色？}
      A2: {en: "This jacket is nice. What colours do you have?", zh: 这件夹克不错。有什么颜色？}
      B1: {en: "I quite like this style. What colours does it come in?", zh: 我挺喜欢这个款式。都有什么颜色？}
    starter: We have it in ...
    examples:
      - {en: We have it in blue and black., zh: 有蓝色和黑色。}
      - {en: Blue or black., zh: 蓝色或黑色。}
      - {en: It comes in black and blue., zh: 有黑色和蓝色的。}
      - "There are two colours, blue and black."
      - "Only black and blue, I'm afraid."
      - We have a blue one and a black one.
      - "Black, and also blue."
    wrong: [It's forty dollars., We have every size., It's very warm.]
    reply: {en: I like blue., zh: 我喜欢蓝色。}

  - id: size
    goal: {en: Ask for her size., zh: 问她穿什么尺码。}
    lines:
      A1: {en: "Oh, this one is too small.", zh: 哎，这件太小了。}
      A2: {en: "Hmm, this one looks too small for me.", zh: 嗯，这件看着太小了。}
      B1: {en: "Hmm, I'd never get into this one. It's tiny!", zh: 嗯，这件我肯定穿不上。太小了！}
    starter: What size ...
    examples:
      - {en: "What size are you?", zh: 您穿什么尺码？}
      - {en: "What's your size?", zh: 您的尺码是多少？}
      - {en: "Do you need a medium or a large?", zh: 您要中号还是大号？}
      - "Which size do you wear?"
      - "Would you like a bigger size?"
      - "What size do you want?"
      - Tell me your size and I'll find one.
    wrong: ["What's your name?", It's blue., I am a medium.]
    reply: {en: "A large, please.", zh: 请给我大号。}

  - id: fitting
    goal: {en: Tell her where the fitting room is., zh: 告诉她试衣间在哪儿。}
    lines:
      A1: {en: "Where can I try it on?", zh: 我在哪儿能试穿？}
      A2: {en: "I'd like to try it on. Where can I do that?", zh: 我想试穿一下。在哪儿试？}
      B1: {en: "I'd better try it on first. Where's your fitting room?", zh: 我最好先试一下。试衣间在哪儿？}
    starter: The fitting room is ...
    examples:
      - {en: The fitting room is over there., zh: 试衣间在那边。}
      - {en: On your left., zh: 在您左手边。}
      - {en: "Follow me, please.", zh: 请跟我来。}
      - It's next to the mirror.
      - At the back of the shop.
      - Go straight and turn right.
      - "This way, please."
    wrong: [It's a large., It looks nice., We close at six.]
    reply: {en: "Thanks. Oh, it fits!", zh: 谢谢。哦，正合身！}

  - id: price
    goal: {en: Tell her the price., zh: 告诉她价格。}
    lines:
      A1: {en: "How much is it?", zh: 多少钱？}
      A2: {en: "I can't see a price. How much is it?", zh: 我没看到价签。多少钱？}
      B1: {en: "I'm almost afraid to ask. How much does it cost?", zh: 我都不太敢问了。多少钱？}
    starter: It's ...
    examples:
      - {en: It's forty dollars., zh: 四十美元。}
      - {en: Forty., zh: 四十。}
      - {en: It costs only forty dollars., zh: 只要四十美元。}
      - "40 dollars."
      - The price is forty dollars.
      - "That's forty dollars, please."
      - "This jacket is forty, and it's very good quality."
    wrong: [It's blue., It suits you., You can pay over there.]
    reply: {en: "Hmm, I see.", zh: 嗯，这样啊。}

events:
  - id: discount
    after: price
    chance: 0.7
    goal: {en: "Give her a discount, or say no politely.", zh: 给她打折，或者礼貌地拒绝。}
    lines:
      A1: {en: "Can you make it cheaper?", zh: 能便宜点吗？}
      A2: {en: "That's a bit expensive. Can you give me a discount?", zh: 有点贵。能打个折吗？}
      B1: {en: "That's more than I wanted to spend. Any chance of a discount?", zh: 这超出我的预算了。能打个折吗？}
    starter: I can give you ...
    examples:
      - {en: I can give you ten percent off., zh: 我可以给您打九折。}
      - {en: "Sorry, that's our best price.", zh: 抱歉，这已经是最低价了。}
      - {en: "OK, thirty-five dollars.", zh: 好吧，三十五美元。}
      - "No, I'm sorry."
      - I'm afraid I can't change the price.
      - "Yes, you can have five dollars off."
      - "If you buy two, it's cheaper."
    wrong: [The fitting room is over there., It's black., "What size are you?"]
    reply: {en: "Well, I always ask!", zh: 嗯，我总得问一句嘛！}

answers:
  - questions: ["Is it for you?", "Who is it for?", "Is it a gift?"]
    answer: {en: It's for me., zh: 是给我自己买的。}
  - questions: ["Cash or card?", "How would you like to pay?", "Will you pay by card?"]
    answer: {en: "By card, please.", zh: 刷卡。}
  - questions: ["Do you need a bag?", "Would you like a bag?", "Shall I wrap it?"]
    answer: {en: "No, I have my own bag.", zh: 不用，我自己带了袋子。}
  - questions: ["Which colour do you like?", "What colour do you want?", "Do you prefer blue or black?"]
    answer: {en: Blue is my favourite., zh: 我最喜欢蓝色。}
  - questions: ["What is your budget?", "How much do you want to spend?", "How much can you pay?"]
    answer: {en: About thirty dollars., zh: 三十美元左右。}
  - questions: ["Anything else?", "Do you need trousers too?", "Would you like to see our shirts?"]
    answer: {en: Just the jacket today., zh: 今天只买夹克。}
  - questions: ["Do you want to see something else?", "Would you like a scarf too?", "Do you need trousers too?"]
    answer: {en: "No, thanks. I only need a jacket.", zh: 不用了，谢谢，我只要夹克。}
  - questions: ["Is it for work?", "Is it for winter?", "What style do you like?"]
    answer: {en: "Something simple and warm, for every day.", zh: 简单暖和、平时能穿的就行。}
  - questions: ["Do you have a member card?", "Would you like a receipt?", "Are you a member?"]
    answer: {en: "I have no card, but I'd like the receipt.", zh: 我没有会员卡，不过请给我小票。}
  - questions: ["Where are you from?", "Are you on holiday?", "Do you live here?"]
    answer: {en: "I'm from Australia, and I'm here on holiday.", zh: 我是澳大利亚人，来这儿度假。}
  - questions: ["Do you want to try the black one?", "How about black?", "Do you want both colours?"]
    answer: {en: "No, blue is the one for me.", zh: 不了，我就要蓝色的。}

departures:
  - kind: leaving
    reply: {en: "All right, I'll look by myself.", zh: 好，那我自己看看。}
  - kind: complaint
    reply: {en: "Sorry, I do ask a lot of questions.", zh: 抱歉，我问题是有点多。}
  - kind: question_back
    reply: {en: "Me? I can never decide.", zh: 我吗？我总是拿不定主意。}
  - kind: remark
    examples: [It looks good on you., You look beautiful., It really suits you.]
    reply: {en: "Oh, thank you!", zh: 哎呀，谢谢！}

closing: {en: I'll take it. Thanks for your help!, zh: 我买了。谢谢你帮忙！}
