# The director picks up on payments and on a phased launch. Fluent English draws no note.
scene: work_meeting
level: C1
key: start-6
turns:
  - say: To be frank, we're three weeks behind schedule, and the payment feature is the sticking point.
    stage: update
    kinds: [line]
    has: {line: [mentioned payments]}
  - say: We still have to finish the security testing.
    stage: update
    kinds: [line]
    has: {line: [root cause]}
  - say: We underestimated how complex the work would be.
    stage: push_back
    kinds: [line]
  - say: I take your point, but I have serious reservations about skipping the tests.
    stage: push_back
    kinds: [line]
    has: {line: [worst]}
  - say: We could lose customers and damage our reputation.
    stage: proposal
    kinds: [line]
  - say: I'd suggest a phased release, with the essentials first.
    stage: proposal
    kinds: [line]
    has: {line: [back burner]}
  - say: The loyalty scheme and reviews can wait.
    stage: client
    kinds: [line]
  - say: I'll call them today and be completely honest about the delay.
    stage: actions
    kinds: [line]
  - say: I'll send you a revised plan by Thursday.
    kinds: [line, summary]
    has: {summary: [5 of 5, behind schedule]}
