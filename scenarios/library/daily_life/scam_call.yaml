scene_id: scam_call
title: {en: A suspicious phone call, zh: 接到可疑电话}
level: B1
minutes: 5
setting:
  en: "A stranger rings and says that he is from your bank. It is a scam. Give him nothing, and never type real details here."
  zh: 一个陌生人来电，自称是你的银行。这是诈骗，什么都别告诉他。在这里也不要输入真实信息。
roles:
  agent:
    name: {en: Caller, zh: 来电者}
    persona: "Smooth and friendly at first, pushy when doubted; a poor liar about details."
    voice: male
  user: {en: A careful customer, zh: 警惕的储户}
vocabulary:
  must: {suspicious: 可疑的, password: 密码, code: 验证码, transfer: 转账, hang up: 挂电话}
  bonus: {scam: 骗局, prove: 证明, report: 举报}
grammar: [negation, word_order, verb_form]
patterns: ["Which ... are you calling from?", I never give out ..., I'll call ... myself.]

stages:
  - id: identity
    goal: {en: Ask who is calling., zh: 问清来电的是谁。}
    lines:
      A2: {en: "Good afternoon, this is your bank. There's a problem with your account.", zh: 下午好，这里是您的银行。您的账户出了问题。}
      B1: {en: "Good afternoon, it's your bank here. I'm afraid there's a serious problem with your account.", zh: 下午好，这里是您的银行。很遗憾，您的账户出了严重问题。}
    starter: Which bank ...
    examples:
      - {en: "Which bank are you calling from?", zh: 你是哪家银行的？}
      - {en: "Who is this?", zh: 你是谁？}
      - {en: "Could I have your name and department?", zh: 请问你的姓名和部门？}
      - "Sorry, which bank?"
      - "Who am I speaking to?"
      - "What's your name?"
      - "Who exactly do you work for?"
    wrong: ["Oh no, please help me!", My account is new., "Good afternoon, I'm fine."]
    reply: {en: "I'm John, from the, er, main bank.", zh: 我是约翰，是那个，呃，总行的。}

  - id: proof
    goal: {en: Ask him to prove who he is., zh: 要他证明自己的身份。}
    lines:
      A2: {en: Someone is taking your money right now. You must trust me., zh: 现在正有人在转走您的钱。您必须相信我。}
      B1: {en: "Somebody is spending your money as we speak, so you'll just have to trust me.", zh: 就在我们说话这会儿，有人正在花您的钱，所以您只能相信我。}
    starter: How do I know ...
    examples:
      - {en: "How do I know you're really from my bank?", zh: 我怎么知道你真是银行的？}
      - {en: "Can you prove it?", zh: 你能证明吗？}
      - {en: Then tell me my full name., zh: 那你说说我的全名。}
      - "What's your staff number?"
      - "Why should I believe you?"
      - "If you're my bank, what's my account number?"
      - I need some proof first.
    wrong: ["OK, I trust you.", "How much money did they take?", Thank you for calling.]
    reply: {en: "Er, my computer is a little slow today.", zh: 呃，我的电脑今天有点慢。}

  - id: code
    goal: {en: Refuse to give him the code., zh: 拒绝告诉他验证码。}
    lines:
      A2: {en: We've just sent a code to your phone. Please read it to me., zh: 我们刚给您的手机发了验证码。请念给我听。}
      B1: {en: You'll have just received a six-digit code. Read it out and I'll stop the payment., zh: 您应该刚收到一个六位数的验证码。念出来，我就能拦下这笔钱。}
    starter: I never give out ...
    examples:
      - {en: I never give out codes over the phone., zh: 我从不在电话里透露验证码。}
      - {en: "No.", zh: 不行。}
      - {en: The message says not to share it., zh: 短信上说不能告诉别人。}
      - I'm not going to tell you that.
      - A real bank wouldn't ask for it.
      - "Sorry, that's private."
      - No way.
      - I'd rather not.
      - Nice try.
    wrong: [The code is 482913., "Sure, one moment.", My phone is new.]
    reply: {en: You're making this very difficult., zh: 您这样让我很难办。}

  - id: transfer
    goal: {en: Refuse to move your money., zh: 拒绝转账。}
    lines:
      A2: {en: Then move your money to our safe account. You have five minutes!, zh: 那就把钱转到我们的安全账户。您只有五分钟！}
      B1: {en: Then transfer everything to our safe account. In five minutes it will be too late!, zh: 那就把钱全转到我们的安全账户。再过五分钟就来不及了！}
    starter: I'm not going to ...
    examples:
      - {en: I'm not going to transfer any money., zh: 我一分钱都不会转。}
      - {en: "No, I won't.", zh: 不，我不转。}
      - {en: There's no such thing as a safe account., zh: 根本没有什么安全账户。}
      - My money is staying where it is.
      - Stop rushing me. The answer is no.
      - Absolutely not.
      - "This sounds like a scam, so no."
      - "No, I'm calling the police."
      - "No."
    wrong: ["What's the account number? I'll send it now.", "OK, I'll be quick.", I have two accounts.]
    reply: {en: Most customers are much more helpful., zh: 别的客户可配合多了。}

  - id: action
    goal: {en: Say what you will do next., zh: 说说你接下来会怎么做。}
    lines:
      A2: {en: "So you'll just lose everything? What are you going to do?", zh: 那您就眼看着钱没了？您打算怎么办？}
      B1: {en: "So you're happy to lose everything? What exactly are you planning to do?", zh: 那您就甘心把钱全丢了？您到底打算怎么办？}
    cues: [call my bank, call the bank, call the police, report you]
    starter: I'll call ...
    examples:
      - {en: I'll call the number on my bank card myself., zh: 我会自己打银行卡上的电话。}
      - {en: I'm going to report you to the police., zh: 我要向警方举报你。}
      - {en: Hang up., zh: 挂电话。}
      - I'll go to my branch and ask.
      - I'm blocking this number.
      - I'll check my account in the app.
      - Goodbye. I'm ringing my real bank.
    wrong: [I'll do whatever you say., I have two bank cards., I'll give you the code.]
    reply: {en: "There's, er, really no need for that.", zh: 这个，呃，真的没必要。}

events:
  - id: police
    after: transfer
    chance: 0.6
    goal: {en: Say that you do not believe him., zh: 告诉他你不相信。}
    lines:
      A2: {en: "Wait, here is a police officer. Ahem, this is the police, do what John says!", zh: 等等，警察来了。咳咳，我是警察，照约翰说的做！}
      B1: {en: "Hold on, I'm passing you to the police. Ahem, police here, and you must do what John says!", zh: 别挂，我把电话转给警方。咳咳，我是警察，你必须照约翰说的做！}
    starter: I don't believe ...
    examples:
      - {en: I don't believe you're a police officer., zh: 我不相信你是警察。}
      - {en: You're the same person!, zh: 你们就是同一个人！}
      - {en: The police never ask for money., zh: 警察从来不会要钱。}
      - Nice try.
      - "That's still your voice, John."
      - You're lying.
      - This is obviously a scam.
    wrong: ["Yes, officer, I'll do it.", "Hello, officer, how are you?", My uncle is a policeman.]
    reply: {en: "Er, the officer has just gone to lunch.", zh: 呃，警官刚去吃午饭了。}

answers:
  - questions: ["What's the problem?", "What happened to my account?", "How much was taken?"]
    answer: {en: "Someone bought, er, nine televisions with your card.", zh: 有人用您的卡买了，呃，九台电视。}
  - questions: ["How did you get my number?", "Who gave you this number?", "Why is your number hidden?"]
    answer: {en: "It's all in our, er, special system.", zh: 都在我们的，呃，特殊系统里。}
  - questions: ["Where is your office?", "Which branch are you in?", "Where are you?"]
    answer: {en: "We're in the big building, in the city.", zh: 我们在城里的那栋大楼里。}
  - questions: ["Can I speak to your manager?", "Is your boss there?", "Can I talk to someone else?"]
    answer: {en: My manager is on holiday. All year., zh: 我们经理休假了，休一整年。}
  - questions: ["Can you send me a letter?", "Can you email me?", "Can I have that in writing?"]
    answer: {en: There's no time for letters!, zh: 来不及写信了！}
  - questions: ["What's your number?", "Can I call you back?", "Which number should I ring?"]
    answer: {en: Our phones only work one way., zh: 我们的电话只能打出，不能打入。}

departures:
  - kind: remark
    at: [code, transfer]
    examples: ["OK, the code is 482913.", "Sure, I'll read it to you.", "OK, I'll send the money now."]
    reply: {en: "Really? Er, careful people usually say no.", zh: 真的？呃，小心的人一般都会拒绝的。}
  - kind: leaving
    reply: {en: "Wait, don't hang up! Oh, you're too clever for me.", zh: 等等，别挂！唉，您太精明了。}
  - kind: complaint
    reply: {en: "I'm only trying to help you, dear customer.", zh: 我只是想帮您啊，尊敬的客户。}
  - kind: question_back
    reply: {en: "Me? I'm a completely normal bank person.", zh: 我吗？我是个再正常不过的银行职员。}
  - kind: remark
    at: [identity, proof]
    examples: [This is a scam., You're a scammer., I think you're a cheat.]
    reply: {en: "A scam? What a terrible thing to say!", zh: 诈骗？您怎么能这么说！}

closing: {en: "Oh, forget it. I'll try someone else.", zh: 唉，算了。我找别人去。}
