scene_id: price_quote
title: {en: Defending your price, zh: 客户嫌贵怎么谈}
level: B1
minutes: 6
setting:
  en: You sell your company's products abroad. A customer has read your quotation and calls to push the price down. Choose any product, and make up the numbers.
  zh: 你负责把公司的产品卖到国外。一位客户看了你的报价，打电话来压价。产品随你选，数字可以自己编。
roles:
  agent:
    name: {en: Overseas customer, zh: 海外客户}
    persona: Cheerful and stubborn; says that everything is too expensive, on principle.
    voice: male
  user: {en: A seller, zh: 卖家}
vocabulary:
  must: {quotation: 报价, quality: 质量, discount: 折扣, deposit: 定金, deliver: 交货}
  bonus: {minimum order: 起订量, warranty: 保修, in advance: 提前}
grammar: [comparison, tense, number]
patterns: ["If you order ..., we can ...", I'm afraid we can't ...]

stages:
  - id: price
    goal: {en: Tell him your price., zh: 报出你的价格。}
    lines:
      A2: {en: "Hello! I have your email here. What is the price for one piece?", zh: 你好！我看到你的邮件了。单价是多少？}
      B1: {en: "Hello! I think there's a mistake in your quotation. What's the unit price again?", zh: 你好！你的报价单是不是写错了？单价到底是多少？}
    starter: Our price is ...
    examples:
      - {en: Our price is ten dollars each., zh: 我们的价格是每件十美元。}
      - {en: Four dollars a piece., zh: 每件四美元。}
      - {en: "There's no mistake. It's twenty dollars per unit.", zh: 没写错，每件二十美元。}
      - "15 dollars."
      - "It's eight dollars, FOB Shenzhen."
      - "Fifty yuan each, and the minimum order is five hundred."
      - The unit price is six euros.
    wrong: [We are in Shenzhen., I sent it yesterday., "How much is it?"]
    reply: {en: "Ouch, that's high!", zh: 哎哟，真不便宜！}

  - id: value
    goal: {en: Say why your product is worth more., zh: 说说你的产品为什么值这个价。}
    lines:
      A2: {en: "Another factory is cheaper. Why should I pay more?", zh: 另一家工厂更便宜。我为什么要多花钱？}
      B1: {en: "Another factory is fifteen percent cheaper. Why should I pay more for yours?", zh: 另一家工厂便宜百分之十五。我为什么要多花钱买你们的？}
    starter: Our quality is ...
    examples:
      - {en: Our quality is much better., zh: 我们的质量好得多。}
      - {en: We use better materials., zh: 我们用的材料更好。}
      - {en: We give a three-year warranty., zh: 我们提供三年保修。}
      - Ours last longer.
      - "We always deliver on time, and our service is good."
      - We test every piece before shipping.
      - "You get what you pay for. Cheap ones break easily."
    wrong: [It's ten dollars., They are cheaper., I like my job.]
    reply: {en: "That matters, I agree.", zh: 这一点确实重要。}

  - id: discount
    goal: {en: "Make another offer, or say no politely.", zh: 还个价，或者礼貌地拒绝。}
    lines:
      A2: {en: "I want ten percent off. Can you do that?", zh: 我要便宜百分之十。行吗？}
      B1: {en: "Still, my boss wants ten percent off. What can you do for me?", zh: 不过我老板要求降百分之十。你能让多少？}
    starter: "If you order more, we can ..."
    examples:
      - {en: "If you order more, we can give you five percent off.", zh: 如果您多订一些，我们可以优惠百分之五。}
      - {en: I'm afraid that is our lowest price., zh: 恐怕这已经是最低价了。}
      - {en: "How about three percent?", zh: 百分之三怎么样？}
      - "Sorry, we can't."
      - "Ten is too much, but we can pay for the shipping."
      - I can give you a discount on two thousand pieces.
      - Let's meet halfway.
    wrong: [Our factory is big., I want a discount., It comes in a box.]
    reply: {en: You're a tough one., zh: 你可真不好对付。}

  - id: delivery
    goal: {en: Say when you can deliver., zh: 告诉他什么时候能交货。}
    lines:
      A2: {en: "If I order today, when can you deliver?", zh: 如果我今天下单，什么时候能交货？}
      B1: {en: "Suppose I place the order today. How soon can you deliver?", zh: 假如我今天下单，最快什么时候能交货？}
    starter: We can deliver in ...
    examples:
      - {en: We can deliver in thirty days., zh: 我们三十天内可以交货。}
      - {en: Two weeks., zh: 两周。}
      - {en: By the end of next month., zh: 下个月底之前。}
      - It takes about twenty days.
      - "They're in stock, so we can ship tomorrow."
      - Our lead time is six weeks.
      - Before Christmas.
    wrong: [In big boxes., Five percent., Thank you for calling.]
    reply: {en: I'll write that down., zh: 我记一下。}

  - id: payment
    goal: {en: Tell him your payment terms., zh: 说明付款条件。}
    lines:
      A2: {en: "And how do I pay? Do you need money first?", zh: 那怎么付款？需要先付钱吗？}
      B1: {en: "And your payment terms? I'd love to pay next year.", zh: 付款条件呢？我倒是很想明年再付。}
    starter: We need a deposit of ...
    examples:
      - {en: We need a deposit of thirty percent., zh: 我们需要百分之三十的定金。}
      - {en: "Half now, and half before shipping.", zh: 现在付一半，发货前付另一半。}
      - {en: Please pay in advance by bank transfer., zh: 请提前通过银行转账付款。}
      - We accept a letter of credit.
      - "Yes, you need to pay first."
      - You can pay after you get the goods.
      - "30% deposit, and the balance before delivery."
    wrong: [We deliver by sea., The quality is good., I paid yesterday.]
    reply: {en: I can live with that., zh: 这个我能接受。}

events:
  - id: sample
    after: discount
    chance: 0.6
    goal: {en: Say if he can have a free sample., zh: 告诉他能不能免费给样品。}
    lines:
      A2: {en: "Can you send me a free sample?", zh: 能给我寄个免费样品吗？}
      B1: {en: "You could at least send me a free sample, couldn't you?", zh: 你至少可以给我寄个免费样品吧？}
    starter: "Yes, we can send ..."
    examples:
      - {en: "Yes, we can send one tomorrow.", zh: 可以，我们明天就寄一个。}
      - {en: "The sample is free, but you pay for shipping.", zh: 样品免费，但运费由您付。}
      - {en: "Sorry, we charge for samples.", zh: 抱歉，样品是收费的。}
      - Of course.
      - No problem.
      - I'm afraid not.
      - We'll refund the sample fee when you order.
    wrong: [We need a deposit., Our factory is in Ningbo., I'd like a sample.]
    reply: {en: Fair enough., zh: 也行。}

answers:
  - questions: ["How many do you want?", "What quantity do you need?", "How big is your order?"]
    answer: {en: A thousand to begin with., zh: 先订一千件。}
  - questions: ["What is your target price?", "How much do you want to pay?", "What's your budget?"]
    answer: {en: Ten percent below your quotation., zh: 比你的报价低百分之十。}
  - questions: ["Which factory is cheaper?", "Who is the other supplier?", "Who gave you that price?"]
    answer: {en: That's my little secret., zh: 这是我的小秘密。}
  - questions: ["When do you need them?", "Is it urgent?", "What is your deadline?"]
    answer: {en: "Within two months, if possible.", zh: 最好两个月以内。}
  - questions: ["Where should we ship them?", "Which port do you use?", "Where is your company?"]
    answer: {en: We're in Rotterdam., zh: 我们在鹿特丹。}
  - questions: ["Will you order again?", "Is this a long-term order?", "Can you order more?"]
    answer: {en: "If they sell well, I'll order more.", zh: 卖得好我就多订。}

departures:
  - kind: leaving
    reply: {en: Then call me when you have a better price!, zh: 那等你有更好的价格再打给我！}
  - kind: complaint
    reply: {en: Don't be cross. Bargaining is my job., zh: 别生气，砍价是我的工作。}
  - kind: question_back
    reply: {en: "Me? I just want a good deal.", zh: 我吗？我只想要个好价钱。}
  - kind: remark
    examples: [Our costs have gone up., Materials are expensive now., Our profit is very small.]
    reply: {en: Every supplier tells me that., zh: 每个供应商都这么跟我说。}

closing: {en: "Send me all that in writing, and I'll talk to my boss.", zh: 把这些书面发给我，我去跟老板谈。}
