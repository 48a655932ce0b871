trip:
  odd:
  - leeds this afternoon
  - on the 5th, to the airport
  - I need be in Oxford by Sunday
  first part:
  - to Bristol
  - I want go to Liverpool
  - Edinburgh please
  second part:
  - tomorrow morning
  - on Saturday at nine
  - next week
  near:
  - coaches are cheap
  - I have a big bag
  - I don't want to travel
  - two tickets
tickets:
  odd:
  - just for me
  - me and my friend
  - '5'
  - a pair, for the 6 pm coach
  - six of us on Friday
  near:
  - for 6:30 pm
  - in two days
  - on the 4th
  - tickets are dear
  - can I sit at the front instead
  - my ticket is lost
  - 2024/06/01
bay:
  odd:
  - 9.30 bay six
  - number 6 at half past nine, thanks
  first part:
  - bay six
  - from bay 6
  second part:
  - at half past nine
  - '9:30'
  near:
  - bay 9 at half past six
  - bay 7 at nine thirty
  - bay six at ten thirty
  - I have got a ticket
  - coaches are slow
age:
  odd:
  - 22 next month
  - too old, 58
  - born in 2004
  near:
  - I have two bags
  - my sister is twelve
  - young people like discounts
  - I am a tall man
  - at nine o'clock
late:
  odd:
  - sorry sorry, toilet
  - my fault, I went to the wrong bay
  - lost my ticket, really sorry
  first part:
  - I'm so sorry
  - sorry about that
  - I apologise
  second part:
  - the traffic was bad
  - I got lost
  - my watch stopped
  near:
  - the coach is blue
  - I like waiting
  - I am never late
