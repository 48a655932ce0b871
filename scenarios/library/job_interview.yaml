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
    reply: {en: "Thank you, that gives me a good picture.", zh: 谢谢，我大致了解了。}
    follow_ups:
      - goal: {en: Name an achievement., zh: 说一项你的成就。}
        lines:
          B1: {en: "What are you most proud of from that time?", zh: 那段时间你最自豪的是什么？}
          B2: {en: "Looking back, which achievement stands out most?", zh: 回头看，你最突出的成就是什么？}
        starter: I'm proud of ...
        keywords: [proud, increased, won]
        examples:
          - {en: I'm proud of launching our first app., zh: 我们的第一个应用是我推出的，我很自豪。}
          - {en: I increased sales by twenty percent., zh: 我让销售额增长了百分之二十。}
          - {en: Winning a national scholarship., zh: 拿到了国家奖学金。}
          - {en: We organized a conference for five hundred people., zh: 我们办了一场五百人的大会。}
          - {en: I never lost a single client., zh: 我从没丢过一个客户。}
        reply: {en: That's worth being proud of., zh: 确实值得自豪。}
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
    reply: {en: I can understand that., zh: 可以理解。}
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
        reply: {en: I appreciate your honesty., zh: 谢谢你的坦诚。}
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
    reply: {en: That's a useful example., zh: 这个例子很能说明问题。}
    follow_ups:
      - goal: {en: Say what you learned., zh: 说说你学到了什么。}
        lines:
          B1: {en: "What did you learn from that?", zh: 你从中学到了什么？}
          B2: {en: "With hindsight, what did that teach you?", zh: 现在回想，这件事教会了你什么？}
        starter: I learned to ...
        keywords: [learned, next time, plan]
        examples:
          - {en: I learned to always have a backup plan., zh: 我学会了凡事留一个备用方案。}
          - {en: It taught me to listen first., zh: 它教会我先倾听。}
          - {en: Never leave things until the last minute., zh: 千万别把事情拖到最后一刻。}
          - {en: Next time I'd ask for help sooner., zh: 下次我会早点求助。}
          - {en: Clear communication matters most., zh: 沟通清楚最重要。}
        reply: {en: That lesson would serve you well here., zh: 这个心得在我们这里也用得上。}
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
    reply: {en: That's a mature approach., zh: 这种做法很成熟。}
  - id: start_date
    goal: {en: Say when you could start., zh: 说明你何时能入职。}
    lines:
      B1: {en: "If we offer you the job, when can you start?", zh: 如果录用你，你什么时候能入职？}
      B2: {en: "Supposing we made you an offer, how soon could you join us?", zh: 假如我们录用你，你最快什么时候能到岗？}
    starter: I could start after ...
    keywords: [start, notice, next month]
    examples:
      - {en: I could start after giving a month's notice., zh: 我提前一个月提离职，之后就能入职。}
      - {en: Immediately., zh: 随时可以。}
      - {en: Not until I graduate in July., zh: 要等我七月毕业以后。}
      - {en: I'm available from next Monday., zh: 我下周一起就可以。}
      - {en: I'd need two weeks to hand over my work., zh: 我需要两周交接工作。}
      - {en: Right after the Spring Festival., zh: 春节一过就行。}
      - {en: The first of March would suit me., zh: 三月一日对我比较合适。}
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
    reply: {en: We can go into the details at the next stage., zh: 细节我们可以下一轮再谈。}
answers:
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
closing: {en: It's been a pleasure talking with you. You'll hear from us by Friday., zh: 和你聊得很愉快。我们周五前给你答复。}
