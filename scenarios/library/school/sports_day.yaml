scene_id: sports_day
title: {en: Sports day, zh: 运动会}
level: A1
minutes: 5
setting:
  en: "It's sports day. Your class is just behind Class Two, and your team captain needs your help."
  zh: 今天开运动会。你们班的分数紧跟在二班后面，队长需要你帮忙。
roles:
  agent:
    name: {en: Team captain, zh: 队长}
    persona: "Kate, who has a whistle and too much energy. She wants to win, but cares more about her friends. Never asks for personal details."
    voice: female
  user: {en: A pupil on her team, zh: 她的队员}
vocabulary:
  must: {run: 跑, jump: 跳, race: 赛跑, win: 赢, tired: 累的}
  bonus: {cheer: 加油, team: 队, medal: 奖牌}
grammar: [verb_form, comparison]
patterns: [I can ..., I feel ..., "Are you OK?"]

stages:
  - id: event
    goal: {en: Choose running or jumping., zh: 选择跑步或跳远。}
    lines:
      A1: {en: "You, I need you! Can you run or jump for our class?", zh: 你，就是你！你能为我们班跑步还是跳远？}
      A2: {en: "There you are, we need one more person! Will you do the race or the long jump?", zh: 可找到你了，我们还差一个人！你参加赛跑还是跳远？}
    starter: I can ...
    examples:
      - {en: I can run for our class., zh: 我可以为我们班跑步。}
      - {en: Jump., zh: 跳远。}
      - {en: I'll do the race., zh: 我参加赛跑。}
      - "Running, please."
      - "I can't run fast, but I can jump."
      - The long jump is better for me.
      - "I can do both!"
    wrong: [Our class has forty pupils., It's hot today., I can sing.]
    reply: {en: "Great, you're on my list!", zh: 太好了，把你写上了！}

  - id: feeling
    goal: {en: Say how you feel before your turn., zh: 说说你上场前的感觉。}
    lines:
      A1: {en: "You're next, and everyone is looking! How do you feel?", zh: 下一个就是你，大家都看着呢！你感觉怎么样？}
      A2: {en: "It's nearly your turn, and the whole school is watching! How are you feeling?", zh: 马上轮到你了，全校都看着呢！你感觉怎么样？}
    starter: I feel ...
    cues: [nervous, excited]
    examples:
      - {en: I feel a little nervous., zh: 我有点紧张。}
      - {en: "Great!", zh: 好极了！}
      - {en: I'm ready., zh: 我准备好了。}
      - Excited.
      - Not good. My legs are shaking.
      - I'm tired already.
      - "I'm OK, I think."
      - "I'm scared, but I'll try."
      - Nervous.
    wrong: [I am twelve., They are my classmates., My shoes are new.]
    reply: {en: "Just do your best, and wow, you're second!", zh: 尽力就好——哇，你得了第二！}

  - id: cheer
    goal: {en: Shout something to cheer for Sam., zh: 喊一句话，给萨姆加油。}
    lines:
      A1: {en: "Now Sam is running. Shout something for him!", zh: 现在是萨姆在跑。给他喊两句！}
      A2: {en: "Now Sam is running, and he's slowing down. Shout something!", zh: 现在是萨姆在跑，他慢下来了。快喊两句！}
    starter: Come on ...
    examples:
      - {en: "Come on, Sam, you can do it!", zh: 加油，萨姆，你能行！}
      - {en: "Go, go, go!", zh: 冲，冲，冲！}
      - {en: "Run faster!", zh: 再跑快点！}
      - "Don't give up!"
      - "Keep going, Sam!"
      - "Come on!"
      - "You're nearly there!"
      - "Sam is the best!"
    wrong: [Sam is a boy., "Stop, Sam, go home.", I am second.]
    reply: {en: "He can hear you!", zh: 他听到了！}

  - id: fall
    goal: {en: "Ask Sam if he is OK, or offer to help him.", zh: 问问萨姆有没有事，或者主动帮他。}
    lines:
      A1: {en: "Oh no, Sam is on the ground! Run to him! What do you say?", zh: 糟了，萨姆摔倒了！快过去！你要对他说什么？}
      A2: {en: "Oh no, Sam has fallen over at the line! You're nearest. What do you say to him?", zh: 糟了，萨姆在终点摔倒了！你离得最近。你要对他说什么？}
    starter: Are you ...
    examples:
      - {en: "Are you OK, Sam?", zh: 萨姆，你没事吧？}
      - {en: Let me help you., zh: 我来帮你。}
      - {en: "Does it hurt?", zh: 疼不疼？}
      - "Can you stand up?"
      - Take my hand.
      - Don't move. I'll get a teacher.
      - "Are you all right?"
      - "Do you need the nurse?"
    wrong: [You are too slow., The ground is green., I want to win.]
    reply: {en: "Phew, he's fine, he only lost a shoe!", zh: 呼，他没事，只是跑掉了一只鞋！}

  - id: winner
    goal: {en: Say something nice to the winners., zh: 对获胜的班级说句好话。}
    lines:
      A1: {en: "Class Two wins by one point! Here they come. Can you say something nice?", zh: 二班赢了，就多一分！他们过来了。你能说句好听的吗？}
      A2: {en: "Class Two won by one point, and here they come. I can't speak, so you say something nice!", zh: 二班以一分获胜，他们过来了。我说不出话了，你来说句好听的！}
    starter: Well done ...
    examples:
      - {en: "Well done, you are very fast!", zh: 真棒，你们跑得真快！}
      - {en: "Congratulations!", zh: 恭喜！}
      - {en: Good game., zh: 比得真精彩。}
      - "Good job, Class Two."
      - You were better today.
      - I'm happy for you.
      - "Great race! See you next year."
      - Well done!
    wrong: [We are the winners., You are a bad team., Class Two is next to our room.]
    reply: {en: "You're a better sport than me!", zh: 你比我有风度！}

events:
  - id: rain
    after: event
    chance: 0.5
    goal: {en: Say where the team can wait., zh: 说说大家可以去哪里躲雨。}
    lines:
      A1: {en: "Wait, stop, it's raining! Where can we all go?", zh: 等等，停，下雨了！我们大家去哪儿？}
      A2: {en: "Wait, it's starting to rain! Where can the team wait?", zh: 等等，下雨了！大家可以去哪儿躲一躲？}
    starter: Let's go to ...
    examples:
      - {en: Let's go to the gym., zh: 我们去体育馆吧。}
      - {en: Our classroom., zh: 我们的教室。}
      - {en: "Under my umbrella!", zh: 到我的伞下面来！}
      - Inside.
      - We can wait in the dining hall.
      - Run to that tent.
      - Let's stay here. It's only a little rain.
    wrong: [I don't like rain., It rains in summer., The sky is grey.]
    reply: {en: "Oh look, the sun is back!", zh: 快看，太阳又出来了！}

answers:
  - questions: ["How far is the race?", "How long do I run?", "Is it a long race?"]
    answer: {en: It's only one hundred metres., zh: 只有一百米。}
  - questions: ["Who is winning?", "What's the score?", "Are we first?"]
    answer: {en: "It's very close between us and Class Two!", zh: 我们和二班咬得很紧！}
  - questions: ["What's the prize?", "Do I get a medal?", "What do we win?"]
    answer: {en: The top three get a medal., zh: 前三名都有奖牌。}
  - questions: ["Can I have some water?", "Where is the water?", "Can I have a drink?"]
    answer: {en: "Here, take this bottle.", zh: 给，拿着这瓶。}
  - questions: ["Why don't you run?", "Are you in a race?", "What's your sport?"]
    answer: {en: "I'm in five races today!", zh: 我今天要跑五场呢！}
  - questions: ["What's your name?", "Who are you?", "Are you the captain?"]
    answer: {en: "I'm Kate, your captain!", zh: 我是凯特，你们的队长！}
  - questions: ["Who is Sam?", "Is Sam in our class?", "Which one is Sam?"]
    answer: {en: "He's our runner, the boy in red.", zh: 他是我们班的选手，穿红衣服的那个。}

departures:
  - kind: refusal
    at: [event]
    examples: ["Neither, I'm too slow.", I can't run or jump., Neither.]
    reply: {en: "OK, you can cheer with me.", zh: 好吧，那你跟我一起加油。}
    next: cheer
  - kind: leaving
    reply: {en: "OK, go and rest. We'll miss you!", zh: 好，去休息吧。我们会想你的！}
  - kind: complaint
    reply: {en: "Sorry, I get loud on sports day!", zh: 抱歉，一到运动会我嗓门就大！}
  - kind: question_back
    reply: {en: "Me? I feel like a rocket!", zh: 我吗？我感觉自己像火箭！}
  - kind: refusal
    at: [event]
    reply: {en: "OK, you can cheer with me.", zh: 好吧，那你跟我一起加油。}
    next: cheer
  - kind: remark
    examples: [I'm bad at sports., I'm very slow., I don't like PE.]
    reply: {en: "That's OK. Just have fun!", zh: 没关系，开心就好！}

closing: {en: "Next year we'll win! Now, ice cream for the team!", zh: 明年我们一定赢！现在，全队吃冰淇淋去！}
