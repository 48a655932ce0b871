review:
  means: {en: Review my cards, zh: 复习我的卡片}
  say: |
    I want to review | let's review my words | quiz me | flashcards please | test me on my vocabulary | drill my old mistakes | time to revise
    practise what I got wrong before | any cards due today | go over what I learned | start a review session | i want review word
    let me practise my corrections again | give me a quick vocabulary drill | help me memorise my words | revision please
    我要复习 | 复习一下单词 | 考考我 | 背单词 | 练练以前的错题 | 今天有要复习的吗 | 温习一下学过的 | 来几张卡片 | 开始复习吧 | 巩固一下之前的内容
    review一下 | 抽查我的生词 | 把错过的句子再练一遍 | 我想刷错题 | 过一遍学过的词
    let's go over yesterday's words | test me on what I got wrong | 把以前的错题拿出来考我 | 复习复习
dispute:
  means: {en: Take back a wrong correction, zh: 撤销一条改错了的纠正}
  local: true
  changes: true
  say: |
    that wasn't a mistake | my sentence was correct | your correction is wrong | I was right | I disagree with that correction | that's not an error
    you corrected me wrongly | what I said is fine | there's nothing wrong with my sentence | I don't think I made a mistake there
    remove that correction | you marked it wrong but it's right | i no wrong, you wrong | my grammar was ok | don't count that as a mistake
    我没说错 | 这不是错误 | 你改错了吧 | 我这句是对的 | 你纠正得不对 | 我不同意这个修改 | 明明没错 | 这个不该算错 | 我原来的说法没问题
    你判错了 | 我要申诉这个纠错 | 这不是mistake | 把这条纠正撤掉 | 误判了 | 我语法没毛病啊
    I'm sure my sentence is correct English | my teacher says it's right | I checked the dictionary, I'm right
    no, you are wrong, my grammar is correct | I think I said it correctly | why did you mark that wrong, it's fine
    我觉得我说得没错 | 凭什么算我错 | 老师说这样是对的 | 查过了，这么说可以 | 是你错了不是我
    your correction of that word is wrong | that correction is a mistake | you changed my word but mine was right
    it is not a spelling mistake | you should not have corrected that | 你把对的改成错的了
    那个词我没用错
