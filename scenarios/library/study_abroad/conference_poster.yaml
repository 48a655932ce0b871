scene_id: conference_poster
title: {en: Networking at a conference, zh: 在学术会议上结识同行}
level: C1
minutes: 8
setting:
  en: "You are standing by your poster at your first international conference. Professor Lindqvist, whose work you have cited for years, stops to look. Use your own research, or invent some."
  zh: 这是你第一次参加国际会议，你正站在自己的海报旁。你引用了多年的林德奎斯特教授停下来看。可以讲你自己的研究，也可以编。
roles:
  agent:
    name: {en: Visiting professor, zh: 与会教授}
    persona: "Eminent, unhurried and drily funny; allergic to jargon and more interested in people than in titles."
    voice: female
  user: {en: A doctoral student, zh: 博士生}
vocabulary:
  must: {finding: 研究发现, poster: 海报, in a nutshell: 简而言之, collaborate: 合作, keynote: 主旨报告}
  bonus: {implication: 意义；启示, jargon: 行话, visiting researcher: 访问学者, preprint: 预印本}
grammar: [word_choice, article, tense]
patterns: ["In a nutshell, ...", What surprised us was ..., I was wondering whether ...]

stages:
  - id: pitch
    goal: {en: Explain your research in plain words., zh: 用通俗的话介绍你的研究。}
    lines:
      B2: {en: "I've left my glasses in the hotel, so your poster is no use to me. What's it about, in plain words?", zh: 我把眼镜落在酒店了，你的海报我看不了。用大白话说说，讲的是什么？}
      C1: {en: "I've mislaid my glasses, so your poster is a pleasant blue blur. Tell me about it as you would tell your grandmother.", zh: 我的眼镜不知放哪儿了，你的海报在我眼里只是一团好看的蓝色。就像讲给你奶奶听那样，跟我说说吧。}
    starter: "In a nutshell, ..."
    examples:
      - {en: "In a nutshell, I study how trees keep cities cool.", zh: 简而言之，我研究树木如何给城市降温。}
      - {en: We're teaching computers to spot disease earlier., zh: 我们在教计算机更早地发现疾病。}
      - {en: It's about why people save less than they mean to., zh: 研究的是人们为什么总存不下想存的钱。}
      - I look at how children pick up a second language.
      - "Basically, making batteries last longer."
      - "Imagine a plastic that disappears in seawater, because that's what we're building."
      - My work asks why some villages thrive when young people leave.
    wrong: [The poster took a week to make., My grandmother lives in Suzhou., I'm a third-year doctoral student.]
    reply: {en: The first sentence I've understood all day., zh: 这是我今天听懂的第一句话。}

  - id: surprise
    goal: {en: Tell her your most surprising finding., zh: 告诉她你最意外的发现。}
    lines:
      B2: {en: "Results that everyone expects are rather dull. What surprised you?", zh: 人人都料得到的结果很无趣。有什么让你意外的？}
      C1: {en: "At my age, one only wants to hear about the result that made you swear. What didn't you see coming?", zh: 到了我这个年纪，只想听那种让你忍不住骂一句的结果。有什么是你没料到的？}
    starter: What surprised us was ...
    examples:
      - {en: What surprised us was how small a change made a big difference., zh: 让我们意外的是，很小的改变竟带来很大的差别。}
      - {en: The effect was the opposite of what we predicted., zh: 效果和我们预测的正好相反。}
      - {en: The cheapest method turned out to work best., zh: 最便宜的方法反而效果最好。}
      - Age made no difference at all.
      - "It only works at night, and we still don't know why."
      - We stumbled on it when a sample was left out by accident.
      - The older participants improved faster than the young ones.
    wrong: [We collected data for a year., I love surprises., The results are in the third column.]
    reply: {en: Now that was worth crossing the room for., zh: 这就值得我穿过整个大厅走过来了。}

  - id: differ
    goal: {en: Tactfully say that your results differ from hers., zh: 委婉地说明你的结果和她的不一致。}
    lines:
      B2: {en: "I hear your results don't agree with my famous paper. Are you saying I was wrong?", zh: 听说你的结果和我那篇名作不一致。你是说我错了？}
      C1: {en: "A little bird tells me that this sits rather awkwardly with my best-known paper. Am I to understand that I've been wrong for twenty years?", zh: 有人悄悄告诉我，这和我最有名的那篇文章不太对得上。我是不是该理解为，我错了二十年？}
    starter: "I wouldn't go that far, but ..."
    examples:
      - {en: "I wouldn't go that far, but it may not hold in every context.", zh: 我不会这么说，不过它也许并非在所有情境下都成立。}
      - {en: "I see it as refining your model, not overturning it.", zh: 我认为这是对您模型的完善，而不是推翻。}
      - {en: "Our results do differ, possibly because our sample is different.", zh: 结果确实不同，可能是因为样本不一样。}
      - "Not wrong, just incomplete."
      - "With great respect, our data point the other way."
      - "We had tools that weren't available then, and we see a weaker effect."
      - "I couldn't reproduce one part, and I'd value your thoughts on why."
    wrong: ["Yes, your paper is rubbish.", Our results are exactly the same as yours., Your paper is twenty years old.]
    reply: {en: "How refreshing, people usually wait until I've left the room.", zh: 真难得，别人一般都等我走了才说。}

  - id: her_work
    goal: {en: Ask about her current work., zh: 问问她目前的研究。}
    lines:
      B2: {en: "But I've been asking all the questions. Wouldn't you like to know what I'm doing these days?", zh: 光是我在问了。你不想知道我最近在做什么吗？}
      C1: {en: "But I'm interrogating you. People quote my old work at me all day, and nobody ever enquires about the new.", zh: 我这都成审问了。大家整天跟我引用我的旧作，却从来没人问起新的。}
    starter: I'd love to hear ...
    examples:
      - {en: I'd love to hear what you're working on now., zh: 我很想听听您现在在做什么。}
      - {en: "What's your latest project?", zh: 您最新的项目是什么？}
      - {en: "Where do you think your research is heading?", zh: 您觉得您的研究会往哪个方向走？}
      - "So what are you excited about these days?"
      - "Could you tell me about the new work?"
      - "Have your interests changed since that paper?"
      - "What is your lab doing at the moment?"
    wrong: [I've read all your old papers., My next project starts in May., You ask good questions.]
    reply: {en: "I'm repeating my early studies in six countries, and I'm short of clever people.", zh: 我正在六个国家重做早年的研究，就是缺聪明人。}

  - id: propose
    goal: {en: Suggest a way to work together., zh: 提出一种合作方式。}
    lines:
      B2: {en: "You look as if you want to ask me something. Go on, I'm in a good mood.", zh: 你好像有话想问我。说吧，我心情不错。}
      C1: {en: "You have the look of someone working up to a proposition. I'd strike now, before they bring out the cake.", zh: 看你的样子，是在酝酿什么提议。换了我就趁现在说，等蛋糕端出来可就晚了。}
    starter: I was wondering whether ...
    examples:
      - {en: I was wondering whether I could visit your lab for a term., zh: 不知我能否去您的实验室访问一个学期。}
      - {en: "Might we compare our data and write something together?", zh: 我们能不能比较一下数据，合写点东西？}
      - {en: I could run the Chinese part of your study., zh: 我可以负责您这项研究的中国部分。}
      - "Do you have any postdoc openings?"
      - "I'd be keen to collaborate, if you're open to it."
      - "Would you read my draft and tell me where we could join forces?"
      - Perhaps our groups could share methods.
    wrong: ["What kind of cake is it?", It's been a lovely conference., I'm in a good mood too.]
    reply: {en: "I've had far worse offers, some from deans.", zh: 比这差得多的提议我都听过，有些还是院长提的。}

  - id: follow_up
    goal: {en: Say how you will follow up., zh: 说说你之后会怎样跟进。}
    lines:
      B2: {en: "I get two hundred emails a day. How will you make sure I remember this?", zh: 我每天收两百封邮件。你怎么保证我记得这件事？}
      C1: {en: "By Monday I'll have three hundred unread messages and no memory of this city. How do you intend to stand out?", zh: 到周一我会有三百封未读邮件，连来过这座城市都不记得。你打算怎么让我注意到你？}
    starter: I'll email you tonight with ...
    examples:
      - {en: I'll email you tonight with a one-page proposal., zh: 我今晚就给您发一份一页纸的方案。}
      - {en: I'll put 'blue poster' in the subject line., zh: 我会在邮件标题里写上“蓝色海报”。}
      - {en: "Could we fix a call now, while you're here?", zh: 趁您在，我们现在就约个通话时间好吗？}
      - "Here's my card, with the main result on the back."
      - I'll send the preprint and remind you that I'm the one who disagreed.
      - My supervisor will write to introduce me.
      - I'll keep it to three lines.
      - Expect an email from me on Monday.
      - I'll write to you next week.
    wrong: [I get a lot of emails too., This city is beautiful., I have a poor memory.]
    reply: {en: "Do that, and if I don't reply, be a nuisance.", zh: 就这么办，我要是没回，你就接着烦我。}

events:
  - id: unpublished
    after: surprise
    chance: 0.5
    goal: {en: Politely decline to hand over your data yet., zh: 婉拒现在就交出数据。}
    lines:
      B2: {en: "My student would love your unpublished data. Could you copy it all for him today?", zh: 我的学生肯定很想要你还没发表的数据。今天能全部拷给他吗？}
      C1: {en: "I have a student who would give his right arm for your unpublished data. I don't suppose you'd pop it all on this memory stick?", zh: 我有个学生，做梦都想要你这些未发表的数据。你不会介意全拷到这个优盘里吧？}
    starter: I'd be glad to share it once ...
    examples:
      - {en: I'd be glad to share it once the paper is published., zh: 等论文发表后，我很乐意分享。}
      - {en: I'd have to check with my supervisor first., zh: 我得先问问导师。}
      - {en: I'm afraid it isn't mine alone to give., zh: 恐怕这不是我一个人能做主的。}
      - "Not just yet, but I can send a summary."
      - "Our ethics approval doesn't allow that, unfortunately."
      - Perhaps as part of a formal collaboration.
      - I'd rather wait until it's been reviewed.
    wrong: ["Sure, take all of it.", That's a nice memory stick., Your student sounds keen.]
    reply: {en: "Very proper, and I'd expect the same of him.", zh: 很妥当，换成他，我也希望他这么回答。}

answers:
  - questions: ["Are you giving a talk?", "When is your keynote?", "Which session are you in?"]
    answer: {en: "Tomorrow at nine, when everyone's asleep.", zh: 明天九点，大家都还没睡醒的时候。}
  - questions: ["Where are you based?", "Which university are you at?", "Where is your lab?"]
    answer: {en: "In Uppsala, where the winters are excellent for writing.", zh: 在乌普萨拉，那儿的冬天特别适合写论文。}
  - questions: ["Is there funding?", "Do you pay visiting students?", "Are there any scholarships?"]
    answer: {en: "There's money for travel and a room, but not for luxury.", zh: 路费和住宿有经费，奢侈就别想了。}
  - questions: ["Do you have any advice?", "What would you tell a young researcher?", "How did you become successful?"]
    answer: {en: Pick a question you'll still like on a bad day., zh: 选一个你在倒霉的日子里也依然喜欢的问题。}
  - questions: ["Can I take a photo with you?", "May I have your card?", "Can I have your email?"]
    answer: {en: "Certainly, and take a card while I have one left.", zh: 当然，趁我还剩一张名片，拿去吧。}
  - questions: ["Are you enjoying the conference?", "Have you heard any good talks?", "How are you finding it?"]
    answer: {en: The coffee breaks have been outstanding., zh: 茶歇非常精彩。}

departures:
  - kind: leaving
    reply: {en: "Of course, go and mingle. That's what we're here for.", zh: 当然，去和大家聊聊吧。我们来就是为了这个。}
  - kind: complaint
    reply: {en: "Forgive me, I tease people when I'm interested.", zh: 请原谅，我对谁感兴趣就爱逗谁。}
  - kind: question_back
    reply: {en: "Oh, my opinions are all in print, regrettably.", zh: 哦，我的看法都印成铅字了，想赖也赖不掉。}
  - kind: refusal
    at: unpublished
    reply: {en: "Very proper, and I shan't ask again.", zh: 很妥当，我不会再问了。}
  - kind: refusal
    at: propose
    reply: {en: "No? Then I've misread you, and I'll go and find that cake.", zh: 没有？那是我看错了，我去找蛋糕了。}
    next: end
  - kind: remark
    examples: [I'm a big fan of your work., It's an honour to meet you., I've read all your papers.]
    reply: {en: "That's kind, but don't let it stop you disagreeing with me.", zh: 谢谢，不过别因此就不敢反驳我。}

closing: {en: "Ah, my glasses were on my head. It's a good poster, too.", zh: 啊，眼镜原来在我头上。海报做得也不错。}
