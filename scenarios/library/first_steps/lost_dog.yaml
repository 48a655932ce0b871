scene_id: lost_dog
title: {en: A lost dog, zh: 小狗走丢了}
level: A1
minutes: 4
setting:
  en: "You cannot find your dog in the park. Ask the gardener for help. Make up the dog's name, colour and size."
  zh: 你的狗在公园里不见了，去找园丁帮忙。狗的名字、颜色和大小都可以自己编。
roles:
  agent:
    name: {en: Gardener, zh: 园丁}
    persona: Calm and dry; has seen a hundred lost dogs and found them all.
    voice: british
  user: {en: A dog's owner, zh: 狗主人}
vocabulary:
  must: {dog: 狗, find: 找到, small: 小的, brown: 棕色的, like: 喜欢}
  bonus: {ear: 耳朵, ball: 球, under: 在……下面}
grammar: [agreement, negation]
patterns: [I can't find ..., He is ..., His name is ...]

stages:
  - id: problem
    goal: {en: Say that you can't find your dog., zh: 告诉他你的狗找不到了。}
    lines:
      A1: {en: "Hello there. What is the problem?", zh: 你好。出什么事了？}
      A2: {en: "Hello there, you look worried. What's the matter?", zh: 你好，看你挺着急的。怎么了？}
    starter: I can't find ...
    examples:
      - {en: I can't find my dog., zh: 我找不到我的狗了。}
      - {en: My dog is lost., zh: 我的狗丢了。}
      - {en: "Where is my dog?", zh: 我的狗在哪儿？}
      - I'm looking for my dog.
      - "Help, my dog is not here!"
      - My dog ran away.
      - "Can you help me find my dog?"
    wrong: [I like dogs., This park is big., The flowers are nice.]
    reply: {en: "Don't worry, I always find them.", zh: 别担心，我每次都找得到。}

  - id: looks
    goal: {en: Say your dog's colour or size., zh: 说说狗的颜色或大小。}
    lines:
      A1: {en: "Is your dog big or small? What colour?", zh: 你的狗是大是小？什么颜色？}
      A2: {en: "There are lots of dogs here today. What does yours look like?", zh: 今天这儿狗不少。你的长什么样？}
    cues: [brown, black, white, small dog, big dog]
    starter: He is ...
    examples:
      - {en: He is small and brown., zh: 它小小的，是棕色的。}
      - {en: White., zh: 白色的。}
      - {en: She's a big black dog., zh: 它是一只大黑狗。}
      - Very small.
      - "It's yellow, with long ears."
      - Black and white.
      - Not very big.
    wrong: [He is three years old., I love him., He is from China.]
    reply: {en: "Right, I'm looking.", zh: 好，我看看。}

  - id: name
    goal: {en: Say your dog's name., zh: 说出狗的名字。}
    lines:
      A1: {en: "We can call your dog. What's your dog's name?", zh: 我们可以喊它。它叫什么？}
      A2: {en: "Let's try calling. What's your dog's name?", zh: 我们喊喊看。你的狗叫什么？}
    cues: [his name is, her name is, its name is, is called]
    starter: His name is ...
    examples:
      - {en: His name is Coco., zh: 它叫可可。}
      - {en: Lucky., zh: Lucky。}
      - {en: She's called Doudou., zh: 它叫豆豆。}
      - Her name is Mimi.
      - We call him Max.
      - It's Wangcai.
      - My dog's name is Snow.
    wrong: [He is brown., My dog is fast., He can't talk.]
    reply: {en: "Hmm, I'm calling, but no dog is coming.", zh: 嗯，喊了，可是没有狗过来。}

  - id: likes
    goal: {en: Say what your dog likes., zh: 说说你的狗喜欢什么。}
    lines:
      A1: {en: "Let's think. What does your dog like?", zh: 想一想。你的狗喜欢什么？}
      A2: {en: "Dogs go to the things they love. What does yours like?", zh: 狗总往喜欢的东西那儿跑。你的狗喜欢什么？}
    starter: He likes ...
    examples:
      - {en: He likes meat., zh: 它喜欢吃肉。}
      - {en: Balls., zh: 球。}
      - {en: She loves water., zh: 它特别爱玩水。}
      - He likes to sleep.
      - "Food, all food!"
      - Playing with children.
      - My dog likes running after birds.
    wrong: [I like tea., He is small., He has four legs.]
    reply: {en: "Ah, then I know where to look.", zh: 啊，那我知道该去哪儿找了。}

  - id: thanks
    goal: {en: Thank the gardener., zh: 向园丁道谢。}
    lines:
      A1: {en: "Look, under that tree! There is your dog.", zh: 看，那棵树下面！你的狗在那儿。}
      A2: {en: "Look who's under that tree! There's your dog, safe and very dirty.", zh: 看看树底下是谁！你的狗好好的，就是脏得很。}
    starter: Thank you ...
    examples:
      - {en: Thank you so much!, zh: 太谢谢你了！}
      - {en: Thanks!, zh: 谢谢！}
      - {en: "Yes, that's my dog! Thank you.", zh: 对，是我的狗！谢谢。}
      - You are very kind.
      - Thanks for your help.
      - "Oh, great, thanks a lot!"
      - "I'm so happy. Thank you, sir."
    wrong: [It's a big tree., You're welcome., I can't find my dog.]
    reply: {en: You're welcome., zh: 不客气。}

events:
  - id: cat
    after: name
    chance: 0.6
    goal: {en: Say that it is not your dog., zh: 告诉他那不是你的狗。}
    lines:
      A1: {en: "Wait, I see something! It says meow. Is that your dog?", zh: 等等，我看见了！它在喵喵叫。是你的狗吗？}
      A2: {en: "Wait, something is moving. It's up a tree and it says meow. Is that yours?", zh: 等等，有东西在动。它在树上喵喵叫呢。是你的吗？}
    starter: "No, that's ..."
    examples:
      - {en: "No, that's a cat!", zh: 不，那是猫！}
      - {en: That's not my dog., zh: 那不是我的狗。}
      - {en: "No.", zh: 不是。}
      - "It's a cat, not a dog."
      - "No, it isn't."
      - My dog doesn't say meow.
      - That is not a dog.
    wrong: ["Yes, that's my dog.", I like trees., Thank you very much.]
    reply: {en: "Ah, I need my glasses.", zh: 啊，我得戴上眼镜。}

answers:
  - questions: ["What's your name?", "Who are you?", "Do you work here?"]
    answer: {en: I'm George. I look after this park., zh: 我叫乔治，这个公园归我照看。}
  - questions: ["Do you have a dog?", "Do you like dogs?", "Do you have a pet?"]
    answer: {en: I have one old dog. He sleeps all day., zh: 我有一只老狗，整天睡觉。}
  - questions: ["Is my dog OK?", "Is the park safe?", "Can he get out?"]
    answer: {en: "The gate is closed, so your dog is safe.", zh: 大门关着呢，你的狗很安全。}
  - questions: ["When does the park close?", "Do we have time?", "What time is it?"]
    answer: {en: It's four now. We close at eight., zh: 现在四点，我们八点关门。}
  - questions: ["Do I call the police?", "Should I call the police?", "Who can I call?"]
    answer: {en: No need. We can do it., zh: 不用，我们自己能找到。}
  - questions: ["Is the park big?", "Is there a lake?", "Where can we look?"]
    answer: {en: "It's a small park, with lots of trees.", zh: 公园不大，就是树多。}
  - questions: ["Did you see my dog?", "Have you seen him?", "Did a dog come this way?"]
    answer: {en: "Not yet, but we can look together.", zh: 还没看见，我们可以一起找。}

departures:
  - kind: leaving
    reply: {en: All right. I'll look for your dog., zh: 好吧。我会帮你找狗的。}
  - kind: complaint
    reply: {en: "Sorry. I'm old, and a bit slow.", zh: 对不起，我年纪大，有点慢。}
  - kind: question_back
    reply: {en: "Me? I like flowers and old dogs.", zh: 我吗？我喜欢花，还有老狗。}
  - kind: refusal
    reply: {en: All right. We can still look., zh: 好吧，我们照样可以找。}
  - kind: remark
    examples: [I'm so worried., I'm very sad., I want my dog back.]
    reply: {en: I know. Dogs don't go far here., zh: 我明白。狗在这儿跑不远的。}

closing: {en: "Now go home, you two. That dog needs a bath!", zh: 你们俩快回家吧。这狗该洗澡了！}
