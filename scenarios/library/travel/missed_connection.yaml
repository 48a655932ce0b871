scene_id: missed_connection
title: {en: A missed connecting flight, zh: 没赶上转机航班}
level: B1
minutes: 6
setting:
  en: "Your first flight was two hours late, so you have missed your connection to Rome. Your friend's wedding there is at two tomorrow afternoon. Go to the transfer desk."
  zh: 你的第一程航班晚点两小时，你没赶上飞罗马的转机航班。朋友明天下午两点在罗马举行婚礼。去中转柜台想办法。
roles:
  agent:
    name: {en: Transfer agent, zh: 中转柜台职员}
    persona: "Stefan, at the end of a long shift. He offers the least that the rules allow, but has a soft spot for weddings."
    voice: male
  user: {en: A stranded passenger, zh: 滞留的乘客}
vocabulary:
  must: {miss: 没赶上, connection: 转机航班, delayed: 延误的, rebook: 改签, luggage: 行李}
  bonus: {voucher: 代金券, overnight: 过夜, confirm: 确认}
grammar: [tense, preposition]
patterns: [I missed ... because ..., I have to be there by ..., "Could you check if ...?"]

stages:
  - id: explain
    goal: {en: Explain that you missed your connection., zh: 说明你没赶上转机航班。}
    lines:
      A2: {en: "Next, please. You've been running, I see. What's the problem?", zh: 下一位。看来您是跑过来的。有什么问题？}
      B1: {en: "Next, please. Judging by your face, you've just run the length of the airport. What's happened?", zh: 下一位。看您的脸色，刚才是横穿了整个机场吧。出什么事了？}
    starter: I missed ...
    examples:
      - {en: I missed my connection because my first flight was delayed., zh: 我的第一程航班延误了，没赶上转机。}
      - {en: My plane to Rome has already left., zh: 我去罗马的飞机已经飞走了。}
      - {en: I missed my flight., zh: 我误机了。}
      - "We landed two hours late, and the gate was closed."
      - I need a new flight to Rome.
      - I couldn't catch my second plane.
      - "Could you rebook me? I didn't make my transfer."
    wrong: [I like running., Rome is in Italy., My flight was very comfortable.]
    reply: {en: "You and forty others, I'm afraid.", zh: 很遗憾，像您这样的还有四十位。}

  - id: urgent
    goal: {en: Explain why tomorrow evening is too late., zh: 解释为什么明天晚上太晚了。}
    lines:
      A2: {en: "I can put you on a flight tomorrow evening. Is that all right?", zh: 我可以给您安排明天晚上的航班。可以吗？}
      B1: {en: "The computer has put you on tomorrow evening's flight. Any reason why that wouldn't work?", zh: 系统给您改到了明天晚上的航班。有什么不行的理由吗？}
    starter: I have to be there by ...
    examples:
      - {en: I have to be there by two for a wedding., zh: 我两点前必须赶到，要参加婚礼。}
      - {en: My friend is getting married tomorrow afternoon., zh: 我朋友明天下午结婚。}
      - {en: That's too late. I'll miss the wedding., zh: 太晚了，我会错过婚礼的。}
      - "No, I need to arrive in the morning."
      - I have an important event at two.
      - The wedding will be over by then.
      - "Sorry, I must be in Rome before lunch."
    wrong: [Tomorrow is Saturday., I like evening flights., Weddings are expensive.]
    reply: {en: "Ah, that changes things, so let me look again.", zh: 啊，那就不一样了，我再查查。}

  - id: option
    goal: {en: Choose one of the two routes., zh: 从两条路线中选一条。}
    lines:
      A2: {en: "There's a direct flight at six tomorrow morning. Or fly to Milan tonight and take a train. Which one?", zh: 明早六点有一班直飞。或者今晚飞米兰，再坐火车。选哪个？}
      B1: {en: "There's one seat on the direct flight at six tomorrow morning. Otherwise, it's Milan tonight and a night train. Which would you rather do?", zh: 明早六点的直飞航班还有一个座位。不然就今晚飞米兰，再坐夜车。您更愿意选哪个？}
    starter: I'd rather ...
    examples:
      - {en: I'd rather take the direct flight in the morning., zh: 我更愿意坐早上的直飞航班。}
      - {en: Milan tonight., zh: 今晚飞米兰。}
      - {en: "The six o'clock one, please.", zh: 请给我六点的那班。}
      - I'll take the train. I don't want to wait.
      - Direct is safer.
      - Book me on the morning flight.
      - I prefer to leave tonight.
    wrong: [I've never been to Milan., Trains are slower than planes., I get up at six.]
    reply: {en: That seat is yours., zh: 这个座位归您了。}
    branches:
      - when: The passenger goes through Milan tonight.
        examples: [Milan tonight., I'll take the train. I don't want to wait., I prefer to leave tonight., The second one., I'll fly to Milan.]
        next: bags
        reply: {en: "Done, and we'll pay for the train.", zh: 订好了，火车票由我们承担。}

  - id: hotel
    goal: {en: Ask the airline to give you a hotel room., zh: 要求航空公司提供住宿。}
    lines:
      A2: {en: "You can sleep on the chairs by gate nine. Is that OK?", zh: 您可以在九号登机口的椅子上睡。可以吗？}
      B1: {en: "As for tonight, I hear the chairs by gate nine are quite soft. Will that do?", zh: 至于今晚，听说九号登机口的椅子还挺软的。这样行吗？}
    starter: The delay wasn't my fault ...
    examples:
      - {en: "The delay wasn't my fault, so I'd like a hotel room.", zh: 延误不是我的错，所以我想要一间酒店客房。}
      - {en: "Can you give me a hotel?", zh: 能给我安排酒店吗？}
      - {en: "No, I need a real bed.", zh: 不行，我需要一张真正的床。}
      - I think the airline should pay for a room.
      - "Don't you provide accommodation?"
      - I can't sleep on a chair. Please find me somewhere to stay.
      - "A hotel voucher, please."
    wrong: [I slept on the plane., Gate nine is over there., I usually sleep for eight hours.]
    reply: {en: "You know your rights, so here's a hotel voucher.", zh: 您很清楚自己的权利，这是酒店住宿券。}

  - id: bags
    goal: {en: Ask what will happen to your luggage., zh: 问问你的行李怎么办。}
    lines:
      A2: {en: "That's you done, but your suitcase is still downstairs. Any questions about it?", zh: 您的事办好了，不过您的箱子还在楼下。有什么要问的吗？}
      B1: {en: "That takes care of you, though your suitcase still thinks it's on the old flight. Anything you'd like to ask?", zh: 您是安排好了，不过您的箱子还以为自己坐原来那班呢。有什么想问的吗？}
    starter: Could you check if ...
    examples:
      - {en: "Could you check if my suitcase will go with me?", zh: 能帮我查一下箱子会不会跟我一起走吗？}
      - {en: "What about my luggage?", zh: 我的行李怎么办？}
      - {en: "Do I need to collect it?", zh: 我需要去取吗？}
      - "Will it be on the same plane?"
      - "Where do I pick it up?"
      - "Can you move my bag to the new flight?"
      - "My wedding clothes are in it. Will it arrive on time?"
    wrong: [My suitcase is blue., It's quite heavy., I packed it myself.]
    reply: {en: "I'm moving it to your new flight, so just collect it when you land.", zh: 我这就把它转到新航班上，您落地后去取就行。}

  - id: confirm
    goal: {en: Say your new plan back to him., zh: 把你的新行程复述一遍。}
    lines:
      A2: {en: I don't want to see you here again. Tell me your new plan., zh: 我可不想再在这儿见到您。说说您的新行程。}
      B1: {en: "No offence, but I never want to see you at this desk again. Talk me through your new plan.", zh: 别见怪，我可不想再在这个柜台见到您了。把您的新行程给我说一遍。}
    starter: So I'm flying ...
    examples:
      - {en: So I'm flying to Rome at six tomorrow morning., zh: 所以我明早六点飞罗马。}
      - {en: "Milan tonight, then the train to Rome.", zh: 今晚到米兰，再坐火车去罗马。}
      - {en: "Hotel first, then the early flight.", zh: 先住酒店，再坐早班机。}
      - The direct flight at six.
      - I fly to Milan and take the night train.
      - "I'll sleep here, get up early and catch the plane."
      - "Plane, train, wedding!"
    wrong: [I'm flying tomorrow evening., My plan is to learn English., I missed my flight.]
    reply: {en: "Good, you'll be there in time for the cake.", zh: 很好，您赶得上吃蛋糕。}

events:
  - id: fee
    after: urgent
    chance: 0.5
    goal: {en: Say why you shouldn't have to pay., zh: 说明为什么不该由你付钱。}
    lines:
      A2: {en: "Hmm, the computer wants ninety euros for the change. Will you pay that?", zh: 嗯，系统要收九十欧元改签费。您付吗？}
      B1: {en: "Hmm, the system wants to charge you ninety euros for an earlier flight. Are you happy with that?", zh: 嗯，改早一点的航班，系统要收您九十欧元。您能接受吗？}
    starter: I don't think I should ...
    examples:
      - {en: "I don't think I should pay, because your flight was late.", zh: 我觉得不该我付，因为是你们的航班晚点了。}
      - {en: It wasn't my fault., zh: 这不是我的错。}
      - {en: "No, the airline caused the delay.", zh: 不，延误是航空公司造成的。}
      - That's not fair. I was on time.
      - It should be free.
      - "Why should I pay for your mistake?"
      - "Both flights are on one ticket, so you have to rebook me."
    wrong: [I changed some money earlier., I booked it on my computer., Your computer is slow.]
    reply: {en: "Quite right, I'm taking it off.", zh: 有道理，这笔费用我给您免了。}

answers:
  - questions: ["Why was the flight late?", "What caused the delay?", "Whose fault is it?"]
    answer: {en: "It was a technical problem, so it's our fault.", zh: 是机械故障，所以是我们的责任。}
  - questions: ["Can I get compensation?", "Can I have a refund?", "Will I get any money back?"]
    answer: {en: You can make a claim on our website., zh: 您可以在我们的网站上申请赔偿。}
  - questions: ["Can I get something to eat?", "Do I get a meal?", "Is there a food voucher?"]
    answer: {en: Here's a voucher for dinner., zh: 这是一张晚餐券。}
  - questions: ["Is there another airline?", "Is there an earlier flight?", "Are there any flights to Rome tonight?"]
    answer: {en: Nobody flies direct to Rome tonight., zh: 今晚没有哪家航空公司直飞罗马。}
  - questions: ["When will I arrive?", "What time do I get to Rome?", "Will I be in time?"]
    answer: {en: "With luck, I can get you there by nine tomorrow morning.", zh: 顺利的话，我能让您明早九点前到。}
  - questions: ["Where is the hotel?", "How do I get to the hotel?", "Is the hotel far?"]
    answer: {en: "If you need it, the airport hotel is across the road.", zh: 如果您需要，机场酒店就在马路对面。}
  - questions: ["What's your name?", "Who are you?", "May I have your name?"]
    answer: {en: "Stefan, and I've been here since five.", zh: 斯特凡，我从五点就在这儿了。}

departures:
  - kind: leaving
    reply: {en: "As you wish, but seats are going fast.", zh: 随您，不过座位很快就没了。}
  - kind: complaint
    reply: {en: I'd be angry too. I'm sorry., zh: 换了我也会生气。很抱歉。}
  - kind: question_back
    reply: {en: "Me? I'd choose whatever involves a bed.", zh: 我吗？哪个有床睡我就选哪个。}
  - kind: change
    reply: {en: "All right, I'll change the booking.", zh: 好的，我改一下预订。}
  - kind: refusal
    at: [option]
    reply: {en: I do need a decision before the seats go., zh: 趁还有座位，您得做个决定。}
    next: stay
  - kind: remark
    at: [urgent]
    examples: ["That's fine, thank you.", "OK, tomorrow evening.", "Yes, that works."]
    reply: {en: "Are you sure? You'd miss anything planned for the afternoon.", zh: 您确定吗？那下午的安排可就都赶不上了。}
  - kind: remark
    at: [hotel]
    examples: [The chairs are fine., "OK, I'll sleep there.", "Yes, that will do."]
    reply: {en: "Between us, people who ask for a room usually get one.", zh: 悄悄告诉您，开口要房间的人一般都能要到。}
  - kind: remark
    at: [fee]
    examples: ["OK, here is my card.", "Yes, I'll pay.", Ninety is fine.]
    reply: {en: "Before you pay, remind me whose fault the delay was.", zh: 先别急着付，您想想延误是谁的责任。}
  - kind: remark
    examples: [I'm so worried., I'm exhausted., This is a disaster.]
    reply: {en: Take a breath. We'll get you there., zh: 先喘口气。我们会把您送到的。}

closing: {en: "Here's your new boarding pass. My best wishes to the happy couple!", zh: 这是您的新登机牌。替我祝福那对新人！}
