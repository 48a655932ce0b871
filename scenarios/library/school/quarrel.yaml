scene_id: quarrel
title: {en: Making up after a quarrel, zh: 和朋友吵架后和好}
level: A2
minutes: 5
setting:
  en: "You promised to meet your best friend at the cinema on Saturday, but you didn't go. Now it's Monday, and she won't look at you."
  zh: 你答应星期六和最好的朋友在电影院见面，却没有去。今天是星期一，她看都不看你一眼。
roles:
  agent:
    name: {en: Best friend, zh: 最好的朋友}
    persona: "Zoe, hurt and trying hard to stay cross, though she is bad at it. Never asks for personal details."
    voice: female
  user: {en: Her best friend, zh: 她最好的朋友}
vocabulary:
  must: {angry: 生气的, wait: 等, wrong: 不对劲的；错的, forgive: 原谅, feel: 感觉}
  bonus: {upset: 难过的, message: 消息, make up: 和好}
grammar: [tense, negation]
patterns: ["What's wrong?", I'm sorry I ..., "How about ...?"]

stages:
  - id: notice
    goal: {en: "Ask her what is wrong, or bring up Saturday.", zh: 问问她怎么了，或者主动提起星期六的事。}
    lines:
      A1: {en: "Oh, it's you. I'm fine. Just fine.", zh: 哦，是你啊。我没事。好得很。}
      A2: {en: "Oh, it's you. Don't ask me what's wrong, because I'm fine.", zh: 哦，是你啊。别问我怎么了，我好得很。}
    starter: What's ...
    examples:
      - {en: "What's wrong, Zoe?", zh: 佐伊，你怎么了？}
      - {en: "Are you angry with me?", zh: 你在生我的气吗？}
      - {en: "You look sad. Are you OK?", zh: 你看起来不开心。没事吧？}
      - "What happened?"
      - "What's the matter?"
      - "Why won't you look at me?"
      - "Is this about Saturday?"
      - You don't look fine. Please tell me.
      - I'm sorry about Saturday.
    wrong: [I'm fine too., We have maths now., It's a fine day.]
    reply: {en: "Well, I'm not really fine.", zh: 好吧，我其实一点也不好。}

  - id: apologise
    goal: {en: Say sorry for not coming., zh: 为自己没去而道歉。}
    lines:
      A1: {en: "I waited at the cinema for one hour. You didn't come!", zh: 我在电影院等了一个小时。你没来！}
      A2: {en: "I waited outside the cinema for an hour, with two tickets. You never came!", zh: 我拿着两张票，在电影院门口等了一个小时。你根本没来！}
    starter: I'm sorry I ...
    cues: [sorry about Saturday, sorry I didn't come]
    examples:
      - {en: I'm sorry I didn't come., zh: 对不起，我没去。}
      - {en: I'm so sorry., zh: 真的很对不起。}
      - {en: It was my fault., zh: 是我的错。}
      - "Sorry!"
      - Please forgive me.
      - "Oh no, I feel terrible. Sorry for making you wait."
      - "You're right, and I apologise."
    wrong: [The cinema is big., One hour is not long., I like films.]
    reply: {en: "Hmm, well, that's a start.", zh: 哼，这还差不多。}

  - id: explain
    goal: {en: Explain why you didn't go., zh: 解释你为什么没去。}
    lines:
      A1: {en: "So why didn't you come?", zh: 那你为什么没来？}
      A2: {en: "You didn't even send a message. What happened?", zh: 你连条消息都没发。到底怎么回事？}
    starter: I had to ...
    cues: [because, I forgot, I had to]
    examples:
      - {en: I had to look after my brother., zh: 我得照顾弟弟。}
      - {en: I forgot., zh: 我忘了。}
      - {en: I was ill in bed., zh: 我生病了，躺在床上。}
      - I thought it was on Sunday.
      - My mum didn't let me go out.
      - "I missed the bus, and my phone was dead."
      - I had too much homework.
      - I slept too late.
    wrong: [I will come next time., The film was on Saturday., You are my friend.]
    reply: {en: I wish you had told me., zh: 你早告诉我就好了。}

  - id: feeling
    goal: {en: Say how her words made you feel., zh: 说说她的话让你有什么感受。}
    lines:
      A1: {en: "I told everyone you are a bad friend. How do you feel about that?", zh: 我跟大家说你不够朋友。你心里什么感觉？}
      A2: {en: "I was wrong too. I called you a bad friend in class. How did that feel?", zh: 我也有不对，我在班里说你不够朋友。你当时什么感觉？}
    starter: I felt ...
    examples:
      - {en: I felt really sad., zh: 我很难过。}
      - {en: That hurt., zh: 那很伤人。}
      - {en: It's OK. I understand., zh: 没关系，我理解。}
      - A little angry.
      - "I was upset, because it isn't true."
      - Bad.
      - I didn't mind. You were angry.
      - It wasn't fair.
    wrong: [I have many friends., Our class is big., I feel hungry.]
    reply: {en: "I'm sorry too, it wasn't true.", zh: 我也要说对不起，那不是真心话。}

  - id: plan
    goal: {en: Suggest something to do together., zh: 提议一起做点什么。}
    lines:
      A1: {en: "I don't like being angry. What can we do together?", zh: 我不喜欢生气。我们一起做点什么好呢？}
      A2: {en: "Being angry with you is so boring. What shall we do together this week?", zh: 跟你生气太没意思了。这周我们一起做点什么？}
    starter: How about ...
    examples:
      - {en: "How about a film this Saturday?", zh: 这周六去看电影怎么样？}
      - {en: Let's get ice cream., zh: 我们去吃冰淇淋吧。}
      - {en: We can play badminton after school., zh: 放学后我们可以打羽毛球。}
      - "Shopping!"
      - Come and play games with me.
      - I'll buy the tickets this time.
      - "Shall we have lunch together?"
      - "Why don't we go to the park?"
    wrong: [I stayed at home last week., I don't like being angry., We have a test this week.]
    reply: {en: "Deal, and I'll call you three times before!", zh: 一言为定，我会提前给你打三遍电话！}

events:
  - id: doubt
    after: explain
    chance: 0.5
    goal: {en: Tell her that she still matters to you., zh: 告诉她你仍然很在乎她。}
    lines:
      A1: {en: "Maybe you have a new best friend now. Do you?", zh: 也许你有新的好朋友了。是不是？}
      A2: {en: "I thought maybe you'd found a new best friend. Have you?", zh: 我还以为你有了新的好朋友呢。有没有？}
    starter: "No, you are ..."
    examples:
      - {en: "No, you are my best friend.", zh: 没有，你才是我最好的朋友。}
      - {en: "Of course not!", zh: 当然没有！}
      - {en: Nobody is like you., zh: 谁也比不上你。}
      - No.
      - Don't be silly. I like you best.
      - "I have other friends, but you're special."
      - We'll always be friends.
    wrong: ["Yes, I don't need you.", I have a new bike., My friend is tall.]
    reply: {en: "Stop it, I'm trying not to smile.", zh: 别说了，我快憋不住要笑了。}

answers:
  - questions: ["Did you see the film?", "Was the film good?", "What film was it?"]
    answer: {en: "I saw it alone, and the dog was great.", zh: 我一个人看的，里面那只狗可棒了。}
  - questions: ["How much were the tickets?", "Can I pay for the ticket?", "Do I owe you money?"]
    answer: {en: It's not about the money., zh: 这不是钱的事。}
  - questions: ["Are we still friends?", "Do you forgive me?", "Do you hate me?"]
    answer: {en: I can never stay angry for long., zh: 我从来都气不了太久。}
  - questions: ["Why didn't you call me?", "Did you send me a message?", "Did you phone me?"]
    answer: {en: "I called you five times!", zh: 我给你打了五次电话！}
  - questions: ["How long did you wait?", "When did you get there?", "Did you wait long?"]
    answer: {en: "A whole hour, in the rain.", zh: 整整一个小时，还下着雨。}
  - questions: ["What's your name?", "Who are you?", "Do I know you?"]
    answer: {en: "It's Zoe, very funny.", zh: 我是佐伊，你可真逗。}

departures:
  - kind: leaving
    reply: {en: Fine. You know where I sit., zh: 行吧。你知道我坐哪儿。}
  - kind: complaint
    reply: {en: "OK, maybe I'm not being fair.", zh: 好吧，也许我是有点过分。}
  - kind: question_back
    reply: {en: "Me? I felt sad all weekend.", zh: 我吗？我难过了整个周末。}
  - kind: refusal
    at: [apologise]
    reply: {en: "It's only one little word, you know.", zh: 不过就是一句话的事呀。}
    next: stay
  - kind: refusal
    at: [plan]
    reply: {en: "OK, then just sit with me at lunch.", zh: 好吧，那午饭时跟我坐一起就行。}
  - kind: remark
    examples: [I have some chocolate for you., I bought you a present., Here is a gift.]
    reply: {en: "For me? That helps a little.", zh: 给我的？这还有点用。}

closing: {en: "Friends again. Good, because I have so much to tell you!", zh: 和好啦。太好了，我攒了好多话要跟你说！}
