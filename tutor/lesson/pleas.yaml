# The requests that a lesson answers by itself.
hint:
  means: {en: Give me a hint, zh: 给我一个提示}
  harmless: true
  outside: help
  say: |
    hint | help | help me | help me please | can you give me a hint | a clue please | any tips for this one? | one more hint
    I don't know what to say | I don't know how to answer this | what should I say | what do I say now | how do I answer
    what am I supposed to say here | I need help with this question | give me some words to use
    show me an example answer | tell me the answer | I can't think of the English word | I forgot how to say it | I'm stuck
    I don't know how to express it in English | teach me how to say it | how to reply | i no know how say | my mind is blank
    sorry my English is bad, what should I say | how should I start | what can I answer | I give up, just tell me | need hint pls
    can you help me answer | I have no idea how to respond | how do you say that in English | give me the first few words
    给个提示吧 | 提示一下 | 再给点提示 | 怎么回答 | 我不会 | 我不知道该怎么说 | 这个用英语怎么说 | 不会说 | 我该说什么 | 卡住了
    帮帮我 | 教教我怎么答 | 告诉我答案 | 给个例句参考一下 | 想不出来 | 我忘了 | 不知道 | 这句咋接啊 | 救命，不会答 | 有没有参考答案
    接下来说啥 | 怎么办 | 能给点思路吗 | 我不会用英语表达 | 给我个hint | 开个头呗 | 这题怎么回 | 没词了 | 给几个关键词 | 我答不上来 | 呃……
    could you lend me a hand here | any ideas what I could answer | how would a native speaker reply
    what do people normally say here | I know what I mean but not the words | dont know how to say, teach me
    give me a sample reply | 这种时候一般怎么说 | 带我一下，我不会答 | 脑子空了 | 给点线索 | 示范一下怎么回答 | 我词穷了
    该咋回复他呢
    sorry, I'm not able to do this one | start the sentence for me | 不好意思，这个我不太会说
    抱歉，我答不来 | what is the first letter | tell me how it begins | 首字母是什么 | 告诉我开头的字母
hint unsure:
  means: {en: I don't know, zh: 我不知道}
  where: [scene, form]
  harmless: true
  for_model: true  # it may be a true answer
  say: I don't know | i dont know | idk | dunno | no idea | I have no idea | sorry, I don't know | I really do not know
translate:
  means: {en: Explain the last line, zh: 解释上一句}
  harmless: true
  say: |
    I don't understand | I don't understand your question | I didn't get that | what do you mean | what does that mean | huh? | what?
    pardon? | pardon me | I beg your pardon | what was that | I didn't catch that | I can't follow you | I'm confused | I have no idea what you are talking about
    translate it | translate please | can you translate that into Chinese | what is that in Chinese | what did he just say
    can you explain what that means | say it in another way | can you rephrase that | what is she asking me | i no understand
    what's the meaning | what you mean | I can't understand this sentence | explain the last sentence | not understand, sorry
    Chinese meaning please | what are you asking | I'm lost | I don't get the question
    听不懂 | 看不懂 | 没听懂 | 什么意思 | 啥意思啊 | 这句话是什么意思 | 翻译一下 | 帮我翻译成中文 | 他在说什么 | 你说啥 | 不明白
    我没看明白他问的啥 | 刚才那句中文是什么 | 解释一下这句 | 没懂 | 能翻一下吗 | 这句translate一下 | 她问我什么 | 上一句啥意思 | 不太理解你的问题
    完全看不懂这句英文 | 给个中文翻译
    I read it twice and still don't get it | what does he want | what is the lady saying | too many unknown words, what does it say
    I can't read this line | dont understand sorry | can you put that into Chinese for me | what was the question about | 翻成中文
    这句给我译一下 | 读了几遍还是不懂 | 他想问啥 | 这段话讲的什么 | 没搞懂这句 | 看不太明白 | 说的啥呀这是
