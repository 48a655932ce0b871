scene_id: supplier_price
title: {en: Negotiating with a supplier, zh: 和供应商谈价格}
level: B2
minutes: 8
setting:
  en: "You buy packaging for your company, at one dollar a box. Your supplier of five years wants twelve percent more. Your boss will accept five percent at most."
  zh: 你负责为公司采购包装盒，单价一美元。合作了五年的供应商要涨价百分之十二，而老板最多只接受百分之五。
roles:
  agent:
    name: {en: Supplier, zh: 供应商}
    persona: Charming and tough; calls you her favourite customer and gives nothing away for free.
    voice: female
  user: {en: A buyer, zh: 采购员}
vocabulary:
  must: {increase: 涨价, quote: 报价, contract: 合同, in return: 作为交换, payment terms: 付款条件}
  bonus: {raw materials: 原材料, meet halfway: 各让一步, in writing: 以书面形式}
grammar: [comparison, preposition, verb_form]
patterns: [I'm afraid that's more than ..., "If you ..., we could ...", So we've agreed on ...]

stages:
  - id: object
    goal: {en: Say that the increase is too high., zh: 表示涨幅太高。}
    lines:
      B1: {en: "How is my favourite customer? You've seen my email, so I hope twelve percent is all right?", zh: 我最喜欢的客户最近好吗？邮件你看到了，涨百分之十二没问题吧？}
      B2: {en: "How's my favourite customer? I take it you've seen my little note about the twelve percent, and we can just sign?", zh: 我最喜欢的客户最近可好？涨百分之十二的那封小邮件你看过了吧，咱们直接签字？}
    starter: I'm afraid that's more than ...
    examples:
      - {en: I'm afraid that's more than we can accept., zh: 恐怕这超出了我们能接受的范围。}
      - {en: Twelve percent is far too much., zh: 百分之十二太多了。}
      - {en: "We value the relationship, but we can't absorb that.", zh: 我们很看重这段合作，但这个涨幅我们消化不了。}
      - Not at that price.
      - "Frankly, it came as a shock, and it's way over our budget."
      - My boss will never agree to such a big rise.
      - "No, that's too expensive for us."
    wrong: ["Yes, twelve percent is fine.", Your email arrived on Tuesday., We use the boxes for shoes.]
    reply: {en: "Oh dear, I had a feeling you'd say that.", zh: 哎呀，我就猜到你会这么说。}

  - id: why
    goal: {en: Ask what is behind the increase., zh: 询问涨价的原因。}
    lines:
      B1: {en: "I didn't choose that number for fun, you know. Ask me anything about it.", zh: 这个数可不是我随便定的。有什么疑问尽管问。}
      B2: {en: "I didn't pluck that figure out of the air, you know. Ask me whatever you like about it.", zh: 这个数字可不是我拍脑袋想出来的。有什么疑问尽管问。}
    starter: Could you explain ...
    examples:
      - {en: "Could you explain what's behind the increase?", zh: 能解释一下涨价的原因吗？}
      - {en: "Why has it gone up so much?", zh: 为什么涨这么多？}
      - {en: "Which of your costs have risen?", zh: 你们哪些成本上涨了？}
      - "How did you arrive at twelve percent?"
      - "Why now?"
      - I'd like to see a breakdown of the costs.
      - "Is it because of raw materials?"
    wrong: [Our own costs are high., I understand it completely., We ordered more last spring.]
    reply: {en: "Paper is up by a fifth, and my drivers have had a raise.", zh: 纸价涨了两成，司机也加了工资。}

  - id: leverage
    goal: {en: Give her a reason to lower the price., zh: 给她一个降价的理由。}
    lines:
      B1: {en: "All my other customers have said yes. Why should you pay less?", zh: 其他客户都同意了。为什么你们可以少付？}
      B2: {en: "Everyone else has swallowed it without a murmur. Why should I make an exception for you?", zh: 别的客户都一声不吭地接受了。我凭什么给你们破例？}
    starter: We've been ...
    examples:
      - {en: We've been a loyal customer for five years., zh: 我们是合作了五年的老客户。}
      - {en: We've had a lower quote from another supplier., zh: 另一家供应商给我们的报价更低。}
      - {en: Because we always pay on time., zh: 因为我们从不拖欠货款。}
      - We're one of your biggest accounts.
      - Two of your deliveries were late this year.
      - Otherwise we'll have to go elsewhere.
      - Our orders are growing every quarter.
    wrong: [Paper is very expensive now., Your other customers are right., I've worked here since June.]
    reply: {en: "I can't argue with that, much as I'd like to.", zh: 我倒是想反驳，可还真没法反驳。}
    branches:
      - when: The buyer mentions another supplier or threatens to leave.
        examples: [We've had a lower quote from another supplier., Otherwise we'll have to go elsewhere., Your competitor is cheaper., We could switch to a different company.]
        next: rival
        reply: {en: "Ah, so you've been seeing other suppliers.", zh: 哟，原来你还在接触别家。}
    next: trade

  - id: rival
    goal: {en: Say why you would prefer to stay with her., zh: 说说你为什么还是更想和她合作。}
    lines:
      B1: {en: "But you're still here, talking to me. Why is that?", zh: 可你还是坐在这儿跟我谈。为什么呢？}
      B2: {en: "And yet here you are, drinking my coffee. If they're so wonderful, why haven't you gone?", zh: 可你还是坐在这儿喝我的咖啡。他们要真那么好，你怎么还没走？}
    starter: We'd rather stay because ...
    examples:
      - {en: We'd rather stay because your quality is reliable., zh: 我们更想继续合作，因为你们质量稳定。}
      - {en: Changing suppliers takes time., zh: 换供应商很费时间。}
      - {en: I wanted to give you a chance first., zh: 我想先给你们一个机会。}
      - We trust you.
      - You know our products better than anyone.
      - "Your boxes are better, but not twelve percent better."
      - Five years of good service counts for something.
    wrong: [They are based in Vietnam., The coffee is very hot., We need a lower price.]
    reply: {en: "Flattery works on me, up to a point.", zh: 好话我爱听，不过也有限度。}

  - id: trade
    goal: {en: Offer something in return for a smaller increase., zh: 提出一个交换条件，换取较小的涨幅。}
    lines:
      B1: {en: "Maybe I can come down, but not for nothing. What can you give me?", zh: 也许我能降一点，但不能白降。你能给我什么？}
      B2: {en: "I might be able to move, but I never give without getting. What's in it for me?", zh: 我也许可以让一让，但我从不白让。我能得到什么好处？}
    starter: "If you lower it, we could ..."
    examples:
      - {en: "If you lower it, we could sign a two-year contract.", zh: 如果你们降一些，我们可以签两年的合同。}
      - {en: We can pay in thirty days instead of sixty., zh: 我们可以把账期从六十天缩短到三十天。}
      - {en: Bigger orders., zh: 加大订单量。}
      - We'd make you our only supplier.
      - "What if we collected the boxes ourselves?"
      - I could pay half in advance.
      - I'll introduce you to our sister company.
    wrong: [We want a smaller increase., You should give us free delivery., The boxes are one dollar now.]
    reply: {en: Now you're speaking my language., zh: 这话我爱听。}

  - id: counter
    goal: {en: Make a counter-offer of five percent or less., zh: 还价到百分之五或更低。}
    lines:
      B1: {en: "Then I can do eight percent. Do we have a deal?", zh: 那我可以只涨百分之八。成交吗？}
      B2: {en: "In that case I could come down to eight percent, and it's breaking my heart. Shall we shake on it?", zh: 那样的话，我可以降到百分之八，我心都在滴血了。握手成交？}
    starter: The most we can do is ...
    examples:
      - {en: The most we can do is five percent., zh: 我们最多只能接受百分之五。}
      - {en: "Make it four, and I'll sign today.", zh: 百分之四，我今天就签。}
      - {en: "Five percent, and that's my final offer.", zh: 百分之五，这是我的底线。}
      - "How about three percent?"
      - I can't go above five.
      - "Eight is still too high, but I could agree to 5%."
      - A dollar and five cents a box.
    wrong: [Eight percent is a deal., Let's say ten percent., I'll shake your hand.]
    reply: {en: "You drive a hard bargain, so let's settle on five percent and not a cent less.", zh: 你可真会砍价，那就定百分之五，一分也不能再少了。}

  - id: confirm
    goal: {en: "Sum up the deal, or ask for it in writing.", zh: 总结谈定的条件，或要求书面确认。}
    lines:
      B1: {en: "My memory is terrible after lunch. How do we make sure we agree on everything?", zh: 我吃完午饭记性就差。怎么确保咱们说的是一回事？}
      B2: {en: "I do have a way of remembering things in my own favour. Shall we pin this down before you go?", zh: 我这人记事总爱往对自己有利的方向记。你走之前，咱们敲定一下？}
    starter: So we've agreed on ...
    examples:
      - {en: So we've agreed on a five percent increase., zh: 那我们说定了，涨百分之五。}
      - {en: "Could you put that in writing?", zh: 能出一份书面确认吗？}
      - {en: I'll email you a summary this afternoon., zh: 我今天下午把要点发邮件给你。}
      - "Five percent, on the terms we just discussed."
      - Please send me a revised quote.
      - Let's write it down and both sign it.
      - "To recap, the new price is a dollar five a box."
    wrong: [So we've agreed on twelve percent., I had a big lunch too., My memory is quite good.]
    reply: {en: You'll have my signature by five o'clock., zh: 五点前我就签好给你。}

events:
  - id: thinner
    after: trade
    chance: 0.5
    goal: {en: "Turn down the thinner boxes, or ask to test them.", zh: 拒绝更薄的盒子，或要求先测试。}
    lines:
      B1: {en: "Here's another idea: I could use thinner card. Your customers won't notice, will they?", zh: 还有个办法：我可以用薄一点的纸板。你们的顾客看不出来吧？}
      B2: {en: "Or here's a thought: I quietly switch you to thinner card. Who would ever know?", zh: 或者这样：我悄悄给你们换成薄一点的纸板。谁会知道呢？}
    starter: I'm afraid we can't ...
    examples:
      - {en: I'm afraid we can't compromise on quality., zh: 恐怕我们在质量上不能让步。}
      - {en: I'd need to test a sample first., zh: 我得先测试一下样品。}
      - {en: "No, the goods would get damaged.", zh: 不行，货会压坏的。}
      - Our customers would notice at once.
      - Let's keep the boxes as they are.
      - Send me fifty and we'll see how they travel.
      - That's not an option.
    wrong: ["Great, change them all without telling anyone.", Card is made from paper., We have many customers.]
    reply: {en: "Forget I mentioned it, and let's get back to the price.", zh: 就当我没说，还是谈价格吧。}

answers:
  - questions: ["When does the new price start?", "When would it take effect?", "Does it apply to our current order?"]
    answer: {en: "From the first of next month, on new orders only.", zh: 下个月一号起，只针对新订单。}
  - questions: ["Is delivery included?", "Who pays for shipping?", "Do you charge for transport?"]
    answer: {en: "Delivery is included, as it always has been.", zh: 含运费，一直都是。}
  - questions: ["Will it go up again?", "How long is the price fixed?", "Can you guarantee the price?"]
    answer: {en: Whatever we agree today holds for a year., zh: 今天谈定的价格，一年不变。}
  - questions: ["What's your best price?", "Can you give us a discount?", "Is there any room to negotiate?"]
    answer: {en: That depends on how nice you are to me., zh: 那得看你对我有多好了。}
  - questions: ["What are the payment terms?", "When do we have to pay?", "How long do we have to pay?"]
    answer: {en: "At present you pay in sixty days, which feels like years.", zh: 目前账期是六十天，我感觉像等了好几年。}
  - questions: ["Can I check with my boss?", "Can I think about it?", "Do I have to decide today?"]
    answer: {en: "You can, but I'm in a generous mood only today.", zh: 可以，不过我只有今天心情这么好。}

departures:
  - kind: leaving
    reply: {en: Walking out is a fine tactic. You know where to find me., zh: 起身就走，好战术。你知道上哪儿找我。}
  - kind: complaint
    reply: {en: I'm sorry you feel that way. I do want to keep you., zh: 让你有这种感觉，我很抱歉。我是真想留住你们。}
  - kind: question_back
    reply: {en: "Me? I just want to keep forty people in work.", zh: 我？我只想让四十个员工都有活干。}
  - kind: refusal
    at: [trade, counter]
    reply: {en: "Then we're stuck, my dear. Give me something to work with.", zh: 那可就僵住了。你总得给我点谈的余地。}
    next: stay
  - kind: remark
    at: [object, counter]
    examples: ["OK, we accept.", "That's fine, let's sign.", It's a deal.]
    reply: {en: "So quickly? Remember what your boss said, and try again.", zh: 这么痛快？想想你们老板怎么说的，再来一次。}

closing: {en: "You've robbed me, and I enjoyed it. See you next year!", zh: "被你砍得够狠，不过我挺痛快。明年见！"}
