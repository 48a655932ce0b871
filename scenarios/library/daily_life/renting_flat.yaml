scene_id: renting_flat
title: {en: Renting a flat, zh: 租房}
level: B1
minutes: 7
setting:
  en: You need somewhere to live in Manchester. Tell a letting agent what you want and arrange a viewing.
  zh: 你要在曼彻斯特找房子。跟中介说说你的需求，再约个时间看房。
roles:
  agent:
    name: {en: Letting agent, zh: 租房中介}
    persona: Brisk and upbeat, but honest about costs and drawbacks.
    voice: british
  user: {en: Someone looking for a flat, zh: 找房的租客}
vocabulary:
  must: {flat: 公寓, budget: 预算, on my own: 独自, bills: 水电等杂费, included: 包含在内的}
  bonus: {furnished: 带家具的, studio: 单间公寓, balcony: 阳台, flatmate: 合租室友, utilities: 水电燃气}
grammar: [preposition, article, comparison]
patterns: ["I'm looking for ...", "My budget is ...", "Is ... included?"]
stages:
  - id: needs
    goal: {en: Describe the flat you want., zh: 描述你想要的房子。}
    lines:
      A2: {en: "Hello! What kind of flat do you want?", zh: 你好！你想找什么样的房子？}
      B1: {en: "Hello, have a seat. What sort of place are you looking for?", zh: 你好，请坐。你想找什么样的房子？}
    starter: I'm looking for ...
    keywords: [flat, bedroom, near]
    examples:
      - {en: I'm looking for a one-bedroom flat., zh: 我想找一套一居室。}
      - {en: A furnished studio near the university., zh: 大学附近带家具的单间公寓。}
      - {en: We need two bedrooms and a big kitchen., zh: 我们需要两间卧室和一个大厨房。}
      - {en: "Somewhere quiet, not on a main road.", zh: 安静点的，不要临大马路。}
      - {en: "Do you have anything with a balcony?", zh: 有带阳台的吗？}
      - {en: I want something bigger and closer to the city centre., zh: 我想要大一点、离市中心近一点的。}
      - {en: Any clean apartment by a station will do., zh: 靠近车站、干净就行。}
    wrong: [I came here by train., Manchester is a big city., I work in a bank.]
    reply: {en: We may have something like that., zh: 这样的房子我们应该有。}
  - id: budget
    goal: {en: Say how much rent you can pay., zh: 说明你的租金预算。}
    lines:
      A2: {en: "How much can you pay each month?", zh: 你每个月能付多少？}
      B1: {en: "How much are you hoping to spend on rent?", zh: 你打算花多少钱租房？}
    starter: My budget is ...
    keywords: [budget, pounds, a month]
    cues: [my budget is, pounds a month]
    examples:
      - {en: My budget is nine hundred pounds a month., zh: 我的预算是每月九百英镑。}
      - {en: No more than a thousand., zh: 不超过一千。}
      - {en: I can afford about £750., zh: 我能承受七百五十英镑左右。}
      - {en: Between 800 and 1200., zh: 八百到一千二之间。}
      - {en: "Six hundred, and the cheaper the better.", zh: 六百，越便宜越好。}
      - {en: I could pay two hundred a week., zh: 我每周可以付两百。}
      - {en: I'd go up to fifteen hundred for the right place., zh: 房子合适的话，最多出一千五。}
    wrong: [I pay by bank transfer., Two bedrooms., On the first of the month.]
    reply: {en: I'll keep to that figure., zh: 我就按这个价位找。}
  - id: household
    goal: {en: Say who will live in the flat., zh: 说明有谁会入住。}
    lines:
      A2: {en: "Who will live in the flat? Any pets?", zh: 有谁住？养宠物吗？}
      B1: {en: "Will anyone be living with you, including any pets?", zh: 有人和你一起住吗？有没有宠物？}
    starter: I'll be living ...
    keywords: [on my own, with my, pets]
    examples:
      - {en: I'll be living on my own., zh: 我一个人住。}
      - {en: My wife and our son., zh: 还有我妻子和儿子。}
      - {en: Just me and my cat., zh: 就我和我的猫。}
      - {en: I'm sharing with a flatmate., zh: 我和一个室友合租。}
      - {en: "No, nobody else, and no pets.", zh: 没有别人，也没有宠物。}
      - {en: There are two of us and a small dog., zh: 我们两个人，还有一只小狗。}
      - {en: My parents will stay with me., zh: 我父母会和我一起住。}
    wrong: [Near the station., For one year., Nine hundred pounds.]
    reply: {en: That won't be a problem., zh: 这没问题。}
    branches:
      - when: The learner has a pet.
        examples: [Just me and my cat., There are two of us and a small dog., "Yes, I have a pet.", I'm bringing my rabbit.]
        next: pet
        reply: {en: Some of our landlords are happy to have animals., zh: 我们有些房东是允许养宠物的。}
    next: costs
  - id: pet
    goal: {en: Describe your pet., zh: 介绍一下你的宠物。}
    lines:
      A2: {en: "What is your pet like?", zh: 你的宠物是什么样的？}
      B1: {en: "The landlord will want to know about your pet. What can I tell her?", zh: 房东会想了解一下你的宠物。我该怎么跟她说？}
    starter: She's small and ...
    keywords: [quiet, clean, friendly]
    examples:
      - {en: She's small and very quiet., zh: 它个头小，很安静。}
      - {en: He never barks or bites., zh: 它从来不叫，也不咬人。}
      - {en: Clean and well trained., zh: 很干净，也很听话。}
      - {en: My cat is old and sleeps all day., zh: 我的猫年纪大了，整天睡觉。}
      - {en: It won't damage the furniture., zh: 它不会弄坏家具。}
      - {en: He's a friendly two-year-old poodle., zh: 是只两岁的贵宾犬，很亲人。}
      - {en: "She's a bit noisy, but she stays in a cage.", zh: 它有点吵，不过一直待在笼子里。}
    wrong: [I need two bedrooms., Pet shops are expensive., I work in the city.]
    reply: {en: I'll pass that on., zh: 我会转告房东。}
  - id: costs
    goal: {en: Ask what the rent includes., zh: 询问房租包含哪些费用。}
    lines:
      A2: {en: "I have a flat on Mill Road. Any questions about the bills?", zh: 米尔路有一套房。水电这些费用你有什么要问的吗？}
      B1: {en: "There's a place on Mill Road in your price range. Any questions about what the rent covers?", zh: 米尔路有套房在你的预算内。房租包含哪些费用，你有要问的吗？}
    starter: Are the bills ...
    keywords: [bills, included, extra]
    examples:
      - {en: "Are the bills included?", zh: 包水电等杂费吗？}
      - {en: "Do I have to pay for electricity?", zh: 电费要我自己付吗？}
      - {en: "Any extra costs?", zh: 还有额外费用吗？}
      - {en: I'd like to know what the rent covers., zh: 我想知道房租都包含什么。}
      - {en: "Is the internet included?", zh: 包网费吗？}
      - {en: "Who pays for utilities?", zh: 水电燃气费谁付？}
      - {en: "What about water and heating?", zh: 水费和取暖费呢？}
    wrong: ["What's your name?", I like Mill Road., I have a lot of furniture.]
    reply: {en: "Water and internet are included, but you pay for electricity and heating.", zh: 包水费和网费，电费和取暖费自理。}
  - id: viewing
    goal: {en: Suggest a time to see the flat., zh: 约一个看房时间。}
    lines:
      A2: {en: "When do you want to see the flat?", zh: 你想什么时候看房？}
      B1: {en: "When would it suit you to come and have a look?", zh: 你什么时候方便来看看房？}
    starter: Could I see it ...
    keywords: [see it, on Saturday, free]
    examples:
      - {en: "Could I see it on Saturday morning?", zh: 我能周六上午看房吗？}
      - {en: Tomorrow at three., zh: 明天三点。}
      - {en: I'm free any day after work., zh: 我哪天下班后都有空。}
      - {en: "Can we go right now?", zh: 现在就能去吗？}
      - {en: "I can't this week, so next Monday is better.", zh: 这周不行，下周一比较好。}
      - {en: This afternoon would be perfect., zh: 今天下午正合适。}
      - {en: Any time at the weekend., zh: 周末什么时候都行。}
    wrong: [I'll come by bus., It sounds like a nice flat., I saw one last week.]
    reply: {en: "Lovely, I'll put that in my diary.", zh: 好的，我记到日程里。}
events:
  - id: no_lift
    after: costs
    chance: 0.4
    goal: {en: Say how you feel about the stairs., zh: 说说你是否介意爬楼梯。}
    lines:
      A2: {en: "It's on the fourth floor with no lift. Is that OK?", zh: 房子在五楼，没有电梯。可以吗？}
      B1: {en: "I should warn you that it's on the fourth floor, with no lift. Would that bother you?", zh: 得先说一声，房子在五楼，没有电梯。你介意吗？}
    starter: I don't mind ...
    keywords: [don't mind, stairs, lower floor]
    examples:
      - {en: I don't mind the stairs., zh: 我不介意爬楼梯。}
      - {en: I'd prefer a lower floor., zh: 我更想要低一点的楼层。}
      - {en: That's fine. It's good exercise., zh: 没关系，就当锻炼了。}
      - {en: That's too high for me., zh: 对我来说太高了。}
      - {en: Not at all., zh: 一点也不介意。}
    wrong: [I work in an office., I need two bedrooms., The rent is nine hundred.]
    reply: {en: "There's a similar flat on the ground floor, so you can compare them.", zh: 一楼还有一套差不多的，你可以比较一下。}
answers:
  - questions: ["What's your name?", "Who are you?", "May I have your name?"]
    answer: {en: I'm Chris., zh: 我叫克里斯。}
  - questions: ["How much is the deposit?", "Do I need to pay a deposit?", "What do I pay in advance?"]
    answer: {en: "The deposit is one month's rent, and you get it back when you leave.", zh: 押金是一个月房租，退租时退还。}
  - questions: ["How long is the contract?", "Can I rent for six months?", "What's the shortest lease?"]
    answer: {en: You can stay for six months or longer., zh: 六个月起租。}
  - questions: ["Is it furnished?", "Does it come with furniture?", "Is there a washing machine?"]
    answer: {en: All our flats have furniture and a washing machine., zh: 我们的房子都带家具和洗衣机。}
  - questions: ["Is the area safe?", "What's the neighbourhood like?", "Is it noisy?"]
    answer: {en: "Our flats are all on safe, quiet streets.", zh: 我们的房子周边都安全又安静。}
  - questions: ["Is there parking?", "Where can I park?", "Is there a space for my car?"]
    answer: {en: You can park on the street for free., zh: 路边可以免费停车。}
  - questions: ["Do you charge a fee?", "Is there an agency fee?", "Do I have to pay you?"]
    answer: {en: "The landlord pays our fee, not you.", zh: 中介费由房东付，不用你出。}
  - questions: ["Are pets allowed?", "Can I keep a cat?", "Can I bring my dog?"]
    answer: {en: Some of our landlords allow pets., zh: 我们有些房东允许养宠物。}
  - questions: ["Is it near the station?", "How far is the city centre?", "Is there a bus stop nearby?"]
    answer: {en: It's ten minutes from the centre by tram., zh: 坐电车到市中心十分钟。}
  - questions: ["When can I move in?", "Is it available now?"]
    answer: {en: You could move in next month., zh: 下个月就能入住。}
  - questions: ["Can the rent be lower?", "Do you have anything cheaper?", "Is the price negotiable?"]
    answer: {en: "I can ask the landlord, but I can't promise.", zh: 我可以问问房东，但不能保证。}
  - questions: ["Does it have a balcony?", "Is there a garden?", "Which floor is it on?", "How big is it?"]
    answer: {en: You'll see all that at the viewing., zh: 这些看房时都能看到。}
  - questions: ["Is council tax included?", "How much is the council tax?"]
    answer: {en: Council tax is extra., zh: 市政税另付。}

departures:
  - kind: leaving
    reply: {en: No problem. Give us a call if you change your mind., zh: 没问题。改变主意的话就给我们打电话。}
  - kind: complaint
    reply: {en: I'm sorry about that. I do want to help., zh: 很抱歉。我是真心想帮您。}
  - kind: change
    reply: {en: "No problem, I'll change my notes.", zh: 没问题，我改一下记录。}
  - kind: question_back
    at: [needs, budget, household]
    reply: {en: "Me? I rent a little place near the river.", zh: 我吗？我在河边租了个小房子。}
  - kind: refusal
    at: [needs, viewing]
    reply: {en: That's fine. Call us if you'd like to see anything., zh: 没关系。想看房就给我们打电话。}
    next: end
  - kind: refusal
    at: budget
    reply: {en: "That's fine, I'll start with the cheaper ones.", zh: 没关系，那我先从便宜的找起。}
  - kind: refusal
    at: costs
    reply: {en: "All right. Just so you know, water and internet are included.", zh: 好的。跟您说一声，水费和网费是包含的。}
  - kind: undecided
    at: budget
    reply: {en: A rough figure is fine., zh: 说个大概的数就行。}
  - kind: remark
    at: needs
    examples: [I want to buy a house., I'd like to sell my flat., I'm looking for an office.]
    reply: {en: I'm afraid we only have flats to rent., zh: 恐怕我们只有出租的公寓。}

closing: {en: I'll meet you outside with the keys. See you then!, zh: 我带着钥匙在楼下等你。到时候见！}
