scene_id: school_reunion
title: {en: Catching up after ten years, zh: 十年后的同学会}
level: B2
minutes: 8
setting: {en: "At a reunion, someone greets you warmly. You cannot remember her name.", zh: 同学会上有人热情地招呼你，你却想不起她的名字。}
roles:
  agent:
    name: {en: Old classmate, zh: 老同学}
    persona: "Bubbly, with an alarming memory."
    voice: female
  user: {en: A former classmate, zh: 老同学}
vocabulary:
  must: {catch up: 叙旧, used to: 过去常常, lose touch: 失去联系, remind: 提醒}
  bonus: {nostalgic: 怀旧的, ring a bell: 有印象, slip my mind: 一时想不起}
grammar: [tense, comparison, preposition]
patterns: ["Since we left, I've ...", What I miss most is ..., "This is embarrassing, but ..."]

stages:
  - id: name
    goal: {en: Admit that you have forgotten her name., zh: 承认你忘了她的名字。}
    lines:
      B2: {en: "It's you! You do remember me, don't you?", zh: 是你呀！你还记得我吧？}
      C1: {en: "I'd know that face anywhere! You haven't the faintest idea who I am, have you?", zh: 这张脸我到哪儿都认得！你压根不知道我是谁吧？}
    starter: "This is embarrassing, but ..."
    examples:
      - {en: "This is embarrassing, but your name has slipped my mind.", zh: 真不好意思，我一时想不起你的名字。}
      - {en: "Remind me of your name?", zh: 提醒我一下你叫什么？}
      - {en: "Sorry, I've forgotten.", zh: 抱歉，我忘了。}
      - I know the face but not the name.
      - I'm terrible with names.
      - It's on the tip of my tongue.
      - I can't quite place you.
      - "Sorry, I'm drawing a blank."
      - I'm afraid I don't remember you.
    wrong: [Of course I remember you., My name is Li., Nice party.]
    reply: {en: "It's Nina, and I had braces then!", zh: 我是妮娜，那时候戴牙套！}

  - id: since
    goal: {en: Say what you have done since school., zh: 说说毕业后你做了什么。}
    lines:
      B2: {en: "What have you been doing all these years?", zh: 这些年你都在做什么？}
      C1: {en: "Give me the whole decade in one breath. What became of you?", zh: 一口气讲完这十年。你后来怎么样了？}
    starter: "Since we left, I've ..."
    examples:
      - {en: "Since we left, I've been working as an engineer.", zh: 毕业后我一直做工程师。}
      - {en: I got married and had twins., zh: 我结了婚，生了双胞胎。}
      - {en: Mostly studying., zh: 主要在读书。}
      - I moved to Shenzhen.
      - I started a small business.
      - I've changed jobs three times.
      - I spent some years abroad.
    wrong: [The hall looks smaller., Ten years is long., I like this song.]
    reply: {en: I'd never have guessed!, zh: 真没想到！}

  - id: different
    goal: {en: Say how you have changed., zh: 说说你有什么变化。}
    lines:
      B2: {en: "You seem different somehow. How have you changed?", zh: 你好像有点不一样了。哪儿变了？}
      C1: {en: "Something about you is different. What would your teenage self not recognise?", zh: 你有点不一样了。少年时的你会认不出哪一点？}
    starter: I used to ...
    examples:
      - {en: "I used to be shy, but now I never stop talking.", zh: 我以前害羞，现在说个不停。}
      - {en: I'm more patient., zh: 我更有耐心了。}
      - {en: I worry less., zh: 我没那么爱操心了。}
      - I've become much more confident.
      - These days I actually like exercise.
      - I'm calmer than I was.
      - I get up early now.
      - I haven't changed a bit.
    wrong: [The school has changed., You look well., I changed trains.]
    reply: {en: Time does funny things to us., zh: 时间真会改变人。}

  - id: miss
    goal: {en: Say what you miss about school., zh: 说说你怀念学校的什么。}
    lines:
      B2: {en: "What do you miss most about those days?", zh: 那些日子里你最怀念什么？}
      C1: {en: "This place makes me horribly nostalgic. What would you have back, if you could?", zh: 这地方让我特别怀旧。要是可以，你想找回什么？}
    starter: What I miss most is ...
    examples:
      - {en: What I miss most is seeing my friends every day., zh: 我最怀念每天见到朋友。}
      - {en: The long holidays., zh: 长长的假期。}
      - {en: Having no bills., zh: 没有账单。}
      - Playing basketball after class.
      - I miss our English teacher.
      - The canteen noodles.
      - All that free time.
      - "Nothing, I was glad to leave."
    wrong: [I missed the bus., It's a big school., I work in a bank.]
    reply: {en: It all feels like a lifetime ago., zh: 想起来真像上辈子的事。}

  - id: touch
    goal: {en: Suggest keeping in touch., zh: 提议保持联系。}
    lines:
      B2: {en: "My taxi's nearly here. Is this goodbye for another ten years?", zh: 我的车快到了。又要十年后再见吗？}
      C1: {en: "That's my taxi on its way. Are we doomed to another decade of silence?", zh: 我的车快来了。我们又得十年不联系吗？}
    starter: Let's not ...
    examples:
      - {en: Let's not lose touch again., zh: 我们别再断了联系。}
      - {en: Give me your number., zh: 把号码给我。}
      - {en: Let's have lunch soon., zh: 改天一起吃午饭。}
      - We must stay in contact.
      - We should catch up properly.
      - I'll message you tomorrow.
      - Come and visit me.
    wrong: ["Yes, goodbye for ever.", Taxis are expensive., See you in ten years.]
    reply: {en: "Deal, and save my name this time.", zh: 一言为定，这回存好我的名字。}

events:
  - id: mixup
    after: different
    chance: 0.6
    goal: {en: Tell her that it was someone else., zh: 告诉她那是别人。}
    lines:
      B2: {en: "Weren't you the one who set off the fire alarm?", zh: 拉响火警的是不是你？}
      C1: {en: "And you're the legend who set off the fire alarm during exams, aren't you?", zh: 你就是考试时拉响火警的那位传奇人物吧？}
    starter: You must be ...
    examples:
      - {en: You must be thinking of someone else., zh: 你一定是记成别人了。}
      - {en: That wasn't me!, zh: 那不是我！}
      - {en: "No, that was Peter.", zh: 不，那是彼得。}
      - You've got the wrong person.
      - You're mixing me up with my friend.
      - I had nothing to do with it.
      - Not guilty.
    wrong: ["Yes, that was me.", The alarm was loud., I hated exams.]
    reply: {en: Then I've been slandering you for years., zh: 那我可冤枉你好多年了。}

answers:
  - questions: ["What do you do?", "What's your job?", "Where do you work?"]
    answer: {en: I fly cargo planes., zh: 我开货机。}
  - questions: ["Where do you live?", "Are you still local?", "Did you move?"]
    answer: {en: Two streets from this school., zh: 离学校两条街。}
  - questions: ["Are you married?", "Any children?", "Do you have a family?"]
    answer: {en: One husband and three hens., zh: 一个丈夫，三只母鸡。}
  - questions: ["Where did you sit?", "Which class were you in?", "How do we know each other?"]
    answer: {en: "Right behind you, in chemistry.", zh: 化学课就坐你后面。}
  - questions: ["Are the teachers here?", "Is our teacher coming?", "Seen any teachers?"]
    answer: {en: They're all by the buffet., zh: 都在餐台那边。}
  - questions: ["Who organised this?", "Whose idea was this?", "Who invited everyone?"]
    answer: {en: "The class monitor, naturally.", zh: 当然是班长。}

departures:
  - kind: leaving
    reply: {en: "Go and mingle, then!", zh: 那去和大家聊聊吧！}
  - kind: complaint
    reply: {en: "Sorry, I always did talk too much.", zh: 抱歉，我一向话多。}
  - kind: question_back
    reply: {en: "I'm just the same, only louder.", zh: 我还是老样子，就是嗓门更大。}
  - kind: remark
    examples: [You haven't changed., You look great., You look so young.]
    reply: {en: And you couldn't even name me!, zh: 可你连我名字都叫不出！}

closing: {en: This made the whole evening worthwhile., zh: 今晚真没白来。}
