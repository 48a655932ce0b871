scene_id: hotel_checkin
title: {en: Checking in at a hotel, zh: 酒店入住}
level: A2
minutes: 5
setting:
  en: You arrive at your hotel after a long trip. Check in and get your key. You can make up your name and number.
  zh: 一路奔波后，你到了酒店。办理入住，领取房卡。姓名和电话都可以随便编。
roles:
  agent:
    name: {en: Receptionist, zh: 前台接待员}
    persona: Warm and well organised; wants tired guests to feel at home.
    voice: british
  user: {en: A hotel guest, zh: 酒店客人}
vocabulary:
  must: {reservation: 预订, under: 以……的名字, nights: （住几）晚, phone number: 电话号码, deposit: 押金, breakfast: 早餐}
  bonus: {double room: 大床房, twin room: 双床房, view: 景观, included: 包含在内的, available: 有空房的}
grammar: [number, preposition, article]
patterns: ["I have a reservation ...", "I'm staying for ...", "What time is ...?"]

stages:
  - id: reservation
    goal: {en: Say if you have a reservation., zh: 说明你有没有预订。}
    lines:
      A1: {en: "Good evening! Do you have a reservation?", zh: 晚上好！您有预订吗？}
      B1: {en: "Good evening, and welcome to the Garden Hotel. Have you booked with us?", zh: 晚上好，欢迎光临花园酒店。请问您有预订吗？}
    starter: Yes, I have ...
    keywords: [reservation, booked, a room]
    examples:
      - {en: "Yes, I have a reservation.", zh: 有，我预订了。}
      - {en: I booked a room online last week., zh: 我上周在网上订了房间。}
      - {en: "No, I don't. Do you have a room available?", zh: 没有。还有空房吗？}
      - {en: "Yes, I do.", zh: 有的。}
      - {en: My company made a booking for me., zh: 公司帮我订好了。}
      - {en: I'd like to check in. Here's my booking., zh: 我想办入住，这是我的订单。}
      - {en: I haven't booked yet., zh: 我还没订。}
    wrong: [The hotel is beautiful., I came by taxi., It was a long trip.]
    reply: {en: Let me find it for you., zh: 我帮您查一下。}
    branches:
      - when: The guest has no reservation.
        examples: ["No, I don't. Do you have a room available?", I haven't booked yet., "No.", I don't have a reservation., "No, but I need a room."]
        next: room_type
        reply: {en: "Don't worry, we still have rooms.", zh: 别担心，我们还有空房。}
    next: name

  - id: room_type
    goal: {en: Choose a type of room., zh: 选择房型。}
    lines:
      A1: {en: "Do you want one bed or two?", zh: 您要一张床的还是两张床的？}
      B1: {en: "What kind of room would you like? We have singles, doubles and twins.", zh: 您想要什么房型？有单人间、大床房和双床房。}
    starter: I'd like ...
    keywords: [one bed, double room, twin room]
    cues: [single room, double room, twin room, one bed, two beds]
    examples:
      - {en: I'd like a room with one bed., zh: 我想要一张床的房间。}
      - {en: "A twin room, please.", zh: 请给我一间双床房。}
      - {en: "Two beds, for me and my son.", zh: 两张床，我和儿子住。}
      - {en: Just a single., zh: 单人间就行。}
      - {en: "Can I have a double room?", zh: 能给我一间大床房吗？}
      - {en: Whichever is cheaper., zh: 哪种便宜要哪种。}
      - {en: One is enough., zh: 一张就够了。}
    wrong: [I go to bed at ten., I'm staying for two nights., The bed at home is soft.]
    reply: {en: We have just the room for you., zh: 正好有一间适合您。}

  - id: name
    goal: {en: Give the name for the booking., zh: 说出预订人的姓名。}
    lines:
      A1: {en: "What is your name, please?", zh: 请问您叫什么名字？}
      A2: {en: "Can I have the name for the booking, please?", zh: 请问预订人的姓名是？}
    starter: It's under ...
    keywords: [under, my name is]
    cues: [name, reservation under, booking under, my name's]
    examples:
      - {en: It's under Li Ming., zh: 名字是李明。}
      - {en: My name is Sarah Wang., zh: 我叫萨拉·王。}
      - {en: Zhang Wei., zh: 张伟。}
      - {en: "My last name is Liu, L-I-U.", zh: 我姓刘，L-I-U。}
      - {en: I'm Peter Brown., zh: 我是彼得·布朗。}
      - {en: "Please use my wife's name, Chen Jing.", zh: 请用我太太的名字，陈静。}
      - {en: Emma., zh: 艾玛。}
    wrong: [I'm from China., I booked it online., It's a common name.]
    reply: {en: It's good to have you with us., zh: 欢迎您入住。}

  - id: nights
    goal: {en: Say how long you are staying., zh: 说说你要住多久。}
    lines:
      A1: {en: "How many nights are you staying?", zh: 您住几晚？}
      B1: {en: "Could you tell me how long you'll be staying with us?", zh: 请问您打算住多久？}
    starter: I'm staying for ...
    keywords: [staying, for, three nights]
    cues: [one night, nights, 1 night, nite, nites, for a week]
    examples:
      - {en: I'm staying for three nights., zh: 我住三晚。}
      - {en: Just tonight., zh: 就今晚。}
      - {en: Until Friday., zh: 住到周五。}
      - {en: We'll be here for a week., zh: 我们要住一个星期。}
      - {en: Two., zh: 两晚。}
      - {en: I'm leaving on Monday morning., zh: 我周一早上走。}
      - {en: "Four days, I think.", zh: 应该是四天。}
    wrong: [I arrived last night., There are two of us., I sleep well at night.]
    reply: {en: That's no problem., zh: 没问题。}

  - id: phone
    goal: {en: Give a phone number (you can make one up)., zh: 留一个电话号码（可以随便编）。}
    lines:
      A1: {en: "What is your phone number?", zh: 您的电话号码是多少？}
      B1: {en: "Could I take a phone number, in case we need to reach you?", zh: 能留个电话吗？方便我们有事联系您。}
    starter: My phone number is ...
    keywords: [my, phone number, is]
    cues: [my phone number is, my number is]
    examples:
      - {en: My phone number is 202-555-0143., zh: 我的电话号码是 202-555-0143。}
      - {en: "138 0013 8000", zh: 138 0013 8000。}
      - {en: You can call me on 07700 900461., zh: 您可以打 07700 900461 找我。}
      - {en: "It's five five five, oh one two six.", zh: 号码是 555-0126。}
      - {en: "Sure, my mobile is +86 138 0013 8000.", zh: 好的，我的手机号是 +86 138 0013 8000。}
      - {en: I don't have a local number. Please call my room., zh: 我没有本地号码，请打我房间的电话。}
      - {en: "Use my work number, 212-555-0188.", zh: 留我的工作电话吧，212-555-0188。}
    wrong: [My phone is new., I'm in room five., I use it for photos.]
    reply: {en: "That's fine, thank you.", zh: 好的，谢谢。}

  - id: deposit
    goal: {en: Say how you will pay the deposit., zh: 说说你怎么付押金。}
    lines:
      A1: {en: "We need a fifty-pound deposit. Cash or card?", zh: 需要交五十英镑押金。现金还是刷卡？}
      B1: {en: "We take a fifty-pound deposit, which you get back when you leave. How would you like to pay?", zh: 我们要收五十英镑押金，退房时退还。您想怎么付？}
    starter: I'll pay the deposit ...
    keywords: [deposit, by card, in cash]
    cues: [by card, in cash, Alipay, WeChat Pay, by WeChat, Apple Pay]
    examples:
      - {en: I'll pay the deposit by card., zh: 我刷卡付押金。}
      - {en: "Cash, please.", zh: 付现金。}
      - {en: Here's my Visa., zh: 这是我的维萨卡。}
      - {en: "Can I use Alipay?", zh: 可以用支付宝吗？}
      - {en: Put it on my credit card., zh: 从我的信用卡上扣吧。}
      - {en: Here are fifty pounds., zh: 这是五十英镑。}
      - {en: Card., zh: 刷卡。}
    wrong: [Fifty pounds is a lot of yuan., My wallet is black., I'm staying for two nights.]
    reply: {en: That will be fine., zh: 可以的。}

  - id: breakfast
    goal: {en: Ask about breakfast., zh: 问问早餐的情况。}
    lines:
      A1: {en: "Here is your key for room 305. Any questions about breakfast?", zh: 这是 305 房间的房卡。早餐方面有什么要问的吗？}
      B1: {en: "Here's your key card for room 305. Is there anything you'd like to know about breakfast?", zh: 这是 305 房间的房卡。关于早餐，您有什么想了解的吗？}
    starter: What time is ...
    keywords: [what time, breakfast, included]
    examples:
      - {en: "What time is breakfast?", zh: 早餐是几点？}
      - {en: "Is breakfast included?", zh: 含早餐吗？}
      - {en: "Where can I eat in the morning?", zh: 早上在哪儿吃饭？}
      - {en: "When does it start?", zh: 几点开始？}
      - {en: "Do I have to pay for it?", zh: 要另外付钱吗？}
      - {en: "Could you tell me when breakfast ends?", zh: 请问早餐几点结束？}
      - {en: "Yes, which floor is the restaurant on?", zh: 有，餐厅在几楼？}
    wrong: [I ate breakfast on the plane., The key is small., I like eggs.]
    reply: {en: "It's free, downstairs, from seven to ten.", zh: 早餐免费，在楼下，七点到十点供应。}

events:
  - id: upgrade
    after: nights
    chance: 0.4
    goal: {en: Choose the sea view or the quiet room., zh: 在海景房和安静的房间里选一间。}
    lines:
      A1: {en: "You can have a better room, free! A sea view, or a quiet room?", zh: 可以给您免费升级！要海景房，还是安静的房间？}
      B1: {en: "As it happens, I can upgrade you for free. Would you prefer a sea view or a quieter room?", zh: 正好可以给您免费升级。您喜欢海景房，还是更安静的房间？}
    starter: I'd like ...
    keywords: [sea view, quiet room]
    examples:
      - {en: "I'd like the sea view, please.", zh: 我要海景房。}
      - {en: The quiet one. I need to sleep., zh: 安静的那间，我得好好睡一觉。}
      - {en: "Great, I love the ocean!", zh: 太好了，我喜欢大海！}
      - {en: Either is fine with me., zh: 哪间都行。}
      - {en: "Quiet, please.", zh: 要安静的。}
    wrong: [The sea is blue., My room at home is small., I came by train.]
    reply: {en: I think you'll love it., zh: 您一定会喜欢的。}

answers:
  - questions: ["What's your name?", "Who are you?", "May I have your name?"]
    answer: {en: I'm Ashley., zh: 我叫阿什莉。}
  - questions: ["What's the wifi password?", "Is there wifi in the room?", "Is the internet free?"]
    answer: {en: "Wifi is free, with no password.", zh: 无线网免费，不用密码。}
  - questions: ["Is the upgrade really free?", "Really free?", "Is there no extra charge?"]
    answer: {en: There's nothing extra to pay., zh: 不用另外付钱。}
  - questions: ["What time is check-out?", "When do I have to leave the room?", "Can I check out late?"]
    answer: {en: Please check out by twelve., zh: 请在十二点前退房。}
  - questions: ["How much is the room?", "What's the price per night?", "How much does one night cost?"]
    answer: {en: It's eighty pounds a night., zh: 每晚八十英镑。}
  - questions: ["Where is the lift?", "Is there an elevator?", "How do I get to my room?"]
    answer: {en: The lift is on your right., zh: 电梯在您右手边。}
  - questions: ["Do you have a gym?", "Is there a swimming pool?", "Where can I exercise?"]
    answer: {en: The gym and pool are upstairs., zh: 健身房和泳池在楼上。}
  - questions: ["Will I get the deposit back?", "What is the deposit for?", "When do you return the deposit?", "When do I get the deposit back?", "When can I get it back?"]
    answer: {en: You get it back when you leave., zh: 押金退房时会退给您。}
  - questions: ["Can I park here?", "Is there a car park?", "Where can I leave my car?"]
    answer: {en: You can park behind the hotel., zh: 车可以停在酒店后面。}
  - questions: ["What is a deposit?", "What does deposit mean?", "Why do I need to pay a deposit?"]
    answer: {en: It's money we keep until you leave., zh: 就是先押在我们这儿的钱，退房时还给您。}
  - questions: ["Do I have to give my number?", "Can I give my email instead?", "Why do you need my phone number?"]
    answer: {en: We only call if there is a problem. Any number is fine., zh: 只有出了问题才会打给您。留哪个号码都行。}
  - questions: ["Can I have a quiet room?", "Can I have a room with a view?", "Can I get a high floor?", "Is it a non-smoking room?"]
    answer: {en: "I'll give you a nice, quiet room.", zh: 我给您安排一间安静舒适的房间。}
  - questions: ["Can I check out late?", "Can I stay until the afternoon?"]
    answer: {en: You can stay until two., zh: 您可以住到下午两点。}
  - questions: ["Can I leave my luggage here?", "Can someone help with my bags?"]
    answer: {en: "Of course, we can look after your bags.", zh: 当然，行李可以交给我们。}
  - questions: ["Can I have extra towels?", "Can I get another pillow?", "Is there a hair dryer?", "Is there a kettle?"]
    answer: {en: You'll find that in your room., zh: 房间里有。}
  - questions: ["Is there a restaurant nearby?", "Where can I eat dinner?", "Do you have room service?"]
    answer: {en: Our restaurant is open until eleven., zh: 我们的餐厅开到十一点。}
  - questions: ["Can you call me a taxi?", "Can I have a wake-up call?"]
    answer: {en: "Of course, just call this desk.", zh: 当然，打电话到前台就行。}
  - questions: ["Do you take Alipay?", "Do you accept WeChat Pay?"]
    answer: {en: "Yes, you can pay by phone.", zh: 可以用手机支付。}
  - questions: ["Do you need my passport?", "Do you want to see my ID?"]
    answer: {en: "No, your name is enough.", zh: 不用，有名字就行。}
  - questions: ["Is the subway near here?", "Is the station far?", "How do I get to the city centre?"]
    answer: {en: The station is five minutes away on foot., zh: 步行五分钟就到车站。}
  - questions: ["Can I stay one more night?", "Can I add a night later?"]
    answer: {en: "Yes, just tell us the day before.", zh: 可以，提前一天告诉我们就行。}
  - questions: ["Is a Chinese number OK?", "Can I use a foreign number?"]
    answer: {en: Any number is fine., zh: 哪里的号码都可以。}
  - questions: ["Does the room have a view?", "Does it have a window?"]
    answer: {en: It looks over the garden., zh: 房间正对着花园。}

departures:
  - kind: leaving
    reply: {en: I understand. We're here all night if you need a room., zh: 我理解。需要房间的话，我们整晚都在。}
  - kind: complaint
    reply: {en: I'm very sorry about that. Thank you for telling me., zh: 非常抱歉。谢谢您告诉我。}
  - kind: change
    reply: {en: "Of course, I'll change that for you.", zh: 好的，我帮您改。}
  - kind: question_back
    at: name
    reply: {en: "That's kind of you to ask. I'm Ashley, and I'm here all night.", zh: 谢谢您关心。我叫阿什莉，整晚都在前台。}
  - kind: refusal
    at: name
    reply: {en: "I'm sorry, but I need a name for the room.", zh: 抱歉，登记房间需要一个名字。}
    next: stay
  - kind: refusal
    at: phone
    reply: {en: "That's fine, we can call your room.", zh: 没关系，我们可以打您房间的电话。}
  - kind: refusal
    at: deposit
    reply: {en: "I'm sorry, but every guest pays it. You get it back later.", zh: 抱歉，每位客人都要付押金。之后会退给您。}
    next: stay
  - kind: refusal
    at: breakfast
    reply: {en: "All right. It's free, from seven to ten.", zh: 好的。早餐免费，七点到十点。}
  - kind: complaint
    at: deposit
    examples: [That's too expensive., Fifty pounds is too much., "Why do I have to pay a deposit?"]
    reply: {en: "I understand, but you get it all back when you leave.", zh: 我理解，不过退房时会全额退还。}
  - kind: undecided
    at: nights
    reply: {en: "That's OK. Tell me for now, and you can change it later.", zh: 没关系。先说一个，以后可以改。}
  - kind: remark
    examples: [I'm so tired., It was a long trip., I just want to sleep.]
    reply: {en: You can rest very soon., zh: 您很快就能休息了。}
  - kind: remark
    at: phone
    examples: ["I prefer email.", "I don't have a local number.", "My phone doesn't work here."]
    reply: {en: "Any number is fine, even one from home.", zh: 留哪个号码都行，国内的也可以。}

closing: {en: The lift is on your right. Enjoy your stay!, zh: 电梯在您右手边。祝您入住愉快！}
