scene_id: work_mistake
title: {en: Owning up to a mistake, zh: 向上司承认错误}
level: B2
minutes: 7
setting:
  en: An hour ago you emailed one client's confidential prices to a different client. Your boss does not know yet. Tell her before someone else does.
  zh: 一小时前，你把一位客户的保密报价误发给了另一位客户。上司还不知道。赶在别人之前告诉她。
roles:
  agent:
    name: {en: Head of sales, zh: 销售总监}
    persona: "Quiet and exact; never raises her voice, forgives mistakes and cannot stand excuses."
    voice: british
  user: {en: An account manager, zh: 客户经理}
vocabulary:
  must: {by mistake: 不小心, attach: 添加附件, confidential: 保密的, responsibility: 责任, apologise: 道歉}
  bonus: {oversight: 疏忽, recall: 撤回, put right: 补救}
grammar: [tense, verb_form, preposition]
patterns: [I'm afraid I've ..., I should have ..., "From now on, I'll ..."]

stages:
  - id: confess
    goal: {en: Tell her what you did., zh: 告诉她你做错了什么。}
    lines:
      B1: {en: You look pale. Sit down and tell me what has happened., zh: 你脸色不好。坐下，告诉我出了什么事。}
      B2: {en: You've walked past my door three times. You'd better sit down and tell me what's happened., zh: 你已经在我门口走过三趟了。还是坐下，说说出了什么事吧。}
    starter: I'm afraid I've ...
    examples:
      - {en: I'm afraid I've sent confidential prices to the wrong client., zh: 很抱歉，我把保密报价发错客户了。}
      - {en: I emailed the wrong file to a customer., zh: 我给客户发错文件了。}
      - {en: "One client has seen another's prices, and it's my fault.", zh: 一位客户看到了另一位客户的价格，是我的错。}
      - I attached the wrong price list by mistake.
      - I sent an email to the wrong person.
      - I've accidentally leaked a client's quote.
      - "Bad news: I shared our private rates with someone who shouldn't have them."
    wrong: [Everything is going well., I sent a lot of emails today., Our prices are confidential.]
    reply: {en: "I see, and thank you for coming to me yourself.", zh: 明白了，谢谢你主动来告诉我。}

  - id: cause
    goal: {en: Explain how it happened., zh: 说明事情是怎么发生的。}
    lines:
      B1: {en: "I'm not angry yet. How did it happen?", zh: 我还没生气。这是怎么发生的？}
      B2: {en: "I'd like to understand it before I react. How exactly did it come about?", zh: 我想先弄明白再表态。到底是怎么发生的？}
    starter: I should have ...
    examples:
      - {en: "I should have checked the address, but I was in a hurry.", zh: 我本该核对地址的，可当时太赶了。}
      - {en: The two files had almost the same name., zh: 两个文件的名字几乎一样。}
      - {en: I was careless., zh: 是我粗心。}
      - The address filled itself in and I didn't notice.
      - I was on the phone while I was writing it.
      - I clicked send without opening the attachment.
      - "Both contacts are called David, and I mixed them up."
    wrong: [It happened an hour ago., The client is in Germany., It won't happen again.]
    reply: {en: "Easily done, which is what worries me.", zh: 这种错很容易犯，这正是我担心的。}
    branches:
      - when: The employee blames a colleague or the software.
        examples: [It was my assistant's fault., "The email system is terrible, it chose the wrong address.", Tom gave me the wrong file., Nobody told me the file had changed.]
        next: ownership
        reply: {en: That may be so., zh: 也许是这样。}
    next: so_far

  - id: ownership
    goal: {en: Accept your own part in it., zh: 承认你自己的那份责任。}
    lines:
      B1: {en: "But you pressed the button. What was your part in this?", zh: 可发送键是你按的。你自己有什么责任？}
      B2: {en: "But it went out with your name on it. Which part of this is yours?", zh: 可邮件是以你的名义发出去的。哪一部分责任是你的？}
    starter: "You're right, I take ..."
    examples:
      - {en: "You're right, I take full responsibility.", zh: 您说得对，我负全责。}
      - {en: I didn't check it., zh: 我没有检查。}
      - {en: "In the end, it was my mistake.", zh: 说到底，是我的错。}
      - I ought to have opened the file first.
      - "All of it, and I shouldn't have blamed anyone."
      - "I sent it, so it's down to me."
      - I was rushing.
    wrong: [It's all Tom's fault., My name is at the bottom., The software is very old.]
    reply: {en: That's what I needed to hear., zh: 我要听的就是这句话。}

  - id: so_far
    goal: {en: Say what you have done about it so far., zh: 说说你到目前为止采取了什么措施。}
    lines:
      B1: {en: "It's been an hour. What have you done since then?", zh: 已经过去一小时了。这期间你做了什么？}
      B2: {en: "An hour is a long time in an inbox. What steps have you taken so far, if any?", zh: 邮件在收件箱里躺一小时可不短了。你采取过什么措施吗？}
    starter: I've already ...
    examples:
      - {en: I've already asked them to delete it., zh: 我已经请对方删除了。}
      - {en: "I tried to recall it, but it was too late.", zh: 我试过撤回，但来不及了。}
      - {en: Nothing yet. I came straight to you., zh: 还没有，我直接来找您了。}
      - I called IT and they blocked the link.
      - I've left a message for the person who got it.
      - I wanted your advice before doing anything.
      - I checked exactly what was in the file.
    wrong: [I've worked here for two years., It was a long email., The client ordered last month.]
    reply: {en: "All right, then we know where we are.", zh: 好，那情况就清楚了。}

  - id: apology
    goal: {en: Apologise as you would to the client., zh: 像面对客户那样道歉。}
    lines:
      B1: {en: "You must call the client whose prices you sent. Imagine I'm him: what do you say?", zh: 你得给报价被泄露的那位客户打电话。假设我就是他，你怎么说？}
      B2: {en: "The client whose prices got out must hear it from you. Pretend I've just picked up the phone, and apologise to me.", zh: 报价被泄露的那位客户，必须由你亲口告知。就当我刚接起电话，向我道歉吧。}
    starter: I'm calling to apologise for ...
    examples:
      - {en: I'm calling to apologise for sharing your prices by mistake., zh: 我打电话是想向您道歉，我不慎泄露了您的报价。}
      - {en: I'm very sorry. It should never have happened., zh: 非常抱歉，这种事本不该发生。}
      - {en: "I've let you down, and I want to put it right.", zh: 我辜负了您的信任，我想尽力补救。}
      - Please accept my sincere apologies.
      - "I owe you an apology, because I sent your quote to another company."
      - I made a serious error and I'm truly sorry.
      - "Sorry, this was entirely my fault."
    wrong: ["It's not a big problem, so don't worry.", "Would you like to place another order?", He usually answers in the morning.]
    reply: {en: "Say it just like that, and then let him speak.", zh: 就这么说，然后听他讲。}

  - id: prevent
    goal: {en: Say how you will stop it happening again., zh: 说说你如何防止再犯。}
    lines:
      B1: {en: "Being sorry isn't a plan. How will you stop this from happening again?", zh: 光抱歉不算办法。你怎么防止再发生？}
      B2: {en: "Feeling dreadful wears off in about a week. What will actually be different after that?", zh: 难受劲儿一个星期就过去了。那之后，到底会有什么不同？}
    starter: "From now on, I'll ..."
    examples:
      - {en: "From now on, I'll open every attachment before I send it.", zh: 从现在起，每个附件我都先打开看过再发。}
      - {en: I'll put passwords on the price lists., zh: 我会给报价单加密码。}
      - {en: A separate folder for each client., zh: 每个客户单独建一个文件夹。}
      - I've set a two-minute delay on my emails.
      - A colleague could check anything confidential.
      - I'm turning off automatic addresses.
      - I'll double-check the name every time.
    wrong: [I feel really terrible., It happened this morning., I was in a hurry.]
    reply: {en: "Good, and I may ask the whole team to do the same.", zh: 好，我也许会让整个团队都照这样做。}

events:
  - id: demand
    after: so_far
    chance: 0.5
    goal: {en: Suggest how to answer the request for a lower price., zh: 建议如何回应对方的降价要求。}
    lines:
      B1: {en: "Oh, here's an email from the client who got the file. They want the same low price, so what do we say?", zh: 哦，收到文件的那位客户来邮件了。他们也要同样的低价，我们怎么回？}
      B2: {en: "Ah, the client who received it has just written, demanding the same discount. How would you answer them?", zh: 啊，收到文件的那位客户刚来信，要求同样的折扣。你会怎么答复？}
    starter: I'd explain that ...
    examples:
      - {en: I'd explain that the price depends on the size of the order., zh: 我会解释说，价格取决于订单量。}
      - {en: We could offer a small discount this once., zh: 这一次可以给一点小折扣。}
      - {en: "Say no, but politely.", zh: 拒绝，但要客气。}
      - They can have it if they sign a longer contract.
      - I'd call them and talk it through.
      - Tell them every deal is different.
      - I think we have to match it.
    wrong: [They wrote very quickly., I sent it at ten., Discounts are popular.]
    reply: {en: "I'll think that over, but the other client comes first.", zh: 我考虑一下，不过另一位客户更要紧。}

answers:
  - questions: ["Am I going to be fired?", "Will I lose my job?", "Am I in trouble?"]
    answer: {en: Not for one mistake that you told me about., zh: 犯一次错又主动说了，不至于。}
  - questions: ["Will we lose the client?", "How bad is it?", "Will they cancel the contract?"]
    answer: {en: "It's serious, but people forgive a quick, honest call.", zh: 是挺严重，不过及时、坦诚地打个电话，对方多半会谅解。}
  - questions: ["Do we have to tell them?", "Can we keep it quiet?", "Does the client need to know?"]
    answer: {en: "Yes, we tell them, and today.", zh: 必须告诉他们，而且就在今天。}
  - questions: ["Can you call them for me?", "Will you join the call?", "Could you help me?"]
    answer: {en: "I'll sit beside you, but you'll do the talking.", zh: 我会坐在你旁边，但话得你来说。}
  - questions: ["Should I tell the legal team?", "Do I need to write a report?", "Who else needs to know?"]
    answer: {en: "Write me half a page, and I'll speak to Legal.", zh: 给我写半页说明，法务那边我去说。}
  - questions: ["Have you ever made a mistake like this?", "Has this happened before?", "Did it ever happen to you?"]
    answer: {en: I once sent the whole company's salaries to the printer downstairs., zh: 我有一次把全公司的工资表发到了楼下的打印机上。}

departures:
  - kind: leaving
    reply: {en: "Take five minutes, then come back. This won't improve with age.", zh: 缓五分钟再回来。这事越拖越糟。}
  - kind: complaint
    reply: {en: I don't mean to be hard on you. I just need the facts., zh: 我不是要为难你，我只是需要了解事实。}
  - kind: question_back
    reply: {en: "I have a view, but I'd like yours first.", zh: 我有想法，但想先听你的。}
  - kind: refusal
    at: [confess, apology, ownership]
    reply: {en: "I know it's uncomfortable, but it has to be said.", zh: 我知道不好开口，但这话必须说。}
    next: stay
  - kind: remark
    examples: [I feel terrible., I'm so embarrassed., My hands are shaking.]
    reply: {en: "I can see that. Breathe, and we'll sort it out.", zh: 看得出来。深呼吸，我们一起解决。}

closing: {en: Go and make that call. And then have some lunch., zh: 去打电话吧。打完去吃点午饭。}
