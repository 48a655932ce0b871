scene_id: food_delivery
title: {en: A delivery driver is lost, zh: 外卖员迷路了}
level: A2
minutes: 5
setting:
  en: "You ordered noodles, and the driver cannot find you. You live at 40 Park Road, flat 6. From the bank, he must turn left."
  zh: 你点了面条，可外卖员找不到你家。你住公园路 40 号 6 室。从银行过来要左转。
roles:
  agent:
    name: {en: Delivery driver, zh: 外卖员}
    persona: Breathless and good-humoured; has no sense of direction.
    voice: male
  user: {en: A hungry customer, zh: 饿着肚子的顾客}
vocabulary:
  must: {address: 地址, turn left: 左转, building: 楼, order: 订单；点餐, ring the bell: 按门铃}
  bonus: {opposite: 在……对面, entrance: 入口, by mistake: 弄错了}
grammar: [preposition, tense]
patterns: [Turn ... at the ..., It's next to ..., "I ordered ..., not ..."]

stages:
  - id: address
    goal: {en: "Give your address: 40 Park Road.", zh: 说出你的地址：公园路 40 号。}
    lines:
      A2: {en: "Hi, I have your food, but my map isn't working. What's your address?", zh: 你好，你的餐在我这儿，可我的地图不好使了。你的地址是什么？}
      B1: {en: "Hi, it's your driver, and my map thinks I'm in the river. What's the address again?", zh: 你好，我是外卖员，地图显示我在河里。再说一下地址好吗？}
    starter: My address is ...
    examples:
      - {en: My address is 40 Park Road., zh: 我的地址是公园路 40 号。}
      - {en: "Forty Park Road, flat six.", zh: 公园路 40 号 6 室。}
      - {en: "I live on Park Road, number forty.", zh: 我住公园路，40 号。}
      - "It's flat 6, 40 Park Road."
      - "Park Road, four zero."
      - Please come to 40 Park Road.
      - "Number 40, Park Road."
    wrong: [I live at 15 King Street., I'm at home., I ordered noodles.]
    reply: {en: "Ah, I was on Park Street, not Park Road!", zh: 啊，我跑到公园街去了，不是公园路！}

  - id: direction
    goal: {en: Tell him which way to turn., zh: 告诉他往哪边拐。}
    lines:
      A2: {en: "Now I'm in front of the bank. Which way do I go?", zh: 我现在在银行门口。往哪边走？}
      B1: {en: "Right, I've stopped outside the bank. Which way from here?", zh: 好，我停在银行门口了。接下来往哪边走？}
    cues: [turn left]
    starter: Turn ...
    examples:
      - {en: Turn left at the bank., zh: 在银行左转。}
      - {en: Left., zh: 左边。}
      - {en: "Go left, then straight on.", zh: 左转，然后直走。}
      - You need to turn left.
      - Take the road on your left.
      - "It's to the left, not far."
      - Make a left and keep going.
    wrong: [Turn right., The bank is closed., Go into the bank.]
    reply: {en: "OK, I'm moving!", zh: 好，我动身了！}

  - id: building
    goal: {en: "Describe your building, or something near it.", zh: 描述一下你住的楼，或者附近有什么。}
    lines:
      A2: {en: "I can't see any numbers. What does your building look like?", zh: 我看不见门牌号。你住的楼什么样？}
      B1: {en: "None of these places has a number on it. What should I look out for?", zh: 这一带都没有门牌号。我该找什么标志？}
    starter: It's a tall ...
    examples:
      - {en: It's a tall white building next to a school., zh: 是学校旁边一栋白色的高楼。}
      - {en: It has a red door., zh: 有一扇红色的门。}
      - {en: Opposite the supermarket., zh: 在超市对面。}
      - The old grey one.
      - There's a big tree in front of it.
      - Look for a flower shop. I live above it.
      - "It's small, with blue windows."
    wrong: [I'm very hungry., I moved in last year., My kitchen is clean.]
    reply: {en: I see it!, zh: 看见了！}

  - id: entrance
    goal: {en: Say how he can get the food to you., zh: 告诉他怎么把餐交给你。}
    lines:
      A2: {en: "The front door is locked. What should I do?", zh: 大门锁着。我该怎么办？}
      B1: {en: "I'm outside, but the main door's locked. What do you want me to do?", zh: 我到楼下了，可大门锁着。你想让我怎么办？}
    starter: Please ring ...
    examples:
      - {en: Please ring the bell for flat six., zh: 请按 6 室的门铃。}
      - {en: "Wait, I'll come down.", zh: 等一下，我下来。}
      - {en: The code is 1234., zh: 密码是 1234。}
      - I'll open it for you.
      - Press six.
      - Use the side door.
      - "Stay there, I'm coming."
      - Just leave it at the door.
    wrong: [The door is green., It's always locked., I have a big flat.]
    reply: {en: "Great, see you in a second.", zh: 好，马上见。}
    branches:
      - when: The customer asks him to leave the food outside.
        examples: [Just leave it at the door., Put it outside., Leave it downstairs., You can leave it on the step.]
        next: wrong_order
        reply: {en: "Sorry, I have to hand it to you, so I'll wait.", zh: 抱歉，我得当面交给你，我在这儿等你。}

  - id: wrong_order
    goal: {en: Tell him that you ordered noodles., zh: 告诉他你点的是面条。}
    lines:
      A2: {en: "Found you at last! Here you are, three fish pizzas.", zh: 总算见到你了！给，三个鱼肉比萨。}
      B1: {en: "We meet at last! Here you go, three fish pizzas, still warm.", zh: 总算见面了！给，三个鱼肉比萨，还热着呢。}
    starter: "Sorry, I ordered ..."
    examples:
      - {en: "Sorry, I ordered noodles, not pizza.", zh: 不好意思，我点的是面条，不是比萨。}
      - {en: That's not my order., zh: 这不是我点的。}
      - {en: "Where are my noodles?", zh: 我的面条呢？}
      - I didn't order pizza.
      - I think there's a mistake. Mine is noodles.
      - "No, noodles!"
      - These must be someone else's.
    wrong: ["Thank you, I love pizza.", Three is a lot., Here is the money.]
    reply: {en: "Oops, wrong bag, here are your noodles!", zh: 哎呀，拿错袋子了，这才是你的面条！}

events:
  - id: cold
    after: wrong_order
    chance: 0.6
    goal: {en: Choose some money back or a new meal., zh: 选择退一部分钱，或者重送一份。}
    lines:
      A2: {en: "Oh dear, they're cold now. Do you want five dollars back, or a new meal?", zh: 哎呀，已经凉了。你要退五美元，还是重送一份？}
      B1: {en: "I'm afraid they've gone cold. Would you rather have five dollars back, or a fresh meal?", zh: 恐怕已经凉了。你是想退五美元，还是重送一份？}
    starter: I'd like ...
    examples:
      - {en: "I'd like five dollars back, please.", zh: 我想退五美元。}
      - {en: "A new meal, please.", zh: 请重送一份。}
      - {en: The money. I can heat them up., zh: 退钱吧，我可以自己热。}
      - "Could you bring hot ones?"
      - I'll take the refund.
      - "Don't worry, I don't need anything."
      - Five dollars is fine.
    wrong: [It's cold outside., I live in flat six., Noodles are from China.]
    reply: {en: "OK, I'll put that in the app now.", zh: 好，我这就在应用里记上。}

answers:
  - questions: ["How long will you be?", "When will you arrive?", "Are you far away?"]
    answer: {en: "I'm very close, I promise.", zh: 很近了，我保证。}
  - questions: ["Where are you?", "What can you see?", "Which street are you on?"]
    answer: {en: Somewhere near you. All these streets look the same!, zh: 就在你附近。这些街看着都一样！}
  - questions: ["Do I need to pay?", "How much is it?", "Can I pay by card?"]
    answer: {en: You've already paid in the app., zh: 你已经在应用里付过了。}
  - questions: ["What's your name?", "Who is this?", "Who's calling?"]
    answer: {en: "I'm Marco, from Quick Bite.", zh: 我是 Quick Bite 外卖的马可。}
  - questions: ["Are there chopsticks?", "Is there a fork?", "Did you bring the sauce?"]
    answer: {en: It's all in the bag., zh: 都在袋子里。}
  - questions: ["What do you look like?", "Are you in a car?", "How will I know you?"]
    answer: {en: "I'm on a bike, in a yellow jacket.", zh: 我骑着车，穿黄色外套。}

departures:
  - kind: leaving
    reply: {en: "OK, I'll call you again in a minute.", zh: 好，我过一会儿再打给你。}
  - kind: complaint
    reply: {en: "I know, and I'm really sorry. It's my first week.", zh: 我知道，真对不起。这是我上班的第一周。}
  - kind: question_back
    reply: {en: "Me? I'm hungry too, with all this food!", zh: 我吗？带着这么多吃的，我也饿！}
  - kind: refusal
    at: address
    reply: {en: But I can't find you without it!, zh: 可没有地址我找不到你啊！}
    next: stay
  - kind: remark
    examples: [I'm so hungry., Please hurry up., I've waited for an hour.]
    reply: {en: I know! I'm going as fast as I can., zh: 我知道！我已经尽量快了。}

closing: {en: "Enjoy your meal! Now I just have to find my way back.", zh: "祝你用餐愉快！我这就去找回去的路。"}
