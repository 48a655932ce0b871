scene_id: restaurant
title: {en: Dinner at a restaurant, zh: 在餐厅吃晚餐}
level: A2
minutes: 6
setting:
  en: You are having dinner at a steak restaurant that also serves fish and vegetarian food. Order a meal and ask for the bill.
  zh: 你来到一家牛排馆吃晚餐，这里也有鱼和素食。点餐，用餐，然后结账。
roles:
  agent:
    name: {en: Waiter, zh: 服务员}
    persona: Attentive and good-humoured; proud of the kitchen.
    voice: male
  user: {en: A diner, zh: 用餐的客人}
vocabulary:
  must: {table: 餐桌, steak: 牛排, medium well: 七分熟, salad: 沙拉, delicious: 美味的, bill: 账单}
  bonus: {medium rare: 三分熟, well done: 全熟, vegetarian: 吃素的；素食者, sparkling water: 气泡水, mashed potatoes: 土豆泥, tender: 嫩的}
grammar: [article, missing_word, verb_form]
patterns: ["A table for ...", "I'll have ...", "I'd like ...", "Can I have ...?"]

stages:
  - id: table
    goal: {en: Say how many people are eating., zh: 说说有几位用餐。}
    lines:
      A1: {en: "Good evening! How many people?", zh: 晚上好！请问几位？}
      B1: {en: "Good evening, and welcome! How many will be dining tonight?", zh: 晚上好，欢迎光临！今晚几位用餐？}
    starter: A table for ...
    keywords: [table, for two, people]
    examples:
      - {en: "A table for two, please.", zh: 两位，谢谢。}
      - {en: Just me., zh: 就我一个。}
      - {en: There are four of us., zh: 我们一共四个人。}
      - {en: Three., zh: 三位。}
      - {en: Two adults and a child., zh: 两个大人，一个小孩。}
      - {en: I booked a table for six people., zh: 我订了六个人的位子。}
      - {en: I'm eating alone tonight., zh: 今晚我一个人吃。}
    wrong: [It's seven o'clock., We are very hungry., The table is big.]
    reply: {en: "This way, please.", zh: 这边请。}

  - id: drink
    goal: {en: Say what you want to drink., zh: 说说你想喝什么。}
    lines:
      A1: {en: "What would you like to drink?", zh: 您想喝点什么？}
      B1: {en: "Can I get you something to drink while you look at the menu?", zh: 您先看看菜单，要不要来点喝的？}
    starter: I'd like ...
    keywords: [I'd like, orange juice, water]
    cues: [juice, lemonade, cola, coke, sparkling water]
    examples:
      - {en: "I'd like an orange juice, please.", zh: 我要一杯橙汁。}
      - {en: Just water., zh: 水就行。}
      - {en: "Can I have a pot of hot tea?", zh: 能来一壶热茶吗？}
      - {en: "Nothing for me, thanks.", zh: 我不用了，谢谢。}
      - {en: "A cola with no ice, please.", zh: 一杯可乐，不加冰。}
      - {en: We'll have a bottle of sparkling water., zh: 我们要一瓶气泡水。}
      - {en: Lemonade., zh: 柠檬水。}
    wrong: [I'd like the steak., I drank tea this morning., This glass is clean.]
    reply: {en: Of course., zh: 好的。}

  - id: main
    goal: {en: "Order steak or fish, or say that you don't eat meat.", zh: 点牛排或鱼，或者说明你吃素。}
    lines:
      A1: {en: "We have steak, fish and vegetarian food. What would you like?", zh: 我们有牛排、鱼和素食。您想吃什么？}
      B1: {en: "Tonight there's steak, grilled fish or our vegetarian menu. What can I get you?", zh: 今晚有牛排、烤鱼，也有素食菜单。您想来点什么？}
    starter: I'll have ...
    keywords: [I'll have, steak, vegetarian]
    examples:
      - {en: "I'll have the steak, please.", zh: 我要牛排。}
      - {en: I'm a vegetarian., zh: 我吃素。}
      - {en: "Can I have the fish?", zh: 能给我来份鱼吗？}
      - {en: Steak., zh: 牛排。}
      - {en: I don't eat meat., zh: 我不吃肉。}
      - {en: "I'm really hungry, so I'd like a big steak.", zh: 我饿坏了，来份大的牛排。}
      - {en: The beef sounds good., zh: 牛肉听起来不错。}
      - {en: "The grilled salmon for me, please.", zh: 请给我烤三文鱼。}
    wrong: [I'd like an orange juice., I ate fish yesterday., The menu is long.]
    reply: {en: Very good., zh: 好的。}
    branches:
      - when: The diner is vegetarian or wants a dish without meat.
        examples: [I'm a vegetarian., I don't eat meat., "Do you have anything without meat?", I'm vegan., "The vegetarian food, please.", Only vegetables for me.]
        next: vegetarian
        reply: {en: "No meat, no problem!", zh: 不要肉，没问题！}
      - when: The diner orders fish.
        examples: ["Can I have the fish?", "The grilled salmon for me, please.", Fish., I'll have the fish., "No steak for me. I want fish."]
        next: side
        reply: {en: The fish is very fresh today., zh: 今天的鱼特别新鲜。}
      - when: The diner orders something that is not on the menu.
        examples:
          - Can I have a pizza?
          - I want a hamburger.
          - Fried chicken, please.
          - I'd like some dumplings.
          - A hot dog.
          - I'd like the lamb.
          - Pork chops, please.
          - Mutton.
          - I'll have roast duck.
          - Chicken.
          - I want a sandwich.
        next: vegetarian
        reply: {en: "Sorry, we don't have that tonight.", zh: 抱歉，今晚没有这个。}

  - id: steak
    goal: {en: Say how you like your steak cooked., zh: 说说牛排要几分熟。}
    lines:
      A1: {en: "How do you like your steak? Rare, medium or well done?", zh: 您的牛排要几分熟？一分熟、五分熟还是全熟？}
      A2: {en: "How do you like your steak cooked?", zh: 您的牛排要几分熟？}
    starter: I'd like it ...
    keywords: [medium well, medium rare, well done]
    cues: [rare, medium, well done, well-done]
    examples:
      - {en: "Medium well, please.", zh: 七分熟，谢谢。}
      - {en: I'd like it well done., zh: 我要全熟的。}
      - {en: Medium rare., zh: 三分熟。}
      - {en: Please cook it through. I don't like it red., zh: 请煎熟透，我不喜欢带血的。}
      - {en: "Can I have it medium?", zh: 可以做五分熟吗？}
      - {en: I like my steak rare., zh: 我喜欢一分熟的牛排。}
      - {en: Just a little pink in the middle., zh: 中间带一点点粉色就好。}
    wrong: [I'd like it with rice., Steak is expensive., "I'm very well, thanks."]
    reply: {en: Certainly., zh: 好的。}
    next: side

  - id: vegetarian
    goal: {en: Choose a vegetarian dish., zh: 选一道素菜。}
    lines:
      A1: {en: "Would you like tomato pasta or vegetable curry?", zh: 您要番茄意面还是蔬菜咖喱？}
      B1: {en: "There's tomato pasta or a mild vegetable curry, both completely meat-free. Which do you fancy?", zh: 有番茄意面和不太辣的蔬菜咖喱，都是全素的。您想吃哪个？}
    starter: I'll have ...
    keywords: [tomato pasta, vegetable curry]
    cues: [pasta, curry]
    examples:
      - {en: I'll have the tomato pasta., zh: 我要番茄意面。}
      - {en: "Curry, please.", zh: 请给我咖喱。}
      - {en: "Can I have the pasta without cheese?", zh: 意面可以不放芝士吗？}
      - {en: The vegetable curry sounds delicious., zh: 蔬菜咖喱听起来很好吃。}
      - {en: The first one., zh: 第一个。}
      - {en: "I don't like spicy food, so I'd like the noodles.", zh: 我不爱吃辣，就要面吧。}
      - {en: I'd like to try both., zh: 我两个都想尝尝。}
    wrong: [My friend is a vegetarian too., Tomatoes are red., I cook at home.]
    reply: {en: Our chef makes that very well., zh: 那可是我们厨师的拿手菜。}

  - id: side
    goal: {en: "Choose a side dish, or say no.", zh: 选一份配菜，或者说不要。}
    lines:
      A1: {en: "Do you want salad, potatoes or rice?", zh: 您要沙拉、土豆还是米饭？}
      B1: {en: "Every main course comes with a side. Would you like salad, potatoes or rice?", zh: 每道主菜都带一份配菜。您要沙拉、土豆还是米饭？}
    starter: I'd like ...
    keywords: [salad, potatoes, rice]
    cues: [salad, potatoes, fries, chips, rice]
    examples:
      - {en: "I'd like a salad, please.", zh: 我要一份沙拉。}
      - {en: Rice., zh: 米饭。}
      - {en: "Can I have mashed potatoes?", zh: 可以要土豆泥吗？}
      - {en: "No, thanks. That's enough food.", zh: 不用了，谢谢，够吃了。}
      - {en: Some fries would be great., zh: 来点薯条就太好了。}
      - {en: I'll have the potatoes., zh: 我要土豆。}
      - {en: I don't need a side dish., zh: 我不要配菜。}
    wrong: [I'd like a cola., Rice grows in China., I had potatoes yesterday.]
    reply: {en: "Thank you, I'll be right back.", zh: 好的，我马上回来。}

  - id: taste
    goal: {en: Say what you think of the food., zh: 说说你觉得菜怎么样。}
    lines:
      A1: {en: "And here is your food! How is it?", zh: 您的菜来啦！味道怎么样？}
      B1: {en: "Here's your meal, so do have a taste. How is everything?", zh: 您的菜来了，请尝尝。还合口味吗？}
    starter: It's ...
    keywords: [delicious, very good, a little salty]
    examples:
      - {en: "It's delicious, thank you.", zh: 很好吃，谢谢。}
      - {en: Very good!, zh: 非常好！}
      - {en: It's a little too salty for me., zh: 我觉得有点咸。}
      - {en: I love it. The meat is so tender., zh: 我很喜欢，肉特别嫩。}
      - {en: Not bad., zh: 还不错。}
      - {en: "Sorry, but my food is cold.", zh: 不好意思，我的菜是凉的。}
      - {en: Everything tastes great., zh: 每样都很好吃。}
    wrong: [I ordered it ten minutes ago., "I'm fine, thanks, and my wife is too.", We are at table five.]
    reply: {en: "Thank you, I'll tell the chef.", zh: 谢谢，我会转告厨师。}
    branches:
      - when: The diner is unhappy with the food.
        examples: [It's a little too salty for me., "Sorry, but my food is cold.", I don't like it., It's not very good., It tastes bad.]
        next: bill
        reply: {en: "I'm sorry about that, and I'll tell the chef.", zh: 真抱歉，我会转告厨师。}

  - id: bill
    goal: {en: Ask for the bill., zh: 要求结账。}
    lines:
      A1: {en: "All finished? Do you need anything else?", zh: 您吃好了吗？还需要什么吗？}
      B1: {en: "Let me clear these plates for you. Is there anything else I can bring you?", zh: 我帮您把盘子收一下。还需要点什么吗？}
    starter: Can I have ...
    keywords: [the bill, pay, please]
    cues: [the bill, the check]
    examples:
      - {en: "Can I have the bill, please?", zh: 请问可以结账吗？}
      - {en: "Check, please.", zh: 买单。}
      - {en: I'd like to pay now., zh: 我想现在结账。}
      - {en: "No, I'm full. How much is it altogether?", zh: 不用了，我饱了。一共多少钱？}
      - {en: "Just the bill, thanks.", zh: 结账就行，谢谢。}
      - {en: "We're ready to pay. Could you bring the check?", zh: 我们要买单了，能把账单拿来吗？}
      - {en: "How much do I owe you?", zh: 我该付多少钱？}
    wrong: [The restaurant is busy., I finished work at six., My friend's name is Bill.]
    reply: {en: "Here you are, it's twenty-five dollars a person.", zh: 给您账单，每位二十五美元。}

events:
  - id: wrong_dish
    after: side
    chance: 0.4
    goal: {en: Say that you did not order this., zh: 说明这不是你点的菜。}
    lines:
      A1: {en: "Here is one chicken soup. Is this yours?", zh: 鸡汤一份。是您的吗？}
      B1: {en: "I have a bowl of chicken soup here. That was for this table, wasn't it?", zh: 鸡汤来了。是您这桌点的吧？}
    starter: Sorry, I didn't ...
    keywords: [didn't order, not mine]
    examples:
      - {en: "Sorry, I didn't order that.", zh: 不好意思，我没点这个。}
      - {en: "No, that's not mine.", zh: 不是，这不是我的。}
      - {en: I think you have the wrong table., zh: 你可能上错桌了。}
      - {en: We didn't ask for soup., zh: 我们没点汤。}
      - {en: "No, it isn't.", zh: 不是的。}
    wrong: [Soup is hot., I can cook chicken., My spoon is small.]
    reply: {en: "Oh, sorry, wrong table!", zh: 哎呀，抱歉，上错桌了！}

  - id: birthday
    after: table
    when: The diner says that it is someone's birthday.
    triggers:
      - It's my birthday today.
      - A table for three. It's my son's birthday.
      - We're here for a birthday dinner.
      - Four people, and we're celebrating my mother's birthday.
    goal: {en: Choose a free dessert., zh: 选一份免费的甜点。}
    lines:
      A1: {en: "A birthday means a free dessert! Cake or ice cream?", zh: 过生日送甜点！要蛋糕还是冰淇淋？}
      B1: {en: "Dessert is on us for birthdays! Would you like cake or ice cream later?", zh: 过生日我们送甜点！待会儿想要蛋糕还是冰淇淋？}
    starter: I'd like ...
    keywords: [cake, ice cream]
    examples:
      - {en: "I'd like the cake, please.", zh: 我想要蛋糕。}
      - {en: Ice cream!, zh: 冰淇淋！}
      - {en: "Chocolate cake, if you have it.", zh: 有的话，要巧克力蛋糕。}
      - {en: "Can we have both?", zh: 两样都要可以吗？}
      - {en: "No dessert, thank you.", zh: 不用甜点了，谢谢。}
    wrong: [I am thirty today., I'd like some soup., My birthday is in May.]
    reply: {en: Happy birthday from all of us!, zh: 我们全体员工祝生日快乐！}

answers:
  - questions: ["What's your name?", "Who are you?", "May I have your name?"]
    answer: {en: I'm Marco., zh: 我叫马可。}
  - questions: ["What do you recommend?", "What's good here?", "What is today's special?"]
    answer: {en: People love our steak and our curry., zh: 我们的牛排和咖喱都很受欢迎。}
  - questions: ["How much is the steak?", "What's the price of the fish?", "Is it expensive?"]
    answer: {en: Every meal is twenty-five dollars with a drink., zh: 每份套餐二十五美元，含饮料。}
  - questions: ["Can I see the menu?", "Do you have a Chinese menu?", "What do you have?"]
    answer: {en: "Here is our menu, with pictures.", zh: 这是菜单，上面有图片。}
  - questions: ["Is it spicy?", "Is the curry hot?", "Does it have chilli in it?"]
    answer: {en: Only the curry is a little spicy., zh: 只有咖喱有一点点辣。}
  - questions: ["How long will the food take?", "Is there a long wait?", "When will it be ready?"]
    answer: {en: The food takes about fifteen minutes., zh: 上菜大约要十五分钟。}
  - questions: ["Where is the restroom?", "Is there a toilet?", "Where can I wash my hands?"]
    answer: {en: The restroom is next to the stairs., zh: 洗手间在楼梯旁边。}
  - questions: ["Do you take cards?", "Is cash OK here?", "Do you accept Alipay?", "Can I pay with a card?"]
    answer: {en: "We take cash, cards and phone payments.", zh: 现金、刷卡、手机支付都可以。}
  - questions: ["Do you have wifi?", "What's the wifi password?", "Can I get online here?"]
    answer: {en: The wifi password is on the menu., zh: 无线网密码在菜单上。}
  - questions: ["Do you have dessert?", "Is there any ice cream?", "What desserts are there?"]
    answer: {en: We have cake and ice cream for later., zh: 餐后有蛋糕和冰淇淋。}
  - questions: ["Do you have beer?", "What drinks do you have?", "Do you have wine?", "Do you have juice?"]
    answer: {en: "We have water, tea, juice, cola, beer and wine.", zh: 我们有水、茶、果汁、可乐、啤酒和葡萄酒。}
  - questions: ["Can we sit by the window?", "Can we have a quiet table?", "Can we sit outside?"]
    answer: {en: "Of course, sit where you like.", zh: 当然，您喜欢坐哪儿都行。}
  - questions: ["Do you have chicken?", "Is there any pork?", "Do you have pizza?"]
    answer: {en: "Sorry, only steak, fish and vegetarian food tonight.", zh: 抱歉，今晚只有牛排、鱼和素食。}
  - questions: ["Can I have chopsticks?", "Can I get another fork?", "Could we have some napkins?", "Can I have some ketchup?", "Can we have some bread?"]
    answer: {en: "Of course, I'll bring that over.", zh: 好的，我这就拿来。}
  - questions: ["Do you have a children's menu?", "Do you have a chair for my baby?", "Is there anything for kids?"]
    answer: {en: We have small plates and high chairs for children., zh: 我们有儿童餐和儿童椅。}
  - questions: ["Can I take the rest home?", "Can I have a box?", "Can you pack this for me?"]
    answer: {en: "Of course, I'll bring you a box.", zh: 当然，我给您拿个盒子。}
  - questions: ["Do I need to tip?", "Is service included?", "Is there a service charge?"]
    answer: {en: Service is in the price., zh: 价格里含服务费。}
  - questions: ["Can we split the bill?", "Can we pay separately?"]
    answer: {en: "Yes, you can each pay your part.", zh: 可以，各付各的就行。}
  - questions: ["What kind of fish is it?", "Is the fish fresh?"]
    answer: {en: It's fresh salmon., zh: 是新鲜的三文鱼。}
  - questions: ["Is the juice fresh?", "Is the orange juice freshly made?"]
    answer: {en: We make our juice every morning., zh: 果汁是每天早上现榨的。}
  - questions: ["Is the steak big?", "How big is it?", "Is it enough for two?"]
    answer: {en: It's a good size for one person., zh: 一个人吃正合适。}
  - questions: ["Does it come with sauce?", "Can I have some chilli sauce?", "Can I have ketchup?"]
    answer: {en: I'll bring some sauces to your table., zh: 我会把几种酱料送到您桌上。}
  - questions: ["Do we have to wait for a table?", "Is there a free table?"]
    answer: {en: There's a table ready now., zh: 现在就有空位。}
  - questions: ["Who is the chef?", "Who cooked this?"]
    answer: {en: Our chef is Anna. She'll be glad that you asked., zh: 主厨是安娜，您问起她，她会很高兴的。}

departures:
  - kind: leaving
    reply: {en: I'm sorry to see you go. I hope we see you again!, zh: 很遗憾您要走了。欢迎下次再来！}
  - kind: leaving
    at: [taste, bill]
    reply: {en: "Of course. Please pay at the door, and good night!", zh: 好的。请在门口结账，晚安！}
  - kind: complaint
    reply: {en: I'm very sorry about that. I'll tell the manager., zh: 非常抱歉。我会告诉经理。}
  - kind: change
    reply: {en: "Of course, I'll change that for you.", zh: 好的，我帮您改。}
  - kind: question_back
    at: [main, vegetarian]
    reply: {en: "Me? I love our curry!", zh: 我吗？我很爱吃我们的咖喱！}
  - kind: refusal
    at: [table, main, vegetarian]
    reply: {en: That's all right., zh: 没关系。}
    next: end
  - kind: refusal
    at: [main, vegetarian]
    examples: [I don't want to eat anything., I don't want any food., I'm not hungry.]
    reply: {en: That's all right., zh: 没关系。}
    next: end
  - kind: refusal
    at: steak
    reply: {en: Then I'll ask for medium., zh: 那我就按五分熟下单。}
  - kind: refusal
    at: bill
    reply: {en: I'm afraid the meal isn't free., zh: 恐怕这顿饭不是免费的。}
    next: stay
  - kind: undecided
    at: [drink, main, vegetarian, side]
    reply: {en: No hurry. Have another look at the menu., zh: 不着急。您再看看菜单。}
  - kind: remark
    examples: [I'm so hungry., I'm starving., I could eat a horse.]
    reply: {en: Then you've come to the right place!, zh: 那您可来对地方了！}
  - kind: remark
    examples: [I'm allergic to nuts., I have a peanut allergy., I can't eat spicy food.]
    reply: {en: Thank you for telling me. I'll let the chef know., zh: 谢谢您告诉我。我会转告厨师。}
  - kind: complaint
    at: [taste, bill]
    examples: [There's a hair in my food., There is a fly in my soup., This isn't what I ordered.]
    reply: {en: "Oh no, I'm so sorry! I'll bring you a new one.", zh: 哎呀，实在对不起！我给您换一份。}

closing: {en: Thank you for coming. Have a lovely evening!, zh: 感谢光临。祝您今晚愉快！}
