# Model-labelled. Scene, stage, message: the later stages whose goals the message also meets.
bakery:
  order:
    a chocolate cake please: [flavour]
    I want a cake for ten people: [people]
    I'd like a strawberry cake, and I'll pick it up on Friday: [flavour, collect]
    birthday cake, 8 person, tomorrow afternoon take: [people, collect]
    I want a cake for my daughter, she is six: []
    two cakes please: []
    I need a cake because my friend visited yesterday: []
  flavour:
    mango, for twelve people: [people]
    lemon please, I come at 5pm: [collect]
    chocolate, my two sons love it: []
car_hire:
  car:
    a small car for three days: [days]
    i need SUV, from monday to thursday: [days]
    an automatic for four people: []
    A cheap one. What does the insurance cover?: [insurance]
    something small, I only passed my test last month: []
dentist:
  problem:
    I've had a toothache for three days: [since]
    my tooth hurt since last friday: [since]
    my gums bleed when I brush: []
    bad toothache, I am taking painkillers: [medicine]
    my tooth hurts and I can't eat anything: []
hair_salon:
  booking:
    Yes, I'm Wang, I'd like a trim: [style]
    no, my name is Li, i want dye my hair red: [style]
    Yes, at three, under Zhou: []
library_card:
  join:
    I'd like to join, I live at 7 Elm Street: [address]
    i want a card, i love science fiction: [taste]
    I want to join because I just moved here: []
lost_property:
  item:
    I lost my bag on the bus this morning: [where]
    i lost a small red backpack: [describe]
    I lost my bag, there is a laptop inside: [inside]
    I lost my phone, please help me: []
    my wallet is gone and I'm very worried: []
new_class:
  name:
    I'm Li Hua, I'm from Chengdu: [origin]
    my name is Tom and I am 20 years old: [age]
    I am Mei, 19, from Wuhan: [origin, age]
    I'm Jack, nice to meet you Emma: []
    My name is Lin and I like singing: [hobby]
  origin:
    I'm from Harbin, it is very cold there: []
    Shenzhen. I'm twenty-two: [age]
    from Xiamen, two hours from Fuzhou: []
phone_shop:
  need:
    I need two SIM cards: [count]
    I want a SIM card, how much is it?: [price]
    a sim card, mostly for watching videos: [usage]
    I need a SIM card for my new phone: []
post_office:
  purpose:
    I want to send this parcel to China: [country]
    send some books to Japan by express: [country, contents, speed]
    I'd like to post this, standard please: [speed]
    I want to send a box, can I pay by card?: [pay]
    I want to send this, it's quite heavy: []
    i need to post a letter today: []
  country:
    to Canada, express: [speed]
    Beijing, it's just clothes: [contents]
    To my mother in Nanjing: []
train_ticket:
  destination:
    a return to Oxford please: [kind]
    one way to London tomorrow morning: [kind, time]
    I want to go to York at 3 pm: [time]
    To Leeds, I have a student railcard: [railcard]
    I'm going to Bath to see my aunt: []
    Two tickets to Brighton: []
  time:
    at nine, single: [kind]
    ten o'clock, which platform is it?: [platform]
    This evening, after I finish work: []
tutor_meeting:
  request:
    Could I have an extension? I've been ill all week: [reason]
    i need more time because my laptop broke: [reason]
    Can I have more time, until next Friday?: [date]
    I'd like an extension on my history essay: []
vet:
  pet:
    This is my cat, she isn't eating: [trouble]
    my dog, his leg hurts: [trouble]
    This is Lucky, my dog, he is three years old: []
fruit_stall:
  fruit:
    two kilos of apples please: [amount]
    I want oranges, one kilo: [amount]
    some pears, and I need a bag: [bag]
    I'd like some sweet grapes: []
    bananas for my son: []
swimming_pool:
  level:
    I can't swim, I want to get fit: [why]
    beginner, i want private lessons: [group]
    a little, and I'm free on Sundays: [day]
    I can swim a bit, I learned last summer: []
police_report:
  crime:
    Someone stole my bag at the station: [place]
    a tall man with glasses took my phone: [suspect]
    my watch was stolen, it's worth 500 pounds: [value]
    someone stole my bag and my passport was in it: []
removals:
  route:
    I'm moving to Leeds, I have a sofa and a bed: [things]
    to Camden, fifth floor, no lift: [access]
    I'm moving to Bristol for a new job: []
shoe_shop:
  purpose:
    running shoes, size 42: [size]
    I need black shoes for work: [colour]
    for a wedding, brown, size nine: [colour, size]
    for work, I walk ten miles a day: []
    For my holiday next week: []
travel_story:
  where:
    I went to Spain and the food was the best part: [best]
    Japan, but I lost my luggage: [problem]
    I went to Hainan with my parents for five days: []
tech_support:
  symptom:
    It keeps crashing since I installed an update: [change]
    no wifi, and I have a presentation in an hour: [urgency]
    my screen is black and the keyboard is dead: []
