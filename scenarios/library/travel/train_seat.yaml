scene_id: train_seat
title: {en: Someone is in your seat, zh: 有人坐了你的座位}
level: A2
minutes: 5
setting:
  en: "You are on the train to Edinburgh. Your ticket says coach C, seat 24, and you are in coach C. But a woman is sitting there, with her lunch all over the table."
  zh: 你在开往爱丁堡的火车上。车票上写着 C 车厢 24 号，你就在 C 车厢。可是一位女士坐在那儿，午饭摆了一桌。
roles:
  agent:
    name: {en: Passenger, zh: 乘客}
    persona: "Dorothy, grand and sure that she is right; then very sorry and very chatty."
    voice: british
  user: {en: A traveller with a seat reservation, zh: 订了座位的旅客}
vocabulary:
  must: {seat: 座位, coach: 车厢, ticket: 车票, wrong: 错的, get off: 下车}
  bonus: {reserved: 已预订的, mistake: 错误, swap: 交换}
grammar: [preposition, agreement]
patterns: ["Excuse me, I think ...", My ticket says ..., "Could you tell me when ...?"]

stages:
  - id: claim
    goal: {en: Tell her politely that this is your seat., zh: 礼貌地告诉她这是你的座位。}
    lines:
      A1: {en: "Yes, dear? Why are you standing there?", zh: 怎么了？你站在那儿干什么？}
      A2: {en: "Yes, dear, you're standing in my light. Is something the matter?", zh: 怎么了，你挡着我的光了。有事吗？}
      B1: {en: "Can I help you, dear? You've been staring at my sandwiches for some time.", zh: 有事吗？你盯着我的三明治看了好一会儿了。}
    starter: "Excuse me, I think ..."
    examples:
      - {en: "Excuse me, I think this is my seat.", zh: 打扰一下，这好像是我的座位。}
      - {en: "Sorry, you're in my seat.", zh: 不好意思，您坐了我的座位。}
      - {en: That's my seat., zh: 那是我的座位。}
      - I booked this seat.
      - I'm afraid this place is reserved for me.
      - "Could you check your ticket? I should be here."
      - I think you have the wrong seat.
    wrong: [Your lunch looks nice., This train is fast., I like standing.]
    reply: {en: "Oh, I don't think so.", zh: 哦，不会吧。}

  - id: ticket
    goal: {en: Read out the seat on your ticket., zh: 读出你车票上的座位。}
    lines:
      A1: {en: "I never make mistakes. What is on your ticket?", zh: 我从来不出错。你的票上写的什么？}
      A2: {en: "I have never sat in the wrong seat. What does your ticket say?", zh: 我从来没坐错过座位。你的票上写的什么？}
    starter: My ticket says ...
    cues: ["24", twenty-four]
    examples:
      - {en: "My ticket says coach C, seat 24.", zh: 我的票上写着 C 车厢 24 号。}
      - {en: C24., zh: C24。}
      - {en: Seat twenty-four., zh: 二十四号。}
      - "Look, it's 24 in coach C."
      - Number 24.
      - "It says C, twenty-four."
      - "Here, I have seat 24 in this coach."
    wrong: [My ticket was expensive., I bought it online., "It says coach A, seat 10."]
    reply: {en: How strange., zh: 真奇怪。}

  - id: mistake
    goal: {en: Explain that she is in the wrong coach., zh: 向她解释她走错了车厢。}
    lines:
      A1: {en: "My ticket says seat 24, coach D. So what is the problem?", zh: 我的票上写着 D 车厢 24 号。那有什么问题？}
      A2: {en: "Mine says seat 24 too, in coach D. So what's the problem?", zh: 我的也是 24 号，D 车厢。那有什么问题？}
      B1: {en: "Well, mine quite clearly says seat 24, coach D. So which of us is wrong?", zh: 可我的票上清清楚楚写着 D 车厢 24 号。那我们俩谁错了？}
    starter: This is coach ...
    examples:
      - {en: "This is coach C, not D.", zh: 这是 C 车厢，不是 D。}
      - {en: You're in the wrong coach., zh: 您走错车厢了。}
      - {en: D is the next one., zh: D 车厢是下一节。}
      - We're in C.
      - Your seat is in another carriage.
      - "The number is right, but the letter is different."
      - Look at the sign. It says C.
    wrong: [This is coach D., I booked my ticket last week., I have no problem with trains.]
    reply: {en: "Oh my goodness, I'm so sorry!", zh: 我的天哪，真对不起！}

  - id: solve
    goal: {en: Say who should move., zh: 说说谁换地方。}
    lines:
      A1: {en: "I have so many bags. Do I move, or can you take my seat?", zh: 我的包太多了。是我挪，还是你去坐我的座位？}
      A2: {en: "And I have five bags and hot soup! Shall I move, or will you swap?", zh: 可我有五个包，还有热汤呢！是我挪，还是你跟我换？}
    starter: You can ...
    examples:
      - {en: You can stay. I'll take your seat., zh: 您坐着吧，我去坐您的座位。}
      - {en: Please move. I'd like my seat., zh: 请您挪一下，我想坐自己的座位。}
      - {en: Let's swap., zh: 我们换吧。}
      - I'll go.
      - "Don't worry, I can sit in coach D."
      - "Sorry, I need this seat, but I'll carry your bags."
      - "You move, please."
    wrong: [The soup smells good., I have one bag., Trains move fast.]
    reply: {en: You're an angel., zh: 你真是个天使。}
    branches:
      - when: The traveller wants their own seat.
        examples: [Please move. I'd like my seat., "Sorry, I need this seat, but I'll carry your bags.", "You move, please.", I'd rather sit here., I want my own seat.]
        next: stop
        reply: {en: "Quite right, I'll just slide over to this empty one.", zh: 应该的，我挪到旁边这个空位就行。}

  - id: stop
    goal: {en: Ask her something about the journey., zh: 向她打听一件关于这趟旅程的事。}
    lines:
      A1: {en: "I take this train every week. Ask me anything about it!", zh: 这趟车我每周都坐。想知道什么尽管问！}
      A2: {en: "I take this train every week, so let me help. What would you like to know?", zh: 这趟车我每周都坐，让我也帮点忙吧。你想知道什么？}
    starter: Could you tell me when ...
    examples:
      - {en: "Could you tell me when we get to Edinburgh?", zh: 能告诉我什么时候到爱丁堡吗？}
      - {en: "Where do I get off?", zh: 我在哪儿下车？}
      - {en: "Can I buy food on the train?", zh: 车上能买到吃的吗？}
      - "How long does it take?"
      - "Is Edinburgh the last stop?"
      - "Which side has the best view?"
      - "What time do we arrive?"
    wrong: [I take the bus every week., Edinburgh is in Scotland., This is my first train here.]
    reply: {en: "Edinburgh is the last stop, at four, and there's tea and a sea view on the way.", zh: 爱丁堡是终点站，四点到，路上有茶点卖，还能看到海。}

events:
  - id: sandwich
    after: solve
    chance: 0.6
    goal: {en: Accept or refuse her sandwich politely., zh: 礼貌地接受或谢绝她的三明治。}
    lines:
      A1: {en: "Wait, have a sandwich! It's fish and banana. Do you want one?", zh: 等等，吃块三明治吧！鱼肉香蕉馅的。来一块吗？}
      A2: {en: "Wait, you must have a sandwich! They're fish and banana, so will you try one?", zh: 等等，你一定得吃块三明治，鱼肉香蕉馅的！尝一块吗？}
    starter: That's very kind ...
    examples:
      - {en: "That's very kind, but I'm not hungry.", zh: 您太客气了，不过我不饿。}
      - {en: "Yes, please.", zh: 好的，谢谢。}
      - {en: "No, thank you.", zh: 不用了，谢谢。}
      - "I've just had lunch, thanks."
      - "Why not? I'll try a small piece."
      - "Sorry, I don't eat fish."
      - "Thank you, I'd love one."
    wrong: [You have a lot of sandwiches., My mother cooks fish., I made a cake yesterday.]
    reply: {en: My husband says just the same., zh: 我先生也总这么说。}

answers:
  - questions: ["Where are you going?", "Are you going to Edinburgh?", "Where do you get off?"]
    answer: {en: "To Edinburgh, to see my sister.", zh: 去爱丁堡，看我姐姐。}
  - questions: ["Where is coach D?", "Is your seat far?", "Which way is the next coach?"]
    answer: {en: "It's just through that door, I believe.", zh: 我想，过了那扇门就是。}
  - questions: ["Can I see your ticket?", "Do you have a ticket?", "What's your seat number?"]
    answer: {en: "Here it is, seat 24, coach D.", zh: 给你看，D 车厢 24 号。}
  - questions: ["Where can I put my bag?", "Is there space for luggage?", "Can I put my suitcase here?"]
    answer: {en: There's a shelf above your head., zh: 你头顶上有行李架。}
  - questions: ["Where is the conductor?", "Can we ask the staff?", "Should I call the guard?"]
    answer: {en: He's at the other end of the train., zh: 列车员在车的另一头呢。}
  - questions: ["What's your name?", "Who are you?", "May I ask your name?"]
    answer: {en: "Dorothy, dear.", zh: 我叫多萝西。}

departures:
  - kind: leaving
    reply: {en: "As you like, dear.", zh: 随你吧。}
  - kind: complaint
    reply: {en: "Oh dear, I don't mean to be difficult.", zh: 哎呀，我不是有意为难你。}
  - kind: question_back
    reply: {en: "Me? I'm happy anywhere with a table.", zh: 我吗？只要有桌子，坐哪儿都行。}
  - kind: refusal
    at: [ticket]
    reply: {en: "Then how do I know it's your seat?", zh: 那我怎么知道这是你的座位？}
    next: stay
  - kind: remark
    examples: [I'm very tired., My bag is heavy., My feet hurt.]
    reply: {en: Then we must get you a seat quickly., zh: 那得赶紧让你坐下。}

closing: {en: "Do enjoy Scotland. And I shall buy new glasses!", zh: 祝你在苏格兰玩得开心。我呢，该去配副新眼镜了！}
