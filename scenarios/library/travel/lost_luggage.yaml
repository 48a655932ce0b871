scene_id: lost_luggage
title: {en: Lost luggage, zh: 行李丢了}
level: A2
minutes: 5
setting:
  en: "You have just landed from Beijing on flight CA937. Everyone else has their bags, but your suitcase hasn't come. Go to the baggage desk. You can make up the details."
  zh: 你刚乘 CA937 航班从北京抵达。别人都拿到了行李，你的箱子却没出来。去行李服务台问问。细节可以自己编。
roles:
  agent:
    name: {en: Baggage agent, zh: 行李服务员}
    persona: "Priya, unshakeable and dry. She speaks of suitcases as if they had run away from home."
    voice: female
  user: {en: A passenger, zh: 乘客}
vocabulary:
  must: {suitcase: 行李箱, arrive: 到达, flight: 航班, look like: 看起来像, deliver: 送到}
  bonus: {label: 标签, receipt: 收据, missing: 不见了的}
grammar: [tense, word_order]
patterns: [My suitcase didn't ..., It's a big ..., Please send it to ...]

stages:
  - id: report
    goal: {en: Say that your suitcase hasn't come., zh: 说明你的箱子没到。}
    lines:
      A1: {en: "Hello. You have no bag and a sad face. What's wrong?", zh: 您好。您两手空空，还愁眉苦脸的。怎么了？}
      A2: {en: "Hello, nobody comes to my desk with good news. What's happened?", zh: 您好，来我这个柜台的都没有好消息。出什么事了？}
      B1: {en: "Good evening, I saw you watching that empty belt for half an hour. What seems to be the problem?", zh: 晚上好，我看您盯着那条空传送带半个小时了。遇到什么问题了？}
    starter: My suitcase didn't ...
    examples:
      - {en: My suitcase didn't arrive., zh: 我的箱子没到。}
      - {en: I can't find my bag., zh: 我找不到我的行李。}
      - {en: My luggage is missing., zh: 我的行李不见了。}
      - "I waited for an hour, but it never came out."
      - I think you lost my suitcase.
      - "Where is my bag?"
      - I'd like to report a lost case.
      - "I've waited for an hour, and there's no bag."
    wrong: [My suitcase is heavy., The flight was long., I need a taxi.]
    reply: {en: "Don't worry, most of them come home.", zh: 别担心，它们大多数都会回家的。}

  - id: flight
    goal: {en: Say which flight you were on., zh: 说说你坐的是哪趟航班。}
    lines:
      A1: {en: "What is your flight number?", zh: 您的航班号是多少？}
      A2: {en: "Which flight did you come in on?", zh: 您是坐哪趟航班来的？}
    starter: I was on ...
    cues: [CA937, from Beijing]
    examples:
      - {en: I was on flight CA937., zh: 我坐的是 CA937 航班。}
      - {en: CA937., zh: CA937。}
      - {en: The one from Beijing., zh: 从北京来的那趟。}
      - It's CA nine three seven.
      - I flew from Beijing with Air China.
      - Flight 937.
      - Here's my boarding pass. It's CA937.
    wrong: [I was in seat 20A., I came by plane., It took ten hours.]
    reply: {en: "Ah, that one again.", zh: 啊，又是这趟。}

  - id: describe
    goal: {en: Describe your suitcase., zh: 描述一下你的箱子。}
    lines:
      A1: {en: "What colour is it? Is it big or small?", zh: 它是什么颜色的？大还是小？}
      A2: {en: "What does it look like? Please don't just say black.", zh: 它长什么样？可别只说是黑色的。}
      B1: {en: "I have two hundred black suitcases back there. How would I recognise yours?", zh: 我后面堆着两百个黑箱子。我怎么认出您的那个？}
    starter: It's a big ...
    cues: [blue, red, black, silver]
    examples:
      - {en: It's a big blue suitcase with a panda sticker., zh: 是个蓝色的大箱子，上面有熊猫贴纸。}
      - {en: Small and red., zh: 小的，红色的。}
      - {en: It has a yellow label., zh: 上面有个黄色的标签。}
      - "Sorry, it's black!"
      - "It's silver, with four wheels."
      - A soft green bag with my name on it.
      - "Medium size, and the handle is broken."
    wrong: [I bought it last year., I look like my father., It was on the plane.]
    reply: {en: That's on the form now., zh: 已经记在表上了。}

  - id: need
    goal: {en: Say what you need for tonight., zh: 说说你今晚需要什么。}
    lines:
      A1: {en: "Oh, it's in Paris! It comes tomorrow. What do you need for tonight?", zh: 查到了，它在巴黎！明天到。您今晚需要什么？}
      A2: {en: "Here it is, on holiday in Paris until tomorrow. What do you need for tonight?", zh: 找到了，它在巴黎度假呢，明天才到。您今晚需要什么？}
      B1: {en: "Here it is, enjoying a night in Paris without you. Is there anything you can't manage without until tomorrow?", zh: 找到了，它撇下您在巴黎过夜呢。明天之前，有什么是您非用不可的吗？}
    starter: I need ...
    examples:
      - {en: I need a toothbrush and some clothes., zh: 我需要牙刷和几件衣服。}
      - {en: A phone charger., zh: 手机充电器。}
      - {en: Nothing. I can wait., zh: 没什么，我可以等。}
      - My warm coat is in there.
      - "I have a meeting, so I need a clean shirt."
      - Just something to sleep in.
      - My medicine is in that bag.
    wrong: [Paris is beautiful., I went there last year., Tonight is Friday.]
    reply: {en: "We pay for anything urgent, so keep your receipts.", zh: 急需的东西费用由我们承担，请留好收据。}

  - id: delivery
    goal: {en: "Say where to send it, or offer to collect it.", zh: 说说把箱子送到哪里，或者说你自己来取。}
    lines:
      A1: {en: "We can bring it to you. Where are you staying?", zh: 我们可以给您送过去。您住在哪儿？}
      A2: {en: "We can deliver it tomorrow afternoon. Where shall we send it?", zh: 我们明天下午可以送过去。送到哪儿？}
    starter: Please send it to ...
    cues: [hotel]
    examples:
      - {en: Please send it to the Park Hotel., zh: 请送到公园酒店。}
      - {en: To my friend's flat., zh: 送到我朋友的公寓。}
      - {en: I'll come and get it., zh: 我自己来取。}
      - "The Hilton, near the station."
      - I'm staying at 10 King Street.
      - My university dormitory.
      - "Can I pick it up here?"
    wrong: [I'm staying for a week., Tomorrow is fine., Please send me a postcard.]
    reply: {en: "Done, and I'll text you when it lands.", zh: 好了，它一落地我就给您发短信。}

events:
  - id: wrong_case
    after: describe
    chance: 0.6
    goal: {en: Say that this suitcase isn't yours., zh: 说明这个箱子不是你的。}
    lines:
      A1: {en: "Here is one like that. It's full of toy ducks. Is it yours?", zh: 这儿有个差不多的。里面全是玩具鸭子。是您的吗？}
      A2: {en: "This one looks similar, and it's full of rubber ducks. Is it yours?", zh: 这个看着挺像，里面装满了橡皮鸭。是您的吗？}
    starter: "No, mine has ..."
    examples:
      - {en: "No, mine has clothes in it.", zh: 不是，我的里面是衣服。}
      - {en: That's not mine., zh: 那不是我的。}
      - {en: No., zh: 不是。}
      - "I didn't pack any ducks!"
      - "It looks similar, but mine is bigger."
      - "No, that's someone else's name."
      - "Sorry, wrong bag."
    wrong: [My son likes ducks., I like toys., It's very full.]
    reply: {en: "Pity, they've been here a month.", zh: 可惜，它们都在这儿待一个月了。}

answers:
  - questions: ["When will I get it?", "How long will it take?", "When will it arrive?"]
    answer: {en: Most bags arrive the next day., zh: 大多数行李第二天就能到。}
  - questions: ["Will you pay me?", "Can I get compensation?", "How much can I spend?"]
    answer: {en: We pay up to fifty pounds a day for what you need., zh: 必需品我们每天最多报销五十英镑。}
  - questions: ["What if you can't find it?", "What if it's lost forever?", "What if it doesn't come?"]
    answer: {en: "After twenty-one days, you can claim for it.", zh: 二十一天后还没到，您可以申请赔偿。}
  - questions: ["How can I contact you?", "Is there a number to call?", "Can I check online?"]
    answer: {en: Our number and website are on this form., zh: 这张表上有我们的电话和网址。}
  - questions: ["Is delivery free?", "Do I have to pay?", "How much does it cost?"]
    answer: {en: Delivery is free., zh: 送行李是免费的。}
  - questions: ["What's your name?", "Who are you?", "Who should I ask for?"]
    answer: {en: Ask for Priya., zh: 找普里娅就行。}

departures:
  - kind: leaving
    reply: {en: All right. Come back before you leave the airport., zh: 好的。离开机场前请再来一趟。}
  - kind: complaint
    reply: {en: You have every right to be cross. I'm sorry., zh: 您生气是应该的。很抱歉。}
  - kind: question_back
    reply: {en: "Me? I only ever travel with hand luggage.", zh: 我吗？我出门从来只带随身行李。}
  - kind: change
    reply: {en: "No problem, I'll change the form.", zh: 没问题，我改一下表。}
  - kind: refusal
    at: [flight, describe]
    reply: {en: "I can't find it without that, I'm afraid.", zh: 没有这个信息，我恐怕找不到。}
    next: stay
  - kind: remark
    examples: [Everything I have is in it., It's very important., I'm really worried.]
    reply: {en: I understand. I'll mark it as urgent., zh: 我理解。我给它标成加急。}

closing: {en: "Here's your copy of the form. At least you have nothing to carry!", zh: 这是您的那份表。至少您现在不用拎东西了！}
