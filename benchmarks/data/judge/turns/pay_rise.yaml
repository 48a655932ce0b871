open:
  advance:
  - I want more money
  - Thanks for making time. I've been looking at market rates and I think I'm underpaid.
  - can we talk about my wage
  - 'It''s a slightly delicate matter: my remuneration package'
  - I think I deserve a raise
  - my income is too low compare with colleague
  - my wage is lower than new people
  - about my package
  - can we talk about raise
  stay:
  - I'd like to discuss
  - I'd like to discuss the Champions League final
  - Thanks for seeing me
  - How was your weekend?
  - The coffee machine is broken again
  - I have always been fascinated by the history of ancient Rome and its emperors
  - I'd like to discuss the Christmas party
  - How was your holiday?
  odd:
  - it's about money, I'm afraid
  - I haven't had a raise in three years
  - I think I'm worth more than I get
  near:
  - I wanted a word about the printer
  - my mind is tired
  - I paid for lunch today
  - I'd like to discuss my holiday
case:
  advance:
  - I increase the sales 30%
  - I designed the onboarding flow that halved customer churn
  - Because I work very hard and finish all project on time
  - Well, the patent we filed in March was largely my work, and it's already being licensed
  - I won the best employee award
  - Since I took over support, complaints have dropped dramatically
  - I rescued the Berlin account when it was about to walk
  - i never late and overtime every week
  - the app I made has one million user
  - customer all give me five star
  - I won best employee
  stay:
  - Over the past year, I've
  - Over the past year I've watched a lot of Korean dramas
  - I'm thinking of ten per cent
  - Who decides the budget?
  - 'Yes'
  - My daughter has just started learning the violin, which is rather hard on the ears
  - I see
  - Over the past year I've watched lots of films
  - Is the budget public?
  odd:
  - sales doubled since I took over
  - I trained the whole new team
  - nobody else can run the system
  near:
  - budgets are always tight
  - my rent is due on Monday
  - the office is very busy
  - my colleague won an award
figure:
  advance:
  - 15%
  - 20k more
  - I hope 30000 yuan per month
  - Given what competitors pay, nothing short of ninety grand
  - double
  - around seven percent, ideally backdated
  - two thousand dollars
  - 20%
  - 2000 more
  - same as Jack
  - at least 30k
  stay:
  - I was thinking of
  - I was thinking of going to Spain this summer
  - What can you offer?
  - I led our biggest project
  - Sure
  - There are 24 hours in a day
  - Could you close the window?
  - I was thinking of going to Spain
  - I led the project
  odd:
  - same as Tom gets, fifty-five thousand
  - eight percent
  - another grand a month
  near:
  - I have worked here five years
  - I have a lot in mind
  - money is important
  - I have three children
  - figures are not my strength
pushback:
  advance:
  - too low
  - I can't accept, other company give me more
  - Fine, I'll take it for now
  - How about five?
  - With respect, that doesn't come close to recognising my contribution
  - What about stock options or working from home to bridge the gap?
  - Frankly I'm disappointed, and I may have to look elsewhere
  - ok but I want promotion next year
  - too little, rent already up a lot
  - then i have to consider other company
  - how about stock
  - can be a bit higher
  stay:
  - I appreciate that, but
  - Octopuses have three hearts
  - Where are you going for lunch?
  - Good morning
  - I've been meaning to repaint my kitchen for ages
  - Do you have children?
  - The printer is out of paper
  - I appreciate classical music
  odd:
  - then give me extra holiday instead
  - that's disappointing, frankly
  - fine, for now
  - make it five and we're done
  near:
  - I have three meetings today
  - the company offers many products
  - per cent means out of a hundred
close:
  advance:
  - yes 5% and June we talk again
  - Deal. Could you email me confirming the rise and the review date?
  - So my salary go up five percent, review in june
  - 'That works for me: a modest increase today, reassessed mid-year'
  - agreed, 5 percent plus review
  - ok 5% and june talk again
  - yes five now, summer review
  stay:
  - So, to confirm,
  - I want to talk about my salary
  - June is a lovely month for weddings
  - What's for dinner?
  - Hello
  - My train was cancelled this morning
  - So my train leaves at six
  - What's for lunch?
  near:
  - So, ten per cent and a review in June
  - five per cent and a review in December
