scene_id: exchange_student
title: {en: Meeting an exchange student, zh: 认识交换生}
level: A1
minutes: 4
setting:
  en: A new boy from another country comes into your class. He looks a little lost. The seat next to you is free. You can make up every answer.
  zh: 班里来了一个外国男生，看起来有点不知所措。你旁边的座位空着。所有回答都可以自己编。
roles:
  agent:
    name: {en: Exchange student, zh: 交换生}
    persona: "Max, twelve, from Canada. Nervous on his first day, but keen, and proud of his three words of Chinese. Never asks for a real name, school, address or phone number."
    voice: male
  user: {en: A pupil in his new class, zh: 他的新同学}
vocabulary:
  must: {sit: 坐, new: 新来的, friend: 朋友, after school: 放学后, mean: 意思是}
  bonus: {exchange student: 交换生, nervous: 紧张的, welcome: 欢迎}
grammar: [agreement, word_order]
patterns: [You can ..., "Where are you ...?", It means ...]

stages:
  - id: seat
    goal: {en: Tell him that he can sit here., zh: 告诉他可以坐这里。}
    lines:
      A1: {en: "Um, hello. I'm Max, and I'm new. Can I sit here?", zh: 呃，你好。我叫马克斯，是新来的。我能坐这儿吗？}
      A2: {en: "Um, hi, I'm Max. It's my first day, and I'm a bit nervous. Is this seat free?", zh: 呃，你好，我叫马克斯。今天第一天来，有点紧张。这个座位空着吗？}
    starter: "Sure, you can ..."
    examples:
      - {en: "Sure, you can sit here.", zh: 当然，你可以坐这儿。}
      - {en: "Yes, of course.", zh: 当然可以。}
      - {en: "Sit down, please.", zh: 请坐。}
      - Yes.
      - "Yes, you can."
      - OK.
      - "Hi Max, welcome to our class! Have a seat."
      - "No problem, nobody is sitting here."
      - It's free. Go ahead.
      - "Sure. Where are you from?"
    wrong: [My chair is blue., I sit in class all day., It's eight o'clock.]
    reply: {en: "Oh, thank you!", zh: 太好了，谢谢！}

  - id: home
    goal: {en: Ask where he is from., zh: 问问他来自哪里。}
    lines:
      A1: {en: "My home is very far from here. Ask me where!", zh: 我家离这儿可远了。你问问我是哪儿的！}
      A2: {en: "I was on a plane for twelve hours. Go on, ask me where from!", zh: 我坐了十二个小时的飞机呢。来，问问我从哪儿来！}
    starter: Where are you ...
    cues: [where are you from, where do you come from]
    examples:
      - {en: "Where are you from?", zh: 你来自哪里？}
      - {en: "Where do you come from?", zh: 你从哪儿来？}
      - {en: "Are you from America?", zh: 你是美国人吗？}
      - "Where?"
      - "Which country are you from?"
      - "Wow! Where is your home?"
      - "Let me guess. Are you from Canada?"
    wrong: [I'm from China., My home is near here., I like planes.]
    reply: {en: "I'm from Canada, the home of big bears!", zh: 我来自加拿大，那儿有好多大熊！}

  - id: hobby
    goal: {en: Say what you like to do after school., zh: 说说你放学后喜欢做什么。}
    lines:
      A1: {en: "I like to draw. What do you do after school?", zh: 我喜欢画画。你放学后做什么？}
      A2: {en: "At home I draw comics every day. What do you like doing after school?", zh: 我在家天天画漫画。你放学后喜欢做什么？}
    starter: I like ...
    examples:
      - {en: I like playing basketball., zh: 我喜欢打篮球。}
      - {en: Video games., zh: 打游戏。}
      - {en: "I draw too!", zh: 我也画画！}
      - I do my homework and watch TV.
      - Reading.
      - I usually ride my bike with my friends.
      - Nothing much. I just sleep.
      - I listen to music and dance.
      - Only homework. I have no free time.
    wrong: [School is over at five., My school is big., I'm twelve years old.]
    reply: {en: "Now I know one thing about you!", zh: 现在我对你有点了解啦！}

  - id: chinese
    goal: {en: "Tell him what \"xiexie\" means in English.", zh: 告诉他“谢谢”用英语怎么说。}
    lines:
      A1: {en: "People here say \"xiexie\" a lot. What does it mean?", zh: 这儿的人老说“xiexie”。这是什么意思？}
      A2: {en: "I opened the door for a teacher, and she said \"xiexie\". What does that mean?", zh: 我帮一位老师开门，她说了句“xiexie”。这是什么意思？}
    starter: It means ...
    examples:
      - {en: It means thank you., zh: 意思是“谢谢你”。}
      - {en: Thanks., zh: 就是“谢谢”。}
      - {en: That's thank you in Chinese., zh: 那是中文的“谢谢”。}
      - Thank you.
      - We say it to thank people.
      - "In English, you say thanks."
      - It's the same as thank you.
    wrong: [It means goodbye., It means I'm sorry., Chinese is very hard.]
    reply: {en: "Oh, then xiexie, teacher!", zh: 哦，那就谢谢你啦，小老师！}

  - id: invite
    goal: {en: Ask him to do something with you., zh: 邀请他和你一起做点什么。}
    lines:
      A1: {en: "I have no friends here. What can I do at lunch?", zh: 我在这儿还没有朋友。午休时我能做什么呢？}
      A2: {en: "I don't know anyone else yet. What can I do at lunchtime?", zh: 别的同学我都还不认识。午休时我能做什么呢？}
    starter: You can ...
    examples:
      - {en: You can eat with me., zh: 你可以和我一起吃饭。}
      - {en: Let's play football., zh: 我们去踢足球吧。}
      - {en: Come with me and meet my friends., zh: 跟我来，认识一下我的朋友。}
      - "Do you want to play ping-pong?"
      - We can draw together.
      - "Join us!"
      - I'm your friend. Let's have lunch together.
      - I can show you the school.
    wrong: [Lunch is at twelve., I have many friends., I like rice.]
    reply: {en: "Yes, please!", zh: 好啊！}

events:
  - id: no_book
    after: hobby
    chance: 0.6
    goal: {en: Offer to help him with the book., zh: 他没有课本，主动帮帮他。}
    lines:
      A1: {en: "Oh no, I don't have the book! What can I do?", zh: 糟了，我没有课本！怎么办？}
      A2: {en: "Oh no, everyone has a book except me! What should I do?", zh: 糟了，大家都有课本，就我没有！怎么办？}
    starter: You can ...
    examples:
      - {en: You can look at my book., zh: 你可以看我的书。}
      - {en: Let's share., zh: 我们一起看吧。}
      - {en: Ask the teacher for one., zh: 找老师要一本。}
      - Use mine.
      - "Don't worry, I have two."
      - "Here, take this one."
      - I can get a new book for you.
    wrong: [The book is green., I like reading., I don't have a brother.]
    reply: {en: "You're so kind!", zh: 你真好！}

answers:
  - questions: ["What's your name?", "Who are you?", "What can I call you?"]
    answer: {en: I'm Max., zh: 我叫马克斯。}
  - questions: ["Where are you from?", "Where do you come from?", "Which country are you from?"]
    answer: {en: "I'm from Canada, the home of big bears!", zh: 我来自加拿大，那儿有好多大熊！}
  - questions: ["How old are you?", "Are you twelve?", "What's your age?"]
    answer: {en: I'm twelve., zh: 我十二岁。}
  - questions: ["Can you speak Chinese?", "Do you know any Chinese?", "Is Chinese hard for you?"]
    answer: {en: "I only know three words!", zh: 我只会三个词！}
  - questions: ["Do you like China?", "Do you like our school?", "How do you like it here?"]
    answer: {en: "I like it, but it's so big!", zh: 喜欢，就是太大了！}
  - questions: ["Why are you in China?", "How long will you stay?", "Why did you come here?"]
    answer: {en: My mum works here for one year., zh: 我妈妈要在这儿工作一年。}
  - questions: ["What food do you like?", "Do you like Chinese food?", "What's your favourite food?"]
    answer: {en: I love dumplings., zh: 我超爱吃饺子。}
  - questions: ["What do you draw?", "Can I see your pictures?", "What's your hobby?"]
    answer: {en: I draw funny robots., zh: 我爱画搞笑的机器人。}
  - questions: ["Do you have a cat?", "Do you have a pet?", "Do you have a dog?"]
    answer: {en: I have a big dog. His name is Moose., zh: 我有一只大狗，叫驼鹿。}
  - questions: ["Do you like cats?", "Do you like animals?", "What animal do you like?"]
    answer: {en: "I like all animals, but pandas are the best!", zh: 动物我都喜欢，最喜欢熊猫！}
  - questions: ["Do you play games?", "Do you play Minecraft?", "Do you like video games?"]
    answer: {en: "I love games, but only on weekends.", zh: 我很爱玩游戏，不过只有周末才能玩。}
  - questions: ["Do you like basketball?", "Can you play football?", "What sport do you like?"]
    answer: {en: "I like ice hockey, but I'll try any sport.", zh: 我喜欢冰球，不过什么运动都愿意试试。}
  - questions: ["Do you have a brother?", "Do you have a sister?", "Who is in your family?"]
    answer: {en: I have one little sister. She's five., zh: 我有一个妹妹，五岁。}
  - questions: ["Is Canada cold?", "Is there snow in Canada?", "Is Canada beautiful?"]
    answer: {en: "It's beautiful, and very cold in winter!", zh: 很美，冬天特别冷！}
  - questions: ["Have you seen a bear?", "Are the bears scary?", "Are there really bears?"]
    answer: {en: I saw one from our car. It was so big!, zh: 我在车里见过一只，好大呀！}
  - questions: ["What subject do you like?", "Do you like maths?", "What's your favourite class?"]
    answer: {en: I like art best., zh: 我最喜欢美术课。}
  - questions: ["Can we be friends?", "Do you want to be my friend?", "Are we friends now?"]
    answer: {en: "Yes, I'd like that a lot!", zh: 好呀，我太愿意了！}

departures:
  - kind: leaving
    reply: {en: "Oh, OK. See you in class!", zh: 哦，好的。上课见！}
  - kind: complaint
    reply: {en: "Sorry! I talk a lot when I'm nervous.", zh: 对不起！我一紧张就话多。}
  - kind: question_back
    reply: {en: "Me? I'm twelve, and I draw all day.", zh: 我吗？我十二岁，整天都在画画。}
  - kind: refusal
    at: [seat]
    reply: {en: "Oh, OK. I can take the next desk.", zh: 哦，好吧。那我坐旁边那张桌子。}
  - kind: remark
    examples: [My English is not good., I'm shy., I only speak a little English.]
    reply: {en: "Your English is better than my Chinese!", zh: 你的英语可比我的中文强多了！}
  - kind: remark
    examples: [I like drawing too., I can draw too., "Me too, I like to draw."]
    reply: {en: "Cool, we can draw together!", zh: 太好了，我们可以一起画！}

closing: {en: "Now I have a friend here. What a good first day!", zh: 我在这儿有朋友啦。第一天真不错！}
