scene_id: job_interview
title: {en: A job interview, zh: 求职面试}
level: B2
minutes: 12
setting:
  en: You have applied to be a project coordinator at Northlight, an online retailer. Invent any background you like.
  zh: 你应聘了电商公司 Northlight 的项目协调员，今天来面试。个人经历可以随意编。
roles:
  agent:
    name: {en: Hiring manager, zh: 招聘经理}
    persona: Warm but searching; prefers one real example to a list of adjectives.
    voice: female
  user: {en: A job candidate, zh: 求职者}
vocabulary:
  must: {experience: 经验, responsibility: 责任, strength: 优势, deadline: 截止日期, supplier: 供应商, notice: 离职通知期}
  bonus: {prioritize: 分清轻重缓急, initiative: 主动性, delegate: 分派任务, track record: 过往业绩}
grammar: [tense, preposition, verb_form]
patterns: ["I have ... years of experience in ...", "My main strength is ...", "I'd like to ..."]
critique: true
stages:
  - id: background
    goal: {en: Describe your work or studies so far., zh: 介绍你的工作或学习经历。}
    lines:
      B1: {en: "Thanks for coming in. Can you tell me about your work or studies?", zh: 感谢你来面试。能说说你的工作或学习经历吗？}
      B2: {en: "Thanks for making the time today. Could you walk me through your background?", zh: 感谢你今天抽空过来。能介绍一下你的经历吗？}
    starter: I have three years of ...
    keywords: [experience, worked as, graduated]
    examples:
      - {en: I have three years of experience in marketing., zh: 我有三年市场营销经验。}
      - {en: I've just graduated with a degree in economics., zh: 我刚毕业，学的是经济学。}
      - {en: I'm a software engineer at a small company in Shenzhen., zh: 我在深圳一家小公司做软件工程师。}
      - {en: "I started out as a teacher, then moved into sales.", zh: 我最初当老师，后来转行做销售。}
      - {en: "I haven't had a full-time job yet, but I've done two internships.", zh: 我还没做过全职，不过有两段实习经历。}
      - {en: "Mostly logistics, about eight years of it.", zh: 主要做物流，有八年左右了。}
      - {en: I'm studying design and working part-time in a shop., zh: 我在学设计，同时在店里兼职。}
      - {en: I have worked in a bank for five years., zh: 我在银行工作五年了。}
      - {en: I work in sales., zh: 我是做销售的。}
    wrong: [Thank you for inviting me., Your office is very nice., I'd like a high salary.]
    reply: {en: "Thank you, that gives me a good picture.", zh: 谢谢，我大致了解了。}
    follow_ups:
      - goal: {en: Name an achievement., zh: 说一项你的成就。}
        lines:
          B1: {en: "What are you most proud of so far?", zh: 到目前为止，你最自豪的是什么？}
          B2: {en: "Looking back, which achievement stands out most?", zh: 回头看，你最突出的成就是什么？}
        starter: I'm proud of ...
        keywords: [proud, increased, won]
        examples:
          - {en: I'm proud of launching our first app., zh: 我们的第一个应用是我推出的，我很自豪。}
          - {en: I increased sales by twenty percent., zh: 我让销售额增长了百分之二十。}
          - {en: Winning a national scholarship., zh: 拿到了国家奖学金。}
          - {en: We organized a conference for five hundred people., zh: 我们办了一场五百人的大会。}
          - {en: I never lost a single client., zh: 我从没丢过一个客户。}
        wrong: [I hope to achieve a lot one day., My brother is very successful., I work from nine to five.]
        reply: {en: Thanks for sharing that., zh: 谢谢你的分享。}
      - mentions: [led a team, lead a team, leading a team, manage a team, managed a team, managing a team, team leader, team lead, supervise]
        goal: {en: Describe how you lead people., zh: 说说你怎么带人。}
        lines:
          B1: {en: "You've led other people. What kind of leader are you?", zh: 你带过团队。你是什么样的领导？}
          B2: {en: "You mentioned leading people. How do you get the best out of them?", zh: 你提到带过团队。你怎么让大家发挥出最好的水平？}
        starter: I set clear goals and ...
        keywords: [clear goals, trust, feedback]
        examples:
          - {en: I set clear goals and trust people to reach them., zh: 我把目标定清楚，然后放手让大家去做。}
          - {en: By listening to them., zh: 靠倾听。}
          - {en: I'm strict but fair., zh: 我严格，但很公平。}
          - {en: I try to lead by example and never ask for what I wouldn't do myself., zh: 我尽量以身作则，自己做不到的不要求别人。}
          - {en: Regular feedback and plenty of praise., zh: 经常给反馈，多表扬。}
          - {en: I find out what each person enjoys and delegate accordingly., zh: 我先了解每个人喜欢做什么，再据此分工。}
        wrong: [There were six people in the team., My team was in Shanghai., I like my current manager.]
        reply: {en: That tells me a lot about your style., zh: 这让我对你的风格了解了不少。}
      - mentions: [graduate, degree, university, college, major in, majored in, studying]
        goal: {en: Say how your studies would help in this job., zh: 说说你的所学对这份工作有什么帮助。}
        lines:
          B1: {en: "You mentioned your studies. How will they help you in this job?", zh: 你提到了学业。它对这份工作有什么帮助？}
          B2: {en: "You mentioned your studies. Which part of them would be most useful here?", zh: 你提到了学业。其中哪一部分在这里最用得上？}
        starter: My studies taught me to ...
        keywords: [taught me, course, project]
        examples:
          - {en: My studies taught me to plan my time., zh: 上学让我学会了安排时间。}
          - {en: "Statistics, I think.", zh: 我想是统计学。}
          - {en: "We did a lot of group projects, so I'm used to teamwork.", zh: 我们做过很多小组项目，所以我习惯团队合作。}
          - {en: I learned how to do research and write clear reports., zh: 我学会了做调研、写清楚的报告。}
          - {en: Not the theory so much as the problem solving., zh: 理论倒在其次，主要是解决问题的能力。}
          - {en: I took a course in project management., zh: 我修过一门项目管理课。}
        wrong: [My university is in Wuhan., I graduated in June., The campus was beautiful.]
        reply: {en: "Thank you, I'll bear that in mind.", zh: 谢谢，我会记住这一点。}
  - id: motivation
    goal: {en: Explain why you want this job., zh: 说明你为什么想要这份工作。}
    lines:
      B1: {en: "Why do you want to work for us?", zh: 你为什么想来我们公司？}
      B2: {en: "What drew you to this particular role?", zh: 这个岗位哪一点吸引了你？}
    starter: I'd like to take on ...
    keywords: [responsibility, interested in, grow]
    examples:
      - {en: I'd like to take on more responsibility in a growing company., zh: 我想在成长中的公司承担更多责任。}
      - {en: I've used your website for years and I admire the service., zh: 我用你们的网站好多年了，很欣赏你们的服务。}
      - {en: The chance to work with an international team., zh: 有机会和国际团队共事。}
      - {en: There's no room to grow in my current job., zh: 我现在的工作没有发展空间。}
      - {en: Because the role matches my skills and interests., zh: 因为这个岗位符合我的能力和兴趣。}
      - {en: "Honestly, the salary is good and the office is near my home.", zh: 说实话，薪水不错，离家也近。}
      - {en: I'm looking for a new challenge in online retail., zh: 我想在电商行业寻找新的挑战。}
    wrong: [I saw the advert on Monday., I can start next month., I graduated in 2020.]
    reply: {en: I can understand that., zh: 可以理解。}
    follow_ups:
      - mentions: [grow, growth, responsibility, career, promotion]
        goal: {en: Describe your plans for the next few years., zh: 说说你未来几年的打算。}
        lines:
          B1: {en: "So you want to move forward. Where do you hope to be in three years?", zh: 看来你想更进一步。三年后你希望做到什么位置？}
          B2: {en: "It sounds as if you're thinking ahead. Where do you see yourself in three years?", zh: 听起来你考虑得很长远。你觉得三年后自己会在什么位置？}
        starter: I'd like to be ...
        keywords: [in three years, lead, manager]
        examples:
          - {en: I'd like to be running my own projects., zh: 我希望能独立负责项目。}
          - {en: Leading a small team., zh: 带一个小团队。}
          - {en: I hope to become a project manager., zh: 我希望成为项目经理。}
          - {en: "Still here, I hope, in a more senior role.", zh: 希望还在这里，职位更高一些。}
          - {en: "I don't mind about the title, as long as I'm still learning.", zh: 头衔无所谓，只要还在学东西就好。}
        wrong: [I was a student three years ago., Three years is a long time., I joined my company last spring.]
        reply: {en: It's good to know where you're heading., zh: 很高兴了解你的方向。}
      - mentions: [your website, your app, your site, your products, been a customer, your customer]
        goal: {en: Suggest one improvement to the company's service., zh: 给公司的服务提一条改进建议。}
        lines:
          B1: {en: "So you already know our shop. What could we do better?", zh: 原来你了解我们的网店。我们哪里还能做得更好？}
          B2: {en: "So you've seen us from the customer's side. What's one thing you would change?", zh: 原来你从顾客的角度了解过我们。如果改一处，你会改什么？}
        starter: I'd make ...
        keywords: [delivery, easier, search]
        examples:
          - {en: I'd make the delivery faster., zh: 我会让配送更快一些。}
          - {en: The search function., zh: 搜索功能。}
          - {en: Returning things should be easier., zh: 退货应该更方便。}
          - {en: "Not much, but the app can be slow at checkout.", zh: 没什么大问题，就是应用结账时有点慢。}
          - {en: You could offer more ways to pay., zh: 你们可以多提供几种付款方式。}
        wrong: [I bought some shoes there., You sell things online., I often shop at night.]
        reply: {en: "Thank you, I'll pass that on.", zh: 谢谢，我会转达的。}
  - id: strengths
    goal: {en: Describe your main strength., zh: 说说你最大的优势。}
    lines:
      B1: {en: "What are you especially good at?", zh: 你特别擅长什么？}
      B2: {en: "We have several strong candidates. What would you bring to the team?", zh: 我们有好几位优秀的候选人。你能给团队带来什么？}
    starter: My main strength is ...
    keywords: [strength, good at, organized]
    examples:
      - {en: My main strength is staying calm under pressure., zh: 我最大的优势是在压力下保持冷静。}
      - {en: I'm good at explaining complicated things simply., zh: 我擅长把复杂的事讲简单。}
      - {en: Attention to detail., zh: 注重细节。}
      - {en: My colleagues say I'm reliable and well organized., zh: 同事都说我靠谱、有条理。}
      - {en: I learn fast and I don't give up easily., zh: 我学得快，也不轻易放弃。}
      - {en: I'd bring strong data analysis skills., zh: 我有很强的数据分析能力。}
      - {en: I'm a team player who gets along with everyone., zh: 我善于合作，跟谁都处得来。}
      - {en: I keep a cool head when everything around me is chaotic., zh: 周围再乱，我也能保持头脑清醒。}
      - {en: I'm resilient and resourceful; years of shift work taught me that., zh: 我抗压，也有办法，这是多年倒班练出来的。}
    wrong: [I'm often late for work., There are many strong candidates., I live near your office.]
    reply: {en: That's helpful to know., zh: 这些信息很有帮助。}
    follow_ups:
      - goal: {en: Name something you want to improve., zh: 说一个你想改进的地方。}
        lines:
          B1: {en: "And what would you like to get better at?", zh: 那你希望在哪方面有所提高？}
          B2: {en: "On the other hand, where do you still have room to improve?", zh: 反过来说，你还有哪些地方有待提高？}
        starter: I'd like to improve ...
        keywords: [improve, weakness, working on]
        examples:
          - {en: I'd like to improve my public speaking., zh: 我想提高演讲能力。}
          - {en: I find it hard to delegate., zh: 我不太会把任务分给别人。}
          - {en: "Time management, probably.", zh: 大概是时间管理吧。}
          - {en: "I can be impatient, but I'm working on it.", zh: 我有时性子急，不过正在改。}
          - {en: My written English isn't strong enough yet., zh: 我的英文写作还不够好。}
        wrong: [I'm very good at planning., My boss needs to improve., My strength is teamwork.]
        reply: {en: I appreciate your honesty., zh: 谢谢你的坦诚。}
      - mentions: [pressure, stress, stressful, calm, cool head]
        goal: {en: Explain how you cope with pressure., zh: 说说你怎么应对压力。}
        lines:
          B1: {en: "Busy days are normal here. What do you do when everything is urgent?", zh: 我们这里忙是常态。事事都急的时候你怎么办？}
          B2: {en: "A cool head matters here. What do you actually do when three deadlines land at once?", zh: 在这里，冷静很重要。三个截止日期撞在一起时，你具体会怎么做？}
        starter: I make a list and ...
        keywords: [prioritize, list, one at a time]
        examples:
          - {en: I make a list and do the most important thing first., zh: 我会列个清单，先做最重要的事。}
          - {en: I prioritize., zh: 分清轻重缓急。}
          - {en: I take a deep breath and deal with one task at a time., zh: 我会深呼吸，一件一件处理。}
          - {en: I ask my manager which one can wait., zh: 我会问上司哪一件可以缓一缓。}
          - {en: I don't panic; I delegate what I can and warn people early., zh: 我不慌，能分出去的就分出去，并且提前打招呼。}
        wrong: [My last job was very busy., Everyone has deadlines., I have three projects.]
        reply: {en: "I see, thank you.", zh: 明白了，谢谢。}
  - id: challenge
    goal: {en: Describe a problem you faced and what you did., zh: 讲一个你遇到的难题和你的做法。}
    lines:
      B1: {en: "Tell me about a problem at work or school. What did you do?", zh: 说一个你在工作或学习中遇到的问题吧。你是怎么做的？}
      B2: {en: "Think of a time when things didn't go to plan. How did you handle it?", zh: 想一次事情没按计划进行的经历。你是怎么应对的？}
    starter: Our supplier was late, so ...
    keywords: [deadline, so I, solved]
    examples:
      - {en: "Our supplier was late, so I found another and met the deadline.", zh: 供应商交货晚了，我另找了一家，按时完成了任务。}
      - {en: "When our website crashed, I stayed all night to fix it.", zh: 网站崩溃那次，我通宵把它修好了。}
      - {en: "A customer was furious, so I apologized and arranged a refund.", zh: 有位客户很生气，我道了歉并安排了退款。}
      - {en: I made a mistake in a report and told my boss straight away., zh: 我报告里出了错，马上告诉了上司。}
      - {en: "My experiment didn't work, so I redesigned it.", zh: 实验没成功，我就重新设计了一遍。}
      - {en: Our budget was cut and I had to prioritize., zh: 预算被砍了，我只好先做最要紧的事。}
      - {en: "I disagreed with a colleague, so we sat down and talked.", zh: 我和同事意见不合，于是我们坐下来谈了谈。}
    wrong: [Problems are a part of life., I usually make a plan., My last company was in Beijing.]
    reply: {en: That's a useful example., zh: 这个例子很能说明问题。}
    follow_ups:
      - goal: {en: Say what you learned., zh: 说说你学到了什么。}
        lines:
          B1: {en: "What did you learn from that problem?", zh: 那次难题让你学到了什么？}
          B2: {en: "With hindsight, what did that whole episode teach you?", zh: 现在回想，整件事教会了你什么？}
        starter: I learned to ...
        keywords: [learned, next time, plan]
        examples:
          - {en: I learned to always have a backup plan., zh: 我学会了凡事留一个备用方案。}
          - {en: It taught me to listen first., zh: 它教会我先倾听。}
          - {en: Never leave things until the last minute., zh: 千万别把事情拖到最后一刻。}
          - {en: Next time I'd ask for help sooner., zh: 下次我会早点求助。}
          - {en: Clear communication matters most., zh: 沟通清楚最重要。}
        wrong: [It happened last year., It was a big problem., My manager was there too.]
        reply: {en: It's good that you've thought about it., zh: 你有反思，这很好。}
      - mentions: [supplier, vendor]
        goal: {en: Say how you keep suppliers reliable., zh: 说说你怎么让供应商靠得住。}
        lines:
          B1: {en: "We work with many suppliers too. How do you make sure they deliver on time?", zh: 我们也有很多供应商。你怎么确保他们按时交货？}
          B2: {en: "You'd deal with suppliers daily here. How do you stop them from letting you down?", zh: 在这里你每天都要和供应商打交道。你怎么防止他们掉链子？}
        starter: I check in with them ...
        keywords: [check in, contract, backup]
        examples:
          - {en: I check in with them every week., zh: 我每周都跟他们确认进度。}
          - {en: A clear contract with penalties., zh: 签一份带违约条款的明确合同。}
          - {en: I never rely on just one., zh: 我从不只靠一家。}
          - {en: I build a good relationship and always pay on time., zh: 我会搞好关系，而且总是按时付款。}
          - {en: "You can't entirely, so I order early.", zh: 没法完全避免，所以我会提早下单。}
        wrong: [Our supplier is in Ningbo., We had twenty suppliers., They sell packaging.]
        reply: {en: That's useful to know., zh: 这一点很有参考价值。}
    branches:
      - when: The problem was a disagreement with a colleague.
        examples:
          - I disagreed with a colleague, so we sat down and talked.
          - Two teammates had an argument and I helped them settle it.
          - I had a conflict with a coworker, so I suggested a compromise.
          - My teammate and I fell out, and I apologized first.
        next: teamwork
    next: start_date
  - id: teamwork
    goal: {en: Explain how you keep good relations at work., zh: 说说你如何维护同事关系。}
    lines:
      B1: {en: "How do you stay on good terms with people after a disagreement?", zh: 有过分歧之后，你怎么和对方保持好关系？}
      B2: {en: "Disagreements can leave a mark. How do you rebuild trust afterwards?", zh: 分歧难免留下隔阂。事后你怎么重建信任？}
    starter: I talk to them ...
    keywords: [in private, listen, respect]
    examples:
      - {en: I talk to them in private and listen carefully., zh: 我会私下找对方聊，认真听他们说。}
      - {en: I don't take it personally., zh: 我对事不对人。}
      - {en: By keeping my promises., zh: 靠说到做到。}
      - {en: I usually invite them to lunch., zh: 我通常会约对方吃午饭。}
      - {en: "If I was wrong, I admit it.", zh: 是我的错，我就承认。}
      - {en: I remind everyone that we share the same goal., zh: 我会提醒大家，我们的目标是一致的。}
      - {en: Showing respect and offering help go a long way., zh: 尊重对方、主动帮忙都很管用。}
    wrong: [We argued about the budget., I have ten colleagues., Disagreements are common.]
    reply: {en: Thank you for explaining that., zh: 谢谢你的说明。}
  - id: start_date
    goal: {en: Say when you could start., zh: 说明你何时能入职。}
    lines:
      B1: {en: "If we offer you the job, when can you start?", zh: 如果录用你，你什么时候能入职？}
      B2: {en: "Supposing we made you an offer, how soon could you join us?", zh: 假如我们录用你，你最快什么时候能到岗？}
    starter: I could start after ...
    keywords: [start, notice, next month]
    cues: [I could start in, I could start on, I could start next, I can start in, I can start on, I can start next, start immediately, month's notice, weeks' notice]
    examples:
      - {en: I could start after giving a month's notice., zh: 我提前一个月提离职，之后就能入职。}
      - {en: Immediately., zh: 随时可以。}
      - {en: Not until I graduate in July., zh: 要等我七月毕业以后。}
      - {en: I'm available from next Monday., zh: 我下周一起就可以。}
      - {en: I'd need two weeks to hand over my work., zh: 我需要两周交接工作。}
      - {en: Right after the Spring Festival., zh: 春节一过就行。}
      - {en: The first of March would suit me., zh: 三月一日对我比较合适。}
    wrong: [I started my last job in May., I really want this job., I usually get up at seven.]
    reply: {en: I'll make a note of that., zh: 我记一下。}
events:
  - id: salary
    after: start_date
    chance: 0.5
    goal: {en: Respond to the question about pay., zh: 回应薪资问题。}
    lines:
      B1: {en: "One last thing. How much do you hope to earn?", zh: 最后一个问题：你期望的薪水是多少？}
      B2: {en: "Before I forget, what are your salary expectations?", zh: 差点忘了，你的期望薪资是多少？}
    starter: I'm hoping for ...
    keywords: [around, a year, negotiable]
    examples:
      - {en: I'm hoping for around fifty thousand a year., zh: 我希望年薪五万左右。}
      - {en: It's negotiable., zh: 可以商量。}
      - {en: I'd rather discuss that once I've seen the full package., zh: 我想先了解整体待遇再谈。}
      - {en: Ten percent more than I earn now., zh: 比我现在高百分之十。}
      - {en: Something in line with the market rate., zh: 符合市场水平就行。}
    wrong: [I can start on Monday., I enjoy working in a team., The office is close to my home.]
    reply: {en: We can go into the details at the next stage., zh: 细节我们可以下一轮再谈。}
answers:
  - questions: ["What's your name?", "Who are you?", "May I have your name?"]
    answer: {en: "I'm Morgan, the hiring manager.", zh: 我是招聘经理摩根。}
  - questions: ["What does the job involve?", "What would my duties be?", "What's a typical day like?"]
    answer: {en: You'd keep projects on schedule and deal with our suppliers., zh: 你要把控项目进度，并对接供应商。}
  - questions: ["What's the salary?", "How much does it pay?", "What is the pay range?"]
    answer: {en: The range is forty-five to fifty-five thousand dollars a year., zh: 年薪在四万五到五万五千美元之间。}
  - questions: ["How big is the team?", "Who would I work with?", "How many people are in the department?"]
    answer: {en: "There are eight of us, and you'd report to me.", zh: 我们一共八个人，你向我汇报。}
  - questions: ["Can I work from home?", "Is remote work possible?", "What are the working hours?"]
    answer: {en: "We work nine to five, with two days a week at home.", zh: 我们朝九晚五，每周可以居家两天。}
  - questions: ["Do you offer training?", "Will I be trained?", "Are there courses for new staff?"]
    answer: {en: Everyone gets a month of training and a mentor., zh: 每个人都有一个月的培训，还有导师带。}
  - questions: ["When will I hear back?", "What are the next steps?", "Is there a second interview?"]
    answer: {en: We'll be in touch about second interviews by Friday., zh: 我们周五前会通知二面的事。}
  - questions: ["What are the benefits?", "How much holiday would I get?"]
    answer: {en: You'd get health insurance and twenty-five days of paid leave., zh: 有医疗保险和二十五天带薪假。}
  - questions: ["Is there much overtime?", "Would I need to travel?"]
    answer: {en: "Only occasionally, around big launches.", zh: 只是偶尔，在重要项目上线前后。}
  - questions: ["Is there room for promotion?", "What's the career path?"]
    answer: {en: Coordinators often go on to manage projects of their own., zh: 协调员往往会升为独立负责项目的经理。}
  - questions: ["What's the company culture like?", "What do you like about working here?"]
    answer: {en: "It's fast-paced, but people really help each other.", zh: 节奏很快，但大家都很愿意互相帮忙。}
  - questions: ["Did I get the job?", "How am I doing?"]
    answer: {en: "It's too early to say, as we have others to see.", zh: 现在说还太早，我们还有别的候选人要见。}
  - questions: ["How was my answer?", "What do you think of my answer?", "Did I do well?"]
    answer: {en: I'll save my thoughts until we've seen everyone., zh: 等见完所有人我再发表意见。}
  - questions: ["Is there a probation period?", "How long is the trial period?"]
    answer: {en: "The first three months are a trial, for both sides.", zh: 前三个月是双方的试用期。}
  - questions: ["Will I need to travel?", "Are there business trips?"]
    answer: {en: "A few times a year, to visit suppliers.", zh: 一年有几次，去拜访供应商。}
  - questions: ["Where is the office?", "Where would I work?"]
    answer: {en: "Right here, on the third floor.", zh: 就在这里，三楼。}

departures:
  - kind: leaving
    reply: {en: "I understand. Thank you for your time, and good luck with your search.", zh: 我理解。感谢你抽时间过来，祝你求职顺利。}
  - kind: complaint
    reply: {en: "That's fair feedback, and I'm sorry about it.", zh: 这个意见很中肯，我很抱歉。}
  - kind: change
    reply: {en: "Right, I see.", zh: 好，这样啊。}
  - kind: question_back
    reply: {en: "I've run this team for six years, but today I'd like to hear about you.", zh: 我带这个团队六年了，不过今天我想听听你的情况。}
  - kind: refusal
    reply: {en: "That's fine, we can leave that one.", zh: 没关系，这个问题可以跳过。}
  - kind: undecided
    reply: {en: Take a moment. There's no single right answer., zh: 想一想吧。这没有标准答案。}
  - kind: remark
    examples: [I'm a bit nervous., "Sorry, this is my first interview.", I'm so nervous right now.]
    reply: {en: "That's perfectly normal, so take your time.", zh: 这很正常，慢慢来。}
  - kind: leaving
    examples: [I don't want this job., I'm no longer interested in the position., This job isn't right for me.]
    reply: {en: "I appreciate your honesty. Let's leave it there, and good luck.", zh: 谢谢你的坦诚。那就到这里吧，祝你好运。}

closing: {en: It's been a pleasure talking with you. You'll hear from us by Friday., zh: 和你聊得很愉快。我们周五前给你答复。}
