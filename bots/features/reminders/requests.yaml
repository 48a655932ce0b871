remind:
  means: {en: Remind me to practise, zh: 提醒我练习}
  trusted: true
  argument: the time and days, if given, such as 20:00 mon-fri
  changes: true
  say: |
    remind me at 8 | remind me to practise every day at 7pm | set a daily reminder | can you remind me to study | ping me at 9 every morning
    send me a reminder on weekdays at 12:30 | change my reminder to 20:00 | I want a nudge each evening | notify me to practise at 6 pm
    set an alarm for English practice | every day 8 o'clock call me study | message me daily so I don't forget | when is my reminder | turn reminders on
    每天8点提醒我 | 晚上九点叫我练英语 | 设个提醒 | 提醒我每天学习 | 早上7点半喊我打卡 | 把提醒改到20:00 | 工作日中午通知我练习 | 能定时提醒吗
    帮我定个学习闹钟 | 每晚remind我一下 | 我老忘，记得催我 | 修改提醒时间 | 打开每日提醒
    can I get a daily notification | I keep forgetting, nudge me at 8pm | daily reminder 7am | 每天叫我学习 | 中午12点提醒一下
    remind me tomorrow evening at six | 明天早上七点叫我 | 晚上八点再叫我吧
remind off:
  means: {en: Turn reminders off, zh: 关闭提醒}
  back: remind
  say: |
    stop reminding me | turn off reminders | no more reminders | don't message me every day | cancel my daily reminder | unsubscribe
    stop the notifications | I don't need reminding | please don't remind me again | disable the alarm | stop bothering me with messages
    别再提醒我了 | 把提醒关了 | 不用提醒了 | 不要每天给我发消息 | 取消每日提醒 | 别催我了 | 关掉通知 | 不想收到推送 | reminder关掉 | 别再打扰我
    these notifications are annoying | I don't want the daily message | 天天发消息太烦了 | 提醒不要了
