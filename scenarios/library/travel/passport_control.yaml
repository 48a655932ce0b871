scene_id: passport_control
title: {en: At passport control, zh: 入境检查}
level: A2
minutes: 5
setting:
  en: Your plane has just landed in Britain. Answer the officer's questions to enter the country. You can make up every answer.
  zh: 你的航班刚在英国降落。回答边检官员的问题，顺利入境。所有回答都可以随便编。
roles:
  agent:
    name: {en: Border officer, zh: 边检官员}
    persona: Serious but fair; asks short questions and listens closely.
    voice: british
  user: {en: An arriving traveller, zh: 入境旅客}
vocabulary:
  must: {passport: 护照, holiday: 度假, weeks: （几）周, hotel: 酒店, teacher: 教师, return ticket: 返程票}
  bonus: {visa: 签证, sightseeing: 观光, conference: 会议, relatives: 亲戚, retired: 退休的}
grammar: [preposition, tense, article]
patterns: ["I'm here ...", "I'm staying ...", "I work ..."]

stages:
  - id: passport
    goal: {en: Hand over your passport., zh: 递上你的护照。}
    lines:
      A1: {en: "Hello. Can I have your passport, please?", zh: 您好。请把护照给我好吗？}
      B1: {en: "Good afternoon. May I see your passport and travel documents, please?", zh: 下午好。请出示您的护照和旅行证件，好吗？}
    starter: Here is ...
    keywords: [here is, passport]
    examples:
      - {en: Here is my passport., zh: 这是我的护照。}
      - {en: Here you are., zh: 给您。}
      - {en: "Of course. My visa is on the last page.", zh: 当然。签证在最后一页。}
      - {en: Sure., zh: 好的。}
      - {en: "Good afternoon, officer. These are my documents.", zh: 下午好，警官。这些是我的证件。}
      - {en: "Just a second. Here it is.", zh: 稍等。给您。}
      - {en: "Yes, there you go.", zh: 好的，给。}
    wrong: [The flight was long., Passports are important., I'm here for a week.]
    reply: {en: Thank you., zh: 谢谢。}

  - id: purpose
    goal: {en: Say why you are visiting., zh: 说明你此行的目的。}
    lines:
      A1: {en: "Why are you visiting this country?", zh: 您为什么来这个国家？}
      A2: {en: "What is the purpose of your visit?", zh: 您此行的目的是什么？}
    starter: I'm here ...
    keywords: [on holiday, on business, to study]
    cues: [on holiday, for a holiday, for holiday, on vacation, for vacation, sightseeing, on business, for business, business trip]
    examples:
      - {en: I'm here on holiday., zh: 我是来度假的。}
      - {en: Business., zh: 出差。}
      - {en: I'm visiting relatives., zh: 我来探亲。}
      - {en: I came to study at university., zh: 我来上大学。}
      - {en: Just sightseeing., zh: 只是来观光。}
      - {en: I'm going to a conference., zh: 我来参加会议。}
      - {en: I want to travel and see my friend., zh: 我想旅游，顺便看看朋友。}
      - {en: I'm a tourist., zh: 我是游客。}
      - {en: "Travel, for fun.", zh: 来旅游，玩一玩。}
    wrong: [I came by plane., This country is cold., For two weeks.]
    reply: {en: I see., zh: 明白了。}
    branches:
      - when: The traveller has come to study.
        examples: [I came to study at university., I'm a student., To study., I'm here for an English course., I'm going to school here.]
        next: course
        reply: {en: We get a lot of students., zh: 来这儿的学生很多。}
    next: length

  - id: course
    goal: {en: Say what you will study., zh: 说说你要学什么。}
    lines:
      A1: {en: "What will you study here?", zh: 您来这里学什么？}
      B1: {en: "Could you tell me what you're going to be studying?", zh: 能说说您打算学什么专业吗？}
    starter: I'm going to study ...
    keywords: [study, English, course]
    cues: [study English, English course]
    examples:
      - {en: I'm going to study English., zh: 我要学英语。}
      - {en: Computer science., zh: 计算机科学。}
      - {en: I'll do a master's degree in finance., zh: 我要读金融硕士。}
      - {en: My major is music., zh: 我的专业是音乐。}
      - {en: It's a short summer course in art., zh: 是一个艺术类的暑期短课程。}
      - {en: Maths and physics., zh: 数学和物理。}
      - {en: I want to learn about history., zh: 我想学历史。}
    wrong: [I'll study in London., For one year., The university is big.]
    reply: {en: Good luck with that., zh: 祝您学业顺利。}

  - id: length
    goal: {en: Say how long you are staying., zh: 说说你要待多久。}
    lines:
      A1: {en: "How long will you stay?", zh: 您要待多久？}
      B1: {en: "How long are you planning to stay in the country?", zh: 您打算在境内停留多长时间？}
    starter: I'm staying for ...
    keywords: [staying, for, two weeks]
    cues: [for a week, for one week, weeks, days, months, for a month, for a year, for one year, one week, 1 week, one month]
    examples:
      - {en: I'm staying for two weeks., zh: 我要待两周。}
      - {en: Ten days., zh: 十天。}
      - {en: Until the end of June., zh: 待到六月底。}
      - {en: I'll be here for about a year., zh: 我大概要待一年。}
      - {en: "Not long, just the weekend.", zh: 不久，就一个周末。}
      - {en: I leave next Friday., zh: 我下周五走。}
      - {en: Three months., zh: 三个月。}
    wrong: [I'm staying at a hotel., The flight took ten hours., I'm here on holiday.]
    reply: {en: Very well., zh: 好的。}

  - id: address
    goal: {en: Say where you are staying., zh: 说说你住在哪里。}
    lines:
      A1: {en: "Where will you stay?", zh: 您会住在哪里？}
      B1: {en: "Where will you be staying while you're here?", zh: 在这里期间，您住在什么地方？}
    starter: I'm staying at ...
    keywords: [staying at, hotel, with a friend]
    cues: [hotel, hostel, dormitory, staying with]
    examples:
      - {en: I'm staying at a hotel in London., zh: 我住在伦敦的一家酒店。}
      - {en: With my aunt., zh: 住我姑姑家。}
      - {en: In a student dormitory., zh: 住学生宿舍。}
      - {en: I've rented a flat in Manchester., zh: 我在曼彻斯特租了公寓。}
      - {en: The Hilton., zh: 希尔顿酒店。}
      - {en: At my friend's house. Here's the address., zh: 住朋友家，这是地址。}
      - {en: I booked a hostel near the station., zh: 我订了车站附近的青年旅舍。}
    wrong: [For ten days., I'm from Shanghai., I came by plane.]
    reply: {en: I'll note that down., zh: 我记录一下。}

  - id: job
    goal: {en: Say what you do at home., zh: 说说你在国内的职业。}
    lines:
      A1: {en: "What is your job at home?", zh: 您在国内做什么工作？}
      B1: {en: "And what do you do for a living back home?", zh: 您在国内从事什么职业？}
    starter: I'm a ...
    keywords: [I'm a, teacher, work]
    cues: [I'm a student, I am a student, I work as, retired]
    examples:
      - {en: I'm a teacher., zh: 我是老师。}
      - {en: I work in a bank., zh: 我在银行工作。}
      - {en: I don't work. I'm still at school., zh: 我没工作，还在上学。}
      - {en: Software engineer., zh: 软件工程师。}
      - {en: I'm retired., zh: 我退休了。}
      - {en: I run a small shop., zh: 我开了一家小店。}
      - {en: I stay home and look after my children., zh: 我在家带孩子。}
      - {en: I'm a student., zh: 我是学生。}
    wrong: [My home is in Beijing., I'm here on holiday., Jobs are hard to find.]
    reply: {en: All right., zh: 好的。}

  - id: return_ticket
    goal: {en: Say if you have a ticket home., zh: 说明你有没有回程机票。}
    lines:
      A1: {en: "Do you have a ticket home?", zh: 您有回国的机票吗？}
      B1: {en: "Have you booked your return flight yet?", zh: 您订好返程航班了吗？}
    starter: Yes, I have ...
    keywords: [return ticket, booked, not yet]
    cues: [return ticket, return flight]
    examples:
      - {en: "Yes, I have a return ticket.", zh: 有，我有返程票。}
      - {en: "Yes, it's on my phone.", zh: 有，在我手机里。}
      - {en: Not yet. I'll buy one soon., zh: 还没有，我很快就买。}
      - {en: I fly back on the twentieth., zh: 我二十号飞回去。}
      - {en: "Yes, I do.", zh: 有的。}
      - {en: "No, I haven't booked it.", zh: 没有，我还没订。}
      - {en: I bought it last month., zh: 我上个月就买好了。}
    wrong: [Tickets are expensive., My home is far away., I like flying.]
    reply: {en: That's all in order., zh: 没有问题。}
    branches:
      - when: The traveller has no ticket home yet.
        examples: [Not yet. I'll buy one soon., "No, I haven't booked it.", "No.", I don't have a return ticket., I only have a one-way ticket.]
        next: end
        reply: {en: Please leave before your visa ends., zh: 请在签证到期前离境。}

events:
  - id: old_photo
    after: job
    chance: 0.4
    goal: {en: Explain why you look different., zh: 解释你为什么和照片不太像。}
    lines:
      A1: {en: "You look different in this photo. Why?", zh: 您和照片上不太一样。为什么？}
      B1: {en: "You don't look much like your passport photo. Can you tell me what's changed?", zh: 您和护照照片不太像。能说说是哪里变了吗？}
    starter: It's an old ...
    keywords: [old photo, hair, glasses]
    examples:
      - {en: It's an old photo., zh: 这是张老照片。}
      - {en: I cut my hair., zh: 我剪头发了。}
      - {en: I didn't wear glasses then., zh: 那时候我不戴眼镜。}
      - {en: I was much younger., zh: 那时我年轻多了。}
      - {en: I'm just tired after the long flight., zh: 我只是坐了太久飞机，累了。}
    wrong: [I like taking photos., The passport is red., I'm here on holiday.]
    reply: {en: "Ah yes, now I see it's you.", zh: 啊，对，看出来是您了。}

answers:
  - questions: ["What's your name?", "Who are you?", "May I have your name?"]
    answer: {en: I'm Officer Hill., zh: 我是希尔警官。}
  - questions: ["Where can I get my luggage?", "Where is baggage claim?", "Where do I pick up my bags?"]
    answer: {en: Your bags will be downstairs., zh: 行李在楼下取。}
  - questions: ["Is there a problem?", "Is something wrong?", "Why are you asking me this?"]
    answer: {en: "Don't worry, we ask everyone these questions.", zh: 别担心，这些问题每个人都要问。}
  - questions: ["How long will this take?", "Are we nearly finished?", "Can I go now?"]
    answer: {en: It will only take a few minutes., zh: 只要几分钟就好。}
  - questions: ["Should I take off my hat?", "Do I need to remove my glasses?", "Shall I take off my mask?"]
    answer: {en: "Yes, please, just for a moment.", zh: 是的，请摘一下就好。}
  - questions: ["Do I need to fill in a form?", "Do you need my landing card?", "Is there anything to sign?"]
    answer: {en: You don't need any forms today., zh: 今天不需要填任何表格。}
  - questions: ["How do I get to the city?", "Where can I find a taxi?", "Is there a train into town?"]
    answer: {en: Trains and taxis are just outside., zh: 出去就有火车和出租车。}
  - questions: ["Where is the toilet?", "Is there a restroom nearby?", "Can I use the bathroom?"]
    answer: {en: The toilets are just past this desk., zh: 过了这个柜台就是洗手间。}
  - questions: ["Do I need a visa?", "Is my visa OK?", "Do you want to see my visa?"]
    answer: {en: I can see all that on my screen., zh: 这些我在屏幕上都能看到。}
  - questions: ["Can I go now?", "Is that all?", "Are we finished?"]
    answer: {en: Almost., zh: 快好了。}
  - questions: ["Can I work here?", "How long can I stay?", "Can I stay longer?"]
    answer: {en: Your visa tells you that., zh: 您的签证上有写。}
  - questions: ["Do you want to see my booking?", "Do you need my ticket?", "Do you need the address?", "Do you need her phone number?", "Do you want to see the invitation?"]
    answer: {en: "No need, just tell me.", zh: 不用，告诉我就行。}
  - questions: ["Can I use my phone?", "Can I take a photo?"]
    answer: {en: "Not at this desk, please.", zh: 在这个柜台请不要用。}
  - questions: ["Why so many questions?", "Why do you ask so much?"]
    answer: {en: We ask everyone the same., zh: 我们对每个人都这么问。}

departures:
  - kind: leaving
    reply: {en: Then I can't let you in today. Please wait over there., zh: 那我今天不能让你入境。请到那边等候。}
  - kind: complaint
    reply: {en: "I'm sorry, but I have to do my job.", zh: 抱歉，我必须履行职责。}
  - kind: change
    reply: {en: "All right, I'll correct that.", zh: 好的，我更正一下。}
  - kind: question_back
    reply: {en: "I ask the questions here, I'm afraid.", zh: 不好意思，在这里是由我来提问。}
  - kind: refusal
    reply: {en: "I'm sorry, but you can't enter the country without this.", zh: 抱歉，少了这一步你不能入境。}
    next: stay
  - kind: undecided
    at: [length, address]
    reply: {en: Just tell me your plan for now., zh: 先说说你目前的打算就行。}
  - kind: remark
    at: passport
    examples: [I lost my passport., I can't find my passport., I don't have a passport., I left it on the plane.]
    reply: {en: Please look again. You can't enter without it., zh: 请再找找。没有护照不能入境。}
  - kind: remark
    examples: [I'm nervous., I did nothing wrong., I'm not a criminal.]
    reply: {en: "Don't worry, these are just the usual questions.", zh: 别担心，这些只是例行问题。}

closing: {en: Here is your passport. Welcome to Britain!, zh: 护照还给您。欢迎来到英国！}
