talk:
  means: {en: "Just chat, with no role-play", zh: 不演场景，自由聊天}
  argument: message
  unasked: true
  where: [outside, scene]
  say: |
    can we just chat | let's just talk | I want to have a free conversation | free talk please | can we talk without a role play
    I don't want a scene, I just want to chat | let's have a chat | talk with me | chat with me in English | can we talk about anything
    no more role play, just a normal conversation | i want free chat | could we have a casual conversation instead | let's chat for a while
    let's talk about football | can we chat about movies | I want to talk about my weekend | shall we talk about travel
    我们聊聊天吧 | 随便聊聊 | 我想自由对话 | 不想演了，就聊天吧 | 陪我聊会儿天 | 可以直接聊天吗 | 用英语跟我闲聊 | 我不想练场景，想聊天
    能不能自由聊 | 来个free talk | 我们聊聊电影吧 | 我想聊聊旅行 | 跟我说说话 | 聊点日常的吧
    I'd rather just talk with you | I prefer to chat | 陪我说几句吧
    just chatting is fine, no scene | 不练场景了，聊聊就好
talk practise:
  means: {en: "Act out a particular situation from my own life, right now", zh: 马上演练我自己要遇到的一个情景}
  argument: the situation, with all the details that they gave
  where: [outside, scene]
  say: |
    let's practise {my interview at a bank tomorrow} | help me rehearse {my presentation on Monday} | pretend you are {my landlord}
    can you act as {my manager so I can ask for a day off} | I need to rehearse {a call with my client tonight} | you be {the visa officer}
    I have {a meeting with my professor tomorrow}, can we rehearse it | play the part of {my new roommate}
    陪我演练一下{明天的银行面试} | 你来扮演{我的房东} | 假装你是{我的老板} | 帮我模拟一下{下周的汇报} | 我{明天要见客户}，先陪我演练一遍
