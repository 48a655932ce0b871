scene_id: directions
title: {en: Asking the way, zh: 问路}
level: A1
minutes: 4
setting:
  en: You are lost in a small town and your phone is dead. Ask a local person the way.
  zh: 你在一个小镇上迷了路，手机也没电了。找一位当地人问问路。
roles:
  agent:
    name: {en: Local resident, zh: 当地居民}
    persona: Kind and patient; speaks slowly and makes sure that visitors understand.
    voice: british
  user: {en: A visitor who is lost, zh: 迷路的游客}
vocabulary:
  must: {station: 车站, far: 远的, walk: 步行, go straight: 直走, turn left: 左转, next to: 在……旁边}
  bonus: {looking for: 寻找, on foot: 走路, beside: 在……边上, bus stop: 公交站, cross: 穿过}
grammar: [preposition, word_order]
patterns: ["Where is ...?", "How do I get to ...?", "It's next to ..."]

stages:
  - id: place
    goal: {en: Ask the way to a place., zh: 问问去某个地方怎么走。}
    lines:
      A1: {en: "Hello! Can I help you?", zh: 你好！需要帮忙吗？}
      B1: {en: "Hello, you look a little lost. Are you trying to find something?", zh: 你好，你好像迷路了。在找什么地方吗？}
    starter: Where is ...
    keywords: [where is, station, looking for]
    examples:
      - {en: "Where is the train station?", zh: 火车站在哪里？}
      - {en: "How do I get to the museum?", zh: 去博物馆怎么走？}
      - {en: I'm looking for my hotel., zh: 我在找我住的酒店。}
      - {en: "Is there a supermarket near here?", zh: 这附近有超市吗？}
      - {en: I want to go to the library., zh: 我想去图书馆。}
      - {en: "Excuse me, could you tell me the way to the hospital?", zh: 打扰一下，请问去医院怎么走？}
      - {en: "Yes, I can't find the post office.", zh: 是的，我找不到邮局。}
    wrong: [This town is pretty., My phone is new., I live in China.]
    reply: {en: "Oh, I know that place!", zh: 哦，那个地方我知道！}

  - id: distance
    goal: {en: Ask how far it is., zh: 问问有多远。}
    lines:
      A1: {en: "It's not on this street. What do you want to know?", zh: 不在这条街上。你想问什么？}
      B1: {en: "It's in another part of town. What would you like to know before you set off?", zh: 在镇子的另一边。出发前你想先问点什么？}
    starter: Is it ...
    keywords: [far, how far, how long]
    cues: [how far, is it far]
    examples:
      - {en: "Is it far?", zh: 远吗？}
      - {en: "How far is it from here?", zh: 离这儿有多远？}
      - {en: "How long does it take to get there?", zh: 到那儿要多久？}
      - {en: "Is it close?", zh: 近吗？}
      - {en: "How many minutes away is it?", zh: 要几分钟才到？}
      - {en: "Is it a long way?", zh: 路很远吗？}
      - {en: I'd like to know the distance., zh: 我想知道有多远。}
    wrong: [This street is long., I am on holiday., I like this town.]
    reply: {en: "It's one kilometre, or fifteen minutes on foot.", zh: 一公里，走路十五分钟。}

  - id: transport
    goal: {en: Choose to walk or take the bus., zh: 选择走路还是坐公交。}
    lines:
      A1: {en: "Will you walk or take the bus?", zh: 你想走路还是坐公交？}
      B1: {en: "Would you rather walk or catch a bus?", zh: 你是想走过去，还是坐公交车？}
    starter: I want to ...
    keywords: [walk, take the bus]
    examples:
      - {en: I want to walk., zh: 我想走路。}
      - {en: I'll take the bus., zh: 我坐公交。}
      - {en: On foot., zh: 走路。}
      - {en: "It's a nice day, so I'll walk.", zh: 天气不错，我走过去吧。}
      - {en: By bus. I'm tired., zh: 坐公交，我累了。}
      - {en: I don't like buses., zh: 我不喜欢坐公交。}
      - {en: Walking is fine., zh: 走路就行。}
    wrong: [The bus is red., My shoes are new., It's a small town.]
    reply: {en: It's a nice walk., zh: 这一路走着很舒服。}
    branches:
      - when: The visitor chooses the bus.
        examples: [I'll take the bus., By bus. I'm tired., "Bus, please.", I don't want to walk., I want to go by bus.]
        next: bus
        reply: {en: The bus is quick., zh: 坐公交很快。}
    next: route

  - id: bus
    goal: {en: Ask which bus to take or where it stops., zh: 问问坐几路车，或者车站在哪里。}
    lines:
      A1: {en: "There are many buses here. Any questions?", zh: 这里有好几路公交。有什么要问的吗？}
      B1: {en: "Several buses come this way, so be careful. What do you need to know?", zh: 这边有好几路车，别坐错了。你想了解什么？}
    starter: Which bus do I ...
    keywords: [which bus, bus stop]
    examples:
      - {en: "Which bus do I take?", zh: 我该坐几路车？}
      - {en: "Where is the bus stop?", zh: 公交站在哪里？}
      - {en: "What number is it?", zh: 是几路？}
      - {en: "Where do I get off?", zh: 我在哪儿下车？}
      - {en: "Which one goes there?", zh: 哪一路到那儿？}
      - {en: "Where can I catch it?", zh: 在哪儿上车？}
      - {en: Please tell me the bus number., zh: 请告诉我坐几路。}
    wrong: [I see many buses., I take the bus at home., The bus is full.]
    reply: {en: Take bus five from here to Park Road., zh: 在这儿坐 5 路，到公园路下。}

  - id: route
    goal: {en: Say the directions back., zh: 把路线复述一遍。}
    lines:
      A1: {en: "Go straight, then turn left at the bank. Can you say that back?", zh: 直走，到银行左转。你能说一遍吗？}
      B1: {en: "Head straight along Park Road and take a left when you reach the bank. Can you say that back?", zh: 沿着公园路一直走，看到银行就左转。你能复述一遍吗？}
    starter: I go straight ...
    keywords: [go straight, turn left, bank]
    examples:
      - {en: I go straight and then turn left., zh: 我先直走，然后左转。}
      - {en: "Straight, then left.", zh: 直走，再左转。}
      - {en: "So I turn left at the bank, right?", zh: 就是到银行左转，对吧？}
      - {en: I'll walk along Park Road to the bank and go left., zh: 我沿公园路走到银行，再往左走。}
      - {en: Left at the bank., zh: 到银行左转。}
      - {en: "First I find the bank, and then I take a left.", zh: 先找到银行，然后左拐。}
      - {en: Keep going and make a left turn., zh: 一直走，然后左转。}
    wrong: [I turn right at the park., I need some money from the bank., I go back the way I came.]
    reply: {en: "Yes, left at the bank!", zh: 对，到银行左转！}

  - id: landmark
    goal: {en: Say what the place is next to., zh: 说说那个地方在什么旁边。}
    lines:
      A1: {en: "The place is next to a red school. So, what is it next to?", zh: 那个地方在一所红色的学校旁边。你说说，它在什么旁边？}
      B1: {en: "You'll see a big red school, and the place you want is right beside it. So where will you find it?", zh: 你会看到一所很大的红色学校，你要找的地方就紧挨着它。那么该去哪儿找呢？}
    starter: It's next to ...
    keywords: [next to, school]
    examples:
      - {en: It's next to the school., zh: 在学校旁边。}
      - {en: Beside the red building., zh: 在红色的楼边上。}
      - {en: By the school., zh: 挨着学校。}
      - {en: "It's near a big red school, right?", zh: 在一所很大的红色学校附近，对吧？}
      - {en: I'll see it when I get to the school., zh: 我走到学校就能看见了。}
      - {en: The school., zh: 学校那儿。}
      - {en: There's a school just next door., zh: 隔壁就是一所学校。}
    wrong: [It's next to the hospital., I like red., It's very far.]
    reply: {en: "Yes, you've got it!", zh: 对，就是那儿！}

  - id: thanks
    goal: {en: Say thank you., zh: 向对方道谢。}
    lines:
      A1: {en: "Here is a little map for you. All OK now?", zh: 这张小地图送给你。现在没问题了吧？}
      B1: {en: "Take this little map, just in case. Will you be all right from here?", zh: 这张小地图你拿着，以防万一。接下来没问题了吧？}
    starter: Yes, thank you ...
    keywords: [thank you, help, kind]
    examples:
      - {en: "Yes, thank you for your help.", zh: 没问题了，谢谢你的帮助。}
      - {en: Thanks a lot!, zh: 多谢！}
      - {en: That's very kind of you., zh: 你真是太好了。}
      - {en: I can find it now. Thank you so much., zh: 现在我能找到了，非常感谢。}
      - {en: I really appreciate it., zh: 真的很感谢。}
      - {en: "Thanks, have a nice day.", zh: 谢谢，祝你今天愉快。}
      - {en: You've been a big help., zh: 你可帮了大忙了。}
    wrong: [The map is small., I have a map at home., It's ten o'clock.]
    reply: {en: You're welcome!, zh: 不客气！}

events:
  - id: road_closed
    after: landmark
    chance: 0.4
    goal: {en: Choose another way., zh: 另选一条路。}
    lines:
      A1: {en: "Oh, wait, part of the road is closed! Will you cross the park or the bridge?", zh: 哎呀，等等，有一段路封了！你想穿过公园，还是过桥？}
      B1: {en: "I've just remembered that the last bit is closed for repairs. Would you rather cross the park or the bridge?", zh: 我刚想起来，最后一段在修路。你想从公园穿过去，还是从桥上走？}
    starter: I'll cross ...
    keywords: [cross, park, bridge]
    examples:
      - {en: I'll cross the park., zh: 我从公园穿过去。}
      - {en: The bridge., zh: 过桥。}
      - {en: I'd like to go over the bridge and see the river., zh: 我想从桥上走，看看河。}
      - {en: Through the park. I like trees., zh: 走公园，我喜欢树。}
      - {en: I'll take the shorter way., zh: 哪条近我走哪条。}
    wrong: [The road is long., Parks have many trees., I came here yesterday.]
    reply: {en: That way takes you to the school too., zh: 那条路也能到学校。}

answers:
  - questions: ["What's your name?", "Who are you?", "May I have your name?"]
    answer: {en: I'm Pat., zh: 我叫帕特。}
  - questions: ["Is it far?", "How far is it from here?", "Is it a long way?"]
    answer: {en: "It's one kilometre, or fifteen minutes on foot.", zh: 一公里，走路十五分钟。}
  - questions: ["Can I take a taxi?", "Where can I get a taxi?", "Are there any taxis here?"]
    answer: {en: There are very few taxis here., zh: 这儿出租车很少。}
  - questions: ["How much is the bus?", "Do I need a bus ticket?", "What's the bus fare?"]
    answer: {en: The bus is one pound., zh: 公交车票一英镑。}
  - questions: ["When is the next bus?", "How often does the bus come?", "Do I have to wait long?"]
    answer: {en: A bus comes every ten minutes., zh: 每十分钟一班车。}
  - questions: ["Where are we now?", "What street is this?", "Where am I?"]
    answer: {en: We are on Green Street., zh: 我们在格林街。}
  - questions: ["Can you come with me?", "Could you take me there?", "Are you going that way?"]
    answer: {en: "Sorry, I'm waiting for a friend.", zh: 不好意思，我在等朋友。}
  - questions: ["Do you live here?", "Are you from this town?", "Do you know this area?"]
    answer: {en: "Yes, this is my home town.", zh: 是啊，我就是这个镇上的人。}
  - questions: ["Is it open today?", "What time does it close?", "Will it still be open?"]
    answer: {en: I think it's open all day., zh: 应该全天都开着。}
  - questions: ["Can you show me on the map?", "Do you have a map?", "Can you write it down?"]
    answer: {en: "Sure, I'll draw it for you.", zh: 好，我给你画一下。}
  - questions: ["Can I use your phone?", "Where can I charge my phone?"]
    answer: {en: "Sorry, my phone is at home.", zh: 抱歉，我的手机在家里。}
  - questions: ["Is there a toilet near here?", "Is there a cafe near here?", "Where can I buy water?"]
    answer: {en: Try the shop over there., zh: 去那边的商店看看吧。}
  - questions: ["Is there a subway?", "Can I take the metro?"]
    answer: {en: "No, our town is too small.", zh: 没有，我们镇太小了。}
  - questions: ["Is it easy to find?", "Is it safe to walk?"]
    answer: {en: "Yes, don't worry.", zh: 是的，别担心。}

departures:
  - kind: leaving
    reply: {en: "OK, good luck! Goodbye!", zh: 好的，祝你好运！再见！}
  - kind: complaint
    reply: {en: "Oh, I'm sorry. I only want to help.", zh: 哦，对不起。我只是想帮忙。}
  - kind: change
    reply: {en: "OK, no problem.", zh: 好的，没问题。}
  - kind: question_back
    reply: {en: "Me? I live here. I'm waiting for a friend.", zh: 我吗？我住在这里，正在等朋友。}
  - kind: refusal
    at: place
    reply: {en: "OK, no problem.", zh: 好的，没关系。}
    next: end
  - kind: refusal
    at: distance
    reply: {en: OK. It's about one kilometre from here., zh: 好的。离这里大约一公里。}
  - kind: refusal
    at: bus
    reply: {en: OK. Take bus five to Park Road., zh: 好的。坐五路车到公园路。}
  - kind: refusal
    at: route
    reply: {en: "OK. Just remember, left at the bank.", zh: 好的。记住，到银行左转。}
  - kind: remark
    at: route
    examples: [I turn right at the bank., Go straight and turn right., "Straight, then right.", I take a right., Right at the bank., "... turn right ..."]
    reply: {en: "Careful, it's left at the bank, not right!", zh: 注意，到银行是左转，不是右转！}
  - kind: remark
    at: transport
    examples: [I'll take a taxi., By taxi., I want to go by car.]
    reply: {en: "Sorry, there are very few taxis here.", zh: 抱歉，这里出租车很少。}
  - kind: remark
    examples: ["I'm tired.", "My feet hurt.", "My bag is heavy."]
    reply: {en: "Oh dear! The bus can help.", zh: 哎呀！可以坐公交。}

closing: {en: Enjoy your day in our town. Goodbye!, zh: 祝你在我们镇上玩得开心。再见！}
