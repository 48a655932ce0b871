mistakes:
  means: {en: Show my mistakes, zh: 看看我犯的错误}
  harmless: true
  say:
    - did I make any mistakes?
    - what did I get wrong
    - show me my errors
    - any mistakes so far?
    - was my English correct?
    - is there anything wrong with what I said
    - list all my grammar mistakes
    - how was my grammar
    - did I say anything wrong?
    - I want to see my corrections
    - do I have some mistake?
    - where I am wrong
    - was my last sentence right?
    - what errors did I make last time
    - tell me my problems in grammar
    - am I saying it right?
    - 我有没有说错
    - 我刚才有语法错误吗
    - 看看我的错误
    - 我哪里说错了
    - 我说得对吗
    - 把我的错都列出来
    - 刚才那句有问题吗
    - 我犯了哪些错
    - 错题本
    - 上次我错了什么
    - 总结一下我的语法问题
    - 我的英语有啥毛病没
    - show the sentences I got wrong
    - 我都在哪些地方出过错
    - 之前说错的都有哪些
corrections end:
  means: {en: Correct me only at the end, zh: 结束时再给我纠错}
  back: corrections
  say:
    - stop correcting me
    - don't correct me
    - please no corrections now
    - only tell me my mistakes at the end
    - save the corrections for later
    - don't interrupt me with grammar
    - turn off corrections
    - correct me after we finish
    - I don't want to be corrected
    - no need correct my grammar
    - just let me speak, give feedback afterwards
    - 别纠正我
    - 不要纠错
    - 先别改我的错
    - 结束以后再告诉我错误
    - 最后再一起纠正
    - 关闭纠错
    - 别老打断我
    - 不用管我的语法
    - 说完再给我改
corrections gentle:
  means: {en: Correct me less, zh: 少给我纠错}
  back: corrections
  say:
    - correct me less
    - too many corrections
    - you correct me too much
    - only correct the big mistakes
    - don't be so strict
    - ignore my small errors
    - fewer corrections please
    - only correct me if you can't understand me
    - go easy on my grammar
    - 少纠正一点
    - 纠错太多了
    - 别那么严格
    - 只纠正严重的错误
    - 小错就不用说了
    - 宽松一点
    - 别太挑剔
    - 大错再告诉我
corrections normal:
  means: {en: Correct me as usual, zh: 恢复正常纠错}
  back: corrections
  say:
    - turn corrections back on
    - you can correct me again
    - go back to normal corrections
    - start correcting me again
    - use the default correction setting
    - 恢复纠错
    - 打开纠错
    - 还是正常纠正吧
    - 可以继续纠正我了
    - 纠错改回默认
corrections strict:
  means: {en: Correct me more, zh: 多给我纠错}
  back: corrections
  say:
    - correct me more
    - be stricter with me
    - please correct my grammar as we go
    - I want more corrections
    - please correct me if I am wrong
    - be strict about my English
    - you don't correct me enough
    - tell me when I make a mistake
    - 严格一点
    - 多纠正我
    - 我说错了请纠正我
    - 对我要求高一点
    - 帮我多改改语法
    - 有错就指出来
    - 纠错太少了
corrections all:
  means: {en: Correct every mistake at once, zh: 每个错误都马上纠正}
  back: corrections
  say:
    - correct every mistake I make
    - correct everything, even small things
    - point out all my errors right away
    - correct each sentence immediately
    - don't let any mistake go
    - always correct me every time
    - 每个错误都告诉我
    - 每句话都帮我纠正
    - 所有错误都马上指出来
    - 小错也要纠正
    - 一个错都别放过
    - fix all of my errors from now on
    - from now on tell me each mistake
    - 从现在起每个错都帮我改
