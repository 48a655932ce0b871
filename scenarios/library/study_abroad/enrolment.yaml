scene_id: enrolment
title: {en: Enrolling at university, zh: 新生报到注册}
level: B1
minutes: 6
setting:
  en: "It is your first day on campus, and you need to enrol and get your student card. You paid your fees last week and have the receipt on your phone."
  zh: 今天是你到校的第一天，要办理注册并领学生证。学费上周已经交了，手机里有收据。
roles:
  agent:
    name: {en: Registry clerk, zh: 注册处老师}
    persona: Motherly and unhurried; trusts students more than she trusts her computer.
    voice: female
  user: {en: A new student, zh: 新生}
vocabulary:
  must: {enrol: 注册, student card: 学生证, family name: 姓, fees: 学费, receipt: 收据}
  bonus: {hall of residence: 学生宿舍, emergency contact: 紧急联系人, undergraduate: 本科生}
grammar: [tense, preposition, word_order]
patterns: [I'm here to ..., My family name is ..., "What can I ... with it?"]

stages:
  - id: purpose
    goal: {en: Say what you have come for., zh: 说明你的来意。}
    lines:
      A2: {en: "Hello, dear. You look a little lost. How can I help?", zh: 你好呀。你看起来有点找不着北。需要帮忙吗？}
      B1: {en: "Hello, dear, you've reached the front of the queue at last. What can I do for you?", zh: 你好呀，终于排到你了。要办什么？}
    starter: I'm here to ...
    examples:
      - {en: I'm here to enrol., zh: 我来办注册。}
      - {en: I need to get my student card., zh: 我要领学生证。}
      - {en: "I'm a new student. Is this where I register?", zh: 我是新生。是在这里报到吗？}
      - "Registration, please."
      - I'd like to sign up for my course.
      - I've just arrived and I was told to come here to enrol.
      - "Can I pick up my ID card here?"
    wrong: [The campus is very big., I waited for an hour., I'd like a coffee.]
    reply: {en: Then you're in the right place., zh: 那你来对地方了。}

  - id: surname
    goal: {en: Say which of your names is your family name., zh: 说明哪个是你的姓。}
    lines:
      A2: {en: "My computer mixes up Chinese names. Which is your family name?", zh: 我的电脑总把中国名字弄反。哪个是你的姓？}
      B1: {en: "This computer often puts Chinese names back to front. Which part is your family name?", zh: 这台电脑老把中国名字前后颠倒。哪部分是你的姓？}
    starter: My family name is ...
    examples:
      - {en: "My family name is Zhang, and Wei is my given name.", zh: 我姓张，名伟。}
      - {en: "Liu. L, I, U.", zh: 刘。L、I、U。}
      - {en: "The first one, Chen.", zh: 前面那个，陈。}
      - Wang is my surname.
      - It's Li.
      - "In China the family name comes first, so it's Huang."
      - My last name is Zhou.
    wrong: [There are four people in my family., I come from Nanjing., Chinese names are short.]
    cues: [family name, surname]
    reply: {en: "There you are, hiding under the wrong letter!", zh: 找到了，你被排到别的字母下面去了！}

  - id: fees
    goal: {en: Explain that you have already paid., zh: 说明你已经交过学费了。}
    lines:
      A2: {en: "Oh dear. It says here that you haven't paid. Is that right?", zh: 哎呀。这上面说你还没交学费。是这样吗？}
      B1: {en: "Oh dear, the screen says your fees haven't been paid. Is that right?", zh: 哎呀，屏幕上显示你的学费还没交。是这样吗？}
    starter: "No, I've already ..."
    examples:
      - {en: "No, I've already paid, and here's the receipt.", zh: 不是的，我已经交了，这是收据。}
      - {en: I paid last week., zh: 我上周交的。}
      - {en: There must be a mistake. I can show you on my phone., zh: 肯定是弄错了。我可以给您看手机。}
      - My parents sent the money seven days ago.
      - "No, I have the receipt."
      - "That's strange, the bank confirmed the transfer."
      - They're paid in full.
    wrong: ["Yes, I haven't paid yet.", The fees are very high., Your screen is quite old.]
    reply: {en: "I believe you, and the computer will just have to catch up.", zh: 我相信你，是电脑还没跟上。}

  - id: address
    goal: {en: Say where you are living., zh: 说说你住在哪里。}
    lines:
      A2: {en: "Now I need your address here. Where are you living?", zh: 现在需要你在这边的地址。你住哪儿？}
      B1: {en: "Next I need a local address for you. Where are you staying this term?", zh: 接下来要登记你在本地的住址。这学期你住哪儿？}
    starter: I'm staying in ...
    examples:
      - {en: I'm staying in a hall of residence on campus., zh: 我住在校内宿舍。}
      - {en: Twelve Park Road., zh: 公园路十二号。}
      - {en: "In a hotel, until I find a flat.", zh: 暂时住酒店，等找到房子再搬。}
      - With a host family near the station.
      - "Room 304, Maple House."
      - I share an apartment in town.
      - In the student dormitory.
    wrong: [I was born in Xi'an., I'm staying for two years., I like living abroad.]
    reply: {en: "Tell us if that changes, won't you?", zh: 地址有变要告诉我们，好吗？}

  - id: card
    goal: {en: Ask what the card is for or how to use it., zh: 问问学生证有什么用或怎么用。}
    lines:
      A2: {en: "Here's your card, and it's very useful. What do you want to know about it?", zh: 这是你的学生证，用处可大了。你想了解什么？}
      B1: {en: "Here's your card, still warm from the machine. What would you like to know about it?", zh: 这是你的学生证，刚打出来还热乎着。想了解点什么？}
    starter: What can I ...
    examples:
      - {en: "What can I do with it?", zh: 它可以用来做什么？}
      - {en: "Can I borrow books with this?", zh: 能用它借书吗？}
      - {en: "How do I use it?", zh: 怎么用？}
      - "Does it work in the canteen?"
      - "Where do I need to show it?"
      - "Will it get me any discounts?"
      - "What is it for?"
    wrong: [The card is blue., I have a bank card too., My photo looks funny.]
    reply: {en: "Just tap it for doors, books, meals and cheap buses.", zh: 进门、借书、吃饭、坐优惠公交，刷一下就行。}

events:
  - id: wrong_course
    after: surname
    chance: 0.6
    goal: {en: Correct her by saying what you really study., zh: 纠正她，说出你真正的专业。}
    lines:
      A2: {en: "And you're studying horse care. Is that right?", zh: 你学的是马匹护理。对吗？}
      B1: {en: "And I see you're here to study horse care. Have I got that right?", zh: 我看你是来学马匹护理的。没错吧？}
    starter: "Actually, I'm studying ..."
    examples:
      - {en: "Actually, I'm studying economics.", zh: 其实我学的是经济学。}
      - {en: "No, computer science!", zh: 不是，是计算机科学！}
      - {en: That's not me. My subject is law., zh: 那不是我。我学的是法律。}
      - "I think that's wrong, I applied for engineering."
      - "No, I'm doing a master's in education."
      - It should say business.
      - "Horses? No, I study design."
    wrong: ["Yes, that's right.", Horses are beautiful., I study very hard.]
    reply: {en: "Oh, I was looking at another student with your name.", zh: 哦，我看成跟你同名的另一个学生了。}

answers:
  - questions: ["When do classes start?", "When is my first lesson?", "When does term begin?"]
    answer: {en: Classes start next Monday., zh: 下周一开课。}
  - questions: ["Where can I get my timetable?", "How do I choose my courses?", "Where are my classes?"]
    answer: {en: Your adviser will help you with that this week., zh: 这周你的学业导师会帮你安排。}
  - questions: ["What if I lose my card?", "How much is a new card?", "Can I change the photo?"]
    answer: {en: "A new card costs ten pounds, so take care of it.", zh: 补办一张要十英镑，可得收好。}
  - questions: ["How do I get on the wifi?", "What's my student email?", "How do I log in?"]
    answer: {en: Your login is in your welcome letter., zh: 账号在你的欢迎信里。}
  - questions: ["Do you need my passport?", "What documents do you need?", "Do you want to see my visa?"]
    answer: {en: "We have the copies you sent, thank you.", zh: 你之前发的复印件我们有了，谢谢。}
  - questions: ["Where is the library?", "Where can I eat?", "Do you have a campus map?"]
    answer: {en: "Take this map, everything's on it.", zh: 这张地图拿着，上面都有。}
  - questions: ["What's your name?", "Who should I ask for next time?", "What should I call you?"]
    answer: {en: "I'm Maureen, at window two.", zh: 我叫莫琳，在二号窗口。}
  - questions: ["Where is the canteen?", "Where can I eat?", "Is there a Chinese supermarket?"]
    answer: {en: "It's all on this map, dear.", zh: 这张地图上都有，亲爱的。}
  - questions: ["How do I open a bank account?", "Can I get a letter for the bank?", "Do you give proof of study?"]
    answer: {en: I'll print you a letter for the bank., zh: 我给你打一封给银行的证明信。}
  - questions: ["How do I see a doctor?", "Is there a health centre?", "Do I have health insurance?"]
    answer: {en: "The health centre is next door, and it's free for students.", zh: 校医院就在隔壁，学生免费。}
  - questions: ["Can I change my course?", "Can I change my major?", "Can I choose other classes?"]
    answer: {en: Your adviser can help with that in the first two weeks., zh: 头两周可以找你的导师办。}
  - questions: ["Can I change my photo?", "Can I use my English name?", "Can you put another name on the card?"]
    answer: {en: "The card has to match your passport, I'm afraid.", zh: 学生卡恐怕得和护照一致。}

departures:
  - kind: leaving
    reply: {en: "All right, dear. Come back before Friday.", zh: 好的。周五之前再来。}
  - kind: complaint
    reply: {en: "I know, dear, and I'm sorry. It's a busy week.", zh: 我知道，真抱歉。这周太忙了。}
  - kind: question_back
    reply: {en: "Me? I've been here longer than the library.", zh: 我吗？我在这儿的年头比图书馆还长。}
  - kind: refusal
    at: [surname, address, fees]
    reply: {en: "I'm sorry, but I can't enrol you without that.", zh: 抱歉，少了这项我没法给你注册。}
    next: stay
  - kind: refusal
    at: card
    reply: {en: "That's fine, it's all written on the back.", zh: 没关系，背面都写着呢。}
  - kind: remark
    examples: [I miss home., I'm so tired after the flight., I don't know anyone here.]
    reply: {en: "The first week is the hardest. It gets better, I promise.", zh: 第一周最难熬。以后会好的，我保证。}

closing: {en: "That's it, you're officially a student. Welcome, dear!", zh: 办好了，你正式成为这里的学生了。欢迎你！}
