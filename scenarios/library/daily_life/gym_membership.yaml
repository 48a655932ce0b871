scene_id: gym_membership
title: {en: Joining a gym, zh: 办健身卡}
level: A2
minutes: 5
setting:
  en: There is a new gym near your home. Go in and become a member.
  zh: 你家附近新开了一家健身房。进去办张会员卡吧。
roles:
  agent:
    name: {en: Gym receptionist, zh: 健身房前台}
    persona: Full of energy, kind to beginners and never pushy.
    voice: female
  user: {en: A new member, zh: 想办卡的顾客}
vocabulary:
  must: {join: 加入, run: 跑步, twice: 两次, monthly: 按月的, pay: 付款}
  bonus: {membership: 会员资格, work out: 锻炼, weights: 杠铃、哑铃等器械, yoga: 瑜伽}
grammar: [missing_word, verb_form, number]
patterns: ["I want to ...", "I can come ... a week.", "Can I pay ...?"]
stages:
  - id: join
    goal: {en: Say you want to join., zh: 说你想办卡。}
    lines:
      A1: {en: "Hi! Can I help you?", zh: 你好！需要帮忙吗？}
      A2: {en: "Welcome to River Gym! What can I do for you?", zh: 欢迎来到河畔健身房！有什么可以帮你的？}
    starter: I want to ...
    keywords: [join, gym, member]
    examples:
      - {en: I want to join the gym., zh: 我想办张健身卡。}
      - {en: "How can I become a member?", zh: 怎么才能成为会员？}
      - {en: "A membership, please.", zh: 我要办会员。}
      - {en: I'd like to sign up., zh: 我想报名。}
      - {en: I'm not a member yet. I need a gym card., zh: 我还不是会员，想办张卡。}
      - {en: I live nearby and I want to work out here., zh: 我住在附近，想来这里锻炼。}
      - {en: "Can I join today?", zh: 今天能入会吗？}
    wrong: [This gym is big., I live near here., My friend likes sport.]
    reply: {en: "Great, that's easy!", zh: 太好了，很简单！}
  - id: activity
    goal: {en: Say what exercise you want to do., zh: 说说你想做什么运动。}
    lines:
      A1: {en: "What sport do you want to do?", zh: 你想做什么运动？}
      A2: {en: "We have machines, classes and a pool. What would you like to do?", zh: 我们有器械、团课和泳池。你想练什么？}
    starter: I want to ...
    keywords: [run, swim, yoga]
    cues: [yoga, lift weights, to swim, swimming]
    examples:
      - {en: I want to run., zh: 我想跑步。}
      - {en: Yoga classes., zh: 瑜伽课。}
      - {en: I like swimming., zh: 我喜欢游泳。}
      - {en: I'd like to lift weights and get stronger., zh: 我想练力量，变得更强壮。}
      - {en: "No classes for me, just the machines.", zh: 我不上课，只用器械。}
      - {en: I want to try dancing or boxing., zh: 我想试试跳舞或者拳击。}
      - {en: I usually ride an exercise bike., zh: 我一般骑健身车。}
    wrong: [On Mondays., I have new shoes., Thirty dollars.]
    reply: {en: "Good, you can do that here.", zh: 好，在这里就可以练。}
    branches:
      - when: The learner wants to swim.
        examples: [I like swimming., I want to swim., "The pool, please.", I'd like to use the swimming pool.]
        next: swimming
        reply: {en: You will love our pool!, zh: 你一定会喜欢我们的泳池！}
    next: how_often
  - id: swimming
    goal: {en: Say how well you swim., zh: 说说你游得怎么样。}
    lines:
      A1: {en: "Can you swim well?", zh: 你游得好吗？}
      A2: {en: "Are you a good swimmer, or do you need lessons?", zh: 你游得好吗，还是需要上课？}
    starter: I can swim ...
    keywords: [a little, well, lessons]
    examples:
      - {en: I can swim a little., zh: 我会游一点。}
      - {en: "Yes, very well.", zh: 对，游得很好。}
      - {en: "No, I need lessons.", zh: 不行，我得上课。}
      - {en: I'm a beginner., zh: 我是初学者。}
      - {en: I learned when I was five., zh: 我五岁就学会了。}
      - {en: "Not bad, but I'm slow.", zh: 还行，就是游得慢。}
      - {en: I can't swim at all., zh: 我完全不会游。}
    wrong: [The pool is big., I have a blue towel., I come here by bike.]
    reply: {en: "OK, our pool is good for everyone.", zh: 好的，我们的泳池什么水平都适合。}
  - id: how_often
    goal: {en: Say how often you will come., zh: 说说你多久来一次。}
    lines:
      A1: {en: "How many days a week can you come?", zh: 你一周能来几天？}
      A2: {en: "How often do you plan to come?", zh: 你打算多久来一次？}
    starter: I can come ...
    keywords: [twice a week, every day]
    cues: [once a week, twice a week, times a week]
    examples:
      - {en: I can come twice a week., zh: 我一周能来两次。}
      - {en: Every day., zh: 每天都来。}
      - {en: Only on weekends., zh: 只有周末来。}
      - {en: Maybe three or four times a week., zh: 一周大概三四次。}
      - {en: Not very often. I'm busy., zh: 不会常来，我很忙。}
      - {en: I'll come on Mondays and Fridays after work., zh: 我每周一和周五下班后来。}
      - {en: Five days., zh: 五天。}
    wrong: [I come by bus., I like running., With my friend.]
    reply: {en: "OK, we are open every day.", zh: 好的，我们每天都开门。}
  - id: plan
    goal: {en: Choose a month or a year., zh: 选择月卡或年卡。}
    lines:
      A1: {en: "A month is $30. A year is $300. Which do you want?", zh: 月卡 30 美元，年卡 300 美元。你要哪种？}
      A2: {en: "It's $30 a month or $300 a year. Which plan would you like?", zh: 每月 30 美元，或者每年 300 美元。你想办哪种？}
    starter: I want the ...
    keywords: [monthly, yearly, plan]
    cues: [monthly plan, yearly plan, monthly membership, yearly membership]
    examples:
      - {en: I want the monthly plan., zh: 我要月卡。}
      - {en: "One year, please.", zh: 办一年的。}
      - {en: I'll try it for a month first., zh: 我先试一个月。}
      - {en: The yearly plan is better for me., zh: 年卡更适合我。}
      - {en: I don't need a year. Just a month., zh: 不用一年，一个月就行。}
      - {en: The thirty-dollar one., zh: 三十美元的那种。}
      - {en: I'll take the year because it saves money., zh: 我办年卡，更划算。}
    wrong: [I come here by bus., I like this gym., By card.]
    reply: {en: Good choice!, zh: 选得好！}
  - id: payment
    goal: {en: Say how you will pay., zh: 说明你怎么付款。}
    lines:
      A1: {en: "How do you want to pay?", zh: 你想怎么付款？}
      A2: {en: "Will you pay by card, by phone or in cash?", zh: 你是刷卡、用手机还是付现金？}
    starter: Can I pay ...
    keywords: [pay, by card, cash]
    cues: [by card, in cash, Alipay, WeChat Pay, by WeChat, Apple Pay]
    examples:
      - {en: "Can I pay by card?", zh: 可以刷卡吗？}
      - {en: "Cash, please.", zh: 付现金。}
      - {en: I'll use my phone., zh: 我用手机付。}
      - {en: "Do you take Alipay?", zh: 能用支付宝吗？}
      - {en: Here's my credit card., zh: 这是我的信用卡。}
      - {en: "I don't have cash, so I'll use my Visa.", zh: 我没带现金，就刷 Visa 卡吧。}
      - {en: With WeChat Pay., zh: 用微信支付。}
    wrong: [For one month., It's thirty dollars., I like swimming.]
    reply: {en: "Sure, that's fine.", zh: 好的，可以。}
events:
  - id: free_lesson
    after: plan
    chance: 0.5
    goal: {en: Say yes or no to a free lesson., zh: 接受或拒绝免费体验课。}
    lines:
      A1: {en: "Do you want one free lesson?", zh: 你想要一节免费的课吗？}
      A2: {en: "New members get a free hour with a trainer. Would you like that?", zh: 新会员送一小时私教课。你想要吗？}
    starter: Yes, please. I ...
    keywords: [yes please, no thanks, try]
    examples:
      - {en: "Yes, please. I want to try it.", zh: 好啊，我想试试。}
      - {en: "No, thank you.", zh: 不用了，谢谢。}
      - {en: That sounds great!, zh: 太好了！}
      - {en: I like to exercise alone., zh: 我喜欢自己练。}
      - {en: Maybe next week., zh: 下周再说吧。}
    wrong: [I have new shoes., The teacher is tall., I live near here.]
    reply: {en: "OK, no problem.", zh: 好的，没问题。}
answers:
  - questions: ["What's your name?", "Who are you?", "May I have your name?"]
    answer: {en: I'm Charlie!, zh: 我叫查理！}
  - questions: ["How much is it?", "What does it cost?", "What are your prices?"]
    answer: {en: It's $30 a month or $300 a year., zh: 每月 30 美元，或每年 300 美元。}
  - questions: ["What time do you open?", "When do you close?", "Are you open on Sundays?"]
    answer: {en: We're open from six to ten every day., zh: 我们每天早六点到晚十点营业。}
  - questions: ["Are there showers?", "Do you have lockers?", "Where can I change?"]
    answer: {en: The showers and lockers are on your left., zh: 淋浴间和储物柜在你左手边。}
  - questions: ["What classes do you have?", "Are the classes free?", "Do you have group lessons?"]
    answer: {en: "Yoga, dance and boxing classes are free for members.", zh: 瑜伽、舞蹈和拳击课对会员免费。}
  - questions: ["Can I bring a friend?", "Can my family come too?", "Are guests allowed?"]
    answer: {en: You can bring one person on Sundays., zh: 周日可以带一个人来。}
  - questions: ["Can I cancel?", "What if I want to stop?", "Can I get my money back?"]
    answer: {en: You can stop and get your money back in the first week., zh: 第一周内可以退卡退款。}
  - questions: ["Is there a student discount?", "Can it be cheaper?", "Is there a special offer?"]
    answer: {en: The year plan is our best price., zh: 年卡是我们最划算的。}
  - questions: ["Can I try it first?", "Is there a free trial?", "Can I look around?"]
    answer: {en: "Sure, your first visit is free.", zh: 当然，第一次来免费。}
  - questions: ["Do you have a trainer?", "Can someone teach me?", "Is there a coach?"]
    answer: {en: Our trainers are happy to help you., zh: 我们的教练很乐意帮你。}
  - questions: ["Do you have a pool?", "Is there a sauna?"]
    answer: {en: We have a pool and a sauna., zh: 我们有泳池和桑拿。}
  - questions: ["What should I bring?", "Do I need a towel?", "What should I wear?"]
    answer: {en: Just bring sports clothes and a towel., zh: 带上运动服和毛巾就行。}
  - questions: ["Is it busy?", "When is it quiet?"]
    answer: {en: Mornings are quiet., zh: 早上人少。}
  - questions: ["Is there parking?", "Can I park here?"]
    answer: {en: You can park outside., zh: 可以停在外面。}

departures:
  - kind: leaving
    reply: {en: No problem! Come back any time., zh: 没问题！欢迎随时再来。}
  - kind: complaint
    reply: {en: I'm sorry about that. I want you to be happy here., zh: 真抱歉。我希望你在这里练得开心。}
  - kind: change
    reply: {en: "Sure, I'll change that.", zh: 好的，我改一下。}
  - kind: question_back
    at: [activity, swimming, how_often]
    reply: {en: "Me? I swim here every morning!", zh: 我吗？我每天早上都在这里游泳！}
  - kind: refusal
    at: [join, plan]
    reply: {en: That's OK. You can join another day., zh: 没关系，你可以改天再办。}
    next: end
  - kind: refusal
    at: [activity, how_often]
    reply: {en: "That's OK, you can decide later.", zh: 没关系，可以以后再定。}
  - kind: refusal
    at: payment
    reply: {en: "Sorry, you need to pay to get your card.", zh: 抱歉，付了钱才能拿到会员卡。}
    next: stay
  - kind: complaint
    at: [plan, payment]
    examples: [That's too expensive., That's a lot of money., "... expensive"]
    reply: {en: I understand. You can try just one month first., zh: 我理解。你可以先试一个月。}
  - kind: remark
    examples: [I hate exercise., I'm very lazy., I'm not good at sports., I've never been to a gym.]
    reply: {en: "Don't worry, lots of people here are beginners.", zh: 别担心，这里很多人都是新手。}
  - kind: remark
    examples: ["I have a bad knee.", "My back hurts.", "I have an injury."]
    reply: {en: "Our trainers can show you safe exercises.", zh: 我们的教练可以教你安全的练法。}

closing: {en: Here is your gym card. Have fun!, zh: 这是你的会员卡。练得开心！}
