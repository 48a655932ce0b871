scene_id: seminar
title: {en: Speaking up in a seminar, zh: 在研讨课上发言}
level: B2
minutes: 8
setting:
  en: "Today's seminar asks whether university should be free. The reading, by an economist, says no, because it would mostly help richer families. You may take either side."
  zh: 今天研讨课的题目是“大学是否应该免费”。阅读材料的作者是位经济学家，她认为不应该，因为受益的主要是较富裕的家庭。你可以选任何一方。
roles:
  agent:
    name: {en: Seminar tutor, zh: 研讨课导师}
    persona: "Lively and provocative; argues against whatever you say, and draws out quiet students."
    voice: british
  user: {en: A student, zh: 学生}
vocabulary:
  must: {argue: 主张, evidence: 证据, point of view: 观点, taxpayer: 纳税人, convincing: 有说服力的}
  bonus: {counter-argument: 反方论点, assume: 假定, concede: 承认}
grammar: [agreement, article, word_order]
patterns: [The author argues that ..., "I take the point, but ...", "Could I just ...?"]
critique: true

stages:
  - id: summary
    goal: {en: Sum up the author's argument., zh: 概括作者的观点。}
    lines:
      B1: {en: "Everyone is looking at the floor, so I'll choose you. What does the author say?", zh: 大家都盯着地板，那我就点你了。作者是怎么说的？}
      B2: {en: "I see the carpet has become fascinating again. You, by the window: what's the author's central claim?", zh: 看来地毯又变得引人入胜了。窗边那位同学：作者的核心观点是什么？}
    starter: The author argues that ...
    examples:
      - {en: The author argues that free university mainly helps the rich., zh: 作者认为，大学免费主要让富人受益。}
      - {en: She's against making it free., zh: 她反对免费。}
      - {en: "That it's unfair, because wealthy families gain the most.", zh: 她认为这不公平，因为富裕家庭获益最多。}
      - "Basically, students should pay."
      - Her point is that the money wouldn't reach poor people.
      - "According to the reading, scrapping fees benefits those who could already afford them."
      - "She says no, as richer families would benefit."
    wrong: [She thinks university should be free for all., The reading was twenty pages long., The author is an economist.]
    reply: {en: "Somebody has done the reading, how thrilling.", zh: 居然有人读了材料，真令人激动。}

  - id: view
    goal: {en: Give your own view., zh: 说出你自己的观点。}
    lines:
      B1: {en: "That's her opinion. What's yours?", zh: 那是她的观点。你的呢？}
      B2: {en: "But I can read her for myself. Where do you stand?", zh: 不过她的文章我自己会读。你站哪一边？}
    starter: "In my view, ..."
    examples:
      - {en: "In my view, education is a right and should be free.", zh: 在我看来，受教育是一种权利，应该免费。}
      - {en: "I agree with her, because graduates earn more.", zh: 我同意她的看法，因为大学毕业生收入更高。}
      - {en: It should be free only for poorer students., zh: 应该只对贫困学生免费。}
      - "I'm not convinced, since fees frighten off the people we most want to reach."
      - Students should pay at least part.
      - I disagree with the author.
      - "I'm somewhere in the middle: low fees and generous grants."
    wrong: [She thinks it helps the rich., Many people have opinions on this., I go to university.]
    reply: {en: "Good, now we have something to argue about.", zh: 好，这下有的争了。}

  - id: support
    goal: {en: Support your view with an example., zh: 举例支持你的观点。}
    lines:
      B1: {en: "An opinion needs legs to stand on. Can you give us an example, perhaps from your country?", zh: 观点得有支撑才站得住。能举个例子吗？比如你们国家的。}
      B2: {en: "So far that's an assertion, not an argument. What can you point to, here or back home?", zh: 到目前为止这只是断言，算不上论证。这里或你们国内，有什么实例吗？}
    starter: "For example, in China ..."
    examples:
      - {en: "For example, in China fees are low, so village students can afford to go.", zh: 比如在中国，学费较低，农村学生也上得起。}
      - {en: My cousin gave up her place because of the cost., zh: 我表姐就因为费用问题放弃了入学。}
      - {en: "Germany charges almost nothing, and its universities are good.", zh: 德国几乎不收学费，大学照样很好。}
      - I study harder because I know what my parents are paying.
      - "At my school, the richest students got into the best universities."
      - Look at the student debt in America.
      - "Where I come from, trainee teachers study free if they work in rural schools."
    wrong: [It's just obviously true., Examples are very useful., My country is far away.]
    reply: {en: That's something the reading overlooks., zh: 这一点是阅读材料没有提到的。}

  - id: other_side
    goal: {en: Give the best argument against your own view., zh: 说出反对你观点的最有力的理由。}
    lines:
      B1: {en: "Now change sides for a minute. What's the best argument against you?", zh: 现在暂时换个立场。反对你的最有力的理由是什么？}
      B2: {en: "Now I'm going to be cruel and make you switch sides. What's the strongest objection to your own position?", zh: 现在我要狠心让你换个立场。对你的观点，最有力的反驳是什么？}
    starter: Someone could argue that ...
    examples:
      - {en: Someone could argue that it's unfair to taxpayers without degrees., zh: 有人会说，这对没上过大学的纳税人不公平。}
      - {en: Fees keep talented poor students out., zh: 学费会把有才华的穷学生挡在门外。}
      - {en: The money might be better spent on primary schools., zh: 这笔钱花在小学上也许更值。}
      - The cost to the government.
      - "The whole of society benefits from doctors and engineers, so everyone should pay."
      - People don't value what they get for nothing.
      - "Admittedly, it's hard to decide who counts as poor."
    wrong: [There are no good arguments against me., I don't like changing sides., The seminar lasts an hour.]
    reply: {en: "Nicely done, that's harder than it looks.", zh: 很好，这可没看上去那么容易。}

  - id: bring_in
    goal: {en: Invite a classmate to speak., zh: 邀请一位同学发言。}
    lines:
      B1: {en: "Maria has been trying to speak for a while. Will you bring her in?", zh: 玛丽亚想发言有一会儿了。你来请她说说好吗？}
      B2: {en: "A good speaker also passes the ball, and Maria's been itching to say something. Would you bring her in?", zh: 会发言的人也要会传球，玛丽亚早就想说话了。你来请她加入好吗？}
    starter: "Maria, what do you ..."
    examples:
      - {en: "Maria, what do you think about this?", zh: 玛丽亚，你怎么看？}
      - {en: I'd like to hear Maria's view., zh: 我想听听玛丽亚的看法。}
      - {en: "Maria, how does it work in your country?", zh: 玛丽亚，你们国家是怎么做的？}
      - "Do you agree, Maria?"
      - "Over to you, Maria."
      - "Is there anything you'd like to add?"
      - "Sorry, I've talked a lot, so please go ahead."
    wrong: [Maria is from Spain., I have three more points to make., Maria is wrong.]
    reply: {en: "She says that in Spain they've argued about it for years, and nobody has won.", zh: 她说在西班牙这事争了好多年，谁也没赢。}

  - id: verdict
    goal: {en: Say whether your view has changed., zh: 说说你的观点有没有改变。}
    lines:
      B1: {en: "We have one minute left. Have you changed your mind at all?", zh: 还剩一分钟。你的想法有变化吗？}
      B2: {en: "We're almost out of time. Has anything you've heard today shifted your position?", zh: 时间快到了。今天听到的有没有动摇你的立场？}
    starter: "On balance, I still think ..."
    examples:
      - {en: "On balance, I still think I was right, but I'm less sure.", zh: 总的来说，我仍然认为自己是对的，只是没那么肯定了。}
      - {en: "Yes, I've changed my mind a little.", zh: 是的，我的想法有点改变。}
      - {en: "No, I'm even more convinced.", zh: 没变，我更坚定了。}
      - It's more complicated than I thought.
      - "I take the point about cost, but my view is the same."
      - I'd now say it depends on the country.
      - Not really.
    wrong: [The class ends at four., I came in late., Maria spoke very well.]
    reply: {en: "Put that in your essay, with reasons.", zh: 把这个写进论文，别忘了给理由。}

events:
  - id: interrupted
    after: view
    chance: 0.6
    goal: {en: Politely ask to finish your point., zh: 礼貌地要求把话说完。}
    lines:
      B1: {en: "Oh, Max has started talking over you, and he never stops. What do you say to him?", zh: 哦，马克斯抢了你的话，而且他一说就没完。你怎么跟他说？}
      B2: {en: "Ah, Max has cut in, and he can go for ten minutes without breathing. I shan't rescue you, so get the floor back.", zh: 啊，马克斯插话了，他能十分钟不换气。我不会帮你，自己把发言权拿回来。}
    starter: "Sorry, could I just ..."
    examples:
      - {en: "Sorry, could I just finish my point?", zh: 抱歉，能让我把话说完吗？}
      - {en: "One moment, Max, I haven't finished.", zh: 等一下，马克斯，我还没说完。}
      - {en: "I'll come to that, but let me finish first.", zh: 这个我会讲到，先让我说完。}
      - If I could just complete my thought.
      - "Hold on, please, I'm nearly done."
      - "Excuse me, I was still speaking."
      - "I'd love to hear that in a second, Max."
    wrong: ["Nobody cares what you think, Max.", "Never mind, you go on.", Max talks a lot.]
    reply: {en: "Firm and polite, and he's actually stopped.", zh: 既坚定又礼貌，他还真停下了。}

answers:
  - questions: ["Is it OK to disagree with the author?", "Can I disagree with you?", "Am I allowed to criticise the reading?"]
    answer: {en: It's practically compulsory., zh: 这简直是必须的。}
  - questions: ["What's the right answer?", "Which side is correct?", "What should I say in the exam?"]
    answer: {en: "There isn't one, only better and worse arguments.", zh: 没有标准答案，只有论证的好坏。}
  - questions: ["Is this marked?", "Does speaking count towards my grade?", "Do we get points for participation?"]
    answer: {en: "Taking part is ten percent, and grammar doesn't count.", zh: 课堂参与占百分之十，语法不计分。}
  - questions: ["How much are fees here?", "What do students pay in Britain?", "Is it free in this country?"]
    answer: {en: "In England, home students pay over nine thousand pounds a year.", zh: 在英格兰，本国学生每年要交九千多英镑。}
  - questions: ["Can I look at my notes?", "Can I check the article?", "May I have a moment to think?"]
    answer: {en: "Please do, it's not a memory test.", zh: 请便，这不是考记忆力。}
  - questions: ["What's the reading for next week?", "What's the next topic?", "Is there any homework?"]
    answer: {en: Next week we ask whether exams should be abolished., zh: 下周讨论考试该不该取消。}

departures:
  - kind: leaving
    reply: {en: "Slip out quietly, then. We'll still be arguing.", zh: 那就悄悄出去吧。我们还得接着争。}
  - kind: complaint
    reply: {en: "I push because you can take it, but I'm sorry if I overdid it.", zh: 我追问是因为你接得住，要是过头了，我道歉。}
  - kind: question_back
    reply: {en: I believe the opposite of whatever you say. It's my job., zh: 你说什么，我就信相反的。这是我的工作。}
  - kind: remark
    at: summary
    examples: [I didn't do the reading., I haven't read it., I didn't understand the article.]
    reply: {en: "An honest student! She says free university mostly helps the rich, so put that in your own words.", zh: 真是个诚实的学生！她说大学免费主要让富人受益，你用自己的话说一遍吧。}
  - kind: refusal
    reply: {en: "You may pass once, but I'll be back.", zh: 可以跳过一次，不过我还会再问你的。}
  - kind: remark
    examples: [I'm not used to speaking in class., I'm afraid of saying something wrong., I can't express it well.]
    reply: {en: Half a thought is plenty. We'll finish it together., zh: 有半个想法就够了，我们一起把它补全。}

closing: {en: "That's time. Sit nearer the front next week, I need you.", zh: 下课。下周坐前面一点，我需要你。}
