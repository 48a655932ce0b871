scene_id: deposit_dispute
title: {en: Getting your deposit back, zh: 要回租房押金}
level: B2
minutes: 7
setting:
  en: "After two years, you have moved out. Your landlady wants to keep $600 of your deposit. You cleaned the flat, and have photos from the day you moved in that show a stain on the carpet."
  zh: 住了两年后你退了租，房东却要扣 600 美元押金。你打扫过房子，还有入住当天的照片，上面能看到地毯原本就有污渍。
roles:
  agent:
    name: {en: Landlady, zh: 房东}
    persona: Icily polite and careful with money; gives way only to evidence.
    voice: female
  user: {en: A former tenant, zh: 前租客}
vocabulary:
  must: {deposit: 押金, deduct: 扣除, stain: 污渍, evidence: 证据, wear and tear: 正常损耗}
  bonus: {breakdown: 明细, dispute: 争议；提出异议, settle: 了结}
grammar: [tense, verb_form, article]
patterns: [I'd like a breakdown of ..., It was already ... when I moved in., "I'm prepared to ..., provided ..."]

stages:
  - id: breakdown
    goal: {en: Ask what the $600 is for., zh: 问清这 600 美元扣的是什么。}
    lines:
      B1: {en: "You got my email, I suppose. I'm keeping six hundred dollars of the deposit.", zh: 我的邮件你收到了吧。押金我要扣六百美元。}
      B2: {en: "I take it you've seen my email. I'll be holding back six hundred dollars, which I consider rather generous.", zh: 想必你看到我的邮件了。我要扣下六百美元，我觉得这已经很厚道了。}
    starter: I'd like a breakdown of ...
    examples:
      - {en: "I'd like a breakdown of that amount, please.", zh: 我想要这笔钱的明细。}
      - {en: "What is it for?", zh: 扣的是什么钱？}
      - {en: "Could you explain how you reached that figure?", zh: 能解释一下这个数是怎么算出来的吗？}
      - "Why?"
      - "What exactly are you charging me for?"
      - "That seems a lot. What does it cover?"
      - "On what grounds?"
      - I'd like an itemised list.
    wrong: ["That's fine, keep it.", My new flat is lovely., I check my email every day.]
    reply: {en: "It's three hundred for the carpet, two hundred for paint and a hundred for cleaning.", zh: 地毯三百，刷墙两百，清洁一百。}

  - id: carpet
    goal: {en: Explain that the stain is not your fault., zh: 说明污渍不是你弄的。}
    lines:
      B1: {en: "There's a large stain on the carpet. How do you explain that?", zh: 地毯上有一大块污渍。你怎么解释？}
      B2: {en: "There's a stain on that carpet the size of a dinner plate. I assume you won't deny it?", zh: 地毯上有块盘子那么大的污渍。你总不会否认吧？}
    starter: It was already there ...
    examples:
      - {en: It was already there when I moved in., zh: 我搬进来的时候就有了。}
      - {en: I have photos from my first day that show it., zh: 我有入住第一天的照片，上面就有。}
      - {en: That must have been the previous tenant., zh: 那一定是上一个租客弄的。}
      - I didn't make it.
      - "The stain is older than my tenancy, and I can prove it."
      - Check the date on these pictures.
      - It's been there since day one.
    wrong: ["Sorry, I spilled some coffee.", It's a blue carpet., I'll pay for a new one.]
    reply: {en: "Hmm, my own old photos do show it, so forget the carpet.", zh: 嗯，我自己的旧照片上确实也有，那地毯就算了。}

  - id: walls
    goal: {en: Argue that you should not pay for painting., zh: 说明为什么不该由你付刷墙的钱。}
    lines:
      B1: {en: "But the walls look tired, and the paint has faded. Why should I pay for that?", zh: 可是墙面旧了，漆也褪色了。凭什么要我出钱？}
      B2: {en: "The walls, however, are faded and rather shabby. Why should that come out of my pocket?", zh: 不过墙面褪了色，旧得不像样。这笔钱凭什么要我掏？}
    cues: [wear and tear]
    starter: That's normal ...
    examples:
      - {en: That's normal wear and tear after two years., zh: 住了两年，那是正常损耗。}
      - {en: Paint fades by itself., zh: 漆自己就会褪色。}
      - {en: I didn't damage the walls. They just got older., zh: 我没弄坏墙，它只是变旧了。}
      - Repainting is the owner's responsibility.
      - "The sun did that, not me."
      - "A deposit covers damage, not ageing."
      - You'd have to repaint whoever had lived there.
    wrong: [I like white walls., "You're right, I'll pay for the paint.", The carpet was already stained.]
    reply: {en: "You've been reading up on this, I see, so no paint.", zh: 看来你是做过功课的，那刷墙的钱也不扣了。}

  - id: oven
    goal: {en: Respond to the charge for the oven., zh: 回应烤箱的清洁费。}
    lines:
      B1: {en: "That leaves the cleaning. I have a photo of the oven, and it's black inside.", zh: 那就剩清洁费了。我有烤箱的照片，里面都黑了。}
      B2: {en: "Which leaves the cleaning. I have photographs too, and the inside of that oven is a disgrace.", zh: 那就剩清洁费了。我也有照片，那烤箱里面简直不像话。}
    starter: I admit ...
    examples:
      - {en: "I admit I forgot the oven, but a hundred dollars is too much.", zh: 我承认忘了擦烤箱，但一百美元太多了。}
      - {en: "You're right, I missed that.", zh: 您说得对，我漏掉了。}
      - {en: I never used the oven., zh: 我从来没用过烤箱。}
      - I could come back and clean it myself.
      - The rest of the flat was spotless.
      - "Can I see the cleaner's receipt?"
      - "I did clean it, but it's very old."
    wrong: [I enjoy baking., The walls were fine., It's a nice photo of you.]
    reply: {en: "Well, somebody has to deal with it.", zh: 反正总得有人来收拾。}

  - id: offer
    goal: {en: Make an offer to settle it., zh: 提出一个了结的方案。}
    lines:
      B1: {en: "I don't want to argue all day. What do you think is fair?", zh: 我不想争一整天。你觉得怎样才算公平？}
      B2: {en: "I have no wish to drag this out. What would you consider a fair settlement?", zh: 我不想再拖下去了。你觉得怎么了结才算公平？}
    starter: I'm prepared to ...
    examples:
      - {en: "I'm prepared to pay forty dollars, provided you return the rest.", zh: 我愿意出四十美元，条件是您退还其余部分。}
      - {en: Let's split the cleaning cost., zh: 清洁费我们一人一半吧。}
      - {en: "I'll clean the oven, and you return everything.", zh: 我来擦烤箱，您全额退还。}
      - Fifty dollars.
      - Keep the hundred and give me back five hundred.
      - I think I should get the whole deposit back.
      - I'll pay whatever the cleaner's receipt says.
      - Keep a hundred and we'll call it quits.
    wrong: [Life isn't always fair., I lived there for two years., I don't like arguing either.]
    reply: {en: "You drive a hard bargain, but very well.", zh: 你可真会讨价还价，不过好吧。}

  - id: deadline
    goal: {en: Ask for a payment date or written confirmation., zh: 要求确定退款日期或书面确认。}
    lines:
      B1: {en: "I'll send the money when I have time. Is that all?", zh: 我有空就把钱转给你。还有别的事吗？}
      B2: {en: "I'll see to the money at some point, when I have a moment. Will that be all?", zh: 钱的事，等我哪天得空会办的。还有别的事吗？}
    starter: Could you confirm ...
    examples:
      - {en: "Could you confirm in writing that you'll pay by Friday?", zh: 能书面确认您会在周五前付款吗？}
      - {en: "When exactly will I get it?", zh: 我具体什么时候能收到？}
      - {en: "I'd like it within seven days, please.", zh: 请在七天内退给我。}
      - Please put that in an email.
      - "Can we agree on a date?"
      - "By Friday, please."
      - I'd feel better with a firm deadline.
      - "When will I see the money?"
    wrong: ["Yes, that's all.", Take as long as you like., I have plenty of time.]
    reply: {en: You'll have an email today and the money by Friday., zh: 今天给你发邮件，周五前钱到账。}

events:
  - id: reference
    after: oven
    chance: 0.6
    goal: {en: "Stand firm, politely.", zh: 礼貌地坚持立场。}
    lines:
      B1: {en: "You may need a reference from me one day. Are you sure you want to argue?", zh: 你以后也许还需要我写推荐信。你确定要争下去吗？}
      B2: {en: "You may want a reference from me one day, you know. Are you quite sure this is worth the fuss?", zh: 要知道，你以后也许还得找我写推荐信。你确定值得这么计较吗？}
    starter: I'm only asking for ...
    examples:
      - {en: I'm only asking for what I'm owed., zh: 我只是要回我应得的。}
      - {en: "Yes, I'm sure.", zh: 是的，我确定。}
      - {en: A reference has nothing to do with my deposit., zh: 推荐信和押金是两回事。}
      - "I always paid on time, so I'd expect an honest one."
      - "I'd rather settle this nicely, but I can make a formal complaint."
      - "With respect, it's my money."
      - "I don't want to argue, but I won't drop it."
    wrong: ["No, sorry, keep the money.", My new flat is near the park., The oven is black.]
    reply: {en: I was merely mentioning it., zh: 我不过随口一提。}

answers:
  - questions: ["How much was my deposit?", "How much will I get back?", "What about the rest of the deposit?"]
    answer: {en: The deposit was twelve hundred. The other half is already on its way., zh: 押金是一千二，另一半已经转出去了。}
  - questions: ["Is my deposit protected?", "Where is the deposit held?", "Is there a dispute service?"]
    answer: {en: "It's in the official scheme, which can also settle disputes.", zh: 存在官方托管机构，有争议也可以找他们裁定。}
  - questions: ["What does the contract say?", "Is that in the lease?", "Can I see the contract?"]
    answer: {en: It says to leave the flat as you found it., zh: 合同上写着，退房时要恢复入住时的样子。}
  - questions: ["Do you have receipts?", "Have you got a quote?", "Has the work been done?"]
    answer: {en: Not yet. Those are my own estimates., zh: 还没有，那些是我自己估的。}
  - questions: ["Who am I speaking to?", "What's your name?", "Is that the landlady?"]
    answer: {en: "This is Mrs Whitmore, as you well know.", zh: 我是惠特莫尔太太，你很清楚。}
  - questions: ["Have you found a new tenant?", "Is anyone living there now?", "Can I come and see the flat?"]
    answer: {en: It's empty until the first of the month., zh: 下月一号之前都空着。}

departures:
  - kind: leaving
    reply: {en: As you wish. You have my number., zh: 随你。你有我的电话。}
  - kind: complaint
    reply: {en: I'm sorry you think so. I'm simply protecting my property., zh: 你这么想我很遗憾。我只是在维护自己的房产。}
  - kind: question_back
    reply: {en: "Me? I only want what is fair, naturally.", zh: 我？我当然只求公平。}
  - kind: refusal
    at: [carpet, walls]
    reply: {en: "If you have no answer, the charge stays.", zh: 你要是没话说，这笔钱就照扣。}
    next: stay
  - kind: remark
    at: [breakdown, carpet, walls, oven]
    examples: [I'll take you to court., I'm going to call a lawyer., I'll report you.]
    reply: {en: "There's no need for that. I'm listening, aren't I?", zh: 不必如此。我这不是在听吗？}

closing: {en: "Then we're agreed. You were a good tenant, I suppose.", zh: 那就这么定了。说起来，你也算是个好租客。}
