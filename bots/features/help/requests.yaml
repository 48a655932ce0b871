help:
  means: {en: Show how this works, zh: 看看怎么用}
  harmless: true
  say: |
    how does this work | what can you do | how do I use this bot | show me the commands | what is this | what are you for | instructions please
    I'm new here, what do I do | show the menu | what features do you have | how to use | is there a user guide | what is SceneTalk
    explain how to use this app | what commands can I type | who are you and what do you do | how to play this | where are the settings
    怎么用 | 你能做什么 | 这个怎么玩 | 有哪些功能 | 使用说明 | 有什么命令 | 你是干嘛的 | 打开菜单 | 我是新来的，不会用 | 这是什么软件
    怎么操作啊 | 有教程吗 | 你都会些啥 | 介绍一下功能 | 这个bot咋用 | 指令列表 | 设置在哪里
    how do I use you | I don't know how this app works | what are my options | what can I ask you | first time here, how does it go
    what should I type | help | 这是做什么用的 | 第一次用，怎么弄 | 我可以发什么 | 不知道怎么使用
