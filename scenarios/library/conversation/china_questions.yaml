scene_id: china_questions
title: {en: Explaining China to a sceptic, zh: 向半信半疑的朋友介绍中国}
level: B2
minutes: 8
setting: {en: A friend knows China only from videos. Answer his doubts from your own experience., zh: 朋友对中国的了解全来自视频。用你的亲身经历回答他的疑问。}
roles:
  agent:
    name: {en: Curious friend, zh: 好奇的朋友}
    persona: "Blunt and doubtful, but glad to be corrected."
    voice: male
  user: {en: Someone who knows China, zh: 了解中国的人}
vocabulary:
  must: {vary: 各不相同, region: 地区, custom: 习俗, drawback: 缺点}
  bonus: {stereotype: 刻板印象, generalise: 一概而论, reunion: 团圆}
grammar: [agreement, article, comparison]
patterns: ["If I were you, ...", "I have to admit, ...", What matters most is ...]

stages:
  - id: food
    goal: {en: Explain that Chinese food varies., zh: 说明中国菜各地不同。}
    lines:
      B2: {en: "I'm not sure I'd survive there. Isn't all the food really spicy?", zh: 我怕在那儿活不下去。菜不都很辣吗？}
      C1: {en: "I'm reliably informed that every dish in China blows your head off. True?", zh: 据可靠消息，中国每道菜都辣得要命。真的吗？}
    starter: It depends on ...
    examples:
      - {en: It depends on the region., zh: 这要看地区。}
      - {en: Cantonese food is very mild., zh: 粤菜很清淡。}
      - {en: "No, every province is different.", zh: 不，每个省都不一样。}
      - Only in places like Sichuan.
      - Shanghai dishes are sweet.
      - There's a huge variety.
      - Plenty of it isn't spicy at all.
      - "Not at all, lots of regions hardly use chilli."
    wrong: ["Yes, it's all spicy.", I'm hungry., We use chopsticks.]
    reply: {en: So my local takeaway has misled me., zh: 看来是楼下的外卖店误导了我。}

  - id: paying
    goal: {en: Explain how people pay without cash., zh: 解释人们不用现金怎么付钱。}
    lines:
      B2: {en: "They say nobody carries cash. How do you pay at a street stall?", zh: 听说没人带现金。在路边摊怎么付钱？}
      C1: {en: "I don't buy this cashless business. How would you pay a street vendor?", zh: 我不信什么无现金。在路边摊怎么付钱？}
    starter: All you do is ...
    examples:
      - {en: All you do is scan a code with your phone., zh: 用手机扫个码就行。}
      - {en: With WeChat., zh: 用微信。}
      - {en: Every stall has a QR code., zh: 每个摊都有二维码。}
      - We use Alipay.
      - By phone.
      - An app sends the money.
      - You show your code and they scan it.
    wrong: [Street food is cheap., The stalls open late., I like dumplings.]
    reply: {en: And I still have a jar of coins., zh: 而我还存着一罐硬币。}

  - id: festival
    goal: {en: Explain why people go home for Spring Festival., zh: 解释人们为什么回家过春节。}
    lines:
      B2: {en: "Those New Year crowds look awful. Why does everyone go home?", zh: 春运的人潮太吓人了。为什么都要回家？}
      C1: {en: "The New Year rush looks like sheer madness. Why put yourselves through it?", zh: 春运看着简直疯狂。何苦呢？}
    starter: What matters most is ...
    examples:
      - {en: What matters most is being with family., zh: 最重要的是和家人在一起。}
      - {en: It's like your Christmas., zh: 就像你们的圣诞节。}
      - {en: For the reunion dinner., zh: 为了年夜饭。}
      - Many see their parents only once a year.
      - It's our most important tradition.
      - We miss home.
      - It's the only long holiday for many workers.
    wrong: [The trains are fast., It's in winter., Tickets are sold online.]
    reply: {en: "Put that way, I'd get on the train too.", zh: 这么说，我也会上火车。}

  - id: downside
    goal: {en: Name one drawback of life in China., zh: 说出在中国生活的一个缺点。}
    lines:
      B2: {en: "You sound like an advert. What's one thing you don't like?", zh: 你像在打广告。有哪一点你不喜欢？}
      C1: {en: "This is all suspiciously rosy. What's the catch?", zh: 好得有点可疑。缺点呢？}
    starter: "I have to admit, ..."
    examples:
      - {en: "I have to admit, the competition is exhausting.", zh: 我得承认，竞争让人很累。}
      - {en: Housing is expensive., zh: 房子贵。}
      - {en: The long working hours., zh: 工作时间长。}
      - Big cities are too crowded.
      - Children are under too much pressure.
      - Traffic jams.
      - Some old people struggle with all the apps.
      - The 996 work culture.
      - Endless overtime.
    wrong: [Everything is perfect., The food is wonderful., It's very convenient.]
    reply: {en: Now I believe the rest., zh: 这下别的我也信了。}

  - id: visit
    goal: {en: Recommend a place to visit., zh: 推荐一个去处。}
    lines:
      B2: {en: "All right, I'm tempted. Where should I go first?", zh: 好吧，我心动了。先去哪儿？}
      C1: {en: "Suppose I came to see for myself. Where would you send me?", zh: 假如我亲自去看看，你让我去哪儿？}
    starter: "If I were you, ..."
    examples:
      - {en: "If I were you, I'd start in Chengdu.", zh: 我要是你，就先去成都。}
      - {en: Beijing., zh: 北京。}
      - {en: Come to my hometown., zh: 来我老家吧。}
      - Yunnan is well worth a visit.
      - See the Great Wall.
      - Try a small village in the mountains.
      - Go to Shanghai and Hangzhou.
    wrong: [You need a passport., Flights are long., Go in October.]
    reply: {en: I'm looking it up right now., zh: 我这就查。}

events:
  - id: sweeping
    after: festival
    chance: 0.6
    goal: {en: Object to his generalisation., zh: 反驳他的以偏概全。}
    lines:
      B2: {en: "My Chinese colleague is brilliant at maths. You all are, aren't you?", zh: 我的中国同事数学特别好。你们都这样吧？}
      C1: {en: "Of course, you're all mathematical geniuses, aren't you?", zh: 当然了，你们个个都是数学天才，对吧？}
    starter: That's a bit of ...
    examples:
      - {en: That's a bit of a stereotype., zh: 这有点刻板印象了。}
      - {en: You can't generalise., zh: 不能一概而论。}
      - {en: I'm terrible at maths!, zh: 我数学就很差！}
      - Not all of us.
      - One colleague isn't a whole country.
      - People are different everywhere.
      - That's a myth.
    wrong: ["Yes, we all are.", Maths is useful., Your colleague sounds nice.]
    reply: {en: "Fair enough, I deserved that.", zh: 有道理，我活该。}

answers:
  - questions: ["Have you been to China?", "Ever visited Asia?", "Have you travelled much?"]
    answer: {en: I've never been east of Rome., zh: 我没去过罗马以东。}
  - questions: ["Where did you hear that?", "Who told you that?", "What's your source?"]
    answer: {en: "Short videos, late at night.", zh: 深夜刷的短视频。}
  - questions: ["Do you speak Chinese?", "Know any Mandarin?", "Are you learning Chinese?"]
    answer: {en: "I can say hello, badly.", zh: 只会说你好，还说不准。}
  - questions: ["What food do you like?", "What do you order?", "Do you like Chinese food?"]
    answer: {en: "Sweet and sour chicken, every time.", zh: 每次都点糖醋鸡。}
  - questions: ["When could you come?", "When is your holiday?", "How long could you stay?"]
    answer: {en: I have two weeks in May., zh: 我五月有两周假。}
  - questions: ["Why do you ask?", "Why so curious?", "Why the interest?"]
    answer: {en: My sister may move there., zh: 我妹妹可能搬过去。}

departures:
  - kind: leaving
    reply: {en: I'll save my other silly questions., zh: 别的傻问题我先留着。}
  - kind: complaint
    reply: {en: "Sorry, that came out ruder than I meant.", zh: 抱歉，我没想说得这么冲。}
  - kind: question_back
    reply: {en: Here we mostly queue and discuss rain., zh: 我们这儿主要是排队和聊下雨。}
  - kind: remark
    examples: [China is huge., It's complicated., It's hard to explain.]
    reply: {en: Just tell me what you've seen yourself., zh: 说你亲眼见的就行。}

closing: {en: That beat a hundred videos. Thank you., zh: 这比一百条视频都强。谢谢。}
