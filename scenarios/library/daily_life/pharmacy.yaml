scene_id: pharmacy
title: {en: At the pharmacy, zh: 在药店}
level: A2
minutes: 5
setting:
  en: "You have a cold and go to a pharmacy. Make up the details. This is practice, not medical advice."
  zh: 你感冒了，来药店买药。细节可以自己编。这只是练习，不是医疗建议。
roles:
  agent:
    name: {en: Pharmacist, zh: 药剂师}
    persona: Brisk and exact; lets nobody leave until they have the instructions right.
    voice: female
  user: {en: A customer with a cold, zh: 感冒的顾客}
vocabulary:
  must: {cough: 咳嗽, sore throat: 嗓子疼, medicine: 药, twice a day: 一天两次, tablet: 药片}
  bonus: {prescription: 处方, syrup: 糖浆, sleepy: 犯困的}
grammar: [article, preposition, tense]
patterns: [I have a ..., "Do you have anything for ...?", I take it ... a day.]

stages:
  - id: symptom
    goal: {en: Say what is wrong., zh: 说说你哪里不舒服。}
    lines:
      A2: {en: "Next, please! What's the trouble?", zh: 下一位！哪里不舒服？}
      B1: {en: "Next, please! You don't look too well. What's the trouble?", zh: 下一位！你脸色不太好。哪里不舒服？}
    starter: I have ...
    examples:
      - {en: I have a cough and a sore throat., zh: 我咳嗽，嗓子也疼。}
      - {en: A bad cold., zh: 重感冒。}
      - {en: "Do you have anything for a runny nose?", zh: 有治流鼻涕的药吗？}
      - My head hurts.
      - I can't stop sneezing.
      - I think I've caught a cold.
      - My nose is blocked and I feel tired.
    wrong: ["I'm fine, thanks.", I need a toothbrush., This is a pharmacy.]
    reply: {en: Half the town has that this week., zh: 这周半个城的人都这样。}

  - id: other
    goal: {en: Say if you are taking other medicine., zh: 说说你有没有在吃别的药。}
    lines:
      A2: {en: "Are you taking any other medicine?", zh: 你在吃别的药吗？}
      B1: {en: "Before I give you anything, are you on any other medicine at the moment?", zh: 给你拿药之前先问一句，你现在在吃别的药吗？}
    starter: "No, I'm not taking ..."
    examples:
      - {en: "No, I'm not taking anything.", zh: 没有，我什么药都没吃。}
      - {en: "No.", zh: 没有。}
      - {en: "Yes, something for my blood pressure.", zh: 有，在吃降压药。}
      - Only vitamins.
      - Some Chinese medicine from home.
      - Just hot water!
      - "Yes, I took a painkiller this morning."
    wrong: [I'd like some medicine., Since Monday., Medicine is expensive.]
    reply: {en: "Good, that makes it simple.", zh: 好，那就简单了。}
    branches:
      - when: The customer is taking another medicine.
        examples: ["Yes, something for my blood pressure.", Some Chinese medicine from home., "Yes, I took a painkiller this morning.", "Yes, I am.", Only vitamins.]
        next: form
        reply: {en: Then I'll check the two are safe together., zh: 那我查一下两种药能不能一起吃。}

  - id: form
    goal: {en: Choose tablets or syrup., zh: 选药片还是糖浆。}
    lines:
      A2: {en: "This comes as tablets or syrup. Which do you want?", zh: 这种药有药片和糖浆。你要哪种？}
      B1: {en: "I can give you this as tablets or as a syrup. Which do you prefer?", zh: 这种药有片剂，也有糖浆。你要哪种？}
    cues: [tablets, syrup, pills]
    starter: I'd like ...
    examples:
      - {en: "I'd like the tablets, please.", zh: 我要药片。}
      - {en: Syrup., zh: 糖浆。}
      - {en: Whichever is cheaper., zh: 哪个便宜要哪个。}
      - Pills are easier to carry.
      - "The syrup, because my throat hurts."
      - Either is fine.
      - I prefer tablets.
    wrong: [I have a cough., By card., Twice a day.]
    reply: {en: "Right, now listen carefully.", zh: 好，现在仔细听。}

  - id: dose
    goal: {en: Say back how often to take it., zh: 复述一下这药多久吃一次。}
    lines:
      A2: {en: "Take it twice a day, after meals. Now, how often do you take it?", zh: 一天两次，饭后服用。好，你说说多久吃一次？}
      B1: {en: "It's twice a day, always after a meal. Repeat that for me, please.", zh: 一天两次，一定要饭后服用。请给我复述一遍。}
    starter: I take it ...
    examples:
      - {en: "I take it twice a day, after meals.", zh: 一天吃两次，饭后吃。}
      - {en: Twice a day., zh: 一天两次。}
      - {en: "Two times a day, after I eat.", zh: 每天两次，吃完饭以后。}
      - After breakfast and after dinner.
      - "Morning and evening, after food."
      - Two times.
      - "Twice daily, not on an empty stomach."
    wrong: [Once a week., Three times a day., When I go to the pharmacy.]
    reply: {en: "Correct, and most people get it wrong.", zh: 没错，大多数人都记错。}

  - id: effects
    goal: {en: Ask about side effects., zh: 问问这药有什么副作用。}
    lines:
      A2: {en: "It has one side effect. Do you want to ask about that?", zh: 这药有一个副作用。你要不要问问？}
      B1: {en: "Like most medicines, it has a side effect. Is there anything you want to ask?", zh: 和大多数药一样，它也有副作用。你有什么要问的吗？}
    starter: Will it make me ...
    examples:
      - {en: "Will it make me sleepy?", zh: 吃了会犯困吗？}
      - {en: "What is the side effect?", zh: 副作用是什么？}
      - {en: "Can I drive after taking it?", zh: 吃了能开车吗？}
      - "Yes, what is it?"
      - "Is there anything I shouldn't do?"
      - "How will it make me feel?"
      - "Is the side effect serious?"
    wrong: ["Where is the bus stop?", I have a cold., It's a small box.]
    reply: {en: "It can make you sleepy, so don't drive.", zh: 吃了可能犯困，所以别开车。}

events:
  - id: antibiotics
    after: other
    chance: 0.6
    goal: {en: Say that you have no prescription., zh: 告诉她你没有处方。}
    lines:
      A2: {en: "Many people ask for antibiotics, but those need a prescription. Do you have one?", zh: 很多人想买抗生素，但那需要处方。你有吗？}
      B1: {en: "If you were hoping for antibiotics, I'd need a doctor's prescription. Have you got one?", zh: 你要是想买抗生素，得有医生的处方。你有吗？}
    starter: "No, I don't have ..."
    examples:
      - {en: "No, I don't have a prescription.", zh: 没有，我没有处方。}
      - {en: "No.", zh: 没有。}
      - {en: I haven't seen a doctor., zh: 我还没看过医生。}
      - I didn't know I needed one.
      - "No, just give me something simple."
      - "Sorry, I don't."
      - Not yet.
      - "No, I don't have one."
    wrong: ["Yes, here it is.", I have a credit card., My doctor is nice.]
    reply: {en: "That's fine, they don't help a cold anyway.", zh: 没关系，反正抗生素对感冒也没用。}

answers:
  - questions: ["Which is cheaper?", "Which one is better?", "What's the difference?"]
    answer: {en: They cost the same and work the same., zh: 价钱一样，效果也一样。}
  - questions: ["How much is it?", "What does it cost?", "Is it expensive?"]
    answer: {en: It's seven dollars., zh: 七美元。}
  - questions: ["Do I need a doctor?", "Should I see a doctor?", "What if I don't get better?"]
    answer: {en: "See a doctor if you get worse, or after a week.", zh: 如果加重了，或者一周还不好，就去看医生。}
  - questions: ["How many days should I take it?", "How long do I take it for?", "When can I stop?"]
    answer: {en: Five days at most., zh: 最多五天。}
  - questions: ["Can children take it?", "Can I give it to my son?", "Is it OK for a child?"]
    answer: {en: "No, this one is for adults only.", zh: 不行，这种只给成人用。}
  - questions: ["What's your name?", "Are you a doctor?", "Who are you?"]
    answer: {en: "I'm Mrs Patel, the pharmacist.", zh: 我姓帕特尔，是这儿的药剂师。}
  - questions: ["What is a side effect?", "What does side effect mean?", "What do you mean by side effect?"]
    answer: {en: It's something extra that a medicine does to you., zh: 就是药物带来的额外反应。}
  - questions: ["What is a prescription?", "What does prescription mean?", "Where do I get a prescription?"]
    answer: {en: "It's a note from a doctor, for medicine.", zh: 就是医生开的药方。}
  - questions: ["Can I drink alcohol with it?", "Can I drink coffee with it?", "Is there anything I can't eat?"]
    answer: {en: "No alcohol, please. Everything else is fine.", zh: 请不要喝酒，别的都可以。}
  - questions: ["Can I pay by card?", "Do you take cash?", "Can I pay with my phone?"]
    answer: {en: "Card, phone or cash, as you like.", zh: 刷卡、手机或现金都可以。}
  - questions: ["Does it taste bad?", "Is the syrup sweet?", "Are the tablets big?"]
    answer: {en: "The syrup is sweet, and the tablets are small.", zh: 糖浆是甜的，药片很小。}
  - questions: ["How soon will it work?", "When will I feel better?", "Does it work fast?"]
    answer: {en: You should feel better in an hour or so., zh: 大约一小时后就会舒服些。}
  - questions: ["Do you have something for a sore throat?", "Do you sell masks?", "Do you have vitamins?"]
    answer: {en: Those are on the shelf behind you., zh: 在您身后的货架上。}
  - questions: ["What if I forget to take it?", "Can I take two at once?", "Can I take more?"]
    answer: {en: Never take two together. Just wait for the next one., zh: 千万别一次吃两份，等下一次再吃就行。}

departures:
  - kind: leaving
    reply: {en: "Very well. Rest, and keep warm.", zh: 好的。多休息，注意保暖。}
  - kind: complaint
    reply: {en: "I'm sorry. I'm quick, but I have to be careful.", zh: 抱歉。我是急了点，但必须仔细。}
  - kind: question_back
    reply: {en: "Me? I never catch colds. I wash my hands.", zh: 我吗？我从不感冒，我勤洗手。}
  - kind: refusal
    at: [symptom, other, dose]
    reply: {en: "I'm sorry, I can't sell it safely without that.", zh: 抱歉，少了这一步，我不能放心把药卖给你。}
    next: stay
  - kind: refusal
    at: effects
    reply: {en: "Then I'll tell you: it can make you sleepy.", zh: 那我直接告诉你：吃了可能犯困。}
  - kind: remark
    examples: [I drink a lot of hot water., I'm drinking ginger tea., I'm staying in bed.]
    reply: {en: Good. Warm drinks and sleep help a lot., zh: 很好。多喝热的、多睡觉很有用。}

closing: {en: "That's seven dollars. Go home and rest. Next, please!", zh: 七美元。回家好好休息。下一位！}
