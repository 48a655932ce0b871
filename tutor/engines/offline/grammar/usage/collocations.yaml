goes_with_make:
  type: word_choice
  reason:
    en: This noun goes with “make”.
    zh: 这个名词要和 make 搭配。
  mends: |
    SUBJECT|MODAL|to|always|often|never|HAVE {do+>make+} a|many|some|few big|small|stupid|grammar? FAULT AFTER_NOUN|and
    i|we|to|always|often|never|don't {do+>make+} FAULT AFTER_NOUN|and
    SUBJECT|MODAL|to {do+>make+} a lot of FAULT
    SUBJECT|MODAL|to|HAVE {do+>make+} a|an decision|choice|effort|complaint|promise|suggestion AFTER_NOUN
    SUBJECT|MODAL|to|HAVE {do+>make+} some|good|great|much? progress .|in|with
    SUBJECT|MODAL|to {do+>make+} new friends .|here|there|in|at
goes_with_do:
  type: word_choice
  reason:
    en: This noun goes with “do”.
    zh: 这个名词要和 do 搭配。
  mends: |
    SUBJECT|MODAL|to|BE {make+>do+} MY|the? homework|housework .|every|after|before|at|in|now|today|tonight|first|yesterday
    SUBJECT|MODAL|to|BE {write+>do+} MY? homework .|every|after|before|now|today|tonight|first
    SUBJECT|MODAL|to {make+>do+} some? sport|sports|yoga|exercise .|every|twice|three
    SUBJECT|MODAL|to {make+>do+} some? research on|about|into
    SUBJECT|MODAL|to {make+ a research>do+ research} on|about|into
    SUBJECT|MODAL|to {make+>do+} business with
    SUBJECT|MODAL|to {make+>do+} me|you|us a favor|favour
    SUBJECT|MODAL|to {make+>do+} the shopping|laundry|ironing .|every|on
    will|i'll|to {make>do} my best .|to
    SUBJECT|MODAL|to|BE {play+>do+} yoga|karate|judo|taekwondo|gymnastics|aerobics .|every|on|with|at|in
goes_with_take:
  type: word_choice
  reason:
    en: This noun goes with “take”.
    zh: 这个名词要和 take 搭配。
  mends: |
    SUBJECT|MODAL|to {make+>take+} a|some|many? photo|photos|selfie|selfies .|of|with|here|together
    SUBJECT|MODAL|to {make+>take+} a shower|nap|walk .|every|after|before|with
    SUBJECT|MODAL|to {join+>take+} the|an exam .|next|last|in|tomorrow
    SUBJECT|MODAL|to {sit+>take+} the|a bus|taxi|subway|train|plane to|home|.
take_medicine:
  type: word_choice
  severity: medium
  reason:
    en: English does not “eat” medicine.
    zh: “吃药”不用 eat，英语里要换一个动词。
  unless: dog|cat|baby|puppy|accident|accidentally|candy|sweets
  mends: |
    {eat+>take+} the|this|these|my|your|some|any|#? MEDICINE
    {drink+>take+} the|these|my|your|some|any|#? pill|pills|tablets|painkillers
goes_with_have:
  type: word_choice
  reason:
    en: This noun goes with “have”.
    zh: 这个名词要和 have 搭配。
  mends: |
    SUBJECT|MODAL|to {make+>have+} a birthday? party .|at|for|with|on|tonight|tomorrow
    SUBJECT {saw|made>had} a good|bad|strange|terrible|beautiful? dream .|about|last|yesterday
ask_a_question:
  type: word_choice
  reason:
    en: A question goes with “ask”.
    zh: “提问”要用 ask 和 question 搭配。
  mends: |
    SUBJECT|MODAL|to {make+|do+>ask+} you|me|him|her a|some|one question|questions
    can|may i {make|do>ask} a|one question .|about|please
turn_on:
  type: word_choice
  severity: medium
  reason:
    en: Lights and machines are turned on and off. Doors and books are opened and closed.
    zh: 开关电器用 turn on、turn off；open、close 用于门窗、书本。
  unless: repair+|fix+|inside|screwdriver|settings
  mends: |
    SUBJECT|MODAL|to|please|START {open+>turn+ on} the|my|your DEVICE AFTER_NOUN|and
    SUBJECT|MODAL|please|START {close|closed>turn+ off} the|my|your DEVICE AFTER_NOUN|and
    forget+|remember+|want+|need+ to {close>turn off} the|my|your DEVICE AFTER_NOUN|and
    SUBJECT|MODAL|to|please|START {open+>turn+ on} the air conditioner|conditioning
    SUBJECT|MODAL|please|START {close|closed>turn+ off} the air conditioner|conditioning
    SUBJECT|MODAL|please|and {close|closed>turn+ off} the water|gas .|and
watch_or_read:
  type: word_choice
  severity: medium
  reason:
    en: We “watch” TV and films, and “read” books.
    zh: “看”电视、电影用 watch，“看”书报用 read。
  mends: |
    SUBJECT|MODAL|to|like|often {look+>watch+} tv|television|movies|videos AFTER_NOUN|and
    SUBJECT|MODAL|to {look+>watch+} a movie|film|video AFTER_NOUN|and
    SUBJECT|MODAL|to|like|often {look+|watch+>read+} books|novels|newspapers AFTER_NOUN|and
    SUBJECT|MODAL|to {look+|watch+>read+} a book|novel|newspaper AFTER_NOUN|and
play_on:
  type: preposition
  reason:
    en: You play a game, but you play “on” a phone or a computer.
    zh: “玩手机、玩电脑”不能直接说 play phone，要加介词。
  mends: |
    play+ {>on} MY phone|cellphone|smartphone|computer|ipad AFTER_NOUN|and|all|before
    play+ {>on the} computer .|every|at|all|with|after
    i {play phone>play on my phone} AFTER_NOUN|and|all|before
    i like|often|usually|always|just {play+ phone>1 on my phone} AFTER_NOUN|and|all|before
miss_the_bus:
  type: word_choice
  severity: medium
  reason:
    en: To be too late for something is not to “lose” it.
    zh: “没赶上”不用 lose，要换一个动词。
  mends: |
    i|we {lose+>miss+} the|my|our bus|train|flight|plane .|this|today|yesterday|because|so|and
    will|i'll|to {lose>miss} the|my|our|your last? bus|train|flight|plane .|if
earn_a_salary:
  type: word_choice
  reason:
    en: “Win” takes a game or a prize. Money for work is “earned”.
    zh: win 是赢得比赛或奖品；工作挣钱用 earn。
  mends: |
    {win+>earn+} a|an good|high|low|better|higher? salary AFTER_NOUN
gain_knowledge:
  type: word_choice
  reason:
    en: We “learn” a subject or a skill, but “gain” knowledge.
    zh: “学知识”不说 learn knowledge，knowledge 常和 gain 搭配。
  mends: |
    {learn+>gain+} more|some|new|much? knowledge AFTER_NOUN|and
    {learn+>gain+} a lot of knowledge AFTER_NOUN|and
heavy:
  type: word_choice
  reason:
    en: Rain, snow and traffic are “heavy” or “light” in English.
    zh: 雨雪“大”、车流“多”，英语用 heavy。
  mends: |
    rain|snow is|was VERY? {big>heavy} END|today|now|outside
    traffic is|was VERY? {big|crowded>heavy} END|today|now|in|at
    rain+|snow+ VERY {big>heavily} END|today|now|outside
high_salary:
  type: word_choice
  reason:
    en: Things are expensive or cheap. A salary is high or low.
    zh: 东西“贵”用 expensive；工资要说高低，用 high、low。
  mends: |
    MY|the salary is|was VERY? {expensive>high} END|for
    MY|the salary is|was VERY? {cheap>low} END|for
tall_person:
  type: word_choice
  reason:
    en: For a person's height, English does not use “high”.
    zh: 说人的个子高，不用 high。
  mends: |
    i'm|am # cm|centimeters|centimetres {high>tall}
improve_english:
  type: word_choice
  reason:
    en: A language or a skill is “improved”, not lifted.
    zh: “提高”语言能力用 improve。
  mends: |
    to|can|will {raise|rise|lift|promote>improve} my|our spoken|oral? english .|and|because
