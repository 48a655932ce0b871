scene_id: residents_meeting
title: {en: Speaking at a residents' meeting, zh: 在业主大会上发言}
level: C1
minutes: 8
setting: {en: "The committee wants to turn your estate's only garden into a car park. Speak against the plan, and invent any details.", zh: 业委会想把小区唯一的花园改成停车场。发言反对，细节随意编。}
roles:
  agent:
    name: {en: Chair, zh: 会议主席}
    persona: "Brisk and procedural, with one eye on the clock."
    voice: female
  user: {en: A resident, zh: 业主}
vocabulary:
  must: {object to: 反对, proposal: 提案, consult: 征求意见, postpone: 推迟}
  bonus: {amenity: 公共设施, petition: 联名信, for the record: 郑重声明}
grammar: [verb_form, word_order, preposition]
patterns: [I propose that we ..., Have we looked into ..., Those hit hardest would be ...]

stages:
  - id: object
    goal: {en: Object to the plan., zh: 对方案表示反对。}
    lines:
      B2: {en: "Item four is the new car park. I assume nobody is against it?", zh: 第四项是新停车场。应该没人反对吧？}
      C1: {en: "Item four, the car park, which I trust we can nod through. Or is that a hand at the back?", zh: 第四项，停车场，想必可以直接通过。后排是有人举手吗？}
    starter: "For the record, I ..."
    examples:
      - {en: "For the record, I strongly object to this proposal.", zh: 我郑重声明，坚决反对这项提案。}
      - {en: I'm against it., zh: 我反对。}
      - {en: We mustn't lose the garden., zh: 我们不能失去花园。}
      - I'm afraid I can't support this.
      - I have serious reservations about the plan.
      - Paving over the garden would be a mistake.
      - I'd like to register an objection.
      - "Actually, I am."
    wrong: [I'm all in favour., I was just stretching., "What was item three?"]
    reply: {en: So much for finishing by eight., zh: 八点散会是没指望了。}

  - id: affected
    goal: {en: Say who would suffer., zh: 说明谁会受影响。}
    lines:
      B2: {en: "It's only a bit of grass. Who would really miss it?", zh: 不过是块草地。谁真会舍不得？}
      C1: {en: "With respect, it's a patch of grass and two benches. Who exactly stands to lose?", zh: 恕我直言，就一块草地两张长椅。到底谁会吃亏？}
    starter: Those hit hardest would be ...
    examples:
      - {en: "Those hit hardest would be the elderly, who meet there daily.", zh: 受影响最大的是每天在那儿相聚的老人。}
      - {en: The children., zh: 孩子们。}
      - {en: Ground-floor residents would breathe the fumes., zh: 一楼住户得吸尾气。}
      - Families would have nowhere to play.
      - Everyone who doesn't own a car.
      - My mother exercises there every morning.
      - "Dog owners, for a start."
    wrong: [Nobody would miss it., The benches are green., Drivers would be delighted.]
    reply: {en: I'll have that put in the minutes., zh: 我会让人记入会议记录。}

  - id: alternative
    goal: {en: Propose another way to provide parking., zh: 提出另一种解决停车的办法。}
    lines:
      B2: {en: "Forty families have nowhere to park. What do you suggest instead?", zh: 四十户人家没处停车。你有什么别的建议？}
      C1: {en: "Forty households circle the block every night, and sentiment won't park their cars. What's your alternative?", zh: 四十户人家每晚绕着楼找车位，情怀停不了车。你的替代方案呢？}
    starter: Have we looked into ...
    examples:
      - {en: "Have we looked into renting spaces from the office next door?", zh: 有没有考虑过租隔壁写字楼的车位？}
      - {en: Build it underground., zh: 建在地下。}
      - {en: We could clear out the abandoned cars., zh: 可以清走僵尸车。}
      - Limit each household to one space.
      - Use the waste ground behind the gate.
      - Residents could share spaces during the day.
      - The supermarket's car park is empty at night.
    wrong: [Parking is a nightmare., I don't drive., The roses are beautiful.]
    reply: {en: That had not occurred to the committee., zh: 这个业委会倒没想到。}

  - id: costs
    goal: {en: Ask what the plan will cost., zh: 询问方案要花多少钱。}
    lines:
      B2: {en: "The treasurer has left me the figures. What would you like to know?", zh: 财务把数字留给我了。你有什么要问的？}
      C1: {en: "I have the treasurer's figures here, which nobody has yet troubled to ask about. Would you care to?", zh: 财务的数字在我这儿，至今没人过问。你要问吗？}
    starter: Could you tell us ...
    examples:
      - {en: "Could you tell us what the total cost would be?", zh: 能告诉我们总共要花多少钱吗？}
      - {en: "How much is it?", zh: 要多少钱？}
      - {en: "What would each household have to pay?", zh: 每户要出多少？}
      - I'd like to see a breakdown of the costs.
      - "What's the budget for this?"
      - "How big a bill are we looking at?"
      - "Has anyone priced the work?"
    wrong: ["Who is the treasurer?", I have no questions., "How long will it take?"]
    reply: {en: "Eighty thousand, shared among all of us.", zh: 八万，由大家分摊。}

  - id: motion
    goal: {en: Propose delaying the vote., zh: 提议推迟表决。}
    lines:
      B2: {en: "Half the residents aren't here tonight. Should we vote now anyway?", zh: 今晚一半业主没来。还是现在表决吗？}
      C1: {en: "Barely half the estate is present, but I'm inclined to press on and vote. Any motion to the contrary?", zh: 到场的勉强过半，但我倾向于直接表决。有相反的动议吗？}
    starter: I propose that we ...
    examples:
      - {en: I propose that we postpone the vote until everyone has been consulted., zh: 我提议征求所有人意见后再表决。}
      - {en: Let's wait a month., zh: 等一个月吧。}
      - {en: "No, put it off.", zh: 不，往后推。}
      - I move that we defer the decision.
      - We should survey the residents first.
      - "Could we vote at the next meeting?"
      - It would be premature to decide tonight.
    wrong: [Let's vote right now., Get it over with., I voted last year.]
    reply: {en: I see several hands seconding that., zh: 我看到好几位举手附议。}

events:
  - id: heckler
    after: affected
    chance: 0.6
    goal: {en: Ask for a chance to be heard., zh: 要求让你把话讲完。}
    lines:
      B2: {en: "The man in front is shouting that you should sit down. Do you want to stop?", zh: 前排那位先生喊着让你坐下。你要停吗？}
      C1: {en: "The gentleman in front is loudly inviting you to sit down. Do you wish to give way?", zh: 前排那位先生正高声请你坐下。你要让出发言权吗？}
    starter: I believe I ...
    examples:
      - {en: I believe I still have the floor., zh: 我想现在还是我的发言时间。}
      - {en: Please let me finish., zh: 请让我说完。}
      - {en: He'll get his turn., zh: 会轮到他的。}
      - "No, I have a right to be heard."
      - "I listened to him, so he can listen to me."
      - "I'd like to continue, if I may."
      - Just give me one more minute.
    wrong: ["All right, I'll sit down.", He lives in my building., I have nothing to add.]
    reply: {en: "Order, please, one voice at a time.", zh: 请安静，一个一个说。}

answers:
  - questions: ["How many spaces?", "How many cars would fit?", "How big would it be?"]
    answer: {en: "Thirty spaces, at a squeeze.", zh: 挤一挤，三十个车位。}
  - questions: ["Whose idea was it?", "Who proposed this?", "Who is behind it?"]
    answer: {en: "The parking subcommittee, all three of them.", zh: 停车小组，一共三个人。}
  - questions: ["When would work start?", "How long will it take?", "What's the schedule?"]
    answer: {en: "Six weeks of digging, from March.", zh: 三月开工，挖六周。}
  - questions: ["What about the trees?", "Will the trees be cut down?", "Can we keep the trees?"]
    answer: {en: All but one would have to go., zh: 只能留一棵。}
  - questions: ["Can tenants vote?", "Who gets a vote?", "How does voting work?"]
    answer: {en: "One vote per household, owned or rented.", zh: 一户一票，不论自住还是租住。}
  - questions: ["Were we consulted?", "Why weren't we told?", "Was there a notice?"]
    answer: {en: "There was a notice, admittedly behind the bins.", zh: 贴过通知，只不过在垃圾桶后面。}

departures:
  - kind: leaving
    reply: {en: You may send your comments in writing., zh: 你可以书面提交意见。}
  - kind: complaint
    reply: {en: "Your complaint is noted, and I am a volunteer.", zh: 意见记下了，我也是义务干活。}
  - kind: question_back
    reply: {en: "The chair is neutral, and cycles.", zh: 主席保持中立，而且骑自行车。}
  - kind: remark
    examples: [I'll start a petition., We'll collect signatures., I'll go to the council.]
    reply: {en: That is entirely your right., zh: 这完全是你的权利。}

closing: {en: "Thank you, that was unusually constructive. Item five, the pigeons.", zh: 谢谢，难得这么有建设性。第五项，鸽子问题。}
