scene_id: missed_dinner
title: {en: Apologising to a friend, zh: 向朋友道歉}
level: B1
minutes: 5
setting:
  en: "Last night you missed your close friend's birthday dinner, and did not call. Ring her and put it right."
  zh: 昨晚你没去好朋友的生日晚餐，连电话也没打。给她打个电话，跟她和好。
roles:
  agent:
    name: {en: Friend, zh: 朋友}
    persona: Hurt and hiding it behind dry jokes; warms up when she hears something honest.
    voice: female
  user: {en: The friend who did not come, zh: 失约的朋友}
vocabulary:
  must: {apologise: 道歉, forget: 忘记, fault: 过错, upset: 难过的, make it up to: 补偿}
  bonus: {excuse: 借口, let down: 让……失望, forgive: 原谅}
grammar: [tense, verb_form]
patterns: [I'm really sorry I ..., I should have ..., Let me make it up to you.]

stages:
  - id: sorry
    goal: {en: Apologise for last night., zh: 为昨晚的事道歉。}
    lines:
      A2: {en: "Oh, it's you. So your phone does work.", zh: 哦，是你啊。原来你的手机没坏。}
      B1: {en: "Oh, look who it is. So your phone does work after all.", zh: 哟，瞧瞧这是谁。原来你的手机没坏啊。}
    starter: I'm really sorry ...
    examples:
      - {en: I'm really sorry I missed your dinner., zh: 真对不起，我没去参加你的生日晚餐。}
      - {en: Sorry about last night., zh: 昨晚的事对不起。}
      - {en: I'm calling to apologise., zh: 我是打来道歉的。}
      - I'm so sorry.
      - I feel terrible. Please forgive me.
      - I owe you a big apology.
      - "I know, it's my fault. I should have come."
      - I'm really sorry. I had to work late and my phone died.
    wrong: ["Yes, it's a new phone.", "How was your weekend?", "What's for dinner?"]
    reply: {en: "Well, that's a start.", zh: 嗯，这还算句话。}

  - id: reason
    goal: {en: Explain what happened., zh: 解释一下是怎么回事。}
    lines:
      A2: {en: "We waited for an hour. What happened?", zh: 我们等了一个小时。到底怎么回事？}
      B1: {en: "We didn't order for an hour because of you. What on earth happened?", zh: 为了等你，我们一个小时都没点菜。到底怎么回事？}
    cues: [because, forgot, fell asleep, work late]
    starter: I had to ...
    examples:
      - {en: "I had to work late, and I lost track of time.", zh: 我得加班，忙得忘了时间。}
      - {en: "Honestly, I forgot.", zh: 说实话，我忘了。}
      - {en: I thought it was tonight., zh: 我以为是今晚。}
      - I fell asleep on the sofa.
      - My son was ill and we went to the doctor.
      - My train broke down and my phone died.
      - I have no excuse. I mixed up the dates.
    wrong: [It was your birthday., An hour is a long time., I hope the food was good.]
    reply: {en: "Well, at least now I know.", zh: 好吧，至少现在我知道了。}

  - id: feelings
    goal: {en: Show that you understand how she felt., zh: 表示你理解她的感受。}
    lines:
      A2: {en: "I kept a seat for you all night. Do you know how that felt?", zh: 我给你留了一晚上的位子。你知道那是什么感觉吗？}
      B1: {en: "I sat next to an empty chair all evening, telling everyone you were coming. Can you imagine how that felt?", zh: 我一晚上都挨着一把空椅子，还跟大家说你会来。你能想象那是什么感觉吗？}
    starter: You must have felt ...
    examples:
      - {en: You must have felt really let down., zh: 你一定特别失望。}
      - {en: It must have been awful., zh: 那一定很难受。}
      - {en: I'd be upset too., zh: 换了我也会难过。}
      - I know I hurt you.
      - You have every right to be angry.
      - "Lonely and embarrassed, I guess."
      - I understand. You thought I didn't care.
    wrong: [It was only a dinner., The chairs there are comfortable., I felt fine.]
    reply: {en: "Thank you, I needed to hear that.", zh: 谢谢，我就想听这句话。}

  - id: evening
    goal: {en: Ask about her evening., zh: 问问她昨晚过得怎么样。}
    lines:
      A2: {en: "Anyway, it wasn't all bad. You missed something very funny.", zh: 不过也不全是坏事。你错过了一件特别好笑的事。}
      B1: {en: "Anyway, it wasn't a total disaster. You missed quite a moment, actually.", zh: 不过也不算太糟。说真的，你错过了精彩的一幕。}
    starter: What happened ...
    examples:
      - {en: "What happened at the dinner?", zh: 晚餐上发生什么了？}
      - {en: Tell me!, zh: 快告诉我！}
      - {en: "What did I miss?", zh: 我错过什么了？}
      - "Really? What was it?"
      - "How was the party?"
      - "Go on, I want to hear everything."
      - "Did you have a good time?"
    wrong: [I had a quiet night., I miss my family., That restaurant is expensive.]
    reply: {en: The waiter dropped my cake and sang to the wrong table!, zh: 服务员把我的蛋糕摔了，还对着别的桌唱生日歌！}

  - id: amends
    goal: {en: Offer a way to make it up to her., zh: 提出一个补偿她的办法。}
    lines:
      A2: {en: "I'm still a little angry. What are you going to do about it?", zh: 我还是有点生气。你打算怎么办？}
      B1: {en: "You're not forgiven yet, you know. How are you planning to make it up to me?", zh: 我可还没原谅你呢。你打算怎么补偿我？}
    cues: [make it up, treat you, take you out]
    starter: Let me take you ...
    examples:
      - {en: Let me take you out for dinner this weekend., zh: 这周末我请你吃饭吧。}
      - {en: I'll bake you a new cake., zh: 我给你重新烤个蛋糕。}
      - {en: "How about a film? My treat.", zh: 看电影怎么样？我请客。}
      - "Hot pot, on me."
      - I'll cook for you at my place.
      - "You choose anything, and I'll pay."
      - I'm bringing your present over right now.
    wrong: [You should buy me dinner., Don't be so angry., My birthday is in May.]
    reply: {en: "Hmm, that might just work.", zh: 嗯，这还差不多。}

events:
  - id: promise
    after: amends
    chance: 0.7
    goal: {en: Say how you will remember this time., zh: 说说这次你怎么保证不忘。}
    lines:
      A2: {en: "But how do I know you won't forget?", zh: 可我怎么知道你不会忘？}
      B1: {en: "But how do I know you'll actually turn up this time?", zh: 可我怎么知道你这次真的会出现？}
    starter: I'll set ...
    examples:
      - {en: I'll set three alarms on my phone., zh: 我会在手机上设三个闹钟。}
      - {en: It's already in my calendar., zh: 已经记在我的日历上了。}
      - {en: I'll write it on my hand., zh: 我写在手上。}
      - I'll call you that morning.
      - I'm taking the whole day off.
      - I promise. I'll be there early.
      - I'll come and pick you up myself.
    wrong: [I often forget things., You have a good memory., It was last night.]
    reply: {en: I'll hold you to that., zh: 这话我可记住了。}

answers:
  - questions: ["Are you angry?", "Are you angry with me?", "Are you still mad at me?", "Can you forgive me?"]
    answer: {en: I'm more sad than angry. Keep talking., zh: 与其说生气，不如说难过。你接着说。}
  - questions: ["Who came?", "Who was there?", "How many people came?"]
    answer: {en: "Seven people, and one empty chair.", zh: 七个人，外加一把空椅子。}
  - questions: ["Is this a good time?", "Can you talk?", "Are you busy?"]
    answer: {en: I've got a few minutes., zh: 我有几分钟。}
  - questions: ["When are you free?", "Are you free this weekend?", "What day suits you?"]
    answer: {en: I'm free on Saturday., zh: 我周六有空。}
  - questions: ["What present do you want?", "What would you like for your birthday?", "Did you get nice presents?"]
    answer: {en: I got six candles. I only wanted you there., zh: 我收到了六支香薰蜡烛。其实我只想要你到场。}
  - questions: ["Is that you?", "Who is this?", "What's your name?"]
    answer: {en: "It's Zoe. You called me, remember?", zh: 我是佐伊。是你打给我的，记得吗？}

departures:
  - kind: leaving
    reply: {en: Right. Call me when you have time for me., zh: 行。等你有空理我了再打来。}
  - kind: complaint
    reply: {en: Maybe I am being hard on you. It just hurt., zh: 也许我是说重了，可我真的很难过。}
  - kind: question_back
    reply: {en: "Me? I'd have called, at least.", zh: 我吗？我至少会打个电话。}
  - kind: refusal
    at: sorry
    reply: {en: Then I'm not sure why you rang., zh: 那我就不明白你打来干什么了。}
    next: stay
  - kind: remark
    examples: [Happy birthday!, Happy birthday for yesterday., Happy late birthday!]
    reply: {en: Thanks. Only one day late., zh: 谢谢，也就晚了一天。}

closing: {en: "All right, you're forgiven. I missed you, you know.", zh: 好啦，原谅你了。我其实挺想你的。}
