scene_id: charity_appeal
title: {en: Winning support for a cause, zh: 为公益事业争取支持}
level: C1
minutes: 8
setting: {en: "You volunteer for a reading club for village children. Ask a shop owner for a donation, and invent the details.", zh: 你是乡村儿童阅读班的志愿者。请一位店主捐款，细节随意编。}
roles:
  agent:
    name: {en: Shop owner, zh: 店主}
    persona: "Shrewd, and softer than she looks."
    voice: female
  user: {en: A volunteer, zh: 志愿者}
vocabulary:
  must: {donate: 捐赠, cause: 公益事业, volunteer: 志愿者, make a difference: 带来改变}
  bonus: {transparent: 透明的, sponsor: 赞助, receipt: 收据}
grammar: [tense, number, agreement]
patterns: [Could we count on you ..., "To give you one example, ...", "On behalf of the children, ..."]

stages:
  - id: cause
    goal: {en: Explain what your group does., zh: 介绍你们做什么。}
    lines:
      B2: {en: "You have until my next customer. What does your group do?", zh: 趁下个顾客还没来，快说。你们是做什么的？}
      C1: {en: "You're the third clipboard this week. What does your lot actually do?", zh: 你是这周第三个来募捐的。你们到底做什么？}
    starter: What we do is ...
    examples:
      - {en: What we do is help village children learn to read., zh: 我们帮助乡村孩子学会阅读。}
      - {en: We run a reading club., zh: 我们办阅读班。}
      - {en: We bring books to rural schools., zh: 我们给乡村学校送书。}
      - Our volunteers read with kids.
      - We teach children at weekends.
      - We set up small libraries.
      - Free reading lessons for children.
    wrong: [Nice shop., I won't be long., We need money.]
    reply: {en: "Well, it makes a change from the donkey sanctuary.", zh: 总算不是又来给驴子收容所募捐的。}

  - id: impact
    goal: {en: Give an example of its results., zh: 举一个成效的例子。}
    lines:
      B2: {en: "Does it work? Give me one example.", zh: 有用吗？举个例子。}
      C1: {en: "Good intentions are ten a penny. What difference has it made?", zh: 好心到处都是。带来了什么改变？}
    starter: "To give you one example, ..."
    examples:
      - {en: "To give you one example, a shy girl now reads to her whole class.", zh: 举个例子，一个害羞的女孩现在能给全班朗读了。}
      - {en: Their marks have doubled., zh: 他们的成绩翻了一倍。}
      - {en: Sixty children have learned to read., zh: 六十个孩子学会了阅读。}
      - One boy went on to university.
      - Fewer pupils drop out.
      - They now borrow books every week.
      - A former pupil teaches with us.
    wrong: [We mean well., Books are heavy., We meet on Saturdays.]
    reply: {en: "Hmm, that's not nothing.", zh: 嗯，还算有点成绩。}

  - id: trust
    goal: {en: Explain how she can check the spending., zh: 说明她如何查看钱的去向。}
    lines:
      B2: {en: "How do I know where my money goes?", zh: 我怎么知道钱花到哪儿了？}
      C1: {en: "I've been stung before. How do I know it won't line somebody's pocket?", zh: 我上过当。怎么知道钱不会进了谁的腰包？}
    starter: You're welcome to ...
    examples:
      - {en: You're welcome to inspect our accounts., zh: 欢迎您查我们的账。}
      - {en: We publish every receipt., zh: 我们公开每张收据。}
      - {en: Come and see for yourself., zh: 您亲自来看看。}
      - We're audited every year.
      - I'll send you a monthly report.
      - It's all listed on our website.
      - You can pay the bookshop directly.
    wrong: [Just trust me., Money is tight., That's a rude question.]
    reply: {en: "I shall check, you know.", zh: 我可真会去查。}

  - id: ask
    goal: {en: Ask for a particular amount., zh: 提出具体的金额。}
    lines:
      B2: {en: "So how much do you want?", zh: 那你要多少？}
      C1: {en: Stop circling and name your figure., zh: 别绕了，说个数。}
    starter: Could we count on you ...
    examples:
      - {en: "Could we count on you for five hundred?", zh: 能请您捐五百吗？}
      - {en: Two hundred., zh: 两百。}
      - {en: Fifty a month would help., zh: 每月五十就很有帮助。}
      - A thousand would fund a whole term.
      - "Would you consider three hundred?"
      - We're asking each shop for a hundred.
      - Just twenty buys four books.
    wrong: [Whatever you like., Money isn't everything., We have forty children.]
    reply: {en: "Well, at least you don't beat about the bush.", zh: 好，至少你不绕弯子。}

  - id: thanks
    goal: {en: Thank her for her support., zh: 感谢她的支持。}
    lines:
      B2: {en: "All right, you've won. Put me on your list.", zh: 好吧，你赢了。把我记上。}
      C1: {en: "Oh, go on, you've worn me down. Count me in.", zh: 唉，行吧，被你磨服了。算我一个。}
    starter: "On behalf of the children, ..."
    examples:
      - {en: "On behalf of the children, thank you so much.", zh: 我代表孩子们衷心感谢您。}
      - {en: That's very generous., zh: 您太慷慨了。}
      - {en: We're so grateful., zh: 我们非常感激。}
      - I can't thank you enough.
      - "Thanks, it means a great deal."
      - I really appreciate your support.
      - You're very kind.
    wrong: ["Is that all?", About time., My list is long.]
    reply: {en: Just don't tell the other fundraisers., zh: 别告诉其他募捐的。}

events:
  - id: no_cash
    after: ask
    chance: 0.6
    goal: {en: Suggest help other than money., zh: 提出捐钱以外的帮法。}
    lines:
      B2: {en: "Business is slow this month. Is there another way to help?", zh: 这个月生意淡。有别的帮法吗？}
      C1: {en: "The till's looking thin this month. Is cash all you're after?", zh: 这个月进账不多。你们只要现金吗？}
    starter: "It needn't be money, ..."
    examples:
      - {en: "It needn't be money, old books are just as welcome.", zh: 不一定是钱，旧书同样欢迎。}
      - {en: Put up our poster., zh: 贴张我们的海报。}
      - {en: You could volunteer., zh: 您可以做志愿者。}
      - Lend us your van.
      - We always need pencils.
      - Tell your customers about us.
      - An hour of your time would help.
    wrong: [Only cash will do., Business is hard., Then goodbye.]
    reply: {en: That I could do today., zh: 这个我今天就能办。}

answers:
  - questions: ["Have you heard of us?", "Do you know our club?", "Seen our posters?"]
    answer: {en: Not until this minute., zh: 刚刚才听说。}
  - questions: ["Do you give to charity?", "Have you donated before?", "Do you support anyone?"]
    answer: {en: "Once, and they vanished.", zh: 捐过一次，人就没影了。}
  - questions: ["Do you like reading?", "Do you read?", "What do you read?"]
    answer: {en: "Crime novels, under the counter.", zh: 躲在柜台下看侦探小说。}
  - questions: ["How is business?", "Are you busy?", "Is trade good?"]
    answer: {en: It keeps the lights on., zh: 勉强够交电费。}
  - questions: ["Are you the owner?", "Is this your shop?", "Who's in charge?"]
    answer: {en: For thirty-one years., zh: 我当了三十一年店主。}
  - questions: ["Want a receipt?", "Shall we name you?", "Want your logo shown?"]
    answer: {en: "A receipt, yes, and no fuss.", zh: 收据要，别张扬。}

departures:
  - kind: leaving
    reply: {en: Leave a leaflet on your way out., zh: 走时留张传单。}
  - kind: complaint
    reply: {en: "I'm blunt, it saves time.", zh: 我说话直，省时间。}
  - kind: question_back
    reply: {en: "I left school at fourteen, myself.", zh: 我自己十四岁就辍学了。}
  - kind: remark
    examples: [Think of the children., It's a good cause., They really need you.]
    reply: {en: "Facts, please, not violins.", zh: 请讲事实，别煽情。}

closing: {en: "Now buy something, or move away from my door.", zh: 现在要么买点东西，要么别挡着门。}
