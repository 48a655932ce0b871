scene_id: t_shirt
title: {en: Buying a T-shirt, zh: 买 T 恤}
level: A1
minutes: 4
setting:
  en: You need a new T-shirt. You are in a small clothes shop.
  zh: 你需要一件新 T 恤，于是走进了一家小服装店。
roles:
  agent:
    name: {en: Shop assistant, zh: 店员}
    persona: Full of compliments; thinks that everything looks wonderful on everyone.
    voice: female
  user: {en: A customer, zh: 顾客}
vocabulary:
  must: {T-shirt: T 恤, colour: 颜色, size: 尺码, try on: 试穿, too big: 太大}
  bonus: {smaller: 小一点的, expensive: 贵的, mirror: 镜子}
grammar: [article, comparison]
patterns: [I'm looking for ..., "Can I try it on?", It's too ...]

stages:
  - id: need
    goal: {en: Say that you want a T-shirt., zh: 告诉她你想买 T 恤。}
    lines:
      A1: {en: "Hello! I love your shoes! Can I help you?", zh: 你好！你的鞋真好看！需要帮忙吗？}
      A2: {en: "Hello there, what lovely shoes! What are you looking for today?", zh: 你好，鞋真漂亮！今天想买点什么？}
    starter: I'm looking for ...
    examples:
      - {en: I'm looking for a T-shirt., zh: 我想找一件 T 恤。}
      - {en: "A T-shirt, please.", zh: 我要一件 T 恤。}
      - {en: "Do you have T-shirts?", zh: 你们有 T 恤吗？}
      - "Yes, I need a new T-shirt."
      - I want a blue T-shirt.
      - "Where are the T-shirts?"
      - Thank you! I'd like to buy a T-shirt.
    wrong: [I like my shoes too., This shop is small., I want a coffee.]
    reply: {en: We have lots of them!, zh: 我们这儿多着呢！}

  - id: colour
    goal: {en: Choose a colour., zh: 选一个颜色。}
    lines:
      A1: {en: "What colour do you like?", zh: 你喜欢什么颜色？}
      A2: {en: "We have every colour you can think of. Which would you like?", zh: 你想得到的颜色我们都有。要哪种？}
    cues: [blue, red, black, white, green, yellow, pink, grey]
    starter: I like ...
    examples:
      - {en: I like blue., zh: 我喜欢蓝色。}
      - {en: Black., zh: 黑色。}
      - {en: "Do you have a white one?", zh: 有白色的吗？}
      - "Red, please."
      - Green or yellow.
      - Any colour is OK.
      - My favourite colour is pink.
    wrong: [A big one., For my holiday., I like T-shirts.]
    reply: {en: You will look wonderful!, zh: 你穿上一定好看极了！}

  - id: try
    goal: {en: Ask to try it on., zh: 问问能不能试穿。}
    lines:
      A1: {en: Here it is. The fitting room is over there., zh: 就是这件。试衣间在那边。}
      A2: {en: "Here's one for you. The fitting room is free, if you need it.", zh: 给你拿了一件。试衣间空着，需要的话可以用。}
    starter: Can I ...
    examples:
      - {en: "Can I try it on?", zh: 我能试穿吗？}
      - {en: I want to try it., zh: 我想试试。}
      - {en: Let me try it on., zh: 让我试一下。}
      - "May I put it on?"
      - "OK, I'll try it."
      - "Can I use the fitting room?"
      - I'd like to see if it fits.
    wrong: [It's a nice room., I have many T-shirts., "What time is it?"]
    reply: {en: "Of course, go in!", zh: 当然，进去吧！}

  - id: too_big
    goal: {en: "Say it is too big, or ask for a smaller one.", zh: 告诉她太大了，或者要一件小一点的。}
    lines:
      A1: {en: "Oh, it comes down to your knees! How is it?", zh: 哎呀，都到你膝盖了！觉得怎么样？}
      A2: {en: "It comes down to your knees, but that's the fashion! How does it feel?", zh: 都到你膝盖了，不过现在就流行这样！穿着怎么样？}
    starter: It's too ...
    examples:
      - {en: It's too big., zh: 太大了。}
      - {en: "Do you have a smaller one?", zh: 有小一点的吗？}
      - {en: Too long., zh: 太长了。}
      - I need a small size.
      - It looks like a dress!
      - "A medium, please."
      - It's not my size.
    wrong: [It's too small., I want a bigger one., My knees are fine.]
    reply: {en: "Here is a smaller one, just right!", zh: 给你一件小一点的，正合适！}

  - id: decide
    goal: {en: Say if you will buy it., zh: 说说你买不买。}
    lines:
      A1: {en: "It's twelve dollars. Do you want it?", zh: 十二美元。你要吗？}
      A2: {en: "That one is twelve dollars. Would you like to take it?", zh: 这件十二美元。你要吗？}
    starter: "Yes, I'll ..."
    examples:
      - {en: "Yes, I'll take it.", zh: 好，我要了。}
      - {en: "Yes, please.", zh: 要。}
      - {en: "No, it's too expensive.", zh: 不要了，太贵了。}
      - "OK, here is the money."
      - I like it. I want two.
      - "No, thank you."
      - "Sure, can I pay by card?"
      - It's too expensive. I'll think about it.
    wrong: [It's twelve o'clock., I have a blue bag., This is a T-shirt.]
    reply: {en: "Lovely, I'll put it in a bag.", zh: 太好了，我给你装起来。}
    branches:
      - when: The customer does not buy it.
        examples: ["No, it's too expensive.", "No, thank you.", Not today., "Sorry, I don't want it.", "No.", It's too expensive. I'll think about it., Let me think about it.]
        next: end
        reply: {en: "No problem, maybe next time.", zh: 没关系，下次再说。}

events:
  - id: hat
    after: too_big
    chance: 0.5
    goal: {en: Say yes or no to the hat., zh: 说说你要不要这顶帽子。}
    lines:
      A1: {en: "And look, a free hat with a duck! Do you want it?", zh: 看，还有一顶小鸭帽子，免费的！你要吗？}
      A2: {en: "Today everyone gets a free hat with a duck on top! Would you like one?", zh: 今天人人都送一顶小鸭帽子！你要吗？}
    starter: "No, thank you. I don't ..."
    examples:
      - {en: "No, thank you. I don't need a hat.", zh: 不用了，谢谢，我不需要帽子。}
      - {en: "Yes, please!", zh: 好啊！}
      - {en: Just the T-shirt., zh: 只要 T 恤就好。}
      - "OK, I like ducks."
      - "No."
      - "Why not? It's funny."
      - "Sorry, it's not for me."
    wrong: [You have a lot of hats., My head is big., It's a T-shirt.]
    reply: {en: You have such good taste!, zh: 你真有眼光！}

answers:
  - questions: ["How much is it?", "How much are the T-shirts?", "What's the price?"]
    answer: {en: All T-shirts are twelve dollars., zh: T 恤都是十二美元。}
  - questions: ["Is there a mirror?", "Where is the mirror?", "Where is the fitting room?"]
    answer: {en: It's just behind you., zh: 就在你身后。}
  - questions: ["Do you take cards?", "Can I pay by phone?", "Do you take cash?"]
    answer: {en: "Cash, card or phone, all fine!", zh: 现金、刷卡、手机都可以！}
  - questions: ["Is it cotton?", "Can I wash it?", "What is it made of?"]
    answer: {en: "It's cotton, and easy to wash.", zh: 纯棉的，很好洗。}
  - questions: ["Do I look good?", "Is it nice?", "What do you think?"]
    answer: {en: You look wonderful!, zh: 你好看极了！}
  - questions: ["What's your name?", "Who are you?", "Is this your shop?"]
    answer: {en: "I'm Bella, and this is my shop.", zh: 我叫贝拉，这是我的店。}
  - questions: ["Can it be cheaper?", "Is there a discount?", "Is it on sale?"]
    answer: {en: "Sorry, twelve is my best price.", zh: 抱歉，十二已经是最低价了。}

departures:
  - kind: leaving
    reply: {en: Bye! Come back with those lovely shoes!, zh: 再见！下次还穿这双漂亮的鞋来！}
  - kind: complaint
    reply: {en: "Oh, I'm sorry! I get too excited.", zh: 哎呀，对不起！我太激动了。}
  - kind: change
    reply: {en: Of course! That's even better., zh: 当然可以！那样更好。}
  - kind: question_back
    reply: {en: "Me? I wear orange every day!", zh: 我吗？我天天穿橙色！}
  - kind: refusal
    at: need
    reply: {en: OK! Have a look around., zh: 好的！随便看看。}
    next: end
  - kind: remark
    examples: [I'm just looking., Let me have a look., I want to look first.]
    reply: {en: Of course! I'm here if you need me., zh: 好的！有需要就叫我。}

closing: {en: Thank you for coming. Have a wonderful day!, zh: 谢谢光临。祝你今天过得愉快！}
