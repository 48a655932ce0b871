scene_id: holiday_photo
title: {en: Asking someone to take your photo, zh: 请人帮忙拍照}
level: A1
minutes: 4
setting:
  en: "You are alone at a famous old bridge, and you want a photo of yourself. A friendly old man is standing near you."
  zh: 你一个人来到一座有名的古桥，想给自己拍张照。旁边站着一位和善的老先生。
roles:
  agent:
    name: {en: Friendly tourist, zh: 热心的游客}
    persona: "Walter, eighty, delighted to help and hopeless with phones."
    voice: male
  user: {en: A tourist, zh: 游客}
vocabulary:
  must: {take a photo: 拍照, press: 按, bridge: 桥, again: 再一次, smile: 微笑}
  bonus: {button: 按钮, behind: 在……后面, left: 左边}
grammar: [preposition, article]
patterns: ["Can you take ...?", Press the ..., "One more, please."]

stages:
  - id: request
    goal: {en: Ask him to take a photo of you., zh: 请他帮你拍张照。}
    lines:
      A1: {en: "Hello! Your arm is too short for that phone. Can I help?", zh: 你好！你举着手机，胳膊不够长呀。要帮忙吗？}
      A2: {en: "Hello there, I think your arm is too short for a good picture! Can I help?", zh: 你好，我看你的胳膊不够长，拍不好照片呀！要帮忙吗？}
    starter: Can you take ...
    examples:
      - {en: "Can you take a photo of me?", zh: 您能帮我拍张照吗？}
      - {en: "Yes, a photo, please.", zh: 好啊，请帮我拍张照。}
      - {en: "Could you take my picture?", zh: 能帮我照张相吗？}
      - "Yes, please."
      - "Thank you! I want a picture here."
      - "Would you mind taking one for me?"
      - Please take a photo with my phone.
    wrong: [My phone is new., My arm is OK., It's a nice day.]
    reply: {en: "I'd love to!", zh: 非常乐意！}

  - id: button
    goal: {en: Tell him what to press., zh: 告诉他按哪里。}
    lines:
      A1: {en: "Oh, this is not like my old camera. What do I do?", zh: 哦，这跟我的老相机不一样。我该怎么弄？}
      A2: {en: "My own camera is fifty years old. How does this thing work?", zh: 我自己的相机都用了五十年了。这东西怎么用？}
    starter: Press the ...
    cues: [press]
    examples:
      - {en: Press the white button., zh: 按白色的按钮。}
      - {en: Just touch here., zh: 点这里就行。}
      - {en: This one., zh: 按这个。}
      - Tap the big circle.
      - Hold it like this and push the button.
      - "Look at the screen, then press here."
      - It's easy. Use the round button.
    wrong: [Your camera is old., I bought it in China., The bridge is long.]
    reply: {en: "Oh, how clever!", zh: 哦，真先进！}

  - id: background
    goal: {en: Say what you want in the photo with you., zh: 说说你想和什么合影。}
    lines:
      A1: {en: "What do you want behind you? The bridge or the river?", zh: 你想用什么当背景？桥还是河？}
      A2: {en: "What would you like behind you, the bridge, the river or the town?", zh: 你想用什么当背景，桥、河，还是小镇？}
    starter: I want the ...
    cues: [bridge, river]
    examples:
      - {en: I want the bridge behind me., zh: 我想用桥当背景。}
      - {en: The river., zh: 河。}
      - {en: "Both, please.", zh: 两个都要。}
      - "Can you get the whole bridge?"
      - Me and the old town.
      - The water and the boats.
      - "Everything, if you can."
    wrong: [I can swim., The bridge is very old., I want a coffee.]
    reply: {en: "One, two, three, smile!", zh: 一、二、三，笑！}

  - id: result
    goal: {en: "Tell him what is wrong, or ask him to try again.", zh: 告诉他哪里没拍好，或者请他再拍一张。}
    lines:
      A1: {en: "I can see your feet, but not your head. Is that OK?", zh: 拍到了你的脚，可是没有头。这样行吗？}
      A2: {en: "Here it is, a lovely picture of your shoes! Is that what you wanted?", zh: 拍好了，你的鞋照得可真好看！你要的是这样的吗？}
    starter: One more ...
    examples:
      - {en: "One more, please.", zh: 请再拍一张。}
      - {en: "Sorry, I can't see my face.", zh: 不好意思，看不到我的脸。}
      - {en: "Can you try again?", zh: 您能再试一次吗？}
      - "Where is my head?"
      - "Not really. Hold it higher, please."
      - "Again, please!"
      - "Could you take another one?"
    wrong: [I have new shoes., My head hurts., You are very tall.]
    reply: {en: "There, now you have a head!", zh: 好了，这下有头了！}

  - id: offer
    goal: {en: Offer to take a photo of him., zh: 主动提出帮他拍照。}
    lines:
      A1: {en: My wife is here too. We have no photo of us together., zh: 我太太也在这儿。我们俩还没有合影呢。}
      A2: {en: "My wife and I got married here fifty years ago. We haven't got a photo together today.", zh: 五十年前，我和太太就是在这儿结的婚。今天我们还没有合影呢。}
    starter: Can I take ...
    examples:
      - {en: "Can I take one for you?", zh: 我帮你们拍一张好吗？}
      - {en: Let me help you., zh: 我来帮你们。}
      - {en: Give me your camera., zh: 把相机给我吧。}
      - "I can take it!"
      - "Do you want a photo together?"
      - "Stand over there, and I'll take your picture."
      - Now it's my turn to help.
    wrong: [Your wife has a nice hat., Take another photo of me., I am not married.]
    reply: {en: "Oh, how kind of you!", zh: 哦，你真是太好了！}

events:
  - id: own_face
    after: button
    chance: 0.5
    goal: {en: Tell him to turn the phone round., zh: 告诉他把手机转过来。}
    lines:
      A1: {en: "Oh, I see an old man! That's me! What do I do now?", zh: 咦，我看到一个老头！是我呀！现在怎么办？}
      A2: {en: "Oh dear, all I can see is my own nose! What do I do now?", zh: 哎呀，我只看得见自己的鼻子！现在怎么办？}
    starter: Turn the ...
    examples:
      - {en: Turn the phone round., zh: 把手机转过来。}
      - {en: Use the other side., zh: 用另一面。}
      - {en: Let me change it., zh: 我来调一下。}
      - Press this little arrow.
      - That's the front camera. Switch it.
      - "Turn it around, please."
      - "Give it to me, and I'll fix it."
    wrong: [You are not old., I have a small nose., Turn left at the bank.]
    reply: {en: "Ah, there you are!", zh: 啊，看到你了！}

answers:
  - questions: ["What's your name?", "Who are you?", "What can I call you?"]
    answer: {en: I'm Walter., zh: 我叫沃尔特。}
  - questions: ["Where are you from?", "Do you live here?", "Are you a tourist?"]
    answer: {en: I'm on holiday from Scotland., zh: 我从苏格兰来度假。}
  - questions: ["How old is the bridge?", "Why is it famous?", "What's this bridge?"]
    answer: {en: "It's six hundred years old, older than me!", zh: 它有六百年了，比我还老！}
  - questions: ["Where should I stand?", "Is here OK?", "Should I move?"]
    answer: {en: Right there is perfect., zh: 站那儿就正好。}
  - questions: ["Can I see it?", "How does it look?", "Do I look OK?"]
    answer: {en: "You look great, but I'm no expert.", zh: 你很上相，不过我可不是行家。}
  - questions: ["What else can I see here?", "Where should I go next?", "Is there a good cafe?"]
    answer: {en: Try the little cafe by the river., zh: 去河边那家小咖啡馆看看吧。}

departures:
  - kind: leaving
    reply: {en: "Of course. Enjoy your day!", zh: 好的。祝你玩得开心！}
  - kind: complaint
    reply: {en: "Sorry, phones and I are not friends.", zh: 抱歉，我跟手机合不来。}
  - kind: question_back
    reply: {en: "Me? I like it all, I'm on holiday!", zh: 我吗？我都喜欢，度假嘛！}
  - kind: refusal
    reply: {en: That's quite all right., zh: 完全没关系。}
  - kind: remark
    examples: [Be careful with my phone., "Don't drop it!", Please hold it well.]
    reply: {en: "Don't worry, I have it in both hands.", zh: 放心，我两只手拿着呢。}

closing: {en: "What a nice day this is. Have a lovely trip!", zh: 今天真是美好的一天。祝你旅途愉快！}
