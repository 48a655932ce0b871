# What shows which aspect a question is after. Each line is a pattern, and the first entry that is found wins.
# An English cue takes in the small words that tie it to its subject, as "meaning of" does.
- aspect: origin
  en: |
    (?<=where does )(?=.+ come from)|(?:origins?|etymology)(?: of)?
  zh: |
    词源|由来|来历|典故|怎么来的
- aspect: why
  en: |
    ^(?:but |and |so )*(?:why(?: not)?|how come)|what(?:'s| is| was) wrong(?: with)?
    what did i (?:do|say|get) wrong|what(?:'s| is| was) (?:my|the) (?:mistake|error|rule|reason)
    (?:understand|explain|tell me) why|(?:understand|explain) (?:the|that|this|your|my) (?:correction|mistake)
    why (?:is |was )?(?:it |it's |it is |this |that )?(?:wrong|not (?:ok|right|correct))
    where (?:is|was|am) .*(?:wrong|mistake)
  zh: |
    为什么|为啥|为何|怎么(?:就?错|不对|不是|不能|不用|会)|[哪那][里儿]?(?:错|不对|有问题)|错在哪
    什么(?:原因|规则|错)|[能可]以?(?:省|去掉|不加)|必须|一定要
- aspect: usage
  en: |
    what (?:comes|goes) after
  zh: |
    [前后]面\w{0,4}?[加接跟用]|放在?(?:哪|句[首尾末])
- aspect: difference
  en: |
    differen(?:ces?|t)(?: between| of| in)?|\bcompare\b|(?:confuse|mix up)|who(?:'s| is) (?:right|correct)
  zh: |
    区别|不同|差别|区分|一样|分不清|[搞弄]混|还是|谁说?[的得]?对
- aspect: tone
  en: |
    (?:sound |be )?(?:too |very |more )?\b(?:rude|(?:im)?polite|formal|informal|blunt|offensive)\b(?: enough)?(?: to say| if i say)?
  zh: |
    礼貌|粗鲁|没礼|客气|冒犯|太直接|生硬|正式
- aspect: sound
  en: |
    pronunciation(?: of| for)?|pronounced?|(?<=how do you )read|(?<=how to )read
  zh: |
    [怎咋如][么样何]?(?:读|念|发音)|发音|读音|音标
- aspect: spelling
  en: |
    spelling(?: of)?|spel(?:led|l|t)
  zh: |
    [怎咋如][么样何]?拼|我?不会拼|拼写
- aspect: verb_forms
  en: |
    (?:simple )?past(?: tense| form| participle| simple)?(?: of| for)?|-?\bing form(?: of)?
    third person(?: form)?(?: of)?
  zh: |
    过去式|过去时|过去分词|现在分词|三单|第三人称|原形|ing ?形式
- aspect: plural
  en: |
    plural(?: form)?(?: of| for)?|(?:un)?countable|singular(?: of)?
  zh: |
    复数|单数|可不?可?数
- aspect: degrees
  en: |
    (?:comparative|superlative)(?: form)?(?: of| for)?
  zh: |
    比较级|最高级
- aspect: opposite
  en: |
    (?:opposite|antonym)s?(?: word)?(?: of| for)?(?! mean)
  zh: |
    反义|相反
- aspect: other_way
  en: |
    (?:another|other|better|different|nicer|more \w+) (?:ways?|words?)(?: to (?:say|put)| of (?:saying|putting)| for)?
    (?:re(?:phrase|word)|(?:say|put) (?:it|that|this) (?:better|more (?:naturally|idiomatically)))
    synonyms?(?: of| for)?|(?:how|what) else can i say
  zh: |
    [同近]义|还[能可]以?怎么说|(?:别的|其他|更好的?|更地道的?|换个|换种)(?:说法|表达)
- aspect: example
  en: |
    examples?(?: sentences?)?(?: of| with| for| using)?|in a sentence|a sentence (?:with|using)
    ^(?:and )?(?:(?:another|one more)(?: one)?|more)$
  zh: |
    例子|例句|举.?例|造.?句|比如|再[来给举]我?[一几]?个|还有[吗呢]
- aspect: meaning
  en: |
    (?:meaning|definition)(?: of)?|mean by|means?(?: what)?(?!.* means?\b)|define|stands? for
  zh: |
    (?<![有好没])(?<!我的)意思|含义|啥意|指的?是?什么|中文
- aspect: check
  en: |
    \b(?:in)?correct(?:ly)?$|\b(?:right|ok|okay|wrong|natural|(?<=sentence is )good|(?<=sentence )good)$|any (?:mistakes?|errors?)(?: in)?
  zh: |
    对[吗么嘛不]|正确|有[没]?有?[错问]|错了?吗|地道吗|[能可]以?不?[能可]?以?(?:这[么样])?[说用].*|[行可]以?吗
    行不行
- aspect: usage
  en: |
    \b(?:usage(?: of)?|used?|explain|rule for|when (?:do|should|can) (?:i|you|we) say)\b
    (?:people|natives?|speakers|americans|brits)(?: \w+)? say
  zh: |
    用法|[怎咋如][么样何]?使?用(?!英)|时候用|情况下?用|解释|讲讲|讲一下
- aspect: english
  en: |
    \b(?:how|what)\b.*?\b(?:say|call)\b|english(?: word)? for|in english$
  zh: |
    (?:[用的]?英[语文]里?)?[怎咋如][么样何]?(?:用英[语文])?(?:说|讲|表达)|的英[语文]
- aspect: meaning
  en: |
    ^what(?:'?s| is| are)\b|(?:understand|know)(?: the word)?(?= )| is what$
  zh: |
    是(?:什么|啥)|什么是|不懂|不认识
