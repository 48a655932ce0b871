goals:
  means: {en: Show where we are in this scene, zh: 看看这个场景的目标和进度}
  harmless: true
  outside: progress
  say: |
    what are my goals | what is my task here | how many goals are left | where are we | how far along am I in this scene
    what do I have to do in this scene | show the checklist | how many steps left | how much longer is this scene | what's my mission
    are we nearly finished | which tasks have I done | remind me what the goal is | what is left to do | how many more questions
    which step am I on | what i need do in this dialogue | list the objectives
    我的任务是什么 | 还剩几个目标 | 进行到哪了 | 还有几步 | 这个场景要我干嘛 | 看看任务清单 | 还有多久结束 | 完成几个任务了
    现在到第几关了 | 目标是啥来着 | 还有几题 | 这一关要做什么 | 还差哪些没完成 | 看下goals | 快完了吗 | 咱们说到哪儿了
    where am I in this lesson | how many more to do | what am I trying to achieve here | what's still missing | 还剩多少
    我现在该完成哪项 | 做到哪一步了 | 任务还有啥
skip:
  means: {en: Skip this question, zh: 跳过这一题}
  trusted: true
  outside: play
  changes: true
  say: |
    skip this one | skip | can we skip this question | next question please | next one | pass | move on | let's go to the next step
    I don't want to answer this one, next | jump to the next goal | I want to skip this part | leave this question and go on
    can I pass this task | go next | just move on to the next thing | skip it pls | ask me a different question
    跳过这题 | 下一题 | 下一个 | 这个不会，跳过吧 | 这题不想答 | 换下一个问题 | 过 | 直接下一步 | 这个先略过 | 能不能跳过这一步
    这题pass | skip掉这个 | 不答了，下一个吧 | 进入下一个任务 | 换一道题 | 这关跳了
    too hard, next one please | let's not do this question | I'd rather not answer this, move on | can't do it, skip
    太难了，下一题吧 | 这题先放着 | 这个问题不做了 | 略过
undo:
  means: {en: Take back my last answer, zh: 撤回我的上一句}
  changes: true
  say: |
    undo that | take that back | I take back my last message | let me redo my last answer | go back one step | I sent that by mistake
    oops, typo, let me try again | you misheard me | that's not what I said | can I answer the last question again | delete my last reply
    back to the previous question | I pressed send too early | the voice recognition got it wrong | i type wrong, want say again
    rewind one turn | ignore my last message | let me retry that one
    撤回上一句 | 刚才说错了，重来 | 我打错字了 | 发错了 | 回到上一步 | 刚才那句不算 | 让我重新回答 | 退回上一题 | 手滑了 | 你识别错了
    我说的不是这个 | 上一句我想重说 | 不小心发出去了 | undo一下 | 能倒回去吗 | 把我刚才的回答删掉
    I sent it too soon | that was an accident, take it back | I hadn't finished typing | give me another try at the last one
    oh no, wrong message | can I change what I just said | 按错了 | 还没打完就发了 | 上一题再给我一次机会 | 语音识别得不对，撤掉
    我想改刚才的回答
end:
  means: {en: End this scene, zh: 结束这个场景}
  outside: bye
  trusted: true
  changes: true
  say: |
    end the scene | let's stop here | I want to stop | stop the role play | I want to quit | finish this lesson | exit | quit this scene
    I don't want to play any more | that's enough practice for today | I'm done for today | can we end this conversation
    wrap it up and give me my summary | get me out of this scene | i no want practice now | stop practising | end it please
    let's call it a day | close this exercise | I want to finish now and see my result | I've had enough of this dialogue
    不想练了 | 结束吧 | 今天就到这里 | 退出场景 | 不玩了 | 先到这儿吧 | 我要退出 | 结束对话 | 停，不练了 | 直接给我总结吧
    到此为止 | 这个场景关掉 | 今天先练到这 | 我想quit了 | 下课吧 | 不聊了，结束 | 提前结束练习 | 收工 | 我不想考了 | 交卷 | 直接看报告吧
    I have to go now, stop the lesson | sorry I'm busy, let's finish here | no time, I must stop practising
    I'm sleepy, no more practice | end the session | quit the game | stop | 有事，先不练了 | 要去吃饭了，结束吧 | 太晚了，明天再练
    没时间了，不继续了 | 先停了吧 | 我不想做了
    can we wrap up now | shall we finish here | please end the interview | I don't want this role play any longer
    no more of this scene, I'm finished | I need to leave, can we stop | 这个场景我不演了 | 困了，改天再练
play:
  means: {en: Start or carry on practising, zh: 开始或继续练习}
  where: [outside, scene, talk]
  say: |
    let's start | let's practise | I want to practise English | start a scene | play it | let's play | begin | I'm ready | let's go
    pick a scene for me | give me any scene | recommend something to practise | carry on | continue where we left off | resume my scene
    back to the scene | one more round | start the lesson | i want study english | surprise me with a role play | go on with the practice
    let me try it | start the next lesson | can we begin now | I want to practise speaking
    开始吧 | 开始练习 | 我想练口语 | 来一个 | 随便来个场景 | 你帮我选一个 | 推荐一个场景 | 继续吧 | 接着上次的练 | 回到场景 | 再来一局
    我准备好了 | 咱们开练 | 我要学英语 | 上课吧 | 继续刚才的对话 | start吧 | 走起 | 陪我练练英语 | 试玩一下
    you choose one for me | give me something to practise | anything is fine, just start | I have ten minutes, let's practise
    let's get going | ready for today's English | 有空了，练一会儿 | 随便练点啥 | 你来定，开始吧 | 今天练点什么，来吧 | 整一个
    go on from where I left it last time | pick up yesterday's scene | I stopped halfway, let me continue
    keep going with the old one | choose one that suits my level | 上次没练完，接着来 | 挑个合适我的
scenes:
  means: {en: Choose another scene from the list, zh: 从列表里选一个场景}
  argument: a broad subject to search by, such as work, if they give one
  harmless: true
  say: |
    what scenes are there | show me the scenes | list all scenarios | what can I practise | what topics do you have | change the scene
    I want a different scene | another scenario please | can we do a different role play | switch to another situation | other lessons?
    this scene is boring, give me another | let me choose a scene | which role plays are available | have other scene? | more scenes
    show me the list of lessons | I don't like this scenario | I want to pick something else to practise | what situations can we act out
    换一个场景 | 有哪些场景 | 换个别的练 | 还有别的场景吗 | 都能练什么 | 看看场景列表 | 我想自己选场景 | 这个太无聊了，换一个 | 换个情景
    有什么主题可以选 | 不想练这个，有其他的吗 | 换个scene | 切换场景 | 有啥对话可以练 | 来点别的场景 | 场景目录
    I'm bored of this one, anything else | I've done this one already, show me others | what else is there to practise
    what kinds of dialogues are there | any other topic | 这个玩过了，换新的 | 还有啥别的能练 | 都有些什么场景
    不喜欢这个话题，换一个
    can we do something else | can we try a different one | I don't want this one, what else do you have | not this scene
    不要这个场景 | 咱们练点别的
scene:
  means: {en: Practise a situation that I name, zh: 练习我说的场景}
  argument: the situation
  where: [outside, scene, talk]
  say: |
    I want to practise {ordering coffee} | let's do the {hotel} scene | can we practise {a job interview} | start the {airport} one
    I'd like to role-play {seeing a doctor} | switch to the {restaurant} scene | play the {taxi} scenario | practice {shopping} please
    do you have a scene about {renting a flat} | change to {asking the way} role play | i want practice {bank} english
    let's act out {checking in at a hotel} | give me the {gym} dialogue | help me practise {calling customer service}
    can I try the {passport control} lesson | I need to rehearse {a work meeting} | teach me English for {ordering food} | open the {coffee shop} scene
    我想练{点咖啡} | 练一下{酒店入住} | 来个{面试}的场景 | 我要练习{看医生}的对话 | 换成{餐厅}场景 | 有没有{机场}的场景 | 开始{打车}那个
    陪我模拟一下{租房} | 想学{问路}的英语 | 咱们练练{退货}吧 | 切换到{银行开户} | 我想practice {点餐} | 能不能练{过海关} | 进入{健身房}场景 | 玩{开会}那个情景
    you be {the waiter} and I'll be the customer | I fly next week so I want to practise {the airport}
    practise {returning a jacket} | {restaurant} role play please | can you pretend to be {a doctor}
    I have an interview soon, let's practise {interviews} | the {bank} one please | 来一个{咖啡店}的 | 你演{服务员}，我演客人
    我马上出国，想练{值机} | {面试}场景 | 整个{购物}的对话 | 模拟{打电话给客服}
cancel:
  means: {en: Leave this question, zh: 不回答这个问题了}
  where: [form]
  say: |
    never mind | forget about it | cancel that | I changed my mind | not now, maybe later | I don't want to do this now
    算了不弄了 | 先不设置了 | 取消吧 | 不用了谢谢 | 以后再弄 | 当我没说 | 我点错了 | bye | goodbye | 再见
hello:
  means: {en: Say hello, zh: 打个招呼}
  unasked: true
  where: [outside]
  say: |
    hello | hi | hey | hi there | hello teacher | good morning | good afternoon | good evening | hiya | yo | anyone there? | are you there
    hello again | I'm back | morning! | helloo | 你好 | 您好 | 嗨 | 哈喽 | 老师好 | 早上好 | 晚上好 | 在吗 | 有人吗 | 我来了 | 早 | 你好呀
    hey bot | 在不在 | 老师在吗 | 下午好
thanks:
  means: {en: Say thanks, zh: 道谢}
  unasked: true
  where: [outside]
  say: |
    thanks | thank you | thank you very much | thanks a lot | thx | thank you teacher | that was helpful, thanks | many thanks | cheers
    I appreciate it | great, thank you | thanks for your help | 3q | 谢谢 | 谢谢你 | 谢谢老师 | 多谢 | 感谢 | 太感谢了 | 辛苦了 | 谢啦 | 好的谢谢 | 很有帮助
ok:
  means: {en: Say OK, zh: 表示知道了}
  unasked: true
  where: [outside]
  say: |
    ok | okay | got it | I see | all right | understood | cool | fine | nice | great | sure | yes | good | haha | hmm | makes sense | k
    好的 | 好 | 嗯 | 嗯嗯 | 哦 | 知道了 | 明白了 | 收到 | 行 | 懂了 | 好吧 | 哈哈 | 不错 | 了解 | 好嘞
bye:
  means: {en: Say goodbye, zh: 道别}
  unasked: true
  where: [outside]
  say: |
    bye | goodbye | bye bye | see you | see you tomorrow | good night | talk later | I have to go now | gotta go | catch you later | cya
    see you next time | 再见 | 拜拜 | 明天见 | 晚安 | 我先走了 | 下次再聊 | 回头见 | 我去睡了 | 先下了 | 88 | 改天再来
    gtg | 我先去忙了 | 不聊了
