course_id: conversation
title: {en: Real conversation, zh: 深度交谈}
about: {en: "For confident speakers who want real talk among friends and in public: stories, arguments, apologies, toasts and irony.", zh: 适合已能流利交流、想聊得更深的人：讲故事、争论、道歉、致辞，还有听懂言外之意。}
level: B2
audience: adults
reasons:
  - I want deeper conversations
  - I want to sound natural
  - advanced conversation
  - I want to tell stories and jokes
  - I want to debate in English
  - I want to understand sarcasm
  - my English is good but too bookish
  - I speak well but I'm out of practice
  - I want to sound less stiff
  - I'm fluent but getting rusty
  - I want to polish my English
  - to speak like a native speaker
  - I want to use idioms and slang
  - to discuss ideas and current affairs
  - I want to keep up my level
  - I need something challenging
  - to express myself more precisely
  - I want to follow jokes and banter with friends
  - I teach English and want to stay sharp
  - my partner is a native speaker
  - 想聊得更深入
  - 想说得更地道
  - 高级口语
  - 想用英语讲故事
  - 想用英语辩论
  - 想听懂英式幽默
  - 想保持口语水平
  - 英语不错，想更自然
  - 想像母语者一样说话
  - 想学俚语和习语
  - 想讨论有深度的话题
  - 我是英语专业的，想再提高
  - 我是英语老师，想保持状态
  - 想突破瓶颈
  - I am an English teacher myself
  - 我是小学英语老师，想提升口语
units:
  - id: stories
    title: {en: Stories and opinions, zh: 故事与见解}
    can_do: {en: I can tell a story well and say what I think of a book., zh: 我能把故事讲得生动，并评价一本书。}
    level: B2
    phrases:
      - en: You'll never guess what happened.
        zh: 你绝对猜不到发生了什么。
        also: [You won't believe what happened., You'll never believe what happened., Guess what happened.]
      - en: I was just leaving when the door slammed.
        zh: 我正要走，门砰地关上了。
        also: [I was about to leave when the door slammed., "Just as I was leaving, the door banged shut.", The door slammed as I was leaving.]
      - en: I found it slow but very moving.
        zh: 我觉得它节奏慢，但很感人。
        also: [I thought it was slow but very touching., "It was slow, but I found it really moving.", For me it was slow but moving.]
      - en: She comes across as rather cold.
        zh: 她给人的感觉有点冷淡。
        also: [She seems rather cold., She strikes me as a bit cold., She comes across as a little distant.]
    scenes: [locked_out, book_club]
    check:
      - id: rain
        kind: ask
        goal: {en: Say that you were walking home when it started to rain., zh: 说你正往家走，天下起雨来。}
        examples:
          - {en: I was walking home when it started to rain., zh: 我正往家走，天下起雨来。}
          - It began raining as I was walking home.
          - I was on my way home when the rain started.
          - "While I was walking home, it started pouring."
          - I got caught in the rain walking home.
        wrong: [I drove home in the sun., It will rain tomorrow., I stayed at home all day.]
      - id: embarrassed
        kind: ask
        goal: {en: Say that you were extremely embarrassed., zh: 说你当时尴尬极了。}
        examples:
          - {en: I've never felt so embarrassed., zh: 我从没这么尴尬过。}
          - I was mortified.
          - It was so embarrassing.
          - I was extremely embarrassed.
          - I wanted the ground to swallow me up.
        wrong: [I was extremely proud., I wasn't embarrassed at all., I was very tired.]
      - id: gripping
        kind: ask
        goal: {en: Say that you could not stop reading a book., zh: 说一本书让你读得停不下来。}
        examples:
          - {en: I couldn't put it down., zh: 我读得停不下来。}
          - It was absolutely gripping.
          - I couldn't stop reading it.
          - It was a real page-turner.
          - I read it in one sitting.
        wrong: [I couldn't finish it., It sent me to sleep., I haven't read it.]
      - id: spoiler
        kind: ask
        goal: {en: Ask a friend not to tell you the ending., zh: 请朋友别告诉你结局。}
        examples:
          - {en: Please don't give away the ending., zh: 请别透露结局。}
          - "No spoilers, please."
          - Don't tell me how it ends.
          - Don't spoil the ending.
          - Keep the ending to yourself.
        wrong: [Tell me how it ends., The ending was sad., I won't tell you the ending.]
      - id: story
        kind: talk
        goal: {en: Tell a story about a day when something went wrong., zh: 讲一件出了岔子的事。}
        lines: {B2: {en: Tell me about a day that didn't go to plan., zh: 讲讲不顺利的一天吧。}}
        prepare: 30
        speak: 60
        points:
          - about: {en: where you were, zh: 当时在哪儿}
            examples: [I was on my way to the airport., Last year I was at a wedding., I was cooking at home.]
          - about: {en: what went wrong, zh: 出了什么事}
            examples: [Suddenly I realised I had lost my bag., The car broke down., I had taken the wrong train.]
          - about: {en: how it ended, zh: 结局如何}
            examples: [In the end a stranger helped me., Luckily I got there just in time., Finally we found it.]
        examples:
          - {en: "Last spring I was on my way to a job interview, feeling very pleased with myself. All of a sudden, I realised that I had taken the wrong train. I've never felt so stupid. I rang to apologise, and it turned out that the manager was stuck in traffic herself. In the end I arrived first, and I got the job.", zh: 去年春天，我正得意洋洋地去面试，突然发现坐错了车。我从没觉得自己这么蠢。我打电话道歉，结果经理自己也堵在路上。最后我先到了，还得到了那份工作。}

  - id: views
    title: {en: Explaining and disagreeing, zh: 解释与反驳}
    can_do: {en: I can explain my culture and disagree without giving offence., zh: 我能介绍自己的文化，并不伤和气地反驳。}
    level: B2
    phrases:
      - en: It varies from region to region.
        zh: 这因地区而异。
        also: [It depends on the region., It differs from place to place., Every region is different.]
      - en: That's a bit of a stereotype.
        zh: 这有点像刻板印象。
        also: [That's rather a stereotype., That's something of a stereotype., That's kind of a stereotype.]
      - en: I'm afraid I see it differently.
        zh: 恐怕我的看法不同。
        also: [I'm afraid I have a different view., "Sorry, I don't see it that way.", I'm afraid I disagree.]
      - en: Let's agree to disagree.
        zh: 我们各自保留意见吧。
        also: [We'll have to agree to disagree., Let's agree to differ., Let's each keep our own opinion.]
    scenes: [china_questions, dinner_argument]
    check:
      - id: generalise
        kind: ask
        goal: {en: Tell someone that they cannot generalise., zh: 告诉对方不能一概而论。}
        examples:
          - {en: You can't generalise like that., zh: 不能这样一概而论。}
          - That's a sweeping statement.
          - Not everyone is the same.
          - That's just a stereotype.
          - We aren't all like that.
        wrong: [That's true of everyone., I generally agree., They're all the same.]
      - id: finish
        kind: ask
        goal: {en: Ask someone to let you finish speaking., zh: 请对方让你把话说完。}
        examples:
          - {en: "Could I just finish my point?", zh: 能让我把话说完吗？}
          - "Let me finish, please."
          - Please hear me out.
          - "Hang on, I haven't finished."
          - Please don't interrupt me.
        wrong: ["Have you finished?", "I've finished, go ahead.", Please finish your dinner.]
      - id: concede
        kind: ask
        goal: {en: Admit that the other person has a point., zh: 承认对方说得有道理。}
        examples:
          - {en: You have a point there., zh: 这点你说得有道理。}
          - I'll give you that.
          - Fair point.
          - I admit you're right about that.
          - "That's true, I suppose."
        wrong: [You've missed the point., "What's your point?", I completely disagree.]
      - id: rents
        kind: ask
        goal: {en: Say that rents have risen faster than wages., zh: 说房租涨得比工资快。}
        examples:
          - {en: Rents have risen faster than wages., zh: 房租涨得比工资快。}
          - Rent has gone up more quickly than pay.
          - Wages haven't kept up with rents.
          - Rents are rising faster than salaries.
          - Rents have outpaced incomes.
        wrong: [Rents have fallen., My wages are high., I pay rent monthly.]
      - id: custom
        kind: talk
        goal: {en: Explain a custom to a foreign friend., zh: 向外国朋友介绍一种习俗。}
        lines: {B2: {en: Tell me about a custom that outsiders find puzzling., zh: 讲一个外人看不懂的习俗吧。}}
        prepare: 30
        speak: 60
        points:
          - about: {en: what people do, zh: 人们怎么做}
            examples: [We give children red envelopes., People fight to pay the bill., Families eat mooncakes together.]
          - about: {en: why they do it, zh: 为什么这样做}
            examples: [It's a way of showing respect., The idea is to bring good luck., It stands for reunion.]
          - about: {en: your own view, zh: 你的看法}
            examples: ["Personally, I love it.", I think it sometimes goes too far., For me it's worth keeping.]
        examples:
          - {en: "Visitors are often shocked to see us fighting over the bill in a restaurant. People grab each other's arms, or sneak off to pay early. It's a way of showing that you value the friendship, and it evens out over time. Of course, it varies, and young people often split the bill. Personally, I think it's worth keeping.", zh: 外国客人看到我们在餐馆抢着买单，常常很吃惊。大家会拉住对方的胳膊，或者偷偷先去付钱。这是在表示看重这份交情，时间长了也就扯平了。当然情况各不相同，年轻人常常各付各的。我个人觉得这个习俗值得保留。}

  - id: honesty
    title: {en: Honest words, zh: 肺腑之言}
    can_do: {en: I can give unwelcome advice and apologise without excuses., zh: 我能说出逆耳忠言，也能不找借口地道歉。}
    level: B2
    phrases:
      - en: I'm only saying this because I care.
        zh: 我是关心你才这么说。
        also: [I only say this because I care about you., I'm telling you this because I care., It's only because I care that I'm saying it.]
      - en: "If I were you, I'd think it over."
        zh: 我要是你，会再仔细想想。
        also: ["In your shoes, I'd think it over.", "If I were you, I'd think again.", I'd think carefully if I were you.]
      - en: I owe you an apology.
        zh: 我该向你道歉。
        also: [I should apologise to you., I need to say sorry to you., I must apologise to you.]
      - en: "How can I make it up to you?"
        zh: 我怎么才能补偿你？
        also: ["What can I do to make it up to you?", "How can I make up for it?", "How can I put things right?"]
    scenes: [hard_advice, proper_apology]
    check:
      - id: rushing
        kind: ask
        goal: {en: Tell a friend that she is deciding too quickly., zh: 告诉朋友她的决定太仓促。}
        examples:
          - {en: I think you're rushing into it., zh: 我觉得你太仓促了。}
          - You're deciding too quickly.
          - "Aren't you being a bit hasty?"
          - Slow down and think it over.
          - This is all too fast.
        wrong: [You're taking too long., That's a great decision., I'm in a rush.]
      - id: savings
        kind: ask
        goal: {en: Warn a friend that he could lose his savings., zh: 提醒朋友他可能赔光积蓄。}
        examples:
          - {en: You could end up losing your savings., zh: 你可能会赔光积蓄。}
          - You might lose all your money.
          - Your savings are at risk.
          - You risk losing everything you've saved.
          - This could wipe out your savings.
        wrong: [You'll double your savings., I lost my wallet., Your savings are safe.]
      - id: fault
        kind: ask
        goal: {en: Say that it was entirely your own fault., zh: 说这全是你自己的错。}
        examples:
          - {en: It was entirely my fault., zh: 这全是我的错。}
          - I take full responsibility.
          - I'm the only one to blame.
          - It's all my fault.
          - That's completely on me.
        wrong: [It was your fault., It wasn't my fault., Nobody is to blame.]
      - id: promise
        kind: ask
        goal: {en: Promise that it will not happen again., zh: 保证不会再有下次。}
        examples:
          - {en: You have my word that it won't happen again., zh: 我保证不会再有下次。}
          - It won't happen again.
          - I promise never to do it again.
          - "Never again, I swear."
          - "That was the last time, I promise."
        wrong: [It might happen again., It happened again., Don't do it again.]
      - id: sorry
        kind: talk
        goal: {en: You missed a close friend's birthday dinner. Apologise., zh: 你错过了好友的生日宴。向对方道歉。}
        lines: {B2: {en: "I kept a seat for you all evening. What happened?", zh: 我给你留了一晚上座位。怎么回事？}}
        prepare: 30
        speak: 60
        points:
          - about: {en: your fault, zh: 你的过错}
            examples: ["I'm sorry, I completely forgot.", It was entirely my fault., I should have called you.]
          - about: {en: your friend's feelings, zh: 朋友的感受}
            examples: [You must have felt let down., I know I hurt you., That must have been embarrassing.]
          - about: {en: how you will make up for it, zh: 如何弥补}
            examples: [Let me take you out on Saturday., I'd like to cook you dinner., I'll make it up to you next week.]
        examples:
          - {en: "I owe you a real apology. I forgot, and there's no excuse for that. You must have felt really let down, looking at that empty chair all evening. You've never once missed my birthday. I know I can't give you the evening back, but I'd like to take you out on Saturday, anywhere you choose.", zh: 我真得向你道歉。我忘了，这没有任何借口。整晚对着那把空椅子，你一定很失望。我的生日你一次都没缺席过。我知道那个晚上补不回来，但周六我想请你出去，地方随你挑。}

  - id: old_friends
    title: {en: Being there, zh: 叙旧与陪伴}
    can_do: {en: I can catch up with old friends and comfort someone who is sad., zh: 我能和老友叙旧，也能安慰难过的人。}
    level: B2
    phrases:
      - en: Your name has slipped my mind.
        zh: 我一时想不起你的名字。
        also: [I've forgotten your name., Your name escapes me.]
      - en: Let's not lose touch again.
        zh: 我们别再断了联系。
        also: [Let's keep in touch this time., We mustn't lose touch again.]
      - en: I'm so sorry for your loss.
        zh: 请节哀。
        also: [I'm very sorry for your loss., My condolences.]
      - en: You mustn't blame yourself.
        zh: 你千万别自责。
        also: [Don't blame yourself., You shouldn't blame yourself.]
    scenes: [school_reunion, sad_news, first_date]
    check:
      - id: shy
        kind: ask
        goal: {en: Say that you used to be shy., zh: 说你以前很害羞。}
        examples:
          - {en: I used to be shy., zh: 我以前很害羞。}
          - I was shy when I was younger.
          - I was once very shy.
          - I used to be quite timid.
        wrong: [I've never been shy., She is shy., I used to be loud.]
      - id: news
        kind: ask
        goal: {en: Ask what a friend has been doing lately., zh: 问朋友最近在忙什么。}
        examples:
          - {en: "What have you been up to lately?", zh: 你最近在忙什么？}
          - "What have you been doing?"
          - "What's new with you?"
          - "What's been keeping you busy?"
        wrong: ["What's your name?", I've been busy., "Where is the station?"]
      - id: mistaken
        kind: ask
        goal: {en: Say that she is thinking of someone else., zh: 说她记成别人了。}
        examples:
          - {en: You must be thinking of someone else., zh: 你一定记成别人了。}
          - You've got the wrong person.
          - That wasn't me.
          - You're mixing me up with somebody.
        wrong: ["Yes, that was me.", I'm thinking of you., "Who else is coming?"]
      - id: best
        kind: ask
        goal: {en: Tell a friend that he did all he could., zh: 告诉朋友他已经尽力了。}
        examples:
          - {en: You did all you could., zh: 你已经尽力了。}
          - You did your best.
          - You couldn't have done more.
          - There was nothing more you could do.
        wrong: [You should have done more., I did my best., "What did you do?"]
      - id: hurry
        kind: ask
        goal: {en: Tell a friend that there is no hurry., zh: 告诉朋友不用着急。}
        examples:
          - {en: There's no need to rush., zh: 不用着急。}
          - Take your time.
          - There's no hurry.
          - Take as long as you need.
        wrong: [Hurry up., I'm in a rush., "What's the time?"]

  - id: awkward
    title: {en: Awkward subjects, zh: 难以启齿的事}
    can_do: {en: I can raise an awkward subject and keep the friendship., zh: 我能提起尴尬的事，又不伤友情。}
    level: B2
    phrases:
      - en: I hate to bring this up.
        zh: 我真不想提这件事。
        also: [I hate to mention this., I don't like raising this.]
      - en: "Could you pay me back by Friday?"
        zh: 你能在周五前还我钱吗？
        also: ["Can you repay me by Friday?", "Could I have the money back by Friday?"]
      - en: It's nothing personal.
        zh: 这不是针对你。
        also: [Don't take it personally., It isn't personal.]
      - en: My mind is made up.
        zh: 我已经决定了。
        also: [I've made up my mind., I've already decided.]
    scenes: [unpaid_loan, house_guest]
    check:
      - id: owe
        kind: ask
        goal: {en: Remind a friend that he owes you money., zh: 提醒朋友他欠你钱。}
        examples:
          - {en: You still owe me some money., zh: 你还欠我钱。}
          - You haven't paid me back.
          - "Remember the money I lent you?"
          - I'm still waiting for my money.
        wrong: [I owe you money., Keep the money., "Can I borrow some?"]
      - id: monthly
        kind: ask
        goal: {en: Suggest paying monthly., zh: 建议按月还。}
        examples:
          - {en: "How about paying monthly?", zh: 按月还怎么样？}
          - You could pay a bit each month.
          - "Why not pay in monthly instalments?"
          - Let's do one payment a month.
        wrong: [Pay it all now., I paid last month., Don't pay.]
      - id: lend
        kind: ask
        goal: {en: Refuse to lend money., zh: 拒绝借钱。}
        examples:
          - {en: I'm afraid I can't lend you any., zh: 恐怕我不能借给你。}
          - "Sorry, I don't lend money."
          - I'd rather not give you a loan.
          - "No more loans, sorry."
        wrong: ["How much do you need?", Here's fifty., Lend me ten.]
      - id: space
        kind: ask
        goal: {en: Say that you need your own space., zh: 说你需要自己的空间。}
        examples:
          - {en: I need my own space., zh: 我需要自己的空间。}
          - I need some room to myself.
          - I'd like some privacy.
          - I need time alone.
        wrong: [I need company., There's plenty of space., You need a car.]
      - id: music
        kind: ask
        goal: {en: Say that the loud music bothers you., zh: 说音乐太吵让你困扰。}
        examples:
          - {en: It bothers me when the music is so loud., zh: 音乐这么吵让我很困扰。}
          - The loud music is disturbing me.
          - I can't stand the loud music.
          - Your music is too loud for me.
        wrong: [Turn it up., I love loud music., The music is too quiet.]

  - id: public
    title: {en: Having your say in public, zh: 公开发声}
    can_do: {en: I can hold the floor and defend a view under pressure., zh: 我能当众发言，并在压力下捍卫观点。}
    level: C1
    phrases:
      - en: I'd like to register an objection.
        zh: 我想正式提出反对。
        also: [I wish to object formally., I'd like to raise an objection., "For the record, I object."]
      - en: I propose that we postpone the vote.
        zh: 我提议推迟表决。
        also: [I move that we defer the vote., I suggest putting off the vote., I propose delaying the vote.]
      - en: You're putting words in my mouth.
        zh: 你这是把我没说的话安在我头上。
        also: [You're twisting my words., That's not what I said., Don't put words in my mouth.]
      - en: What it boils down to is trust.
        zh: 说到底是信任问题。
        also: [It all comes down to trust., It boils down to trust., "Ultimately, it's a question of trust."]
    scenes: [residents_meeting, radio_phone_in]
    check:
      - id: consulted
        kind: ask
        goal: {en: Complain that residents were not consulted., zh: 指出没有征求过业主的意见。}
        examples:
          - {en: The residents were never consulted., zh: 从没征求过业主的意见。}
          - Nobody asked the residents.
          - We weren't consulted about this.
          - There has been no consultation.
          - Residents had no say in it.
        wrong: [The residents were fully consulted., The residents support it., I consulted a doctor.]
      - id: breakdown
        kind: ask
        goal: {en: Ask for details of the costs., zh: 要求提供费用明细。}
        examples:
          - {en: "Could we see a breakdown of the costs?", zh: 能看看费用明细吗？}
          - I'd like the costs in detail.
          - "Can you itemise the costs?"
          - "Where exactly would the money go?"
          - Please give us detailed figures.
        wrong: [The costs are too high., "When does work start?", My car had a breakdown.]
      - id: enforce
        kind: ask
        goal: {en: Concede that a ban would be hard to enforce., zh: 承认禁令很难执行。}
        examples:
          - {en: I'll concede that a ban would be hard to enforce., zh: 我承认禁令很难执行。}
          - "Admittedly, enforcing a ban would be difficult."
          - I accept that it wouldn't be easy to enforce.
          - "Granted, a ban is hard to police."
          - It's true that enforcement would be tricky.
        wrong: [A ban would be easy to enforce., I demand a ban., The ban ended last year.]
      - id: subtext
        kind: answer
        passage: {en: "I have nothing against the cost, and the design is handsome enough. What I can't get past is the noise we'd be living with.", zh: 费用我没意见，设计也够漂亮。我过不去的坎是今后得忍受的噪音。}
        lines: {C1: {en: "What does she object to?", zh: 她反对的是什么？}}
        points: [{about: {en: her objection, zh: 她反对的事}, facts: [noise, noisy]}]
        examples:
          - {en: She objects to the noise., zh: 她反对的是噪音。}
          - The noise.
          - It would be too noisy.
          - Living with the noise.
        wrong: [The cost., The design., Nothing at all.]
      - id: case
        kind: talk
        goal: {en: Argue for or against banning cars from your city centre., zh: 支持或反对市中心禁行汽车，说明理由。}
        lines: {C1: {en: "Should the city centre be closed to cars? The floor is yours.", zh: 市中心该禁行汽车吗？请发言。}}
        prepare: 30
        speak: 60
        points:
          - about: {en: your position, zh: 你的立场}
            examples: [I'm firmly in favour of a ban., I'm against closing the centre., I believe cars should go.]
          - about: {en: a reason or example, zh: 理由或例子}
            examples: [The air would be cleaner., Shops would lose customers., My street became safer when it closed.]
          - about: {en: a concession, zh: 一点让步}
            examples: [I concede that some people need to drive., "Admittedly, the buses are poor.", The other side has a point about pollution.]
        examples:
          - {en: "I'm firmly of the view that cars should go. When my own street was closed for repairs, the air cleared, children came out to play and the cafes were full. I'll concede that some people have no choice but to drive, so we'd need exceptions and far better buses. But what it boils down to is whether the centre is for people or for traffic.", zh: 我坚信汽车应该退出。我家那条街封路维修时，空气变好了，孩子们出来玩了，咖啡馆也坐满了。我承认有些人不得不开车，所以需要例外规定和好得多的公交。但说到底，问题是市中心究竟为人还是为车而存在。}

  - id: subtext
    title: {en: Between the lines, zh: 言外之意}
    can_do: {en: "I can follow irony, take a hint and deflect a question gracefully.", zh: 我能听懂反话和暗示，并得体地回避问题。}
    level: C1
    phrases:
      - en: It's not exactly ideal.
        zh: 这可不算太理想。
        also: [It's hardly ideal., It's less than ideal., That's not quite ideal.]
      - en: "Joking aside, are you all right?"
        zh: 说正经的，你还好吗？
        also: ["Seriously, though, are you OK?", "All joking apart, are you all right?", "But seriously, are you all right?"]
      - en: I'd prefer to keep that to myself.
        zh: 这件事我不太想说。
        also: [I'd rather keep that private., I'd like to keep that to myself., I prefer to keep that private.]
      - en: I know you mean well.
        zh: 我知道你是好意。
        also: [I know your intentions are good., I realise you mean well., I know you're trying to help.]
    scenes: [understatement, setting_boundaries]
    check:
      - id: sarcastic
        kind: ask
        goal: {en: Ask whether a friend is being sarcastic., zh: 问朋友是不是在说反话。}
        examples:
          - {en: "Are you being sarcastic?", zh: 你在说反话吗？}
          - "Was that sarcasm?"
          - "Do you mean that, or are you joking?"
          - "Are you being ironic?"
          - I can't tell whether you're serious.
        wrong: [I was being sarcastic., "Are you hungry?", That's very kind of you.]
      - id: decline
        kind: ask
        goal: {en: Politely turn down an offer., zh: 礼貌地谢绝对方的好意。}
        examples:
          - {en: "It's kind of you, but I'll pass.", zh: 谢谢好意，不过还是算了。}
          - "Thanks, but no thanks."
          - "I appreciate the offer, but I must decline."
          - "That's sweet of you, but no."
          - "Thank you, but I'll have to say no."
        wrong: ["Thanks, I'd love to.", "Yes, please.", "Can I offer you one?"]
      - id: subject
        kind: ask
        goal: {en: Suggest changing the subject., zh: 提议换个话题。}
        examples:
          - {en: "Shall we change the subject?", zh: 我们换个话题好吗？}
          - Let's talk about something else.
          - "Could we move on to another topic?"
          - "Enough about that, let's discuss something different."
          - "How about a change of subject?"
        wrong: [Tell me more about that., "What's your favourite subject?", Let's change tables.]
      - id: hint
        kind: answer
        passage: {en: "Goodness, is that the time? And I have such an early start tomorrow. But don't let me rush you.", zh: 哎呀，都这个点了？我明天还得起大早呢。不过你别着急。}
        lines: {C1: {en: "What does your host want you to do?", zh: 主人希望你做什么？}}
        points: [{about: {en: the hint, zh: 暗示}, facts: [leave, go, home, leaving]}]
        examples:
          - {en: She wants me to leave., zh: 她想让我走。}
          - Go home.
          - It's time to leave.
          - I should say goodbye and go.
        wrong: [Stay longer., Tell her the time., Have another drink.]
      - id: deflect
        kind: talk
        goal: {en: "A neighbour asks what your flat cost. Keep it private, and stay friendly.", zh: 邻居问你的房子多少钱。别透露，也别伤和气。}
        lines: {C1: {en: "Come on, what did you pay for your place? You can tell me.", zh: 说说吧，你这房子多少钱买的？跟我还保密呀。}}
        prepare: 30
        speak: 60
        points:
          - about: {en: a friendly word, zh: 一句客气话}
            examples: [I know you mean well., I can see why you're curious., It's kind of you to take an interest.]
          - about: {en: keeping it private, zh: 不愿透露}
            examples: [I'd prefer to keep that to myself., I never discuss money., "That's private, I'm afraid."]
          - about: {en: a new subject, zh: 新的话题}
            examples: ["How is your garden coming along?", Tell me about your holiday., "Anyway, how are the children?"]
        examples:
          - {en: "I can see why you're curious, with prices the way they are. Let's just say it wasn't exactly a bargain, and the bank and I will be close for some time. Beyond that, I'd prefer to keep it to myself, if you don't mind. Anyway, enough about me. How is your garden coming along? Those roses are putting the rest of us to shame.", zh: 房价这个样子，我理解你为什么好奇。这么说吧，不算便宜，我和银行还得亲密好一阵子。别的我就不说了，你别介意。好了，不说我了。你的花园怎么样了？那些玫瑰可把我们都比下去了。}

  - id: reason
    title: {en: "Right, wrong and true", zh: 是非与真假}
    can_do: {en: I can reason about a dilemma and question a claim., zh: 我能分析两难问题，并质疑一种说法。}
    level: C1
    phrases:
      - en: It's a matter of principle.
        zh: 这是原则问题。
        also: [It's a question of principle., It's about principle.]
      - en: It's something of a grey area.
        zh: 这算是个灰色地带。
        also: [It's a bit of a grey area., It's rather a grey area.]
      - en: I'd take that with a pinch of salt.
        zh: 这话我不会全信。
        also: [I'd take it with a grain of salt., I wouldn't believe all of that.]
      - en: It could just be a coincidence.
        zh: 这可能只是巧合。
        also: [It might be pure coincidence., Maybe it's only a coincidence.]
    scenes: [found_wallet, health_rumour]
    check:
      - id: source
        kind: ask
        goal: {en: Ask for the source of a claim., zh: 询问一种说法的来源。}
        examples:
          - {en: "What's your source for that?", zh: 你这么说的来源是什么？}
          - "Where does that claim come from?"
          - "Where did you read that?"
          - "Who says so?"
        wrong: [I believe you., Pass the sauce., That's my source.]
      - id: sceptical
        kind: ask
        goal: {en: Say that you are not convinced., zh: 说你并不信服。}
        examples:
          - {en: I'm not entirely convinced., zh: 我不太信服。}
          - I remain sceptical.
          - I have my doubts.
          - I find that hard to believe.
        wrong: [You've convinced me., That's certainly true., "Are you convinced?"]
      - id: circumstances
        kind: ask
        goal: {en: Say that it depends on the circumstances., zh: 说这要看具体情况。}
        examples:
          - {en: It depends on the circumstances., zh: 这要看具体情况。}
          - It hinges on the situation.
          - That depends on the context.
          - It varies from case to case.
        wrong: [It's always wrong., You can depend on me., The situation is bad.]
      - id: guilty
        kind: ask
        goal: {en: Say that you would feel guilty., zh: 说你会良心不安。}
        examples:
          - {en: I'd have it on my conscience., zh: 我会良心不安。}
          - I would feel guilty.
          - The guilt would haunt me.
          - I'd feel terrible about it.
        wrong: [I wouldn't care., He is guilty., I'd feel proud.]
      - id: verify
        kind: ask
        goal: {en: Advise checking before sharing., zh: 建议先核实再转发。}
        examples:
          - {en: Check the facts before you share it., zh: 先核实再转发。}
          - Verify it before passing it on.
          - Don't forward it without checking.
          - Make sure it's true first.
        wrong: [Share it at once., I shared it yesterday., Don't bother checking.]

  - id: taste
    title: {en: Matters of taste, zh: 品味与点评}
    can_do: {en: I can interpret a work and criticise it kindly., zh: 我能解读作品，并善意地提出批评。}
    level: C1
    phrases:
      - en: It leaves me cold.
        zh: 它打动不了我。
        also: [It does nothing for me., It doesn't move me.]
      - en: I can't help thinking it's overrated.
        zh: 我总觉得它被高估了。
        also: [I can't help feeling it's overrated., I do think it's overrated.]
      - en: The middle drags a little.
        zh: 中间有点拖沓。
        also: [The middle is a bit slow., It drags slightly in the middle.]
      - en: I stand by what I said.
        zh: 我坚持我说过的话。
        also: [I stick by what I said., I stand by my words.]
    scenes: [modern_art, friends_novel]
    check:
      - id: symbol
        kind: ask
        goal: {en: Suggest that a bird represents freedom., zh: 提出鸟象征自由。}
        examples:
          - {en: I take the bird to represent freedom., zh: 我认为鸟象征自由。}
          - The bird stands for freedom.
          - Perhaps it symbolises freedom.
          - The bird suggests liberty.
        wrong: [The bird is blue., It represents fear., Entry is free.]
      - id: dialogue
        kind: ask
        goal: {en: Praise a novel's dialogue., zh: 称赞小说的对话。}
        examples:
          - {en: What really works is the dialogue., zh: 真正出彩的是对话。}
          - The dialogue is superb.
          - I loved the conversations.
          - Your dialogue feels so real.
        wrong: [The dialogue is wooden., The cover is superb., There's no dialogue.]
      - id: shorten
        kind: ask
        goal: {en: Suggest making it shorter., zh: 建议缩短篇幅。}
        examples:
          - {en: You might consider shortening it., zh: 你可以考虑缩短一些。}
          - It could do with some cuts.
          - I'd trim it a bit.
          - "Why not make it shorter?"
        wrong: [Make it longer., It's too short., Don't change it.]
      - id: price
        kind: ask
        goal: {en: Say that a painting is overpriced., zh: 说一幅画定价过高。}
        examples:
          - {en: That painting is wildly overpriced., zh: 那幅画贵得离谱。}
          - It isn't worth that much.
          - It costs far too much.
          - The price is absurdly high.
        wrong: [It's a bargain., "How much is it?", It's worth every penny.]
      - id: persist
        kind: ask
        goal: {en: Encourage a friend not to stop writing., zh: 鼓励朋友别停笔。}
        examples:
          - {en: It would be a shame to stop writing., zh: 停笔就太可惜了。}
          - Keep writing.
          - Don't give up on your book.
          - You must carry on writing.
        wrong: [You should stop., I stopped writing., Write your name.]

  - id: life
    title: {en: Looking back and ahead, zh: 回顾与抉择}
    can_do: {en: I can reflect on my life and weigh up a decision aloud., zh: 我能回顾人生，并说出权衡的过程。}
    level: C1
    phrases:
      - en: That was the turning point.
        zh: 那就是转折点。
        also: [That's when everything changed., It was a turning point.]
      - en: "With hindsight, I'd have waited."
        zh: 回头看，我当时该等一等。
        also: ["Looking back, I would have waited.", "In hindsight, I should have waited."]
      - en: I'm torn between the two.
        zh: 我在两者之间左右为难。
        also: [I can't decide between the two., I'm torn between them.]
      - en: "On balance, I'm inclined to stay."
        zh: 权衡下来，我倾向于留下。
        also: ["On balance, I'm leaning towards staying.", "All things considered, I'd rather stay."]
    scenes: [podcast_guest, career_crossroads]
    check:
      - id: teacher
        kind: ask
        goal: {en: Say that a teacher influenced you greatly., zh: 说一位老师对你影响很大。}
        examples:
          - {en: I owe a great deal to my teacher., zh: 我的老师对我影响很大。}
          - My teacher had a huge influence on me.
          - A teacher shaped who I am.
          - I was deeply influenced by a teacher.
        wrong: [I forgot my teachers., I'm a teacher., My uncle influenced me.]
      - id: travel
        kind: ask
        goal: {en: Say that you wish you had travelled more., zh: 说你后悔没多旅行。}
        examples:
          - {en: I wish I had travelled more., zh: 真希望我当初多旅行。}
          - I regret not travelling more.
          - I should have seen more of the world.
          - If only I'd travelled more.
        wrong: [I travelled too much., I'll travel tomorrow., I hate travelling.]
      - id: retract
        kind: ask
        goal: {en: Ask an interviewer to remove a remark., zh: 请采访者删掉一句话。}
        examples:
          - {en: "Could you edit that remark out?", zh: 能把那句话剪掉吗？}
          - Please cut that part.
          - "Leave that out, please."
          - Keep that off the record.
        wrong: [Please keep that in., "Could you repeat that?", That's remarkable.]
      - id: failure
        kind: ask
        goal: {en: Say that fear of failure holds you back., zh: 说害怕失败让你犹豫。}
        examples:
          - {en: What holds me back is the fear of failure., zh: 让我犹豫的是害怕失败。}
          - I hesitate because I might fail.
          - I'm too afraid of failing.
          - Fear of failing stops me.
        wrong: [Nothing holds me back., I never fail., My back hurts.]
      - id: think
        kind: ask
        goal: {en: Ask for time to think it over., zh: 请对方给你时间考虑。}
        examples:
          - {en: I'd like some time to weigh it up., zh: 我想花点时间权衡一下。}
          - "Can I sleep on it?"
          - Let me think it over.
          - Give me a few days to decide.
        wrong: [I accept at once., "What time is it?", You must decide now.]

  - id: community
    title: {en: Taking the lead, zh: 出面张罗}
    can_do: {en: I can win support for a cause and chair an event., zh: 我能为公益争取支持，也能主持活动。}
    level: C1
    phrases:
      - en: "Could we count on your support?"
        zh: 我们能得到您的支持吗？
        also: ["Can we rely on your support?", "May we count on you?"]
      - en: It would make a real difference.
        zh: 这会带来实实在在的改变。
        also: [It would really make a difference., It would make a big difference.]
      - en: Please bear with us.
        zh: 请大家耐心稍候。
        also: [Please be patient with us., Do bear with us.]
      - en: I'm conscious of the time.
        zh: 我注意到时间不多了。
        also: [I'm aware that time is short., I'm mindful of the time.]
    scenes: [charity_appeal, welcome_speaker]
    check:
      - id: donate
        kind: ask
        goal: {en: Ask someone for a donation., zh: 请对方捐款。}
        examples:
          - {en: "Would you consider making a donation?", zh: 您愿意捐款吗？}
          - "Could you donate something?"
          - "Can you spare some money for our cause?"
          - "Would you like to contribute?"
        wrong: [I made a donation., We don't need money., Here's your change.]
      - id: behalf
        kind: ask
        goal: {en: Thank the volunteers., zh: 感谢志愿者。}
        examples:
          - {en: "On behalf of us all, thank you to our volunteers.", zh: 我代表大家感谢志愿者。}
          - Many thanks to the volunteers.
          - We're so grateful to everyone who volunteered.
          - I'd like to thank our helpers.
        wrong: [We need volunteers., The volunteers are late., I'm a volunteer.]
      - id: welcome
        kind: ask
        goal: {en: Introduce Professor Wang to an audience., zh: 向听众介绍王教授。}
        examples:
          - {en: It's my pleasure to introduce Professor Wang., zh: 我很荣幸介绍王教授。}
          - Please welcome Professor Wang.
          - Our speaker today is Professor Wang.
          - "Ladies and gentlemen, Professor Wang."
        wrong: ["Where is Professor Wang?", "Goodbye, Professor.", Professor Wang is ill.]
      - id: wrap
        kind: ask
        goal: {en: Ask a speaker to finish soon., zh: 请主讲人尽快收尾。}
        examples:
          - {en: "Could I ask you to wrap up?", zh: 能请您收尾吗？}
          - Please come to your conclusion.
          - We're nearly out of time.
          - "Could you finish in a minute?"
        wrong: [Take your time., Please begin., "Could you speak up?"]
      - id: floor
        kind: ask
        goal: {en: Invite the audience to ask questions., zh: 请听众提问。}
        examples:
          - {en: I'd like to open the floor to questions., zh: 现在请大家提问。}
          - "Are there any questions?"
          - "Who has a question?"
          - We'll now take questions.
        wrong: ["No questions, please.", The floor is wet., Thank you and goodbye.]

  - id: together
    title: {en: Bringing people together, zh: 化解与祝福}
    can_do: {en: I can make peace between friends and speak at a celebration., zh: 我能为朋友调解，也能在喜庆场合致辞。}
    level: C1
    phrases:
      - en: I'm not here to take sides.
        zh: 我不是来站队的。
        also: [I haven't come to take sides., I'm not taking sides., I'm not here to pick a side.]
      - en: "What would it take to clear the air?"
        zh: 要怎样才能消除误会？
        also: ["How can we clear the air?", "What would it take to clear up the misunderstanding?", "What's needed to clear the air?"]
      - en: They bring out the best in each other.
        zh: 他们让彼此变得更好。
        also: [They make each other better., Each brings out the best in the other., They bring out the best in one another.]
      - en: Please join me in raising a glass.
        zh: 请和我一起举杯。
        also: [Please raise your glasses with me., Let's all raise a glass., "Join me in a toast, please."]
    scenes: [mediating_friends, wedding_toast]
    check:
      - id: understand
        kind: ask
        goal: {en: Tell a friend that you can see why she is hurt., zh: 告诉朋友你理解她为什么伤心。}
        examples:
          - {en: I can see why you feel hurt., zh: 我理解你为什么伤心。}
          - No wonder you're upset.
          - I understand why that hurt.
          - You have every right to feel hurt.
          - I'd feel hurt too.
        wrong: [I can't see why you're upset., You hurt me., Get over it.]
      - id: his_side
        kind: ask
        goal: {en: Ask a friend to consider the other person's point of view., zh: 请朋友站在对方的角度想想。}
        examples:
          - {en: Try to see it from his point of view., zh: 试着从他的角度想想。}
          - Put yourself in his shoes.
          - "Have you considered her side of it?"
          - "How do you think it looks to him?"
          - Think about how she sees it.
        wrong: [His opinion doesn't matter., I agree with you completely., What a lovely view.]
      - id: toast
        kind: ask
        goal: {en: Propose a toast to your hosts., zh: 提议为主人干杯。}
        examples:
          - {en: I'd like to propose a toast to our hosts., zh: 我提议为主人干杯。}
          - To our hosts!
          - Let's raise a glass to our hosts.
          - Here's to our wonderful hosts.
          - Let's drink to the hosts.
        wrong: [To the bride and groom!, I'd like some toast., Our hosts have gone.]
      - id: quarrel
        kind: answer
        passage: {en: "Everyone thinks we fell out over the money, or the dent in my car. I could forgive both. It's the lie that I can't get over.", zh: 大家都以为我们闹翻是因为钱，或是我车上的凹痕。这两样我都能原谅。我过不去的是那句谎话。}
        lines: {C1: {en: "What can't he forgive?", zh: 他不能原谅的是什么？}}
        points: [{about: {en: the real cause, zh: 真正的原因}, facts: [lie, lied, lying, dishonesty]}]
        examples:
          - {en: He can't forgive the lie., zh: 他不能原谅那句谎话。}
          - The lie.
          - Being lied to.
          - His friend's lying.
        wrong: [The money., The dent in his car., He forgives everything.]
      - id: farewell
        kind: talk
        goal: {en: Give a toast to a friend who is moving abroad., zh: 为即将出国的朋友致祝酒词。}
        lines: {C1: {en: "You've known her longest. Will you say a few words?", zh: 你认识她最久。说几句吧？}}
        prepare: 30
        speak: 60
        points:
          - about: {en: a memory, zh: 一段回忆}
            examples: [I'll never forget the day we met., She once drove all night to help me., I remember our first trip.]
          - about: {en: what you admire, zh: 你欣赏的地方}
            examples: [She's the most generous person I know., He always makes us laugh., I admire her courage.]
          - about: {en: the toast, zh: 祝酒}
            examples: [Please raise your glasses., Here's to your new life., Let's drink to her future.]
        examples:
          - {en: "I'll never forget the day we met, when she took my seat on a train and then shared her lunch by way of apology. That's her all over: slightly lawless, and the most generous person I know. To say that we'll miss her is putting it mildly. So please join me in raising a glass to her new life, and to her spare room.", zh: 我永远忘不了我们相识那天，她在火车上占了我的座位，又分我午饭赔罪。她就是这样：有点不守规矩，却是我认识的最慷慨的人。说我们会想她，那是说轻了。请和我一起举杯，敬她的新生活，也敬她家的客房。}
