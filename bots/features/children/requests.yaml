addchild:
  means: {en: Add another child to this phone, zh: 在这部手机上再添加一个孩子}
  say: |
    add another child | I have two children on this phone | can my two kids share one account | my other child wants to use this too | add my second child
    set up a separate profile for my daughter | his sister needs her own account on this phone | can siblings use the same phone | we have twins and one phone
    添加一个孩子 | 我家有两个孩子 | 两个孩子用一个微信可以吗 | 再加一个孩子 | 二宝也要用 | 老二也想一起学 | 给妹妹也建一个账号 | 双胞胎共用一部手机怎么办 | 怎么绑定第二个孩子 | 一个手机两个娃
swap:
  means: {en: Switch to the other child on this phone, zh: 换成这部手机上的另一个孩子}
  changes: true
  say: |
    switch to my other child | switch child | change to the other kid | now it's his brother's turn to practise | swap to her sister's account
    switch profile | change user | let my other son do his homework now | this is the wrong child's account
    切换到另一个孩子 | 换一个孩子 | 换成弟弟的账号 | 现在轮到妹妹练了 | 切换账号 | 换老二来做作业 | 切到哥哥的号 | 换个娃 | 切换学生 | 切回老大 | 孩子选错了，换一下
child:
  means: {en: See who is practising on this phone, zh: 看看这部手机上是谁在练习}
  harmless: true
  say: |
    which child is this | whose account is this | which of my children is signed in | show the children on this phone | manage my children's profiles | remove one of my children
    现在是哪个孩子 | 这是谁的账号 | 当前是老大还是老二 | 看看绑定了哪几个孩子 | 管理孩子账号 | 删除一个孩子的账号
