drink:
  odd:
  - something to wake me up
  - the usual flat white
  near:
  - coffee comes from Brazil
  - I drank tea yesterday
sweetener:
  odd:
  - I'm on a diet
  - two spoons
  near:
  - bees make honey
  - sugar is cheap
size:
  odd:
  - the biggest you've got
  - just a little one
  near:
  - my shoes are large
  - this shop is small
milk:
  odd:
  - cow's is fine
  - I take it black
  near:
  - milk is white
  - my uncle has cows
here_or_to_go:
  odd:
  - I'll sit by the window
  - I'm late for work so take away
  near:
  - I come here often
  - it is hot
name:
  odd:
  - just write K
  - put Xiaoyu
  near:
  - names are hard
  - what a nice cup
pay:
  odd:
  - can I scan
  - here's a five
  near:
  - four dollars is cheap
  - I got a birthday card
