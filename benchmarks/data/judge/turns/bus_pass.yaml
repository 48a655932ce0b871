where:
  odd:
  - school
  - That big grey prison they call my office
  near:
  - not to the centre
  - I travel every day
  - I went to Paris last year
  - My wife goes to the airport
  - at eight o'clock
age:
  odd:
  - i have 20 years
  - twenty-one next week
  near:
  - My son is six
  - I'd rather not say
  - I take bus 14
start:
  odd:
  - right now
  - the day after tomorrow
  near:
  - not this week
  - My old one ended yesterday
  - I haven't decided
  - I want a blue one
number:
  odd:
  - thirty-eight sixteen
  - 3816, easy
  - 3 8 1 6
  near:
  - '3861'
  - three eight one five
  - Yes, I got it
