background:
  odd:
  - five years fixing planes
  - fresh out of college, law
  near:
  - work is important
  - your office is easy to find
motivation:
  odd:
  - your products changed how I study
  - honestly, it's near my home and pays well
  near:
  - I work on Mondays
  - I don't want this job
strengths:
  odd:
  - people trust me
  - numbers, I never miss a mistake
  near:
  - the coffee is good
  - my brother is good at maths
teamwork:
  odd:
  - buy them a coffee and move on
  - say sorry first
  near:
  - disagreements are common
  - my team has six people
start_date:
  odd:
  - as soon as you need me
  - after Spring Festival
  near:
  - I started my last job in May
  - I can start the computer
