scene_id: module_choice
title: {en: Choosing your courses, zh: 找学业导师选课}
level: B1
minutes: 6
setting:
  en: "You must choose one optional course: Film, Statistics or Public Speaking. You already have a required class on Tuesday at ten. See your academic adviser."
  zh: 你要从电影、统计学和公共演讲中选一门选修课。你周二十点已有一门必修课。去见你的学业导师。
roles:
  agent:
    name: {en: Academic adviser, zh: 学业导师}
    persona: Enthusiastic and absent-minded; thinks every course is marvellous and never reads the timetable.
    voice: british
  user: {en: A first-year student, zh: 大一学生}
vocabulary:
  must: {optional: 选修的, required: 必修的, credit: 学分, timetable: 课表, clash: 时间冲突}
  bonus: {assessment: 考核, coursework: 平时作业, waiting list: 候补名单}
grammar: [verb_form, preposition, word_order]
patterns: [I'm thinking of taking ..., It clashes with ..., "How is it ...?"]

stages:
  - id: choice
    goal: {en: Say which course you would like., zh: 说说你想选哪门课。}
    lines:
      A2: {en: "Film, Statistics or Public Speaking, all wonderful! Which do you want?", zh: 电影、统计学、公共演讲，门门都好！你想选哪门？}
      B1: {en: "Film, Statistics or Public Speaking, and I'd take all three if I could! Which one interests you?", zh: 电影、统计学、公共演讲，要是可以，我三门都想上！你对哪门感兴趣？}
    starter: I'm thinking of taking ...
    examples:
      - {en: I'm thinking of taking Public Speaking., zh: 我想选公共演讲。}
      - {en: "Film, please.", zh: 电影，谢谢。}
      - {en: I'd like to try Statistics., zh: 我想试试统计学。}
      - The film course sounds the most fun.
      - Statistics.
      - I'll go for the speaking one.
      - "Probably Film, but I like Statistics too."
    wrong: [I'm a first-year student., There are three courses., I took maths at school.]
    reply: {en: "Marvellous, that's my favourite!", zh: 太棒了，那是我最喜欢的一门！}

  - id: reason
    goal: {en: Say why you want to take it., zh: 说说你为什么想选它。}
    lines:
      A2: {en: "I have to write a reason here. Why do you want it?", zh: 我这里得填个理由。你为什么想选它？}
      B1: {en: "The form wants a reason, and it won't accept 'marvellous'. Why that one?", zh: 表上要填理由，光写“太棒了”可不行。为什么选它？}
    starter: It will help me ...
    examples:
      - {en: It will help me in my future job., zh: 它对我将来的工作有帮助。}
      - {en: I want to be more confident., zh: 我想变得更自信。}
      - {en: Because I love movies., zh: 因为我喜欢电影。}
      - I need to understand data for my research.
      - It's different from my main subject.
      - A friend said the teacher is great.
      - I'm good with numbers.
    wrong: [It's an optional course., The form is very long., I chose it just now.]
    cues: [because]
    reply: {en: That will do nicely., zh: 这个理由就很好。}

  - id: assessment
    goal: {en: Ask how the course is marked., zh: 问问这门课怎么考核。}
    lines:
      A2: {en: "Students always forget to ask about tests and marks. What's your question?", zh: 学生总忘了问考试和成绩的事。你有什么要问的？}
      B1: {en: "Students never ask about the marking until it's too late. What would you like to know?", zh: 学生总是到来不及了才问怎么评分。你想了解什么？}
    starter: How is it ...
    examples:
      - {en: "How is it assessed?", zh: 这门课怎么考核？}
      - {en: "Is there a final exam?", zh: 有期末考试吗？}
      - {en: "Do I have to write an essay?", zh: 需要写论文吗？}
      - "How do I get a good mark?"
      - "What does the grade depend on?"
      - "Is it coursework or tests?"
      - "How much homework counts towards the result?"
    wrong: [I got good marks at school., I don't like exams., The teacher marks the work.]
    reply: {en: "There's no exam or essay, just one project and a short talk.", zh: 没有考试也没有论文，只有一个项目和一次简短的展示。}

  - id: clash
    goal: {en: Explain why that time is a problem., zh: 说明这个时间为什么不行。}
    lines:
      A2: {en: "I'll put you in the Tuesday group, at ten. Is that OK?", zh: 我把你排到周二十点那个班。可以吗？}
      B1: {en: "I'll put you in the group on Tuesday at ten. You're free then, aren't you?", zh: 我把你排进周二十点的班。你那时有空吧？}
    starter: I'm afraid it clashes with ...
    examples:
      - {en: I'm afraid it clashes with my required class., zh: 恐怕和我的必修课冲突了。}
      - {en: "No, I already have a class then.", zh: 不行，我那时已经有课了。}
      - {en: I'm busy on Tuesday at ten., zh: 我周二十点没空。}
      - That's the same time as my main course.
      - "Sorry, I can't be in two rooms at once."
      - I have a lecture on Tuesday morning.
      - There's a clash in my timetable.
    wrong: ["Yes, I'm free then.", Tuesday at ten is perfect., I usually get up at seven.]
    reply: {en: "Quite right, your timetable was under my teacup.", zh: 还真是，你的课表被我的茶杯压住了。}

  - id: group
    goal: {en: Choose another group., zh: 另选一个班。}
    lines:
      A2: {en: "There's Monday at eight, or Friday at five. Which is better?", zh: 还有周一早上八点和周五下午五点的。哪个好？}
      B1: {en: "That leaves Monday at eight or Friday at five, both rather painful. Which will you take?", zh: 那就只剩周一早八点和周五下午五点了，都挺折磨人。你选哪个？}
    starter: I'd prefer ...
    examples:
      - {en: I'd prefer Monday at eight., zh: 我更想选周一八点。}
      - {en: "Friday, because I hate getting up early.", zh: 周五，我不喜欢早起。}
      - {en: Either is fine., zh: 哪个都行。}
      - The morning one.
      - "Put me in the Friday group, please."
      - "Monday, so my weekend is free."
      - Five o'clock works for me.
    wrong: [Tuesday at ten., "Wednesday afternoon, please.", The week has five days.]
    reply: {en: "Very well, I'll type that in.", zh: 好，我来录进去。}

events:
  - id: full
    after: group
    chance: 0.5
    goal: {en: Choose to wait for a place or to write to the teacher., zh: 选择排候补，或给任课老师写信。}
    lines:
      A2: {en: "Oh no, that group is full. Will you wait, or email the teacher?", zh: 糟糕，那个班满了。你是等空位，还是给老师发邮件？}
      B1: {en: "Bother, that group has just filled up. Will you join the waiting list, or ask the lecturer for a place?", zh: 真糟，那个班刚满。你是排候补，还是去找任课老师要个名额？}
    starter: Could you put me on ...
    examples:
      - {en: "Could you put me on the waiting list?", zh: 能把我加到候补名单上吗？}
      - {en: I'll email the lecturer today., zh: 我今天就给老师发邮件。}
      - {en: "Can I do both?", zh: 两样都做可以吗？}
      - I'll wait.
      - I'd rather ask the teacher myself.
      - "The waiting list, please."
      - Let me write and explain about the clash.
    wrong: [The group is very popular., I had a big lunch., There's no exam.]
    reply: {en: "Good, they always find one more chair in the end.", zh: 好，最后他们总能再加一把椅子的。}

answers:
  - questions: ["How many credits is it?", "How many credits do I need?", "Does it count towards my degree?"]
    answer: {en: "Each is fifteen credits, and you need sixty this term.", zh: 每门十五学分，这学期你要修满六十。}
  - questions: ["Can I change later?", "Can I drop it?", "What if I don't like it?"]
    answer: {en: You can change in the first two weeks., zh: 前两周可以改选。}
  - questions: ["Which is the easiest?", "Is it difficult?", "Which do you recommend?"]
    answer: {en: The easiest is the one you enjoy., zh: 你喜欢的那门就最容易。}
  - questions: ["Can I take two?", "Can I take all three?", "Can I just sit in on another?"]
    answer: {en: "Only one counts, but you may listen to the others.", zh: 只有一门算学分，不过其他的可以旁听。}
  - questions: ["Who teaches it?", "Who is the lecturer?", "Is the teacher good?"]
    answer: {en: A marvellous person whose name I've forgotten., zh: 一位很棒的老师，名字我忘了。}
  - questions: ["Do I need to buy a book?", "Is there a textbook?", "Does it cost extra?"]
    answer: {en: "No, everything is in the library.", zh: 不用，图书馆里都有。}
  - questions: ["What's your name?", "What should I call you?", "Are you my adviser?"]
    answer: {en: "I'm Dr. Finch, your adviser all year.", zh: 我是芬奇博士，这一年都是你的学业导师。}

departures:
  - kind: leaving
    reply: {en: "Off you go, then, but choose by Friday!", zh: 那你去吧，不过周五前要选好！}
  - kind: complaint
    reply: {en: "Quite right, I'm hopeless with details. Sorry!", zh: 说得对，我对细节一塌糊涂。抱歉！}
  - kind: question_back
    reply: {en: "Me? I chose Latin by mistake and loved it.", zh: 我吗？我当年误选了拉丁语，结果爱上了。}
  - kind: refusal
    at: [choice, group]
    reply: {en: "I'm afraid you must pick one, or the computer will.", zh: 恐怕你得选一个，不然电脑就替你选了。}
    next: stay
  - kind: remark
    at: clash
    examples: ["Yes, that's fine.", I'm free then., Tuesday is OK.]
    reply: {en: "Are you sure? Have another look at your Tuesday.", zh: 你确定吗？再看看你周二的安排。}

closing: {en: "That's everything. Now I just need to find my glasses.", zh: "都办好了。现在就差找到我的眼镜了。"}
