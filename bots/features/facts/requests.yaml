memory:
  means: {en: Show what you remember about me, zh: 看看你记得我什么}
  harmless: true
  say: |
    what do you remember about me | what do you know about me | show your memory | what have you saved about me | do you remember me
    list the facts you keep about me | forget what I told you about my job | remove one thing you remember | you remember what of me
    what notes do you have on me | that fact about me is out of date | what did I tell you about myself
    你记得我什么 | 你都知道我哪些事 | 看看你的记忆 | 你记住了我哪些信息 | 你还记得我吗 | 把关于我工作的那条记忆删掉 | 你对我了解多少 | 你的memory里有啥 | 你存了我什么
