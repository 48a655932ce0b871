scene_id: hard_advice
title: {en: Giving a friend hard advice, zh: 对朋友说逆耳忠言}
level: B2
minutes: 8
setting: {en: "Your friend wants to quit her job and put all her savings into a cafe. She has no plan, and you are worried.", zh: 朋友想辞职，把全部积蓄拿去开咖啡馆。她毫无计划，你很担心。}
roles:
  agent:
    name: {en: Old friend, zh: 老朋友}
    persona: "Excited, impulsive and easily hurt."
    voice: female
  user: {en: Her honest friend, zh: 说实话的朋友}
vocabulary:
  must: {savings: 积蓄, risk: 风险, rush into: 仓促行事, support: 支持}
  bonus: {break even: 收支平衡, trial run: 试运行, think it over: 仔细考虑}
grammar: [verb_form, word_order]
patterns: ["If I were you, ...", I'd be happy to ..., You could end up ...]

stages:
  - id: worry
    goal: {en: Say that you are worried., zh: 说出你的担心。}
    lines:
      B2: {en: "I'm resigning tomorrow to open my cafe! Isn't it wonderful?", zh: 我明天就辞职去开咖啡馆！是不是很棒？}
      C1: {en: "I'm finally taking the plunge with the cafe! Why aren't you cheering?", zh: 我终于要放手开咖啡馆了！你怎么不欢呼？}
    starter: "To be honest, ..."
    examples:
      - {en: "To be honest, I'm a little worried.", zh: 说实话，我有点担心。}
      - {en: It sounds risky., zh: 听着很冒险。}
      - {en: I think you're rushing into it., zh: 我觉得你太仓促了。}
      - I have my doubts.
      - I'm not sure it's a good idea.
      - "I hate to say it, but I'm concerned."
      - This makes me nervous.
    wrong: ["Congratulations, go for it!", What a wonderful plan., I love coffee.]
    reply: {en: "Oh, that's not what I expected.", zh: 哦，没想到你会这么说。}

  - id: risk
    goal: {en: Name one risk., zh: 指出一个风险。}
    lines:
      B2: {en: "Everyone loves coffee. What could go wrong?", zh: 人人都爱咖啡。能出什么问题？}
      C1: {en: "It's coffee, hardly rocket science. What's the worst that could happen?", zh: 卖咖啡又不是造火箭。最坏能怎样？}
    starter: You could end up ...
    examples:
      - {en: You could end up losing all your savings., zh: 你可能会赔光积蓄。}
      - {en: The rent is too high., zh: 房租太高。}
      - {en: There's too much competition., zh: 竞争太激烈。}
      - You might not get customers.
      - Most cafes close within a year.
      - You could go into debt.
      - You've never run a business.
    wrong: [Nothing can go wrong., Your cakes are great., I prefer tea.]
    reply: {en: I'd been trying not to think about that., zh: 我一直不愿想这个。}

  - id: money
    goal: {en: Ask about her finances., zh: 询问她的资金情况。}
    lines:
      B2: {en: "Go on, test me. What would a bank ask me?", zh: 来，考考我。银行会问我什么？}
      C1: {en: "Fine, play the bank manager. What's your toughest question about the money?", zh: 好，你来当银行经理。关于钱，最难的问题是什么？}
    starter: How long could ...
    examples:
      - {en: "How long could you live without an income?", zh: 没有收入你能撑多久？}
      - {en: "What's your budget?", zh: 你的预算是多少？}
      - {en: "How much have you saved?", zh: 你存了多少钱？}
      - "When would you break even?"
      - "Have you worked out the costs?"
      - "How will you pay the rent?"
      - "Do you need a loan?"
    wrong: ["What colour are the walls?", "Will you sell tea?", Banks close early.]
    reply: {en: "I haven't done a single sum, actually.", zh: 其实我一笔账都没算过。}

  - id: safer
    goal: {en: Suggest a safer first step., zh: 建议一个更稳妥的第一步。}
    lines:
      B2: {en: "I can't just forget my dream. What would you do first?", zh: 我不能就这么放弃梦想。换你会先做什么？}
      C1: {en: "I refuse to shelve it for ever. Where would you start, in my shoes?", zh: 我不想永远搁置。换了你，从哪儿开始？}
    starter: "If I were you, ..."
    examples:
      - {en: "If I were you, I'd try a weekend stall first.", zh: 我要是你，就先周末摆摊试试。}
      - {en: Work in a cafe first., zh: 先去咖啡馆打工。}
      - {en: Write a business plan., zh: 写份商业计划。}
      - Keep your job and save for a year.
      - "Why not sell cakes online?"
      - Start small.
      - Talk to some cafe owners.
    wrong: [Quit tomorrow., Spend everything now., Dreams are nice.]
    reply: {en: That's annoyingly sensible., zh: 说得这么在理，真气人。}

  - id: help
    goal: {en: Offer your help., zh: 主动提出帮忙。}
    lines:
      B2: {en: "It all feels so big now. How can I do it alone?", zh: 现在觉得好难。我一个人怎么行？}
      C1: {en: "Suddenly it's all rather daunting. Am I on my own with this?", zh: 突然有点发怵。我得一个人扛吗？}
    starter: I'd be happy to ...
    examples:
      - {en: I'd be happy to go through the numbers with you., zh: 我很乐意陪你算账。}
      - {en: I'll help at weekends., zh: 周末我来帮忙。}
      - {en: Count on me., zh: 有我呢。}
      - I can introduce you to an accountant.
      - Let me design the menu.
      - We'll do it together.
      - Call me whenever you need a hand.
    wrong: [That's your problem., I'm too busy., Cafes are hard work.]
    reply: {en: I'll hold you to that., zh: 这话我可记住了。}

events:
  - id: hurt
    after: risk
    chance: 0.6
    goal: {en: Reassure her that you care., zh: 让她知道你是关心她的。}
    lines:
      B2: {en: "You don't believe in me at all, do you?", zh: 你根本不相信我，对吧？}
      C1: {en: "So, deep down, you think I'm not up to it?", zh: 所以你心里觉得我不行？}
    starter: I'm only saying this ...
    examples:
      - {en: I'm only saying this because I care about you., zh: 我是关心你才这么说。}
      - {en: Of course I believe in you., zh: 我当然相信你。}
      - {en: I'm on your side., zh: 我站在你这边。}
      - I want you to succeed.
      - "You're talented, it's the timing I doubt."
      - You're my best friend.
      - I just don't want you to get hurt.
    wrong: [You're hopeless., You'll certainly fail., Rent is expensive.]
    reply: {en: "I know, and I'm sorry I snapped.", zh: 我知道，抱歉冲你发火。}

answers:
  - questions: ["Where would it be?", "Have you found a place?", "Which street?"]
    answer: {en: There's an empty shop by the station., zh: 车站旁有间空铺。}
  - questions: ["What will you call it?", "Does it have a name?", "What's the name?"]
    answer: {en: Second Cup of Courage., zh: 叫“再来一杯勇气”。}
  - questions: ["Why quit?", "Do you hate your job?", "What's wrong at work?"]
    answer: {en: Eight years of spreadsheets., zh: 做了八年表格，够了。}
  - questions: ["Does your family know?", "Have you told anyone?", "What do your parents think?"]
    answer: {en: You're the first to hear., zh: 你是第一个知道的。}
  - questions: ["Does your boss know?", "Have you resigned?", "Did you sign anything?"]
    answer: {en: Nothing is signed or sent yet., zh: 还什么都没签，也没发。}
  - questions: ["What will you sell?", "What's on the menu?", "Will there be food?"]
    answer: {en: Coffee and my lemon cake., zh: 咖啡和我的柠檬蛋糕。}
  - questions: ["How much have you saved?", "How much have you got put aside?", "What are your savings?"]
    answer: {en: "About twenty thousand, and that's everything I have.", zh: 两万左右，那是我的全部家当。}
  - questions: ["How much is the rent?", "What will it cost to set up?", "Do you have a business plan?"]
    answer: {en: I haven't worked any of that out yet., zh: 这些我都还没算过。}
  - questions: ["Have you ever worked in a cafe?", "Do you have any experience?", "Have you run a business before?"]
    answer: {en: "One summer, when I was nineteen.", zh: 十九岁那年干过一个暑假。}
  - questions: ["What if it fails?", "What's your plan B?", "Could you get your job back?"]
    answer: {en: I haven't let myself think about that., zh: 我一直没敢往那儿想。}
  - questions: ["Why tomorrow?", "What's the hurry?", "Can't it wait?"]
    answer: {en: "I'm afraid that if I wait, I'll never do it.", zh: 我怕一等下去，就永远不会做了。}
  - questions: ["Are there other cafes nearby?", "Who are your customers?", "What about the competition?"]
    answer: {en: "There are two others, but their cake is awful.", zh: 附近还有两家，不过他们的蛋糕难吃极了。}
  - questions: ["Are you angry with me?", "Have I upset you?", "Do you mind me saying this?"]
    answer: {en: "It stings a bit, but go on.", zh: 是有点扎心，不过你接着说。}

departures:
  - kind: leaving
    reply: {en: "All right, but call me before morning.", zh: 好吧，天亮前给我打电话。}
  - kind: complaint
    reply: {en: "Sorry, I'm a bit sensitive today.", zh: 抱歉，我今天有点敏感。}
  - kind: question_back
    reply: {en: I'm half thrilled and half terrified., zh: 我一半兴奋，一半害怕。}
  - kind: remark
    examples: [It's your life., It's up to you., You decide.]
    reply: {en: "I know, but I want your opinion.", zh: 我知道，可我想听你的看法。}

closing: {en: The resignation letter can wait. Thanks for being honest., zh: 辞职信先放放。谢谢你说实话。}
