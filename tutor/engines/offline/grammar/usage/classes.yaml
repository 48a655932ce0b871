# Words that the patterns name together.
START: . and but so because yes yeah ok okay sorry well then now
END: . and but because please
# After these, a noun cannot be describing another, as “luggage” does in “a luggage tag”.
AFTER_NOUN: . for about to with from on in at please only here today now but because is was that when every yesterday
BE: be+ i'm you're he's she's we're they're it's that's isn't aren't wasn't weren't
PERSON_IS: i'm you're he's she's we're they're
HAVE: have has had i've we've you've they've
MODAL: can could will would should must can't couldn't won't don't didn't doesn't i'll we'll
SUBJECT: i you we they he she
OBJECT: me you him her us them
ME: me him us them
MY: my your his her our their
THE: the a an my your his her our their this these those some
VERY: very so too really quite
ACT: VB be have do
# Verbs that are hardly ever nouns.
DEED: >-
  be have do go see eat buy get make take learn meet hear come speak bring give know find tell ask send write read sell
  choose improve receive join teach sing listen lose become understand spend bake explain arrive
KIN: >-
  son daughter brother sister mother father mom mum dad wife husband baby child kid grandson granddaughter grandmother
  grandfather grandma grandpa cousin niece nephew boyfriend girlfriend dog cat
SOMEONE: >-
  mother father mom mum dad parents wife husband son daughter brother sister friend friends boss manager teacher doctor
  client customer landlord colleague boyfriend girlfriend family police waiter
ADULT_AGE: 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 52 55 60 65
PERIODS: minutes hours days weeks months years
DAY: monday tuesday wednesday thursday friday saturday sunday
MONTH: january february april june july august september october november december
MEAL: breakfast lunch dinner supper
DEVICE: tv television radio light lights air-conditioner heater heating fan wifi wi-fi
MEDICINE: medicine medicines medication pill pills tablets antibiotics painkillers aspirin
SPORT: basketball football soccer tennis badminton volleyball baseball golf chess ping-pong
LANGUAGE: english chinese spanish japanese portuguese russian french german korean mandarin cantonese
CITY: >-
  china japan america england london beijing shanghai tokyo paris spain brazil russia canada australia mexico korea
  france germany italy moscow madrid
BY_THE_PIECE: luggage baggage furniture equipment advice information evidence jewelry jewellery
MASS: >-
  luggage baggage furniture equipment advice information homework housework money traffic knowledge feedback progress
  pollution
VENUE: airport station hotel office restaurant hospital library bank party meeting cinema museum gate
FAULT: mistake mistakes
# What may be so “a little”. After these, “little” alone does not mean “hardly”, as it does in “little known”.
MILDLY: >-
  tired nervous busy cold hot hungry thirsty sleepy sad shy fat worried scared afraid angry bored boring confused sick
  dizzy late early expensive difficult hard noisy spicy salty sweet sour small big tight loose long short far slow fast
  heavy dirty strange lonely stressed upset crowded lazy dark
