# What the offline interviewer may say before a question. None takes a side: those that do are in exchanges/.
noted: [I see. | 这样啊。, "Oh, I see. | 哦，这样啊。", Okay. | 好的。, Got it. | 明白了。, All right. | 好。]
noted_at_length: [Thanks for telling me. | 谢谢你告诉我。, I see. | 这样啊。, Thanks for sharing that. | 谢谢你的分享。]
laughed: [Ha ha! | 哈哈！]
heard: [I understand. | 我明白。, Thanks for telling me. | 谢谢你告诉我。, I see. | 这样啊。]
welcome: [You're welcome. | 不客气。]
amused: ["Now, back to my question. | 好，回到我的问题。"]
joke:
  - Why is six afraid of seven? Because seven ate nine! | 为什么 6 怕 7？因为 7 吃了 9（ate 和 eight 同音）！
  - Why is the maths book sad? It has too many problems! | 数学书为什么难过？因为它的 problems（题目；烦恼）太多了！
  - What has hands but can't clap? A clock! | 什么东西有 hands（手；指针）却不会拍手？时钟！
  - Which letter can you drink? T! | 哪个字母能喝？T（和 tea 同音）！
riddled: ["Ha! You got me. | 哈！我被你难住了。"]
hello: ["Hi, I'm Sam! | 你好，我是 Sam！"]
hello_again: [Hello again! | 你好呀！, Hi! | 你好！]
agreed: [Sure. | 好啊。, Of course. | 当然可以。]
# A topic's title ends these two.
new_topic: [Let's talk about | 我们来聊聊, Now let's turn to | 现在来说说, Our next topic is | 下一个话题是]
same_topic: [Let's talk more about | 我们再聊聊, Let's go on with | 我们接着聊]
moving_on_kindly: [I hope things get better soon. | 希望一切很快好起来。]
question: [No problem. | 没问题。, "Okay, here's another one. | 好，换一个问题。"]
easier: [That's okay. | 没关系。, Never mind. | 不要紧。]
puzzled: ["Sorry, I didn't understand that. | 抱歉，我没看懂。"]
waiting: [Take your time. | 别着急，慢慢说。]
does_not_know: ["I'm afraid I don't know enough to answer that. | 恐怕我知道得不够，答不上来。", "That question is too hard for a simple AI like me. | 这个问题对我这样简单的 AI 太难了。"]
unheard_of: ["I don't know much about that. | 这个我不太了解。"]
from_a_list: ["Sorry, my questions come from a list, so some don't fit. | 抱歉，我的问题是从清单里选的，有些不太合适。"]
no_reason: ["I'm a simple AI, so I can't really say why. | 我只是个简单的 AI，说不出为什么。"]
no_opinion: ["I'm a simple AI, so I have no real opinion on that. | 我只是个简单的 AI，对此没有真正的看法。", "That's too hard for a simple AI like me to judge. | 这个我这样简单的 AI 判断不了。"]
has_no_life: ["Me? I'm an AI, so all I do is chat. | 我吗？我是 AI，只会聊天。", "I'm an AI, so I only know life from what people tell me. | 我是 AI，对生活的了解全靠大家讲给我听。"]
