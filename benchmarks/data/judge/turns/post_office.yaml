purpose:
  advance:
  - i want send this to my mother
  - Send parcel
  - hi, I need ship some things to China
  - Good morning! Could you help me post a birthday present?
  - I am want mail postcard
  - This box, I want to send it
  - can i sent a pakage here
  - I have some documents that must go to my university
  - buy stamp
  - this postcard to my mum
  - ship these things back home
  - I want to send a gift.
  stay:
  - Hello
  - I want to
  - I want to eat noodles
  - My cat is very cute
  - By card
  - Where is the toilet?
  - I'm fine, thank you
  - It is sunny today
  - I want to sleep
  - Are you busy today?
  odd:
  - this needs to get to my mum
  - stamps, ten of them
  - I got a note that a package is waiting
  near:
  - the post office is busy today
  - my uncle was a postman
  - I don't want to send anything
  - I got a letter last year
country:
  advance:
  - Chengdu
  - to brazil
  - It go to Australia
  - Xi'an, China
  - my sister live in Toronto, send to there
  - New Zealand please
  - South Korea. My classmate is working there now.
  - to my parents house in Wuhan
  - New Zealand
  - my sister, in Toronto
  - same city
  - It's going to my brother in Spain.
  stay:
  - It's going to
  - Some books and tea
  - I like swimming
  - 'Yes'
  - How much is a stamp?
  - Tomorrow is my birthday
  - Express, please
  - Thank you
  - It's going to rain
  - Some books
  odd:
  - home, to Sichuan
  - my sister in Toronto
  - just the next town
  near:
  - it is going by air
  - it is very heavy
  - I am going to lunch
  - it's a present
  - it must arrive by Friday
contents:
  advance:
  - shoes
  - there is a cup and three photo
  - Some vitamins for my grandma
  - It have a old camera
  - A scarf
  - only papers, nothing dangerous
  - Inside are cookies and a small lamp
  - milk powder
  - lipstick and vitamin
  - document
  - snack for my friend
  - There are some photos.
  stay:
  - There are
  - To France
  - I don't like Mondays
  - What time do you close?
  - ok
  - I will pay cash
  - Do you like music?
  - My brother is a doctor
  - There are many people here
  odd:
  - baby stuff
  - nothing dangerous, only tea
  - a scarf I knitted
  near:
  - the box is brown
  - it weighs two kilos
  - I got the box from a shop
  - it is for my mother
speed:
  advance:
  - standard
  - slow is ok, I not hurry
  - I want quick
  - which is cheap? I take the cheap one
  - As fast as possible, it's urgent
  - normal one
  - the second one
  - expres pls
  - slow is ok
  - which arrive first i choose which
  - normal
  - by air, urgent
  - I'd like the slow one.
  stay:
  - What is the difference?
  - How long does express take?
  - I'd like
  - 'Yes'
  - I'd like a hamburger
  - It's some clothes
  - My phone is new
  - Good afternoon
  - I run fast
  - It's some shoes
  odd:
  - it must be there by Friday
  - no hurry at all
  - whichever is cheaper
  - her birthday is in two days so quick
  near:
  - I took the express train here
  - the standard of living is high
  - the box is blue
  - it has books in it
pay:
  advance:
  - Alipay
  - I pay with cash
  - wechat pay ok?
  - Visa
  - Do you take Apple Pay?
  - here you are, my card
  - i use money
  - Debit, if that's all right
  - apple pay
  - scan code
  - i have coins
  - I'll pay with my watch.
  stay:
  - I'll pay
  - Why is it so expensive?
  - To Germany
  - I play tennis on Sunday
  - When will it arrive?
  - One moment
  - The dog is running
  - 'no'
  - I play the piano
  - Express please
  odd:
  - do you take Alipay
  - I only have a fifty note
  - tap, if that works
  near:
  - twenty pounds is a lot
  - I get paid on Friday
  - I won't pay
  - my wallet is brown
  - it weighs two pounds
