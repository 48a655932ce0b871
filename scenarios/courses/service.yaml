course_id: service
title: {en: Customers and patients, zh: 服务与护理}
about:
  en: "A short course for people who work in a restaurant, a shop, a hotel or a hospital. Here you are the one who serves."
  zh: 一门短课程，适合在餐厅、商店、酒店或医院工作的你。在这里，由你来接待和照顾别人。
level: A2
audience: adults
reasons:
  - I am a waiter
  - I'm a waitress
  - I work in a restaurant
  - I have a job in a cafe
  - I am a cook in a kitchen
  - I work in a hotel
  - I'm a receptionist
  - I serve foreign guests at work
  - I work in a shop
  - I am a cashier in a supermarket
  - I sell clothes in a store
  - I work in a nail salon
  - I'm a hairdresser
  - I am a bartender
  - I drive a taxi
  - I'm a flight attendant
  - I am a nurse
  - I'm a nurse and will work abroad
  - I work in a hospital
  - I need to talk to patients
  - I'm a doctor
  - I am a carer in a care home
  - I work in hospitality
  - 我是服务员
  - 我在餐厅打工
  - 我在饭店上班
  - 我在咖啡店工作
  - 我在酒店工作
  - 我是酒店前台
  - 我开民宿，有外国客人
  - 我是店员
  - 我在商场卖衣服
  - 店里经常来外国顾客
  - 我做美甲的
  - 我是空乘
  - 我是出租车司机
  - 我是护士
  - 我是护士，想出国工作
  - 我在医院上班
  - 要跟外国病人沟通
  - 我是医生
  - 我做护工
  - 我做服务行业
  - I am a taxi driver
  - I speak with people at my work in a supermarket
  - I clean houses and hotel rooms
  - I am a delivery driver
  - 我是药剂师
  - 我是导游
units:
  - id: customers
    title: {en: Restaurants and shops, zh: 餐厅和商店}
    can_do: {en: "I can welcome a customer, recommend something and put a problem right.", zh: 我能招呼顾客、做推荐，也能处理小问题。}
    level: A2
    phrases:
      - {en: "How can I help you?", zh: 有什么可以帮您？, also: ["Can I help you?", "What can I do for you?", "May I help you?"]}
      - {en: "This way, please.", zh: 这边请。, also: [Please follow me., Please come this way., "Come with me, please."]}
      - {en: "Are you ready to order?", zh: 您可以点菜了吗？, also: ["Can I take your order?", "Would you like to order now?", "May I take your order?"]}
      - {en: "Would you like anything else?", zh: 您还需要别的吗？, also: ["Anything else?", "Do you need anything else?", "Can I get you anything else?"]}
      - {en: I'll bring you a new one., zh: 我给您拿一份新的。, also: [I'll get you a new one., I will bring you another one., Let me get you a new one.]}
    scenes: [serving_tables, shop_floor]
    check:
      - id: drink
        kind: ask
        goal: {en: Ask a customer what she wants to drink., zh: 问顾客想喝什么。}
        examples:
          - {en: "What would you like to drink?", zh: 您想喝点什么？}
          - "Anything to drink?"
          - "Can I get you a drink?"
          - "What do you want to drink?"
        wrong: [I'd like a drink., "What would you like to eat?", Here is your drink.]
      - id: order
        kind: answer
        passage: {en: "No fish for me today. I'll have the chicken, please.", zh: 我今天不吃鱼。请给我来份鸡肉。}
        lines:
          A2: {en: "What does the customer order?", zh: 顾客点了什么？}
        points: [{about: {en: the dish, zh: 点的菜}, facts: [chicken]}]
        examples:
          - {en: He orders the chicken., zh: 他点了鸡肉。}
          - Chicken.
          - The customer wants chicken.
        wrong: [Fish., He orders noodles., Today.]
      - id: size
        kind: ask
        goal: {en: Ask a customer for his size., zh: 问顾客穿什么尺码。}
        examples:
          - {en: "What size are you?", zh: 您穿什么尺码？}
          - "What's your size?"
          - "Which size do you need?"
          - "What size do you wear?"
        wrong: ["What colour do you like?", It's a large., "How much is it?"]
      - id: pay
        kind: ask
        goal: {en: Ask how the customer wants to pay., zh: 问顾客想怎么付款。}
        examples:
          - {en: "How would you like to pay?", zh: 您想怎么付款？}
          - "Cash or card?"
          - "How do you want to pay?"
          - "Will you pay by card or in cash?"
        wrong: ["Can I pay by card?", It's ten dollars., "Where do I pay?"]
      - id: dirty
        kind: answer
        lines:
          A2: {en: "Excuse me, this glass is dirty. Can you do something?", zh: 不好意思，这个杯子是脏的。能处理一下吗？}
        examples:
          - {en: "I'm sorry, I'll bring you a new one.", zh: 对不起，我给您换一个。}
          - "Sorry, I'll change it."
          - Let me get you a clean glass.
          - "Of course. Here is another one."
        wrong: [Enjoy your meal., It's a glass., "This way, please."]

  - id: care
    title: {en: Hotels and hospitals, zh: 酒店和医院}
    can_do: {en: "I can ask for details, say what I am going to do, and put someone at ease.", zh: 我能询问信息、说明接下来要做什么，也能让对方安心。}
    level: B1
    phrases:
      - {en: "May I have your name, please?", zh: 请问您叫什么名字？, also: ["Could I have your name, please?", "Can I take your name?", "What's your name, please?"]}
      - {en: Let me check that for you., zh: 我帮您查一下。, also: [I'll check that for you., Let me check for you., I will check it for you.]}
      - {en: "How are you feeling today?", zh: 您今天感觉怎么样？, also: ["How do you feel today?", "How are you feeling?", "How are you today?"]}
      - {en: I'm sorry to keep you waiting., zh: 抱歉让您久等了。, also: [Sorry to keep you waiting., I'm sorry for the wait., Sorry for keeping you waiting.]}
      - {en: Call me if you need anything., zh: 有需要就叫我。, also: [Let me know if you need anything., "If you need anything, call me.", Just call if you need anything.]}
    scenes: [front_desk, ward_nurse]
    check:
      - id: passport
        kind: ask
        goal: {en: Ask a guest to show her passport., zh: 请客人出示护照。}
        examples:
          - {en: "Could I see your passport, please?", zh: 可以看一下您的护照吗？}
          - "Your passport, please."
          - "May I have your passport?"
          - Please show me your passport.
        wrong: [Here is my passport., "Where is my passport?", "May I have your name?"]
      - id: nights
        kind: answer
        passage: {en: "I booked for two nights, but now I need to stay for four.", zh: 我订了两晚，但现在需要住四晚。}
        lines:
          B1: {en: "How many nights does the guest want now?", zh: 客人现在想住几晚？}
        points: [{about: {en: the number, zh: 数量}, facts: [four, "4"]}]
        examples:
          - {en: She wants four nights., zh: 她想住四晚。}
          - Four.
          - The guest needs 4 nights.
        wrong: [Two nights., One night., She booked a room.]
      - id: hurt
        kind: ask
        goal: {en: Ask a patient where the pain is., zh: 问病人哪里疼。}
        examples:
          - {en: "Where does it hurt?", zh: 哪里疼？}
          - "Where is the pain?"
          - "Can you show me where it hurts?"
          - "Where do you feel pain?"
        wrong: [It hurts here., "Where is the doctor?", "Are you hungry?"]
      - id: temperature
        kind: ask
        goal: {en: Tell a patient that you will take his temperature., zh: 告诉病人你要给他量体温。}
        examples:
          - {en: I'm going to take your temperature., zh: 我要给您量体温。}
          - Let me check your temperature.
          - I need to take your temperature.
          - I'll measure your temperature now.
        wrong: [I have a temperature., It's cold today., I'm going to take your blood pressure.]
      - id: waiting
        kind: answer
        lines:
          B1: {en: "I've been waiting for half an hour. Has everyone forgotten me?", zh: 我已经等了半个小时了。大家是不是把我忘了？}
        examples:
          - {en: I'm sorry to keep you waiting., zh: 抱歉让您久等了。}
          - "Sorry, I'll help you right now."
          - "Of course not. Let me check for you."
          - "I apologise. We're very busy today."
        wrong: [I forgot my keys., It's half past two., Have a nice day.]
