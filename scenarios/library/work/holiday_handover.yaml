scene_id: holiday_handover
title: {en: Handing over your work, zh: 休假前交接工作}
level: B1
minutes: 6
setting:
  en: "You are away for two weeks from tomorrow. A junior colleague will look after your online orders and your fussy customer, Mr. Grant. Make up any details."
  zh: 你从明天起休假两周。一位新同事将接手你的线上订单，还有挑剔的客户格兰特先生。细节可以随意编。
roles:
  agent:
    name: {en: Junior colleague, zh: 新同事}
    persona: Keen and anxious; writes everything down and imagines every disaster.
    voice: female
  user: {en: An experienced employee, zh: 老员工}
vocabulary:
  must: {hand over: 交接, folder: 文件夹, deal with: 处理, make sure: 确保, refund: 退款}
  bonus: {shared drive: 共享盘, approve: 批准, get the hang of: 上手}
grammar: [verb_form, preposition, word_order]
patterns: ["First, you need to ...", Make sure you ..., "If ..., just ..."]

stages:
  - id: morning
    goal: {en: Explain what to do first each morning., zh: 说明每天早上先做什么。}
    lines:
      B1: {en: "I've got three pens and a new notebook. What should I do first every morning?", zh: 我带了三支笔和一个新本子。每天早上我应该先做什么？}
      B2: {en: "I've bought a notebook especially for this. Could you talk me through how you start the day?", zh: 我为这次交接专门买了个本子。能讲讲你每天是怎么开始的吗？}
    starter: "First, you need to ..."
    examples:
      - {en: "First, you need to check the new orders.", zh: 首先要查看新订单。}
      - {en: Read my emails., zh: 看我的邮件。}
      - {en: Log in and see what came in overnight., zh: 登录系统，看看夜里来了什么。}
      - Start by calling the warehouse.
      - I always answer the urgent messages first.
      - Print the order list and check the stock.
      - Just open the inbox.
    wrong: [I'm going to Yunnan., That's a nice notebook., I'll be away for two weeks.]
    reply: {en: I'm underlining that twice., zh: 这句我要画两道线。}

  - id: files
    goal: {en: Say where your files are., zh: 说明你的文件放在哪里。}
    lines:
      B1: {en: "What if I need an old order? Where do you keep everything?", zh: 要是我需要查以前的订单呢？你的资料都放在哪儿？}
      B2: {en: "Suppose someone asks about an old order and my mind goes blank. Where would I find it?", zh: 万一有人问起以前的订单，我脑子一片空白怎么办？去哪儿找？}
    starter: Everything is in ...
    examples:
      - {en: Everything is in the orders folder on the shared drive., zh: 都在共享盘的订单文件夹里。}
      - {en: In my top drawer., zh: 在我最上面的抽屉里。}
      - {en: Search the system by the customer's name., zh: 在系统里按客户姓名搜索。}
      - They're all in one spreadsheet.
      - On the shelf behind my desk.
      - I'll email you the link.
      - Look in the blue folder.
    wrong: [We get thirty orders a day., Old orders are boring., I started here in March.]
    reply: {en: "Oh, you're so much tidier than me.", zh: 哇，你可比我有条理多了。}

  - id: customer
    goal: {en: Give her advice about Mr. Grant., zh: 给她一条应对格兰特先生的建议。}
    lines:
      B1: {en: "People say Mr. Grant made the last assistant cry. How should I deal with him?", zh: 听说格兰特先生把上一个助理说哭过。我该怎么应付他？}
      B2: {en: "I've heard some alarming stories about Mr. Grant. What's the secret to keeping him happy?", zh: 格兰特先生的事我听过一些，挺吓人的。让他满意有什么诀窍？}
    starter: Make sure you ...
    examples:
      - {en: Make sure you reply to him the same day., zh: 一定要当天回复他。}
      - {en: Stay calm and let him talk., zh: 保持冷静，让他把话说完。}
      - {en: Never promise what you can't do., zh: 做不到的事千万别答应。}
      - Just be polite.
      - "He hates emails, so call him."
      - Check every number twice before you send it.
      - Ask about his dog and he'll be your friend.
    wrong: [He lives in Manchester., He ordered last week., The last assistant was called Ben.]
    reply: {en: I'll stick that on my screen., zh: 我要把这句贴在屏幕上。}

  - id: backup
    goal: {en: Say who she can ask for help., zh: 告诉她可以找谁帮忙。}
    lines:
      B1: {en: "If something goes really wrong, who can I ask?", zh: 要是真出了大问题，我可以问谁？}
      B2: {en: "And if it all goes horribly wrong, who should I turn to?", zh: 万一彻底搞砸了，我该找谁？}
    starter: "If you're stuck, just ..."
    examples:
      - {en: "If you're stuck, just ask our manager.", zh: 遇到难题就去问经理。}
      - {en: Rosa knows everything., zh: 罗莎什么都知道。}
      - {en: You can message me if it's urgent., zh: 有急事可以给我发消息。}
      - Anyone in the team will help.
      - Talk to David in accounts.
      - The team leader.
      - "Call IT for computer problems, and the boss for the rest."
    wrong: [Things go wrong sometimes., I asked a lot of questions last year., The orders are in the folder.]
    reply: {en: "Good, so I'm not completely alone.", zh: 太好了，我总算不是孤军奋战。}

  - id: encourage
    goal: {en: Say something to encourage her., zh: 说句话鼓励她。}
    lines:
      B1: {en: "I'm still a bit scared. Do you really think I can do this?", zh: 我还是有点怕。你真觉得我能行吗？}
      B2: {en: "To be honest, I feel out of my depth. Are you sure I'm up to this?", zh: 说实话，我觉得自己应付不来。你确定我能胜任吗？}
    starter: "Don't worry, you'll ..."
    examples:
      - {en: "Don't worry, you'll be fine.", zh: 别担心，你没问题的。}
      - {en: Of course you can!, zh: 你当然可以！}
      - {en: "You learn fast, and I trust you.", zh: 你学得快，我相信你。}
      - "Everyone makes mistakes at first, and that's OK."
      - You'll get the hang of it in a day.
      - That's why I chose you.
      - "Yes, absolutely."
    wrong: [You will probably fail., My flight is at eight., I'm scared of flying.]
    reply: {en: I'm writing that down too., zh: 这句我也要记下来。}

events:
  - id: mix_up
    after: customer
    chance: 0.6
    goal: {en: "Correct her: only the manager can approve refunds.", zh: 纠正她：退款只有经理才能批准。}
    lines:
      B1: {en: "So if anyone complains, I just give them their money back. Is that right?", zh: 所以只要有人投诉，我就直接退钱，对吗？}
      B2: {en: "Let me check my notes: whenever anyone complains, I refund them on the spot. Have I got that right?", zh: 我对一下笔记：只要有人投诉，我就当场退款。没记错吧？}
    starter: "Not quite, you need to ..."
    examples:
      - {en: "Not quite, you need to ask the manager first.", zh: 不完全对，你得先问经理。}
      - {en: "No, only the manager can approve refunds.", zh: 不对，只有经理能批准退款。}
      - {en: Please don't! Check with the boss., zh: 千万别！先问问老板。}
      - "No, you can't decide that yourself."
      - Refunds have to go through the manager.
      - Get permission before you pay anything back.
      - "Actually, that's the manager's decision."
    wrong: ["Yes, that's right.", Give everyone their money back., People complain about delivery.]
    reply: {en: "Oh, thank goodness I checked!", zh: 天哪，幸好我问了一句！}

answers:
  - questions: ["Do you have any questions?", "Is everything clear?", "Do you understand?"]
    answer: {en: "It's clear so far, but I have a few more worries.", zh: 到目前都清楚，不过我还有几件事不放心。}
  - questions: ["Have you done this before?", "Do you know the system?", "Have you used this software?"]
    answer: {en: "Only once, in training.", zh: 只在培训时做过一次。}
  - questions: ["Do you have the password?", "Can you log in?", "Do you have access?"]
    answer: {en: "Yes, IT gave me my own login.", zh: 可以，IT 给我开了自己的账号。}
  - questions: ["How long have you worked here?", "Are you new?", "When did you start?"]
    answer: {en: Six weeks and two days., zh: 六周零两天。}
  - questions: ["Shall I write it down?", "Do you want some notes?", "Should I send you a list?"]
    answer: {en: "Yes, please, the longer the better!", zh: 好呀，越详细越好！}
  - questions: ["Can I bring you something?", "Do you want a gift?", "How can I thank you?"]
    answer: {en: "Just come back on time, please!", zh: 你准时回来就行！}
  - questions: ["What's your name?", "Sorry, remind me of your name?", "What should I call you?"]
    answer: {en: I'm Priya., zh: 我叫普里娅。}

departures:
  - kind: leaving
    reply: {en: "Already? Please come back before you go home!", zh: 这就走？下班前请一定再来一趟！}
  - kind: complaint
    reply: {en: "Sorry, I ask too much when I'm nervous.", zh: 对不起，我一紧张就问个没完。}
  - kind: question_back
    reply: {en: "Me? I'd only be guessing.", zh: 我吗？我只能瞎猜。}
  - kind: refusal
    reply: {en: "Oh, OK. I'll try to work it out.", zh: 哦，好吧。我自己琢磨琢磨。}
  - kind: remark
    examples: [I'm going to the beach., I can't wait for my holiday., I'm visiting my family.]
    reply: {en: That sounds lovely. I'll try not to spoil it!, zh: 听起来真好。我尽量不扫你的兴！}

closing: {en: Eleven pages of notes! Have a lovely holiday., zh: 记了整整十一页！祝你假期愉快。}
