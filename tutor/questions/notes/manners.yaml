# What is polite, and set phrases. Model-written. `Note` explains the fields.
want:
  words: [i want, want, i'd like, would like, i would like, i'll have, i will have, like, can i have, can i get]
  names: [i want, want, i'd like, would like, i would like, i'll have]
  tone_of: [i want, i wanna, want]
  en: “I want …” is correct, but can sound blunt when you ask someone for something. “I'd like …” (I would like) and “Can I have …?” are politer, and “I'll have …” is usual for ordering. “I like” only says what you enjoy.
  zh: I want … 语法没错，但向人要东西时显得有点生硬。I'd like …（= I would like）和 Can I have …? 更礼貌，点餐也常说 I'll have …。I like 只表示“我喜欢”。
  examples:
    - I'd like a coffee, please. | 我想要一杯咖啡。
    - Can I have some water, please? | 请给我点水好吗？
    - I'll have the fish. | 我要鱼。
orders:
  names: [give me]
  tone_of: [give me, bring me, get me, tell me, show me, take me, help me, come here, hurry up, wait, stop, go to]
  en: A sentence that starts with a verb is an order, so it can sound rude to a stranger. Make it a question with “Could”, and add “please”.
  zh: 直接用动词开头是命令的口气，对陌生人说容易显得不礼貌。改成 Could 开头的问句，再加上 please 就好。
  examples:
    - Could I have the menu, please? | 请给我菜单好吗？
    - Could you wait a moment, please? | 请稍等一下好吗？
requests:
  words: [can, could, may, can i, could i, may i, can you, could you, would you]
  names: [can, could, may, could you, could i, can i, may i]
  tone_of: [can i, could i, may i, can you, could you, would you, i'd like, i would like, i'll have]
  topics: [more polite, politely, be polite, 更礼貌, 礼貌地, 礼貌一点, 客气一点]
  en: “Can I …?”, “I'd like …” and “I'll have …” are polite ways to ask, above all with “please”. “Could” is a little politer than “can”, and “May I” is formal. “Could” is also the past of “can”.
  zh: Can I …?、I'd like …、I'll have … 都是礼貌的说法，加上 please 更好。could 比 can 更委婉，May I 比较正式。could 也是 can 的过去式。
  examples:
    - Could you help me, please? | 请你帮我一下好吗？
    - Can I sit here? | 我能坐这儿吗？
    - May I come in? | 我可以进来吗？
please:
  names: [please]
  en: “Please” can go first or last. In a question it is usually last; first, it sounds more like an instruction.
  zh: please 放句首、句尾都可以。提出请求的问句里多放句尾；放句首更像是在吩咐别人。
  examples:
    - Can I have the bill, please? | 请把账单给我好吗？
    - Please sit down. | 请坐。
gonna:
  words: [gonna, going to, wanna, want to, gotta, got to]
  names: [gonna, wanna, gotta]
  en: “Gonna”, “wanna” and “gotta” are how “going to”, “want to” and “got to” sound in relaxed speech, in Britain as in America. Write them in full.
  zh: gonna、wanna、gotta 是 going to、want to、got to 在随意口语里的读法，英美都这么说。书面上要写完整。
  examples:
    - I'm going to call her. | 我打算给她打电话。
    - Do you want to come? | 你想来吗？
would:
  words: [will, would, would you like, do you want, do you like]
  names: [would, would you like]
  en: “Would” is softer than “will”, and is also for imagined things. “Would you like …?” is a polite “Do you want …?”, while “Do you like …?” asks what you enjoy.
  zh: would 比 will 委婉，也用于假设。Would you like …? 是 Do you want …? 的礼貌说法；Do you like …? 问的是喜不喜欢。
  examples:
    - Would you like some tea? | 您要喝点茶吗？
    - Do you like tea? | 你喜欢茶吗？
    - I would go if I had time. | 我要是有时间就会去。
shall:
  words: [shall, will, should]
  names: [shall, shall i, shall we]
  en: “Shall I …?” offers to do something, and “Shall we …?” suggests it. “Will” is for the future, and “should” for advice.
  zh: Shall I …? 是“要我……吗”，Shall we …? 是“我们……好吗”。will 表示将来，should 表示应该。
  examples:
    - Shall I open the window? | 要我开窗吗？
    - Shall we go? | 我们走吧？
mind:
  names: [would you mind, do you mind, mind]
  en: “Would you mind …?” asks if something would trouble you, and takes -ing. To agree, answer “Not at all”.
  zh: Would you mind …? 是“你介意……吗”，后接 -ing。表示同意要回答 Not at all（不介意）。
  examples:
    - Would you mind waiting? | 你介意等一下吗？
    - Do you mind if I sit here? | 我坐这儿你介意吗？
sorry:
  words: [sorry, excuse me, pardon]
  names: [excuse me, pardon]
  tone_of: [excuse me, pardon]
  en: All are polite. Say “Excuse me” before you trouble someone, and “Sorry” afterwards. “Sorry?” or “Pardon?” asks them to say it again.
  zh: 都很礼貌。打扰别人之前说 Excuse me，之后道歉说 Sorry；没听清时说 Sorry? 或 Pardon?。
  examples:
    - Excuse me, where is the station? | 请问车站在哪儿？
    - Sorry, I'm late. | 对不起，我迟到了。
rude:
  faults: [shut up, go away, stupid, idiot, none of your business]
  en: “Shut up”, “go away”, “none of your business” and words like “stupid” are rude, even with “please”.
  zh: shut up、go away、none of your business，以及 stupid 这样的词都很不礼貌，加上 please 也一样。
  examples:
    - Could you be a little quieter, please? | 能请你小声一点吗？
    - I'd rather not say. | 我不太想说。
calling_staff:
  tone_of: [waiter, hey waiter, hey you, waitress]
  en: Calling out “Waiter!” or “Hey!” can sound rude. Catch their eye and say “Excuse me”.
  zh: 直接喊 Waiter! 或 Hey! 可能显得不礼貌。看向对方，说 Excuse me 就好。
  examples:
    - Excuse me, could we order? | 你好，我们可以点餐了吗？
thanks:
  words: [thanks, thank you]
  tone_of: [thanks, thank you, no thanks, no thank you]
  en: Both “Thanks” and “Thank you” are polite; “Thanks” is more casual. To refuse politely, say “No, thanks”. To answer thanks, say “You're welcome”.
  zh: Thanks 和 Thank you 都有礼貌，Thanks 更随意。礼貌地拒绝说 No, thanks；回应道谢说 You're welcome。
  examples:
    - Thank you for your help. | 谢谢你的帮助。
    - No, thanks. I'm full. | 不用了，谢谢，我饱了。
hello:
  words: [hello, hi, hey]
  tone_of: [hello, hi, hey]
  en: “Hello” suits everyone. “Hi” is friendly, and fine almost everywhere. “Hey” is for friends.
  zh: Hello 对谁都能用；Hi 更亲切，多数场合都行；Hey 用于熟人之间。
  examples:
    - Hello, I'm Li Ming. | 你好，我是李明。
    - Hi, how are you? | 嗨，你好吗？
evening_night:
  words: [good evening, good night, evening, night]
  en: The evening is from about six until bedtime, and the night is when people sleep. “Good evening” is a hello, but “Good night” is a goodbye.
  zh: evening 是傍晚到睡前，night 是夜里。Good evening 是见面时的“晚上好”，Good night 是告别时的“晚安”。
  examples:
    - Good evening! A table for two? | 晚上好！两位吗？
    - Good night, see you tomorrow. | 晚安，明天见。
titles:
  words: [mr, mrs, ms, miss, sir, madam]
  en: Mr (a man), Ms (any woman), Mrs (married) and Miss (unmarried) go before a family name. Sir and Madam stand alone.
  zh: Mr（先生）、Ms（女士）、Mrs（已婚）、Miss（未婚）后面接姓；Sir、Madam 单独用。
  examples:
    - Good morning, Ms Wang. | 王女士，早上好。
    - Excuse me, sir. | 先生，打扰一下。
yes_no:
  words: ["yes", yeah, yep]
  tone_of: [yeah, yep]
  en: “Yeah” and “yep” are casual ways to say yes. In an interview or with an official, “yes” is safer.
  zh: yeah、yep 是 yes 的随意说法。面试或面对官员时，用 yes 更稳妥。
  examples:
    - Yes, please. | 好的，谢谢。
how_to_say:
  names: [how to say, how to]
  en: “How to …” is not a whole question. Ask “How do you …?” or “How do I …?”
  zh: How to … 不是完整的问句，要说 How do you …? 或 How do I …?。
  examples:
    - How do you say this in English? | 这个用英语怎么说？
    - How do I get there? | 我怎么去那儿？
own_name:
  asked: [我叫 / 我姓 / 我的名字 / 中文名 + 怎么说 / 英语 / 英文]
  en: A name is not translated. Say it as you do in Chinese, and write it in pinyin. Put your own in place of Wang Fang.
  zh: 名字不用翻译，照中文的读音说，写的时候用拼音。把下面的 Wang Fang 换成你自己的名字就行。
  examples:
    - My name is Wang Fang. | 我叫王芳。
    - My family name is Wang. | 我姓王。
