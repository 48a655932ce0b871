# What follows a word. Model-written. `Note` explains the fields.
suggest:
  names: [suggest, recommend]
  en: “Suggest” and “recommend” take a noun, an -ing form or “that …”. They are not followed directly by “to do”.
  zh: suggest、recommend 后面接名词、-ing 或 that 从句，不能直接接 to do。
  examples:
    - I suggest taking a taxi. | 我建议打车。
    - I recommend that you book early. | 我建议你早点订。
like_doing:
  names: [like, love, hate]
  asked: [like / love / hate + *ing + like to / love to / hate to / 加to / wrong / 错 / 还是]
  en: After like, love and hate, both -ing and “to” are right, and mean almost the same. After “would like”, only “to” is.
  zh: like、love、hate 后面接 -ing 或 to do 都对，意思差不多；would like 后面只能接 to do。
  examples:
    - I like cooking. | 我喜欢做饭。
    - I like to cook. | 我喜欢做饭。
depend:
  names: [depend, depends]
  faults: [depend of, depends of]
  en: “Depend” takes “on”. “It depends” can also stand alone.
  zh: depend 后面用 on；It depends（看情况）也可以单独说。
  examples:
    - It depends on the weather. | 这要看天气。
    - Well, it depends. | 嗯，看情况。
despite:
  names: [despite, in spite of]
  words: [despite, in spite of, although]
  faults: [despite of]
  en: “Despite” takes no “of”, but “in spite of” does. Both come before a noun or -ing. Before a whole clause, use “although”.
  zh: despite 不加 of，in spite of 才有 of，两者后面都接名词或 -ing；接完整的句子用 although。
  examples:
    - We went out despite the rain. | 尽管下雨，我们还是出门了。
    - Although it rained, we went out. | 虽然下雨，我们还是出门了。
ask:
  names: [ask, ask for]
  en: You ask a person or a question, but you ask for a thing that you want. You can also ask someone to do something.
  zh: 问人、问问题直接用 ask；“要某样东西”用 ask for；“请某人做”是 ask someone to do。
  examples:
    - Can I ask a question? | 我能问个问题吗？
    - I asked for the bill. | 我要了账单。
explain:
  names: [explain]
  faults: [explain me]
  en: You explain something to someone. The person always needs “to”.
  zh: explain 后面先说事情，再用 to 引出人，不能说 explain me。
  examples:
    - Can you explain it to me? | 你能给我解释一下吗？
    - She explained the rules. | 她讲解了规则。
teach:
  names: [teach]
  en: The person usually comes first, and then the subject or “to do”. If the subject is first, the person needs “to”.
  zh: teach 通常先跟人，再跟内容或 to do；内容放前面时，人前要加 to。
  examples:
    - She teaches us English. | 她教我们英语。
    - He taught me to swim. | 他教我游泳。
apply:
  names: [apply, apply for, apply to]
  words: [apply for, apply to]
  en: You apply for the thing that you want, and apply to the school or company that gives it.
  zh: apply for 后面是想得到的东西（工作、签证）；apply to 后面是学校或机构。
  examples:
    - I applied for a visa. | 我申请了签证。
    - She applied to three universities. | 她申请了三所大学。
agree:
  names: [agree]
  en: You agree with a person or an opinion, agree to a plan, and agree on something that you decide together. It is a verb, so it needs no “am”.
  zh: 同意某人或某种看法用 agree with，答应某个提议用 agree to，共同商定用 agree on。agree 是动词，前面不加 am。
  examples:
    - I agree with you. | 我同意你的看法。
    - We agreed on a price. | 我们谈妥了价格。
appreciate:
  names: [appreciate]
  en: “Appreciate” needs an object, which is the help and not the person. Before “if”, that object is “it”.
  zh: appreciate 必须带宾语，表示感谢时宾语是事，不是人；后面接 if 从句时，要先加 it。
  examples:
    - I appreciate your help. | 感谢你的帮助。
    - I'd appreciate it if you could call. | 如果你能来个电话，我会很感激。
discuss:
  names: [discuss]
  en: “Discuss” takes its object directly, with no “about”, and it needs one.
  zh: discuss 后面直接跟宾语，不加 about，宾语也不能省。
  examples:
    - Let's discuss the plan. | 我们讨论一下计划吧。
    - Can we discuss it later? | 我们晚点再讨论好吗？
reply:
  names: [reply]
  words: [reply, answer]
  faults: [reply me]
  en: You reply to someone, but you answer someone, with no “to”.
  zh: reply 后面要加 to 再跟人或消息；answer 后面直接跟。
  examples:
    - Please reply to my email. | 请回复我的邮件。
    - Please answer my question. | 请回答我的问题。
would_rather:
  names: [would rather, i'd rather, prefer]
  topics: [would rather]
  en: “Would rather” takes the base verb, and compares with “than”. “Prefer” takes a noun or -ing, and compares with “to”.
  zh: would rather（宁愿）后面接动词原形，比较用 than；prefer 后面接名词或 -ing，比较用 to。
  examples:
    - I'd rather walk than wait. | 我宁愿走路也不想等。
    - I prefer tea to coffee. | 比起咖啡，我更喜欢茶。
miss:
  names: [miss]
  en: With a person or place that you love, “miss” is to feel their absence. With a bus, a call or a chance, it is to be too late for it. What follows shows which.
  zh: miss 后面是想念的人或地方，就是“想念”；是车、电话、机会，就是“错过”。看宾语就能分清。
  examples:
    - I miss my family. | 我想家人了。
    - I missed the bus. | 我没赶上公交车。
go_ahead:
  names: [go ahead]
  en: “Go ahead” gives permission, or invites someone to speak or to start. It is friendly and suits most situations.
  zh: go ahead 用来表示允许，或请对方先说、先做，相当于“请吧”，多数场合都能用。
  examples:
    - Sure, go ahead. | 当然，请便。
    - Go ahead, I'm listening. | 你说吧，我听着呢。
guys:
  names: [guys, you guys]
  en: “Guys” or “you guys” is a casual way to address a group, and is often said to women too. At work, “everyone” is safer.
  zh: guys、you guys 是对一群人的随意称呼，也常用于女性；正式一点的场合用 everyone 更稳妥。
  examples:
    - Hi, guys! | 嗨，大家好！
    - Good morning, everyone. | 大家早上好。
anyway:
  names: [anyway]
  en: At the start of a sentence, “anyway” returns to the subject or closes it. At the end, it means “in spite of that”.
  zh: anyway 放句首，用来拉回话题或收尾；放句末，意思是“不管怎样还是”。
  examples:
    - Anyway, I have to go. | 好了，我得走了。
    - It rained, but we went anyway. | 下雨了，但我们还是去了。
pets:
  asked: [宠物 / pet / dog / cat + he / she + it / 能用 / can i use]
  en: People usually call a pet “he” or “she”. “It” is for an animal that you don't know.
  zh: 自己的或熟悉的宠物通常用 he、she；不认识的动物用 it。
  examples:
    - This is my dog. He's five. | 这是我的狗，它五岁了。
    - Look at that bird. It's so small. | 看那只鸟，真小。
fan:
  names: [fan]
  en: You are a fan of something.
  zh: “……的粉丝”是 a fan of。
  examples:
    - I'm a big fan of basketball. | 我是个篮球迷。
    - She's a fan of old films. | 她爱看老电影。
worry:
  names: [worry, worried]
  words: [worry, worried]
  faults: [am very worry, am worry, i'm worry]
  en: “Worry” is the verb. After am, is or are, use “worried”. Both take “about”.
  zh: worry 是动词；am、is、are 后面要用 worried。两者都接 about。
  examples:
    - Don't worry about it. | 别担心。
    - I'm worried about him. | 我很担心他。
like_as_preposition:
  asked: [like + 介词 / preposition]
  en: “Like” is a verb when it means enjoy. It is a preposition when it means similar to, as in “look like” and “sound like”, and a verb after it then takes -ing.
  zh: like 表示“喜欢”时是动词；表示“像”时是介词，如 look like、sound like，这时后面的动词要用 -ing。
  examples:
    - I like swimming. | 我喜欢游泳。
    - It feels like flying. | 这感觉像在飞。
focus:
  names: [focus, focused]
  faults: [am focus, i'm focus, too focus, very focus]
  en: You “focus on” something. After am, is, too or very, use the adjective, “focused”.
  zh: 作动词是 focus on；在 am、is、too、very 后面要用形容词 focused。
  examples:
    - I focus on details. | 我注重细节。
    - She is very focused. | 她非常专注。
difference:
  names: [difference, different]
  words: [difference between, difference of, difference in, different from, different with]
  en: It is the “difference between” two things, and one is “different from” the other. “A difference of” comes before an amount.
  zh: 两者的区别说 difference between，“和……不同”说 different from；a difference of 后面接的是差额。
  examples:
    - What's the difference between them? | 它们有什么区别？
    - Mine is different from yours. | 我的和你的不一样。
weekend:
  names: [on the weekend, at the weekend, on weekends, at weekends]
  words: [on the weekend, at the weekend, on weekends, at weekends, on weekend]
  en: “On the weekend” is American, and “at the weekend” British. For every weekend, say “on weekends” or “at weekends”. “On weekend” alone is wrong.
  zh: on the weekend 是美式，at the weekend 是英式，都对；说每个周末用 on weekends 或 at weekends。不能只说 on weekend。
  examples:
    - Let's meet at the weekend. | 我们周末见吧。
    - I play tennis on weekends. | 我周末都打网球。
at_or_in_school:
  asked: [in + at + university / college / school]
  en: Before a name, use “at”, as in “at Boston University”. With no name, both are heard. British speakers say “at university” and “at school”, and Americans often say “in college” and “in school”.
  zh: 后面是校名时用 at，比如 at Boston University。不带校名时两种都有：英式说 at university、at school，美式常说 in college、in school。
  examples:
    - I study economics at Boston University. | 我在波士顿大学学经济学。
    - We met in college. | 我们是上大学时认识的。
