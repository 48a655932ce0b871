# Why each kind of error is one, and the grammar that is asked about most. Model-written. `Note` explains the fields.
third_person:
  kinds: [third_person, other_person]
  topics: [third person, 第三人称, 三单, 单三]
  en: In the present, a verb takes -s after he, she, it or one person or thing. After I, you, we, they or a plural, it has no -s.
  zh: 一般现在时里，主语是 he、she、it 或单个的人和物，动词要加 -s；主语是 I、you、we、they 或复数，就不加。中文的动词不变形，所以很容易漏。
  examples:
    - She works in a bank. | 她在银行工作。
    - My friends like tea. | 我的朋友们喜欢茶。
    - The bus leaves at six. | 公交车六点发车。
s_ending:
  names: [s, es, an s]
  topics: [an s, the s, 加s, 有s, 加es]
  en: On a noun, -s means more than one. On a verb in the present, it goes with he, she, it or one thing.
  zh: 名词加 -s 表示复数；动词加 -s，是因为在一般现在时里主语是 he、she、it 或单数。
  examples:
    - She has two bags. | 她有两个包。
    - He lives in Beijing. | 他住在北京。
ing_ending:
  topics: [加ing, 用ing]
  en: A verb takes -ing in two jobs. It names an activity, as a noun would (“My hobby is cooking”, “good at cooking”, “enjoy cooking”). Or, with “be”, it says what is going on or is planned (“I'm cooking now”).
  zh: 动词加 -ing 有两种用法。一是当名词用，表示“做某事”这件事（My hobby is cooking、good at cooking、enjoy cooking）；二是和 be 连用，表示正在进行或已经安排好的事（I'm cooking now）。
  examples:
    - My hobby is taking photos. | 我的爱好是拍照。
    - I'm cooking dinner now. | 我正在做晚饭。
    - Thanks for coming. | 谢谢你来。
be:
  kinds: [be_agreement]
  words: [am, is, are, was, were]
  names: [am, is, are, was, were, be]
  topics: [be动词, verb be, verb to be]
  en: “Be” changes with its subject. I am; he, she or it is; you, we or they are. In the past, am and is become was, and are becomes were.
  zh: be 动词跟着主语变：I 用 am，he、she、it 和单数用 is，you、we、they 和复数用 are。说过去的事，am、is 变 was，are 变 were。
  examples:
    - My bag is heavy. | 我的包很重。
    - These shoes are new. | 这双鞋是新的。
    - We were late yesterday. | 我们昨天迟到了。
agreement:
  type: agreement
  words: [have, has]
  topics: [主谓一致, subject verb agreement]
  en: "The verb matches its subject. One person or thing: is, has, does, works. You, or more than one: are, have, do, work."
  zh: 动词要和主语一致。单个的人或物用 is、has、does、works；you 和复数用 are、have、do、work。
  examples:
    - He has two children. | 他有两个孩子。
    - They have a car. | 他们有一辆车。
    - The rooms are clean. | 房间都很干净。
past:
  kinds: [past, past_in_story]
  topics: [past tense, simple past, past simple, 过去时, 过去式]
  en: English shows past time in the verb itself, even when a word like “yesterday” is there. Most verbs add -ed; some change, as go → went.
  zh: 中文用“昨天”“了”表示过去，英语还要把动词变成过去式。多数动词加 -ed，有些是不规则的，比如 go → went。
  examples:
    - I bought it last week. | 我上周买的。
    - We arrived yesterday. | 我们昨天到的。
    - She called me this morning. | 她今天早上给我打了电话。
perfect:
  kinds: [perfect, participle]
  words: [present perfect, simple past, past simple, past tense, 现在完成时, 一般过去时, 过去时]
  topics: [present perfect, 现在完成时]
  en: The present perfect is have or has with the past participle. It is for what lasts until now, or matters now. With a finished time, such as yesterday, use the simple past.
  zh: 现在完成时是 have/has 加过去分词，表示持续到现在、或对现在有影响的事。有 yesterday 这样已经结束的时间，就用一般过去时。
  examples:
    - I have lived here for two years. | 我在这儿住了两年了。
    - I moved here in 2020. | 我是 2020 年搬来的。
    - Have you seen my key? | 你看见我的钥匙了吗？
future:
  kinds: [future]
  words: [will, going to, be going to]
  names: [will, going to, be going to]
  topics: [future tense, 将来时, 将来式]
  en: For the future, put “will” or “be going to” before the base verb. “Will” suits what you decide now or promise; “be going to” suits a plan.
  zh: 说将来的事，用 will 或 be going to 加动词原形。当场决定或承诺多用 will，早有打算多用 be going to。
  examples:
    - I'll call you tonight. | 我今晚给你打电话。
    - I'm going to visit my aunt. | 我打算去看我姑姑。
    - We will be there at six. | 我们六点到。
if_when:
  kinds: [present_for_future]
  words: [if, when]
  names: [if]
  topics: [主将从现, 条件句, first conditional]
  en: “If” is for what may happen, and “when” for what will. When they give a condition or a time, the verb after them stays in the present, even for the future.
  zh: if 是“如果”，when 是“当……时”。它们表示条件或时间时，从句用一般现在时表示将来，也就是“主将从现”。
  examples:
    - If it rains, I'll take a taxi. | 如果下雨，我就打车。
    - I'll call you when I arrive. | 我到了就给你打电话。
continuous:
  kinds: [continuous]
  words: [present continuous, present simple, simple present, 现在进行时, 一般现在时]
  topics: [present continuous, present simple, simple present, 现在进行时, 一般现在时]
  en: Am, is or are with -ing is for what is going on now. The plain present is for habits and facts.
  zh: am/is/are 加 -ing 表示正在进行的事；一般现在时表示习惯和事实。
  examples:
    - I'm waiting for the bus. | 我正在等公交车。
    - I take the bus every day. | 我每天坐公交车。
    - She is cooking dinner. | 她正在做晚饭。
tense:
  type: tense
  topics: [tenses, 时态]
  en: An English verb changes to show when something happens. It must do so even when a time word is there.
  zh: 中文靠时间词表示事情何时发生，英语的动词也要跟着变，这就是时态。
  examples:
    - I worked yesterday. | 我昨天上班了。
    - I work every day. | 我每天上班。
    - I will work tomorrow. | 我明天要上班。
base_form:
  kinds: [base_after_helper, extra_to]
  topics: [modal verb, modal verbs, 情态动词, 动词原形, base form]
  en: After can, will, must, should, do, does or did, the next verb is plain, with no “to”, -s or -ed. The same goes for “let me” and “make me”.
  zh: can、will、must、should、do、does、did 后面的动词用原形，不加 to，也不加 -s 或 -ed。let me、make me 后面也一样。
  examples:
    - She can swim. | 她会游泳。
    - I didn't order this. | 我没点这个。
    - Let me try. | 让我试试。
infinitive:
  kinds: [missing_to, infinitive, base_after_to]
  names: [to, want to, to do, need to, would like to]
  topics: [infinitive, 不定式]
  en: After verbs like want, need, hope and would like, the next verb is “to” with its base form. Before a place, “to” shows where you go.
  zh: want、need、hope、would like 等动词后面再接动词，要用 to 加动词原形，不能像中文那样直接连用。放在地点前，to 表示“去、到”。
  examples:
    - I want to pay by card. | 我想刷卡。
    - I'd like to book a room. | 我想订个房间。
    - We need to go to the station. | 我们得去车站。
gerund:
  kinds: [gerund, gerund_subject]
  words: [to do, doing, gerund, infinitive]
  names: [ing, doing, enjoy]
  topics: [gerund, 动名词, to还是ing, to还是doing, do还是doing, ing还是to, to or ing]
  en: A verb takes -ing when it does a noun's job, as the subject, after a preposition, or after enjoy, finish or mind. Want, would like, need and hope take “to” instead.
  zh: 动词当名词用时要加 -ing：作主语，在介词后面，或在 enjoy、finish、mind 后面。want、would like、need、hope 后面则用 to do。
  examples:
    - I enjoy cooking. | 我喜欢做饭。
    - Thank you for waiting. | 谢谢你等我。
    - Swimming is good for you. | 游泳对身体好。
passive:
  kinds: [passive]
  topics: [passive, 被动]
  en: To say what is done to something, or what state it is in, use “be” with the past participle.
  zh: 表示“被……”或所处的状态，用 be 加过去分词。中文常省掉“被”，英语不能省。
  examples:
    - My flight was cancelled. | 我的航班取消了。
    - Is breakfast included? | 含早餐吗？
    - The shop is closed. | 商店关门了。
irregular_verb:
  kinds: [irregular_verb]
  topics: [irregular verb, irregular verbs, 不规则动词]
  en: Many common verbs have a past form of their own, without -ed. No rule gives it, so learn each one, as go → went and buy → bought.
  zh: 很多常用动词的过去式不加 -ed，没有统一的规则，只能逐个记，比如 go → went、buy → bought。
  examples:
    - I bought a ticket. | 我买了一张票。
    - She went home. | 她回家了。
    - We ate at seven. | 我们七点吃的饭。
missing_be:
  kinds: [missing_be]
  en: An English sentence needs a verb. Before an adjective, a noun, a place or an -ing form, that verb is am, is or are.
  zh: 中文说“我很饿”不用动词，英语句子却必须有动词。形容词、名词、地点或 -ing 前面要用 am、is 或 are。
  examples:
    - I am hungry. | 我饿了。
    - The room is too cold. | 房间太冷了。
    - We are waiting outside. | 我们在外面等。
extra_be:
  kinds: [extra_be]
  faults: [i am agree, i'm agree]
  en: Words like agree, like and want are verbs already, so they take no am, is or are.
  zh: agree、like、want 这些词本身就是动词，前面不再加 am、is、are。
  examples:
    - I agree with you. | 我同意你的看法。
    - He likes coffee. | 他喜欢咖啡。
    - I come from China. | 我来自中国。
verb_form:
  type: verb_form
  kinds: [simple_form, parallel_form]
  en: A verb has several forms, such as take, takes, took, taken and taking. The words around it decide which one fits.
  zh: 一个动词有好几种形式，比如 take、takes、took、taken、taking，用哪个要看它前后的词。
  examples:
    - I want to take the bus. | 我想坐公交车。
    - I'm taking the bus. | 我正在坐公交车。
    - I took the bus and walked home. | 我坐了公交车，然后走回了家。
questions:
  kinds: [missing_do, wrong_helper, question_order, question_word_first]
  words: [do, does, did]
  names: [do, does, did]
  advises: [用英语提问 / 用英文提问 / 用英语问问题 / make questions / form questions]
  topics: [倒装, 疑问句, 助动词, helping verb, auxiliary, make a question]
  en: In most questions the question word comes first, then a helping verb, then the subject. With no be, can or will, the helper is do (does for he, she or it; did for the past).
  zh: 问句的顺序一般是：疑问词、助动词、主语。句中没有 be、can、will 时，就借助 do（第三人称单数用 does，过去用 did）。
  examples:
    - Where can I pay? | 我在哪儿付款？
    - Does it have meat in it? | 里面有肉吗？
    - What did you say? | 你说什么？
indirect_question:
  kinds: [indirect_question]
  topics: [宾语从句, indirect question, indirect questions]
  en: After “Do you know” or “Can you tell me”, the rest has the order of a statement, with the subject before the verb.
  zh: Do you know、Can you tell me 后面的部分是从句，用陈述句语序：主语在前，动词在后。
  examples:
    - Do you know where the station is? | 你知道车站在哪儿吗？
    - Can you tell me how much it costs? | 能告诉我多少钱吗？
word_order:
  type: word_order
  topics: [word order, 语序, 顺序, 放后面, 放在后面, 放最后]
  en: The usual order is who, does, what, where, when. Place and time usually come after the verb.
  zh: 英语的基本语序是“谁、做、什么、地点、时间”。和中文不同，地点和时间一般放在动词后面。
  examples:
    - I bought it here yesterday. | 我昨天在这儿买的。
    - She works in Beijing. | 她在北京工作。
    - I like it very much. | 我非常喜欢。
subject_object:
  kinds: [missing_subject, missing_object, second_subject]
  names: [it]
  topics: [主语, 宾语]
  en: Even when it is clear who or what is meant, an English statement needs one subject, and verbs like “like” need an object. Often the word is just “it”.
  zh: 中文可以省略不言自明的部分，英语的陈述句却要有一个主语，like 这类动词还要带宾语，常常用 it 就行。
  examples:
    - It is cold today. | 今天很冷。
    - I like it. | 我喜欢。
    - My sister works here. | 我姐姐在这儿工作。
missing_word:
  type: missing_word
  en: English needs small words, such as is, to and it, in places where other languages may have none.
  zh: 英语里 is、to、it 这样的小词不能省，哪怕中文里没有对应的字。
  examples:
    - It is too big. | 太大了。
    - I want to try it. | 我想试试。
negation:
  type: negation
  kinds: [negation, no_for_not]
  words: ["no", not, don't, doesn't, didn't]
  names: ["no", not, don't, doesn't, didn't]
  topics: [否定句]
  en: “Not” follows be or a helping verb; other verbs need don't, doesn't (he, she, it) or didn't (the past). “No” goes before a noun. One negative is enough.
  zh: not 放在 be 或助动词后面；普通动词要用 don't、doesn't（第三人称单数）或 didn't（过去）。no 用在名词前。一个否定词就够了。
  examples:
    - I don't eat meat. | 我不吃肉。
    - It is not mine. | 这不是我的。
    - I have no cash. | 我没有现金。
plural:
  type: number
  kinds: [counted_plural, plural, plural_after_some, singular, counted_singular]
  topics: [plural, plurals, 复数]
  en: A noun that you can count shows its number. One is singular, as after a, this or every. More than one is plural, usually with -s.
  zh: 可数名词要分单复数。一个用单数（a、this、every 后面也是）；不止一个就用复数，通常加 -s，即使前面已经有数字。
  examples:
    - Two tickets, please. | 请给我两张票。
    - I have one bag. | 我有一个包。
    - We're staying for three nights. | 我们住三晚。
irregular_plural:
  kinds: [irregular_plural]
  en: A few nouns have a plural of their own, such as child → children, man → men and foot → feet.
  zh: 少数名词的复数不是直接加 -s，比如 child → children、man → men、foot → feet。
  examples:
    - I have two children. | 我有两个孩子。
    - My feet hurt. | 我脚疼。
uncountable:
  kinds: [uncountable, a_with_uncountable]
  words: [countable, uncountable, 可数名词, 不可数名词]
  topics: [uncountable, countable, 可数]
  en: Nouns like luggage, advice and information cannot be counted in English, so they take no -s and no “a”. Say “some” or “a piece of”.
  zh: luggage、advice、information 等词在英语里不可数，不加 -s，也不加 a。要说数量，就用 some 或 a piece of。
  examples:
    - I have two pieces of luggage. | 我有两件行李。
    - Can you give me some advice? | 你能给我点建议吗？
    - I need more information. | 我需要更多信息。
much_many:
  kinds: [quantifier]
  words: [much, many, a lot of, lots of, a lot, how much, how many]
  names: [much, many]
  en: “Many”, “these” and “a few” go with plurals. “Much” and “a little” go with what cannot be counted. “A lot of” goes with both.
  zh: many、these、a few 接可数名词复数；much、a little 接不可数名词；a lot of 两种都能接。
  examples:
    - How many bags do you have? | 你有几个包？
    - How much time do we have? | 我们有多少时间？
    - There are a lot of people here. | 这儿人很多。
a_an:
  kinds: [a_or_an]
  words: [a, an]
  names: [an]
  asked: [元音 / 辅音 / vowel / vowels / consonant, an + a + 却 / 而 / 还是 / but / or]
  en: Use “an” before a vowel sound, and “a” before any other. The sound counts and not the letter, so it is “an hour” but “a university”.
  zh: 后面的词以元音开头用 an，否则用 a。看的是发音而不是字母，所以是 an hour，却是 a university。
  examples:
    - I'd like an orange juice. | 我要一杯橙汁。
    - I'd like a coffee. | 我要一杯咖啡。
    - It takes an hour. | 要一个小时。
article_a:
  kinds: [missing_a, extra_a]
  names: [a]
  en: One thing that can be counted rarely stands alone. When it is any one, or new to the listener, put “a” or “an” before it. Plurals and uncountable nouns take no “a”.
  zh: 单数可数名词一般不能单独出现。泛指“一个”或第一次提到时，前面加 a/an。复数和不可数名词前不加 a。
  examples:
    - I am a student. | 我是学生。
    - Do you have a table for two? | 有两人桌吗？
    - I like apples. | 我喜欢苹果。
article_the:
  kinds: [missing_the]
  names: [the]
  topics: [定冠词]
  en: Use “the” when both of you know which one is meant, because it was mentioned, it is right there, or there is only one.
  zh: 双方都知道指的是哪一个时用 the：前面提过的、眼前的，或者独一无二的。泛指任意一个则用 a/an。
  examples:
    - Can I have the bill, please? | 请把账单给我好吗？
    - Where is the station? | 车站在哪儿？
    - I'll have the steak. | 我要（菜单上的）那份牛排。
no_article:
  kinds: [extra_the]
  en: Things in general, meals, languages, most names of places, and phrases like “by bus” or “at home” take no article.
  zh: 泛指一类事物、三餐、语言、多数地名，以及 by bus、at home 这样的固定说法，都不加冠词。
  examples:
    - I have breakfast at seven. | 我七点吃早饭。
    - I go to work by bus. | 我坐公交车上班。
    - I live in China. | 我住在中国。
articles:
  type: article
  words: [a, an, the]
  topics: [articles, 冠词]
  en: “A” or “an” is any one, or one that is new to the listener. “The” is the one that you both know. Set phrases keep their own article.
  zh: a/an 表示任意一个，或第一次提到的；the 表示双方都知道的那一个。固定搭配里的冠词要整体记。
  examples:
    - I need a taxi. | 我需要一辆出租车。
    - The taxi is here. | （叫的）那辆出租车到了。
    - I have a cold. | 我感冒了。
in_on_at:
  kinds: [time_preposition]
  words: [in, "on", at]
  names: [in, "on", at]
  en: "Time: at six, on Monday, in May, in the morning. Place: at a point, on a surface or a street, in a room or a city."
  zh: 说时间：钟点用 at，某一天用 on，年、月和上下午用 in。说地点：某个点用 at，表面或街道上用 on，房间、城市里面用 in。
  examples:
    - See you at six on Monday. | 周一六点见。
    - I live in Shanghai. | 我住在上海。
    - The key is on the table. | 钥匙在桌上。
    - I'm at the bus stop. | 我在公交站。
no_preposition:
  kinds: [extra_preposition, stray_preposition]
  only_with: [home, here, there, next, last, discuss, call]
  faults: [go to home, go to there, discuss about]
  en: Some words take no preposition. These include home, here and there after “go” or “come”, times with next or last, and verbs like discuss and call.
  zh: 有些词不带介词：go、come 后面的 home、here、there，带 next、last 的时间，还有 discuss、call 这样的动词。
  examples:
    - I want to go home. | 我想回家。
    - See you next week. | 下周见。
    - Let's discuss the plan. | 我们讨论一下计划吧。
prepositions:
  type: preposition
  topics: [preposition, prepositions, 介词]
  en: Which preposition goes with a word is mostly habit, and cannot be translated word for word. Learn the two together, as “wait for” and “listen to”.
  zh: 哪个词配哪个介词多半是习惯，不能照中文直译。最好连在一起记，比如 wait for、listen to。
  examples:
    - I'm waiting for my friend. | 我在等朋友。
    - I like listening to music. | 我喜欢听音乐。
    - It depends on the price. | 这要看价格。
comparing:
  type: comparison
  kinds: [double_comparison, short_comparison]
  names: [than, more, most]
  topics: [comparative, comparatives, superlative, 比较级, 最高级]
  en: Short adjectives add -er or -est, and long ones take “more” or “most”, never both. Good → better → best, and bad → worse → worst. Compare with “than”.
  zh: 短的形容词加 -er、-est，长的在前面加 more、most，两种不能同时用。good → better → best，bad → worse → worst。“比”用 than。
  examples:
    - This one is cheaper. | 这个更便宜。
    - A taxi is more expensive than the bus. | 出租车比公交车贵。
    - It's the best room. | 这是最好的房间。
very:
  kinds: [very_with_verb]
  words: [very, really, very much]
  names: [very]
  faults: [i very like, i very love, i very want]
  en: “Very” goes before an adjective or an adverb, never a verb. With a verb, put “really” before it, or “very much” at the end.
  zh: very 只修饰形容词和副词，不能修饰动词。“很喜欢”要说 really like，或把 very much 放在后面。
  examples:
    - I really like it. | 我很喜欢。
    - It's very good. | 非常好。
    - I like tea very much. | 我很喜欢茶。
there_is:
  kinds: [there_be]
  words: [there is, there are, there be, have]
  names: [there is, there are, there be]
  topics: [there be]
  faults: [there have many]
  en: “There is” (one) and “there are” (more) say that something exists. “Have” says that someone owns it.
  zh: “某处有……”用 there is（单数）或 there are（复数）；“某人拥有……”才用 have。
  examples:
    - There is a bank near here. | 这附近有家银行。
    - I have a car. | 我有一辆车。
    - There are four of us. | 我们有四个人。
ed_ing:
  kinds: [feeling]
  asked: [am boring / i'm boring / am interesting / i'm interesting / am exciting / i'm exciting]
  words: [bored, boring, interested, interesting, excited, exciting, tired, tiring, surprised, surprising, confused, confusing,
    embarrassed, embarrassing, disappointed, disappointing, relaxed, relaxing, annoyed, annoying, amazed, amazing]
  en: The -ed word says how someone feels. The -ing word describes what causes the feeling. So “I'm boring” means that I make others bored.
  zh: -ed 表示人的感受，-ing 形容让人有这种感受的人或事。所以 I'm bored 是“我觉得无聊”，I'm boring 是“我这人很无趣”。
  examples:
    - I'm interested in music. | 我对音乐感兴趣。
    - This book is interesting. | 这本书很有趣。
    - The film was boring, so I was bored. | 电影很无聊，所以我觉得没劲。
word_class:
  kinds: [word_class]
  words: [adjective, adverb, 形容词, 副词]
  topics: [adverb, adverbs, 副词]
  en: An English word changes with its job. An adjective describes a thing (safe), an adverb an action (safely), and a noun names it (safety).
  zh: 英语单词的作用不同，形式也不同：形容词修饰名词（safe），副词修饰动作（safely），名词表示事物本身（safety）。
  examples:
    - Please speak slowly. | 请说慢一点。
    - This is a slow train. | 这是慢车。
    - Safety is important. | 安全很重要。
pronouns:
  kinds: [pronoun]
  words: [i, me, my, mine, he, him, his, she, her, hers, we, us, our, they, them, their]
  names: [me, mine]
  topics: [pronoun, pronouns, 代词]
  en: Use I, he, she, we or they before the verb, and me, him, her, us or them after it. My, his and her go before a noun, and mine stands alone. He is male, and she is female.
  zh: 作主语用 I、he、she、we、they，作宾语用 me、him、her、us、them。my、his、her 后面接名词，mine 单独用。he 指男性，she 指女性。
  examples:
    - She called me. | 她给我打了电话。
    - That's my bag. | 那是我的包。
    - That bag is mine. | 那个包是我的。
one_link:
  kinds: [double_link]
  words: [because, so, although, though, but]
  names: [because, although, though]
  en: “Because” gives a reason and “so” a result; “although” and “but” show a contrast. A sentence takes only one of each pair.
  zh: 中文说“因为……所以”“虽然……但是”，英语每一对只能用一个：because 或 so，although 或 but。
  examples:
    - It was late, so I took a taxi. | 太晚了，所以我打了车。
    - Although it's small, I like it. | 虽然小，但我喜欢。
    - I stayed home because I was ill. | 我病了，所以待在家里。
word_choice:
  type: word_choice
  en: One word of your own language often covers several English ones, so translating word by word can go wrong. Learn each word with the words that it goes with.
  zh: 一个中文词常常对应好几个英文词，逐字翻译容易出错。最好连同搭配一起记。
  examples:
    - I watch TV. | 我看电视。
    - I read books. | 我看书。
    - I need to see a doctor. | 我得去看医生。
spelling:
  type: spelling
  en: English spelling does not always follow the sound, and some words sound alike. It helps to look at the word, cover it and write it again.
  zh: 英语的拼写不完全跟着读音走，还有不少同音词。可以先看一遍，遮住，再默写一遍。
  examples:
    - Their house is over there. | 他们的房子在那边。
    - I want two tickets too. | 我也要两张票。
past_continuous:
  topics: [past continuous, 过去进行时]
  en: Was or were with -ing is for what was going on at a moment in the past, often when something else happened.
  zh: was/were 加 -ing 是过去进行时，表示过去某一刻正在进行的事，常常是另一件事发生时的背景。
  examples:
    - I was cooking when you called. | 你打电话时我正在做饭。
    - They were waiting outside. | 他们当时在外面等。
past_perfect:
  topics: [past perfect, 过去完成时]
  en: “Had” with the past participle is for what happened before another moment in the past.
  zh: had 加过去分词是过去完成时，表示“过去的过去”：在过去某件事之前就已经发生了。
  examples:
    - The train had left when I arrived. | 我到的时候火车已经开走了。
    - I had never seen snow before. | 在那之前我从没见过雪。
perfect_continuous:
  topics: [perfect continuous, present perfect continuous, past perfect continuous, 完成进行时, 现在完成进行时]
  en: “Have been” with -ing is for an activity that began earlier and has gone on until now. “Had been” with -ing is the same, up to a moment in the past.
  zh: have/has been 加 -ing 表示从过去一直持续到现在的动作；had been 加 -ing 表示一直持续到过去某一刻。
  examples:
    - I've been waiting for an hour. | 我已经等了一个小时了。
    - She had been working all day. | 她那时已经工作了一整天。
participle:
  topics: [past participle, 过去分词]
  en: It is a verb's third form, as in eat, ate, eaten. For regular verbs it ends in -ed. It follows “have” in the perfect, and “be” in the passive.
  zh: 过去分词是动词的第三种形式，如 eat、ate、eaten；规则动词加 -ed。跟在 have 后面构成完成时，跟在 be 后面构成被动。
  examples:
    - I have eaten. | 我吃过了。
    - It was made in China. | 这是中国制造的。
unreal:
  names: [would have, if i were]
  topics: [虚拟语气, subjunctive, second conditional, third conditional, conditionals, would have]
  en: For what is only imagined, the verb steps back in time. About now, use “if” with the past, then “would”. About the past, use “if” with “had done”, then “would have done”.
  zh: 虚拟语气说的是与事实不符的假设，动词要“往过去退一步”。假设现在：if 加过去式，主句用 would do；假设过去：if 加 had done，主句用 would have done。
  examples:
    - If I had time, I would go. | 要是我有时间，我就去了。
    - If I had known, I would have called. | 早知道我就打电话了。
stative:
  topics: [stative, state verbs, 状态动词]
  en: Verbs for a state, such as know, want, need and believe, are seldom used with -ing, even about this moment.
  zh: know、want、need、believe 这类动词表示状态而不是动作，即使说的是此刻，一般也不用进行时。
  examples:
    - I know the answer. | 我知道答案。
    - I need help now. | 我现在需要帮助。
tag_questions:
  names: [isn't it]
  topics: [反意疑问句, 反义疑问句, tag question, tag questions, question tag, question tags]
  en: A tag repeats the helping verb and the subject. It is negative after a positive sentence, and positive after a negative one. Answer by the facts, with “yes” if it is so and “no” if it is not.
  zh: 反意疑问句重复前面的助动词和主语，前肯后否，前否后肯。回答只看事实：事实是肯定的就说 Yes，否定的就说 No，不管对方怎么问。
  examples:
    - You like tea, don't you? | 你喜欢茶，对吧？
    - It isn't far, is it? | 不远，对吧？
relative_clause:
  topics: [定语从句, relative clause, relative clauses]
  en: It comes after a noun and says which one. Use “who” for people, “which” for things, or “that” for either, and do not repeat the noun with “it” or “him”.
  zh: 定语从句放在名词后面，说明是“哪一个”。指人用 who，指物用 which，两者都可以用 that；从句里不要再用 it、him 重复那个名词。
  examples:
    - The man who called is my boss. | 打电话的那个人是我老板。
    - This is the book that I read. | 这就是我读过的那本书。
non_finite:
  topics: [非谓语, non finite]
  en: A clause has one main verb. Any other verb takes a form without tense, which is “to do”, “doing” or “done”.
  zh: 一个简单句只有一个谓语，其余的动词要变成不带时态的形式，就叫非谓语：to do（多表目的、将要）、doing（主动、进行）、done（被动、完成）。
  examples:
    - I came to help. | 我是来帮忙的。
    - I saw a boy running. | 我看见一个男孩在跑。
reported_speech:
  topics: [间接引语, reported speech, indirect speech]
  en: When you report with “said” or “asked”, the tense usually steps back, and a question takes the order of a statement.
  zh: 用 said、asked 转述别人的话时，时态通常往过去退一步，问句要改成陈述句语序。
  examples:
    - She said she was tired. | 她说她累了。
    - He asked where I lived. | 他问我住在哪儿。
phrasal_verbs:
  topics: [短语动词, 动词短语, phrasal verb, phrasal verbs]
  en: A verb with a small word such as up, off or out often has a meaning of its own, so learn the two as one word.
  zh: 动词加上 up、off、out 这样的小词，常常有了新的意思，要当成一个词来记。
  examples:
    - Don't give up. | 别放弃。
    - The plane takes off at six. | 飞机六点起飞。
imperative:
  topics: [祈使句, imperative]
  en: To tell someone to do something, start with the base verb. For the negative, put “don't” first. “Please” softens it.
  zh: 祈使句用动词原形开头，让对方做某事；否定在前面加 Don't。加上 please 更客气。
  examples:
    - Please sit down. | 请坐。
    - Don't worry. | 别担心。
pronoun_one:
  names: [one, ones]
  topics: [代词one]
  en: “One” stands for a countable noun, so that you need not say it again. It means another of that kind, while “it” is the very same thing. The plural is “ones”.
  zh: one 用来代替前面说过的可数名词，指同类中的一个；it 指的是同一个东西。复数用 ones。
  examples:
    - I'd like the blue one. | 我想要蓝色的那个。
    - I need a pen. Do you have one? | 我需要一支笔，你有吗？
