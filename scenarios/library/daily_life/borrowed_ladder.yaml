scene_id: borrowed_ladder
title: {en: Borrowing from a neighbour, zh: 向邻居借东西}
level: A2
minutes: 5
setting:
  en: "You need a ladder for a job at home, and the man next door has one. You live at number 12. Knock and ask."
  zh: 你家里有点活儿要用梯子，隔壁的先生正好有一架。你住 12 号。去敲门借一下吧。
roles:
  agent:
    name: {en: Neighbour, zh: 邻居}
    persona: "A retired builder; gruff, and fonder of his tools than of most people."
    voice: british
  user: {en: The new neighbour, zh: 新搬来的邻居}
vocabulary:
  must: {borrow: 借入, ladder: 梯子, next door: 隔壁, bring back: 归还, careful: 小心的}
  bonus: {lend: 借出, light bulb: 灯泡, favour: 帮忙}
grammar: [verb_form, preposition, word_choice]
patterns: ["Could I borrow ...?", I need it to ..., I'll bring it back ...]

stages:
  - id: who
    goal: {en: Say that you are his neighbour., zh: 告诉他你是他的邻居。}
    lines:
      A2: {en: "Yes? I'm not buying anything. Who are you?", zh: 什么事？我什么都不买。你是谁？}
      B1: {en: "Yes? If you're selling something, I don't want it. Do I know you?", zh: 什么事？要是来推销的，我不要。我认识你吗？}
    starter: I'm your new ...
    examples:
      - {en: "I'm your new neighbour, from number twelve.", zh: 我是您的新邻居，住 12 号。}
      - {en: I live next door., zh: 我住隔壁。}
      - {en: "Hello, I'm Lin. I've just moved in.", zh: 您好，我姓林，刚搬来。}
      - Your neighbour.
      - I'm from number 12.
      - Sorry to bother you. We're neighbours.
      - I'm not selling anything. I live in the next house.
    wrong: [I'm selling ladders., It's a nice day., You have a big house.]
    reply: {en: "Ah, the one with all the boxes.", zh: 哦，就是搬来一大堆箱子的那位。}

  - id: borrow
    goal: {en: Ask to borrow his ladder., zh: 向他借梯子。}
    lines:
      A2: {en: "Well, what do you want?", zh: 那你有什么事？}
      B1: {en: "Well, you didn't knock just to say hello. What can I do for you?", zh: 你敲门总不是光为了问好吧。有什么事？}
    cues: [borrow your ladder, borrow a ladder, lend me your ladder]
    starter: Could I borrow ...
    examples:
      - {en: "Could I borrow your ladder, please?", zh: 我能借一下您的梯子吗？}
      - {en: "Do you have a ladder?", zh: 您有梯子吗？}
      - {en: I need a ladder for an hour., zh: 我想用一个小时梯子。}
      - "Can you lend me your ladder?"
      - "Your ladder, if that's OK."
      - "May I use your ladder?"
      - I was wondering if I could borrow a ladder.
    wrong: ["Would you like to borrow my ladder?", I want to say hello., "Could I borrow some sugar?"]
    reply: {en: "Hmm, I've had that ladder for forty years.", zh: 嗯，那梯子跟了我四十年了。}

  - id: purpose
    goal: {en: Say what you need it for., zh: 说说你借梯子做什么。}
    lines:
      A2: {en: "What do you need it for?", zh: 你要用它干什么？}
      B1: {en: "I don't lend it to just anyone. What's the job?", zh: 我可不是谁都借的。要干什么活儿？}
    cues: [light bulb, paint, curtains, roof]
    starter: I need it to ...
    examples:
      - {en: I need it to change a light bulb., zh: 我要用它换灯泡。}
      - {en: To paint my kitchen., zh: 刷厨房的墙。}
      - {en: My cat is in a tree., zh: 我的猫上树了。}
      - I want to clean the windows.
      - For putting up curtains.
      - There's a ball on my roof.
      - I can't reach the top of my cupboard.
      - My light is broken.
    wrong: [For two hours., It's a good ladder., I need it very much.]
    reply: {en: "Well, it can do that.", zh: 嗯，这活儿它干得了。}

  - id: safety
    goal: {en: Promise to be careful., zh: 保证你会小心。}
    lines:
      A2: {en: "My last neighbour broke my best hammer. Will you be careful?", zh: 上一个邻居弄坏了我最好的锤子。你会小心吗？}
      B1: {en: "The last person who borrowed something brought it back in two pieces. Why should I trust you?", zh: 上一个来借东西的人，还回来时断成了两截。我凭什么相信你？}
    starter: I promise I'll ...
    examples:
      - {en: I promise I'll be very careful., zh: 我保证会非常小心。}
      - {en: "Yes, of course.", zh: 会的，当然。}
      - {en: "If I break it, I'll buy you a new one.", zh: 要是弄坏了，我赔您一架新的。}
      - "Don't worry, I'll look after it."
      - You can trust me.
      - I always take good care of things.
      - I will. My friend will hold it for me.
    wrong: [I have a hammer too., I often break things., Your neighbour was bad.]
    reply: {en: "All right, you have an honest face.", zh: 好吧，你看着是个老实人。}

  - id: return
    goal: {en: Say when you will bring it back., zh: 说说你什么时候还。}
    lines:
      A2: {en: "When will I get it back?", zh: 什么时候还我？}
      B1: {en: "And when exactly will I see it again?", zh: 那我到底什么时候能再见到它？}
    cues: [bring it back, return it, give it back]
    starter: I'll bring it back ...
    examples:
      - {en: I'll bring it back this evening., zh: 我今晚就还回来。}
      - {en: Tomorrow morning., zh: 明天早上。}
      - {en: In about an hour., zh: 大概一个小时以后。}
      - "Is Sunday OK?"
      - Before six.
      - As soon as I finish.
      - You'll have it by lunchtime.
    wrong: [I moved here last week., At your door., It's very heavy.]
    reply: {en: I'll write that on my calendar., zh: 我会记在日历上的。}

events:
  - id: favour
    after: return
    chance: 0.6
    goal: {en: Say if you can help with his phone., zh: 说说你能不能帮他弄手机。}
    lines:
      A2: {en: "Wait, one thing. My phone makes no sound now. Can you help?", zh: 等等，有件事。我的手机不响了。你能帮忙吗？}
      B1: {en: "Before you go, my phone has stopped ringing and I can't work out why. Could you take a look?", zh: 先别走，我的手机不响了，怎么也弄不明白。你能看看吗？}
    starter: "Sure, let me ..."
    examples:
      - {en: "Sure, let me have a look.", zh: 当然，我来看看。}
      - {en: Of course., zh: 当然可以。}
      - {en: "Sorry, I'm not good with phones.", zh: 抱歉，我不太懂手机。}
      - I think it's on silent.
      - I can help when I come back.
      - "No, but my son can."
      - "Yes, just press this button."
      - Let me see.
    wrong: [My phone is new., I need a ladder., I like music.]
    reply: {en: "Hmm, give me a hammer any day.", zh: 唉，还是锤子好使。}

answers:
  - questions: ["What's your name?", "What should I call you?", "Who are you?"]
    answer: {en: It's Mr Hobbs to you., zh: 叫我霍布斯先生。}
  - questions: ["How long have you lived here?", "Have you been here long?", "When did you move here?"]
    answer: {en: I've been here for thirty-five years., zh: 我在这儿住了三十五年了。}
  - questions: ["Is it heavy?", "How tall is the ladder?", "Is it safe?"]
    answer: {en: "It's three metres, light, and as safe as houses.", zh: 三米高，很轻，稳当得很。}
  - questions: ["Can you help me?", "Could you hold it for me?", "Can you do it for me?"]
    answer: {en: "Not with my knees, I'm afraid.", zh: 我这膝盖怕是不行。}
  - questions: ["Do I need to pay?", "How much do you want?", "Can I give you something?"]
    answer: {en: I don't take money from neighbours., zh: 我不收邻居的钱。}
  - questions: ["Do you have other tools?", "Can I borrow a hammer too?", "Do you have a drill?"]
    answer: {en: One thing at a time., zh: 一样一样来。}
  - questions: ["What was your job?", "What do you do?", "Why do you have so many tools?"]
    answer: {en: I was a builder. I built half this street., zh: 我以前是盖房子的，这条街一半是我盖的。}
  - questions: ["Do you live alone?", "Do you have a family?", "Are you married?"]
    answer: {en: It's just me and my tools., zh: 就我和我这些工具。}
  - questions: ["Can I keep it longer?", "Can I keep it until tomorrow?", "When do you need it back?"]
    answer: {en: "I need it on Sunday, and not a day later.", zh: 我星期天要用，一天也不能晚。}
  - questions: ["What's wrong with your phone?", "Can I see your phone?", "Is your phone on silent?"]
    answer: {en: "I pressed something, and now it never rings.", zh: 我按了个什么键，它就再也不响了。}
  - questions: ["When is the rubbish collected?", "Where do I put the bins?", "Which day is bin day?"]
    answer: {en: Bins go out on Tuesday., zh: 星期二把垃圾桶推出去。}
  - questions: ["Would you like some tea?", "Can I bring you a cake?", "Do you like dumplings?"]
    answer: {en: "Well, I never say no to that.", zh: 这个嘛，我从来不拒绝。}

departures:
  - kind: leaving
    reply: {en: Suit yourself. You know where I live., zh: 随你。反正你知道我住哪儿。}
  - kind: complaint
    reply: {en: Hmph. My wife says that too. Sorry., zh: 哼，我太太也这么说。抱歉。}
  - kind: question_back
    reply: {en: "Me? I fix things and I drink tea.", zh: 我？我修东西，喝茶。}
  - kind: refusal
    at: [safety, return]
    reply: {en: Then the ladder stays with me., zh: 那梯子就还是留在我这儿。}
    next: stay
  - kind: remark
    examples: [Your garden is beautiful., You have a lovely house., Your home is very nice.]
    reply: {en: It should be. I work on it every day., zh: 那当然，我天天收拾。}

closing: {en: "Here it is, then. And welcome to the street.", zh: 那就拿去吧。欢迎搬到这条街来。}
