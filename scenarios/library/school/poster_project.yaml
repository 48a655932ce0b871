scene_id: poster_project
title: {en: Sharing the work in a group project, zh: 小组作业怎么分工}
level: A2
minutes: 5
setting:
  en: "You and a classmate must make a poster about a greener school by Friday. He is friendly, but he would love you to do all the work."
  zh: 你和一位同学要在星期五前做一张“绿色校园”的海报。他人很和气，但巴不得所有活儿都由你来干。
roles:
  agent:
    name: {en: Project partner, zh: 小组搭档}
    persona: "Jake, charming and lazy, with an excuse for everything. Secretly good at drawing. Never asks for personal details."
    voice: male
  user: {en: His partner, zh: 他的搭档}
vocabulary:
  must: {poster: 海报, fair: 公平的, share: 分担, agree: 同意, save: 节约}
  bonus: {project: 课题作业, waste: 浪费, copy: 抄袭}
grammar: [verb_form, negation]
patterns: [I think we should ..., That's not fair., "Why don't you ...?"]

stages:
  - id: topic
    goal: {en: Suggest a green topic for the poster., zh: 为海报提议一个环保主题。}
    lines:
      A2: {en: "A greener school, so let's just paint it green! Or do you have a better topic?", zh: 绿色校园嘛，把学校刷成绿的就行了！还是你有更好的主题？}
      B1: {en: "I say we paint the whole poster green and go home. Unless you've got a better topic?", zh: 要我说，把整张海报涂绿就回家。除非你有更好的主题？}
    starter: I think we should ...
    examples:
      - {en: I think we should write about saving water., zh: 我觉得我们应该写节约用水。}
      - {en: Food waste., zh: 食物浪费。}
      - {en: "How about recycling?", zh: 回收利用怎么样？}
      - Planting trees.
      - Let's tell people to turn off the lights.
      - We could do it on plastic bottles.
      - Using less paper is a good topic.
    wrong: [Green is my favourite colour., The poster is for Friday., Let's write about pop stars.]
    reply: {en: "Wow, you're so good at this!", zh: 哇，你太擅长这个了！}

  - id: unfair
    goal: {en: Tell him that you won't do it all., zh: 告诉他你不会一个人全包。}
    lines:
      A2: {en: "So you write it, draw it and present it. I'll hold it! OK?", zh: 那就你来写，你来画，你来讲。我负责举着！行吗？}
      B1: {en: "So you do the writing, the pictures and the talk, and I'll hold the poster. Deal?", zh: 那文字、插图和演讲都归你，我负责举海报。成交？}
    starter: That's not ...
    examples:
      - {en: That's not fair. We should share the work., zh: 这不公平。我们应该分工。}
      - {en: "No way!", zh: 没门！}
      - {en: "Sorry, I can't do everything.", zh: 抱歉，我不能什么都做。}
      - No.
      - You have to help too.
      - I don't agree. It's a group project.
      - "Nice try, but we do half each."
    wrong: [The talk is on Friday., The poster is light., I like drawing cats.]
    reply: {en: "Oh well, it was worth a try.", zh: 好吧，我就是试试。}

  - id: job
    goal: {en: Give him a job to do., zh: 给他分配一项任务。}
    lines:
      A2: {en: "But I'm no good at anything, except drawing in class. What can I do?", zh: 可我什么都不会，就会上课画小人。我能干什么？}
      B1: {en: "The trouble is, my only talent is drawing in my maths book. What could I possibly do?", zh: 问题是，我唯一的特长就是在数学书上画画。我能干什么呢？}
    starter: Why don't you ...
    cues: [you draw, you can draw]
    examples:
      - {en: "Why don't you draw the pictures?", zh: 你来画插图怎么样？}
      - {en: You can take photos., zh: 你可以拍照片。}
      - {en: "Draw!", zh: 画画呀！}
      - "You do the art, and I'll do the words."
      - Please find some facts online.
      - "Could you write the title?"
      - You could give the talk.
    wrong: [I can draw well., Maths is hard., You are in my class.]
    reply: {en: "Hmm, I could actually do that.", zh: 嗯，这个我还真能干。}

  - id: time
    goal: {en: Suggest a time to work together., zh: 提议一个一起做海报的时间。}
    lines:
      A2: {en: "I'm busy today, my cat needs me. When shall we work on it?", zh: 我今天没空，我的猫需要我。我们什么时候做？}
      B1: {en: "Today's impossible, because my cat gets lonely. When else could we get together?", zh: 今天不行，我的猫会孤单的。我们还有什么时候能碰头？}
    starter: Let's meet ...
    examples:
      - {en: Let's meet tomorrow after school., zh: 我们明天放学后碰头吧。}
      - {en: Wednesday., zh: 星期三。}
      - {en: "How about lunchtime?", zh: 午休时间怎么样？}
      - At four on Thursday.
      - "Are you free tomorrow morning?"
      - "Today! Your cat can wait."
      - We can do it during the break.
    wrong: [Let's meet in the library., Your cat is cute., I was busy yesterday.]
    reply: {en: "Fine, I'm out of excuses.", zh: 行吧，我没借口了。}

  - id: feedback
    goal: {en: Say what you think of his idea., zh: 说说你觉得他的点子怎么样。}
    lines:
      A2: {en: "Wait, I have an idea, the Earth as a superhero! What do you think?", zh: 等等，我有个点子：把地球画成超级英雄！你觉得呢？}
      B1: {en: "Hang on, what if we showed the Earth as a tired superhero? Be honest, what do you think?", zh: 等一下，要是把地球画成一个累坏了的超级英雄呢？说实话，你觉得怎么样？}
    starter: I think it's ...
    examples:
      - {en: I think it's a great idea., zh: 我觉得这个主意很棒。}
      - {en: "Cool!", zh: 酷！}
      - {en: "It's funny, but it needs some facts.", zh: 很有趣，不过还得加点事实。}
      - I love it. Everyone will look at it.
      - I don't really like it.
      - Not bad.
      - It's a bit childish for me.
    wrong: [I have an idea too., I watched a film yesterday., I think it's Tuesday.]
    reply: {en: "Noted, and look at me, working already!", zh: 收到，瞧瞧，我都已经开始干活了！}

events:
  - id: copying
    after: job
    chance: 0.6
    goal: {en: Tell him why you shouldn't copy., zh: 告诉他为什么不该抄。}
    lines:
      A2: {en: "Look, here's a finished poster online! Why can't we just copy it?", zh: 看，网上有张现成的海报！我们为什么不能直接抄？}
      B1: {en: "Look, I've found a finished poster online! Give me one reason not to copy it.", zh: 看，我在网上找到一张现成的海报！给我一个不抄的理由。}
    starter: We shouldn't copy because ...
    examples:
      - {en: We shouldn't copy because it isn't our work., zh: 我们不该抄，因为那不是我们自己做的。}
      - {en: That's cheating., zh: 那是作弊。}
      - {en: The teacher will know., zh: 老师会发现的。}
      - It's wrong.
      - We won't learn anything.
      - Ours will be better.
      - It's not fair to the person who made it.
    wrong: ["Good idea, let's copy it.", The internet is fast., That poster is blue.]
    reply: {en: "Oh, and it's our teacher's own poster anyway.", zh: 哦，而且这张就是我们老师做的。}

answers:
  - questions: ["When is it due?", "When must we finish?", "What's the deadline?"]
    answer: {en: "Friday morning, which is ages away.", zh: 星期五早上，还早着呢。}
  - questions: ["How big is the poster?", "How many words do we need?", "What does the teacher want?"]
    answer: {en: "One big page, with pictures and five facts.", zh: 一大张，要有图，还要有五条事实。}
  - questions: ["Do you have any paper?", "Who has the pens?", "Where can we get paper?"]
    answer: {en: The art room has everything., zh: 美术教室里什么都有。}
  - questions: ["Why are you so lazy?", "Why don't you help?", "Do you ever work?"]
    answer: {en: "I'm saving energy, it's very green!", zh: 我这是在节约能源，很环保的！}
  - questions: ["What's your name?", "Who are you?", "Are you my partner?"]
    answer: {en: "I'm Jake, your lucky partner.", zh: 我是杰克，跟我一组算你走运。}
  - questions: ["Can I see your drawings?", "What do you draw?", "Can you really draw?"]
    answer: {en: Here's our maths teacher as a dragon., zh: 看，这是我画的飞龙版数学老师。}

departures:
  - kind: leaving
    reply: {en: "A break already? I like your style.", zh: 这就休息了？我喜欢你的风格。}
  - kind: complaint
    reply: {en: "OK, you're right. I'll try harder.", zh: 好吧，你说得对。我会努力点。}
  - kind: question_back
    reply: {en: "Me? I like whatever is easiest.", zh: 我吗？哪个最省事我就喜欢哪个。}
  - kind: refusal
    at: [unfair]
    reply: {en: "OK, OK, we'll share the work.", zh: 好好好，我们分工。}
  - kind: remark
    at: [unfair]
    examples: ["OK, I'll do everything.", "Yes, deal.", "Fine, no problem."]
    reply: {en: "Really? Even I think that's unfair, so tell me no!", zh: 真的？连我都觉得不公平，你快拒绝我呀！}
  - kind: remark
    examples: [I'll tell the teacher., I want a new partner., I'm going to work alone.]
    reply: {en: "No need, I'm helping, look!", zh: 别别别，你看，我在帮忙呢！}

closing: {en: "We make a good team. Don't tell anyone I enjoyed it!", zh: 我们配合得不错。别告诉别人我还挺喜欢干的！}
