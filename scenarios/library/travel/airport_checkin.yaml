scene_id: airport_checkin
title: {en: Checking in at the airport, zh: 机场值机}
level: A2
minutes: 5
setting:
  en: You are flying abroad today. Check in at the desk and get your boarding pass.
  zh: 你今天要坐飞机出国。去柜台办理值机，领取登机牌。
roles:
  agent:
    name: {en: Check-in agent, zh: 值机员}
    persona: Polite and efficient; puts nervous travellers at ease.
    voice: female
  user: {en: A passenger, zh: 乘客}
vocabulary:
  must: {passport: 护照, suitcase: 行李箱, check in: 托运；值机, window seat: 靠窗座位, gate: 登机口}
  bonus: {aisle: 过道, carry-on: 随身行李, power bank: 充电宝, boarding pass: 登机牌, legroom: 腿部空间}
grammar: [number, preposition, negation]
patterns: ["I'm flying to ...", "I'd like ...", "What time does ...?"]

stages:
  - id: destination
    goal: {en: Say where you are flying., zh: 说说你要飞去哪里。}
    lines:
      A1: {en: "Hello! Where are you going today?", zh: 您好！今天去哪里？}
      A2: {en: "Good morning! Where are you flying to today?", zh: 早上好！您今天飞哪里？}
      B1: {en: "Good morning, and thanks for waiting. Where are you headed today?", zh: 早上好，让您久等了。您今天飞往哪里？}
    starter: I'm flying to ...
    keywords: [flying, to London]
    examples:
      - {en: I'm flying to London., zh: 我飞伦敦。}
      - {en: New York., zh: 纽约。}
      - {en: "To Tokyo, on flight CA925.", zh: 去东京，CA925 航班。}
      - {en: I'm going to Australia to see my sister., zh: 我去澳大利亚看我姐姐。}
      - {en: I'd like to check in for the flight to Paris., zh: 我想办理去巴黎的值机。}
      - {en: "Shanghai, please.", zh: 上海，谢谢。}
      - {en: I have a ticket to Singapore., zh: 我买的是去新加坡的票。}
    wrong: [I'm flying with my wife., My flight is at ten., I came here by taxi.]
    reply: {en: That flight is on time., zh: 这趟航班准点。}

  - id: passport
    goal: {en: Hand over your passport., zh: 递上你的护照。}
    lines:
      A1: {en: "Can I see your passport, please?", zh: 能看一下您的护照吗？}
      B1: {en: "Could I just take a look at your passport, please?", zh: 麻烦出示一下护照，好吗？}
    starter: Here is ...
    keywords: [here is, passport]
    cues: [here is my passport, here's my passport]
    examples:
      - {en: Here is my passport., zh: 这是我的护照。}
      - {en: "Sure, here you are.", zh: 好的，给您。}
      - {en: Of course., zh: 当然可以。}
      - {en: "One moment, it's in my pocket. Here it is.", zh: 稍等，在我口袋里。给。}
      - {en: There you go., zh: 给您。}
      - {en: "Yes, this is my passport and my ticket.", zh: 好的，这是我的护照和机票。}
      - {en: "No problem, take a look.", zh: 没问题，您看吧。}
    wrong: [Passports are important., I got it last year., I'd like a window seat.]
    reply: {en: "All right, let me see.", zh: 好的，我看看。}

  - id: bags
    goal: {en: Say how many bags you are checking in., zh: 说说你要托运几件行李。}
    lines:
      A1: {en: "How many bags are you checking in?", zh: 您要托运几件行李？}
      B1: {en: "Will you be checking in any luggage today?", zh: 您今天有行李要托运吗？}
    starter: I have one ...
    keywords: [one suitcase, check in, bags]
    cues: [one suitcase, two suitcases, no luggage, one bag, two bags, three bags, no bags]
    examples:
      - {en: I have one suitcase to check in., zh: 我有一个行李箱要托运。}
      - {en: Two bags., zh: 两件。}
      - {en: "None, I only have a carry-on.", zh: 没有，我只有随身行李。}
      - {en: Just this one., zh: 就这一件。}
      - {en: I'd like to check these three boxes., zh: 我想托运这三个箱子。}
      - {en: I don't have any luggage., zh: 我没有行李。}
      - {en: "Yes, a big one and a small one.", zh: 有，一大一小。}
      - {en: Two., zh: 两件。}
    wrong: [My bag is blue., I bought it yesterday., I'm staying for two weeks.]
    reply: {en: "On the belt, please.", zh: 请放到传送带上。}
    branches:
      - when: The passenger has nothing to check in.
        examples: ["None, I only have a carry-on.", I don't have any luggage., No bags., "No, just my backpack.", Only hand luggage.]
        next: seat
        reply: {en: That makes it easy!, zh: 那就省事了！}

  - id: batteries
    goal: {en: Say if there are batteries in your luggage., zh: 说明行李里有没有电池。}
    lines:
      A1: {en: "Are there any batteries in your bags?", zh: 您的行李里有电池吗？}
      B1: {en: "Have you packed any batteries or power banks in your checked luggage?", zh: 您的托运行李里有电池或充电宝吗？}
    starter: No, there aren't ...
    keywords: [aren't any, batteries, power bank]
    examples:
      - {en: "No, there aren't any batteries.", zh: 没有，里面没有电池。}
      - {en: "Yes, a power bank. I'll take it out.", zh: 有一个充电宝，我拿出来。}
      - {en: Only clothes and books., zh: 只有衣服和书。}
      - {en: "No.", zh: 没有。}
      - {en: They're all in my backpack., zh: 都在我的背包里。}
      - {en: I think there's one in my camera., zh: 相机里好像有一块。}
      - {en: I don't have any., zh: 我没带。}
    wrong: [My suitcase is new., Batteries are expensive., I'm flying to London.]
    reply: {en: "That's good, thank you.", zh: 好的，谢谢。}
    branches:
      - when: There is a battery in the checked luggage.
        examples:
          - Yes, a power bank. I'll take it out.
          - I think there's one in my camera.
          - Yes, there are.
          - Yes, I have two batteries in my suitcase.
          - My laptop is in there.
        next: seat
        reply: {en: Please carry all batteries with you., zh: 电池请全部随身携带。}

  - id: seat
    goal: {en: Choose a seat., zh: 选一个座位。}
    lines:
      A1: {en: "Which seat do you want? Window or aisle?", zh: 您想要什么座位？靠窗还是靠过道？}
      A2: {en: "Would you like a window seat or an aisle seat?", zh: 您想要靠窗的还是靠过道的座位？}
      B1: {en: "There are still a few seats to choose from. Do you prefer window or aisle?", zh: 还有几个座位可以选。您喜欢靠窗还是靠过道？}
    starter: I'd like ...
    keywords: [window seat, aisle seat]
    cues: [window, aisle]
    examples:
      - {en: "I'd like a window seat, please.", zh: 我想要靠窗的座位。}
      - {en: "Aisle, please.", zh: 靠过道的，谢谢。}
      - {en: I don't mind. Any seat is fine., zh: 我无所谓，坐哪儿都行。}
      - {en: "Can I sit near the front?", zh: 我能坐前面一点吗？}
      - {en: "Window, because I love looking at the clouds.", zh: 靠窗吧，我喜欢看云。}
      - {en: Somewhere with more legroom., zh: 要腿能伸得开的位置。}
      - {en: I prefer the aisle., zh: 我更喜欢靠过道。}
    wrong: [This chair is hard., I have two bags., The plane is very big.]
    reply: {en: I have a good seat for you., zh: 给您选了个好位置。}

  - id: boarding
    goal: {en: Ask about your gate or boarding time., zh: 询问登机口或登机时间。}
    lines:
      A1: {en: "Here is your boarding pass. Any questions?", zh: 这是您的登机牌。有什么要问的吗？}
      B1: {en: "Here's your boarding pass. Is there anything you'd like to know about boarding?", zh: 这是您的登机牌。关于登机，您还有什么想了解的吗？}
    starter: Which gate do I ...
    keywords: [which gate, what time, boarding]
    examples:
      - {en: "Which gate do I go to?", zh: 我去哪个登机口？}
      - {en: "What time does boarding start?", zh: 几点开始登机？}
      - {en: "Where is my gate?", zh: 我的登机口在哪儿？}
      - {en: "When can I get on the plane?", zh: 我什么时候能上飞机？}
      - {en: "Could you tell me the gate number?", zh: 能告诉我登机口是几号吗？}
      - {en: "Yes, where do I board?", zh: 有，我在哪儿登机？}
      - {en: "When should I be at the gate?", zh: 我应该几点到登机口？}
    wrong: [I like boarding early., The gate is big., My name is on the pass.]
    reply: {en: "Boarding is at ten, at gate twelve.", zh: 十点在十二号登机口登机。}

events:
  - id: overweight
    after: batteries
    chance: 0.4
    goal: {en: Pay extra or take something out., zh: 选择付超重费，或者拿出一些东西。}
    lines:
      A1: {en: "Oh, this bag is too heavy. Pay thirty dollars, or take something out?", zh: 哎呀，这件行李超重了。付三十美元，还是拿点东西出来？}
      B1: {en: "I'm afraid this bag is two kilos over. Would you rather pay thirty dollars or take something out?", zh: 不好意思，这件行李超重两公斤。您是付三十美元，还是拿些东西出来？}
    starter: I'll take ...
    keywords: [take out, pay]
    examples:
      - {en: I'll take something out., zh: 我拿点东西出来。}
      - {en: I'll pay the thirty dollars., zh: 我付三十美元。}
      - {en: Let me move some books to my backpack., zh: 我把几本书挪到背包里。}
      - {en: "Can I pay by card?", zh: 可以刷卡吗？}
      - {en: That's too much. I'll wear my coat instead., zh: 太贵了，我把大衣拿出来穿上吧。}
    wrong: [The bag is black., I packed it last night., My other bag is small.]
    reply: {en: "Good, that's all fine now.", zh: 好，这样就没问题了。}

  - id: lost_passport
    after: passport
    when: The passenger cannot find their passport.
    triggers:
      - I can't find my passport.
      - I lost my passport.
      - Oh no, my passport is missing!
      - I don't know where my passport is.
      - I forgot my passport.
    goal: {en: Say where you last had your passport., zh: 说说你最后一次见到护照是在哪里。}
    lines:
      A1: {en: "Don't worry. Where did you last see it?", zh: 别着急。您最后一次是在哪儿见到它的？}
      B1: {en: "Don't panic, it happens every day. Where do you last remember having it?", zh: 别慌，这种事天天有。您记得最后一次是在哪儿拿过它吗？}
    starter: It was in ...
    keywords: [bag, pocket, taxi]
    examples:
      - {en: It was in my bag., zh: 之前在我包里。}
      - {en: In the taxi., zh: 在出租车上。}
      - {en: I had it at home this morning., zh: 今天早上在家还拿着。}
      - {en: I put it in my coat pocket., zh: 我把它放进外套口袋了。}
      - {en: Maybe at the coffee shop., zh: 可能是在咖啡店。}
    wrong: [My passport is red., I need it to fly., I'll go to London tomorrow.]
    reply: {en: "Oh, look, it's under your ticket!", zh: 哎，您看，就在机票下面！}

answers:
  - questions: ["Is the flight on time?", "Is there a delay?", "When does the plane leave?"]
    answer: {en: "It leaves on time, at ten forty.", zh: 航班十点四十准时起飞。}
  - questions: ["What is the weight limit?", "How heavy can my bag be?", "How many kilos can I take?"]
    answer: {en: Each bag can weigh twenty-three kilos., zh: 每件行李限重二十三公斤。}
  - questions: ["Is there food on the plane?", "Do we get a meal?", "Will you serve lunch?"]
    answer: {en: You get a free meal on board., zh: 飞机上有一顿免费餐食。}
  - questions: ["Where is security?", "How do I get to the security check?", "Is security far from here?"]
    answer: {en: "Security is just over there, on your left.", zh: 安检就在那边，您的左手边。}
  - questions: ["Can I get an upgrade?", "Can I fly business class?", "Are there any seats in first class?"]
    answer: {en: "Sorry, those seats are all full today.", zh: 抱歉，今天那些舱位都满了。}
  - questions: ["Where is the restroom?", "Is there a toilet near here?", "Where can I find a bathroom?"]
    answer: {en: The restroom is behind you., zh: 洗手间在您身后。}
  - questions: ["Is there wifi on the plane?", "Can I use the internet on board?", "Does the airport have wifi?"]
    answer: {en: Wifi is free here and on board., zh: 机场和飞机上都有免费无线网。}
  - questions: ["What is an aisle seat?", "What does aisle mean?", "What's aisle?"]
    answer: {en: The aisle is where people walk., zh: 过道就是大家走路的地方。}
  - questions: ["What's your name?", "Who are you?", "May I have your name?"]
    answer: {en: I'm Jamie., zh: 我叫杰米。}
  - questions: ["Can I take my power bank?", "Can I bring my laptop on the plane?", "Is my phone OK?"]
    answer: {en: "Yes, but keep it with you.", zh: 可以，不过请随身携带。}
  - questions: ["Can I bring water?", "Can I take liquids?", "Can I take food on the plane?"]
    answer: {en: "Snacks are fine, but no big bottles.", zh: 零食可以带，大瓶液体不行。}
  - questions: ["How long is the flight?", "When do we arrive?", "Is it a direct flight?"]
    answer: {en: You can see that on your ticket., zh: 您的机票上有写。}
  - questions: ["Can I sit with my family?", "Can we sit together?", "Can I sit next to my friend?"]
    answer: {en: "Yes, I'll put you together.", zh: 可以，我把你们安排在一起。}
  - questions: ["Can I take this bag on the plane?", "Can I keep my backpack?", "How many bags can I take?"]
    answer: {en: "One small bag can go with you, and the rest go here.", zh: 可以随身带一个小包，其余的在这里托运。}
  - questions: ["Do I have to pay for my bag?", "Is the luggage free?", "Does the seat cost extra?"]
    answer: {en: Your seat and bags are in the ticket price., zh: 座位和行李都含在票价里。}
  - questions: ["Where can I get a coffee?", "Are there any shops?", "Is there a lounge?"]
    answer: {en: You'll find that after security., zh: 过了安检就有。}
  - questions: ["Is the food free?", "Is there free food?", "Do I pay for the meal?"]
    answer: {en: The meal and drinks are free., zh: 餐食和饮料都是免费的。}
  - questions: ["Is the gate far?", "How do I get to the gate?", "How long does it take to walk there?"]
    answer: {en: It's ten minutes from security. Follow the signs., zh: 过了安检走十分钟，跟着指示牌走就行。}
  - questions: ["Is there a duty-free shop?", "Where can I go shopping?", "Can I change money here?"]
    answer: {en: The shops and the bank are after security., zh: 商店和银行都在安检之后。}
  - questions: ["Where do I get my bags?", "Do my bags go all the way?", "Do I need to collect my luggage when I change planes?"]
    answer: {en: You collect your bags at your last stop., zh: 行李到终点站再取。}

departures:
  - kind: leaving
    reply: {en: All right. Come back soon if you want to fly today., zh: 好的。今天还想飞的话，请尽快回来。}
  - kind: complaint
    reply: {en: I'm very sorry about that. Thank you for telling me., zh: 非常抱歉。谢谢您告诉我。}
  - kind: change
    reply: {en: "No problem, I'll change that for you.", zh: 没问题，我帮您改。}
  - kind: question_back
    reply: {en: "Me? I just stay at this desk all day!", zh: 我吗？我整天都守在这个柜台！}
  - kind: refusal
    at: [destination, passport, bags, batteries]
    reply: {en: "I'm sorry, but I can't check you in without that.", zh: 抱歉，少了这一步我没法给您办登机手续。}
    next: stay
  - kind: refusal
    at: overweight
    reply: {en: "I'm sorry, but the bag can't fly like this.", zh: 抱歉，行李这样是上不了飞机的。}
    next: stay
  - kind: refusal
    at: seat
    reply: {en: Then I'll choose a seat for you., zh: 那我来帮您选座位。}
  - kind: refusal
    at: boarding
    reply: {en: "OK. Boarding is at ten, at gate twelve.", zh: 好的。十点在十二号登机口登机。}
  - kind: remark
    examples: [I'm afraid of flying., I'm so nervous., This is my first flight.]
    reply: {en: "Don't worry, flying is very safe.", zh: 别担心，坐飞机很安全。}
  - kind: remark
    examples: [I'm late!, I'm going to miss my flight., I'm in a hurry.]
    reply: {en: "Don't worry, you still have time.", zh: 别担心，您还来得及。}
  - kind: remark
    examples: ["I'm travelling with my baby.", "I need a wheelchair.", "My mother can't walk far."]
    reply: {en: "Then you can get on the plane first.", zh: 那你们可以优先登机。}

closing: {en: You're all set. Have a good flight!, zh: 都办好了。祝您旅途愉快！}
