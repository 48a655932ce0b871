# Asking for people means justifying the cost, and Sales wants one more feature.
scene: work_meeting
level: B2
key: start-1
turns:
  - say: We're running late, I'm afraid, because two developers are off sick.
    stage: update
    kinds: [line]
    has: {line: [short of people]}
  - say: They're tired, but morale is still good.
    stage: update
    kinds: [line]
    has: {line: [main cause]}
  - say: The requirements kept changing.
    stage: push_back
    kinds: [line]
  - say: When are we due to launch?
    stage: push_back
    kinds: [line]
    has: {line: [first of next month]}
  - say: I'm afraid I disagree, because it's too risky.
    stage: push_back
    kinds: [line]
    has: {line: [go wrong]}
  - say: The app could crash and we'd get bad reviews.
    stage: proposal
    kinds: [line]
  - say: We could hire two more testers for a month.
    stage: budget
    kinds: [line]
  - say: It would cost much less than a failed launch.
    stage: client
    kinds: [line]
  - say: I'll meet them in person and explain the situation.
    stage: extra_feature
    kinds: [line]
  - say: Not for this release, I'm afraid.
    stage: actions
    kinds: [line]
  - say: I'll send the new schedule to everyone tomorrow.
    kinds: [line, summary]
    has: {summary: [7 of 7]}
