request:
  odd:
  - I need somewhere to keep my wages
  - new customer, I want an account
  near:
  - the bank opens at nine
  - I closed my account last year
identity:
  odd:
  - will a residence permit do
  - only my student card
  near:
  - ID is important
  - I have a good idea
purpose:
  odd:
  - my parents send me money
  - saving for a car
  near:
  - I opened one in China
  - I will use it tomorrow
transfers:
  odd:
  - whenever my mum needs it
  - hardly ever
  near:
  - I send it to China
  - five hundred dollars
deposit:
  odd:
  - everything in this envelope, about 800
  - nothing today
  near:
  - I have three accounts
  - money is important
  - I came at ten
card:
  odd:
  - I'm never home, so I'll come in
  - post is fine
  near:
  - the card is blue
  - I got mail yesterday
