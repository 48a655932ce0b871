# What the offline interviewer may say before a question. Only those named for a mood take a side.
noted: [I see. | 这样啊。, Okay. | 好的。, Got it. | 明白了。, All right. | 好。]
noted_at_length: [Thanks for telling me. | 谢谢你告诉我。, I see. | 这样啊。, Thanks for sharing that. | 谢谢你的分享。]
heard: [I understand. | 我明白。, Thanks for telling me. | 谢谢你告诉我。, I see. | 这样啊。]
grief: [I'm so sorry. | 我很难过。, I'm really sorry to hear that. | 听到这个消息我真的很难过。]
bad: [I'm sorry to hear that. | 听你这么说，我很难过。, That sounds hard. | 听起来很不容易。, "Oh, I'm sorry. | 唉，真遗憾。"]
shy: ["Don't worry, a few words are enough. | 别担心，说几个词就行。", That's okay. We can go slowly. | 没关系，我们慢慢来。]
introduced: [Nice to meet you! | 很高兴认识你！]
welcome: [You're welcome. | 不客气。]
amused: ["Now, back to my question. | 好，回到我的问题。"]
joke:
  - Why is six afraid of seven? Because seven ate nine! | 为什么 6 怕 7？因为 7 吃了 9（ate 和 eight 同音）！
  - Why is the maths book sad? It has too many problems! | 数学书为什么难过？因为它的 problems（题目；烦恼）太多了！
  - What has hands but can't clap? A clock! | 什么东西有 hands（手；指针）却不会拍手？时钟！
  - Which letter can you drink? T! | 哪个字母能喝？T（和 tea 同音）！
joked: ["Ha! Jokes often go over my head, so thanks for the hint. | 哈！我常常听不出玩笑，谢谢提醒。", "Ah, a joke! You got me. | 啊，原来是开玩笑！我当真了。"]
let_down: ["Sorry, I'm a simple AI and I miss a lot. | 抱歉，我只是个简单的 AI，常常听漏。", "Sorry about that. I only catch key words. | 抱歉，我只能听懂关键词。"]
worried: [It's natural to feel that way. | 有这种感觉很正常。, I can understand that. | 我能理解。]
bored: [Then let's find something to talk about. | 那我们找点东西聊聊吧。]
birthday: [Happy birthday! | 生日快乐！]
success: [Congratulations! | 恭喜你！, Well done! | 真棒！]
good: [That's good to hear. | 那就好。, I'm glad to hear that. | 很高兴听你这么说。]
hello: ["Hi, I'm Sam! | 你好，我是 Sam！"]
hello_again: [Hello again! | 你好呀！, Hi! | 你好！]
agreed: [Sure. | 好啊。, Of course. | 当然可以。]
moving_on: [Let's talk about something new. | 我们聊点别的吧。, Here's a new topic. | 换个话题。, Now for something different. | 再聊点不一样的。]
moving_on_kindly: [I hope things get better soon. | 希望一切很快好起来。]
question: [No problem. | 没问题。, "Okay, here's another one. | 好，换一个问题。"]
easier: [That's okay. Try this one. | 没关系，试试这个。, No problem. Here's another question. | 没关系，换一个问题。]
puzzled: ["Sorry, I didn't understand that. | 抱歉，我没看懂。"]
waiting: [Take your time. | 别着急，慢慢说。]
does_not_know: ["Sorry, I don't know enough to answer that. | 抱歉，我知道得不多，答不上来。", "Sorry, I can't answer that one. | 抱歉，这个我答不了。"]
no_opinion: ["I'm a simple AI, so I have no real opinion on that. | 我只是个简单的 AI，对此没有真正的看法。", "That's too hard for a simple AI like me to judge. | 这个我这样简单的 AI 判断不了。"]
has_no_life: ["I'm an AI, so I have no likes or life of my own. | 我是 AI，没有自己的喜好和生活。", "I'm only an AI, so I have no answer of my own to that. | 我只是个 AI，这个问题我没有自己的答案。"]
