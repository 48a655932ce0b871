name:
  advance:
  - Zhang Wei
  - my name Xiaoyu
  - Hello Emma, I am Kevin
  - Lucy
  - I called Huang Lei
  - nice to meet you, im Sophie
  - My name is 刘洋
  - It's Mohammed, but my friends say Mo
  - xiaoyu
  - Zhou, english name Kevin
  - this is Huang Lei
  - My name is Bai Lu.
  stay:
  - Hi
  - My name is
  - Nice to meet you
  - I am from China
  - I'm hungry
  - The bus was late
  - How are you?
  - Pizza
  - My bag is heavy
  - Where is the teacher?
  odd:
  - everyone calls me Coco
  - Zhao, like the actress
  - you can say Jay
  near:
  - Emma is a nice name
  - my name is hard to say
  - I don't remember names
  - I am a student
  - I don't want to say
origin:
  advance:
  - Hangzhou
  - I from Taiwan
  - I am come from Sichuan province
  - Vietnam, and you?
  - my hometown is Qingdao, it is near the sea
  - I was born in Harbin but I live in Shenzhen
  - i'm korean
  - Inner Mongolia
  - sichuan
  - my hometown is Xi'an
  - Taipei
  - I'm from Tibet.
  stay:
  - I'm from
  - I am twenty years old
  - I like basketball
  - Yes, I am
  - Where is the teacher?
  - This chair is broken
  - thanks
  - My name is Jack
  - I'm tired
  - I am 19
  odd:
  - a tiny village near Tibet
  - born in Harbin but grew up in Dalian
  - same city as the pandas
  near:
  - I am from the morning class
  - I am nineteen
  - China is very big
  - I want to go to Paris
  - I came by bus
age:
  advance:
  - '19'
  - I have 34 years
  - forty two
  - I am sixteen year old
  - 27, and you?
  - just turned 50
  - my age is 23
  - Almost thirty
  - born in 2003
  - same as you
  - nearly forty
  - I'm sixteen.
  stay:
  - I'm years old
  - I'm fine
  - I have two brothers
  - From Nanjing
  - Is this seat free?
  - I love ice cream
  - 'yes'
  - The class starts at 9
  - I have three pens
  - I like dancing
  odd:
  - I was born in 2005
  - turning thirty next week
  - old enough, forty-one
  - nearly sixteen
  near:
  - my brother is ten
  - I have two sisters
  - I am in class three
  - this school is very old
  - I am tall
hobby:
  advance:
  - I like play computer game
  - badminton
  - I go hiking with my dog
  - Sleep haha
  - i enjoy to draw picture
  - Usually I go shopping or sing karaoke with friends
  - yoga and dancing
  - I am interested in photography
  - king of glory
  - sleep
  - go shopping with roommate
  - calligraphy
  - walk my dog
  - I like drawing.
  stay:
  - I like
  - I'm 21
  - What time is it?
  - It's raining outside
  - 'No'
  - My name is Lily
  - Good morning
  - The printer has no paper
  - The classroom is cold
  - I'm from Hunan
  odd:
  - sleep mostly
  - anything with a ball
  - my guitar takes all my time
  - hang out with friends
  near:
  - class ends at four
  - the class is difficult
  - my brother likes football
  - I am after you in the list
lunch:
  advance:
  - 'yes'
  - ok
  - Of course
  - no sorry I have class
  - Maybe next time
  - Why not!
  - yes i want, where we go?
  - Sounds great, I know a good noodle place
  - ok where
  - already ate
  - next time
  - great i know a noodle shop
  - Yes, I'm starving.
  stay:
  - Football is my favourite sport
  - I come from Xiamen
  - My shoes are blue
  - What's your phone number?
  - Hello
  - I like to read novels
  - Elephants are big
  - Who is our teacher?
  - My father is a driver
  - I'm twenty
  odd:
  - I'm starving, let's go
  - I already ate
  - maybe tomorrow
  - only if you pay
  near:
  - lunch in China is at twelve
  - my mother cooks well
  - yesterday's lunch was noodles
  - the canteen is big
