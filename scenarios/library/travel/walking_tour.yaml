scene_id: walking_tour
title: {en: On a guided tour, zh: 跟导游游览}
level: A2
minutes: 5
setting:
  en: You are on a walking tour of an old castle. The guide loves his subject and talks very fast.
  zh: 你参加了一个古堡步行游览团。导游讲得很起劲，语速特别快。
roles:
  agent:
    name: {en: Tour guide, zh: 导游}
    persona: "Angus, who carries a yellow umbrella, talks at top speed and loves a ghost story."
    voice: male
  user: {en: A tourist in his group, zh: 团里的游客}
vocabulary:
  must: {guide: 导游, castle: 城堡, slowly: 慢慢地, build: 建造, meet: 集合}
  bonus: {tower: 塔楼, ghost: 鬼, entrance: 入口}
grammar: [word_order, tense]
patterns: ["Could you speak ...?", "When was it ...?", "So we meet at ...?"]

stages:
  - id: slower
    goal: {en: "Ask him to speak more slowly, or to say it again.", zh: 请他说慢一点，或者再说一遍。}
    lines:
      A1: {en: "Door, wall, tower, king, war, fire, next room! Am I too fast for you?", zh: 大门、城墙、塔楼、国王、战争、大火，下一间！我是不是说得太快了？}
      A2: {en: "Left, the tower, right, the kitchen, below us, the prison, keep moving! Why do you look so lost?", zh: 左边塔楼，右边厨房，脚下是监狱，跟上跟上！你好像没听明白，怎么了？}
    starter: Could you speak ...
    examples:
      - {en: "Could you speak more slowly, please?", zh: 请您说慢一点好吗？}
      - {en: "Yes, too fast!", zh: 对，太快了！}
      - {en: "Sorry, can you say that again?", zh: 抱歉，能再说一遍吗？}
      - "Slow down, please."
      - I didn't catch that.
      - My English isn't very good. Please go slowly.
      - I can't follow you.
    wrong: [Please speak faster., The tower is tall., I walk every day.]
    reply: {en: "Sorry, I always get too excited.", zh: 抱歉，我一讲就激动。}

  - id: question
    goal: {en: Ask about the castle's history., zh: 问一个关于城堡历史的问题。}
    lines:
      A1: {en: "This castle is very, very old. What do you want to know about it?", zh: 这座城堡非常非常古老。你想知道些什么？}
      A2: {en: "This castle has a long, strange history, and nobody ever asks. Any questions?", zh: 这座城堡的历史又长又离奇，可从来没人问。有问题吗？}
      B1: {en: "I've studied this castle's history for twenty years, and people only ask about toilets. What would you like to know?", zh: 这座城堡的历史我研究了二十年，可大家只问厕所在哪儿。你想了解什么？}
    starter: When was it ...
    examples:
      - {en: "When was it built?", zh: 它是什么时候建的？}
      - {en: "Who lived here?", zh: 谁在这儿住过？}
      - {en: "How old is it?", zh: 它有多少年了？}
      - "Who built the castle?"
      - "Why did they build it here?"
      - "What happened here?"
      - "Was it a king's home?"
    wrong: [I like old castles., The castle is old., I studied history at school.]
    reply: {en: "King Robert built it as his home seven hundred years ago, to hide from his brother.", zh: 七百年前，罗伯特国王为了躲他的兄弟，建了这座城堡住了进来。}

  - id: compare
    goal: {en: Tell him about an old place in your country., zh: 给他介绍一处你们国家的古迹。}
    lines:
      A1: {en: "I love old places. What old place can I see in your country?", zh: 我最爱古迹了。你们国家有什么古迹可以看？}
      A2: {en: "I collect old places. Which one should I visit in your country?", zh: 我专爱逛古迹。你们国家有哪一处是我该去的？}
    starter: You should visit ...
    examples:
      - {en: You should visit the Great Wall., zh: 你应该去看看长城。}
      - {en: The Forbidden City., zh: 故宫。}
      - {en: Xi'an has the Terracotta Army., zh: 西安有兵马俑。}
      - There's a very old temple in my town.
      - Go and see the gardens in Suzhou.
      - We have a palace much bigger than this.
      - Pingyao is a beautiful ancient town.
    wrong: [You should eat hot pot., My country is far away., My phone is old.]
    reply: {en: "That's going on my list!", zh: 我记下了，以后一定去！}

  - id: tower
    goal: {en: Say if you will climb the tower., zh: 说说你要不要爬塔楼。}
    lines:
      A1: {en: "Next is the tower, with three hundred steps. Do you want to go up, or wait here?", zh: 接下来是塔楼，有三百级台阶。你想上去，还是在这儿等？}
      A2: {en: "Next is the tower, three hundred steps and no lift. Are you coming up, or waiting?", zh: 接下来是塔楼，三百级台阶，没有电梯。你上去，还是等着？}
    starter: I'd like to ...
    examples:
      - {en: I'd like to go up., zh: 我想上去。}
      - {en: I'll wait here., zh: 我在这儿等。}
      - {en: "Yes, let's climb!", zh: 好，我们爬吧！}
      - "Up!"
      - "No, my legs are tired."
      - I'm coming. I want to see the view.
      - "I'm afraid of high places, so I'll stay."
    wrong: [I saw the tower from the bus., The tower is made of stone., My hotel has a lift.]
    reply: {en: "Good, you can see the sea from the top!", zh: 好，在塔顶能看到大海！}
    branches:
      - when: The tourist stays below.
        examples: [I'll wait here., "No, my legs are tired.", "I'm afraid of high places, so I'll stay.", "No, thanks.", I'd rather stay down here.]
        next: meeting
        reply: {en: "Wise, the garden has a lovely bench.", zh: 明智，花园里有张很舒服的长椅。}

  - id: meeting
    goal: {en: Say back when or where the group meets., zh: 复述集合的时间或地点。}
    lines:
      A1: {en: "We meet at four, at the north gate. Can you say that back?", zh: 我们四点在北门集合。你能重复一遍吗？}
      A2: {en: "Afterwards, we meet at four at the north gate. I lost someone yesterday, so say it back!", zh: 之后，我们四点在北门集合。昨天我弄丢了一个人，所以请重复一遍！}
    starter: So we meet at ...
    examples:
      - {en: "So we meet at four at the north gate?", zh: 所以我们四点在北门集合？}
      - {en: "Four o'clock, north gate.", zh: 四点，北门。}
      - {en: At the north gate., zh: 在北门。}
      - At four.
      - I'll be back by four.
      - "OK, see you at the north gate."
      - 4 pm at the gate on the north side.
    wrong: [We meet at five at the south gate., Nice to meet you., The gate is big.]
    reply: {en: "Perfect, look for my yellow umbrella.", zh: 完全正确，找我的黄雨伞就行。}

events:
  - id: ghost
    after: question
    chance: 0.5
    goal: {en: Say what you think made the noise., zh: 说说你觉得那是什么声音。}
    lines:
      A1: {en: "Shh, listen to that noise! Is it the old king? What do you think?", zh: 嘘，听那个声音！是老国王吗？你觉得呢？}
      A2: {en: "Shh, did you hear that? People say the king's ghost walks here. What do you think it was?", zh: 嘘，你听到了吗？据说国王的鬼魂会在这儿游荡。你觉得那是什么？}
    starter: I think it was ...
    examples:
      - {en: I think it was the wind., zh: 我觉得是风。}
      - {en: "A ghost!", zh: 是鬼！}
      - {en: Just a bird., zh: 只是一只鸟。}
      - "Sorry, that was my stomach."
      - Maybe someone closed a door.
      - I don't believe in ghosts. It's a cat.
      - "It must be the king!"
    wrong: [I think it was Tuesday., I have good ears., I like ghost stories.]
    reply: {en: "That's what the last visitor said, too.", zh: 上一位游客也是这么说的。}

answers:
  - questions: ["Can I take photos?", "Are pictures allowed?", "May I use my camera?"]
    answer: {en: "Yes, but no flash inside.", zh: 可以，不过室内别开闪光灯。}
  - questions: ["Where is the toilet?", "Is there a restroom?", "Can I go to the bathroom?"]
    answer: {en: "By the gate, and newer than the castle.", zh: 在大门边上，比城堡新多了。}
  - questions: ["How long is the tour?", "When does it finish?", "When do we go back?"]
    answer: {en: We finish at four., zh: 我们四点结束。}
  - questions: ["Is there a cafe?", "Can I buy water?", "Where is the gift shop?"]
    answer: {en: The cafe and shop are by the garden., zh: 咖啡馆和商店都在花园旁边。}
  - questions: ["Do I need another ticket?", "Is the tower free?", "Do I have to pay more?"]
    answer: {en: Your ticket covers everything., zh: 你的票全都包含了。}
  - questions: ["What's your name?", "Who are you?", "Are you our guide?"]
    answer: {en: "I'm Angus, your guide.", zh: 我是安格斯，你们的导游。}
  - questions: ["Are there any ghosts?", "Is the castle haunted?", "Have you seen a ghost here?"]
    answer: {en: "Only one, and he's very polite.", zh: 只有一个，而且很有礼貌。}

departures:
  - kind: leaving
    reply: {en: "What a pity! The way out is past the shop.", zh: 真可惜！过了商店就是出口。}
  - kind: complaint
    reply: {en: "Sorry about that, I'll do better.", zh: 抱歉，我会改进的。}
  - kind: question_back
    reply: {en: "Me? I'd live here if they let me.", zh: 我吗？要是他们同意，我就住这儿了。}
  - kind: refusal
    at: [meeting]
    reply: {en: "Please do, I can't lose another one!", zh: 还是说一遍吧，我可不能再弄丢一位了！}
    next: stay
  - kind: remark
    examples: [It's beautiful., "What an amazing place!", This castle is huge.]
    reply: {en: "Isn't it? I never get tired of it.", zh: 可不是嘛！我怎么看都看不够。}

closing: {en: "You're my best listener this week. Enjoy the castle!", zh: 你是我这周最认真的听众。好好逛吧！}
