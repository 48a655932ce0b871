scene_id: unpaid_loan
title: {en: Asking a friend to pay you back, zh: 请朋友还钱}
level: B2
minutes: 8
setting: {en: "You lent a friend five hundred in March. He has forgotten, and you need it.", zh: 三月你借给朋友五百块。他忘了，而你正需要这笔钱。}
roles:
  agent:
    name: {en: Forgetful friend, zh: 健忘的朋友}
    persona: Sunny and hopeless with money.
    voice: male
  user: {en: The lender, zh: 借出钱的人}
vocabulary:
  must: {lend: 借出, owe: 欠, pay back: 偿还, awkward: 尴尬的}
  bonus: {instalment: 分期付款, bring up: 提起, settle up: 结清}
grammar: [preposition, number, tense]
patterns: [Shall we say ..., "The thing is, ...", "I hate to bring it up, but ..."]

stages:
  - id: remind
    goal: {en: Remind him of the loan., zh: 提醒他借钱的事。}
    lines:
      B2: {en: "Look at my new guitar! Anyway, what did you want to talk about?", zh: 看我的新吉他！对了，你想聊什么？}
      C1: {en: "Feast your eyes on my new guitar! Why the long face?", zh: 欣赏一下我的新吉他！你怎么愁眉苦脸的？}
    starter: "I hate to bring it up, but ..."
    examples:
      - {en: "I hate to bring it up, but you still owe me five hundred.", zh: 真不想提，可你还欠我五百。}
      - {en: It's about the money I lent you., zh: 是我借你那笔钱的事。}
      - {en: "Could you pay me back?", zh: 能还我钱吗？}
      - "Remember that loan in March?"
      - I need my five hundred back.
      - You haven't repaid me yet.
      - We need to settle up.
    wrong: [Nice guitar., "Can I borrow it?", Nothing much.]
    reply: {en: "Ah, and me standing here with a guitar.", zh: 啊，我还抱着把吉他。}

  - id: need
    goal: {en: Say why you need the money., zh: 说明你为什么需要这笔钱。}
    lines:
      B2: {en: "Is it urgent? What do you need it for?", zh: 急吗？你要用来做什么？}
      C1: {en: "I'd assumed you were rolling in it. Why the sudden need?", zh: 我还以为你不差钱。怎么突然要用？}
    starter: "The thing is, ..."
    examples:
      - {en: "The thing is, my rent is due.", zh: 是这样，我该交房租了。}
      - {en: My car broke down., zh: 我的车坏了。}
      - {en: I'm short this month., zh: 这个月手头紧。}
      - I have bills to pay.
      - I'm saving for a course.
      - It's for my flight home.
      - I need a new laptop.
      - "It's my money, and I'd simply like it back."
    wrong: [I don't need it., March was cold., You play well.]
    reply: {en: "I had no idea, sorry.", zh: 我真不知道，抱歉。}

  - id: plan
    goal: {en: Suggest paying a little at a time., zh: 建议分几次还。}
    lines:
      B2: {en: "I can't pay it all at once. What can we do?", zh: 我一次还不清。怎么办？}
      C1: {en: "I couldn't lay my hands on the whole sum. Is there a way round that?", zh: 我一下子凑不出全部。有变通办法吗？}
    starter: How about ...
    examples:
      - {en: "How about paying a hundred a month?", zh: 每月还一百怎么样？}
      - {en: Half now and half later., zh: 先还一半，以后再还一半。}
      - {en: Pay in instalments., zh: 分期还吧。}
      - Give me fifty each week.
      - We could spread it out.
      - Just pay a bit at a time.
      - Split it into three payments.
    wrong: [Pay it all today., Keep the money., Banks are closed.]
    reply: {en: That I can manage., zh: 这我做得到。}

  - id: date
    goal: {en: Name a day for the first payment., zh: 定下第一次还钱的日子。}
    lines:
      B2: {en: "When do you want the first part?", zh: 第一笔你什么时候要？}
      C1: {en: "Give me a deadline, or I'll drift. When's the first payment due?", zh: 给我个期限，不然我会拖。第一笔什么时候？}
    starter: Shall we say ...
    examples:
      - {en: "Shall we say this Friday?", zh: 这周五怎么样？}
      - {en: Tomorrow., zh: 明天。}
      - {en: By the end of the month., zh: 月底前。}
      - On your next payday.
      - I need it by Monday.
      - The first of June.
      - "Within a week, please."
    wrong: [Whenever you like., In cash., I lent it in March.]
    reply: {en: It's going in my phone., zh: 我记到手机里。}

  - id: again
    goal: {en: Refuse to lend him more., zh: 拒绝再借钱给他。}
    lines:
      B2: {en: "One small thing. Could you lend me twenty for a taxi?", zh: 还有件小事。能借我二十打车吗？}
      C1: {en: "This is poor timing, but you couldn't spare twenty for a cab?", zh: 时机不太对，不过能匀我二十打车吗？}
    starter: I'm afraid ...
    examples:
      - {en: I'm afraid the bank is closed until you've paid., zh: 恐怕你还清之前，本银行不营业。}
      - {en: Absolutely not., zh: 绝对不行。}
      - {en: Not this time., zh: 这次不行。}
      - You must be joking.
      - "Sorry, take the bus."
      - I'd rather not lend any more.
      - No more loans.
    wrong: ["Sure, here you are.", Take fifty., Taxis are quick.]
    reply: {en: The walk will do me good., zh: 走走对我也好。}

events:
  - id: pizza
    after: need
    chance: 0.6
    goal: {en: Say that the pizza does not count., zh: 说明那顿比萨不能抵账。}
    lines:
      B2: {en: "But I bought you a pizza in May. Doesn't that make us even?", zh: 可我五月请你吃过比萨。不算扯平吗？}
      C1: {en: "Surely that pizza in May wiped the slate clean?", zh: 五月那顿比萨总该抵了吧？}
    starter: One pizza ...
    examples:
      - {en: One pizza is hardly worth five hundred., zh: 一个比萨可不值五百。}
      - {en: That doesn't count., zh: 那不算。}
      - {en: "Nice try, but no.", zh: 想得美，不行。}
      - That was a gift.
      - We're nowhere near even.
      - A meal isn't a repayment.
      - "No, you still owe me."
    wrong: ["Yes, we're even.", I love pizza., Forget the money.]
    reply: {en: It was worth a try., zh: 我就试试。}

answers:
  - questions: ["How much was the guitar?", "Was it expensive?", "What did it cost?"]
    answer: {en: Please don't ask me that today., zh: 今天就别问这个了。}
  - questions: ["When is payday?", "When do you get paid?", "Have you been paid?"]
    answer: {en: "This Friday, thank goodness.", zh: 这周五，谢天谢地。}
  - questions: ["Did you forget?", "Do you remember?", "Why didn't you pay?"]
    answer: {en: It honestly slipped my mind., zh: 我真给忘了。}
  - questions: ["Are you in trouble?", "Do you owe others?", "Are you in debt?"]
    answer: {en: Only to you and the library., zh: 只欠你和图书馆。}
  - questions: ["How much do you have?", "Any cash on you?", "What's in your wallet?"]
    answer: {en: Three coins and a bus ticket., zh: 三个硬币和一张车票。}
  - questions: ["Are you offended?", "Are we OK?", "Do you mind my asking?"]
    answer: {en: "We're fine, you were right to ask.", zh: 没事，你该问的。}

departures:
  - kind: leaving
    reply: {en: "All right, I'll text you about it.", zh: 好，我发消息跟你说。}
  - kind: complaint
    reply: {en: "You're right, I've been careless.", zh: 你说得对，是我太马虎。}
  - kind: question_back
    reply: {en: "Me, I'm broke but musical.", zh: 我嘛，没钱，但有音乐。}
  - kind: remark
    examples: [Sell the guitar., Return the guitar., Give me the guitar.]
    reply: {en: Anything but that!, zh: 这个可不行！}

closing: {en: Thanks for saying it to my face., zh: 谢谢你当面跟我说。}
