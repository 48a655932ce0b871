scene_id: modern_art
title: {en: Making sense of modern art, zh: 聊聊现代艺术}
level: C1
minutes: 8
setting: {en: "At a gallery, a stranger joins you before a huge blue canvas with one red dot.", zh: 美术馆里，你面前是一幅只有一个红点的巨大蓝色画布，一位陌生人走了过来。}
roles:
  agent:
    name: {en: Gallery visitor, zh: 观展的人}
    persona: "Elegant, mischievous and hard to impress."
    voice: british
  user: {en: Another visitor, zh: 另一位观众}
vocabulary:
  must: {abstract: 抽象的, represent: 象征, striking: 醒目的, overrated: 被高估的}
  bonus: {evoke: 唤起, pretentious: 故作高深的, canvas: 画布}
grammar: [word_choice, verb_form, article]
patterns: [It leaves me feeling ..., I can't help thinking ..., I take it to represent ...]

stages:
  - id: feel
    goal: {en: Say how the painting makes you feel., zh: 说这幅画给你什么感受。}
    lines:
      B2: {en: "You've been looking for ages. How does it make you feel?", zh: 你看了好久。它给你什么感觉？}
      C1: {en: "You've been transfixed for five minutes. What does it do to you?", zh: 你出神地看了五分钟。它触动了你什么？}
    starter: It leaves me feeling ...
    examples:
      - {en: It leaves me feeling strangely calm., zh: 它让我莫名地平静。}
      - {en: Lonely., zh: 孤独。}
      - {en: It leaves me cold., zh: 我毫无感觉。}
      - I'm mostly puzzled.
      - It makes me uneasy.
      - There's something hopeful about it.
      - "Frankly, bored."
      - It does nothing for me.
      - "I feel nothing, to be honest."
    wrong: [It's two metres wide., I came at noon., The frame is wood.]
    reply: {en: That's more honest than the catalogue., zh: 这比画册上写的实在。}

  - id: meaning
    goal: {en: Suggest what the dot represents., zh: 猜猜红点象征什么。}
    lines:
      B2: {en: "What do you think the red dot means?", zh: 你觉得红点是什么意思？}
      C1: {en: "And the dot, dare I ask? What do you read into it?", zh: 那个点呢？你从中读出了什么？}
    starter: I take it to represent ...
    examples:
      - {en: I take it to represent one person in a vast world., zh: 我认为它象征茫茫世界中的一个人。}
      - {en: Hope., zh: 希望。}
      - {en: Perhaps a boat at sea., zh: 也许是海上的一条船。}
      - It could stand for anger.
      - The setting sun.
      - It suggests a heartbeat.
      - Maybe it symbolises the artist herself.
      - "Nothing, it's just a dot."
    wrong: [It's on the left., Red is a colour., "Where's the exit?"]
    reply: {en: I shall never look at it the same way again., zh: 往后再看它，感觉可就不一样了。}

  - id: child
    goal: {en: Say what makes something art., zh: 说说什么才算艺术。}
    lines:
      B2: {en: "My grandson could paint that. What makes something art?", zh: 我孙子都画得出。什么才算艺术？}
      C1: {en: "My grandson could knock that off before lunch. What qualifies a thing as art?", zh: 我孙子午饭前就能涂一幅。凭什么算艺术？}
    starter: "To my mind, art is ..."
    examples:
      - {en: "To my mind, art is anything that makes you look twice.", zh: 依我看，让人多看一眼的就是艺术。}
      - {en: The idea behind it., zh: 背后的想法。}
      - {en: It takes real skill., zh: 得有真功夫。}
      - It has to move people.
      - Originality is what counts.
      - The intention of the maker.
      - It should express something true.
    wrong: [Your grandson sounds sweet., Lunch is at one., Paint is messy.]
    reply: {en: People have written books and said less., zh: 有人写了整本书还没你说得多。}

  - id: price
    goal: {en: Say whether it is worth the price., zh: 说它值不值这个价。}
    lines:
      B2: {en: "It sold for two million. Is it worth that?", zh: 它卖了两百万。值吗？}
      C1: {en: "Somebody has paid two million for it. Money well spent?", zh: 有人花两百万买下了它。花得值吗？}
    starter: I can't help thinking ...
    examples:
      - {en: I can't help thinking that's wildly overpriced., zh: 我总觉得贵得离谱。}
      - {en: Every penny., zh: 每分钱都值。}
      - {en: Not to me., zh: 对我来说不值。}
      - It's worth whatever someone will pay.
      - No painting is worth that much.
      - "Yes, if it gives them joy."
      - They're paying for the name.
    wrong: [I paid ten to get in., "Who bought it?", It's very blue.]
    reply: {en: "The buyer is a bank, if that helps.", zh: 买家是家银行，供你参考。}

  - id: own_wall
    goal: {en: Describe art that you would hang at home., zh: 描述你愿意挂在家里的作品。}
    lines:
      B2: {en: "What would you put on your own wall?", zh: 你会在自家墙上挂什么？}
      C1: {en: "Money no object, what would you choose to live with?", zh: 不考虑钱，你愿意天天对着什么作品？}
    starter: I'm drawn to ...
    examples:
      - {en: I'm drawn to Chinese ink landscapes., zh: 我偏爱中国水墨山水。}
      - {en: Van Gogh's sunflowers., zh: 梵高的向日葵。}
      - {en: Old photographs., zh: 老照片。}
      - Something bright and abstract.
      - A piece of calligraphy.
      - My daughter's drawings.
      - A quiet painting of the sea.
    wrong: [My walls are thin., I rent a flat., I need a hammer.]
    reply: {en: That tells me a good deal about you., zh: 这让我对你了解了不少。}

events:
  - id: artist
    after: child
    chance: 0.6
    goal: {en: Respond to the news that she is the artist., zh: 得知她就是作者，作出回应。}
    lines:
      B2: {en: I should confess something. I painted it., zh: 我得坦白。这是我画的。}
      C1: {en: I ought to come clean at this point. It's one of mine., zh: 到这份上我该坦白了。这是我的作品。}
    starter: I had no idea ...
    examples:
      - {en: I had no idea I was talking to the artist!, zh: 真没想到我在和作者说话！}
      - {en: You're joking!, zh: 你开玩笑吧！}
      - {en: I hope I haven't offended you., zh: 但愿我没冒犯你。}
      - What an honour to meet you.
      - You might have warned me.
      - "Well, I stand by what I said."
      - "How embarrassing, you really painted this?"
    wrong: ["Where is the cafe?", It's raining outside., I need a ticket.]
    reply: {en: It's the only way I hear the truth., zh: 只有这样我才听得到真话。}

answers:
  - questions: ["Who painted it?", "Who is the artist?", "Whose work is this?"]
    answer: {en: "A local woman, who is closer than you might think.", zh: 一位本地女画家，远在天边，近在眼前。}
  - questions: ["What's it called?", "What's the title?", "Does it have a name?"]
    answer: {en: Untitled Number Nine., zh: "《无题九号》。"}
  - questions: ["When was it painted?", "How old is it?", "Is it new?"]
    answer: {en: "Last winter, according to the label.", zh: 标签上说是去年冬天。}
  - questions: ["Can I take photos?", "Are cameras allowed?", "May I photograph it?"]
    answer: {en: "Yes, without a flash.", zh: 可以，别开闪光灯。}
  - questions: ["When does it close?", "How long is it open?", "What's closing time?"]
    answer: {en: They throw us out at six., zh: 六点赶人。}
  - questions: ["Do you come often?", "Are you a regular?", "Have you been before?"]
    answer: {en: "Most days, to eavesdrop.", zh: 几乎天天来，为了偷听。}
  - questions: ["What else is good?", "What should I see?", "What's upstairs?"]
    answer: {en: The sculptures upstairs are worth the climb., zh: 楼上的雕塑值得爬一趟。}

departures:
  - kind: leaving
    reply: {en: Do escape through the gift shop., zh: 请从礼品店逃生。}
  - kind: complaint
    reply: {en: "Forgive me, I do pounce on people.", zh: 见谅，我总爱逮着人聊。}
  - kind: question_back
    reply: {en: I change my mind about it daily., zh: 我对它的看法天天变。}
  - kind: remark
    examples: [I know nothing about art., I'm no expert., I don't get modern art.]
    reply: {en: "Splendid, experts never look.", zh: 太好了，专家从来不看画。}

closing: {en: The best conversation I've had in this room. Enjoy the rest., zh: 这是我在这间展厅聊得最好的一次。慢慢看。}
