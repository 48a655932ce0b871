scene_id: video_call
title: {en: A video call with problems, zh: 状况不断的视频会议}
level: B1
minutes: 6
setting:
  en: You are calling a teammate in Canada to plan a training session. She has no idea that her microphone is off.
  zh: 你要和加拿大的同事视频，商量一场培训。她还不知道自己的麦克风没开。
roles:
  agent:
    name: {en: Overseas teammate, zh: 海外同事}
    persona: Good-humoured and a little scattered; works from home with a cat and a weak connection.
    voice: female
  user: {en: A team member in China, zh: 中国团队的成员}
vocabulary:
  must: {on mute: 静音了, share my screen: 共享屏幕, break up: （声音）断断续续, time difference: 时差, suit: 适合}
  bonus: {frozen: 卡住的, invitation: 邀请, recap: 简要回顾}
grammar: [word_order, preposition, verb_form]
patterns: [I think you're ..., "Could you go back to ...?", "How about ...?"]

stages:
  - id: mute
    goal: {en: Tell her that you cannot hear her., zh: 告诉她你听不到她的声音。}
    lines:
      A2: {en: "I'm typing this in the chat. Why aren't you answering me?", zh: 我在聊天框里打字呢。你怎么不回答我？}
      B1: {en: "I'm typing in the chat because I've talked for a minute and you look puzzled. Is something wrong?", zh: 看你一脸困惑，我就在聊天框里打字了。我都说了一分钟了，有什么问题吗？}
    starter: I think you're ...
    examples:
      - {en: I think you're on mute., zh: 你好像静音了。}
      - {en: I can't hear you., zh: 我听不见你说话。}
      - {en: Your microphone is off., zh: 你的麦克风没开。}
      - There's no sound.
      - "Could you unmute yourself?"
      - "I can see you, but I can't hear anything."
      - Please turn on your mic.
    wrong: [Your camera is very clear., I can hear you perfectly., It's evening here.]
    reply: {en: "Oops, and that was my best speech all year!", zh: 哎呀，那可是我今年讲得最好的一段！}

  - id: slide
    goal: {en: "Say that the slide is too small, or ask her to make it bigger.", zh: 告诉她幻灯片太小，或请她放大。}
    lines:
      A2: {en: "Here's my plan, but the words are very small. Can you read it?", zh: 这是我的计划，不过字很小。你看得清吗？}
      B1: {en: "I'm sharing my plan now, all forty lines on one slide. Is it big enough to read?", zh: 我在共享我的计划，四十行全在一页上。字够大吗？}
    starter: Could you make ...
    examples:
      - {en: "Could you make it bigger, please?", zh: 能放大一点吗？}
      - {en: Please zoom in., zh: 请放大。}
      - {en: "It's too small. Can you send me the file?", zh: 太小了。能把文件发给我吗？}
      - "Could you go full screen?"
      - "Not really, can you use a larger font?"
      - "A bit bigger, please."
      - "Would you mind showing half of it at a time?"
      - "No, it's tiny."
      - I can't read it.
    wrong: [I like your cat., I have a big desk., I read a lot of books.]
    reply: {en: "There, I've zoomed in and sent you a copy too.", zh: 好了，我放大了，还给你发了一份。}

  - id: topic
    goal: {en: Say what your team needs training in., zh: 说说你的团队需要哪方面的培训。}
    lines:
      A2: {en: "We only have time for one topic. What does your team need to learn?", zh: 时间只够讲一个主题。你们团队需要学什么？}
      B1: {en: "Looking at it now, we only have time for one topic. What does your team need most?", zh: 现在看来，时间只够讲一个主题。你们团队最需要什么？}
    starter: We need help with ...
    examples:
      - {en: We need help with the new software., zh: 我们需要学学新软件。}
      - {en: Writing emails in English., zh: 用英语写邮件。}
      - {en: How to deal with angry customers., zh: 怎么应对生气的客户。}
      - "Sales skills, I think."
      - Most of us don't understand the new products.
      - They'd like to learn to give presentations.
      - Safety training would be the most useful.
    wrong: [There are eight people in my team., We work in Shanghai., The training is online.]
    reply: {en: I can build the whole hour around that., zh: 我可以整整一小时都围绕这个讲。}

  - id: time
    goal: {en: Suggest a better time for your team., zh: 提议一个对你们团队更合适的时间。}
    lines:
      A2: {en: "Is two in the afternoon OK? Oh, that's three in the morning for you! What's better?", zh: 下午两点行吗？哦，那是你们的凌晨三点！几点更好？}
      B1: {en: "I was thinking two in the afternoon, but that's three in the morning for you. What would suit you?", zh: 我本来想定下午两点，可那是你们的凌晨三点。你们什么时间合适？}
    starter: How about ...
    examples:
      - {en: "How about nine in the morning, our time?", zh: 我们这边上午九点怎么样？}
      - {en: Eight in the evening in China., zh: 中国时间晚上八点。}
      - {en: "Could we do it in your evening?", zh: 能安排在你那边的晚上吗？}
      - Early morning is best for us.
      - "Any time after eight, Beijing time."
      - Let's say ten on Tuesday.
      - Your morning would work better.
    wrong: [We are asleep at three., China is a long way from Canada., The session is one hour long.]
    reply: {en: "I'll make that work, with enough coffee.", zh: 多喝点咖啡，我能行。}

  - id: recap
    goal: {en: Say what you will do after the call., zh: 说说会后你会做什么。}
    lines:
      A2: {en: "I'll make the slides. What will you do?", zh: 幻灯片我来做。你负责什么？}
      B1: {en: "I'll redo the slides, in letters that people can see. What will you take care of?", zh: 我去重做幻灯片，字保证让人看得见。你负责什么？}
    starter: I'll send ...
    examples:
      - {en: I'll send everyone an invitation., zh: 我来给大家发会议邀请。}
      - {en: I can book a room., zh: 我可以订会议室。}
      - {en: I'll collect questions from my team., zh: 我来收集团队的问题。}
      - Let me write up today's notes.
      - I'll tell my manager about the plan.
      - I'll translate the slides into Chinese.
      - I'll test the sound before we start.
    wrong: [You will make the slides., I joined the call on time., The slides were too small.]
    reply: {en: "Perfect, that's one thing off my list.", zh: 太好了，我又少一件事。}

events:
  - id: frozen
    after: topic
    chance: 0.6
    goal: {en: "Tell her the connection is bad, or ask her to repeat.", zh: 告诉她信号不好，或请她再说一遍。}
    lines:
      A2: {en: "And please don't... the... before... OK?", zh: 还有，千万别……那个……之前……好吗？}
      B1: {en: "And the really important thing is... never... the... before... all right?", zh: 还有最要紧的是……千万别……那个……之前……好吗？}
    starter: "Sorry, you're ..."
    examples:
      - {en: "Sorry, you're breaking up.", zh: 抱歉，你的声音断断续续的。}
      - {en: "Your screen froze. Could you say that again?", zh: 你的画面卡住了。能再说一遍吗？}
      - {en: The connection is bad., zh: 网络不太好。}
      - I missed the last part.
      - I lost you for a moment.
      - Try turning off your camera.
      - "Could you go back to the important thing?"
    wrong: ["Yes, I agree with all that.", My team likes training., It's cold in Canada.]
    reply: {en: The cat sat on my router; I said never share the password before the session., zh: 猫坐到路由器上了；我刚才说，培训前千万别把密码发出去。}

answers:
  - questions: ["What time is it there?", "What's the time difference?", "Is it morning for you?"]
    answer: {en: "I'm in Toronto, thirteen hours behind you.", zh: 我在多伦多，比你们晚十三个小时。}
  - questions: ["How long is the training?", "How long will the session be?", "Will it take all day?"]
    answer: {en: "Just one hour, with questions.", zh: 就一小时，包括提问。}
  - questions: ["Can you record it?", "Will there be a recording?", "Can people watch it later?"]
    answer: {en: "Yes, if I remember to press the button.", zh: 可以，只要我记得按录制键。}
  - questions: ["Can you hear me?", "Can you see me?", "Is my sound OK?"]
    answer: {en: You're loud and clear., zh: 你那边很清楚。}
  - questions: ["Is that your cat?", "What's your cat's name?", "Do you have a pet?"]
    answer: {en: "That's Biscuit, who attends all my meetings.", zh: 那是“饼干”，我的会它场场都到。}
  - questions: ["What's your name?", "Who am I talking to?", "How do I say your name?"]
    answer: {en: "I'm Claire, from the training team.", zh: 我是培训部的克莱尔。}
  - questions: ["Can you send me the slides?", "Can you email the plan?", "Will you share the file?"]
    answer: {en: I'll email everything right after this call., zh: 通话一结束我就全部发邮件给你。}
  - questions: ["Which day is the training?", "When is the training?", "Is it next week?"]
    answer: {en: I'm thinking of next Wednesday., zh: 我想定在下周三。}
  - questions: ["How many people can join?", "Who should attend?", "Can the whole team come?"]
    answer: {en: "Bring everyone, up to twenty.", zh: 都来吧，最多二十人。}
  - questions: ["Will it be in English?", "Can we have subtitles?", "Can you speak slowly in the training?"]
    answer: {en: "It's in English, but I'll go slowly and turn on captions.", zh: 用英语讲，不过我会慢慢说，还会开字幕。}
  - questions: ["Can you see me?", "Is my camera on?", "Can you see my screen?"]
    answer: {en: "Yes, I can see you fine.", zh: 能，看得很清楚。}
  - questions: ["How is the weather there?", "Is it cold in Canada?", "How are you today?"]
    answer: {en: "I'm fine, thanks, but it's freezing here!", zh: 我挺好，谢谢，就是这儿冷得要命！}
  - questions: ["Do we need to prepare anything?", "Is there any homework?", "What should we bring?"]
    answer: {en: Just a laptop and some questions., zh: 带上电脑和问题就行。}

departures:
  - kind: leaving
    reply: {en: No problem. Message me and we'll try again., zh: 没问题。给我发消息，我们再约。}
  - kind: complaint
    reply: {en: "I know, I'm sorry. Technology and I aren't friends.", zh: 我知道，抱歉。我跟电子设备一向合不来。}
  - kind: question_back
    reply: {en: "Me? I'm happy with anything that works.", zh: 我吗？只要行得通，我都可以。}
  - kind: refusal
    at: time
    reply: {en: "I do need a time, or I'll wake you all up!", zh: 时间还是得定，不然我会把你们半夜叫醒的！}
    next: stay
  - kind: remark
    at: slide
    examples: ["Yes, I can read it.", It's fine., It's big enough.]
    reply: {en: "Really? You're being polite, so tell me what to change.", zh: 真的吗？你太客气了，要怎么调就直说吧。}

closing: {en: "Thanks for your patience. Now I just have to find the button to leave.", zh: "谢谢你这么有耐心。现在就差找到退出按钮了。"}
