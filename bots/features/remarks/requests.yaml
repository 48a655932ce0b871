# What people say to the tutor that no command carries out. None is open anywhere, so a model never chooses one.
# Without a model they tell the tutor's words from the role's, and keep a request from claiming what only resembles it.
remark:
  means: {en: Something else for the tutor, zh: 对老师说的其他话}
  argument: message
  where: []
  say: |
    why are you asking me this | why do you keep asking questions | why did the topic change | who am I talking to now | why did it start again
    that reply makes no sense | this app is strange | the bot is slow today | what do these symbols mean | what are the dots for | why is there a tick
    do I have to answer with true details | can I make something up | do I have to write whole sentences | is one word enough | does spelling matter here
    do I need capital letters | is this free | how much does this app cost | who made this app | does it work without internet | can my friend use it too
    can I get a certificate | do you have a game | do I get points | is there a prize | can you help with my homework | can you check my essay
    can you teach me grammar | I want to learn vocabulary | do you teach other languages | is this British or American English | do they really ask this abroad
    is it like this in real life | do people tip in America | why do you use role-play | I was asking you, not the waiter | that was a question for the teacher
    why didn't you correct me | why was my answer not accepted | why doesn't that count | you are the teacher, you should know | that wasn't my answer
    你为什么问这个 | 怎么老是问问题 | 怎么换话题了 | 现在是谁在说话 | 怎么又重新开始了 | 你这回复莫名其妙 | 这软件好奇怪 | 怎么这么卡 | 这些圆圈是干嘛的 | 那个勾是什么
    必须说真的吗 | 可以瞎编吗 | 一定要说完整的句子吗 | 只说一个单词行不行 | 大小写有关系吗 | 写拼音行吗 | 这个要钱吗 | 有会员吗 | 这是谁做的 | 我同学也能用吗
    有证书吗 | 能玩个游戏吗 | 答对了有积分吗 | 有没有奖品 | 能帮我写作业吗 | 能帮我改作文吗 | 可以教我语法吗 | 我想背单词 | 这是英式还是美式英语
    外国人真的会这么问吗 | 现实里也是这样吗 | 在美国吃饭要给小费吗 | 国外也能用支付宝吗 | 那边的规矩跟国内一样吗 | 考试会考这个吗 | 出国真用得上吗
    我是在问老师，不是在回答 | 我问的是你 | 为什么不给我纠正 | 我这样答为什么不算 | 怎么没通过 | 你是老师你还不知道 | 刚才那个不是我的回答 | 我打错字了
    我点错了 | 发错了 | 老师我有个事想问 | 这个算不算 | 我没去过国外，不知道是什么样 | 别总问我了 | 你问的都好奇怪 | 我妈让我每天练 | 我先记个笔记
remark repeated:
  means: {en: I have said that already, zh: 我已经说过了}
  argument: message
  where: []
  say: |
    I already said that | I already told you | I just answered that | I already asked | I asked that already | you asked me that before | why do you ask again
    why must I say it again | didn't I just say that | I said it twice | same question again? | i tell you already | I have answered this question | how many times do I have to say it
    我已经说过了 | 我刚才不是说了吗 | 说过了呀 | 我都回答了 | 刚刚不是问过了吗 | 我已经问过了 | 为什么还要再说一遍 | 都说两遍了 | 这个问题我答过了 | 前面不是讲了嘛 | 怎么还问这个
remark unanswered:
  means: {en: You have not understood me, zh: 你没明白我的意思}
  argument: message
  where: []
  say: |
    you didn't answer my question | you never answered me | you ignored what I asked | that's not what I asked | that is not what I meant | you misunderstood me
    answer my question first | you are not listening | that doesn't answer it | you no answer me | I asked you something | you missed my point | do you even understand me
    你没回答我的问题 | 你还没回答我 | 你怎么不理我 | 我问的不是这个 | 我不是这个意思 | 你理解错了 | 答非所问 | 先回答我的问题 | 你没听懂我的话 | 你根本没看我说什么 | 不是啦，你搞错了
remark away:
  means: {en: I need a moment, zh: 等我一会儿}
  argument: message
  where: []
  say: |
    brb | be right back | hold on, someone is at the door | wait, my phone is ringing | give me five minutes, I'll be back | sorry, I need a short break | wait teacher, I write it down
    I'll continue later | I must go now, we continue tomorrow | can we pause for a bit | I'm busy now, back soon | let me look in my notebook
    稍等，我接个电话 | 等我一下，马上回来 | 有人敲门，等会儿 | 我去吃个饭再来 | 先暂停一下 | 我去倒杯水 | 等会儿再继续 | 孩子叫我，一会儿回来 | 我先忙一下 | 等等我记下来 | 我要上个厕所 | 休息五分钟 | 宝宝醒了，等我一下
remark result:
  means: {en: How did I do?, zh: 我表现得怎么样}
  argument: message
  where: []
  say: |
    how did I do | how was I | what's my score | how many points did I get | give me some feedback | I'd like more detailed feedback | what could I do better
    what do you think of my English | was that good | rate my performance | could I have said anything better | how is my English, honestly | be tougher with your feedback | did I pass
    我表现怎么样 | 我得了几分 | 给我打个分吧 | 我说得还行吗 | 点评一下 | 给点反馈 | 我哪里还能改进 | 你觉得我英语怎么样 | 我及格了吗 | 刚才算好还是不好 | 评价一下我的口语
remark level:
  means: {en: Which level should I pick?, zh: 我该选哪个级别}
  argument: message
  where: []
  say: |
    which one should I choose | which level is for me | I don't know which to pick | what is A2 | what do A1 and B1 mean | I studied English at school, which number
    I have IELTS 5.5, which level is that | which is for a child | I'm between two levels | what number for beginner
    我该选哪个 | 选几比较好 | 不知道选哪个 | A2是什么水平 | 这些级别是什么意思 | 我五年级选哪个 | 我高一，应该选几 | 过了四级算哪一档 | 我很多年没学了，选哪个合适 | 小学生选什么
remark study:
  means: {en: How should I study?, zh: 我该怎么学}
  argument: message
  where: []
  say: |
    how can I improve my speaking | how do I get fluent | any tips for learning English | how often should I practise | how many minutes a day is enough | how can I remember words
    how long will it take to speak well | what is the best way to learn | how to improve english fast | I keep forgetting words, what can I do
    口语怎么才能提高 | 怎样才能说得流利 | 学英语有什么方法 | 一天练多长时间合适 | 多久练一次好 | 单词记不住怎么办 | 要多久才能学会 | 有什么学习建议 | 怎么学最快 | 学了就忘怎么办
remark thanks:
  means: {en: You are a help, zh: 你帮了我}
  argument: message
  where: []
  say: |
    you are a good teacher | you're very patient | you explain things well | I like this app | this is really useful for my English | you are a nice bot | I learn a lot with you | good explanation, teacher
    老师你真好 | 你真有耐心 | 你教得真好 | 这个软件不错 | 跟你学挺有用的 | 辛苦老师了 | 讲得很清楚 | 你比我们老师还好 | 老师真厉害 | 多亏有你
remark typing:
  means: {en: "May I type my answers?", zh: 我可以打字回答吗}
  argument: message
  where: []
  say: |
    can I just type | is it OK if I type my answers | do I have to send voice | must I speak, or may I write | I'm too shy to record myself, can I type
    我可以打字吗 | 只打字行不行 | 我必须发语音吗 | 我不想说话，打字可以吗 | 我不好意思发语音，能打字吗 | 我不敢开口，可以打字回答吗 | 不发语音可以吗
remark machine:
  means: {en: Are you a person?, zh: 你是真人吗}
  argument: message
  where: []
  say: |
    are you a real person | are you a bot | is this an AI | am I talking to a human | are you ChatGPT | is a real teacher reading this | are you a robot or a human | is anyone really there
    你是真人吗 | 你是谁 | 你是机器人吗 | 你是不是AI | 对面是人还是机器 | 是真的老师在回复吗 | 你是人工智能吧 | 这是自动回复吗 | 你是真人还是电脑
