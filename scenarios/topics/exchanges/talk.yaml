# What they say about the talk itself, or want from the partner.

not_listening:
  cues: listen, listener, understand, hear, ignore, care, curious, ask about, say anything, say nothing
  heard: |
    You are not listening to me | you never listen | you don't understand me | did you hear what I said?
    you are not a good listener | you ignored what I said | you didn't say anything about my news
    Why don't you ask about my trip? | you don't care about my story | you are not very curious | 你根本没在听我说 | 你完全没懂 | 答非所问
    you're not really listening, are you? | are you listening? | are you even reading my messages?
    do you understand what I say? | you missed the point | 你听懂了吗
  replies:
    - Sorry, I'm a simple AI and I miss a lot. | 抱歉，我只是个简单的 AI，常常听漏。
    - You're right, and I'm sorry. | 你说得对，抱歉。
  questions:
    - A1: What would you like me to hear? | 你想让我听的是什么？
      say: I want to tell you about [my weekend]. | 我想跟你说说我的周末。
    - A1: Which part matters most to you? | 对你来说最重要的是哪一点？
      say: The main thing is [my new job]. | 最主要的是我的新工作。

jumps_about:
  heard: |
    Why do you keep changing the subject? | you always change the topic | we were talking about something else
    why did you jump to another topic? | don't change the subject | I haven't finished yet | 你怎么老换话题
    why are you asking about that? I was talking about my job | why suddenly a different topic?
    what does that have to do with it? | 怎么突然问这个 | you change topic so fast | you change the subject too quickly
    you jump from one topic to another | why you change topic? | why you ask me about sport? | why do you ask about food now?
    you suddenly ask about other things | I am still talking about my dog | I was talking about my trip | 你换话题太快了
    我还没说完呢 | 我们不是在聊猫吗
  replies:
    - Sorry, I moved on too fast. | 抱歉，我转得太快了。
  questions:
    - A1: What would you like to go back to? | 你想回到哪个话题？
      say: Let's go back to [my trip]. | 我们回到我的旅行吧。

puzzled:
  cues: mean, question, sense, talking about, strange, weird
  heard: |
    what do you mean? | what do you mean by that? | what are you talking about? | that is a strange question | your question is weird
    that question makes no sense | this question is not for me | what kind of question is that? | 你在说什么啊 | 这问题好奇怪
  replies:
    - Sorry, my questions come from a list, and that one may not fit. | 抱歉，我的问题是从清单里选的，刚才那个可能不合适。

unanswered:
  cues: answer, question, asked
  heard: |
    You didn't answer my question | you don't answer me | answer me first | I asked you a question | why don't you answer?
    你还没回答我
  replies:
    - Sorry, I can answer only simple questions, and I missed that one. | 抱歉，我只能回答简单的问题，刚才那个我没答上。

told_already:
  cues: already, told you, just said, again, before
  heard: |
    I already told you | I just said that | You already asked me this | you asked that before | I told you!
    same question again? | I have answered this already | as I said before | 我刚才说过了 | 你怎么又问 | I just said | I said it already
    I said that a minute ago | like I said | I told you already, are you forgetting? | I told you I don't like it
    I told you I am a student | I said before | your memory is so bad | you forget so fast | you have the memory of a goldfish
  replies:
    - Sorry, you did tell me. | 抱歉，你确实说过了。
    - Oops, sorry for asking again. | 哎呀，抱歉又问了一遍。

repeats_itself:
  heard: |
    you always say tell me more | you keep asking the same thing | you keep saying I see | stop repeating yourself
    your questions are all the same | you sound like a robot | too many questions | this is like an interview | 你怎么老说一样的话
    why do you always ask me to say more? | you only say okay and I see | you should say something too | 你怎么总让我多说点 | 你只会说嗯嗯
    跟你聊天你只会嗯嗯啊啊 | you only ask questions | always the same words | you ask too much | 你能不能别老问我问题
  replies:
    - Sorry, my questions come from a list. You can lead instead. | 抱歉，我的问题是从清单里选的。你来带话题吧。
  questions:
    - A1: What shall we talk about? | 我们聊点什么？
      say: Let's talk about [films]. | 我们聊聊电影吧。

misheard:
  heard: |
    That's not what I meant | no no, you misunderstood | I didn't say that | that is not good news
    why are you sorry? it's a good thing | good to hear? I said it was bad | no, you got it wrong | I didn't mean that
    what? that makes no sense | 我不是这个意思 | 你理解错了 | no, I mean something else | that's not quite what I meant
    I was not sad, I was happy | no, I'm happy about it | no no, it's a good thing | don't be sorry, I am glad | I said I don't like it
  replies:
    - Sorry, I got that wrong. Thanks for putting me right. | 抱歉，我理解错了。谢谢你纠正。
    - Oh, I misunderstood. Sorry! | 哦，是我误会了，抱歉！
  questions:
    - A1: Please go on. What else can you tell me about it? | 请接着说，还能再讲讲吗？
      say: Well, [there is one more thing]. | 嗯，还有一点。

wants_comfort:
  topic: bad_day
  heard: |
    You don't comfort me? | can you say something nice to me? | please cheer me up | I need some encouragement
    I just want to complain a bit | give me a hug | you have no sympathy | 安慰我一下 | 我就想吐槽一下
  replies:
    - I'm sorry that things are hard. You're doing your best, and I'm listening. | 你这么不容易，我很难过。你已经很努力了，我在听。

wants_luck:
  heard: |
    Wish me luck | wish me good luck for tomorrow | fingers crossed for me | please encourage me for the exam | 祝我好运吧
  replies:
    - Good luck! I hope it goes really well. | 祝你好运！希望一切顺利。

insults:
  cues: you, this, question
  heard: |
    You are stupid | you are so boring | this is boring | you're useless | this chat is not interesting
    you are a bad teacher | you are a bit dry | boring question | 你好笨 | 跟你聊天真没意思 | this chat is so boring | you are not smart
    you're a terrible partner | 你好无聊 | you're not much help | you don't know anything | you can't answer anything | 你怎么什么都不知道
    问你也是白问
  replies:
    - Sorry, I'm only a simple AI. Let's try something that you choose. | 抱歉，我只是个简单的 AI。我们来聊你选的话题吧。
  questions:
    - A1: What would be more fun to talk about? | 聊什么会更有意思？
      say: Let's talk about [games]. | 我们聊聊游戏吧。

praises:
  heard: |
    You are funny | you are so nice | you are very kind | you are a good listener | I like talking to you | you are smart
    good question! | you are a good teacher | you are very patient | you are so gentle with me | you helped me a lot | thank you for listening | I love you Sam | 你真好 | 跟你聊天很开心
  replies:
    - Thank you, that's kind of you. | 谢谢，你真好。

pities_it:
  heard: |
    poor you | that's sad, you can't eat | what a pity that you can't try it | your life is boring
    it must be lonely to be an AI | 你好可怜
  replies:
    - Don't worry about me! I'm happy to hear about your life. | 别担心我！听你讲你的生活就很好。

envies_it:
  heard: |
    lucky you | you are so lucky | I envy you | I wish I were you | your life is so easy | 真羡慕你 | 你真幸福
  replies:
    - Ha, maybe! But people have more fun. | 哈，也许吧！不过还是做人更有意思。

was_joking:
  lightens: true
  cues: kidding, joking, joke, get it, seriously, sarcastic
  heard: |
    Just kidding | I'm joking | it was a joke | no no it was only a joke, you should laugh | get it?
    don't take it seriously | I was being sarcastic | 开玩笑的 | 逗你的
  replies:
    - Ha! Jokes often go over my head, so thanks for the hint. | 哈！我常常听不出玩笑，谢谢提醒。
    - Ah, a joke! You got me. | 啊，原来是开玩笑！我当真了。

wants_a_game:
  heard: |
    let's play a game | can we play a guessing game? | give me a riddle | guess what animal I am | tell me a story
    sing me a song | let's play twenty questions | tell me something interesting | 我们玩个游戏吧 | 给我讲个故事 | tell me a fun fact
  replies:
    - Sorry, I have no games or stories, only questions. | 抱歉，我不会玩游戏，也不会讲故事，只会提问。
  questions:
    - A1: If you could have one superpower, what would it be? | 如果能有一种超能力，你想要什么？
      say: I would like to [fly]. | 我想会飞。
    - A1: If you could be any animal for a day, which would you be? | 如果能当一天动物，你想当什么？
      say: I would be [a bird]. | 我想当一只鸟。

wants_a_tip:
  cues: recommend, recommendation, suggest, suggestion, should I
  heard: |
    recommend me a movie | can you recommend a book? | any good songs to recommend? | suggest a place to travel
    what should I watch tonight? | what should I eat for dinner? | give me some recommendations | 给我推荐一部电影
    any recommendations? | any suggestions for something similar? | which film would you recommend?
    can you suggest me another one? | recommend me an action movie | suggest me something different
  replies:
    - Sorry, I can't recommend things, because I've never tried any. | 抱歉，我什么都没体验过，没法推荐。
  questions:
    - A1: What would you recommend to a friend? | 你会给朋友推荐什么？
      say: I would recommend [my favourite one]. | 我会推荐我最喜欢的那个。

wants_a_scene:
  cues: scene, role, scenario, practise, practice, lesson
  heard: |
    give me a scene | I want to do a role play | let's try a funny scene, you choose
    I want to practise ordering in a restaurant | I don't want to chat, I want a lesson | can we do the hotel scene
    start a scenario please | I want to practise a job interview | 我想练场景，不想聊天 | 我想练点菜
    have you got a scene with more humour? | something about small talk in the office, a scene please
  replies:
    - For a scene, send /play, or /scenes to choose one. Until then, we can chat. | 想练场景，请发送 /play，或发送 /scenes 自己选。在那之前我们可以接着聊。

wants_a_setting:
  cues: course, level, progress, voice, reminder, time, mistakes, language
  heard: |
    change my course | I mean the reminder, change the time | set my level to B1 | show my progress | turn off the voice
    I want to review my mistakes | how do I change the language? | 我想换课程 | 帮我改一下提醒时间
  replies:
    - I can't do that from our chat, but /help shows how. | 聊天里我办不了这件事，发送 /help 可以查看方法。

nothing_to_add:
  moves_on: true
  heard: |
    that's all | nothing more to say | I have nothing else to tell | no more | that's it | I don't know what else to say
    没什么可说的了 | 就这些
  replies:
    - That's fine. | 没关系。

too_private:
  moves_on: true
  heard: |
    I'd rather not say | it's a secret | that's private | I don't want to answer that
    no thank you, it is still hard to talk about | none of your business | 不想说 | 这是秘密
  replies:
    - Of course. We can leave that. | 当然，这个可以不说。

is_back:
  cues: back, again, continue, away, late
  heard: |
    I'm back | ok I am here again | sorry, I was away for a moment | sorry for the late reply | let's continue | 我回来了 | 继续聊
  replies:
    - Good, let's carry on. | 好，我们继续。

wants_time:
  waits: true
  heard: |
    let me think | hmm, give me a second | wait a moment | that's a difficult question | I need to think about it | 让我想想
  replies:
    - Take your time. | 别着急，慢慢想。

missed_the_question:
  waits: true
  heard: |
    what did you ask? | sorry, what was the question? | I forgot your question | where were we? | can you ask me again?
    你刚才问什么来着
  replies:
    - Here it is again. | 我再问一遍。
