# How people leave any script, and what any role at any level can say to it. A scene's own `departures` come first.
# No reply claims to know what was said beyond its kind. With `waits`, the role does not add its question.
- kind: refusal
  examples:
    - I'd rather not say.
    - I'd rather not.
    - I don't want to tell you.
    - I don't want to answer that question.
    - I prefer not to answer.
    - I won't tell you.
    - I'm not telling you that.
    - I can't tell you. It's private.
    - That's a secret.
    - That's personal.
    - It's none of your business.
    - I don't want to talk about it.
    - I'm not comfortable sharing that.
    - I don't want to give you my number.
    - I don't want to give my name.
    - I will not show you.
    - I'm not giving it to you.
    - I refuse.
    - No way!
    - No, I don't want to.
    - I don't want it.
    - I don't want anything.
    - I don't want to order.
    - I don't need anything, thanks.
    - I don't want any of those.
    - I'm not interested.
    - I'm just looking.
    - I'm not going to pay.
    - I don't want to pay that.
    - I won't do that.
    - I have no questions.
    - No questions, thank you.
  replies:
    - {en: That's all right., zh: 没关系。}
    - {en: "OK, never mind.", zh: 好，那就算了。}
    - {en: "All right, that's up to you.", zh: 好吧，随你。}

- kind: undecided
  waits: true
  examples:
    - I don't know yet.
    - I'm not sure yet.
    - I'm not sure.
    - I haven't decided.
    - I can't decide.
    - I can't make up my mind.
    - I'm still thinking.
    - I need more time.
    - I'm not ready yet.
    - I need to think about it.
    - It's hard to choose.
    - It's hard to say.
    - I don't know which one.
    - I don't know what I want.
    - I can't remember.
    - I forgot.
    - I have to ask my mum.
  replies:
    - {en: "That's OK, take a moment to think.", zh: 没关系，想一想再说。}
    - {en: "No hurry. Tell me when you're ready.", zh: 不着急，想好了再告诉我。}

- kind: leaving
  examples:
    - I have to go now.
    - I'm leaving.
    - We are leaving now.
    - I want to leave.
    - I must go, goodbye.
    - Sorry, I've got to run.
    - I'm going home.
    - I want to go home now.
    - I'll come back another day.
    - I'll go somewhere else.
    - Forget it, I'm out of here.
    - Never mind, forget it.
    - I don't want it any more. Bye.
    - I've changed my mind, I'm going.
    - Cancel everything.
    - Please cancel my order.
    - Let me out.
    - I'm going to hang up.
    - I'll call back later.
    - I don't want to talk to you any more.
    - Sorry, I'm in the wrong place.
    - Goodbye.
    - Bye bye.
    - See you later.
  replies:
    - {en: "All right, goodbye then. Take care!", zh: 好的，那再见了。保重！}

- kind: complaint
  examples:
    - This is terrible service.
    - I want to complain.
    - I'm not happy about this.
    - I'm very angry.
    - I'm really disappointed.
    - This is unacceptable.
    - This is ridiculous.
    - That's not fair.
    - I've been waiting for ages.
    - I waited for an hour.
    - You are too slow.
    - Why is it taking so long?
    - Hurry up!
    - You're very rude.
    - You're not listening to me.
    - You ask too many questions.
    - That's too expensive.
    - What a rip-off!
    - It's too noisy in here.
    - It's so cold in here.
    - This place is dirty.
    - It smells bad here.
    - This is not what I asked for.
    - You made a mistake.
    - I want to see your manager.
  replies:
    - {en: I'm sorry about that., zh: 真抱歉。}
    - {en: "I understand, and I'm sorry.", zh: 我明白，很抱歉。}

- kind: change
  examples:
    - I changed my mind.
    - Can I change that?
    - Can I change my order?
    - I want to change my answer.
    - I'd like something else instead.
    - Actually, make that a different one.
    - On second thoughts, I'll take the other one.
    - Sorry, I said the wrong thing.
    - Sorry, I made a mistake.
    - That's not what I meant.
    - Wait, no.
    - Scratch that.
  replies:
    - {en: "All right, I've got that now.", zh: 好的，这下我知道了。}
    - {en: "OK, thanks for telling me.", zh: 好，谢谢你告诉我。}

- kind: question_back
  examples:
    - And you?
    - What about you?
    - How about you?
    - And yourself?
    - What about yours?
    - You first.
    - What do you think?
    - Which one do you like?
    - What would you do?
    - Do you like your job?
    - How long have you worked here?
    - Are you married?
    - Do you have a girlfriend?
    - How old are you?
    - Where do you live?
    - Where are you from?
    - What's your name?
    - What's your favourite?
    - Have you been there?
    - Have you ever been to China?
  replies:
    - {en: "Me? Oh, let's talk about you today.", zh: 我吗？今天还是说说你吧。}
    - {en: "It's nice of you to ask, but you first.", zh: 谢谢你问我，不过还是你先说吧。}

- kind: remark
  examples: ["How are you?", "How are you doing today?", "How's it going?", "How is your day?", "I'm fine, and how are you?"]
  replies:
    - {en: "I'm fine, thanks for asking.", zh: 我很好，谢谢关心。}
    - {en: "Very well, thank you.", zh: 挺好的，谢谢。}

- kind: remark
  examples: [Hello., Hi there!, Hey., Good morning., Good afternoon., Good evening., Nice to meet you.]
  replies:
    - {en: Hello!, zh: 你好！}
    - {en: Hi there!, zh: 你好呀！}

- kind: remark
  examples: [Thank you., Thanks a lot., Thank you so much for your help.]
  replies:
    - {en: You're welcome., zh: 不客气。}
    - {en: No problem., zh: 不用谢。}

- kind: remark
  waits: true
  examples: [One moment., "Wait a minute, please.", Hold on., Just a second., Let me think., Let me check., Wait.]
  replies:
    - {en: "Of course, take your time.", zh: 好的，慢慢来。}
    - {en: No hurry., zh: 不着急。}

- kind: remark
  examples: [Sorry., "I'm so sorry.", Sorry I'm late., Sorry to bother you., "Oops, my fault."]
  replies:
    - {en: Don't worry about it., zh: 没事的。}
    - {en: That's quite all right., zh: 没关系的。}

- kind: remark
  examples: [Haha., Hahaha!, lol, Just kidding!, I'm only joking., It was a joke., That's funny.]
  replies:
    - {en: "Ha ha, all right!", zh: 哈哈，好吧！}
    - {en: Ha ha!, zh: 哈哈！}

- kind: remark
  examples: [You're very kind., You are so nice., I like you., You're good at your job., I like your shirt., What a lovely place!]
  replies:
    - {en: "Thank you, that's kind of you.", zh: 谢谢，你真会说话。}
    - {en: "Oh, thank you!", zh: 哦，谢谢！}

- kind: remark
  examples: ["Why do you ask?", "Why do you need to know?", "Why do you need that?", "Why should I tell you?", "Do I have to answer?"]
  replies:
    - {en: It's just something I always ask., zh: 我一向都会问这个。}
    - {en: "I'd just like to know, if that's OK.", zh: 方便的话，我只是想了解一下。}

- kind: remark
  examples: [I already told you., I just said that., You asked me that before., "Why are you asking me again?"]
  replies:
    - {en: "Sorry, I missed it. Please say it another way.", zh: 抱歉，我刚才没听明白。请换个说法。}

- kind: remark
  examples: ["Are you a robot?", "Are you a real person?", "Are you an AI?", "Am I talking to a machine?"]
  replies:
    - {en: "I'm a computer program, playing a part with you.", zh: 我是电脑程序，在陪你扮演角色。}
