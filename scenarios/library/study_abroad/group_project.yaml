scene_id: group_project
title: {en: A teammate who does nothing, zh: 小组作业里有人不干活}
level: B2
minutes: 8
setting:
  en: "Your group presents on Friday. Jake has missed two meetings and has not sent his part, the survey results. The others have asked you to talk to him."
  zh: 你们小组周五做展示。杰克缺席了两次讨论，他负责的问卷结果也没交。其他组员请你去找他谈谈。
roles:
  agent:
    name: {en: Group member, zh: 组员}
    persona: "Likeable and evasive; jokes his way out of things, and is more embarrassed than he lets on."
    voice: male
  user: {en: A student, zh: 学生}
vocabulary:
  must: {pull your weight: 尽自己那份力, survey: 问卷调查, divide: 分工, rely on: 依靠, rehearse: 排练}
  bonus: {contribution: 贡献, peer review: 同伴互评, cover for: 替人遮掩}
grammar: [tense, negation, verb_form]
patterns: [We still haven't ..., "If you don't ..., we'll ...", "What if you ...?"]

stages:
  - id: raise_it
    goal: {en: Bring up his missing work., zh: 提起他还没交的那部分任务。}
    lines:
      B1: {en: "Hey, my favourite teammate! Great weather, isn't it? What's up?", zh: 嘿，我最喜欢的队友！天气真不错，是吧？有事吗？}
      B2: {en: "Hey, stranger! I was literally just about to message the group. What's up?", zh: 嘿，好久不见！我正打算在群里发消息呢。有事吗？}
    starter: We still haven't ...
    examples:
      - {en: We still haven't received your part of the project., zh: 我们还没收到你负责的那部分。}
      - {en: "Where are the survey results, Jake?", zh: 杰克，问卷结果呢？}
      - {en: "You've missed two meetings, and we're getting worried.", zh: 你缺席了两次讨论，我们有点担心。}
      - I wanted to ask how your section is coming along.
      - We need to talk about your share of the work.
      - The presentation is on Friday and you haven't sent anything.
      - "Have you finished your slides?"
    wrong: ["Yes, it's a lovely day.", "Not much, how about you?", Thanks for sending your part.]
    reply: {en: "Ah, that; it's basically nearly almost done.", zh: 啊，那个啊，基本上差不多快好了。}

  - id: press
    goal: {en: "Ask to see it, or ask exactly how much is done.", zh: 要求看一看，或追问到底做了多少。}
    lines:
      B1: {en: "It's all in my head, and I just need to type it. So we're good, right?", zh: 都在我脑子里了，只差打出来。所以没问题了，对吧？}
      B2: {en: "It's all up here, it just needs polishing. You trust me, don't you?", zh: 都在我脑子里呢，只差润色了。你信得过我吧？}
    starter: Could you show me ...
    examples:
      - {en: "Could you show me what you've done so far?", zh: 能给我看看你目前做了哪些吗？}
      - {en: "Be honest, have you started?", zh: 说实话，你开始做了吗？}
      - {en: "How much is actually written?", zh: 到底写了多少？}
      - Then send me the draft now.
      - "I'd like to see it, even if it's rough."
      - "How many slides have you really made?"
      - Open your laptop and let's have a look.
    wrong: ["Sure, I trust you.", "OK, see you on Friday.", My part is finished.]
    reply: {en: "All right, I haven't started.", zh: 好吧，我还没开始。}

  - id: consequence
    goal: {en: Explain what this means for the group., zh: 说明这会给小组带来什么后果。}
    lines:
      B1: {en: "But it's only one part out of four. Is it really so serious?", zh: 不过这只是四部分里的一部分。真有那么严重吗？}
      B2: {en: "But you three are so good that you hardly need me. Is it really such a big deal?", zh: 可你们三个这么厉害，根本用不着我。真有那么严重吗？}
    starter: "If you don't do it, we'll ..."
    examples:
      - {en: "If you don't do it, we'll all lose marks.", zh: 你不做的话，我们都会被扣分。}
      - {en: We can't write the conclusion without your results., zh: 没有你的结果，我们写不了结论。}
      - {en: It isn't fair on the rest of us., zh: 这对我们其他人不公平。}
      - "Yes, it's forty percent of our grade."
      - We could fail.
      - Everyone is relying on you.
      - The others are doing your work on top of their own.
    wrong: ["No, it doesn't matter.", There are four parts., We are very good students.]
    reply: {en: "Ouch, but I deserved that.", zh: 扎心了，不过是我活该。}

  - id: rescue
    goal: {en: Offer help or a different task., zh: 提出帮他，或给他换个任务。}
    lines:
      B1: {en: "The truth is, I don't understand the statistics, and I was too embarrassed to say. What now?", zh: 说实话，我不懂统计，又不好意思说。现在怎么办？}
      B2: {en: "The truth is, I opened the spreadsheet, understood nothing, and I've been hiding ever since. What do we do now?", zh: 说实话，我打开表格，什么都看不懂，从那以后就一直躲着。现在怎么办？}
    starter: What if you ...
    examples:
      - {en: "What if you make the slides and I do the numbers?", zh: 你做幻灯片，我来算数据，怎么样？}
      - {en: I can show you how. It's easier than it looks., zh: 我可以教你，没看起来那么难。}
      - {en: Let's work on it together tonight., zh: 今晚我们一起做吧。}
      - "You're a good speaker, so you could present instead."
      - Swap parts with me.
      - I'll send you a video that explains it.
      - "Just do the charts, and we'll handle the analysis."
    wrong: [Statistics is a hard subject., That's your problem., The spreadsheet has fifty rows.]
    reply: {en: I could actually do that., zh: 这个我还真能做到。}

  - id: deadline
    goal: {en: Give him a clear deadline., zh: 给他一个明确的截止时间。}
    lines:
      B1: {en: "I'll get it done soon, I promise. Is 'soon' OK?", zh: 我保证尽快做完。“尽快”行吗？}
      B2: {en: "I'll have it ready at some point before we stand up on Friday. That works, doesn't it?", zh: 周五上台之前，我总会弄好的。这样行吧？}
    starter: We need it by ...
    examples:
      - {en: "We need it by Wednesday evening, so we can rehearse.", zh: 我们周三晚上之前就要，这样才能排练。}
      - {en: Tomorrow at six., zh: 明天六点。}
      - {en: "No, Thursday morning at the latest.", zh: 不行，最晚周四上午。}
      - You've got forty-eight hours.
      - Send it before midnight tonight.
      - Let's say noon on Wednesday.
      - Bring it to tomorrow's meeting.
    wrong: [Any time is fine., Just do it soon., We met last Tuesday.]
    reply: {en: I'm setting three alarms as we speak., zh: 我这就设三个闹钟。}

events:
  - id: cover_up
    after: deadline
    chance: 0.6
    goal: {en: Say what you will write on the form., zh: 说说你会在互评表上怎么写。}
    lines:
      B1: {en: "We have to mark each other on a form. You'll say I worked as hard as everyone, right?", zh: 我们还得填表互相打分。你会写我和大家一样努力，对吧？}
      B2: {en: "One tiny thing: on the peer review form, you'll say we all did equal shares, won't you?", zh: 还有件小事：互评表上，你会写大家贡献一样多，对吧？}
    starter: "I'll be honest, so ..."
    examples:
      - {en: "I'll be honest, so it depends on this week.", zh: 我会如实写，所以要看你这周的表现。}
      - {en: I can't lie for you., zh: 我不能替你撒谎。}
      - {en: "If you finish on time, yes.", zh: 你按时完成的话，可以。}
      - I'll say you started late but made up for it.
      - "No, I'll write what really happened."
      - Earn it first.
      - "All right, as long as you pull your weight from now on."
    wrong: [The form is online., It has ten questions., I filled in a form yesterday.]
    reply: {en: Then I'd better give you something nice to write., zh: 那我可得好好表现，让你有好话可写。}

answers:
  - questions: ["Why did you miss the meetings?", "Where have you been?", "Why didn't you reply?"]
    answer: {en: "I kept meaning to come, and then it got awkward.", zh: 我一直想去来着，后来越拖越不好意思。}
  - questions: ["Are you OK?", "Is something wrong?", "Are you having problems?"]
    answer: {en: "I'm fine, just behind and not proud of it.", zh: 我没事，就是落下了，自己也觉得丢人。}
  - questions: ["What are you good at?", "Which part would you like?", "What can you do?"]
    answer: {en: "I can talk to anyone, and I make decent slides.", zh: 我跟谁都能聊，幻灯片也做得不错。}
  - questions: ["When are you free?", "Can you come tonight?", "Do you have time tomorrow?"]
    answer: {en: "Any evening, now that you've caught me.", zh: 既然被你逮着了，哪天晚上都行。}
  - questions: ["Do you have the data?", "Did anyone answer the survey?", "Have you got the file?"]
    answer: {en: "Yes, eighty people answered, and it's all in one file.", zh: 有，八十个人填了，都在一个文件里。}
  - questions: ["Do you still want to be in the group?", "Do you care about the mark?", "Are you dropping the course?"]
    answer: {en: "I want to stay, and I really need to pass.", zh: 我想留下，而且这门课我真得过。}

departures:
  - kind: leaving
    reply: {en: "Oh, OK. I'll, um, be in touch.", zh: 哦，好。我，呃，再联系你。}
  - kind: complaint
    reply: {en: I know. I'd be annoyed with me too., zh: 我知道。换了我，我也生气。}
  - kind: question_back
    reply: {en: "Me? I'm hardly the one to ask right now.", zh: 我？现在问我不太合适吧。}
  - kind: refusal
    at: rescue
    reply: {en: "Please, I'm really stuck. Any idea would help.", zh: 求你了，我真的卡住了。什么主意都行。}
    next: stay
  - kind: remark
    examples: [I'm going to tell the professor., We'll take your name off the project., I'll report you to the tutor.]
    reply: {en: "Please don't, not yet. Give me one chance first.", zh: 别，先别去。先给我一次机会。}

closing: {en: Thanks for coming to me first. I won't let you down twice., zh: 谢谢你先来找我。我不会再让你们失望了。}
