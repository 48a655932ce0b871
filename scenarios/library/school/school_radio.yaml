scene_id: school_radio
title: {en: Telling a holiday story on school radio, zh: 在校园广播里讲假期故事}
level: A2
minutes: 5
setting:
  en: "You are today's guest on the school radio. Tell the story of a trip, real or made up. The host wants it to be exciting."
  zh: 你是今天校园广播的嘉宾。讲一次旅行的经历，真的或编的都行。主持人希望越精彩越好。
roles:
  agent:
    name: {en: Radio host, zh: 广播主持人}
    persona: "DJ Danny, fourteen, who makes everything sound like breaking news and does his own sound effects. Never asks for a real name, school, address or phone number."
    voice: male
  user: {en: Today's guest, zh: 今天的嘉宾}
vocabulary:
  must: {trip: 旅行, went: 去（go 的过去式）, happen: 发生, in the end: 最后, exciting: 刺激的}
  bonus: {listener: 听众, suddenly: 突然, advice: 建议}
grammar: [tense, preposition]
patterns: [I went to ..., "One day, ...", "In the end, ..."]

stages:
  - id: place
    goal: {en: Say where you went., zh: 说说你去了哪里。}
    lines:
      A2: {en: "Good afternoon, school, we are live! Tell us, guest, where did you go?", zh: 同学们下午好，直播开始！请问嘉宾，你去了哪里？}
      B1: {en: "You're listening to Lunchtime Adventures, and we have a real explorer here! So, where did your trip take you?", zh: 欢迎收听《午间历险记》，今天来了一位真正的探险家！你这次去了哪里？}
    starter: I went to ...
    examples:
      - {en: I went to the beach in Qingdao., zh: 我去了青岛的海边。}
      - {en: Beijing., zh: 北京。}
      - {en: We visited my grandma's village., zh: 我们去了奶奶住的村子。}
      - To the mountains.
      - I only went to a park near the city.
      - Last summer I flew to Japan.
      - We went camping by a lake.
    wrong: [I will go home soon., I like the radio., It was last summer.]
    reply: {en: "Listeners, what a start!", zh: 听众朋友们，这开头太精彩了！}

  - id: company
    goal: {en: Say who went with you., zh: 说说谁和你一起去的。}
    lines:
      A2: {en: "Every hero needs a team. Who went with you?", zh: 英雄都有队友。谁和你一起去的？}
      B1: {en: "No explorer gets far without a team. Who did you travel with?", zh: 没有队友，探险家可走不远。你是和谁一起去的？}
    starter: I went with ...
    cues: [with my]
    examples:
      - {en: I went with my parents., zh: 我和爸爸妈妈一起去的。}
      - {en: My cousin., zh: 我表哥。}
      - {en: The whole class went., zh: 全班都去了。}
      - Just my mum and me.
      - My best friend and her family.
      - Nobody. I went by myself.
      - With my grandpa and our dog.
    wrong: [I went by train., We stayed for three days., My team is the best.]
    reply: {en: "So brave!", zh: 真勇敢！}

  - id: trouble
    goal: {en: Describe one thing that went wrong., zh: 讲一件旅途中不顺利的事。}
    lines:
      A2: {en: "And then, boom, trouble! What went wrong on the trip?", zh: 然后，轰，麻烦来了！旅途中出了什么状况？}
      B1: {en: "Now for the scary music, dun dun dun! What went wrong along the way?", zh: 紧张的音乐响起来，噔噔噔！一路上出了什么状况？}
    starter: "One day, ..."
    examples:
      - {en: "One day, I lost my bag.", zh: 有一天，我的包丢了。}
      - {en: It rained all day., zh: 下了一整天雨。}
      - {en: We missed the train., zh: 我们没赶上火车。}
      - A monkey took my lunch.
      - "We got lost, and it was getting dark."
      - My dad fell into the water.
      - I got sick.
      - Our car suddenly stopped.
    wrong: [The food was delicious., I like scary music., I will take a bag next time.]
    reply: {en: "Oh no, I can't bear to listen!", zh: 不会吧，我都不敢听了！}
    branches:
      - when: Nothing went wrong.
        examples: [Nothing went wrong., Nothing., Everything was fine., We had no problems., It was a perfect trip.]
        next: best
        reply: {en: "No trouble at all, listeners, how strange!", zh: 听众朋友们，居然一点麻烦都没有，真稀奇！}

  - id: ending
    goal: {en: Say how the problem ended., zh: 说说这件事最后怎么样了。}
    lines:
      A2: {en: "The whole school has stopped eating! What happened in the end?", zh: 全校同学都放下筷子了！最后怎么样了？}
      B1: {en: "Don't leave us waiting, the whole school has stopped eating! How did it turn out?", zh: 别吊胃口了，全校同学都放下筷子了！后来怎么样了？}
    starter: "In the end, ..."
    cues: [in the end, finally]
    examples:
      - {en: "In the end, a kind man helped us.", zh: 最后，一位好心人帮了我们。}
      - {en: We found it., zh: 我们找到了。}
      - {en: We waited and took the next train., zh: 我们等了一会儿，坐了下一班火车。}
      - We went back to the hotel.
      - I never got it back.
      - My mum called the police.
      - "Everyone was OK, and we laughed about it."
      - I took some medicine and felt better.
    wrong: [Lunch is at twelve., I will go next year., The school is big.]
    reply: {en: "What an ending!", zh: 好一个结局！}

  - id: best
    goal: {en: Describe the best part of the trip., zh: 说说旅途中最棒的部分。}
    lines:
      A2: {en: "Now, some happy music. What was the best part of the trip?", zh: 现在来点欢快的音乐。这次旅行最棒的是什么？}
      B1: {en: "Time for some happy music. Looking back, which moment would you like to live again?", zh: 该放点欢快的音乐了。回想一下，哪个时刻你最想再经历一次？}
    starter: The best part was ...
    examples:
      - {en: The best part was swimming in the sea., zh: 最棒的是在海里游泳。}
      - {en: "The food!", zh: 美食！}
      - {en: I loved watching the sunrise., zh: 我特别喜欢看日出。}
      - Playing with my cousins.
      - When we got to the top of the mountain.
      - I rode a horse for the first time.
      - Coming home to my own bed.
    wrong: [I like happy music., The worst part was the rain., The trip was in July.]
    reply: {en: "Now I'm jealous!", zh: 我都羡慕了！}

  - id: advice
    goal: {en: Give listeners one travel tip., zh: 给听众一条旅行建议。}
    lines:
      A2: {en: "Ten seconds left! What's your advice for our listeners' next trip?", zh: 还剩十秒！听众们下次出门，你有什么建议？}
      B1: {en: "We've got ten seconds left! What advice would you give anyone planning a trip?", zh: 我们还剩十秒！对打算出门旅行的人，你有什么建议？}
    starter: You should ...
    examples:
      - {en: You should always take an umbrella., zh: 出门一定要带伞。}
      - {en: Don't be late., zh: 别迟到。}
      - {en: Stay with your family., zh: 别和家人走散。}
      - Bring lots of snacks.
      - Check the weather before you go.
      - Take many photos and have fun.
      - "Never trust a monkey!"
    wrong: [Ten seconds is short., I went on a trip., Our listeners are pupils.]
    reply: {en: "You heard it here first!", zh: 本台独家消息！}

events:
  - id: dead_microphone
    after: company
    chance: 0.5
    goal: {en: Say the start of your story again., zh: 把故事的开头再说一遍。}
    lines:
      A2: {en: "Oops, your microphone was off! Can you say again where you went?", zh: 哎呀，你的话筒没开！能再说一遍你去了哪里吗？}
      B1: {en: "Oops, I never switched your microphone on! Could you quickly repeat where you went?", zh: 哎呀，我一直没开你的话筒！能快速重复一下你去了哪里吗？}
    starter: I said I went ...
    examples:
      - {en: I said I went to Qingdao with my parents., zh: 我刚才说，我和爸妈去了青岛。}
      - {en: "Beijing, with my cousin.", zh: 北京，和表哥一起。}
      - {en: "Sure, we visited a village.", zh: 好的，我们去了一个村子。}
      - To the mountains.
      - No problem. I went camping with friends.
      - My mum and I flew to Japan.
      - The beach.
    wrong: [The microphone is black., I can hear you., I will speak tomorrow.]
    reply: {en: "Loud and clear this time!", zh: 这回听得清清楚楚！}

answers:
  - questions: ["Who is listening?", "How many people can hear me?", "Is this live?"]
    answer: {en: "The whole school, or at least my mum.", zh: 全校都在听，至少我妈在听。}
  - questions: ["Can I make it up?", "Does it have to be true?", "Can I tell any story?"]
    answer: {en: "True or not, just make it exciting!", zh: 真假都行，精彩就好！}
  - questions: ["How long is the show?", "How much time do I have?", "When do we finish?"]
    answer: {en: We have five minutes of fame., zh: 我们有五分钟，够你出名了。}
  - questions: ["What's your name?", "Who are you?", "Are you the host?"]
    answer: {en: "I'm DJ Danny, the voice of lunchtime!", zh: 我是 DJ 丹尼，午间之声！}
  - questions: ["Can you play a song?", "Can I choose the music?", "Can we have some music?"]
    answer: {en: You can pick a song after the story., zh: 讲完故事你可以点一首歌。}
  - questions: ["Is the microphone on?", "Can you hear me?", "Am I loud enough?"]
    answer: {en: "The red light is on, so I hope so!", zh: 红灯亮着呢，应该没问题！}

departures:
  - kind: leaving
    reply: {en: "Listeners, our guest is off on a new adventure!", zh: 听众朋友们，我们的嘉宾要去开始新的冒险了！}
  - kind: complaint
    reply: {en: "Sorry, I'll turn myself down a bit.", zh: 抱歉，我把自己的音量调小点。}
  - kind: question_back
    reply: {en: "Me? I spent my holiday at the dentist's.", zh: 我吗？我的假期是在牙医那儿过的。}
  - kind: refusal
    reply: {en: "A mystery, listeners!", zh: 听众朋友们，这是个谜！}
  - kind: remark
    examples: [I'm nervous., I've never been on the radio., I'm shy.]
    reply: {en: "Relax, just talk to me.", zh: 放松，就当是跟我聊天。}

closing: {en: "That's our show. A big hand for today's guest!", zh: 今天的节目就到这里。把掌声送给今天的嘉宾！}
