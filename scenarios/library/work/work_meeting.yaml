scene_id: work_meeting
title: {en: A project meeting, zh: 项目会议}
level: C1
minutes: 12
setting:
  en: You lead the team building a shopping app. It is running late, and your director wants answers. Be frank but tactful.
  zh: 你带队开发一款购物应用。项目进度落后，总监要你给个说法。既要坦率，也要讲究分寸。
roles:
  agent:
    name: {en: Product director, zh: 产品总监}
    persona: Dry, quick and fond of idiom; respects tactful disagreement and dislikes both waffle and bluntness.
    voice: british
  user: {en: The project lead, zh: 项目负责人}
vocabulary:
  must: {behind schedule: 进度落后, underestimate: 低估, reservations: 保留意见, backfire: 适得其反, phased: 分阶段的, circulate: 发给大家传阅}
  bonus: {bottleneck: 瓶颈, cut corners: 偷工减料, scope creep: 需求蔓延, in the loop: 随时知情, contingency: 应急预案}
grammar: [word_choice, preposition, tense]
patterns: ["I see your point, but ...", "I'd suggest ...", "With hindsight, ..."]
critique: true
stages:
  - id: update
    goal: {en: Give a frank progress update., zh: 如实汇报项目进度。}
    lines:
      B2: {en: "Let's get started. How is the app coming along?", zh: 我们开始吧。应用做得怎么样了？}
      C1: {en: "Right, let's get the ball rolling. Could you bring us up to speed on the app?", zh: 好，咱们开始吧。给大家同步一下应用的最新进展？}
    starter: We've made solid progress, but ...
    keywords: [progress, behind schedule, on track]
    examples:
      - {en: "We've made solid progress, but we're two weeks behind schedule.", zh: 我们进展不小，但比计划晚了两周。}
      - {en: I'm afraid we're unlikely to hit the launch date., zh: 恐怕很难按期上线。}
      - {en: "The design is signed off, though testing has barely begun.", zh: 设计已经定稿，不过测试才刚起步。}
      - {en: Roughly seventy percent done., zh: 大约完成了七成。}
      - {en: "I won't sugarcoat it: the timeline has slipped.", zh: 我就直说了：进度延误了。}
      - {en: Everything is on track apart from the payment feature., zh: 除了支付功能，其他都按计划推进。}
      - {en: "It's a mixed picture, with several milestones still outstanding.", zh: 情况喜忧参半，还有几个节点没完成。}
    wrong: [It's a shopping app., Thanks for arranging this meeting., I use a lot of apps myself.]
    reply: {en: Thanks for setting that out., zh: 谢谢你的说明。}
    follow_ups:
      - goal: {en: Explain the cause without blaming anyone., zh: 解释原因，但不要指责别人。}
        lines:
          B2: {en: "If you had to pick one main cause of the delay, what would it be?", zh: 如果只说一个延误的主要原因，会是什么？}
          C1: {en: "I'm not looking to point fingers, but if you had to single out one root cause, what would it be?", zh: 我不是要追究谁，不过如果只挑一个根本原因，会是什么？}
        starter: With hindsight, we ...
        keywords: [underestimate, bottleneck, down to]
        examples:
          - {en: "With hindsight, we did underestimate the complexity.", zh: 现在回头看，我们确实低估了复杂程度。}
          - {en: "Scope creep, mostly.", zh: 主要是需求越加越多。}
          - {en: The security review has been the real bottleneck., zh: 真正的瓶颈是安全审核。}
          - {en: We've been stretched thin since two developers left., zh: 走了两个开发之后，人手一直很紧。}
          - {en: It's largely down to a late delivery from the vendor., zh: 很大程度上是因为供应商交付晚了。}
        wrong: ["It's all Tom's fault, he's useless.", We're three weeks behind., We'll try to go faster.]
        reply: {en: That explains a good deal., zh: 那就难怪了。}
      - mentions: [off sick, sick leave, short-staffed, understaffed, short-handed, stretched thin, resigned, burnout, burned out, burnt out]
        goal: {en: Say how the team is coping., zh: 说说团队的状态。}
        lines:
          B2: {en: "It sounds as if you're short of people. How is the team coping?", zh: 听起来你们人手不够。团队还撑得住吗？}
          C1: {en: "It sounds as though you're thin on the ground. How is the rest of the team bearing up?", zh: 听起来你们人手吃紧。其他人还扛得住吗？}
        starter: Morale is holding up, but ...
        keywords: [morale, workload, sustainable]
        examples:
          - {en: "Morale is holding up, but the workload isn't sustainable.", zh: 士气还行，但这样的工作量撑不了多久。}
          - {en: "They're exhausted, frankly.", zh: 说实话，大家都累坏了。}
          - {en: "Remarkably well, all things considered.", zh: 考虑到眼下的情况，已经相当不错了。}
          - {en: "Everyone has rallied round, though I can't ask for more overtime.", zh: 大家都很齐心，不过我不能再让他们加班了。}
          - {en: Not well; I'm worried we'll lose someone., zh: 不太好，我担心会有人离职。}
        wrong: [There are eight people on the team., The team sits on the second floor., We hired them last year.]
        reply: {en: Do tell them it hasn't gone unnoticed., zh: 请转告大家，他们的付出我都看在眼里。}
      - mentions: [payment, checkout]
        goal: {en: Say what work remains on payments., zh: 说说支付功能还剩哪些工作。}
        lines:
          B2: {en: "You mentioned payments, and we can't launch without them. What's left to do there?", zh: 你提到了支付，没有它可上不了线。那边还剩什么没做？}
          C1: {en: "You mentioned payments, which rather sets alarm bells ringing. What's still outstanding there?", zh: 你提到了支付，这可让我心里一紧。那边还有什么没完成？}
        starter: We still need to ...
        keywords: [outstanding, iron out, sign-off]
        examples:
          - {en: We still need to iron out a few bugs in refunds., zh: 退款功能还有几个问题要解决。}
          - {en: Mainly security testing., zh: 主要是安全测试。}
          - {en: We're waiting for sign-off from the bank., zh: 我们在等银行审批。}
          - {en: "Cards work, but mobile wallets aren't connected yet.", zh: 银行卡已经通了，手机钱包还没接上。}
          - {en: About a week's work on the integration., zh: 对接方面大概还有一周的工作量。}
        wrong: [Payments are very important., I usually pay by phone., The home page looks great.]
        reply: {en: Keep that at the top of your list., zh: 这件事要放在第一位。}
  - id: push_back
    goal: {en: Disagree tactfully., zh: 委婉地表示反对。}
    lines:
      B2: {en: "I think we should skip the final tests and launch on time. What's your view?", zh: 我觉得应该跳过最后的测试，按时上线。你怎么看？}
      C1: {en: "I'm inclined to bite the bullet, drop the final tests and launch regardless. I take it you're on board?", zh: 我倾向于咬咬牙，砍掉最后的测试，照常上线。你应该没意见吧？}
    starter: I see your point, but ...
    keywords: [reservations, backfire, with respect]
    examples:
      - {en: "I see your point, but I have reservations, as it could backfire.", zh: 我明白您的意思，但我有些顾虑，这样可能适得其反。}
      - {en: "With respect, we can't afford to cut corners on quality.", zh: 恕我直言，质量上我们不能打折扣。}
      - {en: "Not entirely, I'm afraid.", zh: 恐怕我不完全赞同。}
      - {en: "Wouldn't that be a false economy?", zh: 这样会不会因小失大？}
      - {en: I'd be wary of releasing anything we haven't tested., zh: 没测过就发布，我不太放心。}
      - {en: "I appreciate the pressure, but I'd have to disagree.", zh: 我理解压力很大，但我还是不能同意。}
      - {en: I wonder whether the risk might outweigh the benefit., zh: 我担心这样会不会弊大于利。}
    wrong: ["Yes, let's skip the tests.", That's a stupid idea., The tests take two weeks.]
    reply: {en: "All right, I'm listening.", zh: 好，你接着说。}
    follow_ups:
      - goal: {en: Spell out a specific risk., zh: 指出一个具体的风险。}
        lines:
          B2: {en: "What exactly could go wrong if we did?", zh: 真这么做，具体会出什么问题？}
          C1: {en: "Let me play devil's advocate. What's the worst that could realistically happen?", zh: 我来唱个反调。说实在的，最坏能坏到哪儿去？}
        starter: If payments failed, we'd ...
        keywords: [reputation, trust, end up]
        examples:
          - {en: "If payments failed, we'd lose our customers' trust.", zh: 一旦支付出错，我们就会失去客户的信任。}
          - {en: A data breach., zh: 数据泄露。}
          - {en: We could end up with a flood of bad reviews., zh: 最后可能招来铺天盖地的差评。}
          - {en: Our reputation might never recover., zh: 我们的口碑可能再也挽回不了。}
          - {en: "Should it crash on day one, we'd spend months firefighting.", zh: 要是第一天就崩了，我们得连着救火好几个月。}
        wrong: [Nothing would go wrong., We test every Friday., The launch is next month.]
        reply: {en: Point taken., zh: 有道理。}
  - id: proposal
    goal: {en: Propose an alternative., zh: 提出替代方案。}
    lines:
      B2: {en: "We still need a way forward. What exactly do you suggest?", zh: 总得有个办法。你具体有什么建议？}
      C1: {en: "I can't go back to the board empty-handed. What exactly are you putting on the table?", zh: 我总不能空着手去见董事会。你的方案具体是什么？}
    starter: I'd suggest a ...
    keywords: [suggest, phased, postpone]
    examples:
      - {en: "I'd suggest a phased launch, starting with the core features.", zh: 我建议分阶段上线，先推核心功能。}
      - {en: "What if we pushed the date back by a fortnight?", zh: 把日期往后推两周怎么样？}
      - {en: We could bring in two contractors to speed things up., zh: 我们可以请两个外包来赶进度。}
      - {en: A limited beta for existing customers., zh: 先面向老客户小范围内测。}
      - {en: "Rather than drop the tests, let's scale back the scope.", zh: 与其砍测试，不如缩小功能范围。}
      - {en: It might be worth running testing and development in parallel., zh: 或许可以让测试和开发同步进行。}
      - {en: My recommendation would be to outsource the testing., zh: 我的建议是把测试外包出去。}
    wrong: [The app is running late., The board meets on Thursday., We certainly need a plan.]
    reply: {en: That might just fly., zh: 这也许行得通。}
    follow_ups:
      - mentions: [phased, phase, core features, scale back, beta, in stages]
        goal: {en: Say which features can wait., zh: 说说哪些功能可以缓一缓。}
        lines:
          B2: {en: "That means leaving something out at first. Which features can wait?", zh: 那就得先舍掉一些东西。哪些功能可以缓一缓？}
          C1: {en: "So something has to give on day one. What would you put on the back burner?", zh: 也就是说首发时得有所取舍。你打算先搁置什么？}
        starter: I'd hold back ...
        keywords: [hold back, nice-to-have, essential]
        examples:
          - {en: "I'd hold back the loyalty scheme, as it's only a nice-to-have.", zh: 我会先放一放会员积分，它只是锦上添花。}
          - {en: Reviews and wish lists., zh: 评价和心愿单。}
          - {en: Anything that isn't essential to placing an order., zh: 凡是不影响下单的都可以缓。}
          - {en: Personalised recommendations can wait until spring., zh: 个性化推荐可以等到春天。}
          - {en: Nobody will miss social sharing for a month., zh: 社交分享晚一个月也没人在意。}
        wrong: [The app has twenty features., Customers like good features., We started with the design.]
        reply: {en: I can live without that for now., zh: 这个暂时没有也行。}
      - mentions: [postpone, push back, push the date, pushed the date, delay the launch, move the date, extend the deadline, extension]
        goal: {en: Explain why the new date will hold., zh: 说明新的日期为什么靠得住。}
        lines:
          B2: {en: "We can only move the date once. How can I be sure you'll meet the new one?", zh: 日期只能改一次。我怎么确定你们能赶上新的？}
          C1: {en: "I can only move the goalposts once. What's to stop the new date from slipping too?", zh: 日期我只能改一次。凭什么说新的日期不会再拖？}
        starter: I've built in ...
        keywords: [buffer, freeze, milestones]
        examples:
          - {en: I've built in a week's contingency., zh: 我预留了一周的缓冲时间。}
          - {en: We'll freeze the scope today., zh: 我们今天就冻结需求。}
          - {en: "Weekly milestones, which you can check yourself.", zh: 每周设节点，您可以亲自检查。}
          - {en: The hardest part is already behind us., zh: 最难的部分已经过去了。}
          - {en: "I can't guarantee it, but this estimate comes from the engineers.", zh: 我不敢打包票，但这次是工程师自己估的。}
        wrong: [The old date was the first., The client won't be pleased., Dates are always difficult.]
        reply: {en: I'll hold you to that., zh: 这话我可记下了。}
    branches:
      - when: The proposal needs extra people or money.
        examples:
          - We could bring in two contractors to speed things up.
          - My recommendation would be to outsource the testing.
          - Let's hire more testers.
          - With a bigger budget, we could pay for overtime.
        next: budget
        reply: {en: That won't come cheap., zh: 那可不便宜。}
    next: client
  - id: budget
    goal: {en: Justify the extra cost., zh: 说明这笔额外开支为什么值得。}
    lines:
      B2: {en: "Money is tight this quarter. Why is it worth the extra cost?", zh: 这个季度资金紧张。为什么值得多花这笔钱？}
      C1: {en: "Finance is tightening the purse strings. How do I make the case for spending more?", zh: 财务正在收紧开支。我拿什么理由去要钱？}
    starter: It would pay for itself ...
    keywords: [pay for itself, in the long run, one-off]
    examples:
      - {en: It would pay for itself within a quarter., zh: 一个季度就能回本。}
      - {en: A failed launch would cost us far more., zh: 上线失败的代价要大得多。}
      - {en: "It's a one-off expense, not an ongoing commitment.", zh: 这是一次性支出，不是长期投入。}
      - {en: Think of it as insurance., zh: 就当是买保险。}
      - {en: We can cover it from the contingency fund., zh: 可以从应急预算里出。}
      - {en: Every week of delay means lost revenue., zh: 每拖一周都在损失收入。}
      - {en: It's a drop in the ocean compared with our holiday sales., zh: 和旺季销售额相比，这只是九牛一毛。}
    wrong: [It will cost twenty thousand., Finance is on the third floor., Money is tight everywhere.]
    reply: {en: I can probably sell that upstairs., zh: 这么说上面大概能接受。}
  - id: client
    goal: {en: Say how you will tell the client., zh: 说说你打算怎么告知客户。}
    lines:
      B2: {en: "The client doesn't know about any of this yet. How will you tell them?", zh: 客户还完全不知情。你打算怎么跟他们说？}
      C1: {en: "The client is still in the dark. How do you propose to break it to them without ruffling feathers?", zh: 客户还蒙在鼓里。你打算怎么开口，才不至于惹他们不快？}
    starter: I'd be upfront and ...
    keywords: [upfront, reassure, in person]
    examples:
      - {en: I'd be upfront and walk them through the revised plan., zh: 我会开诚布公，把调整后的计划讲清楚。}
      - {en: "In person, not by email.", zh: 当面说，不发邮件。}
      - {en: I'd frame it as protecting their brand., zh: 我会从保护他们品牌的角度来讲。}
      - {en: "I'll call them, apologize and promise to keep them in the loop.", zh: 我会打电话道歉，并保证随时通报进展。}
      - {en: "There's no point making excuses, so I'll give them the facts.", zh: 找借口没有意义，我会如实相告。}
      - {en: A demo of what already works should reassure them., zh: 演示一下已完成的功能，应该能让他们放心。}
      - {en: We could soften the blow with a month of free support., zh: 可以送一个月的技术支持，安抚一下。}
    wrong: [The client is a large retailer., They signed the contract in May., The client doesn't know yet.]
    reply: {en: That should strike the right note., zh: 这个分寸应该合适。}
  - id: actions
    goal: {en: Commit to a next step., zh: 明确你下一步要做什么。}
    lines:
      B2: {en: "We're nearly out of time. What will you do next, and by when?", zh: 时间差不多了。你接下来做什么，什么时候完成？}
      C1: {en: "I'm conscious of time, so let's nail down the actions. What can I hold you to?", zh: 时间不多了，把待办事项敲定吧。你能给我什么承诺？}
    starter: I'll circulate ...
    keywords: [circulate, follow up, by Friday]
    examples:
      - {en: I'll circulate a revised timeline by Friday., zh: 我周五前把新的时间表发给大家。}
      - {en: You'll have a risk assessment first thing tomorrow., zh: 明天一早我就把风险评估交给您。}
      - {en: A full progress report by close of business., zh: 下班前提交完整的进度报告。}
      - {en: Leave it with me; I'll brief the team this afternoon., zh: 交给我吧，我下午就向团队传达。}
      - {en: "I can't promise a date yet, but I'll get back to you on Monday.", zh: 日期我还不敢保证，不过周一会给您答复。}
      - {en: I'll draw up a contingency plan and run it past you., zh: 我会拟一份应急预案请您过目。}
      - {en: My first step is to set up a call with the client., zh: 我的第一步是约客户通个电话。}
    wrong: [I sent a report last week., This was a useful meeting., Somebody should do something.]
    reply: {en: Consider it minuted., zh: 那就记进会议纪要了。}
events:
  - id: extra_feature
    after: client
    chance: 0.5
    goal: {en: Turn down the request or set a condition., zh: 婉拒这个要求，或者提出条件。}
    lines:
      B2: {en: "Sales has just asked for live chat in the app too. Can your team add it?", zh: 销售部刚提出还要加在线聊天功能。你们能做吗？}
      C1: {en: "Sorry to throw a spanner in the works, but Sales now wants live chat. Could you squeeze it in?", zh: 抱歉又来添乱，销售部现在想加在线聊天。你们能挤时间做了吗？}
    starter: I'd love to help, but ...
    keywords: [at capacity, provided that, next release]
    examples:
      - {en: "I'd love to help, but we're already at capacity.", zh: 我很想帮忙，但我们已经满负荷了。}
      - {en: Only if something else gives., zh: 除非砍掉点别的。}
      - {en: "Could we park that until the next release?", zh: 能不能留到下个版本再说？}
      - {en: "We could, provided that the deadline moves.", zh: 可以，前提是截止日期往后延。}
      - {en: That isn't realistic at this stage., zh: 现阶段这不太现实。}
    wrong: ["Sure, we'll add it right away.", Live chat is popular., Sales has a new manager.]
    reply: {en: "Fair enough, I'll manage their expectations.", zh: 也对，我去给他们打个预防针。}
answers:
  - questions: ["When is the launch date?", "What's the current deadline?", "When are we supposed to go live?"]
    answer: {en: We're due to go live on the first of next month., zh: 原定下个月一号上线。}
  - questions: ["How much budget is left?", "Is there any money available?", "What's our financial position?"]
    answer: {en: "There's a small reserve, but I'd need a compelling case.", zh: 还有一点备用金，但得有充分的理由。}
  - questions: ["What does the board think?", "Is the CEO aware?", "Does senior management know?"]
    answer: {en: "The board knows the broad picture, and it's getting restless.", zh: 董事会知道个大概，已经有点坐不住了。}
  - questions: ["Why the rush?", "Why does the date matter so much?", "What's driving the deadline?"]
    answer: {en: The client wants it out ahead of the holiday sales., zh: 客户想赶在节日促销前上线。}
  - questions: ["Who's taking the minutes?", "Will there be notes?", "Is anyone writing this down?"]
    answer: {en: I'm taking notes and will send them round afterwards., zh: 我在记，会后发给大家。}
  - questions: ["What's on the agenda?", "How long have we got?", "What are we covering today?"]
    answer: {en: "We have fifteen minutes, and the app is the only item.", zh: 一共十五分钟，只谈应用这一件事。}
  - questions: ["Can we move the deadline?", "Could we have more time?"]
    answer: {en: "Make the case for it, and I'll listen.", zh: 把理由讲清楚，我会考虑。}
  - questions: ["Does the client know?", "Have you told the client?"]
    answer: {en: "Not yet, and that worries me.", zh: 还没有，这正是我担心的。}
  - questions: ["Does that work for you?", "Would you be comfortable with that?", "Does that make sense?"]
    answer: {en: "In principle, yes.", zh: 原则上可以。}
  - questions: ["What's the top priority?", "Which features matter most?"]
    answer: {en: "Above all, customers must be able to pay.", zh: 最要紧的是顾客必须能付款。}

departures:
  - kind: leaving
    reply: {en: "Very well, we'll pick this up tomorrow. Come with some answers.", zh: 好吧，我们明天接着谈。带着答案来。}
  - kind: complaint
    reply: {en: "Point taken, and I'm sorry about that, but we are where we are.", zh: 你的意见我听到了，我很抱歉，但现状就是这样。}
  - kind: change
    reply: {en: Noted; I'd rather hear it now than later., zh: 记下了；现在说总比以后说好。}
  - kind: question_back
    reply: {en: "I have my views, but it's yours I'm after.", zh: 我有我的看法，但我想听的是你的。}
  - kind: refusal
    reply: {en: "I can't say I'm thrilled, but let's park that.", zh: 我不能说我满意，不过这个先放一放。}
  - kind: undecided
    reply: {en: "Take a moment, then give me your best guess.", zh: 想一想，然后说说你最有把握的判断。}
  - kind: remark
    at: push_back
    examples: [I agree with you., "Yes, let's skip the tests.", Sounds good to me., I'm on board., "Sure, let's skip ..."]
    reply: {en: "That was too easy. Surely you can see a risk in it?", zh: 你答应得也太痛快了。你总该看得出其中的风险吧？}
  - kind: remark
    at: extra_feature
    examples: ["Sure, no problem.", "Yes, we can add it.", "Of course, consider it done."]
    reply: {en: "With the app already late? I'd rather you were frank with me.", zh: 应用已经延期了还能加？我希望你跟我说实话。}

closing: {en: "I think we're on the same page. Let's touch base next week.", zh: 看来我们达成共识了。下周再碰一下。}
