scene_id: hostel_kitchen
title: {en: Swapping travel stories in a hostel, zh: 在青旅聊旅行见闻}
level: B1
minutes: 6
setting:
  en: "You are making dinner in a hostel kitchen. Another traveller, who has been everywhere, starts a conversation. You can make up your trip."
  zh: 你在青年旅舍的厨房做晚饭。一位哪儿都去过的背包客跟你聊了起来。你的旅程可以自己编。
roles:
  agent:
    name: {en: Backpacker, zh: 背包客}
    persona: "Mel, from Australia, eleven months on the road. Warm and a bit of a show-off, who has to top every story."
    voice: female
  user: {en: A fellow traveller, zh: 同住的旅客}
vocabulary:
  must: {so far: 到目前为止, recommend: 推荐, worth: 值得, go wrong: 出岔子, prefer: 更喜欢}
  bonus: {backpacker: 背包客, overrated: 名不副实的, sunrise: 日出}
grammar: [tense, comparison, verb_form]
patterns: [So far I've been to ..., It's worth ...ing., "I'd love to, but ..."]

stages:
  - id: route
    goal: {en: Say where you have been on this trip., zh: 说说你这趟去过哪些地方。}
    lines:
      A2: {en: "Hi, that smells great! This is my twentieth country. Where have you been so far?", zh: 嗨，真香啊！这是我到的第二十个国家。你都去过哪儿了？}
      B1: {en: "Hi, that smells better than my noodles! I'm on country number twenty, myself. Where has your trip taken you so far?", zh: 嗨，这可比我的泡面香多了！我已经走到第二十个国家了。你这一路都去了哪儿？}
    starter: So far I've been to ...
    examples:
      - {en: So far I've been to London and Paris., zh: 到目前为止我去了伦敦和巴黎。}
      - {en: Only here. I arrived yesterday., zh: 只有这儿，我昨天刚到。}
      - {en: I started in Rome and came north by train., zh: 我从罗马出发，坐火车一路北上。}
      - Spain and Portugal.
      - This is my first stop.
      - I spent a week in Thailand before this.
      - Three cities in five days.
    wrong: [I'm going home next week., I'm cooking tomatoes and eggs., Twenty is a lot.]
    reply: {en: "Nice, you're just getting started, then!", zh: 不错，那你才刚上路呢！}

  - id: mishap
    goal: {en: Tell a story about something that went wrong on a trip., zh: 讲一件旅途中出岔子的事。}
    lines:
      A2: {en: "A goat once ate my passport. What's the worst thing that happened to you on a trip?", zh: 有一次我的护照被山羊吃了。你旅行时最倒霉的事是什么？}
      B1: {en: "The disasters make the best stories, like when a goat ate my passport. What's gone wrong for you?", zh: 倒霉事才是最好的故事，比如我的护照被山羊吃了那次。你遇到过什么倒霉事？}
    starter: Once I ...
    examples:
      - {en: Once I missed my flight and had to sleep at the airport., zh: 有一次我误了飞机，只好睡在机场。}
      - {en: My suitcase went to Paris without me., zh: 我的箱子撇下我自己去了巴黎。}
      - {en: Someone stole my wallet on a bus., zh: 有人在公交车上偷了我的钱包。}
      - I got on the wrong train and woke up in another city.
      - My hotel had no hot water.
      - "I got lost at night, and my phone died."
      - "Nothing serious, just a week of rain."
      - "Nothing so far, luckily."
    wrong: [Goats eat everything., I'm going to visit a museum tomorrow., The food here is great.]
    reply: {en: "Well, I think my goat still wins.", zh: 嗯，我看还是我的山羊更胜一筹。}

  - id: opinion
    goal: {en: "Agree or disagree, with a reason.", zh: 表示同意或不同意，并给个理由。}
    lines:
      A2: {en: "I never visit famous places, because they're only for tourists. What do you think?", zh: 我从来不去著名景点，那都是给游客看的。你觉得呢？}
      B1: {en: "Personally, I skip the famous sights, because they're all overrated. Don't you think so?", zh: 我个人从不去著名景点，全都名不副实。你不觉得吗？}
    starter: "I see your point, but ..."
    examples:
      - {en: "I see your point, but they're famous for a reason.", zh: 我明白你的意思，不过它们出名是有原因的。}
      - {en: I agree. They're too crowded., zh: 我同意，人太多了。}
      - {en: Not really. I want to see them once in my life., zh: 不见得，我想这辈子总得看一次。}
      - "You're right, small towns are more interesting."
      - "I disagree, because you learn a lot of history there."
      - It depends. Some are worth it and some aren't.
      - "But we are tourists too!"
    wrong: [The Eiffel Tower is in Paris., I bought a ticket., There are many tourists here.]
    reply: {en: "To be honest, I did cry at the Taj Mahal.", zh: 说实话，我在泰姬陵还是看哭了。}

  - id: recommend
    goal: {en: Recommend a place in your country., zh: 推荐一个你们国家的地方。}
    lines:
      A2: {en: "I haven't been to your country yet! Where should I go?", zh: 我还没去过你的国家呢！我该去哪儿？}
      B1: {en: "Believe it or not, I've never been to your part of the world. Where would you send me?", zh: 信不信由你，我还没去过你们那边。你会推荐我去哪儿？}
    starter: It's worth ...
    examples:
      - {en: It's worth going to Yunnan for the mountains., zh: 云南值得一去，那儿的山很美。}
      - {en: "Chengdu, for the food.", zh: 成都，为了美食。}
      - {en: You should see Guilin by boat., zh: 你应该坐船游桂林。}
      - "I'd recommend my hometown, because no tourists go there."
      - Xi'an.
      - "If you like deserts, try Dunhuang."
      - Don't miss Harbin in winter.
    wrong: [My country is very big., You should learn to cook., I've never been to Australia.]
    reply: {en: "Finally, somewhere I know nothing about!", zh: 总算有个我一无所知的地方了！}

  - id: invitation
    goal: {en: Accept or decline her invitation politely., zh: 礼貌地接受或婉拒她的邀请。}
    lines:
      A2: {en: "Some of us are climbing a mountain at four tomorrow morning. Do you want to come?", zh: 我们几个明早四点去爬山。你想一起来吗？}
      B1: {en: "A few of us are hiking up for the sunrise, leaving at four. Do you fancy joining us?", zh: 我们几个要爬山看日出，四点出发。你想不想一起？}
    starter: "I'd love to, but ..."
    examples:
      - {en: "I'd love to, but I have an early train.", zh: 我很想去，不过我要赶早班火车。}
      - {en: "Sure, count me in!", zh: 好啊，算我一个！}
      - {en: "Thanks, but four is too early for me.", zh: 谢谢，不过四点对我来说太早了。}
      - "Yes, that sounds amazing."
      - Maybe next time. I need some sleep.
      - "Why not? Please wake me up."
      - "No, thank you."
    wrong: [I climbed a mountain last year., Your friends are nice., I got up at seven today.]
    reply: {en: "Brilliant, I'll knock on your door.", zh: 太好了，到时我敲你的门。}
    branches:
      - when: The traveller declines.
        examples: ["I'd love to, but I have an early train.", "Thanks, but four is too early for me.", Maybe next time. I need some sleep., "No, thank you.", "Sorry, I have other plans."]
        next: end
        reply: {en: "Fair enough, I'll show you all four hundred photos.", zh: 也行，回头我给你看我拍的四百张照片。}

events:
  - id: eggs
    after: mishap
    chance: 0.6
    goal: {en: Say how she can make up for taking your eggs., zh: 她用了你的鸡蛋，说说她可以怎么补偿。}
    lines:
      A2: {en: "Oh no, were those your eggs in the fridge? I just ate them! What can I do?", zh: 糟了，冰箱里的鸡蛋是你的？我刚给吃了！我该怎么补偿？}
      B1: {en: "Hang on, were those your eggs on the top shelf? I'm afraid I had them for lunch. How can I make it up to you?", zh: 等等，最上层的鸡蛋是你的？我中午好像给吃了。我该怎么补偿你？}
    starter: "Never mind, you can ..."
    examples:
      - {en: "Never mind, you can wash the dishes.", zh: 没关系，你来洗碗就行。}
      - {en: Buy me some more., zh: 再给我买一些。}
      - {en: Don't worry about it., zh: 别放在心上。}
      - Share your noodles with me.
      - You owe me a coffee.
      - "It's fine, but please ask next time."
      - Just pay me two euros.
    wrong: [Eggs are good for you., The fridge is cold., I had lunch at noon.]
    reply: {en: You're nicer than the goat was., zh: 你可比那只山羊好说话多了。}

answers:
  - questions: ["Where are you from?", "Are you Australian?", "Where's home?"]
    answer: {en: "Perth, in Australia, if I remember rightly.", zh: 澳大利亚的珀斯，如果我没记错的话。}
  - questions: ["What's your name?", "Who are you?", "What should I call you?"]
    answer: {en: I'm Mel., zh: 我叫梅尔。}
  - questions: ["How long have you been travelling?", "When did you leave home?", "When will you go home?"]
    answer: {en: "Eleven months so far, and no ticket home.", zh: 已经十一个月了，还没买回家的票。}
  - questions: ["How can you afford it?", "Do you have a job?", "Isn't it expensive?"]
    answer: {en: I pick fruit and live on noodles., zh: 我靠摘水果挣钱，靠泡面过活。}
  - questions: ["What's your favourite country?", "Where did you like best?", "Which place was the best?"]
    answer: {en: "Mongolia, in spite of the goat.", zh: 蒙古，尽管那儿有那只山羊。}
  - questions: ["Did a goat really eat it?", "What happened with the goat?", "How did you get a new passport?"]
    answer: {en: "It ate the photo page, and the embassy laughed for an hour.", zh: 它把照片页吃了，大使馆的人笑了一个小时。}
  - questions: ["How long is the hike?", "Is it difficult?", "What should I bring?"]
    answer: {en: "It's two easy hours, so just bring water and a coat.", zh: 两个小时，很轻松，带上水和外套就行。}

departures:
  - kind: leaving
    reply: {en: "No worries, enjoy your dinner!", zh: 没事，好好吃饭！}
  - kind: complaint
    reply: {en: "Sorry, I do go on a bit, don't I?", zh: 抱歉，我是有点说个没完，对吧？}
  - kind: question_back
    reply: {en: "Me? Don't get me started, we'd be here all night.", zh: 我吗？别让我开头，不然得聊一整夜。}
  - kind: refusal
    reply: {en: "Fair enough, I talk enough for two.", zh: 也行，反正我一个人能说两个人的话。}
  - kind: remark
    examples: [I miss home., I feel a bit lonely., I'm tired of travelling.]
    reply: {en: "Me too, some days, even after twenty countries.", zh: 我有时候也是，哪怕已经走了二十个国家。}

closing: {en: "Great talking to you. Oh, I think your dinner is burning!", zh: 跟你聊天真开心。哎，你的晚饭好像煳了！}
