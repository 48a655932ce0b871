# What they do, have, like and plan. Those without a reply keep the others from matching too widely.

introduced:
  cues: my name, call me, meet you, English name
  heard: |
    My name is Lily | I'm Carlos, nice to meet you | hello, I am Wang Fang | you can call me Tom | nice to meet you too
    my English name is Kevin | Hi Sam, I'm Yuki from Osaka | 我叫小明
  replies:
    - Nice to meet you! | 很高兴认识你！

young:
  topic: school
  rules_out: work, job, university, parent, interview
  cues: I am, I'm
  heard: |
    I am ten years old | I'm 14 | I am only thirteen, I don't work | I'm in grade five | I am a middle school student
    I'm a kid, I have no job | I am in high school | 我上六年级 | 我今年十二岁
  replies:
    - Ah, so you're at school. | 啊，原来你还在上学。
  questions:
    - A1: What do you like to do at break time? | 课间你喜欢做什么？
      say: I like to [play with my friends]. | 我喜欢和朋友玩。

retired:
  topic: hobbies
  rules_out: work, job, school, exam
  cues: retired, retire, pensioner
  heard: |
    I am retired | I don't work any more, I am 67 | I retired five years ago | I was a teacher but now I am retired
    I am an old man, seventy years old | I'm a pensioner | 我退休了
  replies:
    - So your time is your own now. | 那现在时间都是你自己的了。
  questions:
    - A1: What do you enjoy most about this time of life? | 人生这个阶段，你最享受什么？
      say: I enjoy [slow mornings]. | 我享受悠闲的早晨。

student:
  topic: university
  cues: I am, I study, my major, I am doing
  heard: |
    I am a university student | I study computer science | my major is accounting | I'm in my second year at college
    I am doing a master's in biology | I'm a PhD student | I study law | 我是大学生 | 我学的是会计专业
  replies:
    - That must keep you busy. | 那你一定挺忙的。
  questions:
    - A1: What is the most interesting thing that you have learned so far? | 到目前为止，你学到的最有意思的是什么？
      say: I learned [how to do research]. | 我学会了怎么做研究。
    - A1: What do you want to do after your studies? | 毕业后你想做什么？
      say: I want to [work in a big city]. | 我想去大城市工作。
      unless: want to, after

carer:
  topic: work
  cues: I am a, I am an, I am, I work, I teach, my job, I do, I clean, I deliver, I write
  heard: |
    I am a nurse | I work in a hospital | I'm a doctor | I am a dentist | I take care of old people in a care home
    I work in a pharmacy | I look after patients | 我是护士 | 我在医院工作
  replies:
    - Looking after people is important work. | 照顾别人是很重要的工作。
  questions:
    - A1: What is the best part of your job? | 你的工作最好的一点是什么？
      say: The best part is [seeing people get better]. | 最好的是看到大家康复。
    - A1: How do you rest after a long day? | 忙完一整天，你怎么休息？
      say: I [take a bath and sleep]. | 我洗个澡就睡觉。

teacher:
  topic: work
  cues: I am a, I am an, I am, I work, I teach, my job, I do, I clean, I deliver, I write
  heard: |
    I am a teacher | I teach maths in a middle school | I work in a kindergarten | I teach children to play piano
    I'm a lecturer at a university | my students are eight years old | 我是老师
  replies:
    - Teaching takes a lot of patience. | 教书很需要耐心。
  questions:
    - A1: What do you enjoy most about teaching? | 教书你最喜欢哪一点？
      say: I enjoy [seeing my students improve]. | 我喜欢看到学生进步。

engineer:
  topic: work
  cues: I am a, I am an, I am, I work, I teach, my job, I do, I clean, I deliver, I write
  heard: |
    I am a software engineer | I'm a programmer | I work in IT | I write code for a bank | I am a mechanical engineer
    I'm a product manager at a tech company | I am a designer | I'm a data analyst | 我是程序员 | 我是工程师
  replies:
    - So you solve problems all day. | 那你整天都在解决问题。
  questions:
    - A1: What are you working on these days? | 你最近在做什么项目？
      say: I am working on [a new app]. | 我在做一个新应用。
      unless: working on, project

office_worker:
  topic: work
  cues: I am a, I am an, I am, I work, I teach, my job, I do, I clean, I deliver, I write
  heard: |
    I work in an office | I am an accountant | I work in sales | I do foreign trade | I work for a bank | I'm in marketing
    I work in HR at a big company | I am a lawyer | I'm a manager in a logistics company | 我做外贸的 | 我在公司做财务 | I am a secretary
    I work in a government office | I'm a buyer for a factory | I am a journalist | I work in customer service
  replies:
    - Thanks, now I know a little about your work. | 谢谢，现在我对你的工作有点了解了。
  questions:
    - A1: Which part of your job do you like best? | 工作中你最喜欢哪一部分？
      say: I like [meeting new people] best. | 我最喜欢认识新的人。

serves_people:
  topic: work
  cues: I am a, I am an, I am, I work, I teach, my job, I do, I clean, I deliver, I write
  heard: |
    I work in a restaurant | I am a waiter | I work at the front desk of a hotel | I'm a taxi driver
    I clean rooms in a hotel | I work in a supermarket | I am a cook | I'm a hairdresser | I deliver food | I am a tour guide
    I work in a factory | I am a mechanic | 我在餐厅打工 | I am a truck driver | I'm a cashier | I am a barista in a coffee shop
    I am a security guard | I work on a building site | I am a farmer | I'm a flight attendant
  replies:
    - That can be busy work. | 这工作有时挺忙的。
  questions:
    - A1: What makes a good day at work for you? | 对你来说，怎样算是顺心的一个工作日？
      say: A good day is when [people are friendly]. | 大家都很友好，就是顺心的一天。

own_business:
  topic: work
  heard: |
    I have a small restaurant | I run my own business | I own a shop | I sell clothes online | I am a freelancer
    I started a company with my friend | I have a car repair shop | 我自己开店
  replies:
    - Working for yourself takes courage. | 自己干是需要勇气的。
  questions:
    - A1: How did you get started? | 你是怎么起步的？
      say: I started [with one small room]. | 我是从一个小房间起步的。
      unless: started

works_at_home:
  topic: work
  heard: |
    I work from home | I have been working remotely for years | remote work is better than the office
    I go to the office only two days a week | 我在家办公
  replies:
    - Working at home has good and bad sides. | 在家工作有利也有弊。
  questions:
    - A1: Where do you get more done, at home or in an office? | 你在家还是在办公室效率更高？
      say: I get more done [at home]. | 我在家效率更高。
      unless: better

worked_today:
  topic: today
  heard: |
    Today I worked | I went to work as usual | I had two meetings and wrote a report | I just got home from work
    I am at the office now | just a normal working day | I had classes all day | I went to school today
    I just finished class | 今天上了一天班 | 刚下课 | I just finished my online class | I just got off work | I am on my lunch break
    I had a lot of lessons today | I cleaned rooms at work all morning
  replies:
    - A working day, then. | 那就是忙碌的一天了。
  questions:
    - A1: What do you like to do when the day's work is over? | 忙完一天之后，你喜欢做什么？
      say: I like to [go for a walk]. | 我喜欢去散步。

bored:
  cues: bored, nothing to do
  heard: |
    I am bored | I'm so bored at work | nothing to do today | boring day | I have nothing to do, just killing time | 好无聊
    闲着没事
  replies:
    - Then let's make the time pass. | 那我们来打发一下时间吧。
  questions:
    - A1: If you could be anywhere right now, where would you be? | 如果现在能去任何地方，你想在哪里？
      say: I would be [on a beach]. | 我想在海滩上。

has_a_cat:
  topic: animals
  cues: my cat, have, our cat, my kitten
  heard: |
    I have a cat | my cat is white and very fat | I play with my cat | I have two cats, they are very cute
    my kitten is three months old | Her name is Mimi, she is a ragdoll cat | let me tell you about my cat | 我有一只猫 | 我家猫特别可爱
    My cat is called Snowy, he is orange
  replies:
    - Cats are good company. | 猫是很好的陪伴。
  questions:
    - A1: What is the funniest thing that your cat does? | 你的猫做过最好笑的事是什么？
      say: My cat [sleeps in the sink]. | 我的猫睡在水池里。
    - A1: How did your cat come to live with you? | 你的猫是怎么来到你家的？
      say: I got it from [a friend]. | 是朋友给我的。

has_a_dog:
  topic: animals
  cues: my dog, have, our dog, my puppy, he is, she is
  heard: |
    I have a dog | my dog is called Lucky | I walk my dog every morning | he is a golden retriever, five years old
    we have a small brown puppy | I just came back from the park with my dog | 我养了一只狗 | 我每天遛狗 | my dog is small and white
    his name is Max, he is a husky
  replies:
    - Dogs are great friends. | 狗是很好的朋友。
  questions:
    - A1: What makes your dog happiest? | 什么最让你的狗开心？
      say: My dog is happiest [in the park]. | 我的狗在公园里最开心。
      unless: likes to, loves to
    - A1: How did your dog come to live with you? | 你的狗是怎么来到你家的？
      say: I got it from [a friend]. | 是朋友给我的。

has_a_pet:
  topic: animals
  cues: have, my, keep
  heard: |
    I have a rabbit | I have two hamsters | I keep some goldfish | my turtle is ten years old
    we have a parrot that can talk | I have a pet lizard | my grandparents keep chickens and ducks | 我养了仓鼠
  replies:
    - Animals make a home lively. | 有动物，家里就热闹。
  questions:
    - A1: What do you do to look after your animals? | 你是怎么照顾它们的？
      say: I [feed them every morning]. | 我每天早上喂它们。

naughty_pet:
  topic: animals
  heard: |
    She likes to sleep on my keyboard | he eats my shoes | my cat pushes things off the table
    my dog steals food from the kitchen | he likes to chase birds and bite my socks | she sits in every box
    my cat wakes me up at five for food | my dog ate my homework | my cat is the real boss of the house
    he sleeps on my bed all day | 我家猫总是捣乱 | my dog likes to eat my socks | she sits on my computer when I work
    yesterday he ate a whole cake from the table | my cat knocked my cup over and just looked at me
    he is very greedy and lazy
  replies:
    - Ha, what a character! | 哈，真有个性！
  questions:
    - A1: What do you do when that happens? | 遇到这种情况你怎么办？
      say: I just [laugh and take a photo]. | 我就笑着拍张照。

likes_an_animal:
  topic: animals
  heard: |
    I like pandas | I like rabbits, they are small and soft | my favourite animal is the dolphin | I love tigers because they are strong | I like dogs more than cats
    I want to see a whale one day | penguins are so cute | I like dinosaurs | 我喜欢熊猫 | I like cats | I love orange cats
    I want see the pandas
  replies:
    - Good choice! | 选得好！
  questions:
    - A1: Where did you first see or learn about them? | 你最早是在哪里见到或了解它们的？
      say: I first saw them [on TV]. | 我最早是在电视上看到的。
      unless: zoo, TV, never

fears_an_animal:
  topic: animals
  heard: |
    I am afraid of snakes | I'm scared of spiders | cockroaches are disgusting, I hate them | I am afraid of big dogs
    mice frighten me | 我怕虫子
  replies:
    - Lots of people feel the same. | 很多人都有同感。
  questions:
    - A1: What do you do when you see one? | 看到的时候你会怎么办？
      say: I [run away]. | 我会跑开。

spicy_food:
  topic: food
  cues: hotpot, hot pot, spicy, chilli, chili
  heard: |
    I love hotpot | I like spicy food | Sichuan food is my favourite, very hot | I eat hot pot with my friends
    the spicier the better | I put chilli in everything | 我爱吃火锅 | 我喜欢吃辣的
  replies:
    - That sounds tasty. | 听起来很好吃。
  questions:
    - A1: How spicy is too spicy for you? | 多辣对你来说算太辣？
      say: It is too spicy when [I start to cry]. | 辣到流眼泪就是太辣了。

likes_a_dish:
  topic: food
  heard: |
    I like dumplings best | I love braised pork | I like fried chicken and noodles | my favourite food is pizza | I love noodles with beef | I like tacos
    it is rice with chicken and beans | I like sushi and ramen | fried chicken is the best
    I like a traditional dish from my country, made with lamb | I love fish and vegetables | 我最喜欢吃饺子 | my favourite is 麻辣烫
    I like 小笼包 best | of course kebab | I love pho and spring rolls | I like steak | Korean barbecue is my favourite
    it's a kind of noodle soup with sour vegetables | I like Italian food | curry and rice
  replies:
    - That sounds tasty. | 听起来很好吃。
    - Mm, that sounds good. | 嗯，听起来不错。
  questions:
    - A1: Where do you get the best one? | 哪里的最好吃？
      say: The best one is [at a small place near my home]. | 我家附近一家小店的最好吃。
      unless: make, makes, cook, restaurant

sweet_tooth:
  topic: food
  cues: chocolate, ice cream, cake, sweet, dessert, candy, mango, strawberry
  heard: |
    I love chocolate | I like ice cream | cake is my favourite | I eat sweets every day | I like strawberries and mango
    I love desserts | 我喜欢吃甜的
  replies:
    - So you like sweet things! | 原来你喜欢甜的！
  questions:
    - A1: When do you most like to eat that? | 你最喜欢什么时候吃？
      say: I like it [after dinner]. | 我喜欢晚饭后吃。

dislikes_a_food:
  topic: food
  cues: don't like, hate, can't eat, never eat, dislike
  heard: |
    I don't like onions | I hate bitter melon, it tastes awful | I can't eat spicy food | I don't like carrots
    durian smells terrible | I never eat mushrooms | I don't like the taste of celery | 我不爱吃香菜 | I don't like parsley
    I don't like ginger, it has a strange taste
  replies:
    - Fair enough. Nobody likes everything. | 可以理解，没有人什么都爱吃。
  questions:
    - A1: What do you do if someone puts it on your plate? | 如果有人把它放进你的盘子，你会怎么办？
      say: I [give it to my brother]. | 我会给我弟弟吃。

special_diet:
  topic: food
  heard: |
    I am a vegetarian | I don't eat meat | I only eat halal food | I am allergic to seafood | I'm vegan | I don't eat pork
    我吃素
  replies:
    - That's good to know. | 好，我知道了。
  questions:
    - A1: Is it easy to find food that suits you when you eat out? | 在外面吃饭时，容易找到适合你的吗？
      say: It is [easy in big cities]. | 在大城市很容易。

ate:
  topic: food
  heard: |
    I had noodles for lunch | I just ate dinner | today I eat rice and fish | I usually have bread and milk for breakfast
    yesterday we ate barbecue | I ordered takeaway tonight | eggs and soy milk | 我中午吃了面 | I am eating noodles now
    I had a sandwich and a coffee | we had hamburgers for dinner
  replies:
    - That sounds good. | 听起来不错。
  questions:
    - A1: Is that what you usually have? | 你平时也吃这个吗？
      say: I have it [about once a week]. | 我大概一周吃一次。
      unless: usually, always, every

hungry:
  topic: food
  cues: hungry, starving
  heard: |
    I am hungry | I'm starving | I haven't had lunch yet | talking about food makes me hungry | 我饿了
  replies:
    - Time for some food soon, then! | 那该吃点东西了！
  questions:
    - A1: What would you most like to eat right now? | 你现在最想吃什么？
      say: I would like [a bowl of noodles]. | 我想吃一碗面。

family_cooks:
  topic: food
  cues: mother, mum, mom, grandma, grandmother, wife, husband, dad, father
  heard: |
    My mother makes the best dumplings | my grandma cooks very well | my wife made a delicious soup
    nobody cooks like my mum | my dad cooks fish for us on Sundays | it's my grandmother's recipe | 我妈做的菜最好吃
    my grandma made pies on Sunday and I ate five | we make dumplings together at my parents' home
  replies:
    - Home cooking is hard to beat. | 家里做的菜最难得。
  questions:
    - A1: Have you tried to make it yourself? | 你自己试着做过吗？
      say: Yes, but [mine is not as good]. | 试过，但我做的没那么好吃。
      unless: I make, I cook, taught, teached

cooks:
  topic: cooking
  cues: I cook, cooking, I bake, baking, I can, I make, I made
  heard: |
    I like cooking | Yesterday I cooked soup for my family | I can make tomato and eggs | I bake bread at the weekend
    I cook dinner every day | I made a cake for my grandson | my best dish is fried rice | I make barbecue every Sunday
    我喜欢做饭
  replies:
    - It's good to be able to cook. | 会做饭真好。
  questions:
    - A1: Who taught you to cook? | 是谁教你做饭的？
      say: I learned from [my mother]. | 我是跟妈妈学的。
      unless: taught, teached, learned
    - A1: What is your best tip for a new cook? | 你对做饭新手最好的建议是什么？
      say: My tip is to [taste as you go]. | 我的建议是边做边尝。

cannot_cook:
  topic: food
  cues: can't, terrible, only, burn, lazy, bad, don't
  heard: |
    I can't cook | I am a terrible cook | I only know how to make instant noodles | I always burn the food
    I am too lazy to cook | 我不会做饭
  replies:
    - Cooking isn't for everyone. | 不是人人都爱做饭的。
  questions:
    - A1: Where do you like to get your meals? | 你喜欢去哪里解决吃饭问题？
      say: I like [the noodle shop near my home]. | 我喜欢我家附近的面馆。

coffee_or_tea:
  topic: drinks
  heard: |
    I drink coffee every morning | I love milk tea | I can't live without coffee | I like green tea
    I drink bubble tea almost every day | a latte, no sugar | 我每天都喝咖啡 | 我爱喝奶茶
  replies:
    - A good drink helps the day along. | 一杯好喝的能让一天更顺。
  questions:
    - A1: Do you make it yourself or buy it? | 你是自己做还是买？
      say: I usually [buy it on my way]. | 我一般顺路买。
      unless: buy, make

goes_out:
  topic: friends
  heard: |
    I go to karaoke with my friends | we usually go to a cafe and chat | I drink beer with my friends after work
    we go out for dinner together | I hang out with my classmates | I met an old friend today | we had a party on Saturday
    我和朋友去唱歌 | 跟朋友聚餐 | we usually go shopping and eat together | I go to the bar with my colleagues | we go to KTV
  replies:
    - Time with friends is time well spent. | 和朋友在一起的时间最值得。
  questions:
    - A1: Who usually makes the plans, you or your friends? | 一般是谁来安排，你还是朋友？
      say: Usually [my friend] makes the plans. | 一般是我朋友安排。

best_friend:
  topic: friends
  heard: |
    My best friend is very funny | she is my best friend, we met in kindergarten | I have a good friend called Tom
    we have been friends for twenty years | he is like a brother to me | my friend is kind and always helps me | 她是我最好的朋友
  replies:
    - A good friend is a lucky thing to have. | 有个好朋友是件幸运的事。
  questions:
    - A1: What is your best memory together? | 你们在一起最美好的回忆是什么？
      say: My best memory is [our trip to the sea]. | 最美好的回忆是我们去海边那次。

single:
  heard: |
    I am single | I don't have a girlfriend | no boyfriend, I'm a single dog | I'm not married | I live alone and I like it
    我是单身狗
  replies:
    - So you can do as you like! | 那你可以想做什么就做什么！
  questions:
    - A1: What is the best thing about having time to yourself? | 有自己的时间，最好的一点是什么？
      say: The best thing is [the freedom]. | 最好的是自由。

partner:
  topic: family
  heard: |
    I have a girlfriend | my boyfriend is very kind | I have been married for ten years | my wife and I go dancing together
    my husband is an engineer | I watch films with my husband | 我和男朋友在一起三年了
  replies:
    - It's good to have someone to share things with. | 有人可以分享真好。
  questions:
    - A1: How did you two first meet? | 你们俩最初是怎么认识的？
      say: We met [at university]. | 我们是在大学认识的。
      unless: met

has_children:
  topic: children
  cues: my son, my daughter, my kids, my children, my child, my baby, I have, mum
  heard: |
    I have two children | my daughter is five years old | my son is in primary school | I am a full-time mum
    I take my kids to the playground | I have a baby boy | I read stories to my daughter every night | 我有一个儿子 | 我在家带孩子
  replies:
    - Children keep you busy! | 有孩子可闲不下来！
  questions:
    - A1: What do you enjoy most about being a parent? | 当家长，你最享受的是什么？
      say: I enjoy [watching them learn]. | 我喜欢看着他们学东西。

grandchildren:
  topic: children
  heard: |
    I have three grandchildren | my grandson is six | I look after my granddaughter | my grandson visits me on Sundays
    I pick up my grandchild from school | 我帮忙带孙子
  replies:
    - Grandchildren are a joy. | 孙辈是一种福气。
  questions:
    - A1: What do you like to do together? | 你们喜欢一起做什么？
      say: We like to [go to the park]. | 我们喜欢去公园。
      unless: together

siblings:
  topic: family
  cues: I have, my brother is, my sister is
  heard: |
    I have a little brother | my sister is older than me | I have two brothers and one sister | my brother is very naughty
    I go shopping with my sister | my twin sister looks like me | 我有一个姐姐
  replies:
    - Brothers and sisters make life interesting. | 有兄弟姐妹，生活更有意思。
  questions:
    - A1: Are you alike, or very different? | 你们像吗，还是很不一样？
      say: We are [very different]. | 我们很不一样。

household:
  topic: family
  heard: |
    There are four people in my family | I live with my parents | my father is a driver and my mother is a nurse
    I am an only child | I have a big family | all my family live near me | 我家有三口人 | I visit my parents every week
    I live with my husband and two kids
  replies:
    - Thanks for telling me about your family. | 谢谢你跟我说起你的家人。
  questions:
    - A1: When is your home at its happiest? | 你家什么时候最热闹、最开心？
      say: It is happiest [at dinner time]. | 晚饭的时候最开心。

family_abroad:
  topic: family
  heard: |
    My daughter lives in Canada | my brother works in Germany | my son studies abroad
    my daughter married a foreigner and lives in Australia | my relatives live in America | 我女儿在国外
  replies:
    - That's a long way away. | 那可真远。
  questions:
    - A1: How do you keep in touch? | 你们怎么保持联系？
      say: We [have a video call every week]. | 我们每周视频一次。
      unless: call, video

childhood:
  topic: memories
  heard: |
    When I was a child I lived with my grandparents | my dad used to take me fishing
    when I was little we played in the river | my grandmother taught me when I was six | I remember the smell of her kitchen
    we used to go to the market every Sunday when I was small | my father taught me when I was five | 我小时候在农村长大
  replies:
    - That's a memory to keep. | 这是值得珍藏的回忆。
  questions:
    - A1: What else do you remember from those days? | 那些日子你还记得什么？
      say: I remember [the long summer evenings]. | 我记得夏天漫长的傍晚。

plays_games:
  topic: games
  heard: |
    I play video games | I play Valorant at night | I play League of Legends with my friends | I like Minecraft | I play Honor of Kings with my classmates | I play Genshin every day
    I love League of Legends | I play mobile games before bed | I like shooting games on my PC | I am very good at this game
    我喜欢打王者荣耀 | 我爱玩游戏 | I like play 王者荣耀 | I play 原神 and 蛋仔派对 | I play Roblox with my brother | I play FIFA on PlayStation
  replies:
    - That sounds like fun. | 听起来很好玩。
  questions:
    - A1: What tip would you give to a new player? | 你会给新手什么建议？
      say: My tip is to [stay with your team]. | 我的建议是跟紧队友。

in_a_game:
  topic: games
  heard: |
    I like fighting the boss and getting new characters | I build a big castle | five players fight together as a team
    this character is very strong | the best part is killing monsters | I reached the highest rank
    I collect cards and skins | I like exploring the map | 我喜欢打怪抽卡 | I like to build a big house and a farm
    I fight monsters and draw cards | we play as a team of five and attack the tower | my favourite hero is very powerful
  replies:
    - You know this game well! | 你很懂这个游戏！
  questions:
    - A1: What is the hardest thing to do in the game? | 游戏里最难做到的是什么？
      say: The hardest thing is [the last level]. | 最难的是最后一关。

board_games:
  topic: hobbies
  cues: chess, mahjong, board, cards, puzzle, sudoku, Lego
  heard: |
    I play chess | we play mahjong | I like board games | I play cards with my neighbours | I do puzzles and sudoku
    I like building Lego | 我喜欢下棋 | 打麻将
  replies:
    - That's good exercise for the brain. | 这很锻炼脑子。
  questions:
    - A1: How did you learn? | 你是怎么学会的？
      say: I learned from [my grandpa]. | 我是跟爷爷学的。
      unless: taught, learned

plays_a_sport:
  topic: sport
  cues: basketball, football, soccer, badminton, tennis, volleyball, ping pong, baseball, golf
  heard: |
    I play basketball with my friends | I play football every Friday | I like badminton, I play twice a week
    I play table tennis after school | I am on the school volleyball team | I play tennis at the weekend | 我喜欢打篮球 | 我经常踢足球
    I like play football with my friends | I like playing basketball | I play ping pong with my dad
  replies:
    - That's a good way to stay active. | 这是保持活力的好办法。
  questions:
    - A1: What are you best at when you play? | 上场的时候你最擅长什么？
      say: I am best at [passing]. | 我最擅长传球。

supports:
  topic: sport
  cues: support, fan, player, my team, match
  heard: |
    I support Liverpool | my team is Barcelona | Messi is the best player in the world | I am a big fan of the Lakers
    I watch every match of my team | my favourite player is Curry | I love watching Formula One | 我是梅西的球迷
  replies:
    - You sound like a real fan! | 听起来你是个真正的粉丝！
  questions:
    - A1: How did you become a fan? | 你是怎么成为粉丝的？
      say: It started when [I saw a match on TV]. | 是从我在电视上看了一场比赛开始的。
      unless: because, since
    - A1: What is the best match that you have seen? | 你看过最精彩的是哪场比赛？
      say: The best one was [last year's final]. | 最精彩的是去年的决赛。

keeps_fit:
  topic: sport
  heard: |
    I go to the gym | I run five kilometres every morning | I do yoga | I go swimming twice a week | I like cycling
    I do tai chi in the park | I lift weights | I like jumping rope | 我每天跑步 | 我经常去健身房 | I go jogging in the evening
    I walk ten thousand steps a day | I like swimming | I do boxing | I like skiing and skating
  replies:
    - That's a healthy habit. | 这是个健康的习惯。
  questions:
    - A1: How do you feel afterwards? | 练完以后你感觉怎么样？
      say: I feel [tired but happy]. | 我觉得累，但很开心。
      unless: feel

no_exercise:
  topic: hobbies
  heard: |
    I never exercise | I don't like sports | I am too lazy to go to the gym | I'm a couch potato
    I should exercise but I don't | 我不爱运动
  replies:
    - You're not the only one! | 不止你一个人这样！
  questions:
    - A1: What do you like to do instead? | 那你喜欢做什么？
      say: I like to [watch films]. | 我喜欢看电影。

diet:
  topic: health
  cues: weight, on a diet, fat, smoking, less, earlier
  heard: |
    I want to lose weight | I am on a diet | I'm getting fat | I am trying to eat less sugar | I am trying to stop smoking
    I want to go to bed earlier | 我在减肥
  replies:
    - Changing a habit takes time. | 改变习惯需要时间。
  questions:
    - A1: What is working for you so far? | 到目前为止，什么对你有效？
      say: It helps to [walk after dinner]. | 晚饭后散步有帮助。

outdoors:
  topic: nature
  heard: |
    I like hiking in the mountains | we went camping by a lake | I go fishing at the weekend | I like walking in the park
    I climbed a mountain last Sunday | I take a walk by the river every evening | I love going to the beach | 我喜欢爬山
    我每天去公园散步 | I like 钓鱼
  replies:
    - It's good to get outside. | 到户外走走真好。
  questions:
    - A1: What do you like to look at when you are there? | 在那里你喜欢看什么？
      say: I like to look at [the trees and the sky]. | 我喜欢看树和天空。

garden:
  topic: home
  heard: |
    I like gardening | I water the flowers in my yard every morning | I plant vegetables on my balcony | I grow tomatoes and cucumbers | I have many flowers on my balcony | my roses are beautiful this year
    I work in my garden every day | I keep a lot of house plants | I love my garden | 我喜欢养花 | 我在院子里种菜
  replies:
    - Growing things takes care and patience. | 种东西需要细心和耐心。
  questions:
    - A1: Which plant are you most proud of? | 你最得意的是哪一株？
      say: I am most proud of [my lemon tree]. | 我最得意的是我的柠檬树。
    - A1: What would you like to grow next? | 接下来你想种什么？
      say: I would like to grow [strawberries]. | 我想种草莓。

makes_things:
  topic: hobbies
  heard: |
    I like knitting | I am making a sweater | I sew my own clothes | I make things from wood | I do pottery
    I build model planes | I like handicrafts | I practise calligraphy | 我喜欢做手工 | I make model airplanes | I like crochet
    I do origami | I like to repair old furniture
  replies:
    - It's lovely to make things by hand. | 亲手做东西真好。
  questions:
    - A1: What is the best thing that you have made? | 你做过最满意的是什么？
      say: The best thing is [a present for my mum]. | 最满意的是给妈妈的一份礼物。

draws:
  topic: art
  heard: |
    I like drawing | I paint with watercolours | I draw cartoons and animals | I go to art class | I like taking photos
    I take pictures of streets and people | 我喜欢画画 | 我爱拍照
  replies:
    - So you have an eye for pictures. | 看来你对画面很有感觉。
  questions:
    - A1: Which of your pictures do you like best? | 你最喜欢自己的哪幅作品？
      say: I like the one of [my street]. | 我喜欢我家那条街的那幅。

dances:
  topic: hobbies
  heard: |
    I like dancing | I dance salsa every Saturday | I learn ballet | I do square dancing in the evening
    I take hip hop dance classes | 我喜欢跳舞 | I go 广场舞 with my neighbours every evening
  replies:
    - Dancing is a great way to move. | 跳舞是很好的运动方式。
  questions:
    - A1: How did you start dancing? | 你是怎么开始跳舞的？
      say: I started [with a friend]. | 我是和朋友一起开始的。

makes_music:
  topic: music
  heard: |
    I play the piano | I am learning the guitar | I sing in a choir | I play drums in a band | I like singing
    I have played violin for six years | 我会弹钢琴 | 我喜欢唱歌
  replies:
    - Making music takes a lot of practice. | 玩音乐要下很多功夫。
  questions:
    - A1: Which piece or song do you most like to perform? | 你最喜欢演奏或演唱哪一首？
      say: I like [an old folk song]. | 我喜欢一首老民歌。

loves_a_singer:
  topic: music
  cues: song, singer, music, band, album, sing, listen, fan, pop, rap, rock, jazz
  heard: |
    I like Taylor Swift | I like Jay Chou | I love BTS, I listen to them every day | my favourite singer is Eason Chan | I love the Beatles | I am a fan of BTS
    his songs are beautiful and he sings with heart | I listen to her albums every day | I like pop music and rock
    I listen to jazz | 我喜欢周杰伦 | I like old songs | I love K-pop | I listen to rap | I like Jay Chou and JJ Lin
    classical music, especially Mozart
  replies:
    - It's good to have music that you love. | 有自己喜爱的音乐真好。
  questions:
    - A1: Which song should a new listener start with? | 第一次听的人该从哪首歌开始？
      say: They should start with [the first album]. | 应该从第一张专辑开始。

concert:
  topic: music
  heard: |
    I went to a concert last month | I saw the band live | I got tickets for her concert | we went to a music festival
    我去看了演唱会
  replies:
    - Live music is something special. | 现场音乐很特别。
  questions:
    - A1: What is the best thing about hearing music live? | 听现场最好的一点是什么？
      say: The best thing is [singing with everyone]. | 最好的是和大家一起唱。

saw_a_film:
  topic: films
  heard: |
    I watched a movie last night | I saw Avatar at the cinema | last week I watched Titanic again
    the ending was a big surprise | I have seen this film five times | my favourite movie is Interstellar
    I just finished a great series | 我昨天看了一部电影 | I watched a cartoon film with my son
    yesterday I see a movie with my friend, very good | I went to the cinema at the weekend
    Titanic is one of my favourite films | last week I watched Dune with my girlfriend
  replies:
    - It sounds as if it stayed with you. | 看来它给你留下了印象。
  questions:
    - A1: Who would you tell to watch it? | 你会推荐谁去看？
      say: I would tell [anyone who likes surprises]. | 我会推荐给喜欢惊喜的人。
    - A1: Which scene do you remember best? | 你印象最深的是哪一幕？
      say: I remember [the opening] best. | 我印象最深的是开头。
      unless: ending, scene

watches:
  topic: films
  cues: watch, watching, movies, films, series, drama, anime
  heard: |
    I like watching dramas | I'm into thriller movies | I watch anime | I love Korean TV series
    I like comedies and action films | I watch cartoons after dinner | we often watch old movies | 我喜欢追剧 | 我爱看动漫
    I binge-watch a series every weekend | I like lying on the sofa and watching drama | I like Marvel movies
    I watch Friends to learn English | I like variety shows
  replies:
    - That's a nice way to relax. | 这是放松的好办法。
  questions:
    - A1: Which one should I hear about first? | 你最想先跟我说哪一部？
      say: You should hear about [my favourite comedy]. | 先说说我最喜欢的喜剧吧。

scrolls:
  topic: technology
  heard: |
    I watch short videos on TikTok | I scroll Douyin for hours | I spend too much time on my phone
    I watch YouTube every night | I look at Instagram and Xiaohongshu | 我天天刷抖音 | I mostly just scroll on my phone
    I play with my phone in bed
  replies:
    - Time goes fast on a phone! | 一玩手机，时间就过得飞快！
  questions:
    - A1: What kind of posts make you stop and watch? | 什么样的内容会让你停下来看？
      say: I stop for [cooking videos]. | 看到做菜视频我会停下来。
      unless: video of, videos of

reads:
  topic: books
  heard: |
    I like reading | recently I am reading a science fiction novel | I like detective stories | I am reading a novel now | my favourite writer is Murakami
    I read Harry Potter three times | I read history books before bed | he writes very well, I have all his books
    I love comics and manga | 我喜欢看小说 | mostly crime novels and biographies
    I love mystery stories, especially Sherlock Holmes | I like science fiction books | I read web novels on my phone
    I listen to audiobooks and podcasts
  replies:
    - A good book is good company. | 好书是好伙伴。
  questions:
    - A1: Which book would you give to a friend? | 你会把哪本书送给朋友？
      say: I would give them [The Little Prince]. | 我会送《小王子》。
    - A1: What makes you keep turning the pages? | 什么会让你一页接一页地读下去？
      say: I keep reading when [there is a secret]. | 有悬念的时候我就会一直读。

a_plot:
  cues: about a, about an, about two, about some, story, character, in the end
  lightens: true
  heard: |
    It is about a girl who finds a magic door | it is a story about a boy who lost his parents | the film is about a man whose wife dies | it is a novel about a girl whose grandfather has died | the movie is about a family | this book is about a mother | it's about some friends who live together in a city | there is one about a poor man who wants to be famous | the story is about a detective who looks for a killer
    he is a clever detective with a funny hat | the hero loses his memory and must find his family
    in the end the doctor is the murderer | the main character is brave but lonely
    a man dies at midnight and nobody knows who did it | 讲的是一个侦探破案的故事
  replies:
    - That sounds like quite a story. | 听起来是个很精彩的故事。
  questions:
    - A1: What do you like most about this story? | 这个故事你最喜欢哪一点？
      say: I like [the surprise at the end]. | 我喜欢结尾的反转。

wants_to_travel:
  topic: travel
  cues: want to go, want go, plan to, will, to visit, to see, to go to, going to, want to travel
  heard: |
    I want to go to Japan | I plan to visit Norway next year | my dream is to see Paris | I will travel to Thailand in summer
    I'd love to go to New Zealand one day | next month I am going to Yunnan | I want to travel around the world | 我想去英国旅游
    I want go to America | I want to go Finland to see the northern lights
    this weekend I will go to Hangzhou with my friend
  replies:
    - That would be quite a trip. | 那会是一次很棒的旅行。
  questions:
    - A1: What is the first thing that you want to do there? | 到了那里，你最想先做什么？
      say: First I want to [try the local food]. | 我想先尝尝当地的美食。
      unless: to see, to eat, for eat, because
    - A1: Who would you like to go with? | 你想和谁一起去？
      say: I would like to go with [my best friend]. | 我想和最好的朋友一起去。
      unless: with, alone

travelled:
  topic: travel
  heard: |
    I went to Beijing last summer | I went to Hainan last month with my family | we travelled to Thailand in May with two friends | last holiday I go to Xi'an | I visited Italy two years ago | I spent a month in Vietnam
    we travelled to the seaside in the holiday | I just came back from a trip | I have been to ten countries
    last year I go to Korea with my mother | 我去年去了西藏 | I went to Xi'an with my family in the holiday
    I was in Spain last spring
  replies:
    - Travel gives you good stories. | 旅行总能带来好故事。
  questions:
    - A1: What do you remember best from the trip? | 那次旅行你印象最深的是什么？
      say: I remember [the night market] best. | 我印象最深的是夜市。
    - A1: Would you like to go back? | 你还想再去吗？
      say: Yes, I would like to [stay longer]. | 想，我想多待几天。

going_abroad:
  topic: future
  cues: will, am going, am moving, are going, next, preparing, plan
  heard: |
    I will study in Australia next year | I am moving to London in two weeks | I'm going abroad for my master's
    we are going to immigrate to Canada | I will work in Singapore from March
    next month I go to America to live with my daughter | 我要出国留学了 | I'm preparing to move to Ireland
    my husband got a job abroad so we will move there
  replies:
    - That's a big step! | 这可是一大步！
  questions:
    - A1: What are you most looking forward to there? | 到了那里，你最期待什么？
      say: I am looking forward to [meeting new people]. | 我期待认识新朋友。
    - A1: What do you still need to get ready? | 你还需要准备什么？
      say: I still need to [find a room]. | 我还需要找住处。

lives_abroad:
  topic: home
  heard: |
    I live in Canada now | I moved to England last year | I came to this country six months ago | I just moved to a new city
    I am an international student here | I have lived in Germany for three years | 我刚搬到国外
    I relocated from Madrid to Dublin last spring and I am still settling in
  replies:
    - A new place takes some getting used to. | 新地方是需要适应的。
  questions:
    - A1: What is most different from where you lived before? | 和你以前住的地方比，最大的不同是什么？
      say: The biggest difference is [the food]. | 最大的不同是饮食。

comes_from:
  topic: hometown
  cues: I am from, I come from, I live in, grew up, hometown, born
  heard: |
    I am from Chengdu | I come from the north, it is very cold there | I am from Changsha, very hot in summer | I come from Brazil | I live in Shanghai | I grew up in a small town by the sea
    my hometown is a village in Hunan | I was born here and never moved | I'm from Istanbul, it's big and noisy | 我是山东人
    我住在广州 | I am from Turkey | I'm from Ukraine but I live in Poland | I am from Venezuela
    my hometown is Harbin, in the north
  replies:
    - I'd like to hear about it. | 我想听听那里的情况。
  questions:
    - A1: What should a visitor see there first? | 游客到了那里应该先看什么？
      say: They should see [the old town]. | 应该先看看老城区。

famous_for:
  topic: hometown
  heard: |
    My city is famous for its food | it is known for tea and mountains | there is a beautiful old temple in my town
    people there are very friendly | it has a long history and a big lake
    the traffic is bad but the night view is beautiful | 我们那里以小吃出名
  replies:
    - It sounds worth a visit. | 听起来值得一去。
  questions:
    - A1: When is the best time of year to go? | 一年中什么时候去最好？
      say: The best time is [autumn]. | 最好是秋天。

hot:
  topic: weather
  cues: hot, degrees, humid
  heard: |
    It is very hot today | today it is 38 degrees here | it is so hot, I am melting | summer here is too hot | it's 38 degrees outside | hot and humid | 今天热死了
  replies:
    - Phew, that's hot! | 哇，真热！
  questions:
    - A1: How do you stay cool? | 你怎么消暑？
      say: I [eat watermelon]. | 我吃西瓜。

cold:
  topic: weather
  cues: cold, snowing, freezing, minus
  heard: |
    It is very cold here | it's snowing today | it is minus ten outside | cold and windy | winter is long and freezing | 今天好冷
    下雪了
  replies:
    - Brr, that sounds cold! | 哇，听着就冷！
  questions:
    - A1: How do you keep warm? | 你怎么保暖？
      say: I [drink hot tea]. | 我喝热茶。

fine_weather:
  topic: weather
  heard: |
    It is sunny | the weather is nice today | warm and sunny, blue sky | it's a beautiful cool day | 今天天气很好
  replies:
    - That sounds pleasant. | 听起来很舒服。
  questions:
    - A1: Where do you like to go on a day like that? | 这样的天气你喜欢去哪里？
      say: I like to go to [the park]. | 我喜欢去公园。

rainy:
  topic: weather
  cues: rain, rainy, raining
  heard: |
    It is raining | it's rainy today | cloudy and a little rain | it has rained all week | 今天下雨
  replies:
    - A day for an umbrella, then. | 那是需要带伞的天气。
  questions:
    - A1: Do you like the sound of rain, or does it bother you? | 你喜欢雨声，还是觉得它烦人？
      say: I like it when [I am at home]. | 在家的时候我喜欢雨声。
      unless: hate, love

likes_a_season:
  topic: weather
  heard: |
    I like autumn best | my favourite season is spring | I love summer because I can swim | I like winter and snow | 我最喜欢秋天
  replies:
    - That's a good time of year. | 那是一年中的好时节。
  questions:
    - A1: What is good to eat at that time of year? | 那个季节有什么好吃的？
      say: It is a good time for [fresh fruit]. | 那是吃新鲜水果的好时候。

festival:
  topic: festivals
  heard: |
    I like Spring Festival | we eat dumplings and watch fireworks at New Year | at Christmas the whole family gets together
    we eat mooncakes and look at the moon | we visit relatives during the festival | we celebrate Eid with a big meal
    过年我们全家一起吃年夜饭
  replies:
    - That sounds like a special time. | 听起来是段特别的时光。
  questions:
    - A1: What is your own job on that day? | 那天你自己负责做什么？
      say: I [help in the kitchen]. | 我在厨房帮忙。

bought:
  topic: shopping
  heard: |
    I bought a new dress | I went shopping today | I just got a new phone | I ordered some shoes online
    I like shopping on Taobao | I spent too much money on clothes | 我今天买了件新衣服
  replies:
    - It's nice to get something new. | 添点新东西挺好的。
  questions:
    - A1: How do you choose what to buy? | 你是怎么挑东西的？
      say: I [compare prices first]. | 我会先比价。

lazy_day:
  topic: weekend
  heard: |
    I just stay at home and sleep | I like sleeping | nothing special, I stay in bed and play with my phone
    I sleep until noon on weekends | I do nothing, just relax | I lie on the sofa all day | 我就在家躺着 | 周末睡懒觉
  replies:
    - Rest is important too. | 休息也很重要。
  questions:
    - A1: What makes a day at home perfect for you? | 怎样才算完美的宅家一天？
      say: It is perfect with [snacks and a film]. | 有零食和电影就完美了。

housework:
  topic: home
  heard: |
    I cleaned my room today | I did the laundry and washed the dishes | I do housework on Sunday
    I went to the market and cleaned the house | 今天在家打扫卫生
  replies:
    - There's always something to do at home. | 家里总有干不完的活儿。
  questions:
    - A1: Which job at home do you mind least? | 哪样家务你最不讨厌？
      say: I don't mind [cooking]. | 我不讨厌做饭。

commutes:
  topic: transport
  heard: |
    I take the subway to work | I go to school by bike | I drive to the office | I walk to school
    I take the bus, it takes forty minutes | 我坐地铁上班 | I go to work by subway every day | my dad drives me to school
  replies:
    - So that's your daily journey. | 原来这就是你每天的路程。
  questions:
    - A1: How do you pass the time on the way? | 路上你怎么打发时间？
      say: I [listen to podcasts]. | 我听播客。
      unless: listen, read, watch

cars:
  topic: transport
  heard: |
    I love cars | I like old cars and motorbikes | I am learning to drive | I ride my motorcycle at weekends
    I bought an electric car | 我喜欢车
  replies:
    - So you like being on the road. | 看来你喜欢在路上的感觉。
  questions:
    - A1: Where would you go on a long road trip? | 如果长途自驾，你会去哪里？
      say: I would go [along the coast]. | 我会沿着海岸走。

likes_a_subject:
  topic: school
  heard: |
    I like maths | my favourite subject is science | I like PE and art class | history is very interesting
    my English teacher is very nice | I like my school | 我最喜欢语文课
  replies:
    - It's good to enjoy something at school. | 在学校有喜欢的东西真好。
  questions:
    - A1: What did you learn in class lately? | 你最近在课上学了什么？
      say: We learned about [the planets]. | 我们学了行星。

exam_ahead:
  topic: exams
  heard: |
    I have an exam next week | I am preparing for IELTS | I will take CET-6 in December
    I'm studying for the postgraduate entrance exam | tomorrow we have a maths test | I go to the library to review | 我在准备雅思
  replies:
    - Good luck with it! | 祝你顺利！
  questions:
    - A1: How are you getting ready? | 你是怎么准备的？
      say: I [practise a little every day]. | 我每天练一点。
      unless: library, practise, review

interview_ahead:
  topic: interviews
  heard: |
    I have a job interview tomorrow | I am looking for a new job | I will have an interview in English next week
    I'm applying for an internship | 我明天有个面试
  replies:
    - Good luck with it! | 祝你顺利！
  questions:
    - A1: What kind of job are you hoping for? | 你希望得到什么样的工作？
      say: I am hoping for [a job in marketing]. | 我希望找一份市场方面的工作。

why_english:
  topic: english
  heard: |
    I learn English for my job | I want to improve my spoken English | I need English to talk with foreign customers
    I study English because I want to travel | I want to talk with my son-in-law's family in English
    I have studied English for ten years | I want to speak fluently | 我想提高口语 | I need English for my work
    I want to study abroad so I learn English | I want to help my child with English
  replies:
    - That's a good thing to work on. | 这很值得下功夫。
  questions:
    - A1: How do you practise when you are not here? | 不在这里的时候，你是怎么练习的？
      say: I [watch videos in English]. | 我看英语视频。

ambition:
  topic: future
  heard: |
    I want to be a doctor | my dream is to work abroad | my dream is to travel around the world | one day I want to open my own shop | my dream is to open a coffee shop | when I grow up I want to be a pilot
    I hope to start my own company | I want to become a writer | one day I want to buy a house by the sea | 我想当科学家
  replies:
    - That's a good dream to have. | 这是个很好的梦想。
  questions:
    - A1: What gave you that idea? | 你是怎么有这个想法的？
      say: I got the idea from [a film]. | 这个想法来自一部电影。
      unless: because

wants_to_learn:
  topic: hobbies
  heard: |
    I want to learn to swim | I'd like to learn the cello | I want to learn how to make bread | I want to try skiing
    I hope to learn Japanese | I want to try surfing some day | 我想学吉他
  replies:
    - That would be a good thing to learn. | 学这个挺好的。
  questions:
    - A1: What would be your first step? | 你的第一步会是什么？
      say: First I would [watch some videos]. | 我会先看些视频。

weekend_plan:
  topic: weekend
  heard: |
    This weekend I will visit my grandparents | tomorrow I am going to meet my friends | tonight I will watch a film
    on Saturday we plan to have a picnic | later I will go to the supermarket | 这周末我打算去看朋友
    this weekend I will go out with my friend | next Sunday we are going to the zoo
  replies:
    - That sounds like a plan. | 这个安排不错。
  questions:
    - A1: Which part are you looking forward to most? | 你最期待哪一部分？
      say: I am looking forward to [the food]. | 我期待那里的美食。

on_ai:
  topic: technology
  heard: |
    I think AI will change many jobs | I use ChatGPT for my work | AI is useful but also a little scary
    robots will replace people | technology makes life more convenient | 人工智能发展太快了
  replies:
    - Many people are thinking about that. | 很多人都在思考这个问题。
  questions:
    - A1: Which jobs should always be done by people? | 哪些工作应该永远由人来做？
      say: I think [nursing] should be done by people. | 我觉得护理应该由人来做。

volunteers:
  topic: hobbies
  heard: |
    I volunteer at an animal shelter | I help old people in my community | I teach poor children for free at weekends
    I do charity work | I help at my church every week | 我周末做志愿者
  replies:
    - That's a kind thing to do. | 这是件很有爱心的事。
  questions:
    - A1: What made you start doing that? | 是什么让你开始做这件事的？
      say: I started [with a friend]. | 我是和朋友一起开始的。

wants_a_pet:
  topic: animals
  cues: want, wish, hope, would like
  heard: |
    I want a cat | I would like to have a dog one day | I wish I had a pet | I want a puppy but my flat is too small | 我想养一只猫
  replies:
    - Maybe one day! | 也许以后会有的！
  questions:
    - A1: What name would you give it? | 你会给它起什么名字？
      say: I would call it [Lucky]. | 我会叫它 Lucky。

is_waiting:
  topic: today
  cues: waiting, now, on the, on my way
  heard: |
    I am waiting for my son outside his class | I'm on the bus now | I am on the subway, going home
    I'm waiting for my flight | I am in a queue at the bank | I'm on my way to work | 我在等车
  replies:
    - A good moment for some English, then. | 那正好练练英语。
  questions:
    - A1: What can you see around you? | 你周围能看到什么？
      say: I can see [a lot of people]. | 我能看到很多人。

moving_house:
  topic: home
  cues: move, moving, moved, flat, apartment, house
  heard: |
    I will move house next month | I am moving to a new apartment | we are packing boxes for the move
    I'm looking for a flat to rent | we are decorating our new house | 我下个月搬家
  replies:
    - A new home is a lot of work! | 安个新家可不轻松！
  questions:
    - A1: What do you want most in your new place? | 新家里你最想要什么？
      say: I want [a sunny window]. | 我想要一扇朝阳的窗户。

shares_a_room:
  topic: home
  cues: roommate, flatmate, dormitory, dorm, share, host family
  heard: |
    I live in a dormitory with three roommates | I share a flat with two friends | my roommate is from India
    I live with a host family | 我住四人间宿舍
  replies:
    - Then you're never short of company. | 那你总有人作伴。
  questions:
    - A1: What is the secret of living well with other people? | 和别人好好相处的秘诀是什么？
      say: The secret is [sharing the cleaning]. | 秘诀是一起打扫。

a_parent:
  topic: family
  cues: my mother, my mum, my mom, my father, my dad, my grandma, my grandpa, my grandmother, my grandfather
  heard: |
    My mother is very kind | my dad is funny and loves fishing | my grandma is eighty but very active
    my mum works very hard | my father likes reading newspapers | my grandpa tells great stories | 我妈妈很温柔
  replies:
    - They sound like someone worth knowing. | 听起来是个值得认识的人。
  questions:
    - A1: What have you learned from them? | 你从这位家人身上学到了什么？
      say: I have learned [to be patient]. | 我学会了要有耐心。

an_outing:
  topic: weekend
  cues: zoo, museum, park, aquarium, Disneyland, exhibition, farm
  heard: |
    We went to the zoo on Sunday | I visited a museum yesterday | I took my daughter to the amusement park
    we went to Disneyland | our class had a trip to a farm | I saw an art exhibition | 周末去了动物园
  replies:
    - That sounds like a good day out. | 听起来是很不错的一次出游。
  questions:
    - A1: What was the best thing that you saw? | 你看到的最好的是什么？
      say: The best thing was [the giraffes]. | 最好的是长颈鹿。
      unless: saw

a_celebration:
  topic: festivals
  cues: wedding, party, birthday
  heard: |
    I went to my cousin's wedding | we had a birthday party for my mother | it's my friend's birthday tomorrow
    our company had its New Year party | I'm going to a wedding on Saturday | 我去参加了朋友的婚礼
  replies:
    - It's good to have something to celebrate. | 有喜事可庆祝真好。
  questions:
    - A1: What do you enjoy most on days like that? | 这样的日子里，你最喜欢什么？
      say: I enjoy [seeing everyone together]. | 我喜欢大家聚在一起。

on_holiday:
  topic: travel
  cues: holiday, vacation, day off, days off
  heard: |
    I am on holiday now | it's summer vacation | I have a day off today | we have seven days off
    I'm on vacation at my grandma's house | 我放假了
  replies:
    - Enjoy your time off! | 好好享受假期！
  questions:
    - A1: How do you want to spend it? | 你想怎么过？
      say: I want to [rest and see friends]. | 我想休息，见见朋友。

business_trip:
  topic: work
  cues: client, customer, business trip, meeting, presentation, project, report
  heard: |
    I have a meeting with a foreign client next week | I am going on a business trip | I must give a presentation on Thursday
    I am preparing a report for my boss | we are launching a new project | a customer from Germany will visit our factory
    下周要出差
  replies:
    - That sounds important. | 听起来很重要。
  questions:
    - A1: What would make it a success for you? | 对你来说，怎样才算成功？
      say: It would be a success if [they like our plan]. | 如果对方喜欢我们的方案，就算成功。

likes_their_job:
  topic: work
  cues: my job, my work, colleagues, my team, my boss
  heard: |
    I love my job | my work is interesting | my colleagues are very friendly | I like my team | my boss is nice to me
    我挺喜欢我的工作
  replies:
    - That makes a big difference to your days. | 这会让每天都过得很不一样。
  questions:
    - A1: What would you tell someone on their first day there? | 你会对第一天来上班的人说什么？
      say: I would tell them [to ask questions]. | 我会告诉他们要多问。

research:
  topic: university
  cues: thesis, paper, research, experiment, lab, supervisor
  heard: |
    I am writing my thesis | my research is about batteries | I work in the lab every day
    I have to finish a paper for my supervisor | I did experiments all afternoon | 我在写论文
  replies:
    - That takes a lot of patience. | 这很需要耐心。
  questions:
    - A1: How would you explain it to a child? | 你会怎么向小孩子解释它？
      say: I would say [I make batteries last longer]. | 我会说我在让电池更耐用。

other_languages:
  topic: english
  cues: Japanese, French, Spanish, German, Korean, languages, Cantonese, dialect
  heard: |
    I also speak Japanese | I am learning French too | I speak three languages | my first language is Spanish
    at home we speak Cantonese | 我还在学日语
  replies:
    - Languages open a lot of doors. | 语言能打开很多扇门。
  questions:
    - A1: Which word from that language do you wish English had? | 那门语言里，哪个词你希望英语也有？
      say: I wish English had a word for [missing home]. | 我希望英语里有个表示想家的词。

writes:
  topic: hobbies
  cues: write, writing, diary, blog, vlog, channel
  heard: |
    I write a diary every day | I like writing stories | I write poems | I have a blog | I make videos for my channel
    我喜欢写东西
  replies:
    - It's good to make something of your own. | 创作自己的东西真好。
  questions:
    - A1: Where do your ideas come from? | 你的灵感从哪里来？
      say: They come from [people that I meet]. | 来自我遇到的人。

collects:
  topic: hobbies
  cues: collect, collection, figures, cards, cosplay
  heard: |
    I collect stamps | I collect anime figures | I have a big collection of sneakers | I like Pokemon cards | I do cosplay
    我喜欢收集盲盒
  replies:
    - That sounds like a real passion. | 听起来你是真的喜欢。
  questions:
    - A1: Which one is your treasure? | 哪一件是你的宝贝？
      say: My treasure is [the very first one]. | 我的宝贝是最早的那一件。

likes_space:
  topic: nature
  cues: space, stars, planet, rocket, astronaut, Mars, moon
  heard: |
    I like space and planets | I love looking at the stars | I want to go to Mars | I am interested in rockets | 我喜欢天文
  replies:
    - There's a lot to wonder about up there. | 天上有太多让人好奇的东西。
  questions:
    - A1: What would you take with you into space? | 如果去太空，你会带上什么？
      say: I would take [my camera]. | 我会带上相机。

likes_history:
  topic: books
  cues: history books, ancient, dynasty, empire, war, in history, like history, love history
  heard: |
    I am interested in history | I like reading about ancient Rome | I love the Tang dynasty
    I watch documentaries about the war | 我喜欢历史
  replies:
    - The past is full of good stories. | 历史里全是好故事。
  questions:
    - A1: Which time would you visit, if you could? | 如果可以，你想去哪个时代看看？
      say: I would visit [ancient Egypt]. | 我想去古埃及看看。

loves_the_sea:
  topic: travel
  cues: sea, beach, ocean, island, diving
  heard: |
    I love the sea | I prefer the beach | I like swimming in the ocean | I went diving near an island | 我喜欢大海
  replies:
    - Lots of people feel happiest by the water. | 很多人在水边最开心。
  questions:
    - A1: What is your perfect day by the sea? | 你理想中的海边一天是什么样的？
      say: I would [swim and then eat fish]. | 我会先游泳，再吃鱼。

city_or_country:
  topic: hometown
  cues: city, countryside, town, village
  heard: |
    I prefer living in a big city because there are more chances | I like the countryside, it is quiet
    small towns are more comfortable | city life is too fast for me | 我更喜欢小城市
  replies:
    - Each has its good side. | 各有各的好。
  questions:
    - A1: What would you miss if you lived the other way? | 如果换一种地方生活，你会想念什么？
      say: I would miss [the quiet]. | 我会想念那份安静。

drinks_alcohol:
  topic: drinks
  cues: beer, wine, whisky, cocktail
  heard: |
    I like beer | I have a glass of wine in the evening | I like cold beer with barbecue | 我喜欢喝点啤酒
  replies:
    - Cheers! | 干杯！
  questions:
    - A1: What do you like to eat with it? | 你喜欢配什么吃？
      say: I like it with [peanuts]. | 我喜欢配花生。
      unless: with

routine:
  topic: today
  cues: get up, wake up, go to bed, morning, night owl
  heard: |
    I usually get up at seven | I wake up very early every day | I go to bed after midnight | I am a night owl
    I'm a morning person | 我每天六点起床
  replies:
    - So that's your rhythm. | 原来这就是你的作息。
  questions:
    - A1: At what time of day do you feel your best? | 一天中你什么时候状态最好？
      say: I feel my best [in the morning]. | 我早上状态最好。

likes_a_star:
  topic: films
  cues: actor, actress, acting, star, character, idol
  heard: |
    My favourite actor is Tom Hanks | she is a great actress | I like Jackie Chan, his acting is perfect
    my favourite character is Iron Man | he is my idol, so handsome | 我喜欢这个演员
  replies:
    - Some people just light up the screen. | 有些人一出场就特别亮眼。
  questions:
    - A1: What would you say if you met them? | 如果见到本人，你会说什么？
      say: I would say [thank you]. | 我会说谢谢。

shops_online:
  topic: shopping
  heard: |
    I love online shopping | I buy everything online | shopping online is cheap and convenient
    I prefer to shop in real stores | I like to try clothes on before I buy | 我喜欢网购
  replies:
    - Everyone has their own way to shop. | 每个人都有自己的购物方式。
  questions:
    - A1: What is the best thing that you have bought this year? | 今年你买过最满意的是什么？
      say: The best thing is [a warm coat]. | 最满意的是一件暖和的外套。

had_a_pet:
  topic: animals
  cues: I had, we had, used to
  heard: |
    I had a dog when I was a child | we used to have a cat | I had a rabbit many years ago
    when I was young we had a dog, but he ran away | 我小时候养过狗
  replies:
    - We don't forget an old pet. | 养过的宠物是忘不了的。
  questions:
    - A1: What do you remember best about that pet? | 关于它，你记得最清楚的是什么？
      say: I remember [how it followed me to school]. | 我记得它跟着我去上学。

grey_weather:
  topic: weather
  heard: |
    It is cloudy today | it's foggy | the air is bad today | grey and windy | there is a lot of smog | 今天雾霾很重 | 阴天
  replies:
    - A good day to stay indoors, then. | 那今天适合待在室内。
  questions:
    - A1: What do you like to do indoors? | 在室内你喜欢做什么？
      say: I like to [bake]. | 我喜欢烘焙。

left_a_job:
  topic: future
  cues: quit, resign, left, leave, change
  heard: |
    I quit my job last month | I resigned yesterday | I just left my company | I decided to change my job | I am going to quit
    I want to change my career | 我辞职了 | 我打算换工作
  replies:
    - That's a big change. | 这可是个大变化。
  questions:
    - A1: What would you like to do next? | 接下来你想做什么？
      say: I would like to [take a short break]. | 我想先休息一阵。
      unless: want to, will, plan

works_shifts:
  topic: work
  cues: shift, on duty
  heard: |
    I have night shift today | I work shifts | I am on the early shift this week | my shift starts at eight | I'm on duty tonight
    我今天上夜班
  replies:
    - Shifts can be tiring. | 倒班挺累人的。
  questions:
    - A1: How do you get enough sleep? | 你怎么保证睡眠？
      say: I [sleep in the afternoon]. | 我下午补觉。

calls_family:
  topic: family
  cues: call, video, phone, WeChat
  heard: |
    I call my mother every week | we have a video call every Sunday | we talk on WeChat every day | I phone my parents in the evening
    I video chat with my grandson | 我每周给家里打电话
  replies:
    - It's good to keep in touch. | 常联系真好。
  questions:
    - A1: What do you usually talk about? | 你们一般聊什么？
      say: We talk about [our week]. | 我们聊这一周的事。

funny_videos:
  topic: technology
  cues: videos, video, vlog, Bilibili, YouTube
  heard: |
    I like watching cat videos | I watch funny videos online | I watch cooking videos on YouTube | I follow some vloggers on Bilibili
    I like game streams | 我喜欢看搞笑视频
  replies:
    - There's always one more video! | 视频总是看不完！
  questions:
    - A1: What happens in the best one that you have seen? | 你看过最好的那个讲的是什么？
      say: In it, [a cat opens a door]. | 里面有只猫会开门。

practises_english:
  topic: english
  cues: English, myself, app, words, subtitles, podcast, American
  heard: |
    I watch American shows to learn English | I talk to myself in English | I use an app to remember words
    I listen to English podcasts on the way to work | I read English news every morning | I go to an English corner | 我每天背单词
  replies:
    - That's a good way to practise. | 这是个练习的好办法。
  questions:
    - A1: What is something useful that you have learned that way? | 你这样学到过什么有用的东西？
      say: I learned [some everyday phrases]. | 我学到了一些日常用语。

needs_english:
  topic: english
  cues: English
  heard: |
    I want to talk with foreign players in games | I need English to talk with my customers | I want to chat with my grandson in English
    I want to make small talk at work events | I want to make foreign friends | I need English for meetings with foreign colleagues
    我想跟外国同事聊天
  replies:
    - That's a good reason to practise. | 这是个练英语的好理由。
  questions:
    - A1: What would you most like to be able to say to them? | 你最想能跟他们说些什么？
      say: I want to [tell them about myself]. | 我想跟他们介绍我自己。

plain:
  heard: |
    yes | no | maybe | sometimes | not really | of course | every day | twice a week | at the weekend | in the evening
    about two hours | three years | at home | with my friends | with my family | alone | both | the first one | blue
    my mother | it depends | I think so | because it is interesting | because it is cheap and convenient | it is very good
    it's beautiful | it is important to me | nothing special | so so | just okay | a little | number seven | I agree
    that's true | me too | it is big | very small | after dinner | I like it | I don't like it | I don't have one | not yet
    I forgot | a long time ago | it helps me relax | 是的 | 没有 | 还行 | 有时候 | 都可以 | of course | thank you | okay | hello
    good evening | never mind | no problem | I see | 好的 | 算了 | 哈哈 | I like them | I like to eat it | I am eating now
    that joke is terrible | haha good one | today is so so | just so so | same as usual | nothing much | it's OK, normal day
    一般般 | that is great | oh, that's good | wow, this is cool | have a great day | I hope you have a nice day
    it is a good one | nice talking to you too | I didn't know that | he is a great guy | I have seen it | that is fine
    they are fine | it's very sad | thank you for the suggestion | nice, I appreciate it
    you are welcome | I don't understand your question

unfelt:
  heard: |
    I am not tired | I'm not sad | I am not nervous at all | I don't feel lonely | I am never angry | I'm not sick
    I am not worried | it's not difficult | I am not busy today | I am not afraid of anything | I like sad films
    I like sad songs | I feel sad when it rains | when I am tired I drink coffee | when I feel stressed I go running
    if I am sad I call my friend | I love horror stories | I hope I passed the exam | I hope we will win
    if I win I will be happy | My sister is happy | people are often lonely in big cities
    students have too much pressure nowadays | some people lose their jobs because of machines | I would rather die than run
    my battery died | it is to die for | I am too lazy for that | 我不累 | 我没有不开心 | I don't want to act, let's just chat
    no lesson, only talk | I don't play games | I don't watch TV | he has no money | the characters are all crazy
    he sleeps on my bed | 不想上课，随便聊聊 | 不考试了 | 我打游戏很烂 | 我唱得不好 | I stopped because I got bored | I don't read books
    I don't really listen to music | my flat is small and old | the film is about a murder | my hair is a mess
    I prefer to be alone, so I don't feel lonely | my diet has not changed | I don't like horror films | I like being alone
    I couldn't travel for two years | people are tired of it | it gives me a headache

aside:
  heard: |
    Tigers eat meat and live alone | My neighbour has three goats | I think schools should start later
    people should walk more | a stranger knocked on our door with a big box | the shop opens at nine
    he told me to wait outside | then we went home | she said it was a good idea | everybody laughed | it is made of wood
    they are small and round | money is not the most important thing | a good manager listens to people
    honesty is the most important | it has advantages and disadvantages | young people prefer to live in big cities
    we should protect the environment | it is a kind of traditional thing in my country | he is very tall and wears glasses
    I put it in a bag | I stay in my dormitory all day | I just want to chat with someone in English | I want to have a real conversation | I only want to talk
    I am on the train so I can't speak aloud | I can't send voice here | oh, I forgot that you are a robot | of course, robots can do nothing | I am a little fat | I am not very tall
