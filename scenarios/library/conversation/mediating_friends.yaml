scene_id: mediating_friends
title: {en: Mediating between two friends, zh: 给两个朋友做和事佬}
level: C1
minutes: 8
setting: {en: "Your friend Jo is not speaking to Max, who cancelled their holiday by text. You know that his father was ill, and he has said you may tell her.", zh: 马克斯发短信取消了和乔的旅行，乔不理他了。你知道当时他父亲病了，他同意你告诉乔。}
roles:
  agent:
    name: {en: Angry friend, zh: 生气的朋友}
    persona: "Proud and fiery, and misses him more than she admits."
    voice: female
  user: {en: The peacemaker, zh: 和事佬}
vocabulary:
  must: {take sides: 偏袒一方, fall out: 闹翻, point of view: 角度, clear the air: 消除误会}
  bonus: {olive branch: 橄榄枝, grudge: 怨气, go-between: 中间人}
grammar: [tense, word_order, verb_form]
patterns: [It sounds as though ..., What you may not know is ..., How would you feel about ...]

stages:
  - id: neutral
    goal: {en: Decline to take sides., zh: 表明你不偏袒任何一方。}
    lines:
      B2: {en: "Before you start, whose side are you on?", zh: 你先说清楚，你站哪边？}
      C1: {en: "If Max has sent you, save your breath. Are you on my side or his?", zh: 要是马克斯派你来的，就省省吧。你站我这边还是他那边？}
    starter: I'm not here to ...
    examples:
      - {en: I'm not here to take sides., zh: 我不是来站队的。}
      - {en: Neither., zh: 哪边都不站。}
      - {en: You're both my friends., zh: 你们都是我的朋友。}
      - Please don't make me choose.
      - I'm staying strictly neutral.
      - I care about both of you.
      - I'm on the side of your friendship.
    wrong: ["Yours, of course.", Max is right., I came by taxi.]
    reply: {en: How very diplomatic., zh: 真会说话。}

  - id: reflect
    goal: {en: Show that you understand her feelings., zh: 表示你理解她的感受。}
    lines:
      B2: {en: "I planned that trip for months, and he cancelled with one text. Can you imagine?", zh: 我筹划了几个月，他一条短信就取消了。你能想象吗？}
      C1: {en: "Six months of planning, and I get a four-word text the night before. Am I being unreasonable?", zh: 筹划了半年，临行前一晚只收到四个词的短信。是我不讲理吗？}
    starter: It sounds as though ...
    examples:
      - {en: It sounds as though you felt taken for granted., zh: 听起来你觉得自己不被当回事。}
      - {en: That must have hurt., zh: 那一定很伤人。}
      - {en: I'd be upset too., zh: 换我也会难过。}
      - You have every right to be angry.
      - I can see why you feel let down.
      - No wonder you're disappointed.
      - So it's the way he told you that stings.
    wrong: [Get over it., It was only a holiday., Texts are quick.]
    reply: {en: "Yes, and you're the first to see it.", zh: 对，你是第一个明白的。}

  - id: reason
    goal: {en: Tell her why Max cancelled., zh: 告诉她马克斯为什么取消。}
    lines:
      B2: {en: "He never even gave a reason. What excuse could he have?", zh: 他连理由都没给。他能有什么借口？}
      C1: {en: "I assume something more amusing came up. What other explanation could there be?", zh: 我猜他是有了更好玩的事。还能有什么解释？}
    starter: What you may not know is ...
    examples:
      - {en: What you may not know is that his father was seriously ill., zh: 你可能不知道，他父亲当时病得很重。}
      - {en: His dad was in hospital., zh: 他爸爸住院了。}
      - {en: He had to look after his father., zh: 他得照顾父亲。}
      - There was a family emergency.
      - His father had just been taken ill.
      - He was at his dad's bedside.
      - "His dad was sick, and he couldn't face talking about it."
    wrong: [He couldn't be bothered., He went to a party., Flights are often cancelled.]
    reply: {en: "Oh, I had absolutely no idea.", zh: 啊，我完全不知道。}

  - id: need
    goal: {en: Ask what she needs from Max., zh: 问她希望马克斯怎么做。}
    lines:
      B2: {en: I can't just act as if nothing happened. I need something from him first., zh: 我没法装作什么都没发生。他得先有所表示。}
      C1: {en: "I can't simply wipe the slate clean, you know. There's something I'd need from him first.", zh: 我没法就这么一笔勾销。他得先做点什么。}
    starter: What would it take ...
    examples:
      - {en: "What would it take for you to forgive him?", zh: 要怎样你才肯原谅他？}
      - {en: "What do you need from him?", zh: 你需要他做什么？}
      - {en: "Would an apology help?", zh: 道个歉有用吗？}
      - "How could he make it up to you?"
      - "What would you like him to say?"
      - Tell me what would put it right.
      - "What are you hoping he'll do?"
    wrong: [Just forget about it., "Where were you going?", He needs a holiday.]
    reply: {en: "I'd like to hear him say sorry, out loud.", zh: 我想听他亲口说声对不起。}

  - id: meet
    goal: {en: Suggest that they talk to each other., zh: 建议他们当面谈谈。}
    lines:
      B2: {en: "We haven't spoken for five weeks. What happens now?", zh: 我们五周没说话了。现在怎么办？}
      C1: {en: "After five weeks of frosty silence, I hardly know where to begin. What do you suggest?", zh: 冷战了五周，我都不知从何说起。你有什么建议？}
    starter: How would you feel about ...
    examples:
      - {en: "How would you feel about meeting him to clear the air?", zh: 和他见个面把话说开，你觉得怎么样？}
      - {en: Give him a call., zh: 给他打个电话。}
      - {en: Both of you come to mine for dinner., zh: 你们俩都来我家吃饭。}
      - "Why not have a coffee together?"
      - Sit down and hear each other out.
      - Ring and ask how his father is.
      - You two need to talk face to face.
    wrong: [Never speak to him again., Block his number., Five weeks is a long time.]
    reply: {en: "All right, but I'm not promising to hug him.", zh: 好吧，但我不保证会拥抱他。}

events:
  - id: messenger
    after: reason
    chance: 0.6
    goal: {en: Refuse to carry her message., zh: 拒绝替她传话。}
    lines:
      B2: {en: "He still could have phoned. Will you tell him from me that he's a coward?", zh: 那他也可以打个电话。你替我告诉他，他是个胆小鬼，行吗？}
      C1: {en: "He might still have picked up the phone. Kindly inform him that he's a coward, would you?", zh: 那他也总能打个电话吧。劳驾转告他，他是个懦夫，好吗？}
    starter: I'd rather not ...
    examples:
      - {en: I'd rather not act as your go-between., zh: 我不想当你们的传话筒。}
      - {en: Tell him yourself., zh: 你自己跟他说。}
      - {en: I won't pass that on., zh: 这话我不会传。}
      - "No, that would only make things worse."
      - Leave me out of that one.
      - That has to come from you.
      - I'm not your messenger.
    wrong: ["Sure, I'll tell him.", I'll text him that now., His phone is old.]
    reply: {en: "No, I suppose that's fair.", zh: 也是，这样才公平。}

answers:
  - questions: ["Where were you going?", "What was the trip?", "Where was the holiday?"]
    answer: {en: "Portugal, for ten days.", zh: 葡萄牙，十天。}
  - questions: ["Did you lose money?", "Did you get a refund?", "How much did it cost?"]
    answer: {en: "I lost the deposit, but it isn't about that.", zh: 定金没了，但问题不在这儿。}
  - questions: ["What did the text say?", "What did he write?", "What were his words?"]
    answer: {en: "Sorry, can't make it.", zh: "“抱歉，去不了了。”"}
  - questions: ["Has he called?", "Has he been in touch?", "Did he try to explain?"]
    answer: {en: "He rang twice last week, and I let it ring.", zh: 上周他打过两次，我没接。}
  - questions: ["How long have you known him?", "Are you old friends?", "When did you meet?"]
    answer: {en: Since we were eleven., zh: 从十一岁起就认识。}
  - questions: ["Do you miss him?", "Do you still care?", "Don't you want him back?"]
    answer: {en: That is entirely beside the point., zh: 这完全是两码事。}

departures:
  - kind: leaving
    reply: {en: Off you go. I know you meant well., zh: 去吧。我知道你是好意。}
  - kind: complaint
    reply: {en: "Sorry, it isn't you I'm angry with.", zh: 抱歉，我气的不是你。}
  - kind: question_back
    reply: {en: "I'm perfectly calm, as you can hear.", zh: 我非常冷静，你听得出来。}
  - kind: remark
    examples: [You're being stubborn., You're both childish., You're too proud.]
    reply: {en: "Possibly, but he started it.", zh: 也许吧，可是他先惹我的。}

closing: {en: You're wasted on us. Go and sort out a border somewhere., zh: 管我们真是屈才了。你该去调解边界争端。}
