family:
  title: family | 家人
  cues: family, parent, mother, father, mum, mom, dad, brother, sister, grandma, grandpa, grandmother, grandfather, wife, husband, cousin, 家人, 家庭, 父母, 爸, 妈, 哥哥, 姐姐, 弟弟, 妹妹, 爷爷, 奶奶
  assumes: family
  next: weekend
  mine: I'm an AI, so I don't have a family. | 我是 AI，没有家人。
  questions:
    - A1: Who is in your family? | 你家里有谁？
      B1: Tell me a little about your family. | 跟我说说你的家人吧。
      say: I live with [my parents and my sister]. | 我和父母还有妹妹住在一起。
    - A1: What does your {it} like to do? | 这位家人喜欢做什么？
      B1: What is your {it} like as a person? | 这位家人是个什么样的人？
      say: My [sister likes to dance]. | 我妹妹喜欢跳舞。
      if: brother, sister, grandma, grandpa, grandmother, grandfather, wife, husband
      unless: likes, loves, die, dead, passed away
    - A1: What do you and your family do together? | 你和家人会一起做什么？
      say: We [have dinner together]. | 我们一起吃晚饭。
      unless: together, we
    - A1: Who makes you laugh most in your family? | 家里谁最能逗你笑？
      say: My [dad] makes me laugh most. | 我爸爸最能逗我笑。
    - A1: What does your family talk about at dinner? | 你们家吃晚饭时聊什么？
      say: We talk about [our day]. | 我们聊各自的一天。
    - B1: Who do you take after in your family, and in what way? | 家里你最像谁？哪方面像？
      say: I take after [my mother, because we both love talking]. | 我像我妈妈，因为我们都爱说话。
    - B1: What is something useful that your family has taught you? | 家人教过你什么有用的东西？
      say: They taught me to [keep my promises]. | 他们教我要说话算数。

children:
  title: children | 孩子
  cues: children, kids, my son, my daughter, my baby, my child, parenting, 孩子, 儿子, 女儿, 育儿, 宝宝
  assumes: child, kid
  next: weekend
  mine: I'm an AI, so I have no children and was never a child. | 我是 AI，没有孩子，也没当过孩子。
  questions:
    - A1: Are there any children in your family? | 你家里有小孩吗？
      B1: Do you spend much time with children? | 你经常和孩子在一起吗？
      say: Yes, I have [a little daughter]. | 有，我有个小女儿。
    - A1: What do you and your {it} like to do together? | 你和孩子喜欢一起做什么？
      say: We like to [read stories]. | 我们喜欢一起读故事。
      if: son, daughter
      unless: together
    - A1: What makes children happy? | 什么能让孩子开心？
      say: Children are happy when they [play outside]. | 孩子在外面玩的时候很开心。
    - A1: What is a good game for a child? | 什么游戏适合孩子玩？
      say: A good game is [hide-and-seek]. | 捉迷藏就很好。
    - A1: What funny thing has a child said to you? | 孩子对你说过什么有趣的话？
      say: A child once asked me [why fish don't sleep]. | 有个孩子问过我鱼为什么不睡觉。
    - B1: What is the hardest part of bringing up a child today? | 如今养育孩子最难的是什么？
      say: The hardest part is [finding enough time]. | 最难的是抽出足够的时间。
    - B1: What can adults learn from children? | 大人能从孩子身上学到什么？
      say: They can learn to [stay curious]. | 他们能学会保持好奇。

friends:
  title: friends | 朋友
  cues: friend, friendship, classmate, roommate, 朋友, 友谊, 同学, 室友, 闺蜜
  assumes: friend
  next: games
  mine: I'm an AI, so I don't have friends as you do, but I enjoy a chat. | 我是 AI，不像你那样有朋友，不过我喜欢聊天。
  questions:
    - A1: What do you like to do with friends? | 你喜欢和朋友一起做什么？
      B1: What do you usually do when you get together with friends? | 和朋友聚在一起时，你们一般做什么？
      say: We like to [eat out and talk]. | 我们喜欢出去吃饭聊天。
    - A1: How did you two meet? | 你们俩是怎么认识的？
      say: We met [at school]. | 我们是在学校认识的。
      if: best friend, good friend, old friend, close friend, new friend
      unless: met, since, classmate
    - A1: What is your best friend like? | 你最好的朋友是个什么样的人？
      say: My best friend is [kind and funny]. | 我最好的朋友又善良又风趣。
    - A1: What do you and your friends talk about? | 你和朋友们都聊些什么？
      say: We talk about [music and films]. | 我们聊音乐和电影。
      unless: talk about
    - A1: Where do you like to meet your friends? | 你喜欢在哪里和朋友见面？
      say: We like to meet [at a cafe]. | 我们喜欢在咖啡馆见面。
    - B1: What do you value most in a friend? | 你最看重朋友的什么品质？
      say: I value [honesty] most. | 我最看重诚实。
    - B1: How do you keep a friendship going when life gets busy? | 忙起来的时候，你怎么维持友谊？
      say: I try to [call once a week]. | 我尽量每周打一次电话。
    - A1: What do you enjoy doing on your own? | 你一个人的时候喜欢做什么？
      say: I enjoy [reading]. | 我喜欢看书。
      instead: true

school:
  title: school | 学校
  cues: school, teacher, class, homework, lesson, subject, student, grade, 学校, 上学, 老师, 作业, 上课, 学生, 数学, 放学
  assumes: school, student
  next: hobbies
  mine: I'm an AI, so I never went to school. | 我是 AI，从来没上过学。
  questions:
    - A1: Which school subject do you like best? | 你最喜欢学校里的哪门课？
      B1: Which school subject do you find most interesting? | 你觉得学校里哪门课最有意思？
      say: I like [science] best. | 我最喜欢科学课。
    - A1: What do you like about {it}? | 你喜欢这门课的哪一点？
      say: I like [solving problems]. | 我喜欢解题。
      if: maths, math, physics, chemistry, biology, history, geography, science, PE
      unless: homework, test, exam, teach, book, about, museum
    - A1: Which homework takes you the longest? | 哪门作业最花你的时间？
      say: My [maths] homework takes the longest. | 数学作业最花时间。
      if: homework
      unless: finish, maths, math
    - A1: What is the best part of the school day? | 在学校的一天里，什么时候最开心？
      say: The best part is [lunch with my friends]. | 最开心的是和朋友一起吃午饭。
    - A1: Which subject is hard for you? | 哪门课对你来说比较难？
      say: I think [physics] is hard. | 我觉得物理很难。
      unless: hard, difficult
    - A1: What do you do after school? | 放学后你做什么？
      say: After school I [play with my friends]. | 放学后我和朋友一起玩。
      unless: after school
    - A1: What is lunch like at school? | 学校的午饭怎么样？
      say: It is [not bad]. | 还不错。
    - A1: Which new subject would you add at school? | 你想给学校加一门什么新课？
      say: I would add [cooking]. | 我想加烹饪课。
    - B1: What makes a teacher really good? | 什么样的老师才是真正的好老师？
      say: A good teacher [makes you curious]. | 好老师能激发你的好奇心。
    - B1: If you could change one thing about school, what would it be? | 如果能改变学校的一件事，你会改什么？
      say: I would [start lessons later]. | 我会把上课时间推迟一些。
    - A1: What do you remember best about your school days? | 学生时代你印象最深的是什么？
      say: I remember [our sports days]. | 我记得我们的运动会。
      instead: true

university:
  title: university | 大学
  cues: university, college, major, campus, professor, thesis, degree, dormitory, study abroad, 大学, 专业, 论文, 留学, 宿舍, 研究生
  assumes: university, college
  next: hobbies
  mine: I'm an AI, so I have no degree. | 我是 AI，没有学位。
  questions:
    - A1: What do you study, or want to study? | 你学什么专业，或者想学什么？
      B1: Which field have you studied, or would you like to? | 你学过什么专业，或者想学什么？
      say: I study [business]. | 我学商科。
    - A1: Why did you choose that subject? | 你为什么选这个专业？
      say: I chose it because [it is useful]. | 我选它是因为它有用。
      if: my major, major in, majoring in
    - A1: What is your thesis about? | 你的论文是关于什么的？
      say: It is about [city transport]. | 是关于城市交通的。
      if: my thesis, my dissertation
      unless: about
    - A1: What is the best thing about student life? | 学生生活最好的一点是什么？
      say: The best thing is [meeting new people]. | 最好的一点是能认识新朋友。
    - A1: Where do you like to study? | 你喜欢在哪里学习？
      say: I like to study [in the library]. | 我喜欢在图书馆学习。
    - A1: What is the food like on campus? | 校园里的伙食怎么样？
      say: It is [cheap and quite good]. | 便宜，也挺好吃。
    - B1: What can people learn at university that isn't in any book? | 在大学里能学到哪些书本上没有的东西？
      say: They learn how to [live on their own]. | 他们能学会独立生活。
    - B1: How important is a degree these days? | 如今学位有多重要？
      say: I think it [opens doors, but skills matter more]. | 我觉得学位是敲门砖，但能力更重要。

exams:
  title: exams | 考试
  cues: exam, test, IELTS, TOEFL, gaokao, quiz, 考试, 高考, 中考, 雅思, 托福, 考研, 四级, 六级, 成绩
  assumes: exam, test
  next: hobbies
  mine: I'm an AI, so I don't have to sit exams. | 我是 AI，不用参加考试。
  questions:
    - A1: How do you feel about exams? | 你对考试是什么感觉？
      B1: How do you cope with exams? | 你是怎么应对考试的？
      say: Exams make me feel [a little nervous]. | 考试让我有点紧张。
    - A1: What do you need to study for it? | 你需要为它复习什么？
      say: I need to study [the new words]. | 我需要复习生词。
      if: exam tomorrow, test tomorrow, exam next, test next, have an exam, have a test, have exam
    - A1: Which part of an exam is hardest for you? | 考试的哪一部分对你来说最难？
      say: The hardest part is [listening]. | 最难的是听力。
      unless: hard, difficult
    - A1: What helps you study? | 什么对你学习有帮助？
      say: It helps me to [make notes]. | 做笔记对我有帮助。
    - A1: What do you like to do after an exam? | 考完试你喜欢做什么？
      say: I like to [sleep a lot]. | 我喜欢好好睡一觉。
    - B1: Do you think exams show what a person can really do? | 你觉得考试能反映一个人的真实能力吗？
      say: I think they [show only part of it]. | 我觉得只能反映一部分。

english:
  title: learning English | 学英语
  cues: English, language, pronunciation, grammar, vocabulary, 英语, 英文, 口语, 外语, 语言
  next: hobbies
  mine: I'm an AI, so I learned English from a lot of text. | 我是 AI，英语是从大量文字里学来的。
  questions:
    - A1: Why are you learning English? | 你为什么学英语？
      B1: What would you like to be able to do in English? | 你希望能用英语做到什么？
      say: I want to [talk to people when I travel]. | 我想在旅行时和人交流。
    - A1: What is hardest for you in English? | 英语里你觉得什么最难？
      say: The hardest thing is [speaking]. | 最难的是口语。
      unless: hard, difficult
    - A1: When do you use English? | 你什么时候会用到英语？
      say: I use English [in class]. | 我在课堂上用英语。
      unless: work, job, use
    - A1: What English word do you like? | 你喜欢哪个英语单词？
      say: I like the word [sunshine]. | 我喜欢 sunshine 这个词。
    - A1: Which country's English do you like to hear? | 你喜欢听哪个国家的英语？
      say: I like to hear [British English]. | 我喜欢听英式英语。
    - B1: Which way of learning has worked best for you? | 哪种学习方法对你最有效？
      say: What works best for me is [watching films]. | 对我最有效的是看电影。
    - B1: Do you feel like a different person in another language? | 说另一种语言时，你会觉得自己像换了个人吗？
      say: In English I feel [more direct]. | 说英语时我觉得自己更直接。

work:
  title: work | 工作
  cues: work, job, boss, colleague, coworker, office, company, manager, meeting, client, project, career, overtime, 工作, 上班, 老板, 同事, 公司, 加班, 开会, 职业, 领导
  assumes: work, job
  next: weekend
  mine: I'm an AI, and my job is to help people practise English. | 我是 AI，我的工作就是陪人练英语。
  questions:
    - A1: What work do you do, or want to do? | 你做什么工作，或者想做什么工作？
      B1: What line of work are you in, or hoping to go into? | 你从事什么工作，或者希望从事什么工作？
      say: I am [an engineer]. | 我是工程师。
    - A1: Why did you choose this job? | 你为什么选择这份工作？
      B1: What led you into that line of work? | 你是怎么进入这一行的？
      say: I chose it because [I like helping people]. | 我选择它是因为我喜欢帮助别人。
      if: I work as, my job is, am an engineer, am a teacher, am a nurse, am a doctor, am a designer, am an accountant, am a programmer, am a lawyer, software engineer, product manager
    - A1: What is your project about? | 你的项目是关于什么的？
      say: It is about [a new app]. | 是关于一个新应用的。
      if: project
      unless: about
    - A1: What is a normal day at work like? | 平常一天的工作是什么样的？
      say: I usually [answer emails and go to meetings]. | 我一般回邮件、开会。
      if: I work, my job, at work, my company, my boss, my colleague, my manager, my team
    - A1: What is important to you in a job? | 对你来说，一份工作什么最重要？
      say: The most important thing is [a good team]. | 最重要的是有个好团队。
    - A1: Do you prefer working alone or in a team? | 你更喜欢独自工作还是团队合作？
      say: I prefer working [in a team]. | 我更喜欢团队合作。
      unless: alone, team
    - A1: Which job did you dream of as a child? | 你小时候梦想做什么工作？
      say: I dreamed of being [a pilot]. | 我梦想当飞行员。
    - A1: Which skill do you want to learn for work? | 为了工作，你想学什么技能？
      say: I want to learn [to give good talks]. | 我想学会做好演讲。
    - B1: What makes someone a good manager? | 什么样的人算得上好的管理者？
      say: A good manager [listens and explains clearly]. | 好的管理者善于倾听，也讲得清楚。
    - B1: How can people stop work from taking over their lives? | 怎样才能不让工作占满生活？
      say: They can [switch off their phones in the evening]. | 他们可以晚上把手机关掉。
    - A1: How do you like to spend your days? | 你平时喜欢怎么安排一天？
      say: I like to [study and see friends]. | 我喜欢学习、见朋友。
      instead: true

interviews:
  title: job interviews | 求职面试
  cues: interview, resume, CV, job hunting, looking for a job, 面试, 求职, 找工作, 简历
  next: hobbies
  mine: I'm an AI, so I've never had an interview. | 我是 AI，从来没参加过面试。
  questions:
    - A1: How do you introduce yourself in an interview? | 面试时你会怎么介绍自己？
      B1: An interview often starts with "Tell me about yourself." What would you say? | 面试常从“介绍一下你自己”开始。你会怎么说？
      say: I studied [finance], and I enjoy working with people. | 我学的是金融，喜欢和人打交道。
    - A1: Why do you want this job? | 你为什么想要这份工作？
      say: I want it because [I can learn a lot]. | 我想要这份工作，因为能学到很多。
    - A1: What are your strong points? | 你有哪些优点？
      say: I am [careful and quick to learn]. | 我做事细心，学得也快。
    - A1: What do you want to get better at? | 你希望在哪方面有所提高？
      say: I want to get better at [speaking in public]. | 我想提高当众讲话的能力。
    - B1: Can you describe a problem that you solved? | 能说说你解决过的一个问题吗？
      say: I once [found a mistake in a report and fixed it]. | 我曾经发现并改正了报告里的一个错误。
    - B1: What would you like to ask the interviewer? | 你想问面试官什么？
      say: I would ask [what a normal day is like]. | 我会问平常一天的工作是什么样的。

future:
  title: dreams and plans | 梦想和计划
  cues: dream, future, ambition, grow up, want to be, 梦想, 未来, 将来, 理想, 长大, 计划
  next: travel
  mine: I'm an AI, so I have no plans beyond this chat. | 我是 AI，除了这次聊天，没有别的计划。
  questions:
    - A1: What is your dream? | 你的梦想是什么？
      B1: What is something that you really hope to do one day? | 有什么事是你特别希望有一天能做到的？
      say: My dream is to [open a small shop]. | 我的梦想是开一家小店。
    - A1: What do you like about that idea? | 这个想法哪里吸引你？
      say: I like it because [I can help people]. | 我喜欢它，因为可以帮助别人。
      if: want to be, want to become, my dream
    - A1: What do you want to learn this year? | 今年你想学什么？
      say: I want to learn [to swim]. | 我想学游泳。
    - A1: Where do you want to live in the future? | 你将来想住在哪里？
      say: I want to live [near the sea]. | 我想住在海边。
      unless: live
    - A1: Who do you look up to? | 你敬佩谁？
      say: I look up to [my first teacher]. | 我敬佩我的启蒙老师。
    - B1: What do you hope your life will be like in ten years? | 你希望十年后的生活是什么样的？
      say: I hope I will [have more time for my family]. | 我希望有更多时间陪家人。
    - B1: What small step could you take towards that this month? | 这个月你可以为此迈出哪一小步？
      say: I could [sign up for a course]. | 我可以报一门课。

memories:
  title: childhood memories | 童年回忆
  cues: childhood, memories, when I was young, when I was little, when I was a child, toy, 童年, 小时候, 回忆, 玩具
  next: hometown
  mine: I'm an AI, so I had no childhood. | 我是 AI，没有童年。
  questions:
    - A1: What did you like when you were little? | 你小时候喜欢什么？
      B1: What is one of your happiest early memories? | 你小时候最快乐的回忆之一是什么？
      say: When I was little, I liked [flying kites]. | 我小时候喜欢放风筝。
    - A1: What was your favourite toy? | 你那时最喜欢什么玩具？
      say: My favourite toy was [a little train]. | 我最喜欢的玩具是一列小火车。
      unless: toy
    - A1: Who did you play with? | 你那时和谁一起玩？
      say: I played with [my cousin]. | 我和表哥一起玩。
      unless: with
    - A1: What did you do in the summer holidays back then? | 那时候你暑假都做什么？
      say: I [stayed with my cousins]. | 我住在表兄妹家。
    - B1: How is growing up today different from in the past? | 如今孩子的成长和过去有什么不同？
      say: Children today [spend more time indoors]. | 如今的孩子待在室内的时间更多。
    - B1: What advice would you give your younger self? | 你会给小时候的自己什么建议？
      say: I would say, [don't worry so much]. | 我会说，别那么担心。

# Exchanges lead to these two.
bad_day:
  title: a bad day | 糟糕的一天
  cues: bad day, stress, worries, 烦恼, 压力, 倒霉, 糟糕
  next: hobbies
  mine: I'm an AI, so I don't have bad days, but I can listen. | 我是 AI，不会有糟糕的日子，但我可以听你说。
  questions:
    - A1: Do you want to tell me more about it? | 你愿意再跟我说说吗？
      B1: Would you like to tell me more about it? | 你愿意再跟我说说吗？
      say: It started when [I missed the bus]. | 事情是从我没赶上公交车开始的。
    - A1: What helps you feel better? | 什么能让你好受一些？
      say: I feel better when I [talk to a friend]. | 和朋友聊聊，我会好受一些。
    - A1: How do you feel now? | 你现在感觉怎么样？
      say: Now I feel [a little better]. | 现在我感觉好一点了。
      unless: feel, sad, angry, tired, upset, worried, nervous, stressed, exhausted, lonely
    - A1: What is one kind thing that you can do for yourself today? | 今天你可以为自己做的一件贴心小事是什么？
      say: I can [go for a short walk]. | 我可以出去走一小会儿。

good_news:
  title: good news | 好消息
  cues: good news, 好消息
  next: weekend
  mine: I'm an AI, so I have no news of my own. | 我是 AI，自己没什么新鲜事。
  questions:
    - A1: What good thing happened this week? | 这周有什么好事？
      B1: What is the best thing that has happened to you lately? | 最近你遇到的最好的事是什么？
      say: This week I [passed a test]. | 这周我通过了一次考试。
    - A1: How will you celebrate? | 你打算怎么庆祝？
      say: I will [have dinner with my friends]. | 我要和朋友们吃顿饭。
      unless: celebrate, party
    - A1: Who did you tell first? | 你最先告诉了谁？
      say: I told [my mum] first. | 我最先告诉了妈妈。
      unless: told
    - B1: What are you looking forward to next? | 接下来你期待什么？
      say: I am looking forward to [a few days off]. | 我期待休息几天。
