order:
  odd:
  - chicken noodle with a beer
  - a sprite and two spring rolls
  - i want wonton, and milk tea
  - coffee and whatever is fastest to cook
  first part:
  - beef noodles please
  - I want dumplings
  - a bowl of rice and some pork
  second part:
  - just a coke
  - I'd like green tea
  - a beer please
  near:
  - I am very hungry
  - noodles come from China
  - I don't want anything
  - your kitchen is clean
spice:
  odd:
  - make me cry
  - no chilli at all
  - like they do in Hunan
  - mild
  near:
  - chillies are red
  - it is hot today
  - I want it quickly
  - my father likes spicy food
  - a big bowl
number:
  odd:
  - '58'
  - five eight
  - ok i am 58
  near:
  - '85'
  - my number is fifty
  - eighteen
  - my number is lucky
  - it's 68 right?
pay:
  odd:
  - how much? wechat pay
  - card please, what is the price
  - what does it come to, I only have coins
  first part:
  - how much is it
  - what's the price?
  second part:
  - I pay by card
  - cash
  - I'll use Alipay
  near:
  - the food looks good
  - Where are the chopsticks?
  - prices are high here
bye:
  odd:
  - thx bye
  - cheers, see you tomorrow
  - bye bye and thank you
  first part:
  - thank you
  - thanks so much
  second part:
  - goodbye
  - see you
  near:
  - the bowl is hot
  - hello
  - I like noodles
