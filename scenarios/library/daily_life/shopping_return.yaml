scene_id: shopping_return
title: {en: Returning something to a shop, zh: 商店退换货}
level: A2
minutes: 5
setting:
  en: You bought something to wear, but there is a problem with it. Take it back to the shop.
  zh: 你买的衣物有点问题，拿回店里退换。
roles:
  agent:
    name: {en: Shop assistant, zh: 店员}
    persona: Sympathetic and practical; follows the rules but looks for a way to help.
    voice: female
  user: {en: A customer, zh: 顾客}
vocabulary:
  must: {return: 退货, jacket: 夹克, too small: 太小, bought: 买（buy 的过去式）, receipt: 小票, refund: 退款}
  bonus: {exchange: 换货, fit: 合身, zipper: 拉链, shrank: 缩水（shrink 的过去式）, gift card: 礼品卡}
grammar: [tense, comparison, negation]
patterns: ["I'd like to return ...", "It's too ...", "I bought it ...", "Can I exchange it for ...?"]

stages:
  - id: item
    goal: {en: Say what you want to return., zh: 说说你要退什么。}
    lines:
      A1: {en: "Hello! How can I help you?", zh: 您好！有什么可以帮您？}
      B1: {en: "Hi, welcome to the service desk. What can I do for you today?", zh: 您好，这里是服务台。请问您要办理什么？}
    starter: I'd like to return ...
    keywords: [return, this jacket]
    examples:
      - {en: I'd like to return this jacket., zh: 我想退这件夹克。}
      - {en: "Can I bring these shoes back?", zh: 这双鞋能退吗？}
      - {en: I have a problem with this sweater., zh: 这件毛衣有点问题。}
      - {en: I don't want this dress any more., zh: 这条连衣裙我不想要了。}
      - {en: "A return, please. It's this shirt.", zh: 我要退货，就是这件衬衫。}
      - {en: I got these jeans here and I need to give them back., zh: 这条牛仔裤是在这儿买的，我得退掉。}
      - {en: I'm returning a hat., zh: 我来退一顶帽子。}
    wrong: [I want to buy a new hat., This shop is busy., I come here often.]
    reply: {en: Let me have a look., zh: 我看一下。}

  - id: problem
    goal: {en: Explain the problem., zh: 说明有什么问题。}
    lines:
      A1: {en: "What is the problem?", zh: 有什么问题呢？}
      B1: {en: "Could you tell me the reason for the return?", zh: 能说一下退货的原因吗？}
    starter: It's too ...
    keywords: [too small, broken, doesn't fit]
    cues: [too small, too big, too tight, too long, too short, broken, a hole, doesn't fit, don't fit, wrong size]
    examples:
      - {en: It's too small for me., zh: 我穿太小了。}
      - {en: The zipper is broken., zh: 拉链坏了。}
      - {en: I don't like the colour., zh: 我不喜欢这个颜色。}
      - {en: There's a hole in it., zh: 上面有个洞。}
      - {en: They don't fit., zh: 尺码不合适。}
      - {en: It shrank when I washed it., zh: 一洗就缩水了。}
      - {en: Wrong size., zh: 尺码不对。}
      - {en: Nothing is wrong. I just changed my mind., zh: 没什么问题，我只是改主意了。}
    wrong: [I bought it last week., I paid by card., It was thirty dollars.]
    reply: {en: "Oh, that's a pity.", zh: 哎呀，那真可惜。}

  - id: when
    goal: {en: Say when you bought it., zh: 说说你是什么时候买的。}
    lines:
      A1: {en: "When did you buy it?", zh: 您是什么时候买的？}
      B1: {en: "Do you remember when you made the purchase?", zh: 您还记得是什么时候买的吗？}
    starter: I bought it ...
    keywords: [bought, last week, ago]
    cues: [yesterday, last week, last weekend, last month, days ago, weeks ago, a week ago]
    examples:
      - {en: I bought it last week., zh: 我上周买的。}
      - {en: Yesterday., zh: 昨天。}
      - {en: About three days ago., zh: 大概三天前。}
      - {en: I got them on Saturday afternoon., zh: 我是周六下午买的。}
      - {en: "I'm not sure, maybe last month.", zh: 记不清了，可能是上个月。}
      - {en: It was on May 5th., zh: 是五月五号。}
      - {en: Just this morning., zh: 就今天早上。}
    wrong: [In this shop., It's too small., For my sister.]
    reply: {en: "OK, thank you.", zh: 好的，谢谢。}

  - id: receipt
    goal: {en: Say if you have the receipt., zh: 说明你有没有小票。}
    lines:
      A1: {en: "Do you have the receipt?", zh: 您有小票吗？}
      B1: {en: "Do you happen to have the receipt with you?", zh: 请问您带小票了吗？}
    starter: Yes, here is ...
    keywords: [receipt, here is, lost]
    cues: [here is the receipt, here's the receipt, here is my receipt, here's my receipt]
    examples:
      - {en: "Yes, here is the receipt.", zh: 有，这是小票。}
      - {en: "Sorry, I lost it.", zh: 不好意思，我弄丢了。}
      - {en: It's in the bag., zh: 在袋子里。}
      - {en: I have it on my phone., zh: 我手机里有。}
      - {en: "No, I don't.", zh: 没有。}
      - {en: "Sure, here you are.", zh: 有的，给您。}
      - {en: I left it at home., zh: 我落在家里了。}
    wrong: [It's a blue jacket., I bought it on Monday., It's too big.]
    reply: {en: "Great, that's all I need.", zh: 好的，有这个就行。}
    branches:
      - when: The customer has no receipt.
        examples: ["Sorry, I lost it.", "No, I don't.", I left it at home., I can't find the receipt., I threw it away., "No."]
        next: payment
        reply: {en: "Don't worry, I can look it up.", zh: 别担心，我可以查一下。}
    next: choice

  - id: payment
    goal: {en: Say how you paid., zh: 说说你当时是怎么付款的。}
    lines:
      A1: {en: "How did you pay?", zh: 您当时是怎么付的钱？}
      B1: {en: "Can you remember how you paid for it?", zh: 您还记得当时是怎么付款的吗？}
    starter: I paid ...
    keywords: [paid, by card, in cash]
    cues: [paid by, paid in cash, paid with]
    examples:
      - {en: I paid by card., zh: 我刷的卡。}
      - {en: In cash., zh: 付的现金。}
      - {en: I used my phone., zh: 我用手机付的。}
      - {en: With this credit card., zh: 用的这张信用卡。}
      - {en: I think it was WeChat Pay., zh: 好像是微信支付。}
      - {en: My mother paid with her card., zh: 我妈妈刷她的卡付的。}
      - {en: Cash., zh: 现金。}
    wrong: [Last week., It was expensive., It's the wrong colour.]
    reply: {en: "Ah, I found it in the computer.", zh: 啊，在电脑里查到了。}

  - id: choice
    goal: {en: Ask for a refund or an exchange., zh: 选择退款或换货。}
    lines:
      A1: {en: "Do you want your money back? Or a new one?", zh: 您想退钱，还是换件新的？}
      A2: {en: "Would you like a refund or an exchange?", zh: 您想退款还是换货？}
    starter: I'd like ...
    keywords: [refund, money back, exchange]
    cues: [a refund, my money back, exchange]
    examples:
      - {en: "I'd like a refund, please.", zh: 我想退款。}
      - {en: "Can I exchange it for another one?", zh: 能给我换一件吗？}
      - {en: I just want my money back., zh: 我只想把钱退回来。}
      - {en: "A new one, please.", zh: 请给我换件新的。}
      - {en: Refund., zh: 退款。}
      - {en: I'd rather change it., zh: 我还是换一件吧。}
      - {en: I don't need another one. Please return the money., zh: 不用换了，请把钱退给我。}
      - {en: I'd like the same thing in a larger size., zh: 我想换一件同款大一号的。}
    wrong: [I bought it here., It was a present., Money is important.]
    reply: {en: You'll get forty dollars back., zh: 会退给您四十美元。}
    branches:
      - when: The customer wants an exchange.
        examples: ["Can I exchange it for another one?", "A new one, please.", I'd rather change it., An exchange., I want a bigger size., I'd like the same thing in a larger size.]
        next: replacement
        reply: {en: We have lots to choose from., zh: 可以挑的有很多。}
    next: refund

  - id: replacement
    goal: {en: Say which size or colour you want., zh: 说说你要什么尺码或颜色。}
    lines:
      A1: {en: "What size or colour do you want?", zh: 您要什么尺码或颜色？}
      B1: {en: "Which size or colour shall I get for you instead?", zh: 给您换成什么尺码或颜色的？}
    starter: I'd like a ...
    keywords: [bigger size, smaller, in blue]
    examples:
      - {en: I'd like a bigger size., zh: 我想要大一点的尺码。}
      - {en: "Medium, in blue.", zh: 中码，蓝色的。}
      - {en: "The same one again, please.", zh: 请拿一件一模一样的。}
      - {en: "Do you have it in black?", zh: 有黑色的吗？}
      - {en: Size 40., zh: 40 码。}
      - {en: "Can I exchange it for a smaller one?", zh: 能换成小一点的吗？}
      - {en: Any colour but red., zh: 除了红色都行。}
    wrong: [I bought it last week., I paid by card., I like this shop.]
    reply: {en: "You're lucky, here is the last one!", zh: 您运气真好，这是最后一件！}
    next: end

  - id: refund
    goal: {en: Say how you want your money back., zh: 说说你想怎么收退款。}
    lines:
      A1: {en: "Do you want cash? Or the money on your card?", zh: 您要现金，还是退到卡里？}
      B1: {en: "Shall I refund you in cash, to your bank card or on a gift card?", zh: 给您退现金、退到银行卡，还是存进礼品卡？}
    starter: Please put it ...
    keywords: [on my card, cash]
    cues: [refund in cash, back on my card, back to my card]
    examples:
      - {en: Please put it on my card., zh: 请退到我的卡里。}
      - {en: "Cash, please.", zh: 请给我现金。}
      - {en: A gift card is fine., zh: 礼品卡就行。}
      - {en: "Can you send it to my bank account?", zh: 能退到我的银行账户吗？}
      - {en: The same way I paid., zh: 原路退回吧。}
      - {en: Card., zh: 退到卡里。}
      - {en: "I don't have my card with me, so I'll take cash.", zh: 我没带卡，拿现金吧。}
    wrong: [It was thirty dollars., I bought it on Monday., The jacket is too small.]
    reply: {en: That's done for you., zh: 给您办好了。}

events:
  - id: missing_tag
    after: problem
    chance: 0.4
    goal: {en: Say if you have worn it., zh: 说说你有没有穿过。}
    lines:
      A1: {en: "Hmm, there is no price tag. Did you wear it?", zh: 咦，吊牌没了。您穿过吗？}
      B1: {en: "Hmm, the tag seems to be missing. Has it been worn?", zh: 咦，吊牌好像不见了。这个穿过吗？}
    starter: No, I only ...
    keywords: [tried it on, wore, once]
    examples:
      - {en: "No, I only tried it on.", zh: 没有，我只是试了一下。}
      - {en: "Yes, I wore it once.", zh: 穿过一次。}
      - {en: Never. I just cut the tag off., zh: 从没穿过，只是把吊牌剪了。}
      - {en: Only for an hour., zh: 只穿了一个小时。}
      - {en: "No, I didn't.", zh: 没穿过。}
    wrong: [It's a blue one., I paid in cash., The price was high.]
    reply: {en: "That's OK, thanks for telling me.", zh: 没关系，谢谢您告诉我。}

answers:
  - questions: ["What's your name?", "Who are you?", "May I have your name?"]
    answer: {en: I'm Robin., zh: 我叫罗宾。}
  - questions: ["What is your return policy?", "How long do I have to return things?", "Is it too late?"]
    answer: {en: We take things back for a whole year., zh: 我们一年之内都可以退货。}
  - questions: ["Is there a fee?", "Do I have to pay anything?", "Does an exchange cost extra?"]
    answer: {en: Returns and exchanges are free., zh: 退换货都不收费。}
  - questions: ["How long does a refund take?", "When will I get the money?", "Will the money arrive today?"]
    answer: {en: You get refunds the same day., zh: 退款当天就能到。}
  - questions: ["Where is the fitting room?", "Can I try it on?", "Is there a changing room?"]
    answer: {en: The fitting room is just behind you., zh: 试衣间就在您身后。}
  - questions: ["Can I talk to the manager?", "Is your manager here?", "Who is in charge?"]
    answer: {en: "She's out, but I can help you.", zh: 经理不在，不过我可以帮您处理。}
  - questions: ["What time do you close?", "Are you open tomorrow?", "What are your opening hours?"]
    answer: {en: We're open every day until nine., zh: 我们每天营业到九点。}
  - questions: ["Is there a sale today?", "Do you have any discounts?", "Is anything on offer?"]
    answer: {en: Socks are half price today., zh: 今天袜子半价。}
  - questions: ["What is a receipt?", "What does receipt mean?", "What's a receipt?"]
    answer: {en: It's the paper you got when you paid., zh: 就是付款时给您的那张小票。}
  - questions: ["Do you have a bigger size?", "Do you have another colour?", "Do you have a smaller one?"]
    answer: {en: I think we have one in the back., zh: 仓库里应该还有一件。}
  - questions: ["Do I need the receipt?", "Is a photo of the receipt OK?"]
    answer: {en: "It helps, but I can also check the computer.", zh: 有最好，没有我也可以在电脑里查。}
  - questions: ["Do I need the box?", "Is it OK without the tag?", "Is it OK that I wore it?"]
    answer: {en: That's no problem., zh: 没关系。}
  - questions: ["Can I get a discount?", "Can I have a voucher?"]
    answer: {en: "Sorry, I can only give you a refund or a new one.", zh: 抱歉，我只能给您退款或换货。}
  - questions: ["Can I have a bag?", "Can I get a new receipt?"]
    answer: {en: Of course., zh: 当然可以。}

departures:
  - kind: leaving
    reply: {en: All right. You can bring it back another day., zh: 好的。您可以改天再拿来。}
  - kind: complaint
    reply: {en: "I understand, and I'm sorry. Let's put it right.", zh: 我理解，很抱歉。我们来把问题解决。}
  - kind: change
    reply: {en: "No problem, we can change that.", zh: 没问题，可以改。}
  - kind: question_back
    reply: {en: "Me? I just work at this desk.", zh: 我吗？我只是在这个服务台工作。}
  - kind: refusal
    at: [item, choice]
    reply: {en: That's fine. We're here if you need us., zh: 没关系。有需要随时来找我们。}
    next: end
  - kind: refusal
    at: problem
    reply: {en: "That's OK, you don't have to say.", zh: 没关系，不说也可以。}
  - kind: undecided
    at: [when, payment]
    reply: {en: "That's OK, just tell me what you think.", zh: 没关系，凭印象说就行。}
  - kind: remark
    at: item
    examples: [I want to buy a jacket., I'm looking for new shoes., "Do you sell hats?"]
    reply: {en: "This desk is only for returns, I'm afraid.", zh: 不好意思，这个服务台只办退换货。}

closing: {en: Sorry for the trouble. See you next time!, zh: 给您添麻烦了。欢迎下次光临！}
