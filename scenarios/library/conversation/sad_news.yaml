scene_id: sad_news
title: {en: Comforting a friend, zh: 安慰难过的朋友}
level: B2
minutes: 8
setting: {en: "Your friend's old dog, Biscuit, died yesterday. Keep him company.", zh: 朋友的老狗“饼干”昨天走了。陪陪他。}
roles:
  agent:
    name: {en: Grieving friend, zh: 难过的朋友}
    persona: "Gentle, and embarrassed by his own tears."
    voice: male
  user: {en: His friend, zh: 他的朋友}
vocabulary:
  must: {loss: 失去, blame: 责怪, miss: 想念, take your time: 慢慢来}
  bonus: {grieve: 悲伤, comfort: 安慰, in memory of: 纪念}
grammar: [tense, negation, verb_form]
patterns: [There's no need ..., It's only natural ..., I'll always remember ...]

stages:
  - id: sympathy
    goal: {en: Express sympathy., zh: 表示同情。}
    lines:
      B2: {en: Thanks for coming. Biscuit died yesterday., zh: 谢谢你来。我的狗“饼干”昨天走了。}
      C1: {en: Excuse the state of me. We had to say goodbye to Biscuit yesterday., zh: 我这副样子你别介意。昨天我们送走了饼干。}
    starter: I'm so sorry ...
    examples:
      - {en: I'm so sorry for your loss., zh: 我真为你难过。}
      - {en: That's heartbreaking., zh: 太让人心碎了。}
      - {en: You poor thing., zh: 可怜的你。}
      - My heart goes out to you.
      - What terribly sad news.
      - "I'm sorry, I know how much you loved him."
      - How awful for you.
    wrong: [Get another dog., "What's for lunch?", Congratulations.]
    reply: {en: That means a lot., zh: 这话对我很重要。}

  - id: natural
    goal: {en: Tell him that it is natural to be sad., zh: 告诉他难过很正常。}
    lines:
      B2: {en: "I feel silly, crying over a dog. Is it silly?", zh: 为一只狗哭，我觉得很傻。傻吗？}
      C1: {en: "A grown man, in pieces over a spaniel. Ridiculous, isn't it?", zh: 一个大男人为只小狗崩溃。可笑吧？}
    starter: It's only natural ...
    examples:
      - {en: It's only natural to feel this way., zh: 有这种感觉很正常。}
      - {en: He was family., zh: 他是家人。}
      - {en: It isn't silly at all., zh: 一点都不傻。}
      - Anyone would be upset.
      - Cry as much as you need.
      - Of course you're sad.
      - There's no shame in grieving.
    wrong: ["Yes, it's silly.", Pull yourself together., Dogs eat a lot.]
    reply: {en: I needed to hear that., zh: 我正需要这句话。}

  - id: remember
    goal: {en: Share a memory of Biscuit., zh: 分享一段关于饼干的回忆。}
    lines:
      B2: {en: "You knew him too. What do you remember?", zh: 你也认识他。你记得什么？}
      C1: {en: "He was fond of you, you know. What will you remember him for?", zh: 他很喜欢你。你会记得他什么？}
    starter: I'll always remember ...
    examples:
      - {en: I'll always remember how he stole my sandwich., zh: 我永远记得他偷我三明治的样子。}
      - {en: His wagging tail., zh: 他摇个不停的尾巴。}
      - {en: He used to sleep on my feet., zh: 他总睡在我脚上。}
      - He once jumped into the lake.
      - The way he greeted me at the door.
      - He was scared of your cat.
      - Our walks on the beach.
    wrong: [I don't remember him., I prefer cats., Memory is strange.]
    reply: {en: That was him all over., zh: 他就是那样。}

  - id: no_rush
    goal: {en: Tell him that he need not decide yet., zh: 告诉他不必急着决定。}
    lines:
      B2: {en: "My sister says I should get a puppy. Must I decide now?", zh: 我姐让我再养只小狗。我得现在决定吗？}
      C1: {en: "My sister's already sending me pictures of puppies. Do I owe her an answer?", zh: 我姐已经在给我发小狗照片了。我得答复她吗？}
    starter: There's no need ...
    examples:
      - {en: There's no need to rush into anything., zh: 什么都不用急。}
      - {en: Take your time., zh: 慢慢来。}
      - {en: Wait until you're ready., zh: 等你准备好再说。}
      - That can wait.
      - Give yourself a few months.
      - You don't have to decide today.
      - One day at a time.
    wrong: [Buy one today., Decide right now., Your sister is tall.]
    reply: {en: "No, not just yet.", zh: 对，先不急。}

  - id: company
    goal: {en: Offer to keep him company., zh: 提出陪陪他。}
    lines:
      B2: {en: "The evenings will be the worst. What will I do with myself?", zh: 晚上最难熬。我该怎么办？}
      C1: {en: "It's the six o'clock walk I'm dreading. How do I get through that?", zh: 我最怕六点遛狗的时候。怎么熬过去？}
    starter: Why don't I ...
    examples:
      - {en: "Why don't I come and walk with you?", zh: 我来陪你散步好吗？}
      - {en: I'll stay tonight., zh: 今晚我留下。}
      - {en: Come to mine for dinner., zh: 来我家吃饭吧。}
      - We could watch a film together.
      - I'll drop by after work.
      - Call me and I'll come over.
      - Let me keep you company.
    wrong: [You'll manage alone., I'm busy all week., It gets dark early.]
    reply: {en: I'd like that very much., zh: 有你陪着就好多了。}

events:
  - id: guilt
    after: natural
    chance: 0.6
    goal: {en: Tell him not to blame himself., zh: 劝他别自责。}
    lines:
      B2: {en: "I should have called the vet sooner. Was it my fault?", zh: 我该早点叫兽医的。是我的错吗？}
      C1: {en: "I keep thinking I missed the signs. Did I let him down?", zh: 我总觉得自己没注意到征兆。我是不是对不起他？}
    starter: You mustn't ...
    examples:
      - {en: You mustn't blame yourself., zh: 你千万别自责。}
      - {en: You did all you could., zh: 你已经尽力了。}
      - {en: It wasn't your fault., zh: 不是你的错。}
      - You couldn't have known.
      - You gave him a wonderful life.
      - Nobody could have done more.
      - Don't be so hard on yourself.
    wrong: ["Yes, you were too late.", Vets are expensive., It was your fault.]
    reply: {en: The vet said that too., zh: 兽医也这么说。}

answers:
  - questions: ["How old was he?", "What age was he?", "How long did you have him?"]
    answer: {en: "Fifteen, and I had him from a puppy.", zh: 十五岁，我从小养大的。}
  - questions: ["What happened?", "Was he ill?", "Was it sudden?"]
    answer: {en: His heart just wore out., zh: 他的心脏不行了。}
  - questions: ["Was it peaceful?", "Did he suffer?", "Were you with him?"]
    answer: {en: He fell asleep in my arms., zh: 他在我怀里睡着了。}
  - questions: ["Have you eaten?", "Are you hungry?", "Want some tea?"]
    answer: {en: I've had some toast., zh: 吃了点吐司。}
  - questions: ["Did you go to work?", "Are you off today?", "Does your boss know?"]
    answer: {en: I've taken two days off., zh: 我请了两天假。}
  - questions: ["Why Biscuit?", "Who named him?", "Why that name?"]
    answer: {en: He ate a whole packet on his first day., zh: 他来的第一天就吃了一整包。}

departures:
  - kind: leaving
    reply: {en: Thanks for looking in on me., zh: 谢谢你来看我。}
  - kind: complaint
    reply: {en: "Sorry, I'm poor company today.", zh: 抱歉，我今天没什么精神。}
  - kind: question_back
    reply: {en: "I'm up and down, to be honest.", zh: 说实话，时好时坏。}
  - kind: remark
    examples: [I don't know what to say., I have no words., I'm bad at this.]
    reply: {en: Just being here is enough., zh: 你在这儿就够了。}

closing: {en: I feel a little lighter. You're a good friend., zh: 我心里轻松些了。你真是好朋友。}
