scene_id: office_hours
title: {en: Visiting office hours, zh: 在答疑时间请教教授}
level: B1
minutes: 7
setting:
  en: "You are in Professor Adler's Introduction to Psychology class. You did not understand this week's topic, the difference between correlation and cause. Visit her office."
  zh: 你在上阿德勒教授的心理学导论。这周讲的“相关与因果的区别”你没听懂。去她的办公室请教。
roles:
  agent:
    name: {en: Professor, zh: 教授}
    persona: "Warm and playful; is delighted that anyone came, and teaches by asking questions."
    voice: female
  user: {en: A student, zh: 学生}
vocabulary:
  must: {office hours: 答疑时间, confused: 困惑的, difference: 区别, example: 例子, cause: 原因；导致}
  bonus: {correlation: 相关性, concept: 概念, keep up: 跟上}
grammar: [word_order, preposition, agreement]
patterns: [I'm confused about ..., "Could you give me ...?", "So you mean ...?"]

stages:
  - id: who
    goal: {en: Say who you are or which class you are in., zh: 说明你是谁，或上的是哪门课。}
    lines:
      B1: {en: "A visitor at last, come in! I have three hundred students, so remind me who you are.", zh: 总算有人来了，请进！我有三百个学生，提醒我一下你是哪位。}
      B2: {en: "An actual student in my office hours, how wonderful! I teach three hundred of you, so help me place you.", zh: 答疑时间真有学生来，太好了！我教着三百个人，帮我对对号吧。}
    starter: I'm in your ...
    examples:
      - {en: I'm in your Introduction to Psychology class., zh: 我在上您的心理学导论课。}
      - {en: "I'm Sun Yue, from your Monday lecture.", zh: 我叫孙悦，上您周一的课。}
      - {en: "My name is Eric, and I'm a first-year.", zh: 我叫埃里克，是大一的。}
      - I take psychology with you.
      - "I'm Wu Fan, I usually sit at the back."
      - "Hello Professor, I'm Lily."
      - One of your psychology students.
    wrong: [You are Professor Adler., Three hundred is a lot., Your office was hard to find.]
    reply: {en: "Of course, move those books and sit down.", zh: 对对，把那些书挪开，坐吧。}

  - id: question
    goal: {en: Say what you do not understand., zh: 说说你哪里不明白。}
    lines:
      B1: {en: "Now, what can I help you with?", zh: 好，有什么我能帮你的？}
      B2: {en: "Now, which part of my beautifully clear lecture made no sense?", zh: 好，我那堂讲得无比清楚的课，哪部分你没听懂？}
    starter: I'm confused about ...
    examples:
      - {en: I'm confused about the difference between correlation and cause., zh: 我分不清相关和因果的区别。}
      - {en: The idea of correlation is hard for me., zh: “相关”这个概念对我来说很难。}
      - {en: "This week's topic. Aren't correlation and cause the same?", zh: 这周的内容。相关和因果不是一回事吗？}
      - Correlation and causation.
      - I got lost when you talked about causes.
      - "Could you go over correlation again?"
      - "Why doesn't a link between two things prove a cause?"
    wrong: [I understood everything., Psychology is interesting., The lecture was on Monday.]
    cues: [correlation, causation]
    reply: {en: "Half the class is wondering the same, but only you came.", zh: 半个班都有同样的疑问，可只有你来了。}

  - id: example
    goal: {en: Ask for an example or a simpler explanation., zh: 请她举个例子，或讲得简单些。}
    lines:
      B1: {en: "Put simply, two variables may move together because of a confounding factor. Is that clear?", zh: 简单说，两个变量可能因为某个混杂因素而同步变化。清楚了吗？}
      B2: {en: "In essence, covariation between two variables may simply reflect an unmeasured confound. Does that clear it up?", zh: 本质上，两个变量的共变可能只是反映了某个未测量的混杂因素。这下明白了吗？}
    starter: Not quite. Could you give me ...
    examples:
      - {en: "Not quite. Could you give me an example?", zh: 还不太明白。您能举个例子吗？}
      - {en: "Could you say it in simpler words?", zh: 能用简单点的话说吗？}
      - {en: "Sorry, I'm still lost. Can you explain it another way?", zh: 抱歉，我还是没懂。能换种方式讲吗？}
      - An example would help.
      - "What would that look like in real life?"
      - "No, please make it easier."
      - "Can you show me with something from everyday life?"
    wrong: ["Yes, that's completely clear.", I have two classes today., You know a lot of words.]
    reply: {en: "Oh dear, I was speaking Professor again.", zh: 哎呀，我又在说“教授语”了。}

  - id: puzzle
    goal: {en: Say what really explains both things., zh: 说说这两件事真正的共同原因。}
    lines:
      B1: {en: "When people buy more ice cream, more people get sunburned. Ice cream doesn't burn us, so what's happening?", zh: 冰淇淋卖得越多，晒伤的人就越多。冰淇淋又不会晒伤人，那是怎么回事？}
      B2: {en: "Try this: whenever ice cream sales go up, so do cases of sunburn. Assuming the ice cream is innocent, what's going on?", zh: 试试这个：冰淇淋销量一涨，晒伤的人也跟着增多。假设冰淇淋是无辜的，那是怎么回事？}
    starter: I think both are caused by ...
    examples:
      - {en: "I think both are caused by hot, sunny weather.", zh: 我觉得两者都是天热、日晒造成的。}
      - {en: It's summer., zh: 因为是夏天。}
      - {en: "The sun makes people buy ice cream, and it burns them too.", zh: 太阳让人想买冰淇淋，也会把人晒伤。}
      - The weather.
      - People go outside more on hot days.
      - "There's a third factor, the heat."
      - Because it's sunny.
    wrong: [Ice cream causes sunburn., I like chocolate ice cream., Sunburn really hurts.]
    reply: {en: "Exactly, the sunshine is behind both!", zh: 完全正确，两件事的背后都是太阳！}

  - id: own_words
    goal: {en: Explain the idea in your own words., zh: 用自己的话解释这个概念。}
    lines:
      B1: {en: "Now you be the professor. What's the lesson, in your own words?", zh: 现在你来当教授。用你自己的话说，这说明了什么？}
      B2: {en: "Let's swap chairs. How would you explain the general idea to a friend who missed the class?", zh: 咱们换个位置。你会怎么把这个道理讲给缺课的朋友听？}
    starter: So you mean ...
    examples:
      - {en: So you mean two things can happen together without one causing the other., zh: 您的意思是，两件事可以同时发生，却不是一个导致另一个。}
      - {en: A link doesn't prove a cause., zh: 有关联不等于有因果。}
      - {en: There may be a third thing behind both., zh: 两者背后可能还有第三个因素。}
      - Correlation isn't causation.
      - "Just because A and B rise together, it doesn't mean A makes B happen."
      - We should look for a hidden reason before we decide.
      - Things can be connected only because they share a cause.
    wrong: ["If two things happen together, one must cause the other.", You should wear a hat in summer., My friend missed the class.]
    reply: {en: "That's better than my slide, and I may steal it.", zh: 比我幻灯片上写得还好，我可要拿去用了。}

events:
  - id: too_fast
    after: own_words
    chance: 0.6
    goal: {en: Tell her what would make her lectures easier to follow., zh: 告诉她怎样能让课更容易听懂。}
    lines:
      B1: {en: "Before you go, I need your help. How can I make my lectures easier to follow?", zh: 走之前，我要请你帮个忙。我的课怎样才能更容易听懂？}
      B2: {en: "Before you go, I've clearly been losing people. What one thing would make my lectures easier to follow?", zh: 走之前问一句，显然有不少人跟不上我。改哪一点能让我的课更好懂？}
    starter: It would help if you ...
    examples:
      - {en: It would help if you spoke a little more slowly., zh: 您说得稍微慢一点会很有帮助。}
      - {en: More examples like that one., zh: 多举些这样的例子。}
      - {en: "Could you share the slides before class?", zh: 您能在课前把幻灯片发给我们吗？}
      - Please write the new words on the board.
      - A recording would be useful.
      - Maybe stop for questions sometimes.
      - Use simpler language.
    wrong: [Your lectures are on Mondays., I follow you online., The ice cream was a joke.]
    reply: {en: "Thank you, I'll try that on Monday.", zh: 谢谢，我周一就试试。}

answers:
  - questions: ["Will this be in the exam?", "Is it on the test?", "Do I need this for the final?"]
    answer: {en: "Yes, and in every newspaper you ever read.", zh: 会考，而且你以后看的每份报纸里都有它。}
  - questions: ["What should I read?", "Can you recommend a book?", "Where can I learn more?"]
    answer: {en: "Start with chapter three, and skip the maths.", zh: 从第三章看起，数学部分先跳过。}
  - questions: ["Can I record your lectures?", "May I record this?", "Can I take notes?"]
    answer: {en: "Of course, if it's just for you.", zh: 当然可以，自己用就行。}
  - questions: ["When are your office hours?", "Can I come again?", "Do I need an appointment?"]
    answer: {en: "Come any Thursday from two to four, and just knock.", zh: 每周四两点到四点都可以，敲门就行。}
  - questions: ["What should I call you?", "Should I say Professor?", "Can I use your first name?"]
    answer: {en: "Professor Adler is fine, and so is Ruth.", zh: 叫阿德勒教授可以，叫露丝也行。}
  - questions: ["Is this a good time?", "Am I disturbing you?", "Do you have a minute?"]
    answer: {en: "This hour belongs to students, so it's yours.", zh: 这个小时本来就是留给学生的，归你了。}

departures:
  - kind: leaving
    reply: {en: Of course. The door's open every Thursday., zh: 好的。每周四我的门都开着。}
  - kind: complaint
    reply: {en: "You're right, and I'm sorry. Let me try harder.", zh: 你说得对，抱歉。我再努力讲清楚些。}
  - kind: question_back
    reply: {en: "Oh no, if I tell you, you'll forget it by dinner.", zh: 那可不行，我直接告诉你，你晚饭前就忘了。}
  - kind: undecided
    reply: {en: Take your time. Thinking is what this room is for., zh: 慢慢想。这间屋子就是用来思考的。}
  - kind: remark
    at: example
    examples: ["Yes, it's clear.", I understand., "OK, I see."]
    reply: {en: "You're nodding, but your eyes say no. It's fine to ask.", zh: 你在点头，可眼神说没懂。尽管问吧。}
  - kind: remark
    examples: ["Sorry, it's a stupid question.", I'm embarrassed to ask., Sorry to waste your time.]
    reply: {en: There's nothing silly about asking. It's how this works., zh: 提问一点都不傻。学习本来就是这样。}

closing: {en: "Come again, and bring a friend. It gets lonely in here!", zh: 下次再来，带个朋友。我在这儿怪冷清的！}
