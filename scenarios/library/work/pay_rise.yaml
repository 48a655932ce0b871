scene_id: pay_rise
title: {en: Asking for a pay rise, zh: 和老板谈加薪}
level: C1
minutes: 9
setting:
  en: "Your pay has not changed in two years, though your job has grown. Similar roles pay about fifteen percent more. Make your case, and invent any achievements."
  zh: 你的职责越来越多，工资却两年没涨。同类岗位的薪水大约高出百分之十五。为自己争取吧，业绩可以随意编。
roles:
  agent:
    name: {en: Department head, zh: 部门负责人}
    persona: Affable and slippery; pays in compliments and would love to discuss this some other time.
    voice: british
  user: {en: A senior employee, zh: 资深员工}
vocabulary:
  must: {pay rise: 加薪, reflect: 体现, market rate: 市场行情, take on: 承担, review: 复核；评估}
  bonus: {benchmark: 对标, remit: 职责范围, backdate: 追溯生效, ballpark: 大致范围}
grammar: [tense, preposition, word_choice]
patterns: [I'd like to discuss ..., "Over the past year, I've ...", "Would you be open to ...?"]
critique: true

stages:
  - id: raise_it
    goal: {en: Say that you want to discuss your pay., zh: 表明你想谈薪水。}
    lines:
      B2: {en: "Ah, my most reliable person! Your invitation just said 'catch-up', so what's on your mind?", zh: 啊，我最得力的干将！你的邀请上只写了“聊聊”，想聊什么？}
      C1: {en: "Ah, the one person I never have to worry about! Your invitation was intriguingly vague, so to what do I owe the pleasure?", zh: 啊，唯一不用我操心的人来了！你的邀请写得神神秘秘，不知有何贵干？}
    starter: I'd like to discuss ...
    examples:
      - {en: I'd like to discuss whether my salary still reflects my role., zh: 我想谈谈我的薪水是否还与职责相称。}
      - {en: "I'll come straight to the point: I'm asking for a raise.", zh: 我就直说了：我想申请加薪。}
      - {en: It's about my pay., zh: 是关于我的薪水。}
      - I think it's time we reviewed my compensation.
      - I was hoping we could talk about money.
      - "My salary hasn't moved in two years, and I'd like that to change."
      - I believe I'm due a pay rise.
    wrong: [I just wanted to say hello., The project is going well., I'd like to book some holiday.]
    reply: {en: "Ah, and here I was hoping it was about the office party.", zh: 啊，我还盼着你是来聊年会的呢。}

  - id: case
    goal: {en: Give evidence of your value., zh: 举出能体现你价值的事实。}
    lines:
      B2: {en: "You know I think highly of you, but everyone works hard. What has changed?", zh: 你知道我很器重你，不过大家都很努力。有什么不一样了？}
      C1: {en: "Nobody rates you more highly than I do, but hard work is rather the price of admission. What would I point to?", zh: 没人比我更看重你，可努力只是基本要求。我能拿什么去说事？}
    starter: "Over the past year, I've ..."
    examples:
      - {en: "Over the past year, I've brought in three major clients.", zh: 过去一年，我拿下了三个大客户。}
      - {en: I now manage five people on top of my original job., zh: 除了原来的工作，我现在还带五个人。}
      - {en: The system I built saves us about two hundred thousand a year., zh: 我搭建的系统每年能省二十万左右。}
      - My remit has doubled since we last spoke.
      - I've beaten my targets six quarters running.
      - "I took over the whole project when Dan left, and delivered it early."
      - Sales in my region are up thirty percent.
    wrong: [My rent has gone up., I'd like to buy a car., Everyone here works hard.]
    reply: {en: That is annoyingly persuasive., zh: 这话有说服力得让人头疼。}

  - id: figure
    goal: {en: Name the increase that you want., zh: 说出你期望的涨幅。}
    lines:
      B2: {en: "Suppose I agreed in principle. What figure do you have in mind?", zh: 假设我原则上同意。你心里的数是多少？}
      C1: {en: "Purely hypothetically, and without my committing to anything, what sort of ballpark are we in?", zh: 纯属假设，我可什么都没答应：你想的大概是个什么数？}
    starter: "Based on the market rate, I'm looking for ..."
    examples:
      - {en: "Based on the market rate, I'm looking for fifteen percent.", zh: 按照市场行情，我希望涨百分之十五。}
      - {en: Twenty percent., zh: 百分之二十。}
      - {en: Something in the region of three thousand more a month., zh: 每月多三千左右。}
      - "Comparable roles pay 15% more, and I'd like to match that."
      - No less than twelve percent.
      - I had sixty thousand a year in mind.
      - Between ten and fifteen percent would be fair.
    wrong: [Whatever you think is best., I've been here for four years., Money isn't everything.]
    cues: [percent raise, percent pay rise, a raise of, a pay rise of]
    reply: {en: I'm glad I was sitting down., zh: 幸好我是坐着听的。}

  - id: not_now
    goal: {en: Politely resist being put off., zh: 礼貌地拒绝拖延。}
    lines:
      B2: {en: "The trouble is that budgets are very tight just now. Could we talk again next year?", zh: 问题是眼下预算很紧。明年再谈行吗？}
      C1: {en: "In an ideal world I'd sign today, but my hands are rather tied. Shall we let the dust settle and revisit it next year?", zh: 要是条件允许，我今天就签，可我也身不由己。不如等局面明朗些，明年再议？}
    starter: "I appreciate the constraints, but ..."
    examples:
      - {en: "I appreciate the constraints, but I've already waited two years.", zh: 我理解有难处，但我已经等了两年。}
      - {en: "With respect, next year is too late.", zh: 恕我直言，明年太晚了。}
      - {en: Replacing me would cost far more than this., zh: 换掉我的成本可比这高得多。}
      - I'd prefer to settle it this quarter.
      - We said the same thing last year.
      - "I understand, but I'm doing the bigger job now."
      - "If your hands are tied, who could make the decision?"
    wrong: ["Sure, next year is fine.", Sorry for bothering you., Budgets are set in spreadsheets.]
    reply: {en: "No, I didn't really think that would work.", zh: 唉，我也没指望这招管用。}
    branches:
      - when: The employee mentions another offer or threatens to leave.
        examples: [I've had an offer from another company., Then I'll have to look for another job., "If I don't get it, I'll resign.", A competitor has approached me.]
        next: other_offer
        reply: {en: "Ah, that puts rather a different light on things.", zh: 啊，那情况就不太一样了。}
    next: package

  - id: other_offer
    goal: {en: Say whether you really want to stay., zh: 表明你是否真的想留下。}
    lines:
      B2: {en: "I don't respond well to threats. Do you actually want to stay?", zh: 我不太吃威胁这一套。你到底还想不想留下？}
      C1: {en: "I'd hate to think there was a pistol on the table. Am I trying to keep you, or have you already half left?", zh: 但愿这不是最后通牒。我现在是在挽留你，还是你心已经走了一半？}
    starter: "I'd much rather stay, provided ..."
    examples:
      - {en: "I'd much rather stay, provided the pay is fair.", zh: 只要薪水合理，我当然更愿意留下。}
      - {en: It isn't a threat. I like working here., zh: 这不是威胁，我喜欢在这儿工作。}
      - {en: "Honestly, that depends on today.", zh: 说实话，这要看今天谈得怎么样。}
      - "Yes, which is why I came to you first."
      - This is still my first choice.
      - I'm seriously considering leaving.
      - "I want to stay, but not at any price."
    wrong: [The other company is in Shanghai., I joined four years ago., Threats are unpleasant.]
    reply: {en: Thank you for being straight with me., zh: 谢谢你对我坦诚。}

  - id: package
    goal: {en: Propose a way to close the gap., zh: 提出一个弥补差距的方案。}
    lines:
      B2: {en: "I can find six percent now, and no more. What else would make that acceptable?", zh: 眼下我能挤出百分之六，不能再多。再加点什么你能接受？}
      C1: {en: "I could scrape together six percent without troubling the board. Is there some creative way we might bridge the gap?", zh: 不惊动董事会的话，我能凑出百分之六。剩下的差距，有没有什么变通的办法？}
    starter: Would you be open to ...
    examples:
      - {en: "Would you be open to six now and the rest in six months?", zh: 先涨百分之六，其余半年后补上，您看可以吗？}
      - {en: Add a bonus tied to my results., zh: 再加一笔与业绩挂钩的奖金。}
      - {en: An extra week's leave and a senior title., zh: 多一周年假，再给一个高级职衔。}
      - I could accept that if it were backdated to January.
      - The company could pay for my MBA.
      - Stock options would help.
      - Let me work a four-day week on the same salary.
    wrong: [Six percent is less than fifteen., The board meets on Mondays., I have worked very hard.]
    reply: {en: That I could probably smuggle past Finance., zh: 这个我大概能在财务那儿蒙混过关。}

  - id: pin_down
    goal: {en: Ask for a date or for written confirmation., zh: 要求明确日期或书面确认。}
    lines:
      B2: {en: "Leave it with me, and I'll get back to you at some point. Is that all right?", zh: 交给我吧，我有空再答复你。行吗？}
      C1: {en: "Splendid, leave it with me and I'll circle back in the fullness of time. Can we leave it there?", zh: 好极了，交给我吧，时机成熟我自会找你。那就先这样？}
    starter: "Before I go, could we ..."
    examples:
      - {en: "Before I go, could we agree on a date?", zh: 我走之前，能定个日期吗？}
      - {en: I'd appreciate having that in writing., zh: 希望能给我一份书面确认。}
      - {en: "When exactly can I expect an answer?", zh: 我具体什么时候能得到答复？}
      - "Shall we say next Friday?"
      - I'll send a summary today for you to confirm.
      - Let's put a follow-up in the diary now.
      - I'd like a letter by the end of the month.
    wrong: ["Yes, take as long as you like.", "Thanks, I'll leave it with you.", It's been a busy week.]
    reply: {en: "You know me too well: in writing, by Friday.", zh: 你太了解我了：周五之前，书面答复。}

events:
  - id: fairness
    after: figure
    chance: 0.5
    goal: {en: Answer his point about your colleagues., zh: 回应他关于其他同事的顾虑。}
    lines:
      B2: {en: "If I give you that, everyone will want the same. What do I tell them?", zh: 要是给你涨了，人人都会来要。我怎么跟他们说？}
      C1: {en: "My worry is the floodgates: if word gets out, there'll be a queue down the corridor. How would I justify it?", zh: 我担心口子一开就收不住：消息传出去，走廊里就得排起长队。我怎么交代？}
    starter: "I can only speak for myself, but ..."
    examples:
      - {en: "I can only speak for myself, but pay should follow results.", zh: 我只能代表自己，不过薪水应该看业绩。}
      - {en: Tell them my role has changed., zh: 就说我的职责变了。}
      - {en: "If they're underpaid too, that's worth knowing.", zh: 如果他们的薪水也偏低，那也该重视。}
      - Judge each case on its merits.
      - I'd keep it confidential.
      - Anyone who delivers the same deserves the same.
      - That's a separate question from what my work is worth.
    wrong: [My colleagues are nice people., The corridor is quite long., Then forget I asked.]
    reply: {en: I see you've rehearsed this., zh: 看来你是有备而来。}

answers:
  - questions: ["How is the company doing?", "Didn't we make a profit?", "Is the business in trouble?"]
    answer: {en: "We've had a decent year, though I'm told to call it challenging.", zh: 今年还不错，不过上面让我对外说“充满挑战”。}
  - questions: ["Who makes the decision?", "Do you need approval?", "Is it up to HR?"]
    answer: {en: "Small sums are up to me, and large ones go to the board.", zh: 小数目我说了算，大数目得上董事会。}
  - questions: ["Are you happy with my work?", "How is my performance?", "Do you think I deserve it?"]
    answer: {en: "You're excellent, and compliments are mercifully free.", zh: 你非常优秀，好在夸人不用花钱。}
  - questions: ["What do my colleagues earn?", "What's the salary range?", "Am I paid less than the others?"]
    answer: {en: "I can't discuss individuals, but you're not at the top of the band.", zh: 个人情况不便透露，不过你还没到这一档的上限。}
  - questions: ["When is the next pay review?", "When are salaries decided?", "When would it start?"]
    answer: {en: "Officially in April, though exceptions have been known.", zh: 按规定是四月，不过也不是没有过例外。}
  - questions: ["What about a promotion?", "Is there a chance of moving up?", "What would it take to get promoted?"]
    answer: {en: A senior post may open up in the autumn., zh: 秋天可能会空出一个高级职位。}

departures:
  - kind: leaving
    reply: {en: By all means. My door is always theoretically open., zh: 请便。我的门理论上永远敞开。}
  - kind: complaint
    reply: {en: "That's fair. I do dodge these conversations, and I'm sorry.", zh: 说得对。我确实总躲着这种谈话，抱歉。}
  - kind: question_back
    reply: {en: "Me? I haven't dared to ask since I got this office.", zh: 我？自从搬进这间办公室，我就没敢提过。}
  - kind: refusal
    at: figure
    reply: {en: "If you won't name a number, I will, and you won't like it.", zh: 你不报数，那就我来报，你不会喜欢的。}
    next: stay
  - kind: remark
    at: [not_now, pin_down]
    examples: ["OK, I can wait.", "That's fine, no hurry.", "All right, next year then."]
    reply: {en: "Giving in so easily? Even I think you should push a little.", zh: 这么容易就让步？连我都觉得你该再争一争。}
  - kind: remark
    examples: [My rent has gone up., I need the money., Everything is so expensive now.]
    reply: {en: "I sympathise, but Finance pays for results, not for bills.", zh: 我很同情，可财务只看业绩，不看账单。}

closing: {en: Remind me to send you to negotiate with our suppliers. Off you go., zh: 记得提醒我，以后派你去跟供应商谈判。去忙吧。}
