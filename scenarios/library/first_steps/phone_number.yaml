scene_id: phone_number
title: {en: Numbers for a lucky draw, zh: 说数字：参加抽奖}
level: A1
minutes: 3
setting:
  en: A new shop has a lucky draw. The host asks for some numbers. Make them all up; do not use real ones.
  zh: 一家新店在办抽奖，主持人会问你几个数字。全部随便编，不要用真实信息。
roles:
  agent:
    name: {en: Lucky draw host, zh: 抽奖主持人}
    persona: "Loud and excited, like a host on television."
    voice: female
  user: {en: A shopper, zh: 顾客}
vocabulary:
  must: {number: 数字；号码, phone: 电话, years old: 岁, people: 人, ticket: 票}
  bonus: {lucky: 幸运的, win: 赢, zero: 零}
grammar: [number, missing_word]
patterns: [I'm ... years old., My number is ...]

stages:
  - id: tickets
    goal: {en: "Ask for one, two or three tickets.", zh: 要一到三张抽奖券。}
    lines:
      A1: {en: "Free tickets, free tickets! One, two or three?", zh: 免费抽奖券！要一张、两张还是三张？}
      A2: {en: "Come and win, it's free! Would you like one, two or three tickets?", zh: 快来抽奖，不要钱！要一张、两张还是三张？}
    starter: I want ...
    examples:
      - {en: "I want two tickets, please.", zh: 我要两张，谢谢。}
      - {en: Three., zh: 三张。}
      - {en: Just one., zh: 一张就好。}
      - "Can I have three?"
      - "One ticket, please."
      - "2, please."
      - "Give me three tickets, please."
    wrong: [It's a nice shop., The tickets are red., I'm from China., "Ten, please."]
    reply: {en: Here you are!, zh: 给你！}

  - id: age
    goal: {en: Say how old you are., zh: 说说你多大了。}
    lines:
      A1: {en: "Now, for the ticket. How old are you?", zh: 来填一下抽奖券。你多大了？}
      A2: {en: "I need a few things for the ticket. How old are you?", zh: 抽奖券上要填几项。你多大了？}
    cues: [years old]
    starter: I'm ...
    examples:
      - {en: I'm twenty years old., zh: 我二十岁。}
      - {en: Thirteen., zh: 十三。}
      - {en: I'm thirty-five., zh: 我三十五。}
      - "42."
      - I am sixty this year.
      - I'm nearly eighteen.
      - Eleven years old.
    wrong: ["I'm fine, thank you.", My name is Lily., I'm very tall.]
    reply: {en: What a great age!, zh: 多好的年纪！}

  - id: phone
    goal: {en: "Give a short, made-up phone number.", zh: 编一个简短的电话号码。}
    lines:
      A1: {en: "What is your phone number?", zh: 你的电话号码是多少？}
      A2: {en: "We call all our winners. What's your phone number?", zh: 中奖了我们会打电话。你的号码是多少？}
    starter: My number is ...
    examples:
      - {en: "My number is five five five, one two three.", zh: 我的号码是 555123。}
      - {en: "Six two eight, four one nine.", zh: 628419。}
      - {en: It's 55508., zh: 是 55508。}
      - "One three five, zero zero seven."
      - 246 810.
      - "You can call me on double five, three one."
      - My phone number is nine eight seven six.
    wrong: [My phone is black., I have a new phone., I call my mother every day.]
    reply: {en: "I have it, thank you!", zh: 记下了，谢谢！}

  - id: lucky
    goal: {en: Choose a number from one to twenty., zh: 从一到二十里选一个数。}
    lines:
      A1: {en: "Now choose a number, from one to twenty!", zh: 现在从一到二十里选一个数！}
      A2: {en: "Here are twenty boxes. Which number will you open?", zh: 这里有二十个盒子。你要开几号？}
    starter: Number ...
    examples:
      - {en: "Number eight, please.", zh: 八号，谢谢。}
      - {en: Six., zh: 六。}
      - {en: I like twelve., zh: 我喜欢十二。}
      - My lucky number is nine.
      - "16."
      - I want box twenty.
      - "Can I have three?"
    wrong: [Number one hundred., I like boxes., I want to win.]
    reply: {en: You win a big cake!, zh: 你赢了一个大蛋糕！}

  - id: people
    goal: {en: Say how many people will eat the cake., zh: 说说有几个人吃蛋糕。}
    lines:
      A1: {en: "The cake needs forks! For how many people?", zh: 吃蛋糕得有叉子！几个人吃？}
      A2: {en: "You'll need forks for the cake. How many people will eat it?", zh: 吃蛋糕得有叉子。几个人吃？}
    starter: For ...
    examples:
      - {en: For four people., zh: 四个人。}
      - {en: Just me!, zh: 就我一个！}
      - {en: Three., zh: 三个。}
      - There are five people in my family.
      - "Two, my friend and me."
      - "Six forks, please."
      - About ten people.
    wrong: [I like cake., It's very big., We eat it at home.]
    reply: {en: The forks are in the box!, zh: 叉子放进盒子里啦！}

events:
  - id: wrong_age
    after: age
    chance: 0.6
    goal: {en: "Say no, or say your age again.", zh: 告诉她写错了，或者再说一遍年龄。}
    lines:
      A1: {en: "Oh, my writing! Are you two hundred?", zh: 哎呀，瞧我这字！你是两百岁吗？}
      A2: {en: "Wait, I can't read my own writing. Are you really two hundred?", zh: 等等，我看不清自己的字了。你真是两百岁？}
    starter: "No, I'm ..."
    examples:
      - {en: "No, I'm twenty.", zh: 不，我二十岁。}
      - {en: No!, zh: 不是！}
      - {en: "Thirteen, not two hundred.", zh: 是十三，不是两百。}
      - That's wrong.
      - I'm thirty-five years old.
      - "No, I'm not so old!"
      - Forty-two.
    wrong: ["Yes, that's right.", It's two o'clock., You have a nice pen.]
    reply: {en: "Sorry, I'll write it again!", zh: 对不起，我重写！}

answers:
  - questions: ["Is it free?", "How much is a ticket?", "Do I need to pay?"]
    answer: {en: It's all free!, zh: 全部免费！}
  - questions: ["What can I win?", "What is the prize?", "What is in the box?"]
    answer: {en: "Pens, bags and one big cake!", zh: 有笔，有包，还有一个大蛋糕！}
  - questions: ["What's your name?", "Who are you?", "Do you work here?"]
    answer: {en: "I'm Lucky Lucy, from the shop!", zh: 我是店里的“幸运露西”！}
  - questions: ["Why do you need my number?", "Why do you ask?", "Will you call me?"]
    answer: {en: It's only for the ticket., zh: 只是填抽奖券用的。}
  - questions: ["Can I have more tickets?", "Can I have ten?", "Can I play again?"]
    answer: {en: "Sorry, three tickets for one person.", zh: 抱歉，每人最多三张。}
  - questions: ["What does the shop sell?", "What shop is this?", "Is the shop new?"]
    answer: {en: It's a new food shop!, zh: 这是一家新开的食品店！}
  - questions: ["What kind of cake is it?", "Is it a chocolate cake?", "Is the cake good?"]
    answer: {en: "It's chocolate, and it's very good!", zh: 是巧克力的，特别好吃！}
  - questions: ["How old are you?", "What's your age?", "Are you young?"]
    answer: {en: "I'm twenty-five, every year!", zh: 我年年都是二十五！}
  - questions: ["Is it real?", "Is this a trick?", "Can I really win?"]
    answer: {en: It's real! Someone wins every day!, zh: 是真的！每天都有人中奖！}
  - questions: ["What's your lucky number?", "Which number do you like?", "Which number is good?"]
    answer: {en: "I love seven, but every number is good!", zh: 我喜欢七，不过哪个数都好！}
  - questions: ["Can I take it home?", "Can I share it?", "Can I eat it now?"]
    answer: {en: "Eat it here or at home, as you like!", zh: 在这儿吃或带回家都行！}

departures:
  - kind: remark
    at: tickets
    examples: ["Ten, please.", I want five tickets., Give me a hundred!]
    reply: {en: "Sorry, three is the most!", zh: 抱歉，最多三张！}
  - kind: leaving
    reply: {en: Bye! Have a lucky day!, zh: 再见！祝你今天好运！}
  - kind: complaint
    reply: {en: Sorry! I'm just so happy today., zh: 对不起！我今天太高兴了。}
  - kind: question_back
    reply: {en: "Me? My numbers are a secret!", zh: 我吗？我的数字可是秘密！}
  - kind: refusal
    at: [age, phone, wrong_age]
    reply: {en: No problem. You can still play!, zh: 没问题，照样可以参加！}
  - kind: refusal
    at: tickets
    reply: {en: "OK, maybe next time!", zh: 好吧，那就下次！}
    next: end
  - kind: remark
    examples: [I never win., I'm not lucky., I always lose.]
    reply: {en: Today is your day!, zh: 今天就轮到你走运了！}

closing: {en: Here is your cake. Enjoy it!, zh: 蛋糕给你。好好享用吧！}
