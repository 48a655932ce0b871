# Answers to the whys that learners ask most. Model-written. `Note` explains the fields.
after_did:
  kinds: [base_after_helper]
  only_with: [did, didn't]
  asked: [did / didn't + 原形 / 过去 / base / past / ed / 后面 / after]
  en: “Did” already shows the past, and English shows it only once. So the verb after “did” or “didn't” goes back to its base form.
  zh: did 本身已经表示过去了，一句话里表示一次就够，所以 did、didn't 后面的动词回到原形。
  examples:
    - I didn't eat breakfast. | 我没吃早饭。
    - Did you see him? | 你看见他了吗？
after_does:
  kinds: [base_after_helper]
  only_with: [does, doesn't]
  asked: [does / doesn't + 原形 / s / base / 后面 / after]
  en: “Does” already has the -s for he, she or it, and one is enough. So the verb after “does” or “doesn't” is in its base form.
  zh: 第三人称单数的 -s 已经加在 does 上了，加一次就够，所以 does、doesn't 后面的动词用原形。
  examples:
    - She doesn't like coffee. | 她不喜欢咖啡。
    - Does he work here? | 他在这儿工作吗？
after_modal:
  asked: [can / must / should / will / could + 后面 / after / 不加 + to / s / 原形]
  en: Can, must, should and will are helping verbs. They never change, and the verb after them is plain, with no “to” and no -s.
  zh: can、must、should、will 是情态动词，自己不变形，后面直接跟动词原形，不加 to，也不加 -s。
  examples:
    - She can swim. | 她会游泳。
    - You should rest. | 你应该休息。
why_third_person:
  asked: [he / she / 第三人称 / 三单 / third person + 加s / 加上s / an s / add s / the s / 用has / 是has + 为什么 / 为啥 / 干嘛 / 有什么用 / why]
  en: It adds no meaning. English verbs once had an ending for each person, and the one for he, she, it or one thing in the present is the last one left. “Have” becomes “has”.
  zh: 这个 -s 不增加意思。古英语的动词每个人称都有词尾，如今只剩下这一个：一般现在时里，主语是 he、she、it 或单个的人和物。have 则变成 has。
  examples:
    - He lives in Beijing. | 他住在北京。
    - She has a cat. | 她有一只猫。
stuff:
  kinds: [uncountable, a_with_uncountable]
  only_with: [bread, rice, water, meat, milk, beef]
  asked: [bread / rice / meat / water / 面包 / 米饭 + 可数 / 加s / 复数 / countable / uncountable / count / plural / breads]
  en: English sees bread, rice, meat and water as stuff. Cut it or share it, and each part is still bread. So we count the portions, as “a slice of”, “a bowl of” or “a glass of”.
  zh: 英语把 bread、rice、meat、water 看成“材料”：切开、分开以后还是同一种东西，所以不可数。要数，就数它的份：a slice of（一片）、a bowl of（一碗）、a glass of（一杯）。
  examples:
    - Two slices of bread, please. | 请给我两片面包。
    - I'd like some rice. | 我想要点米饭。
collections:
  kinds: [uncountable, a_with_uncountable]
  only_with: [furniture, luggage, baggage, equipment]
  asked: [furniture / luggage / baggage / equipment / 家具 / 行李 + 可数 / s / 复数 / countable / uncountable / count / plural]
  en: Furniture, luggage and equipment each name a whole group of different things, so they have no plural. Count the things themselves (two chairs, two bags), or say “a piece of”.
  zh: furniture、luggage、equipment 是一类东西的总称，所以没有复数。要数，就数具体的东西（two chairs、two bags），或者用 a piece of。
  examples:
    - We need some new furniture. | 我们需要一些新家具。
    - I have two pieces of luggage. | 我有两件行李。
ideas:
  kinds: [uncountable, a_with_uncountable]
  only_with: [advice, information, homework, news, knowledge]
  asked: [advice / information / homework / news / knowledge + 可数 / s / 复数 / countable / uncountable / count / plural]
  faults: [informations, advices, homeworks]
  en: English treats advice, information, homework, news and knowledge as an amount, even where other languages count them. Say “some”, “a lot of” or “a piece of”.
  zh: 英语把 advice、information、homework、news、knowledge 看成一个总量，不一条一条地数，这是习惯。要说数量，用 some、a lot of 或 a piece of。
  examples:
    - Can you give me some advice? | 你能给我点建议吗？
    - I have a lot of homework. | 我有很多作业。
a_coffee:
  asked: [coffee / coffees / tea / beer / 咖啡 + 可数 / 加a / countable / uncountable / plural / mass noun]
  en: As a drink, coffee is uncountable. But when you order, “a coffee” is short for “a cup of coffee”, so it can be counted. So can tea and beer.
  zh: coffee 指这种饮料时不可数；点单时 a coffee 就是 a cup of coffee（一杯）的简称，所以能数。tea、beer 也一样。
  examples:
    - Two coffees, please. | 请来两杯咖啡。
    - I don't drink much coffee. | 我不怎么喝咖啡。
pairs:
  asked: [trousers / pants / jeans / glasses / scissors / 裤子 / 眼镜 + 复数 / s / plural]
  en: Things made of two matching halves, such as trousers, jeans, glasses and scissors, are always plural. One of them is “a pair of”.
  zh: trousers、jeans、glasses、scissors 这类由对称的两半组成的东西总是用复数。“一条、一副”说 a pair of。
  examples:
    - These trousers are too long. | 这条裤子太长了。
    - I need a pair of glasses. | 我需要一副眼镜。
same_plural:
  asked: [fish / sheep / deer + 复数 / s / es / plural]
  en: Fish, sheep and deer are usually the same in the plural. As food, fish is uncountable.
  zh: fish、sheep、deer 通常单复数同形。fish 指鱼肉时不可数。
  examples:
    - I have three fish. | 我养了三条鱼。
    - I like fish and rice. | 我喜欢吃鱼和米饭。
hundreds:
  asked: [hundred / hundreds / thousand / thousands / million / millions + s / 复数 / plural]
  en: After a number, hundred, thousand and million take no -s. They take it only for a vague amount, with “of”.
  zh: 前面有具体数字时，hundred、thousand、million 不加 -s；只有表示“成百上千”时才加 -s，后面跟 of。
  examples:
    - It costs two thousand yuan. | 要两千元。
    - Thousands of people came. | 来了成千上万的人。
an_hour:
  asked: [an hour / an honest / a university / a useful + 为什么 / 为啥 / why]
  en: The first sound decides, not the letter. The h in “hour” and “honest” is silent, so they take “an”. “University” and “useful” begin like “you”, so they take “a”.
  zh: 看的是第一个音，不是字母。hour、honest 的 h 不发音，以元音开头，所以用 an；university、useful 开头的音和 you 一样，所以用 a。
  examples:
    - It takes an hour. | 要一个小时。
    - It's a university town. | 这是一座大学城。
only_one:
  asked: [moon / sun / sky / internet + 有the / 加the / 用the / why the]
  en: There is only one, so everyone knows which is meant, and it takes “the”.
  zh: 独一无二的东西，大家都知道指的是哪一个，所以前面加 the。
  examples:
    - The moon is bright tonight. | 今晚月亮很亮。
    - I found it on the internet. | 我在网上找到的。
a_headache:
  asked: [a headache / a cold / a fever / a cough + 为什么 / 为啥 / why]
  en: English counts each bout of a small illness as one thing, so it is a headache, a cold, a cough and a fever.
  zh: 英语把一次小病看成“一场”，所以要加 a：a headache、a cold、a cough、a fever。
  examples:
    - I have a headache. | 我头疼。
    - She has a cold. | 她感冒了。
play_the:
  asked: [guitar / piano / violin + 的the / 加the / 有the / 要the / why the / need the]
  en: An instrument usually takes “the” after “play”, though Americans often leave it out. A sport or a game never takes it.
  zh: play 后面接乐器通常加 the（美式口语里常省略）；接球类和棋类不加。
  examples:
    - I play the piano. | 我弹钢琴。
    - I play football. | 我踢足球。
ordinals:
  asked: [th + 为什么 / 为啥 / 非得 / why]
  en: A date or a floor is said as a place in order, and most of those numbers end in -th. The exceptions end in first, second and third.
  zh: 日期、楼层说的是“第几”，要用序数词，多数以 -th 结尾；first、second、third 是例外。
  examples:
    - My birthday is on the tenth of May. | 我的生日是五月十日。
    - It's on the fourth floor. | 在四楼。
finished_time:
  asked: [yesterday / ago / last year / last week / last night + 完成时 / perfect / have been / have finished / have done]
  en: The present perfect looks at now, so it does not go with a finished time such as yesterday, last year or two days ago. With those, use the simple past.
  zh: 现在完成时着眼于“现在”，不能和 yesterday、last year、two days ago 这类已经结束的时间连用。有这类时间，就用一般过去时。
  examples:
    - I finished it yesterday. | 我昨天做完的。
    - I have finished it. | 我已经做完了。
since_perfect:
  kinds: [perfect]
  only_with: [since]
  asked: [since / yet + 完成时 / perfect / haven't / hasn't / have been / has been]
  en: “Since” and “yet” reach up to now, so they usually go with the present perfect, which is have or has with the past participle.
  zh: since（自从）和 yet（还没）说的都是到现在为止的事，所以通常用现在完成时：have/has 加过去分词。
  examples:
    - I haven't eaten since last night. | 我从昨晚到现在都没吃东西。
    - She hasn't arrived yet. | 她还没到。
will_now:
  asked: [will / i'll + 现在就 / 不是将来 / right now / not future / not the future]
  en: “I'll …” is also for what you decide as you speak, even if you do it at once.
  zh: I'll … 不只表示将来，也表示“当场决定”，哪怕马上就做。
  examples:
    - I'll take this one. | 我就要这个了。
    - I'll have the fish. | 我要鱼。
planned:
  asked: [明天 / 将来 / tomorrow / future + 进行时 / ing / is coming / continuous]
  en: Am, is or are with -ing is also used for a future that is already arranged.
  zh: 已经安排好的事，常用 am/is/are 加 -ing 来表示将来。
  examples:
    - My sister is coming tomorrow. | 我姐姐明天来。
    - I'm flying on Friday. | 我周五的飞机。
to_with_ing:
  names: [look forward to, looking forward to]
  asked: [to后面 / after to + ing / eating / doing / seeing / meeting / hearing, to + 介词 + 不定式]
  en: In “look forward to” and “be used to”, “to” is a preposition, so a verb after it takes -ing. To test it, see if a noun could follow, as in “I look forward to it”.
  zh: look forward to、be used to 里的 to 是介词，后面的动词要加 -ing。判断办法：to 后面能换成名词或 it 的（I look forward to it），就是介词。
  examples:
    - I look forward to seeing you. | 我期待见到你。
    - I'm used to getting up early. | 我习惯早起。
two_negatives:
  kinds: [double_negative]
  topics: [double negative, 双重否定]
  asked: [can't / don't / didn't + no more / nothing / nobody]
  en: You will hear two negatives in songs and in some dialects, but standard English uses one. After “not”, say any, anything or any more.
  zh: 歌词和一些方言里确实有两个否定词连用的说法，但标准英语只用一个：有了 not，后面就用 any、anything、any more。
  examples:
    - I can't eat any more. | 我再也吃不下了。
    - I didn't buy anything. | 我什么都没买。
he_dont:
  asked: [don't + song / songs / 歌里 / 歌词 + he / she / doesn't]
  en: “He don't” is heard in songs and in some dialects. In standard English it is “he doesn't”.
  zh: 歌词和一些方言里能听到 he don't，但标准英语要说 he doesn't。
  examples:
    - He doesn't know. | 他不知道。
    - They don't know. | 他们不知道。
purpose:
  faults: [for eat, for buy, for see, for learn, for relax, for get, for make, for go]
  en: To say why you do something, use “to” with the verb. “For” goes before a noun.
  zh: 表示做事的目的，用 to 加动词原形；for 后面接名词。
  examples:
    - I went out to buy milk. | 我出去买牛奶了。
    - I went out for milk. | 我出去买牛奶了。
verb_and_preposition:
  kinds: [missing_preposition]
  only_with: [listen, look, wait, reply, laugh, depend]
  en: Some verbs need a preposition before their object, and it has to be learned with them. Listen to, reply to, look at, laugh at, wait for and depend on are common ones.
  zh: 有些动词不能直接带宾语，要先加介词，只能连在一起记：listen to、reply to、look at、laugh at、wait for、depend on。
  examples:
    - I'm waiting for you. | 我在等你。
    - Look at this photo. | 看这张照片。
    - I listen to music. | 我听音乐。
it_in_the_middle:
  asked: [it / them + 夹在 / 放中间 / 在中间 / 中间能 / in the middle]
  en: With verbs like pick up, turn on and try on, a pronoun goes in the middle. A noun can go in the middle or at the end.
  zh: pick up、turn on、try on 这类短语，宾语是 it、them 等代词时必须放中间；是名词时，放中间或后面都行。
  examples:
    - Can I try it on? | 我能试穿一下吗？
    - Please turn off the light. | 请关灯。
linking_verbs:
  asked: [smell / smells / taste / tastes / look / looks / sound / sounds + good + well]
  en: After smell, taste, look and sound, you describe the thing and not an action, so use an adjective such as “good”.
  zh: smell、taste、look、sound 后面形容的是东西本身，不是动作，所以用形容词 good，不用副词 well。
  examples:
    - It smells good. | 闻起来很香。
    - That sounds good. | 听起来不错。
age:
  asked: [years / year + old + 省 / 去掉 / leave out / need, i have + years + wrong / 错]
  endings: ["have # years", "has # years"]
  en: Age goes with “be”, not “have”. Give the number alone, or with both words, “years old”.
  zh: 说年龄用 be，不用 have。可以只说数字，也可以说完整的 years old，但不能只说 years。
  examples:
    - I'm thirty years old. | 我三十岁。
    - I'm thirty. | 我三十岁。
four_of_us:
  names: [there are four of us]
  asked: [there are + of us]
  en: “There are four of us” is the usual way to say how many are in your group. “Of us” means “in our group”.
  zh: There are four of us 是说“我们一共几个人”的固定说法，of us 表示“我们当中”。
  examples:
    - There are three of us. | 我们一共三个人。
    - How many of you are there? | 你们一共几位？
last_night:
  faults: [yesterday night]
  en: It is only habit. We say yesterday morning, yesterday afternoon and yesterday evening, but usually “last night”.
  zh: 这只是习惯：可以说 yesterday morning、yesterday afternoon、yesterday evening，“昨晚”却通常说 last night。
  examples:
    - I slept well last night. | 我昨晚睡得很好。
    - I arrived yesterday morning. | 我昨天上午到的。
sorry_late:
  faults: [sorry for late]
  en: “For” needs a noun or an -ing form, and “late” is an adjective.
  zh: for 后面要接名词或 -ing 形式，late 是形容词，不能直接跟在后面。
  examples:
    - Sorry I'm late. | 对不起，我迟到了。
    - Sorry for being late. | 抱歉来晚了。
wish_you:
  faults: [wish you happy every day, wish you have]
  en: “Wish you” is followed by a noun. Before a whole sentence, use “I hope”.
  zh: wish you 后面接名词；后面是完整的句子时，用 I hope。
  examples:
    - I wish you a happy birthday. | 祝你生日快乐。
    - I hope you have a good day. | 祝你今天过得愉快。
so_so:
  names: [so so, just so so]
  en: “So-so” is English, but people seldom say it, and hardly ever “just so-so”. “Not bad” and “It's OK” are commoner.
  zh: so-so 没有错，但母语者很少说，just so-so 更少。常说的是 Not bad 或 It's OK。
  examples:
    - Not bad, thanks. | 还行，谢谢。
    - The film was OK. | 电影一般。
split_the_bill:
  names: [aa]
  en: “AA” is not used for this in English. Say “split the bill”.
  zh: 英语里不用 AA 表示“各付各的”，要说 split the bill。
  examples:
    - Let's split the bill. | 我们 AA 吧。
    - Can we pay separately? | 我们可以分开付吗？
calling_a_teacher:
  asked: [teacher + 叫 / 称呼 / call my / call her / call him]
  en: “Teacher” is a job, and is seldom used to address someone. Say Mr or Ms with the family name.
  zh: teacher 是职业，一般不用来当面称呼。要用 Mr 或 Ms 加姓。
  examples:
    - Good morning, Ms Wang. | 王老师，早上好。
    - Thank you, Mr Li. | 谢谢李老师。
by_without_my:
  asked: [by + my / a / the + 不加 / 不能加 / 后面 / after by]
  faults: [pay by my, by walk]
  en: For a way of paying or travelling, “by” takes the bare noun, as in by card and by bus. With “my”, use “with” for paying. Walking is “on foot”.
  zh: by 表示付款或出行方式时，后面直接跟名词：by card、by bus。要带 my，付款就改用 with。“步行”是 on foot。
  examples:
    - Can I pay by card? | 可以刷卡吗？
    - Can I pay with my phone? | 可以用手机付吗？
no_passive:
  asked:
    - passive / 被动 / itself / 自己 + open / opened / opens / close / closed / closes / slam / slammed / broke / break / start / starts / sell / sells / stopped / rang
    - why not / 为什么不 + was opened / is opened / was closed / was slammed / was started
  en: Verbs like open, close, break, start and slam can say what happens to a thing, with no doer in mind. The passive is right too, but suggests that someone did it.
  zh: open、close、break、start、slam 这类动词可以直接说东西怎么了，不管是谁做的。用被动也对，只是暗示有人做了这件事。
  examples:
    - The door opened. | 门开了。
    - The door was opened by a guard. | 门被一名保安打开了。
never_passive:
  asked: [happen / happened / arrive / arrived / die / died / appear / appeared + passive / 被动]
  faults: [was happened, is happened, was died]
  en: Happen, arrive, appear and die have no object, so they are never passive.
  zh: happen、arrive、appear、die 后面不带宾语，所以没有被动语态。
  examples:
    - What happened? | 发生了什么？
    - It happened last night. | 这事是昨晚发生的。
polite_past:
  asked: [was wondering / was hoping / i wondered + past / 过去 / why / 为什么, could / would + 过去 / past + 现在 / now / 不是 / not]
  en: In a request, a past form such as “could”, “would” or “I was wondering” is not about the past. It makes the request less direct, and so politer.
  zh: 提请求时，could、would、I was wondering 这些过去形式并不表示过去，只是让语气更委婉、更礼貌。
  examples:
    - I was wondering if you could help me. | 不知道你能不能帮我一下。
    - Could you open the window? | 能把窗户打开吗？
imagined_past:
  asked: [if i were / if i had / what if / i wish + past / 过去 / was / 为什么用 / why]
  en: After “if” or “I wish”, a past form can mean that something is only imagined, not that it is past. “Were” is then used for every person, though “was” is common in speech.
  zh: if、I wish 后面的过去式可以表示“只是假设”，并不表示过去。这时各人称都可以用 were，口语里也常用 was。
  examples:
    - If I were you, I'd wait. | 我要是你，就再等等。
    - I wish I had more time. | 要是我有更多时间就好了。
future_after_when:
  asked: [after / when / if / before / until + present / 现在时 / 不用will / 不加will / no will / not will + future / 将来 / 未来 / will]
  en: After when, if, after, before and until, the present stands for the future. The other half of the sentence already shows the time.
  zh: when、if、after、before、until 引导的从句用现在时表示将来，因为句子的另一半已经说明了时间。
  examples:
    - I'll look for a job after I graduate. | 我毕业后会找工作。
    - Call me when you arrive. | 你到了给我打电话。
go_to_school:
  asked: [go to school / go to bed / go to work / at school / at work / at home + the / 冠词 / article]
  en: School, bed, work and home take no “the” when you mean what is done there. With “the”, you mean the place or the thing itself.
  zh: school、bed、work、home 指上学、睡觉、上班这些活动时不加 the；加了 the 指的是那个地方或东西本身。
  examples:
    - My son goes to school by bus. | 我儿子坐公交车上学。
    - I went to the school to meet his teacher. | 我去学校见了他的老师。
plural_after_no:
  asked: ["no / any / zero + aren't / there are / batteries + plural / 复数"]
  en: After “no” and “any”, a countable noun is usually plural, as if to say not even one of them. It is singular where you would expect only one.
  zh: no、any 后面的可数名词通常用复数；如果那种东西一般只有一个，才用单数。
  examples:
    - There are no seats left. | 没有座位了。
    - The room has no door. | 这个房间没有门。
silent_letters:
  asked: [不发音 / silent + 为什么 / 为啥 / why]
  en: English spelling shows a word's history more than its sound. Some letters were once said, and some were added by scholars, so learn the sound with each word.
  zh: 英语拼写反映的多是单词的历史：有些字母过去发音，后来不读了，有些是后人加进去的。所以读音要跟着单词一起记。
  examples:
    - I'd like an aisle seat. | 我想要靠过道的座位。
    - Can I have a receipt? | 能给我一张收据吗？
make_someone_do:
  asked: [make / makes / made / let + me / him / her / us + to + 为什么 / why / 不加 / 不对 / wrong]
  faults: [make me to, makes me to, made me to, let me to]
  en: After “make someone” and “let someone”, the verb has no “to”. They are exceptions, as most verbs, like ask, tell and want, do take it.
  zh: make、let 加人之后，动词不带 to。这两个是例外，ask、tell、want 等多数动词都要带 to。
  examples:
    - He makes me laugh. | 他总逗我笑。
    - She asked me to wait. | 她让我等一下。
moved:
  words: [moved, moving, touched, touching]
  faults: [make me very moved, makes me very moved, made me very moved, make me moved, makes me moved, made me moved]
  en: “Move” and “touch” already mean to make someone feel deeply, so they need no “make”. You are “moved”, and the story is “moving”.
  zh: move、touch 本身就是“使人感动”，不用再加 make。人“感动”用 moved，事情“感人”用 moving。
  examples:
    - It really moved me. | 它让我非常感动。
    - I was very moved. | 我很感动。
    - It's a moving story. | 这是个感人的故事。
perfect_or_past:
  asked: [have you / has it / have been / i've + did you / did it + why / 为什么 / difference / 区别]
  en: “Have you …?” asks about any time up to now, and about how things stand. “Did you …?” asks about one finished time. In America, “did” is often used for both.
  zh: Have you …? 问的是到现在为止的情况；Did you …? 问的是过去某个已经结束的时间。美式口语里两种情况常常都用 did。
  examples:
    - Have you called her yet? | 你给她打过电话了吗？
    - Did you call her last night? | 你昨晚给她打电话了吗？
already_did:
  asked: [i already / we already / already paid + why / 为什么 / difference / different / 区别 / wrong / have already / i've already]
  en: Both “I've already paid” and “I already paid” are used. The first is usual in Britain, and Americans often say the second.
  zh: I've already paid 和 I already paid 都有人说：英式英语一般用前者，美式口语常用后者。
  examples:
    - I've already eaten. | 我已经吃过了。
    - I already told him. | 我已经告诉他了。
perfect_continuous_too:
  asked: [been living / been working / been studying + also / too / work / 也 / difference / 区别 / 还是]
  en: With live, work and study, “I've lived here for a year” and “I've been living here for a year” are both right, and mean almost the same.
  zh: live、work、study 这类动词，用 I've lived here for a year 或 I've been living here for a year 都对，意思几乎一样。
  examples:
    - I've worked here since May. | 我从五月起就在这里工作。
    - I've been working here since May. | 我从五月起就一直在这里工作。
come_or_go_back:
  asked: [come back + go back]
  en: You “come back” to the place where you are now, or where the listener is. To any other place, you “go back”.
  zh: 回到说话人或听话人现在所在的地方，用 come back；回到别的地方，用 go back。
  examples:
    - I'll come back here tomorrow. | 我明天再回这里来。
    - I live in London, but I go back to Wuhan every year. | 我住在伦敦，但每年都回武汉。
it_as_subject:
  asked: [it is / it's + spanish / italian / portuguese / no need / 省略 / 省掉]
  en: An English sentence needs a subject even when the meaning is clear without one, so we put in “it”.
  zh: 英语句子必须有主语，即使不说也能明白，所以要用 it。
  examples:
    - It's very good. | 很好。
    - It's raining. | 下雨了。
dear_as_address:
  asked: [dear / love / darling + 叫我 / 叫他 / 称呼 / call me / calls me / called me]
  en: Older people and shop staff, above all in Britain, may call anyone “dear” or “love”. It is only friendly, and you need not say it back.
  zh: 年长的人或店员（尤其在英国）会随口叫别人 dear 或 love，只是表示亲切，和“亲爱的”不一样，你不用这样称呼对方。
  examples:
    - Here you are, dear. | 给你，孩子。
