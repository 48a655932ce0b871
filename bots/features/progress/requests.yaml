progress:
  means: {en: Show my progress, zh: 看看我的进步}
  harmless: true
  say: |
    show my progress | how am I doing | am I improving | my stats please | how many days in a row have I practised | what's my streak
    how many scenes have I finished | what are my weak points | show my learning report | have I got better | how much have I learned
    my english is better now? | see my results so far | what's my score overall | my study record | how long have I practised this week
    我学得怎么样 | 看看我的进度 | 我有进步吗 | 我连续打卡几天了 | 我的学习记录 | 一共练了多少个场景 | 我的薄弱点是什么 | 查一下我的成绩
    最近表现如何 | 学习统计 | 看下我的progress | 我这周练了多久 | 给我看学习情况 | 我哪方面比较差
placement:
  means: {en: Test my level, zh: 测一测我的水平}
  trusted: true
  changes: true
  say: |
    test my level | what is my English level | I don't know my level | give me a placement test | find out my level | assess my English
    which level should I choose | can you check how good my English is | am I A2 or B1 | evaluate my speaking level | i want level test
    测一下我的水平 | 我不知道自己什么级别 | 我的英语是什么水平 | 做个定级测试 | 帮我评估一下英语 | 我该选哪个等级 | 来个摸底测验 | 测测我的level | 看看我口语几级
    给我摸个底 | 我算什么级别 | 不知道自己啥程度 | not sure what level I am, check me
