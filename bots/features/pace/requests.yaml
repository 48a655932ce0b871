slower:
  means: {en: Speak more slowly, zh: 说慢一点}
  say: [
    slower, slower please, slow down, slowly please, please speak slowly, "can you speak more slowly?", too fast,
    you speak too fast, "you're talking too fast for me", "I can't keep up", not so fast, "could you slow down a bit?",
    say it slowly, speak slow pls, "wait, too quick", the voice is too fast, go slower, talk slower, more slowly,
    "can you slow?", a little slower, 慢一点, 慢点说, 说慢一点好吗, 太快了, 你说得太快了, 语速太快, 能不能慢一点, 我跟不上,
    请放慢语速, 慢慢说, 别说那么快, 再慢一点, 老师你慢点, 语音太快了听不清, 可以说慢些吗, 语速调慢, 还是太快,
    please speak slow, speak a little slow]
faster:
  means: {en: Speak faster, zh: 说快一点}
  say: [
    faster, faster please, speak faster, speed up, you can talk faster, too slow, you speak too slowly, normal speed,
    back to normal speed please, "you don't need to speak so slowly", talk at a natural speed, the voice is too slow,
    "can you speak a bit quicker?", 说快一点, 语速快一点, 你说得太慢了, 语速太慢, 正常语速, 恢复正常语速, 不用说这么慢,
    可以说快点, 加快语速, 用正常速度说吧,
    why are you so slow, "you are so slow, hurry up", talk more quickly, quicker please, 怎么这么慢,
    慢吞吞的，快点]
easier:
  means: {en: Use easier English, zh: 用更简单的英语}
  say: [
    easier, easier please, make it easier, simpler please, use simple words, "can you use easier words?",
    please speak simple English, your words are too difficult, too many hard words, shorter sentences please,
    your sentences are too long, say it more simply, "can you make it simple?", I need an easier level, more easy please,
    "I'm a beginner, keep it simple", lower the difficulty, easy English please, "can we do something easier?",
    简单一点, 说简单点, 能不能简单一些, 用简单的单词, 句子太长了, 生词太多了, 降低难度, 换个简单的说法, 再简单一点, 难度调低一点,
    我是初学者，说简单些, 别用这么难的词, 有没有简单点的, 容易一点吧, 句子短一点,
    talk to me like I'm a child, explain it like to a beginner, 把我当零基础的来说, 说得浅显一点,
    像跟小孩说话那样]
harder:
  means: {en: Use harder English, zh: 用更难的英语}
  say: [
    harder, harder please, make it harder, too easy, this is too easy for me, this is way too simple, challenge me,
    use more difficult words, I want something more advanced, raise the difficulty, "you don't have to keep it simple",
    talk to me like a native speaker, more difficult please, back to the normal difficulty, 难一点, 太简单了, 加大难度,
    来点有挑战的, 能不能难一些, 这对我来说太容易了, 提高难度, 用高级一点的词, 恢复原来的难度, 不用显示中文了,
    give me tougher questions, use more advanced vocabulary, this is baby stuff, 来点更难的,
    没难度，上点强度, 太基础了]
