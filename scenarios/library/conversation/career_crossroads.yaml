scene_id: career_crossroads
title: {en: Weighing up a big decision, zh: 权衡人生抉择}
level: C1
minutes: 8
setting: {en: "You have been offered a job abroad, but your parents are getting older. Think aloud with an old teacher.", zh: 你得到一份海外工作，可父母年纪渐大。和一位老教师聊聊你的想法。}
roles:
  agent:
    name: {en: Old teacher, zh: 昔日的老师}
    persona: Unhurried; asks and never tells.
    voice: male
  user: {en: His former pupil, zh: 他以前的学生}
vocabulary:
  must: {torn: 左右为难, opportunity: 机会, duty: 责任, weigh up: 权衡}
  bonus: {trade-off: 取舍, gut feeling: 直觉, lean towards: 倾向于}
grammar: [verb_form, preposition, comparison]
patterns: [What holds me back is ..., One middle way would be ..., "On balance, I'm leaning towards ..."]

stages:
  - id: torn
    goal: {en: Explain the choice that you face., zh: 说明你面临的抉择。}
    lines:
      B2: {en: "You didn't come just for my tea. What's the decision?", zh: 你不是光为喝茶来的。要决定什么？}
      C1: {en: "Nobody climbs my stairs for the tea alone. What are you wrestling with?", zh: 没人光为喝茶爬我的楼梯。你在纠结什么？}
    starter: I'm torn between ...
    examples:
      - {en: I'm torn between a job abroad and staying near my parents., zh: 我在出国工作和留在父母身边之间左右为难。}
      - {en: Whether to move abroad., zh: 要不要出国。}
      - {en: I've had an offer overseas., zh: 我收到了海外的聘约。}
      - It's my career or my family.
      - I can't decide whether to go or stay.
      - "I want the job, but my parents need me."
      - "Should I leave the country for work?"
    wrong: [The tea is good., Your stairs are steep., Nothing at all.]
    reply: {en: "Ah, that choice has never been easy.", zh: 啊，这种选择自古就难。}

  - id: gain
    goal: {en: Say what attracts you to the job., zh: 说这份工作吸引你的地方。}
    lines:
      B2: {en: "What would you gain by going?", zh: 去了你能得到什么？}
      C1: {en: "Make the case for going, as if nobody could be hurt. What's the pull?", zh: 假设不会伤到任何人，说说去的理由。吸引力在哪儿？}
    starter: What appeals to me is ...
    examples:
      - {en: What appeals to me is the chance to grow., zh: 吸引我的是成长的机会。}
      - {en: Double the salary., zh: 薪水翻倍。}
      - {en: I'd see the world., zh: 我能见见世面。}
      - It's the work I've always dreamed of.
      - I'd learn from the best.
      - Independence.
      - It would open doors later.
    wrong: [My parents are old., I hate flying., It starts in May.]
    reply: {en: You sat up straighter as you said it., zh: 你说的时候坐得更直了。}

  - id: fear
    goal: {en: Say what you are afraid of., zh: 说出你害怕什么。}
    lines:
      B2: {en: "And what are you afraid of?", zh: 那你怕什么？}
      C1: {en: "And at three in the morning, what is it that frightens you?", zh: 凌晨三点时，让你害怕的是什么？}
    starter: What holds me back is ...
    examples:
      - {en: What holds me back is the thought of not being there if they fall ill., zh: 让我犹豫的是，他们生病时我不在身边。}
      - {en: Loneliness., zh: 孤独。}
      - {en: I might fail., zh: 我可能会失败。}
      - I'm scared I'll regret it.
      - That they'll feel abandoned.
      - Missing their last good years.
      - I worry the chance won't come again.
    wrong: [The salary is great., I sleep at eleven., It sounds exciting.]
    reply: {en: It's good to have that on the table., zh: 说出来就好。}

  - id: middle
    goal: {en: Suggest a compromise., zh: 提出一个折中办法。}
    lines:
      B2: {en: "Is there anything between going and staying?", zh: 去和留之间，还有别的路吗？}
      C1: {en: "You speak as though there were only two doors. Might there be a third?", zh: 你说得好像只有两扇门。会不会有第三扇？}
    starter: One middle way would be ...
    examples:
      - {en: One middle way would be to go for just a year., zh: 一个折中办法是只去一年。}
      - {en: Take them with me., zh: 带他们一起去。}
      - {en: I could work remotely., zh: 我可以远程工作。}
      - I'd fly home every few months.
      - My brother could help look after them.
      - I could ask to start later.
      - Spend half the year in each place.
    wrong: [There's no other way., Your door is open., It's all or nothing.]
    reply: {en: That wasn't an option ten minutes ago., zh: 十分钟前可还没这个选项。}

  - id: lean
    goal: {en: Say which way you are leaning., zh: 说你倾向于哪一边。}
    lines:
      B2: {en: "You needn't promise. Which way are you leaning?", zh: 不用下保证。你倾向哪边？}
      C1: {en: "I shan't hold you to it. Which way do the scales tip?", zh: 我不会要你说话算数。天平偏向哪边？}
    starter: "On balance, I'm leaning towards ..."
    examples:
      - {en: "On balance, I'm leaning towards taking the job.", zh: 权衡下来，我倾向于接受这份工作。}
      - {en: Staying., zh: 留下。}
      - {en: My gut says go., zh: 直觉说去。}
      - I think I'll turn it down.
      - "Probably going, for a year."
      - Family comes first.
      - I'm inclined to accept.
    wrong: [The scales are broken., "More tea, please.", You taught me well.]
    reply: {en: I think you knew on the stairs., zh: 我想你上楼时就知道了。}

events:
  - id: coin
    after: fear
    chance: 0.6
    goal: {en: Decline to let a coin decide., zh: 拒绝用抛硬币来决定。}
    lines:
      B2: {en: "Here's a coin. Shall we let it decide?", zh: 这儿有枚硬币。让它决定好吗？}
      C1: {en: "Heads you go, tails you stay. Will you abide by it?", zh: 正面去，反面留。你肯照办吗？}
    starter: This is too important ...
    examples:
      - {en: This is too important to leave to chance., zh: 这事太重要，不能靠运气。}
      - {en: "No, I'll decide myself.", zh: 不，我自己决定。}
      - {en: Put it away., zh: 收起来吧。}
      - I can't let a coin run my life.
      - I'd rather think it through.
      - It has to be my own choice.
      - Certainly not.
    wrong: ["Yes, toss it.", "Heads, please.", That's an old coin.]
    reply: {en: "Good, so you do mean to choose.", zh: 好，看来你是打算自己选的。}

answers:
  - questions: ["What should I do?", "What's your advice?", "What would you choose?"]
    answer: {en: I've never done your homework for you., zh: 我可从没替你做过作业。}
  - questions: ["Did you go abroad?", "Did you face this?", "Did you ever leave?"]
    answer: {en: "I stayed, and my brother went.", zh: 我留下了，我弟弟走了。}
  - questions: ["Any regrets?", "Do you regret it?", "Were you happy?"]
    answer: {en: "On some days, and so has he.", zh: 有时会后悔，我弟弟也一样。}
  - questions: ["Am I selfish?", "Is it wrong to go?", "Am I a bad child?"]
    answer: {en: Selfish people don't lose sleep over it., zh: 自私的人不会为此失眠。}
  - questions: ["Do you still teach?", "Are you retired?", "Do you miss school?"]
    answer: {en: "Only my tomatoes, these days.", zh: 如今只教我的番茄。}
  - questions: ["How are you?", "Are you well?", "How's your health?"]
    answer: {en: "Creaking, but content.", zh: 骨头嘎吱响，心里挺知足。}

departures:
  - kind: leaving
    reply: {en: "Mind the stairs, and come again.", zh: 下楼当心，改天再来。}
  - kind: complaint
    reply: {en: I was always an irritating teacher., zh: 我一直是个烦人的老师。}
  - kind: question_back
    reply: {en: My big decisions are all behind me., zh: 我的大决定都做完了。}
  - kind: remark
    examples: [I feel guilty., I feel so stuck., It's so hard.]
    reply: {en: That's because both things matter., zh: 那是因为两边都重要。}

closing: {en: Now go and ask your parents. They may surprise you., zh: 去问问你父母吧。他们也许会让你意外。}
