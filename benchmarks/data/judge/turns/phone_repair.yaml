fault:
  odd:
  - it no charge
  - It went swimming and now it's silent
  - I can't hear anybody when I call
  near:
  - My phone is a Huawei
  - I bought it in Beijing
  - My knee hurts
  - I really need it for work
model:
  odd:
  - oppo, three year
  - An ancient Nokia, ten years at least
  first part:
  - It's a Huawei
  - iphone
  second part:
  - about two years old
  near:
  - It is my favourite thing
price:
  odd:
  - 40 pound thursday
  - Forty quid, Thursday, got it
  first part:
  - forty pounds
  near:
  - Fourteen pounds, Thursday
  - Forty pounds on Tuesday
  - OK, I understand
collect:
  odd:
  - after work, six-ish
  - the minute you open
  - 3pm
  near:
  - I can't come in the morning
  - I came here at nine today
  - My sister finishes at five
  - I'm not sure yet
  - By bus
