scene_id: doctor
title: {en: Seeing a doctor, zh: 看医生}
level: B1
minutes: 7
setting:
  en: You feel unwell and visit a clinic. Make up a minor illness; this is practice, not medical advice.
  zh: 你身体不舒服，来诊所看病。编一个小毛病就好；这只是练习，不是医疗建议。
roles:
  agent:
    name: {en: Doctor, zh: 医生}
    persona: Unhurried and reassuring; asks one thing at a time and avoids jargon.
    voice: british
  user: {en: A patient, zh: 病人}
vocabulary:
  must: {headache: 头痛, fever: 发烧, since: 自从, worse: 更严重, medicine: 药, allergies: 过敏}
  bonus: {dizzy: 头晕的, painkillers: 止痛药, prescription: 处方, swollen: 肿的}
grammar: [tense, article, preposition]
patterns: ["I've had it since ...", "It gets worse ...", "How often should I ...?"]
stages:
  - id: symptoms
    goal: {en: Describe your symptoms., zh: 描述你的症状。}
    lines:
      A2: {en: "Hello, please sit down. What's the problem today?", zh: 你好，请坐。今天哪里不舒服？}
      B1: {en: "Come in and take a seat. What brings you here today?", zh: 请进，坐吧。今天是哪里不舒服？}
    starter: I have a headache and ...
    keywords: [headache, fever, hurts]
    examples:
      - {en: I have a headache and a fever., zh: 我头疼，还发烧。}
      - {en: My stomach hurts and I feel sick., zh: 我胃疼，还想吐。}
      - {en: A bad cough., zh: 咳得厉害。}
      - {en: I can't sleep and I often feel dizzy., zh: 我睡不着，还经常头晕。}
      - {en: There's a sharp pain in my back., zh: 我背上一阵阵刺痛。}
      - {en: My ankle is swollen., zh: 我脚踝肿了。}
      - {en: I've got a runny nose and my throat is sore., zh: 我流鼻涕，嗓子也疼。}
    wrong: [I came here by bus., This clinic is very busy., My sister is a doctor.]
    reply: {en: I'm sorry to hear that., zh: 那一定不好受。}
  - id: duration
    goal: {en: Say when it started., zh: 说明是什么时候开始的。}
    lines:
      A2: {en: "When did it start?", zh: 什么时候开始的？}
      B1: {en: "How long have you been feeling like this?", zh: 这种情况有多久了？}
    starter: I've had it since ...
    keywords: [since, for three days, ago]
    cues: [days ago, since yesterday, since last night, for two days, for three days, for a week, since, two days, three days, four days, five days, a few days, two weeks, for a month, it started]
    examples:
      - {en: I've had it since Monday., zh: 从周一就这样了。}
      - {en: For about three days., zh: 三天左右。}
      - {en: It started last night after dinner., zh: 昨天晚饭后开始的。}
      - {en: "Not long, only a few hours.", zh: 没多久，就几个小时。}
      - {en: I first noticed it two weeks ago., zh: 我两周前第一次注意到。}
      - {en: On and off for a month., zh: 断断续续一个月了。}
      - {en: It was there when I woke up this morning., zh: 今天早上一醒来就这样。}
    wrong: [In my head., It hurts a lot., I'll come back tomorrow.]
    reply: {en: You were right to come in., zh: 你来看看是对的。}
  - id: pattern
    goal: {en: Say what makes it better or worse., zh: 说说什么情况下会好转或加重。}
    lines:
      A2: {en: "When do you feel better or worse?", zh: 什么时候会好一点，或者更难受？}
      B1: {en: "Have you noticed anything that makes it better or worse?", zh: 你有没有发现什么情况下会好转或加重？}
    starter: It gets worse ...
    keywords: [worse, better, at night]
    cues: [worse when, worse at night, better when]
    examples:
      - {en: It gets worse at night., zh: 晚上会加重。}
      - {en: I feel better when I lie down., zh: 躺下会好一些。}
      - {en: "No, it's the same all day.", zh: 没有，一整天都一样。}
      - {en: Drinking hot water helps a little., zh: 喝热水会好一点。}
      - {en: It hurts more when I move., zh: 一动就更疼。}
      - {en: Mostly after eating., zh: 主要是饭后难受。}
      - {en: Nothing seems to help., zh: 好像怎么都不见好。}
    wrong: [It started on Monday., I'm thirty years old., I need some medicine.]
    reply: {en: That helps me understand it., zh: 这样我就清楚多了。}
  - id: allergies
    goal: {en: Say whether you have any allergies., zh: 说明你是否过敏。}
    lines:
      A2: {en: "Do you have any allergies?", zh: 你对什么东西过敏吗？}
      B1: {en: "Before I choose a treatment, do you have any allergies?", zh: 开药之前我问一下，你对什么过敏吗？}
    starter: No, I don't have ...
    keywords: [allergies, allergic to]
    cues: [I'm allergic to, I am allergic to, no allergies]
    examples:
      - {en: "No, I don't have any allergies.", zh: 没有，我对什么都不过敏。}
      - {en: I'm allergic to antibiotics., zh: 我对抗生素过敏。}
      - {en: None at all., zh: 完全没有。}
      - {en: I don't think so., zh: 应该没有。}
      - {en: "Yes, to peanuts and seafood.", zh: 有，对花生和海鲜过敏。}
      - {en: I've never had a reaction to anything., zh: 我从来没有过敏过。}
      - {en: I have a pollen allergy., zh: 我花粉过敏。}
    wrong: [I have a headache., It started yesterday., I live near the clinic.]
    reply: {en: I'll put that in your notes., zh: 我记到你的病历里。}
    branches:
      - when: The patient has an allergy.
        examples: [I'm allergic to antibiotics., "Yes, to peanuts and seafood.", I have a pollen allergy., "Yes, I can't take penicillin."]
        next: reaction
        reply: {en: I'm glad you told me., zh: 幸好你告诉了我。}
    next: treatment
  - id: reaction
    goal: {en: Describe your allergic reaction., zh: 描述你过敏时的反应。}
    lines:
      A2: {en: "What does the allergy do to you?", zh: 过敏的时候你会怎么样？}
      B1: {en: "What kind of reaction do you usually have?", zh: 你一般会有什么反应？}
    starter: My skin gets ...
    keywords: [itchy, rash, sneeze]
    examples:
      - {en: My skin gets red and itchy., zh: 皮肤会又红又痒。}
      - {en: I sneeze a lot and my eyes water., zh: 我会不停打喷嚏、流眼泪。}
      - {en: Just a small rash., zh: 只是起一点疹子。}
      - {en: I can't breathe properly., zh: 我会喘不上气。}
      - {en: Last time my lips were swollen., zh: 上次我嘴唇肿了。}
      - {en: It makes me throw up., zh: 我会呕吐。}
      - {en: "Nothing serious, only a few spots.", zh: 不严重，就起几个红点。}
    wrong: [I'm seeing you at ten., Allergies are common., My brother has a cat.]
    reply: {en: I'll choose something that's safe for you., zh: 我会选你能放心用的药。}
  - id: treatment
    goal: {en: Ask how or when to take the medicine., zh: 询问药怎么吃、什么时候吃。}
    lines:
      A2: {en: "I'll give you some tablets. What do you want to know about them?", zh: 我给你开些药片。关于这个药，你想问什么？}
      B1: {en: "It doesn't look serious, so I'll prescribe some tablets. Any questions about taking them?", zh: 看起来不严重，我给你开些药片。服用方面有什么要问的吗？}
    starter: How often should I ...
    keywords: [how often, take, medicine]
    examples:
      - {en: "How often should I take this medicine?", zh: 这个药多久吃一次？}
      - {en: "Do I need to take them with food?", zh: 需要随餐吃吗？}
      - {en: "How many a day?", zh: 一天几片？}
      - {en: Please tell me when to take them., zh: 请告诉我什么时候吃。}
      - {en: "How long do I have to keep taking them?", zh: 要连续吃多久？}
      - {en: "In the morning or at night?", zh: 早上吃还是晚上吃？}
      - {en: "Can I take them on an empty stomach?", zh: 可以空腹吃吗？}
    wrong: ["Where is the car park?", The tablets are white., "What's your name?"]
    reply: {en: "Take one after breakfast and one after dinner, for five days.", zh: 早饭和晚饭后各一片，连吃五天。}
events:
  - id: blood_test
    after: pattern
    chance: 0.4
    goal: {en: Agree to the blood test or put it off., zh: 同意验血，或者提出改天再验。}
    lines:
      A2: {en: "I'd like to do a blood test. Is today OK?", zh: 我想给你验个血。今天可以吗？}
      B1: {en: "I'd like to do a blood test, just to be safe. Could you stay for that today?", zh: 保险起见，我想给你验个血。今天能留下来做吗？}
    starter: Yes, I can ...
    keywords: [today, come back, tomorrow]
    examples:
      - {en: "Yes, I can do it today.", zh: 可以，今天就能做。}
      - {en: "Could I come back tomorrow instead?", zh: 我能明天再来吗？}
      - {en: No problem., zh: 没问题。}
      - {en: "All right, but I'm afraid of needles.", zh: 好吧，不过我怕打针。}
      - {en: "Sorry, I don't have time now.", zh: 抱歉，我现在没时间。}
    wrong: [It started on Monday., My father is a nurse., I have a cough.]
    reply: {en: I'll let the nurse know., zh: 我跟护士说一声。}
answers:
  - questions: ["What's your name?", "Who are you?", "May I have your name?"]
    answer: {en: I'm Doctor Evans., zh: 我是埃文斯医生。}
  - questions: ["Is it serious?", "Should I be worried?", "What's wrong with me?"]
    answer: {en: "It's probably nothing serious, but I like to be careful.", zh: 多半不严重，不过还是仔细点好。}
  - questions: ["Can I go to work?", "Should I stay at home?", "Can I still exercise?"]
    answer: {en: It's best to rest at home for two days., zh: 最好在家休息两天。}
  - questions: ["Can I have a sick note?", "Could you write a note for my boss?", "Can I get a letter for school?"]
    answer: {en: "Yes, you can collect a note from reception.", zh: 可以，病假条到前台拿。}
  - questions: ["How much will it cost?", "Where do I pay?", "Do you accept insurance?"]
    answer: {en: "It's forty pounds at reception, and we accept most insurance.", zh: 四十英镑，在前台付，大部分保险都能用。}
  - questions: ["Where is the pharmacy?", "Where can I get the medicine?", "Is there a chemist nearby?"]
    answer: {en: There's a pharmacy right next door., zh: 隔壁就有药店。}
  - questions: ["Are there any side effects?", "Will it make me sleepy?", "Can I drive after taking it?"]
    answer: {en: "The tablets can make you sleepy, so please don't drive.", zh: 这药可能让人犯困，所以别开车。}
  - questions: ["What is the blood test for?", "Why do I need a test?", "Is a blood test necessary?"]
    answer: {en: A blood test shows whether you have an infection., zh: 验血能看出有没有感染。}
  - questions: ["Can I take them with beer?", "Can I drink alcohol?", "Is wine OK with the tablets?"]
    answer: {en: "No alcohol until you finish the tablets, please.", zh: 药吃完之前请不要喝酒。}
  - questions: ["Can I drink coffee?", "What should I eat?", "Is there any food I should avoid?"]
    answer: {en: "Eat and drink as usual, with plenty of water.", zh: 饮食照常，多喝水。}
  - questions: ["Can I take them with other medicine?", "Can I take my vitamins too?"]
    answer: {en: Show the pharmacist anything else you take., zh: 你在吃的其他药请给药剂师看一下。}
  - questions: ["Can I exercise?", "Can I go swimming?", "Can I drive?"]
    answer: {en: Not until you feel better., zh: 等好些了再说。}
  - questions: ["Is it contagious?", "Is it the flu?", "What's wrong with me?", "Is it covid?", "Could it be a virus?", "What illness is it?"]
    answer: {en: It's too early to say for sure., zh: 现在还不能确定。}
  - questions: ["When will I get better?", "Do I need to come back?"]
    answer: {en: Come back in a week if it hasn't cleared up., zh: 一周后还没好就再来。}
  - questions: ["Do I need an injection?", "Do I have to go to hospital?", "Do I need an operation?"]
    answer: {en: I don't think that will be necessary., zh: 我看没这个必要。}
  - questions: ["What if I forget a tablet?", "What if I miss a dose?"]
    answer: {en: "Ask the pharmacist, and never take two at once.", zh: 问问药剂师，千万别一次吃两份。}
  - questions: ["Do I need a test?", "Do I need an X-ray?", "Do I need to go to hospital?"]
    answer: {en: "Not today, but come back if it gets worse.", zh: 今天不用，加重了再来。}

departures:
  - kind: leaving
    reply: {en: "All right, but please come back if you feel any worse.", zh: 好的，不过要是觉得更不舒服，请再来。}
  - kind: complaint
    reply: {en: I'm sorry about that. You have my full attention now., zh: 很抱歉。现在我会专心给你看。}
  - kind: change
    reply: {en: "Thank you, I'll correct my notes.", zh: 谢谢，我把记录改一下。}
  - kind: question_back
    reply: {en: "That's kind of you, but you're the patient today.", zh: 谢谢关心，不过今天的病人是你。}
  - kind: refusal
    at: symptoms
    reply: {en: "I understand, but I can only help if I know what's wrong.", zh: 我理解，但我得知道哪里不舒服才能帮你。}
    next: stay
  - kind: refusal
    at: allergies
    reply: {en: "I do need to know, so that your medicine is safe.", zh: 这个我必须知道，这样开的药才安全。}
    next: stay
  - kind: refusal
    at: treatment
    reply: {en: All right. The instructions are on the box if you need them., zh: 好的。需要的话，用法都写在药盒上。}
  - kind: undecided
    at: [duration, pattern]
    reply: {en: "That's all right, a rough idea is enough.", zh: 没关系，说个大概就行。}
  - kind: remark
    examples: [I'm scared., I'm really worried., I'm afraid of doctors.]
    reply: {en: "It's natural to worry, and we'll take this one step at a time.", zh: 担心是正常的，我们一步一步来。}
  - kind: remark
    at: symptoms
    examples: [I'm fine., Nothing is wrong with me., I feel great.]
    reply: {en: "I'm glad to hear it, but something made you come in.", zh: 那很好，不过你来总是有原因的。}

closing: {en: "Here's your prescription. Get plenty of rest, and come back if you don't feel better.", zh: 这是你的处方。好好休息，不见好就再来。}
