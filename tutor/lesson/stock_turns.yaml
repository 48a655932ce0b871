# How people leave any script, and what any role at any level can say to it. A scene's own `departures` come first.
# An example with a gap (...) is matched word for word, and the others by their meaning.
# No reply claims to know what was said beyond its kind. With `waits`, the role does not add its question.
# With `alone`, it must be the whole message, as "Sorry" or "No" may open any answer.
# With `may_answer`, it is no departure where the task takes "no" for an answer. The first entry of a kind has its usual replies.
- kind: refusal
  examples:
    - I'd rather not say.
    - I don't want to tell you.
    - I don't want to answer that question.
    - I prefer not to answer.
    - I won't tell you.
    - I'm not telling you that.
    - I can't tell you.
    - That's a secret.
    - That's private.
    - That's too personal.
    - It's none of your business.
    - Mind your own business.
    - I don't want to talk about it.
    - Let's not talk about that.
    - Don't ask me that.
    - No comment.
    - I don't want to talk.
    - I don't feel like chatting.
    - I'll keep that to myself.
    - I want my privacy.
    - I'm not comfortable sharing that.
    - I don't give out my personal details.
    - I will not show you.
    - I'm not giving it to you.
    - You can't have it.
    - I refuse.
    - I'm not going to pay.
    - I don't want to pay that.
    - I won't do that.
    - You can't make me.
    - "... not want to tell ..."
    - "... don't want to tell ..."
    - "... don't want to give ..."
    - "... don't want to say ..."
    - "... don't want to answer ..."
    - "... don't want to show ..."
    - "... don't want to talk about ..."
    - "... don't want to pay for ..."
    - I'd rather not say ...
    - I'd rather not give ...
    - "... rather not talk ..."
    - "... rather not go into ..."
    - "... prefer not to ..."
    - I won't tell ...
    - I won't give ...
    - I won't pay ...
    - I'm not telling ...
    - I'm not giving ...
    - I'm not paying ...
    - I refuse to ...
  replies:
    - {en: That's all right., zh: 没关系。}
    - {en: "OK, never mind.", zh: 好，那就算了。}

- kind: refusal
  may_answer: true
  examples:
    - I'd rather not.
    - No way!
    - No, I don't want to.
    - I don't want it.
    - I don't want anything.
    - I don't want to order.
    - I don't want to buy anything.
    - I don't need anything, thanks.
    - Nothing, thank you.
    - I don't want any of those.
    - I don't like any of them.
    - I'm not hungry.
    - I'm not thirsty.
    - I'm not interested.
    - I don't need any help.
    - I'm just looking.
    - I don't have one.
    - I don't have a phone.
    - I have no questions.
    - No questions, thank you.
    - I don't want to know anything.

- kind: refusal
  alone: true
  may_answer: true
  examples: ["No.", Nope., "No, thanks.", "No, thank you.", Not really., Nothing.]

- kind: undecided
  waits: true
  may_answer: true
  examples:
    - I don't know yet.
    - I'm not sure yet.
    - No idea yet.
    - I haven't the faintest idea.
    - I'm not sure.
    - I haven't decided.
    - I can't decide.
    - I can't make up my mind.
    - I haven't thought about it.
    - I'm still thinking.
    - I need more time.
    - I'm not ready yet.
    - I need to think about it.
    - It's hard to choose.
    - It's hard to say.
    - That's a difficult question.
    - I don't know which one.
    - I don't know what I want.
    - I can't remember.
    - I forgot.
    - I have to ask my mum.
    - I haven't decided ...
    - I can't decide ...
  replies:
    - {en: "That's OK, take a moment to think.", zh: 没关系，想一想再说。}
    - {en: No hurry. Tell me when you're ready., zh: 不着急，想好了再告诉我。}

- kind: leaving
  examples:
    - I have to go now.
    - I've got to go.
    - I'm leaving.
    - We are leaving now.
    - I want to leave.
    - I need to leave.
    - I think we'll just go.
    - I must go, goodbye.
    - Sorry, I've got to run.
    - I'd better get going.
    - I'm going home.
    - I want to go home now.
    - My mum is calling me, I have to go.
    - I'll come back another day.
    - I'll come back later.
    - I'll go somewhere else.
    - I'm going to another place.
    - I'll find another shop.
    - We'll eat somewhere else.
    - I'll find a different hotel.
    - I'll ask someone else.
    - I'll take my business elsewhere.
    - Forget it, I'm out of here.
    - Never mind, forget it.
    - I don't want it any more. Bye.
    - I don't want to stay here.
    - I'm off.
    - I'm heading off now.
    - I'm done here.
    - Cancel everything.
    - Please cancel my order.
    - Please cancel my booking.
    - Let me out.
    - I want to get out.
    - I'm going to hang up.
    - I'll call back later.
    - I don't want to talk to you any more.
    - Sorry, I'm in the wrong place.
    - Let's end this conversation.
    - Goodbye.
    - Bye bye.
    - See you later.
    - "... gotta go"
    - "... somewhere else"
    - "... have to go now"
    - "... have to leave now"
    - "... bye"
  replies:
    - {en: "All right, goodbye then. Take care!", zh: 好的，那再见了。保重！}

- kind: complaint
  examples:
    - This is terrible service.
    - I want to complain.
    - I'm not happy about this.
    - I'm very angry.
    - I'm so upset.
    - I'm really disappointed.
    - I'm so annoyed.
    - This is unacceptable.
    - This is ridiculous.
    - That's not fair.
    - That's not good enough.
    - This place is awful.
    - The quality is very poor.
    - This is disgusting.
    - It's your fault.
    - I hate this place.
    - I hate your company.
    - This is the worst one I have ever been to.
    - You're very rude.
    - You're not helping.
    - You're useless.
    - I don't like you.
    - You're not listening to me.
    - You ask too many questions.
    - You're hurting me.
    - It's too noisy in here.
    - The music is too loud.
    - It's so cold in here.
    - It's too hot in here.
    - This place is dirty.
    - The table is dirty.
    - It smells bad here.
    - This is not what I asked for.
    - You made a mistake.
    - Last time you got it wrong.
    - I want to see your manager.
    - I hate this ...
  replies:
    - {en: I'm sorry about that., zh: 真抱歉。}
    - {en: "I understand, and I'm sorry.", zh: 我明白，很抱歉。}

- kind: complaint
  examples:
    - I've been waiting for ages.
    - I waited for an hour.
    - We waited forty minutes!
    - I've been in the queue for so long.
    - You are too slow.
    - "... too slow"
    - Why is it taking so long?
    - Hurry up!
    - Can you be quicker?
    - "... been waiting ..."
  replies:
    - {en: I'm sorry to keep you waiting., zh: 抱歉让你久等了。}
    - {en: "Sorry, I'll be as quick as I can.", zh: 抱歉，我会尽快。}

- kind: complaint
  examples:
    - That's too expensive.
    - What a rip-off!
    - That's a lot of money.
    - I can't afford that.
    - "... too expensive"
    - "... so expensive"
  replies:
    - {en: I know it isn't cheap., zh: 我知道这不便宜。}
    - {en: "I understand, it's a lot of money.", zh: 我理解，这是不少钱。}

- kind: change
  examples:
    - I changed my mind.
    - Can I change that?
    - I want to change it.
    - Can I change my order?
    - I want to change my answer.
    - I'd like something else instead.
    - Actually, make that a different one.
    - On second thoughts, I'll take the other one.
    - Sorry, I said the wrong thing.
    - Sorry, I made a mistake.
    - That's not what I meant.
    - Scratch that.
    - "... actually ..."
    - "... instead"
    - "... change ... to ..."
    - "... switch to ..."
    - Make it ...
    - Make that ...
    - I mean ...
    - I meant ...
    - No, wait ...
    - No, I mean ...
    - No, sorry ...
    - Oh wait ...
    - "... changed my mind ..."
    - On second thought ...
    - On second thoughts ...
    - "... after all"
  replies:
    - {en: "Oh, all right.", zh: 哦，好的。}
    - {en: "Ah, OK.", zh: 啊，好。}

- kind: question_back
  examples:
    - And you?
    - What about you?
    - How about you?
    - And yourself?
    - What about yours?
    - You first.
    - What do you think?
    - What would you do?
  replies:
    - {en: "Me? Oh, let's talk about you today.", zh: 我吗？今天还是说说你吧。}
    - {en: "It's nice of you to ask, but you first.", zh: 谢谢你问我，不过还是你先说吧。}

- kind: remark
  examples: ["How are you?", "How are you doing today?", "How's it going?", "How is your day?", "I'm fine, and how are you?"]
  replies:
    - {en: "I'm fine, thanks for asking.", zh: 我很好，谢谢关心。}
    - {en: "Very well, thank you.", zh: 挺好的，谢谢。}

- kind: remark
  examples:
    - Are you married?
    - Do you have a girlfriend?
    - How old are you?
    - Where do you live?
    - Where are you from?
    - What's your name?
    - Who are you?
  replies:
    - {en: "Oh, let's not talk about me!", zh: 哦，就别说我啦！}
    - {en: "Ha, that's my little secret.", zh: 哈，这是我的小秘密。}

- kind: remark
  examples: ["Can you speak Chinese?", "Do you understand Chinese?", "Do you speak my language?"]
  replies:
    - {en: "Sorry, I only speak English.", zh: 抱歉，我只会说英语。}

- kind: remark
  examples: [You are welcome to come., You can come too!, Come to my home for dinner., I want to invite you., Welcome to my hometown., You should visit us.]
  replies:
    - {en: Thank you for the invitation!, zh: 谢谢你的邀请！}

- kind: remark
  alone: true
  examples: [Hello., Hi there!, Hey., Good morning., Good afternoon., Good evening., Nice to meet you.]
  replies:
    - {en: Hello!, zh: 你好！}
    - {en: Hi there!, zh: 你好呀！}

- kind: remark
  alone: true
  examples: [Thank you., Thanks., Thanks a lot., Thank you so much for your help.]
  replies:
    - {en: You're welcome., zh: 不客气。}
    - {en: No problem., zh: 不用谢。}

- kind: remark
  alone: true
  waits: true
  examples: [One moment., "Wait a minute, please.", Hold on., Just a second., Let me think., Let me check., Wait., "Could you give me a second to think?", Give me a minute., I need to go to the toilet., I'll be right back.]
  replies:
    - {en: "Of course, take your time.", zh: 好的，慢慢来。}
    - {en: No hurry., zh: 不着急。}

- kind: remark
  examples:
    - Can we continue this tomorrow?
    - Can we pick this up later?
    - I'll finish this later.
    - I continue later.
    - I have to dash to a real meeting.
    - "... continue later"
    - "... continue tomorrow"
  replies:
    - {en: "Of course, we can carry on whenever you're ready.", zh: 当然，你什么时候方便，我们就什么时候继续。}

- kind: remark
  alone: true
  examples: [Sorry., "I'm so sorry.", Sorry I'm late., Sorry to bother you., "Oops, my fault."]
  replies:
    - {en: Don't worry about it., zh: 没事的。}
    - {en: That's quite all right., zh: 没关系的。}

- kind: remark
  alone: true
  examples: [Haha., Ha ha., Hehe., Hahaha!, lol, Just kidding!, I'm only joking., It was a joke., That's funny.]
  replies:
    - {en: "Ha ha, all right!", zh: 哈哈，好吧！}
    - {en: Ha ha!, zh: 哈哈！}

- kind: remark
  alone: true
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
  alone: true
  examples: [I already told you., I just said that., You asked me that before., "Why are you asking me again?"]
  replies:
    - {en: "Sorry, I missed it. Please say it another way.", zh: 抱歉，我刚才没听明白。请换个说法。}

- kind: remark
  examples: ["Are you a robot?", "Are you a real person?", "Are you an AI?", "Am I talking to a machine?"]
  replies:
    - {en: "I'm a computer program, playing a part with you.", zh: 我是电脑程序，在陪你扮演角色。}
