# A kind with no reason of its own is in ../kinds.yaml.
direct_object:
  type: preposition
  reason:
    en: This verb takes its object directly, with no preposition.
    zh: 这个动词是及物动词，后面直接接宾语，不加介词。
  unless: what|things|everything|anything|something|nothing|all
  mends: |
    !to discuss+ {about>} !#|half|a|an|.
    want+|need+|like|have|going to discuss {about>} !#|half|a|an|.
    SUBJECT|MODAL mention+ {about>} THE|it|that
    SUBJECT|MODAL|please contact|contacted {with>} OBJECT|THE
    want+|need+|like|how|try+ to contact {with>} OBJECT|THE
    SUBJECT|MODAL|please|to emphasize+|emphasise+ {on>} the importance|need|quality|value
    SUBJECT|MODAL|please call|called|phone|phoned {to>} ME|you later|tomorrow|tonight|back|again|yesterday
    will|can|should|must|i'll|please|to call|phone {to>} the|my|your|our SOMEONE
    SUBJECT|MODAL|please ask|asked {to>} ME|you
    SUBJECT|MODAL|please ask|asked {to>} the|my|your|our SOMEONE
    SUBJECT|MODAL|please tell {to>} ME|you that|about|the|what|how
    SUBJECT|MODAL|please answer {to>} my|your|this|the question|questions|email|message
    SUBJECT|MODAL visit|visited {to>} CITY|MY
    want+|like|going|plan+|hope+ to visit {to>} CITY|MY
    SUBJECT|MODAL reach|reached {to>} CITY|home
    SUBJECT|MODAL reach|reached {to|at>} the VENUE
    SUBJECT|MODAL enter|entered {to|in>} the|my|your room|classroom|building|house|shop|store|office AFTER_NOUN
    SUBJECT|MODAL attend|attended {to|in|at>} the|a|an|this meeting|conference|wedding|party|lecture AFTER_NOUN
    SUBJECT|MODAL join|joined {to>} OBJECT|THE
    SUBJECT|MODAL help|helped {to>} ME|MY
    SUBJECT|MODAL thank {to>} MY
    SUBJECT|MODAL|really|still lack|lacks|lacked {of>} experience|confidence|time|money|practice|sleep|knowledge
    resemble+ {to|with>} OBJECT|MY
    SUBJECT|MODAL approach|approached {to>} OBJECT
    SUBJECT|MODAL request|requested {for>} a|an|some refund|leave|change|meeting|help|extension
    SUBJECT|MODAL|to accompany {with>} ME
    SUBJECT|MODAL|to marry {with|to>} ME|you
    SUBJECT|MODAL|please consider|considered {about>} it|this|that|your|my
    SUBJECT|MODAL|to oppose {to>} THE|it
no_preposition_of_place:
  type: preposition
  reason:
    en: Home, here, there, abroad and upstairs need no preposition after a verb of movement.
    zh: home、here、there、abroad、upstairs 在这里是副词，前面不加介词。
  unless: which|what|any
  mends: |
    go+|come+|return+|drive+|walk+ back? {to>} home AFTER_NOUN|and|early|late|by|after
    get+|arrive+ {to>} home AFTER_NOUN|and|early|late|by|after
    START SUBJECT go+|come+|move+ {to>} abroad|overseas|upstairs|downstairs AFTER_NOUN|and|next|last
    MODAL|to go|come|travel|move|fly {to>} abroad|overseas|upstairs|downstairs AFTER_NOUN|and|next|last
    study+|live+|work+ {in|at>} abroad
    START SUBJECT go+|come+ {to>} there|here AFTER_NOUN|and|by|again|tomorrow|last|next
    MODAL|to go|come {to>} there|here AFTER_NOUN|and|by|again|tomorrow|next
    can i|we go {to>} there
    go+ {to>} outside|somewhere|anywhere|everywhere .
no_preposition_of_time:
  type: preposition
  reason:
    en: Yesterday, tomorrow and times with “next”, “last” or “every” need no preposition here.
    zh: yesterday、tomorrow 以及带 next、last、every 的时间，在这里不加介词。
  mends: |
    you|there|here|it|home|free|busy|back {at>} tomorrow|yesterday|tonight .
    see you {in|at|on>} next week|month|year|time .
    there|home|free|busy {in|at>} next|last week|month|year|weekend|DAY .
    there|home|free|busy {in|at>} every day|week|morning|evening|weekend .
    there|home|free|busy {in|at>} this morning|afternoon|evening|weekend .
near:
  type: preposition
  reason:
    en: “Near” needs no “from” or “of”. It is “far” that takes “from”.
    zh: near 后面直接接地点，不加 from 或 of；far 才和 from 连用。
  mends: |
    !and|or|how|very|so|too|quite|really|pretty near {from>} here|there|THE
    !and|or near {of>} here|there|THE
close_to:
  type: preposition
  reason:
    en: We say “close to” a place, but “far from” it.
    zh: “离某处近”用 close to，“离某处远”用 far from。
  mends: |
    BE|live+ VERY? close {of>to} here|there|THE
    BE|live+ VERY? close {from>to} MY home|house|office|school|hotel|company|apartment|flat
    BE|live+ VERY? far {of>from} here|there|THE
extra_of:
  type: preposition
  reason:
    en: This word is already a preposition, so it needs no “of”.
    zh: 这个词本身就是介词，后面不加 of。
  mends: |
    !in despite {of>} !.
    BE behind {of>} THE|OBJECT
    BE beside|between|among {of>} THE|OBJECT
for_duration:
  mends: |
    !VBD|VBN|been|ever {since>for} #|many|several PERIODS .|now|already|but|so|because|and
    been|lived|worked|waited|studied|married {since>for} #|many|several PERIODS .|now|already|but|so|because|and
    !ever {since>for} a|one week|month|year|while .|now|already|but|so|because
    !ever {since>for} a long time .|now|already|but|so|because
    !ever {since>for} a few PERIODS .|now|already|but|so|because
during_a_length:
  type: preposition
  reason:
    en: “During” says when. To say how long, use another preposition.
    zh: during 表示“在……期间”；说持续多久，要换一个介词。
  mends: |
    stay+|live+|wait+|work+|study+|sleep+|here|there {during>for} # PERIODS END
after_an_adjective:
  type: preposition
  reason:
    en: This adjective goes with a different preposition.
    zh: 这个形容词有固定搭配的介词，这里用得不对。
  mends: |
    BE VERY|not? interested {about|on|with|of>in} SPORT|music|art|history|science|sports|it|learning|reading|cooking
    BE VERY|not? interested {about|with|of>in} this|the|your|that NN
    PERSON_IS|am VERY|not? good|bad {in|on>at} cooking|singing|dancing|drawing|swimming|speaking|playing|driving END|LANGUAGE|SPORT
    BE VERY|not? afraid {from>of} NNS|OBJECT|it
    BE VERY|not? proud {about|with|on>of} OBJECT|myself|yourself
    BE VERY|not? proud {about|on>of} MY SOMEONE|country|team|work
    BE VERY|not? allergic {of|for|at|on|with|from>to} peanuts|nuts|seafood|milk|eggs|penicillin|cats|dogs|pollen|dust|shrimp|fish|gluten|it
    NN|NNS is|are VERY? similar {with>to} mine|yours|ours
    BE VERY|not? similar {as|like>to} mine|yours|MY|this|that|me|ours
    BE VERY|not? different {of>from} mine|yours|MY|this|that|me|ours|the
    BE VERY|not? responsible {of>for} THE|VBG|it|NNS
    BE VERY|not? famous {of|about>for} its|it's|MY|the|NN|NNS
    BE VERY|not? satisfied|dissatisfied {of|to>with} THE|it
    BE VERY|not? familiar {of|about>with} THE|it
    BE VERY|not? angry {to|on>with} ME|you
    BE VERY|not? worried {of>about} THE|it|OBJECT
    BE VERY|not? addicted {in|on|with|of>to} games|it|coffee|MY|VBG
    BE VERY|not? ashamed {from|with>of} myself|yourself|it
    BE VERY|not? capable {to DEED>of 2:VBG}
    BE VERY|not? jealous {from|on|to>of} OBJECT
    BE VERY|not? fond {on|in|with|about>of} OBJECT|VBG|it|NNS
    BE VERY|not? keen {of|in>on} VBG|SPORT
    BE VERY|not? rude|polite|kind {at>to} OBJECT
    BE VERY|not? harmful|beneficial {on|with>to} MY|the|our health|environment|body
    BE VERY|not? good|bad {to>for} MY|the? health AFTER_NOUN|and
    BE|get+ married {with>to} OBJECT .
    BE married {with>to} a|an JJ? man|woman|doctor|teacher|foreigner|engineer|american|nurse
    BE|fall+ in love {of|to>with} OBJECT
    BE fed up {from>with} THE|it|OBJECT
same_as:
  type: comparison
  reason:
    en: “The same” goes with “as”.
    zh: “和……一样”是 the same as。
  mends: |
    BE the same {than|like>as} OBJECT|THE|mine|yours|before|that
    the same NN {than>as} OBJECT|mine|yours|before
    BE the same {of|to>as} mine|yours|ours .
after_a_verb:
  type: preposition
  reason:
    en: This verb goes with a different preposition.
    zh: 这个动词有固定搭配的介词，这里用得不对。
  mends: |
    depend+ {of|from>on} !course|.|time|day|year|person|one|country
    rely+ {of|in|to>on} OBJECT|MY|it
    consist+ {from|on|with>of} #|THE
    belong+ {for|of>to} ME|you END
    arrive|arrives|arrived {to>at} the|my|your|our VENUE
    arrive|arrives|arrived {to>in} CITY .|on|at|yesterday|tomorrow|last|next|and|in|today
    SUBJECT|MODAL|to dream|dreamed|dreamt {with>about} OBJECT .|last|every|again
    congratulate+ OBJECT {with>on} MY|the
    congratulations {with>on} MY|the
    participate+ {to|on>in} the|a|this|that competition|contest|project|activity|discussion|program|programme|game
    take+ part {to|on>in} the|a|this|that competition|contest|project|activity|discussion|meeting|game
    focus+|concentrate+ {in|to>on} MY study|homework
    insist+ {in|for|at>on} VBG
    succeed+ {to DEED>in 2:VBG}
    apologize+|apologise+ {of>for} THE|VBG
    SUBJECT|MODAL|to complain|complained {on>about} the|your|this service|food|room|hotel|waiter
    spend+ MY|some|much|more? money {in>on} clothes|food|books|shoes|toys END
    pay+ more|much|close? attention {on|at>to} MY|it|this|details|grammar|pronunciation !own|way|job|NN
    SUBJECT|MODAL|to laugh|laughed {of|on|from>at} ME|you
    take+ good? care {about>of} OBJECT|MY|yourself|myself
    remind+ OBJECT {on>of} MY mother|father|childhood|hometown|home|grandmother
    translate+ it|this|that? {on|at>into} LANGUAGE END
    divide+ it|them? {on>into} # parts|groups|teams|pieces
    graduate+ {of>from} university|college|school .|in|last
    suffer|suffers|suffered {of>from} a|an|insomnia|stress|depression|asthma|headaches
    SUBJECT|MODAL|to borrow|borrowed it|money|one {of>from} ME|you END
    SUBJECT|MODAL|to apply|applied {to|on>for} a|my visa|refund|passport|loan|permit AFTER_NOUN
    get+ {in|into>on} the|a bike|bicycle|motorbike AFTER_NOUN
set_phrase_preposition:
  type: preposition
  reason:
    en: This set phrase takes a different preposition.
    zh: 这是固定搭配，介词不能换。
  mends: |
    go+|come+|there|work|school|home|here {by walk|feet>on foot} END|every
    pay+ {by>with} my|your card|phone|visa .|please
    pay+ {by>with} my|your credit|debit|bank card
    information|shop+|buy+|search+|find+|videos|news|things {in>on} the internet END|every|for|yesterday
    see+|watch+ it|them|him|her|this|that {in>on} tv|television END|yesterday|last
    talk+|speak+ {in|by>on} the phone END|with|every
    . {in>on} the other hand . i|it|we|they|you|some|it's
    . {on|for|from|by>in} my opinion . i|it|we|they|you|the|it's|this|people
    . {according to me>in my opinion}
    . {according to my opinion>in my opinion}
    . {in|for>on} the contrary .
    BE|go+ {in>on} holiday|vacation END|next|last|with|until|now
    BE|go+ {in>on} a business trip
    BE|live+ {at|in>on} the first|second|third|fourth|fifth|sixth|top|ground floor END
    BE {in>on} my|your left|right .
    BE|stay+ {in>at} home END|now|today|all|with|alone|tomorrow
    {in>at} the same time . i|we|it|you|they
    {for>in} this way . i|we|you|they can
    the|a|one|main reason {of>for} this|that|it END|is
    the|a|no|best solution {of>to} this|the|that problem
    the|correct|right answer {of>to} this|the|that|your|my question
    say+|write+ it|this|that {on|by|at>in} LANGUAGE END
    the best|biggest|tallest|largest NN {of>in} the world END
time_preposition:
  mends: |
    you|it|free|busy|born|leave+|arrive+|start+|BE {at>on} DAY .|morning|afternoon|evening|night
    you|free|busy|born|leave+|start+|meeting|class {in>on} DAY .|morning|afternoon|evening|night
    born|married|leave+|start+|graduate+|birthday|is {at|on>in} MONTH .|and|last|next
    up|work+|study+|run+|class|it|coffee|free|busy {at>in} the morning|afternoon|evening END
    up|start+|open+|close+|leave+|meet+|you {in>at} # o'clock
needed_preposition:
  mends: |
    listen+ {>to} music|songs|podcasts|ME AFTER_NOUN|and|VBG|carefully
    i|we|to|like|not|never listen+ {>to} MY
    SUBJECT|MODAL|to|like|BE|often listen+ {>to} the|a|this|that music|song|songs|radio|teacher|podcast|news
    SUBJECT|MODAL|please|to|BE wait|waiting|waited {>for} ME !out|to
    SUBJECT|MODAL|BE wait|waiting|waited {>for} you .|at|here|in|outside|there
    SUBJECT|MODAL|BE wait|waiting|waited {>for} the|a|my bus|train|taxi|friend|reply|answer .|at|for|every
    waiting {>for} your reply|answer|email|call
    reply+ {>to} ME
    reply+ {>to} my|your|his|her|this|the email|emails|message|messages|letter AFTER_NOUN|soon
    SUBJECT|MODAL laugh|laughed {>at} ME|you END
    don't laugh {>at} my photo|english|accent|pronunciation .
    SUBJECT|MODAL|please|to look {>at} the|this|my picture|photo|menu|screen|blackboard|map .|please
    belong|belongs {>to} ME
    agree|agreed|disagree {>with} ME
    SUBJECT|totally|don't agree|disagree {>with} your|his opinion|idea|view|point .|but|because
    SUBJECT|MODAL|to apologize|apologise {>to} ME
    SUBJECT|MODAL|to take+ care {>of} ME|myself|himself|herself
    SUBJECT|MODAL|to take+ care {>of} MY KIN|children|kids|parents|family END|every|at
    graduate|graduated {>from} the|a university AFTER_NOUN
    arrive|arrives|arrived {>at} the VENUE .|at|on|by|before|yesterday|tomorrow
    arrive|arrives|arrived {>in} CITY .|on|at|yesterday|tomorrow|last
    SUBJECT|MODAL|to|BE go|goes|went|going {>to} school|bed|university|college|CITY .|by|at|every|early|late|with|next|last|tomorrow|yesterday|for
    SUBJECT|MODAL|to go|goes|went {>to} the|a VENUE|park|beach|supermarket|gym AFTER_NOUN|and
    SUBJECT|MODAL|to go|goes|went {>to} MY concert|house|home|party|office|wedding AFTER_NOUN|last|and
    SUBJECT|MODAL|to knock|knocked {>on} the|my|your door .|before|first
    SUBJECT|MODAL|to search|searched {>for} a|some job|information AFTER_NOUN
    SUBJECT|MODAL|to apply|applied {>for} a|this|the job|visa|scholarship|position AFTER_NOUN
    don't worry {>about} it|that .
    it|that depends {>on} the|your|my weather|price|situation|time|mood|budget END
    BE VERY|not? interested {>in} it|this|music|art|history|sports|SPORT .
    BE VERY|not? allergic {>to} peanuts|nuts|seafood|milk|eggs|penicillin|cats|pollen END
    the meaning {>of} this|that word|phrase|sentence .
pastime:
  type: preposition
  reason:
    en: For a pastime, “go” is followed directly by the -ing form.
    zh: “去做某项活动”用“go + -ing 形式”，中间不加介词。
  mends: |
    go+ {to|for>} shopping|hiking|fishing|camping|skiing|jogging|sightseeing .|with|every|tomorrow|yesterday|on|in|at|together
allergy:
  type: preposition
  reason:
    en: “Allergy” and “allergic” take the same preposition, and no other.
    zh: allergy、allergic 后面的介词是固定的。
  mends: |
    have+ {allergy from|of|with|for>an allergy to} !the|last|my|childhood|birth
    . allergy|allergic {from|of|with>to} .
    have+ an|any allergy {of|with|for>to} !the|last|my|years|a
