scene_id: mid_autumn
title: {en: Explaining the Mid-Autumn Festival, zh: 介绍中秋节}
level: A2
minutes: 5
setting:
  en: "Max, the exchange student, has found a round cake on his desk. It's a mooncake! Tell him about the Mid-Autumn Festival."
  zh: 交换生马克斯发现桌上有一块圆圆的点心，原来是月饼！给他讲讲中秋节吧。
roles:
  agent:
    name: {en: Exchange student, zh: 交换生}
    persona: "Max, twelve, from Canada. Curious, always hungry and quick to get the wrong idea. Never asks for a real name, school, address or phone number."
    voice: male
  user: {en: His Chinese classmate, zh: 他的中国同学}
vocabulary:
  must: {mooncake: 月饼, festival: 节日, moon: 月亮, family: 家人, inside: 在里面}
  bonus: {lantern: 灯笼, egg yolk: 蛋黄, celebrate: 庆祝}
grammar: [agreement, article]
patterns: [It's called ..., We usually ..., "Do you have ...?"]

stages:
  - id: cake
    goal: {en: Tell him what the cake is called., zh: 告诉他这种点心叫什么。}
    lines:
      A1: {en: "Look, this is on my desk! It's round and very heavy. What is it?", zh: 看，我桌上有这个！圆圆的，还挺沉。这是什么？}
      A2: {en: "Someone left this round, heavy thing on my desk. Is it soap? What's it called?", zh: 有人在我桌上放了个又圆又沉的东西。是香皂吗？它叫什么？}
    starter: It's called ...
    examples:
      - {en: It's called a mooncake., zh: 这叫月饼。}
      - {en: A mooncake., zh: 月饼。}
      - {en: "It isn't soap! It's a moon cake.", zh: 这不是香皂！是月饼。}
      - That's a mooncake. You can eat it.
      - We call it yuebing in Chinese.
      - It's a special cake for the Mid-Autumn Festival.
      - Mooncake.
    wrong: [It's a dumpling., It's on your desk., "Yes, it's soap."]
    reply: {en: "Good thing I didn't wash with it!", zh: 幸好我没拿它洗手！}

  - id: filling
    goal: {en: Say what is inside a mooncake., zh: 说说月饼里有什么馅。}
    lines:
      A1: {en: "Is the moon in it? What's inside?", zh: 里面有月亮吗？里面是什么？}
      A2: {en: "I hope it's not made of moon rocks. What's inside?", zh: 但愿不是用月球上的石头做的。里面是什么？}
    starter: There is ...
    cues: [red bean, egg yolk, nuts, lotus]
    examples:
      - {en: There is sweet red bean paste inside., zh: 里面是甜甜的红豆沙。}
      - {en: Egg yolk., zh: 蛋黄。}
      - {en: "Some have nuts, and some have fruit.", zh: 有的是果仁，有的是水果。}
      - It has lotus seed paste in it.
      - Maybe meat.
      - An egg and a lot of sugar.
      - This one is chocolate.
    wrong: [The moon is in the sky., It's in a red box., We eat it in autumn.]
    reply: {en: "Wow, all that in one little cake!", zh: 哇，小小一块点心里还有馅呢！}

  - id: custom
    goal: {en: Say what people do at this festival., zh: 说说人们过中秋节都做什么。}
    lines:
      A1: {en: "So it's a special day. What do people do?", zh: 原来今天过节呀。大家都做什么？}
      A2: {en: "So it's for a festival. What do people usually do that evening?", zh: 原来是过节吃的。那天晚上大家一般都做什么？}
    starter: We usually ...
    examples:
      - {en: We usually have dinner with our family., zh: 我们一般和家人一起吃晚饭。}
      - {en: Look at the moon., zh: 赏月。}
      - {en: Children play with lanterns., zh: 孩子们玩灯笼。}
      - We visit our grandparents.
      - People go home and get together.
      - "Eat, talk and watch TV."
      - We sit outside and share mooncakes.
    wrong: [It's in September., We race dragon boats., The day is special.]
    reply: {en: That sounds like my kind of evening., zh: 这样的夜晚我喜欢。}

  - id: legend
    goal: {en: Say who lives on the moon in the old story., zh: 说说传说中谁住在月亮上。}
    lines:
      A1: {en: "There's a picture of the moon on the box. Who lives there in the story?", zh: 盒子上画着月亮。故事里谁住在那儿？}
      A2: {en: "The box shows a lady and an animal on the moon. Who are they?", zh: 盒子上画着月亮，上面有一位女子和一只小动物。他们是谁？}
    starter: In the story ...
    examples:
      - {en: "In the story, Chang'e lives there with a rabbit.", zh: 传说嫦娥和一只兔子住在那里。}
      - {en: Chang'e., zh: 嫦娥。}
      - {en: A beautiful lady and her white rabbit., zh: 一位美丽的女子和她的白兔。}
      - That's the Jade Rabbit.
      - She's the moon goddess.
      - A woman who flew to the moon and misses her husband.
      - A rabbit.
    wrong: [The box is red., I live with my parents., It's the Monkey King.]
    reply: {en: "I'll look up and wave tonight!", zh: 今晚我要抬头挥挥手！}

  - id: canada
    goal: {en: Ask him about a festival in Canada., zh: 问问他加拿大的节日。}
    lines:
      A1: {en: "We have special days in Canada too. Ask me about them!", zh: 我们加拿大也有节日。你问问我吧！}
      A2: {en: "It reminds me of a festival back home. Do you want to ask about it?", zh: 这让我想起了家乡的一个节日。你想问问吗？}
    starter: Do you have ...
    examples:
      - {en: "Do you have a festival like this?", zh: 你们有类似的节日吗？}
      - {en: "What's it called?", zh: 它叫什么？}
      - {en: "What do you eat on that day?", zh: 你们那天吃什么？}
      - "When is it?"
      - "What's your favourite festival?"
      - "How do you celebrate it?"
      - Tell me about festivals in Canada.
    wrong: [Canada is cold., I like the Spring Festival., My family likes festivals.]
    reply: {en: "At Thanksgiving, in October, my family eats turkey together.", zh: 十月的感恩节，我们全家会一起吃火鸡。}

events:
  - id: homesick
    after: custom
    chance: 0.6
    goal: {en: "Comfort him, or invite him to join you.", zh: 安慰他，或者邀请他一起过节。}
    lines:
      A1: {en: Now I'm a little sad. My grandma is so far away., zh: 我有点难过了。我奶奶离我好远。}
      A2: {en: Now I feel a bit homesick. My dad and my grandma are so far away., zh: 我有点想家了。爸爸和奶奶都离我好远。}
    starter: You can ...
    examples:
      - {en: You can have dinner with my family., zh: 你可以来和我的家人一起吃饭。}
      - {en: Don't be sad., zh: 别难过。}
      - {en: You can both see the same moon., zh: 你们看到的是同一个月亮。}
      - Call your grandma tonight.
      - "Come and join us!"
      - Send them a photo of the mooncake.
      - You have friends here. I'm with you.
    wrong: [Canada is very far., My grandma is seventy., The cake is sweet.]
    reply: {en: "Thanks, you're a real friend.", zh: 谢谢，你真够朋友。}

answers:
  - questions: ["Do you like it?", "How does it taste?", "Do you want to try it?"]
    answer: {en: I'm saving it for tonight., zh: 我要留到今晚再吃。}
  - questions: ["Who gave it to you?", "Where did you get it?", "Who is it from?"]
    answer: {en: I think it's from our teacher., zh: 我猜是老师给的。}
  - questions: ["Can I have some?", "Can we share it?", "Can I have a bite?"]
    answer: {en: "Sure, half is yours!", zh: 当然，分你一半！}
  - questions: ["Do you know this festival?", "Is this your first Mid-Autumn Festival?", "Have you heard of it?"]
    answer: {en: "No idea, it's all new to me.", zh: 完全不了解，对我来说都是新鲜事。}
  - questions: ["What's your name?", "Who are you?", "Where are you from?"]
    answer: {en: "I'm Max, from Canada.", zh: 我是马克斯，来自加拿大。}
  - questions: ["What will you do tonight?", "Do you have plans?", "Will you look at the moon?"]
    answer: {en: "No plans yet, but I have a window!", zh: 还没安排，不过我有扇窗户可以看月亮！}

departures:
  - kind: leaving
    reply: {en: "OK! Tell me more tomorrow.", zh: 好！明天再给我讲吧。}
  - kind: complaint
    reply: {en: "Sorry, I ask a lot of questions!", zh: 抱歉，我的问题太多了！}
  - kind: question_back
    reply: {en: "Me? I like any day with cake.", zh: 我吗？有点心吃的日子我都喜欢。}
  - kind: refusal
    reply: {en: "That's OK, I'll ask our teacher.", zh: 没关系，我去问老师。}
  - kind: remark
    examples: [I don't like mooncakes., Mooncakes are too sweet., I never eat them.]
    reply: {en: "Good, more for me!", zh: 太好了，那都归我！}

closing: {en: "Happy Mid-Autumn Festival! I hope I said that right.", zh: "中秋节快乐！但愿我说对了。"}
