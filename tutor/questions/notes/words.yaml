# Words that Chinese speakers often confuse. Model-written. `Note` explains the fields.
dish_plate:
  words: [dish, plate, bowl]
  en: A plate is the flat thing that you eat from, and a bowl is deep. A dish is usually the food itself, though it can also be what the food is served in.
  zh: plate 是盘子，bowl 是碗；dish 多指“一道菜”，也可以指盛菜的碟子。
  examples:
    - This dish is delicious. | 这道菜很好吃。
    - Could I have a clean plate? | 能给我一个干净的盘子吗？
    - A bowl of rice, please. | 请来一碗米饭。
meal_food:
  words: [meal, food, dish, dinner]
  en: Food is anything that you eat. A meal is breakfast, lunch or dinner, and dinner is usually the evening one. A dish is one thing on the menu.
  zh: food 泛指食物；meal 是一顿饭；dinner 通常指晚饭；dish 是一道菜。
  examples:
    - I love Chinese food. | 我爱吃中餐。
    - Enjoy your meal! | 请慢用！
bill_check:
  words: [bill, check, receipt, invoice]
  en: In a restaurant, the bill (British) or check (American) shows what you must pay. A receipt shows that you have paid. An invoice is a company's bill.
  zh: 餐厅的账单，英式说 bill，美式说 check；receipt 是付款后的小票；invoice 是公司开的付款单据。
  examples:
    - Can I have the bill, please? | 请结账。
    - Could I have a receipt? | 能给我一张小票吗？
    - Check, please. | 买单。
steak:
  words: [rare, medium rare, medium, medium well, well done]
  en: From least cooked to most, a steak is rare, medium rare, medium, medium well or well done.
  zh: 牛排从生到熟依次是：rare 一分熟，medium rare 三分熟，medium 五分熟，medium well 七分熟，well done 全熟。
  examples:
    - I'd like it medium rare. | 我要三分熟。
    - Well done, please. | 请做全熟。
steak_beef:
  words: [steak, beef, meat]
  en: Meat comes from any animal, and beef from a cow. A steak is a thick slice, usually of beef.
  zh: meat 泛指肉，beef 是牛肉，steak 通常指牛排。
  examples:
    - I don't eat meat. | 我不吃肉。
    - I like beef noodles. | 我喜欢牛肉面。
vegetarian_vegan:
  words: [vegetarian, vegan, vegetable]
  en: A vegetarian eats no meat or fish. A vegan eats no eggs or milk either. A vegetable is a plant that we eat.
  zh: vegetarian 不吃肉和鱼；vegan 连蛋、奶也不吃；vegetable 是蔬菜。
  examples:
    - I'm a vegetarian. | 我吃素。
    - I like vegetables. | 我喜欢吃蔬菜。
dessert_desert:
  words: [dessert, desert]
  en: Dessert, stressed at the end, is sweet food after a meal. A desert, stressed at the start, is dry land.
  zh: dessert 是甜点，重音在后；desert 是沙漠，重音在前。
  examples:
    - What's for dessert? | 甜点是什么？
    - It's hot in the desert. | 沙漠里很热。
chips:
  words: [chips, fries, crisps]
  en: Hot sticks of potato are chips in Britain and fries in America. The thin, cold ones are crisps in Britain and chips in America.
  zh: 薯条，英式叫 chips，美式叫 fries；薯片，英式叫 crisps，美式叫 chips。
  examples:
    - Fish and chips, please. | 请来一份炸鱼薯条。
    - I'd like some fries. | 我要一份薯条。
hot_spicy:
  words: [hot, spicy]
  en: “Hot” can be about temperature or chilli. “Spicy” is only about taste.
  zh: hot 既可以是“烫、热”，也可以是“辣”；spicy 只指味道辛辣。
  examples:
    - The soup is too hot to eat. | 汤太烫了，没法喝。
    - I like spicy food. | 我喜欢吃辣。
cup_glass:
  words: [cup, glass, mug]
  en: A cup is usually for hot drinks, and a mug is a big cup. A glass is made of glass, and is usually for cold drinks.
  zh: cup 多用来装热饮，mug 是马克杯；glass 是玻璃杯，多装冷饮。
  examples:
    - A cup of tea, please. | 请来一杯茶。
    - Can I have a glass of water? | 能给我一杯水吗？
to_go:
  words: [for here, to go, takeaway, take away, takeout]
  en: “For here” means that you eat or drink in the shop. “To go” (American) and “to take away” (British) mean that you take it with you.
  zh: for here 是堂食；to go（美式）和 to take away（英式）是带走。
  examples:
    - A latte to go, please. | 一杯拿铁，带走。
    - For here, please. | 在这儿喝。
eat_have:
  words: [eat, have, drink, take]
  faults: [eat medicine, eat the medicine, eat some medicine, eat pills, drink medicine]
  en: You eat food and drink drinks. “Have” does for both, and is usual for meals and orders. For medicine, say “take”.
  zh: eat 是吃，drink 是喝；have 两者都行，说三餐和点餐时最常用。“吃药”要说 take。
  examples:
    - I'll have the fish. | 我要鱼。
    - Take this medicine twice a day. | 这药一天吃两次。
    - I don't eat pork. | 我不吃猪肉。
cook_chef:
  words: [cook, cooker, chef]
  en: A cook is a person who cooks, and a chef is a trained one in a restaurant. A cooker is a machine.
  zh: cook 是做饭的人，chef 是餐厅的专业厨师；cooker 是炉具，不是人。
  examples:
    - My father is a good cook. | 我爸爸很会做饭。
    - I bought a rice cooker. | 我买了个电饭锅。
borrow_lend:
  words: [borrow, lend]
  faults: [borrow me]
  en: You borrow something from someone. They lend it to you.
  zh: borrow 是借入（borrow … from），lend 是借出（lend … to）。
  examples:
    - Can I borrow your pen? | 我能借你的笔吗？
    - Can you lend me your pen? | 你能把笔借给我吗？
    - I borrowed it from a friend. | 我是向朋友借的。
bring_take:
  words: [bring, take, carry, fetch]
  en: “Bring” is towards the speaker, and “take” is away. “Carry” is to hold while moving, and “fetch” is to go and bring back.
  zh: bring 是带来，take 是带走；carry 是提着、拿着，不分方向；fetch 是去取来。
  examples:
    - Please bring me the menu. | 请把菜单拿给我。
    - Take an umbrella with you. | 带把伞去。
come_go:
  words: [come, go]
  en: “Come” is towards the speaker or the listener. “Go” is to anywhere else.
  zh: come 是朝说话人或听话人那里去，go 是去别处。所以别人叫你时，回答 I'm coming。
  examples:
    - Can you come to my party? | 你能来参加我的聚会吗？
    - I go to work at eight. | 我八点去上班。
say_tell:
  words: [say, tell, speak, talk]
  faults: [say me, said me, say english]
  en: You say words, and tell a person something. You speak a language. You talk or speak to someone about something.
  zh: say 后面接说的内容；tell 后面接人（告诉某人）；speak 接语言；talk 是交谈（talk to/about）。
  examples:
    - Can you tell me the price? | 能告诉我价格吗？
    - She said hello. | 她打了个招呼。
    - I speak a little English. | 我会说一点英语。
    - Let's talk about it. | 我们谈谈吧。
look_see:
  words: [look, look at, see, watch, read]
  faults: [look tv, look a book, look book]
  en: You see without trying, look at something on purpose, and watch something that moves. You read a book.
  zh: see 是看见；look (at) 是有意去看；watch 是观看活动的东西，如电视、比赛；看书用 read。
  examples:
    - Look at this photo. | 看看这张照片。
    - I can't see the sign. | 我看不见指示牌。
    - I watch TV after dinner. | 我晚饭后看电视。
hear_listen:
  words: [hear, listen, listen to]
  faults: [listen music]
  en: You hear without trying. You listen on purpose, and it takes “to” before an object.
  zh: hear 是听见；listen 是有意去听，接宾语要加 to。
  examples:
    - I can't hear you. | 我听不见你说话。
    - I like listening to music. | 我喜欢听音乐。
find_look_for:
  words: [find, look for, looking for, search]
  en: You look for something, or search for it, while you don't have it. You find it when you succeed.
  zh: look for、search for 是“找”的过程，find 是“找到”的结果。
  examples:
    - I'm looking for the station. | 我在找车站。
    - I found my key. | 我找到钥匙了。
make_do:
  words: [make, do]
  faults: [do a mistake, make homework, make my homework]
  en: You make something new, such as food, a plan or a mistake. You do work and activities.
  zh: make 侧重做出某样东西（饭、计划、错误）；do 侧重做事、做活动。
  examples:
    - I made a cake. | 我做了个蛋糕。
    - I'm doing my homework. | 我在做作业。
    - Everyone makes mistakes. | 人人都会犯错。
open_turn_on:
  words: [open, close, turn on, turn off, turn]
  faults: [open the light, close the light, open the tv, close the tv, open the air conditioner]
  en: You open and close a door or a box. You turn a light or a machine on and off.
  zh: 门、窗、盒子用 open、close；灯和电器的“开、关”用 turn on、turn off。
  examples:
    - Please turn on the light. | 请开灯。
    - Can I open the window? | 我能开窗吗？
play_phone:
  faults: [play phone, play my phone, play the phone]
  en: You play a game, but you use a phone, or are on it.
  zh: play 后面接游戏；“玩手机”要说 be on my phone 或 play with my phone。
  examples:
    - I'm always on my phone. | 我总在玩手机。
    - I play games on my phone. | 我在手机上玩游戏。
learn_study:
  words: [learn, study, teach]
  en: To study is to spend time on a subject. To learn is to come to know it. To teach is to help someone else to learn.
  zh: study 强调学习的过程，learn 强调学会；teach 是教。
  examples:
    - I study English every day. | 我每天学英语。
    - I learned to swim last year. | 我去年学会了游泳。
know_meet:
  words: [know, meet, understand]
  faults: [nice to know you]
  en: You meet someone for the first time, and after that you know them. You know a fact, and understand a meaning or a reason.
  zh: 初次“认识”用 meet，已经认识用 know；know 也是“知道”，understand 是“听懂、理解”。
  examples:
    - Nice to meet you. | 很高兴认识你。
    - I know her well. | 我和她很熟。
spend_cost:
  words: [spend, cost, pay, take]
  en: A person spends time or money, and pays for something. A thing costs money. A task takes time.
  zh: 人作主语用 spend（花时间或钱）、pay for（付钱）；物作主语用 cost；“做某事花多久”用 it takes。
  examples:
    - It costs ten dollars. | 这个十美元。
    - I spent ten dollars on lunch. | 我午饭花了十美元。
    - It takes ten minutes. | 要十分钟。
price_fee:
  words: [price, cost, fee, fare, charge]
  en: A price or cost is what you pay for a thing. A fee or charge is for a service. A fare is for a journey.
  zh: price 是商品的价格，cost 是花费；fee、charge 是服务费用；fare 是车费、票价。
  examples:
    - What's the price of this jacket? | 这件夹克多少钱？
    - How much is the bus fare? | 公交车费是多少？
wear_put_on:
  words: [wear, put on, dress]
  en: “Put on” is the action, and “wear” is having it on. You dress a person, or get dressed.
  zh: put on 是“穿上”的动作，wear 是“穿着”的状态；dress 后面接人，get dressed 是穿好衣服。
  examples:
    - Put on your coat. | 把外套穿上。
    - She is wearing a red coat. | 她穿着红外套。
fit_suit:
  words: [fit, suit, match]
  en: Clothes fit when the size is right, suit you when they look good on you, and match when they go well together.
  zh: fit 是大小合身，suit 是款式、颜色适合某人，match 是两样东西相配。
  examples:
    - This jacket doesn't fit. | 这件夹克不合身。
    - Blue suits you. | 蓝色很适合你。
refund_exchange:
  words: [refund, exchange, return]
  en: To return something is to take it back. Then you get a refund (your money) or an exchange (another one).
  zh: return 是退货；refund 是退款；exchange 是换货。
  examples:
    - I'd like a refund. | 我想退款。
    - Can I exchange it for a bigger one? | 能换一件大一点的吗？
arrive_reach:
  words: [arrive, reach, get to, arrive at, arrive in]
  faults: [arrive to]
  en: All mean the same, but you arrive at a building or in a city, get to a place, and reach a place with no preposition.
  zh: 都是“到达”：arrive at 接小地点，arrive in 接城市、国家；get to 最口语；reach 后面直接接地点。
  examples:
    - We arrived in London at six. | 我们六点到了伦敦。
    - How do I get to the station? | 去车站怎么走？
live_stay:
  words: [live, stay]
  en: You live in your home. You stay somewhere for a short time, as in a hotel.
  zh: live 是长期居住；stay 是短期暂住，住酒店用 stay。
  examples:
    - I live in Chengdu. | 我住在成都。
    - I'm staying at a hotel. | 我住在酒店。
forget_leave:
  words: [forget, leave, lose]
  en: You forget to bring something. If you say where it is, you left it there. If you can't find it, you have lost it.
  zh: forget 是忘了带；“落在某处”用 leave；找不到了用 lose。
  examples:
    - I left my bag in the taxi. | 我把包落在出租车上了。
    - I forgot my passport. | 我忘带护照了。
hope_wish:
  words: [hope, wish]
  en: You hope for what is possible. You wish for what is not true or not likely, and you also wish someone luck.
  zh: hope 用于可能实现的事；wish 用于不太可能的事，也用于祝福。
  examples:
    - I hope you can come. | 我希望你能来。
    - I wish I could fly. | 我要是会飞就好了。
book_order:
  words: [book, reserve, order, booking, reservation]
  en: You book or reserve a room, a table or a seat, and then have a booking or a reservation. You order food or goods.
  zh: 订房间、订位用 book 或 reserve，名词是 booking、reservation，意思相同；点餐、订货用 order。
  examples:
    - I booked a room for tonight. | 我订了今晚的房间。
    - Are you ready to order? | 可以点餐了吗？
rooms:
  words: [single, double, twin, single room, double room, twin room]
  en: A single room is for one person. A double has one big bed, and a twin has two beds.
  zh: single 是单人间；double 是大床房；twin 是双床房。
  examples:
    - I'd like a double room. | 我要一间大床房。
    - Do you have a twin room? | 有双床房吗？
check_in:
  words: [check in, check out]
  en: You check in when you arrive at a hotel or an airport. You check out when you leave a hotel.
  zh: check in 是办理入住或值机；check out 是退房。
  examples:
    - I'd like to check in. | 我要办理入住。
    - What time do I have to check out? | 我最晚几点退房？
luggage:
  words: [luggage, baggage, suitcase, bag]
  en: Luggage and baggage both mean all your bags, and cannot be counted. A bag or a suitcase (a case for clothes) can.
  zh: luggage 和 baggage 都是行李的总称，不可数；bag（包）和 suitcase（行李箱）可数。
  examples:
    - I have two suitcases. | 我有两个行李箱。
    - Where is my luggage? | 我的行李在哪儿？
seats:
  words: [window, aisle, window seat, aisle seat]
  en: A window seat is by the window. An aisle seat is by the path between the seats. The “s” in aisle is silent.
  zh: window seat 靠窗，aisle seat 靠过道。aisle 里的 s 不发音。
  examples:
    - A window seat, please. | 请给我靠窗的座位。
    - I prefer the aisle. | 我更喜欢靠过道。
sit_seat:
  words: [sit, seat]
  en: “Sit” is the verb. A seat is the place where you sit.
  zh: sit 是动词“坐”，seat 是名词“座位”。
  examples:
    - Can I sit here? | 我能坐这儿吗？
    - Is this seat free? | 这个座位有人吗？
passport_visa:
  words: [passport, visa]
  en: A passport is from your own country, and shows who you are. A visa is another country's permission to enter.
  zh: passport 是本国发的护照；visa 是别国发的签证。
  examples:
    - Here is my passport. | 这是我的护照。
    - I have a student visa. | 我持学生签证。
trip_travel:
  words: [trip, travel, journey, tour]
  en: “Travel” is mostly a verb. A trip is going somewhere and back, a journey is the way there, and a tour visits several places.
  zh: travel 多作动词；trip 是一次往返的出行；journey 指路途；tour 是游览。
  examples:
    - I like to travel. | 我喜欢旅行。
    - I'm here on a business trip. | 我来这儿出差。
british_american:
  words: [flat, apartment, lift, elevator, holiday, vacation, film, movie, shop, store, underground, subway, taxi, cab]
  en: Both varieties are right. British flat, lift, holiday, film, shop and underground are American apartment, elevator, vacation, movie, store and subway. A cab is a taxi.
  zh: 这是英式和美式的区别，都对：flat/apartment 公寓，lift/elevator 电梯，holiday/vacation 假期，film/movie 电影，shop/store 商店，underground/subway 地铁。cab 就是 taxi。
  examples:
    - I live in a small flat. | 我住在一套小公寓里。
    - We're on vacation. | 我们在度假。
toilet:
  words: [toilet, restroom, bathroom, washroom, wc]
  en: In Britain, ask for the toilet. In America, say restroom or bathroom; in Canada, washroom. “WC” is mostly seen on signs.
  zh: 英国说 toilet，美国说 restroom 或 bathroom，加拿大说 washroom。WC 多见于标牌，口语里很少说。
  examples:
    - Excuse me, where is the restroom? | 请问洗手间在哪儿？
    - Can I use the toilet? | 我能用一下洗手间吗？
house_home:
  words: [house, home, family]
  en: A house is a building. Home is where you live, and your family is the people.
  zh: house 是房子，home 是家，family 是家人。
  examples:
    - I'm going home. | 我要回家了。
    - There are four people in my family. | 我家有四口人。
job_work:
  words: [job, work, career]
  en: A job is one position, and can be counted. Work cannot, and is also a verb. A career is your working life.
  zh: job 是一份工作，可数；work 表示工作时不可数，也作动词；career 是职业生涯。
  examples:
    - I'm looking for a job. | 我在找工作。
    - I have a lot of work today. | 我今天工作很多。
salary_wage:
  words: [salary, wage, income]
  en: A salary is fixed pay for a month or year. A wage is paid by the hour or week. Income is all the money that you get.
  zh: salary 是月薪或年薪；wage 是按小时或按周算的工资；income 是全部收入。
  examples:
    - My salary is paid every month. | 我的工资按月发。
    - The hourly wage is twelve dollars. | 时薪是十二美元。
problem_question:
  words: [problem, question]
  en: You ask and answer a question. A problem is something wrong, which you solve.
  zh: question 是要回答的问题；problem 是要解决的麻烦或难题。
  examples:
    - Can I ask a question? | 我能问个问题吗？
    - There's a problem with my room. | 我的房间有点问题。
customer_guest:
  words: [customer, client, guest, passenger]
  en: Shops have customers, and professionals have clients. Hotels and homes have guests. Buses and planes have passengers.
  zh: customer 是顾客，client 是专业服务的客户，guest 是酒店或家里的客人，passenger 是乘客。
  examples:
    - The shop is full of customers. | 店里满是顾客。
    - Breakfast is free for guests. | 住客可免费用早餐。
ill_sick:
  words: [ill, sick]
  en: Both mean not well. “Sick” is usual in America. In Britain, “I feel sick” often means that you may vomit.
  zh: 都表示生病。美式常用 sick；英式里 feel sick 常指恶心想吐。
  examples:
    - I was ill last week. | 我上周病了。
    - I feel sick. | 我不舒服（想吐）。
hurt_pain:
  words: [hurt, pain, ache, sore]
  faults: [is paining, very pain, throat is pain, head is pain, back is pain, stomach is pain, leg is pain]
  en: “Hurt” is a verb, and “pain” a noun. An ache is a dull pain that lasts. “Sore” is an adjective.
  zh: hurt 是动词，pain 是名词；ache 是持续的隐痛；sore 是形容词。
  examples:
    - My back hurts. | 我背疼。
    - I have a pain in my chest. | 我胸口疼。
    - I have a sore throat. | 我嗓子疼。
medicine:
  words: [medicine, tablet, pill]
  en: Medicine is anything that you take to get well. Tablets and pills are small, solid pieces of it.
  zh: medicine 泛指药；tablet、pill 是药片、药丸。
  examples:
    - Did you take your medicine? | 你吃药了吗？
    - Take two tablets a day. | 一天吃两片。
since_for:
  words: [since, for, ago]
  names: [since, ago]
  en: “Since” gives the moment when something began, and “for” how long it lasts. “Ago” counts back from now, with the simple past.
  zh: since 接开始的时间点，for 接持续的时间段；ago 是“……以前”，和一般过去时连用。
  examples:
    - I've been here since Monday. | 我从周一起就在这儿。
    - I've been here for three days. | 我来这儿三天了。
    - I arrived three days ago. | 我三天前到的。
ago_before:
  words: [ago, before]
  en: “Ago” counts back from now, and follows a length of time. “Before” is earlier than some other time or event.
  zh: ago 是从现在往回算，放在时间段后面；before 是在某个时间或某件事之前。
  examples:
    - It started two days ago. | 两天前开始的。
    - Wash your hands before dinner. | 饭前要洗手。
from:
  words: [come from, be from, am from, i come from, i am from, i'm from]
  faults: [i am come from, i'm come from]
  en: “I come from” and “I'm from” mean the same, and “I'm from” is more usual. Use one or the other, never “am” with “come”.
  zh: I come from 和 I'm from 意思一样，后者更常用。两种只能选一种，am 和 come 不能连用。
  examples:
    - I'm from China. | 我来自中国。
    - She comes from Xi'an. | 她来自西安。
to_for:
  words: [to, for]
  names: [for]
  en: “To” shows where something goes, or comes before a verb. “For” shows who or what something is meant for, or how long it lasts.
  zh: to 表示方向，或放在动词原形前；for 表示“给谁、为了什么”，或持续多久。
  examples:
    - A table for two, please. | 请给我一张两人桌。
    - I'm going to the airport. | 我要去机场。
    - I'm staying for a week. | 我住一个星期。
by_with:
  words: [by, with]
  names: [by, with]
  en: “By” gives a way of doing something, with no article, as in “by bus”. “With” gives a tool or a companion. Note “by card” but “in cash”.
  zh: by 表示方式，后面不加冠词，如 by bus；with 表示工具或“和……一起”。刷卡是 by card，付现金是 in cash。
  examples:
    - Can I pay by card? | 可以刷卡吗？
    - I'm here with my family. | 我和家人一起来的。
by_until:
  words: [by, until, till]
  names: [until]
  en: “By” means no later than. “Until”, or “till”, means that something goes on up to then.
  zh: by 是“最晚在……之前”；until、till 是“一直到……”。
  examples:
    - Please finish it by Friday. | 请在周五前完成。
    - I'm here until Friday. | 我在这儿待到周五。
in_time:
  words: [in time, on time]
  en: “On time” is at the planned time. “In time” is before it is too late.
  zh: on time 是准时，in time 是及时、来得及。
  examples:
    - The train left on time. | 火车准点发车。
    - We arrived in time for dinner. | 我们赶上了晚饭。
near:
  words: [near, next to, beside, opposite, in front of, behind]
  en: “Near” is not far from. “Next to” and “beside” are right at the side. “Opposite” is facing, across a street. “In front of” is the reverse of “behind”.
  zh: near 是附近；next to、beside 是紧挨着；opposite 是对面；in front of 是前面，behind 是后面。
  examples:
    - The bank is next to the school. | 银行在学校旁边。
    - Is there a bank near here? | 附近有银行吗？
across_through:
  words: [across, through, cross, along]
  en: “Across” is from one side to the other, and “cross” is its verb. “Through” is by the inside, and “along” follows a line.
  zh: across 是横过（动词是 cross）；through 是从里面穿过；along 是沿着。
  examples:
    - Walk across the bridge. | 走过那座桥。
    - Go through the park. | 穿过公园。
street_road:
  words: [street, road, way]
  en: A street is in a town, with buildings along it. A road can be anywhere. The way is how you get somewhere.
  zh: street 是城里的街道，road 泛指道路，way 是去某处的路线。
  examples:
    - I live on this street. | 我住在这条街上。
    - Is this the way to the station? | 去车站是这么走吗？
some_any:
  words: [some, any, something, anything]
  names: [some, any]
  en: Use “some” in statements, offers and requests. Use “any” in negatives and most other questions.
  zh: some 用于肯定句，以及提议和请求；any 用于否定句和一般的疑问句。something、anything 同理。
  examples:
    - Can I have some water? | 能给我点水吗？
    - I don't have any cash. | 我没有现金。
    - Do you have any questions? | 你有问题吗？
few_little:
  words: [few, a few, little, a little, fewer, less]
  en: “A few” and “fewer” go with plurals; “a little” and “less” with what cannot be counted. Without “a”, few and little mean almost none.
  zh: a few、fewer 接可数名词复数；a little、less 接不可数名词。不带 a 的 few、little 表示“几乎没有”。
  examples:
    - I have a few questions. | 我有几个问题。
    - Just a little sugar, please. | 请只放一点糖。
too_also:
  words: [too, also, either, as well]
  names: [also, too]
  en: “Also” goes in the middle of a sentence; “too” and “as well” go at the end. After a negative, use “either”. Before an adjective, “too” means more than is good.
  zh: also 放句中，too、as well 放句末；否定句的“也”用 either。too 放在形容词前是“太”。
  examples:
    - I like it too. | 我也喜欢。
    - I don't like it either. | 我也不喜欢。
    - I also speak French. | 我也会说法语。
too_very:
  words: [too, very, so]
  en: “Very” and “so” only make a word stronger. “Too” means that it is a problem.
  zh: very、so 只是加强程度；too 表示“太……了”，已经过头。
  examples:
    - It's very big. | 它很大。
    - It's too big for me. | 对我来说太大了。
good_well:
  words: [good, well, fine]
  en: “Good” describes a thing or person, and “well” describes how you do something. “Well” and “fine” can also mean healthy, and “fine” can mean OK.
  zh: good 是形容词，well 是副词，修饰动作；well 和 fine 也可表示身体好，fine 还表示“可以”。
  examples:
    - Your English is good. | 你的英语很好。
    - You speak English well. | 你英语说得很好。
fun_funny:
  words: [fun, funny]
  en: You enjoy what is fun. You laugh at what is funny.
  zh: fun 是好玩，funny 是好笑。
  examples:
    - The party was fun. | 聚会很好玩。
    - That joke is funny. | 那个笑话很好笑。
big_large:
  words: [big, large]
  en: They mean the same. “Big” is more common in speech, and “large” is the word for sizes of drinks and clothes.
  zh: 意思一样。big 更口语；饮料、衣服的大号用 large。
  examples:
    - A large coffee, please. | 请来一杯大杯咖啡。
    - It's a big city. | 这是个大城市。
small_little:
  words: [small, little]
  en: “Small” is only about size. “Little” often adds a warm feeling, and “a little” means not much.
  zh: small 只说大小；little 常带喜爱的感情，a little 还表示“一点”。
  examples:
    - This shirt is too small. | 这件衬衫太小了。
    - What a lovely little dog! | 多可爱的小狗！
tall_high:
  words: [tall, high]
  en: People, trees and buildings are tall. Mountains, prices and things far above the ground are high.
  zh: 人、树、楼的高用 tall；山、价格和离地面的高用 high。
  examples:
    - He is very tall. | 他很高。
    - The price is too high. | 价格太高了。
fast_quick:
  words: [fast, quick, quickly, soon]
  en: “Fast” is about speed. “Quick” and “quickly” are about taking little time. “Soon” is a short time from now.
  zh: fast 指速度快；quick、quickly 指用时短；soon 是“不久”。
  examples:
    - It's a fast train. | 这是快车。
    - Can I ask a quick question? | 我能问个简短的问题吗？
alone_lonely:
  words: [alone, lonely]
  en: “Alone” is with nobody else. “Lonely” is feeling sad about that.
  zh: alone 是独自一人；lonely 是感到孤独。
  examples:
    - I live alone. | 我一个人住。
    - I sometimes feel lonely. | 我有时觉得孤独。
hard_hardly:
  words: [hard, hardly, difficult]
  en: “Hard” means difficult, or with a lot of effort. “Hardly” means almost not.
  zh: hard 是“难的”（同 difficult）或“努力地”；hardly 是“几乎不”。
  examples:
    - She works hard. | 她工作很努力。
    - I can hardly hear you. | 我几乎听不见你说话。
convenient:
  words: [convenient, available, free]
  faults: [are you convenient, i am convenient, you are convenient]
  en: A time or place is convenient. A person is free or available. “Free” also means at no cost.
  zh: convenient 形容时间、地点方便，不能形容人；人有空用 free 或 available。free 也表示免费。
  examples:
    - Is Monday convenient for you? | 你周一方便吗？
    - Are you free on Monday? | 你周一有空吗？
other_another:
  words: [other, another, the other, others]
  en: “Another” is one more. “The other” is the second of two. “Other” goes before a plural, and “others” stands alone.
  zh: another 是再一个、另一个；the other 是两个中的另一个；other 后接复数名词；others 单独用。
  examples:
    - Can I have another cup? | 能再来一杯吗？
    - Do you have other colours? | 有别的颜色吗？
this_that:
  words: [this, that, these, those]
  names: [this, that, these, those]
  en: “This” is near, and “that” is further away. Their plurals are “these” and “those”.
  zh: this 指近处的，that 指远处的；复数分别是 these、those。
  examples:
    - This is my bag. | 这是我的包。
    - Those shoes are nice. | 那双鞋不错。
what_which:
  words: [what, which]
  names: [which]
  en: “Which” chooses among a few known things. “What” is open.
  zh: which 是在有限的几个里选；what 没有限定范围。
  examples:
    - Which do you want, tea or coffee? | 你要茶还是咖啡？
    - What do you want to drink? | 你想喝什么？
each_every:
  words: [each, every, all]
  en: “Each” takes them one at a time, and “every” as a whole group; both go with a singular. “All” goes with a plural or an uncountable noun.
  zh: each 强调每一个个体，every 强调全部，都接单数；all 接复数或不可数名词。
  examples:
    - I run every day. | 我每天跑步。
    - Each room has a TV. | 每个房间都有电视。
already_yet:
  words: [already, yet, still]
  names: [already, yet, still]
  en: “Already” is sooner than expected. “Yet” ends a question or a negative. “Still” means that something goes on.
  zh: already 是“已经”；yet 用在疑问句和否定句末尾，“还（没）”；still 是“仍然”。
  examples:
    - I've already paid. | 我已经付过了。
    - I haven't decided yet. | 我还没决定。
    - I'm still waiting. | 我还在等。
used_to:
  words: [used to, be used to, get used to]
  en: “Used to do” is a past habit. “Be used to doing” means that it feels normal now, and “get used to” that it is becoming so.
  zh: used to do 是“过去常常”；be used to doing 是“习惯于”；get used to 是“逐渐习惯”。
  examples:
    - I used to live in Wuhan. | 我以前住在武汉。
    - I'm used to getting up early. | 我习惯早起。
been_gone:
  words: [been, gone, have been, have gone, have been to, have gone to, has been to, has gone to]
  en: Someone who has been to a place is back. Someone who has gone to it is still away.
  zh: have been to 是“去过”，人已回来；have gone to 是“去了”，人还没回来。
  examples:
    - I have been to London. | 我去过伦敦。
    - She has gone to London. | 她去伦敦了。
must_should:
  words: [must, have to, should, need to]
  names: [must, should, have to]
  en: “Should” is advice. “Must”, “have to” and “need to” say that it is necessary. “Mustn't” forbids, but “don't have to” means that there is no need.
  zh: should 是建议；must、have to、need to 表示必须。mustn't 是“禁止”，don't have to 是“不必”。
  examples:
    - You should rest. | 你应该休息。
    - I have to go now. | 我得走了。
maybe:
  words: [maybe, may be, perhaps, probably]
  en: “Maybe” and “perhaps” mean possibly, and “probably” is surer. “May be” is a verb, and follows a subject.
  zh: maybe、perhaps 是“也许”，probably 把握更大；may be 是动词，放在主语后面。
  examples:
    - Maybe he is late. | 也许他迟到了。
    - He may be late. | 他可能会迟到。
its:
  words: [its, it's, your, you're]
  en: The form with an apostrophe is two words, “it is” or “you are”. “Its” and “your” show who something belongs to.
  zh: 带撇号的是缩写：it's = it is，you're = you are；its、your 表示“它的”“你的”。
  examples:
    - It's your turn. | 轮到你了。
    - The dog is in its bed. | 狗在它的窝里。
their_there:
  words: [their, there, they're]
  en: They sound the same. “Their” is of them, “there” is a place, and “they're” is “they are”.
  zh: 读音相同：their 是“他们的”，there 是“那里”，they're = they are。
  examples:
    - Their car is over there. | 他们的车在那边。
    - They're late. | 他们迟到了。
advice_advise:
  words: [advice, advise, suggest, suggestion, recommend]
  faults: [suggest you to, suggest me to]
  en: Advice (uncountable) and a suggestion are nouns. You advise someone to do something, but suggest or recommend a thing, or doing it.
  zh: advice（不可数）和 suggestion 是名词。动词的用法是 advise 某人 to do；suggest、recommend 后接名词或 doing。
  examples:
    - Thanks for your advice. | 谢谢你的建议。
    - I suggest taking a taxi. | 我建议打车。
affect_effect:
  words: [affect, effect]
  en: “Affect” is usually the verb, and “effect” the noun.
  zh: 都是“影响”：affect 一般作动词，effect 一般作名词。
  examples:
    - The delay affected my work. | 延误影响了我的工作。
    - It had no effect. | 它没有效果。
accept_receive:
  words: [accept, receive]
  en: You receive what comes to you. You accept it when you agree to take it.
  zh: receive 是收到，accept 是愿意接受。
  examples:
    - I received your email. | 我收到了你的邮件。
    - Do you accept cards? | 可以刷卡吗？
join_attend:
  words: [join, attend, take part in]
  en: You join a group, attend a meeting or a class, and take part in an activity.
  zh: join 是加入团体；attend 是出席会议、上课；take part in 是参与活动。
  examples:
    - I'd like to join the gym. | 我想办健身房会员。
    - I attended the meeting. | 我参加了会议。
people_person:
  words: [people, person]
  names: [peoples]
  topics: [peoples]
  en: One person, but two people. “People” is plural already, and “peoples” means nations.
  zh: person 是单数，复数通常用 people。people 本身就是复数；peoples 指“多个民族”。
  examples:
    - It's ten dollars a person. | 每人十美元。
    - A table for four people. | 一张四人桌。
by_transport:
  words: [on foot, by foot, by bus, by car, by bike, by train]
  names: [on foot, by foot, by bus, by car, by bike, by train]
  en: “By” goes with what carries you, as in by bus or by car. For walking, the usual phrase is “on foot”.
  zh: 乘交通工具用 by，如 by bus、by car。步行的习惯说法是 on foot。
  examples:
    - I go to school on foot. | 我走路上学。
    - We came by bus. | 我们坐公交车来的。
allergy:
  words: [allergy, allergic]
  names: [allergy, allergic]
  faults: [he is allergy, she is allergy, am allergy, i'm allergy]
  en: “Allergic” is the adjective, and “allergy” the noun. You are allergic to something, or you have an allergy.
  zh: allergic 是形容词，allergy 是名词：说 be allergic to，或者 have an allergy。
  examples:
    - He is allergic to peanuts. | 他对花生过敏。
    - I have a nut allergy. | 我对坚果过敏。
health:
  words: [health, healthy]
  en: “Health” is the noun, and “healthy” the adjective.
  zh: health 是名词“健康”，healthy 是形容词“健康的”。
  examples:
    - It's good for your health. | 这对健康有好处。
    - I eat healthy food. | 我吃健康的食物。
scared:
  words: [scared, scary, afraid]
  en: “Scared” and “afraid” say how you feel. “Scary” describes what frightens you.
  zh: scared、afraid 是“感到害怕”，scary 是“吓人的”。
  examples:
    - I'm scared of dogs. | 我怕狗。
    - That film is scary. | 那部电影很吓人。
asleep:
  words: [asleep, sleepy, sleep]
  en: “Sleepy” means that you want to sleep, and “asleep” that you are sleeping. “Sleep” is the verb or the noun.
  zh: sleepy 是“困”，asleep 是“睡着了”，sleep 是动词或名词“睡觉”。
  examples:
    - I feel sleepy. | 我困了。
    - The baby is asleep. | 宝宝睡着了。
sleep_late:
  words: [sleep late, go to bed late, stay up late, stay up]
  en: “Sleep late” means to get up late. If you are awake late at night, you “stay up late” or “go to bed late”.
  zh: sleep late 是“睡懒觉、起得晚”；“睡得晚”要说 go to bed late 或 stay up late。
  examples:
    - I sleep late on Sundays. | 我周日睡懒觉。
    - I go to bed late. | 我睡得晚。
lie_lay:
  words: [lie, lay, lie down, lay down]
  en: You lie down yourself, but you lay something else down. The past of this “lie” is also “lay”, which is why they get mixed up.
  zh: lie 是自己“躺”，不带宾语；lay 是把东西“放下”，要带宾语。lie 的过去式恰好也是 lay，所以容易混。
  examples:
    - I need to lie down. | 我得躺一下。
    - Lay the coat on the bed. | 把外套放在床上。
every_day:
  words: [everyday, every day]
  en: “Every day” says how often. “Everyday” is an adjective that means ordinary.
  zh: every day 分开写是“每天”；everyday 连着写是形容词“日常的”。
  examples:
    - I walk every day. | 我每天散步。
    - This is everyday English. | 这是日常英语。
except:
  words: [accept, except]
  en: They sound almost the same. “Accept” is to take or agree to something, and “except” means “but not”.
  zh: 两个词读音很像。accept 是“接受”，except 是“除了”。
  examples:
    - We accept cards. | 我们可以刷卡。
    - I work every day except Sunday. | 除了周日，我每天都上班。
actually:
  words: [actually, currently]
  en: “Actually” means “in fact”. “Currently” means “now”.
  zh: actually 是“其实”，currently 是“目前”。
  examples:
    - Actually, I prefer tea. | 其实我更喜欢茶。
    - I'm currently a student. | 我目前是学生。
teen_ty:
  words: [thirteen, thirty, fourteen, forty, fifteen, fifty, sixteen, sixty, seventeen, seventy, eighteen, eighty, nineteen, ninety]
  en: From 13 to 19, “-teen” is long and strong, and ends in n. In 30 to 90, the first part is strong and “-ty” is short. If in doubt, ask “One five or five zero?”
  zh: 十几的 -teen 读得长而重，结尾有 n；几十的重音在前，-ty 又短又轻。拿不准就问 One five or five zero?
  examples:
    - It's fifteen dollars. | 十五美元。
    - It's fifty dollars. | 五十美元。
here_you_are:
  words: [here you are, here it is, here you go]
  en: Say “Here you are” or “Here you go” as you hand something over. “Here it is” is mostly for something that you have just found.
  zh: 递东西给别人时说 Here you are 或 Here you go（给你）；Here it is 多用于找到了东西（在这儿呢）。
  examples:
    - My passport? Here you are. | 我的护照？给您。
    - Where's my key? Oh, here it is. | 我的钥匙呢？哦，在这儿。
be_like:
  words: [what are you like, what do you like, what is he like, what does he like]
  en: “What are you like?” asks about your character. “What do you like?” asks what you enjoy.
  zh: What are you like? 问的是你是什么样的人（like 是“像”）；What do you like? 问的是你喜欢什么。
  examples:
    - What is he like? | 他是个什么样的人？
    - What does he like? | 他喜欢什么？
too_much:
  words: [too much, much too, too many]
  en: “Too much” goes with an uncountable noun or a verb, and “too many” with a plural. “Much too” goes before an adjective.
  zh: too much 接不可数名词或修饰动词，too many 接复数名词；much too 后面接形容词，意思是“实在太”。
  examples:
    - There's too much salt. | 盐太多了。
    - It's much too big. | 实在太大了。
get_off:
  words: [get off, get out, get out of, get down]
  en: You get off a bus, train, plane or bike, but get out of a car or taxi. “Get down” is from somewhere high.
  zh: 下公交、火车、飞机、自行车用 get off；下小汽车、出租车用 get out of；get down 是从高处下来。
  examples:
    - Get off at the next stop. | 下一站下车。
    - I got out of the taxi. | 我下了出租车。
marry:
  words: [marry, get married, married]
  names: [marry]
  faults: [marry with]
  en: You marry someone, or are “married to” them, never “with” them. With nobody named, say “get married”. “Be married” is the state afterwards.
  zh: marry 后面直接跟人，或者说 be married to，都不用 with；不提对象时说 get married；be married 表示“已婚”的状态。
  examples:
    - She married a doctor. | 她嫁给了一位医生。
    - We got married last year. | 我们去年结的婚。
under_below:
  words: [under, below]
  en: “Under” is directly beneath, or covered by something. “Below” is at a lower level, as with temperatures.
  zh: under 是在正下方或被盖住；below 是位置或数值更低，比如温度。
  examples:
    - It's under the bed. | 在床底下。
    - It's five degrees below zero. | 零下五度。
who_whom:
  words: [who, whom]
  names: [whom]
  en: “Whom” is the object form of “who”, and is formal. In speech “who” is fine, except straight after a preposition.
  zh: whom 是 who 的宾格，比较正式。口语里用 who 就行，只有紧跟在介词后面时才用 whom。
  examples:
    - Who did you call? | 你给谁打电话了？
    - To whom should I write? | 我该写信给谁？
fix:
  words: [fix, repair, mend]
  en: All mean to make something work again. “Fix” is the everyday word, “repair” is a little more formal, and “mend” is mostly British, often for clothes.
  zh: 都是“修”。fix 最口语，repair 稍正式，mend 多见于英式英语，常指缝补。
  examples:
    - Can you fix my phone? | 你能修我的手机吗？
    - They are repairing the road. | 他们在修路。
broke:
  words: [broke, broken, break]
  en: “Broke” is the past of “break”. “Broken” is the participle, and describes what is damaged. “I'm broke” means that I have no money.
  zh: broke 是 break 的过去式；broken 是过去分词，也表示“坏了的”。I'm broke 则是“我没钱了”。
  examples:
    - I broke my phone. | 我把手机摔坏了。
    - My phone is broken. | 我的手机坏了。
glass_glasses:
  words: [glass, glasses]
  en: “Glass” is the material, and “a glass” is for drinking from. “Glasses” are several of those, or what you wear to see.
  zh: glass 是“玻璃”，a glass 是“玻璃杯”；glasses 是几个杯子，或者“眼镜”。
  examples:
    - A glass of water, please. | 请给我一杯水。
    - I wear glasses. | 我戴眼镜。
talk_to:
  words: [talk to, talk with, speak to, speak with]
  en: Both are right and mean almost the same. “To” is commoner, and “with” is heard more in America.
  zh: 两种都对，意思几乎一样。to 更常用，with 在美式英语里多一些。
  examples:
    - Can I talk to you? | 我能跟你谈谈吗？
    - I'd like to speak with the manager. | 我想和经理谈谈。
stop_doing:
  names: [stop]
  asked: [stop to + ing / doing / breathing / smoking / working]
  en: “Stop doing” means that you no longer do it. “Stop to do” means that you stop something else in order to do it.
  zh: stop doing 是“不再做这件事”；stop to do 是“停下别的事，去做这件事”。
  examples:
    - I stopped smoking. | 我戒烟了。
    - We stopped to rest. | 我们停下来休息。
economic:
  words: [economic, economical]
  en: “Economic” is about the economy. “Economical” means that it saves money.
  zh: economic 是“经济方面的”，economical 是“省钱的”。
  examples:
    - Economic growth is slow. | 经济增长缓慢。
    - This car is economical. | 这辆车很省油。
accounts:
  words: [checking, savings, checking account, savings account, current account]
  en: A checking account (in Britain, a current account) is for everyday payments. A savings account is for keeping money, and pays more interest.
  zh: checking account（英国叫 current account）用于日常收付；savings account 用来存钱，利息高一些。
  examples:
    - I'd like a checking account. | 我想开一个活期账户。
    - I have a savings account. | 我有一个储蓄账户。
nappy_diaper:
  words: [nappy, diaper]
  en: They mean the same. “Nappy” is British, and “diaper” is American.
  zh: 意思一样，都是“尿布”。nappy 是英式说法，diaper 是美式说法。
  examples:
    - The baby needs a clean nappy. | 宝宝该换尿布了。
    - I changed her diaper. | 我给她换了尿布。
queue_line:
  words: [queue, line]
  en: They mean the same. “Queue” is British, and “line” is American.
  zh: 意思一样，都是“队”。queue 是英式说法，line 是美式说法。
  examples:
    - Is this the queue? | 是在这儿排队吗？
    - Please wait in line. | 请排队等候。
rubbish_garbage:
  words: [rubbish, garbage]
  en: They mean the same. “Rubbish” is British, and “garbage” is American.
  zh: 意思一样，都是“垃圾”。rubbish 是英式说法，garbage 是美式说法。
  examples:
    - Take the rubbish out. | 把垃圾拿出去。
    - Where does the garbage go? | 垃圾扔哪儿？
aubergine_eggplant:
  words: [aubergine, eggplant]
  en: They mean the same. “Aubergine” is British, and “eggplant” is American.
  zh: 意思一样，都是“茄子”。aubergine 是英式说法，eggplant 是美式说法。
  examples:
    - I like aubergine. | 我喜欢吃茄子。
    - The eggplant is fried. | 茄子是炸过的。
coriander_cilantro:
  words: [coriander, cilantro]
  en: They mean the same. “Coriander” is British, and “cilantro” is American.
  zh: 意思一样，都是“香菜”。coriander 是英式说法，cilantro 是美式说法。
  examples:
    - No coriander, please. | 请不要放香菜。
    - Does it have cilantro in it? | 里面有香菜吗？
flatmate_roommate:
  words: [flatmate, roommate]
  en: They mean the same. “Flatmate” is British, and “roommate” is American.
  zh: 意思一样，都是“合租的室友”。flatmate 是英式说法，roommate 是美式说法。
  examples:
    - My flatmate is French. | 我的室友是法国人。
    - I have one roommate. | 我有一个室友。
middle_medium:
  words: [middle, medium]
  en: “Medium” is a size or degree between small and large. “Middle” is a place or a time between two ends.
  zh: medium 指大小、程度居中；middle 指位置或时间在中间。
  examples:
    - A medium latte, please. | 请给我一杯中杯拿铁。
    - I sat in the middle. | 我坐在中间。
by_before:
  words: [by, before]
  en: With a deadline, “by Friday” includes Friday. “Before Friday” means Thursday at the latest.
  zh: 说期限时，by Friday 包括周五当天；before Friday 最晚是周四。
  examples:
    - I need it by Friday. | 我最晚周五要。
    - Call me before Friday. | 周五之前给我打电话。
during_while:
  words: [during, while]
  names: [during, while]
  en: “During” comes before a noun, and “while” before a subject and a verb.
  zh: during 后面接名词，while 后面接句子。
  examples:
    - He slept during the film. | 看电影时他睡着了。
    - He called while I was cooking. | 我做饭的时候他打来了电话。
remember_remind:
  words: [remember, remind]
  names: [remind]
  en: You “remember” something yourself. Someone or something else “reminds” you of it, or reminds you to do it.
  zh: remember 是自己记得；remind 是别人或别的事提醒你、让你想起，后面接 of 或 to do。
  examples:
    - I remember her name. | 我记得她的名字。
    - This song reminds me of home. | 这首歌让我想起家。
rent_hire:
  words: [rent, hire]
  en: You “rent” a home. For a bike or a car, British English also says “hire”. In American English you hire only people.
  zh: 租房用 rent；租自行车、汽车，英式英语也用 hire；美式英语里 hire 一般只指雇人。
  examples:
    - We rent a small flat. | 我们租了一套小公寓。
    - I'd like to hire a bike. | 我想租一辆自行车。
win_beat:
  words: [win, beat]
  en: You “win” a game or a prize, but you “beat” the other person or team.
  zh: win 后面接比赛或奖品，beat 后面接对手。
  examples:
    - We won the match. | 我们赢了比赛。
    - We beat Class Two. | 我们赢了二班。
rise_raise:
  words: [rise, raise]
  en: A thing “rises” by itself. “Raise” needs an object, which someone makes higher.
  zh: rise 是自己上升，不带宾语；raise 是把某物提高，要带宾语。
  examples:
    - Prices rise every year. | 物价每年都在涨。
    - They want to raise the rent. | 他们想涨房租。
lack:
  names: [lack, lack of]
  words: [lack, lack of]
  en: The verb “lack” takes no “of”. The noun does, as in “a lack of”.
  zh: lack 作动词时不加 of；作名词时才说 a lack of。
  examples:
    - I lack experience. | 我缺乏经验。
    - There is a lack of time. | 时间不够。
prepare:
  names: [prepare, prepare for]
  words: [prepare, prepare for]
  asked: [prepare + for + 为什么 / why / 区别]
  en: You “prepare” what you make, such as a meal or a talk. You “prepare for” what is coming, such as an exam.
  zh: prepare 后面接你要做出来的东西，如饭菜、演讲；prepare for 后面接要应对的事，如考试。
  examples:
    - I'll prepare dinner. | 我来准备晚饭。
    - I need to prepare for the exam. | 我得备考。
paying:
  names: [pay, pay for, by cash, in cash, by card]
  words: [pay, pay for, by cash, in cash]
  en: You “pay” a person or a bill, and “pay for” the thing. It is “by card”, and usually “in cash”, though “by cash” is heard too.
  zh: pay 后面接人或账单，pay for 后面接买的东西。刷卡是 by card，付现金通常说 in cash，也有人说 by cash。
  examples:
    - I'll pay for the tickets. | 票钱我来付。
    - Can I pay in cash? | 可以付现金吗？
delay_postpone:
  words: [delay, postpone, put off, cancel]
  en: To “postpone” or “put off” is to choose a later time. A “delay” is usually not chosen. To “cancel” means that it will not happen at all.
  zh: postpone、put off 是主动改到以后；delay 多指被耽误；cancel 是取消。
  examples:
    - Let's postpone the meeting. | 我们把会议推迟吧。
    - The flight was delayed. | 航班延误了。
nervous_worried:
  words: [nervous, worried, anxious]
  en: You are “nervous” just before or while you do something hard. You are “worried” about something bad that may happen. “Anxious” is a stronger word for both.
  zh: nervous 是临场紧张；worried 是担心会出事；anxious 是焦虑，程度更重。
  examples:
    - I'm nervous about the interview. | 面试让我很紧张。
    - I'm worried about my cat. | 我很担心我的猫。
make_let:
  words: [make, let, allow]
  en: To “make” someone do something is to force or cause it. To “let” them is to allow it. Both take the verb with no “to”, but “allow” needs “to”.
  zh: make 是“迫使、使得”，let 是“允许”，后面的动词都不带 to；allow 后面要带 to。中文的“让”两种意思都有。
  examples:
    - My boss made me work late. | 老板让我加班到很晚。
    - My boss let me leave early. | 老板允许我早走。
