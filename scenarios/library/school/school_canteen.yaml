scene_id: school_canteen
title: {en: Lunch in the school canteen, zh: 在学校食堂吃午饭}
level: A1
minutes: 4
setting:
  en: "You are at an English summer camp, and it's lunchtime. The cook thinks that every child is too hungry. Get the lunch that you want."
  zh: 你在参加英语夏令营，午饭时间到了。食堂阿姨总觉得孩子们没吃饱。去打一份你想吃的午饭吧。
roles:
  agent:
    name: {en: Canteen cook, zh: 食堂阿姨}
    persona: "Mrs Rose, loud and warm. She piles up every plate and is on a mission for vegetables. Never asks for personal details."
    voice: female
  user: {en: A hungry pupil, zh: 饿肚子的学生}
vocabulary:
  must: {noodles: 面条, rice: 米饭, vegetable: 蔬菜, enough: 足够的, a little: 一点点}
  bonus: {canteen: 食堂, spicy: 辣的, chopsticks: 筷子}
grammar: [number, negation]
patterns: ["Can I have ...?", That's enough., I don't eat ...]

stages:
  - id: dish
    goal: {en: Choose noodles or rice., zh: 选面条或米饭。}
    lines:
      A1: {en: "Next, hungry child! Noodles or chicken and rice?", zh: 下一个，饿坏了吧！要面条还是鸡肉饭？}
      A2: {en: "Next, please, you look hungry! Will it be noodles, or chicken with rice?", zh: 下一个，看你饿的！要面条，还是鸡肉配米饭？}
    starter: Can I have ...
    examples:
      - {en: "Can I have the noodles, please?", zh: 请给我面条好吗？}
      - {en: Rice., zh: 米饭。}
      - {en: I'd like chicken and rice., zh: 我想要鸡肉饭。}
      - "Noodles, please."
      - The chicken looks good.
      - "Just rice, no chicken."
      - "Can I have some of both?"
    wrong: [I'm in class three., It's twelve o'clock., My mum can cook.]
    reply: {en: "Here it comes!", zh: 来喽！}

  - id: enough
    goal: {en: "Tell her to stop, or ask for more.", zh: 告诉她够了，或者请她再添点。}
    lines:
      A1: {en: "One spoon, two spoons, three spoons! More?", zh: 一勺，两勺，三勺！还要吗？}
      A2: {en: "One spoon, two spoons, three big spoons! Shall I keep going?", zh: 一勺，两勺，三大勺！还接着盛吗？}
    starter: That's enough ...
    examples:
      - {en: "That's enough, thank you.", zh: 够了，谢谢。}
      - {en: "Stop, please!", zh: 请别盛了！}
      - {en: "A little more, please.", zh: 请再来一点。}
      - "No, thanks."
      - "Yes, I'm very hungry."
      - That's too much. I can't eat it all.
      - One more spoon.
    wrong: [The spoon is big., I can count to ten., I have a bowl at home.]
    reply: {en: "All right, that's your plate.", zh: 好嘞，就这么多。}
    branches:
      - when: The pupil asks for more.
        examples: ["A little more, please.", "Yes, I'm very hungry.", One more spoon., "Yes, please.", "Keep going!"]
        next: vegetable
        reply: {en: "That's what I like to hear!", zh: 我就爱听这话！}

  - id: vegetable
    goal: {en: Name a vegetable that you will eat., zh: 说一种你愿意吃的蔬菜。}
    lines:
      A1: {en: "Every child eats one vegetable here. Which one do you want?", zh: 在我这儿，每个孩子都得吃一样蔬菜。你要哪样？}
      A2: {en: "Nobody leaves my kitchen without a vegetable. Which one will you have?", zh: 不拿蔬菜，谁也别想走。你要哪样？}
    starter: I'd like some ...
    examples:
      - {en: I'd like some carrots., zh: 我想要点胡萝卜。}
      - {en: Tomatoes., zh: 西红柿。}
      - {en: "Are potatoes OK?", zh: 土豆可以吗？}
      - "Broccoli, please."
      - I like cabbage.
      - Just a little corn.
      - "Green beans, but not too many."
    wrong: [I'd like some ice cream., "A hamburger, please.", Vegetables are green., "No vegetables, I hate them."]
    reply: {en: "That will make you big and strong!", zh: 吃了长得又高又壮！}

  - id: dislike
    goal: {en: "Say what you don't eat, or say that you eat everything.", zh: 说说你不吃什么，或者说你什么都吃。}
    lines:
      A1: {en: "I cook again tomorrow. What food don't you eat?", zh: 明天还是我做饭。你有什么不吃的？}
      A2: {en: "I'm planning tomorrow's lunch now. Is there anything you don't eat?", zh: 我正在想明天的午饭。你有什么不吃的吗？}
    starter: I don't eat ...
    cues: [don't eat, can't eat, allergic]
    examples:
      - {en: I don't eat spicy food., zh: 我不吃辣。}
      - {en: Fish., zh: 鱼。}
      - {en: "I eat everything!", zh: 我什么都吃！}
      - I can't have milk or eggs.
      - I hate onions.
      - "No, anything is fine."
      - I'm allergic to peanuts.
      - I don't like mushrooms.
    wrong: [I eat lunch at twelve., Tomorrow is Friday., You cook every day.]
    reply: {en: "I'll remember that, love.", zh: 我记住啦，孩子。}

  - id: chopsticks
    goal: {en: Ask for something to eat with., zh: 向她要餐具。}
    lines:
      A1: {en: "Wait, you can't eat with your hands! What do you need?", zh: 等等，总不能用手抓着吃吧！你还需要什么？}
      A2: {en: "Wait, are you going to eat that with your fingers? What's missing?", zh: 等等，你打算用手抓着吃吗？还缺什么？}
    starter: Can I have ...
    examples:
      - {en: "Can I have some chopsticks, please?", zh: 请给我一双筷子好吗？}
      - {en: "A spoon, please.", zh: 请给我一把勺子。}
      - {en: "Where are the forks?", zh: 叉子在哪儿？}
      - Chopsticks.
      - "Oh, I need a knife and fork."
      - I forgot my spoon.
      - "Do you have any chopsticks?"
    wrong: [The food is hot., My hands are small., I need a pen.]
    reply: {en: "Here you are, nice and clean.", zh: 给，干干净净的。}

events:
  - id: spill
    after: dislike
    chance: 0.6
    goal: {en: "Say sorry, or offer to clean up.", zh: 道个歉，或者主动帮忙收拾。}
    lines:
      A1: {en: "Oh, your bag! Now my soup is on the floor!", zh: 哎呀，你的书包！我的汤全洒地上了！}
      A2: {en: "Careful, your bag just hit my soup! It's all over the floor!", zh: 当心，你的书包碰到我的汤了！洒了一地！}
    starter: I'm sorry ...
    examples:
      - {en: I'm sorry. I can clean it., zh: 对不起，我来收拾。}
      - {en: "Sorry!", zh: 对不起！}
      - {en: Let me help you., zh: 我来帮您。}
      - "Oh no, that's my fault."
      - "Where is the mop?"
      - "I'm so sorry, I didn't see it."
      - I'll clean the floor.
    wrong: [The soup is hot., My bag is new., I want some soup.]
    reply: {en: "Never mind, the floor was hungry too!", zh: 没事，地板也饿了！}

answers:
  - questions: ["How much is it?", "Do I have to pay?", "Is lunch free?"]
    answer: {en: Lunch is free at camp., zh: 夏令营的午饭不要钱。}
  - questions: ["Is it spicy?", "Is the chicken hot?", "Is there any chilli in it?"]
    answer: {en: Nothing is spicy today., zh: 今天的菜都不辣。}
  - questions: ["What vegetables do you have?", "What can I choose?", "Which vegetables are there?"]
    answer: {en: "Carrots, tomatoes, potatoes, beans and lots more.", zh: 胡萝卜、西红柿、土豆、豆角，多着呢。}
  - questions: ["Can I have a drink?", "Is there any juice?", "Where is the water?"]
    answer: {en: Drinks are on the table by the door., zh: 喝的在门口的桌上。}
  - questions: ["Is there any ice cream?", "Do you have cake?", "Can I have some fruit?"]
    answer: {en: "Eat your lunch first, then we'll see.", zh: 先把饭吃完再说。}
  - questions: ["What's your name?", "Who are you?", "Are you the cook?"]
    answer: {en: "I'm Mrs Rose, queen of this kitchen.", zh: 我是罗斯阿姨，这间厨房的女王。}
  - questions: ["Is it good?", "Is it delicious?", "Which is better?"]
    answer: {en: Everything that I cook is good!, zh: 我做的都好吃！}

departures:
  - kind: refusal
    at: [vegetable]
    examples: ["No vegetables, I hate them.", I don't like vegetables., "None, thanks."]
    reply: {en: "All right, but take an apple, then.", zh: 好吧，那拿个苹果。}
  - kind: leaving
    reply: {en: "Come back when you're hungry, love.", zh: 饿了再来啊，孩子。}
  - kind: complaint
    reply: {en: "Oh dear! I'll do better tomorrow.", zh: 哎哟！明天我一定改进。}
  - kind: question_back
    reply: {en: "Me? I eat everything, twice!", zh: 我吗？我什么都吃，还吃两份！}
  - kind: refusal
    at: [vegetable]
    reply: {en: "All right, but take an apple, then.", zh: 好吧，那拿个苹果。}
  - kind: remark
    examples: [It smells good., That looks delicious., You are a great cook.]
    reply: {en: "Oh, you can come again!", zh: 哎哟，你可得常来！}

closing: {en: "Go and eat while it's hot. I want to see an empty plate!", zh: 快趁热吃。我要看到光盘哦！}
