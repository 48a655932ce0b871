scene_id: writing_centre
title: {en: Avoiding plagiarism, zh: 在写作中心学引用规范}
level: B2
minutes: 7
setting:
  en: The similarity checker has given your draft a score of 38 percent. You copied some sentences from your sources without quotation marks. Get help before you submit it.
  zh: 你的论文草稿查重率是百分之三十八，因为你照搬了资料里的一些句子，又没加引号。提交之前去写作中心求助。
roles:
  agent:
    name: {en: Writing tutor, zh: 写作辅导老师}
    persona: "A calm, practical doctoral student who also learned English late, and never writes a word for you."
    voice: female
  user: {en: A student, zh: 学生}
vocabulary:
  must: {plagiarism: 抄袭, source: 资料来源, quote: 直接引用, paraphrase: 改述, cite: 注明出处}
  bonus: {similarity score: 查重率, reference list: 参考文献, common knowledge: 常识}
grammar: [word_choice, article, agreement]
patterns: [I'm worried that ..., "In other words, ...", According to ...]

stages:
  - id: worry
    goal: {en: Explain what is worrying you., zh: 说明你在担心什么。}
    lines:
      B1: {en: "Welcome to the writing centre. You're holding that essay like a bomb, so what's wrong?", zh: 欢迎来写作中心。你捧着论文像捧着炸弹，怎么了？}
      B2: {en: "Come in, we've got half an hour. You're holding that draft as if it might explode, so what's the trouble?", zh: 请进，我们有半小时。你捧着草稿好像它会爆炸似的，出什么事了？}
    starter: I'm worried that ...
    examples:
      - {en: I'm worried that my similarity score is too high., zh: 我担心查重率太高了。}
      - {en: The checker says thirty-eight percent., zh: 查重结果是百分之三十八。}
      - {en: I think I may have plagiarised by accident., zh: 我可能无意中抄袭了。}
      - Half my essay is highlighted in red.
      - I don't know how to cite my sources properly.
      - I copied some sentences and I'm afraid I'll get in trouble.
      - It's about plagiarism.
    wrong: [My essay is about sleep., The centre was easy to find., I have half an hour.]
    reply: {en: "You came before submitting it, so it can all be fixed.", zh: 你是提交前来的，那就都能补救。}

  - id: habit
    goal: {en: Explain how the copied sentences got there., zh: 解释这些照搬的句子是怎么来的。}
    lines:
      B1: {en: "This paragraph is exactly the same as the book. How did that happen?", zh: 这一段和书上一模一样。怎么会这样？}
      B2: {en: "This paragraph matches the book word for word. I'm not judging, but how did it end up here?", zh: 这一段和书上一字不差。我不是要批评你，只是它怎么跑到这儿来的？}
    starter: I copied it because ...
    examples:
      - {en: I copied it because the author said it better than I could., zh: 我照抄是因为作者写得比我好。}
      - {en: I pasted it into my notes and forgot it wasn't mine., zh: 我把它贴进了笔记，后来忘了不是自己写的。}
      - {en: I thought listing the book at the end was enough., zh: 我以为在最后列出这本书就够了。}
      - I was in a hurry.
      - "At my old school, we were taught to use experts' words."
      - I was afraid of making grammar mistakes.
      - Nobody told me I needed quotation marks.
    wrong: [The book is in the library., It's the second paragraph., It's a very long book.]
    reply: {en: I did the same in my first year., zh: 我大一时也这么干过。}

  - id: paraphrase
    goal: {en: Say her sentence in your own words., zh: 用自己的话改述她的句子。}
    lines:
      B1: {en: "Let's practise with this: lack of sleep reduces students' ability to remember. How would you say that?", zh: 用这句练练：睡眠不足会降低学生的记忆能力。你会怎么说？}
      B2: {en: "The book says that insufficient sleep impairs students' capacity to retain information. Without looking, how would you put that?", zh: 书上说，睡眠不足会损害学生保持信息的能力。不看原文，你会怎么表达？}
    starter: "In other words, ..."
    examples:
      - {en: "In other words, tired students forget more of what they learn.", zh: 换句话说，疲惫的学生更容易忘掉所学的内容。}
      - {en: "If you don't sleep enough, your memory gets worse.", zh: 睡不够，记性就会变差。}
      - {en: Students need rest in order to remember things., zh: 学生要休息好才能记得住。}
      - Sleeping too little makes it harder to learn.
      - Short nights are bad for memory.
      - People who stay up late can't recall their lessons as well.
      - Good sleep helps knowledge stick.
    wrong: [Students remember more when they sleep less., I slept badly last night., That sentence is very formal.]
    reply: {en: "The same idea in your own words: that's a paraphrase.", zh: 意思不变，话是你自己的，这就是改述。}

  - id: credit
    goal: {en: Say that you must still name the author., zh: 说明你仍然需要注明作者。}
    lines:
      B1: {en: "Now the words are yours, but the idea came from a book. Do you need to name the author?", zh: 现在话是你的了，但观点来自书里。你还需要注明作者吗？}
      B2: {en: "Here's where people trip up: the wording's now yours, but the finding isn't. Does it still need a citation?", zh: 很多人就栽在这儿：措辞是你的了，但研究发现不是。还需要注明出处吗？}
    starter: "Yes, I still need to ..."
    examples:
      - {en: "Yes, I still need to cite the source, because it's her idea.", zh: 需要，我还是得注明出处，因为观点是她的。}
      - {en: "Yes, with the name and the year.", zh: 需要，写上姓名和年份。}
      - {en: I think so., zh: 我想是的。}
      - "I should start with 'according to', and then her name."
      - "Of course, the research isn't mine."
      - "It does, but without quotation marks."
      - "Yes, and it goes in the reference list too."
    wrong: ["No, they're my words now.", There's no need to mention her., The author is famous.]
    reply: {en: "Right, a borrowed idea always needs its owner's name.", zh: 对，借来的观点永远要署上主人的名字。}

  - id: plan
    goal: {en: Say what you will do with the draft now., zh: 说说你接下来会怎么修改草稿。}
    lines:
      B1: {en: "There are eleven more red parts, and I won't fix them for you. What will you do tonight?", zh: 还有十一处标红，我不会替你改。你今晚打算怎么做？}
      B2: {en: "That's one down and eleven to go, and I'm not touching them. What's your plan for the rest?", zh: 改完一处，还剩十一处，我可不会动手。剩下的你打算怎么办？}
    starter: I'm going to ...
    examples:
      - {en: I'm going to rewrite each one and add the source., zh: 我要逐一改写，并注明出处。}
      - {en: "Close the book, then write it from memory and cite it.", zh: 合上书，凭理解写出来，再注明出处。}
      - {en: I'll quote two and paraphrase the others., zh: 两处直接引用，其余的改述。}
      - Put quotation marks round anything I keep.
      - I'll go through them one by one and check my references.
      - "Cut some, and add more of my own analysis."
      - Use my own words.
    wrong: [I'll submit it as it is., Eleven is a lot., I'll change the font.]
    reply: {en: "That's an evening's work, and worth it.", zh: 得花一个晚上，不过值得。}

events:
  - id: ghostwriter
    after: credit
    chance: 0.5
    goal: {en: Say what you think of the offer., zh: 说说你对这个广告的看法。}
    lines:
      B1: {en: "An advert just appeared on your screen: we rewrite your essay for fifty pounds. What do you think?", zh: 你屏幕上刚弹出一条广告：五十英镑帮你改写论文。你怎么看？}
      B2: {en: "I see an advert's popped up on your laptop, promising a zero score for fifty pounds. Tempted?", zh: 你电脑上弹出了一条广告，说五十英镑包你查重率为零。心动吗？}
    starter: "I wouldn't use it, because ..."
    examples:
      - {en: "I wouldn't use it, because it wouldn't be my work.", zh: 我不会用，因为那就不是我自己写的了。}
      - {en: "No, that's cheating.", zh: 不，那是作弊。}
      - {en: "A little, but it's too risky.", zh: 有一点，但风险太大。}
      - It looks like a scam.
      - I'd rather learn to do it myself.
      - "No way, I could be thrown out of university."
      - I'm closing it now.
    wrong: ["Great, I'll pay them tonight.", My laptop is new., Fifty pounds is about five hundred yuan.]
    reply: {en: "Good, because some of them blackmail their customers afterwards.", zh: 那就好，有些代写事后还会敲诈顾客。}

answers:
  - questions: ["What score is safe?", "What percentage is allowed?", "How low does it need to be?"]
    answer: {en: "There's no magic number, because markers look at what matches.", zh: 没有什么安全数字，老师看的是哪些内容重复。}
  - questions: ["Can I use AI?", "Can I use a translation app?", "Is a grammar checker allowed?"]
    answer: {en: "Each course has its own rule, so ask first and say what you used.", zh: 每门课规定不同，先问清楚，用了什么也要声明。}
  - questions: ["Can you fix my grammar?", "Can you rewrite it for me?", "Will you proofread it?"]
    answer: {en: "I'll show you how, but the pen stays in your hand.", zh: 我可以教你方法，但笔得握在你手里。}
  - questions: ["Will you tell my professor?", "Am I in trouble?", "Is this confidential?"]
    answer: {en: No one hears about drafts from me., zh: 草稿的事，我不会告诉任何人。}
  - questions: ["Which style should I use?", "Is it APA or Harvard?", "How do I write a reference?"]
    answer: {en: Your department uses the author's name and the year., zh: 你们系用的是“作者加年份”的格式。}
  - questions: ["Can I cite Chinese sources?", "What if I translate it myself?", "Do translations need a reference?"]
    answer: {en: "Yes, cite them, and say that the translation is yours.", zh: 可以引用，要注明出处，并说明是你自己翻译的。}
  - questions: ["Can I come back?", "Is this free?", "How do I book another session?"]
    answer: {en: "It's free, and you can book online every week.", zh: 免费的，每周都可以在网上预约。}

departures:
  - kind: leaving
    reply: {en: "All right, but please don't submit it as it is.", zh: 好吧，不过千万别就这样提交。}
  - kind: complaint
    reply: {en: "I know, it's a lot of rules that nobody explained.", zh: 我明白，规矩这么多，又从来没人讲过。}
  - kind: question_back
    reply: {en: "I have an answer, but you'll remember your own.", zh: 我有答案，不过自己想出来的才记得住。}
  - kind: refusal
    at: paraphrase
    reply: {en: Have a go. Simple words are exactly what I want., zh: 试试看。我要的就是简单的词。}
    next: stay
  - kind: remark
    at: credit
    examples: ["No, I don't think so.", "No, it's my own sentence now.", It doesn't need a citation.]
    reply: {en: Careful! Think about whose idea it is., zh: 小心！想想这个观点是谁的。}
  - kind: remark
    examples: [I didn't mean to cheat., I'm not a cheater., I didn't know it was wrong.]
    reply: {en: "I believe you. It's a skill, and you're learning it now.", zh: 我相信你。这是一项技能，你现在正在学。}

closing: {en: Your own sentences are better than you think. Trust them., zh: 你自己写的句子比你以为的好。相信它们。}
