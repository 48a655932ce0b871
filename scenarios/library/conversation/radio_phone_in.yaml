scene_id: radio_phone_in
title: {en: Calling a radio phone-in, zh: 打进电台热线}
level: C1
minutes: 8
setting: {en: Today's programme asks whether children under sixteen should be banned from social media. Take either side., zh: 今天的节目讨论是否该禁止十六岁以下的孩子用社交媒体。立场任选。}
roles:
  agent:
    name: {en: Presenter, zh: 主持人}
    persona: Quick and provocative; takes whichever side the caller does not.
    voice: male
  user: {en: A caller, zh: 来电听众}
vocabulary:
  must: {ban: 禁止, enforce: 执行, first-hand: 亲身的, responsibility: 责任}
  bonus: {in a nutshell: 简而言之, misrepresent: 曲解, knee-jerk: 不假思索的}
grammar: [agreement, number, preposition]
patterns: ["Speaking from experience, ...", I'm firmly of the view that ..., "Ultimately, the responsibility lies with ..."]

stages:
  - id: position
    goal: {en: Say whether you support the ban., zh: 表明你是否支持禁令。}
    lines:
      B2: {en: "Line two, you're on the air. Should we ban social media for under-sixteens?", zh: 二号线，你已接入直播。该禁止十六岁以下的孩子用社交媒体吗？}
      C1: {en: "Line two, you're live, so keep it clean. A ban for under-sixteens: long overdue, or a knee-jerk reaction?", zh: 二号线，正在直播，注意用词。十六岁以下禁用：早该如此，还是一时冲动？}
    starter: I'm firmly of the view that ...
    examples:
      - {en: I'm firmly of the view that a ban is long overdue., zh: 我坚信早就该禁了。}
      - {en: I'm against it., zh: 我反对。}
      - {en: "On balance, I support it.", zh: 总的来说，我支持。}
      - A ban would do more harm than good.
      - "Yes, ban it."
      - It's a knee-jerk reaction.
      - I'd favour limits rather than an outright ban.
    wrong: [I love your show., I'm calling from my car., Lots of children have phones.]
    reply: {en: And the switchboard is lighting up already., zh: 热线已经被打爆了。}

  - id: experience
    goal: {en: Give an example from your own life., zh: 举一个你生活中的例子。}
    lines:
      B2: {en: "What have you seen in your own life that makes you say so?", zh: 你生活中见到了什么，才这么说？}
      C1: {en: "Everybody has a theory, but I want real life. What have you seen first-hand?", zh: 理论人人都有，我要听真事。你亲眼见过什么？}
    starter: "Speaking from experience, ..."
    examples:
      - {en: "Speaking from experience, my niece stopped reading once she got a phone.", zh: 就我的经历来说，我侄女有了手机就不读书了。}
      - {en: My son scrolls all night., zh: 我儿子整夜刷手机。}
      - {en: I made my best friends online., zh: 我最好的朋友都是网上认识的。}
      - My pupils can't concentrate any more.
      - My daughter learned to draw from videos.
      - I was bullied online at school.
      - It keeps my nephew in touch with his parents.
    wrong: [Experts disagree., It's an important issue., The law is complicated.]
    reply: {en: Plenty of listeners will recognise that., zh: 很多听众会有同感。}

  - id: responsible
    goal: {en: Say who should be responsible., zh: 说明该由谁负责。}
    lines:
      B2: {en: "Who should keep children safe online: parents, schools or companies?", zh: 该由谁保护孩子上网：家长、学校还是企业？}
      C1: {en: "Parents blame the platforms, and the platforms blame the parents. Where does the buck stop?", zh: 家长怪平台，平台怪家长。到底谁来负责？}
    starter: "Ultimately, the responsibility lies with ..."
    examples:
      - {en: "Ultimately, the responsibility lies with the companies that profit.", zh: 归根结底，责任在获利的企业。}
      - {en: The parents., zh: 家长。}
      - {en: The government has to step in., zh: 政府必须介入。}
      - It has to be shared between home and school.
      - The platforms should be held to account.
      - Teachers have the biggest part to play.
      - All of us.
    wrong: [Children love videos., It's a good question., Phones are getting cheaper.]
    reply: {en: I hope they're listening., zh: 但愿他们在听。}

  - id: other_side
    goal: {en: Name a good point made by the other side., zh: 说出对方一个有道理的观点。}
    lines:
      B2: {en: "Be fair, now. What is the other side's best argument?", zh: 公平一点。对方最有力的论点是什么？}
      C1: {en: "Let's test how open that mind is. What's the strongest point your opponents have?", zh: 考考你有多开明。对方最站得住脚的一点是什么？}
    starter: I'll concede that ...
    examples:
      - {en: I'll concede that a ban would be hard to enforce., zh: 我承认禁令很难执行。}
      - {en: These apps really are addictive., zh: 这些应用确实让人上瘾。}
      - {en: Lonely children do find friends there., zh: 孤独的孩子确实能在那儿交到朋友。}
      - They're right about the effect on sleep.
      - "Admittedly, teenagers would find a way round it."
      - Age checks do raise privacy concerns.
      - They have a point about online bullying.
    wrong: [They have no good arguments., They're all fools., I'm right about everything.]
    reply: {en: "A caller who gives ground, mark the date!", zh: 有听众肯让步，今天值得纪念！}

  - id: sum_up
    goal: {en: Sum up your message in a sentence., zh: 用一句话总结你的观点。}
    lines:
      B2: {en: "We have ten seconds before the news. What's your message?", zh: 离新闻还有十秒。你想说什么？}
      C1: {en: "The news is bearing down on us. Your message, in a nutshell?", zh: 马上进新闻了。一句话，你的观点是？}
    starter: What it boils down to is ...
    examples:
      - {en: What it boils down to is that childhood comes before profit., zh: 说到底，童年比利润重要。}
      - {en: "Educate, don't ban.", zh: 要教育，不要禁止。}
      - {en: Protect children now., zh: 现在就保护孩子。}
      - "In short, fix the apps and trust the kids."
      - Let them grow up offline.
      - Talk to your children about what they see.
      - The bottom line is that we need a ban.
    wrong: [Thanks for having me., "What time is the news?", Hello to my mum.]
    reply: {en: You should be writing our headlines., zh: 你该来给我们写标题。}

events:
  - id: twisted
    after: experience
    chance: 0.6
    goal: {en: Correct his version of your view., zh: 纠正他对你观点的曲解。}
    lines:
      B2: {en: "So you're saying that all parents are useless?", zh: 所以你是说家长都没用？}
      C1: {en: "So what you're really telling the nation is that parents are a complete waste of space?", zh: 所以你其实是在告诉全国听众，家长一无是处？}
    starter: That's not what ...
    examples:
      - {en: That's not what I said at all., zh: 我根本不是这么说的。}
      - {en: You're putting words in my mouth., zh: 你这是把话硬安在我头上。}
      - {en: "No, I mean they need support.", zh: 不，我是说他们需要支持。}
      - Don't twist my words.
      - You're misrepresenting me.
      - "Far from it, most parents do their best."
      - I never said anything of the sort.
    wrong: ["Yes, they're useless.", Exactly right., My parents are retired.]
    reply: {en: "I stand corrected, for once.", zh: 难得，我接受指正。}

answers:
  - questions: ["Am I on air?", "Can you hear me?", "Is this live?"]
    answer: {en: "Loud and clear, and very much live.", zh: 很清楚，正在直播。}
  - questions: ["Can I stay anonymous?", "Do you need my name?", "Must I say who I am?"]
    answer: {en: Line two will do nicely., zh: 叫你二号线就行。}
  - questions: ["How long do I have?", "Is there time?", "When is the news?"]
    answer: {en: "A few minutes, if you're interesting.", zh: 讲得有意思就给你几分钟。}
  - questions: ["How many are listening?", "How big is your audience?", "Who listens?"]
    answer: {en: "Half a million, so no pressure.", zh: 五十万，别有压力。}
  - questions: ["Do you have children?", "Are you a parent?", "Do your kids use it?"]
    answer: {en: "Two teenagers, last seen behind their phones.", zh: 两个十几岁的孩子，脸总藏在手机后面。}
  - questions: ["Can I listen later?", "Is it recorded?", "Is there a podcast?"]
    answer: {en: It'll be on our website tonight., zh: 今晚就会放到网站上。}

departures:
  - kind: leaving
    reply: {en: We're losing line two. Thanks for calling., zh: 二号线要挂了。感谢来电。}
  - kind: complaint
    reply: {en: "Guilty, but I'm paid to be annoying.", zh: 我认，可我拿的就是惹人烦的钱。}
  - kind: question_back
    reply: {en: My opinion is whatever yours isn't., zh: 我的观点永远和你相反。}
  - kind: remark
    examples: [I'm nervous., I've never been on the radio., This is my first call.]
    reply: {en: Pretend it's just the two of us., zh: 就当只有我们俩。}

closing: {en: "That was line two, and a hard act to follow. Now the news.", zh: 以上是二号线，后面的听众有压力了。下面是新闻。}
