scene_id: understatement
title: {en: Sarcasm and understatement, zh: 听懂反话与轻描淡写}
level: C1
minutes: 8
setting: {en: You are camping in a storm with a British friend who never says what she means. The trip was your idea., zh: 你和一位从不直说的英国朋友露营，遇上了暴雨。这趟是你提议的。}
roles:
  agent:
    name: {en: Dry friend, zh: 冷幽默的朋友}
    persona: "Deadpan; the worse things get, the milder her words."
    voice: british
  user: {en: Her camping companion, zh: 露营同伴}
vocabulary:
  must: {sarcastic: 讽刺的, understatement: 轻描淡写, soaked: 湿透的, not ideal: 不太理想}
  bonus: {deadpan: 一本正经的, to put it mildly: 说得客气点, read between the lines: 听出言外之意}
grammar: [negation, comparison, word_choice]
patterns: ["Oh, absolutely, ...", "In other words, ...", "I can take a hint, ..."]

stages:
  - id: weather
    goal: {en: Joke that the weather is wonderful., zh: 说反话，夸天气好。}
    lines:
      B2: {en: "That's the sixth hour of rain. Lovely day for it, isn't it?", zh: 雨下了六个钟头了。天气真不错，是吧？}
      C1: {en: "I believe that was our frying pan floating past. Glorious weather, wouldn't you say?", zh: 刚漂过去的好像是我们的煎锅。天气好极了，你说呢？}
    starter: "Oh, absolutely, ..."
    examples:
      - {en: "Oh, absolutely, I only wish I'd brought more sun cream.", zh: 可不是，只恨防晒霜带少了。}
      - {en: Couldn't be better., zh: 好得不能再好了。}
      - {en: Perfect for a picnic., zh: 正适合野餐。}
      - Simply glorious.
      - I'm working on my tan.
      - Lovely weather for ducks.
      - "Yes, I've never seen a finer day."
    wrong: ["No, it's raining hard.", The weather is terrible., We need that pan.]
    reply: {en: That's the spirit., zh: 就是要这个劲头。}

  - id: decode
    goal: {en: Say what she really means about her sleeping bag., zh: 说出她关于睡袋那句话的真实意思。}
    lines:
      B2: {en: "My sleeping bag is a little damp. You know what that means, don't you?", zh: 我的睡袋有一点潮。你懂这是什么意思吧？}
      C1: {en: "I don't want to make a fuss, but my sleeping bag is a touch on the damp side. Care to translate?", zh: 我不想大惊小怪，不过我的睡袋略微有点潮。翻译一下？}
    starter: "In other words, ..."
    examples:
      - {en: "In other words, it's completely soaked.", zh: 换句话说，全湿透了。}
      - {en: It's full of water., zh: 里面全是水。}
      - {en: You mean it's ruined., zh: 你是说它没法用了。}
      - It's dripping wet.
      - You can't possibly sleep in it.
      - "Drenched, I take it."
      - You're lying in a puddle.
    wrong: [It's nearly dry., "So it's fine, then.", It's a blue one.]
    reply: {en: You're becoming fluent., zh: 你越来越地道了。}

  - id: serious
    goal: {en: Ask whether she is joking or really upset., zh: 问她是开玩笑还是真生气了。}
    lines:
      B2: {en: Thank you so much for suggesting this trip. I'll never forget it., zh: 太感谢你提议这趟旅行了。我永生难忘。}
      C1: {en: "I must thank you for talking me out of that week in Spain. No, really, I'm fine.", zh: 真得谢谢你劝我别去西班牙。没事，真的，我很好。}
    starter: "Joking aside, ..."
    examples:
      - {en: "Joking aside, are you actually annoyed with me?", zh: 说正经的，你是不是真生我气了？}
      - {en: "Are you being sarcastic?", zh: 你在说反话吗？}
      - {en: I can't tell if you're serious., zh: 我分不清你是不是认真的。}
      - "Do you mean that, or are you teasing?"
      - "Are you really all right?"
      - "Is that a joke or are you cross?"
      - "Be honest, are you upset?"
    wrong: [You're very welcome., I'm glad you love it., Spain is in Europe.]
    reply: {en: "Only teasing, I'm never this rude to people I dislike.", zh: 逗你的，对不喜欢的人我才不这么损。}

  - id: hint
    goal: {en: Take her hint and suggest leaving., zh: 听出她的暗示，提议离开。}
    lines:
      B2: {en: "I noticed a warm little hotel down the road. Not that it matters, of course.", zh: 我看见路那头有家暖和的小旅馆。当然，随口一说。}
      C1: {en: "I gather the pub in the village has rooms, and a roof. I mention it purely as local history.", zh: 听说村里的酒馆有客房，还有屋顶。我纯粹是介绍一下风土人情。}
    starter: "I can take a hint, ..."
    examples:
      - {en: "I can take a hint, so let's get a room.", zh: 我听懂了，我们去住店吧。}
      - {en: Let's pack up and go., zh: 收拾东西走吧。}
      - {en: "Shall we spend the night there?", zh: 今晚去那儿住好吗？}
      - "Say no more, I'll get the car."
      - "Why don't we give up and move indoors?"
      - Perhaps we should go and inspect that roof.
      - Time to abandon camp.
      - "The pub it is, then."
      - The hotel it is!
    wrong: [How interesting., Let's stay in the tent., I like history.]
    reply: {en: "Well, if you absolutely insist.", zh: 好吧，既然你非要这样。}

  - id: praise
    goal: {en: Praise her tea with an understatement., zh: 用轻描淡写的方式夸她的茶。}
    lines:
      B2: {en: "Here, have some hot tea from my flask. How is it?", zh: 来，喝点我保温壶里的热茶。怎么样？}
      C1: {en: "First, the last hot tea for twenty miles. Your verdict, and please don't gush?", zh: 先喝了这方圆二十英里最后一杯热茶。评价一下，可别太肉麻。}
    starter: "I have to say, ..."
    examples:
      - {en: "I have to say, it's not bad at all.", zh: 我得说，还真不赖。}
      - {en: I've had worse., zh: 我喝过更差的。}
      - {en: It'll do., zh: 还凑合。}
      - Not too shabby.
      - Quite drinkable.
      - I can't complain.
      - It's not entirely unwelcome.
    wrong: [It's the most amazing tea ever!, It's disgusting., "Where is the flask from?"]
    reply: {en: "Steady on, I shall blush.", zh: 悠着点，我要脸红了。}

events:
  - id: pole
    after: decode
    chance: 0.6
    goal: {en: Describe the disaster as a small problem., zh: 把这场灾难说成小问题。}
    lines:
      B2: {en: "The tent has just fallen down on us. How would you describe our situation?", zh: 帐篷刚塌在我们身上了。你怎么形容眼下的处境？}
      C1: {en: "The tent appears to be leaving for Norway without us. How would you characterise the situation?", zh: 帐篷好像要撇下我们飞去挪威了。你怎么评价目前的形势？}
    starter: It's not exactly ...
    examples:
      - {en: "It's not exactly ideal, is it?", zh: 不算太理想，是吧？}
      - {en: A minor inconvenience., zh: 一点小小的不便。}
      - {en: We've had better evenings., zh: 我们有过更好的夜晚。}
      - A slight hiccup.
      - It's a bit draughty.
      - Could be worse.
      - We seem to be in a spot of bother.
    wrong: [This is a total disaster!, It's the worst night of my life., "Help, I'm terrified!"]
    reply: {en: I couldn't have put it more mildly myself., zh: 我自己都说不了这么轻巧。}

answers:
  - questions: ["When will it stop?", "What's the forecast?", "Will it clear up?"]
    answer: {en: "August, with luck.", zh: 运气好的话，八月。}
  - questions: ["Where's the car?", "How far is the car?", "Can we drive?"]
    answer: {en: "Up the hill, and still above water.", zh: 在坡上，还没被淹。}
  - questions: ["Is there any food?", "Are you hungry?", "What's for dinner?"]
    answer: {en: "There's soup, formerly sandwiches.", zh: 有汤，原先是三明治。}
  - questions: ["Are you cold?", "Do you want my coat?", "Are you warm enough?"]
    answer: {en: I remember my feet fondly., zh: 我很怀念我的脚。}
  - questions: ["Why not just say it?", "Why are you so indirect?", "Do all British people do this?"]
    answer: {en: It's what we have instead of a summer., zh: 我们没有夏天，只好拿这个凑数。}
  - questions: ["Is there a signal?", "Does your phone work?", "Can we call someone?"]
    answer: {en: "One bar, if you stand in the stream.", zh: 站到小溪里就有一格信号。}
  - questions: ["Would you like my coat?", "Do you want to swap sleeping bags?", "Shall I find you something dry?"]
    answer: {en: "I wouldn't say no, if you're not using it.", zh: 你要是用不着，我倒也不拒绝。}
  - questions: ["Did you check the forecast?", "Whose idea was this?", "Is this my fault?"]
    answer: {en: I'm far too polite to remember., zh: 我太有教养了，不记得了。}
  - questions: ["Who's paying for the hotel?", "Do they have rooms?", "How far is the hotel?"]
    answer: {en: "Ten minutes away, two rooms free, and your treat. Not that I've asked.", zh: 十分钟路程，还有两间空房，你请客。我可没打听过。}
  - questions: ["Are all British people like this?", "Do you ever complain?", "Do you ever say what you mean?"]
    answer: {en: Only to the dog., zh: 有话我只跟狗直说。}
  - questions: ["Shall we come again next year?", "Would you go camping again?", "Where do you want to go next year?"]
    answer: {en: "Somewhere with a roof, I thought.", zh: 我想，找个有屋顶的地方吧。}

departures:
  - kind: leaving
    reply: {en: Do send a boat when you can., zh: 方便时派条船来。}
  - kind: complaint
    reply: {en: "Sorry, and that one I do mean.", zh: 对不起，这句是真心的。}
  - kind: question_back
    reply: {en: "Never better, thank you.", zh: 好得很，谢谢。}
  - kind: remark
    examples: [I hate camping., This is awful., I'm soaked.]
    reply: {en: "Yes, it has had its moments.", zh: 是啊，也算有些难忘时刻。}

closing: {en: "All in all, not our worst holiday. Next year, I'm choosing.", zh: 总的来说，不算我们最糟的假期。明年我来挑。}
