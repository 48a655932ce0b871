ask:
  means: {en: "Ask about a word, grammar or a correction", zh: 问单词、语法或纠错的问题}
  harmless: true
  argument: message
  say: [
    what does aisle mean, "what does medium rare mean?", "what's the meaning of deposit", "what is a latte?", what means fancy,
    "what does 'to go' mean here?", "I don't know the word receipt", "what do you mean by side?", explain the word fare,
    "what is the difference between dish and plate?", "how is say different from tell?", "is bill the same as check?",
    "should I say a or an?", "which is correct, on Monday or in Monday?", borrow vs lend, "what's the difference?",
    "why was that wrong?", "why is it wrong", "why did you correct my sentence?", "what's wrong with my sentence?",
    "I don't understand the correction", "why do we use the here?", "why is it went and not go?", "why do I need an s?",
    "what's the rule?", "why?", "but why?", "why is that?", explain more, "when do I use since?", "how do I use would?",
    "what is the present perfect?", "is 'I want steak' rude?", "is that polite?", "does it sound rude to say give me?",
    "how can I say it more politely?", "can I say 'I want a coffee'?", "is it OK to say two waters?", "is this sentence correct?",
    "was my grammar right?", "did I say that correctly?", "is this right: she go home", "is there another way to say it?",
    "how do you pronounce receipt?", how to read this word, "how is it pronounced?", "how do you spell it?",
    another example, one more example please, give me an example with since, "can you use it in a sentence?",
    "what's the past tense of buy?", "and the past tense?", "what is the plural of child?", "is luggage countable?",
    "and the opposite?", "what's the opposite of cheap?", "what's the comparative of good?", I have a grammar question,
    aisle 是什么意思, deposit啥意思, medium rare是什么, 这个单词是什么意思, 这里的 side 指什么, 我不认识 receipt 这个词,
    dish 和 plate 有什么区别, say和tell一样吗, 用 a 还是 the, 这两个词有什么不同, 这句话对吗, 我刚才说得对不对,
    I want water 这样说可以吗, 能不能说 I very like, 我的语法有问题吗, 为什么错了, 我哪里错了, 为什么要这样改, 为什么用 the,
    为什么要加 s, 为什么不能用 go, 这里为啥用过去式, 为什么, 为什么呢, since 怎么用, 什么时候用 an, 什么是现在完成时,
    这样说礼貌吗, I want 会不会不礼貌, 还有别的说法吗, 有没有更地道的表达, receipt 怎么读, 这个词怎么发音, 怎么拼写,
    再举个例子, 再来一个例句, 用 borrow 造个句, 那过去式呢, go 的过去式是什么, 复数是什么, 反义词呢, 那比较级呢, 那 lend 呢]
word:
  means: {en: Look up a word in the dictionary, zh: 查词典}
  local: true
  harmless: true
  argument: the word
  say: [
    "look up {receipt}", "look up the word {aisle}", "find {deposit} in the dictionary", I want to look up a word,
    open the dictionary, "dictionary: {fare}", "帮我查一下{receipt}", "查一下{押金}这个词", 我想查个单词, "词典里查{luggage}", 打开词典]
