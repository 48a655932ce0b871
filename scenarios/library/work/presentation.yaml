scene_id: presentation
title: {en: Presenting an idea, zh: 向管理层做提案}
level: B2
minutes: 8
setting:
  en: "You have five minutes with the finance director to propose one change at work, such as a new tool or flexible hours. Choose your idea, and invent any figures."
  zh: 你有五分钟向财务总监提出一项工作上的改进，比如引进新工具或实行弹性工时。想法自选，数据可以编。
roles:
  agent:
    name: {en: Finance director, zh: 财务总监}
    persona: "Sharp, impatient and fair; interrupts slides and trusts numbers."
    voice: female
  user: {en: The presenter, zh: 提案人}
vocabulary:
  must: {propose: 提议, benefit: 好处, figure: 数字, risk: 风险, trial: 试行}
  bonus: {drawback: 缺点, return on investment: 投资回报, roll out: 全面推行}
grammar: [number, comparison, article]
patterns: [I'm here to propose ..., According to ..., "To sum up, ..."]
critique: true

stages:
  - id: proposal
    goal: {en: State your proposal., zh: 说出你的提案。}
    lines:
      B1: {en: "Please skip the first ten slides. What are you proposing?", zh: 前十页幻灯片请跳过。你的提案是什么？}
      B2: {en: "I see you have thirty slides, and I have five minutes. In one sentence, what are you proposing?", zh: 你有三十页幻灯片，而我只有五分钟。用一句话说，你的提案是什么？}
    starter: I'm here to propose ...
    examples:
      - {en: I'm here to propose flexible working hours., zh: 我想提议实行弹性工时。}
      - {en: We should replace our paper forms with an app., zh: 我们应该用应用程序取代纸质表单。}
      - {en: Two days a week of working from home., zh: 每周居家办公两天。}
      - My idea is to use AI to answer simple customer questions.
      - I'd like us to start a training programme for new staff.
      - Let's ban meetings on Fridays.
      - I suggest buying new software for the warehouse.
    wrong: [Thank you all for coming today., I have thirty slides., I've worked here for three years.]
    reply: {en: Clear enough., zh: 够清楚。}

  - id: problem
    goal: {en: Describe the problem that it solves., zh: 说明它能解决什么问题。}
    lines:
      B1: {en: "We've been fine without it so far. What problem does it solve?", zh: 没有它我们也过得挺好。它能解决什么问题？}
      B2: {en: "We've survived twenty years without it. What's so wrong with the way things are?", zh: 没有它，我们也过了二十年。现状到底有什么不好？}
    starter: "At the moment, we ..."
    examples:
      - {en: "At the moment, we waste hours every week.", zh: 目前我们每周都要浪费好几个小时。}
      - {en: Good people keep leaving., zh: 优秀的员工不断流失。}
      - {en: Customers wait too long for an answer., zh: 客户等回复的时间太长。}
      - Staff spend two hours a day in traffic and arrive exhausted.
      - Too many mistakes.
      - The current system is slow and expensive.
      - We're falling behind our competitors.
    wrong: [The company is twenty years old., It's a really good idea., I made the slides myself.]
    reply: {en: I've heard murmurs about that., zh: 这个我有所耳闻。}

  - id: evidence
    goal: {en: Support your case with a figure or an example., zh: 用数据或实例支持你的观点。}
    lines:
      B1: {en: "That's a nice story, but I like numbers. What evidence do you have?", zh: 讲得不错，但我喜欢数字。你有什么依据？}
      B2: {en: "So far that's an opinion, and I have plenty of my own. Where's your evidence?", zh: 到目前为止这只是观点，观点我自己有的是。你的依据呢？}
    starter: According to ...
    examples:
      - {en: "According to our survey, seventy percent of staff want it.", zh: 根据我们的调查，七成员工都有这个需求。}
      - {en: My team tried it and saved five hours a week., zh: 我们组试过，每周省了五个小时。}
      - {en: A competitor did this and cut costs by a fifth., zh: 有家竞争对手这么做了，成本降了两成。}
      - We lost twelve people last year alone.
      - Complaints have doubled since January.
      - One study found that output rose by 15%.
      - Last month a single error cost us a major client.
    wrong: [I just feel that it's right., Numbers are very important., Everybody knows that.]
    reply: {en: "I'll want to see the source, but go on.", zh: 回头我要看出处，你接着说。}

  - id: cost
    goal: {en: Say roughly what it will cost., zh: 说说大概要花多少钱。}
    lines:
      B1: {en: "Now my favourite question. How much will it cost?", zh: 现在是我最喜欢的问题。要花多少钱？}
      B2: {en: "Now for the slide that people always leave till last. What's this going to cost me?", zh: 现在说说大家总留到最后的那一页。这得花我多少钱？}
    starter: It would cost about ...
    examples:
      - {en: It would cost about ten thousand dollars a year., zh: 每年大约一万美元。}
      - {en: Almost nothing., zh: 几乎不花钱。}
      - {en: "Fifty thousand yuan, which we'd earn back in six months.", zh: 五万元，半年就能收回。}
      - Around twenty dollars per person per month.
      - "It's free, apart from a day of training."
      - I estimate between five and eight thousand.
      - Less than we spend on printing.
    wrong: [It will make people happy., We can start in March., Money is always a problem.]
    reply: {en: I've heard worse this morning., zh: 今天上午我还听过更吓人的。}

  - id: risk
    goal: {en: Name one risk or drawback., zh: 说出一个风险或缺点。}
    lines:
      B1: {en: "Every plan has a weak point. What could go wrong with yours?", zh: 任何方案都有弱点。你的方案可能出什么问题？}
      B2: {en: "I never trust a plan with no downside. What's the catch?", zh: 没有缺点的方案我从来不信。代价是什么？}
    starter: The main risk is that ...
    examples:
      - {en: The main risk is that people won't use it., zh: 主要的风险是大家不愿意用。}
      - {en: "Communication could suffer, so I'd start with a trial.", zh: 沟通可能受影响，所以我想先试行。}
      - {en: We might be slower for the first month., zh: 头一个月效率可能会下降。}
      - Data security.
      - Some managers will resist the change.
      - The savings may be smaller than I expect.
      - A few people could take advantage of it.
    wrong: [Nothing can possibly go wrong., It will save a lot of time., The plan has three steps.]
    reply: {en: "Good, you've thought about it.", zh: 好，看来你想过。}

  - id: close
    goal: {en: "Sum up, or say what you want from her.", zh: 做个总结，或说明你希望她做什么。}
    lines:
      B1: {en: "You have thirty seconds left. What do you want from me today?", zh: 你还有三十秒。今天你希望我做什么？}
      B2: {en: "Thirty seconds left, so land the plane. What exactly are you asking me for?", zh: 还剩三十秒，收尾吧。你究竟想让我批什么？}
    starter: "To sum up, ..."
    examples:
      - {en: "To sum up, I'm asking you to approve a three-month trial.", zh: 总之，我想请您批准试行三个月。}
      - {en: Your approval and a small budget., zh: 您的批准，外加一小笔预算。}
      - {en: Let me test it with one team., zh: 请让我先在一个团队试试。}
      - "In short, it's cheap, it's simple and it saves time."
      - I'd like your support at the next board meeting.
      - A decision by Friday.
      - Please give us the go-ahead.
    wrong: [My next slide shows our history., Thirty seconds isn't long., I was nervous this morning.]
    reply: {en: You can have one team and three months., zh: 给你一个团队、三个月时间。}

events:
  - id: no_slides
    after: problem
    chance: 0.5
    goal: {en: Say how you will carry on without the screen., zh: 说说屏幕坏了你打算怎么继续。}
    lines:
      B1: {en: "Oh, the screen has just gone black. What will you do now?", zh: 哦，屏幕黑了。你现在怎么办？}
      B2: {en: "And there goes the projector. Do you want to reschedule, or can you manage?", zh: 得，投影仪罢工了。你是想改天，还是能接着讲？}
    starter: "No problem, I can ..."
    examples:
      - {en: "No problem, I can carry on without the slides.", zh: 没关系，不用幻灯片我也能讲。}
      - {en: I've brought a printed copy., zh: 我带了打印稿。}
      - {en: I'll draw it on the whiteboard., zh: 我在白板上画给您看。}
      - Let me show you on my laptop.
      - I'll just talk you through it.
      - "I can manage, I know the numbers by heart."
      - Let's keep going.
    wrong: [The projector is quite new., My slides are blue., It will cost very little.]
    reply: {en: "Good, I prefer people to slides.", zh: 好，比起幻灯片，我更愿意听人讲。}

answers:
  - questions: ["Shall I start?", "Can I begin?", "Are you ready?"]
    answer: {en: The clock is already running., zh: 已经在计时了。}
  - questions: ["What's the budget?", "How much can we spend?", "Is there money for this?"]
    answer: {en: There's always money for things that save money., zh: 能省钱的事，总是有钱做的。}
  - questions: ["Can I have more time?", "How long do I have?", "Could I have ten minutes?"]
    answer: {en: "Five minutes, the same as everyone.", zh: 五分钟，人人一样。}
  - questions: ["Can you see the screen?", "Can you hear me?", "Is that clear?"]
    answer: {en: "Perfectly, carry on.", zh: 很清楚，继续。}
  - questions: ["Who makes the decision?", "When will you decide?", "Does the CEO have to agree?"]
    answer: {en: "I decide, and usually before you reach the door.", zh: 我说了算，通常你还没走到门口我就定了。}
  - questions: ["Can I send you the details later?", "Shall I email the slides?", "Do you want a copy?"]
    answer: {en: "Send one page, not thirty.", zh: 发一页就行，别发三十页。}

departures:
  - kind: leaving
    reply: {en: Very well. Book another five minutes when you're ready., zh: 好吧。准备好了再约五分钟。}
  - kind: complaint
    reply: {en: "I am blunt, I know. It means I'm interested.", zh: 我知道我说话直。这说明我感兴趣。}
  - kind: question_back
    reply: {en: I'll tell you what I think at the end., zh: 我的看法最后再告诉你。}
  - kind: refusal
    at: [proposal, cost]
    reply: {en: I can't decide anything without that. Roughly will do., zh: 没有这个我什么都定不了。说个大概就行。}
    next: stay
  - kind: remark
    at: risk
    examples: [There are no risks., Nothing will go wrong., It's a perfect plan.]
    reply: {en: Then you haven't looked hard enough., zh: 那是你找得还不够仔细。}
  - kind: remark
    examples: [I'm a bit nervous., This is my first presentation., "Sorry, my mind has gone blank."]
    reply: {en: Take a breath. I only bite people who waste my time., zh: 先喘口气。我只对浪费我时间的人不客气。}

closing: {en: "Come back with results. And next time, bring three slides.", zh: 带着结果再来。下次带三页幻灯片就够了。}
