booking:
  advance:
  - yes, Zhao Min
  - I have book yesterday, name is Sun
  - No I not have appointment, my name Peter
  - Yes for 4:30, Jessica Wu
  - I called this morning. Guo.
  - yeah under the name Patel
  - no. Zhao Lei
  - i called yesterday, surname Sun
  - have, Lucy
  - Yes, it's under Guo.
  stay:
  - Hi there
  - How much is a haircut?
  - My neighbour has three cats
  - I'd like it shorter
  - Yes, it's under
  - What is the capital of Peru?
  - I have a dog
  first part:
  - yes I have an appointment
  - no, I don't
  - yes, at three o'clock
  second part:
  - my name is Lucy
  - I'm Zhou Min
  near:
  - appointments are hard to get
  - your salon is nice
style:
  advance:
  - make it curly
  - I want cut my hair like this photo
  - shorter in back, keep the top long
  - A perm
  - only the fringe
  - Can you change colour to red?
  - Shave it all off
  - two centimeter shorter
  - perm
  - same as this photo
  - bangs too long, cover my eye
  - make it like korean star
  - I'd like some curls.
  stay:
  - I'd like
  - I'd like a ticket to Rome
  - Do you have a magazine?
  - I work in a bank
  - 'Yes'
  - The water is fine
  - Football is boring
  - How long have you worked here?
  - I'd like a pizza
  - Is the boss here?
  odd:
  - make me look like this photo
  - same as last time
  - get rid of the grey
  - not too much, just tidy it
  near:
  - my hair is black
  - your hair is beautiful
  - my sister cut her hair
  - I washed it this morning
  - I don't want anything done
water:
  advance:
  - 'no'
  - good
  - very comfortable
  - ouch yes too hot
  - Little bit warmer please
  - its ok
  - No problem, I like it
  - comfortable
  - ouch, burn
  - can more warm
  - It's lovely.
  stay:
  - It's
  - I want a short haircut
  - I bought a new laptop
  - Where did you buy that shirt?
  - My number is [phone number]
  - Tomorrow I will go to the zoo
  - The sea is beautiful in Sanya
  - Cut it short
  odd:
  - ouch!
  - a little cooler please
  - just right
  - could be warmer
  near:
  - I drink a lot of water
  - the weather is hot today
  - water is expensive in my city
  - I like swimming
weekend:
  advance:
  - I will climbing mountain with friend
  - no plan
  - Maybe stay home and sleep
  - My cousin is getting married so I go to wedding
  - study for exam
  - Shopping!
  - I plan to take my kids to the beach if the weather is good
  - nothing special
  - sleep whole day
  - climb mountain with classmate
  - my cousin wedding
  - prepare ielts
  - I'm going to play tennis.
  stay:
  - I'm going to
  - Is this shampoo expensive?
  - A bit shorter please
  - Bananas are yellow
  - Hello
  - The water is too cold
  - What's the wifi password?
  - Do you sell shampoo?
  odd:
  - sleep, sleep and sleep
  - I have to work, sadly
  - depends on the weather, maybe hiking
  - my cousin is getting married
  near:
  - last weekend I went to the beach
  - the weekend has two days
  - today is Thursday
  - my hair grows fast
phone:
  advance:
  - '[phone number]'
  - ok, [phone number]
  - my phone is [phone number]
  - one three eight, two two five six
  - Sure. You can reach me at [phone number] any time
  - 8834 2210
  - 138 0013 8000
  stay:
  - My number is
  - Why do you need it?
  - My phone is an iPhone
  - I'm going to a party
  - Thank you so much
  - I like the colour green
  - My phone is very old
  - I'm going shopping
  odd:
  - one three nine, double two, four five six seven
  - you can reach me at 020 7946 0011
  near:
  - my phone is an iPhone
  - I have two phones
  - my phone is out of battery
  - I won't give you my number
  - I am 25
