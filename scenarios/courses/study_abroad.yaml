course_id: study_abroad
title: {en: Studying abroad, zh: 出国留学}
about:
  en: "For students going to university in English, from the visa interview to seminars, supervisors and a thesis defence."
  zh: 适合要去国外读大学的人：从签证面试，一直练到研讨课、见导师和论文答辩。
level: B1
audience: adults
reasons:
  - I'm going to study abroad
  - for university overseas
  - I'm starting a master's in the UK
  - I have a student visa interview
  - I'm an international student
  - academic English
  - I need to talk to my professors
  - I'm doing a PhD abroad
  - I will study in America next year
  - I have a place at a foreign university
  - I will study in Australia
  - I'm going to university in Canada
  - I study at a college in England
  - I got an offer from a British university
  - I'm going on an exchange semester
  - I'm applying to graduate school
  - for lectures and seminars
  - to discuss my research with my supervisor
  - I'm a visiting scholar
  - for my thesis and conferences
  - I start my degree in September
  - my classes are taught in English
  - 出国留学
  - 准备留学
  - 我要去国外读研
  - 要去做交换生
  - 准备留学签证面试
  - 我是留学生
  - 学术英语
  - 要和外国导师交流
  - 申请国外的大学
  - 秋天去美国上大学
  - 九月去英国读硕士
  - 要去澳洲读书
  - 明年去加拿大读本科
  - 我在美国读博
  - 拿到国外学校的录取了
  - 去国外访学
  - 怕上课听不懂教授讲课
  - 要参加国际学术会议
  - 去香港读研究生
  - 在国外上学
  - 想申请博士
units:
  - id: arrival
    title: {en: Getting to university, zh: 签证与入学}
    can_do: {en: "I can explain my study plans, enrol and choose my courses.", zh: 我能说明留学计划、办理注册并选课。}
    level: B1
    phrases:
      - en: "How is the course assessed?"
        zh: 这门课怎么考核？
        also: ["How is this course marked?", "How is the class graded?", "How will we be assessed?"]
      - en: I'm going to study computer science.
        zh: 我要去学计算机科学。
        also: [I'll study computer science., I'm going to major in computer science., I plan to study computer science.]
        frame: I'm going to study ...
      - en: "After I graduate, I plan to work in Shanghai."
        zh: 毕业后我打算去上海工作。
        also: [I plan to work in Shanghai after graduation., I'm going to work in Shanghai after I graduate., "After graduating, I want to work in Shanghai."]
        frame: "After I graduate, I plan to work in ..."
      - en: "I've already paid, and here's the receipt."
        zh: 我已经交过费了，这是收据。
        also: ["I've paid already, and this is the receipt.", I already paid. Here is the receipt., "I have paid, here's my receipt."]
      - en: It clashes with my required class.
        zh: 它和我的必修课时间冲突。
        also: [It conflicts with my required course., It's at the same time as my required class., It clashes with a compulsory course.]
    scenes: [student_visa, enrolment, module_choice]
    check:
      - id: subject
        kind: ask
        goal: {en: Say that you are going to study law., zh: 说你要去学法律。}
        examples:
          - {en: I'm going to study law., zh: 我要去学法律。}
          - I'll be studying law.
          - My major will be law.
          - I plan to do a law degree.
          - I'm going to major in law.
        wrong: [I'm going to study medicine., My father is a lawyer., "Do you study law?"]
      - id: funding
        kind: ask
        goal: {en: Say that a scholarship pays your tuition., zh: 说你的学费由奖学金支付。}
        examples:
          - {en: My tuition is paid by a scholarship., zh: 我的学费由奖学金支付。}
          - A scholarship covers my fees.
          - I have a scholarship for my tuition.
          - My scholarship pays for my studies.
          - I'm paying my fees with a scholarship.
        wrong: [My parents pay my tuition., I didn't get a scholarship., "How much is the tuition?"]
      - id: bring
        kind: answer
        passage: {en: "You can collect your student card from Monday. You don't need a photo or your offer letter, but please bring your passport.", zh: 周一起可以领学生证。不需要照片和录取通知书，但请带上护照。}
        lines: {B1: {en: "What must you bring?", zh: 你必须带什么？}}
        points: [{about: {en: what to bring, zh: 要带的东西}, facts: [passport]}]
        examples:
          - {en: I must bring my passport., zh: 我必须带护照。}
          - My passport.
          - Just a passport.
          - You need your passport.
        wrong: [A photo., My offer letter., On Monday.]
      - id: exam
        kind: ask
        goal: {en: Ask whether the course has a final exam., zh: 问这门课有没有期末考试。}
        examples:
          - {en: "Does the course have a final exam?", zh: 这门课有期末考试吗？}
          - "Is there a final exam?"
          - "Will there be an exam at the end?"
          - "Do we have to take a final?"
          - "Could you tell me if there's a final exam?"
        wrong: ["When does the course start?", I passed the final exam., "How many credits is it?"]
      - id: plans
        kind: talk
        goal: {en: Describe your study plans., zh: 介绍你的留学计划。}
        lines: {B1: {en: Tell me about your plans to study abroad., zh: 说说你的留学计划。}}
        prepare: 30
        speak: 45
        points:
          - about: {en: what you will study, zh: 你要学什么}
            examples: [I'm going to study engineering., I'll do a master's in finance., My subject is design.]
          - about: {en: why you chose it, zh: 为什么这样选}
            examples: [I chose it because I love solving problems., The university is very strong in this field., I've always been interested in it.]
          - about: {en: your plans afterwards, zh: 毕业后的打算}
            examples: ["After I graduate, I plan to work in Beijing.", Then I'll come home and find a job., Later I want to start a company.]
        examples:
          - {en: "I'm going to study environmental engineering in Manchester. It's a one-year master's degree. I chose it because my hometown has problems with water, and the university is very strong in that area. After I graduate, I plan to come back to China and work for a company that cleans up rivers.", zh: 我要去曼彻斯特学环境工程，是一年制硕士。选这个专业是因为我的家乡有水污染问题，而这所大学在这方面很强。毕业后我打算回国，去一家治理河流的公司工作。}

  - id: settling
    title: {en: Flatmates and friends, zh: 室友与新朋友}
    can_do: {en: "I can start a conversation, make plans and agree on house rules.", zh: 我能主动搭话、约人活动并商定合住规则。}
    level: B1
    phrases:
      - en: "Do you mind if I join you?"
        zh: 我可以和你一起吗？
        also: ["Can I join you?", "May I join you?", "Is it OK if I join you?"]
      - en: I'm still getting used to the weather.
        zh: 我还在适应这里的天气。
        also: [I'm not used to the weather yet., I'm still adjusting to the weather., I'm still getting used to the weather here.]
      - en: "Do you want to get lunch tomorrow?"
        zh: 明天要不要一起吃午饭？
        also: ["Would you like to have lunch tomorrow?", "Shall we have lunch together tomorrow?", "How about lunch tomorrow?"]
      - en: "Would you mind playing in the daytime?"
        zh: 你能不能在白天演奏？
        also: ["Could you play during the day?", "Can you play in the daytime?", "Would you mind playing during the day?"]
      - en: "Why don't we take turns?"
        zh: 我们轮流来怎么样？
        also: ["How about taking turns?", Let's take turns., "Shall we take turns?"]
    scenes: [new_flatmate, freshers_week]
    check:
      - id: music
        kind: ask
        goal: {en: Politely ask your neighbour to turn the music down., zh: 礼貌地请邻居把音乐关小一点。}
        examples:
          - {en: "Would you mind turning the music down?", zh: 你能把音乐关小一点吗？}
          - "Could you turn down the music, please?"
          - "Can you make the music a bit quieter?"
          - Please turn it down a little.
          - "Could you lower the volume?"
        wrong: ["Could you turn the music up?", I'll turn my music down., "What music do you like?"]
      - id: cooking
        kind: ask
        goal: {en: Suggest taking turns to cook., zh: 提议轮流做饭。}
        examples:
          - {en: "Why don't we take turns cooking?", zh: 我们轮流做饭怎么样？}
          - Let's take turns to cook.
          - "How about cooking in turns?"
          - "Shall we take it in turns to cook?"
          - We could take turns making dinner.
        wrong: ["Why don't we eat out?", It's your turn to clean., I like cooking.]
      - id: meet
        kind: answer
        passage: {en: "We were going to meet at the library, but it's shut. So come to the station at seven, and we'll walk to the cinema from there.", zh: 本来要在图书馆碰头，可那儿关门了。所以七点到车站来，我们从那儿走去电影院。}
        lines: {B1: {en: "Where will you meet?", zh: 你们在哪里碰头？}}
        points: [{about: {en: the place, zh: 地点}, facts: [station]}]
        examples:
          - {en: We'll meet at the station., zh: 我们在车站碰头。}
          - At the station.
          - "The station, at seven."
          - Outside the station.
        wrong: [At the library., At the cinema., At seven.]
      - id: clash
        kind: ask
        goal: {en: Tell a friend that the party is at the same time as your class., zh: 告诉朋友，聚会和你的课时间冲突了。}
        examples:
          - {en: I'm afraid the party clashes with my class., zh: 恐怕聚会和我的课冲突了。}
          - The party is at the same time as my class.
          - "Sorry, I have a class then."
          - It conflicts with my lecture.
          - I can't come to the party because I have class at that time.
        wrong: [The party is after my class., My class is having a party., I'd love to come.]
      - id: living
        kind: talk
        goal: {en: Tell a new flatmate what you are like to live with., zh: 向新室友介绍你的生活习惯。}
        lines: {B1: {en: "So, what should I know about living with you?", zh: 那么，和你合住我该知道些什么？}}
        prepare: 30
        speak: 45
        points:
          - about: {en: your daily routine, zh: 你的作息}
            examples: [I usually get up at seven., I go to bed late., I study in the evenings.]
          - about: {en: what you like doing, zh: 你的爱好}
            examples: [I love cooking., In my free time I play badminton., I enjoy watching films.]
          - about: {en: a rule that you suggest, zh: 你提议的一条规则}
            examples: ["Why don't we take turns cleaning?", Let's keep it quiet after eleven., Please ask before you use my things.]
        examples:
          - {en: "I usually get up at seven and go to bed before midnight, so I'm quite quiet. In my free time I love cooking, and you're welcome to try my noodles. I'm still getting used to doing my own housework. Why don't we take turns cleaning the kitchen? And would you mind telling me before you have a party?", zh: 我一般七点起床，十二点前睡，所以挺安静的。空闲时我喜欢做饭，欢迎来尝我做的面。自己做家务这件事我还在适应。我们轮流打扫厨房怎么样？另外，你开派对之前能先告诉我一声吗？}

  - id: help
    title: {en: Asking for help with your studies, zh: 学业上求助}
    can_do: {en: "I can catch up on a class, ask for an explanation and request more time.", zh: 我能补上缺的课、请人讲解并申请延期。}
    level: B1
    phrases:
      - en: "Could I borrow your notes?"
        zh: 我能借一下你的笔记吗？
        also: ["Can I borrow your notes?", "Could you lend me your notes?", "May I borrow your notes?"]
      - en: I'm confused about the difference.
        zh: 我搞不清它们的区别。
        also: [I don't understand the difference., I can't tell the difference., I'm not sure what the difference is.]
      - en: "Could you give me an example?"
        zh: 您能举个例子吗？
        also: ["Can you give an example?", "Could you show me an example?", "Would you give me an example, please?"]
      - en: I was wondering if I could have an extension.
        zh: 我想问问能不能延期。
        also: ["Could I have an extension?", I'd like to ask for an extension., "Would it be possible to get an extension?"]
      - en: I can hand it in by Monday.
        zh: 我周一之前可以交。
        also: [I can submit it by Monday., I can turn it in by Monday., I'll be able to hand it in before Monday.]
    scenes: [missed_lecture, office_hours, essay_extension]
    check:
      - id: textbook
        kind: ask
        goal: {en: Ask to borrow a classmate's textbook., zh: 向同学借课本。}
        examples:
          - {en: "Could I borrow your textbook?", zh: 我能借一下你的课本吗？}
          - "Can you lend me your textbook?"
          - "May I use your textbook?"
          - "Do you mind if I borrow your book?"
          - I was wondering if I could borrow your textbook.
        wrong: [You can borrow my textbook., "Could I borrow your pen?", "Where did you buy your textbook?"]
      - id: again
        kind: ask
        goal: {en: Ask your professor to explain the last slide again., zh: 请教授再讲一遍最后一页幻灯片。}
        examples:
          - {en: "Could you explain the last slide again?", zh: 您能再讲一遍最后一页幻灯片吗？}
          - "Would you mind going over the last slide again?"
          - "Can you go through the final slide once more?"
          - Please explain the last slide one more time.
          - "I'm confused about the last slide, so could you repeat it?"
        wrong: ["Could you send me the slides?", I understood the last slide., Let me explain the last slide.]
      - id: chapter
        kind: answer
        passage: {en: "For next week, you can skip chapter four, and chapter five is optional. The one you really must read is chapter nine.", zh: 下周的阅读，第四章可以跳过，第五章选读。必须读的是第九章。}
        lines: {B1: {en: "Which chapter must you read?", zh: 哪一章是必读的？}}
        points: [{about: {en: the chapter, zh: 章节}, facts: [nine, ninth]}]
        examples:
          - {en: I must read chapter nine., zh: 我必须读第九章。}
          - Chapter nine.
          - Nine.
          - The ninth chapter.
        wrong: [Chapter four., Chapter five., Next week.]
      - id: together
        kind: ask
        goal: {en: Suggest to a classmate that you study together tomorrow., zh: 向同学提议明天一起学习。}
        examples:
          - {en: "Why don't we study together tomorrow?", zh: 我们明天一起学习怎么样？}
          - "Do you want to study together tomorrow?"
          - Let's study together tomorrow.
          - "How about revising together tomorrow?"
          - "Would you like to study with me tomorrow?"
        wrong: [We studied together yesterday., I'll study alone tomorrow., "Do you want to get lunch tomorrow?"]
      - id: voicemail
        kind: talk
        goal: {en: Leave your tutor a voice message asking for more time for a report., zh: 给导师留一条语音，申请报告延期。}
        lines: {B1: {en: I can't answer just now. Please leave a message., zh: 我现在无法接听，请留言。}}
        prepare: 30
        speak: 45
        points:
          - about: {en: your request, zh: 你的请求}
            examples: [I was wondering if I could have an extension., I need more time for my report., "Could I hand it in late?"]
          - about: {en: the reason, zh: 原因}
            examples: [I've been ill this week., My laptop broke., I had a family emergency.]
          - about: {en: a new date, zh: 新的日期}
            examples: [I can hand it in by Monday., Three more days would be enough., I'll send it on Friday.]
        examples:
          - {en: "Hello, this is Chen Yu from your Tuesday class. I was wondering if I could have a short extension for my lab report. I had the flu last week and couldn't work for four days. So far I've finished the method and the results, and I can hand it all in by Monday. I can send you a doctor's note too. Thank you.", zh: 您好，我是上您周二课的陈宇。我想问问实验报告能不能稍微延期。我上周得了流感，有四天没法学习。目前方法和结果部分已经写完，周一之前可以全部交上。我也可以把医生证明发给您。谢谢。}

  - id: teamwork
    title: {en: Working in a group, zh: 小组合作}
    can_do: {en: "I can share out work, raise a problem and suggest a solution.", zh: 我能分配任务、提出问题并给出解决办法。}
    level: B2
    phrases:
      - en: We still haven't received your part.
        zh: 我们还没收到你的那部分。
        also: [We haven't got your part yet., We're still waiting for your part., We haven't received your section yet.]
      - en: "Could you show me what you've done so far?"
        zh: 能给我看看你目前做了哪些吗？
        also: ["Can I see what you've done so far?", "Can you show me what you have so far?", "Could I have a look at what you've done?"]
      - en: "What if you make the slides instead?"
        zh: 你改做幻灯片怎么样？
        also: ["How about making the slides instead?", "Why don't you do the slides instead?", "What if you did the slides instead?"]
      - en: We might have mixed up the labels.
        zh: 我们可能把标签弄混了。
        also: [Maybe we mixed up the labels., We may have confused the labels., We could have got the labels mixed up.]
      - en: We should explain what went wrong.
        zh: 我们应该解释哪里出了错。
        also: [We ought to explain what went wrong., We should say where it went wrong., We need to explain the mistake.]
    scenes: [group_project, lab_partner]
    check:
      - id: chase
        kind: ask
        goal: {en: Tell a teammate that you still have not received her slides., zh: 告诉组员你还没收到她的幻灯片。}
        examples:
          - {en: I still haven't received your slides., zh: 我还没收到你的幻灯片。}
          - I'm still waiting for your slides.
          - I haven't got your slides yet.
          - Your slides haven't arrived yet.
          - You haven't sent me your slides yet.
        wrong: [I've received your slides., I haven't sent you my slides., Your slides look great.]
      - id: guess
        kind: ask
        goal: {en: Suggest that you may have used the wrong file., zh: 推测你们可能用错了文件。}
        examples:
          - {en: We might have used the wrong file., zh: 我们可能用错文件了。}
          - Maybe we used the wrong file.
          - We may have opened the wrong file.
          - Perhaps it was the wrong file.
          - "Could we have used the wrong document?"
        wrong: [We definitely used the right file., We might need a new file., Please send me the file.]
      - id: task
        kind: answer
        passage: {en: "Priya was going to write the conclusion, but she's taking over the charts. So could you write her old part instead of the introduction? I'll cover the introduction myself.", zh: 结论本来由普里娅写，但她改做图表了。所以你能不能不写引言，改写她原来那部分？引言我自己来。}
        lines: {B2: {en: "Which part are you asked to write now?", zh: 现在请你写的是哪部分？}}
        points: [{about: {en: your part, zh: 你的部分}, facts: [conclusion]}]
        examples:
          - {en: I'm asked to write the conclusion., zh: 要我写的是结论。}
          - The conclusion.
          - I'll do the conclusion.
          - "Priya's old part, the conclusion."
        wrong: [The introduction., The charts., The whole report.]
      - id: more_time
        kind: ask
        goal: {en: Ask your tutor whether your group can have two more days., zh: 问导师你们小组能否多要两天时间。}
        examples:
          - {en: I was wondering if our group could have two more days., zh: 我想问问我们小组能不能多要两天。}
          - "Could we have two more days?"
          - "Can our group have a two-day extension?"
          - "Would it be possible to hand it in two days late?"
          - "May we have an extra two days?"
        wrong: ["Could we have two more weeks?", We finished two days early., "Can we have two more people?"]
      - id: group
        kind: talk
        goal: {en: Describe a time when working with others was difficult., zh: 讲一次与人合作不顺利的经历。}
        lines: {B2: {en: Tell me about a team that didn't run smoothly., zh: 说说一次不太顺利的团队合作。}}
        prepare: 30
        speak: 60
        points:
          - about: {en: the task, zh: 任务是什么}
            examples: [We had to give a presentation together., Our group was building an app., It was a class project on marketing.]
          - about: {en: the problem, zh: 出了什么问题}
            examples: [One member never did his part., We couldn't agree on a topic., Our results were wrong.]
          - about: {en: how you dealt with it, zh: 你们是怎么解决的}
            examples: [I talked to him and we swapped jobs., In the end we voted., We divided the work again and set a deadline.]
        examples:
          - {en: "In my second year, four of us had to make a short film for a class. A week before the deadline, we still hadn't received the script from one member. I thought she might have forgotten, but when I talked to her, she said she was stuck. So we swapped jobs: I finished the script and she did the editing. We handed it in on time, and I learned to ask before getting angry.", zh: 大二时，我们四个人要为一门课拍一部短片。离截止还有一周，一位组员的剧本还没交。我以为她可能忘了，一聊才知道她写不下去了。于是我们换了分工：我写完剧本，她来剪辑。我们按时交了作业，我也学会了先问清楚再生气。}

  - id: argument
    title: {en: Ideas and sources, zh: 观点与引用}
    can_do: {en: "I can sum up a source, credit it and argue my own view.", zh: 我能概括资料、注明出处并论证自己的观点。}
    level: B2
    phrases:
      - en: The author argues that it mainly helps the rich.
        zh: 作者认为这主要让富人受益。
        also: [The writer claims that it mostly benefits rich people., "According to the author, it mainly helps the rich.", The author thinks it mainly benefits the wealthy.]
      - en: "I take the point, but I'm not convinced."
        zh: 我明白这个观点，但并不信服。
        also: ["I see the point, but I'm not persuaded.", "I understand the argument, but it doesn't convince me.", "I take your point, but I'm not convinced."]
      - en: "Could I just finish my point?"
        zh: 能让我把话说完吗？
        also: ["Can I finish what I was saying?", Please let me finish., "May I just finish?"]
      - en: "In other words, tired students forget more."
        zh: 换句话说，疲惫的学生忘得更多。
        also: ["That is to say, tired students forget more.", "To put it another way, tired students forget more.", "In other words, students who are tired forget more."]
      - en: I still need to cite the source.
        zh: 我还是得注明出处。
        also: [I still have to cite the source., I still need to give the reference., I must still say where it came from.]
    scenes: [seminar, writing_centre]
    check:
      - id: report
        kind: ask
        goal: {en: Report the author's view that exams are unfair., zh: 转述作者的观点：考试不公平。}
        examples:
          - {en: The author argues that exams are unfair., zh: 作者认为考试不公平。}
          - "According to the author, exams aren't fair."
          - The writer claims that exams are unfair.
          - She believes that tests are unfair.
          - "In the author's view, exams are not fair."
        wrong: [The author argues that exams are fair., I failed my exam., "Who is the author?"]
      - id: evidence
        kind: ask
        goal: {en: Ask a classmate what evidence he has., zh: 问同学他有什么证据。}
        examples:
          - {en: "What evidence do you have for that?", zh: 你这么说有什么证据？}
          - "What's your evidence?"
          - "Do you have any evidence for that?"
          - "Can you back that up with evidence?"
          - "Is there any proof of that?"
        wrong: [I have plenty of evidence., "What's your opinion?", I agree with you.]
      - id: claim
        kind: answer
        passage: {en: "It's often said that phones are what ruin students' concentration. Our study found little sign of that, or of any effect from diet. What mattered was noise.", zh: 人们常说是手机破坏了学生的专注力。我们的研究几乎没发现这种迹象，饮食也没什么影响。真正起作用的是噪音。}
        lines: {B2: {en: "According to the study, what harms concentration?", zh: 根据这项研究，什么会损害专注力？}}
        points: [{about: {en: the cause, zh: 原因}, facts: [noise, noisy]}]
        examples:
          - {en: "According to the study, it's noise.", zh: 根据这项研究，是噪音。}
          - Noise.
          - Noisy places.
          - They found that noise does.
        wrong: [Phones., A poor diet., Lack of sleep.]
      - id: forgot
        kind: ask
        goal: {en: Say that you may have forgotten to cite a source., zh: 说你可能忘了注明一处出处。}
        examples:
          - {en: I might have forgotten to cite a source., zh: 我可能忘了注明一处出处。}
          - Maybe I forgot to cite one source.
          - I may have left out a reference.
          - I think I missed a citation.
          - Perhaps I forgot to give the source.
        wrong: [I cited every source., You forgot to cite a source., I might need more sources.]
      - id: online
        kind: talk
        goal: {en: Argue for or against moving all lectures online., zh: 就“大课是否应全部改到线上”表明并论证你的立场。}
        lines: {B2: {en: "Should all lectures be online? Make your case.", zh: 大课应该全部改到线上吗？说说你的理由。}}
        prepare: 30
        speak: 60
        points:
          - about: {en: your view, zh: 你的观点}
            examples: ["In my view, lectures should stay in person.", I think online lectures are better., I'm against the idea.]
          - about: {en: a reason or example, zh: 理由或例子}
            examples: ["For example, I learned much less at home.", Because you can watch them again., Students lose focus on a screen.]
          - about: {en: the other side, zh: 反方观点}
            examples: [Some people argue that it's cheaper., I take the point that it can be lonely., "On the other hand, it saves travel time."]
        examples:
          - {en: "In my view, lectures shouldn't all move online. Some people argue that recordings are more convenient, and I take the point, because I often replay the difficult parts myself. But learning is also social. For example, when my classes were online, I stopped asking questions and hardly knew my classmates. So on balance, I'd keep lectures in person and record them as well.", zh: 我认为大课不应该全部改到线上。有人说录播更方便，这我承认，我自己也常回放难懂的部分。但学习也离不开与人交流。比如上网课那段时间，我不再提问，也几乎不认识同学。所以总的来说，我主张保留线下课，同时录像。}

  - id: requests
    title: {en: Delicate requests, zh: 向老师开口}
    can_do: {en: I can question a decision and ask a big favour politely., zh: 我能礼貌地提出异议，并请老师帮大忙。}
    level: B2
    phrases:
      - en: I'd like to understand why I got this mark.
        zh: 我想了解一下我为什么得了这个分数。
        also: [I'd like to know why I got this grade., "Could you explain why I got this mark?", I want to understand the reason for this score.]
      - en: I wonder if these pages were overlooked.
        zh: 不知这几页是不是被漏看了。
        also: ["Could these pages have been missed?", I wonder whether you missed these pages., "Is it possible that these pages were overlooked?"]
      - en: "Would you be willing to write me a reference?"
        zh: 您愿意为我写一封推荐信吗？
        also: ["Could you write me a letter of recommendation?", "Would you write a reference for me?", "Would you be willing to write a recommendation letter for me?"]
      - en: I'd be grateful if you could mention my research.
        zh: 如果您能提到我的研究，我会非常感激。
        also: [I'd appreciate it if you could mention my research., I would be very grateful if you mentioned my research., It would be great if you could mention my research.]
      - en: I'm sorry for the short notice.
        zh: 抱歉时间这么紧。
        also: [Sorry about the short notice., I apologise for the short notice., I'm sorry to give you so little time.]
    scenes: [disputed_mark, reference_letter]
    check:
      - id: statement
        kind: ask
        goal: {en: Politely ask a professor to read your personal statement., zh: 礼貌地请教授看看你的个人陈述。}
        examples:
          - {en: "Would you be willing to read my personal statement?", zh: 您愿意看看我的个人陈述吗？}
          - I'd be grateful if you could look at my personal statement.
          - "Could you read my personal statement, please?"
          - I was wondering if you could check my statement.
          - "Would you mind looking over my personal statement?"
        wrong: [I've read your personal statement., "Would you write me a reference?", "What is a personal statement?"]
      - id: total
        kind: ask
        goal: {en: Politely suggest that your marks were added up wrongly., zh: 礼貌地指出你的分数可能加错了。}
        examples:
          - {en: I wonder if my marks were added up wrongly., zh: 不知我的分数是不是加错了。}
          - I think there may be a mistake in the total.
          - "Could the marks have been added incorrectly?"
          - The total doesn't seem to match my marks.
          - "Would you mind checking the total, as it looks wrong?"
        wrong: [My marks were added up correctly., I'd like higher marks., "When will we get our marks?"]
      - id: first_step
        kind: answer
        passage: {en: "You can make a formal appeal to the faculty, but that's a last resort. Before you fill in any forms, you're expected to speak to your tutor.", zh: 你可以向学院正式申诉，但那是最后的办法。填任何表格之前，你应该先找导师谈。}
        lines: {B2: {en: "What should you do first?", zh: 你应该先做什么？}}
        points: [{about: {en: the first step, zh: 第一步}, facts: [tutor]}]
        examples:
          - {en: I should speak to my tutor first., zh: 我应该先找导师谈。}
          - Talk to my tutor.
          - See the tutor.
          - Discuss it with your tutor.
        wrong: [Make a formal appeal., Fill in a form., Write to the faculty.]
      - id: example
        kind: ask
        goal: {en: Ask your lecturer for an example of a good essay., zh: 请老师给你一篇优秀论文作范例。}
        examples:
          - {en: "Could you give me an example of a good essay?", zh: 您能给我一篇优秀论文作范例吗？}
          - "Could I see a model essay?"
          - "Do you have a sample of a good essay?"
          - "Would you be willing to show me a strong essay?"
          - I'd be grateful for an example of a good paper.
        wrong: [Mine is an example of a good essay., "Could you mark my essay again?", "How long should the essay be?"]
      - id: place
        kind: talk
        goal: {en: A course that you need is full. Persuade the professor to let you in., zh: 你需要上的一门课已经满员。说服教授让你加入。}
        lines: {B2: {en: "I'm afraid the course is full. Why should I make an exception?", zh: 恐怕这门课已经满了。我为什么要破例？}}
        prepare: 30
        speak: 60
        points:
          - about: {en: your request, zh: 你的请求}
            examples: ["Would you be willing to add one more student?", I'd like to join your course., I'd be grateful for a place.]
          - about: {en: why you need it, zh: 你为什么需要这门课}
            examples: [I need it in order to graduate., It's essential for my thesis., This is my last chance to take it.]
          - about: {en: what you would bring, zh: 你能带来什么}
            examples: [I've already done the reading., I have experience that could help the class., I'll attend every session and take part.]
        examples:
          - {en: "I understand that the course is full, and I'm sorry for the short notice. But would you be willing to take one more student? My thesis is about city transport, and yours is the only course that teaches the methods I need. I graduate in June, so I can't wait until next year. I've already done the first two weeks' reading, and I could share my own data with the class.", zh: 我知道这门课已经满了，这么晚才提出也很抱歉。不过您愿意再多收一名学生吗？我的论文写的是城市交通，只有您的课教我需要的方法。我六月就毕业，等不到明年。前两周的阅读材料我已经读完了，还可以把自己的数据分享给全班。}

  - id: research
    title: {en: Your own research, zh: 做研究}
    can_do: {en: "I can explain my research, admit its limits and defend it.", zh: 我能介绍自己的研究、承认其局限并为之辩护。}
    level: C1
    phrases:
      - en: What I'm trying to find out is why it happens.
        zh: 我想弄清楚的是它为什么会发生。
        also: [I'm trying to find out why it happens., What I want to know is why it happens., I want to work out why this happens.]
      - en: I could narrow it down to one city.
        zh: 我可以把范围缩小到一个城市。
        also: [I could limit it to one city., I can narrow the scope to a single city., I could restrict it to just one city.]
      - en: I was wondering whether I could visit your lab.
        zh: 不知我能否去您的实验室访问。
        also: ["Would it be possible to visit your lab?", I wonder if I could visit your laboratory., "Might I visit your lab?"]
      - en: "I can't rule that out, but it seems unlikely."
        zh: 我无法排除这种可能，但可能性不大。
        also: ["I can't exclude that, but it's unlikely.", "It's possible, but not very likely.", "That can't be ruled out, though it seems unlikely."]
      - en: "With hindsight, I would have used a larger sample."
        zh: 事后看来，我当初应该用更大的样本。
        also: ["Looking back, I should have used a bigger sample.", "In hindsight, I'd have used a larger sample.", "In retrospect, I should have had a larger sample."]
    scenes: [thesis_supervisor, conference_poster, thesis_defence]
    check:
      - id: caution
        kind: ask
        goal: {en: Say that your sample is too small to generalise from., zh: 说明你的样本太小，结论不能推广。}
        examples:
          - {en: My sample is too small to generalise from., zh: 我的样本太小，结论不能推广。}
          - I'd be cautious about generalising from such a small sample.
          - "With so few participants, the results may not apply more widely."
          - The sample isn't large enough to draw general conclusions.
          - "We can't generalise, given the small sample."
        wrong: [My sample is large enough to generalise from., I collected the sample in May., "How big was your sample?"]
      - id: scope
        kind: ask
        goal: {en: Tactfully say that a question is outside the scope of your study., zh: 委婉地说明某个问题超出了你的研究范围。}
        examples:
          - {en: "That's an interesting question, but it's beyond the scope of my study.", zh: 这个问题很有意思，但超出了我的研究范围。}
          - I'm afraid that falls outside the scope of my research.
          - My study didn't set out to address that.
          - "That's not something this project covers, unfortunately."
          - I'd have to leave that for future research.
        wrong: [That's the central question of my study., "Could you repeat the question?", My study took two years.]
      - id: weakness
        kind: answer
        passage: {en: "I've no quarrel with your data, and the writing is a pleasure. Where I remain unpersuaded is the conclusion, which claims rather more than you've shown.", zh: 你的数据我没有异议，文字读来也很舒服。我仍不信服的是结论，它声称的比你证明的多了不少。}
        lines: {C1: {en: "Which part is the examiner unhappy with?", zh: 考官对哪一部分不满意？}}
        points: [{about: {en: the weak part, zh: 薄弱的部分}, facts: [conclusion, conclusions]}]
        examples:
          - {en: The examiner is unhappy with the conclusion., zh: 考官对结论不满意。}
          - The conclusion.
          - The conclusion claims too much.
          - He thinks my conclusions go too far.
        wrong: [The data., The writing., The literature review.]
      - id: committee
        kind: ask
        goal: {en: Politely ask a professor to be your second supervisor., zh: 礼貌地请一位教授担任你的第二导师。}
        examples:
          - {en: "Would you be willing to be my second supervisor?", zh: 您愿意担任我的第二导师吗？}
          - I was wondering whether you would co-supervise my thesis.
          - I'd be grateful if you could act as my second supervisor.
          - "Would you consider being my co-supervisor?"
          - "Could I ask you to be my second supervisor?"
        wrong: ["Who is your second supervisor?", I already have two supervisors., "Would you write me a reference?"]
      - id: study
        kind: talk
        goal: {en: "Explain a piece of research, real or invented, to a non-specialist.", zh: 向外行介绍一项研究，真实的或虚构的都可以。}
        lines: {C1: {en: "I know nothing about your field. What did you do, and what did you find?", zh: 我对你的领域一无所知。你做了什么，发现了什么？}}
        prepare: 30
        speak: 90
        points:
          - about: {en: the question, zh: 研究问题}
            examples: [I wanted to find out whether trees cool streets., My research asks why people leave their jobs., We studied how sleep affects memory.]
          - about: {en: the method, zh: 研究方法}
            examples: [We measured the temperature in forty streets., I interviewed thirty people., We ran an experiment with two groups.]
          - about: {en: the finding, zh: 研究发现}
            examples: [We found that shaded streets were much cooler., The results showed a clear link., It turned out that pay mattered very little.]
          - about: {en: a limitation, zh: 一个局限}
            examples: [The sample was small., I can't rule out other explanations., We only looked at one city.]
        examples:
          - {en: "What I was trying to find out is whether trees really keep cities cool. We put thermometers in forty streets and recorded the temperature all summer. In a nutshell, streets with large trees were three degrees cooler, and what surprised us was that small trees made almost no difference. I'd be cautious about generalising, because we only looked at one city, and I can't rule out the effect of wind. With hindsight, I would have measured that too.", zh: 我想弄清楚的是，树木是否真能给城市降温。我们在四十条街道上放了温度计，记录了整个夏天的气温。简而言之，有大树的街道低三度；让我们意外的是，小树几乎不起作用。对于推广这个结论我很谨慎，因为我们只研究了一座城市，也无法排除风的影响。事后看来，我应该把风也测一测。}
