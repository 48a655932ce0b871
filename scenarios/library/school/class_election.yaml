scene_id: class_election
title: {en: Running for class monitor, zh: 竞选班长}
level: A2
minutes: 5
setting:
  en: You want to be class monitor. A reporter from the class newspaper has some hard questions before the vote. Win her over.
  zh: 你想当班长。投票前，班报的小记者准备了几个尖锐的问题。争取说服她。
roles:
  agent:
    name: {en: Class reporter, zh: 班报记者}
    persona: "Tess, thirteen, sharp and very serious about her newspaper, which has eleven readers. Tough but fair. Never asks for a real name, school, address or phone number."
    voice: female
  user: {en: A pupil running for monitor, zh: 竞选班长的学生}
vocabulary:
  must: {monitor: 班长, vote: 投票, change: 改变, helpful: 乐于助人的, listen: 倾听}
  bonus: {promise: 承诺, responsible: 负责的, honest: 诚实的}
grammar: [verb_form, comparison, tense]
patterns: [I would be good because ..., "If I win, I will ...", Vote for me ...]
critique: true

stages:
  - id: strength
    goal: {en: Say why you would be a good monitor., zh: 说说你为什么能当好班长。}
    lines:
      A2: {en: "Tess, from the Class Times. Why would you be a good monitor?", zh: 我是《班级时报》的苔丝。你为什么能当好班长？}
      B1: {en: "Tess, from the Class Times, and my eleven readers want answers. What makes you the right person?", zh: 我是《班级时报》的苔丝，我的十一位读者等着答案呢。为什么你是合适的人选？}
    starter: I would be good because ...
    examples:
      - {en: I would be good because I listen to everyone., zh: 我能当好，因为我会听每个人的意见。}
      - {en: I'm helpful., zh: 我乐于助人。}
      - {en: I work hard and I'm never late., zh: 我很努力，也从不迟到。}
      - Because I'm fair.
      - I have lots of good ideas.
      - Everyone can talk to me.
      - "I'm responsible, and I care about our class."
    wrong: [The monitor sits at the front., I read the newspaper., The vote is today.]
    reply: {en: They all say that., zh: 每个人都这么说。}

  - id: proof
    goal: {en: Describe a time when you helped someone., zh: 讲一次你帮助别人的经历。}
    lines:
      A2: {en: "I need facts. When did you really help someone?", zh: 我需要事实。你什么时候真正帮过别人？}
      B1: {en: "My readers like facts, not promises. Tell me about a time you actually helped someone.", zh: 我的读者要的是事实，不是空话。讲一次你真正帮助别人的经历吧。}
    starter: Last week I ...
    examples:
      - {en: Last week I helped a friend with maths., zh: 上周我帮一个朋友补了数学。}
      - {en: I found the class hamster., zh: 我找回了班里的仓鼠。}
      - {en: I showed a new student around., zh: 我带新同学参观了学校。}
      - Yesterday I cleaned the classroom for Ben.
      - "When Sam fell, I took him to the nurse."
      - I lent my deskmate an umbrella.
      - I carried books for our teacher.
    wrong: [I will help people next year., Helping is important., My mum helped me.]
    reply: {en: "I'll check that, but it sounds good.", zh: 我会去核实的，不过听起来不错。}

  - id: change
    goal: {en: Say one thing that you will change., zh: 说一件你要改变的事。}
    lines:
      A2: {en: "Let's say you win. What will you change first?", zh: 假设你当选了。你首先要改变什么？}
      B1: {en: "Suppose you win this afternoon. What's the first thing you'd change about our class?", zh: 假设你今天下午当选了。你最先要改变班里的什么？}
    starter: "If I win, I will ..."
    examples:
      - {en: "If I win, I will start a book corner.", zh: 如果我当选，我要建一个图书角。}
      - {en: More class trips., zh: 多组织班级出游。}
      - {en: I'll make our classroom cleaner., zh: 我会让教室更干净。}
      - We should have a sports day every month.
      - I'd let people choose their seats.
      - I want a box for everyone's ideas.
      - I'll ask for longer breaks.
    wrong: [I changed my shoes., I won a race last year., Our class is on the second floor.]
    reply: {en: That could be my headline., zh: 这可以当我的头条。}

  - id: rival
    goal: {en: Say what you think of Jake's promise., zh: 说说你怎么看杰克的承诺。}
    lines:
      A2: {en: "Jake promises no homework and free pizza. What do you think of that?", zh: 杰克承诺不写作业，还有免费比萨。你怎么看？}
      B1: {en: "Your rival Jake is promising free pizza and an end to homework. What's your response?", zh: 你的对手杰克承诺免费比萨，还要取消作业。你怎么回应？}
    starter: It sounds ...
    examples:
      - {en: "It sounds nice, but he can't do it.", zh: 听起来不错，可他做不到。}
      - {en: That's impossible., zh: 那不可能。}
      - {en: I only promise what I can do., zh: 我只承诺我能做到的事。}
      - "Who will pay for the pizza?"
      - I don't agree. We need some homework.
      - The teachers will never say yes.
      - "I'd love that too!"
      - It's a silly idea.
    wrong: [I had pizza yesterday., Jake is tall., My homework is in my bag.]
    reply: {en: I'll print that word for word., zh: 我会一字不差地登出来。}

  - id: slogan
    goal: {en: Ask the class to vote for you., zh: 号召全班同学给你投票。}
    lines:
      A2: {en: "I have space for one more line. What's your message to the class?", zh: 版面还能再放一句话。你想对全班说什么？}
      B1: {en: "There's room for one last line under your photo. How will you ask for their votes?", zh: 你的照片下面还能放最后一句话。你要怎么拉票？}
    starter: Vote for me ...
    examples:
      - {en: "Vote for me, and I will work for you!", zh: 投我一票，我会为大家服务！}
      - {en: Please choose me., zh: 请选我吧。}
      - {en: Let's make our class better together., zh: 让我们一起把班级变得更好。}
      - Give me a chance.
      - I need your vote.
      - "Trust me, I won't let you down."
      - "For a happier class, pick me!"
    wrong: [Vote for Jake., The photo is small., I sent a message.]
    reply: {en: Not bad at all., zh: 还真不赖。}

events:
  - id: hard_case
    after: change
    chance: 0.6
    goal: {en: Say what you would do about your noisy friend., zh: 说说好朋友吵闹时你会怎么做。}
    lines:
      A2: {en: "Wait, a reader has a hard question. Your best friend is noisy in class. What do you do?", zh: 等等，有读者提了个难题。你最好的朋友上课吵闹，你怎么办？}
      B1: {en: "Wait, a reader has sent a tricky one. What would you do if your best friend kept talking in class?", zh: 等等，有读者提了个棘手的问题。要是你最好的朋友上课一直说话，你会怎么办？}
    starter: I would ...
    examples:
      - {en: I would ask my friend to be quiet., zh: 我会请朋友安静下来。}
      - {en: Talk to her after class., zh: 下课后找她谈谈。}
      - {en: The rules are the same for everyone., zh: 规则对谁都一样。}
      - I'd tell the teacher.
      - I will say shh.
      - "First a warning, then a new seat."
      - I'd find out why he isn't listening.
    wrong: [My best friend is funny., The class starts at eight., I would like some water.]
    reply: {en: That won't be easy., zh: 那可不容易。}

answers:
  - questions: ["Who else is running?", "Who is Jake?", "How many people want to be monitor?"]
    answer: {en: It's just you and Jake., zh: 只有你和杰克。}
  - questions: ["When is the vote?", "When will we know?", "What time do we vote?"]
    answer: {en: We vote in the last lesson today., zh: 今天最后一节课投票。}
  - questions: ["Will you vote for me?", "Who will you vote for?", "Do you think I can win?"]
    answer: {en: A reporter never takes sides., zh: 记者从不站队。}
  - questions: ["What does a monitor do?", "What's the job?", "Is it hard to be monitor?"]
    answer: {en: A monitor helps the class and talks to teachers., zh: 班长要为同学服务，还要和老师沟通。}
  - questions: ["What's your name?", "Who are you?", "Which newspaper is it?"]
    answer: {en: "Tess, chief and only reporter of the Class Times.", zh: 苔丝，《班级时报》首席兼唯一的记者。}
  - questions: ["Can I read it first?", "When does the paper come out?", "Where can I read it?"]
    answer: {en: It goes on the wall after lunch., zh: 午饭后就贴到墙上。}

departures:
  - kind: remark
    at: proof
    examples: [I never help anyone., I can't think of one., I don't remember.]
    reply: {en: "Think again, because small things count too.", zh: 再想想，小事也算。}
  - kind: leaving
    reply: {en: "Fine, I'll go and talk to Jake.", zh: 好吧，那我去采访杰克。}
  - kind: complaint
    reply: {en: "Hard questions are my job, sorry.", zh: 抱歉，问难题就是我的工作。}
  - kind: question_back
    reply: {en: "I ask the questions here!", zh: 在这儿，提问的是我！}
  - kind: refusal
    reply: {en: "I'll write \"no comment\", then.", zh: 那我就写“无可奉告”。}
  - kind: remark
    examples: [I don't think I can win., I'm nervous about the vote., Jake is more popular.]
    reply: {en: It takes courage just to try., zh: 敢参选就已经很有勇气了。}

closing: {en: "That's all. Between you and me, good luck!", zh: 采访结束。悄悄说一句，祝你好运！}
