scene_id: small_talk
title: {en: Meeting a neighbor, zh: 和邻居闲聊}
level: A2
minutes: 5
setting:
  en: You are new here and meet a neighbor at a street party. You can make up your answers.
  zh: 你刚搬来，在社区聚会上遇到一位邻居。回答可以随意编。
roles:
  agent:
    name: {en: Neighbor, zh: 邻居}
    persona: Sam, a cheerful bus driver who loves cooking and puts newcomers at ease.
    voice: male
  user: {en: A new neighbor, zh: 新搬来的住户}
vocabulary:
  must: {meet: 认识, from: 来自, student: 学生, free time: 空闲时间, weekend: 周末}
  bonus: {hometown: 家乡, famous: 有名的, hiking: 徒步, retired: 退休的}
grammar: [agreement, verb_form]
patterns: ["I'm from ...", "I like ... in my free time.", "I'm going to ..."]
stages:
  - id: name
    goal: {en: Say your name., zh: 说出你的名字。}
    lines:
      A1: {en: "Hi! I'm Sam. What's your name?", zh: 你好！我叫 Sam。你叫什么名字？}
      A2: {en: "Hi, I'm Sam from next door! What's your name?", zh: 你好，我是隔壁的 Sam！你叫什么名字？}
    starter: I'm ...
    keywords: [my name is, nice to meet you]
    examples:
      - {en: I'm Lily. Nice to meet you., zh: 我叫 Lily，很高兴认识你。}
      - {en: My name is Wang Lei., zh: 我叫王磊。}
      - {en: You can call me Tom., zh: 叫我 Tom 就行。}
      - {en: Anna., zh: 安娜。}
      - {en: "Hello, Sam! I'm Chen, your new neighbor.", zh: 你好，Sam！我姓陈，是你的新邻居。}
      - {en: "It's Xiaoyu, but my English name is Grace.", zh: 我叫小雨，英文名是 Grace。}
      - {en: My friends call me Leo., zh: 朋友们都叫我 Leo。}
    wrong: [Sam is a nice name., It's a good party., I live at number ten.]
    reply: {en: It's good to meet you!, zh: 很高兴认识你！}
  - id: hometown
    goal: {en: Say where you are from., zh: 说说你来自哪里。}
    lines:
      A1: {en: "Where are you from?", zh: 你是哪里人？}
      A2: {en: "So, where did you live before you came here?", zh: 你来这儿之前住在哪里？}
    starter: I'm from ...
    keywords: [from, China, city]
    cues: [I'm from, I am from, I come from]
    examples:
      - {en: I'm from Chengdu., zh: 我来自成都。}
      - {en: China., zh: 中国。}
      - {en: I come from a small town near Shanghai., zh: 我来自上海附近的一个小镇。}
      - {en: I lived in Singapore before., zh: 我以前住在新加坡。}
      - {en: My hometown is Harbin., zh: 我的家乡是哈尔滨。}
      - {en: I grew up in a village in the south., zh: 我在南方的一个村子长大。}
      - {en: We moved here from Beijing., zh: 我们从北京搬来的。}
    wrong: [I'm twenty-five., I'm a teacher., I like this street.]
    reply: {en: "Well, welcome to our street!", zh: 欢迎搬到我们这条街！}
    follow_ups:
      - goal: {en: Say something about that place., zh: 简单介绍一下那个地方。}
        lines:
          A1: {en: "What do you like about that place?", zh: 你喜欢那里的什么？}
          A2: {en: "What do you like most about that place?", zh: 你最喜欢那里的什么？}
        starter: The food is ...
        keywords: [food, beautiful, famous for]
        examples:
          - {en: The food is very good., zh: 那里的东西很好吃。}
          - {en: It's famous for pandas., zh: 那里的熊猫很有名。}
          - {en: The friendly people., zh: 那里的人很友好。}
          - {en: There are beautiful mountains and lakes., zh: 那里山美水美。}
          - {en: It's quiet and it's never cold., zh: 那里很安静，也从来不冷。}
        wrong: [My name is Lily., I'm a student., I have two brothers.]
        reply: {en: I've never been there., zh: 我还没去过那里。}
  - id: work
    goal: {en: Say what you do., zh: 说说你是做什么的。}
    lines:
      A1: {en: "I drive a bus. What's your job?", zh: 我是开公交车的。你做什么工作？}
      A2: {en: "I'm a bus driver. Do you work, or are you studying?", zh: 我是公交车司机。你在上班还是在上学？}
    starter: I'm a ...
    keywords: [student, work, teacher]
    cues: [I'm a student, I am a student, I work in, I work as, I work at]
    examples:
      - {en: I'm a student., zh: 我是学生。}
      - {en: I work in a hospital., zh: 我在医院工作。}
      - {en: I don't have a job right now., zh: 我现在没有工作。}
      - {en: An engineer., zh: 工程师。}
      - {en: I stay at home with my children., zh: 我在家带孩子。}
      - {en: "I was a teacher, but I'm retired.", zh: 我以前是老师，现在退休了。}
      - {en: I study business at the university., zh: 我在大学读商科。}
      - {en: I'm still at school., zh: 我还在上学。}
    wrong: [The bus is red., I'm from Chengdu., I have a cat.]
    reply: {en: "Oh, I see.", zh: 哦，这样啊。}
  - id: hobbies
    goal: {en: Say what you like doing., zh: 说说你的爱好。}
    lines:
      A1: {en: "What do you like to do?", zh: 你喜欢做什么？}
      A2: {en: "What do you do for fun in your free time?", zh: 你空闲时喜欢玩些什么？}
    starter: I like ...
    keywords: [like, reading, free time]
    examples:
      - {en: I like reading in my free time., zh: 我有空喜欢看书。}
      - {en: I play basketball with my friends., zh: 我和朋友打篮球。}
      - {en: Music and movies., zh: 听音乐、看电影。}
      - {en: I love cooking., zh: 我很爱做饭。}
      - {en: "Not much, I just play video games.", zh: 没什么，就打打游戏。}
      - {en: I often go hiking and take photos., zh: 我常去徒步、拍照。}
      - {en: My hobby is drawing., zh: 我的爱好是画画。}
    wrong: [I'm from China., I'm thirty., My house is over there.]
    reply: {en: It's good to have some free time., zh: 有点空闲时间真好。}
    branches:
      - when: The learner likes cooking or baking.
        examples: [I love cooking., I like to cook for my family., I bake cakes., Cooking is my hobby.]
        next: cooking
        reply: {en: "Oh, I love to cook too!", zh: 哇，我也爱做饭！}
    next: weekend
  - id: cooking
    goal: {en: Name a dish you make., zh: 说一道你会做的菜。}
    lines:
      A1: {en: "What food do you make?", zh: 你会做什么吃的？}
      A2: {en: "What's the best thing you can make?", zh: 你最拿手的是什么？}
    starter: I make ...
    keywords: [make, dumplings, noodles]
    examples:
      - {en: I make good dumplings., zh: 我包的饺子很好吃。}
      - {en: Fried rice., zh: 炒饭。}
      - {en: My best dish is spicy chicken., zh: 我的拿手菜是辣子鸡。}
      - {en: I can bake bread and cakes., zh: 我会烤面包和蛋糕。}
      - {en: "Only easy things, like eggs with tomatoes.", zh: 只会简单的，比如西红柿炒蛋。}
      - {en: My family loves my fish soup., zh: 家里人都爱喝我做的鱼汤。}
      - {en: I often cook beef noodles., zh: 我常做牛肉面。}
    wrong: [My kitchen is small., At six o'clock., I cook every day.]
    reply: {en: Now I'm hungry!, zh: 说得我都饿了！}
  - id: weekend
    goal: {en: Talk about your weekend plans., zh: 说说你的周末计划。}
    lines:
      A1: {en: "What will you do this weekend?", zh: 这个周末你要做什么？}
      A2: {en: "Do you have any plans for the weekend?", zh: 周末有什么安排吗？}
    starter: I'm going to ...
    keywords: [going to, weekend, visit]
    examples:
      - {en: I'm going to see friends this weekend., zh: 这周末我要去见朋友。}
      - {en: No plans yet., zh: 还没有安排。}
      - {en: I have to work on Saturday., zh: 我周六得上班。}
      - {en: I'll stay home and sleep., zh: 我要在家睡觉。}
      - {en: Maybe some shopping., zh: 可能去逛逛街。}
      - {en: We want to visit the park on Sunday., zh: 我们周日想去公园。}
      - {en: I need to clean my new house., zh: 我得打扫新家。}
    wrong: [Last weekend was rainy., I work in a bank., I'm from Chengdu.]
    reply: {en: I hope it's a good weekend., zh: 祝你周末过得开心。}
events:
  - id: invitation
    after: weekend
    chance: 0.5
    goal: {en: Say yes or no to the invitation., zh: 接受或婉拒邀请。}
    lines:
      A1: {en: "Can you come to dinner on Monday?", zh: 周一你能来吃晚饭吗？}
      A2: {en: "Would you like to have dinner with my family on Monday?", zh: 周一要不要来和我们一家吃晚饭？}
    starter: Yes, I'd ...
    keywords: [love to, sorry, busy]
    examples:
      - {en: "Yes, I'd love to.", zh: 好啊，我很乐意。}
      - {en: "Sorry, I'm busy on Monday.", zh: 抱歉，我周一有事。}
      - {en: "Sure, thanks!", zh: 好啊，谢谢！}
      - {en: "I can't, but maybe next time.", zh: 我去不了，下次吧。}
      - {en: That sounds great. I'll bring some fruit., zh: 太好了，我带点水果去。}
    wrong: [I had dinner at six., Today is Saturday., Your house is big.]
    reply: {en: "OK, you are always welcome!", zh: 好的，随时欢迎你！}
answers:
  - questions: ["What's your name?", "Who are you?", "May I have your name?"]
    answer: {en: I'm Sam., zh: 我叫萨姆。}
  - questions: ["How are you?", "How's it going?", "How is your day?"]
    answer: {en: "I'm great, thanks!", zh: 我很好，谢谢！}
  - questions: ["Where are you from?", "Are you from here?", "How long have you lived here?"]
    answer: {en: I was born on this street., zh: 我就出生在这条街上。}
  - questions: ["What do you do?", "What's your job?", "Where do you work?"]
    answer: {en: I drive the number nine bus., zh: 我开九路公交车。}
  - questions: ["What are your hobbies?", "What do you like doing?", "Do you like sports?"]
    answer: {en: I like soccer and I love cooking., zh: 我喜欢足球，更爱做饭。}
  - questions: ["Do you have children?", "Are you married?", "Who do you live with?"]
    answer: {en: I live with my wife and two girls., zh: 我和妻子、两个女儿一起住。}
  - questions: ["Is there a supermarket near here?", "Where can I buy food?", "Where are the shops?"]
    answer: {en: There's a big store by the park., zh: 公园旁边有家大超市。}
  - questions: ["Do you have a pet?", "Do you have a dog?", "Do you like cats?"]
    answer: {en: We have a fat old cat., zh: 我们家有只胖胖的老猫。}
  - questions: ["How long have you lived here?", "Do you like it here?", "Is it a nice area?"]
    answer: {en: "I've always lived here, and I love it.", zh: 我一直住在这儿，很喜欢这里。}
  - questions: ["Which house is yours?", "Where do you live?"]
    answer: {en: I live at number twelve., zh: 我住十二号。}
  - questions: ["What will you do this weekend?", "Do you have plans for the weekend?"]
    answer: {en: I'm going to watch a soccer game., zh: 我要去看一场足球赛。}
  - questions: ["Do you like your job?", "Is driving a bus hard?"]
    answer: {en: I like it. I meet lots of people., zh: 我挺喜欢的，能见到很多人。}
  - questions: ["Have you been to China?", "Do you know my city?"]
    answer: {en: "No, but I'd love to go.", zh: 没去过，不过我很想去。}
  - questions: ["Where is the food?", "Can I have a drink?"]
    answer: {en: It's all on the big table. Help yourself!, zh: 都在那张大桌子上，随便拿！}
  - questions: ["Is it hard to drive a bus?", "Do you enjoy driving a bus?", "Is driving a bus tiring?"]
    answer: {en: "The days are long, but I love it.", zh: 工作时间很长，不过我很喜欢。}
  - questions: ["What do you like to cook?", "What's your favourite food?", "What food do you make?"]
    answer: {en: I make a very good chicken soup., zh: 我做的鸡汤特别好喝。}
  - questions: ["Which team do you support?", "Do you like football?", "Who is your favourite player?"]
    answer: {en: "I love soccer. I follow our town's team, and they always lose!", zh: 我爱看足球。我支持本镇的球队，可他们老输！}
  - questions: ["Do you want to come to my home?", "Would you like to join us?", "Do you want to try my food?"]
    answer: {en: "I'd love to, thank you!", zh: 太好了，谢谢你！}
  - questions: ["Should I bring something?", "What can I bring?", "What time is dinner?"]
    answer: {en: "Come at six, and just bring yourself!", zh: 六点来吧，人来就行！}
  - questions: ["Is it OK if I don't eat pork?", "Can you make vegetarian food?", "Is it OK that I don't eat meat?"]
    answer: {en: No problem. I'll cook something you can eat., zh: 没问题，我会做你能吃的。}
  - questions: ["Is it safe here?", "Are the neighbors friendly?", "Is it a quiet street?"]
    answer: {en: "It's safe and quiet, and everyone is friendly.", zh: 这里安全又安静，大家都很友好。}

departures:
  - kind: leaving
    reply: {en: "Oh, OK! It was nice to meet you. See you around!", zh: 哦，好的！很高兴认识你。回头见！}
  - kind: complaint
    reply: {en: "Oh, I'm sorry about that!", zh: 哦，真不好意思！}
  - kind: change
    reply: {en: "Oh, I see. Now I've got it!", zh: 哦，这样啊。这下我知道了！}
  - kind: question_back
    at: name
    reply: {en: "I'm Sam, from next door.", zh: 我叫萨姆，住在隔壁。}
  - kind: question_back
    at: hometown
    reply: {en: I was born on this street., zh: 我就出生在这条街上。}
  - kind: question_back
    at: work
    reply: {en: I drive the number nine bus., zh: 我开九路公交车。}
  - kind: question_back
    at: hobbies
    reply: {en: I like soccer and I love cooking., zh: 我喜欢足球，也很爱做饭。}
  - kind: question_back
    at: cooking
    reply: {en: My best dish is chicken pie., zh: 我最拿手的是鸡肉派。}
  - kind: question_back
    at: weekend
    reply: {en: I'm taking my girls to the park., zh: 我要带女儿们去公园。}
  - kind: refusal
    reply: {en: That's OK. I ask too many questions!, zh: 没关系。是我问得太多了！}
  - kind: remark
    examples: [I'm a little shy., I don't know anyone here., I don't like parties.]
    reply: {en: "Don't worry, everyone here is friendly.", zh: 别担心，这里的人都很友好。}
  - kind: remark
    examples: [You are welcome to come!, Come to my house some time., Come and eat with us.]
    reply: {en: That's kind of you. I'd love to!, zh: 你太客气了，我很乐意！}

closing: {en: It was nice talking to you. See you soon!, zh: 和你聊天真开心。回头见！}
