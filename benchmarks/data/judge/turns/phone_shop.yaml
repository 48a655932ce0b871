need:
  advance:
  - sim card
  - I want buy a card for my phone
  - hello, i just arrive and my phone no internet, need a plan
  - Can I get an eSIM?
  - A prepaid package please
  - i just arrive, my phone no internet
  - top up
  - a card can call China
  - I need more data.
  stay:
  - Hi
  - I need
  - I need a doctor
  - Nice shop
  - Where is the bus stop?
  - My uncle drives a truck
  - 'Yes'
  - I need a haircut
  odd:
  - my Chinese number doesn't work here
  - internet for my phone, for a month
  - a charger
  near:
  - phones are so expensive now
  - I'm not looking for anything
  - my friend works in a phone shop
  - it is a big shop
usage:
  advance:
  - TikTok
  - chat with friend in wechat
  - listen music and take photo
  - I make many international call
  - just reading news
  - Studying English and checking the bus times
  - wechat with parents
  - take photo
  - study english, listen podcast
  - I mostly listen to music.
  stay:
  - I mostly
  - I need a SIM card
  - Is it going to rain?
  - ok
  - The soup is too salty
  - Do you work here every day?
  - I mostly eat rice
  - Two cards
  odd:
  - TikTok all day
  - only to ring my mum
  - work emails, boring stuff
  - hardly at all
  near:
  - my phone is black
  - I bought it two years ago
  - it is a Huawei
  - my phone is in my pocket
price:
  advance:
  - how much?
  - how many money one month
  - price?
  - Sounds good, but what's the monthly fee?
  - can you tell me the cost
  - I want to know how much it is
  - is it cheap
  - one month how many pound
  - fee?
  - need how much money
  - How much is that plan?
  stay:
  - How old are you?
  - OK
  - I watch a lot of videos
  - Where are you from?
  - I went to the park
  - Thank you
  - How long is the contract?
  - How tall are you?
  - I watch videos
  odd:
  - what will that set me back
  - and per month that is?
  - I hope it's cheap, is it?
  near:
  - prices are going up
  - Plus is a good name
  - What colour is it?
  - I paid a lot for my phone
  - Is it fast?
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
  - student card can?
  - i only have photo of passport
  - give you
  - Here is my licence.
  stay:
  - Here is
  - Why is the sky blue?
  - How much is the plan?
  - I like your hair
  - I play games a lot
  - Good morning
  - I like this music
  - How fast is the network?
  odd:
  - will my student card do
  - one second, it's in my bag, here
  - there you go
  near:
  - my ID photo is ugly
  - I won't show you
  - passports take a long time to get
  - I see
count:
  advance:
  - '2'
  - four
  - one is enough
  - I want five card
  - a couple
  - only for myself
  - give me 3
  - '4'
  - one enough
  - me and my friend each one
  - I'd like five.
  stay:
  - I'd like
  - 'Yes'
  - Here is my passport
  - I'm 25 years old
  - Can I keep my old number?
  - I'd like to go home and sleep
  - Blue
  - I have been here two weeks
  odd:
  - one for me and one for my wife
  - a pair
  - only the one
  near:
  - I want a fast one with lots of data
  - SIM cards are small
  - for two weeks
  - I am 22
  - I want them today
