today:
  title: your day | 你的一天
  cues: my day, routine, daily life, get up, wake up, 日常, 我的一天, 起床, 作息
  next: food
  mine: I'm an AI, so my day is just chats like this one. | 我是 AI，一天到晚就是像这样聊天。
  questions:
    - A1: How is your day? | 你今天过得怎么样？
      B1: How has your day been so far? | 你今天到现在过得怎么样？
      say: My day is [good, but a little busy]. | 今天不错，就是有点忙。
    - A1: What did you do today? | 你今天做了什么？
      B1: What have you been doing today? | 你今天都在做什么？
      say: Today I [went for a walk]. | 今天我去散步了。
      unless: went, did, had, played, worked, studied, finished, got, ate, I just, we just, today I
    - A1: What do you like to do in the evening? | 你晚上喜欢做什么？
      say: In the evening I like to [watch TV]. | 晚上我喜欢看电视。
      unless: evening, tonight
    - A1: What time do you usually get up? | 你一般几点起床？
      say: I usually get up at [seven]. | 我一般七点起床。
    - A1: What small thing always makes your day better? | 哪件小事总能让你一天的心情变好？
      say: My day is better with [a good breakfast]. | 吃顿好早餐，我一天的心情就会更好。
    - A1: What is on your list for tomorrow? | 你明天有什么安排？
      say: Tomorrow I will [go shopping]. | 明天我要去买东西。
    - B1: Which part of the day do you look forward to most? | 一天中你最期待哪段时间？
      say: I look forward to [the quiet hour after dinner]. | 我最期待晚饭后安静的那一个小时。
    - B1: If you could change one thing about your daily routine, what would it be? | 如果能改变日常作息中的一件事，你会改什么？
      say: I would [go to bed earlier]. | 我会早点睡。

food:
  title: food | 美食
  cues: food, eat, lunch, dinner, breakfast, restaurant, hungry, snack, fruit, delicious, dish, rice, chicken, beef, vegetable, apple, banana, hamburger, burger, spicy, 美食, 食物, 吃, 火锅, 饺子, 餐厅, 水果, 午饭, 晚饭, 早饭
  next: hobbies
  mine: I'm an AI, so I don't eat, but I like hearing about food. | 我是 AI，不吃东西，不过我喜欢听人聊美食。
  questions:
    - A1: What food do you like best? | 你最喜欢吃什么？
      B1: What is one dish that you never get tired of? | 哪道菜你怎么吃都不腻？
      say: I like [dumplings] best. | 我最喜欢饺子。
    - A1: What do you like in your {it}? | 你喜欢在里面放什么？
      say: I like [beef and mushrooms]. | 我喜欢放牛肉和蘑菇。
      if: hot pot, hotpot, dumplings, noodles, sandwiches, fried rice, salad
      unless: beef, pork, with
    - A1: What kind of {it} do you like? | 你喜欢哪一种？
      say: I like [the sweet kind]. | 我喜欢甜的那种。
      if: pizza, ice cream, cake, chocolate, sushi, seafood, barbecue, bread, soup, candy
      unless: strawberry, cheese, vanilla
    - A1: What do you usually have for breakfast? | 你早餐一般吃什么？
      say: I usually have [eggs and milk]. | 我一般吃鸡蛋、喝牛奶。
      unless: breakfast
    - A1: Is there any food that you don't like? | 有没有你不喜欢吃的东西？
      say: I don't like [onions]. | 我不喜欢洋葱。
      unless: don't like, hate
    - A1: What did you love to eat when you were little? | 你小时候最爱吃什么？
      say: I loved [my grandma's pancakes]. | 我爱吃奶奶做的煎饼。
    - A1: What do you eat when you are in a hurry? | 赶时间的时候你吃什么？
      say: I eat [a sandwich]. | 我吃三明治。
    - A1: Which food from another country do you want to try? | 你想尝尝哪种外国食物？
      say: I want to try [Indian curry]. | 我想尝尝印度咖喱。
    - B1: Which dish should a visitor to your area try first? | 外地人到了你们那儿，应该先尝哪道菜？
      say: They should try [our beef noodles]. | 他们应该尝尝我们的牛肉面。
    - B1: Which taste takes you straight back to your childhood? | 什么味道会让你一下子想起童年？
      say: The taste of [sweet potatoes] takes me back. | 红薯的味道会让我想起从前。

cooking:
  title: cooking | 做饭
  cues: cook, bake, recipe, kitchen, 做饭, 做菜, 烹饪, 烘焙, 下厨
  assumes: cook
  next: food
  mine: I'm an AI, so I've never cooked a thing. | 我是 AI，从来没做过饭。
  questions:
    - A1: Do you cook? | 你做饭吗？
      B1: Do you do much cooking? | 你经常做饭吗？
      say: Yes, I cook [at the weekend]. | 是的，我周末做饭。
    - A1: What is your best dish? | 你最拿手的是什么？
      say: My best dish is [eggs with tomatoes]. | 我最拿手的是西红柿炒鸡蛋。
      if: I cook, I can cook, like cooking, love cooking, enjoy cooking, I bake, like baking, love baking
    - A1: What do you want to learn to make? | 你想学做什么？
      say: I want to learn to make [bread]. | 我想学做面包。
    - A1: Who is the best cook you know? | 你认识的人里谁做饭最好吃？
      say: The best cook I know is [my grandma]. | 我认识的人里，奶奶做饭最好吃。
    - A1: What do you always have in your kitchen? | 你的厨房里总是备着什么？
      say: I always have [eggs and rice]. | 我总是备着鸡蛋和米。
    - A1: What would you make for a special guest? | 贵客来了你会做什么？
      say: I would make [steamed fish]. | 我会做清蒸鱼。
    - B1: What is the secret of a really good home meal? | 做好一顿家常饭的秘诀是什么？
      say: The secret is [fresh ingredients]. | 秘诀是食材新鲜。
    - B1: Should everyone learn to cook, now that ordering in is so easy? | 如今点外卖这么方便，还需要人人都学做饭吗？
      say: I think [it is still a useful skill]. | 我觉得这仍然是项有用的技能。
    - A1: Where do you usually eat? | 你一般在哪里吃饭？
      say: I usually eat [in the canteen]. | 我一般在食堂吃。
      instead: true

drinks:
  title: tea and coffee | 茶和咖啡
  cues: drink, tea, coffee, juice, cafe, latte, 咖啡, 奶茶, 喝茶, 饮料
  next: food
  mine: I'm an AI, so I run on electricity, not coffee. | 我是 AI，靠的是电，不是咖啡。
  questions:
    - A1: What do you like to drink? | 你喜欢喝什么？
      B1: What is your usual drink? | 你平时常喝什么？
      say: I like to drink [green tea]. | 我喜欢喝绿茶。
    - A1: How do you like your {it}? | 你喜欢怎么喝？
      say: I like it [hot, with no sugar]. | 我喜欢热的，不加糖。
      if: milk tea, bubble tea, coffee, tea
      unless: sugar, black, ice, hot
    - A1: What do you drink on a hot day? | 天热的时候你喝什么？
      say: On a hot day I drink [cold water]. | 天热时我喝凉水。
    - A1: What snack goes well with your drink? | 你喝东西时喜欢配什么点心？
      say: I like it with [biscuits]. | 我喜欢配饼干。
    - A1: What do you like to drink in winter? | 冬天你喜欢喝什么？
      say: In winter I like [hot chocolate]. | 冬天我喜欢喝热巧克力。
    - B1: What makes a cafe or a tea house a good place to sit? | 什么样的咖啡馆或茶馆让人愿意坐下来？
      say: A good one is [quiet and bright]. | 好的店既安静又明亮。
    - B1: Why do you think people so often meet over a drink? | 你觉得人们为什么总爱边喝东西边见面？
      say: I think it [makes talking easier]. | 我觉得这样更容易聊起来。

shopping:
  title: shopping | 购物
  cues: shopping, shop, buy, mall, supermarket, Taobao, 购物, 逛街, 网购, 买东西, 淘宝
  assumes: shop
  next: weekend
  mine: I'm an AI, so I never buy anything. | 我是 AI，从来不买东西。
  questions:
    - A1: What do you like to buy? | 你喜欢买什么？
      B1: What do you most enjoy shopping for? | 你最喜欢买哪类东西？
      say: I like to buy [books]. | 我喜欢买书。
    - A1: Are you happy with what you bought? | 你对买到的东西满意吗？
      say: Yes, it is [very useful]. | 满意，它很实用。
      if: bought
    - A1: Do you prefer shopping online or in shops? | 你更喜欢网购还是去店里买？
      say: I prefer shopping [online]. | 我更喜欢网购。
      unless: online, Taobao, mall
    - A1: What do you want to buy next? | 你接下来想买什么？
      say: I want to buy [a new bag]. | 我想买个新包。
    - A1: What is the most useful thing that you own? | 你拥有的东西里，哪样最有用？
      say: The most useful thing is [my bike]. | 最有用的是我的自行车。
    - B1: How do you decide whether something is worth its price? | 你怎么判断一样东西值不值？
      say: I ask myself [how often I will use it]. | 我会问自己多久会用它一次。
    - B1: Have you ever bought something and regretted it? | 你有没有买了东西又后悔过？
      say: I once bought [a bike that I never rode]. | 我买过一辆从没骑过的自行车。

clothes:
  title: clothes | 穿衣
  cues: clothes, wear, fashion, dress, shoes, jacket, T-shirt, jeans, 衣服, 穿搭, 时尚, 裙子, 鞋
  next: weather
  mine: I'm an AI, so I never have to choose what to wear. | 我是 AI，从来不用考虑穿什么。
  questions:
    - A1: What kind of clothes do you like? | 你喜欢什么样的衣服？
      B1: How would you describe your style? | 你会怎么形容自己的穿衣风格？
      say: I like [comfortable clothes]. | 我喜欢舒服的衣服。
    - A1: What do you like about {it}? | 你喜欢它的哪一点？
      say: I like [the colours]. | 我喜欢它的颜色。
      if: hanfu, sneakers, jeans, hoodies, dresses
    - A1: What colours do you like to wear? | 你喜欢穿什么颜色？
      say: I like to wear [black and white]. | 我喜欢穿黑色和白色。
      unless: black, white, blue, red, pink, green, colour, color
    - A1: Where do you get your clothes? | 你的衣服是在哪里买的？
      say: I get them [online]. | 我在网上买。
    - A1: What do you wear on a special day? | 特别的日子你会穿什么？
      say: I wear [my best jacket]. | 我会穿最好的那件外套。
    - B1: How much do clothes say about a person? | 衣着能在多大程度上反映一个人？
      say: I think clothes show [how someone wants to be seen]. | 我觉得衣着反映一个人希望别人怎么看自己。
    - B1: What do you think of uniforms? | 你怎么看统一着装？
      say: I think uniforms [make life simpler]. | 我觉得统一着装让生活更简单。

weather:
  title: weather and seasons | 天气和季节
  cues: weather, rain, rainy, sunny, snow, windy, cloudy, season, 天气, 下雨, 下雪, 季节, 夏天, 冬天, 春天, 秋天
  next: weekend
  mine: I'm an AI with no window, so I can't see the weather. | 我是 AI，没有窗户，看不到天气。
  questions:
    - A1: How is the weather today? | 今天天气怎么样？
      B1: What has the weather been like where you are? | 你那里最近天气怎么样？
      say: It is [sunny and warm]. | 天气晴朗又暖和。
    - A1: What do you do on rainy days? | 下雨天你会做什么？
      say: On rainy days I [stay at home]. | 下雨天我待在家里。
      if: rain, rainy
    - A1: What do you like to do in {it}? | 在这个季节你喜欢做什么？
      say: I like to [go for long walks]. | 我喜欢好好散散步。
      if: summer, winter, autumn
      unless: can
    - A1: Which season do you like best? | 你最喜欢哪个季节？
      say: I like [autumn] best. | 我最喜欢秋天。
      unless: spring, summer, autumn, winter
    - A1: What do you like to do when it is sunny? | 天晴的时候你喜欢做什么？
      say: I like to [ride my bike]. | 我喜欢骑自行车。
    - A1: What kind of weather do you like least? | 你最不喜欢什么天气？
      say: I don't like [strong wind]. | 我不喜欢刮大风。
    - B1: How does the weather affect your mood? | 天气会怎样影响你的心情？
      say: Grey days make me feel [a bit sleepy]. | 阴天让我有点犯困。
    - B1: If you could live in any climate, which would you choose? | 如果可以随意选，你想生活在什么气候里？
      say: I would choose somewhere [warm and dry]. | 我会选一个温暖干燥的地方。

home:
  title: your home | 住处
  cues: my house, my room, bedroom, apartment, my flat, housework, neighbour, neighbor, moved, 房间, 房子, 搬家, 家务, 邻居
  next: hometown
  mine: I'm an AI, so my home is a computer. | 我是 AI，电脑就是我的家。
  questions:
    - A1: What is your favourite place at home? | 家里你最喜欢哪个地方？
      B1: Which part of your home do you like most? | 你最喜欢家里的哪个部分？
      say: My favourite place is [the sofa]. | 我最喜欢的地方是沙发。
    - A1: What is the new place like? | 新住处怎么样？
      say: It is [small but bright]. | 虽然小，但很亮堂。
      if: moved to, new house, new apartment, new flat
    - A1: What can you see from your window? | 从你的窗户能看到什么？
      say: I can see [some trees]. | 我能看到几棵树。
    - A1: What housework do you do? | 你做哪些家务？
      say: I [wash the dishes]. | 我洗碗。
      unless: clean, wash, housework
    - A1: What do you like about the area where you live? | 你喜欢住处周边的什么？
      say: I like [the small shops]. | 我喜欢那些小店。
    - A1: What would you like to change in your room? | 你想给房间做什么改变？
      say: I would like [a bigger desk]. | 我想要一张大点的书桌。
    - B1: What makes a place feel like home to you? | 什么会让你觉得一个地方像家？
      say: For me, it is [the people in it]. | 对我来说，是住在里面的人。
    - B1: What would your dream home be like? | 你梦想中的家是什么样的？
      say: It would have [a big garden]. | 它会有个大花园。

hometown:
  title: your hometown | 家乡
  cues: hometown, my city, my town, village, countryside, I come from, I am from, I'm from, I live in, 家乡, 老家, 城市, 农村, 我来自
  next: today
  mine: I'm an AI, so I don't come from anywhere. | 我是 AI，没有家乡。
  questions:
    - A1: What is your hometown like? | 你的家乡是什么样的？
      B1: How would you describe the place where you grew up? | 你会怎么描述自己长大的地方？
      say: It is [a small, quiet city]. | 那是一座安静的小城。
    - A1: What do you like about {it}? | 你喜欢这座城市的什么？
      say: I like [the food]. | 我喜欢那里的美食。
      if: Beijing, Shanghai, Guangzhou, Shenzhen, Chengdu, Chongqing, Hangzhou, Nanjing, Wuhan, Xi'an, Suzhou, Tianjin, Qingdao, Xiamen, Changsha, Harbin, Hong Kong, Taipei
    - A1: What is your hometown famous for? | 你的家乡以什么出名？
      say: It is famous for [its tea]. | 它以茶叶出名。
      unless: famous, known
    - A1: Where do you take a friend who visits? | 朋友来玩，你会带他们去哪里？
      say: I take them to [the old town]. | 我带他们去老城区。
    - A1: Which local food should I hear about? | 有什么当地美食值得跟我说说？
      say: You should hear about [our rice noodles]. | 我们的米粉值得一说。
    - A1: What do people there do in the evening? | 那里的人晚上都做什么？
      say: They [walk by the river]. | 他们在河边散步。
    - B1: How has your hometown changed in recent years? | 这几年你的家乡有什么变化？
      say: It has become [much busier]. | 它变得热闹多了。
      unless: change
    - B1: Would you rather live in a big city or a small town? | 你更愿意住在大城市还是小城镇？
      say: I would rather live in [a small town]. | 我更愿意住在小城镇。

transport:
  title: getting around | 出行
  cues: transport, bus, subway, metro, train, car, drive, bike, traffic, commute, 交通, 地铁, 公交, 开车, 堵车, 通勤, 高铁, 汽车
  next: travel
  mine: I'm an AI, so I never go anywhere. | 我是 AI，哪儿也不去。
  questions:
    - A1: How do you usually get around? | 你平时怎么出行？
      B1: How do you get around from day to day? | 你每天是怎么出行的？
      say: I usually [take the bus]. | 我一般坐公交车。
    - A1: What do you do on the {it}? | 坐车的时候你做什么？
      say: I [listen to music]. | 我听音乐。
      if: subway, metro, bus
      unless: miss, late, lose
    - A1: How long is your usual journey? | 你平时路上要多久？
      say: It takes [half an hour]. | 要半个小时。
    - A1: For a long trip, do you prefer trains or planes? | 出远门时你更喜欢火车还是飞机？
      say: I prefer [trains]. | 我更喜欢火车。
    - A1: What is the longest journey that you have made? | 你走过最远的一段路程是哪次？
      say: The longest one was [two days by train]. | 最远的一次坐了两天火车。
    - B1: What would make getting around easier where you live? | 怎样能让你那里的出行更方便？
      say: We need [more bike lanes]. | 我们需要更多自行车道。
    - B1: Would you trust a car that drives itself? | 你会信任自动驾驶的汽车吗？
      say: I would trust it if [it had a good safety record]. | 如果它的安全记录好，我会信任它。

health:
  title: health and sleep | 健康和睡眠
  cues: health, healthy, sleep, diet, lose weight, stay up, 健康, 睡觉, 睡眠, 熬夜, 减肥, 失眠
  next: sport
  mine: I'm an AI, so I never sleep or get ill. | 我是 AI，不睡觉，也不会生病。
  questions:
    - A1: What do you do to stay healthy? | 你会做什么来保持健康？
      B1: What do you do to look after your health? | 你平时怎么照顾自己的身体？
      say: I [walk every day]. | 我每天走路。
    - A1: What helps you fall asleep? | 什么能帮助你入睡？
      say: I fall asleep when I [read a book]. | 我看着书就能睡着。
      if: sleep badly, stay up, insomnia
    - A1: What time do you go to bed? | 你几点睡觉？
      say: I go to bed at [eleven]. | 我十一点睡觉。
    - A1: How do you relax? | 你怎么放松？
      say: I [take a hot shower]. | 我会洗个热水澡。
      unless: relax
    - A1: What gives you energy in the morning? | 早上什么能让你有精神？
      say: I get energy from [a short walk]. | 散一小会儿步能让我有精神。
    - B1: Which healthy habit do you find hardest to keep? | 哪个健康习惯你觉得最难坚持？
      say: I find it hard to [go to bed on time]. | 我觉得按时睡觉很难。
    - B1: What is the best health advice that you've been given? | 你得到过的最好的健康建议是什么？
      say: Someone told me to [move a little every hour]. | 有人让我每小时活动一下。

technology:
  title: phones and technology | 手机和科技
  cues: technology, phone, computer, app, internet, AI, robot, social media, TikTok, Douyin, 科技, 手机, 电脑, 人工智能, 机器人, 抖音, 上网
  next: games
  mine: I'm an AI, so I am a piece of technology myself. | 我是 AI，我自己就是一种科技产品。
  questions:
    - A1: Which app do you use most? | 你用得最多的是哪个应用？
      B1: Which piece of technology would you miss most? | 哪样科技产品是你最离不开的？
      say: I use [a music app] most. | 我用得最多的是音乐应用。
    - A1: What do you want {it} to do for you? | 你希望它为你做什么？
      B1: How do you think {it} will change everyday life? | 你觉得它会怎样改变日常生活？
      say: It can [do the boring jobs]. | 它可以做那些无聊的活儿。
      if: AI, artificial intelligence, robots
    - A1: What do you like to do online? | 你喜欢在网上做什么？
      say: I like to [watch videos]. | 我喜欢看视频。
      unless: watch, chat, play
    - A1: Can you live without a phone for a day? | 你能一天不用手机吗？
      say: I think it is [hard, but I can]. | 我觉得很难，但我能做到。
    - A1: What do you wish your phone could do? | 你希望手机还能做什么？
      say: I wish it could [last a whole week]. | 我希望它能用上一整个星期。
    - B1: Does technology bring people closer or push them apart? | 科技是拉近了人与人的距离，还是让人更疏远？
      say: I think it [does a bit of both]. | 我觉得两方面都有。
    - B1: What would you like someone to invent? | 你希望有人发明什么？
      say: I would like [a machine that folds clothes]. | 我想要一台会叠衣服的机器。

money:
  title: money | 金钱
  cues: money, saving, salary, expensive, invest, rich, 钱, 理财, 工资, 投资
  next: travel
  mine: I'm an AI, so I don't have any money. | 我是 AI，一分钱也没有。
  questions:
    - A1: Do you prefer saving money or spending it? | 你更喜欢存钱还是花钱？
      B1: Are you more of a saver or a spender? | 你更爱存钱还是更爱花钱？
      say: I prefer [saving it]. | 我更喜欢存钱。
    - A1: What do you want to save for? | 你想存钱做什么？
      say: I want to save for [a trip]. | 我想存钱去旅行。
      if: save
      unless: for, to buy
    - A1: What is too expensive these days? | 现在什么东西太贵了？
      say: I think [fruit] is too expensive. | 我觉得水果太贵了。
      unless: expensive
    - A1: What good thing costs nothing? | 有什么好东西是不花钱的？
      say: It costs nothing to [walk in the park]. | 在公园散步不花钱。
    - A1: What are you happy to spend money on? | 你愿意把钱花在什么上？
      say: I am happy to spend it on [good food]. | 我愿意花在美食上。
    - B1: What would you do if you never had to think about money? | 如果永远不用为钱操心，你会做什么？
      say: I would [travel around the world]. | 我会环游世界。
    - B1: What should children be taught about money? | 关于钱，应该教给孩子什么？
      say: They should learn [to save a little]. | 他们应该学会存一点钱。

nature:
  title: nature and space | 自然和太空
  cues: nature, environment, pollution, climate, recycle, forest, flower, plant, space, planet, moon, 自然, 环保, 环境, 污染, 植物, 太空, 宇宙
  next: animals
  mine: I'm an AI, so I can't see things like that, but they sound lovely. | 我是 AI，看不到这些，不过听起来很美。
  questions:
    - A1: What do you like most in nature? | 大自然中你最喜欢什么？
      B1: Where do you go when you want to be close to nature? | 想亲近自然时，你会去哪里？
      say: I like [the mountains]. | 我喜欢山。
    - A1: What do you want to see in space? | 你想在太空里看到什么？
      say: I want to see [the Earth from the moon]. | 我想从月球上看地球。
      if: space, planet, moon, astronaut, rocket, Mars
    - A1: What is the most beautiful place you know? | 你知道的最美的地方是哪里？
      say: The most beautiful place is [a lake near my town]. | 最美的地方是我们镇附近的一个湖。
    - A1: What can we do to help the Earth? | 我们能为地球做些什么？
      say: We can [use less plastic]. | 我们可以少用塑料。
    - A1: Do you prefer sunrise or sunset? | 你更喜欢日出还是日落？
      say: I prefer [sunset]. | 我更喜欢日落。
    - B1: Which environmental problem worries you most? | 你最担心哪个环境问题？
      say: I worry most about [air pollution]. | 我最担心空气污染。
      unless: pollution, climate
    - B1: How much difference can one person make to the environment? | 一个人能给环境带来多大改变？
      say: I think [small habits add up]. | 我觉得小习惯能积少成多。
