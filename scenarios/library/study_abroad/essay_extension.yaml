scene_id: essay_extension
title: {en: Asking for an extension, zh: 申请论文延期}
level: B1
minutes: 6
setting:
  en: "Your essay is due tomorrow, and it is only half written. Think of a good reason, and ask your tutor for more time. The most she can give is one week."
  zh: 论文明天就要交，可你只写了一半。想一个站得住的理由，向导师申请延期。她最多能批一周。
roles:
  agent:
    name: {en: Tutor, zh: 导师}
    persona: "Dry and sceptical after twenty years of excuses, but fair to anyone who is honest."
    voice: british
  user: {en: A student, zh: 学生}
vocabulary:
  must: {extension: 延期, hand in: 提交, draft: 草稿, deadline: 截止日期, proof: 证明}
  bonus: {circumstances: 情况, penalty: 扣分, outline: 提纲}
grammar: [tense, preposition, verb_form]
patterns: [I was wondering if I could ..., So far I've ..., I can hand it in by ...]

stages:
  - id: request
    goal: {en: Ask for more time., zh: 请求延期。}
    lines:
      B1: {en: "A student at my door, the day before a deadline. What could you possibly want?", zh: 截止前一天，有学生来敲门。会是什么事呢？}
      B2: {en: "A visitor, on the eve of the deadline. I can't imagine what this is about, so do tell me.", zh: 截止前夕有人登门。我实在猜不出所为何事，请讲吧。}
    starter: I was wondering if I could ...
    examples:
      - {en: I was wondering if I could have an extension., zh: 我想问问能不能延期。}
      - {en: I need more time for my essay., zh: 我的论文需要多一点时间。}
      - {en: "Could I hand it in a bit late?", zh: 我可以晚一点交吗？}
      - "I'd like to ask for an extension, please."
      - "Is it possible to move my deadline?"
      - "I can't finish by tomorrow, so may I have longer?"
      - "An extension, if possible."
    wrong: [The essay is due tomorrow., I've come to hand in my essay., I enjoy your classes.]
    reply: {en: "You're the fifth today, but I'm listening.", zh: 你是今天第五个了，不过你说吧。}

  - id: reason
    goal: {en: Explain why you cannot finish on time., zh: 说明你为什么不能按时完成。}
    lines:
      B1: {en: "You've had a month. What went wrong?", zh: 你有一个月的时间。出了什么问题？}
      B2: {en: "You've known the date for a month, and I've heard every excuse there is. What happened?", zh: 这个日期你一个月前就知道了，而我什么借口都听过。怎么回事？}
    starter: I couldn't work because ...
    examples:
      - {en: I couldn't work because I was ill all last week., zh: 我上周病了一整周，没法写。}
      - {en: My laptop was stolen., zh: 我的电脑被偷了。}
      - {en: "Honestly, I planned my time badly.", zh: 说实话，是我没安排好时间。}
      - There was an emergency in my family.
      - I have three deadlines in the same week.
      - Reading in English takes me much longer than I expected.
      - I had to move house suddenly.
    wrong: [The essay is about history., A month has thirty days., I need one more week.]
    reply: {en: Thank you for telling me plainly., zh: 谢谢你直说。}
    branches:
      - when: The student has been ill or injured.
        examples: [I couldn't work because I was ill all last week., I had the flu., I was in hospital., I've been sick with a fever.]
        next: proof
        reply: {en: I'm sorry to hear that., zh: 生病可真不好受。}
    next: progress

  - id: proof
    goal: {en: Say if you have a doctor's note., zh: 说说你有没有医生证明。}
    lines:
      B1: {en: "The office will ask for proof. Do you have a doctor's note?", zh: 教务处会要证明。你有医生开的假条吗？}
      B2: {en: "I believe you, but the office believes only paper. Can you get a note from a doctor?", zh: 我相信你，可教务处只认书面材料。你能开到医生证明吗？}
    starter: "Yes, I can ..."
    examples:
      - {en: "Yes, I can send it to you today.", zh: 有，我今天就可以发给您。}
      - {en: "No, I didn't see a doctor.", zh: 没有，我没去看医生。}
      - {en: Here it is., zh: 在这儿。}
      - I'll ask the health centre for one.
      - I only have the receipt from the pharmacy.
      - "Yes, I do."
      - "Not yet, but I can get one."
    wrong: [The doctor was very nice., I took notes in class., I had a high fever.]
    reply: {en: "Put that on the form, and I'll back you up.", zh: 把这个情况写在表上，我会帮你说明。}

  - id: progress
    goal: {en: Say how much you have done., zh: 说说你已经完成了多少。}
    lines:
      B1: {en: "I hope there's more than a title. How much have you written?", zh: 但愿你不是只写了个标题。写了多少了？}
      B2: {en: "Please tell me there's more to it than a title and your name. How far have you got?", zh: 可别告诉我只有标题和名字。写到哪儿了？}
    starter: So far I've ...
    examples:
      - {en: So far I've written about half of it., zh: 到目前为止写了一半左右。}
      - {en: A thousand words., zh: 一千词。}
      - {en: "The reading is done, and I have a rough draft of two sections.", zh: 资料看完了，有两节的初稿。}
      - Half.
      - The introduction and my first argument.
      - I have an outline and three pages.
      - Everything but the last part and the references.
    wrong: [It has to be two thousand words., I write quite slowly., The title was your idea.]
    cues: [half]
    reply: {en: That's more than the other four had., zh: 比前面那四位强。}

  - id: date
    goal: {en: "Propose a new date, within a week.", zh: 提出一个新的日期，不超过一周。}
    lines:
      B1: {en: "Don't be a hero, and don't be greedy. When can you hand it in?", zh: 别逞强，也别贪心。你什么时候能交？}
      B2: {en: "Name a date that you can actually meet, because I shan't move it twice.", zh: 说一个你真能做到的日期，我可不会改第二次。}
    starter: I can hand it in by ...
    examples:
      - {en: I can hand it in by next Monday., zh: 我下周一之前可以交。}
      - {en: Three more days would be enough., zh: 再给三天就够了。}
      - {en: "One week, please.", zh: 请给我一周。}
      - "Would Friday be all right?"
      - By the end of this weekend.
      - I only need forty-eight hours.
      - Next Wednesday at noon.
    wrong: [In two months., Some time next term., I started last Monday.]
    reply: {en: "Very well, by noon that day.", zh: 好吧，那天中午之前。}

  - id: next_time
    goal: {en: Say what you will do differently next time., zh: 说说下次你会怎么做。}
    lines:
      B1: {en: "There's another essay next month. What will you do differently?", zh: 下个月还有一篇论文。你会有什么改变？}
      B2: {en: "There's another essay next month, and I'd rather not have this conversation again. What will you do differently?", zh: 下个月还有一篇，我可不想再谈一次这种事。你会有什么改变？}
    starter: Next time I'll ...
    examples:
      - {en: Next time I'll start much earlier., zh: 下次我会早点动笔。}
      - {en: I'll tell you as soon as there's a problem., zh: 一有问题我就告诉您。}
      - {en: Write a little every day., zh: 每天写一点。}
      - I'm going to make a weekly plan.
      - I'll keep a copy online.
      - I'll leave a few spare days in case something happens.
      - Ask for help sooner.
    wrong: [Next month is November., I'm sorry about this one., I hope it's an easy topic.]
    reply: {en: I shall remind you of those words., zh: 这话我会提醒你的。}

events:
  - id: unfair
    after: progress
    chance: 0.5
    goal: {en: Explain why an extension would be fair., zh: 说明为什么给你延期是公平的。}
    lines:
      B1: {en: "Other students have problems too, and they'll finish on time. Is this fair to them?", zh: 别的学生也有困难，可他们会按时交。这对他们公平吗？}
      B2: {en: "Some of your classmates will sit up all night to be on time. How is this fair to them?", zh: 你有些同学会为了按时交而熬通宵。这对他们怎么算公平？}
    starter: "I understand, but ..."
    examples:
      - {en: "I understand, but I lost time that they didn't.", zh: 我理解，但我耽误的那些时间他们并没有耽误。}
      - {en: Anyone in my situation should get the same., zh: 任何人遇到我这种情况，都该有同样的待遇。}
      - {en: I'm happy to lose a few marks., zh: 扣几分我也愿意。}
      - "I'm not asking for an advantage, just a chance to finish."
      - They can ask for one too.
      - "It's my first time asking, and it will be the last."
      - You could mark mine more strictly.
    wrong: [My classmates are friendly., I don't care about them., I often stay up late.]
    reply: {en: "Hmm, a better argument than most essays contain.", zh: 嗯，这论证比大多数论文都强。}

answers:
  - questions: ["What happens if it's late?", "Will I lose marks?", "Is there a penalty?"]
    answer: {en: "Without an extension, you lose five marks a day.", zh: 没批延期的话，每晚一天扣五分。}
  - questions: ["How long can I have?", "What's the longest extension?", "Can I have two weeks?"]
    answer: {en: One week is the most I can give., zh: 我最多只能给一周。}
  - questions: ["Is there a form?", "Do I need to apply online?", "Who else do I have to tell?"]
    answer: {en: "There's a form online, and it's mercifully short.", zh: 网上有张表，好在不长。}
  - questions: ["Can you read my draft?", "Could you look at what I have?", "Can I show you my outline?"]
    answer: {en: "I'll look at one page, if you send it today.", zh: 今天发来的话，我可以看一页。}
  - questions: ["Can it be shorter?", "How long should it be?", "Can I change my topic?"]
    answer: {en: "Two thousand words, on the same topic.", zh: 两千词，题目不变。}
  - questions: ["Are you angry?", "Will this affect my record?", "Will you think badly of me?"]
    answer: {en: "Not at all, asking is better than disappearing.", zh: 完全不会，开口总比玩消失好。}

departures:
  - kind: leaving
    reply: {en: As you wish. The deadline is still tomorrow., zh: 随你。截止日期还是明天。}
  - kind: complaint
    reply: {en: "That was sharp of me, and I apologise.", zh: 我刚才话说重了，抱歉。}
  - kind: question_back
    reply: {en: "Me? My book is four years late.", zh: 我？我的书已经拖了四年了。}
  - kind: refusal
    at: reason
    reply: {en: You needn't give me details. The student support team can take them in private., zh: 细节不必告诉我，可以私下跟学生支持中心说。}
  - kind: refusal
    at: date
    reply: {en: "No date, no extension, I'm afraid.", zh: 恐怕没有日期就没法延期。}
    next: stay
  - kind: remark
    examples: [I'm really stressed., I'm so worried about it., I haven't been sleeping well.]
    reply: {en: "It's one essay, and we'll sort it out. Student support is there too, if you want it.", zh: 不过是一篇论文，能解决的。需要的话，也可以找学生支持中心。}

closing: {en: "Extension granted. Now go and write, and send in number six.", zh: 延期批准了。快去写吧，顺便叫第六位进来。}
