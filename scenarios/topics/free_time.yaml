weekend:
  title: the weekend | 周末
  cues: weekend, Saturday, Sunday, day off, 周末, 周六, 周日, 星期六, 星期天, 休息日
  next: friends
  mine: I'm an AI, so all my days are the same. | 我是 AI，所以每天都一样。
  questions:
    - A1: What do you like to do at the weekend? | 你周末喜欢做什么？
      B1: How do you usually spend your weekends? | 你周末一般是怎么过的？
      say: I like to [go to the park]. | 我喜欢去公园。
    - A1: Which park do you like, and why? | 你喜欢哪个公园？为什么？
      say: I like the one near [my home]. | 我喜欢我家附近的那个。
      if: park
    - A1: Who do you spend your weekends with? | 你周末和谁一起过？
      say: I spend them with [my family]. | 我和家人一起过。
      unless: with, alone, myself
    - A1: What do you want to do next weekend? | 下个周末你想做什么？
      say: I want to [see a film]. | 我想看场电影。
      unless: next, this weekend, will, going to, plan
    - A1: Which do you like better, Saturday or Sunday? | 周六和周日，你更喜欢哪天？
      say: I like [Saturday] better. | 我更喜欢周六。
    - A1: What do you like to eat at the weekend? | 你周末喜欢吃什么？
      say: I like [a big, late breakfast]. | 我喜欢吃一顿丰盛的早午餐。
    - B1: What would a perfect weekend look like for you? | 你理想中的周末是什么样的？
      say: I would [sleep late and then go hiking]. | 我会睡个懒觉，然后去爬山。
    - B1: If every weekend had three days, how would you use the extra one? | 如果每个周末都有三天，多出来的那天你会怎么用？
      say: I would use it to [learn something new]. | 我会用它来学点新东西。

hobbies:
  title: hobbies | 爱好
  cues: hobby, free time, spare time, 爱好, 兴趣, 空闲, 业余, 跳舞, 下棋, 钓鱼, 乐高
  next: music
  mine: I'm an AI, so talking with people is my only hobby. | 我是 AI，和人聊天就是我唯一的爱好。
  questions:
    - A1: What do you like to do in your free time? | 你空闲时喜欢做什么？
      B1: What do you most enjoy doing when you have time to yourself? | 有自己的时间时，你最喜欢做什么？
      say: I like [drawing]. | 我喜欢画画。
    - A1: What do you like about {it}? | 你喜欢它的哪一点？
      B1: What got you interested in {it}? | 你是怎么对它产生兴趣的？
      say: It [helps me relax]. | 它能让我放松。
      if: dancing, chess, fishing, gardening, knitting, Lego, calligraphy, puzzles, camping, writing, skateboarding, coding, programming
    - A1: What are you good at? | 你擅长什么？
      say: I am good at [singing]. | 我擅长唱歌。
      unless: good at
    - A1: What new thing do you want to try? | 你想尝试什么新东西？
      say: I want to try [skating]. | 我想试试滑冰。
    - A1: What can you do for hours and not get bored? | 做什么事你能几个小时都不腻？
      say: I can [read] for hours. | 我能看好几个小时的书。
    - A1: Do you prefer hobbies indoors or outdoors? | 你更喜欢室内的爱好还是户外的？
      say: I prefer hobbies [outdoors]. | 我更喜欢户外的。
    - B1: How have your interests changed over the years? | 这些年你的兴趣有什么变化？
      say: I used to [collect stamps], but now I prefer sport. | 我以前集邮，现在更喜欢运动。
    - B1: Do you think a hobby is still fun once it becomes a job? | 你觉得爱好变成工作以后还有意思吗？
      say: I think [it becomes less fun]. | 我觉得会变得没那么有意思。

games:
  title: games | 游戏
  cues: game, gaming, video game, board game, Nintendo, PlayStation, 游戏, 王者荣耀, 原神, 我的世界, 桌游, 电竞
  assumes: game
  next: sport
  mine: I'm an AI, so I can't play, but I like hearing how games work. | 我是 AI，玩不了游戏，不过我喜欢听人讲怎么玩。
  questions:
    - A1: What games do you like to play? | 你喜欢玩什么游戏？
      B1: What kind of games do you enjoy, if any? | 你喜欢哪类游戏？不玩也没关系。
      say: I like to play [card games]. | 我喜欢玩纸牌。
    - A1: What do you like to build in {it}? | 你喜欢在里面建造什么？
      say: I like to build [big houses]. | 我喜欢建大房子。
      if: Minecraft, Roblox
      unless: build, make
    - A1: Which character do you like best in {it}? | 你最喜欢里面的哪个角色？
      say: I like [the fastest one] best. | 我最喜欢速度最快的那个。
      if: Honor of Kings, Genshin, League of Legends, Pokemon, Mario, Zelda, Overwatch
    - A1: Who do you play with? | 你和谁一起玩？
      say: I play with [my friends]. | 我和朋友一起玩。
      unless: with, alone, myself, together
    - A1: When do you usually play? | 你一般什么时候玩？
      say: I usually play [after dinner]. | 我一般晚饭后玩。
    - A1: What is the best part of your favourite game? | 你最喜欢的游戏，哪一点最好玩？
      say: The best part is [the story]. | 最好玩的是剧情。
    - A1: What was the first game that you loved? | 你最早迷上的是哪款游戏？
      say: The first one was [a racing game]. | 最早是一款赛车游戏。
    - A1: How do you feel when you lose a game? | 游戏输了你是什么感觉？
      say: I feel [like trying again]. | 我想再来一局。
    - A1: If you made a game, what would it be about? | 如果你来做一款游戏，会是关于什么的？
      say: It would be about [space]. | 会是关于太空的。
    - B1: What makes a game worth coming back to? | 什么样的游戏值得反复玩？
      say: A good game [always has something new]. | 好游戏总有新东西。
    - B1: What can people learn from playing games? | 人们能从游戏中学到什么？
      say: They can learn [to work as a team]. | 他们能学会团队合作。
    - A1: What do you do for fun instead? | 那你平时做什么消遣？
      say: I [watch films]. | 我看电影。
      instead: true

sport:
  title: sport | 运动
  cues: sport, exercise, gym, workout, work out, NBA, World Cup, Olympics, swim, 运动, 体育, 锻炼, 健身, 篮球, 足球, 羽毛球, 乒乓球, 游泳, 跑步, 网球, 瑜伽, 打球, 爬山
  assumes: sport, exercise
  next: animals
  mine: I'm an AI, so I can't play or watch sport, but I like hearing about it. | 我是 AI，不能运动，也看不了比赛，不过我喜欢听人聊。
  questions:
    - A1: What sport do you like? | 你喜欢什么运动？
      B1: Which sports do you enjoy, to play or to watch? | 你喜欢哪些运动？自己玩的或看的都算。
      say: I like [badminton]. | 我喜欢羽毛球。
    - A1: What do you like about {it}? | 你喜欢这项运动的哪一点？
      B1: How did you get into {it}? | 你是怎么开始接触这项运动的？
      say: I [play it with my friends], and it is fun. | 我和朋友一起玩，很有意思。
      if: basketball, football, soccer, badminton, table tennis, ping pong, tennis, volleyball, baseball, golf
    - A1: Where do you like to go {it}? | 你喜欢去哪里做这项运动？
      B1: What do you enjoy most about {it}? | 这项运动你最喜欢哪一点？
      say: I like [quiet places]. | 我喜欢安静的地方。
      if: swimming, running, jogging, hiking, cycling, skiing, skating, climbing
    - A1: How often do you exercise? | 你多久锻炼一次？
      say: I exercise [twice a week]. | 我每周锻炼两次。
    - A1: Which player or team do you like? | 你喜欢哪位运动员或哪支队伍？
      say: I like [my city's team]. | 我喜欢我们市的球队。
      unless: player, team, fan
    - A1: Which sport do you want to try one day? | 你以后想尝试哪项运动？
      say: I want to try [climbing]. | 我想试试攀岩。
    - A1: Which sport is most popular where you live? | 你们那里什么运动最受欢迎？
      say: The most popular one is [basketball]. | 最受欢迎的是篮球。
    - B1: What keeps you going when you don't feel like exercising? | 不想锻炼的时候，是什么让你坚持下去？
      say: I remind myself that [I will feel better afterwards]. | 我提醒自己练完会更舒服。
    - B1: How much does winning matter in sport, in your view? | 你觉得在运动中输赢有多重要？
      say: I think [having fun matters more]. | 我觉得开心更重要。
    - A1: How do you like to relax instead? | 那你喜欢怎么放松？
      say: I like to [listen to music]. | 我喜欢听音乐。
      instead: true

music:
  title: music | 音乐
  cues: music, song, singer, sing, band, concert, karaoke, 音乐, 唱歌, 听歌, 歌手, 钢琴, 吉他, 演唱会, 乐队
  assumes: music
  next: films
  mine: I'm an AI, so I know about music but can't enjoy it as you do. | 我是 AI，了解音乐，却不能像你那样欣赏它。
  questions:
    - A1: What music do you like? | 你喜欢什么音乐？
      B1: What kind of music have you been listening to lately? | 你最近在听什么类型的音乐？
      say: I like [pop music]. | 我喜欢流行音乐。
    - A1: What do you like about the {it}? | 你喜欢这种乐器的哪一点？
      B1: What drew you to the {it}? | 这种乐器哪里吸引了你？
      say: I like [its sound]. | 我喜欢它的声音。
      if: piano, guitar, violin, drums, flute, guzheng, cello
    - A1: What do you like about {it}? | 你喜欢这类音乐的哪一点？
      say: It makes me feel [happy]. | 它让我很开心。
      if: jazz, rap, hip hop, K-pop, classical music, rock music, pop music, folk music
    - A1: When do you listen to music? | 你什么时候听音乐？
      say: I listen to music [on the bus]. | 我在公交车上听音乐。
    - A1: Who is your favourite singer? | 你最喜欢的歌手是谁？
      say: My favourite singer is [from my hometown]. | 我最喜欢的歌手来自我的家乡。
      unless: singer, band, fan, his, her
    - A1: What do you listen to when you want to relax? | 想放松的时候你听什么？
      say: I listen to [piano music]. | 我听钢琴曲。
    - A1: Which instrument has the nicest sound for you? | 你觉得哪种乐器的声音最好听？
      say: For me, it is [the guitar]. | 我觉得是吉他。
    - B1: Which song brings back a memory for you? | 哪首歌会勾起你的回忆？
      say: There is a song that reminds me of [my school days]. | 有一首歌会让我想起学生时代。
    - B1: How does music change your mood? | 音乐会怎样改变你的心情？
      say: It helps me [calm down]. | 它能帮我平静下来。

films:
  title: films and TV | 电影和电视
  cues: film, movie, cinema, TV, television, drama, series, TV show, actor, Netflix, video, 电影, 电视, 追剧, 看剧, 动画, 动漫, 综艺, 视频
  assumes: film, movie
  next: books
  mine: I'm an AI, so I can't watch anything, but I like a good story. | 我是 AI，什么也看不了，不过我喜欢好故事。
  questions:
    - A1: What do you like to watch? | 你喜欢看什么？
      B1: What have you watched recently that you enjoyed? | 你最近看了什么好看的？
      say: I like to watch [funny films]. | 我喜欢看搞笑的电影。
    - A1: What do you like about {it}? | 你喜欢它的哪一点？
      say: I like [the stories]. | 我喜欢里面的故事。
      if: cartoons, anime, comedies, action movies, action films, horror movies, horror films, documentaries, science fiction, Marvel
    - A1: Who is your favourite character? | 你最喜欢哪个角色？
      say: My favourite character is [the Monkey King]. | 我最喜欢的角色是孙悟空。
      unless: character
    - A1: Do you prefer watching films at home or at the cinema? | 你更喜欢在家还是去电影院看电影？
      say: I prefer watching them [at home]. | 我更喜欢在家看。
      unless: home, cinema
    - A1: Which film or show can you watch again and again? | 哪部电影或节目你百看不厌？
      say: I can watch [old cartoons] again and again. | 老动画片我百看不厌。
    - A1: What do you want to watch next? | 接下来你想看什么？
      say: I want to watch [a new comedy]. | 我想看一部新喜剧。
    - B1: What matters more to you in a film, the story or the acting? | 看电影时你更看重故事还是表演？
      say: For me, [the story] matters more. | 对我来说故事更重要。
    - B1: Which film would you tell everyone to see, and why? | 你会向所有人推荐哪部电影？为什么？
      say: I would recommend [Coco, because it is so moving]. | 我会推荐《寻梦环游记》，因为它很感人。

books:
  title: books | 读书
  cues: book, read, story, library, author, writer, 读书, 看书, 阅读, 小说, 漫画, 图书馆
  assumes: book, read
  next: travel
  mine: I'm an AI, so I don't read for fun, but I like hearing about books. | 我是 AI，不会读书消遣，不过我喜欢听人聊书。
  questions:
    - A1: What do you like to read? | 你喜欢读什么？
      B1: What sort of things do you like reading? | 你喜欢读哪一类的东西？
      say: I like to read [stories about animals]. | 我喜欢读动物故事。
    - A1: What do you like about {it}? | 你喜欢它的哪一点？
      say: I like [the characters]. | 我喜欢里面的人物。
      if: Harry Potter, comics, manga, novels, poetry, detective stories, history books
    - A1: Where do you like to read? | 你喜欢在哪里看书？
      say: I like to read [in bed]. | 我喜欢在床上看书。
    - A1: Do you prefer paper books or reading on a screen? | 你更喜欢纸质书还是在屏幕上看？
      say: I prefer [paper books]. | 我更喜欢纸质书。
      unless: paper, Kindle, screen, phone
    - A1: Which story did you love as a child? | 你小时候喜欢哪个故事？
      say: I loved [Journey to the West]. | 我喜欢《西游记》。
    - A1: How do you choose your next book? | 你是怎么挑下一本书的？
      say: I [ask my friends]. | 我会问朋友。
    - B1: Has a book ever changed the way you think about something? | 有没有哪本书改变过你对某件事的看法？
      say: One book made me think about [how I use my time]. | 有一本书让我思考自己是怎么用时间的。
    - B1: If you wrote a book, what would it be about? | 如果你写一本书，会写什么？
      say: It would be about [my grandparents]. | 我会写我的祖父母。
    - A1: What do you like to watch or listen to instead? | 那你喜欢看什么或听什么？
      say: I like to [watch short videos]. | 我喜欢看短视频。
      instead: true

art:
  title: art and photos | 艺术和摄影
  cues: art, draw, paint, museum, photo, photography, camera, 画画, 绘画, 艺术, 美术, 摄影, 拍照, 博物馆
  next: music
  mine: I'm an AI, and I can't draw or see pictures here. | 我是 AI，在这里既不会画画，也看不了图片。
  questions:
    - A1: What kind of pictures do you like? | 你喜欢什么样的图画或照片？
      B1: What kind of art or photography appeals to you? | 什么样的艺术或摄影作品吸引你？
      say: I like pictures of [the sea]. | 我喜欢大海的图片。
    - A1: What do you like to {it}? | 你喜欢画什么？
      say: I like to draw [animals]. | 我喜欢画动物。
      if: draw, paint
      unless: cat, dog, animal, flower, people, picture of
    - A1: What is your favourite colour? | 你最喜欢什么颜色？
      say: My favourite colour is [blue]. | 我最喜欢蓝色。
    - A1: What do you take photos of? | 你喜欢拍什么？
      say: I take photos of [my friends]. | 我拍我的朋友。
    - A1: What is on the walls of your room? | 你房间的墙上有什么？
      say: There is [a map of the world]. | 有一张世界地图。
    - B1: What makes a picture stay in your mind? | 什么样的画面会让你难忘？
      say: I remember pictures that [tell a story]. | 我会记住有故事的画面。
    - B1: Do you think anyone can learn to be creative? | 你觉得人人都能学会创作吗？
      say: I think [it mostly takes practice]. | 我觉得主要靠练习。

animals:
  title: animals and pets | 动物和宠物
  cues: animal, pet, zoo, dog, cat, puppy, kitten, bird, parrot, turtle, hamster, goldfish, 动物, 宠物, 猫, 狗, 兔子, 恐龙
  assumes: animal
  next: weather
  mine: I'm an AI, so I've never met an animal, but I like hearing about them. | 我是 AI，从没见过动物，不过我喜欢听人聊它们。
  questions:
    - A1: What animal do you like best? | 你最喜欢什么动物？
      B1: Which animals do you find most interesting? | 你觉得哪些动物最有意思？
      say: I like [pandas] best. | 我最喜欢熊猫。
    - A1: What does your pet like to do? | 你的宠物喜欢做什么？
      say: My pet likes to [sleep in the sun]. | 我的宠物喜欢晒着太阳睡觉。
      if: my dog, my cat, my puppy, my kitten, my rabbit, my hamster, my pet, have a dog, have a cat, have a puppy, have a rabbit, have a hamster, have a pet
      unless: likes to, loves to, die, dead, sick, ill
    - A1: What do you like about {it}? | 你喜欢它们的哪一点？
      say: They are [cute and clever]. | 它们又可爱又聪明。
      if: dogs, cats, pandas, rabbits, tigers, lions, elephants, dolphins, horses, dinosaurs, monkeys, penguins, sharks
      unless: my dog, my cat, my rabbit, have, cute
    - A1: Which animal do you want to see one day? | 你希望有一天能见到哪种动物？
      say: I want to see [a whale]. | 我想看鲸鱼。
    - A1: Are you afraid of any animals? | 你有害怕的动物吗？
      say: I am afraid of [snakes]. | 我怕蛇。
      unless: afraid, scared
    - A1: If an animal could talk, what would you ask it? | 如果动物会说话，你想问它什么？
      say: I would ask [what it dreams about]. | 我想问它会梦到什么。
    - A1: Which animals can you see near your home? | 你家附近能看到哪些动物？
      say: I can see [birds and squirrels]. | 我能看到鸟和松鼠。
    - B1: What can people learn from living with an animal? | 和动物一起生活，人能学到什么？
      say: They can learn [to be patient]. | 他们能学会耐心。
    - B1: How do you feel about keeping animals in zoos? | 你怎么看把动物养在动物园里？
      say: I think zoos [can protect rare animals]. | 我觉得动物园可以保护珍稀动物。

travel:
  title: travel | 旅行
  cues: travel, trip, holiday, vacation, abroad, tourist, beach, flight, 旅行, 旅游, 度假, 假期, 出国, 暑假, 寒假
  assumes: travel
  next: hometown
  mine: I'm an AI, so I only travel through other people's stories. | 我是 AI，只能在别人的故事里旅行。
  questions:
    - A1: Where do you want to go one day? | 你以后想去哪里？
      B1: Where would you most like to travel to? | 你最想去哪里旅行？
      say: I want to go to [the seaside]. | 我想去海边。
    - A1: What do you like about {it}? | 你喜欢那里的什么？
      B1: What interests you most about {it}? | 那里最吸引你的是什么？
      say: I like [the food and the old streets]. | 我喜欢那里的美食和老街。
      if: Japan, Thailand, Korea, France, Paris, London, England, America, Australia, Canada, Italy, Spain, Germany, Singapore, Iceland, New York, Tokyo, New Zealand, Yunnan, Tibet, Sanya, Hainan, Xinjiang, Beijing, Shanghai, Guangzhou, Shenzhen, Chengdu, Chongqing, Hangzhou, Nanjing, Xi'an, Suzhou, Qingdao, Xiamen, Harbin, Hong Kong
    - A1: Who do you like to travel with? | 你喜欢和谁一起旅行？
      say: I like to travel with [my parents]. | 我喜欢和父母一起旅行。
      unless: with, alone, myself
    - A1: Do you prefer the mountains or the sea? | 你更喜欢山还是海？
      say: I prefer [the sea]. | 我更喜欢海。
      unless: mountain, sea, beach
    - A1: What do you always take on a trip? | 你旅行时总会带什么？
      say: I always take [my camera]. | 我总会带相机。
    - A1: What is the best place that you have visited? | 你去过的最好的地方是哪里？
      say: The best place was [a small island]. | 最好的是一座小岛。
    - A1: What do you like to bring home from a trip? | 旅行回来你喜欢带什么？
      say: I like to bring home [local snacks]. | 我喜欢带当地的小吃。
    - B1: Do you prefer to plan a trip carefully or to see what happens? | 你更喜欢仔细规划旅行，还是走到哪儿算哪儿？
      say: I prefer to [plan the main things]. | 我更喜欢把主要的事安排好。
    - B1: What has surprised you most in a place that was new to you? | 到了陌生的地方，最让你意外的是什么？
      say: I was surprised by [how friendly people were]. | 人们那么友好，让我很意外。
    - A1: What place near your home do you like? | 你家附近有什么你喜欢的地方？
      say: I like [the park by the river]. | 我喜欢河边的公园。
      instead: true

festivals:
  title: festivals and birthdays | 节日和生日
  cues: festival, New Year, Christmas, birthday, party, gift, celebrate, 节日, 春节, 过年, 新年, 中秋, 端午, 圣诞, 生日, 礼物
  next: food
  mine: I'm an AI, so I have no birthday and no holidays. | 我是 AI，没有生日，也不过节。
  questions:
    - A1: What is your favourite festival? | 你最喜欢哪个节日？
      B1: Which festival means the most to you? | 哪个节日对你最有意义？
      say: My favourite festival is [the Spring Festival]. | 我最喜欢的节日是春节。
    - A1: What do you like to do on a birthday? | 过生日时你喜欢做什么？
      say: I like to [eat cake with my friends]. | 我喜欢和朋友一起吃蛋糕。
      if: birthday
    - A1: What special food do you eat on special days? | 在特别的日子里，你会吃什么特别的东西？
      say: We eat [dumplings]. | 我们吃饺子。
      unless: eat, dumplings, mooncakes, cake
    - A1: What gift do you like to get? | 你喜欢收到什么礼物？
      say: I like to get [books]. | 我喜欢收到书。
      unless: gift, present, give
    - A1: Who do you like to spend holidays with? | 你喜欢和谁一起过节？
      say: I like to spend them with [my cousins]. | 我喜欢和表兄妹一起过。
    - B1: Which tradition would you like to keep alive? | 你希望把哪个传统延续下去？
      say: I would like to keep [the family dinner]. | 我希望把团圆饭延续下去。
    - B1: How is the way people celebrate changing? | 人们庆祝的方式正在发生什么变化？
      say: These days, more people [travel instead of going home]. | 如今更多人选择旅行，而不是回家。
