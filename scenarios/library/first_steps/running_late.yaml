scene_id: running_late
title: {en: "Sorry, I'm late", zh: 对不起，我迟到了}
level: A1
minutes: 4
setting:
  en: "Your friend is at the cinema, and the film starts soon. You are late. He calls you."
  zh: 朋友已经到了电影院，电影快开场了，你却还没到。他打来了电话。
roles:
  agent:
    name: {en: Friend, zh: 朋友}
    persona: "Always early; grumbles a little and forgives quickly, above all with snacks."
    voice: male
  user: {en: His late friend, zh: 迟到的朋友}
vocabulary:
  must: {late: 迟到的, sorry: 对不起, wait: 等, minute: 分钟, film: 电影}
  bonus: {popcorn: 爆米花, on my way: 在路上, seat: 座位}
grammar: [preposition, missing_word]
patterns: ["Sorry, I'm late.", I'm on the ..., Please wait ...]

stages:
  - id: where
    goal: {en: Say where you are., zh: 说说你在哪儿。}
    lines:
      A1: {en: "Hello? I'm at the cinema. Where are you?", zh: 喂？我到电影院了。你在哪儿？}
      A2: {en: "Hello? I'm outside the cinema, and I can't see you. Where are you?", zh: 喂？我在电影院门口，没看见你。你在哪儿？}
    starter: I'm on ...
    examples:
      - {en: I'm on the bus., zh: 我在公交车上。}
      - {en: At home., zh: 在家。}
      - {en: "Sorry, I'm in a taxi.", zh: 对不起，我在出租车上。}
      - I'm near the station.
      - On my way!
      - I'm still at work.
      - "In the street, by the bank."
    wrong: [I like films., "I'm fine, thanks.", The cinema is big.]
    reply: {en: But the film starts soon!, zh: 可是电影快开始了！}

  - id: why
    goal: {en: Say why you are late., zh: 说说你为什么迟到。}
    lines:
      A1: {en: "Why are you late?", zh: 你怎么迟到了？}
      A2: {en: "I got here an hour ago. Why are you so late?", zh: 我一个小时前就到了。你怎么这么晚？}
    cues: [because, traffic]
    starter: "Sorry, the bus ..."
    examples:
      - {en: "Sorry, the bus is very slow.", zh: 对不起，公交车太慢了。}
      - {en: Too many cars., zh: 车太多了。}
      - {en: I can't find my keys., zh: 我找不到钥匙。}
      - Because I have a lot of work.
      - I got up late.
      - It's raining.
      - "I forgot the time, sorry."
      - The traffic is bad.
    wrong: [I'm late., It's a good film., You are early.]
    reply: {en: "Hmm, OK, I understand.", zh: 嗯，好吧，我理解。}

  - id: minutes
    goal: {en: Say how many minutes you need., zh: 说说你还要几分钟。}
    lines:
      A1: {en: "How many more minutes do you need?", zh: 你还要几分钟？}
      A2: {en: "So how long will it take you to get here?", zh: 那你还要多久才能到？}
    cues: [minutes]
    starter: I need ...
    examples:
      - {en: I need ten minutes., zh: 我还要十分钟。}
      - {en: Five., zh: 五分钟。}
      - {en: About twenty minutes., zh: 大概二十分钟。}
      - "Half an hour, sorry."
      - Just two minutes!
      - I'll be there in fifteen minutes.
      - Maybe 10.
    wrong: [Two tickets., By bus., The film is two hours long.]
    reply: {en: "OK, I'm looking at my watch.", zh: 好，我可看着表呢。}

  - id: wait
    goal: {en: Tell him to wait or to go in., zh: 让他等你，或者先进去。}
    lines:
      A1: {en: "Do I wait here, or go in?", zh: 我在这儿等，还是先进去？}
      A2: {en: "Shall I wait for you here, or go in first?", zh: 我是在这儿等你，还是先进去？}
    starter: Please ...
    examples:
      - {en: Please wait for me., zh: 请等等我。}
      - {en: Go in., zh: 你先进去吧。}
      - {en: "Wait at the door, please.", zh: 请在门口等。}
      - You go first.
      - Don't wait. Find our seats.
      - Stay there!
      - Go in and keep a seat for me.
    wrong: [I'm on the bus., It's a big door., I wait every day.]
    reply: {en: "All right, I can do that.", zh: 行，听你的。}

  - id: make_up
    goal: {en: Offer to buy him something., zh: 主动提出请他吃点或喝点什么。}
    lines:
      A1: {en: "I'm a bit sad, you know. And very hungry.", zh: 你知道吗，我有点不开心。还特别饿。}
      A2: {en: "You know, waiting makes me very hungry. And thirsty, too.", zh: 你知道吗，等人让我特别饿，还很渴。}
    starter: I can buy ...
    examples:
      - {en: I can buy you some popcorn., zh: 我给你买爆米花。}
      - {en: "Do you want a cola?", zh: 你想喝可乐吗？}
      - {en: Dinner is on me., zh: 晚饭我请。}
      - Sorry! I'll get you an ice cream.
      - Let me buy you a drink.
      - "Pizza after the film? I'll pay."
      - Popcorn for you!
    wrong: [I'm hungry too., Buy me some popcorn., You are sad.]
    reply: {en: Now you are my best friend again!, zh: 这下你又是我最好的朋友了！}

events:
  - id: sold_out
    after: minutes
    chance: 0.6
    goal: {en: Choose the cat film or the space film., zh: 在猫咪电影和太空电影里选一部。}
    lines:
      A1: {en: "Oh no, no more tickets for our film! The cat film, or the space film?", zh: 糟了，我们那场没票了！看猫咪电影还是太空电影？}
      A2: {en: "Oh no, our film has just sold out! Do you want the cat film or the space film?", zh: 糟了，我们那场刚卖完！你想看猫咪电影还是太空电影？}
    starter: Let's see ...
    examples:
      - {en: Let's see the cat film., zh: 我们看猫咪电影吧。}
      - {en: Space., zh: 太空的。}
      - {en: I like cats., zh: 我喜欢猫。}
      - "The space film, please."
      - You choose.
      - Both are OK.
      - The first one.
    wrong: [I have a dog., Ten minutes., I'm at the station.]
    reply: {en: "OK, I'll get two tickets.", zh: 好，我去买两张票。}

answers:
  - questions: ["What time does the film start?", "When is the film?", "What time is it now?"]
    answer: {en: It's ten to seven. The film is at seven., zh: 现在六点五十，电影七点开始。}
  - questions: ["Which cinema?", "Where is the cinema?", "Where are you?"]
    answer: {en: "Star Cinema, next to the bank.", zh: 星光电影院，银行旁边。}
  - questions: ["Are you angry?", "Are you OK?", "Are you mad at me?"]
    answer: {en: Only a little., zh: 就一点点。}
  - questions: ["How much is a ticket?", "How much are the tickets?", "Do you have the tickets?"]
    answer: {en: They're eight dollars. I can buy them., zh: 八美元一张，我来买。}
  - questions: ["Who is this?", "Who is calling?", "What's your name?"]
    answer: {en: "It's Oscar, your friend!", zh: 我是奥斯卡，你的朋友啊！}
  - questions: ["How long is the film?", "When does it end?", "Is it a long film?"]
    answer: {en: It's two hours long., zh: 两个小时。}

departures:
  - kind: leaving
    reply: {en: "OK, bye. Call me soon!", zh: 好吧，再见。快点回我电话！}
  - kind: complaint
    reply: {en: Sorry. I just don't like waiting., zh: 对不起，我就是不喜欢等人。}
  - kind: question_back
    reply: {en: "Me? I'm here, and I'm early, as always.", zh: 我吗？我早到了，一向如此。}
  - kind: refusal
    reply: {en: "Hmm, OK. Just come!", zh: 哼，好吧。快来就行！}
  - kind: remark
    at: [why, minutes, wait]
    examples: [I'm so sorry., Sorry about that., Please don't be angry.]
    reply: {en: It's OK. Just come soon., zh: 没事，快点来就行。}

closing: {en: See you soon. Come quickly!, zh: 待会儿见。快点来！}
