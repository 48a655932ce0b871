# A graduate is asked about their studies, and a quarrel opens a branch.
scene: job_interview
level: B1
key: start-1
turns:
  - say: I graduated from university last year with a degree in business.
    stage: background
    kinds: [line]
    has: {line: [your studies]}
  - say: My courses taught me to work in a team.
    stage: background
    kinds: [line]
    has: {line: [proud]}
  - say: I'm proud of winning a speech competition.
    stage: motivation
    kinds: [line]
  - say: I want to grow and take more responsibility.
    stage: motivation
    kinds: [line]
    has: {line: [three years]}
  - say: I hope to be a team manager.
    stage: strengths
    kinds: [line]
  - say: I'm good at organizing things.
    stage: strengths
    kinds: [line]
    has: {line: [get better]}
  - say: /skip
    stage: challenge
    kinds: [notice, line]
  - say: I had an argument with a teammate, so we talked and found a compromise.
    stage: challenge
    kinds: [line]
    has: {line: [learn]}
  - say: I learned to listen to other people.
    stage: teamwork
    kinds: [line]
  - say: I apologize and talk to them honestly.
    stage: start_date
    kinds: [line]
  - say: Next Monday.
    stage: salary
    kinds: [line]
  - say: About forty-five thousand a year.
    kinds: [line, summary]
    has: {summary: [7 of 7]}
