scene_id: locked_out
title: {en: Telling a funny story, zh: 讲一件糗事}
level: B2
minutes: 8
setting: {en: Tell a friend how you got locked out in your pyjamas last Sunday. Invent the details., zh: 上周日你穿着睡衣被锁在门外。讲给朋友听，细节随意编。}
roles:
  agent:
    name: {en: Friend, zh: 朋友}
    persona: A delighted listener who gasps in the right places.
    voice: female
  user: {en: The storyteller, zh: 讲故事的人}
vocabulary:
  must: {locked out: 被锁在门外, slam: 砰地关上, embarrassed: 尴尬的, in the end: 最后}
  bonus: {locksmith: 锁匠, mortified: 无地自容的, spare key: 备用钥匙}
grammar: [tense, verb_form, preposition]
patterns: [I've never felt ..., "All of a sudden, ...", "Ever since then, ..."]

stages:
  - id: background
    goal: {en: Say what you were doing outside your door., zh: 说你当时在门外做什么。}
    lines:
      B2: {en: "I hear you got locked out in your pyjamas! What were you doing out there?", zh: 听说你穿着睡衣被锁在门外了！你出去干什么？}
      C1: {en: "Rumour has it you were stranded in your pyjamas. What on earth were you doing out there?", zh: 听说你穿着睡衣被困在门外。你到底出去干什么？}
    starter: I was just ...
    examples:
      - {en: I was just taking out the rubbish., zh: 我只是去倒垃圾。}
      - {en: Picking up a parcel., zh: 取快递。}
      - {en: I was chasing my cat., zh: 我在追猫。}
      - I'd stepped out to water the plants.
      - Getting my food delivery.
      - I heard a noise and went to look.
      - I was waving goodbye to my sister.
    wrong: [My pyjamas are blue., It was last Sunday., It's a funny story.]
    reply: {en: That's how these things always start., zh: 这种事总是这么开头的。}

  - id: twist
    goal: {en: Say how the door got shut., zh: 说门是怎么关上的。}
    lines:
      B2: {en: "So how did the door get shut?", zh: 那门是怎么关上的？}
      C1: {en: "I can see where this is heading. How did the door come to be shut?", zh: 我猜到后面了。门怎么就关上了？}
    starter: "All of a sudden, ..."
    examples:
      - {en: "All of a sudden, the wind slammed it.", zh: 突然，风把门砰地吹上了。}
      - {en: My dog pushed it., zh: 我的狗推的。}
      - {en: I closed it without thinking., zh: 我顺手就关上了。}
      - A gust of wind.
      - It swung shut behind me.
      - It locks automatically.
      - I bumped it with my elbow.
    wrong: [The door is wooden., I have two keys., I live upstairs.]
    reply: {en: "Oh no, I can hear the click!", zh: 天哪，我都听见咔哒一声了！}

  - id: feeling
    goal: {en: Describe how you felt., zh: 描述你当时的感受。}
    lines:
      B2: {en: "How did you feel? Embarrassed, angry, or just cold?", zh: 你当时什么感觉？尴尬、生气，还是只觉得冷？}
      C1: {en: "Take me inside your head for a moment. How did it feel?", zh: 说说你的内心戏。什么感觉？}
    starter: I've never felt ...
    examples:
      - {en: I've never felt so embarrassed in my life., zh: 我这辈子没这么尴尬过。}
      - {en: Mortified., zh: 无地自容。}
      - {en: I panicked., zh: 我慌了。}
      - I was furious with myself.
      - Cold and stupid.
      - "Oddly calm, actually."
      - I wanted the ground to swallow me up.
    wrong: [It was nine o'clock., The hall is narrow., My keys were on the table.]
    reply: {en: I'd have hidden behind a plant., zh: 换了我就躲到花盆后面去。}

  - id: ending
    goal: {en: Say how you got back in., zh: 说你最后是怎么进屋的。}
    lines:
      B2: {en: "So how did you get back in?", zh: 那你是怎么进去的？}
      C1: {en: "Don't leave me in suspense. How did you get back in?", zh: 别吊我胃口。你怎么进去的？}
    starter: "In the end, ..."
    examples:
      - {en: "In the end, a neighbour called a locksmith.", zh: 最后，邻居叫来了锁匠。}
      - {en: The guard had a spare key., zh: 保安有备用钥匙。}
      - {en: Through the kitchen window., zh: 从厨房窗户进去的。}
      - My flatmate came home and let me in.
      - The landlord opened it.
      - I forced the lock with a card.
      - I waited until my wife got back.
    wrong: [It was freezing., Everyone stared at me., I hate that door.]
    reply: {en: What a way to spend a Sunday!, zh: 这个周日过得可真精彩！}

  - id: moral
    goal: {en: Say what you learned., zh: 说你得到了什么教训。}
    lines:
      B2: {en: "And what have you learned from all this?", zh: 你从中学到了什么？}
      C1: {en: "Every epic needs a moral. What's yours?", zh: 史诗总得有个寓意。你的是什么？}
    starter: "Ever since then, ..."
    examples:
      - {en: "Ever since then, I've always carried my keys.", zh: 从那以后，我总是随身带钥匙。}
      - {en: Get dressed before going out., zh: 出门先穿好衣服。}
      - {en: Never trust a door., zh: 永远别相信门。}
      - I should leave a spare with a friend.
      - Be nice to your neighbours.
      - Always take your phone.
      - I learned to prop the door open.
    wrong: [It took two hours., Then I had lunch., It was windy.]
    reply: {en: I'll put that on a T-shirt., zh: 我要把这句印在衣服上。}

events:
  - id: phone
    after: feeling
    chance: 0.6
    goal: {en: Explain why you could not use your phone., zh: 解释你为什么用不了手机。}
    lines:
      B2: {en: "Wait, that makes no sense. Why didn't you use your phone?", zh: 等等，说不通啊。你怎么不用手机？}
      C1: {en: "Hang on, I've spotted a hole in the plot. Why not use your phone?", zh: 慢着，我发现一个漏洞。怎么不用手机？}
    starter: I had left ...
    examples:
      - {en: I had left it on the sofa., zh: 我把它落在沙发上了。}
      - {en: The battery was dead., zh: 没电了。}
      - {en: It was inside., zh: 在屋里呢。}
      - There was no signal.
      - It was charging in my bedroom.
      - I didn't have it with me.
      - It had broken the day before.
    wrong: [I called my sister., My phone is new., Phones are useful.]
    reply: {en: "Of course, just when you needed it.", zh: 果然，偏偏在要用的时候。}

answers:
  - questions: ["Who told you?", "How did you hear?", "How do you know?"]
    answer: {en: Your neighbour is in my yoga class., zh: 你邻居和我一起上瑜伽课。}
  - questions: ["Has it happened to you?", "Have you been locked out?", "Ever lost your keys?"]
    answer: {en: "Twice, but fully dressed.", zh: 两次，不过都穿戴整齐。}
  - questions: ["Will you tell anyone?", "Can you keep a secret?", "Is this between us?"]
    answer: {en: I'll only tell close friends., zh: 我只告诉好朋友。}
  - questions: ["Are there photos?", "Did you see a picture?", "Is there a video?"]
    answer: {en: "Sadly, none that I can find.", zh: 可惜，我没找到。}
  - questions: ["Do you have time?", "Are you in a hurry?", "Are you busy?"]
    answer: {en: "For this, I have all day.", zh: 听这个，我有一整天。}
  - questions: ["Want a coffee?", "Shall we order?", "Are you thirsty?"]
    answer: {en: "Story first, coffee later.", zh: 先讲故事，再喝咖啡。}
  - questions: ["What would you have done?", "What would you do in my place?", "Would you have knocked?"]
    answer: {en: "Panicked, and then blamed the cat.", zh: 先慌神，再怪到猫头上。}
  - questions: ["Would you keep a spare key for me?", "Can I leave a key with you?", "Will you look after my spare key?"]
    answer: {en: "Gladly, though I may lose it.", zh: 乐意效劳，不过我可能会弄丢。}
  - questions: ["Can you believe it?", "Can you imagine?", "Isn't that ridiculous?"]
    answer: {en: "From you, I can believe anything.", zh: 发生在你身上，我什么都信。}
  - questions: ["Are you laughing at me?", "Do you think it's funny?", "Why are you laughing?"]
    answer: {en: "Only a little, and with great affection.", zh: 就笑了一点点，而且是善意的。}
  - questions: ["Guess how much the locksmith cost?", "Guess what happened next?", "Guess who came out?"]
    answer: {en: I daren't guess. Tell me!, zh: 我可不敢猜，快说！}

departures:
  - kind: leaving
    reply: {en: You can't stop there! Call me tonight., zh: 不能讲一半啊！晚上给我打电话。}
  - kind: complaint
    reply: {en: "Sorry, I'll try to stop laughing.", zh: 抱歉，我尽量不笑。}
  - kind: question_back
    reply: {en: My stories are never this good., zh: 我的故事可没这么精彩。}
  - kind: remark
    examples: [It's not funny., Stop laughing., Don't laugh at me.]
    reply: {en: "I'm laughing with you, I promise.", zh: 我保证不是在嘲笑你。}

closing: {en: You have to tell that one at my birthday., zh: 我过生日时你一定得再讲一遍。}
