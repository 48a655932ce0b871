# The interviewer digs into what was mentioned, and remembers the start date.
scene: job_interview
level: B2
key: start-2
turns:
  - say: I worked in logistics for six years and led a team of eight. I could start in March.
    stage: background
    kinds: [line]
    has: {line: [leading people]}
  - say: I give them clear goals and regular feedback.
    stage: background
    kinds: [line]
    has: {line: [achievement]}
  - say: We cut delivery times by a third.
    stage: motivation
    kinds: [line]
  - say: How many people are on the team?
    stage: motivation
    kinds: [line]
    has: {line: [eight]}
  - say: I want to work in a more international company.
    stage: strengths
    kinds: [line]
  - say: I stay calm under pressure.
    stage: strengths
    kinds: [line]
    has: {line: [three deadlines]}
  - say: I decide which task is most important and start there.
    stage: strengths
    kinds: [line]
    has: {line: [improve]}
  - say: I need to get better at public speaking.
    stage: challenge
    kinds: [line]
  - say: Our supplier went out of business, so I found a new one in two days.
    stage: challenge
    kinds: [line]
    has: {line: [suppliers]}
  - say: I call them every week and keep a backup.
    stage: challenge
    kinds: [line]
    has: {line: [teach]}
  - say: I learned to plan for the worst.
    kinds: [line, summary]
    has: {summary: [5 of 5, supplier]}
    lacks: {line: [how soon]}
