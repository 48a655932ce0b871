counted_by_the_piece:
  type: number
  reason:
    en: This noun is uncountable, so we count it in pieces.
    zh: 这是不可数名词，计数要用 piece of。
  mends: |
    !which|the|this|that|no|any|day|number|terminal|gives one {>piece of} BY_THE_PIECE AFTER_NOUN
    !terminal|gate|belt|number|day|year|grade|unit|lesson|week|level|phase two|three|four|five {>pieces of} BY_THE_PIECE AFTER_NOUN
    have|only|check|with 1 {>piece of} luggage|baggage AFTER_NOUN
    i|we have one {>piece of} luggage|baggage and
    have|only|check|with 2|3|4 {>pieces of} luggage|baggage AFTER_NOUN
    a {>piece of} luggage|baggage|furniture AFTER_NOUN
    one|a {big|small|large|heavy luggage>1 piece of luggage} AFTER_NOUN
a_with_uncountable:
  mends: |
    !plan|vitamin|class|grade|type|part|section {a|an advice|information|feedback|homework|evidence>some 2} AFTER_NOUN
    !what|such {a good|great|bad|useful advice|news|information|feedback>2 3} AFTER_NOUN
    {a good|nice|bad|beautiful|terrible|lovely|great weather>2 3} AFTER_NOUN
    make+ {a great|good progress>2 progress} AFTER_NOUN
    have+ {a fun>fun} with|at|in
    do+ {a research>research} on|about|into
much_with_uncountable:
  type: number
  reason:
    en: “Many” and “few” go with plurals. This noun is uncountable.
    zh: many、few 修饰可数名词复数；这个名词不可数。
  mends: |
    how|too|so {many>much} MASS AFTER_NOUN|do|does|did|can
    have+|has|is|are|got|need+|earn+ {many>a lot of} MASS AFTER_NOUN
    have+|need+ a {few>little} money|information|advice AFTER_NOUN
many_with_plurals:
  type: number
  reason:
    en: “Much” goes with uncountable nouns. This noun is plural.
    zh: much 修饰不可数名词；这个名词是可数名词复数。
  mends: |
    are|were|have|has too|so {much>many} people|friends|things|cars|students|questions|problems|tourists AFTER_NOUN
    how {much>many} days|nights|hours|bags|years are|do|does|did|should|can|a|per
uncountable:
  mends: |
    {sceneries>scenery}
    {jewelries>jewelry}
    {jewelleries>jewellery}
    {stationeries>stationery}
    {underwears>underwear}
    some|many|learn+|english|american|the {slangs>slang} .
no_plural_ending:
  type: number
  reason:
    en: This noun is already plural without -s.
    zh: 这个名词不加 -s 就已经是复数。
  mends: |
    {sheeps>sheep} AFTER_NOUN|and|are
    {deers>deer} AFTER_NOUN|and|are
    {aircrafts>aircraft} AFTER_NOUN|and|are
    {feets>feet}
    {teeths>teeth}
    {cattles>cattle}
one_member:
  type: number
  reason:
    en: This word names the whole group. One person in it needs another word.
    zh: 这个词指整个群体；指其中一个人，要换个说法。
  mends: |
    i'm|am|he's|she's|is|be|become a {police>police officer} .|in|at|because
    i'm|am|he's|she's a {staff>staff member} .|in|at|of|here
    i'm|am|he's|she's a good|kind|nice|friendly|shy|happy? {people>person} .|who|but
pairs:
  type: number
  reason:
    en: This noun is always plural, so we count it in pairs.
    zh: 这个名词总是用复数，计数要用 pair of。
  mends: |
    a|one {>pair of} jeans|trousers|pants|shorts|scissors|sunglasses .|for|please
hundred:
  type: number
  reason:
    en: After a number, hundred, thousand and million take no -s.
    zh: hundred、thousand、million 前面有具体数字时，不加 -s。
  mends: |
    #|one {hundreds>hundred} dollars|yuan|pounds|euros|people|students|years|meters|yen
    #|one {thousands>thousand} dollars|yuan|pounds|euros|people|students|years|meters|yen
    #|one {millions>million} dollars|yuan|pounds|euros|people|students|years|yen
    two|three|four|five {hundreds|thousands|millions of>1:NN} dollars|yuan|pounds|euros|people
most_people:
  type: word_choice
  reason:
    en: For people or things in general, use “most” directly before the noun.
    zh: 泛指“大多数”，most 后面直接接名词。
  mends: |
    START|think {most of>most} people|students|children
    START|think {almost>most} people|students .|are|like|think|have|don't|in
    START|think {the most of>most} people|students
ailment:
  type: article
  reason:
    en: This illness is countable, so it needs an article.
    zh: 这种病痛是可数名词，前面要加冠词。
  mends: |
    i|we have|had {sore throat>a sore throat} END|since|for|today
    i|we have|had {runny nose>a runny nose} END|since|for|today
    i|we have|had {bad|terrible headache>a 1 headache} END|since|for|today
set_phrase_with_a:
  type: article
  reason:
    en: This set phrase needs an article.
    zh: 这个固定说法里要有冠词。
  mends: |
    takes|took|take|for {long time>a long time} .|to|ago
    SUBJECT|MODAL|to take|took|have {shower|nap|bath>a 1} .|every|after|before|and|at
    SUBJECT|MODAL|to make|made {mistake|decision|reservation|complaint>a 1} .|for|about
    SUBJECT|MODAL|to make|made {appointment>an 1} .|for|with
    SUBJECT|MODAL|to have|had {good|great time>a 1 time} .|with|there|in|at
    i'm|am|was in {hurry>a hurry}
    i'm|am|he's|she's|is in {meeting>a meeting} .|now|until|right
    as {result>a result} .
    once|twice|times {in day|week|month|year>a 2} .|i|should|do|must
a_little:
  type: article
  reason:
    en: To say “slightly” or “some”, “little” and “bit” need a small word before them.
    zh: 表示“有点、一点”，little 和 bit 前面要加一个冠词。
  mends: |
    BE|feel+|get+|look+ {little|bit>a 1} MILDLY END|today|now|for|about
    BE|feel+|get+|look+ {little bit>a little bit} MILDLY
    i|can|only speak {little>a little} LANGUAGE END
the_with_bare_noun:
  mends: |
    play+ {the SPORT>2} .|with|every|on|after|at|together
    speak+|learn+ {the LANGUAGE>2} .|well|very|every|fluently
    live+ in {the china|japan|england|london|beijing|shanghai|spain|brazil|russia|canada>2} END|for|now|with
    go+|come+|travel+ by {a bus|train|taxi|plane|subway>2} END|every
degree:
  type: word_choice
  reason:
    en: The name of this degree has a possessive ending.
    zh: 学位名称要用所有格：master's degree、bachelor's degree。
  mends: |
    a|my|his|her|your {master>master's} degree
    a|my|his|her|your {bachelor>bachelor's} degree
