scene_id: first_day
title: {en: Your first day at work, zh: 第一天上班}
level: A2
minutes: 5
setting:
  en: It is your first morning at a new company. A colleague shows you round. Choose any job you like.
  zh: 今天是你到新公司的第一个早上，一位同事带你熟悉环境。职位可以随意编。
roles:
  agent:
    name: {en: Colleague, zh: 同事}
    persona: Cheerful and quick on her feet; has been here for years and loves telling newcomers the office secrets.
    voice: female
  user: {en: A new employee, zh: 新员工}
vocabulary:
  must: {colleague: 同事, department: 部门, desk: 办公桌, lunch break: 午休, manager: 经理}
  bonus: {staff card: 工牌, canteen: 食堂, show around: 带人参观}
grammar: [tense, preposition, article]
patterns: [I work in ..., I used to ..., "What time do we ...?"]

stages:
  - id: hello
    goal: {en: Introduce yourself., zh: 做个自我介绍。}
    lines:
      A2: {en: "Hi, you must be new! I'm Rosa. What's your name?", zh: 嗨，你是新来的吧！我叫罗莎。你叫什么名字？}
      B1: {en: "A new face at last! I'm Rosa, your guide for the morning. What should I call you?", zh: 终于来新人了！我叫罗莎，今天上午由我带你。该怎么称呼你？}
    starter: "Nice to meet you, I'm ..."
    examples:
      - {en: "Nice to meet you, I'm Li Wei.", zh: 很高兴认识你，我叫李伟。}
      - {en: Just call me Amy., zh: 叫我埃米就行。}
      - {en: Chen Jie., zh: 陈杰。}
      - "Hello, my name is Wang Fang and it's my first day."
      - I'm Tom.
      - "My family name is Zhao, but everyone calls me Leo."
      - "Hi Rosa, I'm Lin, the new designer."
    wrong: [The office is very big., I came by subway., Your name is Rosa.]
    reply: {en: Welcome to the company!, zh: 欢迎加入我们公司！}

  - id: job
    goal: {en: Say what your job or department is., zh: 说说你的职位或部门。}
    lines:
      A2: {en: "This is the main office. What's your job here?", zh: 这里是大办公室。你来做什么工作？}
      B1: {en: "There are sixty of us on this floor. Which team are you joining?", zh: 这层楼一共六十个人。你进的是哪个团队？}
    starter: I work in ...
    examples:
      - {en: I work in the sales department., zh: 我在销售部。}
      - {en: I'm the new accountant., zh: 我是新来的会计。}
      - {en: Marketing., zh: 市场部。}
      - I'm joining the IT team as an engineer.
      - I'll answer calls from customers.
      - I'm an intern in human resources.
      - I'm a designer.
      - I'm the manager's assistant.
    wrong: [I live near the office., I start at nine., I'm twenty-six years old.]
    cues: [sales, marketing, accountant, engineer, designer, intern, assistant]
    reply: {en: "Oh, that team has the best snacks!", zh: 哦，那个团队的零食最好吃！}

  - id: before
    goal: {en: Say what you did before this job., zh: 说说你来这里之前是做什么的。}
    lines:
      A2: {en: "Let's walk to your desk. What did you do before this job?", zh: 我们去你的工位吧。你之前是做什么的？}
      B1: {en: "Your desk is down this way. So what were you doing before you came here?", zh: 你的工位在这边。你来这儿之前是做什么的？}
    starter: I used to ...
    examples:
      - {en: I used to work in a bank., zh: 我以前在银行工作。}
      - {en: I was a student. This is my first job., zh: 我之前在上学，这是我的第一份工作。}
      - {en: "The same job, but in Beijing.", zh: 一样的工作，不过是在北京。}
      - I sold cars for three years.
      - I stayed at home with my children.
      - I was a teacher.
      - "Nothing, I just finished college."
    wrong: [I want to be a manager one day., I had noodles for breakfast., My desk is by the window.]
    reply: {en: "Well, you'll learn our ways in no time.", zh: 我们这儿的做法，你很快就能学会。}

  - id: hours
    goal: {en: Ask about working hours or breaks., zh: 问问上下班或休息的时间。}
    lines:
      A2: {en: "Now, our working day. What do you want to know about the hours?", zh: 再说说作息。上班时间方面，你想知道什么？}
      B1: {en: "Nobody ever explains the hours and breaks to new people. What would you like to know?", zh: 从来没人给新人讲作息时间。你想知道什么？}
    starter: What time do we ...
    examples:
      - {en: "What time do we finish work?", zh: 我们几点下班？}
      - {en: "When is the lunch break?", zh: 午休是什么时候？}
      - {en: "What are the working hours?", zh: 上班时间是几点到几点？}
      - "When do I start in the morning?"
      - "How long do we get for lunch?"
      - "Do we work late or on weekends?"
      - "Could you tell me when I can take a break?"
      - "When can I go home?"
      - "What time can we leave?"
    wrong: [I have a new watch., My last office was smaller., I like this desk.]
    reply: {en: "We work nine to five on weekdays, and lunch is twelve to one.", zh: 工作日朝九晚五，十二点到一点午休。}

  - id: lunch
    goal: {en: Say yes or no to lunch., zh: 接受或婉拒午餐邀请。}
    lines:
      A2: {en: "Some of us are having pizza for lunch. Do you want to come?", zh: 我们几个中午去吃比萨。你来吗？}
      B1: {en: "A few of us are going out for pizza at lunchtime. Would you like to join us?", zh: 我们几个中午出去吃比萨。要不要一起？}
    starter: "Thanks, I'd love to ..."
    examples:
      - {en: "Thanks, I'd love to come.", zh: 谢谢，我很乐意去。}
      - {en: "Sorry, I brought my own lunch today.", zh: 不好意思，我今天带饭了。}
      - {en: Sure!, zh: 好啊！}
      - "Maybe tomorrow, thanks."
      - "Yes, I want to meet everyone."
      - "No, thank you."
      - "Sounds great, I love pizza."
      - "I can't, I'm meeting a friend."
    wrong: [Pizza is from Italy., I had dinner late yesterday., My computer is new.]
    reply: {en: "Great, I'll save you a seat!", zh: 太好了，我给你留个座！}
    branches:
      - when: The new employee says no to lunch.
        examples: ["Sorry, I brought my own lunch today.", "Maybe tomorrow, thanks.", "No, thank you.", "I can't, I'm meeting a friend."]
        next: end
        reply: {en: "No problem, we go every week.", zh: 没关系，我们每周都去。}

events:
  - id: bare_desk
    after: before
    chance: 0.6
    goal: {en: Say what you need for your work., zh: 说说你工作需要哪些东西。}
    lines:
      A2: {en: "Oh no, there's nothing on your desk! What do you need today?", zh: 糟糕，你桌上什么都没有！你今天需要什么？}
      B1: {en: "Oh dear, they thought you were starting next week, so your desk is empty. What do you need?", zh: 哎呀，他们以为你下周才入职，桌上还是空的。你需要些什么？}
    starter: I need ...
    examples:
      - {en: I need a computer and a chair., zh: 我需要一台电脑和一把椅子。}
      - {en: Just a pen and some paper., zh: 有纸和笔就行。}
      - {en: "A laptop, please.", zh: 一台笔记本电脑，谢谢。}
      - "Could I have a phone and a notebook?"
      - "I have my own laptop, so only a charger."
      - "A screen, a keyboard and a mouse."
      - Something to write with.
    wrong: [The desk is white., I worked in a shop before., Next week is a holiday.]
    reply: {en: "Leave it to me, I know where they hide everything.", zh: 交给我吧，他们把东西藏哪儿我都知道。}

answers:
  - questions: ["Where is the restroom?", "Where's the toilet?", "Is there a bathroom on this floor?"]
    answer: {en: "It's next to the lift, on the left.", zh: 在电梯旁边，左手边。}
  - questions: ["Who is my manager?", "Is the boss nice?", "When will I meet my boss?"]
    answer: {en: "Your manager is Mr. Okafor, and he's very kind.", zh: 你的经理是奥卡福先生，人很和气。}
  - questions: ["What's the wifi password?", "How do I get online?", "Is there wifi?"]
    answer: {en: The password is on the kitchen door., zh: 密码贴在茶水间的门上。}
  - questions: ["Where can I get coffee?", "Is there a kitchen?", "Where can I get hot water?"]
    answer: {en: "The kitchen is behind you, but never use the blue cup!", zh: 茶水间就在你身后，不过千万别用那个蓝杯子！}
  - questions: ["What should I wear?", "Is there a dress code?", "Can I wear jeans?"]
    answer: {en: "Jeans are fine, unless a client is coming.", zh: 穿牛仔裤就行，有客户来的时候除外。}
  - questions: ["What's your job?", "How long have you worked here?", "What do you do here?"]
    answer: {en: I've been the office manager for nine years., zh: 我做了九年行政主管了。}
  - questions: ["What's your name?", "Sorry, who are you?", "What should I call you?"]
    answer: {en: Just call me Rosa., zh: 叫我罗莎就行。}
  - questions: ["Do you like working here?", "Is it a good company?", "Are the people nice?"]
    answer: {en: "I love it here, and everyone is friendly.", zh: 我很喜欢这里，大家都很友好。}
  - questions: ["Do we work overtime?", "Do we work at weekends?", "Can I work from home?"]
    answer: {en: "We hardly ever stay late, and you can work from home on Fridays.", zh: 我们几乎不加班，周五还可以在家办公。}
  - questions: ["Where is my desk?", "Where do I sit?", "Which desk is mine?"]
    answer: {en: "Yours is by the window, next to the plant.", zh: 你的位子靠窗，在那盆植物旁边。}
  - questions: ["How many people work here?", "How big is the team?", "Is it a big company?"]
    answer: {en: "There are forty of us, and six in your team.", zh: 公司有四十人，你们组六个。}
  - questions: ["When do we get paid?", "When is payday?", "How many days of holiday do we get?"]
    answer: {en: "Payday is the last Friday of the month, and you get twenty-five days off.", zh: 每月最后一个周五发工资，年假二十五天。}
  - questions: ["Is there a canteen?", "Where do people eat?", "Can I bring my own lunch?"]
    answer: {en: "There's no canteen, but the kitchen has a microwave.", zh: 没有食堂，不过厨房有微波炉。}
  - questions: ["Where are you from?", "Do you live near here?", "Are you from this city?"]
    answer: {en: "I'm from Madrid, but I live just round the corner.", zh: 我是马德里人，不过就住在附近。}

departures:
  - kind: leaving
    reply: {en: OK! Come and find me when you're ready., zh: 好的！准备好了就来找我。}
  - kind: complaint
    reply: {en: "Sorry, I know I go too fast sometimes.", zh: 抱歉，我知道我有时候太急了。}
  - kind: question_back
    reply: {en: "Me? I do a bit of everything here!", zh: 我吗？我在这儿什么都管一点！}
  - kind: refusal
    at: lunch
    reply: {en: "No problem, we go every week.", zh: 没关系，我们每周都去。}
  - kind: remark
    examples: [I'm a little nervous., My English isn't very good., There's so much to remember.]
    reply: {en: Everyone feels that way on day one. You'll be fine!, zh: 第一天谁都这样。你没问题的！}

closing: {en: That's the end of my tour. Enjoy your first day!, zh: 参观到此结束。祝你第一天顺利！}
