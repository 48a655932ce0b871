want:
  odd:
  - XL grey
  - something dark, size 42
  - white and the smallest you have
  first part:
  - medium please
  - size 12
  - a large one
  second part:
  - I want blue
  - black please
  - a brown one
  near:
  - coats are warm
  - it is cold outside
  - I want to try it
  - my old coat is torn
spend:
  odd:
  - 500 yuan max
  - as little as I can
  - fifty-ish
  - £90
  near:
  - I want two coats
  - I spend two hours shopping
  - money is tight for everyone
  - size ten
  - on Friday
wash:
  odd:
  - cold wash, no dryer
  - only cold water and hang it up
  - no dryer, cold water
  near:
  - wash it in hot water
  - warm water and no dryer
  - cold water and then use the dryer
  - I should buy it
  - I wash my hands
opinion:
  odd:
  - love it, makes me look thin
  - no, too tight
  - yes because big pockets
  first part:
  - yes I like it
  - 'no'
  - I don't like it
  near:
  - the mirror is dirty
  - my sister has a coat
  - Where is the till?
deliver:
  odd:
  - 17 Station Road, phone 13800138000
  - 555 0123, and it's 9 Rose Avenue
  first part:
  - I live at 33 Queen Street
  - 4 Bridge Road
  second part:
  - my number is 555 0166
  - 139 1234 5678
  near:
  - delivery is slow
  - my phone is new
  - I live alone
