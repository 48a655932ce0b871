scene_id: front_desk
title: {en: Working at reception, zh: 当前台接待住客}
level: B1
minutes: 5
setting:
  en: You work at a hotel's front desk. A tired guest arrives. His room is 305, and breakfast starts at seven.
  zh: 你在酒店前台工作。一位疲惫的客人到了。他的房间是 305，早餐七点开始。
roles:
  agent:
    name: {en: Guest, zh: 住客}
    persona: Polite, and half asleep after a long flight.
    voice: british
  user: {en: A receptionist, zh: 前台接待员}
vocabulary:
  must: {reservation: 预订, passport: 护照, key card: 房卡, floor: 楼层}
  bonus: {wake-up call: 叫醒服务, lift: 电梯, check out: 退房}
grammar: [word_order, preposition, article]
patterns: ["May I have your ...?", Your room is ...]

stages:
  - id: name
    goal: {en: Ask for his name., zh: 问他的姓名。}
    lines:
      A2: {en: Good evening. I have a reservation for tonight., zh: 晚上好。我订了今晚的房间。}
      B1: {en: "Good evening. I've got a reservation, or at least I hope I have.", zh: 晚上好。我订了房间，但愿是订上了。}
    starter: May I have your ...
    examples:
      - {en: "May I have your name, please?", zh: 请问您叫什么名字？}
      - {en: "What's your name?", zh: 您叫什么名字？}
      - {en: "Welcome! What name is it under?", zh: 欢迎光临！是用什么名字订的？}
      - "Your name, please?"
      - "Could you tell me your surname?"
      - Please tell me your name.
      - "Good evening, sir. Can I take your name?"
    wrong: [I have a reservation., Breakfast is at seven., Have a good trip.]
    reply: {en: It's Peter Walsh., zh: 彼得·沃尔什。}

  - id: passport
    goal: {en: Ask to see his passport., zh: 请他出示护照。}
    lines:
      A2: {en: "Do you need to see anything?", zh: 需要看什么证件吗？}
      B1: {en: "Is there anything you need to see before I fall asleep?", zh: 趁我还没睡着，有什么证件要看吗？}
    cues: [passport]
    starter: Could I see your ...
    examples:
      - {en: "Could I see your passport, please?", zh: 可以看一下您的护照吗？}
      - {en: "Your passport, please.", zh: 请出示护照。}
      - {en: "Yes, I need some ID.", zh: 是的，我需要您的证件。}
      - Please show me your passport.
      - "May I have your passport?"
      - I need to copy your passport.
      - Just your ID card or passport.
    wrong: [Here is my passport., The lift is over there., You look tired.]
    reply: {en: Here you are., zh: 给你。}

  - id: room
    goal: {en: Tell him his room number., zh: 告诉他房间号。}
    lines:
      A2: {en: "Which room am I in?", zh: 我住哪个房间？}
      B1: {en: "So, which room have you put me in?", zh: 那么，你们给我安排了哪个房间？}
    cues: ["305"]
    starter: Your room is ...
    examples:
      - {en: "Your room is 305, on the third floor.", zh: 您的房间是 305，在三楼。}
      - {en: Room 305., zh: 305 房。}
      - {en: "You're in 305. Here is your key card.", zh: 您住 305。这是您的房卡。}
      - Three oh five.
      - Your room number is three zero five.
      - "It's 305, sir."
      - This is the key for room 305.
    wrong: [It's a nice room., At seven., "What's your name?"]
    reply: {en: I'll try to remember that., zh: 我尽量记住。}

  - id: breakfast
    goal: {en: Say when breakfast starts., zh: 告诉他早餐几点开始。}
    lines:
      A2: {en: "What time is breakfast?", zh: 早餐是几点？}
      B1: {en: "I'll be starving by morning. When does breakfast start?", zh: 到早上我肯定饿坏了。早餐几点开始？}
    cues: [breakfast]
    starter: Breakfast starts at ...
    examples:
      - {en: Breakfast starts at seven., zh: 早餐七点开始。}
      - {en: At seven., zh: 七点。}
      - {en: It's from seven to ten., zh: 七点到十点。}
      - 7 am.
      - We serve it from seven o'clock.
      - "Seven, in the restaurant downstairs."
      - You can eat any time after seven.
    wrong: [It's delicious., On the third floor., We have eggs.]
    reply: {en: Good to know., zh: 知道了。}

  - id: taxi
    goal: {en: Offer to help him get there., zh: 主动帮他安排出行。}
    lines:
      A2: {en: "I have a meeting across town tomorrow. Can you help me get there?", zh: 我明天要去城那头开会。你能帮我安排一下怎么去吗？}
      B1: {en: "I've got a meeting across town tomorrow, and no idea how to get there.", zh: 我明天要去城那头开会，完全不知道该怎么去。}
    starter: I can call ...
    examples:
      - {en: I can call a taxi for you., zh: 我可以帮您叫出租车。}
      - {en: "Shall I book you a car?", zh: 要我帮您订辆车吗？}
      - {en: You can take the subway. I'll show you on the map., zh: 您可以坐地铁。我在地图上指给您看。}
      - "Of course. I'll arrange a taxi."
      - Our driver can take you.
      - The bus stops right outside.
      - "No problem. What time do you need the taxi?"
    wrong: [Your room is 305., I have a meeting too., Breakfast is free.]
    reply: {en: That's a great help., zh: 这可帮了大忙。}

events:
  - id: key
    after: breakfast
    chance: 0.6
    goal: {en: Offer to put it right., zh: 提出解决办法。}
    lines:
      A2: {en: "Sorry, I'm back again. My key card doesn't work.", zh: 抱歉，我又回来了。我的房卡打不开门。}
      B1: {en: "Sorry, it's me again. I've been upstairs, and the key card won't open the door.", zh: 抱歉，又是我。我上楼了，可房卡打不开门。}
    starter: "I'm sorry, I'll give you ..."
    examples:
      - {en: "I'm sorry, I'll give you a new one.", zh: 对不起，我给您换一张。}
      - {en: Let me check it for you., zh: 我帮您查一下。}
      - {en: "Sorry! Please try this card.", zh: 对不起！请试试这张卡。}
      - I'll come up with you and open the door.
      - I will reset it now.
      - I'll send someone to help you.
      - "I apologise. I can change it right away."
    wrong: [Enjoy your stay., Breakfast is at seven., My key is in my bag.]
    reply: {en: "Thank you, these things happen.", zh: 谢谢，这种事难免的。}

answers:
  - questions: ["How many nights?", "How long are you staying?", "When will you check out?"]
    answer: {en: I'm staying for two nights., zh: 我住两晚。}
  - questions: ["How do you spell that?", "Can you spell your name?", "Could you spell it?"]
    answer: {en: "It's W, A, L, S, H.", zh: 是 W、A、L、S、H。}
  - questions: ["Do you need help with your bags?", "Do you have any luggage?", "Shall I carry your suitcase?"]
    answer: {en: "It's only one bag, so I can manage.", zh: 只有一个包，我自己拿就行。}
  - questions: ["How would you like to pay?", "Cash or card?", "Can you pay the deposit?"]
    answer: {en: I'll use my card., zh: 我刷卡。}
  - questions: ["How was your trip?", "How was your flight?", "Are you tired?"]
    answer: {en: "It was a long flight, and I'm very tired.", zh: 飞了很久，我累坏了。}
  - questions: ["What time do you need the taxi?", "When is your meeting?", "What time will you leave?", "What time do you want it?"]
    answer: {en: I need to leave at eight., zh: 我八点得出发。}
  - questions: ["Where are you from?", "Is this your first time here?", "Are you here on business?"]
    answer: {en: "I'm from Dublin, and I'm here for work.", zh: 我从都柏林来，是来出差的。}
  - questions: ["Would you like a wake-up call?", "Shall I wake you up?", "What time do you want to get up?"]
    answer: {en: "Yes, at half past six, please.", zh: 好的，请六点半叫我。}
  - questions: ["Do you need the wifi password?", "Would you like a map?", "Do you want some water?"]
    answer: {en: "Yes, please. That's kind.", zh: 好的，谢谢你。}
  - questions: ["Can you sign here, please?", "Could you fill in this form?", "Can I take a deposit?"]
    answer: {en: Of course. There you are., zh: 当然。好了。}
  - questions: ["Where is your meeting?", "Where do you need to go?", "What's the address?"]
    answer: {en: It's at the conference centre., zh: 在会议中心。}
  - questions: ["Do you want a single or a double?", "Smoking or non-smoking?", "Would you like a quiet room?"]
    answer: {en: "Anything quiet, with a bed.", zh: 只要安静、有张床就行。}
  - questions: ["Do you need anything else?", "Is there anything else I can do?", "Do you have any other questions?"]
    answer: {en: Mostly I need some sleep., zh: 我最需要的是睡一觉。}

departures:
  - kind: leaving
    reply: {en: Then I'll wait for your colleague., zh: 那我等你的同事吧。}
  - kind: complaint
    reply: {en: "Forgive me, I haven't slept.", zh: 请见谅，我一直没睡。}
  - kind: question_back
    reply: {en: "Me? I only want a bed.", zh: 我吗？我只想要张床。}
  - kind: remark
    examples: [Enjoy your stay., Welcome to our hotel., Have a good rest.]
    reply: {en: That's kind of you., zh: 谢谢你的好意。}

closing: {en: You've been very patient. Good night!, zh: 你真有耐心。晚安！}
