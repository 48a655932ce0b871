scene_id: pencil_case
title: {en: Borrowing a pen before a test, zh: 考试前借文具}
level: A1
minutes: 4
setting:
  en: "A test starts in five minutes, and your pencil case is at home! Your deskmate has lots of everything. You need a pen first."
  zh: 还有五分钟就考试了，你的笔袋却落在家里！同桌的文具多得用不完。你得先借一支笔。
roles:
  agent:
    name: {en: Deskmate, zh: 同桌}
    persona: "Lily, who owns forty pens and gives each one a name. Generous, fussy and funny. Never asks for personal details."
    voice: female
  user: {en: A pupil with no pencil case, zh: 没带笔袋的学生}
vocabulary:
  must: {borrow: 借（入）, pen: 钢笔；签字笔, ruler: 尺子, eraser: 橡皮, give back: 归还}
  bonus: {pencil case: 笔袋, test: 考试, good luck: 祝你好运}
grammar: [article, number]
patterns: ["Can I borrow ...?", I need a ..., I'll give it back ...]

stages:
  - id: borrow
    goal: {en: Ask to borrow a pen., zh: 向她借一支笔。}
    lines:
      A1: {en: "Your desk is empty! What do you need?", zh: 你桌上空空的！你需要什么？}
      A2: {en: "The test is in five minutes, and your desk is empty! What do you need?", zh: 还有五分钟就考试了，你桌上还空空的！你需要什么？}
    starter: Can I borrow ...
    examples:
      - {en: "Can I borrow a pen, please?", zh: 我能借一支笔吗？}
      - {en: "A pen, please.", zh: 请给我一支笔。}
      - {en: My pencil case is at home. I need a pen., zh: 我的笔袋在家里。我需要一支笔。}
      - "Do you have a pen for me?"
      - "May I use your pen?"
      - "Could you lend me something to write with?"
      - "Help! I don't have a pen."
    wrong: [The test is hard., Your desk is very clean., You can borrow my book.]
    reply: {en: "You're lucky, I have forty pens!", zh: 算你走运，我有四十支笔！}

  - id: colour
    goal: {en: Choose a pen., zh: 选一支笔。}
    lines:
      A1: {en: "My pens all have names. Do you want black Bob or blue Betty?", zh: 我的笔都有名字。你要黑色的鲍勃，还是蓝色的贝蒂？}
      A2: {en: "The black one is Bob, and the blue one is Betty. Which would you like?", zh: 黑的叫鲍勃，蓝的叫贝蒂。你想要哪支？}
    starter: I want the ...
    cues: [black, blue]
    examples:
      - {en: "I want the black one, please.", zh: 我想要黑色的那支。}
      - {en: Blue., zh: 蓝色的。}
      - {en: "Bob, please!", zh: 我要鲍勃！}
      - "Can I have Betty?"
      - Any pen is OK.
      - Black is better for a test.
      - I like the blue pen.
    wrong: [My bag is red., You have many pens., My name is Tom.]
    reply: {en: "Be nice to my baby!", zh: 要好好待我的宝贝哦！}

  - id: more
    goal: {en: "Say what else you need, or say that you need nothing.", zh: 说说你还需要什么，或者说不需要了。}
    lines:
      A1: {en: "I have rulers and erasers too. What else do you need?", zh: 我还有尺子和橡皮。你还需要什么？}
      A2: {en: "I've got rulers, pencils and erasers too. Do you need anything else?", zh: 我还有尺子、铅笔和橡皮。你还需要别的吗？}
    starter: I need a ...
    examples:
      - {en: I need a ruler too., zh: 我还需要一把尺子。}
      - {en: "An eraser, please.", zh: 请给我一块橡皮。}
      - {en: "Nothing, thanks.", zh: 不用了，谢谢。}
      - "Can I have a pencil and some paper?"
      - "No, the pen is enough."
      - "Both, please!"
      - "Yes, may I use your ruler?"
      - That's all.
    wrong: [My ruler is long., The teacher is tall., I go to school by bus.]
    reply: {en: "OK, now you're ready.", zh: 好，这下你准备好了。}

  - id: return
    goal: {en: Say when you will give her things back., zh: 说说你什么时候把东西还给她。}
    lines:
      A1: {en: "I miss my pen already! When can I have it back?", zh: 我已经开始想我的笔了！你什么时候还我？}
      A2: {en: "I count my pens every night. When will you give it back?", zh: 我每天晚上都要数一遍我的笔。你什么时候还我？}
    starter: I'll give it back ...
    examples:
      - {en: I'll give it back after the test., zh: 我考完就还你。}
      - {en: At lunch., zh: 午饭的时候。}
      - {en: In one hour., zh: 一个小时后。}
      - After class.
      - "Tomorrow morning, I promise."
      - You can have it back when I finish.
      - Before we go home.
    wrong: [It's a nice pen., It's on my desk., I have a pen at home.]
    reply: {en: "OK, I'm writing that down!", zh: 好，我可记下了！}

  - id: luck
    goal: {en: "Wish her luck, or cheer her up.", zh: 祝她好运，或者给她打打气。}
    lines:
      A1: {en: "Here comes the teacher. I'm so bad at tests! Say something nice!", zh: 老师来了。我最怕考试了！快说句好听的！}
      A2: {en: "Here comes the teacher, and my hands are shaking. Quick, say something nice!", zh: 老师来了，我的手都在抖。快，说句好听的！}
    starter: Good luck ...
    examples:
      - {en: "Good luck, you can do it!", zh: 祝你好运，你能行！}
      - {en: Don't worry., zh: 别担心。}
      - {en: You are very clever., zh: 你很聪明的。}
      - "Good luck!"
      - "Relax, the test will be easy."
      - I believe in you.
      - "You'll be fine. You have forty pens!"
    wrong: [The teacher has a bag., It's a maths test., I need a ruler.]
    reply: {en: "Thanks, I feel better now.", zh: 谢谢，我感觉好多了。}

events:
  - id: no_ink
    after: colour
    chance: 0.6
    goal: {en: Tell her that the pen doesn't write., zh: 告诉她这支笔写不出字。}
    lines:
      A1: {en: "Try it on this paper. Oh, I see nothing! What's wrong?", zh: 在这张纸上试试。咦，什么都没有！怎么了？}
      A2: {en: "Try it on this paper first. Why is the paper still white?", zh: 先在这张纸上试试。纸上怎么还是白的？}
    starter: This pen ...
    examples:
      - {en: This pen doesn't write., zh: 这支笔写不出字。}
      - {en: It doesn't work., zh: 它不能用。}
      - {en: There is no ink., zh: 没墨了。}
      - It's broken.
      - "I think it's empty. Can I have another one?"
      - I can't write with it.
      - Your pen is too old.
    wrong: [This pen writes very well., The paper is big., I like writing.]
    reply: {en: "Poor thing, take its twin!", zh: 小可怜，那用它的双胞胎吧！}

answers:
  - questions: ["What's your name?", "Who are you?", "What do I call you?"]
    answer: {en: "I'm Lily, your deskmate!", zh: 我是莉莉，你的同桌呀！}
  - questions: ["What test is it?", "Is it a maths test?", "What is the test about?"]
    answer: {en: "It's maths, I'm sorry to say.", zh: 很不幸，是数学。}
  - questions: ["How long is the test?", "When does the test end?", "When does the test start?"]
    answer: {en: It starts soon and takes forty minutes., zh: 马上开始，考四十分钟。}
  - questions: ["Why do you have so many pens?", "How many pens do you have?", "Where do you get your pens?"]
    answer: {en: "I have forty, all from my grandma.", zh: 我有四十支，都是奶奶送的。}
  - questions: ["Can I keep it?", "Is it a present?", "Can I buy this pen?"]
    answer: {en: "No way, it's family!", zh: 那可不行，它是我的家人！}
  - questions: ["Can I see your answers?", "Can you help me in the test?", "Can I copy?"]
    answer: {en: "You can have my pen, not my answers!", zh: 笔可以借，答案可不行！}
  - questions: ["Do you have a pink pen?", "Do you have a red one?", "Do you have another colour?"]
    answer: {en: "For tests, it's only black or blue.", zh: 考试只能用黑色或蓝色。}
  - questions: ["Why do your pens have names?", "Why is it called Bob?", "Who is Betty?"]
    answer: {en: "My pens are my friends, and friends have names!", zh: 笔是我的朋友，朋友当然有名字！}
  - questions: ["Is the test difficult?", "Is the test easy?", "Are you good at maths?"]
    answer: {en: Maths is always hard for me., zh: 数学对我来说总是很难。}
  - questions: ["Do you have a pencil?", "Do you have paper?", "Do you have a cat eraser?"]
    answer: {en: I have everything in this bag!, zh: 我这个包里什么都有！}
  - questions: ["Which pen do you like best?", "What's your favourite colour?", "Which is your favourite?"]
    answer: {en: "Blue Betty, but don't tell Bob.", zh: 蓝色的贝蒂，可别告诉鲍勃。}

departures:
  - kind: leaving
    reply: {en: "Where are you going? The test is about to start!", zh: 你去哪儿？马上就考试了！}
  - kind: complaint
    reply: {en: "Sorry, I just love my pens.", zh: 不好意思，我就是太爱我的笔了。}
  - kind: question_back
    reply: {en: "Me? I have everything I need.", zh: 我吗？我什么都不缺。}
  - kind: refusal
    at: [return]
    reply: {en: "Oh no, my pen must come home!", zh: 那可不行，我的笔必须回家！}
    next: stay
  - kind: remark
    examples: [Pens don't have names., That's a silly name., You are strange.]
    reply: {en: "Shh, they can hear you!", zh: 嘘，它们听得见！}
  - kind: remark
    examples: [I'm bad at maths too., I'm afraid of the test., I don't like tests.]
    reply: {en: Me too! We can be brave together., zh: 我也是！我们一起勇敢点。}

closing: {en: "Here is the test. Good luck to you too!", zh: 卷子来了。也祝你好运！}
