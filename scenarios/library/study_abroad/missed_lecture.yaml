scene_id: missed_lecture
title: {en: Catching up on a missed lecture, zh: 缺课后找同学补笔记}
level: B1
minutes: 6
setting:
  en: You missed yesterday's economics lecture. Catch a classmate outside the library and find out what you need to know.
  zh: 你昨天没去上经济学课。在图书馆外拦住一位同学，问清楚你需要知道的事。
roles:
  agent:
    name: {en: Classmate, zh: 同学}
    persona: Top of the class and keen that you know it; generous once he has been admired.
    voice: male
  user: {en: A student, zh: 学生}
vocabulary:
  must: {lecture: 大课, miss: 错过, notes: 笔记, borrow: 借, due: 到期要交}
  bonus: {catch up: 补上, handout: 讲义, return the favour: 还人情}
grammar: [tense, word_order, preposition]
patterns: ["Could I borrow ...?", "What did we ...?", So it's due ...]

stages:
  - id: absence
    goal: {en: Say why you missed the lecture., zh: 说说你为什么缺课。}
    lines:
      B1: {en: "You missed a great lecture yesterday, and I answered four questions. Where were you?", zh: 你昨天错过了一堂好课，我回答了四个问题。你去哪儿了？}
      B2: {en: "There you are! You missed a brilliant lecture yesterday, largely thanks to my questions. What happened to you?", zh: 你在这儿啊！你昨天错过了一堂精彩的课，主要精彩在我的提问。你怎么没来？}
    starter: I missed it because ...
    examples:
      - {en: I missed it because I had a bad cold., zh: 我得了重感冒，所以没去。}
      - {en: I overslept., zh: 我睡过头了。}
      - {en: I went to the wrong building., zh: 我走错楼了。}
      - I had an appointment at the bank.
      - My bus never came.
      - I was ill in bed.
      - "To be honest, I completely forgot."
    wrong: [I'm at the library now., Four questions is a lot., The lecture was yesterday.]
    reply: {en: "I've never missed one myself, but these things happen.", zh: 我自己是从没缺过课，不过这种事也难免。}

  - id: content
    goal: {en: Ask what the lecture was about., zh: 问问那堂课讲了什么。}
    lines:
      B1: {en: "It was an important one, too. I expect you want to know what you missed.", zh: 而且那堂课很重要。你肯定想知道自己错过了什么吧。}
      B2: {en: "It was a crucial one, too, and I remember every word. Go on, ask me.", zh: 而且那堂课很关键，我每个字都记得。来，问我吧。}
    starter: What did we ...
    examples:
      - {en: "What did we cover yesterday?", zh: 昨天讲了什么？}
      - {en: "What was it about?", zh: 是关于什么的？}
      - {en: "Can you tell me the main points?", zh: 能给我讲讲重点吗？}
      - "What did I miss?"
      - "Which chapter did she do?"
      - "Could you give me a quick summary?"
      - "Yes, please fill me in."
    wrong: [I like economics., You have a good memory., I'll go next week.]
    reply: {en: "It was chapter six, on why prices rise, which I already knew.", zh: 讲的是第六章，物价为什么上涨，这些我早就会了。}

  - id: notes
    goal: {en: Ask to see his notes., zh: 向他借笔记。}
    lines:
      B1: {en: "I wrote nine pages of notes, in four colours. It's a pity nobody else sees them.", zh: 我记了九页笔记，用了四种颜色。可惜没人欣赏。}
      B2: {en: "My notes run to nine pages, colour-coded. It seems a shame that nobody else gets the benefit.", zh: 我的笔记足足九页，还按颜色分类。没人受益，真是可惜。}
    starter: Could I borrow ...
    examples:
      - {en: "Could I borrow your notes?", zh: 我能借一下你的笔记吗？}
      - {en: "Can I take a photo of them?", zh: 我能拍个照吗？}
      - {en: "They sound amazing. Would you send me a copy?", zh: 听起来真棒。能发我一份吗？}
      - "May I have a look?"
      - I'd love to see them.
      - "Do you mind if I copy them?"
      - Please lend them to me for an hour.
    wrong: [I only use a black pen., Nine pages is too many., You can borrow my notes.]
    cues: [borrow your notes, see your notes, copy your notes]
    reply: {en: "You may take photos, with clean hands.", zh: 可以拍照，手要干净。}

  - id: deadline
    goal: {en: Repeat the new deadline to check it., zh: 复述新的截止时间，确认一下。}
    lines:
      B1: {en: "Also, the essay is now due on Wednesday at noon, not Friday. Did you get that?", zh: 还有，论文改到周三中午交了，不是周五。记住了吗？}
      B2: {en: "Oh, and she's brought the essay forward from Friday to Wednesday at noon. Say it back, so I know it's gone in.", zh: 哦，她还把论文从周五提前到了周三中午。你复述一遍，我好确定你听进去了。}
    starter: So it's due ...
    examples:
      - {en: "So it's due on Wednesday at noon?", zh: 所以是周三中午交？}
      - {en: Wednesday at twelve., zh: 周三十二点。}
      - {en: "Got it: Wednesday, not Friday.", zh: 记住了：周三，不是周五。}
      - "You mean we have to hand it in by midday on Wednesday?"
      - Noon on Wednesday.
      - The new deadline is Wednesday lunchtime.
      - "Two days earlier, on Wednesday."
    wrong: [So it's due on Friday., Thursday at noon., The essay is quite long.]
    reply: {en: "Correct, though naturally I've finished mine.", zh: 没错，当然了，我的已经写完了。}

  - id: favour
    goal: {en: Offer something in return., zh: 提出回报他的方式。}
    lines:
      B1: {en: "Well, I've just saved your life. What do I get?", zh: 好了，我可是救了你一命。我有什么好处？}
      B2: {en: "As we learned in week one, there's no such thing as a free lunch. So what do I get?", zh: 第一周就学过，天下没有免费的午餐。那我有什么好处？}
    starter: Let me ...
    examples:
      - {en: Let me buy you a coffee., zh: 我请你喝咖啡吧。}
      - {en: I can help you with maths., zh: 我可以帮你补数学。}
      - {en: Lunch is on me., zh: 午饭我请。}
      - I'll teach you some Chinese.
      - You can have my notes if you're ever ill.
      - "How about some homemade dumplings?"
      - I'll save you a seat in the front row.
    wrong: [You get good marks., I need your notes., Lunch is at twelve.]
    reply: {en: That seems a fair exchange., zh: 这笔交易还算公平。}

events:
  - id: copy_essay
    after: deadline
    chance: 0.5
    goal: {en: Politely turn down his offer., zh: 婉拒他的提议。}
    lines:
      B1: {en: "You're short of time, so you could copy my essay and change some words. Do you want it?", zh: 你时间不够了，可以抄我的论文，改几个词就行。要吗？}
      B2: {en: "Since you're pushed for time, you could take my essay and just reword it. Shall I send it over?", zh: 既然你时间紧，可以拿我的论文改改措辞。要我发给你吗？}
    starter: "Thanks, but I'd rather ..."
    examples:
      - {en: "Thanks, but I'd rather write my own.", zh: 谢谢，不过我还是想自己写。}
      - {en: "No, we'd both get into trouble.", zh: 不了，咱俩都会有麻烦的。}
      - {en: "That's kind, but it's cheating.", zh: 你是好意，可那是作弊。}
      - "No, thanks."
      - The notes are enough for me.
      - "I'd better not, it's plagiarism."
      - I won't learn anything that way.
    wrong: ["Yes, send it to me.", "Great, I'll change a few words.", Your essay must be long.]
    reply: {en: "You're right, that was my first bad idea this year.", zh: 你说得对，这是我今年出的第一个馊主意。}

answers:
  - questions: ["Was it recorded?", "Are the slides online?", "Is there a video?"]
    answer: {en: "The slides are online, but the recording failed.", zh: 幻灯片在网上，不过录像没录成。}
  - questions: ["Did she take attendance?", "Did she notice I wasn't there?", "Should I email the lecturer?"]
    answer: {en: "She passed a list round, so send her a short email.", zh: 她传了签到表，你最好给她发封邮件。}
  - questions: ["How long is the essay?", "How many words do we need?", "What's the essay about?"]
    answer: {en: Fifteen hundred words on rising prices., zh: 一千五百词，写物价上涨。}
  - questions: ["Will it be in the exam?", "Is it on the test?", "Do we need to know it?"]
    answer: {en: "She said it twice, so yes.", zh: 她讲了两遍，所以会考。}
  - questions: ["When is the next lecture?", "Where is the next class?", "Is there class tomorrow?"]
    answer: {en: "Monday at nine, in the usual room.", zh: 周一九点，老教室。}
  - questions: ["What's your name again?", "Sorry, what's your name?", "What should I call you?"]
    answer: {en: "Oliver, the name at the top of the marks list.", zh: 奥利弗，成绩单最上面那个名字。}

departures:
  - kind: leaving
    reply: {en: "Fine. I'll be in the library, as always.", zh: 行。我在图书馆，一如既往。}
  - kind: complaint
    reply: {en: "Was I showing off again? Sorry, I'm working on it.", zh: 我又在显摆了吗？抱歉，我在改了。}
  - kind: question_back
    reply: {en: "Me? I'm three chapters ahead.", zh: 我？我已经超前三章了。}
  - kind: refusal
    at: copy_essay
    reply: {en: "You're right, forget I said it.", zh: 你说得对，就当我没说。}
  - kind: remark
    examples: [You're so clever., You're the best student in the class., You're a genius.]
    reply: {en: "Well, I don't like to say so myself.", zh: 哎，这话我自己不好意思说。}

closing: {en: See you on Monday. I'll be in the front row., zh: 周一见。我在第一排。}
