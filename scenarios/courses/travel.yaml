course_id: travel
title: {en: Travel, zh: 出国旅行}
about:
  en: "For anyone going abroad. Get around, eat and sleep well, and cope when things go wrong."
  zh: 适合准备出国的你。学会出行、吃饭、住宿，遇到意外也能应付。
level: A1
reasons:
  - I'm going on holiday
  - for travel
  - I want to travel abroad
  - I have a trip next month
  - to get by as a tourist
  - I love backpacking
  - for airports and hotels
  - I'm going on vacation
  - we are spending two weeks in Europe
  - I love travelling
  - to travel around the world
  - I fly to London next week
  - I'm visiting New York for a few days
  - we are going to Thailand on holiday
  - a trip to Japan
  - for my honeymoon
  - I'm going on a cruise
  - for sightseeing
  - to order food and ask the way on a trip
  - to travel and try food everywhere
  - I'm going to England to watch a football match
  - I want to travel alone without a guide
  - 出国旅游
  - 为了旅行
  - 想去国外自由行
  - 下个月要出国玩
  - 旅游英语
  - 带家人出国度假
  - 退休了想环游世界
  - 出去玩的时候能用上
  - 下周去伦敦玩
  - 暑假去欧洲旅游
  - 想去美国自驾游
  - 国庆去泰国
  - 要去日本旅行
  - 想环游世界
  - 度蜜月
  - 坐邮轮
  - 不想跟团，想自己出去玩
  - 旅游时点菜问路住酒店
  - 喜欢到处旅游
  - 马上要坐飞机出国
  - 过年带孩子去新加坡玩
units:
  - id: town
    title: {en: Finding your way, zh: 问路与打车}
    can_do: {en: I can ask the way and take a taxi., zh: 我能问路，也能打车。}
    level: A1
    phrases:
      - en: "Where is the train station?"
        zh: 火车站在哪儿？
        also: ["How do I get to the train station?", "Where's the railway station?", "Where is the station?"]
      - en: "Is it far?"
        zh: 远吗？
        also: ["Is it far from here?", "How far is it?", "Is it a long way?"]
      - en: Please take me to the airport.
        zh: 请送我去机场。
        also: ["To the airport, please.", "Can you take me to the airport?", I want to go to the airport.]
      - en: Please stop here.
        zh: 请在这儿停车。
        also: ["Stop here, please.", "Can you stop here?", Here is fine., "Pull over here, please."]
      - en: "How much is it?"
        zh: 多少钱？
        also: ["How much?", "What does it cost?", "How much does it cost?"]
    scenes: [directions, taxi]
    check:
      - id: bank
        kind: ask
        goal: {en: Ask where the bank is., zh: 问银行在哪儿。}
        examples: ["Where is the bank?", "How do I get to the bank?", "Is there a bank near here?", "Excuse me, I'm looking for the bank."]
        wrong: ["Where is the hotel?", The bank is big., "When does the bank open?"]
      - id: turn
        kind: answer
        passage:
          en: Go straight. Then turn right at the park.
          zh: 直走，然后在公园那儿右转。
        lines:
          A1: {en: "Where do you turn right?", zh: 在哪儿右转？}
        points: [{about: {en: the place, zh: 地点}, facts: [park]}]
        examples: [At the park., I turn right at the park., The park.]
        wrong: [At the bank., Go straight., By taxi.]
      - id: museum
        kind: ask
        goal: {en: Ask a driver to take you to the museum., zh: 请司机送你去博物馆。}
        examples: [Please take me to the museum., "The museum, please.", I want to go to the museum., "Can you drive me to the museum?"]
        wrong: [Please take me to the airport., I like the museum., "Is the museum open?"]
      - id: fare
        kind: answer
        passage:
          en: "Here we are, number ten. That's twelve dollars, please."
          zh: 到了，十号。一共十二美元。
        lines:
          A1: {en: "How much is the taxi?", zh: 车费是多少？}
        points: [{about: {en: the price, zh: 价钱}, facts: [twelve, "12"]}]
        examples: [It's twelve dollars., Twelve., 12 dollars.]
        wrong: [Ten dollars., Twenty dollars., By card.]
      - id: beach
        kind: ask
        goal: {en: Ask if the beach is far., zh: 问海滩远不远。}
        examples: ["Is the beach far?", "How far is the beach?", "Is it far to the beach?", "Is the beach near here?", "Is the beach a long way from here?"]
        wrong: ["Is the beach clean?", The beach is far., I like the beach.]

  - id: day_out
    title: {en: A day out, zh: 出门玩一天}
    can_do: {en: "I can buy a ticket, bargain for a present and ask for a photo.", zh: 我能买票、砍价买礼物，还能请人帮忙拍照。}
    level: A1
    phrases:
      - en: "A ticket to Oxford, please."
        zh: 请给我一张去牛津的票。
        also: [I'd like a ticket to Oxford., "Can I have a ticket to Oxford?", "One ticket to Oxford, please."]
      - en: "Which platform is it?"
        zh: 在哪个站台？
        also: ["Which platform?", "What platform is it?", "Which platform does it leave from?"]
      - en: That's too expensive.
        zh: 太贵了。
        also: [It's too expensive., That's too much., Too expensive.]
      - en: "OK, I'll take it."
        zh: 好，我要了。
        also: [I'll take it., "OK, I'll buy it.", "All right, I'll have it."]
      - en: "Can you take a photo of me?"
        zh: 你能帮我拍张照吗？
        also: ["Could you take my picture?", "Can you take a picture of me?", Please take a photo of me.]
    scenes: [train_ticket, souvenir_market, holiday_photo]
    check:
      - id: tickets
        kind: ask
        goal: {en: Ask for two tickets to London., zh: 买两张去伦敦的票。}
        examples: ["Two tickets to London, please.", "Can I have two tickets to London?", I'd like two tickets for London., We need two to London.]
        wrong: ["One ticket to Oxford, please.", London is big., "When is the train to London?"]
      - id: platform
        kind: answer
        passage:
          en: The ten o'clock train to York leaves from platform three.
          zh: 十点开往约克的列车从三号站台发车。
        lines:
          A1: {en: "Which platform is it?", zh: 是哪个站台？}
        points: [{about: {en: the platform, zh: 站台}, facts: [three, "3"]}]
        examples: [Platform three., It leaves from platform three., Number 3.]
        wrong: [Platform ten., To York., At ten o'clock.]
      - id: hat
        kind: ask
        goal: {en: A hat costs too much. Ask for a lower price., zh: 帽子太贵了。请对方便宜一点。}
        examples: ["That's too expensive. Can you make it cheaper?", "Can I get a discount?", "How about ten dollars?", "A lower price, please.", "Could you lower the price?"]
        wrong: [I'll take it., This hat is cheap., "Do you have a red hat?"]
      - id: family
        kind: ask
        goal: {en: Ask someone to take a photo of your family., zh: 请别人帮你们全家拍张照。}
        examples: ["Can you take a photo of my family?", "Could you take a picture of us?", Please take a photo for us., "Would you mind taking our photo?"]
        wrong: ["Can I take a photo of you?", This is a photo of my family., "Do you have a family?"]
      - id: market
        kind: ask
        goal: {en: Ask the way to the market., zh: 问去市场怎么走。}
        examples: ["Where is the market?", "How do I get to the market?", "Which way is the market?", "Can you tell me the way to the market?"]
        wrong: ["When does the market close?", I like the market., "Where is the station?"]

  - id: flight
    title: {en: Taking a flight, zh: 坐飞机}
    can_do: {en: "I can check in, ask for things on the plane and answer a border officer.", zh: 我能办理值机、在飞机上提出需要，并回答边检的问题。}
    level: A2
    phrases:
      - en: "I'd like a window seat, please."
        zh: 我想要靠窗的座位。
        also: ["Can I have a window seat?", "A window seat, please.", I want a window seat.]
      - en: I have one suitcase to check in.
        zh: 我有一个行李箱要托运。
        also: [I'm checking in one suitcase., I have one bag to check., I'd like to check in one suitcase.]
      - en: "Can I have a blanket, please?"
        zh: 请给我一条毯子好吗？
        also: ["Could I get a blanket?", "I'd like a blanket, please.", "A blanket, please."]
      - en: I'm here on holiday.
        zh: 我是来度假的。
        also: [I'm here on vacation., I'm on holiday., I came here for a holiday.]
      - en: I'm staying for two weeks.
        zh: 我要待两个星期。
        also: [I'll stay for two weeks., I'll be here for two weeks., I'm going to stay two weeks.]
    scenes: [airport_checkin, in_flight, passport_control]
    check:
      - id: aisle
        kind: ask
        goal: {en: Ask for an aisle seat., zh: 要一个靠过道的座位。}
        examples: ["I'd like an aisle seat, please.", "Can I have an aisle seat?", "Aisle, please.", "Could I sit by the aisle?"]
        wrong: [I'd like a window seat., "Where is my seat?", The aisle is long.]
      - id: gate
        kind: answer
        passage:
          en: This is a message for passengers to Sydney. Your gate has changed from five to eighteen.
          zh: 前往悉尼的旅客请注意，您的登机口已由五号改为十八号。
        lines:
          A2: {en: "Which gate should they go to now?", zh: 他们现在该去哪个登机口？}
        points: [{about: {en: the new gate, zh: 新登机口}, facts: [eighteen, "18"]}]
        examples: [Gate eighteen., They should go to gate 18., Eighteen.]
        wrong: [Gate five., Gate eighty., To Sydney.]
      - id: pillow
        kind: ask
        goal: {en: Ask the flight attendant for a pillow., zh: 向空乘要一个枕头。}
        examples: ["Can I have a pillow, please?", "Could you bring me a pillow?", I'd like a pillow., "Do you have a pillow?"]
        wrong: ["Can I have some water?", This pillow is soft., I want to land.]
      - id: stay
        kind: answer
        lines:
          A2: {en: "How long are you staying in this country?", zh: 你要在这个国家待多久？}
        examples: [I'm staying for ten days., One week., Until next Friday., About a month., Just three nights.]
        wrong: [At a hotel., I'm here on holiday., By plane.]
      - id: city
        kind: ask
        goal: {en: Ask for a bus ticket to the city centre., zh: 买一张去市中心的大巴票。}
        examples: ["A ticket to the city centre, please.", "Can I have a bus ticket to the city center?", I'd like one ticket to downtown., "One to the city centre, please."]
        wrong: ["Where is the city centre?", "A ticket to the airport, please.", The bus is late.]

  - id: hotel
    title: {en: Hotel and dinner, zh: 住宿与用餐}
    can_do: {en: "I can check in at a hotel, order a meal and get a problem fixed.", zh: 我能入住酒店、点餐，遇到问题也能要求解决。}
    level: A2
    phrases:
      - en: I have a reservation.
        zh: 我有预订。
        also: [I have a booking., I've booked a room., I made a reservation.]
      - en: "What time is breakfast?"
        zh: 早餐是几点？
        also: ["When is breakfast?", "What time does breakfast start?"]
      - en: "Can I have the bill, please?"
        zh: 请结账。
        also: ["The bill, please.", "Check, please.", "Could we have the check?", "I'd like to pay, please."]
      - en: There is no hot water in my room.
        zh: 我的房间没有热水。
        also: [My room has no hot water., There isn't any hot water in my room., I don't have hot water in my room.]
      - en: I'd like to change rooms.
        zh: 我想换房间。
        also: ["Can I change rooms?", I want to change my room., I'd like another room.]
    scenes: [hotel_checkin, restaurant, bad_room]
    check:
      - id: table
        kind: ask
        goal: {en: Ask for a table for three., zh: 要一张三人桌。}
        examples: ["A table for three, please.", "Do you have a table for three?", We'd like a table for three people., "There are three of us. Can we have a table?"]
        wrong: ["A table for two, please.", It's three o'clock., This table is dirty.]
      - id: breakfast
        kind: answer
        passage:
          en: "Your room is on the sixth floor. Breakfast is on the second floor, from seven."
          zh: 您的房间在六楼。早餐在二楼，七点开始。
        lines:
          A2: {en: "Which floor is breakfast on?", zh: 早餐在几楼？}
        points: [{about: {en: the floor, zh: 楼层}, facts: [second, two, 2nd, "2"]}]
        examples: [It's on the second floor., The second., Floor two.]
        wrong: [On the sixth floor., From seven., In my room.]
      - id: light
        kind: ask
        goal: {en: Tell the front desk that your light doesn't work., zh: 告诉前台你房间的灯坏了。}
        examples: [The light in my room doesn't work., My light is broken., There's a problem with the light., I can't turn on the lamp., The light isn't working.]
        wrong: [The TV doesn't work., My room is very light., Please turn off the light.]
      - id: order
        kind: answer
        lines:
          A2: {en: "Are you ready to order? What would you like?", zh: 可以点餐了吗？您想要什么？}
        examples: ["I'll have the chicken, please.", I'd like a salad and some soup., Fish and chips., "Can I have the pasta?", "A steak, please."]
        wrong: [I have a reservation., Room 412., I ate at noon.]
      - id: taxi
        kind: ask
        goal: {en: Ask how much a taxi to the airport costs., zh: 问打车去机场要多少钱。}
        examples: ["How much is a taxi to the airport?", "What does a taxi to the airport cost?", "How much does it cost to get to the airport by taxi?", "What's the taxi fare to the airport?"]
        wrong: ["How far is the airport?", Please take me to the airport., Taxis are expensive.]

  - id: exploring
    title: {en: Out and about, zh: 四处走走}
    can_do: {en: "I can follow a tour, hire a bike and point out a mistake politely.", zh: 我能跟团游览、租自行车，还能礼貌地指出别人的错误。}
    level: A2
    phrases:
      - en: "Excuse me, I think this is my seat."
        zh: 打扰一下，这好像是我的座位。
        also: ["Sorry, I think you're in my seat.", "Excuse me, I think that's my seat."]
      - en: "Could you speak more slowly, please?"
        zh: 请您说慢一点好吗？
        also: ["Can you speak more slowly?", Please speak slowly., "Could you slow down, please?"]
      - en: "When was it built?"
        zh: 它是什么时候建的？
        also: ["When did they build it?", "What year was it built?"]
      - en: I'd like it for three hours.
        zh: 我想租三个小时。
        also: [I want to rent it for three hours., I'd like to hire it for three hours., "Three hours, please."]
      - en: "Which route do you recommend?"
        zh: 你推荐哪条路线？
        also: ["What route do you recommend?", "Which route would you suggest?", "Which way do you recommend?"]
    scenes: [train_seat, walking_tour, bike_hire]
    check:
      - id: bag
        kind: ask
        goal: {en: Someone picks up your bag. Tell them politely that it's yours., zh: 有人拿起了你的包。礼貌地告诉对方那是你的。}
        examples: ["Excuse me, I think that's my bag.", "Sorry, that bag is mine.", I think you have my bag., "Excuse me, you've taken my bag by mistake."]
        wrong: ["Excuse me, is this your bag?", That's a nice bag., I think this is my seat.]
      - id: meeting
        kind: answer
        passage:
          en: You have an hour to look around. Don't go back to the bus. We'll meet outside the church.
          zh: 大家有一个小时自由活动。不要回大巴。我们在教堂外面集合。
        lines:
          A2: {en: "Where will the group meet?", zh: 旅行团在哪儿集合？}
        points: [{about: {en: the place, zh: 地点}, facts: [church]}]
        examples: [Outside the church., They'll meet at the church., In front of the church.]
        wrong: [At the bus., In an hour., At the north gate.]
      - id: boat
        kind: ask
        goal: {en: Ask to hire a boat for one hour., zh: 说你想租一个小时的船。}
        examples: [I'd like to hire a boat for one hour., "Can I rent a boat for an hour?", "A boat for one hour, please.", We want a boat for an hour.]
        wrong: [I'd like a bike for a day., The boat leaves in an hour., "Can you swim?"]
      - id: restaurant
        kind: ask
        goal: {en: Ask your guide to recommend a restaurant., zh: 请导游推荐一家餐厅。}
        examples: ["Which restaurant do you recommend?", "Can you recommend a good restaurant?", "Where's a good place to eat?", "Do you know any good restaurants?"]
        wrong: [I recommend this restaurant., "Can I have the bill?", "Which museum do you recommend?"]
      - id: lock
        kind: ask
        goal: {en: Say that the lock on your bike doesn't work., zh: 说你的自行车锁坏了。}
        examples: [The lock on my bike doesn't work., My bike lock is broken., There's a problem with the lock., I can't open the lock.]
        wrong: [My bike has a flat tyre., I locked my bike., "How much is a lock?"]

  - id: lost
    title: {en: Lost and stolen, zh: 丢了东西}
    can_do: {en: "I can report something lost or stolen, and describe it.", zh: 东西丢了或被偷了，我能报失并描述清楚。}
    level: A2
    phrases:
      - en: My suitcase didn't arrive.
        zh: 我的行李箱没到。
        also: [My suitcase hasn't arrived., My luggage didn't come., My bag didn't arrive.]
      - en: It's a big blue suitcase.
        zh: 是一个蓝色的大行李箱。
        also: [It's a large blue suitcase., The suitcase is big and blue.]
      - en: Please send it to my hotel.
        zh: 请把它送到我的酒店。
        also: ["Can you deliver it to my hotel?", "Could you send it to my hotel?", Please bring it to my hotel.]
      - en: Someone stole my wallet.
        zh: 有人偷了我的钱包。
        also: [My wallet was stolen., Somebody has stolen my wallet., Someone took my purse.]
      - en: "Could I have a copy of the report?"
        zh: 能给我一份报案证明吗？
        also: ["Can I get a copy of the report?", I'd like a copy of the report., "Could you give me a copy of the police report?"]
    scenes: [lost_luggage, police_report]
    check:
      - id: phone
        kind: ask
        goal: {en: Tell a police officer that your phone was stolen., zh: 告诉警察你的手机被偷了。}
        examples: [Someone stole my phone., My phone was stolen., I'd like to report a stolen phone., A man took my mobile and ran away.]
        wrong: [I found a phone., "Can I use your phone?", Someone stole my wallet.]
      - id: describe
        kind: answer
        lines:
          A2: {en: "You say that you've lost your coat. What does it look like?", zh: 你说你的外套丢了。它是什么样的？}
        examples: [It's a long black coat., "It's red, with big pockets.", "Dark blue, and made of wool.", A short green jacket with a hood., It's grey and quite new.]
        wrong: [I lost it yesterday., On the train., It's cold today.]
      - id: delivery
        kind: answer
        passage:
          en: "We've found your bag in Madrid. It can't come on Tuesday, so we'll deliver it on Wednesday."
          zh: 我们在马德里找到了您的包。星期二来不了，所以我们星期三给您送去。
        lines:
          A2: {en: "When will the bag be delivered?", zh: 包什么时候送到？}
        points: [{about: {en: the day, zh: 星期几}, facts: [Wednesday]}]
        examples: [On Wednesday., They'll deliver it on Wednesday., Wednesday.]
        wrong: [On Tuesday., In Madrid., To the hotel.]
      - id: camera
        kind: ask
        goal: {en: Say that you left your camera on the train., zh: 说你把相机落在火车上了。}
        examples: [I left my camera on the train., I think my camera is still on the train., I've lost my camera. It was on the train., I forgot to take my camera off the train.]
        wrong: [I bought a camera on the train., The train has left., I left my bag in the taxi.]
      - id: slowly
        kind: ask
        goal: {en: The officer talks too fast. Ask him to slow down., zh: 警察说得太快了。请他说慢一点。}
        examples: ["Could you speak more slowly, please?", Please slow down., "Can you say that more slowly?", "Sorry, a little slower, please."]
        wrong: ["Could you speak louder?", I speak slowly., Please drive slowly.]

  - id: plans
    title: {en: When plans change, zh: 计划赶不上变化}
    can_do: {en: "I can rearrange a journey, stand up for myself and tell the story later.", zh: 我能改签行程、争取自己的权益，事后还能把经历讲给别人听。}
    level: B1
    phrases:
      - en: I missed my connection because my flight was delayed.
        zh: 我的航班延误了，所以没赶上转机。
        also: ["My flight was delayed, so I missed my connection.", My flight was late and I missed my connecting flight.]
      - en: I have to be there by two.
        zh: 我两点前必须赶到。
        also: [I need to be there by two., I must get there before two., I have to arrive by two o'clock.]
      - en: I'd rather take the direct flight.
        zh: 我更愿意坐直飞航班。
        also: [I'd prefer the direct flight., I prefer to take the direct flight., I would rather fly direct.]
      - en: It's worth going to Yunnan.
        zh: 云南值得一去。
        also: [Yunnan is worth visiting., Yunnan is worth a visit., It's worth visiting Yunnan.]
      - en: "I'd love to, but I have an early train."
        zh: 我很想去，不过我要赶早班火车。
        also: ["I'd like to, but I have to catch an early train.", "I'd love to go, but my train leaves early."]
    scenes: [missed_connection, hostel_kitchen]
    check:
      - id: ferry
        kind: ask
        goal: {en: Explain that you missed the ferry because your bus was late., zh: 说明因为大巴晚点，你没赶上渡轮。}
        examples: [I missed the ferry because my bus was late., "My bus was delayed, so I missed the boat.", "The bus arrived late, and the ferry had already left.", I couldn't catch the ferry because of a bus delay.]
        wrong: [I missed the bus because the ferry was late., "When is the next bus?", I prefer the ferry.]
      - id: cancelled
        kind: answer
        passage:
          en: "We're sorry, the six fifteen to Leeds has been cancelled because of snow. Please use the bus outside."
          zh: 很抱歉，六点十五分开往利兹的列车因大雪取消。请改乘站外的大巴。
        lines:
          B1: {en: "Why was the train cancelled?", zh: 列车为什么取消了？}
        points: [{about: {en: the reason, zh: 原因}, facts: [snow, weather, snowing]}]
        examples: [Because of the snow., It was cancelled because it was snowing., Bad weather.]
        wrong: [Because of a strike., At six fifteen., They should take the bus.]
      - id: decline
        kind: ask
        goal: {en: "Politely turn down a dinner invitation, with a reason.", zh: 婉拒别人的晚餐邀请，并说明理由。}
        examples: ["I'd love to, but I have to pack tonight.", "Thanks, but I've already eaten.", "That's kind of you, but I'm too tired.", "Sorry, I can't. I have an early flight.", I'm afraid I already have plans.]
        wrong: [I'd love to come., "Would you like to have dinner?", "What's for dinner?"]
      - id: noisy
        kind: ask
        goal: {en: Your room is too noisy. Ask to change rooms., zh: 你的房间太吵了。要求换房间。}
        examples: ["My room is too noisy, so I'd like to change rooms.", "Could I move to a quieter room?", "Can I have another room? I can't sleep with this noise.", "Is there a quieter room available?"]
        wrong: [My room is very quiet., "Can I check out late?", I like loud music.]
      - id: story
        kind: answer
        lines:
          B1: {en: Tell me about something that went wrong on a journey., zh: 讲一件你在旅途中遇到的麻烦事。}
        examples: [Once I missed my train and had to wait all night., "The airline lost my suitcase, and I got it back three days later.", I left my passport in a taxi., "We got lost in the mountains, but a farmer helped us.", My flight was cancelled because of a storm.]
        wrong: [I'm going to Japan next year., Travelling is fun., I'd like a window seat.]
