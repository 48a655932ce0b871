scene_id: phone_message
title: {en: Taking a phone message, zh: 接电话记留言}
level: A2
minutes: 5
setting:
  en: You answer the phone at Sunway Trading. Your colleague Ms. Lin is in a meeting until three. Take a message for her.
  zh: 你在 Sunway 贸易公司接电话。同事林女士在开会，三点才结束。帮她记下留言。
roles:
  agent:
    name: {en: Caller, zh: 来电客户}
    persona: "A friendly, hurried customer who is calling from a noisy station."
    voice: male
  user: {en: An office worker, zh: 公司职员}
vocabulary:
  must: {message: 留言, in a meeting: 在开会, call back: 回电话, spell: 拼写, order: 订单}
  bonus: {hold on: 稍等, available: 有空的, pass on: 转达}
grammar: [word_order, verb_form, preposition]
patterns: [I'm afraid she's ..., "Can I take ...?", "Could you ..., please?"]

stages:
  - id: away
    goal: {en: Say that Ms. Lin cannot come to the phone., zh: 告诉对方林女士现在不能接电话。}
    lines:
      A2: {en: "Hello! Can I speak to Ms. Lin, please? It's about my order.", zh: 你好！请问林女士在吗？是关于我的订单。}
      B1: {en: "Hello, is that Sunway Trading? Could you put me through to Ms. Lin, please?", zh: 你好，是 Sunway 贸易公司吗？麻烦帮我转接林女士。}
    starter: I'm afraid she's ...
    examples:
      - {en: I'm afraid she's in a meeting., zh: 不好意思，她在开会。}
      - {en: "Sorry, she isn't here right now.", zh: 抱歉，她现在不在。}
      - {en: She's busy until three., zh: 她要忙到三点。}
      - She can't come to the phone at the moment.
      - Ms. Lin isn't available.
      - She's away from her desk.
      - "Sorry, she'll be back at three."
      - "Sorry, she's busy now. Can I take a message?"
    wrong: ["Yes, this is Ms. Lin.", She is a good colleague., We sell many things.]
    reply: {en: "Oh no, and my train leaves soon!", zh: 糟糕，我的火车快开了！}

  - id: offer
    goal: {en: Offer to take a message., zh: 主动提出帮他留言。}
    lines:
      A2: {en: "I really need to tell her something. What can we do?", zh: 我真的有事要告诉她。怎么办呢？}
      B1: {en: "There's something she really needs to hear today. Is there any way you can help?", zh: 有件事今天一定得让她知道。你能帮上忙吗？}
    starter: Can I take ...
    examples:
      - {en: "Can I take a message?", zh: 需要我帮您留言吗？}
      - {en: "Would you like to leave a message?", zh: 您要留言吗？}
      - {en: "Tell me, and I'll tell her.", zh: 您跟我说，我来转告她。}
      - I can pass it on.
      - I'll write her a note.
      - "What should I tell her?"
      - Let me take a message for you.
    wrong: [I'd like to leave a message., Trains are very fast., She's in the meeting room.]
    cues: [take a message, leave a message]
    reply: {en: You're a star!, zh: 你真是帮了大忙！}

  - id: spelling
    goal: {en: Ask him to spell or repeat his name., zh: 请他拼一下或再说一遍名字。}
    lines:
      A2: {en: "This is Mr. Przybylski. Did you get that?", zh: 我姓普日贝尔斯基。你记下了吗？}
      B1: {en: "Tell her it's Mr. Przybylski, though nobody gets that first time. Did you catch it?", zh: 就说是普日贝尔斯基先生，不过没人一遍就能听清。你听清了吗？}
    starter: Could you ...
    examples:
      - {en: "Could you spell that, please?", zh: 能请您拼一下吗？}
      - {en: "Sorry, can you say that again?", zh: 抱歉，能再说一遍吗？}
      - {en: "How do you spell it?", zh: 怎么拼？}
      - "Sorry, I didn't catch your name."
      - "More slowly, please."
      - "Could you repeat your name?"
      - "No, how do I write that?"
    wrong: [My name is Wang., That's a nice name., I can spell very well.]
    reply: {en: "It starts P, R, Z, but just write Mr. P!", zh: 开头是 P、R、Z，不过写“P 先生”就行！}

  - id: read_back
    goal: {en: Repeat the number of boxes back to him., zh: 把箱数复述一遍。}
    lines:
      A2: {en: "I need fifty boxes, not fifteen. Can you read that back?", zh: 我要五十箱，不是十五箱。你能复述一下吗？}
      B1: {en: "The order says fifteen boxes, but I need fifty. Could you read that back to me?", zh: 订单上写的是十五箱，可我要的是五十箱。能给我复述一遍吗？}
    starter: So you need ...
    examples:
      - {en: "So you need fifty boxes, not fifteen.", zh: 所以您要五十箱，不是十五箱。}
      - {en: Fifty boxes., zh: 五十箱。}
      - {en: "That's fifty, five zero.", zh: 是五十，五、零。}
      - You want to change the order to fifty.
      - 50 boxes.
      - "OK, fifty instead of fifteen."
      - Mr. P would like fifty boxes.
    wrong: [You need five hundred boxes., You need fifteen boxes., The boxes are brown.]
    reply: {en: "That's it, fifty!", zh: 没错，五十！}

  - id: promise
    goal: {en: Say when she will get the message or call back., zh: 说说她什么时候能收到留言或回电。}
    lines:
      A2: {en: "She has my number. When can she call me?", zh: 她有我的号码。她什么时候能给我回电话？}
      B1: {en: "She's got my number already. When do you think I'll hear from her?", zh: 她有我的号码。你觉得她什么时候能回我？}
    starter: She'll call you back ...
    examples:
      - {en: She'll call you back after three., zh: 她三点以后给您回电话。}
      - {en: As soon as her meeting ends., zh: 她一开完会就回。}
      - {en: This afternoon., zh: 今天下午。}
      - I'll give her the message at three.
      - At about half past three.
      - I'll ask her to ring you today.
      - Probably in an hour.
    wrong: [She called you yesterday., Her office is upstairs., Your number is very long.]
    reply: {en: I'll keep my phone in my hand., zh: 那我就把手机攥在手里等着。}

events:
  - id: noise
    after: spelling
    chance: 0.5
    goal: {en: Say that you cannot hear him well., zh: 告诉他你听不清。}
    lines:
      A2: {en: "Now, the message is... oh, a loud train is coming! Can you hear me?", zh: 留言是……哎呀，来了一列火车，太吵了！你听得见吗？}
      B1: {en: "So the message is... sorry, there's a train roaring past! Can you still hear me?", zh: 留言是这样……抱歉，有列火车轰隆隆开过去！你还听得见吗？}
    starter: "Sorry, I can't ..."
    examples:
      - {en: "Sorry, I can't hear you very well.", zh: 抱歉，我听不太清。}
      - {en: It's too noisy., zh: 太吵了。}
      - {en: "Could you speak louder, please?", zh: 您能大点声吗？}
      - "No, not really."
      - The line is very bad.
      - "Can you go somewhere quieter?"
      - I only hear the train.
    wrong: [I go to work by train., She's in a meeting., I like listening to music.]
    reply: {en: "There, I'm in the waiting room now.", zh: 好了，我进候车室了。}

answers:
  - questions: ["What's your phone number?", "Can I have your number?", "How can she reach you?"]
    answer: {en: "It's on the order, so she has it.", zh: 她有，订单上写着呢。}
  - questions: ["Which company are you from?", "Where are you calling from?", "What's your company called?"]
    answer: {en: I'm from Hilltop Tea Shops., zh: 我是 Hilltop 茶叶店的。}
  - questions: ["What's the order number?", "Which order is it?", "Do you have an order number?"]
    answer: {en: It's order three eight two., zh: 订单号是三八二。}
  - questions: ["Is it urgent?", "Can it wait?", "Can you call back later?"]
    answer: {en: "It can't wait, because the order goes out tonight.", zh: 等不了，这批货今晚就发。}
  - questions: ["What's in the boxes?", "What did you order?", "Boxes of what?"]
    answer: {en: "Green tea, my best seller.", zh: 绿茶，我店里卖得最好的。}
  - questions: ["Who's calling?", "May I have your name?", "Who is this?"]
    answer: {en: "It's Mr. Przybylski, or Mr. P for short.", zh: 我是普日贝尔斯基，叫我 P 先生就行。}
  - questions: ["Can you send an email?", "Could you text her?", "Why not write to her?"]
    answer: {en: "I tried, but the internet here is terrible.", zh: 我试过了，可这儿网太差。}
  - questions: ["Can I take a message?", "Would you like to leave a message?", "Shall I give her a message?"]
    answer: {en: "Yes, please.", zh: 好的，麻烦你了。}
  - questions: ["Can I help you instead?", "Can someone else help you?", "Would you like to speak to her colleague?"]
    answer: {en: "Thanks, but only she knows my order.", zh: 谢谢，不过我的订单只有她清楚。}
  - questions: ["When do you need the boxes?", "What is the delivery date?", "When should they arrive?"]
    answer: {en: I need them by Friday., zh: 我周五之前要。}
  - questions: ["What's your address?", "Where should we send them?", "Is the address the same?"]
    answer: {en: It's the same address as last time., zh: 地址和上次一样。}
  - questions: ["Can you call back later?", "Could you call again after three?", "Can you wait a moment?"]
    answer: {en: "I'll be on the train, so a message is safer.", zh: 我那会儿在火车上，还是留言保险。}
  - questions: ["Is there anything else?", "Anything else I should tell her?", "Is that the whole message?"]
    answer: {en: "Just the one thing, but it's important.", zh: 就这一件事，不过很重要。}
  - questions: ["Where are you from?", "Is that a Polish name?", "How do you say your name?"]
    answer: {en: "It's Polish, and nobody gets it right!", zh: 这是波兰姓，没人念得对！}

departures:
  - kind: leaving
    reply: {en: "Oh, all right. I'll try again later.", zh: 哦，好吧。我晚点再打。}
  - kind: complaint
    reply: {en: "Sorry, I always rush when I'm travelling.", zh: 抱歉，我一赶路就着急。}
  - kind: question_back
    reply: {en: "Me? I'm just running for a train!", zh: 我吗？我正赶火车呢！}
  - kind: refusal
    at: [offer, read_back]
    reply: {en: "Please, it will only take a minute.", zh: 拜托了，就一分钟。}
    next: stay
  - kind: remark
    examples: ["Hold on, I need a pen.", Let me find some paper., "One moment, please."]
    reply: {en: "Of course, get a pen. I'll wait.", zh: 当然，去拿笔吧，我等着。}

closing: {en: "Here's my train. Thanks so much, bye!", zh: 我的车来了。太感谢了，再见！}
