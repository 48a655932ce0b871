takes_ing:
  type: verb_form
  severity: medium
  reason:
    en: These words are followed by the -ing form, not an infinitive.
    zh: 这个词后面要接动词的 -ing 形式，不接不定式。
  unless: what|which|that|whatever|anything
  mends: |
    SUBJECT|really|MODAL enjoy|enjoys|enjoyed {to ACT>2:VBG}
    SUBJECT|MODAL|to avoid|avoids|avoided {to ACT>2:VBG}
    you|don't|doesn't|wouldn't mind {to ACT>2:VBG}
    SUBJECT|HAVE finished {to read|write|eat|do|cook|clean>2:VBG} THE
    SUBJECT suggest|suggests|suggested {to DEED>2:VBG}
    SUBJECT|MODAL consider|considering {to buy|go|take|move|change|study>2:VBG}
    SUBJECT|MODAL keep|keeps {to DEED>2:VBG}
    want+|need+|like to practice|practise {to speak>speaking}
    can't stand {to wait>waiting} in|for line|queues
    it's|is|not worth {to DEED|visit|try|watch>2:VBG} .|it|again
    HAVE difficulty|trouble {to DEED|sleep|breathe>2:VBG}
to_is_a_preposition:
  type: verb_form
  severity: medium
  reason:
    en: Here “to” is a preposition, so the verb after it takes the -ing form.
    zh: 这里的 to 是介词，后面的动词要用 -ing 形式。
  mends: |
    look+ forward to {hear>1:VBG} from
    look+ forward to {see|meet>1:VBG} you
    look+ forward to {work>1:VBG} with you
    look+ forward to {receive|visit|join>1:VBG} your|you
    get+ used to {eat|live|speak|drive|get|wake|be>1:VBG} !.
suggest:
  type: verb_form
  severity: medium
  reason:
    en: “Suggest” is followed by a clause, not by a person and an infinitive.
    zh: suggest 后面接从句，不能说 suggest sb. to do。
  mends: |
    SUBJECT suggest|suggested {you to>that you} ACT
    SUBJECT|SOMEONE suggests|suggested {me to>that I} ACT
hope:
  type: verb_form
  severity: medium
  reason:
    en: “Hope” is followed by a clause, not by a person and an infinitive.
    zh: hope 后面接从句，不能说 hope sb. to do。
  mends: |
    i|we hope {you to>you will} ACT
wish:
  type: word_choice
  reason:
    en: For something that may well happen, English does not use “wish” with a clause.
    zh: wish 接从句表示难以实现的愿望；祝愿或有可能的事要换一个动词。
  mends: |
    START|i|we {wish>hope} you have a good|nice|great|happy|wonderful
    START|i|we {wish>hope} you can|will ACT
want_that:
  type: verb_form
  severity: medium
  reason:
    en: “Want” takes a person and an infinitive, not a clause with “that”.
    zh: want 后面不接 that 从句，要用 want sb. to do。
  mends: |
    START i|we want {that you>you to} DEED|help|call|stay !.|have|had
    START i|we want {that they>them to} DEED|help|call|stay !.|have|had
needs_to_before_a_person:
  type: preposition
  reason:
    en: With this verb, the person needs “to” in front.
    zh: 这个动词不能直接接人，人前面要加 to。
  mends: |
    explain+ {>to} me|us the|this|that|how|why|what|about|again
    can|could you please? explain {>to} me|us .|please
    describe+ {>to} me|us the|your|how|what
    suggest+ {>to} me|us that
    SUBJECT|please|MODAL speak|talk {>to} me|him|us .|about|later|slowly|please
say_or_tell:
  type: word_choice
  severity: medium
  reason:
    en: You “tell” a person, a story, a joke, a lie or the truth. “Say” takes the words themselves.
    zh: 后面直接接人，或说故事、笑话、谎话、实话，用 tell；say 后面接说的内容。
  mends: |
    SUBJECT|MODAL|please|SOMEONE {say+>tell+} me|us that|the|about|what|how|where|why|to|your
    SUBJECT|MODAL|please|to {say+|speak+>tell+} a|an joke|story|lie AFTER_NOUN
    SUBJECT|MODAL|please|to {say+>tell+} the truth END
    SUBJECT|MODAL|please|to {tell+>say+} hello|goodbye|sorry to
speak_a_language:
  type: word_choice
  reason:
    en: A language goes with “speak”. Words in a language go with “say”.
    zh: 说某种语言用 speak；用某种语言说某个内容用 say。
  mends: |
    can|can't|cannot {say>speak} LANGUAGE .|well|very|fluently
    how to {speak>say} it|this|that in LANGUAGE
    how do|can i|you {speak>say} it|this|that in LANGUAGE
borrow_or_lend:
  type: word_choice
  severity: medium
  reason:
    en: You “borrow” from someone, and they “lend” to you.
    zh: borrow 是“借入”，lend 是“借出”。
  mends: |
    {borrow+>lend+} me|us a|an|your|some|the|money|#|his|her !.|minute|moment|second|day|while|few|bit
    can|could|may i {lend>borrow} your NN END
learn_or_teach:
  type: word_choice
  severity: medium
  reason:
    en: A student “learns”. The one who gives the lesson does something else.
    zh: learn 是“学”，“教某人”要换一个动词。
  mends: |
    {learn+>teach+} me|us LANGUAGE|how|to
remember_or_remind:
  type: word_choice
  severity: medium
  reason:
    en: To make someone remember takes another verb.
    zh: “提醒某人、使某人想起”不用 remember，要换一个动词。
  mends: |
    {remember+>remind+} me to DEED|call|pay
    it|this|that|you {remember+>remind+} me of MY
never_passive:
  type: verb_form
  severity: medium
  reason:
    en: This verb has no passive, so it needs no “be”.
    zh: 这是不及物动词，没有被动语态，不加 be。
  mends: |
    it|what|accident|this|that|something|problem {was|were happened|occurred>2}
    SUBJECT|KIN {was|were died>2}
    it|SUBJECT|bag|phone|wallet {was|were disappeared>2}
    it|this|that {is belong|belongs|belonged>belongs} to
    it|that {is depend|depends>depends} on|.
agree_is_a_verb:
  type: verb_form
  severity: medium
  reason:
    en: “Agree” is a verb, so it needs no “be”.
    zh: agree 是动词，前面不加 be。
  mends: |
    i {am not agree>don't agree}
    {i'm not agree>I don't agree}
    START {are you agree>do you agree}
    we|they|you {are agree|disagree>2}
adjective_needs_be:
  type: verb_form
  severity: medium
  reason:
    en: To say how someone is, use the adjective, not the verb or noun.
    zh: be 后面表示人的状态，要用形容词，不用动词或名词。
  mends: |
    i'm|am VERY|not? {worry>worried} END|about|that
    PERSON_IS|am|is|are VERY {focus>focused} on
    i'm|am VERY|not? {interest>interested} in
    i'm|am VERY|not? {interesting>interested} in THE|VBG|SPORT|music|art|history !way|own
    PERSON_IS|am VERY|not? {allergy>allergic} to|.
    he|she|KIN is {allergy>allergic} to
    i'm|am VERY {stress>stressed} END|about
    i'm|am VERY {confuse>confused} END|about
    i'm|am VERY|not? {satisfy>satisfied} END|with
    i'm|am VERY {surprise|disappoint|embarrass|excite|scare>1:VBN} END|about|with|to
    BE VERY {noise>noisy} END|here|at|in
    BE VERY {danger>dangerous} END|here|to|for
    BE VERY {salt>salty} END|for
    BE VERY {convenience>convenient} END|to|for
    BE VERY {health>healthy} END|for
    BE VERY {success>successful} END|in
    BE VERY {luck>lucky} END|to
    BE VERY {pain>painful} here|when
    it's|it is? VERY {pain>painful} END
    shop|store|bank|restaurant|museum|library|office is|was already? {close>closed} today|on|until|tomorrow
    you're|you are? on {muted>mute}
born:
  type: tense
  severity: medium
  reason:
    en: A birth is in the past, and takes the passive.
    zh: “出生”是过去的事，要用 was born 或 were born。
  mends: |
    START i {born>was born} in|on
    START i {am born>was born} in|on #|MONTH|CITY
    START he|she {born>was born} in|on
lets_and_makes:
  type: verb_form
  severity: medium
  reason:
    en: After “let's”, “had better” and “would rather”, the verb follows directly.
    zh: let's、had better、would rather 后面直接接动词原形。
  mends: |
    let's {to>} DEED|talk|start|play|try|practice
    you'd|i'd|we'd better {to>} DEED|stay|rest|leave|call
    i'd|would rather {to>} DEED|stay|walk|wait
prefer_to:
  type: comparison
  reason:
    en: Between two things, “prefer” does not go with “than”.
    zh: “比起 B 更喜欢 A”是 prefer A to B，不用 than。
  mends: |
    prefer+ tea|coffee|cats|dogs|rice|noodles|summer|winter|SPORT|books|trains {than>to} NN|NNS
    BE superior|inferior|senior|junior {than>to} OBJECT|THE
short_comparison:
  mends: |
    BE much|even? {more cheap|big|small|fast|tall|old|young|easy|hot|cold|large|short|long|high|low|heavy>2:JJR} .
    BE much|even? {more cheap|big|small|fast|tall|old|young|easy|large|heavy>2:JJR} than OBJECT|THE|mine|yours|that
    BE much|even? {more bad>worse} .|now|today|at
    something|anything|somewhere {more cheap|big|small|easy|large>2:JJR} END
gerund_subject:
  mends: |
    START|think {swim|jog|read|sing|learn|drive|cook>1:VBG} is VERY? fun|healthy|relaxing
    START|think {swim|jog|read>1:VBG} is VERY? good|bad|interesting|my
timetable:
  type: verb_form
  reason:
    en: For a timetable, use the simple present, with no “be”.
    zh: 说固定的时间安排，用一般现在时，不加 be 动词。
  unless: yesterday|ago|last
  mends: |
    MEAL|class|meeting|movie|film|show|lesson {is start|begin|end>2:VBZ} at|from
    train|bus|flight|plane {is leave|arrive>2:VBZ} at
