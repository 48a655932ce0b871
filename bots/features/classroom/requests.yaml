today:
  means: {en: Start today's class homework, zh: 做今天的班级作业}
  harmless: true
  changes: true
  say: |
    what's today's homework | do I have homework | start today's assignment | what did my teacher assign | today's class scene please
    I want to do my homework | open the task from my teacher | is there anything for my class today | today homework is what | today's task
    今天的作业是什么 | 我要做作业 | 老师布置了什么 | 今天有作业吗 | 我来打卡 | 今天班里练哪个 | 开始今天的任务 | 做今天的homework | 交作业 | 老师留的练习在哪
    the teacher said there's a task today | 今天的口语作业 | 今天打卡练哪个
join:
  means: {en: Join a class, zh: 加入班级}
  say: |
    I want to join a class | how do I join my teacher's class | I have a class code | my teacher gave me a code | where do I enter the code
    add me to my class | enrol me in the class | i want enter class | sign me up with an invitation code
    我要加入班级 | 怎么进班 | 老师给了我一个邀请码 | 班级码在哪输入 | 我想进老师的班 | 把我加到班里 | 怎么join班级 | 我有加入码
    how do I get into Mr Li's class | 邀请码填在哪里 | 老师叫我们加班级
leave:
  means: {en: Leave my class, zh: 退出班级}
  say: |
    I want to leave my class | take me out of this class | quit the class | how do I leave the class | I'm not in this class any more | I joined the wrong class
    我要退出班级 | 怎么退班 | 我不想在这个班了 | 把我从班里退出来 | 我加错班了 | 退出老师的班
    I changed schools, take me off the class | 我想退班 | 帮我退了这个班
name:
  means: {en: Change the name that my teacher sees, zh: 修改老师看到的名字}
  say: |
    change my name | I want to change my name in the class | my teacher sees the wrong name | rename me | fix my display name | I typed my name wrong when I joined
    我要改名字 | 名字填错了 | 修改我在班里的姓名 | 怎么改昵称 | 老师看到的名字不对 | 帮我改个name
class:
  means: {en: Show my classes, zh: 看看我的班级}
  where: [outside]
  say: |
    show my classes | which class am I in | I'm a teacher | tools for teachers | manage my class | class settings | list my classes | what can teachers do here
    我在哪个班 | 看看我的班级 | 我是英语老师 | 老师怎么用 | 班级管理 | 教师功能 | 我有几个班 | 班级设置
class new:
  means: {en: Create a class, zh: 新建班级}
  argument: its name, if given
  say: |
    create a class | I want to set up a class for my students | make a new class | start a new class group | how do I open a class | add another class
    I'm a teacher and want to create my class | 我要建一个班 | 新建一个班级 | 怎么创建班级 | 给我的学生开个班 | 再建个新班 | 帮我建个class | 我是老师，想建班
    open another class for Year 5 | I have a second class to add | 再建一个五年级一班
    我还带一个班，也开一个 | 再建一个班，初一2班
class report:
  means: {en: Show the class report, zh: 查看班级报告}
  harmless: true
  argument: a period, if given
  teachers: true
  say: |
    show me the class report | who practised today | how is my class doing | which students need help
    how many students finished yesterday | this week's results | show my students' progress | what mistakes do my pupils make most
    completion rate please | who is falling behind | class scores for last week
    看看班级报告 | 今天谁练了 | 学生们完成得怎么样 | 哪些学生需要帮助 | 昨天有几个人打卡 | 本周的成绩 | 班里的完成率
    孩子们常犯什么错 | 作业情况 | 看下report | 上周全班表现如何 | 学情统计
    give me an overview of the class | show the class results | who is struggling | 全班的情况怎么样
    谁一次都没练 | 查一下完成情况
class missing:
  means: {en: List who has not done the work, zh: 看看谁没做作业}
  harmless: true
  argument: the class and the period, if given
  teachers: true
  say: |
    who hasn't done the homework | who didn't hand in | who is missing work | which kids skipped practice | did everyone do the assignment
    who has not done it yet | list the pupils who haven't finished | who still owes me yesterday's reading | names of those who did not submit | who hasn't checked in today
    谁没做作业 | 谁没交作业 | 还有谁没做 | 哪些同学没完成 | 今天谁还没打卡 | 未交名单 | 昨天的朗读谁没读 | 没完成作业的名单发我 | 作业都交齐了吗 | 还差谁 | 哪几个孩子还没交
    三班有哪些人没交作业 | 今天还有几个人没做 | 2班昨天谁没完成 | 哪些学生还没交 | who in 7B has not done it
class remind:
  means: {en: Remind those who have not done the work, zh: 提醒没做作业的学生}
  argument: the class and the period, if given
  teachers: true
  say: |
    remind those who haven't done it | chase the missing homework | send a reminder to the pupils who are behind | nudge the students who didn't hand in | remind them
    tell the ones who haven't finished to do it | remind my students about the homework | ping whoever has not submitted
    提醒没做作业的同学 | 催一下作业 | 催一下没交的 | 帮我催催他们 | 给没完成的学生发个提醒 | 一键催交 | 提醒他们交作业 | 叫没打卡的赶紧做 | 提醒一下还没读的孩子
class marks:
  means: {en: Get the marks as an Excel workbook, zh: 导出成绩表}
  harmless: true
  argument: the class and the period, if given
  teachers: true
  say: |
    export the class results | send me the grades as a spreadsheet | download an Excel file of scores | I need the marks in a table file | marks for this term
    give me the mark book | everyone's term totals | a sheet of grades that I can print | end of term marks please
    导出成绩 | 给我一份Excel | 下载全班成绩表 | 把学生数据导成表格 | 成绩单导出来 | 本学期的成绩 | 期末要交平时成绩 | 打印成绩表 | 全班的总评发我 | 这个月的成绩表
class total:
  means: {en: Change the rule for term totals, zh: 修改总评规则}
  argument: the rule, such as `completion 40%, late 80%, drop 2, out of 30`
  changes: true
  teachers: true
  say: |
    how is the total worked out | change how the term total is calculated | make completion count for 40% | late work should get 80% | drop the lowest 2 marks | make the total out of 30
    总评是怎么算的 | 修改总评规则 | 完成率占40% | 迟交的打八折 | 去掉2个最低分 | 总评改成满分30 | 平时分怎么计算 | 调整成绩的权重
class parent:
  means: {en: Get a pupil's week for their parent, zh: 生成给家长的周报}
  argument: the pupil's name
  teachers: true
  say: |
    a weekly card for the parents of {Tom} | something to send to the mother of {Lily} | parent report for {Ann} | a parent asks how their child is doing | weekly card for {Li Ming}
    给{张三}家长的周报 | {李四}的周报 | 家长想看孩子这周的情况 | 生成{王芳}的家长周报 | 给{小明}妈妈发一份学习情况 | 做一张发给家长的学生周报
class csv:
  means: {en: Get the results as a CSV file, zh: 导出CSV明细}
  teachers: true
  say: |
    csv of my students please | export the raw data | download the results as csv | a csv file with a row for each piece of work
    发我csv | 导出csv文件 | 我要原始数据 | 导出每次作业的明细
class page:
  means: {en: Open the class page, zh: 打开班级网页}
  teachers: true
  say: |
    open the class page | give me the dashboard link | can I see it in a browser | teacher web page | I want to view the class on my computer
    打开班级网页 | 给我后台链接 | 电脑上怎么看 | 有网页版吗 | 教师后台在哪 | 班级主页
class members:
  means: {en: List who has joined, zh: 查看班级成员}
  harmless: true
  teachers: true
  say: |
    who has joined my class | list my students | how many students do I have | show the class members | who is in the class | see all pupils
    班里有哪些学生 | 谁加入了 | 现在有多少人进班 | 看看成员列表 | 我的学生都有谁 | 班上几个人了
    how many have signed up | 进来几个学生了 | 班里都有谁
class roster:
  means: {en: See or paste the roster, zh: 查看或粘贴花名册}
  teachers: true
  say: |
    show the roster | I want to upload my name list | who hasn't joined yet | paste the class register | import my list of students | update the roster
    which students on my list are not in the class yet | 看看花名册 | 我要导入学生名单 | 谁还没加入班级 | 上传名单 | 还有哪些人没进班 | 更新一下花名册 | 录入全班姓名
class code:
  means: {en: Show the code for joining, zh: 查看邀请码}
  harmless: true
  teachers: true
  say: |
    what is my class code | how do students join | give me the invite link | I need the joining code | how can I invite my pupils | QR code for joining
    邀请码是多少 | 学生怎么加入 | 给我邀请链接 | 班级码发我一下 | 怎么邀请学生 | 进班二维码 | 怎么拉学生进来
    what do I send students so they can join | 学生要怎么进我的班 | 家长问怎么加入
class renew:
  means: {en: Replace the code for joining, zh: 更换邀请码}
  teachers: true
  changes: true
  say: |
    change the class code | the code has leaked, make a new one | reset the invite code | generate a new joining code | strangers have our code
    换一个邀请码 | 邀请码泄露了 | 重置班级码 | 重新生成加入码 | 旧的码作废
class time:
  means: {en: Set when the daily scene goes out, zh: 设置每天发送场景的时间}
  argument: the time, days and city, if given, such as 20:00 mon-fri
  teachers: true
  changes: true
  say: |
    send the homework at 7pm | change the class time to 8:00 | post the daily scene at 6 every weekday | what time does the scene go out
    change the sending time | move the daily invitation to 18:30 | only send on Monday and Wednesday | set the class schedule | push it to students at 9 am
    作业改到晚上7点发 | 修改发送时间 | 每天早上8点给学生发 | 几点推送作业 | 只在工作日发 | 把班级时间改成18:30 | 以后周一到周五下午5点布置 | 调整每天发布的时间
    8am is too early, send it at 5pm | change when the homework is sent | make it go out later, at 19:00 | 发得太早了，改成晚上
    作业时间往后调
class skip:
  means: {en: Give the class days off, zh: 给班级放假几天}
  argument: the dates, if given
  teachers: true
  changes: true
  say: |
    no homework tomorrow | skip next week for the class | we have a holiday Oct 1-7 | don't send anything on Friday | give the students a day off
    明天不发作业 | 下周放假不用发 | 国庆节跳过 | 周五别布置了 | 10月1日到7日放假 | 给学生放一天假
    no class scene this Thursday | it's a public holiday on Monday | 元旦那天不用发
    skip the public holidays | no homework over Christmas | 法定节假日不发作业 | 寒假不布置作业
class pause:
  means: {en: Pause the daily scenes, zh: 暂停每日场景}
  teachers: true
  changes: true
  say: |
    pause the class | stop sending homework for now | put the daily scenes on hold | suspend the invitations | stop posting to my students until I say
    暂停发作业 | 先别给学生发了 | 班级先停一停 | 暂停每日推送 | 作业暂时停掉
    exams are coming, hold off the homework | take a break from the daily tasks | 要考试了，作业先停 | 这段时间不布置了
class resume:
  means: {en: Resume the daily scenes, zh: 恢复每日场景}
  teachers: true
  changes: true
  say: |
    resume the class | start sending homework again | unpause the daily scenes | turn the invitations back on | the holiday is over, carry on posting
    恢复发作业 | 继续给学生发 | 开学了，重新开始推送 | 取消暂停 | 恢复每日推送
    exams are finished, start the daily tasks again | 考完试了，作业继续 | 可以接着发了
class send:
  means: {en: Send the class its next work now, zh: 现在就把作业发给班级}
  teachers: true
  changes: true
  say: |
    send today's scene now | post the homework right now | push the assignment to the class immediately | send it to my students now | give out today's task early
    现在就发作业 | 马上发给学生 | 立刻推送今天的场景 | 提前把今天的练习发出去 | 现在布置下去
class assign:
  means: {en: "Set work: a passage, words, questions or a scene", zh: 布置作业：课文、单词、问题或场景}
  argument: the name of a scene, if given
  teachers: true
  say: |
    I want to set some homework | give my class a passage to read aloud | can I paste a text from our textbook for the students | set my own homework
    have my pupils recite a text | give the students a word list to practise | assign the {hotel} scene to my class | set listening questions for the class
    我要布置作业 | 给学生布置朗读课文 | 怎么布置自己的作业 | 让学生背诵课文 | 今天的作业是读单词，帮我布置 | 给班里布置{点餐}场景 | 留个口语作业 | 能不能用课本上的课文当作业
class work:
  means: {en: List the work that is set, zh: 查看已布置的作业}
  harmless: true
  teachers: true
  say: |
    list the homework I have set | what work did I assign | show the assignments that are waiting to go out | what have I given the class so far
    which pieces of work are still open | show my set work with its due dates | what did I set this week
    我布置了哪些作业 | 看看已布置的作业 | 作业列表 | 还有哪些作业没发出去 | 这周我都布置了什么 | 查一下待发的作业 | 已经发了哪些作业
class correct:
  means: {en: Change a piece of work, zh: 修改一份作业}
  teachers: true
  say: |
    there is a typo in the homework I set | edit the assignment | I need to correct the passage I sent | change today's homework to another scene
    fix the text of the work I assigned | make the homework voice only | change which pupils get the assignment
    作业里有个错字，我要改 | 修改刚布置的作业 | 课文贴错了一句，更正一下 | 把今天的作业换成别的 | 作业改成必须用语音 | 改一下作业的要求 | 更正作业内容
class move:
  means: {en: Move work or its due time, zh: 调整作业的日期或截止时间}
  argument: the new day or time, if given
  teachers: true
  say: |
    extend the deadline to Friday | give the students until Sunday to hand it in | postpone the assignment to Monday | move the due date
    put off that piece of homework | change the deadline of the homework | reschedule the work I set
    作业延期到周五 | 截止时间改到周日 | 把那份作业推迟到下周一 | 让学生晚两天交 | 延长交作业的时间 | 作业改期 | 改一下截止日期
class withdraw:
  means: {en: Withdraw a piece of work, zh: 撤回一份作业}
  argument: its day or title, if given
  teachers: true
  say: |
    withdraw today's homework | take back the assignment I just sent | I sent the wrong homework, recall it | delete the work I set
    cancel the assignment that went out | remove that piece of homework | retract yesterday's task
    撤回今天的作业 | 作业发错了，撤回 | 把刚发的作业删掉 | 取消已经布置的作业 | 收回那份作业 | 昨天的作业作废 | 布置错了，不要了
class course:
  means: {en: Have the class follow a course, zh: 让班级跟着课程学}
  teachers: true
  say: |
    have my class follow a course | put my students on the travel course | set a whole course for the class | teach the class unit by unit
    让班级按课程学 | 给学生安排一门课程 | 全班跟着旅行课程走 | 按单元给学生发作业 | 给我们班选个课程
class copy:
  means: {en: Copy another class's plan, zh: 复制另一个班的计划}
  teachers: true
  say: |
    copy the plan from my other class | give this class the same plan as the other one | use the same schedule of scenes for both classes
    duplicate my first class's plan | 复制另一个班的计划 | 两个班用一样的安排 | 把一班的计划复制给二班 | 照搬那个班的教学计划
class term:
  means: {en: See or set the term's dates, zh: 查看或设置学期起止日期}
  teachers: true
  say: |
    set the term dates | our semester starts on September 1 | when does the term end | change the first and last day of term
    设置学期时间 | 本学期从9月1日到1月20日 | 修改学期起止日期 | 这学期什么时候结束
class transfer:
  means: {en: Move a learner to another class, zh: 给学生转班}
  teachers: true
  say: |
    move a student to my other class | transfer a pupil to another class | one of my students has changed class | put her in the other class with her results
    有个学生转班了 | 把学生调到另一个班 | 给学生转班 | 他转到二班去了
class plan:
  means: {en: See or choose the coming scenes, zh: 查看或安排接下来的场景}
  teachers: true
  say: |
    what scenes are coming up for my class | plan next week's scenes | I want to choose tomorrow's homework | show the teaching plan
    change the order of the class's scenes | 看看教学计划 | 明天给学生发哪个场景 | 安排下周的场景 | 我想自己选作业内容 | 接下来几天练什么
    what's planned for next week | can I pick which scenes my students get | 这周都发什么 | 我来指定学生练的场景
class level:
  means: {en: Set the class's level, zh: 设置班级的级别}
  argument: A1, A2, B1, B2 or C1, if given
  teachers: true
  changes: true
  say: |
    set the class level to A2 | make my class B1 | the scenes are too hard for my students | change the difficulty for the whole class | my pupils need harder homework
    班级级别改成A2 | 把全班难度调到B1 | 作业对学生太难了 | 调整班级难度 | 学生觉得太简单
    change my class to level B2 | my students are beginners, lower the class | 我们班基础弱，降一级
class poster:
  means: {en: Get today's poster, zh: 获取今天的海报}
  harmless: true
  teachers: true
  say: |
    give me today's poster | I need a picture to forward to the group | make the poster | send me the image to share with parents
    给我今天的海报 | 生成海报 | 要一张图转发到群里 | 海报发我一下 | 发家长群的图片
    something I can print and put up in the classroom | a picture with a QR code for the wall | a flyer for pupils to scan
    能打印出来贴教室的 | 要一张带二维码的图给学生扫码
class group:
  means: {en: Link a group chat, zh: 绑定群聊}
  teachers: true
  say: |
    link my group | connect the class to our group chat | how do I add you to our Telegram group | post automatically in our WeChat group
    绑定班级群 | 怎么把你拉进群 | 关联微信群 | 让作业自动发到群里 | 连接企业微信群
class merge:
  means: {en: Merge one learner's two accounts, zh: 合并同一名学生的两个账号}
  argument: the two names, if given
  teachers: true
  say: |
    merge two students | one pupil has joined twice | combine these two accounts | a student changed phones and now appears twice | these two are the same child
    合并两个学生 | 有个学生加入了两次 | 这两个账号是同一个人 | 学生换了手机，怎么把成绩合到一起 | 爸爸妈妈各加了一次，名单重复了 | 把重复的学生合并
    two names on my list are one student | merge {Tom and Tom Lee} | 把{张三和张山}合并 | 合并{李明和小明}
class name:
  means: {en: Change a learner's name, zh: 给学生改名}
  argument: the learner's present name and then the new one, if given
  teachers: true
  say: |
    rename a student | change a pupil's name | a student typed the wrong name | fix one of my students' names | I have two pupils with the same name | match a student to the roster
    给学生改名字 | 有个学生名字写错了 | 修改学生姓名 | 学生用的是昵称，改成真名 | 班里有两个学生重名 | 同名的学生怎么区分
    rename the student {Tom to Tom Lee} | 把学生{张三改名为张山} | 把{李明改名为李鸣}
class remove:
  means: {en: Remove a learner from the class, zh: 把一名学生移出班级}
  argument: the learner's name, if given
  teachers: true
  say: |
    remove a student | remove {Tom} from the class | kick {Li Ming} out | take {Anna} off my class | delete a pupil who left
    移除一个学生 | 把{张三}移出班级 | 把{李明}踢出去 | 删除学生{王芳} | 有个学生转学了，删掉他
class promote:
  means: {en: Name a co-teacher, zh: 添加一位老师}
  teachers: true
  say: |
    add a co-teacher | let my colleague manage the class | make someone an assistant teacher | add another teacher to the class
    添加一位老师 | 加个助教 | 让同事一起管理班级 | 把别人设为老师
class rename:
  means: {en: Rename the class, zh: 给班级改名}
  argument: the new name, if given
  teachers: true
  changes: true
  say: |
    rename the class | change the class name to {Grade 7 B} | call my class {Evening Group} | the class's name is wrong
    修改班级名称 | 班名改成{七年级二班} | 把班级名字改为{周末班} | 给班级换个名字
class delete:
  means: {en: Delete the class, zh: 解散班级}
  teachers: true
  say: |
    delete my class | close the class for good | disband the class | the course is over, remove the class
    解散班级 | 把这个班删了 | 这个班不要了 | 学期结束，删除班级
class listen:
  means: {en: Hear my pupils' work, zh: 听学生的录音}
  harmless: true
  argument: a pupil's name, if given
  teachers: true
  say: |
    let me hear my students | play the pupils' recordings | I want to listen to their homework | listen to the weakest first | next pupil | play the next student
    let me hear {Tom} | play {Lily}'s recording | how did {Ann} sound | who should I listen to | listen to today's readings | let me listen to {Li Ming}
    听学生的录音 | 我想听听他们读得怎么样 | 听作业 | 下一个学生 | 听下一个 | 放一下{张三}的录音 | 听听{李四}读的 | 我要听{王芳}的作业 | 先听读得差的 | 批改作业 | 播放学生的朗读
class recordings on:
  means: {en: Keep recordings of class work, zh: 开启班级录音}
  teachers: true
  say: |
    turn on recordings | start recording my pupils | keep the students' voice notes | enable recording for the class | save their audio
    开启录音 | 打开录音功能 | 把学生的语音保存下来 | 保存作业录音 | 怎么开录音
class recordings off:
  means: {en: Stop keeping recordings, zh: 关闭班级录音}
  teachers: true
  say: |
    turn off recordings | stop recording my pupils | don't keep the students' voice notes | disable recording | delete the class's recordings
    关闭录音 | 不要再录音了 | 别保存学生的语音 | 把录音功能关掉 | 删除全班的录音
class comment:
  means: {en: Send a comment to a pupil, zh: 给学生发评语}
  argument: the pupil's name, then the comment
  changes: true
  teachers: true
  say: |
    tell {Tom well done} | send a comment to {Lily} | give {Ann} feedback | leave a message for {Li Ming} | I want to comment on a pupil's work | say to {Bo good reading today}
    write a comment for a student | send a voice comment to {Tom} | let {Ann} know | message one pupil
    给{张三}写评语 | 告诉{李四读得很好} | 跟{王芳}说 | 给学生留言 | 我要点评一下{张三} | 发个语音评语 | 写评语 | 给{小明}发个点评 | 告诉{张三注意th的发音} | 表扬一下{李华}
class mark:
  means: {en: Give a pupil my own mark, zh: 给学生打分}
  argument: the pupil's name, then the mark from 0 to 100
  changes: true
  teachers: true
  say: |
    give {Tom 90} | change the mark of {Lily to 85} | mark {Ann 70} | the automatic mark is wrong | I want to change a pupil's score | override a student's grade
    给{张三打90分} | 把{李四改成85分} | 修改学生的分数 | 这个分数不对，我要改 | 我来打分 | 给{王芳}改分 | {小明打80分}
class again:
  means: {en: Ask a pupil for another try, zh: 让学生重做}
  argument: the pupil's name
  changes: true
  teachers: true
  say: |
    ask {Tom} to do it again | make {Lily} redo the homework | send the work back to {Ann} | have {Bo} read it again | ask a pupil for another try
    让{张三}重做 | 叫{李四}重读一遍 | 把{王芳}的作业打回 | 让学生重新交 | {小明}要重录 | 打回重做
class notice:
  means: {en: Send a notice to the class, zh: 给全班发通知}
  argument: the notice
  teachers: true
  say: |
    send a notice to the class | tell the whole class {there is no lesson tomorrow} | message all my students | make an announcement | tell everyone {to bring their books}
    发个通知 | 通知全班{明天带课本} | 给所有学生发消息 | 告诉大家{周五考试} | 群发一条消息 | 发班级公告 | 通知同学们{今晚不用打卡}
comments:
  means: {en: See what my teacher said, zh: 看老师的评语}
  members: true
  harmless: true
  say: |
    what did my teacher say | any comments from my teacher | play my teacher's voice note | show my teacher's feedback | is there a notice from my teacher
    老师说了什么 | 老师给我的评语 | 老师有没有点评 | 再听一遍老师的语音 | 看看老师的通知
    what mark did my teacher give me | what did I get for my homework | 老师给我打了几分 | 我的作业得了多少分 | 老师打分了吗
recordings:
  means: {en: Hear my own recordings, zh: 听我自己的录音}
  harmless: true
  say: |
    play my recordings | let me hear my own homework | what recordings do you have of me | I want to hear myself
    听我自己的录音 | 我的录音在哪 | 你存了我哪些录音 | 回放我的作业
card:
  means: {en: Get my check-in card, zh: 领取我的打卡图}
  members: true
  harmless: true
  where: [outside]
  say: |
    my check-in card | send the check-in picture again | I need a picture to show that I did my homework | proof that I finished the class work | where is my check-in image
    我的打卡图呢 | 再发一下打卡图片 | 给我打卡截图 | 我要把打卡发到群里 | 生成打卡卡片 | 做完作业的凭证 | 没收到打卡图
week:
  means: {en: Get my week's card for a parent, zh: 生成给家长看的周报}
  harmless: true
  argument: "`last week`, if that is meant"
  where: [outside]
  say: |
    my weekly card | something to show my parents | my mum wants to see my homework this week | weekly report for my dad | has my child done this week's homework
    我的周报 | 给爸妈看的周报 | 妈妈想看我这周的作业情况 | 孩子这周作业完成得怎么样 | 我是家长，想看孩子的作业情况 | 上周的周报 | 发一份给家长看的
