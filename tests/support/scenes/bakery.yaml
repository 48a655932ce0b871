# Has every feature of the format, and a surprise that only the learner can set off.
scene_id: bakery
title: {en: At the bakery, zh: 在面包店}
level: A2
minutes: 3
setting: {en: You want bread for breakfast., zh: 你想买面包当早餐。}
roles:
  agent: {name: Baker, persona: Cheerful and quick.}
  user: A customer
vocabulary:
  must: {loaf: 一条面包, sliced: 切片的, cash: 现金}
  bonus: {wholemeal: 全麦的}
grammar: [agreement]
patterns: ["I'd like ...", "Can I pay ...?"]
stages:
  - id: bread
    goal: {en: Ask for some bread., zh: 说说你要什么面包。}
    lines:
      A1: {en: "What bread do you want?", zh: 你要什么面包？}
      A2: {en: "Good morning! Which bread would you like today?", zh: 早上好！今天想要哪种面包？}
    starter: I'd like ...
    keywords: [loaf, white]
    examples:
      - {en: "I'd like a white loaf, please.", zh: 我想要一条白面包。}
      - {en: "Two baguettes, please.", zh: 请给我两根法棍。}
      - Can I have some brown bread?
      - Four rolls.
      - I'll take a small sourdough.
    reply: {en: Good choice., zh: 选得好。}
  - id: slicing
    goal: {en: Say if you want it sliced., zh: 说说要不要切片。}
    lines:
      A2: {en: "Shall I slice it for you?", zh: 要帮你切片吗？}
    starter: Yes, ...
    cues: [sliced]
    examples: ["Yes, sliced, please.", "No, thanks.", "Leave it whole.", "Thick slices, please.", "Yes, please."]
  - id: cake
    goal: {en: Say if you want a cake too., zh: 说说要不要再来个蛋糕。}
    lines:
      A2: {en: "Would you like a cake as well?", zh: 要再来个蛋糕吗？}
    starter: No, ...
    examples: ["No, just the bread.", "Not today, thanks.", "That's all.", "Yes, a birthday cake.", "No cake for me."]
    branches:
      - when: The customer wants a cake.
        examples: ["Yes, a birthday cake.", "I'd love a cake.", "Yes, please, a small one."]
        next: flavour
        reply: Lovely.
    next: pay
  - id: flavour
    goal: {en: Choose a flavour., zh: 选一种口味。}
    lines:
      A2: {en: "Which flavour do you like?", zh: 你喜欢什么口味？}
    starter: I like ...
    examples: [I like chocolate., "Lemon, please.", Strawberry is my favourite., Vanilla., The carrot one.]
    follow_ups:
      - goal: Say who the cake is for.
        lines: {A2: "Who is the cake for?"}
        starter: It's for ...
        examples: [It's for my sister., For a friend., Just for me.]
      - goal: Choose dark or milk chocolate.
        mentions: [chocolate]
        lines: {A2: "Dark or milk chocolate?"}
        starter: Dark ...
        examples: ["Dark, please.", Milk chocolate., Either is fine.]
      - goal: Say how many candles you need.
        lines: {A2: "How many candles do you need?"}
        starter: I need ...
        examples: [I need ten candles., None., Just one.]
  - id: pay
    goal: {en: Say how you will pay., zh: 说说你怎么付款。}
    lines:
      A2: {en: "How would you like to pay?", zh: 你想怎么付款？}
    starter: I'll pay ...
    examples:
      - {en: "I'll pay in cash.", zh: 我付现金。}
      - {en: "Can I pay by card?", zh: 可以刷卡吗？}
      - With my phone.
      - Here's ten dollars.
      - By credit card, please.
events:
  - id: allergy
    after: bread
    when: The customer mentions an allergy.
    triggers: [I'm allergic to nuts., I can't eat gluten.]
    goal: Say how serious the allergy is.
    lines: {A2: "Oh, how serious is your allergy?"}
    starter: It's ...
    examples: [It's very serious., Only a mild one., I get a rash.]
answers:
  - questions: ["What time do you close?", "When are you open?"]
    answer: {en: We close at six., zh: 我们六点关门。}
closing: {en: Enjoy your bread!, zh: 慢用！}
