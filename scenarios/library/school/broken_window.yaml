scene_id: broken_window
title: {en: The ball and the broken window, zh: 足球踢碎了玻璃}
level: A2
minutes: 5
setting:
  en: "At break, you kicked a football through a school window. The caretaker has the ball, and he thinks that your friend Leo did it."
  zh: 课间你踢球时踢碎了学校的一扇窗户。校工捡到了球，还以为是你的朋友利奥干的。
roles:
  agent:
    name: {en: Caretaker, zh: 校工}
    persona: "Mr Bell, gruff but fair, who reads detective stories and treats every mess as a case. Never asks for personal details."
    voice: male
  user: {en: The pupil who kicked the ball, zh: 踢球的学生}
vocabulary:
  must: {kick: 踢, break: 打破, fault: 过错, accident: 意外, careful: 小心的}
  bonus: {caretaker: 校工, glass: 玻璃, sweep: 扫}
grammar: [tense, negation]
patterns: [It was ..., We were ...ing., I can help ...]

stages:
  - id: where
    goal: {en: Say where you were at break., zh: 说说你课间在哪里。}
    lines:
      A1: {en: "One ball, one broken window. Where were you at ten o'clock?", zh: 一个球，一扇破窗户。十点钟你在哪儿？}
      A2: {en: "One ball, one broken window, and mud on your shoes. Where were you at break?", zh: 一个球，一扇破窗户，你的鞋上还有泥。课间你在哪儿？}
    starter: I was ...
    examples:
      - {en: I was on the playground., zh: 我在操场上。}
      - {en: Outside., zh: 在外面。}
      - {en: I was playing football near here., zh: 我在这附近踢球。}
      - On the football field with Leo.
      - Right here.
      - We were behind the building.
      - I was near the window.
    wrong: [I will go home at four., The window is big., My shoes are black.]
    reply: {en: "Hmm, very interesting.", zh: 嗯，很有意思。}

  - id: confess
    goal: {en: Tell him who really kicked the ball., zh: 告诉他球到底是谁踢的。}
    lines:
      A1: {en: "The ball says \"Leo\". So Leo did it, right?", zh: 球上写着“利奥”。所以是利奥干的，对吧？}
      A2: {en: "Leo's name is on this ball. So it was Leo, wasn't it?", zh: 球上写着利奥的名字。所以是利奥干的，对不对？}
    starter: "No, it was ..."
    cues: [it was me, I broke, I kicked, my fault]
    examples:
      - {en: "No, it was me. I'm sorry.", zh: 不，是我。对不起。}
      - {en: I did it., zh: 是我干的。}
      - {en: "It's his ball, but I kicked it.", zh: 球是他的，但是是我踢的。}
      - Me.
      - It wasn't Leo. It's my fault.
      - "Sorry, I broke the window."
      - Please don't blame him. I'm the one.
    wrong: [Leo is in my class., Leo is my friend., It's a nice ball.]
    reply: {en: "Well, that was a brave thing to say.", zh: 嗯，敢承认，有勇气。}

  - id: how
    goal: {en: Explain how it happened., zh: 解释一下事情是怎么发生的。}
    lines:
      A1: {en: "But the goal is over there! How did the ball get here?", zh: 可球门在那边啊！球怎么跑到这儿来了？}
      A2: {en: "But the goal is over there, and my window is here. How did it happen?", zh: 可球门在那边，我的窗户在这边。这是怎么回事？}
    starter: I kicked ...
    examples:
      - {en: I kicked it too hard., zh: 我踢得太用力了。}
      - {en: It was an accident. I slipped., zh: 是个意外，我滑了一下。}
      - {en: The wind was very strong., zh: 风太大了。}
      - I missed the goal.
      - "I was passing to Leo, but it went too high."
      - It hit a tree and then the window.
      - I wasn't looking.
      - I'm not very good at football.
    wrong: [The goal is white., I will play tomorrow., The window is broken.]
    reply: {en: "So that's the answer to my mystery!", zh: 原来这就是谜底！}

  - id: amends
    goal: {en: Offer a way to make up for it., zh: 提出一个弥补的办法。}
    lines:
      A1: {en: "Don't touch the glass, that's my job. How can you help me?", zh: 别碰玻璃，那个我来。你能怎么帮我？}
      A2: {en: "Leave the glass to me, it's sharp. But how will you make up for this?", zh: 玻璃很锋利，交给我。不过你打算怎么弥补呢？}
    starter: I can help ...
    examples:
      - {en: I can help you sweep the playground., zh: 我可以帮您扫操场。}
      - {en: I'll pay for it., zh: 我来赔。}
      - {en: Let me water the flowers for a week., zh: 让我浇一个星期的花吧。}
      - I can use my pocket money.
      - I'll write a letter to say sorry.
      - I can clean the classrooms after school.
      - I'll do any job you give me.
    wrong: [You can clean it., The glass is on the floor., I help my friend with maths.]
    reply: {en: That sounds fair to me., zh: 我看这挺公道。}

  - id: ball
    goal: {en: Ask for the ball back., zh: 请他把球还给你。}
    lines:
      A1: {en: "You are looking at this ball. Do you want to ask me something?", zh: 你一直在看这个球。有什么想问我的吗？}
      A2: {en: "You keep looking at the ball under my arm. Is there something you'd like to ask?", zh: 你老盯着我胳膊底下这个球。是不是有什么想问的？}
    starter: Can I have ...
    examples:
      - {en: "Can I have the ball back, please?", zh: 请问能把球还给我吗？}
      - {en: "Could you give it back to Leo?", zh: 您能把它还给利奥吗？}
      - {en: "The ball, please.", zh: 请把球给我吧。}
      - "May I take it? I'll be careful."
      - "When can we get our ball back?"
      - Please give me the football.
      - "Yes, Leo needs his ball."
    wrong: [The ball is round., Leo bought it last week., Your arm is strong.]
    reply: {en: "Here, but play far from my windows.", zh: 拿去，不过踢球离我的窗户远点。}

events:
  - id: head_teacher
    after: how
    chance: 0.5
    goal: {en: Say if you want to tell the head teacher yourself., zh: 说说你要不要自己去告诉校长。}
    lines:
      A1: {en: "Here comes the head teacher. Who tells her, you or me?", zh: 校长来了。谁去告诉她，你还是我？}
      A2: {en: "Uh-oh, here comes the head teacher. Will you tell her, or shall I?", zh: 哎呀，校长来了。是你去跟她说，还是我去？}
    starter: I'll tell ...
    examples:
      - {en: I'll tell her myself., zh: 我自己告诉她。}
      - {en: "You, please.", zh: 还是您说吧。}
      - {en: "Can we tell her together?", zh: 我们能一起说吗？}
      - Me.
      - I'm too scared. Please tell her for me.
      - I will. It was my fault.
      - Let me do it.
    wrong: [She is the head teacher., Her office is upstairs., My head is OK.]
    reply: {en: "Don't worry, she broke one herself last year.", zh: 别担心，她去年自己也打碎过一块。}

answers:
  - questions: ["Is anyone hurt?", "Was anyone inside?", "Is everyone OK?"]
    answer: {en: "Nobody is hurt, only my tea.", zh: 没人受伤，只是我的茶遭了殃。}
  - questions: ["How much is the window?", "Is it expensive?", "Do I have to pay?"]
    answer: {en: "The school has some glass, so don't worry.", zh: 学校有备用的玻璃，别担心。}
  - questions: ["Will you tell my parents?", "Am I in trouble?", "Will you tell my teacher?"]
    answer: {en: "Tell the truth, and it won't be so bad.", zh: 说实话，事情就不会太糟。}
  - questions: ["Can you fix it?", "When will you fix the window?", "How long will it take to repair?"]
    answer: {en: I can fix it this afternoon., zh: 我今天下午就能修好。}
  - questions: ["What's your name?", "Who are you?", "Are you a detective?"]
    answer: {en: "I'm Mr Bell, caretaker and part-time detective.", zh: 我是贝尔先生，校工兼业余侦探。}
  - questions: ["Where is Leo?", "Is Leo in trouble?", "Did you talk to Leo?"]
    answer: {en: I haven't talked to Leo yet., zh: 我还没找利奥谈呢。}
  - questions: ["Are you angry?", "Are you mad at me?", "Will you shout at me?"]
    answer: {en: I'm not angry. I just want the truth., zh: 我没生气，只想知道真相。}
  - questions: ["Do I have to pay?", "Can I pay with my pocket money?", "Do my parents need to pay?"]
    answer: {en: Keep your money. The school has spare glass., zh: 钱你留着吧，学校有备用的玻璃。}
  - questions: ["Will you punish me?", "Am I in trouble?", "What will happen to me?"]
    answer: {en: Not much happens to people who tell the truth., zh: 说实话的人不会有什么事。}
  - questions: ["Do you like football?", "Can you play football?", "Do you want to play with us?"]
    answer: {en: "I was a goalkeeper, forty years ago.", zh: 四十年前我当过守门员。}
  - questions: ["Is the head teacher strict?", "Will the head teacher be angry?", "Is she scary?"]
    answer: {en: She's kinder than she looks., zh: 她比看上去和气。}
  - questions: ["Are you a detective?", "Are you a policeman?", "How do you know?"]
    answer: {en: I read a lot of detective stories., zh: 我看过很多侦探小说。}

departures:
  - kind: leaving
    reply: {en: "Off you go. The ball stays with me, then.", zh: 那你走吧。球就先留在我这儿。}
  - kind: complaint
    reply: {en: I don't mean to be hard on you., zh: 我不是故意要为难你。}
  - kind: question_back
    reply: {en: "Me? I was having a quiet cup of tea.", zh: 我吗？我当时正安安静静地喝茶呢。}
  - kind: refusal
    at: [confess]
    reply: {en: Think again. Leo could get into trouble., zh: 再想想。利奥可能要挨批评的。}
    next: stay
  - kind: remark
    at: [confess]
    examples: ["Yes, Leo did it.", "Yes, it was him.", It wasn't me.]
    reply: {en: "Funny, Leo's shoes are clean, and yours are not.", zh: 怪了，利奥的鞋是干净的，你的可不是。}
  - kind: remark
    examples: [I'm so scared., Please don't be angry., I feel terrible.]
    reply: {en: Don't be scared. Windows can be fixed., zh: 别怕，窗户是能修好的。}

closing: {en: "Case closed. And that was quite a strong kick!", zh: 结案。话说，你那一脚还真有劲！}
