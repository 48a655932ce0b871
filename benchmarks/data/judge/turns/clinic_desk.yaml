who:
  odd:
  - zhang min, 1995/04/02
  - born July 7th 1988, name is Anna Zhou
  - I am Peter Liu 2 feb 2000
  first part:
  - my name is Sun Li
  - Kevin Zhao
  - I'm Mary
  second part:
  - I was born on 5 April 1992
  - '1999-08-21'
  - the tenth of January 1980
  near:
  - I need a check-up
  - my name is difficult
  - I like birthdays
  - I won't tell you
day:
  odd:
  - any weekday
  - the 22nd
  - in three days
  - 2025/03/14
  - day after tomorrow
  - wed
  - make it the last Friday of the month at 9
  near:
  - at 10:30 am
  - I can come by bus
  - for two people
  - can we make it 4 pm instead
  - I'd rather see a woman doctor
  - change it to the other clinic
  - I was ill last Monday
slot:
  odd:
  - tuesday 3pm
  - so I come at three this Tuesday
  - 3:00 Tuesday, got it
  first part:
  - on Tuesday
  - Tuesday, ok
  second part:
  - at three o'clock
  - 3 pm
  near:
  - Thursday at three
  - Tuesday at five
  - monday at 2
  - I am busy these days
  - yes I could
reason:
  odd:
  - sore throat two days
  - since last month my knee is painful
  - can't sleep, about a year now
  first part:
  - I have a stomach ache
  - my eye is red and itchy
  - bad cough
  second part:
  - for five days
  - since last Friday
  - about two weeks
  near:
  - the clinic is far
  - my sister is a nurse
  - I have had a dog for a year
weight:
  odd:
  - 68kg
  - around 120 jin
  - eighty, sadly
  - just under seventy
  near:
  - I am 170 centimetres
  - I am forty years old
  - I want to lose weight
  - my scales are broken
  - at six o'clock
