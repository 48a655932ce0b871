course_id: daily_life
title: {en: Daily life abroad, zh: 海外生活}
about:
  en: "For people who live abroad or soon will: deal with neighbours, shops, doctors, repairs, school and bills, and stand up for yourself politely."
  zh: 适合已经或即将在国外生活的你：应对邻居、商店、看病、维修、学校和账单，还能礼貌地维护自己的权益。
level: A2
audience: adults
reasons:
  - I live abroad
  - I'm moving to another country
  - for everyday life
  - I'm emigrating to Canada
  - to talk to my neighbours
  - I'm joining my family overseas
  - I need English for shopping and seeing the doctor
  - I live in England now and need it every day
  - I'm going to stay with my daughter in Australia
  - I need English for life here
  - I am new in this country
  - I just moved to London
  - we immigrated last year
  - I live in the United States
  - I came to Germany as a refugee
  - my husband got a job overseas and I go with him
  - I am a housewife living abroad
  - to visit my son in America
  - my grandchildren live in Canada
  - I will stay half a year with my family in New Zealand
  - to talk with my grandson
  - to talk to my child's teacher
  - my kids go to school here
  - I am a parent and must speak with the school
  - for the doctor, the landlord and the bank
  - for shops and appointments
  - to make phone calls and pay bills
  - to rent a flat
  - I'm settling in Australia
  - I married a foreigner
  - for daily conversation
  - 在国外生活
  - 准备移民
  - 日常生活用
  - 出国陪读
  - 去国外帮孩子带娃
  - 想学日常口语
  - 刚搬到国外
  - 跟邻居交流
  - 我住在美国
  - 我人在英国生活
  - 移民加拿大了
  - 全家要搬去澳洲
  - 去加拿大看女儿
  - 去美国看孙子
  - 儿子在国外，我要过去住半年
  - 出国探亲
  - 去新西兰带外孙
  - 孙女只会说英语
  - 我是陪读妈妈
  - 孩子在国外上小学
  - 想跟孩子的老师沟通
  - 我是家长，要和外教交流
  - 孩子上国际学校，要开家长会
  - 买菜看病用
  - 要跟房东打交道
  - 老公外派，我跟着出国
  - 在国外定居养老
  - 日常交流
  - 女婿是外国人
  - 平时生活里用得上的
  - 儿子在国外工作，想去看他
  - 女儿嫁到国外了
  - 要出国看女儿
  - 去国外探亲
  - 去澳洲打工度假
  - 我在国外打工
  - my son works abroad and I want to visit him
  - my girlfriend is American
  - to talk with my husband's family
  - I have a working holiday visa
units:
  - id: neighbours
    title: {en: New in the street, zh: 初来乍到}
    can_do: {en: "I can meet my neighbours, borrow things and guide a delivery to my door.", zh: 我能结识邻居、借东西，并指引外卖员找到我家。}
    level: A2
    phrases:
      - {en: I've just moved in next door., zh: 我刚搬到隔壁。, also: [I just moved in next door., I'm new next door., I have just moved next door.]}
      - {en: "Could I borrow your ladder?", zh: 我能借一下你的梯子吗？, also: ["Can I borrow your ladder?", "Could you lend me your ladder?", "May I use your ladder?"]}
      - {en: I'll bring it back this evening., zh: 我今晚就还回来。, also: [I'll return it tonight., I'll give it back this evening., You'll have it back tonight.]}
      - {en: Turn left at the bank., zh: 在银行左转。, also: [Go left at the bank., Take a left at the bank., "At the bank, turn left."]}
      - {en: That's not my order., zh: 这不是我点的。, also: [I didn't order that., This isn't my order., This is not what I ordered.]}
    scenes: [small_talk, borrowed_ladder, food_delivery]
    check:
      - id: umbrella
        kind: ask
        goal: {en: Ask to borrow a neighbour's umbrella., zh: 向邻居借伞。}
        examples:
          - {en: "Could I borrow your umbrella?", zh: 我能借一下你的伞吗？}
          - "Can you lend me an umbrella?"
          - "May I use your umbrella?"
          - "Do you have an umbrella I could borrow?"
        wrong: ["Do you want to borrow my umbrella?", "Could I borrow your bike?", It's raining.]
      - id: tomorrow
        kind: ask
        goal: {en: Promise to return it tomorrow., zh: 保证明天归还。}
        examples:
          - {en: I'll bring it back tomorrow., zh: 我明天就还回来。}
          - I'll return it tomorrow.
          - "You'll get it back tomorrow, I promise."
          - I will give it back tomorrow morning.
        wrong: [I'll bring it back next month., Please return it tomorrow., See you tomorrow.]
      - id: parcel
        kind: answer
        passage: {en: "Hello, I have a parcel for you. You weren't home, so I left it at number eighteen.", zh: 你好，有你的包裹。你不在家，我就放在十八号了。}
        lines:
          A2: {en: "Where is the parcel now?", zh: 包裹现在在哪儿？}
        points: [{about: {en: the house number, zh: 门牌号}, facts: [eighteen, "18"]}]
        examples:
          - {en: It's at number eighteen., zh: 在十八号。}
          - Number 18.
          - At eighteen.
          - The driver left it at number eighteen.
        wrong: [At number eighty., At my home., At the post office.]
      - id: right
        kind: ask
        goal: {en: Tell a driver to turn right at the school., zh: 告诉司机在学校右转。}
        examples:
          - {en: Turn right at the school., zh: 在学校右转。}
          - "At the school, go right."
          - Take a right at the school.
          - "When you see the school, turn right."
        wrong: [Turn left at the school., Stop at the school., The school is big.]
      - id: weekend
        kind: answer
        lines:
          A2: {en: "Hi, I live across the road. What do you like doing at weekends?", zh: 你好，我住马路对面。你周末喜欢做什么？}
        examples:
          - {en: I like going for walks., zh: 我喜欢散步。}
          - Cooking.
          - I usually play with my children.
          - I watch films and sleep late.
          - Shopping with friends.
        wrong: [I live at number twelve., I'm from China., The road is busy.]

  - id: errands
    title: {en: Errands in town, zh: 出门办事}
    can_do: {en: "I can say what I want in a salon, a shop or a gym, and say no to extras.", zh: 我能在理发店、商店和健身房说清需求，并拒绝推销。}
    level: A2
    phrases:
      - {en: I don't have an appointment., zh: 我没有预约。, also: [I haven't booked., I have no appointment., I didn't make an appointment.]}
      - {en: I'd like it a little shorter., zh: 我想剪短一点。, also: ["A bit shorter, please.", "Can you make it a little shorter?", I want it a bit shorter.]}
      - {en: I'd like to return this jacket., zh: 我想退这件夹克。, also: [I want to return this jacket., "Can I return this jacket?", I'd like to bring this jacket back.]}
      - {en: "Can I get a refund?", zh: 可以退款吗？, also: [I'd like a refund., "Can I have my money back?", "Could I have a refund?"]}
      - {en: "No, thanks. Maybe next time.", zh: "不了，谢谢，下次再说吧。", also: ["Not today, thanks.", "Maybe another time, thank you.", "No, thank you. Perhaps next time."]}
    scenes: [haircut, shopping_return, gym_membership]
    check:
      - id: book
        kind: ask
        goal: {en: Ask for a haircut on Friday., zh: 预约周五理发。}
        examples:
          - {en: "Can I book a haircut for Friday?", zh: 我能约周五理发吗？}
          - I'd like a haircut on Friday.
          - "Do you have time on Friday for a haircut?"
          - "Could I make an appointment for Friday?"
        wrong: ["Can I book a haircut for Monday?", I had a haircut on Friday., "How much is a haircut?"]
      - id: kettle
        kind: ask
        goal: {en: Your new kettle is broken. Ask for your money back., zh: 新买的水壶是坏的，要求退款。}
        examples:
          - {en: "This kettle is broken, so I'd like a refund.", zh: 这个水壶是坏的，我想退款。}
          - "Can I have my money back?"
          - "I'd like a refund, please."
          - "It doesn't work. Could I get a refund?"
        wrong: [I'd like to buy a kettle., "How much is this kettle?", It works very well.]
      - id: pool
        kind: answer
        passage: {en: The gym is open every day. The pool is closed on Tuesdays for cleaning., zh: 健身房每天开放。泳池每周二清洁，暂停开放。}
        lines:
          A2: {en: "Which day is the pool closed?", zh: 泳池哪天不开放？}
        points: [{about: {en: the day, zh: 哪一天}, facts: [Tuesday, Tuesdays]}]
        examples:
          - {en: It's closed on Tuesdays., zh: 每周二不开放。}
          - Tuesday.
          - On Tuesday.
          - You can't swim on Tuesdays.
        wrong: [On Thursdays., Every day., For cleaning.]
      - id: shampoo
        kind: ask
        goal: {en: A shop offers you expensive shampoo. Say no politely., zh: 店员向你推销很贵的洗发水，礼貌地拒绝。}
        examples:
          - {en: "No, thanks. Maybe next time.", zh: 不了，谢谢，下次再说吧。}
          - "Not today, thank you."
          - "Thanks, but I don't need it."
          - "Sorry, it's too expensive for me."
          - "No, thank you."
        wrong: ["Yes, I'll take two.", "Where is the shampoo?", I wash my hair every day.]
      - id: pen
        kind: ask
        goal: {en: Ask to borrow a pen to fill in a form., zh: 填表时向别人借支笔。}
        examples:
          - {en: "Could I borrow a pen?", zh: 我能借支笔吗？}
          - "Can you lend me a pen?"
          - "Do you have a pen I can use?"
          - "May I use your pen?"
        wrong: [Here is your pen., "Where is the form?", "Would you like my pen?"]

  - id: health
    title: {en: Feeling ill, zh: 身体不舒服}
    can_do: {en: "I can describe a minor illness, and check how to take medicine.", zh: 我能描述小病的症状，并问清药怎么吃。}
    level: B1
    phrases:
      - {en: I have a cough and a sore throat., zh: "我咳嗽，嗓子也疼。", also: [I've got a cough and a sore throat., I'm coughing and my throat hurts., I have a sore throat and a cough.]}
      - {en: I've had it since Monday., zh: 从周一就开始了。, also: [It started on Monday., Since Monday., I've been like this since Monday.]}
      - {en: I don't have any allergies., zh: 我没有任何过敏。, also: [I'm not allergic to anything., I have no allergies., No allergies.]}
      - {en: "How often should I take it?", zh: 这药多久吃一次？, also: ["How often do I take it?", "How many times a day should I take it?", "How often should I take this medicine?"]}
      - {en: "Will it make me sleepy?", zh: 吃了会犯困吗？, also: ["Does it make you sleepy?", "Will I feel sleepy?", "Does it cause drowsiness?"]}
    scenes: [pharmacy, doctor]
    check:
      - id: tooth
        kind: ask
        goal: {en: Tell a dentist that your tooth has hurt for three days., zh: 告诉牙医你的牙疼了三天。}
        examples:
          - {en: I've had a toothache for three days., zh: 我牙疼三天了。}
          - My tooth has been hurting for three days.
          - My tooth started hurting three days ago.
          - This tooth has hurt for three days.
        wrong: [I've had a headache for three days., I brush my teeth three times a day., My tooth is fine now.]
      - id: drops
        kind: answer
        passage: {en: "Put two drops in each eye before you go to bed. Keep the bottle in the fridge, not in the bathroom.", zh: 睡前每只眼睛滴两滴。药瓶要放在冰箱里，不要放在浴室。}
        lines:
          B1: {en: "Where should you keep the bottle?", zh: 药瓶应该放在哪里？}
        points: [{about: {en: the place, zh: 位置}, facts: [fridge, refrigerator]}]
        examples:
          - {en: I should keep it in the fridge., zh: 应该放在冰箱里。}
          - In the fridge.
          - The refrigerator.
          - It goes in the fridge.
        wrong: [In the bathroom., Before bed., Two drops.]
      - id: cream
        kind: ask
        goal: {en: Ask how often to use a cream., zh: 问药膏多久涂一次。}
        examples:
          - {en: "How often should I use this cream?", zh: 这药膏多久涂一次？}
          - "How many times a day do I put it on?"
          - "How often do I apply it?"
          - "Should I use it every day?"
        wrong: ["How much is this cream?", "Where is the cream?", I use it often.]
      - id: nuts
        kind: ask
        goal: {en: Tell a nurse that you are allergic to nuts., zh: 告诉护士你对坚果过敏。}
        examples:
          - {en: I'm allergic to nuts., zh: 我对坚果过敏。}
          - I have a nut allergy.
          - I can't eat nuts because of my allergy.
          - Nuts give me an allergic reaction.
        wrong: [I don't have any allergies., I love nuts., "Are you allergic to nuts?"]
      - id: appointment
        kind: ask
        goal: {en: Ask a clinic for an appointment tomorrow., zh: 向诊所预约明天看病。}
        examples:
          - {en: I'd like an appointment for tomorrow., zh: 我想预约明天。}
          - "Can I see a doctor tomorrow?"
          - "Do you have any appointments tomorrow?"
          - "Could I book for tomorrow morning?"
        wrong: [I saw the doctor yesterday., I'd like to cancel my appointment., "Where is the clinic?"]

  - id: home
    title: {en: A place to live, zh: 安个家}
    can_do: {en: "I can look for a flat, report a fault and get it repaired.", zh: 我能找房子、报修，并请人把问题修好。}
    level: B1
    phrases:
      - {en: I'm looking for a one-bedroom flat., zh: 我在找一居室的公寓。, also: [I need a one-bedroom flat., I'm looking for a one-bedroom apartment., I'd like a flat with one bedroom.]}
      - {en: "Are the bills included?", zh: 包水电费吗？, also: ["Does the rent include bills?", "Are utilities included?", "Does that include the bills?"]}
      - {en: It's been leaking since last night., zh: 从昨晚就一直在漏。, also: [It started leaking last night., It has leaked since last night., It has been leaking since yesterday evening.]}
      - {en: "Could you possibly come today?", zh: 您今天能来吗？, also: ["Can you come today?", "Is there any chance you could come today?", "Would you be able to come today?"]}
      - {en: "How much will it cost?", zh: 要多少钱？, also: ["What will it cost?", "How much will it be?", "How much do you charge?"]}
    scenes: [renting_flat, leaking_sink]
    check:
      - id: heating
        kind: ask
        goal: {en: Tell your landlord that the heating is broken., zh: 告诉房东暖气坏了。}
        examples:
          - {en: The heating isn't working., zh: 暖气不热了。}
          - My heating is broken.
          - The heater has stopped working.
          - There's something wrong with the heating.
        wrong: [The sink is leaking., The heating works well., "Is heating included?"]
      - id: today
        kind: ask
        goal: {en: Ask an electrician to come this afternoon., zh: 请电工今天下午来。}
        examples:
          - {en: "Could you possibly come this afternoon?", zh: 您今天下午能来吗？}
          - "Can you come this afternoon?"
          - "Are you free to come round this afternoon?"
          - Please come this afternoon if you can.
        wrong: ["Can you come next week?", I'm out this afternoon., "How much will it cost?"]
      - id: rent
        kind: answer
        passage: {en: "The rent is eight hundred a month. That covers water and heating, but you pay for the internet yourself.", zh: 房租每月八百，包含水费和暖气费，但网费要自己付。}
        lines:
          B1: {en: "What is not included in the rent?", zh: 房租里不包含什么？}
        points: [{about: {en: the extra cost, zh: 另付的费用}, facts: [internet, wifi, wi-fi]}]
        examples:
          - {en: The internet isn't included., zh: 不包含网费。}
          - The internet.
          - I have to pay for the internet.
          - Wifi is extra.
        wrong: [Water., The heating., Eight hundred.]
      - id: parking
        kind: ask
        goal: {en: Ask if parking is included in the rent., zh: 问房租是否包含停车位。}
        examples:
          - {en: "Is parking included in the rent?", zh: 房租包含停车位吗？}
          - "Does the rent include parking?"
          - "Do I have to pay extra for parking?"
          - "Does it come with a parking space?"
        wrong: ["Where is the park?", "How much is the rent?", I have a car.]
      - id: since
        kind: answer
        lines:
          B1: {en: "You've got a bad cough, and this flat is very cold. How long have you had that cough?", zh: 你咳得挺厉害，这屋里又这么冷。你咳了多久了？}
        examples:
          - {en: I've had it since Sunday., zh: 从周日就开始了。}
          - About a week.
          - For three days.
          - It started last night.
          - Ever since the heating broke.
        wrong: [Twice a day., It's a small flat., At the pharmacy.]

  - id: people
    title: {en: Family and friends, zh: 家人和朋友}
    can_do: {en: "I can talk to my child's teacher, apologise and put things right.", zh: 我能和孩子的老师交流，也能道歉并设法弥补。}
    level: B1
    phrases:
      - {en: "How is she doing in class?", zh: 她在班上表现怎么样？, also: ["How is she getting on in class?", "How's she doing at school?", "Is she doing well in class?"]}
      - {en: I'm a bit worried about her English., zh: 我有点担心她的英语。, also: [Her English worries me a little., I'm a little concerned about her English., I worry a bit about her English.]}
      - {en: I'm really sorry I missed your dinner., zh: "真对不起，我没去参加你的晚餐聚会。", also: [I'm so sorry I didn't come to your dinner., Sorry for missing your dinner., I apologise for missing your dinner.]}
      - {en: I should have called you., zh: 我本该给你打电话的。, also: [I should've phoned you., I ought to have called you., I should have rung you.]}
      - {en: Let me make it up to you., zh: 让我补偿你吧。, also: [I'll make it up to you., I want to make it up to you., Please let me make up for it.]}
    scenes: [parents_evening, missed_dinner]
    check:
      - id: coach
        kind: ask
        goal: {en: Ask a swimming coach about your son's progress., zh: 向游泳教练了解你儿子学得怎么样。}
        examples:
          - {en: "How is my son doing?", zh: 我儿子学得怎么样？}
          - "Is he making progress?"
          - "How is he getting on with his swimming?"
          - "Is my son getting better?"
        wrong: ["When does the lesson start?", My son is eight., "How are you doing?"]
      - id: trip
        kind: answer
        passage: {en: "Our class is going to the farm on Friday. Lunch is provided, but every child must bring boots.", zh: 我们班周五去农场。午餐由学校提供，但每个孩子都必须带靴子。}
        lines:
          B1: {en: "What must the children bring?", zh: 孩子们必须带什么？}
        points: [{about: {en: the thing to bring, zh: 要带的东西}, facts: [boots]}]
        examples:
          - {en: They must bring boots., zh: 必须带靴子。}
          - Boots.
          - A pair of boots.
          - Every child needs boots.
        wrong: [Lunch., On Friday., Some money.]
      - id: book
        kind: ask
        goal: {en: Apologise to a friend for losing her book., zh: 你把朋友的书弄丢了，向她道歉。}
        examples:
          - {en: I'm really sorry I lost your book., zh: 真对不起，我把你的书弄丢了。}
          - "Sorry, I can't find your book anywhere."
          - I apologise for losing your book.
          - "I've lost your book, and I feel terrible."
        wrong: [You lost my book., Thanks for the book., "Can I borrow your book?"]
      - id: replace
        kind: ask
        goal: {en: Offer to buy her a new one., zh: 提出给她买一本新的。}
        examples:
          - {en: Let me buy you a new one., zh: 我给你买本新的吧。}
          - I'll get you another copy.
          - "Can I replace it?"
          - I'd like to pay for a new book.
        wrong: [You should buy a new one., It was an old book., "Can you buy me one?"]
      - id: absent
        kind: ask
        goal: {en: Tell the school that your daughter has a fever., zh: 告诉学校你女儿发烧了。}
        examples:
          - {en: My daughter has a fever., zh: 我女儿发烧了。}
          - She's got a high temperature.
          - My daughter can't come today because she has a fever.
          - She has had a fever since last night.
        wrong: [I have a fever., My daughter loves school., "Does she have homework?"]

  - id: money
    title: {en: Money and bills, zh: 钱和账单}
    can_do: {en: "I can open an account, question a bill and turn down a suspicious caller.", zh: 我能开户、对账单提出疑问，并拒绝可疑的来电。}
    level: B1
    phrases:
      - {en: I'd like to open an account., zh: 我想开个账户。, also: [I want to open an account., "Can I open a bank account?", I'm here to open an account.]}
      - {en: My bill is much higher than usual., zh: 我的账单比平时高得多。, also: [My bill is a lot higher than normal., This bill is much more than I usually pay., The bill is far higher than usual.]}
      - {en: "Could you send me a new bill?", zh: 能给我寄一份新账单吗？, also: [Please send me a new bill., "Can I have a new bill?", "Can you send a corrected bill?"]}
      - {en: I never give out codes over the phone., zh: 我从不在电话里透露验证码。, also: [I don't share codes on the phone., I never tell anyone codes by phone., I never give codes over the phone.]}
      - {en: I'll call my bank myself., zh: 我会自己给银行打电话。, also: [I'm going to call the bank myself., I'll phone my bank myself., I will ring the bank myself.]}
    scenes: [bank, electricity_bill, scam_call]
    check:
      - id: twice
        kind: ask
        goal: {en: Tell your phone company that they charged you twice., zh: 告诉电话公司他们重复扣费了。}
        examples:
          - {en: You've charged me twice., zh: 你们扣了我两次钱。}
          - I was charged twice this month.
          - The same payment was taken two times.
          - I think I've paid this bill twice.
        wrong: [I called you twice., I'd like a new phone., I haven't paid yet.]
      - id: fee
        kind: answer
        passage: {en: "Your account is free for the first year. After that, it costs five dollars a month, unless you are a student.", zh: 账户第一年免费，之后每月五美元，学生除外。}
        lines:
          B1: {en: "Who never has to pay?", zh: 什么人一直不用付费？}
        points: [{about: {en: who it is free for, zh: 免费的人群}, facts: [student, students]}]
        examples:
          - {en: Students never have to pay., zh: 学生一直不用付费。}
          - Students.
          - A student.
          - It's always free for students.
        wrong: [Five dollars., Teachers., The first year.]
      - id: password
        kind: ask
        goal: {en: A caller asks for your password. Refuse., zh: 来电的人问你要密码，拒绝他。}
        examples:
          - {en: I never give out my password., zh: 我从不透露密码。}
          - "No, I won't tell you that."
          - "Sorry, that's private."
          - I'm not going to give you my password.
          - No way.
        wrong: ["Sure, one moment.", I'll text it to you., "What's the wifi password?"]
      - id: due
        kind: ask
        goal: {en: Ask when you must pay a bill., zh: 问账单最晚什么时候要付。}
        examples:
          - {en: "When is the bill due?", zh: 账单什么时候到期？}
          - "When do I have to pay?"
          - "What's the deadline for payment?"
          - "By when should I pay it?"
          - "What's the last day to pay?"
        wrong: ["How much is the bill?", "Where can I pay?", I paid yesterday.]
      - id: sorry
        kind: ask
        goal: {en: Apologise to your landlord for paying the rent late., zh: 房租交晚了，向房东道歉。}
        examples:
          - {en: I'm really sorry the rent is late., zh: 真对不起，房租交晚了。}
          - Sorry for paying late.
          - I apologise. I should have paid last week.
          - I'm sorry I forgot to pay the rent on time.
        wrong: [The rent is too high., You are late., "When is the rent due?"]

  - id: disputes
    title: {en: Standing your ground, zh: 据理力争}
    can_do: {en: "I can complain politely, argue from evidence and reach a fair agreement.", zh: 我能礼貌地投诉、用证据说理，并达成公平的协议。}
    level: B2
    phrases:
      - {en: "I hate to bring this up, but it's very loud.", zh: "实在不好意思提，不过声音太大了。", also: ["Sorry to mention it, but it's very loud.", "I don't like to complain, but it's really noisy.", "I'm sorry to bring this up, but it's too loud."]}
      - {en: "What if you stopped by ten?", zh: 你十点前结束怎么样？, also: ["How about stopping by ten?", "Could you stop by ten?", "Why don't you finish by ten?"]}
      - {en: I'd like a breakdown of that amount., zh: 我想要这笔钱的明细。, also: ["Could you break that amount down?", "Can I have an itemised list?", Please give me a breakdown of the charges.]}
      - {en: It was already there when I moved in., zh: 我搬进来的时候就有了。, also: [It was there before I moved in., It was like that when I moved in., That was already there when I arrived.]}
      - {en: "Could you confirm that in writing?", zh: 能书面确认一下吗？, also: ["Can I have that in writing?", Please put that in writing., "Would you confirm it by email?"]}
    scenes: [customer_service_call, noisy_neighbour, deposit_dispute]
    check:
      - id: car
        kind: ask
        goal: {en: A neighbour keeps parking in your space. Raise it politely., zh: 邻居总把车停在你的车位上，礼貌地提出来。}
        examples:
          - {en: "I hate to bring this up, but you've been parking in my space.", zh: 实在不好意思提，不过你一直停在我的车位上。}
          - "Would you mind not parking in my space?"
          - "Sorry, but I think that's my parking space."
          - "Could you park somewhere else? That spot is mine."
        wrong: [You're welcome to use my space., That's a nice car., "Where can I park?"]
      - id: offer
        kind: answer
        passage: {en: "We can't refund the sofa, as it's been used. We could repair it free of charge, though, if you can wait three weeks.", zh: 沙发已经用过，我们无法退款。不过如果您能等三周，我们可以免费维修。}
        lines:
          B2: {en: "What is the shop offering to do?", zh: 商店提出的解决办法是什么？}
        points: [{about: {en: the offer, zh: 解决办法}, facts: [repair, fix, mend]}]
        examples:
          - {en: They're offering to repair it for free., zh: 他们提出免费维修。}
          - A free repair.
          - To fix the sofa.
          - They'll mend it if I wait three weeks.
        wrong: [A full refund., To send a new sofa., Three weeks.]
      - id: scratch
        kind: ask
        goal: {en: A hire company blames you for a scratch. Say that it was there before., zh: 租车公司说划痕是你弄的，说明它原本就有。}
        examples:
          - {en: That scratch was already there when I collected the car., zh: 我取车的时候那道划痕就有了。}
          - It was there before I hired it.
          - I have a photo showing the scratch before I drove off.
          - The car was like that when I got it.
        wrong: ["Sorry, I hit a wall.", I'll pay for the scratch., I'd like to hire a car.]
      - id: split
        kind: ask
        goal: {en: You and a neighbour disagree over a fence repair. Suggest sharing the cost., zh: 你和邻居为修篱笆起了分歧，提议分摊费用。}
        examples:
          - {en: "What if we split the cost?", zh: 我们分摊费用怎么样？}
          - "How about paying half each?"
          - "I'm prepared to pay half, provided you pay the rest."
          - Let's share the bill.
        wrong: [You should pay for all of it., I'll pay for everything., The fence is broken.]
      - id: writing
        kind: ask
        goal: {en: A company agrees to correct your bill. Ask for that in writing., zh: 对方公司同意更正账单，请他们书面确认。}
        examples:
          - {en: "Could you confirm that in writing?", zh: 能书面确认一下吗？}
          - Please send me an email confirming it.
          - "Can I have the corrected bill in writing?"
          - "I'd like written confirmation, please."
        wrong: [My bill is too high., I'll take your word for it., I'm writing a letter.]
