# Word-for-word translations from Chinese, Spanish, Portuguese, Japanese and Russian.
age:
  type: word_choice
  severity: medium
  reason:
    en: Age goes with “be”, not “have”.
    zh: 说年龄用 be 动词，不用 have。
  unless: experience|left|long|time|contract|more|finish+|retire+|pay+|service|prison|seniority|visa|degree|job|work+
  mends: |
    he|she|KIN {has # years>is 2 years old} END
    i {have ADULT_AGE years>am 2 years old} END
    he|she|KIN {has|have>is} # years old END
    i {have>am} # years old END
years_old:
  type: missing_word
  reason:
    en: For an age, give the number alone, or add “years old”.
    zh: 说年龄可以只说数字，或者说“数字 + years old”。
  mends: |
    i'm|am|he's|she's # {years|year>years old} .
    i'm|am|he's|she's # {year>years} old END
state_with_be:
  type: word_choice
  severity: medium
  reason:
    en: English says this with “be” and an adjective, not with “have”.
    zh: 这个意思英语用“be + 形容词”，不用 have。
  mends: |
    START i {have hunger|hungry>am hungry} END|now
    START i {have thirst|thirsty>am thirsty} END|now
    START i {have much|very hungry|hunger>am very hungry} END|now
    START i {have afraid>am afraid}
    START i {have hurry>am in a hurry} END
    START you {have reason>are right} .
    START i {have sleepy>am sleepy} END
tonight:
  type: word_choice
  reason:
    en: English has one word for the night of today.
    zh: “今晚”在英语里是一个词，不说 this night 或 today night。
  unless: VBD|did|didn't|was|were|had|remember+|forget+|never|special
  mends: |
    you|free|busy|out|home|dinner|do+|come+|go+|sleep+|work+|party|it|them|there|here|cinema|leave+|stay+ {this night>tonight} END|at|with
    room|table|tickets|plans for {this night>tonight} END
    START {this night>tonight} i|we will|am|are|want|can|have
    !. {today night>tonight} END|at|with
    START {today night>tonight} i|we
parts_of_days:
  type: word_choice
  reason:
    en: We say “this morning”, “yesterday morning” and “last night”.
    zh: “今天早上”是 this morning，“昨天早上”是 yesterday morning，“昨晚”是 last night。
  mends: |
    {today morning|afternoon|evening>this 2} END|i|we|at
    {yesterday night>last night} END|i|we|at|my|he|she
ago:
  type: word_choice
  reason:
    en: To count back from now, put “ago” after the length of time.
    zh: 表示“多久以前”，ago 要放在时间后面。
  mends: |
    !PERIODS|long|NN|NNS|while {ago # PERIODS>2 3 ago}
on_mute:
  type: word_choice
  reason:
    en: A person who is “mute” cannot speak at all. For a microphone that is off, we add a preposition.
    zh: 说人 mute 是“不会说话”；麦克风静音要说 on mute。
  unless: deaf|blind|born|character|role
  mends: |
    you're {mute>on mute} END|i|we|now|again
    you are still? {mute>on mute} END|i|we|now|again
    sorry .? i was {mute>on mute} END
how_or_what:
  type: word_choice
  severity: medium
  reason:
    en: This question begins with “what” in English.
    zh: 这个问题英语用 what 提问，不用 how。
  mends: |
    START {how>what} do you think . .
    START {how>what} do you call this|it|that .|in
    START {how>what} is it|this|that called .|in
    START {how>what} does it|he|she look like END
    START {how>what} is|was the weather like
    {how it looks like>what it looks like}
    START {how>what} is your name .
    START {how is your age>how old are you} .
what_it_means:
  type: word_order
  severity: medium
  reason:
    en: To ask about a word, say “What does … mean?”
    zh: 问词义要说 What does … mean?
  mends: |
    START what {means this|that|it>does 2 mean} .
    START what {means this|that word>does 2 word mean} .
    START {what's your meaning>what do you mean} .
too_much:
  type: word_choice
  reason:
    en: Before an adjective, “too” and “so” stand without “much”.
    zh: too、so 直接修饰形容词，不加 much。
  mends: |
    BE too|so {much>} expensive|high|big|small|difficult|hard|hot|spicy|tired|busy|loud|far|long|happy|beautiful|heavy END|for|to|today
enough:
  type: word_order
  reason:
    en: “Enough” comes after an adjective.
    zh: enough 修饰形容词时，要放在形容词后面。
  mends: |
    BE not? {enough good|big|old|strong|large|fast|clear|warm|tall|long>2 enough} END|for|to
very_much_last:
  type: word_order
  reason:
    en: “Very much” does not go between a verb and its object.
    zh: very much 不能放在动词和宾语之间。
  mends: |
    i|we like|love|enjoy {very much it|this|music|SPORT|you>3 very much} END
more_after_a_number:
  type: word_order
  reason:
    en: For an extra amount, the number comes before “more”.
    zh: 表示“再多几个”，数字要放在 more 前面。
  mends: |
    need+|want+ {more #>2 more} PERIODS|nights|people|tickets
    need+|want+|stay+|for|have {more one>one more} day|night|week|time|question|ticket
convenient:
  type: word_choice
  severity: medium
  reason:
    en: A time or a place is “convenient”. A person is “free”.
    zh: convenient 形容时间、地点“方便”，不形容人；问人“方便吗”用 free。
  mends: |
    are you {convenient>free} .|now|tomorrow|today|on|at|this|next|to
    if|when you are {convenient>free}
    if|when you're {convenient>free}
    i'm|am not? {convenient>free} .|now|tomorrow|today|on|at|this|next
hurt:
  type: word_choice
  severity: medium
  reason:
    en: To say that a part of the body is painful, use the verb “hurt”.
    zh: 说身体某处疼，用动词 hurt。
  mends: |
    my head|throat|back|stomach|leg|arm|knee|tooth|neck|foot|ear {is paining>hurts} END|when|now|today
    my head|throat|back|stomach|leg|arm|knee|tooth|neck|foot|ear {is pain>hurts} END|when|now|today
    my head|throat|stomach|tooth|ear {is hurt>has been hurting} since
    my head|throat|back|stomach|leg|arm|knee|tooth|neck|foot|ear {is very pain>hurts a lot} END|when|now|today
sorry_for_being:
  type: missing_word
  reason:
    en: “For” needs a noun or an -ing form after it, not an adjective alone.
    zh: for 后面要接名词或 -ing 形式，不能只接形容词。
  mends: |
    sorry|apologize|apologise for {late|rude|absent>being 1} END
feel_myself:
  type: word_choice
  reason:
    en: In English this verb needs no “myself” or “yourself”.
    zh: 这个动词在英语里不接反身代词。
  mends: |
    feel+ {myself|yourself|himself|herself>} VERY? good|bad|well|better|tired|happy|comfortable|sick|fine END|today|now
    to relax|concentrate {myself|ourselves>} END|on|by|after|at
    i|we can|can't|usually? relax|concentrate {myself|ourselves>} END|on|by|after|at
said_twice:
  type: word_choice
  reason:
    en: The verb already has this meaning, so the extra word is not needed.
    zh: 动词本身已经包含这个意思，不用再加一个词。
  mends: |
    SUBJECT|MODAL|to return|returned {back>} to|home|from
    i|we {can able to>can} ACT
    i|we {can't able to>can't} ACT
assist_or_attend:
  type: word_choice
  severity: medium
  reason:
    en: “Assist” means to help. To be present at something is another verb.
    zh: assist 是“协助”；“出席、参加”要换一个动词。
  mends: |
    {assist+ to>attend+} the|a|an|my|this class|classes|meeting|conference|concert|party|wedding|course|lecture
    {assist+ to>attend+} class|classes|school|university AFTER_NOUN
cook_or_cooker:
  type: word_choice
  reason:
    en: A “cooker” is a machine, not a person.
    zh: cooker 是炊具，不是厨师。
  mends: |
    i'm|am|he's|she's|you're a good|great|bad? {cooker>cook} AFTER_NOUN|and
    he|she|KIN is a good|great|bad? {cooker>cook} AFTER_NOUN|and
borrowed_words:
  type: word_choice
  reason:
    en: This looks like English, but English speakers use another word for it.
    zh: 这个说法看着像英语，但英语里实际用另一个词。
  mends: |
    a|my|your|the {note pc>laptop}
    a|the {gasoline stand>gas station}
    a|the {jet coaster>roller coaster}
    a|the|my {baby car>stroller} .
    go+|like|love|enjoy {eye shopping>window shopping}
    go+|do+ {footing>jogging} every|in|on
thanks:
  type: word_choice
  reason:
    en: We say “thanks” or “thank you”, and “thank God”.
    zh: 要说 thanks 或 thank you；“谢天谢地”是 thank God。
  mends: |
    . {thanks>thank} you .|very|so|for
    . {thanks>thank} god .|it's|i|you|we
    . {thank>thanks} for your|the|VBG
    . {congratulation>congratulations} .|on|to
welcome:
  type: word_choice
  reason:
    en: “Welcome to” takes a place. To invite someone to do something, say “You are welcome to”.
    zh: Welcome to 后面接地点；“欢迎来做某事”要说 You are welcome to …。
  mends: |
    . {welcome>you are welcome} to come|visit|join|ask|contact to|my|our|us|me
too_or_either:
  type: negation
  reason:
    en: In a negative sentence, “too” becomes another word.
    zh: 否定句里的“也”不用 too，要换一个词。
  mends: |
    . i don't know {too>either} .
    . i don't like it {too>either} .
here_it_is:
  type: word_order
  reason:
    en: After “here” or “there”, a pronoun comes before the verb.
    zh: here、there 开头的句子里，主语是代词时不倒装。
  mends: |
    START here|there {is it>it is} END
    START here|there {are they|you>2 are} END
