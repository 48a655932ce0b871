item:
  odd:
  - this kettle has to go back
  - these jeans, I don't want them
  near:
  - I like this shop
  - I returned from Japan
problem:
  odd:
  - it shrank
  - won't turn on
  near:
  - I bought it on Monday
  - it is a jacket
when:
  odd:
  - on Black Friday
  - not even a week ago
  near:
  - I bought it online
  - it cost thirty dollars
receipt:
  odd:
  - it's in my email
  - threw it away
  near:
  - receipts are made of paper
  - I have the jacket
payment:
  odd:
  - with my phone
  - gift voucher
  near:
  - I paid thirty dollars
  - I paid on Monday
choice:
  odd:
  - just give me the cash
  - swap it please
  near:
  - money is important
  - my back hurts
replacement:
  odd:
  - one size up
  - same but black
  near:
  - colours are nice
  - I want it today
refund:
  odd:
  - the way I paid
  - notes are fine
  near:
  - my card is gold
  - I need money for rent
