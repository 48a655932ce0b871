scene_id: podcast_guest
title: {en: Telling your life on a podcast, zh: 在播客里讲人生经历}
level: C1
minutes: 8
setting: {en: "A podcast about ordinary lives has invited you. Tell the truth, or invent a life.", zh: 一档讲普通人故事的播客请你做客。可以讲真事，也可以编。}
roles:
  agent:
    name: {en: Podcast host, zh: 播客主持人}
    persona: "Soft-spoken, and unafraid of silence."
    voice: female
  user: {en: The guest, zh: 嘉宾}
vocabulary:
  must: {turning point: 转折点, influence: 影响, regret: 后悔, grow up: 长大}
  bonus: {hindsight: 事后看来, shape: 塑造, off the record: 不公开的}
grammar: [tense, verb_form, preposition]
patterns: [I was brought up ..., I owe a great deal to ..., The turning point came when ...]

stages:
  - id: roots
    goal: {en: Describe where you grew up., zh: 描述你长大的地方。}
    lines:
      B2: {en: "Let's begin at the beginning. Where did you grow up?", zh: 从头说起。你在哪儿长大？}
      C1: {en: "Paint me a picture of the place that made you. Where are we?", zh: 给我描绘一下养育你的地方。那是哪儿？}
    starter: I was brought up ...
    examples:
      - {en: I was brought up in a sleepy town by a river., zh: 我在河边一个宁静的小镇长大。}
      - {en: In Beijing., zh: 在北京。}
      - {en: On my grandparents' farm., zh: 在祖父母的农场。}
      - A noisy industrial city.
      - We lived above a noodle shop.
      - I come from a mountain village.
      - In a tiny flat near the sea.
    wrong: [I'm thirty now., Thanks for having me., I like podcasts.]
    reply: {en: I can almost see it., zh: 我仿佛看见了。}

  - id: influence
    goal: {en: Say who influenced you most., zh: 说谁对你影响最大。}
    lines:
      B2: {en: "Who had the biggest influence on you?", zh: 谁对你影响最大？}
      C1: {en: "Whose voice do you still hear when you make a decision?", zh: 做决定时，你耳边还会响起谁的声音？}
    starter: I owe a great deal to ...
    examples:
      - {en: I owe a great deal to my grandmother., zh: 我很感激我的奶奶。}
      - {en: My father., zh: 我父亲。}
      - {en: A teacher who believed in me., zh: 一位相信我的老师。}
      - My first boss shaped me.
      - Probably my older sister.
      - My mother taught me never to quit.
      - A childhood friend.
    wrong: [I decide quickly., My voice is low., It was long ago.]
    reply: {en: We all need someone like that., zh: 我们都需要这样一个人。}

  - id: turning
    goal: {en: Describe a turning point., zh: 讲一个转折点。}
    lines:
      B2: {en: "Which moment changed your life?", zh: 哪个时刻改变了你的人生？}
      C1: {en: "Most lives have a before and an after. What divides yours?", zh: 多数人生都有分水岭。你的是什么？}
    starter: The turning point came when ...
    examples:
      - {en: The turning point came when I left home at eighteen., zh: 转折点是我十八岁离家。}
      - {en: Having a child., zh: 有了孩子。}
      - {en: I failed an important exam., zh: 我有场重要考试没考好。}
      - Everything changed when I lost my job.
      - Meeting my wife.
      - The day I moved abroad.
      - When I decided to change careers.
    wrong: [Life is short., Turn left here., I get up at seven.]
    reply: {en: It's strange how much can hang on one moment., zh: 一个瞬间竟能改变这么多。}

  - id: regret
    goal: {en: Say what you would do differently., zh: 说说你会改变什么做法。}
    lines:
      B2: {en: "What would you do differently, if you could?", zh: 如果可以，你会有什么不同的做法？}
      C1: {en: "Granted one chance to go back, what would you undo?", zh: 给你一次重来的机会，你会改什么？}
    starter: "With hindsight, ..."
    examples:
      - {en: "With hindsight, I'd have worried less.", zh: 回头看，我会少些担忧。}
      - {en: I wish I'd travelled more., zh: 真希望多旅行一些。}
      - {en: I wouldn't change a thing., zh: 我什么都不会改。}
      - I should have spent more time with my parents.
      - I'd choose another subject.
      - I regret not speaking up.
      - I'd have started sooner.
    wrong: [Time travel is fiction., I went back on Monday., That's a nice microphone.]
    reply: {en: Thank you for such a candid answer., zh: 谢谢你如此坦率。}

  - id: hope
    goal: {en: Say what you hope for next., zh: 说说你对未来的期望。}
    lines:
      B2: {en: "And what do you hope comes next?", zh: 你希望接下来怎样？}
      C1: {en: "If we spoke again in ten years, what would you hope to tell me?", zh: 十年后再聊，你希望告诉我什么？}
    starter: "By then, I hope ..."
    examples:
      - {en: "By then, I hope to have started my own business.", zh: 到那时，我希望已经创业。}
      - {en: That my family is well., zh: 家人安好。}
      - {en: I'd love to live by the sea., zh: 我想住在海边。}
      - I want to have written a book.
      - A quieter life.
      - That I've seen the world.
      - I hope I'll still be learning.
    wrong: [Ten years ago I was a student., I was born in May., We spoke yesterday.]
    reply: {en: I'll book the studio now., zh: 我现在就订录音棚。}

events:
  - id: edit
    after: turning
    chance: 0.6
    goal: {en: Ask her to leave that part out., zh: 请她删掉那一段。}
    lines:
      B2: {en: "You looked uncomfortable just then. Can I keep that part in?", zh: 你刚才好像不太自在。那段能保留吗？}
      C1: {en: "You winced as you said that. Are you happy for it to go out?", zh: 你说的时候皱了下眉。这段可以播吗？}
    starter: "On second thoughts, ..."
    examples:
      - {en: "On second thoughts, could you edit that out?", zh: 我又想了想，能剪掉吗？}
      - {en: Please cut it., zh: 请剪掉。}
      - {en: That was off the record., zh: 那段不公开。}
      - I'd prefer you left it out.
      - "No, it's too personal."
      - Don't broadcast that bit.
      - Let's remove it.
    wrong: ["Yes, keep it in.", Broadcast everything., The chair is hard.]
    reply: {en: Consider it gone., zh: 就当没录过。}

answers:
  - questions: ["Are we recording?", "Have we started?", "Is it on?", "Is this live?"]
    answer: {en: "We are, but nothing is live.", zh: 在录，但不是直播。}
  - questions: ["When is it out?", "When can I hear it?", "When will it air?"]
    answer: {en: In about two weeks., zh: 大约两周后。}
  - questions: ["Who listens?", "Is it popular?", "How many listeners?"]
    answer: {en: "A few thousand, mostly washing up.", zh: 几千人，多半边洗碗边听。}
  - questions: ["Why me?", "Why invite me?", "Am I interesting?"]
    answer: {en: I've yet to meet a dull life., zh: 我还没见过乏味的人生。}
  - questions: ["Will you use my name?", "Can I be anonymous?", "Must I give my name?"]
    answer: {en: Only if you want me to., zh: 你愿意才用真名。}
  - questions: ["Can I start again?", "Can we redo that?", "May I rephrase?"]
    answer: {en: As often as you like., zh: 重来几次都行。}

departures:
  - kind: leaving
    reply: {en: "Of course, we can stop here.", zh: 当然，可以到此为止。}
  - kind: complaint
    reply: {en: "I'm sorry, I pressed too hard.", zh: 抱歉，我问得太紧了。}
  - kind: question_back
    reply: {en: I hide behind the questions., zh: 我躲在问题后面。}
  - kind: remark
    examples: [My life is boring., I'm nobody special., Nothing happens to me.]
    reply: {en: Every guest says that first., zh: 每位嘉宾开头都这么说。}

closing: {en: That was lovely. Thank you for trusting me with it., zh: 聊得真好。谢谢你的信任。}
