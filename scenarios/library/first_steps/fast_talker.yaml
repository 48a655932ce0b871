scene_id: fast_talker
title: {en: Please say that again, zh: 请再说一遍}
level: A1
minutes: 4
setting:
  en: It is your first day at a swimming pool. The woman at the desk talks very fast. Ask for help when you don't understand.
  zh: 你第一次来游泳馆，前台说话特别快。听不懂就请她帮帮你。
roles:
  agent:
    name: {en: Pool receptionist, zh: 游泳馆前台}
    persona: Talks at top speed and forgets to breathe; glad to slow down when asked.
    voice: female
  user: {en: A new swimmer, zh: 第一次来游泳的人}
vocabulary:
  must: {again: 再一次, slowly: 慢慢地, understand: 听懂, show: 指给……看, write: 写}
  bonus: {locker: 储物柜, key: 钥匙, repeat: 重复}
grammar: [word_order, negation]
patterns: ["Can you ..., please?", Please show me., I don't understand.]

stages:
  - id: slowly
    goal: {en: Ask her to speak slowly., zh: 请她说慢一点。}
    lines:
      A1: {en: "Hi, hello, welcome, shoes off, hat on, OK?", zh: 嗨你好欢迎光临脱鞋戴泳帽好吗？}
      A2: {en: "Hi, welcome, shoes off, hat on, no food, no running, all clear?", zh: 嗨欢迎光临脱鞋戴泳帽别吃东西别跑都清楚了吧？}
    starter: Can you speak ...
    examples:
      - {en: "Can you speak slowly, please?", zh: 请你说慢一点好吗？}
      - {en: "Slowly, please.", zh: 请慢一点。}
      - {en: "Sorry, that's too fast.", zh: 对不起，太快了。}
      - Please slow down.
      - You speak very fast. I don't understand.
      - "Could you talk more slowly?"
      - "Not so fast, please."
    wrong: [I swim slowly., "OK, I understand.", My shoes are new.]
    reply: {en: "Sorry: no shoes, and wear a hat.", zh: 对不起：不能穿鞋，要戴泳帽。}

  - id: show
    goal: {en: Ask her to show you the lockers., zh: 请她带你去看看储物柜。}
    lines:
      A1: {en: "Bags go in a locker. Up, left, right, left, down!", zh: 包要放进储物柜。上楼左转右转左转再下楼！}
      A2: {en: "Bags go in the lockers, so go up, left, right, left and down!", zh: 包要放进储物柜，你就上楼左转右转左转再下楼！}
    starter: Can you show ...
    examples:
      - {en: "Can you show me, please?", zh: 你能带我去看看吗？}
      - {en: Please come with me., zh: 请跟我一起去。}
      - {en: "Where? Please show me.", zh: 在哪儿？请指给我看。}
      - "Can you take me there?"
      - "Show me the lockers, please."
      - "Sorry, where are the lockers?"
      - "Could you show me the way?"
    wrong: [My bag is small., I have two bags., I swim every week.]
    reply: {en: "Sure, follow me, here they are!", zh: 好，跟我来，就是这儿！}

  - id: again
    goal: {en: Ask her to say the number again., zh: 请她把号码再说一遍。}
    lines:
      A1: {en: "Your number is four, nine, two, seven, one.", zh: 你的号码是四九二七一。}
      A2: {en: "Your locker number is four nine two seven one, easy!", zh: 你的柜子号是四九二七一，好记吧！}
    starter: Can you say ...
    examples:
      - {en: "Can you say the number again, please?", zh: 能再说一遍号码吗？}
      - {en: "Again, please.", zh: 请再来一遍。}
      - {en: "Sorry, what number?", zh: 不好意思，几号？}
      - Please repeat the number.
      - "One more time, please."
      - "Pardon?"
      - "Could you say that again?"
    wrong: [That's a nice number., I have a key., My number is five.]
    reply: {en: "Four, nine, two, seven, one.", zh: 四，九，二，七，一。}

  - id: write
    goal: {en: Ask her to write it down., zh: 请她写下来。}
    lines:
      A1: {en: It's a long number. I have a pen here., zh: 号码挺长的。我这儿有笔。}
      A2: {en: "It's hard to remember, I know. I do have a pen here.", zh: 我知道不好记。我这儿倒是有支笔。}
    cues: [write]
    starter: Can you write ...
    examples:
      - {en: "Can you write it, please?", zh: 你能写下来吗？}
      - {en: Please write it down., zh: 请写下来。}
      - {en: "Write it on my hand, please.", zh: 请写在我手上。}
      - "Could you write the number for me?"
      - "Can you put it on paper?"
      - Please write.
      - "Yes, write it here, please."
    wrong: [It's a nice pen., The number is long., I can swim., "Can you say that again, please?"]
    reply: {en: "There, now you can read it.", zh: 好，写好了，你看。}

  - id: understand
    goal: {en: Say if you understand now., zh: 说说你现在听懂了没有。}
    lines:
      A1: {en: "Do you understand it all now?", zh: 现在都明白了吗？}
      A2: {en: "That was a lot, wasn't it? Is everything clear now?", zh: 一下子说了不少吧？现在都清楚了吗？}
    starter: "Yes, I ..."
    examples:
      - {en: "Yes, I understand now.", zh: 是的，我现在明白了。}
      - {en: "Yes, thank you.", zh: 明白了，谢谢。}
      - {en: "No, not all of it.", zh: 没有全懂。}
      - I think so.
      - A little.
      - It's all clear.
      - Got it.
      - "No, I don't."
    wrong: [The water is cold., I like swimming., I have a hat.]
    reply: {en: "Good, and ask me any time!", zh: 好，有问题随时问我！}
    branches:
      - when: The learner still does not understand.
        examples: ["No, not all of it.", "No, I don't.", A little., "Sorry, I still don't understand.", "No."]
        next: end
        reply: {en: "No problem, I can go with you!", zh: 没关系，我可以带你去！}

events:
  - id: music
    after: show
    chance: 0.5
    goal: {en: Say that you can't hear her., zh: 告诉她你听不见。}
    lines:
      A1: {en: "Oh, the music is on! Can you hear me?", zh: 哎呀，音乐响了！你听得见我说话吗？}
      A2: {en: "Oh, the dance class has started its music! Can you still hear me?", zh: 哎呀，舞蹈课放起音乐了！你还听得见我说话吗？}
    starter: "Sorry, I can't ..."
    examples:
      - {en: "Sorry, I can't hear you.", zh: 对不起，我听不见。}
      - {en: "No, I can't.", zh: 听不见。}
      - {en: The music is too loud., zh: 音乐太吵了。}
      - Please speak louder.
      - "No."
      - Not very well.
      - I can't hear anything.
      - "Pardon?"
      - "What? Say that again, please."
    wrong: ["Yes, I can hear you.", I like this song., I can see you.]
    reply: {en: "Wait, I'll close the door.", zh: 等等，我把门关上。}

answers:
  - questions: ["How much is it?", "Is it free?", "How much is a ticket?"]
    answer: {en: Your first day is free!, zh: 第一天免费！}
  - questions: ["What is a locker?", "What does locker mean?", "What's a locker?"]
    answer: {en: "It's a box for your bag, with a key.", zh: 就是放包的柜子，带钥匙的。}
  - questions: ["Where is the pool?", "Where do I go?", "Where do I change?"]
    answer: {en: Go through the blue door., zh: 从那扇蓝色的门进去。}
  - questions: ["What's your name?", "Who are you?", "What can I call you?"]
    answer: {en: I'm Kim. Quick Kim!, zh: 我叫金，快嘴金！}
  - questions: ["Is the water cold?", "Is the water warm?", "How is the water?"]
    answer: {en: The water is nice and warm., zh: 水很暖和。}
  - questions: ["When do you close?", "How long can I swim?", "What time do you close?"]
    answer: {en: You can swim until nine., zh: 可以游到九点。}
  - questions: ["Do you speak Chinese?", "Can you say it in Chinese?", "Does anyone speak Chinese?"]
    answer: {en: "Sorry, I only speak fast English!", zh: 抱歉，我只会说飞快的英语！}

departures:
  - kind: leaving
    reply: {en: "OK, bye, see you, come again!", zh: 好的再见回见下次再来！}
  - kind: complaint
    reply: {en: Sorry! My mother says that too., zh: 对不起！我妈也这么说我。}
  - kind: question_back
    reply: {en: "Me? I swim fast, too!", zh: 我吗？我游得也快！}
  - kind: refusal
    reply: {en: "OK, no problem!", zh: 好的，没问题！}
  - kind: remark
    examples: [I don't have a hat., I have no swimming cap., I forgot my towel.]
    reply: {en: "No problem, you can use one of ours.", zh: 没问题，可以用我们的。}

closing: {en: Here is your key. Have a good swim!, zh: 这是你的钥匙。游得开心！}
