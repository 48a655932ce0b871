# What has gone wrong, or weighs on them. Of two in one message, the first here counts. A grave one has the topic `bad_day`.

bereaved:
  topic: bad_day
  cues: die, dead, passed away, funeral, lost, gone, widow
  rules_out: wife, husband, grandma, grandpa, grandmother, grandfather, brother, sister
  heard: |
    My grandfather passed away last year | my wife died three years ago | My mother is not here any more, she died in spring
    I lost my father to cancer | my grandma is died, I miss her very much | We had the funeral of my uncle on Monday
    my best friend died in an accident | He is gone now, he died when I was ten | I am a widow | she passed away | 我奶奶去世了
    我老伴前年走了 | 我爸爸过世很多年了
  replies:
    - I'm so sorry for your loss. | 请节哀。
    - I'm really sorry to hear that. | 听到这个消息我真的很难过。
  questions:
    - A1: If you want to share, what is a good memory that you have? | 如果你愿意说，你有什么美好的回忆？
      say: I remember [our long walks]. | 我记得我们一起散步的时光。

pet_died:
  topic: bad_day
  cues: die, dead, passed away, funeral, lost, gone, widow, to sleep
  rules_out: dog, cat, pet, animal
  heard: |
    My dog died yesterday | our old cat passed away last month | my hamster is dead | We had to put our dog to sleep
    I had a rabbit but it died | my fish died this morning and I cried | I used to have a cat, she died last winter | 我的猫死了
    我家狗狗上周走了
  replies:
    - I'm so sorry. A pet is part of the family. | 我很难过。宠物也是家人。
  questions:
    - A1: If you want to share, what do you remember best about your pet? | 如果你愿意说，关于它你记得最清楚的是什么？
      say: I remember [how it met me at the door]. | 我记得它在门口迎接我的样子。

pet_ill:
  topic: bad_day
  cues: sick, ill, vet, hospital, hurt, weak, operation, vomit, problem, can't, doesn't eat
  heard: |
    My cat is sick | my dog doesn't eat anything, I am worried | I took my puppy to the vet, he has a stomach problem
    My parrot got ill on Monday | the vet said she needs an operation | my old cat is very weak and has bad kidneys
    my rabbit hurt its leg | 我的狗生病了 | 猫咪吐了，带它去了宠物医院 | yesterday my cat was sick and I took her to the animal hospital
    my dog is very old and can't walk any more | my cat vomits and doesn't eat | our puppy had an operation
  replies:
    - Oh no, poor thing. | 哎呀，真可怜。
  questions:
    - A1: How is your pet doing now? | 它现在怎么样了？
      say: It is [a little better today]. | 它今天好一点了。
      unless: better, now
    - A1: What can you do to help it rest? | 你能做些什么让它好好休息？
      say: I can [keep it warm]. | 我可以给它保暖。

someone_ill:
  topic: bad_day
  cues: sick, ill, hurt, hospital, fever, weak, operation, cancer, health, broke, cough
  heard: |
    My mother is in hospital | my son has a fever | My uncle is very weak now | my father is sick and I take care of him
    grandma fell down and broke her hip | My husband will have an operation next week | my baby is ill, she coughs all night
    my friend has cancer | my dad's health is not good | 我妈住院了 | 孩子发烧了 | 爷爷身体不太好 | I took my father to the hospital today
    my wife is sick in bed | last week she hurt her back | he fell and hurt his knee | she has trouble walking now | my daughter has a cold so I stay home
  replies:
    - I'm sorry. That must be a worry. | 真让人难过，你一定很担心。
  questions:
    - A1: How are things now? | 现在情况怎么样？
      say: Things are [a little better today]. | 今天好一点了。
      unless: better, now
    - A1: Is there someone who can help you? | 有人能帮帮你吗？
      say: Yes, [my sister] helps me. | 有，我姐姐会帮我。

ill:
  topic: health
  heard: |
    I have a cold | I am sick today | I've got a terrible headache | I don't feel well | I caught the flu and stayed in bed
    my stomach hurts | I have fever and cough | my throat is very sore | I am not comfortable today, maybe I'm ill
    I have a toothache | my back is painful these days | 我感冒了 | 今天不舒服，头疼 | 我发烧了 | I feel dizzy and weak
    I went to see the doctor because I am not well | my eyes hurt | I have a runny nose
  replies:
    - Oh no. I hope you feel better soon. | 哎呀，希望你快点好起来。
  questions:
    - A1: Can you get some rest today? | 你今天能休息一下吗？
      say: Yes, I will [go to bed early]. | 能，我会早点睡。
      unless: rest, bed

injured:
  topic: health
  heard: |
    I broke my leg | I hurt my knee playing football | I fell off my bike and hurt my arm | I twisted my ankle
    I won the match but I injured my shoulder | I cut my finger when cooking | I had an accident last week | a dog bit me
    I can't run now because of my injury | 我脚崴了 | 我摔了一跤，受伤了 | I stopped running because my knee hurts
    I hurt my back last month
  replies:
    - Ouch, I'm sorry to hear that. | 哎哟，听着就疼。
  questions:
    - A1: Is it getting better? | 好一些了吗？
      say: Yes, it is [much better now]. | 是的，现在好多了。
      unless: better

overtime:
  topic: work
  heard: |
    I work overtime every day | I have to work until midnight | my boss makes us stay late at the office | We work 996
    I must work on weekends too | I worked twelve hours today | I got home from work at eleven pm again
    too much overtime and no extra pay | I do a lot of night shifts | 天天加班 | 昨天又加班到十点
    I have to work this Saturday and Sunday | work work work, I have no life | I finish work at ten every night
    no holiday for me, only work
  replies:
    - Those are long hours. That isn't easy. | 工作时间这么长，真不容易。
  questions:
    - A1: How do you keep going on days like that? | 这样的日子你是怎么撑下来的？
      say: I [drink coffee and take short breaks]. | 我喝咖啡，再抽空歇一会儿。
    - A1: What would make your work easier? | 怎样能让你的工作轻松一些？
      say: It would help to [have fewer meetings]. | 少开点会就好了。

told_off:
  topic: bad_day
  cues: shout, yell, scold, criticize, criticise, angry, blame, rude, told off, complain
  heard: |
    My boss shouted at me | the manager criticized me in front of everyone | my teacher scolded me today
    a customer yelled at me | My mum was angry with me | my boss blamed me for his mistake
    a client was very rude to me and said I am useless | I got told off for being late
    my leader is not satisfied with my report and he got angry | a passenger complained about me | 今天被老板骂了 | 被老师批评了 | 客户冲我发火
    the patient shouted at me | a man at work said I am lazy | a client complained about me today | 今天被客户投诉了 | 领导当众说了我一顿
  replies:
    - I'm sorry. That never feels good. | 真遗憾，这种事谁都不好受。
  questions:
    - A1: What did you want to say at that moment? | 当时你心里想说什么？
      say: I wanted to say [that I did my best]. | 我想说我已经尽力了。

unhappy_at_work:
  topic: bad_day
  heard: |
    I want to quit my job | I hate my job | my work is so boring and I want to leave | I am thinking about resigning
    I don't like my boss | my colleagues are difficult and I am not happy there | I am burned out at work
    the salary is low and the pressure is high | my manager is terrible | 我想辞职 | 不想上班了 | 工作干得不开心
    my boss made me rewrite the report ten times | my manager asked me to change the slides again and again
    my colleague always gives me his work | the boss changed his mind again and I had to redo everything
    my coworker is lazy and I do everything | too many useless meetings at my company | 同事总把活推给我
  replies:
    - It sounds as if work is hard at the moment. | 听起来你最近工作得不太顺心。
  questions:
    - A1: What would a better job look like for you? | 对你来说，更好的工作是什么样的？
      say: A better job would [leave me more free time]. | 更好的工作能让我有更多空闲时间。

jobless:
  topic: bad_day
  heard: |
    I lost my job | I was fired last week | I got laid off | The company is closing our office | I can't find a job
    I sent many CVs but nobody replied | I failed the interview | they rejected my application
    I have been unemployed for six months | my shop had to close | 我被裁员了 | 找不到工作 | 面试没过
    I am looking for a job but it is very hard | I didn't get the offer
  replies:
    - I'm sorry. That's a hard thing to face. | 真遗憾，这种事很难面对。
  questions:
    - A1: What would you like to do next? | 接下来你想做什么？
      say: I would like to [try a smaller company]. | 我想试试小一点的公司。

failed:
  topic: bad_day
  heard: |
    I failed my exam | I didn't pass the test | I got a bad score in maths | I did badly in the final
    I failed it twice already | my grades are getting worse | I failed my driving test | my IELTS score was too low
    I only got 55 points | 我考砸了 | 这次没考好 | 又挂科了 | my score is not good this time
    I made many mistakes in the test and mum will be angry
  replies:
    - I'm sorry. One result isn't the whole story. | 真遗憾。一次成绩说明不了一切。
  questions:
    - A1: Which part do you want to work on next? | 接下来你想加强哪一部分？
      say: I want to work on [listening]. | 我想加强听力。

exam_nerves:
  topic: exams
  heard: |
    I am nervous about my exam | I have a test tomorrow and I'm not ready | the exam is next month and I feel very stressed
    I'm afraid I will fail | gaokao gives me so much pressure | I worry about the speaking test
    too many exams this week, I'm so anxious | 明天考试好紧张 | 快考试了压力好大 | I have a big exam on Friday and I am scared
    I have no time to review for the exam
  replies:
    - Exams make many people nervous. | 考试让很多人都紧张。
  questions:
    - A1: Which part do you feel most ready for? | 哪一部分你准备得最好？
      say: I feel most ready for [reading]. | 阅读我准备得最好。

homework:
  topic: school
  cues: too much, too many, so many, so much, a lot, hate, until, endless, extra
  heard: |
    I have too much homework | so many homework today | I do homework until eleven every night | I hate homework
    the teacher gives us a lot of homework | I haven't finished my homework yet, it's endless
    I have extra classes all weekend | 作业太多了 | 作业写不完 | 周末还要上补习班
  replies:
    - That's a lot of schoolwork. | 功课可真不少。
  questions:
    - A1: What do you like to do when it is all finished? | 全都做完以后，你喜欢做什么？
      say: I like to [play outside]. | 我喜欢去外面玩。

hard_subject:
  topic: school
  heard: |
    Maths is too difficult for me | I hate physics | I don't like school | I am bad at chemistry
    I can't understand the lessons | history class is so boring | my major is really hard | 数学太难了 | 我不喜欢上学
  replies:
    - School isn't always easy. | 上学并不总是轻松的。
  questions:
    - A1: What would make it better for you? | 怎样会让你觉得好一些？
      say: It would be better with [more examples]. | 多一些例子就好了。

quarrel:
  topic: bad_day
  heard: |
    I had a fight with my friend | I quarrelled with my roommate | my husband and I argued last night
    I had an argument with my mother | my best friend doesn't talk to me now | my sister is angry with me
    my parents always fight | my friend lied to me | my teenage son won't listen to me and we argue | 我跟朋友吵架了 | 和室友闹矛盾了
    my girlfriend is angry with me | my friend didn't invite me and I feel hurt | 跟老公吵了一架
  replies:
    - I'm sorry. It hurts when that happens with someone close. | 真遗憾。和亲近的人闹成这样很难受。
  questions:
    - A1: What do you hope will happen next? | 你希望接下来怎么样？
      say: I hope [we can talk calmly]. | 我希望我们能心平气和地谈谈。

heartbreak:
  topic: bad_day
  cues: broke up, break up, left me, divorced, cheated, ex, love, said no
  heard: |
    I broke up with my boyfriend | my girlfriend left me | we got divorced last year | he cheated on me
    she doesn't love me any more | I told her I like her but she said no | I still think about my ex | 我分手了 | 失恋了
  replies:
    - I'm sorry. That takes time to get over. | 真遗憾，这需要时间才能走出来。
  questions:
    - A1: Who is good to talk to at times like this? | 这种时候你可以找谁聊聊？
      say: I can talk to [my best friend]. | 我可以找最好的朋友聊。

lonely:
  topic: bad_day
  cues: lonely, alone, no friend, nobody, no one
  heard: |
    I feel lonely | I feel lonely in this city these days | I have no friends here | nobody talks to me
    I stay at home alone all day and have no one to talk to | it is hard to make friends in a new country
    my children are far away and the house is so quiet | I always eat alone | my classmates don't play with me
    a bit lonely since I moved abroad | 我很孤独 | 在这边没什么朋友
  replies:
    - I'm sorry. Feeling alone is hard. | 真遗憾，孤单的感觉很不好受。
  questions:
    - A1: Is there someone that you like to call or write to? | 有没有你愿意打电话或写信联系的人？
      say: Yes, I often call [my sister]. | 有，我常给姐姐打电话。
    - A1: What do you enjoy that you could do with other people? | 你喜欢的事里，有什么可以和别人一起做？
      say: I could [join a walking group]. | 我可以参加徒步小组。

homesick:
  topic: hometown
  cues: homesick, home, hometown, miss it, my country, miss the, old life
  heard: |
    I am homesick | I miss my hometown | I miss home so much | I miss the food from my country
    it's my home town and I miss it terribly | I haven't been back home for three years | I miss my old life there | 我想家了
    很想念家乡 | I love that place and I miss it already
  replies:
    - It's hard to be far from home. | 离家远是很不好受的。
  questions:
    - A1: What do you miss most? | 你最想念的是什么？
      say: I miss [my mum's cooking]. | 我想念妈妈做的饭。
      unless: food
    - A1: What helps you feel closer to home? | 什么能让你觉得离家近一些？
      say: It helps to [cook food from home]. | 做家乡菜会有帮助。

missing:
  topic: friends
  cues: miss, far, away, moving, moved, distance
  heard: |
    I miss my family | I will really miss him | My friend left and I miss her a lot | my sister is moving abroad and I'm sad
    my best friend moved to another city | I miss my grandson, he lives far away
    my daughter lives overseas, I see her once a year | my boyfriend is in another country, long distance is hard
    I miss my mum | 我很想我女儿 | 好朋友要走了，舍不得 | I miss her very much | I miss hanging out with my friends
    it's hard to be away from the people I love | my sister is moving away and I am a bit sad
  replies:
    - It's hard to miss someone. | 想念一个人是很不好受的。
  questions:
    - A1: What do you like to remember about your time together? | 你们在一起的时光里，你最喜欢回想什么？
      say: I like to remember [our long talks]. | 我喜欢回想我们的长谈。

sad:
  topic: bad_day
  cues: sad, unhappy, upset, mood, down, want to cry, depressed, disappointed, not happy, terrible
  heard: |
    I am sad | I feel a bit sad today | I'm not happy | I am in a bad mood | I feel down lately | today I have no mood
    I feel terrible | I want to cry | I'm so upset | I feel depressed these days | I am really disappointed | 我今天很难过 | 心情不好
    不开心 | 有点郁闷 | I feel a little low, I don't know why | today I am not happy | sometimes I feel depressed
    I have been feeling really down
  replies:
    - I'm sorry that you feel that way. | 你有这种感觉，我很难过。
    - I'm sorry to hear that. | 听你这么说，我很难过。

bad_day:
  topic: bad_day
  cues: day, today, week, I, life, everything, things
  heard: |
    I had a bad day | today is terrible | my day is not good | it has been an awful week | everything went wrong today
    I'm so unlucky today | worst day ever | things are not going well | something bad happened | life is hard recently
    今天很糟糕 | 今天真倒霉 | 最近过得不太好 | terrible | not good | not very good | very bad
  replies:
    - Oh, I'm sorry to hear that. | 唉，听你这么说真遗憾。
    - That sounds hard. | 听起来很不容易。

angry:
  topic: bad_day
  heard: |
    I am so angry | it's not fair | I feel wronged, it was not my fault | that made me really mad | I'm so annoyed with him
    they treated me badly | my classmates laughed at me | my colleague took the credit for my work | people look down on me
    气死我了 | 我觉得很委屈 | 好烦啊 | it's so annoying | it was not my fault but they blame me | 烦死了 | it's so frustrating
  replies:
    - That sounds really upsetting. | 听起来真让人难受。
  questions:
    - A1: What would put things right for you? | 怎样才能让你觉得事情解决了？
      say: I would like [an apology]. | 我想要一个道歉。

stressed:
  topic: bad_day
  cues: stress, stressed, stressful, pressure, anxious, overwhelmed, deadline, too much
  heard: |
    I am very stressed | I have so much pressure | I feel stressful recently | the deadline is coming and I can't finish
    everything is too much for me | I'm overwhelmed by work and family | my parents expect too much from me
    my thesis is driving me crazy | I feel anxious all the time | 压力好大 | 最近很焦虑 | I have burnout
    I am not in a good moment of my life
  replies:
    - That sounds like a lot of pressure. | 听起来压力很大。
  questions:
    - A1: What is one small thing that you could do first? | 你可以先做哪一件小事？
      say: First I could [make a list]. | 我可以先列个清单。

worried:
  cues: worry, worried, nervous, anxious, afraid I, scared that
  heard: |
    I am a bit worried | I'm nervous about it | I am excited but also a little nervous
    to be honest I'm afraid I won't fit in there | I worry that I won't understand people
    I'm scared that something will go wrong | I am worried about my future | happy but a bit worry too
    I'm nervous about my presentation | I don't know if I can do it | I worry about my son | I am worry about him | so I am worried about her | 我有点担心 | 心里很紧张
    I'm a little nervous that people won't like me | I am worried I won't find a flat in time
    a little worry, I must leave my dog at home | I'm afraid I can't follow the local accent
    I have a speech tomorrow and I'm a bit nervous | I'm not sure I am good enough | I am worried about the visa
    excited but a bit worried about the cost
  replies:
    - It's natural to worry about that. | 担心这个很正常。
    - I can understand that worry. | 这种担心我能理解。
  questions:
    - A1: What would help you feel calmer about it? | 什么能让你安心一些？
      say: It would help to [make a plan]. | 做个计划会有帮助。

short_of_money:
  topic: money
  cues: I have no, I am, my, afford, expensive, rent, cost, broke
  heard: |
    I have no money | I am worried about money | everything is so expensive now | the rent is too high | I can't afford it
    I want to go but it costs too much | I'm broke this month | my salary is not enough
    houses are too expensive for young people | 没钱了 | 房租太贵 | my landlord raised the rent
    I never go abroad because I have no money | the tickets are too expensive for me
  replies:
    - Money can be a real worry. | 钱的事确实让人操心。
  questions:
    - A1: What is your best way to save a little? | 你省钱最好的办法是什么？
      say: I [cook at home]. | 我在家做饭。

lost_something:
  heard: |
    I lost my phone | someone stole my bike | I left my wallet on the bus | I can't find my keys
    my laptop broke and I lost my files | my phone fell in the water | my car broke down | my dog ran away | 我手机丢了 | 电脑坏了
    I lost my passport on the trip | I left my bag in the taxi | I lost my keys | my umbrella is gone
    I dropped my phone and the screen broke
  replies:
    - Oh no, that's bad luck. | 哎呀，真不走运。
  questions:
    - A1: What will you do about it? | 你打算怎么办？
      say: I will [ask for help]. | 我会找人帮忙。
      unless: found, will

delayed:
  topic: transport
  heard: |
    I missed the bus and was late | They cancelled my flight | I was stuck in traffic for two hours | the train was delayed
    I was late for work this morning | the subway is so crowded every day | my commute takes too long
    I overslept and arrived late | 今天迟到了 | 路上堵死了 | my train has been standing still for half an hour
    I waited forty minutes for the bus | the traffic was terrible this morning
    the subway has too many people in the morning
  replies:
    - Oh, that's annoying. | 唉，真烦人。
  questions:
    - A1: Does that happen a lot? | 这种情况多吗？
      say: It happens [about once a month]. | 大概一个月一次。
      unless: every, always, often

got_wet:
  topic: weather
  heard: |
    It rained and I forgot my umbrella | I got all wet in the rain | my shoes and clothes are wet
    raining all day and I have no umbrella | I hate this rainy weather | the typhoon is coming and we can't go out
    下雨没带伞，淋湿了
  replies:
    - Oh dear, that's no fun. | 哎呀，那可不好受。
  questions:
    - A1: What kind of weather would you like instead? | 那你想要什么样的天气？
      say: I would like [a warm, dry day]. | 我想要温暖干爽的天气。

let_down_by:
  heard: |
    I was not happy with the food at that place | the hotel was dirty and the service was bad | the film was a waste of time
    the trip was disappointing | I bought it online and the quality is awful | it was much worse than I expected | 那家店太难吃了
    体验很差 | it was terrible | it was really bad
  replies:
    - Oh, that's a pity. | 唉，真可惜。
  questions:
    - A1: What would you do differently next time? | 下次你会怎么做？
      say: Next time I would [read the reviews first]. | 下次我会先看评价。

lost_the_match:
  heard: |
    We lost the game | my team lost again | I lost the match yesterday | we were beaten three nil | I came last in the race
    my team always loses, I suffer a lot | 我们输了 | 比赛输了
  replies:
    - Oh, bad luck. | 唉，运气不好。
  questions:
    - A1: What could go better next time? | 下次哪里可以做得更好？
      say: We could [work together more]. | 我们可以配合得更好。

noise:
  topic: home
  cues: noisy, noise, loud, loudly, roommate, neighbour, neighbor, landlord
  heard: |
    My neighbours are so noisy | my roommate talks on the phone at midnight | the people upstairs make noise all night
    my roommate never cleans | my landlord doesn't fix anything | he snores so loudly that I can't sleep | 室友太吵了 | 楼上天天装修
  replies:
    - That's hard to live with. | 这样住着可真难受。
  questions:
    - A1: Have you tried to talk about it with them? | 你试过和对方谈谈吗？
      say: Yes, but [nothing changed]. | 试过，但没什么变化。
      unless: told, said, asked

parenting:
  topic: children
  heard: |
    my son never listens to me | my daughter plays with her phone all day | my baby cries all night
    it's so hard to make my kid do homework | my teenager doesn't talk to me | looking after two children is exhausting
    my child is very naughty and I get angry | 孩子不听话 | 辅导孩子作业太累了
  replies:
    - Being a parent can be hard work. | 当家长有时真的很辛苦。
  questions:
    - A1: What works best on a good day? | 顺利的时候，什么办法最管用？
      say: It works best when [we talk calmly]. | 心平气和地谈最管用。

monday:
  topic: work
  cues: Monday, don't want, early, again
  heard: |
    I hate Mondays | it's Monday again, I don't want to go to work | the holiday is over and I must go back to work
    I hate getting up early | I don't want to go to school tomorrow | 又是周一，不想上班 | 假期结束了，好难过
  replies:
    - It's hard to get going on days like that. | 这样的日子确实很难提起劲。
  questions:
    - A1: What helps you get through the morning? | 什么能帮你撑过上午？
      say: It helps to have [a big coffee]. | 来一大杯咖啡会有帮助。

starting_over:
  topic: work
  heard: |
    my degree is not accepted in this country | I was a doctor at home but here I can only do simple jobs
    I have to start again from zero | I must take the licence exam again | nobody here values my experience
    I am too old to change my career | 一把年纪了还要从头再来
  replies:
    - Starting again after all that work is hard. | 付出了那么多还要从头再来，真不容易。
  questions:
    - A1: Which of your skills are you proudest of? | 你最引以为傲的本领是什么？
      say: I am proudest of [how I work with people]. | 我最得意的是善于和人打交道。

torn:
  cues: don't know, can't decide, not sure, should, confused, lost
  heard: |
    I don't know what to do with my life | I can't decide whether to stay or leave | I feel lost about my future
    I'm not sure if I should work or keep studying | I don't know which job to choose | 我很迷茫 | 不知道该考研还是工作
  replies:
    - That isn't an easy thing to decide. | 这可不好决定。
  questions:
    - A1: What matters most to you in this choice? | 做这个选择时，你最看重什么？
      say: What matters most is [being near my family]. | 最重要的是离家人近。

language_trouble:
  topic: english
  cues: understand, fast, accent, say, speak, answer
  heard: |
    people here speak too fast and I can't understand | I couldn't understand the cashier today
    in meetings I can't say what I think | the doctor asked me something and I didn't know how to answer
    their accent is hard for me | I can't understand my foreign colleagues | 老外说太快了，我听不懂
  replies:
    - That happens to every learner. It's fine to ask people to slow down. | 每个学习者都会遇到这种事。请对方说慢一点没关系的。
  questions:
    - A1: Where would you most like to feel sure of your English? | 你最希望在什么场合对自己的英语有把握？
      say: I would like to feel sure [on the phone]. | 我希望打电话时有把握。

getting_old:
  topic: health
  cues: old, memory, forget, age, eyes
  heard: |
    I am old and my memory is bad | I forget everything at my age | I learn very slowly because I'm old
    my eyes are not good any more | 年纪大了记不住
  replies:
    - There's no hurry. We can go at your pace. | 不着急，按你的节奏来。
  questions:
    - A1: What is easier for you now than when you were young? | 有什么事现在比年轻时更容易了？
      say: It is easier to [be patient]. | 现在更容易有耐心。

not_allowed:
  topic: family
  cues: let me, strict, allowed, only, must, say no, took away
  heard: |
    my mom doesn't let me play | My parents are very strict | mum says I must finish homework first
    I can only play for thirty minutes | my dad took away my phone | I want a dog but my parents say no
    I am not allowed to play on school days | 我妈不让我玩 | 爸妈管得很严
  replies:
    - Rules like that can be hard. | 这样的规矩有时挺难受的。
  questions:
    - A1: Do you think the rule is fair? | 你觉得这个规矩合理吗？
      say: I think it is [fair, but too strict]. | 我觉得合理，但太严了。

pushed_to_marry:
  topic: family
  heard: |
    my parents keep asking when I will get married | my mother pushes me to find a boyfriend
    relatives always ask about marriage and salary | my family arranged another blind date for me | 家里一直催婚
  replies:
    - That sounds like a lot of pressure from the family. | 听起来家里给的压力不小。
  questions:
    - A1: What do you usually say to them? | 你一般怎么跟他们说？
      say: I say [that I am happy as I am]. | 我说我现在这样挺好。

embarrassed:
  heard: |
    I was so embarrassed | I made a stupid mistake today | I sent the wrong file to a customer
    I forgot my words in front of everyone | I called her by the wrong name, so awkward | I messed up at work | 太尴尬了 | 今天犯了个错
  replies:
    - Oh dear. That can happen to anyone. | 哎呀，这种事谁都可能遇到。
  questions:
    - A1: How did it end? | 最后怎么样了？
      say: In the end, [everyone forgot about it]. | 最后大家都忘了这件事。
      unless: in the end, finally

poor_english:
  topic: english
  cues: English, pronunciation, words, mistakes, speak, foreigners
  heard: |
    My English is very bad | my english not good | sorry for my poor English | I am shy to speak English
    I'm afraid of making mistakes | I can read but I can't speak | I always forget words | my pronunciation is terrible
    English is so difficult for me | I get nervous when I talk to foreigners | 我英语不好 | 口语很差，不敢开口
  replies:
    - Don't worry. Mistakes are fine here, and a few words are enough. | 别担心。在这里出错没关系，说几个词就行。
    - Many learners feel that way, and you're practising right now. | 很多学习者都有这种感觉，而你现在就在练习。
  questions:
    - A1: What would you most like to do in English? | 你最想用英语做什么？
      say: I would like to [talk with new people]. | 我想和新朋友聊天。

sleepless:
  topic: health
  cues: can't, couldn't, not, badly, insomnia, enough, only, stayed up, wake up
  heard: |
    I can't sleep at night | I slept badly | I couldn't fall asleep until 3 am | I have insomnia recently
    I only slept four hours | I wake up many times every night | I stayed up too late and now I am sleepy
    I never get enough sleep | 我昨晚失眠了 | 最近睡不好 | I went to bed at three and got up at six | I didn't sleep well last night
  replies:
    - It's hard to get by on little sleep. | 睡不够是很难熬的。
  questions:
    - A1: What usually helps you fall asleep? | 一般什么能帮你入睡？
      say: It helps to [listen to quiet music]. | 听点轻音乐会有帮助。

tired:
  topic: health
  cues: tired, tiring, exhausted, exhausting, sleepy, worn out, energy
  heard: |
    I am very tired today | I'm exhausted | so tired | today I feel very tired, I have no energy
    It was a long and tiring day | I am a little tired and sleepy | not bad but tired | I'm worn out after work
    I just finished a night shift and I'm dead tired | tired, many classes today | 我今天好累 | 累死了 | 有点困，没精神 | so tired
    just finished work, really tired | I'm tired because I worked all day | a bit sleepy | I feel tired every day
  replies:
    - That sounds tiring. | 听起来很累。
    - You need a rest, then. | 那你需要休息一下。
  questions:
    - A1: What do you like to do when you need a break? | 需要歇一歇的时候，你喜欢做什么？
      say: I like to [lie down and listen to music]. | 我喜欢躺着听音乐。

busy:
  topic: today
  heard: |
    I am very busy these days | busy day, a lot of things to do | I have no free time
    I like it but I have no time because of work | recently I don't have time for my hobby
    so busy, I didn't even have lunch | meetings all day long | too much work today | I used to play but now I'm too busy
    my schedule is full every day | 最近太忙了 | 没时间，天天都很忙 | I'm too busy to do it now
    no time, I must work and look after my kids | I don't have any hobby, no time
  replies:
    - You sound really busy. | 听起来你真的很忙。
  questions:
    - A1: What would you do with one free day? | 如果有一天空闲，你会做什么？
      say: I would [sleep late and see friends]. | 我会睡个懒觉，再见见朋友。
