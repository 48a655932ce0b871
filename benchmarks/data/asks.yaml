# Model-written and model-labelled, in the way that pupils speak: faulty English with the right meaning is `right`.
Ask for a room for three nights.:
  examples: I would like a room for three nights | can I have a room for three nights | I want a room for three nights please | I need a room for three nights | do you have a room for three nights
  right: I want room for three night | a room for 3 nights please | can I stay for three nights | I like a room for three nights | I would like to book a hotel room for three nights | I want a a room for for three nights | could you give me one room three nights | I would like to stay three nights | I search a room for three nights
  wrong: I want a room for two nights | I would like a room | I want a room for three weeks | a room for three people | I have three nights | I would like a room for | I want a table for three
Ask where the lift is.:
  examples: where is the lift | where is the elevator | can you tell me where the lift is | where can I find the lift | I am looking for the lift
  right: where the lift is | where's the elevator please | excuse me how do I get to the lift | can you show me the lift | where are the lift | which way is the lift | is there a lift | I can't find the lift
  wrong: where is the toilet | where is the | I like the lift | when is the lift | where is the stairs | how much is the lift | the lift is here
Say that you want to pay by credit card.:
  examples: I would like to pay by credit card | can I pay by credit card | I want to pay with a credit card | I'll pay by card | do you take credit cards
  right: I want pay with credit card | I will pay with my card | can I pay with the card | I pay by credit card | do you accept credit cards | by credit card please | I like to pay by creditcard | can I use my credit card
  wrong: I want to pay in cash | I would like to pay | I don't have a credit card | I want to buy a credit card | can I pay by cheque | I lost my credit card | I would like to pay with dollars
Ask for a ticket to Oxford.:
  examples: I would like a ticket to Oxford | a ticket to Oxford please | can I have a ticket to Oxford | I need a ticket to Oxford | I want to buy a ticket to Oxford
  right: one ticket to Oxford | I want ticket for Oxford | give me a ticket to Oxford | I would like to have a train ticket to Oxford | I want to go to Oxford | have you a ticket to Oxford
  wrong: a ticket to Cambridge please | I want a ticket from Oxford | two tickets to Oxford | I would like a ticket | where is Oxford | I am from Oxford | I have a ticket to Oxford
Say that you want to leave on Friday morning.:
  examples: I want to leave on Friday morning | I would like to leave on Friday morning | I need to go on Friday morning | I will leave on Friday morning | can I leave on Friday morning
  right: I leave Friday morning | I want to go at Friday in the morning | I would like to travel on Friday morning | I want to depart on Friday morning | I am leaving on Friday morning | on Friday morning please
  wrong: I want to leave on Monday morning | I want to leave on Friday evening | I want to leave on Friday | I want to arrive on Friday morning | I want to leave tomorrow morning | I don't want to leave on Friday morning
Ask for a blue shirt.:
  examples: I would like a blue shirt | do you have a blue shirt | I am looking for a blue shirt | can I have a blue shirt | I want to buy a blue shirt
  right: I want blue shirt | have you got a shirt in blue | I need a blue T-shirt | I would like a shirt blue | a blue shirt please | do you sell blue shirts
  wrong: I would like a red shirt | I want a blue jacket | I would like a shirt | do you have blue shoes | I have a blue shirt | I would like a green shirt | do you want a blue shirt
Say that it is too expensive.:
  examples: it is too expensive | this is too expensive | that's too expensive for me | it costs too much | sorry that is too expensive
  right: too expensive | it's very expensive | this too expensive | they are too expensive | the price is too high | it is to expensive | I think this one is much too expensive
  wrong: it is too cheap | it is too small | it is not expensive | is it expensive | how much is it | it is too | this is too big
Say that you don't like the colour.:
  examples: I don't like the colour | I do not like this color | I don't like that colour | sorry I don't like the colour | the colour is not for me
  right: I not like the colour | I no like this color | I don't like this colour very much | I dont like color | I hate the colour | the colour is not nice | I doesn't like the colour
  wrong: I like the colour | I don't like it | I don't like the size | what colour is it | I don't know the colour | I would like this colour
Ask for the bill.:
  examples: can I have the bill | the bill please | I would like the check | could you bring me the bill | I would like to pay
  right: I want the bill | check please | can I pay please | bring me the bill | I want to pay the bill now | may I get the check
  wrong: can I have the menu | I would like the | can I have the ball | I want the soup | I don't want the bill | thank you very much
Ask for a glass of orange juice.:
  examples: I would like a glass of orange juice | can I have an orange juice | an orange juice please | I'll have orange juice | I want some orange juice
  right: I want a orange juice | give me orange juice please | I would like to drink an orange juice | I take the orange juice | one orange juice | I like to have orange juice
  wrong: I would like an apple juice | can I have an orange | a glass of water please | I would like a glass of | I want juice | I would like a coffee
Say that you are from Italy.:
  examples: I am from Italy | I come from Italy | I'm Italian | I live in Italy | my home is in Italy
  right: I from Italy | I am come from Italy | from Italy | I'm coming from Italy | I was born in Italy | my country is Italy
  wrong: I am from France | I am from | I am going to Italy | are you from Italy | I am from Spain | I like Italy | I am German
Say that you have two sisters.:
  examples: I have two sisters | I've got two sisters | I have got 2 sisters | there are two sisters in my family | yes I have two sisters
  right: I have two sister | I has two sisters | two sisters | I got two little sisters
  wrong: I have two brothers | I have a sister | I have three sisters | I have no sisters | do you have two sisters | I have one sister
Ask how much the ticket costs.:
  examples: how much is the ticket | how much does the ticket cost | what is the price of the ticket | how much is it | what does the ticket cost
  right: how much cost the ticket | how much money is a ticket | what's the ticket price | how much for the ticket | how much do I pay for the ticket | how many costs the ticket
  wrong: where is the ticket | how much is the room | I want a ticket | the ticket is expensive | how many tickets | how long is the ticket
Ask for seats in the front row.:
  examples: I would like seats in the front row | can I sit in the front row | I want to sit in the first row | do you have seats at the front | front row seats please
  right: I want sit in the front row | can we have places in the first row | I would like to sit at the front | I want a seat in front row
  wrong: I would like seats in the back row | I want to sit in the second row | I would like seats | can I sit in the middle | I want to sit in the last row
Ask whether there is a swimming pool.:
  examples: is there a swimming pool | do you have a swimming pool | does the hotel have a pool | is there a pool here | have you got a swimming pool
  right: have you a swimming pool | is there swimming pool in the hotel | has the hotel a pool | do you have pool | there is a swimming pool? | is here a swimming pool
  wrong: is there a gym | is there a restaurant | I have a swimming pool | I like swimming | is there a | when does the pool close
Say that you would like your steak well done.:
  examples: I would like my steak well done | well done please | I want my steak well done | can I have the steak well done | I'd like it well done
  right: I want the steak well done | my steak well done please | I like it well done | I would like a well done steak
  wrong: I would like my steak rare | I want a steak | medium please | I would like my fish | I would like my steak medium
Ask for a smaller size.:
  examples: do you have a smaller size | can I have a smaller size | I need a smaller one | have you got this in a smaller size | I would like a smaller size
  right: do you have it smaller | I want a more small size | is there a smaller size | can I try a smaller one | I need size smaller
  wrong: do you have a bigger size | I need a larger one | what size is it | do you have a size | do you have a cheaper one
Ask what time the museum opens.:
  examples: what time does the museum open | when does the museum open | when is the museum open | can you tell me when the museum opens | what are the museum's opening hours
  right: when open the museum | what time the museum opens | at which time does the museum open | when does it open | I want to know when the museum opens
  wrong: what time does the museum close | where is the museum | when does the shop open | what time is it | the museum is open | when does the zoo open
Say thank you and goodbye.:
  examples: thank you and goodbye | thanks bye | thank you goodbye | thank you very much see you | many thanks goodbye
  right: thank you bye bye | thanks a lot goodbye | okay thank you see you later
  wrong: hello | good morning | sorry | I want a room | yes please
Say that you are twelve years old.:
  examples: I am twelve years old | I'm twelve | I am 12 | my age is twelve | I'm twelve years old now
  right: I have twelve years | I twelve years old | twelve | I am twelve year old
  wrong: I am twenty years old | I am eleven | I am years old | how old are you | it is twelve o'clock
Ask for a table for four people.:
  examples: I would like a table for four people | a table for four please | can we have a table for four | do you have a table for four people | we need a table for four
  right: I want table for four persons | we are four and we want a table | can I reserve a table for four | a table for for four people | I like a table for four | have you got a free table for 4
  wrong: a table for five please | I would like a table | I want four tables and | four people | I want a room for four people | can we have a | table table
Ask for a map of the city.:
  examples: can I have a map of the city | I would like a city map | do you have a map of the town | I need a map of the city | a city map please
  right: I want map from the city | give me a town map | I would like to buy a map of city | can you give me a plan of the city | where can I get a city map | I need a map
  wrong: I want to go to the city | I would like a | can I have a bag | where is the city | I like this city | I need a guide book
Say that your room is too cold.:
  examples: my room is too cold | it is too cold in my room | the room is too cold | my room is very cold | it's cold in my room
  right: my room too cold | in my room it is too cold | the room is so cold | my room are too cold | my room is freezing | I have cold in my room
  wrong: my room is too hot | my room is too small | my room is | I have a cold | the water is too cold | I want a cold room
Ask for the way to the station.:
  examples: how do I get to the station | where is the station | can you tell me the way to the station | which way is the station | I am looking for the station
  right: where is the train station | how I come to the station | can you say me where is the station | where can I find station | I want to go to the station | show me the way to the station please
  wrong: where is the airport | how do I get to the | the station is near | where is the museum | what time is the train | I like the station
Say that you play tennis.:
  examples: I play tennis | I like playing tennis | my hobby is tennis | I am a tennis player | I play tennis in my free time
  right: I playing tennis | I play the tennis | I am play tennis | I often play tennis with my friend | my sport is tennis | I do tennis
  wrong: I play football | I play | I don't play tennis | I play the piano | do you play tennis | I swim
Ask for a single room.:
  examples: I would like a single room | can I have a single room | a single room please | I need a room for one person | do you have a single room
  right: I want single room | I'd like to book a single room | one single room | is there a single room free | I want a room for one | I will a single room
  wrong: I would like a double room | I want a room | I am single | a single ticket please | I would like a twin room | can I have a single
Ask for some ice cream.:
  examples: I would like some ice cream | can I have an ice cream | ice cream please | I'll have the ice cream | I want an ice cream
  right: I want a ice cream | I would like a ice cream for dessert | I take ice cream | give me an icecream | have you ice cream | I'd like to eat ice cream
  wrong: I would like some cream | I want some cake | can I have ice | I would like some | I would like an apple pie | I don't like ice cream
Say that you want to go at half past six.:
  examples: I want to go at half past six | I would like to leave at six thirty | I'll go at half past six | can I go at 6:30 | at half past six please
  right: I want go at half past six | I leave at six thirty | I would like to go on half past six | I need a train at 6:30
  wrong: I want to go at half past seven | I want to go at six | I want to go at | at quarter past six | I want to go home
Ask whether breakfast is included.:
  examples: is breakfast included | is the breakfast included in the price | does it include breakfast | does the room come with breakfast | is breakfast free
  right: breakfast is included? | is it with breakfast | is breakfast include | is the breakfast inclusive | is breakfast in the price
  wrong: is dinner included | when is breakfast | I want breakfast | is it included | where is breakfast | is parking included
Say that you have lost your passport.:
  examples: I have lost my passport | I lost my passport | I can't find my passport | my passport is lost | my passport is missing
  right: I lose my passport | I have lose my passport | my passport is gone | I don't find my passport | I am lost my passport
  wrong: I have lost my key | here is my passport | I have lost | I found my passport | I need a passport photo | I am lost
Ask for trousers in a medium size.:
  examples: I would like trousers in medium | do you have these trousers in a medium | I need medium trousers | can I have medium size trousers | I want pants in size medium
  right: I want trousers medium | have you medium pants | I am looking for trousers in size medium | I would like a medium trouser
  wrong: I would like trousers in large | I want trousers | I need a medium shirt | do you have these in small | I would like medium
Say that you are a student.:
  examples: I am a student | I'm a student | I go to school | I am a pupil | I'm still at school
  right: I am student | I student | I'm a student at middle school | I am an student | I study at a school
  wrong: I am a teacher | I am a | are you a student | I am not a student | I am a doctor | my name is Anna
Ask to try on the jacket.:
  examples: can I try on the jacket | can I try it on | I would like to try on this jacket | may I try the jacket on | could I try this on
  right: can I try the jacket | I want try this jacket | I can try it on? | can I test the jacket | let me try on the jacket please
  wrong: can I buy the jacket | how much is the jacket | can I try on the shoes | I have a jacket | can I | can I dry the jacket
Ask for two tickets for the concert.:
  examples: I would like two tickets for the concert | two concert tickets please | can I have two tickets for the concert | I want to buy two tickets for the concert | I need two tickets for the concert
  right: I want two ticket for concert | two tickets to the concert | can I get 2 tickets for this concert | I would like to have two tickets tickets for the concert | give me two cards for the concert
  wrong: I would like a ticket for the concert | two tickets for the cinema | I want two tickets | I want to see the concert | I would like ten tickets for the concert | I would like two
Say that you will stay for a week.:
  examples: I will stay for a week | I am staying for one week | I'll be here for a week | for a week | I want to stay for seven days
  right: I stay one week | I will stay a week here | one week | I would like to stay for one week | I am here for a week
  wrong: I will stay for a month | I will stay for two weeks | I will stay | I will leave next week | I stay in a hotel
Ask for the toilet.:
  examples: where is the toilet | where are the toilets | can I use the bathroom | where is the restroom | is there a toilet here
  right: where is toilet | I need the toilet | can I go to the toilet | where's the WC | do you have a toilet | where I can find the bathroom
  wrong: where is the kitchen | where is the exit | the toilet is dirty | where is | can I use the phone
Say that it tastes delicious.:
  examples: it is delicious | it tastes delicious | this is very good | the food is great | it tastes very good
  right: very delicious | it taste good | the food was delicious | it is very tasty | it's yummy
  wrong: it is terrible | it is not good | it is too salty | is it good | it is | I am hungry
Ask for a hairdryer.:
  examples: can I have a hairdryer | I need a hairdryer | do you have a hair dryer | I would like a hairdryer | is there a hairdryer
  right: I want a hair dryer | can you bring me a hairdryer | where is the hairdryer | have you a hairdryer for me | I need hairdrier
  wrong: I need a towel | can I have a | I need a haircut | can I have a hair | I have a hairdryer | I need some shampoo
Say that you are travelling first class.:
  examples: I am travelling first class | I travel first class | I want to go first class | first class please | I would like a first class ticket
  right: I travel in the first class | I want first class | I would like to sit in first class | I go with first class
  wrong: I am travelling second class | I am travelling | I want a ticket | I am the first | I go to class | business class please
Ask for soup without onions.:
  examples: I would like soup without onions | can I have the soup without onions | soup with no onions please | I want the soup but no onions | no onions in my soup please
  right: I want soup without onion | a soup no onion | give me the soup without the onions | I don't want onions in the soup
  wrong: I would like soup with onions | I want onion soup | I would like soup | a salad without onions | soup without salt please
