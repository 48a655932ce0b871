course_id: work
title: {en: English at work, zh: 职场英语}
about:
  en: "For people who work in English, from a first day and a phone call to negotiating, presenting and asking for a pay rise."
  zh: 适合工作中要用英语的人：从第一天上班、接电话，一直练到谈判、做提案和谈加薪。
level: A2
audience: adults
reasons:
  - I need English for my job
  - for work
  - business English
  - I have meetings with foreign colleagues
  - I talk to overseas clients
  - I'm preparing for a job interview
  - I want a promotion
  - I work in foreign trade
  - I'm an engineer at an international company
  - I use English at my work
  - for meetings
  - for my career
  - I will transfer to our office overseas
  - my boss is a foreigner
  - my manager says my English must improve
  - I'm a product manager
  - I am a software developer
  - I work in an office
  - I'm in sales and marketing
  - I work with a team in America
  - for conference calls and presentations
  - I have to phone clients
  - I want a better job
  - I'm looking for a job
  - I'm going on a business trip
  - I'm an accountant at a bank
  - I run an export company
  - to negotiate with suppliers
  - my company is sending me abroad
  - I need to sound professional with coworkers
  - 工作需要
  - 职场英语
  - 商务英语
  - 我在外企上班
  - 要和外国客户沟通
  - 准备英文面试
  - 我是做外贸的
  - 想升职加薪
  - 开会要说英语
  - 我是工程师，同事是外国人
  - 上班要用
  - 为了工作
  - 老板是外国人
  - 我是程序员
  - 我是产品经理
  - 想进外企
  - 想跳槽换工作
  - 要找工作
  - 经常跟客户打电话
  - 要去国外出差
  - 公司要派我去海外
  - 做跨境电商的
  - 我是做销售的
  - 要用英语汇报
  - 和国外团队开视频会议
  - 要参加展会
  - 工厂要接待外商
  - 我做采购
  - 自己做生意
units:
  - id: office
    title: {en: New in the office, zh: 初入职场}
    can_do: {en: "I can introduce myself at work, report a problem and ask for time off.", zh: 我能在公司做自我介绍、报修和请假。}
    level: A2
    phrases:
      - en: "What time do we finish work?"
        zh: 我们几点下班？
        also: ["When do we finish work?", "What time do we get off work?", "When does work end?"]
      - en: I work in the sales department.
        zh: 我在销售部工作。
        also: [I'm in the sales department., I work in sales., I'm in sales.]
        frame: I work in the ... department.
      - en: My laptop won't turn on.
        zh: 我的笔记本电脑开不了机。
        also: [My laptop won't start., I can't turn on my laptop., My computer doesn't turn on.]
      - en: "Could I take next Friday off?"
        zh: 我下周五可以请假吗？
        also: ["Can I have next Friday off?", "May I take a day off next Friday?", "Can I take next Friday off?"]
      - en: I'll finish it by Thursday.
        zh: 我会在周四之前完成。
        also: [I'll get it done by Thursday., I will finish it before Thursday., It will be ready by Thursday.]
    scenes: [first_day, it_helpdesk, day_off]
    check:
      - id: department
        kind: ask
        goal: {en: Tell a new colleague that you work in marketing., zh: 告诉新同事你在市场部工作。}
        examples:
          - {en: I work in the marketing department., zh: 我在市场部工作。}
          - I'm in marketing.
          - I work in marketing.
          - I'm on the marketing team.
          - My department is marketing.
        wrong: [I work in the sales department., I'm going to the market., "Do you work in marketing?"]
      - id: lunch
        kind: ask
        goal: {en: Ask what time the lunch break starts., zh: 问午休几点开始。}
        examples:
          - {en: "What time does the lunch break start?", zh: 午休几点开始？}
          - "When is the lunch break?"
          - "What time is lunch?"
          - "When do we have lunch?"
          - "When does lunch start?"
        wrong: ["Where do we have lunch?", "What time do we finish work?", I have lunch at twelve.]
      - id: floor
        kind: answer
        passage: {en: "Welcome to the company. The kitchen is on the second floor, and your desk is on the fifth.", zh: 欢迎来到公司。茶水间在二楼，你的工位在五楼。}
        lines: {A2: {en: "Which floor is your desk on?", zh: 你的工位在几楼？}}
        points: [{about: {en: the floor, zh: 楼层}, facts: [fifth, five, 5th]}]
        examples:
          - {en: It's on the fifth floor., zh: 在五楼。}
          - The fifth.
          - Floor five.
          - My desk is on the fifth floor.
        wrong: [On the second floor., In the kitchen., The first floor.]
      - id: printer
        kind: ask
        goal: {en: Tell IT that the printer is not working., zh: 告诉 IT 打印机坏了。}
        examples:
          - {en: The printer isn't working., zh: 打印机坏了。}
          - The printer is broken.
          - The printer has stopped.
          - The printer won't print.
          - The printer doesn't work.
          - There's something wrong with the printer.
        wrong: [My laptop isn't working., The printer works well., "Where is the printer?"]
      - id: monday
        kind: ask
        goal: {en: Ask your manager for Monday off., zh: 向经理请周一的假。}
        examples:
          - {en: "Could I take Monday off?", zh: 我周一可以请假吗？}
          - "Can I have Monday off?"
          - I'd like a day off on Monday.
          - "May I take leave on Monday?"
          - "Is it OK if I don't come in on Monday?"
        wrong: ["Could I take Friday off?", I'll finish it by Monday., "Are you off on Monday?"]

  - id: calls
    title: {en: Calls and video meetings, zh: 电话与视频会议}
    can_do: {en: "I can take a message, deal with a bad line and arrange a time.", zh: 我能记留言、应对通话故障并约定时间。}
    level: B1
    phrases:
      - en: I'm afraid she's in a meeting.
        zh: 不好意思，她在开会。
        also: ["Sorry, she's in a meeting.", "I'm sorry, she is having a meeting.", "She's in a meeting, I'm afraid."]
      - en: "Can I take a message?"
        zh: 需要我帮您留言吗？
        also: ["Would you like to leave a message?", "May I take a message?", "Do you want to leave a message?"]
      - en: "Could you spell that, please?"
        zh: 能请您拼一下吗？
        also: ["Can you spell that?", "How do you spell that?", "Could you spell it for me?"]
      - en: I think you're on mute.
        zh: 你好像静音了。
        also: [You're on mute., I think you're muted., It looks like your microphone is off.]
      - en: "How about nine in the morning?"
        zh: 上午九点怎么样？
        also: ["What about nine in the morning?", "Is nine in the morning OK?", "How about 9 a.m.?"]
    scenes: [phone_message, video_call, polite_objection]
    check:
      - id: out
        kind: ask
        goal: {en: Tell a caller that your manager is at lunch., zh: 告诉来电的人，你的经理去吃午饭了。}
        examples:
          - {en: I'm afraid my manager is at lunch., zh: 不好意思，我们经理去吃午饭了。}
          - "Sorry, she's out for lunch."
          - He's having lunch at the moment.
          - My manager has gone to lunch.
          - She's on her lunch break.
        wrong: [My manager is in a meeting., I'm at lunch., "Would you like to have lunch?"]
      - id: message
        kind: answer
        passage: {en: This is Paul from the warehouse. The delivery won't come on Tuesday after all. Please expect it on Thursday., zh: 我是仓库的保罗。货周二到不了了，请等周四收货。}
        lines: {B1: {en: "When will the delivery come?", zh: 货什么时候到？}}
        points: [{about: {en: the day, zh: 星期几}, facts: [Thursday]}]
        examples:
          - {en: It will come on Thursday., zh: 周四到。}
          - Thursday.
          - On Thursday.
          - It's arriving on Thursday.
        wrong: [On Tuesday., From the warehouse., Tomorrow.]
      - id: louder
        kind: ask
        goal: {en: Ask the caller to speak louder., zh: 请对方说大声一点。}
        examples:
          - {en: "Could you speak louder, please?", zh: 能请您大点声吗？}
          - "Can you speak up?"
          - "A bit louder, please."
          - "Would you mind speaking up a little?"
          - Please talk more loudly.
        wrong: ["Could you speak more slowly?", I'll speak louder., "Could you spell that?"]
      - id: meet
        kind: ask
        goal: {en: Suggest meeting at three on Wednesday., zh: 提议周三三点开会。}
        examples:
          - {en: "How about meeting at three on Wednesday?", zh: 周三三点开会怎么样？}
          - "Shall we meet on Wednesday at three?"
          - Let's meet at three on Wednesday.
          - "Is Wednesday at three OK?"
          - "What about three o'clock on Wednesday?"
        wrong: ["How about three on Monday?", We met on Wednesday., Let's meet at ten on Wednesday.]
      - id: camera
        kind: ask
        goal: {en: Say that your camera will not turn on., zh: 说你的摄像头打不开。}
        examples:
          - {en: My camera won't turn on., zh: 我的摄像头打不开。}
          - I can't turn on my camera.
          - My camera isn't working.
          - "Sorry, my webcam won't start."
          - My camera doesn't work.
        wrong: [Your camera is off., My microphone won't turn on., I'll turn on my camera.]

  - id: progress
    title: {en: Updates and handovers, zh: 汇报与交接}
    can_do: {en: "I can report progress, ask for help and explain a task.", zh: 我能汇报进度、寻求帮助并交代工作。}
    level: B1
    phrases:
      - en: I've finished the first part.
        zh: 我已经完成了第一部分。
        also: [The first part is done., I've completed the first part., I have done the first part.]
      - en: I'm still waiting for the photos.
        zh: 我还在等照片。
        also: [I'm still waiting on the photos., I am still waiting for the pictures., The photos still haven't arrived.]
      - en: It should be ready by Friday.
        zh: 周五之前应该能做好。
        also: [It should be done by Friday., It will probably be ready by Friday., I should finish it by Friday.]
      - en: "First, you need to check the new orders."
        zh: 首先，你要查看新订单。
        also: [Check the new orders first., "First, you have to look at the new orders.", Start by checking the new orders.]
      - en: Make sure you reply the same day.
        zh: 一定要当天回复。
        also: [Be sure to reply the same day., You must answer on the same day., Always reply on the same day.]
    scenes: [status_update, holiday_handover, overtime]
    check:
      - id: waiting
        kind: ask
        goal: {en: Say that you are still waiting for the client's reply., zh: 说你还在等客户的回复。}
        examples:
          - {en: I'm still waiting for the client's reply., zh: 我还在等客户的回复。}
          - The client hasn't replied yet.
          - I haven't heard back from the client.
          - I'm still waiting for the customer to answer.
          - There's still no answer from the client.
        wrong: [The client has replied., The client is waiting for my reply., I'm still waiting for the photos.]
      - id: missing
        kind: answer
        passage: {en: "Here's my update. The design is finished and the budget is approved, but we still don't have the contract.", zh: 我汇报一下。设计已完成，预算也批了，但合同还没拿到。}
        lines: {B1: {en: "What is still missing?", zh: 还缺什么？}}
        points: [{about: {en: what is missing, zh: 缺少的东西}, facts: [contract]}]
        examples:
          - {en: The contract is still missing., zh: 还缺合同。}
          - The contract.
          - They don't have the contract.
          - They're waiting for the contract.
        wrong: [The design., The budget., Nothing is missing.]
      - id: save
        kind: ask
        goal: {en: Remind a colleague to save the file., zh: 提醒同事一定要保存文件。}
        examples:
          - {en: Make sure you save the file., zh: 一定要保存文件。}
          - Don't forget to save the file.
          - Remember to save the file.
          - Be sure to save the document.
          - Please save the file.
        wrong: [Make sure you delete the file., I saved the file., "Where is the file?"]
      - id: message
        kind: ask
        goal: {en: "A caller wants your colleague, who is away. Offer to take a message.", zh: 来电的人要找你休假的同事。主动提出帮他留言。}
        examples:
          - {en: "Can I take a message?", zh: 需要我帮您留言吗？}
          - "Would you like to leave a message?"
          - "May I take a message for her?"
          - I can pass on a message.
          - "Shall I give him a message?"
        wrong: ["Can I leave a message?", I got your message., Please call my colleague.]
      - id: update
        kind: talk
        goal: {en: Give an update on something that you are working on., zh: 汇报一件你正在做的事的进度。}
        lines: {B1: {en: "How is it going? Tell me where things stand.", zh: 进展如何？说说目前的情况。}}
        prepare: 30
        speak: 45
        points:
          - about: {en: what you have done, zh: 已经完成了什么}
            examples: [I've finished the first draft., So far we have collected all the data., The design is done.]
          - about: {en: what is difficult, zh: 遇到了什么困难}
            examples: [I'm still waiting for the figures., The problem is that we don't have enough people., The hardest part is the testing.]
          - about: {en: when it will be ready, zh: 什么时候能完成}
            examples: [It should be ready by Friday., I'll finish it next week., We need two more days.]
        examples:
          - {en: "I'm working on our yearly sales report. So far I've collected the numbers from three regions and made the charts. The problem is that I'm still waiting for the figures from the south. I've emailed them twice, and I'll call today. If they arrive tomorrow, the report should be ready by Friday.", zh: 我在做年度销售报告。目前已经收集了三个地区的数据，图表也做好了。问题是南区的数字还没给我。我发过两封邮件，今天会打电话。如果明天能拿到，报告周五之前应该能完成。}

  - id: clients
    title: {en: Looking after clients, zh: 接待客户}
    can_do: {en: "I can welcome a client, describe a product and host a meal.", zh: 我能接待客户、介绍产品并做东宴请。}
    level: B1
    phrases:
      - en: Thank you for coming all this way.
        zh: 感谢您远道而来。
        also: [Thanks for coming so far., Thank you for travelling all this way., Thanks for coming such a long way.]
      - en: I'm afraid photos aren't allowed here.
        zh: 不好意思，这里不允许拍照。
        also: ["Sorry, you can't take photos here.", "I'm sorry, no photos here.", I'm afraid you can't take pictures here.]
      - en: The minimum order is five hundred.
        zh: 起订量是五百个。
        also: [Our minimum order is 500., You need to order at least five hundred., The minimum is five hundred pieces.]
      - en: "Could I have your business card?"
        zh: 能给我一张您的名片吗？
        also: ["Can I have your card?", "May I have your business card?", "Could you give me your business card?"]
      - en: "You're our guest, so it's my treat."
        zh: 您是客人，所以我来请。
        also: ["You're our guest, so it's on me.", "You are the guest, so I'll pay.", "It's my treat, because you're our guest."]
    scenes: [client_visit, trade_fair, business_dinner]
    check:
      - id: journey
        kind: ask
        goal: {en: Ask a visitor how her journey was., zh: 问来访的客人旅途怎么样。}
        examples:
          - {en: "How was your journey?", zh: 您旅途还顺利吗？}
          - "How was your flight?"
          - "Did you have a good trip?"
          - "How was your trip?"
          - "Was your journey OK?"
        wrong: ["How is your hotel?", Have a good journey., My journey was fine.]
      - id: smoking
        kind: ask
        goal: {en: Politely tell a visitor that smoking is not allowed here., zh: 礼貌地告诉客人这里不能吸烟。}
        examples:
          - {en: I'm afraid smoking isn't allowed here., zh: 不好意思，这里不能吸烟。}
          - "Sorry, you can't smoke here."
          - Please don't smoke in here.
          - "I'm sorry, this is a no-smoking area."
          - "Would you mind not smoking here?"
        wrong: [You can smoke here., I don't smoke., I'm afraid photos aren't allowed here.]
      - id: order
        kind: answer
        passage: {en: "We like both models. We'll take three hundred of the small ones now, and maybe eight hundred large ones next year.", zh: 两款我们都喜欢。小号的现在先要三百个，大号的明年也许要八百个。}
        lines: {B1: {en: "How many are they ordering now?", zh: 他们现在要订多少个？}}
        points: [{about: {en: the quantity, zh: 数量}, facts: [three hundred, "300"]}]
        examples:
          - {en: They're ordering three hundred., zh: 他们要订三百个。}
          - Three hundred.
          - 300 small ones.
          - Three hundred of the small model.
        wrong: [Eight hundred., Next year., Both models.]
      - id: samples
        kind: ask
        goal: {en: Tell a client that the samples should be ready by Monday., zh: 告诉客户样品周一之前应该能做好。}
        examples:
          - {en: The samples should be ready by Monday., zh: 样品周一之前应该能做好。}
          - We should have the samples by Monday.
          - Your samples will be ready by Monday.
          - We expect to finish the samples by Monday.
          - The samples should be done before Monday.
        wrong: [The samples should be ready by Friday., We sent the samples on Monday., "Are the samples ready?"]
      - id: product
        kind: talk
        goal: {en: Introduce a product to a buyer., zh: 向买家介绍一款产品。}
        lines: {B1: {en: "Tell me about your product. Why should I buy it?", zh: 介绍一下你们的产品。我为什么要买它？}}
        prepare: 30
        speak: 45
        points:
          - about: {en: what it is, zh: 产品是什么}
            examples: [We make desk lamps., This is our new backpack., We specialise in green tea.]
          - about: {en: why it is good, zh: 它好在哪里}
            examples: [It's lighter and stronger than the others., The battery lasts all week., We test every one by hand.]
          - about: {en: the price, zh: 价格}
            examples: [It costs twelve dollars., They're five dollars each., The price is two hundred yuan.]
        examples:
          - {en: "We specialise in desk lamps, and this is our newest model. It folds flat, so it's easy to carry, and the battery lasts longer than any other in its class. We test every lamp before we pack it. They're twelve dollars each, and the minimum order is two hundred. Would you like to take a sample?", zh: 我们专做台灯，这是最新款。它能折平，方便携带，续航比同类产品都长。每盏灯包装前都经过测试。单价十二美元，两百盏起订。您要带个样品吗？}

  - id: hard_talks
    title: {en: Difficult conversations, zh: 棘手的谈话}
    can_do: {en: "I can negotiate a price, own a mistake and give honest feedback.", zh: 我能谈价格、承认错误并坦诚地提意见。}
    level: B2
    phrases:
      - en: I'm afraid that's more than we can accept.
        zh: 恐怕这超出了我们能接受的范围。
        also: [I'm afraid we can't accept that much., That's more than we can accept., "Sorry, that's too much for us to accept."]
      - en: "If you lower the price, we could order more."
        zh: 如果你们降价，我们可以多订一些。
        also: [We could order more if you reduce the price., "If you cut the price, we can buy more.", Lower the price and we'll order more.]
      - en: I should have checked the address.
        zh: 我本该核对一下地址的。
        also: [I ought to have checked the address., I should've double-checked the address., I wish I had checked the address.]
      - en: I take full responsibility.
        zh: 我负全部责任。
        also: [I accept full responsibility., It's entirely my responsibility., I'm fully responsible.]
      - en: I've noticed that you've missed some deadlines.
        zh: 我注意到你有几次没按时完成。
        also: [I noticed you missed a few deadlines., I've noticed your work has been late a few times., I see that you've missed several deadlines.]
    scenes: [supplier_price, work_mistake, giving_feedback]
    check:
      - id: trade
        kind: ask
        goal: {en: Offer to pay early if they give you a discount., zh: 提出如果对方给折扣，你们可以提前付款。}
        examples:
          - {en: "If you give us a discount, we could pay early.", zh: 如果你们给折扣，我们可以提前付款。}
          - We can pay in advance in return for a discount.
          - We'll pay sooner if you lower the price.
          - "Would you give us a discount if we paid early?"
          - Give us a discount and we'll pay up front.
        wrong: ["If you pay early, we'll give you a discount.", We always pay late., The discount is too small.]
      - id: regret
        kind: ask
        goal: {en: Admit that you should have told your boss sooner., zh: 向上司承认你本该早点告诉她。}
        examples:
          - {en: I should have told you sooner., zh: 我本该早点告诉您的。}
          - I ought to have told you earlier.
          - I'm sorry I didn't tell you sooner.
          - I should have let you know before.
          - I wish I had mentioned it earlier.
        wrong: [You should have told me sooner., I'll tell you soon., I told you last week.]
      - id: condition
        kind: answer
        passage: {en: "We can't move on the price, and the delivery date is fixed. What we can do is extend the warranty, provided you sign this week.", zh: 价格不能让，交货日期也定了。不过只要你们本周签约，我们可以延长保修期。}
        lines: {B2: {en: "What are they willing to improve?", zh: 他们愿意在哪方面让步？}}
        points: [{about: {en: the concession, zh: 让步的内容}, facts: [warranty, guarantee]}]
        examples:
          - {en: They're willing to extend the warranty., zh: 他们愿意延长保修期。}
          - The warranty.
          - They can give a longer guarantee.
          - "A longer warranty, if we sign this week."
        wrong: [The price., The delivery date., Nothing at all.]
      - id: writing
        kind: ask
        goal: {en: Ask a caller to confirm the price by email., zh: 请来电的人发邮件确认价格。}
        examples:
          - {en: "Could you confirm the price by email?", zh: 能请您发邮件确认一下价格吗？}
          - Please email me to confirm the price.
          - "Would you mind confirming that price in an email?"
          - "Can you put the price in an email?"
          - "Could you send me an email confirming the price?"
        wrong: [I'll confirm the price by email., "Could you lower the price?", "What's your email address?"]
      - id: mistake
        kind: talk
        goal: {en: Describe a mistake that you made at work or in your studies., zh: 讲一个你在工作或学习中犯过的错。}
        lines: {B2: {en: "Tell me about a mistake, and what came of it.", zh: 说说你犯过的一个错，以及后来怎么样了。}}
        prepare: 30
        speak: 60
        points:
          - about: {en: what went wrong, zh: 出了什么错}
            examples: [I sent the wrong file to a client., I forgot an important meeting., I ordered the wrong size.]
          - about: {en: how you put it right, zh: 你是怎么补救的}
            examples: [I apologised and sent a new one., I told my manager straight away., I stayed late to fix it.]
          - about: {en: what you do differently now, zh: 现在有什么改变}
            examples: [Now I check everything twice., Since then I've kept a list., I learned to ask when I'm not sure.]
        examples:
          - {en: "Last year I ordered five thousand brochures with the wrong phone number on them. I should have checked the final version, but I was in a hurry. I told my manager straight away and took full responsibility. Then I called the printer and negotiated a cheaper second run. Since then, I've always asked a colleague to read anything before it's printed.", zh: 去年我订了五千份宣传册，上面的电话号码印错了。我本该核对终稿的，可当时太赶。我马上告诉了经理，承担了全部责任，又给印刷厂打电话，谈下了较低的重印价格。从那以后，付印之前我都会请同事再看一遍。}

  - id: pitch
    title: {en: Making your case, zh: 面试与提案}
    can_do: {en: "I can present myself or an idea, and back it up with evidence.", zh: 我能介绍自己或自己的想法，并拿出依据。}
    level: B2
    phrases:
      - en: I'm here to propose flexible working hours.
        zh: 我想提议实行弹性工时。
        also: [I'd like to propose flexible hours., I want to suggest flexible working hours., My proposal is flexible working hours.]
      - en: I have three years of experience in marketing.
        zh: 我有三年市场营销经验。
        also: [I've worked in marketing for three years., I have three years' marketing experience., I've been in marketing for three years.]
        frame: I have three years of experience in ...
      - en: My main strength is staying calm under pressure.
        zh: 我最大的优势是在压力下保持冷静。
        also: [My greatest strength is keeping calm under pressure., My biggest strength is that I stay calm under pressure., I'm best at staying calm under pressure.]
      - en: "According to our survey, most staff want it."
        zh: 根据我们的调查，大多数员工都有这个需求。
        also: [Our survey shows that most staff want it., "According to our survey, most employees want this.", "Based on our survey, most of the staff need it."]
      - en: The main risk is that people won't use it.
        zh: 主要的风险是大家不愿意用。
        also: [The biggest risk is that nobody will use it., The main risk is people not using it., The chief risk is that people don't want to use it.]
    scenes: [job_interview, presentation, price_quote]
    check:
      - id: experience
        kind: ask
        goal: {en: Tell an interviewer that you have worked in finance for five years., zh: 告诉面试官你有五年金融行业经验。}
        examples:
          - {en: I have five years of experience in finance., zh: 我有五年金融行业经验。}
          - I've worked in finance for five years.
          - I've been in finance for five years.
          - I have five years' finance experience.
          - I've spent five years in the financial industry.
        wrong: [I have two years of experience in finance., I have five years of experience in teaching., I'd like to work in finance.]
      - id: trial
        kind: ask
        goal: {en: Propose a one-month trial., zh: 提议试行一个月。}
        examples:
          - {en: I'd like to propose a one-month trial., zh: 我想提议试行一个月。}
          - I suggest we try it for a month.
          - "Why don't we test it for one month?"
          - Let's run a trial for a month.
          - "How about a month's trial?"
        wrong: [I'd like to propose a one-year trial., The trial ended a month ago., I need a month off.]
      - id: reason
        kind: answer
        passage: {en: "We expected pay to be the main reason why people leave. In fact, it came third, behind long hours and, at the very top, poor training.", zh: 我们原以为薪水是员工离职的首要原因。实际上它只排第三，前面是工时太长，而排在第一的是培训不足。}
        lines: {B2: {en: "What is the top reason why people leave?", zh: 员工离职的首要原因是什么？}}
        points: [{about: {en: the top reason, zh: 首要原因}, facts: [training]}]
        examples:
          - {en: The top reason is poor training., zh: 首要原因是培训不足。}
          - Poor training.
          - They don't get enough training.
          - It's the training.
        wrong: [Low pay., Long hours., Their managers.]
      - id: own_it
        kind: ask
        goal: {en: A figure on your slide is wrong. Say that you should have checked it., zh: 幻灯片上有个数字错了。说你本该核对一下的。}
        examples:
          - {en: "I'm sorry, I should have checked that figure.", zh: 抱歉，我本该核对那个数字的。}
          - I should have checked it.
          - "That's my mistake, I ought to have checked the number."
          - I should've double-checked that.
          - "Sorry, I wish I had checked the figures."
        wrong: [You should have checked it., I checked it and it's right., The next slide shows our costs.]
      - id: idea
        kind: talk
        goal: {en: Propose one change to your workplace or city., zh: 为你的单位或城市提一项改进建议。}
        lines: {B2: {en: "You have one minute. What should we change?", zh: 你有一分钟。我们应该改变什么？}}
        prepare: 30
        speak: 60
        points:
          - about: {en: your proposal, zh: 你的提议}
            examples: [I propose that we cut meetings to thirty minutes., We should build more bike lanes., My idea is a shared calendar.]
          - about: {en: the benefit, zh: 好处}
            examples: [It would save five hours a week., People would be healthier and happier., This will reduce our costs.]
          - about: {en: a risk, zh: 一个风险}
            examples: [The main risk is that people won't use it., One drawback is the cost., Some people may be against it.]
        examples:
          - {en: "I'd like to propose that no meeting should last more than thirty minutes. According to our calendars, each of us spends twelve hours a week in meetings. Shorter ones would save about five of those hours. The main risk is that we might rush important decisions, so managers could still book longer when they need to. To sum up, it costs nothing, and I'm asking for a one-month trial.", zh: 我提议所有会议都不超过三十分钟。从日程来看，我们每人每周要开十二小时的会，缩短后能省下五小时左右。主要风险是重要决定可能做得太仓促，所以经理在必要时仍可以约更长的会。总之，这不花一分钱，我希望能试行一个月。}

  - id: influence
    title: {en: Speaking up to your boss, zh: 向上沟通}
    can_do: {en: I can disagree tactfully with a senior person and negotiate for myself., zh: 我能得体地向上级提出异议，并为自己争取。}
    level: C1
    phrases:
      - en: "I see your point, but I have some reservations."
        zh: 我明白您的意思，但我有些顾虑。
        also: ["I take your point, but I have a few concerns.", "I understand what you mean, but I have some doubts.", "I see what you mean, though I have reservations."]
      - en: We can't afford to cut corners on quality.
        zh: 我们在质量上不能打折扣。
        also: [We mustn't compromise on quality., We can't cut corners on quality., We cannot afford to compromise on quality.]
      - en: My salary no longer reflects my responsibilities.
        zh: 我的薪水已经与我的职责不相称了。
        also: [My pay doesn't match my responsibilities any more., My salary no longer matches my role., My pay no longer reflects what I do.]
      - en: "Would you be open to reviewing it in six months?"
        zh: 您愿意半年后再评估一次吗？
        also: ["Would you be willing to review it in six months?", "Could we look at it again in six months?", "Would you consider reviewing it in half a year?"]
      - en: I'd appreciate having that in writing.
        zh: 希望能给我一份书面确认。
        also: ["Could I have that in writing?", I'd be grateful if you could put that in writing., I'd like written confirmation.]
    scenes: [work_meeting, pay_rise]
    check:
      - id: doubt
        kind: ask
        goal: {en: Tactfully tell your director that the deadline is unrealistic., zh: 委婉地告诉总监，这个截止日期不现实。}
        examples:
          - {en: "With respect, I'm not sure that deadline is realistic.", zh: 恕我直言，我觉得这个截止日期不太现实。}
          - I have some reservations about the deadline.
          - I'm afraid that timeline may be too ambitious.
          - I wonder whether we can really meet that date.
          - "I see your point, but I doubt we can finish by then."
        wrong: [That deadline seems perfectly realistic., "When is the deadline?", I have reservations about the budget.]
      - id: bonus
        kind: ask
        goal: {en: Ask whether your boss would consider a bonus instead., zh: 问上司是否愿意考虑改发奖金。}
        examples:
          - {en: "Would you be open to a bonus instead?", zh: 您愿意考虑改发奖金吗？}
          - "Would you consider a bonus instead?"
          - "Might a bonus be an alternative?"
          - "Could we look at a bonus as another option?"
          - "How would you feel about a bonus instead?"
        wrong: [I don't want a bonus., "When was the bonus paid?", "Would you be open to extra leave instead?"]
      - id: obstacle
        kind: answer
        passage: {en: "I wouldn't want you to think it's a question of money, or of your performance. It's really the timing that the board is uneasy about, with the merger still up in the air.", zh: 希望你别以为这是钱的问题，或是你表现的问题。合并的事还悬着，董事会真正顾虑的是时机。}
        lines: {C1: {en: "What is the board's real concern?", zh: 董事会真正顾虑的是什么？}}
        points: [{about: {en: the concern, zh: 顾虑}, facts: [timing, merger, time]}]
        examples:
          - {en: They're uneasy about the timing., zh: 他们顾虑的是时机。}
          - The timing.
          - The merger hasn't been settled.
          - "It's a bad time, because of the merger."
        wrong: [The money., My performance., The size of the team.]
      - id: condition
        kind: ask
        goal: {en: Say that you can lead the project if you get an assistant., zh: 表示如果给你配一名助理，你可以负责这个项目。}
        examples:
          - {en: "I could lead the project, provided that I get an assistant.", zh: 只要给我配一名助理，我可以负责这个项目。}
          - "If you give me an assistant, I can lead it."
          - I'm happy to take it on as long as I have an assistant.
          - I'll run the project on condition that I get an assistant.
          - "With an assistant, I could lead the project."
        wrong: [I can lead the project without any help., My assistant can lead the project., I can't lead the project.]
      - id: push_back
        kind: talk
        goal: {en: Your director wants to cancel all staff training to save money. Argue against it., zh: 总监想取消所有员工培训来省钱。提出反对意见。}
        lines: {C1: {en: "I'm minded to scrap the training budget. I assume you agree?", zh: 我打算砍掉培训预算。你应该同意吧？}}
        prepare: 30
        speak: 75
        points:
          - about: {en: what you accept, zh: 你认同的部分}
            examples: [I appreciate that we need to save money., I see your point about costs., You're right that budgets are tight.]
          - about: {en: the risk, zh: 风险}
            examples: [We could end up losing our best people., Quality would suffer., It may cost us more in the long run.]
          - about: {en: an alternative, zh: 替代方案}
            examples: [We could run the courses ourselves instead., I'd suggest cutting travel first., "What if we moved the training online?"]
        examples:
          - {en: "I appreciate that we have to find savings, and I agree that some of our courses have been poor value. But I have serious reservations about scrapping them all. Training is one of the main reasons our younger staff stay, and replacing just two of them would wipe out the saving. Would you be open to halving the budget instead? Our senior people could run the sessions in-house, and we could review the results in six months.", zh: 我理解我们必须节省开支，也同意有些课程不太值。但对于全部取消，我有很大的顾虑。培训是年轻员工留下来的主要原因之一，只要走两个人，重新招人的成本就会抵消省下的钱。您愿意考虑把预算减半吗？可以由资深员工在内部授课，半年后再评估效果。}
