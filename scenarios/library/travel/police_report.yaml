scene_id: police_report
title: {en: Reporting a stolen wallet to the police, zh: 钱包被偷去报警}
level: A2
minutes: 6
setting:
  en: "Your wallet disappeared on a crowded bus today, just after a man bumped into you. Report it at the police station. You can make up the details."
  zh: 今天在拥挤的公交车上，一个男人撞了你一下，随后你的钱包就不见了。去警察局报案。细节可以自己编。
roles:
  agent:
    name: {en: Police officer, zh: 警察}
    persona: "Sergeant Cole, slow, kind and exact. He types with two fingers and reads everything back."
    voice: male
  user: {en: A tourist, zh: 游客}
vocabulary:
  must: {wallet: 钱包, steal: 偷, happen: 发生, report: 报案；报案证明, bank card: 银行卡}
  bonus: {crowded: 拥挤的, insurance: 保险, pickpocket: 扒手}
grammar: [tense, preposition]
patterns: [Someone stole ..., I was ...ing when ..., "Could I have a copy ...?"]

stages:
  - id: report
    goal: {en: Say that your wallet is gone., zh: 说明你的钱包不见了。}
    lines:
      A1: {en: "Hello, please sit down. How can I help?", zh: 您好，请坐。有什么可以帮您？}
      A2: {en: "Good afternoon, take a seat and get your breath back. How can I help?", zh: 下午好，请坐，先喘口气。有什么可以帮您？}
      B1: {en: "Good afternoon, have a seat and take your time. What would you like to report?", zh: 下午好，请坐，慢慢说。您要报什么案？}
    starter: Someone stole ...
    examples:
      - {en: Someone stole my wallet., zh: 有人偷了我的钱包。}
      - {en: My wallet is gone., zh: 我的钱包不见了。}
      - {en: I'd like to report a theft., zh: 我要报案，东西被偷了。}
      - I lost my wallet on the bus.
      - A man took my money.
      - I think my purse has been stolen.
      - I can't find my wallet anywhere.
    wrong: [I found a wallet., The bus was late., I'd like to buy a wallet.]
    reply: {en: I'm sorry to hear that., zh: 很遗憾出了这种事。}

  - id: story
    goal: {en: Tell him how it happened., zh: 告诉他事情的经过。}
    lines:
      A1: {en: "Tell me the story. Slowly, please, I type with two fingers.", zh: 说说经过吧。请慢一点，我只会用两根手指打字。}
      A2: {en: "Tell me what happened. Slowly, please, because I type with two fingers.", zh: 说说是怎么回事。请慢一点，我只会用两根手指打字。}
      B1: {en: "Talk me through exactly what happened. Go slowly, as I only type with two fingers.", zh: 请把经过详细讲一遍。慢一点，我只会用两根手指打字。}
    starter: I was standing ...
    cues: [bumped, pushed]
    examples:
      - {en: I was standing on the bus when a man bumped into me., zh: 我正站在公交车上，一个男人撞了我一下。}
      - {en: "A man pushed me, and then it was gone.", zh: 一个男人推了我一下，然后钱包就没了。}
      - {en: It happened on the bus., zh: 是在公交车上发生的。}
      - "The bus was crowded, and someone opened my bag."
      - I got off and my pocket was empty.
      - I was looking at my phone and didn't notice.
      - He took it from my coat and ran off at the next stop.
    wrong: [I will take a taxi next time., I can type fast., My wallet is brown.]
    reply: {en: I'm afraid that's an old trick here., zh: 很遗憾，这在我们这儿是老把戏了。}

  - id: suspect
    goal: {en: "Describe the man, or say that you didn't see him well.", zh: 描述那个男人，或者说你没看清。}
    lines:
      A1: {en: "Think about the people near you. What did the man look like?", zh: 想想您身边的人。那个男人长什么样？}
      A2: {en: "Think about the man nearest to you. What did he look like?", zh: 想想离您最近的那个男人。他长什么样？}
    starter: He was ...
    examples:
      - {en: He was tall and wore a grey cap., zh: 他个子很高，戴着灰色的帽子。}
      - {en: "Young, with short hair.", zh: 很年轻，短头发。}
      - {en: I didn't see his face., zh: 我没看到他的脸。}
      - He had a black jacket and glasses.
      - "About forty, thin, with a beard."
      - "Sorry, it was too fast. I can't remember."
      - A short man with a big backpack.
    wrong: [The bus was red., I look tired., He will get off soon.]
    reply: {en: We'll check the camera on the bus., zh: 我们会调取车上的监控。}

  - id: contents
    goal: {en: Say what was in the wallet., zh: 说说钱包里有什么。}
    lines:
      A1: {en: "What was in the wallet?", zh: 钱包里有什么？}
      A2: {en: "Now I need a list. What was in the wallet?", zh: 现在我得列个清单。钱包里有什么？}
    starter: There was ...
    examples:
      - {en: There was some cash and my bank card., zh: 有一些现金和我的银行卡。}
      - {en: Eighty pounds., zh: 八十英镑。}
      - {en: My ID card and a family photo., zh: 我的身份证和一张全家福。}
      - Two credit cards.
      - "Only money, luckily."
      - My hotel key and my train ticket.
      - I had about two hundred dollars in it.
    wrong: [It was in my pocket., It's made of leather., I bought it in Shanghai.]
    reply: {en: "If any cards are missing, call your bank today.", zh: 如果有卡丢了，今天就给银行打电话。}

  - id: correct
    goal: {en: Correct the mistake in his report., zh: 纠正他记录里的错误。}
    lines:
      A1: {en: "I'll read it to you. You lost your watch on a train. Is that right?", zh: 我给您念一遍。您在火车上丢了手表。对吗？}
      A2: {en: "Let me read this back. Your watch was stolen on a train. Is that correct?", zh: 我给您念一遍。您的手表在火车上被偷了。对吗？}
    starter: "No, it was ..."
    examples:
      - {en: "No, it was my wallet, on a bus.", zh: 不对，是钱包，在公交车上。}
      - {en: "Not a watch, a wallet.", zh: 不是手表，是钱包。}
      - {en: It happened on the bus., zh: 是在公交车上。}
      - "Sorry, that's wrong. I said wallet."
      - "A bus, not a train."
      - "No, I still have my watch. He took my wallet."
      - Wallet and bus.
    wrong: ["Yes, that's right.", My watch is new., Trains are faster.]
    reply: {en: "Well spotted, that was yesterday's form.", zh: 幸亏您发现了，那是昨天的表。}

  - id: copy
    goal: {en: Ask for a copy of the report., zh: 要一份报案证明。}
    lines:
      A1: {en: "Your insurance company will want this paper. Do you need anything from me?", zh: 您的保险公司会要这份材料。还需要我做什么吗？}
      A2: {en: "Insurance companies usually ask to see this report. Is there anything you need from me?", zh: 保险公司一般会要求看这份报案记录。还需要我做什么吗？}
    starter: Could I have a copy ...
    examples:
      - {en: "Could I have a copy of the report?", zh: 能给我一份报案证明吗？}
      - {en: "A copy, please.", zh: 请给我一份副本。}
      - {en: I need it for my insurance., zh: 我需要它来办保险理赔。}
      - "Can you print it for me?"
      - Please email me the report.
      - "Yes, can I have that paper?"
      - "May I take a photo of it?"
    wrong: [I have insurance., My company is in China., The report is long.]
    reply: {en: "Of course, with my best stamp on it.", zh: 当然，还给您盖上我最好的章。}

events:
  - id: stranded
    after: contents
    chance: 0.5
    goal: {en: Say how you will get back to your hotel., zh: 说说你打算怎么回酒店。}
    lines:
      A1: {en: "Wait, you have no wallet now. How can you get to your hotel?", zh: 等等，您现在没有钱包了。怎么回酒店呢？}
      A2: {en: "One moment, I'm worried about you. How will you get back to your hotel?", zh: 等一下，我有点不放心。您怎么回酒店呢？}
    starter: I can ...
    examples:
      - {en: I can pay with my phone., zh: 我可以用手机付钱。}
      - {en: I'll walk., zh: 我走回去。}
      - {en: My friend is coming to get me., zh: 我朋友会来接我。}
      - "Could you give me a lift?"
      - I have a little cash in my bag.
      - By taxi. The hotel can pay first.
      - On foot. It isn't far.
    wrong: [My hotel is very nice., I stayed there last night., It has a pool.]
    reply: {en: "All right, we'll make sure you get there.", zh: 好，我们会确保您平安回去。}

answers:
  - questions: ["Will I get it back?", "Can you find it?", "Will you catch him?"]
    answer: {en: "Wallets often turn up, but the cash rarely does.", zh: 钱包常常能找到，现金就难了。}
  - questions: ["What should I do now?", "Should I call my bank?", "How do I cancel my card?"]
    answer: {en: "Call your bank first, and use our phone if you like.", zh: 先给银行打电话，可以用我们的电话。}
  - questions: ["Do you have an interpreter?", "Does anyone speak Chinese?", "Can I write it down?"]
    answer: {en: "We can phone an interpreter, but you're doing well.", zh: 我们可以打电话找翻译，不过您说得挺好。}
  - questions: ["How long will it take?", "When will you call me?", "How will I know?"]
    answer: {en: We'll be in touch within a week., zh: 我们会在一周内联系您。}
  - questions: ["Do I have to pay?", "Is the report free?", "How much is it?"]
    answer: {en: There's no charge., zh: 不收费。}
  - questions: ["What's your name?", "Who are you?", "Who should I ask for?"]
    answer: {en: Sergeant Cole., zh: 科尔警长。}

departures:
  - kind: leaving
    reply: {en: All right. We're open day and night., zh: 好的。我们二十四小时都有人。}
  - kind: complaint
    reply: {en: "I understand. I'm slow, but I'm careful.", zh: 我理解。我是慢，但我仔细。}
  - kind: question_back
    reply: {en: "Me? I keep my money in my sock.", zh: 我吗？我把钱藏在袜子里。}
  - kind: change
    reply: {en: "No trouble, I'll correct that.", zh: 没关系，我改过来。}
  - kind: refusal
    reply: {en: "That's all right, I'll leave that box empty.", zh: 没关系，这一栏我先空着。}
  - kind: remark
    examples: [I'm so upset., I feel stupid., I was really scared.]
    reply: {en: "It's not your fault, and you're safe here.", zh: 这不怪您，在这儿您很安全。}

closing: {en: That's everything. I hope the rest of your trip is kinder., zh: 都办完了。希望您接下来的旅程顺顺利利。}
