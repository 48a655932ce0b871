item:
  advance:
  - help me find my bag
  - I lose my keys yesterday
  - my laptop is gone
  - Has anyone handed in a pair of glasses?
  - I forgot umbrella in the bus
  - Hi, I'm looking for my daughter's teddy bear, she left it on the seat
  - passport lost
  - Can you help me with my jacket? I left it behind
  - airpods
  - my key is gone
  - i forget umbrella in the taxi
  - a scarf, my mum gave me
  - I've lost my glasses.
  stay:
  - Good afternoon
  - I've lost
  - I'd like to order a steak
  - What time do you close?
  - I enjoy learning English
  - It's black with a red zip
  - Who won the match last night?
  - I've lost weight this year
  - When do you close?
  odd:
  - my daughter's teddy is still on the train
  - umbrella, again
  - I think my glasses fell out on the bus
  near:
  - I often lose things
  - I found this office easily
  - I haven't lost anything
  - people lose many things on buses
describe:
  advance:
  - green, about this size
  - It have a panda sticker on the front
  - the colour is grey and is very new
  - A pink case with a crack in the corner
  - rectangular, metal, pretty heavy
  - white one, brand is Huawei
  - There's a keyring shaped like a cat hanging from the strap
  - yellow
  - pink, have a panda on it
  - xiaomi brand
  - like this big, square
  - very new, with wheels
  - It's a green one with flowers.
  stay:
  - It's
  - 'Yes'
  - It was on the number 12 bus
  - I'm really tired today
  - Do many people lose things?
  - My favourite film is Titanic
  - Can I sit down?
  - It's a sunny day
  - On the bus at ten
  odd:
  - looks like a panda
  - old, ugly, one strap is broken
  - about this big, Nike logo
  near:
  - I really need it
  - I lost it yesterday
  - please find it quickly
  - I can describe things well
  - my mother will be angry
where:
  advance:
  - bus 45, around 6pm
  - I think is last night in the subway
  - Near the back door, maybe twenty minutes ago
  - on Monday when i go to school by bus
  - I put it under the chair upstairs after lunch and then I got off in a hurry
  - at the bus stop today morning
  - toilet, 10 minute ago
  - line 2, around lunch
  - when i buy ticket just now
  stay:
  - I last had it
  - It is blue and white
  - I want to be a pilot
  - Do you have cameras?
  - 'No'
  - Cheese is made from milk
  - There's some money and my ID inside
  - I last saw snow as a child
  - It's green
  first part:
  - I last had it in the cafe.
  - on the number 3 bus
  - near the ticket machine
  second part:
  - this morning
  - about an hour ago
  near:
  - I last had a holiday in May
  - it was a present from my mother
inside:
  advance:
  - 'no'
  - about 200 dollars
  - yes have my ipad and earphone
  - A gold ring from my grandmother
  - just lunch box
  - all my documents are in there, including my visa
  - not really
  - keys, medicine and a charger
  - medicine and glasses
  - 500 yuan
  - my homework, very important
  - empty
  - There was a watch.
  stay:
  - There was
  - On the bus at eight
  - I go running every morning
  - Will I have to pay a fee?
  - Thank you
  - Spring is my favourite season
  - My brother is inside the army
  - Do many people lose things?
  odd:
  - just my lunch
  - my whole life! keys, phone, everything
  - it was empty
  near:
  - it is cold inside
  - the bag is blue
  - I was inside the station
  - I left it on the seat
contact:
  advance:
  - '[email address]'
  - call [phone number]
  - by wechat
  - phone is best, but after 5pm
  - you can sent email to [email address]
  - Ring my office and ask for Mr Lin
  - whatsapp me
  - wechat
  - '[email]'
  - find me at school office
  - You can write to me.
  stay:
  - You can
  - How long does it usually take?
  - It's a brown bag
  - I can swim very well
  - okay
  - The moon is bright tonight
  - There's a laptop in it
  odd:
  - WeChat is best
  - ring my hotel, the Grand
  - I'll come by every day to ask
  near:
  - I hope it turns up
  - my phone is new
  - I can't reach the shelf
  - I called my mother
