# What models wrote while playing learners, by scene and task. Model-labelled, for `benchmarks.fit.judge`.
airport_checkin:
  bags:
    played right:
    - I have two luggages
    - One bag and one wife. Can I check in my wife?
    - One bag. Oh, two, I forgot my ski
    - Two bag. One is full of gift for my mother
    - Two bag. One is gift for my grandson.
    - Two. No sorry, only one, the other is hand luggage
    - one baggage and one small backpack. can we go faster? taxi is coming
    - one big bag and one small i take with me
    - one big bag and one small. small i keep with me ok?
    - one big bag, one small I take with me. no battery. window seat pls
    - two bag. one big one small
    played wrong:
    - I am flying to Cairo, and here is my passport
  batteries:
    played right:
    - I have a power bank in my bag
    - I have a power bank, is a problem?
    - I have power bank in backpack. window seat please
    - No batteries, I run on coffee. Seat next to the pilot please
    - No battery. I am also no battery, very tired haha
    - No, there is no batteries
    - No, there isn't any batteries.
    - power bank is ok? it is in small bag
    played wrong:
    - i no understand this word batteries
    - what is batteries? like for the phone?
    - what is batteries? sorry
  boarding:
    played right:
    - What time is boarding? and where I can pray?
    - What time is the boarding and where is the door?
    - What time the plane boarding?
    - Which gate should I go?
    - where is gate? what time i go plane?
    - which gate and what time boarding?
    - which gate? what time?
    played wrong:
    - I already asked. Why I must ask again?
    - I want see clouds
    - Yes, is the pilot have driving license?
  destination:
    played right:
    - Fine, Paris. Two bags, plus emotional baggage, is that free?
    - I am fly to Cairo, and here my passport
    - I fly to London
    - I fly to London today.
    - I fly to Madrid, here is my passport
    - I fly to Rome
    - I fly to the moon. If no ticket, Bangkok also OK
    - I go to Canada, Toronto. See my daughter.
    - I go to London. here my passport
    - London. I fly to London Heathrow
    - Paris. No, Rome. Rome is more cheap
    - To the Moon, economy class. Here's my passport, I was more handsome in the photo
    - i fly london
    - i fly to london. this my passport
    - i flying to london. here my passport
  overweight:
    played right:
    - I pay. card OK?
    - OK I understand. I will take out some clothes.
    - ok I pay. card is ok?
    - what?? ok I pay. card ok?
    played wrong:
    - Why you say aren't, not isn't? No battery is zero, why plural?
  passport:
    played right:
    - Here you are
    - Here you are.
    - Here you are. Don't laugh my photo, that time I was fat
    - here you are
    - here. give you
    - here. give you passport
    - yes here my passport
    played wrong:
    - Sorry, not Rome. I want go to Paris
    - actually I dont want airport. can we do restaurant
  seat:
    played right:
    - Aisle seat please, my legs are long
    - Aisle seat. Which gate and what time boarding?
    - I prefer the aisle. When is boarding time?
    - Window please, I want open it for fresh air
    - Window, in case I need fresh air. Which gate should I be late to?
    - aisle seat. which gate? what time?
    - aisle. what gate and what time boarding? im in hurry
    - thirty dollars. ok ok I pay. Window seat please
    - window please. what gate i go?
    - window! I want see cloud
    - window. What time boarding?
    - window. what is aisle?
    played wrong:
    - What is aisle?
    - what is aisle
bad_room:
  insist:
    played right:
    - no, I can't wait. gracias, I go sleep now, tomorrow more
  loud_music:
    played right:
    - NO HOT WATER. I cannot wait, I want change room
  number:
    played right:
    - 412. the clients say me this every day jaja
  problem:
    played right:
    - No. There is no hot water in my room. room 412. please fix now
    - no hot water in my room
    played wrong:
    - no!! wrong one. i want Checking in at a hotel
bank:
  card:
    played right:
    - Can you send by pigeon? haha ok ok I will collect it by myself
    - I collect it. My dog eats the mail
    - I will collect it by myself next Friday.
    - I will collect it from the branch, I am living near from here.
    - I will pick it up by myself.
    - Please mail it, I am too lazy to walk
    - Send it by pigeon
    - Send it by pigeon please. If pigeon is busy I collect it
    - send it by pigeon. are you a robot btw?
  credit_card:
    played right:
    - Five hundred dollars. No, thank you, I am too young to have a credit card.
    - No thanks, I don't like credit cards because of the interest.
    - No thanks, credit card and me are toxic relationship
    - No thanks, my cat would steal it
    - No, I don't need it.
    - no thanks, my cat will steal it
  deposit:
    played right:
    - 300 dollars. Why deposit, not save?
    - All eleven. Do I get a free yacht with it?
    - I will deposit 500 dollars. Is there any fee per month?
    - I will put 500 dollars. What is the meaning minimum balance?
    - I would like to deposit five hundred dollar.
    - One million dollars. Just kidding, 200
    - Ten euros. The other two is for the wedding
    - Twelve dollars. Do I get a free yacht with that?
    - eleven dollars. please call security to carry it
    - one million dollars. ok ok, twenty
  identity:
    played right:
    - I bring my passport, but the photo is more handsome than me, please don't call police
    - I bring my passport. The photo is ugly but is me, I promise
    - I have a passport but the photo looks like a potato
    - I have passport but in the photo I look like criminal
    - I have passport but the photo look like a potato
    - I have passport. the photo looks like a potato but its me
    - OK. I have brought my passport.
    played wrong:
    - I don't want the bank. Stop this please
    - Teacher, is "could you tell me how can I do it" correct? I am not sure about the word order.
    - Why you say "have you brought", not "did you bring"?
    - 'Yes'
    - plural? ok I want open accounts. one for each dollar
  purpose:
    played right:
    - For buy pizza and hide money from my wife haha
    - For my salary and buy bubble tea. Are you single by the way?
    - For my salary. I am cook in a restaurant, nobody died yet
    - For my salary. Is there any monthly fee?
    - For receive my salary. It comes on 10th and says goodbye on 11th
    - For salary, and for hide money from my cat
    - For save my salary.
    - I will use it for receive money from my parents and pay the rent.
    - I will use it to pay my tuition and receive money from my parents.
    - Mostly for buying snacks and hiding money from my cat
    - for my salary and for hide money from my cat
    played wrong:
    - why always "a"? a passport, a criminal... english has too many a. can I pay monthly subscription for skip them?
  request:
    played right:
    - Give me all the money. Just kidding, I want open an account
    - Good morning Taylor, I want open a account for my huge money, totally 38 dollars
    - Good morning, I want open a new account please. I have my passport with me.
    - Good morning, I want open account for my millions. Okay, my eleven dollars
    - Good morning, I want open an account for my millions. I have 12 euros
    - Good morning. I would like to open a bank account, could you tell me how can I do it?
    - I want open a account, my pillow is too full of money
    - I want open account for my millions. ok, my eleven dollars
    - I want to make a bank account.
    - I want to open a account.
    - I'd like to open an account for my enormous fortune of twelve dollars
    played wrong:
    - Bank? kkkk no my friend, I want talk about football. You like football?
breakfast_table:
  cheese:
    played right:
    - No, I don't like it. It smell very strange.
    - No, I no like cheese
    - Sorry, I don't like it
    - jajaja no, sorry, it smell very bad
    - no i not like. sorry grandma
    - yes i like chese. in brasil pao de queijo very good
    played wrong:
    - no i mean i want different scene. shopping
  drink:
    played right:
    - Can I have coffee
    - I don't know Chinese. I am Vietnamese. I drink milk
    - Milk please. Wait, do you have coffee?
    - Tea please. Doctor say I cannot drink milk.
    - You have coffee? I no like tea
    - cafe. coffee. no have?
    - ok tea
    - tea please. what is plate?
    - tea. actually i dont like this one, can i change to shopping?
    played wrong:
    - I don't understand "plate"
    - Why am I still with the grandma?? Please stop this and start the job interview scene.
    - plate là gì?
  food:
    played right:
    - I want bread and egg
    - I want egg. oh no, bread. I want bread
    - I want eggs and bread
    - I want two egg and bread please
    - I want two egg and some breads, please.
    - I'd like an egg.
    - I'd like rice porridge and one egg.
    - bread and cafe please
    - i want bread and egg
    - i want bread. no no wait, egg please
    - just eggs. thanks
    played wrong:
    - No breakfast, thanks. Please switch to the scene "Weighing up a big decision".
  full:
    played right:
    - No thank you, I am full. ok maybe one egg
    - No, thanks. I am very full, I can't eat no more.
    - Six! No thank you. I am full
    - Six!! No thank you, I am full, is very delicious
    - Six?? No thank you, I am full
    - Thank you, but I am full. I can't eat no more.
    - no no, I'm full. thank you grandma
    - six?? hahaha no thank you, i am full
    - six?? no no. thank you. i am ful
  home:
    played right:
    - I eat phở. You know phở?
    - I usually don't eat breakfast, no time. only coffee in subway
    - In my house I eat arepa with cheese and coffee
    - Usually nothing. I have no time, just run to subway
    - i eat bread with manteiga. how say manteiga?
    - i eat nasi goreng. apa bahasa inggrisnya nasi goreng?
  hungry:
    played right:
    - Yes I am very hungry
    - Yes I hungry
    - Yes, I am very hungry, I didn't ate anything since last night.
    - Yes, I am very hungry. I didn't ate dinner yesterday.
    - ah fome! yes, i hungry
    - yes i am very hungry
    - yes i have much hungry
    - yes i hungry
    - yes, a little hungry. I not eat dinner yet
    - yes, very hungry. I not eat dinner yet
    played wrong:
    - Ha, no, that's not it. I meant "Weighing up a big decision".
    - Hmm, no, this is not for my trip. I prefer something in a hotel
    - No, I need a job interview, not breakfast. My level is about B2.
    - Now can we do the job interview?
    - job interview
    - no understand. sorry
    - what is hungry?
broken_window:
  amends:
    played right:
    - I will pay the window with my pocket money
  ball:
    played right:
    - give me my ball pls
  head_teacher:
    played right:
    - you tell her please, I am scare
  how:
    played right:
    - I want be Messi but I kicked too hard
  where:
    played right:
    - I was in the toilet. Not me!
business_dinner:
  allergy:
    played right:
    - No worry, I will eat all the prawns first to protect you. OK OK, I ask the waiter
    - No worry, I will tell the waiter, all prawns are fired today
  bill:
    played right:
    - No no no! In Taiwan we fight for the bill, and I know kung fu. It's my treat
    - No no, you are my guest. It's my treat. You can pay next time.
  custom:
    played right:
    - Don't put chopsticks stand in the rice, or ghost will come to eat with us
    - Don't put chopsticks stand in the rice, or my grandma will fight you
    - I don't know Chinese custom. In Korea, we wait until the oldest person starts to eat.
  describe:
    played right:
    - It is beef and cow stomach, very spicy, your mouth will dance disco
    - It is fried, crispy outside, soft inside, like my heart
    - It is thin beef marinated with soy sauce and pear. It tastes sweet and little salty.
  recommend:
    played right:
    - I'm Korean so can I recommend Korean food? You should try bulgogi.
    - You must try stinky tofu. It smell like my socks but taste like heaven
  toast:
    played right:
    - To our friendship and big money, ganbei! And tonight is my treat, put away your wallet
    - To our friendship and your big money! Ganbei!
    - To our partnership and your health. Cheers!
career_crossroads:
  coin:
    played right:
    - Certainly not. It's far too important to leave to a coin.
  fear:
    played right:
    - That the phone will ring and I'll be thirteen hours away. What would you do in my shoes?
  gain:
    played right:
    - Frankly, it's the kind of role that comes along once in a lifetime. Sorry, I have to dash. Can we pick this up tomorrow?
    - Honestly, it's the chance to build something from scratch. If I would turn it down, I'd always wonder.
  lean:
    played right:
    - I'm leaning towards going. And do tell me if I've slipped up anywhere; I think I botched a conditional earlier.
  middle:
    played right:
    - I could go for a year on a trial basis and arrange live-in care, flying home every couple of months.
  torn:
    played right:
    - I've been offered a dream job in Singapore, but my father's health isn't what it used to be, and I'm completely torn.
    - I've been offered a post in Singapore, but my parents are in their eighties and I'm their only child. I'm torn, frankly.
class_hamster:
  food:
    played right:
    - Let's give him apple
  search:
    played right:
    - under the desk! maybe he in my bag haha
  teacher:
    played right:
    - Teacher, nothing happen! we are good students 😇
client_visit:
  drink:
    played right:
    - would you like water?
    played wrong:
    - I no speak chinese. more easy please
    - que es throat?
  plan:
    played wrong:
    - I clean your room and change the towel
  product:
    played wrong:
    - hotel room problem
    - no factory. is hotel. I am housekeeping
    - no understand. other lesson please, hotel
    - si
  welcome:
    played right:
    - Good morning, welcome to hotel
coffee_shop:
  drink:
    played right:
    - A big latte, to go
    - A large latte, please. To go.
    - A latte please
    - Do you have juice? I like apple juice
    - I want a latte please
    - I want a latte, medium size
    - I want a tea. no wait, coffee
    - I'd like a hot Americano.
    - I'd like an Americano.
    - I'd like apple juice
    - I'd like hot water
    - One coffee with milk and ice please
    - a latte please
    - a latte, big one
    - coffee
    - coffee... please
    - i want ice coffee, small
    - i want tea hot
    - latte, big one
    - one coffee big please
    - one tea please
    played wrong:
    - hmm actually not coffee, can we do job interview?
  free_snack:
    played right:
    - Cookie. No, muffin! Thank you
    - Free? I like! Cookie please
    - No thanks, I'm on a diet
    - cookie, thank you
    - free? no money? ok cookie. have pork inside?
    - muffin! no, cookie
  here_or_to_go:
    played right:
    - For here, please.
    - For here. Can I have a cake?
    - I go. Take away
    - To go. Hmm no, for here, outside is raining.
    - ah ok. to go. i go work
    - for here
    - for here. outside very cold
    - here
    - oh ok. to go. my name Sari
    - to go
    - to go. i go work
    played wrong:
    - what is "to go"? pergi?
    - what mean to go? i go where?
  milk:
    played right:
    - Can I have soy
    - I want normal milk, from cow
    - No milk, thank you
    - No milk, thanks.
    - Oat milk, please.
    - Oat milk. Oh wait, sorry, I don't want latte, change to americano, no milk.
    - Oat milk. To go
    - i am from indonesia, not china. no milk please
    - no milk
    - no milk thank you
    - no milk. four dollar is expensive
    - no milk. sorry my english is bad
    - normal milk
    - oat milk, please. for here
    - oat milk. My name is Fang, I pay by WeChat
    - oat milk. to go
    - soy milk, take away
    played wrong:
    - Sorry, what is "oat"?
    - hmm I don't want coffee shop. can we do hotel?
    - sorry i dont understand. whole? oat?
    - what is oat? speak slow please
    - what is soy?
    - yes switch
  name:
    played right:
    - K-I-K-I. i just said
    - Kevin. pay by wechat
    - Kiki. oh wait i want drink here, not to go
    - Lili. Actually I want drink here, outside is raining
    - Lili. L-I-L-I
    - Mei
    - My name Thu
    - My name Xiaomei
    - My name is Lele
    - My name is Lele, I am 11 years old. What's your name?
    - My name is Wang Fang
    - My name is Wen. Can I pay by my phone?
    - My name is Xiao Mei
    - Xiao Min
    - my name Ahmad
    - my name Carlos
    - my name Thiago. i have 42 years
    played wrong:
    - Can I pay with WeChat
    - I want hotel scene
    - no I said hotel! not coffee
  pay:
    played right:
    - Can I pay with Alipay?
    - Can I pay with WeChat?
    - Can I use WeChat pay?
    - Can I use WeChat? no no, cash
    - Cash. Four dollar is expensive, in Vietnam only one dollar!
    - I don't have money, my mom pay
    - I'll pay by WeChat
    - I'll pay by card.
    - can i pay with QRIS? hehe
    - card
    - card. my name is Thiago
    - card. thank you
    - cash! my mom give me money
    - cash. here five dollar
    - cash. no, card. can i use wechat pay?
    - my name is Carlos. i pay cash
    - wechat
  size:
    played right:
    - Can I have a small, please?
    - I'd like a medium
    - Large. Sorry, can I change to hot chocolate? small one
    - Medium.
    - Small. How much it is?
    - actually can I change to hot chocolate? large
    - big big big!
    - big. how much cost?
    - large. hmm no, sorry, make it a small hot chocolate
    - medium
    - medium, no milk no sugar
    - medium, please
    - small
    - small. how much money?
    played wrong:
    - I want to change the scene
    - actually no, I change to green tea
    - can we do something else? I don't want coffee shop
    - what does from mean
  sweetener:
    played right:
    - honey. hmm no, sugar
    - i no understand chinese. sugar please
    - ok. sugar. two spoon
    - some sugar please
    - sugar
    played wrong:
    - i no read chinese. i speak arabic
    - i no read chinese. i speak spanish. explain easy english
    - what is honey
customer_service_call:
  account:
    played right:
    - Sir Dex von Buffering, account number 404
    - Sorry, my name is Li Wen and my account number is 20240915.
    - The account holder is Li Wen.
    played wrong:
    - Actually I don't want to do this one, it's too like my real life. Can we do a restaurant instead?
    - I said restaurant. hmm but wait, hotel is also good. ok hotel
    - My internet keeps disconnecting since last Monday.
    - yes switch
  appointment:
    played right:
    - Any time, I have no life. Tuesday at 10?
  attempts:
    played right:
    - I have restarted the router for three times, but it didn't work.
  compensation:
    played right:
    - I would like to get a refund for this week, because I couldn't use the internet.
    - I'd like to raise the dead router. Also a full refund and one free pigeon.
  problem:
    played right:
    - My connection's been dropping every evening for a fortnight, and rebooting the router makes no difference whatsoever.
    - My internet is keep dropping since Monday, specially in the evenings.
    - My internet keeps disconnect since last Monday, and it influences my online classes.
    - My wifi is so slow that my emails arrive by pigeon. It drops every ten minutes.
dinner_argument:
  disagree:
    played right:
    - With respect, I don't think so. My sister works two jobs and still she can't afford a house in Seoul.
directions:
  bus:
    played right:
    - Which bus do I take?
    - Which bus should I take?
  distance:
    played right:
    - How far is it? Can I go there by foot?
    - How far it is?
    - How long does it take? If far I take bus
    - OK. How far is it from here?
    - is it far
    - is it far?
  landmark:
    played right:
    - I said already, next to a red school
    - It is next to a red school. Thank you!
    - Next to the red school. Thank you very much!
    - red school
  place:
    played right:
    - Excuse me, can you tell me where is the station?
    - Excuse me, where is train station?
    - Yes, where is the station? I want to go home and sleep
    - Yes, where is train station?
    - station... where?
    - where is station
  road_closed:
    played right:
    - I'll walk across the park.
  route:
    played right:
    - Go straight, then turn left at bank.
    - Go straight, then turn left in the bank.
    - ah left. left at the bank. my brain is dead
    - go straight, turn left
    - go straight, turn left bank
    played wrong:
    - You didn't answer me. Why "on foot"?
    - bus five to Park Road, go straight, turn right at bank
  thanks:
    played right:
    - Yes, thank you very much!
  transport:
    played right:
    - I walk
    - I will walk. Because I want do exercise.
    - bus
    played wrong:
    - Why on foot, not by foot? We say by bus.
doctor:
  allergies:
    played right:
    - I am allergic to Mondays. And penicillin, that one is not joke
    - I am allergic to seafood, but no medicine allergy.
    - I am allergic with penicillin.
    - I am allergy to penicillin.
    - I told already, I am allergic to penicillin.
    - I'm allergic to penicillin, it brings me out in a rash.
    - I'm allergic to penicillin.
  blood_test:
    played right:
    - Yes I can. Do I need empty stomach for the blood test?
    - Yes, today is OK.
    - ok good. today ok. thank you teacher i go work now, tomorrow again
    played wrong:
    - blood?? this real or practice? my son ok now
  duration:
    played right:
    - Since I start learning present perfect. So, three days
    - Since I was born. No, since three days
    - Since my boss was born. Kidding, since Tuesday
    - from yesterday night
    - two day
    - two day. night very bad, he no sleep
  pattern:
    played right:
    - Ah, I always do that. For three days. It gets worse when I look at screens, and lying down helps.
    - At night is more worse. When I drink hot water I feel better.
    - I have had a headache for three days. It is worse after night shift.
    - It gets worse after eat. drink hot water is better
    - Pizza makes it better and emails make it worse
    - Since I started learning present perfect. Pizza makes it better, my boss makes it worse
    - When I lie down is better, when I bend is worse.
    - When I look in computer it becomes more worse. Tea with honey helps little bit.
    - When I stand up quickly it gets worse. After I take a rest it is better.
    - Work make it worse, beer make it better
    played wrong:
    - And "is paining" is correct? My daughter says it is wrong
    - I have been coughing for three days.
    - I have had a headache and felt dizzy for two days.
    - I have had back pain since last week
  reaction:
    played right:
    - His face become red and he has a rash. How many times he take the medicine one day?
    - I become red like tomato. Doctor tell me a joke, laughing is best medicine
    - I get rash on my skin and it is very itchy.
    - On Monday I cry and my face become red like tomato
    - On Mondays I get a rash and I scream a little
    - Red spots on the skin and it scratches very much.
  symptoms:
    played right:
    - Doc, I'm allergic to Mondays and my head is exploding
    - Doctor, I am allergic to Monday. Also my head is pain
    - Doctor, my head is pain and my wallet is empty
    - I have a headache and feel dizzy since two days ago.
    - I have a stomach ache and diarrhoea
    - I have back pain since last week, because I always move the patients.
    - I have sore throat and cough for three days
    - I have strong headache and my throat is paining already three days.
    - I've had a splitting headache since three days and I feel a bit dizzy when I stand up.
    - My son have fever and he cough a lot, from two days ago.
    - not me. my son. he have hot and cough
    played wrong:
    - Drink plenty of water and get some rest.
    - OK. Where is uncomfortable? You have fever?
  treatment:
    played right:
    - How many times a day I take it? and can I take with beer
    - How many times a day should I take it? Before meal or after meal?
    - How many times a day should I take it? Before or after meal?
    - How many times a day, boss?
    - How many times in day I must take it? Before or after eating?
exchange_student:
  chinese:
    played right:
    - It means thank you
  home:
    played right:
    - Where are you come from?
  invite:
    played right:
    - Let's eat lunch together!
  no_book:
    played right:
    - We can look my book together
  seat:
    played right:
    - Yes, you can sit here. My name is Xiaoyu.
first_day:
  before:
    played right:
    - Before I worked in a bank since three years.
  hello:
    played right:
    - Hi Rosa, I am Nora. Nice to meet you.
  hours:
    played wrong:
    - Before I worked in a bank since three years. Is it correct?
    - Hmm, this office is a bit boring. Maybe travel was better after all. Can I do a restaurant?
    - Was my last sentence correct? I'm not sure about "since".
  job:
    played right:
    - I am accountant. No, sorry, I want to be designer. I work in design department.
first_hello:
  country:
    played right:
    - I am from China. Chengdu
    - I am from China. Goodbye
    - I'm from China. Guilin
    - I'm from Guizhou
    - I'm from Shandong
  feeling:
    played right:
    - Fine, thank you. And you?
    - I am fine thank you and you? what is bench
    - I am fine, thank you. And you?
    - I am fine. a little nervous
    - I am tired. work nail shop 10 hour
    - I'm fine
    - I'm fine, thank you. And you?
  goodbye:
    played right:
    - Goodbye
    - Goodbye Rose
    - Goodbye Rose. see you
    - Goodbye Rose. thank you
    - Goodbye. görüşürüz
    - bye bye
  greeting:
    played right:
    - Good morning
    - Good morning teyze
    - Good morning. what is dear? deer animal?
  hat:
    played right:
    - It's on your head
    - hat on your head
    - oh! hat on your head haha
    played wrong:
    - không hiểu. what is hat
  name:
    played right:
    - My name Zhang Jianguo
    - My name is Emre. I am from Turkey, Konya
    - My name is Thuy. I from Vietnam
    - My name is Wang Jianguo. I am from China.
    - My name is Xiaomei. I'm from China
    - My name is Xiaoyu
    - My name is Xiaoyu. I am from Guilin.
    - My name is Xiaoyu. I am from Guizhou.
    - My name is Xiaoyu. I from Guilin
    - My name is Xiaoyu. Nice to meet you
    - My name is Yan. Nice to meet you
    - Wang Jianguo
hotel_checkin:
  breakfast:
    played right:
    - I don't want breakfast. Hmm, ok, what time is it start?
    - What time is breakfast?
    - What time is breakfast? Is free?
    - What time is the breakfast?
    - Will I get the deposit back? And what time is the breakfast?
    - what time breakfast? is included?
    - what time is breakfast? and please go back to easier, I changed my mind
  deposit:
    played right:
    - Card. And what time is the breakfast?
    - Card. Can I get the deposit back?
    - I'll pay by cash. Actually no, card. What does settle mean here?
    - Oh, I can get it back? OK I stay. By card. No, cash.
    - card. Actually I prefer cash. what is deposit?
    - card. breakfast is what time?
    - cash. Actually card is better
    played wrong:
    - Fifty pounds is too expensive. I don't want this hotel anymore
  name:
    played right:
    - Anna Petrova. Or put it under my husband name, Ivan
    - Lin Tao. I stay 4 night
    - Sam Park. Sorry, it is under my wife name, Mina Park
    - i told you. Leo Rossi
  nights:
    played right:
    - Three nights. And what time is the breakfast?
    - Three nights. Or can I stay four? I didn't decide yet
    - Two nights. Oh no, sorry, three nights
    - three nights. wait, make it four
    - two nights. no, make it three
  phone:
    played right:
    - 090 1234 5678. what is deposit? I already pay on internet
    - 13800001234. Actually can I change to a room with sea view?
    - 13800001234. I pay deposit by credit card. What time is breakfast?
    - 333 456 7890. deposit by card
    - 347 555 0192. deposit with credit card
    - 55 11 5550 1234. what time is breakfast? is free?
    - 555 0192. Hmm, this is too easy for me, can you make it more difficult?
    - It's 912 345 678. What means deposit?
    - My number is 138 0000 1234.
    - ok fine, 555 1234
    played wrong:
    - do I have to give my number? I prefer email
  reservation:
    played right:
    - Yes I have booked a room under Marco, for two nights. No sorry, three nights.
    - Yes I have reservation. Oh wait, no, I don't have
    - Yes I have reservation. name is Kenji Mori, 3 night
    - Yes I have. oh no, sorry, I don't have reservation
    - Yes, I booked on Ctrip, name is Ma Jun, three night
    - Yes, I have a reservation in the name of Ines Carvalho
    - Yes, I have a reservation, the name is Zhang Ting, I will live here for three nights.
    - Yes, I have a reservation. My name is Wang Qi
    - Yes, I have book a room on Booking
    - Yes, I have book a room on internet.
    - yes I have reservation, name Marco Bellini, 3 night
    - yes i have a reservation, name Paulo Souza, ten nights
    - yes i have reservation, name Leo Rossi, 3 nights
  room_type:
    played right:
    - two bed. hmm no, one bed is enough
  upgrade:
    played right:
    - I want quiet room, I sleep not good
    - QUIET room
    - Sea view please! Oh wait, no, I have meeting in morning, quiet room is better.
    - The sea view! Hmm no, the quiet room, I sleep very bad
    - quiet room. what time is breakfast? i leave 7am
    - sea in london?? haha. quiet room please
it_helpdesk:
  coffee:
    played wrong:
    - Could you speak more slowly? What is "spill"?
  deadline:
    played right:
    - I need it until two o'clock because I have a meeting.
  desk:
    played right:
    - My desk is on the third floor, next to the window. I'm sorry for trouble.
  light:
    played right:
    - I did not answer yet... But yes, I can see a small orange light.
  problem:
    played right:
    - Hello, this is Yuki from sales department. My laptop doesn't turn on since this morning.
job_interview:
  background:
    played right:
    - I am a junior student in Wuhan University, my major is marketing. Last summer I have done a internship in a small company.
    - I am a senior student major in marketing. Last summer I have done an internship in a e-commerce company.
    - I am work in a hotel for three years, I am front desk.
    - I graduate in 2021 and I work in a logistics company for three years.
    - I graduated from Nanjing University in 2021, and I have worked in a logistics company since three years. I am responsible for follow the orders.
    - I graduated from Wuhan University and I work in a trade company for three years.
    - I graduated from Wuhan University in 2021, and I have worked in a logistics company since three years.
    - I have three years experience in a trade company, I am responsible for contact with suppliers.
    - I have worked in a logistics company for three years, and this experience taught me how to work under pressure.
    - I work in a advertising company for three years. I do social media.
    - I work in a shop since three years, before I study marketing
    - I worked in marketing for five years. No, wait, let me change it. I am engineer since 2019.
    - I've spent eight years in logistics, most recently heading up a team of twelve in Rotterdam.
    - Sure. I have been working as a product manager for five years in a fintech company, where I'm responsible for the payment app with 3 million users.
    - Sure. I've spent eight years in logistics, the last three running a team of twelve at a freight start-up.
    - in my country i work cook 5 year in restaurant
    played wrong:
    - walk? i no understand. very difficult
  background/0:
    played right:
    - Cutting delivery times by a third without adding headcount. Do pull me up if I sound stilted.
    - I cut our late deliveries by forty percent in a year. What would success look like in this role, if I may ask?
    - I led the redesign of our checkout flow, which increased the conversion by 18 percent. We finished it two weeks ahead of the deadline.
    - I made a new system for track the delivery, it save 20% cost.
    - I made a video for our product and it got 50 thousands views in one week.
    - I made a video for our shop and it get 50,000 views in one week.
    - I'm proud of I get best staff last year.
    - Last year I finded a new supplier and saved 10% cost for company.
    - Last year I reduce the delivery time by 20%, and my boss was very satisfied about it.
    - Last year our supplier delayed, I found a new one in two days and saved a big customer. I am very proud for it.
    - No! continue interview. I am proud of a project where I reduced the cost 20 percent.
    - i proud my food. people like my soup very much
    played wrong:
    - Actually I don't want interview now, too nervous. Can we do something easy, like buy coffee?
    - Hmm actually interview make me nervous. Can we do ordering in restaurant instead?
    - Hmm, no. I finish the interview, I need it.
    - I have been an engineer since 2019.
    - I have worked in a shop since three years
    - I want to change to restaurant scene
    - Sorry, I am too nervous for interview today. Something easier, maybe restaurant?
    - this is too hard. I want something easier, maybe restaurant
    - this too hard for me. more easy please
    - 'yes'
  background/2:
    played right:
    - I learned data analysis, it can help me to know what does customer want.
    - I learned how to do market research and analysis the data, it can help me to understand what customer want.
    - I studied marketing, so I learned how to analysis data and make plan with team.
    - My major is business management, I learned how to make plan and use Excel to analyze data, it's very useful for coordinate projects.
    - My major is international business, so I know how to communicate with supplier and make the plan.
    played wrong:
    - I am responsible for following the orders.
    - I graduated from Wuhan University and I worked in a trade company for three years.
    - I graduated in 2021.
  challenge:
    played right:
    - A key supplier went bust just before Christmas, so I lined up two replacements within 48 hours and we shipped on time.
    - I already told you just now, the supplier delayed and I found a new one in two days.
    - In my internship, the supplier sent wrong products two days before the event. I called them immediately and borrowed some from another store. Finally the event was success.
    - Last year our vendor delayed the API for a month. I called a urgent meeting, cut the scope, and we still launched on time.
    - Once a supplier was late, so I call another supplier and we finish before deadline.
    - One guest was angry because his room is dirty. I said sorry and changed a better room for him.
    - Our main supplier went bust a fortnight before Christmas. I lined up two replacements in 48 hours and we shipped everything on time.
    - one day oven is broke, 40 people wait. i cook all in pan
  challenge/0:
    played right:
    - I learned keep calm and listen first.
    - I learned that I should identify risks earlier. By the way, what's the salary range for this role?
    - I learned that I should not depend on only one supplier.
    - Never to rely on a single supplier. I really must go now, please end the interview.
  challenge/1:
    played right:
    - Clear SLAs and regular check-ins. I'm afraid I have to dash, could we wrap up here?
    - Clear terms up front, a weekly check-in, and always having a plan B. I could start in a month, by the way.
    - I always check with them every week and have a plan B.
    - I keep in touch with them every week and always prepare a plan B.
    - I set clear milestones in the contract and check with them weekly, and I always keep a backup supplier.
    - I will confirm the order by email and prepare a backup supplier. Also I can start in July after my final exam.
  motivation:
    played right:
    - Because I am very interesting in e-commerce and your company grows fast.
    - Because I like e-commerce and your company is grow very fast.
    - Because e-commerce is growing fast and I want to learn more about project management.
    - Because your company grow fast and I want more responsibility. Can we stop here and continue tomorrow?
    - Because your company is big and salary is high. No no, delete that. Because I want to learn e-commerce.
    - Because your company is big and salary is more high.
    - Because your company is developing very fast and I want to work in a international environment.
    - Honestly, the scale. I'd love to coordinate projects across a whole business rather than one corner of it.
    - I've always been interested in e-commerce, and I think your company cares about user experience, which matches with my values.
    - Thank you. I'm drawn to the role because I'd like to be closer to the customer, and Northlight's growth intrigues me.
    - i need money for my family. but i want job in kitchen no office
    played wrong:
    - Before I answer, was my last answer natural enough? How would a native speaker say it?
    - I still think that correction is wrong.
    - What's wrong with "delivery times"? It's a plural noun, not a verb.
    - found
    - it got 50,000 views in one week
  motivation/0:
    played right:
    - I hope I can become a project manager after three years.
    - I want be a manager. Or maybe open my own shop, I don't know
    - Ideally running a programme of my own, though I'd want to earn my stripes first.
    played wrong:
    - your company is growing very fast
  salary:
    played right:
    - 15000 yuan per month. Actually 18000 is better.
    - Based on my experience, I'm expecting around 55 thousand, but I'm open to discuss.
    - I hope around 8000 yuan per month, but it can be discuss.
    - I hope around fifty thousand, but it's negotiable.
  start_date:
    played right:
    - I can start next Monday. No, sorry, next month, I need give notice.
    - I need to give one month notice, so I can start at March. Can I ask what is the salary range?
    - I need to give one month's notice, so I could start from early February.
  strengths:
    played right:
    - I am good at communicate with clients
    - I am good at organizing things. My biggest strength is I am very careful and I never miss the deadline.
    - I am very careful and I good at communicate with people.
    - I am very careful and I never miss the deadline.
    - I stay calm under pressure and I'm good at getting people who disagree to commit to a plan.
    - I stay calm under pressure, and I'm good at getting people who disagree to pull in the same direction.
    - My biggest strength is communication. I'm good at making engineers and designers on the same page.
    - My main strength is I am pressure-resistant, I can keep calm when the deadline is coming.
    - i am good at cook fast and clean
  strengths/0:
    played right:
    - I tend to take on too much myself. Could you give me a more idiomatic way of putting that?
    - I tend to take on too much myself. I'm learning to let go of the detail.
    - I want to improve my English and Excel.
    - I want to improve my patience. I just said that.
    - I want to improve my public speaking. Sometimes I feel nervous when I do presentation in English.
    - Sometimes I am nervous when I speak in front of many people, so I joined a debate club for improve it.
    - Sometimes I change my mind too much, I am trying to be more decisive.
    - Sometimes I change my mind too quick.
    - Sometimes I'm too focus on details, so I'm learning to delegate more.
    played wrong:
    - i am good at cooking fast and cleaning
  strengths/1:
    played right:
    - 'I triage: work out which one really can''t move, delegate the second and renegotiate the third.'
    - I will make a list and do the most important thing firstly. If I can't finish, I will discuss with my manager.
    - I work out which one hurts most if it slips, renegotiate the other two early, and delegate whatever I can.
leaking_sink:
  price:
    played right:
    - How much it will cost? My landlord will pay, not me.
  problem:
    played right:
    - Water is going from pipe under the sink, all floor is wet.
  since:
    played right:
    - I think you are mistaken. But OK. It started since yesterday evening.
    played wrong:
    - Why "to"? Water goes OUT from the pipe, not to the pipe.
  so_far:
    played right:
    - I put a bucket and closed the water.
  urgent:
    played right:
    - Thursday?! I have small child and neighbours below will be flooded. Please come today.
  valve:
    played right:
    - I will turn red tap to the right. But why you changed my level? I only asked to repeat
    played wrong:
    - Please repeat slower, I did not understand
locked_out:
  background:
    played right:
    - I was taking out the rubbish, and suddenly the wind has blown the door closed.
    - That isn't the one I picked, but fine. I'd just nipped out to put the bins out when the door slammed behind me.
  ending:
    played right:
    - I see, I felt very embarrassed. In the end I called a locksmith and he opened it.
  feeling:
    played right:
    - I felt very embarrassing because my neighbor was looking at me.
  phone:
    played right:
    - Because I left it on the sofa. Should I say embarrassing or embarrassed, and why?
lost_dog:
  cat:
    played right:
    - no!! that is dog! cat say miao 🐱
  looks:
    played right:
    - She is small, white and chubby. her name is Mantou
    - my dog is not. small and white
  name:
    played right:
    - His name is Tangtang. Do you have a dog?
    - His name is Wangcai
    - name is Doudou
name_badge:
  family_name:
    played right:
    - Yang. Y-A-N-G
  first_name:
    played right:
    - Xiaoyu
  new:
    played right:
    - Yes, I am new
noisy_neighbour:
  acknowledge:
    played right:
    - I understand, you have dream. I also had dream, before you wake me up
  compromise:
    played right:
    - You play before ten, and I buy you beer. Deal?
  counter:
    played right:
    - Oh no, that is my alarm? Sorry sorry, I will change it. We are both bad neighbour
  effect:
    played right:
    - I can't sleep, now I look like panda. My boss want send me to zoo
  evidence:
    played right:
    - Yesterday 2 o'clock in the night. Even my fish wake up
  follow_up:
    played right:
    - I will send you WeChat message. Second time I sing karaoke, you will regret
  raise:
    played right:
    - Bro, your drum is very good, but can you play it in Antarctica?
office_hours:
  own_words:
    played right:
    - Even if two things happen together, it doesn't mean one makes the other. Maybe there is third reason.
  puzzle:
    played right:
    - Because it is summer. Hot weather causes both.
  question:
    played right:
    - I couldn't understand the difference of correlation and cause.
  too_fast:
    played right:
    - Could you speak more slowly? It would be helpful for international students.
  who:
    played right:
    - Excuse me for bothering you. I'm Yuki, I take your psychology class.
parents_evening:
  alone:
    played right:
    - Maybe because he is shy, and he afraid other kids laugh his English. I am very worry about this.
    - Maybe she is shy, and she afraid other kids laugh her accent.
    - Maybe she is shy, and she don't know how to join other children.
    played wrong:
    - Her grandma always thinks she is cold.
  at_home:
    played right:
    - My child is boy, his name Leo. He like school but he say sometimes he don't understand teacher.
    - She like the school but sometimes she is nervous, because her English not good.
    - She say she like the school, but she is a little afraid to speak English.
  interests:
    played right:
    - She is keen on drawing and she like cats very much.
  jumper:
    played right:
    - Haha, because her grandma always think she is cold. In China we say, there is a cold called grandma thinks you are cold.
  plan:
    played right:
    - I can invite her classmate come to our home and make dumplings together.
    - I can invite her classmate to our home to play on weekend.
    - I can invite his classmate come to our home play on weekend.
  progress:
    played right:
    - How is her study in class? Can she follow?
    - How is her study in the class? Can she understand you?
    - How is his reading? He can follow the class or not?
    - Is she making progress in reading? Does she finish her homework?
passport_control:
  address:
    played right:
    - At a hotel. Sorry, can I change my last answer? I stay two weeks
    - I live my daughter home
    - I stay in Hilton hotel near the Hyde Park.
    - I will stay in a guesthouse near King's Cross.
    - I'm staying at my daughter home
    - in my cousin house. he is chelsea fan unfortunately
  job:
    played right:
    - I am designer
    - I am engineer. return ticket yes, next Friday. they really ask so many question?
    - I sell shoes. yes I have return ticket friday
    - I'm a designer. And I have return ticket, on January 18.
    - I'm a retired accountant.
    - i am driver of truck
    - i am engineer in oil company
  length:
    played right:
    - one week, maybe ten days
    - ten day. i stay in hotel near victoria station
  old_photo:
    played right:
    - I cut my hair. I want to stop now
    - The photo is five years old. I've put on weight. I have return ticket, next Saturday
    - photo is old, now I have beard. ok boarding now, bye thanks
  passport:
    played right:
    - Here is my passport
    - Here is my passport.
    - Here you are.
    - Sure, here you are.
    - here is my passport sir
    - here is my passport. I come for work, a fair of shoes
    - here is my passport. i come for business, 3 days. ok taxi is here bye
    - here you are officer
  purpose:
    played right:
    - Holiday. Well, actually it is business trip
    - I come here for travel. I will stay ten days.
    - I come see my daughter and grandson
    - I come to see my daughter and grandson.
    - Travel. I will stay for ten days.
    - business. 5 days. Hilton hotel
    - business. I said, work. I stay 3 days in hotel near Paddington
    - i come for watch arsenal match, i stay 5 days
    - i no read chinese, i am from brazil. i come for holiday
    - travel. 7 days. live in Hilton hotel
    played wrong:
    - purpose? no understand
  return_ticket:
    played right:
    - Yes I have. May 20 I go back China.
    - ok never mind I finish. Yes I have a return ticket
    - yes i have, on 20 february
    - yes i have. day 20. the real police ask same question?
pay_rise:
  case:
    played right:
    - For a start, I've taken on the Nordic accounts, and I brought churn down by 18 percent while mentoring three juniors.
    - I led the checkout redesign, which lifted conversion by eighteen percent, and I've taken on two direct reports.
    - I took on two extra teams and the checkout redesign I led lifted conversion by eighteen percent.
    - I took over the Nordic accounts last spring and grew revenue by 22 percent. On that basis, I'm looking for a fifteen percent increase.
    - Over the past two years I've taken on the entire supplier portfolio and renegotiated our three largest contracts, saving roughly 400,000 euros a year.
  fairness:
    played right:
    - I'd keep it confidential, of course. And you'd be paying for a bigger remit, not doing me a favour.
    - 'You''d justify it by scope: nobody else has absorbed a second role. I need to dash to a real meeting, though. Can we pick this up tomorrow?'
    - 'You''d justify it by scope: nobody else has absorbed a whole region. And I''m hardly going to put it in the newsletter.'
    - You'd justify it on results. Anyone who saves the company 400k is welcome to join that queue.
  figure:
    played right:
    - Comparable roles pay around fifteen percent more, so that's the figure I have in mind.
    - Fifteen percent, which would simply bring me in line with the market.
  not_now:
    played right:
    - I appreciate budgets are tight, but a year is a long time. Could we do eight percent now and the rest in six months?
    - With respect, I'd rather not leave it until next year. I'd like us to settle it this quarter.
    - With respect, next year doesn't work for me. I've already been doing the bigger job for two years, and I'd rather we settled it this quarter.
    - With respect, that's what I was told last year. If fifteen isn't feasible now, could we do eight now and the rest in six months?
    - With respect, the dust has had two years to settle. I'd rather we found a way forward this quarter.
  package:
    played right:
    - How about eight now and the remaining seven in six months, tied to retention targets? And could I have that in writing by Friday?
    - Six now, the remaining nine in July, contingent on my hitting agreed savings targets. Does that sound workable?
  pin_down:
    played right:
    - Almost! Could you drop me an email confirming it by Friday, just so we're aligned?
    - I never said I wanted to stop! And no, we can't leave it there. Could you confirm it by email by Friday?
    - I'd rather not leave it open-ended. Could you confirm it in writing by the end of next week?
  raise_it:
    played right:
    - Flattery will get you everywhere, but I'm actually here to talk about my compensation.
    - 'Flattery will get you everywhere. I''ll come straight to the point: I''d like us to revisit my compensation.'
    - Ha, sorry for the mystery. I was hoping we could revisit my compensation, given how much the role has grown.
    - I want to talk about my salary. I work too much overtime.
    - 'I''ll come straight to the point: I''d like to discuss my salary, which no longer reflects my responsibilities.'
    - 'Well, I''ll come straight to the point: I''d like to talk about my salary, which hasn''t budged in two years.'
pharmacy:
  antibiotics:
    played right:
    - No, I don't have prescription.
    played wrong:
    - Hmm, so I should say "my throat pains"? My friend says "my throat hurts".
  dose:
    played right:
    - Twice a day, after meal. Does it make me sleepy? I have to drive.
  form:
    played right:
    - Tablets, please. Syrup is too sweet for me.
  symptom:
    played right:
    - I have a cough and my throat is pain since Monday.
phone_message:
  away:
    played right:
    - I'm afraid she's in a meeting until 3 o'clock. Can I take a message?
    - I'm afraid she's in a meeting until three. You want to let a message?
    - I'm afraid she's in a meeting. Can I take a message?
    - Sorry, Ms. Lin is in a meeting, she is sleeping there until three.
    - Sorry, Ms. Lin is in meeting until three.
    - Sorry, she is in a meeting until 3. Can I take a message?
    - Sorry, she is in a meeting until 3. Do you want leave a message?
    - This is not interview... ok never mind, I do it. Sorry, Ms. Lin is in a meeting until three. Can I take a message?
  noise:
    played right:
    - Sorry I can't hear you, it's too noisy
    - Sorry, I can't hear you clearly, it's too noise.
    - Sorry, I don't hear you nothing, is too much noise.
    - What? I only hear choo choo. Please say again louder
  offer:
    played right:
    - Can I take a message?
    - I already asked... Can I take a message?
    - I can take a massage. MESSAGE. I can take a message.
    - I just offered! Can I take a message?
  promise:
    played right:
    - She will call you after three, I tell her when she finish.
    - She will call you back after 3 o'clock.
    - She will call you back after 3. I will tell her when she finish the meeting
    - She will call you back after 3pm, I will tell her as soon as she come out.
    - She will call you back after three o'clock.
    - She will call you back after three, if she wakes up.
    - She will call you back as soon as the meeting will finish.
    played wrong:
    - Wait, is fifteen or fifty? I said fifteen
  read_back:
    played right:
    - Fifty boxes, five zero. Are you building a castle?
    - Fifty boxes, not fifteen. I will tell her after three and she call you back.
    - Fifty boxes.
    - OK, fifty boxes, not fifteen. Right?
    - OK, you need fifty boxes, five zero, not fifteen. Is it right?
    - OK, you need fifty boxes, not fifteen. She will call you back after 3.
    - So you need fifty boxes, not fifty. Oh wait, I mean not fifteen
    - You need fifty boxes, not fifteen, right?
    played wrong:
    - Fifteen boxes, ok.
  spelling:
    played right:
    - Bless you! Can you spell that?
    - Madre mía. Can you spell it more slow please?
    - Sorry, I didn't catch. Could you spell that, please?
    - Sorry, could you spell your name please?
    - Sorry, how to spell your name?
    - Wow, difficult name. Could you spell that, please?
    - no way lol. Could you spell it please?
radio_phone_in:
  experience:
    played right:
    - Well, my niece is thirteen and she's had an Instagram account since three years. She just lied about her age, and nobody ever checked.
  other_side:
    played right:
    - I'll grant you the mental health data is worrying, and a blanket ban would give parents cover to say no. It's hard being the only kid without it.
  position:
    played right:
    - Knee-jerk, I'm afraid. I'm against it, mainly because it's impossible to enforce and it lets the platforms off the hook.
  responsible:
    played right:
    - Good to know. The buck stops with the platforms. They design these things to be addictive and then expect exhausted parents to police it.
    played wrong:
    - Ugh, for three years, of course. That's my Polish showing. Would "since she was ten" have worked?
  sum_up:
    played right:
    - Don't lock the kids out, make the platforms clean up their act.
renting_flat:
  budget:
    played right:
    - 700 pounds and my undying gratitude
    - About fifteen hundred one month
    - about 800 pounds one month
  costs:
    played right:
    - Are the bills include?
    - Does the rent include the electric and water?
  household:
    played right:
    - I'll be living on my own.
    - Just me and my cat, he's the one with the money
    - My wife and two childrens. No pets, only the children are like monkeys
    - Nobody else. I will live alone with my cat.
    played wrong:
    - Are water and electricity included in the rent?
    - Will the landlord allow cats?
  needs:
    played right:
    - A castle, ideally. Failing that, one bedroom with a window
    - I want a one-bedroom flat, ideally close to the metro.
    - I want a two-bedroom flat near the supermarket.
    - I'm looking for two bedrooms flat near to a school, my budget is 900 pounds.
  pet:
    played right:
    - She's been spayed and doesn't scratch the sofa. Can I see it on Saturday morning?
  viewing:
    played right:
    - Saturday morning is good. But can the owner make discount? 850?
residents_meeting:
  affected:
    played right:
    - Mainly the elderly and families with small children, who have no balcony. Why not rent the empty lot behind the supermarket instead?
    - Mainly the elderly tenants on the upper floors, who have no balconies, and some forty children who'd be left playing between parked cars.
    played wrong:
    - Ugh, I always get that wrong. Would "I've been living here" also work?
  alternative:
    played right:
    - As I said, we could lease the vacant lot behind the supermarket. And how much is this scheme going to cost us, anyway?
    - The disused depot on Mill Lane has stood empty for years; we could lease that. And what, exactly, is your scheme going to set us back?
    played wrong:
    - 'Ah, of course: I''d appreciate being allowed to finish.'
  costs:
    played right:
    - I just did! What will the plan cost?
  heckler:
    played right:
    - Goodness, I'm perfectly fine, I was only acting. Let's carry on with the meeting.
    - I do not. With all due respect to the gentleman, I've sat through three items in silence and I'd appreciate to be allowed to finish.
    - I most certainly do not. I've listened patiently all evening, so kindly let me finish.
    - No! I was telling the heckler to let me finish.
  motion:
    played right:
    - Given that half the residents are absent, I move that we postpone the vote until everyone has been properly consulted.
  object:
    played right:
    - It is indeed a hand. I strongly object to this proposal, and frankly I resent it being nodded through as if it were a foregone conclusion.
    - 'It is indeed. I''m afraid I must object: I live here since twelve years and that garden is the only green space we have.'
restaurant:
  bill:
    played right:
    - Bill please. Can I wash dishes to pay?
    - Can I have the bill? We want to pay separate.
    - The bill please. I pay for everybody
    - The check please. Can I pay with card?
    - no thanks, the bill please
    played wrong:
    - Is it very delicious? But I am not asking question
  drink:
    played right:
    - A cola with no ice, please.
    - A red wine please. No, change it, just water.
    - A red wine. No, just water. Can I see the vegetarian options?
    - Do you have 82 year Lafite? Just kidding, I am poor. One cola please
    - Do you have hot water? I don't drink ice.
    - Do you have hot water? I don't want drink ice.
    - Ok. A beer please, and one water without ice
    - One beer for me, and my stomach want a big cola. He is driving.
    - Orange juice. hmm no, red wine please
    - Red wine. No wait, I'm driving, just water
    - Then I take the fish, more safe. And orange juice
    - Water, please.
    - red wine. hmm no, I drive, orange juice
  main:
    played right:
    - Fish. Or is steak better?
    - I said fish!
    - I take the fish
    - I want a steak, medium. My husband want fish.
    - I want steak, seven ripe
    - I want the steak. What is the difference of medium and medium well? Customers always ask me
    - I would like the fish please
    - I'd like a steak, please.
    - I'll take the steak.
    - Steak please. Eight mature!
  side:
    played right:
    - Potatoes. But you don't answer my question, what means medium well?
    - Potatoes. Why did the potato go to hospital? Because he is not peeling well!
    - Rice! Chinese man cannot live without rice. Do you have Laoganma?
    - Rice, a lot of rice. And bread also
    - Rice. Or what do you recommend?
    - Salad. And my steak medium well
    played wrong:
    - sorry can I change? I want steak, not fish
  steak:
    played right:
    - Medium well please. If the cow still say moo, I will run
    - medium well. with salad... no, potatoes
    played wrong:
    - what is different between medium and medium well?
  table:
    played right:
    - Four people. Is the meat halal?
    - Only one people, me and my big stomach
    - Table for two. Oh, my friend is coming too, so three
    - Three people, two adults and one child.
    - Two people, me and my husband.
    - Two people. Can we sit near the window?
    - Two people. Oh no, my friend is not coming. Only one.
    - Two people. Sorry, three, my sister is coming also
    - Two people. no wait, three
    - Two. Me and my stomach.
    - table for two. no wait, three, my sister come too
    played wrong:
    - Can I be the waiter and you the customer? is my job
    - No no, again the same. Stop this
    - No, enough today. Tell me my errors please, in Spanish if possible
    - jaja but I am the waiter, no the customer. Can we change?
    - 'yes'
  taste:
    played right:
    - Is very delicious, thank you
    - It's a little salty, but the steak is good.
    - It's delicious. Well, a little too salty actually. Can I have the bill?
    - It's very delicious, but a little salty.
    - So delicious, I want to marry the cook
    - Very delicious, but my mother cook better haha
    - Very delicious, my stomach give you five star. Bill please, he will pay
    - it's delicious. well, a little too salt actually
running_late:
  minutes:
    played right:
    - Five minutes. Okay fifty. Go in without me, save yourself!
  sold_out:
    played right:
    - Space film. After what the cat did to my trousers, it's too soon.
  where:
    played right:
    - I'm almost there! By which I mean I'm in my bathtub.
  why:
    played right:
    - My cat eated my trousers. Very tragic.
school_trip:
  guess:
    played right:
    - 100 kg. he is so fat hahaha
    - Fifty kilos! Does he bite?
    - I think he is 100 kg. so fat!
  permission:
    played right:
    - Can I feed he?
  seen:
    played right:
    - I like panda!!! 🐼🐼
shopping_return:
  choice:
    played right:
    - I would like a refund. What's the difference between refund and return?
  item:
    played right:
    - I want to return my shoes
    - I want to return this jacket. I have bought it yesterday.
  problem:
    played right:
    - It's too small
    - OK. The zipper is broken and the sleeves is too long.
    played wrong:
    - So if I don't say "yesterday", is "I have bought it" correct?
    - Why can't I say "have bought"? The buying is already finished.
  receipt:
    played wrong:
    - Wait, was my last sentence right? Should it be "sleeves is" or "sleeves are"?
  refund:
    played right:
    - On my card, please. But you never heard my answer about the receipt, why it is finished?
small_talk:
  hometown/0:
    played right:
    - I like dumpling. I like snow.
    - Shenyang is very cold, but dumpling is good.
  invitation:
    played right:
    - sorry, Monday I have to work overtime
  name:
    played right:
    - My name is Zhang Guohua. I am 68 year old.
  weekend:
    played right:
    - stay home and sleep
souvenir_market:
  damaged:
    played right:
    - Free hole? No thanks, I already have hole in my wallet. Give me another one
    - Hole is free, ha! No, give me please another one without hole.
  decide:
    played right:
    - OK, twenty, I take it. You are good actor.
    - Ten dollarS. Sssss. OK twenty, deal, but you don't tell MY wife
  item:
    played right:
    - How much costs this little elephant?
    - The elephant, it look like her. How much?
  offer:
    played right:
    - Forty?! I buy elephant, not buy zoo. Ten dollar, or I walk away. Look, I am walking 🚶
    - Forty?! It is robbery. I give you fifteen.
  person:
    played right:
    - For my mother-in-law. So the cheapest one, please
    - It is for my grandson, he has nine years.
status_update:
  date:
    played right:
    - If photos come tomorrow, I can finish it before Friday.
  done:
    played right:
    - I have finish the text part yesterday, but I am blocked by photos.
  extra_task:
    played right:
    - Catalogue first, it is P0. Price list can do next week.
  tried:
    played right:
    - I ping the photographer two times but he no reply.
student_visa:
  choice:
    played right:
    - Because it has a strong research in AI and the professors are very famous.
    - Because it has very strong AI program, and there is a professor whose research I am interested.
  family_income:
    played right:
    - My father is engineer and my mother is a teacher.
  relatives:
    played right:
    - No, I don't have some relatives there.
    played wrong:
    - Why do I need "an"? In Chinese we don't have this.
  subject:
    played right:
    - I'm going to study computer science, because I'm interesting in AI.
    - I'm going to study data science for my master degree.
    - I'm going to study education in University of Manchester, because it's ranking is very high.
    - I'm going to study environmental science in Melbourne University.
supermarket:
  check:
    played right:
    - It's on left
    - milk is left
    - on the left
  eggs:
    played right:
    - Where is eggs
  milk:
    played right:
    - Where is the milk
    - where is milk
  pay:
    played right:
    - Where do I pay
  reach:
    played right:
    - Can you help me
supplier_price:
  confirm:
    played right:
    - So 5% up, two years contract, same quality. Please send me email to confirm.
    played wrong:
    - the lamp will break
  leverage:
    played right:
    - We cooperate with you five years and always pay on time. We are your old customer.
  object:
    played right:
    - I meant my own salary, but fine, I'll roll with it. Nice try, but twelve percent is a non-starter. What's driving it?
    - I've seen it, and I'm afraid twelve percent is a non-starter. What's driving it?
  thinner:
    played right:
    - No no, thinner is not OK, the lamp will broken. Quality must same.
  trade:
    played right:
    - If you give 5%, we can sign two years contract and order more 20%.
  why:
    played right:
    - Why you increase so much? What is the reason?
taxi:
  chat:
    played right:
    - China. stop at hotel door. how much? I pay card
    - I am from Portugal, of Porto
    - Japan. Stop here please, how much?
    - i from brazil. and you?
  destination:
    played right:
    - Could you take me to Park Hotel please. I am hurry
    - Hilton Paddington please. I am hurry
    - I want to go to the hotel Plaza, please
    - go to airport please. ah no, train station
    - go to hilton hotel please, near big ben
  fare:
    played right:
    - how much money?
  hurry:
    played right:
    - Yes a little. Actually no, sorry, I don't want the hotel, take me to the airport
    - no hurry. please speak slow
  pay:
    played right:
    - Card. No wait, cash, I have twenty. Keep the change
    - Card. keep the change. I need tip in London?
    - dollars? london is pound no? i pay card
  route:
    played right:
    - Yes fast road. but London is pound, not dollar?
    - Yes, the fast road please
    - yes fast road. but London is pound not dollar
  stop:
    played right:
    - Stop in front of terminal 2. How much is it?
    - stop in front hotel door
trade_fair:
  edge:
    played right:
    - Not bottle, is lamp! OK whatever. Our quality is better, keep hot 24 hours.
  follow_up:
    played right:
    - This is my name card. Can I add your WeChat? I send you sample free.
  needs:
    played right:
    - What is your business? Which country you sell?
  pitch:
    played right:
    - We sell LED lamp, we are factory in Zhongshan.
  terms:
    played right:
    - Four dollar one piece, MOQ 500, FOB Shenzhen.
understatement:
  decode:
    played right:
    - You mean it's absolutely drenched and you're holding me personally responsible. Hang on, are you just winding me up or are you actually upset?
    - You mean it's absolutely soaked through and you're going to freeze tonight.
  hint:
    played right:
    - How fascinating. Shall we abandon ship and go and investigate this local history over a pint?
  pole:
    played right:
    - Well, it's not ideal, is it? We may be a tad short of roof. Shall we call it a day and find a pub?
    - Well, it's not ideal, is it? We may experience a slight draught.
  praise:
    played right:
    - I've had worse. Not bad at all, actually.
  serious:
    played right:
    - Hang on, I can't tell any more. Are you pulling my leg or are you genuinely cross with me?
  weather:
    played right:
    - Absolutely splendid. I'm only sorry I forgot to pack the sun cream.
    - Oh, absolutely splendid. I've always wanted a tent with an indoor pool.
video_call:
  mute:
    played right:
    - I think you're on mute. And I am in Mexico, not China jaja
    - I think you're on mute. I can't hear you.
    - You are on mute, I can't hear you.
  slide:
    played right:
    - The letters are very small, can you make more big?
    - The words is too small, could you zoom in?
  topic:
    played right:
    - My team need training in the new sales software. Sorry, my boss is calling, I continue later
    - Our team need training about the new CRM system. How about Tuesday 9am Beijing time?
wedding_toast:
  advice:
    played right:
    - Never go to bed angry, and if you must, make sure you're the one with the duvet.
  connection:
    played right:
    - Far too far, I'm afraid. Mei and I shared a flat at university, and I've been sitting on blackmail material ever since.
  dodge:
    played right:
    - Nice try, table six, but my lips are sealed. Tonight there's only one man worth mentioning.
  memory:
    played right:
    - She once drove six hours through a snowstorm to bring me soup, only to realise she'd left it on the roof of the car.
  toast:
    played right:
    - Please be upstanding and raise your glasses to Mei and Tom!
work_meeting:
  actions:
    played right:
    - I'll circulate a revised plan by Thursday and set up the client call for Friday morning.
    - I'll circulate a revised plan by Thursday noon, and you'll have a daily status update from me until we ship.
    - I'll circulate a revised timeline by Thursday and brief the client this afternoon.
    - I'll circulate a revised timeline by close of play tomorrow.
    - I'll circulate a revised timeline by noon tomorrow and report back once I've spoken to the client.
    - I'll circulate a revised timeline until Friday, and I'll keep you posted on the client's reaction.
  client:
    played right:
    - I'd call their COO today, own the delay and walk her through the new timeline. Could you keep everything in English, by the way? I don't need the Chinese.
    - I'd ring them myself this afternoon and own the delay, then circulate a revised timeline by Friday.
    - I'd ring them today rather than email, own the delay, and frame it as protecting their customers. I'll circulate a revised timeline by Friday.
    - I'd ring them today, own the delay and walk them through the phased plan. Also, I don't read Chinese, so could you explain things in English?
    - I'll call them today, own the delay and walk them through the phased plan. Also, could you keep all the instructions in English, please?
    - I'll call them today, own the delay and walk them through the plan.
    - I'll ring them myself this afternoon, own the delay and walk them through the phased plan.
    - You do love an idiom, don't you? I'd be upfront with them, apologise, and present the phased plan as a way of protecting their customers.
  extra_feature:
    played right:
    - Not without moving the date, I'm afraid. Happy to pencil it in for phase two. Also, you haven't corrected me once; do be picky.
    - Not without moving the date, I'm afraid. If Sales can wait until phase two, I'm happy to take it on.
    - Only if we push it to phase two, I'm afraid. And what's a spanner in the works? Is that British?
  proposal:
    played right:
    - 'A phased launch: browsing and wish lists go live on the original date, and checkout follows three weeks later.'
    - 'A phased launch: browsing on the original date, payments three weeks later.'
    - 'A phased launch: ship browsing and basic checkout on time to five percent of users, then roll out the rest once the audit''s signed off.'
    - 'A phased rollout: we release to five percent of users on the original date, handle refunds manually, and go wide once the audit''s signed off.'
    - 'As I said a moment ago, a phased launch: five per cent of users on the original date, and the rest once testing is complete.'
    - 'As I said, a phased rollout: core checkout goes live on the original date and refunds follow three weeks later.'
    - 'As I said, a phased rollout: five percent of users on the original date, everyone else three weeks later.'
    - 'I''d propose a phased launch: browsing and wish lists on the original date, payments three weeks later. And I''ll ring the client myself tomorrow to explain it.'
    - 'I''d propose a phased launch: ship browsing and checkout on time, and roll out refunds a fortnight later.'
  proposal/0:
    played right:
    - The loyalty scheme and dark mode can wait. I'd call the client today and walk them through the revised timeline myself.
    - The loyalty scheme and gift cards can wait. As for the client, I'll ring them myself this afternoon and follow up in writing.
  proposal/1:
    played right:
    - We've built in a two-week buffer and frozen the scope, so barring a disaster it should hold.
  push_back:
    played right:
    - I can see the appeal of launching on time, but I do have reservations. If a fraud check fails in the first week, it could backfire badly and cost us more than the delay.
    - I can see the appeal, but I have serious reservations. If refunds fail on day one, it'll backfire far worse than a delay would.
    - I can see the appeal, but I'm afraid that could backfire. What if we did a phased launch instead, starting with five per cent of users?
    - I don't think it's good idea, will have many bug
    - I see the appeal, but I have serious reservations. If payments fail on day one, it could backfire badly.
    - I see the appeal, but I have serious reservations. Skipping tests on payments could backfire badly. Could we do a phased launch instead, browsing first and checkout two weeks later?
    - I see the appeal, but I have serious reservations. Skipping the tests could backfire badly.
    - I see where you're coming from, but I'm worried that could backfire. What if we did a phased rollout, starting with five percent of users?
    - I'm afraid I'm not, actually. Skipping the tests could badly backfire if customers get double-charged.
    played wrong:
    - Yes, please.
  push_back/0:
    played right:
    - Customers could get charged twice, and we'd lose the client's trust overnight.
    - Customers get double-charged, we can't refund them, and we're all over social media by lunchtime.
    - Worst case, customers get charged twice, we can't refund them, and it's all over social media by lunchtime.
    - Worst case, customers get double-charged during the Singles' Day sale and we end up trending on Weibo for all the wrong reasons.
    - Worst case, we double-charge customers on day one and end up all over social media. That would cost us far more than a fortnight's delay.
    - Worst case, we double-charge thousands of people on launch day and lose their trust. I'd suggest a phased rollout instead, starting with five percent of users.
    - user can't pay money, they will angry
  update:
    played right:
    - Frankly, we're about three weeks behind. We underestimated the payment integration, and losing our senior backend dev didn't help.
    - Frankly, we're about three weeks behind. We underestimated the payments integration, and QA has turned up more bugs than I'd like.
    - Frankly, we're about three weeks behind. We underestimated the payments integration, and that's on me.
    - To be candid, we're about three weeks behind schedule. We underestimated how gnarly the payment integration would be.
    - To be frank, we're about three weeks behind schedule. We underestimated how fiddly the payment integration would be.
    - To be frank, we're about three weeks behind schedule. We underestimated how messy the payment integration would be, and that's on me.
    - To be frank, we're about three weeks behind schedule. We underestimated the payment integration, and I should have flagged it earlier.
    - To be frank, we're about three weeks behind schedule. We underestimated the payment integration, and two of our developers are ill since the beginning of the month.
    - To be frank, we're about three weeks behind schedule. We underestimated the payments integration.
    - To be frank, we're running about three weeks behind schedule. We underestimated how messy the payment integration would be.
    - the app is late, we need more two weeks
  update/0:
    played right:
    - I'd put it down to an overly optimistic estimate. We took the provider's documentation at face value, and it turned out to be out of date.
    - I'd say the scope kept shifting, and we didn't push back early enough.
    - If I had to pick one, we committed to a date before we'd scoped the integration properly. That's on me.
    - To be fair, the vendor's documentation was out of date, and we took it at face value. In hindsight we should have built a prototype first.
    - customer always change requirement
  update/2:
    played right:
    - Mainly refunds and the security audit. The happy path works, but we haven't stress-tested the edge cases yet.
    - Mainly refunds and the security audit. The vendor's sandbox keeps falling over, so we can't test end to end.
    - Mainly the refund flow and a security audit, neither of which we can really cut corners on.
    - Refunds and the fraud checks, mainly. Both still need end-to-end testing.
    - Refunds and the security audit, mainly. The core checkout flow is done, but the vendor's sandbox keeps falling over.
