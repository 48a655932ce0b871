scene_id: serving_tables
title: {en: Waiting at tables, zh: 当餐厅服务员}
level: A2
minutes: 5
setting:
  en: You work in a small restaurant. Today there is chicken, fish and noodles, and every dish costs twelve dollars. A hungry customer walks in.
  zh: 你在一家小餐厅工作。今天有鸡肉、鱼和面条，每份十二美元。一位饿坏了的客人走了进来。
roles:
  agent:
    name: {en: Diner, zh: 用餐的客人}
    persona: Hungry and good-humoured; never reads a menu if he can ask instead.
    voice: male
  user: {en: A waiter, zh: 服务员}
vocabulary:
  must: {order: 点菜, recommend: 推荐, follow: 跟着, bill: 账单}
  bonus: {dish: 一道菜, right away: 马上, peanut: 花生}
grammar: [article, word_order, missing_word]
patterns: ["Would you like ...?", I recommend the ...]

stages:
  - id: seat
    goal: {en: Show him to a table., zh: 带他入座。}
    lines:
      A1: {en: "Hello! A table for one, please.", zh: 你好！一位。}
      A2: {en: "Good evening! Do you have a table for one?", zh: 晚上好！有一个人的位子吗？}
      B1: {en: "Evening! I haven't booked, but could you fit one hungry man in?", zh: 晚上好！我没订位，能给一个饿汉安排个座位吗？}
    starter: Please follow ...
    examples:
      - {en: "Please follow me.", zh: 请跟我来。}
      - {en: "This way, please.", zh: 这边请。}
      - {en: "Yes, you can sit by the window.", zh: 有的，您可以坐窗边。}
      - "Of course. Please sit here."
      - "Welcome! Come with me."
      - Sit anywhere you like.
      - "Yes, we have a table over there."
      - Please take a seat.
    wrong: [I'd like the fish., It's twelve dollars., Goodbye.]
    reply: {en: "Lovely, thank you.", zh: 太好了，谢谢。}

  - id: drink
    goal: {en: Ask what he wants to drink., zh: 问他想喝什么。}
    lines:
      A1: {en: I am very thirsty., zh: 我很渴。}
      A2: {en: "It's so hot today, and I'm very thirsty.", zh: 今天真热，我渴坏了。}
      B1: {en: "I've been walking all day, and I'm dying of thirst.", zh: 我走了一整天，快渴死了。}
    starter: What would you like ...
    examples:
      - {en: "What would you like to drink?", zh: 您想喝点什么？}
      - {en: "Would you like some water?", zh: 您要喝点水吗？}
      - {en: "Can I get you a drink?", zh: 给您拿点喝的好吗？}
      - "What do you want to drink?"
      - "Tea, juice or beer?"
      - "Anything to drink?"
      - "We have cola and water. Which would you like?"
    wrong: [I'd like some water., It is hot today., "How would you like to pay?"]
    reply: {en: "Just cold water, please.", zh: 来杯凉水就好。}

  - id: recommend
    goal: {en: Recommend a dish., zh: 推荐一道菜。}
    lines:
      A1: {en: "What food is good here?", zh: 这里什么菜好吃？}
      A2: {en: "I can't choose. What do you recommend?", zh: 我选不出来。你推荐什么？}
      B1: {en: "Everything sounds good to me. What would you recommend?", zh: 听起来都不错。你推荐哪道？}
    starter: I recommend the ...
    examples:
      - {en: I recommend the fish., zh: 我推荐鱼。}
      - {en: The chicken is very good., zh: 鸡肉很好吃。}
      - {en: Try our noodles., zh: 尝尝我们的面条吧。}
      - Fish.
      - "Our steak is the most popular dish."
      - "You should have the chicken. It's fresh today."
      - Many customers like the soup.
    wrong: [The toilet is over there., "We close at ten.", Here is your water.]
    reply: {en: Then I'll have that., zh: 那就要这个。}

  - id: wait
    goal: {en: Say how long the food will take., zh: 告诉他菜要等多久。}
    lines:
      A1: {en: "I am hungry! How many minutes?", zh: 我好饿！要等几分钟？}
      A2: {en: "I'm really hungry. How long will it take?", zh: 我真饿了。要等多久？}
      B1: {en: "I don't want to rush you, but how long will it be?", zh: 我不是催你，不过要等多久？}
    starter: It will take about ...
    examples:
      - {en: It will take about ten minutes., zh: 大约要十分钟。}
      - {en: Five minutes., zh: 五分钟。}
      - {en: It's coming right away., zh: 马上就来。}
      - "Not long, sir."
      - "Sorry, we're busy, so half an hour."
      - It will be ready very soon.
      - Please wait fifteen minutes.
    wrong: [It's twelve dollars., It's very good., I work here.]
    reply: {en: "All right, I'll wait.", zh: 好，我等着。}

  - id: bill
    goal: {en: Tell him the price., zh: 告诉他多少钱。}
    lines:
      A1: {en: "That was good! How much is it?", zh: 真好吃！多少钱？}
      A2: {en: "Mmm, that was delicious. How much is the bill?", zh: 嗯，真好吃。一共多少钱？}
      B1: {en: "Well, I've cleared my plate. How much do I owe you?", zh: 好了，我吃得干干净净。该付多少钱？}
    starter: That's ...
    examples:
      - {en: "That's twelve dollars, please.", zh: 一共十二美元。}
      - {en: Twelve dollars., zh: 十二美元。}
      - {en: "Here is your bill. It's twelve dollars.", zh: 这是您的账单，十二美元。}
      - "12."
      - Your total is twelve dollars.
      - "Only twelve dollars. The water is free."
      - "It comes to twelve. Cash or card?"
    wrong: [Ten minutes., "Did you like it?", I'll pay by card.]
    reply: {en: "Here you are, and keep the change.", zh: 给你，不用找了。}

events:
  - id: cold
    after: wait
    chance: 0.6
    goal: {en: Offer to put it right., zh: 提出补救的办法。}
    lines:
      A1: {en: "Here it is. Oh no, it's cold!", zh: 菜来了。哎呀，是凉的！}
      A2: {en: "Ah, here it is. Oh dear, my food is cold!", zh: 啊，菜来了。哎呀，是凉的！}
      B1: {en: "Ah, here it is, but I'm afraid it's gone cold.", zh: 啊，菜来了，可惜已经凉了。}
    starter: "I'm sorry, I'll bring ..."
    examples:
      - {en: "I'm sorry, I'll bring you a new one.", zh: 对不起，我给您换一份。}
      - {en: "Let me heat it up for you.", zh: 我帮您热一下。}
      - {en: "Sorry! I will change it.", zh: 对不起！我给您换。}
      - I'll take it back to the kitchen.
      - "Would you like another one?"
      - "So sorry. The chef will make it again."
      - I'll replace it right away.
    wrong: [Enjoy your meal., It's cold outside., I like cold water.]
    reply: {en: "Thank you, that's kind.", zh: 谢谢，你真周到。}

answers:
  - questions: ["How many people?", "Are you alone?", "Is it a table for one?"]
    answer: {en: It's just me., zh: 就我一个人。}
  - questions: ["Do you have a reservation?", "Did you book a table?", "Have you booked?"]
    answer: {en: "No, I didn't book.", zh: 没有，我没订位。}
  - questions: ["Do you have any allergies?", "Is there anything you can't eat?", "Are you allergic to anything?"]
    answer: {en: I can eat everything but peanuts., zh: 除了花生我什么都能吃。}
  - questions: ["Do you like spicy food?", "Do you want it spicy?", "Can you eat chilli?"]
    answer: {en: "Just a little spicy, please.", zh: 微辣就好。}
  - questions: ["Cash or card?", "How would you like to pay?", "Will you pay by card?"]
    answer: {en: I'll pay in cash., zh: 我付现金。}
  - questions: ["Anything else?", "Would you like a dessert?", "Do you want something more?"]
    answer: {en: "Nothing else, thanks.", zh: 别的不要了，谢谢。}
  - questions: ["Do you want a table near the window?", "Inside or outside?", "Is this table OK?"]
    answer: {en: By the window is perfect., zh: 靠窗最好了。}
  - questions: ["Do you want ice?", "With lemon?", "Still or sparkling?"]
    answer: {en: "Plain, with a little ice, please.", zh: 白水就好，请加一点冰。}
  - questions: ["Do you want rice or potatoes with it?", "Would you like a salad with that?", "Which side dish would you like?"]
    answer: {en: "Just a small salad, please.", zh: 来份小沙拉就好。}
  - questions: ["Would you like dessert?", "Do you want a coffee?", "Would you like to see the dessert menu?"]
    answer: {en: "No, thanks. One dish is enough.", zh: 不用了，谢谢，一道菜就够了。}
  - questions: ["How is the food?", "Is everything OK?", "Did you enjoy your meal?"]
    answer: {en: "I'm happy, thank you.", zh: 我很满意，谢谢。}
  - questions: ["Where are you from?", "Are you a tourist?", "Is this your first time here?"]
    answer: {en: "I'm from Ireland, and it's my first time here.", zh: 我是爱尔兰人，第一次来这儿。}
  - questions: ["Do you need a receipt?", "Do you want the receipt?", "Shall I bring the receipt?"]
    answer: {en: "No, I don't need one.", zh: 不用了。}

departures:
  - kind: leaving
    reply: {en: "Oh! Then I'll ask another waiter.", zh: 哦！那我找别的服务员吧。}
  - kind: complaint
    reply: {en: "Sorry, I'm difficult when I'm hungry.", zh: 抱歉，我一饿就不好伺候。}
  - kind: question_back
    reply: {en: "Me? I'm happy with anything.", zh: 我吗？我怎么都行。}
  - kind: remark
    examples: [It's my first day., I am new here., We are very busy today.]
    reply: {en: "Don't worry, you're doing well.", zh: 别担心，你做得很好。}

closing: {en: I'll come again. Good night!, zh: 我还会再来的。晚安！}
