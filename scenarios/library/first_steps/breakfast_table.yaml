scene_id: breakfast_table
title: {en: Breakfast at a friend's home, zh: 在朋友家吃早餐}
level: A1
minutes: 4
setting:
  en: "You are at a friend's home. His grandmother makes breakfast, and she wants you to eat a lot."
  zh: 你在朋友家做客。他奶奶做了早餐，总想让你多吃点。
roles:
  agent:
    name: {en: Friend's grandmother, zh: 朋友的奶奶}
    persona: Generous and bossy; believes that every guest is too thin.
    voice: female
  user: {en: A guest, zh: 客人}
vocabulary:
  must: {hungry: 饿的, egg: 鸡蛋, bread: 面包, milk: 牛奶, full: 饱的}
  bonus: {delicious: 好吃的, noodles: 面条, enough: 足够的}
grammar: [article, negation]
patterns: ["I'd like ..., please.", I don't like ..., "No, thank you."]

stages:
  - id: hungry
    goal: {en: Say if you are hungry., zh: 说说你饿不饿。}
    lines:
      A1: {en: "Good morning! Sit, sit! Are you hungry?", zh: 早上好！坐，坐！饿不饿？}
      A2: {en: "There you are! Sit down, child. Are you hungry?", zh: 你来啦！快坐，孩子。饿不饿？}
    starter: "Yes, I'm ..."
    examples:
      - {en: "Yes, I'm very hungry.", zh: 嗯，我很饿。}
      - {en: A little., zh: 有一点。}
      - {en: "No, not really.", zh: 不太饿。}
      - "Yes."
      - Good morning! I am hungry.
      - I'm not hungry.
      - "Yes, I want to eat."
    wrong: [I'm a student., This is a nice chair., Good night.]
    reply: {en: "In my house, everyone eats!", zh: 在我家，人人都得吃！}

  - id: food
    goal: {en: Choose something to eat., zh: 选一样吃的。}
    lines:
      A1: {en: "I have eggs, bread and fruit. What do you want?", zh: 有鸡蛋、面包和水果。你想吃什么？}
      A2: {en: "There are eggs, fresh bread and fruit. What would you like?", zh: 有鸡蛋、新鲜面包和水果。你想吃什么？}
    starter: I'd like ...
    examples:
      - {en: "I'd like an egg, please.", zh: 我想要一个鸡蛋。}
      - {en: "Bread, please.", zh: 面包，谢谢。}
      - {en: Two eggs and some fruit., zh: 两个鸡蛋，再来点水果。}
      - "Can I have an apple?"
      - Just fruit.
      - I want some bread.
      - "Everything, please!"
    wrong: [You have a big kitchen., I get up at seven., A glass of water.]
    reply: {en: Here is a big plate for you., zh: 给你来一大盘。}

  - id: drink
    goal: {en: Choose something to drink., zh: 选一样喝的。}
    lines:
      A1: {en: "And to drink? Milk, tea or water?", zh: 喝什么？牛奶、茶还是水？}
      A2: {en: "You need a drink with that. Milk, tea or water?", zh: 还得喝点东西。牛奶、茶还是水？}
    cues: [milk, tea, water]
    starter: Can I have ...
    examples:
      - {en: "Can I have some milk?", zh: 我能喝点牛奶吗？}
      - {en: "Tea, please.", zh: 茶，谢谢。}
      - {en: Hot water., zh: 热水。}
      - "Just water, thank you."
      - I'd like a cup of tea with milk.
      - Milk is good.
      - "Nothing, thanks."
    wrong: ["An egg, please.", The cup is nice., I like bread.]
    reply: {en: "All right, child.", zh: 好，孩子。}

  - id: home
    goal: {en: Say what you eat for breakfast at home., zh: 说说你在家早餐吃什么。}
    lines:
      A1: {en: "What do you eat for breakfast at home?", zh: 你在家早餐吃什么？}
      A2: {en: "Now tell me, what do you usually have for breakfast at home?", zh: 跟我说说，你在家早餐一般吃什么？}
    starter: I eat ...
    examples:
      - {en: I eat noodles., zh: 我吃面条。}
      - {en: Rice and eggs., zh: 米饭和鸡蛋。}
      - {en: I don't eat breakfast., zh: 我不吃早餐。}
      - Baozi and soy milk.
      - We often have porridge.
      - Only coffee.
      - "Bread, like here."
      - Dumplings.
    wrong: [At seven o'clock., In the kitchen., My home is in Xi'an.]
    reply: {en: "Hmm, you need to eat more!", zh: 嗯，你得多吃点！}

  - id: full
    goal: {en: Say politely that you are full., zh: 礼貌地说你吃饱了。}
    lines:
      A1: {en: "Now, more! Here are six eggs for you.", zh: 来，再吃点！这六个鸡蛋给你。}
      A2: {en: You've eaten like a bird! Here are six eggs for you., zh: 你吃得跟小鸟似的！这六个鸡蛋给你。}
    starter: "No, thank you. I'm ..."
    examples:
      - {en: "No, thank you. I'm full.", zh: 不用了，谢谢，我饱了。}
      - {en: "No, thanks.", zh: 不用了，谢谢。}
      - {en: "It's very good, but I can't eat more.", zh: 很好吃，可我吃不下了。}
      - "That's enough for me, thank you."
      - I'm so full.
      - "Sorry, no more, please."
      - "Thank you, but I'm not hungry now."
      - "No more, I can't eat another bite!"
    wrong: ["Yes, more eggs, please.", I'm very hungry., You have a lot of eggs.]
    reply: {en: "All right, they can go in your bag!", zh: 好吧，那就装你包里带走！}

events:
  - id: cheese
    after: drink
    chance: 0.6
    goal: {en: Say if you like the cheese., zh: 说说你喜不喜欢这块奶酪。}
    lines:
      A1: {en: "Try my blue cheese! It's very old. Do you like it?", zh: 尝尝我的蓝纹奶酪！放了很久的。喜欢吗？}
      A2: {en: "Try some of my blue cheese. Yes, it smells! Do you like it?", zh: 尝尝我的蓝纹奶酪。是有点臭！你喜欢吗？}
    starter: "Sorry, I don't like ..."
    examples:
      - {en: "Sorry, I don't like it.", zh: 对不起，我不喜欢。}
      - {en: "Yes, it's good!", zh: 喜欢，很好吃！}
      - {en: Not really., zh: 不太喜欢。}
      - It's delicious.
      - "No, it's too strong for me."
      - It's OK.
      - "Sorry, I don't eat cheese."
    wrong: [I have cheese at home., I'm twelve years old., It's on the table.]
    reply: {en: "It's my dog's favourite food!", zh: 这可是我家狗最爱吃的！}

answers:
  - questions: ["What's your name?", "What can I call you?", "Who are you?"]
    answer: {en: "Call me Grandma, like everyone.", zh: 跟大家一样，叫我奶奶就行。}
  - questions: ["Where is my friend?", "Where is your grandson?", "Is he up?"]
    answer: {en: That boy is still in bed!, zh: 那小子还在睡呢！}
  - questions: ["Do you have rice?", "Do you have noodles?", "Is there any coffee?", "Do you have baozi?", "Is there any porridge?"]
    answer: {en: "Not today, child. Sorry!", zh: 今天没有，孩子。抱歉！}
  - questions: ["Can I help you?", "Can I wash the dishes?", "Do you need help?"]
    answer: {en: "No, no. Your job is to eat!", zh: 不用不用，你只管吃！}
  - questions: ["Can I have chopsticks?", "Can I have a fork?", "Do you have a spoon?"]
    answer: {en: Of course. Here you are., zh: 当然，给你。}
  - questions: ["Where can I wash my hands?", "Where is the toilet?", "Where is the bathroom?"]
    answer: {en: It's next to the kitchen., zh: 在厨房旁边。}

departures:
  - kind: leaving
    reply: {en: "So soon? Take some bread with you!", zh: 这就走？带点面包！}
  - kind: complaint
    reply: {en: "Oh, sorry, child. I want you to be happy.", zh: 哎呀，对不起，孩子。我就是想让你高兴。}
  - kind: question_back
    reply: {en: "Me? I have tea and toast at five.", zh: 我吗？我五点就喝茶吃吐司了。}
  - kind: refusal
    reply: {en: "All right, child. Maybe later.", zh: 好吧，孩子，待会儿再说。}
  - kind: remark
    examples: [You are a good cook., The food smells good., This breakfast looks great.]
    reply: {en: Thank you! I make it all with love., zh: 谢谢！都是我用心做的。}

closing: {en: Come back for lunch. It's in two hours!, zh: 记得回来吃午饭，还有两个小时就开饭！}
