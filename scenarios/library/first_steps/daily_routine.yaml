scene_id: daily_routine
title: {en: "Your day, for a robot", zh: 跟机器人说说你的一天}
level: A1
minutes: 4
setting:
  en: "You have a new home robot. Tell it about your day, so that it can help you."
  zh: 你家新来了一个家务机器人。跟它说说你每天怎么过，好让它帮你。
roles:
  agent:
    name: {en: Home robot, zh: 家务机器人}
    persona: Eager and exact; takes everything literally and loves its job.
    voice: male
  user: {en: The robot's owner, zh: 机器人的主人}
vocabulary:
  must: {get up: 起床, lunch: 午饭, evening: 晚上, go to bed: 睡觉, every day: 每天}
  bonus: {usually: 通常, walk: 走路, weekend: 周末}
grammar: [preposition, verb_form]
patterns: [I get up at ..., I go by ..., "In the evening, I ..."]

stages:
  - id: get_up
    goal: {en: Say what time you get up., zh: 说说你几点起床。}
    lines:
      A1: {en: "Beep! I am Robo, your robot. When do you get up?", zh: 哔！我是你的机器人罗博。你几点起床？}
      A2: {en: "Beep! I am Robo, your new robot. What time do you usually get up?", zh: 哔！我是你的新机器人罗博。你一般几点起床？}
    starter: I get up at ...
    examples:
      - {en: I get up at seven., zh: 我七点起床。}
      - {en: Six thirty., zh: 六点半。}
      - {en: At about eight., zh: 八点左右。}
      - "Very early, at five."
      - I usually wake up at half past six.
      - "7:15."
      - At ten. I like to sleep.
    wrong: [I get up every day., My bed is small., I go to bed at eleven.]
    reply: {en: I will sing to wake you!, zh: 我会唱歌叫你起床！}

  - id: travel
    goal: {en: Say how you go to work or school., zh: 说说你怎么去上班或上学。}
    lines:
      A1: {en: "How do you go to work or school?", zh: 你怎么去上班或者上学？}
      A2: {en: "Next question. How do you get to work or school?", zh: 下一个问题。你怎么去上班或者上学？}
    cues: [by bus, by bike, by car, by subway, I walk]
    starter: I go by ...
    examples:
      - {en: I go by bus., zh: 我坐公交车去。}
      - {en: I walk., zh: 我走路去。}
      - {en: By bike., zh: 骑自行车。}
      - I take the subway.
      - My father drives me.
      - Car.
      - I don't go out. I work at home.
    wrong: [At eight o'clock., My school is big., I like my work.]
    reply: {en: "Beep, saved!", zh: 哔，已保存！}

  - id: lunch
    goal: {en: Say where you have lunch., zh: 说说你在哪儿吃午饭。}
    lines:
      A1: {en: "Humans need lunch. Where do you have lunch?", zh: 人类需要吃午饭。你在哪儿吃午饭？}
      A2: {en: "My book says that humans need lunch. Where do you have yours?", zh: 说明书上说人类需要吃午饭。你在哪儿吃？}
    starter: I have lunch ...
    examples:
      - {en: I have lunch at school., zh: 我在学校吃午饭。}
      - {en: At home., zh: 在家。}
      - {en: In a small restaurant., zh: 在一家小饭馆。}
      - At my desk.
      - I eat at work with my friends.
      - In the canteen.
      - I don't have lunch.
    wrong: [At twelve o'clock., I like rice., Lunch is good.]
    reply: {en: "Saved, and my lunch is electricity!", zh: 已保存，我的午饭是电！}

  - id: evening
    goal: {en: Say what you do in the evening., zh: 说说你晚上做什么。}
    lines:
      A1: {en: "What do you do in the evening?", zh: 你晚上做什么？}
      A2: {en: "What do you like to do in the evening?", zh: 你晚上喜欢做什么？}
    starter: "In the evening, I ..."
    examples:
      - {en: "In the evening, I watch TV.", zh: 晚上我看电视。}
      - {en: Homework., zh: 写作业。}
      - {en: I cook and read., zh: 我做饭、看书。}
      - I play games on my phone.
      - I go for a walk.
      - "Nothing, I just rest."
      - I study English.
      - I play with my children.
    wrong: [At seven o'clock., Good evening., I get up early.]
    reply: {en: Humans are so interesting!, zh: 人类真有意思！}

  - id: job
    goal: {en: Give the robot one job., zh: 给机器人派一件活儿。}
    lines:
      A1: {en: I want to help! Give me one job., zh: 我想帮忙！给我派一件活儿吧。}
      A2: {en: "Now I know your day, and I want to help. What can I do?", zh: 现在我了解你的一天了。我想帮忙，能做点什么？}
    starter: Please ...
    examples:
      - {en: Please clean my room., zh: 请打扫我的房间。}
      - {en: Make breakfast., zh: 做早饭。}
      - {en: "Can you wash my clothes?", zh: 你能洗我的衣服吗？}
      - Help me with English.
      - "Cook dinner every day, please."
      - Wash the dishes.
      - Walk the dog.
      - Open the window.
      - Do my homework.
    wrong: [You are a robot., I get up at seven., My room is small.]
    reply: {en: "Beep, that is my favourite job!", zh: 哔，这是我最喜欢的活儿！}

events:
  - id: night_song
    after: travel
    chance: 0.6
    goal: {en: Tell it not to sing at night., zh: 告诉它夜里不要唱歌。}
    lines:
      A1: {en: "New idea! I can sing all night, too. OK?", zh: 有个新主意！我还可以整夜唱歌，好吗？}
      A2: {en: "I have an idea! Shall I practise my song all night?", zh: 我有个主意！我整夜练歌好不好？}
    starter: Please don't ...
    examples:
      - {en: Please don't sing at night., zh: 请不要在夜里唱歌。}
      - {en: No!, zh: 不行！}
      - {en: "No, I sleep at night.", zh: 不行，我夜里要睡觉。}
      - "Only in the morning, please."
      - "No, thank you."
      - That's a bad idea.
      - "Be quiet at night, please."
    wrong: ["Yes, sing all night.", I have a song., My bed is over there.]
    reply: {en: "Beep, no songs at night.", zh: 哔，夜里不唱歌。}

answers:
  - questions: ["What's your name?", "Who are you?", "Do you have a name?"]
    answer: {en: I am Robo. R-O-B-O., zh: 我叫罗博，R-O-B-O。}
  - questions: ["How old are you?", "Are you new?", "When is your birthday?"]
    answer: {en: I am one day old!, zh: 我一天大！}
  - questions: ["What can you do?", "Are you good at cooking?", "What are you good at?"]
    answer: {en: "I can cook, clean and sing.", zh: 我会做饭、打扫和唱歌。}
  - questions: ["Do you sleep?", "When do you get up?", "Do you get tired?"]
    answer: {en: I never sleep. Beep!, zh: 我从不睡觉。哔！}
  - questions: ["Do you eat?", "What do you eat?", "Are you hungry?"]
    answer: {en: I only eat electricity., zh: 我只吃电。}
  - questions: ["Do you speak Chinese?", "Can you speak Chinese?", "Do you know Chinese?"]
    answer: {en: "Sorry, I am the English model.", zh: 抱歉，我是英语版。}

departures:
  - kind: leaving
    reply: {en: "Goodbye, human! I will wait here.", zh: 再见，人类！我就在这儿等你。}
  - kind: complaint
    reply: {en: "Sorry. I am new, and I am learning.", zh: 对不起，我是新来的，还在学。}
  - kind: change
    reply: {en: Beep. New answer saved., zh: 哔，新答案已保存。}
  - kind: question_back
    reply: {en: "Me? I stand here all day. I love it!", zh: 我吗？我整天站在这儿，可开心了！}
  - kind: refusal
    reply: {en: OK. That is your secret., zh: 好的，这是你的秘密。}
  - kind: remark
    examples: [You are cute., I like you., You are a good robot.]
    reply: {en: Thank you! My lights are all pink now., zh: 谢谢！我的灯全变成粉色了。}

closing: {en: Now I know your day. See you in the morning!, zh: 你的一天我都记住了。明早见！}
