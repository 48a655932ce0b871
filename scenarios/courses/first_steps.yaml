course_id: first_steps
title: {en: First steps, zh: 零基础入门}
about:
  en: "For anyone who starts from almost nothing: greet people, give numbers and times, shop, ask for help and make a simple plan."
  zh: 适合几乎零基础的你：学会打招呼、说数字和时间、买东西、请人帮忙，还能约个简单的计划。
level: A1
reasons:
  - I'm a beginner
  - I want to start from zero
  - I know almost no English
  - I forgot all my English
  - I just want the basics
  - I want to learn simple English
  - my English is very poor
  - I never learned English
  - I only know ABC
  - I can't speak English at all
  - I know only a few words
  - I am retired and want to learn something new
  - I am old and starting late
  - start from the very beginning
  - 零基础
  - 从头学起
  - 我是初学者
  - 英语基本不会
  - 以前学的都忘光了
  - 想学点最简单的
  - 入门
  - 我基础很差
  - 一句英语都不会
  - 没学过英语
  - 只认识字母
  - 只会几个单词
  - 英语都还给老师了
  - 退休了想学点东西
  - 年纪大了想从头学
  - 从零开始
  - 英语很差不敢开口
units:
  - id: hello
    title: {en: Hello!, zh: 你好！}
    can_do: {en: "I can greet people, and say and spell my name.", zh: 我能和人打招呼，说出并拼写自己的名字。}
    level: A1
    phrases:
      - {en: Good morning!, zh: 早上好！, also: [Morning!, Good morning to you., "Hello, good morning."]}
      - {en: "I'm fine, thank you.", zh: "我很好，谢谢。", also: ["Fine, thanks.", "I'm good, thanks.", "Very well, thank you."]}
      - {en: "What's your name?", zh: 你叫什么名字？, also: ["What is your name?", "May I have your name?", "Your name, please?"]}
      - {en: I'm from China., zh: 我来自中国。, also: [I come from China., I am from China., I'm Chinese.], frame: I'm from ...}
      - {en: Nice to meet you., zh: 很高兴认识你。, also: [Glad to meet you., Good to meet you., It's nice to meet you.]}
    scenes: [first_hello, name_badge]
    check:
      - id: evening
        kind: ask
        goal: {en: It is evening. Greet your teacher., zh: 现在是晚上，向老师问好。}
        examples:
          - {en: Good evening!, zh: 晚上好！}
          - Hello!
          - "Hi, good evening."
          - "Good evening, Miss Li."
          - "Hello, how are you?"
        wrong: [Goodbye., Good morning., Thank you.]
      - id: name
        kind: answer
        lines:
          A1: {en: "Hello, I'm your new teacher. What is your name?", zh: 你好，我是你的新老师。你叫什么名字？}
        examples:
          - {en: My name is Wei., zh: 我叫伟。}
          - I'm Anna.
          - Li Ming.
          - Call me Tom.
          - It's Chen Jing.
        wrong: [I'm fine., I'm from China., Goodbye.]
      - id: country
        kind: answer
        passage: {en: Hi! My name is Ken. I'm from Japan., zh: 嗨！我叫肯，来自日本。}
        lines:
          A1: {en: "Where is Ken from?", zh: 肯来自哪里？}
        points: [{about: {en: the country, zh: 国家}, facts: [Japan, Japanese]}]
        examples:
          - {en: He is from Japan., zh: 他来自日本。}
          - Japan.
          - Ken comes from Japan.
          - He's Japanese.
        wrong: [He is from China., His name is Ken., He is fine.]
      - id: how
        kind: ask
        goal: {en: Ask a friend how she is., zh: 问朋友最近好不好。}
        examples:
          - {en: "How are you?", zh: 你好吗？}
          - "How are you today?"
          - "Are you OK?"
          - "How are you doing?"
          - "How's it going?"
        wrong: ["Who are you?", "How old are you?", I'm fine.]
      - id: bye
        kind: ask
        goal: {en: Your class is over. Say goodbye., zh: 下课了，跟大家道别。}
        examples:
          - {en: Goodbye!, zh: 再见！}
          - Bye!
          - See you tomorrow.
          - "See you, everyone."
          - "Bye-bye, have a nice day."
        wrong: [Hello!, Good morning., My name is Lily.]

  - id: numbers
    title: {en: "Numbers, and saying it again", zh: 数字与请人重复}
    can_do: {en: "I can give numbers, and ask people to repeat or slow down.", zh: 我能说数字，也能请别人重复或说慢一点。}
    level: A1
    phrases:
      - {en: "What is your phone number?", zh: 你的电话号码是多少？, also: ["What's your number?", "Can I have your phone number?", "Your phone number, please?"]}
      - {en: I'm twenty years old., zh: 我二十岁。, also: [I'm twenty., I am 20., I am twenty years old.], frame: I'm ... years old.}
      - {en: "Sorry, wrong number.", zh: "对不起，打错了。", also: [You have the wrong number., Wrong number., "Sorry, it's the wrong number."]}
      - {en: "Can you say that again, please?", zh: 请再说一遍好吗？, also: [Please say it again., "Again, please.", "Could you repeat that?"]}
      - {en: "Can you speak slowly, please?", zh: 请说慢一点好吗？, also: ["Slowly, please.", Please speak slowly., "Could you slow down?"]}
    scenes: [phone_number, wrong_number, fast_talker]
    check:
      - id: room
        kind: answer
        passage: {en: Welcome to our hotel. Your room is number twelve., zh: 欢迎来到我们酒店。您的房间是十二号。}
        lines:
          A1: {en: "What is the room number?", zh: 房间号是多少？}
        points: [{about: {en: the number, zh: 号码}, facts: [twelve, "12"]}]
        examples:
          - {en: It's number twelve., zh: 是十二号。}
          - Twelve.
          - Room 12.
          - The room number is twelve.
        wrong: [Twenty., Number two., It's a hotel.]
      - id: age
        kind: ask
        goal: {en: Ask a boy his age., zh: 问一个男孩多大了。}
        examples:
          - {en: "How old are you?", zh: 你多大了？}
          - "What's your age?"
          - "What is your age, please?"
          - "Can you tell me how old you are?"
        wrong: ["How are you?", "What's your name?", I'm ten years old.]
      - id: slow
        kind: ask
        goal: {en: A doctor talks too fast. Ask her to slow down., zh: 医生说得太快，请她说慢一点。}
        examples:
          - {en: "Can you speak slowly, please?", zh: 请说慢一点好吗？}
          - "Slowly, please."
          - Please slow down.
          - "Could you talk more slowly?"
          - "Not so fast, please."
        wrong: [Please speak fast., I walk slowly., "Thank you, doctor."]
      - id: number
        kind: ask
        goal: {en: Ask a new friend for her phone number., zh: 向新朋友要电话号码。}
        examples:
          - {en: "What is your phone number?", zh: 你的电话号码是多少？}
          - "Can I have your number?"
          - "What's your number?"
          - Please tell me your phone number.
        wrong: ["Where is your phone?", My number is 5516., "What's your name?"]
      - id: from
        kind: answer
        lines:
          A1: {en: "Nice to meet you! Where are you from?", zh: 很高兴认识你！你是哪里人？}
        examples:
          - {en: I'm from China., zh: 我来自中国。}
          - Shanghai.
          - I come from Hunan.
          - I'm Chinese.
          - From a town near Xi'an.
        wrong: [I'm twenty., My name is Wei., I'm fine.]

  - id: family
    title: {en: Family and pets, zh: 家人和宠物}
    can_do: {en: "I can say who is in my family, and describe a pet.", zh: 我能介绍家里有谁，也能描述宠物。}
    level: A1
    phrases:
      - {en: This is my mother., zh: 这是我妈妈。, also: [This is my mum., She is my mother., Here is my mom.]}
      - {en: I have one brother., zh: 我有一个兄弟。, also: [I have a brother., I've got one brother., I've got a brother.]}
      - {en: She is a teacher., zh: 她是老师。, also: [She's a teacher., She works as a teacher., She teaches.]}
      - {en: I can't find my dog., zh: 我找不到我的狗了。, also: [My dog is lost., I cannot find my dog., My dog is missing.]}
      - {en: He is small and brown., zh: "它小小的，是棕色的。", also: [It is small and brown., He's brown and small., It's little and brown.]}
    scenes: [family_photo, lost_dog]
    check:
      - id: father
        kind: ask
        goal: {en: Introduce your father to a friend., zh: 把你爸爸介绍给朋友。}
        examples:
          - {en: This is my father., zh: 这是我爸爸。}
          - This is my dad.
          - Meet my father.
          - He is my dad.
          - "Here is my father, Mr Wang."
        wrong: [This is my mother., "Where is your father?", I am a father.]
      - id: sisters
        kind: answer
        passage: {en: I'm Amy. I have one brother and three sisters., zh: 我叫艾米。我有一个兄弟和三个姐妹。}
        lines:
          A1: {en: "How many sisters does Amy have?", zh: 艾米有几个姐妹？}
        points: [{about: {en: the number, zh: 数量}, facts: [three, "3"]}]
        examples:
          - {en: She has three sisters., zh: 她有三个姐妹。}
          - Three.
          - Amy has 3.
          - Three sisters.
        wrong: [One., She has two sisters., She has a brother.]
      - id: cat
        kind: ask
        goal: {en: Say that you can't find your cat., zh: 说你的猫找不到了。}
        examples:
          - {en: I can't find my cat., zh: 我找不到我的猫了。}
          - My cat is lost.
          - "Where is my cat?"
          - My cat is missing.
          - I'm looking for my cat.
        wrong: [I can't find my dog., I have a cat., My cat is here.]
      - id: colour
        kind: answer
        passage: {en: Look at my cat. She is big and white., zh: 看我的猫，它又大又白。}
        lines:
          A1: {en: "What colour is the cat?", zh: 猫是什么颜色的？}
        points: [{about: {en: the colour, zh: 颜色}, facts: [white]}]
        examples:
          - {en: She is white., zh: 它是白色的。}
          - White.
          - It's a white cat.
          - The cat is white.
        wrong: [She is big., Black., It's a cat.]
      - id: name
        kind: ask
        goal: {en: Ask a little girl her name., zh: 问一个小女孩叫什么名字。}
        examples:
          - {en: "What is your name?", zh: 你叫什么名字？}
          - "What's your name?"
          - "Can you tell me your name?"
          - "What are you called?"
          - "May I have your name?"
        wrong: ["How old are you?", My name is Lily., "Where are you from?"]

  - id: food
    title: {en: Food and drink, zh: 吃的和喝的}
    can_do: {en: "I can ask for food and drink, ask the price, and say no politely.", zh: 我能点吃的喝的、问价钱，也能礼貌地拒绝。}
    level: A1
    phrases:
      - {en: "I'd like an egg, please.", zh: 我想要一个鸡蛋。, also: ["An egg, please.", "Can I have an egg?", I want an egg.]}
      - {en: "Can I have some water?", zh: 能给我一些水吗？, also: ["Some water, please.", I'd like some water., "May I have some water?"]}
      - {en: "No, thank you. I'm full.", zh: "不用了，谢谢，我饱了。", also: ["No, thanks. I'm full.", "I'm full, thank you.", "Thanks, but I'm full."]}
      - {en: "How much is it?", zh: 多少钱？, also: ["How much?", "What's the price?", "How much does it cost?"]}
      - {en: Here you are., zh: 给你。, also: [Here you go., There you go., Here it is.]}
    scenes: [breakfast_table, fruit_stall, coffee_shop]
    check:
      - id: juice
        kind: ask
        goal: {en: Ask for an orange juice., zh: 点一杯橙汁。}
        examples:
          - {en: "I'd like an orange juice, please.", zh: 我想要一杯橙汁。}
          - "Orange juice, please."
          - "Can I have an orange juice?"
          - I want some orange juice.
        wrong: [I'd like a coffee., "Do you like orange juice?", I have an orange.]
      - id: price
        kind: ask
        goal: {en: Ask the price of the bread., zh: 问面包多少钱。}
        examples:
          - {en: "How much is the bread?", zh: 面包多少钱？}
          - "How much is this bread?"
          - "What's the price of the bread?"
          - "How much does the bread cost?"
          - "How much is it?"
        wrong: ["Where is the bread?", I like bread., "How much is the milk?"]
      - id: tea
        kind: answer
        passage: {en: Coffee is four dollars. Tea is two dollars., zh: 咖啡四美元，茶两美元。}
        lines:
          A1: {en: "How much is the tea?", zh: 茶多少钱？}
        points: [{about: {en: the price, zh: 价格}, facts: [two, "2"]}]
        examples:
          - {en: It's two dollars., zh: 两美元。}
          - Two.
          - The tea is 2 dollars.
          - Two dollars.
        wrong: [Four dollars., It's hot., Ten dollars.]
      - id: no_more
        kind: ask
        goal: {en: A friend gives you more rice. Say no politely., zh: 朋友要给你添饭，礼貌地拒绝。}
        examples:
          - {en: "No, thank you. I'm full.", zh: 不用了，谢谢，我饱了。}
          - "No, thanks."
          - "I'm full, thank you."
          - "That's enough, thanks."
          - "Sorry, I can't eat more."
        wrong: ["Yes, please.", "More rice, please.", This is my rice.]
      - id: family
        kind: answer
        lines:
          A1: {en: "A table for your family? How many people?", zh: 给您一家安排一张桌子？几位？}
        examples:
          - {en: "Four people, please.", zh: 四位。}
          - Three.
          - There are five of us.
          - A table for two.
          - Six people.
        wrong: [I love my family., A big table., "Rice, please."]

  - id: time
    title: {en: Times and days, zh: 时间和星期}
    can_do: {en: "I can tell the time, and talk about my day.", zh: 我能说时间，也能说说自己的一天。}
    level: A1
    phrases:
      - {en: "What time is it?", zh: 现在几点？, also: ["What's the time?", "Do you have the time?", "What time is it now?"]}
      - {en: It's eight thirty., zh: 现在八点半。, also: [It's half past eight., Eight thirty., "It is 8:30."]}
      - {en: Today is Monday., zh: 今天是星期一。, also: [It's Monday., It's Monday today., It is Monday.]}
      - {en: I get up at seven., zh: 我七点起床。, also: [I get up at seven o'clock., I wake up at seven., I get up at 7.], frame: I get up at ...}
      - {en: I go by bus., zh: 我坐公交车去。, also: [I take the bus., By bus., I go there by bus.], frame: I go by ...}
    scenes: [stopped_watch, daily_routine]
    check:
      - id: clock
        kind: ask
        goal: {en: Ask someone the time., zh: 问别人现在几点。}
        examples:
          - {en: "What time is it?", zh: 现在几点？}
          - "What's the time?"
          - "Excuse me, do you have the time?"
          - "Can you tell me the time?"
        wrong: ["What day is it?", It's nine o'clock., "How much is it?"]
      - id: shop
        kind: answer
        passage: {en: Our shop opens at nine. It closes at six., zh: 我们店九点开门，六点关门。}
        lines:
          A1: {en: "What time does the shop close?", zh: 商店几点关门？}
        points: [{about: {en: the time, zh: 时间}, facts: [six, "6"]}]
        examples:
          - {en: It closes at six., zh: 六点关门。}
          - At six.
          - Six o'clock.
          - The shop closes at 6.
        wrong: [At nine., On Monday., At seven.]
      - id: bed
        kind: answer
        lines:
          A1: {en: "What time do you go to bed?", zh: 你几点睡觉？}
        examples:
          - {en: I go to bed at ten., zh: 我十点睡觉。}
          - At eleven.
          - Nine thirty.
          - About twelve o'clock.
          - "Very late, at one."
        wrong: [My bed is big., By bus., On Friday.]
      - id: friday
        kind: ask
        goal: {en: Say that today is Friday., zh: 说今天是星期五。}
        examples:
          - {en: Today is Friday., zh: 今天是星期五。}
          - It's Friday.
          - It's Friday today.
          - It is Friday.
        wrong: [Today is Monday., It's five o'clock., Tomorrow is Friday.]
      - id: tea
        kind: ask
        goal: {en: It is breakfast time. Ask for some tea., zh: 早餐时间到了，要点茶喝。}
        examples:
          - {en: "Can I have some tea?", zh: 能给我一些茶吗？}
          - "Tea, please."
          - I'd like some tea.
          - I want a cup of tea.
        wrong: ["Can I have some milk?", "Do you like tea?", The tea is hot.]

  - id: help
    title: {en: Shops and help, zh: 购物和求助}
    can_do: {en: "I can find and buy simple things, and ask for help.", zh: 我能找到并买下简单的东西，也能请人帮忙。}
    level: A1
    phrases:
      - {en: I'm looking for a T-shirt., zh: 我在找一件 T 恤。, also: [I want a T-shirt., I need a T-shirt., I'd like a T-shirt.]}
      - {en: "Can I try it on?", zh: 我能试穿吗？, also: ["May I try it on?", "Can I try it?", I'd like to try it on.]}
      - {en: It's too big., zh: 太大了。, also: [It is too big., It's too large., This is too big.]}
      - {en: "Where is the milk?", zh: 牛奶在哪儿？, also: ["Where's the milk?", "Where can I find the milk?", "Where can I get milk?"]}
      - {en: "Can you help me, please?", zh: 你能帮帮我吗？, also: [Please help me., "Could you help me?", "I need some help, please."]}
    scenes: [t_shirt, supermarket, heavy_box]
    check:
      - id: shoes
        kind: ask
        goal: {en: Say that the shoes are too small., zh: 说这双鞋太小了。}
        examples:
          - {en: These shoes are too small., zh: 这双鞋太小了。}
          - They're too small.
          - Too small.
          - The shoes are too small for me.
          - I need a bigger size.
        wrong: [They are too big., I like these shoes., "How much are the shoes?"]
      - id: apples
        kind: ask
        goal: {en: Ask where the apples are., zh: 问苹果在哪儿。}
        examples:
          - {en: "Where are the apples?", zh: 苹果在哪儿？}
          - "Where can I find apples?"
          - "Excuse me, where are your apples?"
          - "Can you show me the apples?"
        wrong: ["How much are the apples?", "Where is the milk?", I like apples.]
      - id: water
        kind: answer
        passage: {en: The bread is on the left. The water is on the right., zh: 面包在左边，水在右边。}
        lines:
          A1: {en: "Where is the water?", zh: 水在哪儿？}
        points: [{about: {en: the place, zh: 位置}, facts: [right]}]
        examples:
          - {en: It's on the right., zh: 在右边。}
          - On the right.
          - Right.
          - The water is on the right.
        wrong: [On the left., It's cold., Under the bread.]
      - id: bag
        kind: ask
        goal: {en: Your bag is very heavy. Ask for help., zh: 你的包很重，请人帮忙。}
        examples:
          - {en: "Can you help me, please?", zh: 你能帮帮我吗？}
          - Please help me with my bag.
          - "Could you carry my bag?"
          - I need help.
          - "Help, please."
        wrong: ["Can I help you?", My bag is new., "Where is my bag?"]
      - id: coat
        kind: ask
        goal: {en: Ask the price of a coat., zh: 问一件外套多少钱。}
        examples:
          - {en: "How much is this coat?", zh: 这件外套多少钱？}
          - "How much is it?"
          - "What's the price of the coat?"
          - "How much does the coat cost?"
        wrong: ["Where is the coat?", "Can I try it on?", It's a nice coat.]

  - id: plans
    title: {en: Likes and plans, zh: 喜好和计划}
    can_do: {en: "I can say what I like, make a plan, and say sorry.", zh: 我能说出自己的喜好、约定计划，也会道歉。}
    level: A1
    phrases:
      - {en: I like swimming., zh: 我喜欢游泳。, also: [I like to swim., I love swimming., I enjoy swimming.]}
      - {en: I don't like rain., zh: 我不喜欢下雨。, also: [I do not like rain., I hate rain., I don't like rainy days.]}
      - {en: I'm free on Saturday., zh: 我周六有空。, also: [I have time on Saturday., Saturday is good for me., I am free this Saturday.]}
      - {en: Let's meet at eleven., zh: 我们十一点见吧。, also: [Let's meet at 11., See you at eleven., "Shall we meet at eleven?"]}
      - {en: "Sorry, I'm late.", zh: "对不起，我迟到了。", also: [I'm sorry I'm late., Sorry for being late., "I'm late, sorry."]}
    scenes: [new_song, picnic_plan, running_late]
    check:
      - id: sport
        kind: answer
        lines:
          A1: {en: "What sport do you like?", zh: 你喜欢什么运动？}
        examples:
          - {en: I like football., zh: 我喜欢足球。}
          - Swimming.
          - My favourite sport is basketball.
          - I love running.
          - I don't like sport.
        wrong: [I like noodles., On Sunday., In the park.]
      - id: meet
        kind: ask
        goal: {en: Tell a friend to meet you at three., zh: 约朋友三点见面。}
        examples:
          - {en: Let's meet at three., zh: 我们三点见吧。}
          - See you at three.
          - "Can we meet at three o'clock?"
          - Meet me at 3.
          - "How about three o'clock?"
        wrong: [Let's meet at five., I have three friends., "Where do we meet?"]
      - id: party
        kind: answer
        passage: {en: "Hi, it's Tom. I work on Saturday. Let's play tennis on Sunday.", zh: 嗨，我是汤姆。我周六上班，我们周日打网球吧。}
        lines:
          A1: {en: "When does Tom want to play tennis?", zh: 汤姆想哪天打网球？}
        points: [{about: {en: the day, zh: 哪一天}, facts: [Sunday]}]
        examples:
          - {en: On Sunday., zh: 周日。}
          - Sunday.
          - He wants to play on Sunday.
          - This Sunday.
        wrong: [On Saturday., In the park., On Monday.]
      - id: late
        kind: ask
        goal: {en: You come to class late. Say sorry., zh: 你上课迟到了，道个歉。}
        examples:
          - {en: "Sorry, I'm late.", zh: 对不起，我迟到了。}
          - I'm sorry for being late.
          - I'm very sorry.
          - "Sorry, teacher. My bus was slow."
        wrong: [You are late., "Thank you, teacher.", That's OK.]
      - id: station
        kind: ask
        goal: {en: Ask where the bus stop is., zh: 问公交车站在哪儿。}
        examples:
          - {en: "Where is the bus stop?", zh: 公交车站在哪儿？}
          - "Excuse me, where's the bus stop?"
          - "Where can I get the bus?"
          - "How do I get to the bus stop?"
        wrong: ["When does the bus come?", I go by bus., "Where is the cinema?"]
