scene_id: reference_letter
title: {en: Asking for a reference letter, zh: 请教授写推荐信}
level: B2
minutes: 7
setting:
  en: "You are applying for a master's or an internship, and need a reference in ten days. You took Professor Osei's class last year, but you rarely spoke. Invent the details."
  zh: 你在申请硕士或实习，十天内需要一封推荐信。你去年上过奥塞教授的课，但很少发言。细节可以随意编。
roles:
  agent:
    name: {en: Professor, zh: 教授}
    persona: "Gracious, overbooked and candid; will only sign a letter that she believes."
    voice: female
  user: {en: A final-year student, zh: 毕业班学生}
vocabulary:
  must: {reference: 推荐信, apply for: 申请, mention: 提到, transcript: 成绩单, short notice: 时间仓促}
  bonus: {referee: 推荐人, personal statement: 个人陈述, highlight: 突出}
grammar: [tense, verb_form, preposition]
patterns: ["Would you be willing to ...?", I was the one who ..., I'd be grateful if you could ...]

stages:
  - id: ask
    goal: {en: Ask her to write you a reference., zh: 请她为你写推荐信。}
    lines:
      B1: {en: "I'm walking to my next class, so walk with me. What can I do for you?", zh: 我正要去上下一节课，边走边说吧。有什么事？}
      B2: {en: "I'm due across campus in ten minutes, so you'll have to walk with me. What can I do for you?", zh: 我十分钟后得赶到校园另一头，你只能跟我边走边说了。有什么事？}
    starter: Would you be willing to ...
    examples:
      - {en: "Would you be willing to write me a reference?", zh: 您愿意为我写一封推荐信吗？}
      - {en: I'd like to ask you for a recommendation letter., zh: 我想请您写一封推荐信。}
      - {en: "Could I name you as a referee?", zh: 我可以把您列为推荐人吗？}
      - I was hoping you might support my application with a letter.
      - "I need a reference, and I thought of you first."
      - "Can you recommend me for a master's programme?"
      - It's about a letter of recommendation.
    wrong: [I enjoyed your class., The campus is very large., I wrote you a letter.]
    reply: {en: "Possibly, but I only write letters that say something.", zh: 也许可以，不过我只写言之有物的信。}

  - id: remind
    goal: {en: Remind her of something that you did in her class., zh: 说一件你在她课上做过的事，帮她想起你。}
    lines:
      B1: {en: "I'm sorry, I know your face but not your work. What did you do in my class?", zh: 抱歉，我认得你的脸，却想不起你的作业。你在我课上做过什么？}
      B2: {en: "I'll be honest: I know the face, but I can't place the work. What should I remember you for?", zh: 说实话，脸我认得，作业却对不上号。我该因为什么记得你？}
    starter: I was the one who ...
    examples:
      - {en: I was the one who wrote about street markets in Chengdu., zh: 我就是写成都街头集市的那个学生。}
      - {en: I got the top mark in the final exam., zh: 我期末考了最高分。}
      - {en: I led the group project on clean water., zh: 我带队做了净水的那个小组项目。}
      - "I was quiet, but you said my essay was original."
      - I gave a presentation on electric cars.
      - I came to your office hours with a problem about my data.
      - My final paper compared two cities.
    wrong: [Your class was on Tuesdays., You have many students., You were a great teacher.]
    reply: {en: "Ah, that was you!", zh: 啊，原来是你！}

  - id: goal
    goal: {en: Say what you are applying for and why., zh: 说说你在申请什么，以及为什么。}
    lines:
      B1: {en: "Now tell me where this letter is going. What are you applying for, and why?", zh: 说说这封信要寄到哪儿。你在申请什么，为什么？}
      B2: {en: "A letter has to be aimed at something. What are you going for, and why that?", zh: 推荐信得有的放矢。你要申请什么，为什么是它？}
    starter: I'm applying for ...
    examples:
      - {en: "I'm applying for a master's in public policy, because I want to improve cities.", zh: 我在申请公共政策硕士，因为我想让城市变得更好。}
      - {en: "An internship at a bank, to get real experience.", zh: 一家银行的实习，想积累实际经验。}
      - {en: "A data science programme, since your course got me interested in research.", zh: 一个数据科学项目，因为您的课让我对研究产生了兴趣。}
      - "A master's at Edinburgh, as it's the best place for my field."
      - "I want to be a teacher, so I'm applying for an education degree."
      - "A summer job in a lab, because I'm considering a PhD."
      - "Law school, so that I can work in international trade."
    wrong: [The letter goes by email., I applied for a visa last year., The form is quite long.]
    reply: {en: I can see the thread there., zh: 我看得出这里面的脉络。}

  - id: highlight
    goal: {en: Say what you would like her to mention., zh: 说说你希望她在信里提到什么。}
    lines:
      B1: {en: "Every letter says 'hard-working'. What do you want me to say about you?", zh: 每封信都写“勤奋”。你希望我怎么写你？}
      B2: {en: "Every reference in the pile will say 'diligent and punctual'. What would you like mine to bring out?", zh: 那一摞推荐信封封都会写“勤奋守时”。你希望我这封突出什么？}
    starter: I'd be grateful if you could ...
    examples:
      - {en: I'd be grateful if you could mention my research skills., zh: 如果您能提到我的研究能力，我会非常感激。}
      - {en: That I think independently., zh: 写我能独立思考。}
      - {en: How much I improved over the year., zh: 写我这一年进步有多大。}
      - My ability to work with data.
      - Perhaps that I work well in a team.
      - "Could you highlight the project and how I organised it?"
      - That I did all this in my second language.
    wrong: [Letters are usually one page., Other students are hard-working., Please use blue ink.]
    reply: {en: That I can say with a straight face., zh: 这话我说得问心无愧。}

  - id: notice
    goal: {en: Tell her the deadline., zh: 告诉她截止日期。}
    lines:
      B1: {en: "I usually ask for a month. When do you need it?", zh: 我一般要求提前一个月。你什么时候要？}
      B2: {en: "Now, I normally ask for a month's notice. Why do I feel that you're about to disappoint me?", zh: 我通常要求提前一个月打招呼。我怎么觉得你要让我失望了？}
    starter: "I'm sorry for the short notice, but ..."
    examples:
      - {en: "I'm sorry for the short notice, but it's due in ten days.", zh: 抱歉时间这么紧，十天后就截止了。}
      - {en: In ten days., zh: 十天后。}
      - {en: "By the end of next week, if at all possible.", zh: 如果可以的话，下周末之前。}
      - I'm afraid there are only ten days left.
      - The deadline is a week and a half away.
      - "I should have asked sooner, as it closes on the tenth."
      - Next Friday.
    wrong: [There's no deadline., I took your class last year., A month is a long time.]
    cues: [ten days]
    reply: {en: "That's tight, but I have a long flight on Sunday.", zh: 很紧，不过我周日正好要坐长途飞机。}

  - id: materials
    goal: {en: Offer to send something that will help her., zh: 主动提出发一些材料给她参考。}
    lines:
      B1: {en: "Here's my classroom. How can you make this job easier for me?", zh: 我的教室到了。你能怎么让我省点事？}
      B2: {en: "This is my building, and by tonight I'll have forgotten half of this. How will you make it easy for me?", zh: 我到了，到今晚这些话我就得忘掉一半。你打算怎么让我省点事？}
    starter: I'll send you ...
    examples:
      - {en: I'll send you my CV and my transcript today., zh: 我今天就把简历和成绩单发给您。}
      - {en: I can email a summary of what we discussed., zh: 我可以把刚才谈的要点用邮件发给您。}
      - {en: "Would my old essay help?", zh: 把我以前那篇论文发给您有用吗？}
      - You'll have my personal statement and the link tonight.
      - I'll put everything in one email.
      - "A list of my projects, with dates."
      - "Shall I send a reminder with the details next week?"
    wrong: [Your classroom is nice., Writing letters is hard., Please work quickly.]
    reply: {en: "Good, and put the deadline in the subject line.", zh: 好，把截止日期写在邮件标题里。}

events:
  - id: why_her
    after: notice
    chance: 0.5
    goal: {en: Respond to the idea of asking someone else., zh: 回应她让你另找别人的建议。}
    lines:
      B1: {en: "I only taught you once, though. Wouldn't another teacher be a better choice?", zh: 不过我只教过你一门课。找别的老师会不会更合适？}
      B2: {en: "I do wonder, though, whether someone who taught you more recently would serve you better. Why me?", zh: 不过我在想，找最近教过你的老师会不会对你更有利。为什么是我？}
    starter: I asked you because ...
    examples:
      - {en: I asked you because I did my best work in your class., zh: 我找您，是因为我最好的作业是在您课上完成的。}
      - {en: Your subject is closest to what I want to do., zh: 您的课和我想做的方向最接近。}
      - {en: "I need two, and my tutor is writing the other.", zh: 我需要两封，另一封由我的导师写。}
      - Your course changed my plans.
      - You read my work more carefully than anyone.
      - Your opinion carries weight in this field.
      - "I could ask someone else, but you're my first choice."
    wrong: [I have five teachers., You taught me last year., The deadline is close.]
    reply: {en: "Well, that's hard to refuse.", zh: 这么说，我倒不好推辞了。}

answers:
  - questions: ["Can I read the letter?", "Will you show it to me?", "Can I have a copy?"]
    answer: {en: "It goes straight to them, but there'll be no nasty surprises.", zh: 信会直接发给对方，不过不会有什么坏话。}
  - questions: ["Should I write a draft?", "Can I write it and you sign it?", "Do you want a template?"]
    answer: {en: "No, I write my own, but notes are welcome.", zh: 不用，我都自己写，不过欢迎提供要点。}
  - questions: ["Can you send it to several places?", "Can I use it for other applications?", "Could you write more than one?"]
    answer: {en: "Up to five, if you send one list.", zh: 最多五处，请列成一张清单发来。}
  - questions: ["Do you think I have a chance?", "Am I good enough?", "Will I get in?"]
    answer: {en: "I can't promise, but you'd be silly not to try.", zh: 我不能打包票，但不试就太傻了。}
  - questions: ["What's your email?", "How do I contact you?", "Where should I send it?"]
    answer: {en: Use the address on the department's page., zh: 用系里网页上的那个邮箱。}
  - questions: ["Can I give you a gift?", "How can I thank you?", "Do I need to pay?"]
    answer: {en: "No gifts, just tell me how it turns out.", zh: 不要送礼，把结果告诉我就好。}

departures:
  - kind: leaving
    reply: {en: "Then catch me another day, but don't leave it long.", zh: 那改天再找我，别拖太久。}
  - kind: complaint
    reply: {en: "You're right, I'm rushing you. I'm sorry.", zh: 你说得对，我催得太急了。抱歉。}
  - kind: question_back
    reply: {en: "Me? I needed three tries to get into graduate school.", zh: 我？我申请了三次才读上研究生。}
  - kind: refusal
    at: [remind, goal, notice]
    reply: {en: "Without that, I can't write anything useful.", zh: 不知道这个，我写不出有用的东西。}
    next: stay
  - kind: remark
    examples: [Sorry I never spoke in class., I was too shy to talk., You probably don't remember me.]
    reply: {en: Quiet isn't a fault. Some of my best students barely spoke., zh: 安静不是缺点。我有些最好的学生也几乎不说话。}

closing: {en: "You shall have your letter. Now I'm late, so wish me luck too!", zh: 推荐信我会写的。我已经迟到了，也祝我好运吧！}
