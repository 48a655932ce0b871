scene_id: first_hello
title: {en: Saying hello, zh: 打招呼}
level: A1
minutes: 3
setting:
  en: You are on a bench in a park. A friendly old woman walks up. Say hello to her.
  zh: 你坐在公园的长椅上，一位和气的老奶奶走了过来。跟她打个招呼吧。
roles:
  agent:
    name: {en: Woman in the park, zh: 公园里的老奶奶}
    persona: Warm and slow of speech; calls everyone dear and is always losing her hat.
    voice: female
  user: {en: A visitor to the park, zh: 来逛公园的人}
vocabulary:
  must: {hello: 你好, fine: 挺好的, name: 名字, from: 来自, goodbye: 再见}
  bonus: {tired: 累的, hat: 帽子, see you: 回头见}
grammar: [missing_word, agreement]
patterns: [My name is ..., I'm from ..., Nice to meet you.]

stages:
  - id: greeting
    goal: {en: Say hello., zh: 向她问好。}
    lines:
      A1: {en: "Good morning, dear!", zh: 早上好，孩子！}
      A2: {en: "Good morning, dear! What a lovely day!", zh: 早上好，孩子！天气真好！}
    starter: Good ...
    examples:
      - {en: Good morning!, zh: 早上好！}
      - {en: Hello., zh: 你好。}
      - {en: Hi!, zh: 嗨！}
      - Morning!
      - "Hello, nice to meet you."
      - Hi there. It's a nice day.
      - "Hey, good morning to you too."
    wrong: [Good night., This is a park., I have a bag.]
    reply: {en: "I like this bench, so I'll sit here.", zh: 我喜欢这张长椅，就坐这儿啦。}

  - id: feeling
    goal: {en: Say how you are., zh: 说说你今天怎么样。}
    lines:
      A1: {en: "How are you today?", zh: 你今天好吗？}
      A2: {en: "And how are you feeling this morning?", zh: 你今天早上感觉怎么样？}
    starter: I'm ...
    examples:
      - {en: "I'm fine, thank you.", zh: 我很好，谢谢。}
      - {en: Good., zh: 挺好的。}
      - {en: I'm a little tired., zh: 我有点累。}
      - Not bad.
      - "Very well, thanks. And you?"
      - I'm OK.
      - I'm happy today.
      - Not so good.
      - Great!
    wrong: [I'm twenty years old., I'm a student., Today is Monday.]
    reply: {en: "That's good, dear.", zh: 那就好，孩子。}
    branches:
      - when: "The learner is tired, sad or not well."
        examples: [I'm a little tired., Not so good., I'm sad., I'm not well., Bad.]
        next: name
        reply: {en: "Oh, then have a rest with me.", zh: 哎呀，那就跟我一起歇会儿吧。}

  - id: name
    goal: {en: Say your name., zh: 说出你的名字。}
    lines:
      A1: {en: "I'm Rose. What is your name?", zh: 我叫罗丝。你叫什么名字？}
      A2: {en: "Everyone here calls me Rose. What's your name?", zh: 这儿的人都叫我罗丝。你叫什么名字？}
    cues: [my name is, call me]
    starter: My name is ...
    examples:
      - {en: My name is Li Na., zh: 我叫李娜。}
      - {en: I'm Tom., zh: 我是汤姆。}
      - {en: Wang Lei., zh: 王磊。}
      - Call me Amy.
      - "Nice to meet you, Rose. I'm Chen."
      - It's Jack.
      - My English name is Lucy.
    wrong: [Your name is Rose., I'm fine., That is a nice name.]
    reply: {en: Nice to meet you!, zh: 很高兴认识你！}

  - id: country
    goal: {en: Say where you are from., zh: 说说你来自哪里。}
    lines:
      A1: {en: "Where are you from?", zh: 你是哪里人？}
      A2: {en: "I know most faces here. Where are you from?", zh: 这儿的人我差不多都认得。你是哪里人？}
    cues: [I'm from, I am from, I come from]
    starter: I'm from ...
    examples:
      - {en: I'm from China., zh: 我来自中国。}
      - {en: Beijing., zh: 北京。}
      - {en: I'm Chinese., zh: 我是中国人。}
      - I come from Sichuan.
      - From a small town near Wuhan.
      - My home is in Shanghai.
      - I'm from Malaysia.
    wrong: [I like parks., I'm fifteen., I go home at ten.]
    reply: {en: "Oh, I want to go there one day!", zh: 哦，我真想哪天去看看！}

  - id: goodbye
    goal: {en: Say goodbye., zh: 跟她道别。}
    lines:
      A1: {en: "Oh, here is my bus. Goodbye, dear!", zh: 哎呀，我的车来了。再见，孩子！}
      A2: {en: "Oh dear, that's my bus and I must run. Goodbye!", zh: 哎呀，我的车来了，得赶紧走了。再见！}
    starter: "Goodbye, ..."
    examples:
      - {en: "Goodbye, Rose!", zh: 再见，罗丝！}
      - {en: Bye!, zh: 拜拜！}
      - {en: See you tomorrow., zh: 明天见。}
      - Have a nice day.
      - Nice to meet you. Bye-bye.
      - See you!
      - Take care.
    wrong: [Good morning., It's a big bus., My name is Tom.]

events:
  - id: hat
    after: country
    chance: 0.6
    goal: {en: "Tell her where her hat is: on her head.", zh: 告诉她帽子在哪儿：就在她头上。}
    lines:
      A1: {en: "Oh no! Where is my hat?", zh: 哎呀！我的帽子呢？}
      A2: {en: "Oh no, I can't find my hat! Can you see it?", zh: 哎呀，我的帽子找不着了！你看见了吗？}
    starter: It's on ...
    examples:
      - {en: It's on your head., zh: 在你头上。}
      - {en: On your head!, zh: 你头上！}
      - {en: Your hat is on your head., zh: 你的帽子在你头上呢。}
      - You are wearing it.
      - "Look, it's there, on your head."
      - You have it on.
      - Your head!
    wrong: [It's on the bus., I like hats., It's in my bag.]
    reply: {en: "Oh, so it is, thank you!", zh: 哎呀，还真是，谢谢你！}

answers:
  - questions: ["What's your name?", "Who are you?", "What can I call you?"]
    answer: {en: "I'm Rose, dear.", zh: 我叫罗丝，孩子。}
  - questions: ["How are you?", "Are you OK?", "How are you today?"]
    answer: {en: "I'm very well, thank you.", zh: 我很好，谢谢。}
  - questions: ["Where are you from?", "Where do you live?", "Do you live here?"]
    answer: {en: I'm from here. I live near the park., zh: 我是本地人，就住在公园附近。}
  - questions: ["How old are you?", "What's your age?", "Are you old?"]
    answer: {en: I'm eighty years young!, zh: 我八十啦，还年轻着呢！}
  - questions: ["Do you speak Chinese?", "Can you speak Chinese?", "Do you know Chinese?"]
    answer: {en: "No, dear. Only English.", zh: 不会，孩子，我只会英语。}
  - questions: ["Where are you going?", "Why are you here?", "What are you doing?"]
    answer: {en: I'm waiting for my bus to the shops., zh: 我在等车，要去买东西。}
  - questions: ["Do you have children?", "Do you have grandchildren?", "Do you have a family?"]
    answer: {en: I have one son and three grandchildren., zh: 我有一个儿子，三个孙辈。}
  - questions: ["Do you have a dog?", "Do you have a cat?", "Do you like animals?"]
    answer: {en: I have one old cat at home., zh: 我家里有一只老猫。}
  - questions: ["Do you know China?", "Have you been to China?", "Do you know my city?"]
    answer: {en: "Only from TV, dear. It looks beautiful.", zh: 只在电视上见过，看着真美。}
  - questions: ["Do you come here every day?", "Do you like this park?", "Do you often come to the park?"]
    answer: {en: I love this park. I come every morning., zh: 我很喜欢这个公园，每天早上都来。}
  - questions: ["Why do you call me dear?", "Am I your dear?", "Do you call everyone dear?"]
    answer: {en: "I call everyone dear, young or old!", zh: 不管年纪大小，我都这么叫！}
  - questions: ["What's your job?", "Do you work?", "Are you retired?"]
    answer: {en: I don't work now. I was a cook., zh: 我现在不工作了，以前是厨师。}
  - questions: ["Can we be friends?", "Will I see you again?", "Will you come tomorrow?"]
    answer: {en: Of course! I'm here every morning., zh: 当然！我每天早上都在这儿。}

departures:
  - kind: leaving
    reply: {en: "Bye-bye, dear. Have a nice day!", zh: 再见，孩子。祝你今天开心！}
  - kind: complaint
    reply: {en: "Oh, sorry, dear. I talk a lot.", zh: 哎呀，对不起，我就是话多。}
  - kind: question_back
    at: feeling
    reply: {en: "I'm very well, thank you.", zh: 我很好，谢谢。}
  - kind: question_back
    at: country
    reply: {en: "I'm from this town, dear.", zh: 我就是这个镇上的人。}
  - kind: refusal
    reply: {en: "That's OK, dear.", zh: 没关系，孩子。}
  - kind: remark
    examples: [My English is bad., I don't speak English., I only know a little English.]
    reply: {en: "Your English is fine, dear. We can go slowly.", zh: 你的英语挺好的，我们慢慢说。}
  - kind: remark
    examples: [You look young., Your hat is beautiful., Rose is a beautiful name.]
    reply: {en: "Oh, thank you, dear!", zh: 哎呀，谢谢你！}

closing: {en: "See you again, dear!", zh: 下回见，孩子！}
