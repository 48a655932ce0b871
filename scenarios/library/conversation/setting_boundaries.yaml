scene_id: setting_boundaries
title: {en: Fending off personal questions, zh: 应对亲戚式盘问}
level: C1
minutes: 8
setting: {en: "At a family party, an old family friend asks about your private life. Keep it private, and keep her goodwill.", zh: 家庭聚会上，一位世交阿姨打听你的私事。守住隐私，也别伤和气。}
roles:
  agent:
    name: {en: Family friend, zh: 世交阿姨}
    persona: "Affectionate, tireless and wholly without tact."
    voice: female
  user: {en: A guest, zh: 客人}
vocabulary:
  must: {private: 私人的, mean well: 出于好意, change the subject: 换个话题, compare: 比较}
  bonus: {nosy: 爱打听的, draw the line: 划清界限, tactful: 得体的}
grammar: [negation, verb_form, word_order]
patterns: ["I know you mean well, ...", "If it's all the same to you, ...", "It's sweet of you to think of me, ..."]

stages:
  - id: salary
    goal: {en: Avoid saying what you earn., zh: 别透露你的收入。}
    lines:
      B2: {en: "Look at you, so grown up! Now tell me, how much do you earn?", zh: 瞧你，都这么大了！快说说，你挣多少钱？}
      C1: {en: "There you are, hiding by the buffet! Now, strictly between ourselves, what are they paying you these days?", zh: 原来你躲在餐台这儿！来，就咱俩说，你现在拿多少钱？}
    starter: "If it's all the same to you, ..."
    examples:
      - {en: "If it's all the same to you, I'll keep that to myself.", zh: 您要是不介意，这个我就不说了。}
      - {en: Enough to get by., zh: 够花。}
      - {en: That's between me and the tax office., zh: 这只有我和税务局知道。}
      - Less than I'd like and more than I deserve.
      - I never discuss money at parties.
      - "Oh, I can't complain."
      - That would be telling.
    wrong: [Twenty thousand a month., I earn fifty thousand a year., Exactly nine thousand after tax.]
    reply: {en: "So mysterious, just like your father.", zh: 神神秘秘的，跟你爸一个样。}

  - id: match
    goal: {en: Turn down her offer to find you a date., zh: 谢绝她给你介绍对象。}
    lines:
      B2: {en: "My dentist has a lovely cousin your age. Shall I arrange a dinner?", zh: 我的牙医有个表亲和你同岁，人很好。我安排你们吃顿饭？}
      C1: {en: "I happen to know someone single, with a flat and excellent teeth. Shall I set something up for Saturday?", zh: 我正好认识一位单身的，有房，牙也好。周六给你们安排一下？}
    starter: "It's sweet of you to think of me, ..."
    examples:
      - {en: "It's sweet of you to think of me, but I'll pass.", zh: 谢谢您想着我，不过还是算了。}
      - {en: "No, thank you.", zh: 不用了，谢谢。}
      - {en: I'm happy as I am., zh: 我现在这样挺好。}
      - I'm not looking for anyone.
      - I'm already spoken for.
      - I'd prefer to manage that side of things myself.
      - "Tempting, but I must decline."
    wrong: [Saturday would be lovely., "Yes, please introduce us.", I need a dentist.]
    reply: {en: "Well, a catch like that won't wait for ever.", zh: 唉，这么好的对象可不会一直等你。}

  - id: compare
    goal: {en: Say that you are content with your own path., zh: 表示你满意自己的生活。}
    lines:
      B2: {en: "My nephew is your age and already owns two flats. Don't you feel behind?", zh: 我侄子和你同岁，已经有两套房了。你不觉得落后吗？}
      C1: {en: "My nephew's your age, with two flats and a corner office. Doesn't it keep you awake at night?", zh: 我侄子和你同岁，两套房，还有独立办公室。你夜里睡得着吗？}
    starter: "Good for him, but ..."
    examples:
      - {en: "Good for him, but I'm happy going at my own pace.", zh: 替他高兴，不过我喜欢按自己的节奏来。}
      - {en: Life isn't a race., zh: 人生不是赛跑。}
      - {en: I like my life., zh: 我喜欢我的生活。}
      - I measure success differently.
      - I wouldn't swap places with anyone.
      - "Not at all, I have everything I need."
      - I'm exactly where I want to be.
    wrong: ["Yes, I feel like a failure.", I wish I were him., "Where are his flats?"]
    reply: {en: "He does look rather tired, I admit.", zh: 我承认，他看着是挺累的。}

  - id: line
    goal: {en: Ask her to stop the personal questions., zh: 请她别再问私事。}
    lines:
      B2: {en: "Now, what about children, and have you put on weight?", zh: 那孩子呢？还有，你是不是胖了？}
      C1: {en: "I've barely started, dear. We still have babies, your mortgage and your waistline to get through.", zh: 我这才刚开头呢，亲爱的。孩子、房贷和你的腰围都还没聊。}
    starter: "I know you mean well, ..."
    examples:
      - {en: "I know you mean well, but I'd like to keep those things private.", zh: 我知道您是好意，但这些事我想保密。}
      - {en: "No more questions, please.", zh: 请别再问了。}
      - {en: That's where I draw the line., zh: 这就到我的底线了。}
      - "Could we leave my private life out of it?"
      - These questions make me uncomfortable.
      - I'm afraid those subjects are off limits.
      - Please stop asking about that.
    wrong: [Ask me anything., I've gained five kilos., My mortgage is huge.]
    reply: {en: "Oh dear, I've been doing it again, haven't I?", zh: 哎呀，我老毛病又犯了，是吧？}

  - id: turn
    goal: {en: Ask about her life instead., zh: 转而问问她的生活。}
    lines:
      B2: {en: "I only ask because nobody ever asks about me. What else is there to talk about?", zh: 我问东问西，是因为从没人问我。还能聊什么呢？}
      C1: {en: "I suppose I pry because nobody asks me anything these days. Whatever shall we talk about now?", zh: 我爱打听，大概是因为如今没人问我什么了。那现在聊什么好呢？}
    starter: "Enough about me, ..."
    examples:
      - {en: "Enough about me, what have you been up to?", zh: 别光说我了，您最近在忙什么？}
      - {en: "How have you been?", zh: 您最近好吗？}
      - {en: Tell me about your garden., zh: 说说您的花园吧。}
      - "Are you enjoying retirement?"
      - I'd love to hear what you were like at my age.
      - "Have you been anywhere nice lately?"
      - "How did you meet your husband?"
    wrong: [Let me tell you about my job., I need another drink., "Nothing, really."]
    reply: {en: "Pull up a chair, dear, this may take a while.", zh: 搬把椅子来，亲爱的，这可说来话长。}

events:
  - id: photo
    after: match
    chance: 0.6
    goal: {en: Ask her not to share your photo., zh: 请她别发你的照片。}
    lines:
      B2: {en: "I've just taken your picture. I'll send it to all my friends, shall I?", zh: 我刚给你拍了张照。发给我所有的朋友，好吧？}
      C1: {en: "I've snapped you with your mouth full, and it's adorable. You won't mind if it goes round my group chats?", zh: 我抓拍到你满嘴食物的样子，可爱极了。发到我的几个群里你不介意吧？}
    starter: I'd really rather you ...
    examples:
      - {en: I'd really rather you didn't share that., zh: 我真希望您别发出去。}
      - {en: Please delete it., zh: 请删掉吧。}
      - {en: "Actually, I do mind.", zh: 其实我介意。}
      - "Could you keep it to yourself?"
      - Please don't post it.
      - I'm not comfortable with that going round.
      - Let's keep that one off the internet.
    wrong: ["Go ahead, send it.", I don't mind at all., Your phone is nice.]
    reply: {en: "Deleted, though it's a loss to art.", zh: 删了，真是艺术界的损失。}

answers:
  - questions: ["Why do you ask?", "Why do you want to know?", "Why so curious?"]
    answer: {en: Somebody has to keep track of you all., zh: 总得有人掌握你们的动向。}
  - questions: ["Did my mother send you?", "Has Mum been talking?", "Who put you up to this?"]
    answer: {en: Your mother may have dropped a hint., zh: 你妈妈也许暗示过一句。}
  - questions: ["Have we met?", "How do you know my family?", "Do I know you?"]
    answer: {en: I held you when you were three days old., zh: 你出生三天我就抱过你。}
  - questions: ["Would you like a drink?", "Can I get you some food?", "More tea?"]
    answer: {en: "In a moment, you're not escaping that easily.", zh: 待会儿，你可别想这么溜掉。}
  - questions: ["What does your nephew do?", "Who is your nephew?", "Where does he work?"]
    answer: {en: Something in banking that nobody can explain., zh: 在银行做些谁也说不清的事。}
  - questions: ["Will you tell anyone?", "Can you keep a secret?", "Is this between us?"]
    answer: {en: "I'm the soul of discretion, ask anyone.", zh: 我嘴最严了，不信你随便问。}

departures:
  - kind: leaving
    reply: {en: "Run along, I'll find you at dessert.", zh: 去吧，吃甜点时我再找你。}
  - kind: complaint
    reply: {en: "I do go too far, but it's only fondness.", zh: 我是有点过分，可那是疼你。}
  - kind: question_back
    reply: {en: "A lady never tells, she only asks.", zh: 淑女从不回答，只负责提问。}
  - kind: remark
    examples: [You look well., I love your dress., You haven't aged a day.]
    reply: {en: "Charming, and a very good try.", zh: 嘴真甜，这招不错。}

closing: {en: "You've told me nothing at all, and I've had a lovely time.", zh: 你什么都没告诉我，我却聊得很开心。}
