scene_id: haircut
title: {en: Getting a haircut, zh: 理发}
level: A2
minutes: 5
setting:
  en: "You walk into a hair salon without an appointment. Get the haircut that you want, not the one that she wants."
  zh: 你没有预约就走进了理发店。要剪成你想要的样子，而不是理发师想要的样子。
roles:
  agent:
    name: {en: Hairdresser, zh: 理发师}
    persona: Chatty and artistic; always wants to try something bolder.
    voice: female
  user: {en: A customer, zh: 顾客}
vocabulary:
  must: {haircut: 理发, appointment: 预约, shorter: 短一点, sides: 两侧, wash: 洗}
  bonus: {trim: 修一修, fringe: 刘海, dye: 染发}
grammar: [comparison, article]
patterns: [I'd like it ..., "Not too ..., please.", "Could you ... a bit more?"]

stages:
  - id: appointment
    goal: {en: Say that you have no appointment., zh: 告诉她你没有预约。}
    lines:
      A2: {en: "Hello, darling! Do you have an appointment?", zh: 你好，亲爱的！有预约吗？}
      B1: {en: "Hello, darling! Have you booked, or are you just trying your luck?", zh: 你好，亲爱的！是约好的，还是来碰碰运气？}
    starter: "No, I don't have ..."
    examples:
      - {en: "No, I don't have an appointment.", zh: 没有，我没预约。}
      - {en: "No.", zh: 没有。}
      - {en: "Sorry, I didn't book. Are you free now?", zh: 抱歉，我没约。现在有空吗？}
      - "I don't. Is that OK?"
      - "No, but I can wait."
      - I was just passing.
      - "No, I just need a quick haircut."
    wrong: ["Yes, at three o'clock.", My hair is black., It's a nice shop.]
    reply: {en: "You're lucky, my chair is free!", zh: 你运气好，椅子正空着！}

  - id: style
    goal: {en: Say how you want your hair cut., zh: 说说你想怎么剪。}
    lines:
      A2: {en: "So, how would you like your hair?", zh: 那么，想怎么剪？}
      B1: {en: "Now, what are we doing with all this lovely hair today?", zh: 好，这一头漂亮的头发今天想怎么弄？}
    cues: [trim, shorter, centimetres]
    starter: I'd like it ...
    examples:
      - {en: I'd like it a little shorter., zh: 我想剪短一点。}
      - {en: Just a trim., zh: 修一修就好。}
      - {en: Short on the sides and longer on top., zh: 两边短，上面留长一点。}
      - "Like this photo, please."
      - Cut about two centimetres.
      - Up to my shoulders.
      - Very short.
      - "The same style, but tidier."
    wrong: [I wash it every day., I like your hair., I came by bus.]
    reply: {en: I can picture it already!, zh: 我脑子里已经有样子了！}

  - id: water
    goal: {en: Say if the water is OK., zh: 说说水温合不合适。}
    lines:
      A2: {en: "First, a quick wash. How's the water?", zh: 先洗一下。水温怎么样？}
      B1: {en: "Lean back and I'll give it a wash first. How's the temperature?", zh: 往后靠，我先给你洗一洗。水温怎么样？}
    starter: It's a bit ...
    examples:
      - {en: It's a bit too hot., zh: 有点太烫了。}
      - {en: It's fine., zh: 挺好的。}
      - {en: "Could you make it warmer?", zh: 能再热一点吗？}
      - "Perfect, thanks."
      - Too cold!
      - Just right.
      - That feels nice.
    wrong: [I'd like a glass of water., It's sunny today., I use shampoo.]
    reply: {en: "Good, then I'll keep it like this.", zh: 好，那就这个温度。}
    branches:
      - when: The water is too hot or too cold.
        examples: [It's a bit too hot., "Could you make it warmer?", Too cold!, "Ouch, it's hot!", "A little cooler, please."]
        next: colour
        reply: {en: "Sorry, darling, I'll fix that.", zh: 抱歉，亲爱的，我调一下。}

  - id: colour
    goal: {en: Say no politely to green hair., zh: 礼貌地拒绝染绿头发。}
    lines:
      A2: {en: I have a wonderful idea. Let's make it bright green!, zh: 我有个绝妙的主意。咱们染成鲜绿色吧！}
      B1: {en: "You know what would really suit you? Bright green! Shall I mix the colour?", zh: 知道什么最适合你吗？鲜绿色！我去调染膏？}
    starter: "No, thanks. I like ..."
    examples:
      - {en: "No, thanks. I like my own colour.", zh: 不了，谢谢，我喜欢自己的发色。}
      - {en: "Just a cut today, please.", zh: 今天只剪就好。}
      - {en: Maybe next time., zh: 下次再说吧。}
      - "Sorry, my boss wouldn't like it."
      - "No, thank you."
      - "That's kind, but green isn't for me."
      - I'd rather keep it black.
    wrong: ["Yes, green, please.", My coat is green., The water is fine.]
    reply: {en: "What a pity, just the scissors then.", zh: 真可惜，那就只动剪刀吧。}

  - id: mirror
    goal: {en: Say what you think of the haircut., zh: 说说你觉得剪得怎么样。}
    lines:
      A2: {en: "All done! Look in the mirror. What do you think?", zh: 剪好了！照照镜子。觉得怎么样？}
      B1: {en: "There, all finished! Have a look in the mirror and tell me honestly.", zh: 好，剪完了！照照镜子，跟我说实话。}
    starter: It looks ...
    examples:
      - {en: "It looks great, thank you.", zh: 很好看，谢谢。}
      - {en: I love it!, zh: 我很喜欢！}
      - {en: "Could you cut a bit more at the back?", zh: 后面能再剪一点吗？}
      - Not bad.
      - The left side is longer than the right.
      - It's shorter than I wanted.
      - That's just what I asked for.
    wrong: [It's a big mirror., I'd like a haircut., I think it will rain.]
    reply: {en: "I knew it, I'm an artist!", zh: 我就知道，我是个艺术家！}
    branches:
      - when: The customer is unhappy or wants a change.
        examples: ["Could you cut a bit more at the back?", The left side is longer than the right., It's shorter than I wanted., I don't like it., It's still too long., It's too short!]
        next: end
        reply: {en: "Oh dear, let me see what I can do.", zh: 哎呀，我看看怎么补救。}

events:
  - id: scissors
    after: colour
    chance: 0.6
    goal: {en: Stop her from cutting too much., zh: 别让她剪太多。}
    lines:
      A2: {en: "Snip, snip, this is fun! I'll take ten more centimetres off, OK?", zh: 咔嚓咔嚓，真过瘾！我再剪掉十厘米，好吗？}
      B1: {en: "Oh, I'm really enjoying this! I might just take another ten centimetres off.", zh: 哎呀，越剪越来劲！我看再剪掉十厘米好了。}
    starter: Please don't ...
    examples:
      - {en: Please don't cut any more., zh: 请别再剪了。}
      - {en: "Stop, that's enough!", zh: 停，够了！}
      - {en: "No, not too short, please.", zh: 不，请别太短。}
      - Wait! That's too much.
      - "No."
      - "Only one centimetre, please."
      - I like this length.
    wrong: ["Yes, cut it all.", Your scissors are nice., Ten is my lucky number.]
    reply: {en: "All right, I'm stopping!", zh: 好好好，我停手！}

answers:
  - questions: ["How much is it?", "How much is a haircut?", "Is the wash extra?"]
    answer: {en: "It's twenty-five dollars, with the wash.", zh: 连洗带剪二十五美元。}
  - questions: ["How long will it take?", "Will it be quick?", "When will you finish?"]
    answer: {en: "About half an hour, darling.", zh: 半个小时左右，亲爱的。}
  - questions: ["What's your name?", "Who are you?", "Is this your salon?"]
    answer: {en: "I'm Gina, and it's my name on the door.", zh: 我叫吉娜，门上写的就是我的名字。}
  - questions: ["Can I pay by card?", "Do you take cash?", "Should I leave a tip?"]
    answer: {en: "Card or cash, and tips are up to you.", zh: 刷卡现金都行，小费随意。}
  - questions: ["What do you suggest?", "What would suit me?", "What style is popular?"]
    answer: {en: "For you? Something short and brave!", zh: 你嘛，适合又短又大胆的！}
  - questions: ["Should I take off my glasses?", "Where can I put my bag?", "Where can I hang my coat?"]
    answer: {en: Put your things on this shelf., zh: 东西放这个架子上吧。}

departures:
  - kind: leaving
    reply: {en: "Bye, darling! Your hair will bring you back.", zh: 再见，亲爱的！头发长了你还会来的。}
  - kind: complaint
    reply: {en: "Oh, I'm sorry, darling. It's your hair, after all.", zh: 哎呀，对不起，亲爱的。毕竟是你的头发。}
  - kind: change
    reply: {en: "Of course, good thing you told me!", zh: 当然可以，幸好你说了！}
  - kind: question_back
    reply: {en: "Mine? It was purple last week!", zh: 我的吗？上周还是紫色的呢！}
  - kind: refusal
    at: style
    reply: {en: "I need some idea, darling, or I'll choose!", zh: 总得给我个方向，亲爱的，不然我可自己定了！}
    next: stay
  - kind: remark
    examples: [I'm a bit nervous., My last haircut was terrible., This is my first haircut here.]
    reply: {en: "Don't worry, hair always grows back.", zh: 别担心，头发总会长回来的。}

closing: {en: "That's twenty-five dollars, darling. Next time, green!", zh: 二十五美元，亲爱的。下次染绿的！}
