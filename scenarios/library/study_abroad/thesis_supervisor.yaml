scene_id: thesis_supervisor
title: {en: Meeting your thesis supervisor, zh: 和导师讨论论文}
level: C1
minutes: 9
setting:
  en: "You are six months from submitting your thesis, and your plan is too ambitious. Use your own field, or invent a study. Your supervisor is brilliant and hard to get hold of."
  zh: 离提交论文还有六个月，而你的计划铺得太大。可以用你自己的专业，也可以编一项研究。导师很有才华，却总是难得一见。
roles:
  agent:
    name: {en: Supervisor, zh: 论文导师}
    persona: "Brilliant, blunt and overcommitted; has a new idea every minute and respects students who push back."
    voice: male
  user: {en: A postgraduate student, zh: 研究生}
vocabulary:
  must: {research question: 研究问题, scope: 范围, narrow down: 缩小, method: 方法, feasible: 可行的}
  bonus: {gap in the literature: 研究空白, pilot study: 预研究, tangent: 题外话, turnaround: 反馈周期}
grammar: [article, word_choice, preposition]
patterns: [What I'm trying to find out is ..., I could narrow it down to ..., "Could we agree on ...?"]
critique: true

stages:
  - id: question
    goal: {en: State your research question., zh: 说出你的研究问题。}
    lines:
      B2: {en: "I've read your twelve pages, and I found five theses in them. What is your actual question?", zh: 你那十二页我读了，里面够写五篇论文。你真正的问题是什么？}
      C1: {en: "I read your proposal on the plane, and it's a splendid plan for a forty-year career. What, in one sentence, is the question?", zh: 你的开题报告我在飞机上读了，够你做四十年的。用一句话说，问题到底是什么？}
    starter: What I'm trying to find out is ...
    examples:
      - {en: What I'm trying to find out is how remote work affects young employees., zh: 我想弄清楚的是远程办公对年轻员工有什么影响。}
      - {en: Whether short videos change the way children read., zh: 短视频是否会改变儿童的阅读方式。}
      - {en: I'm investigating why some batteries degrade faster in the cold., zh: 我在研究为什么有些电池在低温下衰减得更快。}
      - My question is whether green spaces reduce stress in cities.
      - The effect of interest rates on small firms.
      - I want to know how migrants keep their language alive.
      - It asks to what extent machine learning can detect crop disease.
    wrong: [It's a really interesting topic., The proposal is twelve pages long., I've read a great many papers.]
    reply: {en: "Now why wasn't that on page one?", zh: 那这句话怎么没写在第一页？}

  - id: gap
    goal: {en: Explain what is new about it., zh: 说明它的新意在哪里。}
    lines:
      B2: {en: "Plenty of people have studied that area. What will you add?", zh: 这个领域研究的人不少。你能增加什么？}
      C1: {en: "It's a well-trodden field, and I did some of the treading. What will we know afterwards that we don't know now?", zh: 这个领域早被人踏遍了，其中还有我的脚印。你做完之后，我们能多知道些什么？}
    starter: Previous studies have ...
    examples:
      - {en: "Previous studies have focused on the West, so we know little about China.", zh: 以往的研究集中在西方，我们对中国的情况知之甚少。}
      - {en: Nobody has looked at the long-term effects., zh: 还没有人考察过长期影响。}
      - {en: I have access to data that wasn't available before., zh: 我能拿到以前没有的数据。}
      - A new method.
      - "The existing findings contradict each other, and I think I can explain why."
      - "Most work is theoretical, whereas mine tests it in practice."
      - "They measured what happens, but not why."
    wrong: [Many people have studied it., I find it fascinating., Your papers are very famous.]
    reply: {en: "That's a real gap, if a modest one.", zh: 这确实是个空白，虽然不大。}

  - id: narrow
    goal: {en: Say how you will narrow the study., zh: 说说你打算怎样缩小研究范围。}
    lines:
      B2: {en: "You have six months, so half of this has to go. What will you cut?", zh: 你只有六个月，所以得砍掉一半。你砍什么？}
      C1: {en: "You have six months and, as far as I can tell, only one body. Which of your darlings are you prepared to sacrifice?", zh: 你只有六个月，而且据我所知也不会分身。你那些心头好，准备割舍哪个？}
    starter: I could narrow it down to ...
    examples:
      - {en: I could narrow it down to one city and one age group., zh: 我可以把范围缩小到一个城市、一个年龄段。}
      - {en: I'll drop the international comparison., zh: 我去掉跨国比较那部分。}
      - {en: "The interviews can go, and I'll rely on the survey.", zh: 访谈可以不做，只用问卷。}
      - Two experiments instead of five.
      - I'd restrict it to the last ten years.
      - "The third chapter, reluctantly."
      - I'll concentrate on a single material and leave the rest for future work.
    wrong: [I'd like to add another country., Six months is not very long., All of it is important.]
    reply: {en: "It hurts, doesn't it, but now it's a thesis.", zh: 心疼吧，不过这才像一篇论文。}

  - id: tangent
    goal: {en: Tactfully resist his new idea., zh: 委婉地拒绝他的新点子。}
    lines:
      B2: {en: "Oh, here's a thought: you could also build a computer model of the whole thing! Why not add that?", zh: 哦，我有个想法：你还可以给整个问题建个计算机模型！加上怎么样？}
      C1: {en: "Although, now I think of it, you could bolt on a full computer simulation, which would dovetail beautifully with my new grant. Irresistible, surely?", zh: 不过我忽然想到，你可以再加一整套计算机模拟，正好和我的新课题对得上。没法拒绝吧？}
    starter: "That's an intriguing idea, but ..."
    examples:
      - {en: "That's an intriguing idea, but I doubt it's feasible in six months.", zh: 这个想法很吸引人，但六个月内恐怕做不到。}
      - {en: "Didn't we just agree to make it smaller?", zh: 我们不是刚说好要缩小范围吗？}
      - {en: "Could we save that for a follow-up paper?", zh: 能不能留到后续的论文里做？}
      - I'm afraid that falls outside my scope.
      - I'd rather do one thing well.
      - "Tempting, but I'd be spreading myself too thin."
      - Only if I finish the main study early.
    wrong: ["Of course, I'll add it right away.", That's a ridiculous idea., Congratulations on your grant.]
    reply: {en: "Beaten with my own advice, and quite right too.", zh: 被我自己的建议将了一军，你说得对。}

  - id: feedback
    goal: {en: Ask for more regular contact or quicker feedback., zh: 请他更定期地指导，或更快给反馈。}
    lines:
      B2: {en: "I know your last draft waited seven weeks for my comments. Is there anything you need from me?", zh: 我知道你上一稿等了七周才等到我的意见。你需要我做什么吗？}
      C1: {en: "I gather your last draft languished in my inbox for seven weeks. I trust our arrangement is otherwise working for you?", zh: 听说你上一稿在我邮箱里躺了七周。除此之外，我们这样合作你还满意吧？}
    starter: Could we agree on ...
    examples:
      - {en: "Could we agree on a short meeting every two weeks?", zh: 我们能不能约定每两周简短地见一次？}
      - {en: "Frankly, I need your comments sooner.", zh: 坦白说，我需要您更快给我意见。}
      - {en: "I know you're busy, but even brief notes within ten days would help.", zh: 我知道您很忙，但哪怕十天内给几句简单的意见也很有帮助。}
      - A regular slot would make a big difference.
      - "Might we have a quick call when you're travelling?"
      - "Not entirely, as I lose momentum while I wait, so could you reply faster?"
      - I'd like us to meet more often.
    wrong: [Everything is perfect as it is., Your inbox must be very full., The draft had thirty pages.]
    reply: {en: "Guilty as charged, so put it in my diary and be merciless.", zh: 是我不对，你直接写进我的日程，别对我客气。}

  - id: deliver
    goal: {en: Say what you will produce next., zh: 说说你接下来会交出什么。}
    lines:
      B2: {en: "My taxi is outside. What will you send me next?", zh: 我的出租车到了。你接下来交什么给我？}
      C1: {en: "That's my taxi, and I'm meant to be in Lisbon. What will be on my desk when I get back?", zh: 我的车到了，我本该已经在里斯本了。等我回来，桌上会有什么？}
    starter: By then I'll have ...
    examples:
      - {en: By then I'll have rewritten the proposal., zh: 到那时我会把开题报告重写好。}
      - {en: A draft of the methods chapter., zh: 研究方法那一章的初稿。}
      - {en: The results of a small pilot study., zh: 一个小规模预研究的结果。}
      - I'll send you a two-page outline and a timeline.
      - "My literature review, by the fifteenth."
      - You'll have the ethics application to sign.
      - A revised plan with the narrower question.
    wrong: [Lisbon is lovely in spring., I sent you a draft in May., Your desk is very untidy.]
    reply: {en: "Make it short, and I might even read it on time.", zh: 写短点，说不定我还能按时看完。}

events:
  - id: scooped
    after: gap
    chance: 0.5
    goal: {en: Say how you will deal with the similar paper., zh: 说说你将如何应对这篇相似的论文。}
    lines:
      B2: {en: "Bad news, though: a team in Toronto published something very similar last week. What will you do?", zh: 不过有个坏消息：多伦多的一个团队上周发表了非常相似的研究。你怎么办？}
      C1: {en: "I hate to be the bearer of bad news, but a Toronto group published something uncomfortably similar last week. Where does that leave you?", zh: 我不想报忧，可多伦多一个团队上周发了篇相似得让人不安的文章。那你怎么办？}
    starter: "I'd need to read it, but ..."
    examples:
      - {en: "I'd need to read it, but I could build on their findings.", zh: 我得先读一读，不过可以在他们的发现上继续推进。}
      - {en: I can test whether it holds in a different setting., zh: 我可以检验它在不同情境下是否成立。}
      - {en: It shows the question matters. I'll adjust my angle., zh: 这说明问题很重要。我会调整切入点。}
      - Replication is still a contribution.
      - I'll look at what they left out.
      - "My method is different, so I'll compare the results."
      - Cite them and go further.
    wrong: [Toronto is in Canada., I'll pretend I haven't seen it., Last week I was in the library.]
    reply: {en: "Good, my last student simply went white.", zh: 很好，我上一个学生当场脸就白了。}

answers:
  - questions: ["How long should the thesis be?", "Is there a maximum length?", "How many chapters do I need?"]
    answer: {en: "Twenty thousand words, and nobody has ever wished one longer.", zh: 两万词，从来没人嫌论文太短。}
  - questions: ["Could it be published?", "Is it good enough for a journal?", "Can we write a paper from it?"]
    answer: {en: "Possibly, but finish it first.", zh: 有可能，不过先写完再说。}
  - questions: ["Is there any funding?", "Can the department pay for my fieldwork?", "Can I get money for a conference?"]
    answer: {en: "There's a small fund, and it closes on the first.", zh: 有一小笔经费，一号截止申请。}
  - questions: ["Do I need ethics approval?", "When can I start collecting data?", "Do I need permission?"]
    answer: {en: "If it involves people or animals, get approval before you touch anything.", zh: 只要涉及人或动物，动手之前必须先过伦理审查。}
  - questions: ["Am I behind?", "Do you think I can finish?", "Is my work good enough?"]
    answer: {en: You're exactly as lost as one should be at this stage., zh: 你现在的迷茫程度，在这个阶段刚刚好。}
  - questions: ["What should I read?", "Can you recommend any papers?", "Who else could I talk to?"]
    answer: {en: "I'll send three papers, and do talk to my postdoc, Hana.", zh: 我发你三篇文章，另外一定去找我的博士后哈娜聊聊。}

departures:
  - kind: leaving
    reply: {en: "Go, by all means, but catching me again may take a month.", zh: 尽管去，不过再想逮到我，可能得等一个月。}
  - kind: complaint
    reply: {en: "That's deserved, and I'd rather you said it than stewed.", zh: 批评得对，说出来总比憋着好。}
  - kind: question_back
    reply: {en: "It's your name on the cover, not mine.", zh: 封面上署的是你的名字，不是我的。}
  - kind: refusal
    at: narrow
    reply: {en: "Then the calendar will cut it for you, and less kindly.", zh: 那就等着时间替你砍吧，它下手可更狠。}
    next: stay
  - kind: refusal
    at: tangent
    reply: {en: "Quite right, I'm a terrible influence.", zh: 说得对，我净把学生往岔路上带。}
  - kind: remark
    at: tangent
    examples: ["Yes, I'll add it.", "OK, whatever you think is best.", "Great idea, I'll do that too."]
    reply: {en: "No, no, you're supposed to stop me. Do you really have time?", zh: 不不，你应该拦住我才对。你真有时间吗？}

closing: {en: "You argued with me, which is the first sign of a researcher. See you next time.", zh: "你敢跟我争论，这是成为研究者的第一个迹象。下次见。"}
