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
