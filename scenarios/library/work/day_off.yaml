scene_id: day_off
title: {en: Asking for a day off, zh: 向经理请假}
level: A2
minutes: 5
setting:
  en: "You want to take next Friday off. Your manager is busy, but her door is open. Think of a reason."
  zh: 你想下周五请一天假。经理很忙，不过办公室的门开着。想好请假的理由。
roles:
  agent:
    name: {en: Manager, zh: 经理}
    persona: Brisk and fair; speaks in short sentences with one eye on her calendar.
    voice: british
  user: {en: An employee, zh: 员工}
vocabulary:
  must: {day off: 休假一天, report: 报告, cover: 代班, urgent: 紧急的, finish: 完成}
  bonus: {annual leave: 年假, swap: 调换, in advance: 提前}
grammar: [preposition, verb_form, word_order]
patterns: ["Could I take ... off?", I'll finish it by ..., You can reach me ...]

stages:
  - id: request
    goal: {en: Ask for time off., zh: 提出请假。}
    lines:
      A2: {en: "Come in. I have five minutes. What do you need?", zh: 进来。我有五分钟。什么事？}
      B1: {en: "Come in, I've got five minutes between meetings. What can I do for you?", zh: 进来吧，两个会之间我有五分钟。有什么事？}
    starter: Could I take ...
    examples:
      - {en: "Could I take next Friday off?", zh: 我下周五可以请一天假吗？}
      - {en: I'd like a day off next week., zh: 我下周想请一天假。}
      - {en: I need to ask for leave., zh: 我想请个假。}
      - "Is it OK if I don't come in next Friday?"
      - "Can I have Friday off, please?"
      - I was hoping to use a day of my annual leave.
      - "A day off, please."
    wrong: [Friday is my favourite day., I finished the report., I need a new chair.]
    reply: {en: Let me open the calendar., zh: 我打开日历看看。}

  - id: reason
    goal: {en: Say why you want the day off., zh: 说说请假的原因。}
    lines:
      A2: {en: "Next Friday is a busy day. What's it for?", zh: 下周五挺忙的。你有什么事？}
      B1: {en: "Next Friday is looking rather busy. May I ask what it's for?", zh: 下周五看起来挺忙。能问问是什么事吗？}
    starter: I'm going to ...
    examples:
      - {en: I'm going to my sister's wedding., zh: 我要去参加姐姐的婚礼。}
      - {en: I have to see the dentist., zh: 我得去看牙。}
      - {en: It's a family matter., zh: 家里有点事。}
      - My parents are coming to visit.
      - I'm moving house.
      - I'm tired and I just need a rest.
      - For my driving test.
      - I've planned a short trip.
    wrong: ["Next Friday, please.", Only one day., The office is busy on Fridays.]
    cues: [wedding, dentist, doctor, moving house, my parents, hospital]
    reply: {en: "All right, I understand.", zh: 好，我明白了。}

  - id: report
    goal: {en: Say what you will do about the report., zh: 说说报告你打算怎么办。}
    lines:
      A2: {en: "But I need your report that Friday. What's your plan?", zh: 可那个周五我要看你的报告。你打算怎么办？}
      B1: {en: "There's one problem: your monthly report is due that day. What will you do about it?", zh: 有个问题：你的月报正好那天要交。你打算怎么办？}
    starter: I'll finish it by ...
    examples:
      - {en: I'll finish it by Thursday., zh: 我周四之前写完。}
      - {en: I can send it a day early., zh: 我可以提前一天发。}
      - {en: "Could I give it to you on Monday?", zh: 我周一交给您行吗？}
      - "It's nearly done, so you'll have it tomorrow."
      - I'll stay late on Wednesday.
      - I'll do it before I go.
      - My teammate can finish the last page.
    wrong: [The report is about sales., Last month's report was long., I'm going by train.]
    reply: {en: I can work with that., zh: 这样可以。}

  - id: cover
    goal: {en: Say who can do your work that day., zh: 说说那天谁可以替你。}
    lines:
      A2: {en: "Someone must answer your calls. Who can help?", zh: 你的电话得有人接。谁能帮忙？}
      B1: {en: "Your phone won't stop ringing just because you're away. Who can cover for you?", zh: 你不在，电话可不会停。谁能替你？}
    starter: I think ...
    examples:
      - {en: I think Anna can cover for me., zh: 我想安娜可以替我。}
      - {en: Xiao Li. I asked him yesterday., zh: 小李。我昨天问过他了。}
      - {en: I'll ask someone in my team., zh: 我去问问组里的同事。}
      - Tom said he would do it.
      - Maybe the new assistant.
      - My colleague knows all my customers.
      - Rosa can.
    wrong: [I get a lot of calls., My phone is on my desk., I'll be back on Monday.]
    reply: {en: "Fine, put that in an email.", zh: 行，写封邮件确认一下。}

  - id: contact
    goal: {en: Say how or whether she can reach you., zh: 说说那天能不能、怎么联系你。}
    lines:
      A2: {en: "Last question. If something is urgent, can I call you?", zh: 最后一个问题。有急事的话，能给你打电话吗？}
      B1: {en: "I'll try not to bother you. But can I reach you if something urgent comes up?", zh: 我尽量不打扰你。不过万一有急事，能联系上你吗？}
    starter: You can reach me ...
    examples:
      - {en: You can reach me on my mobile., zh: 您可以打我手机。}
      - {en: Please send a message instead., zh: 还是请发消息吧。}
      - {en: "Sorry, my phone will be off.", zh: 抱歉，我那天会关机。}
      - "Yes, of course."
      - Only in the morning.
      - I'll check my email in the evening.
      - "No, I won't be able to answer."
    wrong: [My phone is quite old., I called a customer today., The report is ready.]
    reply: {en: Noted., zh: 记下了。}

events:
  - id: clash
    after: reason
    chance: 0.5
    goal: {en: Say if you can change the day., zh: 说说你能不能换一天。}
    lines:
      A2: {en: "Oh, two other people are away that day. Can you take Thursday instead?", zh: 哎，那天还有两个人请假。你能改到周四吗？}
      B1: {en: "Hang on, two other people are already off that day. Could you make it Thursday instead?", zh: 等等，那天已经有两个人请假了。你能改到周四吗？}
    starter: "I'm sorry, but ..."
    examples:
      - {en: "I'm sorry, but it has to be Friday.", zh: 抱歉，只能是周五。}
      - {en: "Yes, Thursday is fine.", zh: 可以，周四也行。}
      - {en: "No, I can't change the date.", zh: 不行，日期改不了。}
      - I've already bought the tickets for Friday.
      - I could take just Friday afternoon.
      - "Sure, I can swap."
      - I'm afraid Thursday doesn't work.
    wrong: [Thursday comes after Wednesday., They are nice people., I had a holiday in May.]
    reply: {en: "Actually, I was looking at the wrong week, so keep your Friday.", zh: 哎，是我看错了一周，你还是周五休吧。}

answers:
  - questions: ["How many days do I have left?", "How much leave do I have?", "How many days off can I take?"]
    answer: {en: You have six days left this year., zh: 你今年还剩六天假。}
  - questions: ["Will I get paid?", "Is it paid leave?", "Will I lose any money?"]
    answer: {en: "Yes, it's a paid day, so you lose nothing.", zh: 这是带薪假，不扣钱。}
  - questions: ["Do I need to fill in a form?", "Should I tell HR?", "How do I apply?"]
    answer: {en: There's a short form online., zh: 网上有张简单的表，填一下就行。}
  - questions: ["Can I take Monday too?", "Can I have two days?", "Could I take the whole week?"]
    answer: {en: Don't push your luck!, zh: 别得寸进尺啊！}
  - questions: ["Can I work from home?", "Can I work on Saturday instead?", "Should I make up the time?"]
    answer: {en: "No, a day off is a day off.", zh: 不用，休假就好好休。}
  - questions: ["Is that OK?", "So can I go?", "Do you agree?"]
    answer: {en: "If the work gets done, yes.", zh: 只要工作安排好，就可以。}
  - questions: ["Can I take half a day?", "Can I leave early instead?", "Can I take just the morning?"]
    answer: {en: Take the whole day if you need it., zh: 需要的话就请一整天。}
  - questions: ["Can I send the report late?", "Can the report wait until Monday?", "Is the report urgent?"]
    answer: {en: "No, the client needs it that Friday.", zh: 不行，客户那个周五就要。}
  - questions: ["Can I message you instead?", "Is email OK?", "Can you text me instead of calling?"]
    answer: {en: A message is fine., zh: 发消息也行。}
  - questions: ["Do you need a doctor's note?", "Do you need proof?", "Should I tell HR?"]
    answer: {en: "No, the online form is enough.", zh: 不用，在网上填个表就行。}
  - questions: ["Are you busy?", "Do you have a minute?", "Is this a good time?"]
    answer: {en: "Always busy, but go ahead.", zh: 一直都忙，不过你说吧。}

departures:
  - kind: leaving
    reply: {en: Fine. Catch me later., zh: 行，回头再找我。}
  - kind: complaint
    reply: {en: "Sorry, it's been a long morning.", zh: 抱歉，今天上午事太多了。}
  - kind: question_back
    reply: {en: "Me? I haven't had a day off since May.", zh: 我？我从五月起就没休过假。}
  - kind: refusal
    at: reason
    reply: {en: "That's fine, you don't have to tell me.", zh: 没关系，不说也可以。}
  - kind: refusal
    at: [report, cover]
    reply: {en: Then I can't say yes. I need a plan., zh: 那我没法批。你得有个安排。}
    next: stay
  - kind: remark
    examples: [Sorry to bother you., I know it's a bad time., I feel bad about asking.]
    reply: {en: It's fine to ask. That's what leave is for., zh: 尽管开口。假就是用来休的。}
  - kind: remark
    examples: [My mother is ill., My father is in hospital., My child is sick.]
    reply: {en: I'm sorry to hear that. Family comes first., zh: 听到这个我很难过，家人要紧。}

closing: {en: "Right, Friday is yours. Close the door on your way out, please.", zh: 好，周五的假批了。出去时请把门带上。}
