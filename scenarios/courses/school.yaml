course_id: school
title: {en: School life, zh: 校园生活}
about:
  en: "For pupils of 11 to 15. Make friends, get out of trouble and share your ideas in English."
  zh: 适合 11 到 15 岁的学生。用英语交朋友、化解小麻烦、说出自己的想法。
level: A1
audience: children
reasons:
  - I'm a school pupil
  - for school
  - I'm in middle school
  - I need it for my English class
  - I'm twelve years old
  - my teacher told me to practise
  - I'm in grade seven
  - to talk with my classmates
  - I am 8 years old
  - I am 9
  - I am 10
  - I'm 11
  - I am 13
  - I'm 14 years old
  - I am a kid
  - my mum told me to learn
  - I'm in primary school
  - I am in grade five
  - I'm a high school student
  - for my homework
  - my son is ten and needs practice
  - it is for my child to learn
  - 我是七年级的学生
  - 我是一名中学生
  - 我是初中生
  - 我上小学六年级
  - 为了学校的英语课
  - 老师让我练口语
  - 我上初一
  - 我今年十三岁
  - 给孩子练口语
  - 校园英语
  - 我8岁
  - 我9岁
  - 我10岁
  - 我11岁
  - 我12岁了
  - 我14岁
  - 我七岁
  - 我九岁
  - 我十岁
  - 我是小学生
  - 我上三年级
  - 我是五年级的
  - 我读四年级
  - 我初二
  - 我初三了
  - 我上高一
  - 我是高中生
  - 妈妈让我来学的
  - 我爸叫我练英语
  - 老师布置的作业
  - 想提高学校的英语成绩
  - 给我儿子学的
  - 帮女儿找的，她上小学
units:
  - id: friends
    title: {en: New faces, zh: 新同学，新老师}
    can_do: {en: "I can welcome someone new, borrow things and say where places are.", zh: 我能欢迎新同学、向别人借东西，还能说清地点在哪儿。}
    level: A1
    phrases:
      - en: You can sit here.
        zh: 你可以坐这儿。
        also: ["Sit here, please.", You may sit here., Please sit here.]
      - en: "Where are you from?"
        zh: 你来自哪里？
        also: ["Where do you come from?", "Which country are you from?"]
      - en: "Can I borrow a pen, please?"
        zh: 我能借一支笔吗？
        also: ["May I borrow a pen?", "Could you lend me a pen?", "Can I use your pen?"]
      - en: It's next to the library.
        zh: 它在图书馆旁边。
        also: [It's beside the library., It's by the library.]
      - en: I like playing basketball.
        zh: 我喜欢打篮球。
        also: [I like to play basketball., I love playing basketball., I enjoy playing basketball.]
        frame: I like ...
    scenes: [exchange_student, pencil_case, school_tour]
    check:
      - id: ruler
        kind: ask
        goal: {en: Ask to borrow a ruler., zh: 向同学借一把尺子。}
        examples:
          - {en: "Can I borrow a ruler, please?", zh: 我能借一把尺子吗？}
          - "May I use your ruler?"
          - "Do you have a ruler for me?"
          - "Could you lend me a ruler?"
          - "I need a ruler, please."
        wrong: ["Can I borrow a pen?", This is my ruler., You can use my ruler.]
      - id: country
        kind: ask
        goal: {en: Ask a new girl where she is from., zh: 问一位新来的女生来自哪里。}
        examples:
          - {en: "Where are you from?", zh: 你来自哪里？}
          - "Where do you come from?"
          - "Which country are you from?"
          - "What country do you come from?"
        wrong: ["Where are you going?", I'm from China., "How old are you?"]
      - id: art_room
        kind: answer
        passage:
          en: Welcome to our school. The art room is next to the gym.
          zh: 欢迎来到我们学校。美术教室在体育馆旁边。
        lines:
          A1: {en: "Where is the art room?", zh: 美术教室在哪儿？}
        points: [{about: {en: the place, zh: 位置}, facts: [gym]}]
        examples:
          - {en: It's next to the gym., zh: 在体育馆旁边。}
          - By the gym.
          - The art room is beside the gym.
        wrong: [It's next to the library., I like art., On the second floor.]
      - id: hobby
        kind: answer
        lines:
          A1: {en: "What do you like to do on Sundays?", zh: 你星期天喜欢做什么？}
        examples:
          - {en: I like playing football., zh: 我喜欢踢足球。}
          - I read books.
          - Swimming.
          - I watch TV with my family.
          - I like to draw and listen to music.
          - I play games with my friends.
        wrong: [Today is Monday., I am twelve., It's next to the library.]
      - id: music_room
        kind: ask
        goal: {en: Ask where the music room is., zh: 问音乐教室在哪儿。}
        examples:
          - {en: "Where is the music room?", zh: 音乐教室在哪儿？}
          - "How do I get to the music room?"
          - "Can you tell me where the music room is?"
          - "Excuse me, I'm looking for the music room."
        wrong: ["Where is the library?", I like the music room., "When is music class?"]

  - id: day
    title: {en: A day at school, zh: 学校的一天}
    can_do: {en: "I can talk about my classes, ask for food and say where things are.", zh: 我能聊自己的课程、在食堂打饭，还能说出东西在哪儿。}
    level: A1
    phrases:
      - en: We have maths first.
        zh: 我们第一节是数学课。
        also: [The first class is maths., We have math first., Our first lesson is maths., Our first class is math.]
      - en: My favourite subject is science.
        zh: 我最喜欢的科目是科学。
        also: [I like science best., Science is my favourite subject., My favorite subject is science.]
        frame: My favourite subject is ...
      - en: "Can I have the noodles, please?"
        zh: 请给我面条好吗？
        also: ["I'd like the noodles, please.", "Noodles, please.", "Could I have some noodles?"]
      - en: "That's enough, thank you."
        zh: 够了，谢谢。
        also: ["That's enough, thanks.", "Enough, thank you."]
      - en: Look under the desk.
        zh: 看看桌子下面。
        also: [Look under the table., Check under the desk., Have a look under the desk.]
    scenes: [timetable, school_canteen, class_hamster]
    check:
      - id: english
        kind: answer
        passage:
          en: Today is Thursday. We have art at nine and English at eleven.
          zh: 今天是星期四。我们九点上美术课，十一点上英语课。
        lines:
          A1: {en: "What time is English?", zh: 英语课是几点？}
        points: [{about: {en: the time, zh: 时间}, facts: [eleven, "11"]}]
        examples:
          - {en: It's at eleven o'clock., zh: 在十一点。}
          - At eleven.
          - English is at 11.
        wrong: [At nine., On Thursday., I like English.]
      - id: soup
        kind: ask
        goal: {en: Ask the cook for some soup., zh: 向食堂阿姨要一些汤。}
        examples:
          - {en: "Can I have some soup, please?", zh: 请给我一些汤好吗？}
          - I'd like some soup.
          - "Soup, please."
          - "Could you give me some soup?"
          - "May I have a bowl of soup?"
        wrong: ["Can I have some rice?", The soup is hot., "Do you like soup?"]
      - id: cat
        kind: answer
        passage:
          en: The cat is not on the chair. She is behind the door.
          zh: 猫不在椅子上。她在门后面。
        lines:
          A1: {en: "Where is the cat?", zh: 猫在哪儿？}
        points: [{about: {en: the place, zh: 位置}, facts: [door]}]
        examples:
          - {en: She is behind the door., zh: 它在门后面。}
          - Behind the door.
          - The cat is behind the door.
        wrong: [On the chair., She is black., Under the desk.]
      - id: subject
        kind: ask
        goal: {en: Ask a friend which subject he likes best., zh: 问朋友最喜欢哪门课。}
        examples:
          - {en: "What's your favourite subject?", zh: 你最喜欢哪门课？}
          - "Which subject do you like best?"
          - "What class do you like most?"
          - "Which lesson is your favourite?"
        wrong: ["What's your favourite food?", My favourite subject is art., "When is the first class?"]
      - id: eraser
        kind: ask
        goal: {en: Ask to borrow an eraser., zh: 向同学借一块橡皮。}
        examples:
          - {en: "Can I borrow an eraser?", zh: 我能借一块橡皮吗？}
          - "May I use your eraser?"
          - "Could you lend me a rubber?"
          - "Do you have an eraser for me?"
        wrong: ["Can I borrow a book?", My eraser is white., Here is your eraser.]

  - id: clubs
    title: {en: Clubs and sports, zh: 社团与运动}
    can_do: {en: "I can say what I am good at, join in and cheer for my friends.", zh: 我能说出自己擅长什么、报名参加活动，还能为朋友加油。}
    level: A1
    phrases:
      - en: "When do you meet?"
        zh: 你们什么时候活动？
        also: ["When does the club meet?", "What time do you meet?"]
      - en: I'm good at singing.
        zh: 我擅长唱歌。
        also: [I sing well., I can sing well., I'm a good singer.]
        frame: I'm good at ...
      - en: I want to join the music club.
        zh: 我想参加音乐社。
        also: [I'd like to join the music club., "Can I join the music club?"]
        frame: I want to join the ... club.
      - en: "Come on, you can do it!"
        zh: 加油，你能行！
        also: ["You can do it!", "Go on, you can do it!", "Keep going, you can do it!"]
      - en: "Are you OK?"
        zh: 你没事吧？
        also: ["Are you all right?", "Are you okay?", "Is everything OK?"]
    scenes: [club_fair, sports_day]
    check:
      - id: join
        kind: ask
        goal: {en: Say that you want to join the football club., zh: 说你想参加足球社。}
        examples:
          - {en: I want to join the football club., zh: 我想参加足球社。}
          - "Can I join the football club?"
          - I'd like to be in the soccer club.
          - Please let me join the football team.
        wrong: [I want to join the art club., The football club is big., I don't like football.]
      - id: dance
        kind: answer
        passage:
          en: The chess club meets on Wednesday. The dance club meets on Friday.
          zh: 棋社星期三活动。舞蹈社星期五活动。
        lines:
          A1: {en: "When does the dance club meet?", zh: 舞蹈社什么时候活动？}
        points: [{about: {en: the day, zh: 星期几}, facts: [Friday]}]
        examples:
          - {en: It meets on Friday., zh: 星期五活动。}
          - On Friday.
          - Friday.
        wrong: [On Wednesday., In the gym., I can dance.]
      - id: talent
        kind: answer
        lines:
          A1: {en: "What are you good at?", zh: 你擅长什么？}
        examples:
          - {en: I'm good at drawing., zh: 我擅长画画。}
          - I can swim very well.
          - Maths.
          - Running and jumping.
          - I play the piano well.
          - I'm good at English.
        wrong: ["I'm fine, thanks.", It's on Friday., Good morning.]
      - id: fall
        kind: ask
        goal: {en: Your friend falls down. Ask if she is OK., zh: 朋友摔倒了。问问她有没有事。}
        examples:
          - {en: "Are you OK?", zh: 你没事吧？}
          - "Are you all right?"
          - "Are you hurt?"
          - "Does it hurt?"
          - "Is everything okay?"
        wrong: [I'm OK., "Where are you from?", You run fast.]
      - id: race_time
        kind: ask
        goal: {en: Ask what time the race is., zh: 问赛跑几点开始。}
        examples:
          - {en: "What time is the race?", zh: 赛跑几点开始？}
          - "When is the race?"
          - "When does the race start?"
          - "What time do we run?"
        wrong: ["Where is the race?", The race is at two., "Who is running?"]

  - id: sorry
    title: {en: Saying sorry, zh: 说声对不起}
    can_do: {en: "I can say sorry, explain what happened and put it right.", zh: 我能道歉、解释事情的经过，并想办法弥补。}
    level: A2
    phrases:
      - en: "I'm sorry, I left it at home."
        zh: 对不起，我把它落在家里了。
        also: ["Sorry, I left it at home.", "I'm sorry, it's at home."]
      - en: "Can I hand it in tomorrow?"
        zh: 我明天交可以吗？
        also: ["Can I give it to you tomorrow?", "May I hand it in tomorrow?", "Could I bring it tomorrow?"]
      - en: It was my fault.
        zh: 是我的错。
        also: [It's my fault., That was my fault., It was my mistake.]
      - en: "What's wrong?"
        zh: 怎么了？
        also: ["What's the matter?", "What happened?", "Is something wrong?"]
      - en: "How about a film this Saturday?"
        zh: 这周六去看电影怎么样？
        also: ["What about a movie this Saturday?", "Shall we see a film this Saturday?", Let's see a movie this Saturday.]
    scenes: [forgotten_homework, broken_window, quarrel]
    check:
      - id: book
        kind: ask
        goal: {en: Say sorry for losing your friend's book., zh: 你把朋友的书弄丢了，向他道歉。}
        examples:
          - {en: I'm sorry I lost your book., zh: 对不起，我把你的书弄丢了。}
          - "Sorry, I can't find your book."
          - "I lost your book. It's my fault, and I'm sorry."
          - I'm really sorry for losing your book.
        wrong: [You lost my book., "Can I borrow your book?", Your book is very good.]
      - id: late
        kind: answer
        passage:
          en: "Sorry I'm late. I got up early, but my bike broke on the way."
          zh: 对不起，我迟到了。我起得很早，可是自行车在路上坏了。
        lines:
          A2: {en: "Why was he late?", zh: 他为什么迟到？}
        points: [{about: {en: the reason, zh: 原因}, facts: [bike, bicycle]}]
        examples:
          - {en: His bike broke., zh: 他的自行车坏了。}
          - Because his bicycle broke on the way.
          - He had a problem with his bike.
        wrong: [He got up late., He missed the bus., At eight o'clock.]
      - id: monday
        kind: ask
        goal: {en: Ask if you can hand in your poster on Monday., zh: 问能不能星期一再交海报。}
        examples:
          - {en: "Can I hand in my poster on Monday?", zh: 我能星期一交海报吗？}
          - "May I give you the poster on Monday?"
          - "Is it OK if I bring it on Monday?"
          - "Could I hand it in on Monday?"
        wrong: ["Can I hand it in on Friday?", I made a poster on Monday., "Where is my poster?"]
      - id: evening
        kind: answer
        lines:
          A2: {en: "What did you do last night?", zh: 你昨晚做了什么？}
        examples:
          - {en: I did my homework., zh: 我写作业了。}
          - I watched a film with my dad.
          - I played games and went to bed.
          - We had dinner at my grandma's.
          - Nothing much. I just read a book.
        wrong: [I will go swimming tomorrow., Good night., It's my fault.]
      - id: spoon
        kind: ask
        goal: {en: You dropped your spoon. Ask for a new one., zh: 你的勺子掉了。再要一把。}
        examples:
          - {en: "Can I have a new spoon, please?", zh: 请再给我一把勺子好吗？}
          - "Could I have another spoon?"
          - "I dropped my spoon. Can I get a clean one?"
          - "Another spoon, please."
        wrong: ["Can I have some soup?", This is my spoon., You dropped your spoon.]

  - id: festivals
    title: {en: Festivals and parties, zh: 节日与派对}
    can_do: {en: I can explain a Chinese festival and plan a party with friends., zh: 我能介绍中国的节日，还能和朋友一起筹划派对。}
    level: A2
    phrases:
      - en: It's called a mooncake.
        zh: 这叫月饼。
        also: [It's a mooncake., We call it a mooncake., This is called a moon cake.]
      - en: We usually have dinner with our family.
        zh: 我们一般和家人一起吃晚饭。
        also: [We usually eat dinner with our family., We often have dinner with our families., We usually have a family dinner.]
      - en: Let's have the party in our classroom.
        zh: 我们在教室里办派对吧。
        also: [We can have the party in our classroom., "Shall we have the party in the classroom?"]
      - en: I'm going to bring some fruit.
        zh: 我打算带些水果。
        also: [I'll bring some fruit., I plan to bring some fruit.]
      - en: We will miss you.
        zh: 我们会想你的。
        also: [We'll miss you., We're going to miss you.]
    scenes: [mid_autumn, surprise_party]
    check:
      - id: spring
        kind: answer
        lines:
          A2: {en: "What do people usually do at the Spring Festival?", zh: 人们过春节一般做什么？}
        examples:
          - {en: We usually eat dumplings with our family., zh: 我们一般和家人一起吃饺子。}
          - Children get red packets.
          - We visit our grandparents.
          - People watch fireworks.
          - We clean the house and have a big dinner.
          - Go home and see family.
        wrong: [It's in January or February., Spring is warm., I'm good at running.]
      - id: juice
        kind: answer
        passage:
          en: "For the party, Tom is going to bring a cake. Anna is going to bring juice."
          zh: 汤姆打算带蛋糕来参加派对。安娜打算带果汁。
        lines:
          A2: {en: "What is Anna going to bring?", zh: 安娜打算带什么？}
        points: [{about: {en: what Anna brings, zh: 安娜带的东西}, facts: [juice]}]
        examples:
          - {en: She is going to bring juice., zh: 她打算带果汁。}
          - Juice.
          - Anna will bring some juice.
        wrong: [A cake., To the party., She is Tom's friend.]
      - id: card
        kind: ask
        goal: {en: Suggest making a card for your teacher., zh: 提议给老师做一张贺卡。}
        examples:
          - {en: Let's make a card for our teacher., zh: 我们给老师做张贺卡吧。}
          - "How about making her a card?"
          - We could make a card for him.
          - "Why don't we make the teacher a card?"
          - "Shall we make a card?"
        wrong: [The teacher made a card., Let's buy a cake., I have a card.]
      - id: christmas
        kind: ask
        goal: {en: Ask a friend what she eats at Christmas., zh: 问朋友圣诞节吃什么。}
        examples:
          - {en: "What do you eat at Christmas?", zh: 你们圣诞节吃什么？}
          - "What food do you have at Christmas?"
          - "What do you usually have for Christmas dinner?"
          - "Do you eat anything special at Christmas?"
        wrong: ["When is Christmas?", I eat dumplings., "What do you eat for breakfast?"]
      - id: absent
        kind: ask
        goal: {en: Say sorry because you can't come to the party., zh: 你不能参加派对，向朋友道歉。}
        examples:
          - {en: "I'm sorry, I can't come to the party.", zh: 对不起，我不能来参加派对了。}
          - "Sorry, I can't go."
          - I'm afraid I can't make it to your party.
          - "Sorry, but I'm not free that day."
        wrong: [I can come to the party., "Why didn't you come?", "When is the party?"]

  - id: trips
    title: {en: Trips and stories, zh: 出游与见闻}
    can_do: {en: I can ask for permission on a trip and tell the story afterwards., zh: 我能在出游时礼貌地征求许可，回来后还能讲讲经历。}
    level: A2
    phrases:
      - en: "May I take a photo?"
        zh: 我可以拍张照吗？
        also: ["Can I take a photo?", "Could I take a picture?", "Is it OK to take a photo?"]
      - en: We have to meet at the gate at three.
        zh: 我们三点要在大门口集合。
        also: [We must meet at the gate at three., We need to be at the gate at three.]
      - en: I went to the beach with my parents.
        zh: 我和爸爸妈妈去了海边。
        also: [I went to the seaside with my parents., My parents and I went to the beach., I went to the beach with my mum and dad.]
      - en: The best part was the food.
        zh: 最棒的是美食。
        also: [The food was the best part., The best thing was the food., I liked the food best.]
      - en: You should take an umbrella.
        zh: 你应该带把伞。
        also: [You should bring an umbrella., You'd better take an umbrella.]
    scenes: [school_trip, school_radio]
    check:
      - id: horse
        kind: ask
        goal: {en: "On a farm, ask if you may feed the horse.", zh: 在农场里，问能不能喂马。}
        examples:
          - {en: "May I feed the horse?", zh: 我可以喂这匹马吗？}
          - "Can I give the horse some food?"
          - "Is it OK if I feed the horse?"
          - "Could I feed him, please?"
        wrong: ["May I ride the horse?", I fed the horse., "What does the horse eat?"]
      - id: bus
        kind: answer
        passage:
          en: "Listen, everyone. Lunch is at twelve in the garden. We meet at the bus at two."
          zh: 大家听好。十二点在花园吃午饭。两点在大巴那儿集合。
        lines:
          A2: {en: "What time do they meet at the bus?", zh: 他们几点在大巴那儿集合？}
        points: [{about: {en: the time, zh: 时间}, facts: [two, "2"]}]
        examples:
          - {en: They meet at two., zh: 他们两点集合。}
          - At two o'clock.
          - "2 pm."
        wrong: [At twelve., In the garden., By bus.]
      - id: holiday
        kind: answer
        lines:
          A2: {en: "Where did you go on your last holiday?", zh: 上个假期你去了哪里？}
        examples:
          - {en: I went to Shanghai with my family., zh: 我和家人去了上海。}
          - To my grandma's home.
          - We visited a museum.
          - I stayed at home.
          - I went camping in the mountains.
          - Hainan.
        wrong: [I will go next summer., I like holidays., It was two weeks long.]
      - id: best
        kind: ask
        goal: {en: Ask a friend about the best part of his trip., zh: 问朋友这次旅行最棒的是什么。}
        examples:
          - {en: "What was the best part of your trip?", zh: 你这次旅行最棒的是什么？}
          - "What did you like best?"
          - "What did you enjoy most on your trip?"
          - "What was your favourite part?"
        wrong: ["Where did you go?", The best part was the beach., "How long was your trip?"]
      - id: picnic
        kind: ask
        goal: {en: Suggest having a picnic on Sunday., zh: 提议星期天去野餐。}
        examples:
          - {en: Let's have a picnic on Sunday., zh: 我们星期天去野餐吧。}
          - "How about a picnic on Sunday?"
          - "Shall we go for a picnic this Sunday?"
          - "Why don't we have a picnic on Sunday?"
        wrong: [We had a picnic on Sunday., Let's see a film on Friday., I don't like picnics.]

  - id: ideas
    title: {en: Projects and big ideas, zh: 课题与好点子}
    can_do: {en: "I can share work fairly, present an idea and give my reasons.", zh: 我能公平分工、介绍自己的想法，并说出理由。}
    level: A2
    phrases:
      - en: That's not fair. We should share the work.
        zh: 这不公平。我们应该分工。
        also: [It isn't fair. We should share the work., That's unfair. Let's share the work.]
      - en: "Why don't you draw the pictures?"
        zh: 你来画插图怎么样？
        also: ["How about you draw the pictures?", "Can you draw the pictures?", You could draw the pictures.]
      - en: It's made of old boxes.
        zh: 它是用旧盒子做的。
        also: [It's made from old boxes., I made it from old boxes., It's made out of old boxes.]
      - en: "First, you press the green button."
        zh: 首先，按下绿色按钮。
        also: ["First, press the green button.", Press the green button first., "First, push the green button."]
      - en: "If I win, I will start a book corner."
        zh: 如果我当选，我要建一个图书角。
        also: [I'll start a book corner if I win., "If I win, I'll make a reading corner."]
    scenes: [poster_project, science_fair, class_election]
    check:
      - id: title
        kind: ask
        goal: {en: Suggest that your partner writes the title., zh: 建议由搭档来写标题。}
        examples:
          - {en: "Why don't you write the title?", zh: 你来写标题怎么样？}
          - "Can you write the title?"
          - "How about you do the title?"
          - You could write the title.
          - I think you should write the title.
        wrong: [I will write the title., "What is the title?", "Why don't you draw the pictures?"]
      - id: boat
        kind: answer
        passage:
          en: "This is my boat. I tried paper first, but it got wet. Now it's made of plastic bottles."
          zh: 这是我的小船。我先试了纸，可是纸湿了。现在它是用塑料瓶做的。
        lines:
          A2: {en: "What is the boat made of now?", zh: 小船现在是用什么做的？}
        points: [{about: {en: the material, zh: 材料}, facts: [plastic, bottles]}]
        examples:
          - {en: It's made of plastic bottles., zh: 是用塑料瓶做的。}
          - Bottles.
          - Plastic.
        wrong: [It's made of paper., It got wet., It's a small boat.]
      - id: works
        kind: ask
        goal: {en: Ask a classmate how her machine works., zh: 问同学她的机器怎么用。}
        examples:
          - {en: "How does your machine work?", zh: 你的机器怎么用？}
          - "How do I use it?"
          - "Can you show me how it works?"
          - "How do you start this machine?"
        wrong: ["How much is your machine?", My machine works well., "Where do you work?"]
      - id: better
        kind: answer
        lines:
          A2: {en: "How can we make our school better?", zh: 我们怎样才能让学校变得更好？}
        examples:
          - {en: I think we should plant more trees., zh: 我觉得我们应该多种些树。}
          - We need more clubs.
          - We could have longer breaks.
          - Keep the classrooms clean.
          - Let's buy new books for the library.
          - Better food in the canteen.
        wrong: [My school is big., I go to school by bus., I feel better today.]
      - id: helped
        kind: answer
        lines:
          A2: {en: Tell me about a time when you helped someone., zh: 讲一次你帮助别人的经历。}
        examples:
          - {en: Last week I helped my friend with her homework., zh: 上周我辅导朋友做了作业。}
          - I carried a bag for an old man.
          - Yesterday I cooked dinner for my mum.
          - I lent my classmate a pen.
          - I showed a new teacher the library.
        wrong: [I will help you tomorrow., "Can you help me?", It's ten o'clock.]
