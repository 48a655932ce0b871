scene_id: new_flatmate
title: {en: Meeting your flatmate, zh: 认识新室友}
level: B1
minutes: 6
setting:
  en: You have just moved into a student flat. In the kitchen you meet the flatmate who shares it with you. Agree on how you will live together.
  zh: 你刚搬进学生公寓，在厨房碰到了合住的室友。商量一下今后怎么相处。
roles:
  agent:
    name: {en: Flatmate, zh: 室友}
    persona: "A sunny, messy music student from Brazil who means well and keeps late hours."
    voice: male
  user: {en: A new student, zh: 新生}
vocabulary:
  must: {flatmate: 室友, share: 共用, take turns: 轮流, wash up: 洗碗, quiet: 安静的}
  bonus: {rota: 值日表, night owl: 夜猫子, split: 分摊}
grammar: [verb_form, agreement, preposition]
patterns: [I usually ..., "Would you mind ...?", "Why don't we ...?"]

stages:
  - id: about_you
    goal: {en: Tell him something about yourself., zh: 简单介绍一下自己。}
    lines:
      A2: {en: "Hey, you're my new flatmate! I'm Rafa, from Brazil. Tell me about yourself!", zh: 嘿，你就是我的新室友！我叫拉法，来自巴西。说说你吧！}
      B1: {en: "Hey, you must be room two! I'm Rafa, from Brazil, and I study music. What's your story?", zh: 嘿，你是二号房的吧！我叫拉法，巴西人，学音乐的。你呢？}
    starter: "Hi, I'm ..."
    examples:
      - {en: "Hi, I'm Yang, and I'm from Qingdao.", zh: 嗨，我叫杨，来自青岛。}
      - {en: I'm here to study chemistry., zh: 我是来学化学的。}
      - {en: I'm from China. I arrived last night., zh: 我来自中国，昨晚刚到。}
      - "Nice to meet you, call me Kevin."
      - I'm a business student and I love basketball.
      - My name's Mei and it's my first time abroad.
      - I'm doing a master's in law.
    wrong: [Brazil is a big country., This kitchen is small., You study music.]
    reply: {en: I can tell we're going to be friends!, zh: 我看咱俩准能成为朋友！}

  - id: routine
    goal: {en: Say when you sleep or get up., zh: 说说你的作息时间。}
    lines:
      A2: {en: "I stay up very late. What time do you go to bed?", zh: 我睡得很晚。你几点睡？}
      B1: {en: "I should warn you, I'm a night owl. What time do you usually go to bed?", zh: 先提醒你，我是个夜猫子。你一般几点睡？}
    starter: I usually ...
    examples:
      - {en: I usually go to bed at eleven., zh: 我一般十一点睡。}
      - {en: "Late too, around one.", zh: 我也晚，一点左右。}
      - {en: "I get up at six, so I go to bed early.", zh: 我六点起床，所以睡得早。}
      - About midnight.
      - I'm an early bird.
      - "It depends, but never after twelve."
      - Ten thirty on weekdays.
    wrong: [My bed is very soft., I have class on Monday., Owls sleep in trees.]
    reply: {en: Good to know., zh: 知道了。}

  - id: drums
    goal: {en: Ask him not to play the drums at night., zh: 请他夜里不要打鼓。}
    lines:
      A2: {en: "I play the drums, usually at two in the morning. Is that OK?", zh: 我打鼓，一般在凌晨两点。可以吗？}
      B1: {en: "I practise the drums in my room, usually at about two in the morning. That's OK, right?", zh: 我在房间里练鼓，一般是凌晨两点左右。没问题吧？}
    starter: Would you mind ...
    examples:
      - {en: "Would you mind playing in the daytime instead?", zh: 你能不能改在白天打？}
      - {en: "Sorry, that's too late. Please stop by ten.", zh: 抱歉，太晚了。请十点前停下。}
      - {en: "Could you use the music room at night?", zh: 夜里你能去琴房练吗？}
      - "Not really, I need it quiet to sleep."
      - Please don't play after midnight.
      - "Can you get some drums with headphones?"
      - "Afternoons are fine, but not at night."
    wrong: ["Sure, play all night.", I play the piano., Drums are expensive.]
    reply: {en: "Ah, so that's why my last flatmate left; no more night drums, I promise.", zh: 啊，怪不得上一个室友搬走了；我保证夜里不打了。}

  - id: cleaning
    goal: {en: Suggest how to share the cleaning., zh: 提议怎么分担打扫。}
    lines:
      A2: {en: "Sorry about these dirty plates. How can we keep the kitchen clean?", zh: 不好意思，这些盘子还没洗。我们怎么保持厨房干净？}
      B1: {en: "Please don't look at the sink, it's been a busy week. How should we handle the cleaning?", zh: 别看水池，这周太忙了。打扫的事咱们怎么安排？}
    starter: Why don't we ...
    examples:
      - {en: "Why don't we take turns every week?", zh: 我们每周轮流怎么样？}
      - {en: Everyone washes their own dishes., zh: 各洗各的碗。}
      - {en: You do the kitchen and I'll do the bathroom., zh: 你管厨房，我管卫生间。}
      - Let's make a rota.
      - We could clean together on Sundays.
      - "If I cook, you wash up."
      - Just do the plates right after eating.
    wrong: [The sink is full., My mother's kitchen is clean., I have six plates.]
    reply: {en: "Deal, and I'll write it on the fridge.", zh: 成交，我写到冰箱上。}

  - id: sharing
    goal: {en: "Say what you are happy to share, or not.", zh: 说说哪些东西可以共用，哪些不行。}
    lines:
      A2: {en: "You can use all my things. Can I use yours?", zh: 我的东西你随便用。你的我能用吗？}
      B1: {en: "At home we share everything, so my stuff is your stuff. How do you feel about sharing?", zh: 我们家什么都是共用的，我的就是你的。你对共用东西怎么看？}
    starter: You can use ...
    examples:
      - {en: "You can use my rice cooker, but please ask first.", zh: 你可以用我的电饭锅，不过请先问一声。}
      - {en: "Pans are fine, but not my food.", zh: 锅可以，吃的不行。}
      - {en: "Sure, help yourself to anything.", zh: 当然，随便用。}
      - I'd rather keep our things separate.
      - Let's split the cost of oil and salt.
      - Anything except my cup.
      - "Yes, if you wash it afterwards."
    wrong: [I bought a pan yesterday., Your family sounds big., The fridge is in the corner.]
    reply: {en: "Got it, that's fair.", zh: 明白，很合理。}

events:
  - id: dumplings
    after: sharing
    chance: 0.6
    goal: {en: "Tell him how you feel, or how he can make up for it.", zh: 说说你的感受，或告诉他怎么补偿。}
    lines:
      A2: {en: "Um, were those your dumplings in the fridge? Sorry, I ate them all!", zh: 呃，冰箱里的饺子是你的吗？对不起，我全吃了！}
      B1: {en: "Then I have something to confess. I ate the dumplings in the fridge, and I think they were yours.", zh: 那我得坦白一件事。冰箱里的饺子被我吃了，好像是你的。}
    starter: "That's OK, but ..."
    examples:
      - {en: "That's OK, but please ask next time.", zh: 没关系，不过下次请先问我。}
      - {en: That was my dinner! You owe me a meal., zh: 那是我的晚饭！你欠我一顿。}
      - {en: "Never mind, I'm glad you liked them.", zh: 没事，你喜欢就好。}
      - "I'm a bit annoyed, to be honest."
      - Just buy me some more.
      - No worries.
      - You can wash my dishes for a week.
    wrong: [Dumplings are made with flour., The fridge is cold., I go to bed at eleven.]
    reply: {en: "I'm cooking for you tonight, and that's final.", zh: 今晚我做饭给你吃，就这么定了。}

answers:
  - questions: ["What's the wifi password?", "Is there wifi?", "How do I get online?"]
    answer: {en: "It's samba123, all small letters.", zh: 密码是 samba123，全小写。}
  - questions: ["Where's the supermarket?", "Where can I buy food?", "Is there a Chinese shop nearby?"]
    answer: {en: "There's a supermarket on the corner, and a Chinese one behind it.", zh: 街角有家超市，后面还有家中国超市。}
  - questions: ["Where can I wash my clothes?", "Is there a washing machine?", "Where's the laundry?"]
    answer: {en: "It's downstairs, and it eats socks.", zh: 在楼下，那机器专吞袜子。}
  - questions: ["Does anyone else live here?", "How many people are in the flat?", "Is it just us?"]
    answer: {en: It's just you and me., zh: 就咱们俩。}
  - questions: ["Which shelf is mine?", "Where can I put my food?", "Is there space in the fridge?"]
    answer: {en: The top shelf is all yours., zh: 最上面那层全归你。}
  - questions: ["Can I invite friends?", "Do you have parties?", "Are guests allowed?"]
    answer: {en: "Friends are welcome, if we tell each other first.", zh: 欢迎朋友来，提前互相说一声就行。}
  - questions: ["Do you smoke?", "Do you have a pet?", "Any bad habits?"]
    answer: {en: "No cigarettes, no pets, only drums.", zh: 不抽烟，没宠物，只有鼓。}

departures:
  - kind: leaving
    reply: {en: "Sure, go and unpack! Knock if you need anything.", zh: 行，去收拾行李吧！有事就敲门。}
  - kind: complaint
    reply: {en: "You're right, sorry. Always tell me, I don't get upset.", zh: 你说得对，抱歉。有意见尽管说，我不会生气的。}
  - kind: question_back
    reply: {en: "Me? I'm easy, anything works for me.", zh: 我？我很随和，怎么都行。}
  - kind: refusal
    at: sharing
    reply: {en: "Got it, your things stay yours.", zh: 明白，你的东西我不动。}
  - kind: remark
    at: drums
    examples: [That's OK., "No problem, I don't mind.", "Sure, play any time."]
    reply: {en: "Really? They're very loud, so be honest with me.", zh: 真的？鼓声可大了，跟我说实话。}

closing: {en: This is going to be a great year. Welcome home!, zh: 这一年肯定会很棒。欢迎回家！}
