scene_id: first_date
title: {en: A first date, zh: 第一次相亲}
level: B1
minutes: 6
setting:
  en: Your aunt has arranged for you to meet Alex over tea. You are both a little nervous. Invent whatever you like about yourself.
  zh: 姑姑安排你和亚历克斯喝茶见面。你们俩都有点紧张。自己的情况可以随便编。
roles:
  agent:
    name: {en: Your date, zh: 相亲对象}
    persona: Warm and clumsy; jokes when nervous. Keeps the talk friendly and light.
    voice: female
  user: {en: The other half of the date, zh: 来相亲的人}
vocabulary:
  must: {nervous: 紧张的, free time: 空闲时间, in common: 共同的, sense of humour: 幽默感}
  bonus: {blind date: 相亲, be into: 喜欢, split the bill: 各付各的}
grammar: [word_order, agreement, verb_form]
patterns: [I'm really into ..., "Would you like to ...?"]

stages:
  - id: ice
    goal: {en: Say how you feel., zh: 说说你现在的心情。}
    lines:
      A2: {en: "Hi, I'm Alex. I'm a little nervous. How about you?", zh: 你好，我是亚历克斯。我有点紧张。你呢？}
      B1: {en: "Hi, I'm Alex. I was so nervous that I came an hour early. How are you feeling?", zh: 你好，我是亚历克斯。我紧张得早到了一个小时。你感觉怎么样？}
      B2: {en: "You must be the one I've heard so much about. Are you as nervous as I am?", zh: 你一定就是我久闻大名的那位了。你也像我一样紧张吗？}
    starter: I'm a bit ...
    examples:
      - {en: I'm a bit nervous too., zh: 我也有点紧张。}
      - {en: I'm happy to meet you., zh: 见到你我很高兴。}
      - {en: Me too., zh: 我也是。}
      - "I feel fine, actually."
      - My hands are shaking.
      - "I'm excited. It's my first blind date."
      - "Not at all, I'm relaxed."
    wrong: [I came by bus., It's a tea house., My aunt is sixty.]
    reply: {en: "Well, we're both here now.", zh: 好在我们都来了。}

  - id: hobby
    goal: {en: Say what you do in your free time., zh: 说说你空闲时做什么。}
    lines:
      A2: {en: "Let's not talk about work. What do you do for fun?", zh: 咱们别聊工作。你平时喜欢玩什么？}
      B1: {en: "Your aunt only told me your salary. What do you do for fun?", zh: 你姑姑只跟我说了你的工资。你平时喜欢玩什么？}
      B2: {en: "Your aunt covered your salary in some detail, but what are you actually into?", zh: 你姑姑把你的工资讲得很详细，可你到底喜欢什么？}
    starter: I'm really into ...
    examples:
      - {en: I'm really into hiking., zh: 我特别喜欢徒步。}
      - {en: I like cooking and watching films., zh: 我喜欢做饭和看电影。}
      - {en: Video games., zh: 打游戏。}
      - I play basketball at weekends.
      - "Mostly I sleep, to be honest."
      - I love travelling and trying new food.
      - I read and sing karaoke with friends.
    wrong: [I'm thirty., My salary is low., This tea is hot.]
    reply: {en: Your aunt left that out!, zh: 这个你姑姑可没提！}

  - id: ask
    goal: {en: Ask about Alex's job or hobbies., zh: 问问对方的工作或爱好。}
    lines:
      A2: {en: "Now it's your turn. Ask me about my job or my hobbies.", zh: 该你了。问问我的工作或爱好吧。}
      B1: {en: "This is starting to sound like an interview. Don't you want to know what I do?", zh: 这越来越像面试了。你不想知道我是做什么的吗？}
      B2: {en: "I seem to be interrogating you. Aren't you curious how I spend my days?", zh: 我好像在审问你。你不好奇我每天都干什么吗？}
    starter: What do you do ...
    examples:
      - {en: "What do you do for a living?", zh: 你是做什么工作的？}
      - {en: "What are your hobbies?", zh: 你有什么爱好？}
      - {en: "What do you like to do at weekends?", zh: 你周末喜欢做什么？}
      - "What's your job?"
      - "Yes, what do you do?"
      - Tell me about yourself.
      - "How do you spend your free time?"
    wrong: [I am an engineer., "Where is the toilet?", I have many hobbies.]
    reply: {en: "I'm a vet, and at weekends I bake terrible cakes.", zh: 我是兽医，周末爱烤些难吃的蛋糕。}

  - id: partner
    goal: {en: Say what you look for in a partner., zh: 说说你想找什么样的人。}
    lines:
      A2: {en: "What kind of person do you like?", zh: 你喜欢什么样的人？}
      B1: {en: "Here's the big question. What are you looking for in a partner?", zh: 重点来了。你想找什么样的另一半？}
      B2: {en: "Forget what our families want. What matters most to you in a partner?", zh: 先别管家里怎么想。你最看重另一半的什么？}
    starter: I'm looking for someone ...
    examples:
      - {en: I'm looking for someone kind and honest., zh: 我想找个善良、诚实的人。}
      - {en: A sense of humour., zh: 有幽默感。}
      - {en: Someone like you!, zh: 像你这样的！}
      - I like people who love animals.
      - "Tall, rich and beautiful."
      - We should have things in common.
      - A person who listens to me.
    wrong: [I'm looking for my phone., I like noodles., It's four o'clock.]
    reply: {en: I'll keep that in mind., zh: 我记住了。}

  - id: again
    goal: {en: "Suggest another date, or say no kindly.", zh: 约下次见面，或者委婉地拒绝。}
    lines:
      A2: {en: "I had a nice time. Shall we meet again?", zh: 今天很开心。我们还见面吗？}
      B1: {en: "I've really enjoyed this. Would you like to meet again?", zh: 今天真的很愉快。你还想再见面吗？}
      B2: {en: "Your aunt will want a full report. Shall I tell her there's a second date?", zh: 你姑姑肯定要听详细汇报。我能告诉她还有下一次吗？}
    starter: Would you like to ...
    examples:
      - {en: "Would you like to see a film on Saturday?", zh: 周六一起看电影好吗？}
      - {en: "Yes, I'd love to.", zh: 好啊，我很愿意。}
      - {en: "You're lovely, but I think we're better as friends.", zh: 你人很好，但我觉得我们更适合做朋友。}
      - Let's have dinner next week.
      - "Sure. How about tomorrow?"
      - "Sorry, I don't think we're a good match."
      - "Yes, and bring a cake!"
    wrong: [I met my aunt., The tea was cheap., I am a teacher.]
    reply: {en: I like it that you say what you think., zh: 你有话直说，这点我喜欢。}

events:
  - id: spill
    after: ask
    chance: 0.6
    goal: {en: Tell Alex not to worry., zh: 让对方别在意。}
    lines:
      A2: {en: "Oh no, my tea is on your shirt! I'm so sorry!", zh: 哎呀，我的茶洒到你衬衫上了！真对不起！}
      B1: {en: "Oh no, I've knocked my tea all over your sleeve! I'm so sorry!", zh: 哎呀，我把茶全洒你袖子上了！真对不起！}
      B2: {en: "Oh no, that's my tea all down your sleeve. I'm mortified!", zh: 哎呀，我的茶全洒你袖子上了。太丢人了！}
    starter: "Don't worry, it's ..."
    examples:
      - {en: "Don't worry, it's an old shirt.", zh: 别在意，这是件旧衬衫。}
      - {en: It doesn't matter., zh: 没关系。}
      - {en: "That's OK. I can wash it.", zh: 没事，洗洗就好。}
      - No problem.
      - Never mind.
      - "It's fine. Now I'll never forget you!"
      - Accidents happen.
    wrong: [I'd like some tea., My shirt is blue., You must pay for it.]
    reply: {en: You're very kind., zh: 你人真好。}

answers:
  - questions: ["How old are you?", "What's your age?", "May I ask your age?"]
    answer: {en: "Thirty, whatever your aunt says.", zh: 三十，不管你姑姑怎么说。}
  - questions: ["Where are you from?", "Where do you live?", "Where is your hometown?"]
    answer: {en: "I'm from Leeds, but I live near here.", zh: 我是利兹人，不过就住在附近。}
  - questions: ["Do you have a house?", "Do you have a car?", "How much do you earn?"]
    answer: {en: I have a bicycle and high hopes., zh: 我有一辆自行车和远大的理想。}
  - questions: ["Do you have pets?", "Do you like animals?", "Do you have a cat?"]
    answer: {en: I have two fat cats., zh: 我有两只胖猫。}
  - questions: ["How do you know my aunt?", "Where did you meet my aunt?", "Who introduced us?"]
    answer: {en: I look after her parrot., zh: 她的鹦鹉是我给看的病。}
  - questions: ["Who will pay?", "Shall we split the bill?", "Can I pay for the tea?"]
    answer: {en: Let's split it., zh: 我们各付各的吧。}
  - questions: ["What kind of person do you like?", "What are you looking for?", "What is your type?"]
    answer: {en: "Someone kind, who laughs at my jokes.", zh: 善良、能被我的笑话逗笑的人。}
  - questions: ["What films do you like?", "Do you like movies?", "What music do you like?"]
    answer: {en: "Old comedies, and anything that I can sing to.", zh: 老喜剧片，还有所有能跟着唱的歌。}
  - questions: ["Do you like me?", "What do you think of me?"]
    answer: {en: "So far, very much.", zh: 到目前为止，很喜欢。}
  - questions: ["Do you want children?", "Do you want to get married?"]
    answer: {en: "One day, but let's finish our tea first.", zh: 以后吧，先把茶喝完再说。}
  - questions: ["Is this your first blind date?", "Do you often go on dates?"]
    answer: {en: "It's my second, and already my best.", zh: 第二次，而且已经是最好的一次了。}

departures:
  - kind: leaving
    reply: {en: "Oh, so soon? Well, it was nice to meet you.", zh: 啊，这么快？好吧，很高兴认识你。}
  - kind: complaint
    reply: {en: "Sorry, I talk too much when I'm nervous.", zh: 抱歉，我一紧张就话多。}
  - kind: question_back
    reply: {en: "Me? I'm happy with good company and cake.", zh: 我吗？有好伙伴和蛋糕我就满足了。}
  - kind: remark
    examples: [You look nice., You are very beautiful., I like your smile.]
    reply: {en: "Thank you, now I'm blushing.", zh: 谢谢，我脸都红了。}

closing: {en: Thank you for today. Get home safely!, zh: 今天谢谢你。路上小心！}
