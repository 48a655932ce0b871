export:
  means: {en: Download all my data, zh: 下载我的全部数据}
  say: |
    export my data | download my data | send me a copy of everything you have on me | I want my records as a file | give me all my data
    can I back up my history | save my learning data to a file | get my personal data | how to download my chat history
    导出我的数据 | 下载我的学习记录 | 把我的资料打包发我 | 我要备份数据 | 给我一份个人数据 | 能导出聊天记录吗 | export我的记录 | 我的记录存成文件
    export everything | send my whole history as a file | 把记录都导出来
forget:
  means: {en: Erase all my data, zh: 删除我的全部数据}
  say: |
    delete my data | delete my account | erase everything about me | forget me | wipe all my history | remove all my information
    I want you to forget everything | clear all my records | close my SceneTalk account for good | reset everything and erase my progress
    删除我的数据 | 注销账号 | 把我的记录全部清空 | 忘掉我的一切 | 删掉我所有信息 | 我要销号 | 清除个人资料 | 把我的account删了 | 抹掉我的全部历史
    I don't want you to keep my information | 我想注销 | 账号不要了，数据删掉
