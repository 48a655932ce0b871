scene_id: science_fair
title: {en: Your invention at the science fair, zh: 在科技节上介绍你的发明}
level: A2
minutes: 5
setting:
  en: "You have invented a robot, and a judge has come to your table at the science fair. You decide what the robot does."
  zh: 你发明了一个机器人，科技节的评委来到了你的展台前。机器人能做什么，由你来定。
roles:
  agent:
    name: {en: Judge, zh: 评委}
    persona: "Dr Patel, an inventor who gets as excited as a child and presses buttons before asking. Never asks for a real name, school, address or phone number."
    voice: british
  user: {en: A young inventor, zh: 小发明家}
vocabulary:
  must: {invent: 发明, robot: 机器人, button: 按钮, made of: 由……制成, useful: 有用的}
  bonus: {battery: 电池, improve: 改进, judge: 评委}
grammar: [agreement, verb_form, tense]
patterns: [My robot can ..., It's made of ..., "First, you ..."]
critique: true

stages:
  - id: purpose
    goal: {en: Say what your robot can do., zh: 说说你的机器人能做什么。}
    lines:
      A2: {en: "Ooh, a robot, I love robots! What can it do?", zh: 哇，机器人，我最喜欢机器人了！它能做什么？}
      B1: {en: "Ooh, I've seen nine volcanoes today, and at last a robot! What does it do?", zh: 哇，我今天看了九座火山模型，总算有个机器人了！它是做什么的？}
    starter: My robot can ...
    examples:
      - {en: My robot can clean my room., zh: 我的机器人能打扫我的房间。}
      - {en: It waters plants., zh: 它会浇花。}
      - {en: It helps old people carry things., zh: 它帮老人拿东西。}
      - Cook noodles.
      - It wakes you up and finds your socks.
      - This one sings and dances.
      - I made it to feed my cat when I'm at school.
    wrong: [My robot is blue., I love robots too., I can swim.]
    reply: {en: "I need one of those at home!", zh: 我家里正需要一个！}

  - id: material
    goal: {en: Say what it is made of., zh: 说说它是用什么做的。}
    lines:
      A2: {en: "It's lighter than it looks. What is it made of?", zh: 它比看起来轻。是用什么做的？}
      B1: {en: "It's much lighter than I expected. What did you use to build it?", zh: 它比我想的轻多了。你是用什么做的？}
    starter: It's made of ...
    cues: [made of, made from]
    examples:
      - {en: It's made of old boxes and bottles., zh: 它是用旧盒子和瓶子做的。}
      - {en: Plastic., zh: 塑料。}
      - {en: I used wood and a small motor., zh: 我用了木头和一个小马达。}
      - Metal and wires.
      - Mostly Lego.
      - Parts from my old toy car.
      - "Paper, glue and two batteries."
    wrong: [I made it last week., It's very light., It costs ten yuan.]
    reply: {en: "Clever, I'd never have thought of that.", zh: 真聪明，我可想不到。}

  - id: use
    goal: {en: Tell her how to start it., zh: 告诉她怎么启动它。}
    lines:
      A2: {en: "I can't wait to try it! How do I start it?", zh: 我等不及要试试了！怎么启动？}
      B1: {en: "My fingers are itching to try it! Could you explain how to get it started?", zh: 我手都痒了！能讲讲怎么启动吗？}
    starter: "First, you ..."
    examples:
      - {en: "First, you press the green button.", zh: 首先，按下绿色按钮。}
      - {en: Just say hello to it., zh: 跟它说声“你好”就行。}
      - {en: Turn it on at the back., zh: 打开背后的开关。}
      - Clap your hands.
      - "Put in the battery, then touch its head."
      - Use this remote control.
      - You open the app and choose a job.
    wrong: [It started last Monday., It has two arms., "First, I eat breakfast."]
    reply: {en: "Oh, its eyes are lighting up!", zh: 哦，它的眼睛亮了！}

  - id: hardest
    goal: {en: Say what was hardest about making it., zh: 说说制作时最难的是什么。}
    lines:
      A2: {en: "My first robot fell down the stairs. What was the hardest part for you?", zh: 我的第一个机器人从楼梯上滚下去了。你觉得最难的是什么？}
      B1: {en: "My own first robot walked straight into a pond. What did you find most difficult?", zh: 我自己的第一个机器人径直走进了池塘。你觉得最困难的是什么？}
    starter: The hardest part was ...
    examples:
      - {en: The hardest part was making it walk., zh: 最难的是让它走起来。}
      - {en: The arms., zh: 胳膊。}
      - {en: Writing the program was difficult., zh: 写程序很难。}
      - Its head kept falling off.
      - I didn't have enough time.
      - Finding the right parts.
      - "Nothing was hard, because my dad helped."
    wrong: [The stairs are over there., It can help people., I like science best.]
    reply: {en: Spoken like a real inventor., zh: 真像个发明家说的话。}

  - id: next
    goal: {en: Say how you will improve it., zh: 说说你打算怎么改进它。}
    lines:
      A2: {en: "One last question for my form. How will you make it better?", zh: 评分表上还有最后一个问题。你打算怎么改进它？}
      B1: {en: "One last question for my form. If you had another month, what would you improve?", zh: 评分表上还有最后一个问题。如果再给你一个月，你会改进什么？}
    starter: I want to make it ...
    examples:
      - {en: I want to make it faster., zh: 我想让它更快。}
      - {en: I'll teach it to talk., zh: 我要教它说话。}
      - {en: A bigger battery., zh: 换个更大的电池。}
      - I would give it wings.
      - It should be smaller and quieter.
      - I'm going to add a camera.
      - Maybe it can use power from the sun.
    wrong: [I made it at home., It's better than a volcano., I worked on it for a month.]
    reply: {en: "I want to see that next year!", zh: 明年我要来看看！}

events:
  - id: runaway
    after: use
    chance: 0.7
    goal: {en: Tell her how to stop it., zh: 告诉她怎么让它停下来。}
    lines:
      A2: {en: "Help, it's running away with my pen! How do I stop it?", zh: 救命，它拿着我的笔跑了！怎么让它停下？}
      B1: {en: "Oh dear, I pressed something, and it's escaping with my pen! How do I stop it?", zh: 哎呀，我按了个什么，它拿着我的笔逃跑了！怎么让它停下？}
    starter: Press the ...
    examples:
      - {en: "Press the red button!", zh: 按红色按钮！}
      - {en: "Turn it off!", zh: 把它关掉！}
      - {en: Take out the battery., zh: 把电池拿出来。}
      - Just shout stop.
      - "Pick it up, quickly!"
      - Clap twice and it will sleep.
      - Stand in front of it.
    wrong: [Your pen is nice., It runs very fast., The bus stop is outside.]
    reply: {en: "Got it, that was the best moment of my day!", zh: 停住了，这是我今天最开心的一刻！}

answers:
  - questions: ["What's the prize?", "What can I win?", "Is there a prize?"]
    answer: {en: The winner gets a real telescope., zh: 第一名能得到一架真正的望远镜。}
  - questions: ["Did I win?", "What's my score?", "When will we know the result?"]
    answer: {en: We name the winner at four o'clock., zh: 我们四点公布获奖者。}
  - questions: ["What's your name?", "Who are you?", "Are you a judge?"]
    answer: {en: "I'm Dr Patel, today's judge.", zh: 我是帕特尔博士，今天的评委。}
  - questions: ["What did you invent?", "Are you a scientist?", "What's your job?"]
    answer: {en: I invented an umbrella that finds its owner., zh: 我发明过一把会自己找主人的伞。}
  - questions: ["Do you like it?", "What do you think of my robot?", "Is it good?"]
    answer: {en: "A judge mustn't say, but look at my smile.", zh: 评委不能说，不过你看我笑得多开心。}
  - questions: ["How many projects are there?", "What did the others make?", "Are there other robots?"]
    answer: {en: "There are twenty projects, but only one robot.", zh: 一共二十个作品，机器人只有这一个。}

departures:
  - kind: leaving
    reply: {en: Of course. I'll go and see another volcano., zh: 好的。那我再去看一座火山。}
  - kind: complaint
    reply: {en: "Sorry, I get too excited!", zh: 抱歉，我太兴奋了！}
  - kind: question_back
    reply: {en: "Me? I mostly use tape and hope.", zh: 我吗？我主要靠胶带和运气。}
  - kind: refusal
    reply: {en: "An inventor's secret, I understand.", zh: 发明家的秘密，我懂。}
  - kind: remark
    examples: [It's not very good., My robot is too simple., The other projects are better.]
    reply: {en: Every great invention starts small., zh: 所有伟大的发明都是从小东西开始的。}

closing: {en: "Thank you, young inventor. Keep building things!", zh: 谢谢你，小发明家。要继续创造哦！}
