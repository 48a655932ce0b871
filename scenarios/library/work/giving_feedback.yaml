scene_id: giving_feedback
title: {en: Giving difficult feedback, zh: 给下属提意见}
level: B2
minutes: 8
setting:
  en: "You lead a design team. Sam's designs are excellent, but he has missed three deadlines this month and others have had to work late. You have asked him for a chat."
  zh: 你是设计组组长。萨姆的设计很出色，但这个月已三次延误，害得同事加班。你约他聊一聊。
roles:
  agent:
    name: {en: Designer, zh: 设计师}
    persona: "Talented, proud and quick to defend himself; softens when someone really listens."
    voice: male
  user: {en: A team leader, zh: 组长}
vocabulary:
  must: {feedback: 反馈, miss a deadline: 延误, affect: 影响, appreciate: 欣赏；感谢, workload: 工作量}
  bonus: {perfectionist: 完美主义者, knock-on effect: 连锁影响, check in: 碰头了解进展}
grammar: [tense, agreement, word_order]
patterns: [I've noticed that ..., "When ..., it means ...", "How about we ...?"]

stages:
  - id: praise
    goal: {en: Tell him something that he does well., zh: 先肯定他做得好的一点。}
    lines:
      B1: {en: "You wanted to see me? I suppose you don't like my work.", zh: 你找我？是不是对我的工作不满意？}
      B2: {en: "A quick chat, with the door closed. Is this where you tell me my work's no good?", zh: 说是简单聊聊，却关着门。你是要告诉我，我做的东西不行吧？}
    starter: "Not at all, I really appreciate ..."
    examples:
      - {en: "Not at all, I really appreciate your creative ideas.", zh: 完全不是，我很欣赏你的创意。}
      - {en: Your designs are excellent., zh: 你的设计非常出色。}
      - {en: The clients loved your last poster., zh: 客户很喜欢你上次的海报。}
      - You're one of our most talented people.
      - "No, the quality is great."
      - You have a real eye for detail.
      - I'm very happy with what you produce.
    wrong: ["Yes, your work is bad.", Please close the door., This will take ten minutes.]
    reply: {en: "Oh, well, thanks.", zh: 哦，那，谢谢。}

  - id: issue
    goal: {en: Name the problem with deadlines., zh: 指出他延误的问题。}
    lines:
      B1: {en: "But that's not why I'm here, is it? What's the problem?", zh: 但你找我不是为了这个吧？有什么问题？}
      B2: {en: "I can hear a 'but' coming. Go on, what is it?", zh: 我听出来后面有个“但是”。说吧，什么事？}
    starter: I've noticed that ...
    examples:
      - {en: I've noticed that you've missed three deadlines this month., zh: 我注意到你这个月有三次没按时交稿。}
      - {en: Your work has been arriving late., zh: 你最近交稿总是晚。}
      - {en: I'm concerned about your timing., zh: 我担心的是你的进度。}
      - It's the deadlines.
      - The last three projects weren't finished on time.
      - You keep handing things in after the due date.
      - We need to talk about the delays.
    wrong: [You're just a lazy person., Your colours are too bright., There's no problem at all.]
    cues: [deadlines, deadline, late]
    reply: {en: It was only a day or two each time., zh: 每次也就晚一两天。}

  - id: impact
    goal: {en: Explain how it affects other people., zh: 说明这对其他人有什么影响。}
    lines:
      B1: {en: "Good work takes time. Why does it matter so much?", zh: 慢工出细活。这有那么要紧吗？}
      B2: {en: "Surely brilliant and late beats average and on time. Who does it actually hurt?", zh: 晚一点但出彩，总比准时但平庸强吧。这到底碍着谁了？}
    starter: "When you're late, it means ..."
    examples:
      - {en: "When you're late, it means the others have to work at night.", zh: 你一晚，别人就得熬夜。}
      - {en: Mia lost her weekend waiting for your files., zh: 米娅为了等你的文件，周末都搭进去了。}
      - {en: The whole team falls behind., zh: 整个团队都会被拖慢。}
      - Clients stop trusting us.
      - The printers can't start without you.
      - "Your colleagues, who have to stay late."
      - It has a knock-on effect on everybody's schedule.
    wrong: [Good work takes a long time., It happened three times., Nobody minds at all.]
    reply: {en: I honestly hadn't realised that., zh: 这我真没意识到。}

  - id: listen
    goal: {en: Ask for his side of the story., zh: 问问他那边是什么情况。}
    lines:
      B1: {en: But you don't know the whole story. Nobody has asked me., zh: 可你并不了解全部情况。从来没人问过我。}
      B2: {en: "There's more to it than you think, though. Not that anyone's asked.", zh: 不过事情没你想的那么简单。反正也没人问过我。}
    starter: Can you tell me ...
    examples:
      - {en: "Can you tell me what's been going on?", zh: 能跟我说说是怎么回事吗？}
      - {en: "What's getting in the way?", zh: 是什么在妨碍你？}
      - {en: "I'm asking now, and I'm listening.", zh: 我现在就在问，你说吧，我听着。}
      - I'd like to hear your side.
      - "Is everything all right?"
      - "Why has it been so hard to finish on time?"
      - "Go on, tell me."
    wrong: [I don't need to hear excuses., I know the whole story., The next deadline is Monday.]
    reply: {en: "Sales keep bringing me little urgent jobs, and I hate saying no.", zh: 销售部总拿些小急活来找我，我又不好意思拒绝。}

  - id: solution
    goal: {en: Suggest a way to protect his time., zh: 提出一个办法，保证他的工作时间。}
    lines:
      B1: {en: "Those extra jobs take half my day. What can I do about it?", zh: 那些额外的活占了我半天时间。我能怎么办？}
      B2: {en: "Those favours eat half my day, and then my own work slips. So what am I supposed to do?", zh: 帮这些忙要花掉我半天，自己的活就耽误了。那我该怎么办？}
    starter: How about we ...
    examples:
      - {en: "How about we send all their requests through me?", zh: 以后他们的需求都先经过我，怎么样？}
      - {en: I'll talk to the sales manager., zh: 我去跟销售经理谈。}
      - {en: Keep your mornings for your own projects., zh: 把上午留给你自己的项目。}
      - Tell them to ask me first.
      - We could share those jobs across the team.
      - "It's OK to say no, and I'll back you up."
      - Let's set your priorities together every Monday.
    wrong: [Sales are on the second floor., Half a day is four hours., You missed three deadlines.]
    reply: {en: That would actually help a lot., zh: 这还真能帮上大忙。}

  - id: review
    goal: {en: Suggest when to talk again., zh: 约定下次沟通的时间。}
    lines:
      B1: {en: "I'll do my best. When will you check how it's going?", zh: 我会尽力的。你什么时候再看看进展？}
      B2: {en: "I'd rather not be summoned out of the blue again. When do you want to see how it's going?", zh: 我可不想再被突然叫过来。你想什么时候再看看情况？}
    starter: Let's check in ...
    examples:
      - {en: Let's check in again in two weeks., zh: 我们两周后再碰一次。}
      - {en: Next Friday., zh: 下周五。}
      - {en: "How about ten minutes every Monday?", zh: 每周一聊十分钟怎么样？}
      - After your next deadline.
      - I'll put something in the calendar for the end of the month.
      - "Shall we have coffee in a week?"
      - Same time next week.
    wrong: [We talked last month., It's going badly., This room is free all day.]
    reply: {en: "It's in my calendar, and I'll even be on time.", zh: 记到日历里了，而且我会准时到。}

events:
  - id: who_told
    after: impact
    chance: 0.6
    goal: {en: Decline to say who complained., zh: 不透露是谁提的意见。}
    lines:
      B1: {en: "Wait, has somebody complained about me? Who was it?", zh: 等等，是不是有人告我的状？是谁？}
      B2: {en: "Hang on, somebody's been complaining behind my back, haven't they? I want a name.", zh: 等等，有人在背后告我的状，对吧？告诉我是谁。}
    starter: I'd rather focus on ...
    examples:
      - {en: I'd rather focus on the work than on who said what., zh: 我更想谈工作本身，而不是谁说了什么。}
      - {en: This comes from me. I saw it myself., zh: 这是我的意见，是我自己看到的。}
      - {en: I won't give names., zh: 我不会说名字的。}
      - "That's confidential, just as this talk is."
      - It doesn't matter who it was.
      - "Nobody is against you, and I'm not going to name anyone."
      - I can't tell you that.
    wrong: [It was Mia., Tom complains about you every day., The team has six people.]
    reply: {en: "Fine, I suppose I'd want the same.", zh: 好吧，换了我也希望这样。}

answers:
  - questions: ["How are you?", "How's it going?", "How have you been?"]
    answer: {en: "Tired, if you really want to know.", zh: 真想知道的话，挺累的。}
  - questions: ["Do you enjoy your job?", "Are you happy here?", "Do you want to leave?"]
    answer: {en: "I love the work, when I get to do it.", zh: 我喜欢这份工作，前提是能让我好好做。}
  - questions: ["What are you working on?", "What's your next project?", "When is your next deadline?"]
    answer: {en: "The spring posters, which are due on Monday.", zh: 春季海报，周一要交。}
  - questions: ["Do you think that's fair?", "Do you agree?", "Do you see what I mean?"]
    answer: {en: "I don't enjoy hearing it, but I see your point.", zh: 听着不舒服，但我明白你的意思。}
  - questions: ["Would you like a coffee?", "Do you want to sit down?", "Can I get you some water?"]
    answer: {en: "No, thanks, I'd rather get this over with.", zh: 不用了，谢谢，还是早点谈完吧。}
  - questions: ["Do you need any training?", "Do you need a new computer?", "Would some time off help?"]
    answer: {en: All I need is a few quiet hours., zh: 我只需要几个小时没人打扰。}

departures:
  - kind: leaving
    reply: {en: "So I just go back and worry? All right.", zh: 那我就回去干着急？好吧。}
  - kind: complaint
    reply: {en: Sorry. I get defensive about my work., zh: 抱歉。一说到我的作品，我就忍不住辩解。}
  - kind: question_back
    reply: {en: "Me? You're the one who called this meeting.", zh: 我？是你叫我来谈的呀。}
  - kind: refusal
    at: who_told
    reply: {en: "Fine, I suppose I'd want the same.", zh: 好吧，换了我也希望这样。}
  - kind: refusal
    at: issue
    reply: {en: Please just say it. Guessing is worse., zh: 你就直说吧，让我猜更难受。}
    next: stay
  - kind: remark
    examples: [You're lazy., You have a bad attitude., You don't care about the team.]
    reply: {en: "That's harsh. Tell me what I did, not what I am.", zh: 这话太重了。说我做了什么，别给我贴标签。}

closing: {en: That went better than I feared. Thanks for saying it to my face., zh: 比我担心的好多了。谢谢你当面跟我说。}
