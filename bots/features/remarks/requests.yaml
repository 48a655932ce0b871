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
