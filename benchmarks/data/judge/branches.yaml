# Model-labelled answers to the library's branching stages, under the index of the branch that each takes.
coffee_shop:
  drink:
    0:
    - one black tea
    - I want drink jasmine tea
    - Earl Grey please
    - could I get an iced tea
    1:
    - orange juice
    straight on:
    - I want a cup of coffee
    - No tea for me, a latte please
    - an espresso
    - a cup of hot milk
directions:
  transport:
    0:
    - bus
    - I'm too tired to walk
    - I think I take a bus
    - the bus is faster
    straight on:
    - walk
    - No bus, I like walking
    - I will go by foot
    - I don't want to take the bus
taxi:
  hurry:
    0:
    - yeah
    - my train leaves soon, quick please
    - I am very late
    - a little, yes
    straight on:
    - 'no'
    - no rush
    - I'm not late
    - There is plenty of time
    - nope, relax
airport_checkin:
  bags:
    0:
    - I have no bag
    - nothing to check
    - just a carry-on
    - none
    straight on:
    - one
    - 3 suitcases
    - only one bag
    - I have two luggage
gym_membership:
  activity:
    0:
    - swim
    - I want use pool
    - swimming lessons
    straight on:
    - pilates
    - I can't swim, so the treadmill
    - I want to play basketball
    - weights
    - spinning class
hotel_checkin:
  reservation:
    0:
    - nope
    - I didn't book
    - sorry, I have no reservation
    - not yet
    straight on:
    - 'yes'
    - I have a booking under Li
    - yeah I booked on Expedia
    - Of course
passport_control:
  purpose:
    0:
    - study
    - I will do my master's degree
    - for university
    straight on:
    - travel
    - I come for work
    - not to study, just a vacation
    - see my daughter
    - a wedding
  return_ticket:
    0:
    - not yet
    - I no have
    - I didn't buy it
    straight on:
    - 'yes'
    - here it is
    - I go back on May 3
    - sure, next Friday
restaurant:
  main:
    0:
    - no meat please
    - I want vegetarian dish
    - some vegetables
    1:
    - I want fish
    - the cod please
    - I don't eat steak, so fish
    2:
    - some ribs please
    - I want noodles
    - roast turkey
    straight on:
    - a steak please
    - I don't like fish, give me steak
    - beef
  taste:
    0:
    - too spicy
    - It is cold
    - not good
    - the meat is overcooked and terrible
    straight on:
    - good
    - yummy
    - It's wonderful
    - very tasty, thanks
shopping_return:
  receipt:
    0:
    - I don't have it
    - I lost the receipt
    - nope
    - I forgot to bring it
    straight on:
    - 'yes'
    - here you go
    - I have the receipt
    - yes, in my email
  choice:
    0:
    - exchange please
    - I want change a new one
    - No refund, just swap it
    - a smaller one
    straight on:
    - refund please
    - money back
    - I don't want an exchange, I want a refund
    - give me my money
small_talk:
  hobbies:
    0:
    - I like cook
    - baking bread
    - I enjoy making dumplings and trying recipes
    straight on:
    - swimming
    - I love travelling
    - I hate cooking but I love films
    - I play the guitar
    - sleeping
bank:
  purpose:
    0:
    - transfer money to China
    - I send money to my parents overseas
    - international payments
    straight on:
    - saving money
    - to receive my wages
    - for daily spending
    - pay my rent
doctor:
  allergies:
    0:
    - 'yes'
    - peanuts
    - I am allergic to aspirin
    - No medicines, but I'm allergic to cats
    - yes, dust
    - No, but pollen makes me sneeze
    - Not really, but I'm allergic to bees
    - No, except for eggs
    straight on:
    - 'no'
    - I'm not allergic to penicillin
    - Not that I know of
    - no allergy
    - nothing
renting_flat:
  household:
    0:
    - I have a dog
    - my husband and two cats
    - No people, but I have a parrot
    straight on:
    - only me
    - I don't have a dog
    - my girlfriend
    - 'no'
    - yes, my brother
customer_service_call:
  attempts:
    0:
    - I rang you on Monday about it
    - I already contacted customer service twice
    - I chatted with one of your agents yesterday
    straight on:
    - I rebooted it
    - I unplugged the modem
    - nothing so far
    - I changed the password and updated the software
job_interview:
  challenge:
    0:
    - My colleague and I argued about the design, so I asked for a meeting
    - I had a disagreement with my teammate
    straight on:
    - The server went down and I restored the backup
    - We lost a big order so I found new customers
    - A shipment was delayed and I called the factory
work_meeting:
  proposal:
    0:
    - We need two more engineers
    - Increase the budget and hire freelancers
    straight on:
    - Let's postpone the launch
    - We could cut some features
    - Release it in two stages
