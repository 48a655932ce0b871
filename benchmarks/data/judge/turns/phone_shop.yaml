need:
  advance:
  - sim card
  - I want buy a card for my phone
  - hello, i just arrive and my phone no internet, need a plan
  - Can I get an eSIM?
  - A prepaid package please
  stay:
  - Hi
  - I need
  - I need a doctor
  - Nice shop
  - Where is the bus stop?
  - My uncle drives a truck
  - 'Yes'
usage:
  advance:
  - TikTok
  - chat with friend in wechat
  - listen music and take photo
  - I make many international call
  - just reading news
  - Studying English and checking the bus times
  stay:
  - I mostly
  - I need a SIM card
  - Is it going to rain?
  - ok
  - The soup is too salty
  - Do you work here every day?
price:
  advance:
  - how much?
  - how many money one month
  - price?
  - Sounds good, but what's the monthly fee?
  - can you tell me the cost
  - I want to know how much it is
  - is it cheap
  stay:
  - How old are you?
  - OK
  - I watch a lot of videos
  - Where are you from?
  - What colour is it?
  - I went to the park
  - Thank you
  - How long is the contract?
id:
  advance:
  - here
  - ok
  - here you go
  - I only have student card
  - this is my passport
  - 'Yes'
  - my passport number is [passport number]
  - No problem
  stay:
  - Here is
  - Why is the sky blue?
  - How much is the plan?
  - I like your hair
  - I play games a lot
  - Good morning
count:
  advance:
  - '2'
  - four
  - one is enough
  - I want five card
  - a couple
  - only for myself
  - give me 3
  stay:
  - I'd like
  - 'Yes'
  - Here is my passport
  - I'm 25 years old
  - Can I keep my old number?
  - I'd like to go home and sleep
  - Blue
