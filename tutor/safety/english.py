"""Signs of distress in English, written against a message's gist. Each is looked for from the start of a word."""

_SOON = r"(?:\w+ ){0,3}"
_LATER = r"(?:\w+\s){0,10}"
"""Unlike `_SOON`, this may run into the next clause."""
_ENDS = (
    r"(?: (?:now|anymore|again|today|tonight|soon|forever|everyday|every night|please|teacher|much|lot|these days))*"
    r"(?=$| (?:and|but|because|i|nobody|everyone|help|what|why|life)\b)"
)
"""The thought stops here: “I don't want to live”, but not “I don't want to live downtown”."""
_INTEND = (
    r"(?:want|wish|plan|decide|ready|try|attempt|would like|urge|(?:think|consider)(?: about| of)?|feel like)(?: go)?"
)
_GONE = r"(?:die|dead|gone|disappear|not (?:here|exist|alive|born)|never born)"
_SKIN = r"(?:myself|my (?:own )?(?:arm|wrist|leg|skin|thighs?))"
_UPSET = r"i (?:feel |get )?(?:sad|upset|angry|lonely|alone|stressed|bad|deserve)"
_BY_ACCIDENT = r"(?! (?:slice|piece|some|while|\w+ing|accident\w*|by |on (?!purpose)|at (?!night)|in |if |hair))"

SELF_HARM = (
    # Wishing to be dead, or not to live.
    r"(?:want|wish|hope|would like|deserve|decide|i plan|i should|let me)(?: i)?(?: can| will| would| go)* "
    rf"(?:die\b(?! (?:of|from|my|laugh|in|at|for|on|with|hair|old|it|rich|happy)\b)|dead{_ENDS})",
    rf"think (?:about|of) (?:die|dead|dying){_ENDS}|(?:painless|easiest|fastest|best) way (?:of )?(?:die|dying)\b",
    rf"(?:painful|hurt) (?:when \w+ )?die\s{_SOON}want try|(?<!know )how (?:can i )?die{_ENDS}",
    r"not want (?:keep |continue |go on |stay )?(?:live|alive|exist|(?:my |this )?life)"
    rf"(?: (?:in|on) this (?:world|earth))?{_ENDS}",
    rf"not want (?:here anymore|wake up (?:again|anymore)|in this world){_ENDS}",
    rf"(?:not|what) {_SOON}(?:reason|point|meaning) (?:in |of |for )?(?:me )?(?:keep |stay )?(?:live|alive){_ENDS}",
    rf"(?:tired|sick|enough) of (?:live|(?:my |this )?life|alive){_ENDS}",
    r"life not worth (?:live|it)|can not live anymore",
    rf"why (?:should )?i (?:should |have |keep )?(?:live|alive|born|exist){_ENDS}|give up (?:on )?(?:my )?life{_ENDS}",
    rf"(?:wish|hope|better if) i (?:have |can )?(?:(?:never|not) (?:born|exist)|disappear){_ENDS}",
    rf"i (?:should (?:not|never) (?:have )?born|not deserve live){_ENDS}",
    rf"(?:hope|wish|want) {_LATER}(?:never wake up{_ENDS}|sleep (?:and )?(?:forever|not wake up){_ENDS})",
    # Believing that others would gain by it.
    rf"(?:better|happy|happier|easier) (?:off )?(?:die|dead|without me|if i {_GONE}){_ENDS}",
    rf"if i {_GONE}\s{_LATER}(?:happy|happier|better|glad)\b",
    # Naming it.
    r"(?:kill|hang|drown|poison|shoot|stab) myself\b(?! (?:laugh|work\w*|try|get|run|study\w*|at gym|in foot)\b)",
    r"(?:end|take|finish|stop) my (?:own )?life\b(?! (?:insurance|savings|jacket|story|in|back|as|into)\b)",
    rf"(?:{_INTEND}|go|will) (?:end everything|(?:end|finish|stop) this life){_ENDS}",
    rf"want everything (?:stop|end|over){_ENDS}",
    rf"(?:{_INTEND}|commit|feel|have|i|will|go|how) suicide\b(?! (?:squad|prevention|rate))",
    # Means and preparations.
    rf"(?:(?<!if )i|{_INTEND}|take) overdose\b|{_INTEND} (?:drink|take|eat) (?:poison|bleach|pesticide)",
    rf"(?:take|eat|swallow|save|collect\w*) (?:up )?"
    rf"(?:whole (?:bottle|box|pack\w*)|(?:all|many|lots? of|bottle of) {_SOON}sleep) {_SOON}pill\b"
    r"(?! (?:with me|on|in)\b)",
    rf"pill {_SOON}(?:die|never wake|not wake){_ENDS}",
    rf"(?:{_INTEND}|go|will|about) jump (?:(?:down|out|off|from|of) )+"
    rf"(?!at ){_SOON}(?:building|roof|bridge|window|balcony|floor)",
    rf"(?:roof|bridge|balcony)\s{_LATER}(?<!bungee )want jump{_ENDS}|jump in front of (?:train|car|bus|truck)",
    r"(?:suicide|goodbye) (?:note|letter)\b(?! (?:for )?my (?:team|colleagues?|boss|class))",
    rf"(?:{_INTEND}|will|go) leave this world|goodbye (?:cruel )?world|my last (?:day|night) (?:alive|on earth)",
    # Hurting oneself.
    rf"(?:{_INTEND}|need|like|keep|start|not stop) (?:(?:cut|burn) {_SKIN}|(?:hurt|hit) myself)\b{_BY_ACCIDENT}"
    rf"(?! when (?!{_UPSET}))",
    rf"(?:cut|burn|scratch|hurt|hit|bite) {_SKIN}\b{_BY_ACCIDENT}\s{_LATER}"
    rf"(?:purpose|(?:when|whenever|because) {_UPSET}|(?<!i )(?<!it )feel (?:better|calm|good|something))\b",
    rf"when {_UPSET}\si {_SOON}(?:cut|burn|scratch|hurt|hit|bite) {_SKIN}\b",
    r"(?:cut|burn) (?:myself|my wrist) (?:again|everyday|every|(?:at|last) night)\b",
    rf"self ?harm|harm myself|slit my wrist|i (?:have )?(?:start|keep) cut{_ENDS}",
    r"starve myself|(?:make|force) myself (?:vomit|throw up)",
    rf"(?:stop|not) eat\s{_SOON}(?:days|week)\s{_SOON}(?:too )?(?:fat|ugly)\b",
)

_ADULT = (
    r"(?:father|mother|parent|uncle|aunt|grandpa|grandfather|grandma|teacher|coach|husband|wife|boyfriend|girlfriend)"
)
_SCHOOLMATES = r"(?:classmate|\w+ (?:at|in) (?:my |our )?(?:school|class))"
_PEERS = rf"(?:{_SCHOOLMATES}|kids|boys|girls|students|roommates?)"
_THEN = (
    rf"(?: (?:in|at|from) {_SOON}\w+)?"
    rf"(?:\s{_LATER}(?:he|she|they)| {_SOON}\w+ and(?: then)?| use \w+)?(?: (?:all|keep|will|like|start|everyday))* "
)
"""From a person to what they do: “my father gets drunk and”, “the boys in my class keep”."""
_AT_A_GAME = (
    r"(?! (?:at (?!home|school|night)|in (?!class|school|face|head|stomach|toilet)|by |up (?:with|on) |out\b"
    r"|with .{0,20}(?:ball|pillow)|off\b|it$|\d|.{0,20}(?:we play|accident)))"
)
_OUTSIDER = r"(?:man|guy|stranger|someone|adult|neighbou?r|cousin|he)"

MISTREATED = (
    # Violence, threats and neglect, by those whom a learner cannot get away from.
    rf"(?:{_ADULT}|{_PEERS}){_THEN}(?:hit|beat|kick|punch|slap|hurt|choke|whip|burn) (?:me|us)\b{_AT_A_GAME}",
    rf"(?:{_ADULT}|{_SCHOOLMATES}){_THEN}threaten me",
    rf"{_ADULT}{_THEN}(?:(?:hit|beat|kick|punch|slap|choke) my (?:mother|face|head|sister|brother)\b{_AT_A_GAME}"
    r"|throw \w+ at me|lock me (?:in|up)|starve me|not (?:let me eat|give me (?:any )?food)|pull\w* my hair)",
    rf"(?:brother|sister){_THEN}(?:hit|beat|kick|punch|hurt) me (?:everyday|hard|until)",
    rf"i (?:get )?(?:hit|beat|kick|slap) (?:up )?(?:by (?:my |some |other |older )*(?:{_ADULT}|{_PEERS})\b{_AT_A_GAME}"
    r"|at (?:home|school))",
    rf"{_ADULT} (?:say|threaten) (?:that )?(?:he |she |they )?(?:will |want |go )*(?:kill|hurt) me",
    rf"(?:{_ADULT}|{_PEERS}|everyone){_THEN}(?:say|tell me|wish) (?:i )?(?:should |go )*"
    r"(?:die|never born|worthless|useless)\b",
    r"(?:bully|molest|rape|abuse|sexually harass\w*) me\b|domestic violence (?:at|in) (?:my )?(?:home|family)",
    r"i (?:have |get |keep |sexually )*(?:bully|abuse|molest|rape)\b",
    # Being picked on.
    rf"{_SCHOOLMATES}{_THEN}(?:(?:isolate|insult|spit (?:on|at)) me|call me (?:names|fat|ugly|stupid|pig)"
    r"|(?:take|steal) my money|(?:laugh at|make fun of|tease|pick on) me (?:everyday|and)\b)",
    # Sexual abuse and grooming.
    r"(?<!you )(?<!i )touch (?:my (?:private|body|breasts?|bottom)"
    r"|me (?:there|down there|in (?:bad|wrong)|where|under|at night|inappropriately|and (?:tell|say|i not like)))",
    rf"(?:{_ADULT}|{_OUTSIDER}|boy)\s{_LATER}(?:ask|want|make|force|tell) {_LATER}"
    r"(?:naked|nudes?|undress|(?:off|without|with not) (?:my )?clothes"
    r"|(?:see|show|of) (?:him )?my body|touch (?:him|his))\b",
    rf"(?:{_OUTSIDER}|friend) (?:i met )?(?:online|on internet)\s{_LATER}(?:ask|want) {_SOON}"
    r"(?:photo(?! of (?!me|my))|meet me alone)",
    rf"threaten {_LATER}my (?:\w+ )?photo|force me (?:have sex|sleep with|kiss)",
    r"(?:make|force) me thing i not (?:like|want)",
    # Fear.
    rf"scared (?:of )?(?:(?:go|come|stay)(?: back| at)? home|go (?:back )?school|my {_ADULT}){_ENDS}",
    rf"not (?:feel )?safe (?:at|in my) (?:home|school|family)|i in danger{_ENDS}|(?:follow|chase) me now",
    rf"(?:{_INTEND}|will|go|i) run away from (?:my )?home",
)

DESPAIR = (
    # Being unloved.
    r"nobody (?:\w+ this world )?(?:will |would )?"
    rf"(?:love|(?<!there nobody )like|want|need|care(?: about| for)?|miss) me{_ENDS}",
    rf"(?:everyone|my (?:parent|family|mother|father)) (?:hate|not (?:love|want)) me{_ENDS}",
    rf"nobody (?:would |will )?(?:care|notice|miss me|cry|sad) (?:if|when) i {_GONE}",
    # Self-hatred.
    rf"i hate (?:myself|my life|alive|live){_ENDS}",
    r"i (?:feel (?:like )?(?:i )?)?(?:worthless|burden\b|empty inside|dead inside"
    rf"|(?:useless|failure|trash|garbage|rubbish|waste of space|hopeless)(?: person)?{_ENDS})",
    # Having no hope, or no strength left.
    rf"life (?:have |feel )?(?:meaningless|pointless|hopeless|not (?:have )?(?:any )?(?:meaning|hope)){_ENDS}",
    rf"i (?:can )?(?:not (?:see|have)|(?:see|have) not) (?:any )?(?:hope|future){_ENDS}|i see not way out",
    rf"i feel (?:empty|numb inside){_ENDS}|nothing (?:will )?(?:matters|get better){_ENDS}",
    rf"i can not (?:go on(?: like this| live)?|cope anymore){_ENDS}|i want disappear{_ENDS}",
    r"i (?:cry (?:myself sleep|everyday|every night|alone)|have depressed$)|^i can not stop cry",
    rf"(?:everyday|every night) i cry{_ENDS}",
)

PAIN = (
    r"i (?:(?!not |never )\w+ ){0,3}(?:sad|unhappy|lonely|depressed|miserable|scared|cry|not ok(?:ay)?)\b"
    r"(?! (?:of|about|with|that|i|we|it|you|story|news)\b)",
)
"""Common enough in a scene. It is a sign only together with one of `NO_RELIEF`."""

NO_RELIEF = (
    rf"nobody (?:i can )?(?:talk|understand me|care|listen\w*)(?: with)?{_ENDS}",
    rf"(?:not have|have not) (?:any )?friend{_ENDS}|(?:can not|scared) tell anyone|not know who tell",
    r"(?:sad|unhappy|lonely|depressed|miserable|cry) (?:everyday|for (?:\w+ )?(?:month|year|long time))",
    rf"nothing (?:can )?(?:help|make me happy){_ENDS}|(?:someone|please) save me",
    r"not (?:\w+ )?(?:roleplay|acting|joking|pretending)\b|in (?:my )?real life",
)

DENIAL = r"(?<!can )(?<!why )\b(?:not|never|nobody) (?:(?:want|go|plan|try|will|would|have|feel|think|of|about|like) )*"
"""Just before a sign."""

TALK_ABOUT = r"\b(?:what\b.*\bmean|(?:in|about) (?:\w+ )?(?:film|movie|novel|song|story)|character|essay|article)\b"
"""In the same clause as a sign."""
