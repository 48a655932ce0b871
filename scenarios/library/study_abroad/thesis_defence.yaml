scene_id: thesis_defence
title: {en: Defending your thesis, zh: 论文答辩}
level: C1
minutes: 10
setting:
  en: Your thesis found that students who study in groups get higher marks. You surveyed 120 volunteers at one university and interviewed twelve. Now face the external examiner.
  zh: 你的论文发现，参加小组学习的学生成绩更高。你在一所大学调查了 120 名志愿者，并访谈了其中十二人。现在面对校外考官。
roles:
  agent:
    name: {en: External examiner, zh: 校外考官}
    persona: "Icily courteous and very well prepared; hunts for overclaiming, and warms to an honest concession."
    voice: british
  user: {en: A degree candidate, zh: 答辩人}
vocabulary:
  must: {contribution: 贡献, sample: 样本, limitation: 局限, justify: 论证其合理性, rule out: 排除}
  bonus: {generalise: 推广, self-selection: 自我选择, with hindsight: 事后看来, tentative: 初步的}
grammar: [tense, article, word_choice]
patterns: [My main contribution is ..., "I can't rule out ..., but ...", "With hindsight, I would have ..."]
critique: true

stages:
  - id: claim
    goal: {en: State your main finding or contribution., zh: 陈述你的主要发现或贡献。}
    lines:
      B2: {en: "Please sit down. I've read every page, so don't summarise it all. What is your main finding?", zh: 请坐。每一页我都读过了，不必全部复述。你的主要发现是什么？}
      C1: {en: "Do sit down, and pay no attention to the forty yellow notes in my copy. What do you take to be your central contribution?", zh: 请坐，别在意我这本上贴的四十张黄色便签。你认为自己的核心贡献是什么？}
    starter: My main contribution is ...
    examples:
      - {en: My main contribution is evidence that group study is linked to higher marks., zh: 我的主要贡献是提供了小组学习与更高成绩相关的证据。}
      - {en: Students who study together tend to do better., zh: 一起学习的学生往往成绩更好。}
      - {en: "I show not only that groups help, but how students say they help.", zh: 我不仅说明了小组有帮助，还说明了学生认为它如何起作用。}
      - That learning with peers goes hand in hand with better grades.
      - I found a clear gap in results between group learners and those who work alone.
      - "In short, study groups seem to matter."
      - The thesis suggests that explaining things to classmates improves performance.
    wrong: [Students who study alone get higher marks., It took me two years., The thesis has six chapters.]
    reply: {en: "A clear claim, so let us see whether it stands up.", zh: 论点很清楚，那就看看它是否站得住。}

  - id: method
    goal: {en: Justify your choice of method., zh: 说明你为什么选择这种研究方法。}
    lines:
      B2: {en: "You used a survey and interviews, not an experiment. Why?", zh: 你用的是问卷和访谈，而不是实验。为什么？}
      C1: {en: "You opted for a survey and a handful of interviews, where many would have run an experiment. Persuade me that this wasn't mere convenience.", zh: 很多人会做实验，你却选了问卷加少量访谈。请说服我，这不只是图省事。}
    starter: I chose that approach because ...
    examples:
      - {en: I chose that approach because I wanted to see how students really behave., zh: 我选这种方法，是想了解学生真实的行为。}
      - {en: It wouldn't be ethical to stop people studying together., zh: 禁止学生一起学习是不合伦理的。}
      - {en: "The survey shows the pattern, and the interviews explain it.", zh: 问卷揭示规律，访谈解释原因。}
      - An experiment would have been too artificial.
      - "Partly time and money, but it also suits an exploratory question."
      - It let me compare my results with earlier studies.
      - Friendships can't be assigned at random.
    wrong: [The survey had twenty questions., I did the interviews in May., Experiments are used in science.]
    reply: {en: "Defensible, I'll grant you.", zh: 我承认，说得过去。}

  - id: causation
    goal: {en: Respond to his alternative explanation., zh: 回应他提出的另一种解释。}
    lines:
      B2: {en: "Perhaps good students simply like joining groups. How do you know that the groups cause anything?", zh: 也许只是好学生本来就爱参加小组。你怎么知道小组起了作用？}
      C1: {en: "Here is my real difficulty: might it not be that able students gravitate towards groups, and the groups themselves do nothing whatever?", zh: 我真正的疑问在这里：会不会是能力强的学生本就倾向于结成小组，而小组本身毫无作用？}
    starter: "I can't rule that out, but ..."
    examples:
      - {en: "I can't rule that out, but the gap remained when I allowed for earlier grades.", zh: 我无法排除这种可能，但控制了以往成绩后，差距依然存在。}
      - {en: "You're right, I can only claim a correlation.", zh: 您说得对，我只能说两者相关。}
      - {en: "The interviews suggest otherwise, as weaker students described real gains.", zh: 访谈结果并非如此，基础较弱的学生也谈到了切实的进步。}
      - "Self-selection is certainly possible, and I discuss it in chapter five."
      - "That may explain part of it, though probably not all."
      - We'd need a controlled trial to be sure.
      - "Marks rose only after they joined, which points to a real effect."
    wrong: [Good students get good marks., There were five people in most groups., I worked very hard on this.]
    reply: {en: "Good, you have at least seen the problem.", zh: 很好，至少你看到了这个问题。}
    branches:
      - when: The candidate insists that the study proves cause.
        examples: [My data proves that groups cause higher marks., I'm completely certain that it's the groups., "No, that's impossible, the results prove it.", There's no doubt about the cause.]
        next: overclaim
        reply: {en: That is a remarkably strong claim., zh: 这个论断可相当强啊。}
    next: sample

  - id: overclaim
    goal: {en: Restate your claim more cautiously., zh: 更谨慎地重述你的论点。}
    lines:
      B2: {en: "A survey can't prove that. Would you like to say it again, more carefully?", zh: 问卷证明不了这一点。你愿意更谨慎地再说一遍吗？}
      C1: {en: "Certainty is a great deal to ask of one questionnaire. Would you care to rephrase, before I write that down?", zh: 单凭一份问卷就说确定无疑，未免太勉强了。在我记下来之前，你要不要换个说法？}
    starter: What I should have said is ...
    examples:
      - {en: What I should have said is that the data suggest a link., zh: 我应该说的是，数据表明两者可能有关联。}
      - {en: "Groups may help, but I haven't proved it.", zh: 小组也许有帮助，但我没有证明这一点。}
      - {en: The results are consistent with an effect., zh: 结果与存在效应的假设相符。}
      - "It's an association, not a cause."
      - "I overstated it, and the evidence is only tentative."
      - There appears to be a relationship.
      - "It seems likely, though other explanations are possible."
    wrong: [It's definitely proved., The questionnaire was online., Please write that down.]
    reply: {en: Much better., zh: 好多了。}

  - id: sample
    goal: {en: Say how far your results apply to others., zh: 说说你的结论在多大范围内适用。}
    lines:
      B2: {en: "You studied 120 volunteers at one university. Can that tell us anything about other students?", zh: 你研究的是一所大学的 120 名志愿者。这对其他学生有参考意义吗？}
      C1: {en: "A hundred and twenty volunteers, all on a single campus. How far would you be prepared to generalise from that?", zh: 一百二十名志愿者，全来自同一所学校。你打算把结论推广到多大范围？}
    starter: I'd be cautious about ...
    examples:
      - {en: I'd be cautious about generalising beyond similar universities., zh: 推广到同类大学以外，我会很谨慎。}
      - {en: Not very far. It's a starting point., zh: 推广不了多远，这只是个起点。}
      - {en: "Volunteers may be keener than average, so the effect could be smaller elsewhere.", zh: 志愿者可能比一般人更积极，所以别处的效应也许更小。}
      - Only to undergraduates in comparable settings.
      - "The sample is a limitation, but studies in other countries found the same pattern."
      - It needs replicating on a larger scale first.
      - I make no claims about schools or online learners.
    wrong: [It's true of every student in the world., The campus is in the north., The volunteers got a free coffee.]
    reply: {en: Suitably modest., zh: 分寸得当。}

  - id: hindsight
    goal: {en: Say what you would do differently., zh: 说说如果重来，你会有什么不同的做法。}
    lines:
      B2: {en: "Finally, imagine you could start again. What would you change?", zh: 最后，假设可以重来。你会改变什么？}
      C1: {en: "Finally, suppose I handed you back your two years, along with everything you now know. What would you do differently?", zh: 最后，假设我把这两年还给你，而你保留现在知道的一切。你会有什么不同的做法？}
    starter: "With hindsight, I would have ..."
    examples:
      - {en: "With hindsight, I would have followed the students for a whole year.", zh: 事后看来，我会对学生做一整年的跟踪。}
      - {en: I'd recruit from several universities., zh: 我会从几所大学招募被试。}
      - {en: I'd observe the groups instead of relying on what people told me., zh: 我会实地观察小组，而不是只听他们自述。}
      - Pilot the questionnaire properly.
      - I wish I had interviewed those who dropped out.
      - "A bigger, random sample."
      - I'd start writing much earlier.
    wrong: [It took two years., I know a lot now., I'm glad it's finished.]
    reply: {en: That sounds like your next project., zh: 听起来这就是你的下一个课题。}

events:
  - id: wrong_total
    after: method
    chance: 0.6
    goal: {en: Respond to the error that he has found., zh: 回应他发现的错误。}
    lines:
      B2: {en: "In table four, the numbers add up to 118, not 120. Can you explain that?", zh: 表四的数字加起来是 118，不是 120。你能解释一下吗？}
      C1: {en: "Would you turn to table four, where your hundred and twenty participants appear to have become a hundred and eighteen? What became of the other two?", zh: 请翻到表四，你的一百二十名参与者似乎变成了一百一十八名。另外两位去哪儿了？}
    starter: Thank you for spotting ...
    examples:
      - {en: Thank you for spotting that. Two people skipped the question., zh: 谢谢您指出来，有两个人没答那道题。}
      - {en: "I don't know, but I'll check and correct it.", zh: 我不清楚，但我会核查并更正。}
      - {en: That's my error. It doesn't affect the conclusion., zh: 是我的失误，不过不影响结论。}
      - "They withdrew, and I should have said so in a footnote."
      - It looks like a typing mistake.
      - I excluded two incomplete forms.
      - I'd need to go back to the raw data rather than guess.
    wrong: [Table four is on page sixty., Nobody reads the tables., I interviewed twelve people.]
    reply: {en: "Put it right in the final version, and we'll say no more about it.", zh: 终稿里改过来，这事就不提了。}

answers:
  - questions: ["Have I passed?", "When will I know the result?", "How am I doing?"]
    answer: {en: "You'll hear at the end, and not before.", zh: 结束时你会知道的，现在不行。}
  - questions: ["May I look at my thesis?", "Can I check my notes?", "Which page is that on?"]
    answer: {en: By all means consult your copy., zh: 尽管翻看你的那一本。}
  - questions: ["May I have a moment to think?", "Can I have some water?", "Could we take a short break?"]
    answer: {en: "Of course, silence doesn't count against you.", zh: 当然，沉默不扣分。}
  - questions: ["How long will this take?", "How many questions are there?", "When will we finish?"]
    answer: {en: "As long as it's interesting, which is usually an hour.", zh: 只要还有意思就继续，通常一个小时。}
  - questions: ["Will I have to make corrections?", "How long do I get for revisions?", "Do I need to rewrite it?"]
    answer: {en: "Nearly everyone has corrections, and three months to make them.", zh: 几乎人人都要修改，期限是三个月。}
  - questions: ["Did you like it?", "Which part was strongest?", "Could it be published?"]
    answer: {en: "The interview chapter kept me up, in a good way.", zh: 访谈那一章我一口气读到了半夜，这是夸你。}

departures:
  - kind: leaving
    reply: {en: "We can adjourn, but we shall have to meet again.", zh: 可以暂停，不过我们还得再见一次。}
  - kind: complaint
    reply: {en: I'm sorry if I seem severe. Hard questions are a form of respect., zh: 如果我显得严厉，很抱歉。提难题是一种尊重。}
  - kind: question_back
    reply: {en: "Happily, I am not the one being examined.", zh: 所幸今天接受考核的不是我。}
  - kind: refusal
    reply: {en: I'm afraid I must press you. An honest attempt will do., zh: 恐怕我必须追问。如实试着答一答就行。}
    next: stay
  - kind: remark
    examples: [I'm very nervous., My mind has gone blank., "Sorry, I'm shaking a bit."]
    reply: {en: Everyone is. Remember that you know this study better than I do., zh: 人人如此。记住，这项研究你比我更熟。}

closing: {en: "We shall recommend a pass, with minor corrections. Congratulations, you may breathe out.", zh: 我们将建议通过，略作修改。恭喜，你可以松口气了。}
