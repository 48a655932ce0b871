scene_id: it_helpdesk
title: {en: Getting help from IT, zh: 找 IT 修电脑}
level: A2
minutes: 5
setting:
  en: Your work laptop has a black screen and won't start. You have a meeting at two. Call the IT help desk.
  zh: 你的办公电脑黑屏，开不了机，而你两点要开会。给 IT 服务台打电话。
roles:
  agent:
    name: {en: IT technician, zh: IT 技术员}
    persona: "Slow, calm and dry; has seen every problem before and suspects coffee."
    voice: male
  user: {en: An office worker, zh: 公司职员}
vocabulary:
  must: {laptop: 笔记本电脑, screen: 屏幕, turn on: 开机, button: 按钮, file: 文件}
  bonus: {restart: 重启, charger: 充电器, back up: 备份}
grammar: [tense, negation, preposition]
patterns: [My ... won't ..., It stopped working ..., I need it by ...]

stages:
  - id: problem
    goal: {en: Say what is wrong with your laptop., zh: 说说你的电脑出了什么问题。}
    lines:
      A2: {en: "IT help desk. What's broken today?", zh: IT 服务台。今天又是什么坏了？}
      B1: {en: "IT help desk, where computers come to rest. What seems to be the trouble?", zh: 这里是 IT 服务台，电脑的疗养院。出什么问题了？}
    starter: My laptop won't ...
    examples:
      - {en: My laptop won't turn on., zh: 我的电脑开不了机。}
      - {en: The screen is black., zh: 屏幕是黑的。}
      - {en: My computer isn't working., zh: 我的电脑用不了了。}
      - I press the button and nothing happens.
      - I can't start my laptop.
      - I think my computer is dead.
      - "Hello, I can't see anything on my screen."
    wrong: [My laptop is silver., I work on the third floor., My computer works very well.]
    reply: {en: "Ah, my third one today.", zh: 啊，今天第三台了。}

  - id: when
    goal: {en: Say when the problem started., zh: 说说问题是什么时候出现的。}
    lines:
      A2: {en: "When did it stop working?", zh: 什么时候坏的？}
      B1: {en: "And how long has it been like that?", zh: 这样有多久了？}
    starter: It stopped working ...
    examples:
      - {en: It stopped working this morning., zh: 今天早上坏的。}
      - {en: About ten minutes ago., zh: 大概十分钟前。}
      - {en: Since yesterday., zh: 从昨天开始的。}
      - Just now.
      - It was fine until I came back from my break.
      - For an hour or so.
      - Right after last night's update.
    wrong: [It's a black laptop., I'll need it tomorrow too., It's on my desk.]
    cues: [this morning, minutes ago, since yesterday, last night]
    reply: {en: I'll write that down., zh: 我记一下。}

  - id: light
    goal: {en: Say if you can see a light., zh: 说说有没有看到指示灯亮。}
    lines:
      A2: {en: "Hold the power button for ten seconds. Can you see a light?", zh: 按住电源键十秒钟。能看到灯亮吗？}
      B1: {en: "Let's try my best trick: hold the power button down for ten seconds. Do any lights come on?", zh: 试试我的绝招：按住电源键十秒钟。有灯亮吗？}
    starter: I can see ...
    examples:
      - {en: I can see a small orange light., zh: 我看到一个橙色的小灯。}
      - {en: "No, nothing.", zh: 没有，什么都没有。}
      - {en: "Yes, it's green.", zh: 有，是绿色的。}
      - There's no light at all.
      - It came on and then went off.
      - Yes.
      - "No, it's still dark."
      - A red one is flashing.
    wrong: [The laptop is very heavy., I bought it last year., My office is on the left.]
    reply: {en: "Hmm, I think your battery has died.", zh: 嗯，我看是电池坏了。}

  - id: deadline
    goal: {en: Say when you need a computer., zh: 说说你最晚什么时候要用电脑。}
    lines:
      A2: {en: "I can fix it tomorrow. When do you need a computer?", zh: 我明天能修。你什么时候要用电脑？}
      B1: {en: "I could get to it tomorrow, if I hurry. How soon do you need a computer?", zh: 抓紧的话，我明天能修。你多快要用电脑？}
    starter: I need it by ...
    examples:
      - {en: I need it by two o'clock., zh: 我两点前要用。}
      - {en: Today! I have a meeting at two., zh: 今天！我两点有个会。}
      - {en: As soon as possible., zh: 越快越好。}
      - "Tomorrow is too late, my meeting is this afternoon."
      - Before two.
      - "Right now, please."
      - "In an hour, if you can."
    wrong: [I use it for emails., It broke yesterday., I like small computers.]
    reply: {en: Then you can borrow my old spare one., zh: 那你先用我那台旧的备用机吧。}

  - id: desk
    goal: {en: Explain where your desk is., zh: 说明你的工位在哪里。}
    lines:
      A2: {en: "I'll bring it up to you. Where is your desk?", zh: 我给你送上去。你的工位在哪儿？}
      B1: {en: "I'll bring it up, since I need the exercise. How do I find your desk?", zh: 我给你送上去，正好活动活动。你的工位怎么找？}
    starter: My desk is ...
    examples:
      - {en: "My desk is on the third floor, by the window.", zh: 我的工位在三楼，靠窗。}
      - {en: Next to the kitchen., zh: 茶水间旁边。}
      - {en: Room 205., zh: 205 室。}
      - Come out of the lift and turn left.
      - I sit behind the printer.
      - "In the sales office, near the door."
      - "Second floor, opposite the meeting room."
    wrong: [My desk is very tidy., I'm here until five., I need a mouse too.]
    reply: {en: I'll find it., zh: 我能找到。}

events:
  - id: coffee
    after: when
    chance: 0.6
    goal: {en: Say if you spilled anything on it., zh: 说说你有没有把东西洒在电脑上。}
    lines:
      A2: {en: "Now, tell me the truth. Did you spill a drink on it?", zh: 跟我说实话。你是不是把饮料洒上去了？}
      B1: {en: "Be honest, I won't tell your boss. Has it had any coffee recently?", zh: 说实话吧，我不告诉你老板。它最近是不是“喝”过咖啡？}
    starter: "No, I didn't ..."
    examples:
      - {en: "No, I didn't spill anything.", zh: 没有，我什么都没洒。}
      - {en: "Yes, a little tea. Sorry!", zh: 洒了一点茶。对不起！}
      - {en: Never!, zh: 绝对没有！}
      - Maybe a few drops of water.
      - "No, it's completely dry."
      - I'm afraid I knocked my coffee over.
      - "Of course not, I never drink at my desk."
    wrong: [Coffee is expensive here., The screen is thirteen inches., My boss is away today.]
    reply: {en: "Thank you, that stays between us.", zh: 谢谢，这事就咱俩知道。}

answers:
  - questions: ["Will I lose my files?", "Are my files safe?", "Can I get my documents back?"]
    answer: {en: Your files are safe online., zh: 你的文件都存在云端，很安全。}
  - questions: ["Can I get a new laptop?", "Can you give me a new one?", "Will you replace it?"]
    answer: {en: "Everybody asks, and the answer is no.", zh: 人人都这么问，答案是不行。}
  - questions: ["Where is the power button?", "Which button do I press?", "How do I restart it?"]
    answer: {en: It's the round one at the top right., zh: 右上角那个圆的。}
  - questions: ["How long will it take?", "When can you fix it?", "Can you fix it today?"]
    answer: {en: It will be ready tomorrow afternoon., zh: 明天下午能修好。}
  - questions: ["Do I have to pay?", "How much will it cost?", "Is it free?"]
    answer: {en: "The company pays, so relax.", zh: 公司出钱，放心吧。}
  - questions: ["What's your name?", "Who am I speaking to?", "Who is this?"]
    answer: {en: "I'm Dev, down in the basement.", zh: 我叫德夫，在地下室办公。}

departures:
  - kind: leaving
    reply: {en: "OK, call me back. I'm always here.", zh: 行，回头再打给我。我一直都在。}
  - kind: complaint
    reply: {en: "I know, and I'm sorry. There's only one of me.", zh: 我知道，抱歉。可这儿就我一个人。}
  - kind: question_back
    reply: {en: "Me? My computer is afraid to break.", zh: 我吗？我的电脑可不敢坏。}
  - kind: refusal
    at: [problem, desk]
    reply: {en: I can't help much if I don't know that., zh: 不知道这个，我可帮不上忙。}
    next: stay
  - kind: remark
    examples: [I already restarted it., I tried turning it off and on., I checked the charger.]
    reply: {en: "Yes, that's always my first idea too.", zh: 嗯，我一般也是先试这招。}

closing: {en: See you in ten minutes. Keep it away from drinks!, zh: 十分钟后见。可别让它靠近饮料！}
