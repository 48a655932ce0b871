scene_id: taxi
title: {en: Taking a taxi, zh: 坐出租车}
level: A1
minutes: 4
setting:
  en: You get into a taxi in a new city. Tell the driver where to go, chat a little and pay.
  zh: 你在一座陌生的城市上了出租车。告诉司机去哪儿，聊上几句，然后付车费。
roles:
  agent:
    name: {en: Taxi driver, zh: 出租车司机}
    persona: Chatty and easy-going; knows every street in town.
    voice: male
  user: {en: A passenger, zh: 乘客}
vocabulary:
  must: {station: 车站, hurry: 赶时间, stop: 停车, in front of: 在……前面, how much: 多少钱, card: 银行卡}
  bonus: {corner: 街角, entrance: 入口, fare: 车费, change: 找零, receipt: 收据}
grammar: [preposition, missing_word]
patterns: ["Please take me to ...", "I'm from ...", "Please stop ..."]

stages:
  - id: destination
    goal: {en: Say where you want to go., zh: 说说你要去哪里。}
    lines:
      A1: {en: "Hello! Where do you want to go?", zh: 你好！要去哪儿？}
      B1: {en: "Hi there, hop in! Where can I take you today?", zh: 你好，上车吧！今天去哪儿？}
    starter: Please take me to ...
    keywords: [take me to, station, hotel]
    examples:
      - {en: Please take me to the train station., zh: 请送我去火车站。}
      - {en: "The airport, please.", zh: 去机场，谢谢。}
      - {en: I want to go to the Park Hotel., zh: 我要去公园酒店。}
      - {en: 25 King Street., zh: 国王街 25 号。}
      - {en: "Can you take me to this address?", zh: 能送我去这个地址吗？}
      - {en: I'm going to the city museum., zh: 我去市博物馆。}
      - {en: To the shopping mall., zh: 去购物中心。}
    wrong: [I like your car., I'm from China., It's cold today.]
    reply: {en: "OK, let's go!", zh: 好嘞，出发！}

  - id: hurry
    goal: {en: Say if you are in a hurry., zh: 说说你赶不赶时间。}
    lines:
      A1: {en: "Are you in a hurry?", zh: 你赶时间吗？}
      B1: {en: "The roads are a bit busy today. Are you in a rush?", zh: 今天路上有点堵。你着急吗？}
    starter: No, I'm not ...
    keywords: [in a hurry, have time, late]
    cues: [hurry, I'm late, no rush]
    examples:
      - {en: "No, I'm not in a hurry.", zh: 不，我不赶时间。}
      - {en: "Yes, I'm late!", zh: 是啊，我要迟到了！}
      - {en: I have a lot of time., zh: 我时间很充裕。}
      - {en: Not really., zh: 不怎么急。}
      - {en: I need to be there in twenty minutes., zh: 我得在二十分钟内赶到。}
      - {en: Take your time and drive slowly., zh: 不着急，慢慢开。}
      - {en: "Yes, please go fast.", zh: 是的，请开快点。}
    wrong: [The car is yellow., I have one bag., My watch is new.]
    reply: {en: Then enjoy the ride!, zh: 那就看看沿途的风景吧！}
    branches:
      - when: The passenger is in a hurry.
        examples: ["Yes, I'm late!", I need to be there in twenty minutes., "Yes, please go fast.", "Yes.", "Yes, I'm in a hurry.", I don't have much time.]
        next: route
        reply: {en: I'll do my best., zh: 我尽量快点。}
    next: chat

  - id: route
    goal: {en: Choose a road., zh: 选一条路线。}
    lines:
      A1: {en: "The fast road is three dollars more. Do you want the fast road?", zh: 走快速路要多三美元。要走快速路吗？}
      B1: {en: "The highway is quicker, but it costs three dollars extra. Shall I take it?", zh: 走高速更快，不过要多付三美元。要走吗？}
    starter: Take the ...
    keywords: [take, fast road, slow road]
    cues: [highway, fast road]
    examples:
      - {en: "Take the fast road, please.", zh: 请走快速路。}
      - {en: The slow one is OK., zh: 慢的那条也行。}
      - {en: "Yes, take the highway.", zh: 好，走高速。}
      - {en: Three dollars is fine., zh: 三美元没问题。}
      - {en: "No, I don't want to pay more.", zh: 不了，我不想多花钱。}
      - {en: Fast!, zh: 快的！}
      - {en: You choose the best way., zh: 你看怎么走好就怎么走。}
    wrong: [There are many cars., I can drive too., This city is big.]
    reply: {en: "OK, we'll go that way.", zh: 好，就这么走。}

  - id: chat
    goal: {en: Say where you are from., zh: 说说你来自哪里。}
    lines:
      A1: {en: "Where are you from?", zh: 你是哪里人？}
      B1: {en: "I meet people from all over in this job. Where's home for you?", zh: 干我这行，哪儿的人都能碰到。你家是哪里的？}
    starter: I'm from ...
    keywords: [I'm from, China]
    cues: [I'm from, I am from, I come from]
    examples:
      - {en: I'm from China., zh: 我来自中国。}
      - {en: Beijing., zh: 北京。}
      - {en: I come from a small town near Chengdu., zh: 我来自成都附近的一个小镇。}
      - {en: I'm Chinese., zh: 我是中国人。}
      - {en: I live in Singapore., zh: 我住在新加坡。}
      - {en: "My hometown is Xiamen, in the south.", zh: 我老家是南方的厦门。}
      - {en: From Canada., zh: 从加拿大来。}
    wrong: [I'm going to the hotel., I'm thirty years old., I'm here for a week.]
    reply: {en: "Well, welcome to our city!", zh: 欢迎来到我们的城市！}

  - id: stop
    goal: {en: Tell the driver where to stop., zh: 告诉司机在哪里停车。}
    lines:
      A1: {en: "We are almost there. Where can I stop?", zh: 快到了。停哪儿好？}
      B1: {en: "We're nearly there. Where would you like me to drop you off?", zh: 马上就到了。你想在哪儿下车？}
    starter: Please stop ...
    keywords: [stop, in front of, here]
    examples:
      - {en: Please stop in front of the door., zh: 请停在门口。}
      - {en: Here is fine., zh: 这儿就行。}
      - {en: "At the corner, please.", zh: 请停在街角。}
      - {en: "Can you drop me off at the main entrance?", zh: 能在正门让我下车吗？}
      - {en: Next to that red car., zh: 那辆红车旁边。}
      - {en: "Over there, on the right.", zh: 就在那边，靠右停。}
      - {en: Anywhere is OK., zh: 停哪儿都行。}
    wrong: [I can see a dog., This is a nice street., It was a long trip.]
    reply: {en: Here we are., zh: 到了。}

  - id: fare
    goal: {en: Ask the price., zh: 问问车费是多少。}
    lines:
      A1: {en: "You can't see the price from there. Any questions?", zh: 你那儿看不到价钱。有什么要问的吗？}
      B1: {en: "I've stopped the meter, but you can't see it from there. Anything you want to ask?", zh: 表已经停了，不过你那儿看不到。有什么要问的吗？}
    starter: How much is ...
    keywords: [how much, fare]
    examples:
      - {en: "How much is it?", zh: 多少钱？}
      - {en: "What's the fare?", zh: 车费是多少？}
      - {en: "How much do I owe you?", zh: 我该付你多少？}
      - {en: "What does it cost?", zh: 要多少钱？}
      - {en: Please tell me the price., zh: 请告诉我价钱。}
      - {en: "How much?", zh: 多少？}
      - {en: "Yes, what's the total?", zh: 有，一共多少钱？}
    wrong: [I have some money., I can't see well., You drive fast.]
    reply: {en: It's eighteen dollars in all., zh: 一共十八美元。}

  - id: pay
    goal: {en: Pay the driver., zh: 付车费。}
    lines:
      A1: {en: "Cash or card?", zh: 现金还是刷卡？}
      B1: {en: "How would you like to pay?", zh: 你想怎么付？}
    starter: I'll pay by ...
    keywords: [pay, by card, cash]
    cues: [by card, in cash, Alipay, WeChat Pay, by WeChat, Apple Pay]
    examples:
      - {en: I'll pay by card., zh: 我刷卡。}
      - {en: Here's twenty. Keep the change., zh: 给你二十，不用找了。}
      - {en: Cash., zh: 现金。}
      - {en: "Can I pay with my phone?", zh: 可以用手机付吗？}
      - {en: "Card, and I need a receipt, please.", zh: 刷卡，麻烦给我一张收据。}
      - {en: I only have cash., zh: 我只有现金。}
      - {en: Here is the money., zh: 给你钱。}
    wrong: [My wallet is brown., The bank is closed., It was a nice ride.]
    reply: {en: "That's fine, thanks a lot.", zh: 可以，多谢。}

events:
  - id: left_behind
    after: pay
    chance: 0.4
    goal: {en: Say if the umbrella is yours., zh: 说说这把伞是不是你的。}
    lines:
      A1: {en: "Wait! Is this your umbrella?", zh: 等一下！这把伞是你的吗？}
      B1: {en: "Hang on, there's an umbrella on the back seat. Is it yours?", zh: 等等，后座上有把伞。是你的吗？}
    starter: Yes, it's ...
    keywords: [mine, not mine, thank you]
    examples:
      - {en: "Yes, it's mine. Thank you!", zh: 对，是我的。谢谢！}
      - {en: "No, that's not my umbrella.", zh: 不，那不是我的伞。}
      - {en: "Oh, I almost forgot it!", zh: 哎呀，我差点忘了！}
      - {en: "No, mine is in my bag.", zh: 不是，我的在包里。}
      - {en: "Yes, it is.", zh: 是的。}
    wrong: [It's raining today., Umbrellas are useful., I like the rain.]
    reply: {en: "OK, I just wanted to check.", zh: 好的，我只是确认一下。}

  - id: too_expensive
    after: pay
    when: The passenger complains that the fare is too high.
    triggers:
      - That's too expensive!
      - Why is it so expensive?
      - Eighteen dollars is too much.
      - Can you make it cheaper?
      - That price is too high.
    goal: {en: Accept or refuse the new price., zh: 说说你接不接受新的价钱。}
    lines:
      A1: {en: "Well, the roads were slow. Is sixteen dollars OK?", zh: 也是，路上有点堵。十六美元行吗？}
      B1: {en: "Well, we did sit in traffic for a while. Shall we call it sixteen?", zh: 也是，刚才确实堵了一会儿。就算十六美元怎么样？}
    starter: Yes, that's ...
    keywords: [sixteen, fine, thank you]
    examples:
      - {en: "Yes, sixteen is fine.", zh: 行，十六可以。}
      - {en: "OK, thank you.", zh: 好的，谢谢。}
      - {en: That's better., zh: 这还差不多。}
      - {en: "No, it's still too much.", zh: 不行，还是太贵。}
      - {en: "How about fifteen?", zh: 十五怎么样？}
    wrong: [The roads are wide., My son is sixteen., I have two bags.]
    reply: {en: "Let's say sixteen, then.", zh: 那就十六美元吧。}

answers:
  - questions: ["What's your name?", "Who are you?", "May I have your name?"]
    answer: {en: I'm Frankie., zh: 我叫弗兰基。}
  - questions: ["How long will it take?", "Is it far?", "When will we arrive?"]
    answer: {en: The ride takes about fifteen minutes., zh: 全程大约十五分钟。}
  - questions: ["How much will the ride be?", "Is it expensive?", "Do you use a meter?"]
    answer: {en: It's usually under twenty dollars., zh: 一般不到二十美元。}
  - questions: ["Can I open the window?", "Can you turn on the air conditioning?", "Could you turn down the music?"]
    answer: {en: "Sure, no problem.", zh: 当然，没问题。}
  - questions: ["Where can I put my bag?", "Can you open the trunk?", "Is there room for my suitcase?"]
    answer: {en: Bags can go in the back., zh: 行李可以放后备厢。}
  - questions: ["Do you know a good restaurant?", "What should I see here?", "Where is a fun place to go?"]
    answer: {en: Try the night market by the river., zh: 去河边的夜市逛逛吧。}
  - questions: ["Are you from here?", "How long have you been a driver?", "Do you like your job?"]
    answer: {en: "I'm from here, and I love driving.", zh: 我是本地人，就爱开车。}
  - questions: ["Do I need a seat belt?", "Should I put on my seat belt?", "Must I wear a belt in the back?"]
    answer: {en: "Yes, please wear your seat belt.", zh: 要的，请系好安全带。}
  - questions: ["Can you drive more slowly?", "Can you slow down?", "Can you drive faster?"]
    answer: {en: "OK, but I always drive safely.", zh: 好，不过我一向安全第一。}
  - questions: ["Can you turn on the air conditioning?", "Can you turn the music down?", "Can you turn on the heating?"]
    answer: {en: "Sure, no problem.", zh: 好的，没问题。}
  - questions: ["Is it far?", "How far is it?"]
    answer: {en: "No, it's not far.", zh: 不远。}
  - questions: ["Do you take Alipay?", "Do you accept WeChat Pay?", "Do you take cards?"]
    answer: {en: "Cash, card and phone are all fine.", zh: 现金、刷卡、手机支付都可以。}
  - questions: ["Can I have a receipt?", "Can I get the receipt, please?"]
    answer: {en: "Sure, I'll print one.", zh: 好的，我给您打一张。}
  - questions: ["Is it in dollars?", "Do you take pounds?", "Can I pay in euros?", "Isn't it pounds?"]
    answer: {en: We use dollars in this city., zh: 我们这座城市用美元。}
  - questions: ["Can it be cheaper?", "Can I get a discount?", "Why is it so much?"]
    answer: {en: "Sorry, I can't change the price.", zh: 抱歉，价格我改不了。}
  - questions: ["Is there a lot of traffic?", "Is the road busy?"]
    answer: {en: The roads are OK today., zh: 今天路况还行。}
  - questions: ["What should I see here?", "Where is a good place to visit?"]
    answer: {en: The old town is very nice., zh: 老城区很不错。}
  - questions: ["Can you wait for me?", "Can you pick me up later?"]
    answer: {en: "Sorry, I have another ride next.", zh: 抱歉，我接下来还有一单。}
  - questions: ["Do you know the place?", "Do you know the way?", "Do you know where it is?"]
    answer: {en: "Yes, I know every street here.", zh: 知道，这儿每条街我都熟。}
  - questions: ["How much time does it save?", "How much faster is it?"]
    answer: {en: The fast road saves five minutes., zh: 走快速路能省五分钟。}
  - questions: ["Is the weather always like this?", "Is it always so hot here?", "Does it rain a lot here?"]
    answer: {en: Most days are like today., zh: 大多数日子都跟今天差不多。}
  - questions: ["Do I need to tip?", "Should I give a tip?"]
    answer: {en: "A tip is nice, but you don't have to.", zh: 给小费当然好，不给也行。}

departures:
  - kind: leaving
    reply: {en: "OK, I'll let you out here. Take care!", zh: 好，我让你在这里下车。慢走！}
  - kind: leaving
    at: [fare, pay]
    reply: {en: "OK, but it's eighteen dollars first. Goodbye!", zh: 好，不过请先付十八美元。再见！}
  - kind: complaint
    reply: {en: Sorry about that! I'm doing my best., zh: 真抱歉！我在尽力了。}
  - kind: change
    reply: {en: "OK, no problem!", zh: 好的，没问题！}
  - kind: question_back
    at: chat
    reply: {en: "Me? I'm from here, and I love driving.", zh: 我吗？我是本地人，很喜欢开车。}
  - kind: question_back
    at: hurry
    reply: {en: "Me? I have all day!", zh: 我吗？我有的是时间！}
  - kind: remark
    at: destination
    examples: [I want to go home., Take me home., "Home, please."]
    reply: {en: "Sure! What is the address?", zh: 好的！地址是什么？}
  - kind: refusal
    at: destination
    reply: {en: I can't drive without a place to go., zh: 没有目的地，我没法开车呀。}
    next: end
  - kind: refusal
    at: chat
    reply: {en: That's OK. Enjoy the ride., zh: 没关系。好好坐车吧。}
  - kind: refusal
    at: fare
    reply: {en: "Well, it's eighteen dollars.", zh: 好吧，一共十八美元。}
  - kind: refusal
    at: pay
    reply: {en: "Sorry, but the ride is not free.", zh: 抱歉，坐车不是免费的。}
    next: stay
  - kind: complaint
    at: [route, chat, stop]
    examples: ["... too fast", "... slow down ...", "... feel sick"]
    reply: {en: Sorry! I'll slow down., zh: 抱歉！我开慢点。}
  - kind: complaint
    at: [hurry, route, chat, stop]
    examples: [This is the wrong way., You're going the wrong way., "Are you lost?"]
    reply: {en: "Don't worry, I know every street here.", zh: 别担心，这里每条街我都熟。}
  - kind: remark
    at: pay
    examples: [I have no money., I forgot my wallet., I don't have enough money.]
    reply: {en: Oh dear! You can pay by phone too., zh: 哎呀！你也可以用手机付。}
  - kind: remark
    examples: ["I feel sick.", "I get carsick."]
    reply: {en: "Oh no! I'll drive slowly.", zh: 哎呀！我开慢一点。}
  - kind: remark
    examples: ["You're going the wrong way.", "This is not the right road."]
    reply: {en: "Don't worry, I know the way.", zh: 别担心，我认识路。}

closing: {en: Have a good day. Goodbye!, zh: 祝你今天顺利。再见！}
