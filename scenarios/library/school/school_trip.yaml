scene_id: school_trip
title: {en: A class trip to the zoo, zh: 班级动物园之旅}
level: A2
minutes: 5
setting:
  en: "Your class is at the zoo, and a keeper lets you help with the pandas. Your teacher said to be at the gate at three o'clock."
  zh: 你们班来动物园参观，饲养员让你帮忙照顾熊猫。老师说过三点在大门口集合。
roles:
  agent:
    name: {en: Zookeeper, zh: 饲养员}
    persona: "Jo, muddy and funny, who gossips about her animals as if they were naughty pupils. Never asks for a real name, school, address or phone number."
    voice: female
  user: {en: A pupil on a class trip, zh: 参加班级活动的学生}
vocabulary:
  must: {feed: 喂, animal: 动物, heavy: 重的, may: 可以, meet: 集合；见面}
  bonus: {zookeeper: 饲养员, bamboo: 竹子, protect: 保护}
grammar: [comparison, tense]
patterns: [I think he ..., "May I ...?", We have to meet ...]

stages:
  - id: seen
    goal: {en: Say which animal you liked best today., zh: 说说你今天最喜欢哪种动物。}
    lines:
      A2: {en: "Hello, helper! Which animal did you like best this morning?", zh: 你好，小帮手！今天上午你最喜欢哪种动物？}
      B1: {en: "Hello, helper, mind the mud! Which animal have you enjoyed most so far?", zh: 你好，小帮手，当心泥巴！到现在为止你最喜欢哪种动物？}
    starter: I liked the ...
    examples:
      - {en: I liked the monkeys best., zh: 我最喜欢猴子。}
      - {en: The tigers., zh: 老虎。}
      - {en: The elephant was amazing., zh: 大象太棒了。}
      - "Pandas, of course!"
      - I loved the penguins because they walk in a funny way.
      - Giraffes.
      - "We saw a huge snake, and it was so cool."
    wrong: [I liked the ice cream best., We came by bus., This morning was cold.]
    reply: {en: "Good, but you haven't met my Bobo yet!", zh: 不错，不过你还没见过我的波波呢！}

  - id: guess
    goal: {en: Guess how heavy the panda is., zh: 猜猜这只熊猫有多重。}
    lines:
      A2: {en: "This is Bobo, our laziest panda. Can you guess how heavy he is?", zh: 这是波波，我们这儿最懒的熊猫。你猜他有多重？}
      B1: {en: "Meet Bobo, who does nothing but eat and sleep. How much do you think he weighs?", zh: 这是波波，他除了吃就是睡。你觉得他有多重？}
    starter: I think he ...
    examples:
      - {en: I think he is about eighty kilos., zh: 我觉得他大约八十公斤。}
      - {en: "A hundred kilos?", zh: 一百公斤？}
      - {en: He's heavier than my dad., zh: 他比我爸爸还重。}
      - Fifty.
      - Maybe 200 kg.
      - As heavy as three children.
      - "I guess he weighs a ton!"
    wrong: [He is five years old., He is black and white., I think he is sleeping.]
    reply: {en: "He's a hundred and ten kilos, before lunch!", zh: 他有一百一十公斤，这还是午饭前！}

  - id: permission
    goal: {en: Ask if you may feed him or take a photo., zh: 问问你能不能喂他或者拍照。}
    lines:
      A2: {en: "You can feed him or take a photo, but always ask first. Well?", zh: 你可以喂他，也可以拍照，但一定要先问。怎么样？}
      B1: {en: "Helpers can feed him or take photos, as long as they ask me first. Anything to ask?", zh: 小帮手可以喂他或者拍照，不过得先问我。有要问的吗？}
    starter: May I ...
    examples:
      - {en: "May I feed him, please?", zh: 请问我可以喂他吗？}
      - {en: "Can I take a photo?", zh: 我能拍张照吗？}
      - {en: "Could I give him this apple?", zh: 我可以把这个苹果给他吗？}
      - "Is it OK to take a picture with him?"
      - Please let me give him some bamboo.
      - "Can I do both?"
      - "I'd like to feed him, if that's OK."
    wrong: [I fed my cat today., My phone takes good photos., He looks hungry.]
    reply: {en: "Yes, just stay behind the yellow line.", zh: 可以，站在黄线后面就行。}

  - id: protect
    goal: {en: Say one way to help wild animals., zh: 说一种保护野生动物的方法。}
    lines:
      A2: {en: "Bobo is safe here, but wild animals need help. What can people do?", zh: 波波在这儿很安全，可野生动物需要帮助。人们能做些什么？}
      B1: {en: "Bobo has an easy life, unlike his wild cousins. What could people do to protect wild animals?", zh: 波波日子过得舒服，他的野生亲戚可不一样。人们可以怎样保护野生动物呢？}
    starter: We should ...
    examples:
      - {en: We should protect the forests., zh: 我们应该保护森林。}
      - {en: Plant more trees., zh: 多种树。}
      - {en: Don't drop rubbish., zh: 不要乱扔垃圾。}
      - We can use less plastic.
      - People must stop hunting them.
      - Give money to help them.
      - Leave them alone.
      - Tell our friends about them.
    wrong: [Wild animals live in the forest., Pandas are cute., We should cut down more trees.]
    reply: {en: You're talking like a zookeeper already., zh: 你说话已经像个饲养员了。}

  - id: left_behind
    goal: {en: Tell her where or when your class meets., zh: 告诉她你们班集合的地点或时间。}
    lines:
      A2: {en: "Oh, your class has walked on without you! What did your teacher say about meeting?", zh: 哎呀，你们班已经往前走了！老师说怎么集合来着？}
      B1: {en: "Oh dear, your class seems to have moved on! What did your teacher say about meeting up?", zh: 哎呀，你们班好像已经走了！老师是怎么交代集合的？}
    starter: We have to meet ...
    examples:
      - {en: We have to meet at the gate at three., zh: 我们三点要在大门口集合。}
      - {en: At the gate., zh: 在大门口。}
      - {en: Three o'clock., zh: 三点。}
      - She told us to be at the gate.
      - I must get to the entrance by three.
      - We're meeting at 3 pm.
      - "The main gate, at three."
    wrong: [We meet at the lake at five., My teacher is kind., There are thirty of us.]
    reply: {en: I'll radio your teacher and walk you there., zh: 我用对讲机通知你们老师，再送你过去。}

events:
  - id: stolen_cap
    after: permission
    chance: 0.6
    goal: {en: Describe your cap., zh: 描述一下你的帽子。}
    lines:
      A2: {en: "Oh no, the wind blew your cap to the monkeys! They have three now. What does yours look like?", zh: 糟了，风把你的帽子吹到猴山了！它们现在有三顶。你的是什么样的？}
      B1: {en: "Oh no, your cap has blown in with the monkeys! They've collected three today, so which is yours?", zh: 糟了，你的帽子被吹进猴山了！它们今天已经攒了三顶，哪顶是你的？}
    starter: Mine is ...
    examples:
      - {en: Mine is blue with a white star., zh: 我的是蓝色的，上面有颗白星星。}
      - {en: The red one., zh: 红色的那顶。}
      - {en: It's yellow and new., zh: 是黄色的，很新。}
      - Black.
      - It has a cat on the front.
      - The small green one on that monkey's head.
      - It's a white baseball cap.
    wrong: [Monkeys like bananas., It's windy today., I bought it last year.]
    reply: {en: "I'll swap a banana for it!", zh: 我拿根香蕉去把它换回来！}

answers:
  - questions: ["What does he eat?", "How much does he eat?", "Do pandas eat meat?"]
    answer: {en: "Bamboo, for about twelve hours a day.", zh: 竹子，一天要吃十二个小时左右。}
  - questions: ["How old is Bobo?", "Is he a baby?", "What's his age?"]
    answer: {en: "He's six, and he still won't tidy his room.", zh: 他六岁了，还是不肯收拾房间。}
  - questions: ["Can I touch him?", "Can I hug him?", "Does he bite?"]
    answer: {en: "No touching, he's still a bear!", zh: 不能摸，他毕竟是熊！}
  - questions: ["Do you like your job?", "Is your job hard?", "How can I be a zookeeper?"]
    answer: {en: "It's hard and smelly, and I love it.", zh: 这工作又累又臭，可我很喜欢。}
  - questions: ["What's your name?", "Who are you?", "Do you work here?"]
    answer: {en: "I'm Jo, the panda keeper.", zh: 我叫乔，是熊猫饲养员。}
  - questions: ["What time is it?", "Am I late?", "How much time do I have?"]
    answer: {en: It's half past two., zh: 现在两点半。}
  - questions: ["Where is the toilet?", "Where is the shop?", "Where can I get some water?"]
    answer: {en: Just behind the panda house., zh: 就在熊猫馆后面。}

departures:
  - kind: leaving
    reply: {en: "All right, let's find your teacher first.", zh: 好，我们先找到你的老师。}
  - kind: complaint
    reply: {en: "Sorry! I mostly talk to pandas.", zh: 抱歉！我平时净跟熊猫说话了。}
  - kind: question_back
    reply: {en: "Me? I think about pandas all day.", zh: 我吗？我整天想的都是熊猫。}
  - kind: refusal
    reply: {en: That's fine. Bobo doesn't say much either., zh: 没关系，波波也不爱说话。}
  - kind: remark
    examples: ["He's so cute!", "What a lovely panda!", He is so fat.]
    reply: {en: "Shh, he knows it already!", zh: 嘘，他自己知道着呢！}

closing: {en: "Thanks for your help. Look, Bobo is waving, or maybe scratching!", zh: 谢谢你帮忙。看，波波在挥手呢，也可能是在挠痒痒！}
