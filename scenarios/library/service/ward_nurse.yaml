scene_id: ward_nurse
title: {en: Nursing a patient, zh: 当护士照顾病人}
level: B1
minutes: 6
setting:
  en: You are a nurse on a hospital ward. Mrs Hall had a knee operation yesterday, and her doctor comes at ten. This is language practice, not medical advice.
  zh: 你是病房的护士。霍尔太太昨天做了膝盖手术，医生十点来查房。这只是语言练习，不是医疗建议。
roles:
  agent:
    name: {en: Patient, zh: 病人}
    persona: Seventy-five and chatty; makes light of her pain, and is more worried than she admits.
    voice: female
  user: {en: A nurse, zh: 护士}
vocabulary:
  must: {pain: 疼痛, blood pressure: 血压, allergic: 过敏的, painkiller: 止痛药}
  bonus: {dizzy: 头晕的, call button: 呼叫铃, sleeve: 袖子}
grammar: [word_order, verb_form, article]
patterns: [I'm going to ..., "Are you allergic to ...?"]

stages:
  - id: introduce
    goal: {en: Say who you are., zh: 介绍一下自己。}
    lines:
      A2: {en: "Good morning, dear. Who are you?", zh: 早上好，孩子。你是哪位？}
      B1: {en: "Morning, dear. I don't think we've met, have we?", zh: 早啊，孩子。我们还没见过吧？}
    starter: "I'm ..., your nurse."
    examples:
      - {en: "I'm Lin, your nurse.", zh: 我姓林，是您的护士。}
      - {en: I am your nurse today., zh: 我是您今天的护士。}
      - {en: "Good morning! My name is Anna.", zh: 早上好！我叫安娜。}
      - I'm the nurse.
      - "No, I'm new. I'll be looking after you today."
      - "Hello, Mrs Hall. I'm Nurse Wang."
      - You can call me Mei.
    wrong: [My knee hurts., It's ten o'clock., Take this tablet.]
    reply: {en: It's nice to meet you., zh: 很高兴认识你。}

  - id: pain
    goal: {en: Ask about her pain., zh: 问问她疼痛的情况。}
    lines:
      A2: {en: I didn't sleep well. Something hurts., zh: 我没睡好。身上有地方疼。}
      B1: {en: "I don't like to make a fuss, but I was sore all night.", zh: 我不想大惊小怪，可我疼了一整夜。}
    starter: Where does it ...
    examples:
      - {en: "Where does it hurt?", zh: 哪里疼？}
      - {en: "How bad is the pain, from one to ten?", zh: 从一到十，有多疼？}
      - {en: "Is it your knee?", zh: 是膝盖吗？}
      - "Where is the pain?"
      - "Can you describe the pain?"
      - "When did it start to hurt?"
      - "I'm sorry to hear that. Does it still hurt now?"
    wrong: [I slept well., "What would you like for lunch?", My back hurts.]
    reply: {en: "My knee has ached since midnight, about six out of ten.", zh: 我的膝盖从半夜起一直疼，十分里大概有六分。}

  - id: allergy
    goal: {en: Ask if she has any allergies., zh: 问她有没有过敏。}
    lines:
      A2: {en: "Can I have a painkiller? Some medicines are bad for me.", zh: 能给我一片止痛药吗？有些药我不能吃。}
      B1: {en: "Could I have a painkiller? Mind you, not every medicine agrees with me.", zh: 能给我一片止痛药吗？不过，不是什么药我都能吃。}
    cues: [allergic, allergy, allergies]
    starter: Are you allergic to ...
    examples:
      - {en: "Are you allergic to any medicine?", zh: 您对什么药过敏吗？}
      - {en: "Do you have any allergies?", zh: 您有过敏史吗？}
      - {en: "Which medicines can't you take?", zh: 哪些药您不能吃？}
      - "Any allergies?"
      - "What are you allergic to?"
      - "Have you ever had a bad reaction to a drug?"
      - "Of course. First, which medicine is bad for you?"
    wrong: [I'm allergic to cats., Here is your breakfast., "Where do you live?"]
    reply: {en: Aspirin gives me a rash., zh: 我吃阿司匹林会起疹子。}

  - id: pressure
    goal: {en: Say that you will take her blood pressure., zh: 告诉她你要给她量血压。}
    lines:
      A2: {en: "What is that thing for my arm? What will you do?", zh: 那个往胳膊上套的是什么？你要做什么？}
      B1: {en: "Oh, it's that thing that squeezes my arm. What are you going to do?", zh: 哦，是那个勒胳膊的东西。你要做什么？}
    cues: [blood pressure]
    starter: I'm going to take ...
    examples:
      - {en: I'm going to take your blood pressure., zh: 我要给您量血压。}
      - {en: I need to check your blood pressure., zh: 我需要测一下您的血压。}
      - {en: It's for your blood pressure., zh: 这是量血压用的。}
      - I will measure your blood pressure now.
      - "Just a blood pressure check. It won't hurt."
      - Please roll up your sleeve so I can take your blood pressure.
      - It measures blood pressure.
    wrong: [My arm is fine., The doctor comes at ten., It's time for lunch.]
    reply: {en: "Go ahead, here's my arm.", zh: 量吧，胳膊给你。}

  - id: comfort
    goal: {en: Comfort her., zh: 安慰她。}
    lines:
      A2: {en: "I'm a little afraid, nurse. Will I walk well again?", zh: 护士，我有点害怕。我还能好好走路吗？}
      B1: {en: "To tell you the truth, I'm frightened. What if I never walk properly again?", zh: 说实话，我挺害怕的。要是以后再也走不利索了怎么办？}
    starter: "Don't worry, we will ..."
    examples:
      - {en: "Don't worry, we will help you.", zh: 别担心，我们会帮您的。}
      - {en: It's normal to feel afraid after an operation., zh: 手术后害怕是正常的。}
      - {en: You will get better step by step., zh: 您会一步步好起来的。}
      - Don't worry.
      - "I understand. You can talk to the doctor about it at ten."
      - "You're doing well. It just takes time."
      - We'll take good care of you.
    wrong: [I walk to work., Give me your arm., Lunch is at twelve.]
    reply: {en: "Thank you, I feel better now.", zh: 谢谢，我心里好受多了。}

events:
  - id: getting_up
    after: pressure
    chance: 0.6
    goal: {en: Stop her from getting up alone., zh: 别让她自己下床。}
    lines:
      A2: {en: "I feel dizzy, but I'll walk to the toilet alone.", zh: 我有点头晕，不过我要自己走去厕所。}
      B1: {en: "I'm a bit dizzy, but I'll just pop to the toilet by myself.", zh: 我有点头晕，不过我自己去趟厕所就行。}
    starter: Please wait, ...
    examples:
      - {en: "Please wait, I'll help you.", zh: 请等一下，我来扶您。}
      - {en: Please don't get up by yourself., zh: 请不要自己下床。}
      - {en: "No, you might fall.", zh: 不行，您可能会摔倒。}
      - Let me go with you.
      - Stay in bed and I'll get a wheelchair.
      - It isn't safe to walk alone.
      - Sit down first and hold my arm.
    wrong: ["OK, see you later.", The toilet is clean., I feel dizzy.]
    reply: {en: "All right, you're the boss.", zh: 好吧，听你的。}

answers:
  - questions: ["What's your name?", "Can you tell me your full name?", "Are you Mrs Hall?"]
    answer: {en: I'm Margaret Hall., zh: 我叫玛格丽特·霍尔。}
  - questions: ["How old are you?", "What is your date of birth?", "When were you born?"]
    answer: {en: I turned seventy-five on the third of May., zh: 我五月三号刚满七十五岁。}
  - questions: ["How are you feeling?", "How are you today?", "Did you sleep well?"]
    answer: {en: I've had better nights., zh: 昨晚睡得可不怎么样。}
  - questions: ["Have you eaten?", "Did you have breakfast?", "Are you hungry?"]
    answer: {en: I had some toast., zh: 我吃了点吐司。}
  - questions: ["Do you want some water?", "Do you need anything?", "Can I get you something?"]
    answer: {en: Some water would be nice., zh: 来点水就好。}
  - questions: ["Is your family coming?", "Do you live alone?", "Who looks after you at home?"]
    answer: {en: "I live with my son, and he's coming later.", zh: 我和儿子住，他晚点过来。}
  - questions: ["Did you sleep well?", "How did you sleep?", "How was your night?"]
    answer: {en: I was awake half the night., zh: 我半宿都没睡着。}
  - questions: ["Do you take any other medicine?", "What medicines do you take?", "Did you take your tablets?"]
    answer: {en: Only one little pill for my blood pressure., zh: 只吃一小片降压药。}
  - questions: ["Do you have a fever?", "Do you feel sick?", "Can I take your temperature?"]
    answer: {en: "I don't feel hot or sick, but do check.", zh: 我不觉得发烧，也不恶心，不过你还是量一下吧。}
  - questions: ["Can you move your leg?", "Can you bend your knee?", "Can I look at your knee?"]
    answer: {en: "Gently, dear. It's very stiff.", zh: 轻一点，亲爱的，它僵得很。}
  - questions: ["Do you want another pillow?", "Are you comfortable?", "Are you cold?"]
    answer: {en: Another pillow would be lovely., zh: 再来个枕头就好了。}
  - questions: ["Shall I call the doctor?", "Do you want to see the doctor?", "Do you have questions for the doctor?"]
    answer: {en: "It can wait until ten, dear.", zh: 等到十点也不迟。}
  - questions: ["Do you need the toilet?", "Shall I bring a wheelchair?", "Can I help you to walk?"]
    answer: {en: I'd be glad of your arm when I get up., zh: 我起来的时候，你扶我一把就好。}

departures:
  - kind: leaving
    reply: {en: "Off you go, dear. I'll ring if I need you.", zh: 去吧，孩子。有事我按铃。}
  - kind: complaint
    reply: {en: "Sorry, dear. I do talk a lot.", zh: 抱歉，孩子。我话是多了点。}
  - kind: question_back
    reply: {en: "Me? I just want to get home to my garden.", zh: 我吗？我只想回家侍弄我的花园。}
  - kind: remark
    examples: [Your blood pressure is normal., Everything looks fine., Your temperature is normal.]
    reply: {en: That's a relief., zh: 那我就放心了。}

closing: {en: "You're a good nurse. Come back soon, dear.", zh: 你是个好护士。一会儿再来啊，孩子。}
