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
  asked: [steak / meat / beef + cooking / cooked / doneness + names / words / levels / kinds / ways, 牛排 / 几分熟 + 熟度 / 几种 / 哪些 / 都怎么说]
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
shut_close:
  words: [shut, close, slam, slammed, closed]
  en: “Shut” and “close” mean the same, and “close” sounds a little gentler. To “slam” is to shut hard, with a bang. A door can slam by itself.
  zh: shut 和 close 都是“关”，close 稍委婉；slam 是“砰地关上”，门也可以自己 slam。
  examples:
    - The door slammed in the wind. | 门被风砰地吹上了。
    - Please close the window. | 请把窗户关上。
cook_prepare:
  words: [cook, prepare, make]
  en: To “cook” is to use heat. To “prepare” food is to get it ready, with or without heat. “Make” is the everyday word for both.
  zh: cook 是加热烹饪；prepare 是把食物准备好，不一定加热；日常最常用 make。
  examples:
    - I cook dinner every day. | 我每天做晚饭。
    - She prepared a salad. | 她做了一份沙拉。
compulsory_required:
  words: [compulsory, required, mandatory, optional]
  en: The first three all mean that you must. For school subjects, Britain says “compulsory” and America “required”. “Mandatory” is formal. “Optional” is the opposite.
  zh: 前三个都表示“必须的”。说必修课，英式用 compulsory，美式用 required；mandatory 较正式；optional 是“可选的”。
  examples:
    - Maths is compulsory. | 数学是必修课。
    - It's a required course. | 这是一门必修课。
clash_conflict:
  words: [clash, conflict, overlap]
  en: Two things at the same time “clash” (British) or “conflict” (American). They “overlap” if they share only part of the time.
  zh: 时间冲突，英式多说 clash，美式多说 conflict；overlap 是部分时间重叠。
  examples:
    - It clashes with my lecture. | 它和我的课冲突。
    - The two meetings overlap. | 两个会的时间有重叠。
take_blood_draw_blood:
  words: [take blood, draw blood]
  en: Both are right. Nurses in Britain mostly “take blood”, and in America they “draw blood”.
  zh: 两种都对：英式多说 take blood，美式多说 draw blood。
  examples:
    - I need to take some blood. | 我需要给你抽点血。
stressed_stressful:
  words: [stressed, stressful]
  en: A person is “stressed”. The thing that causes it is “stressful”.
  zh: 人感到有压力用 stressed；事情让人有压力用 stressful。
  examples:
    - I feel stressed. | 我觉得压力很大。
    - It's a stressful job. | 这份工作压力很大。
start_begin:
  words: [start, begin]
  en: They mean the same, and “begin” is a little more formal. For a machine or a business, only “start” is used.
  zh: 意思相同，begin 稍正式；发动机器、创办公司只能用 start。
  examples:
    - The film begins at eight. | 电影八点开始。
    - The car won't start. | 车发动不了。
finish_end:
  words: [finish, end, complete]
  en: You “finish” something that you are doing. An event “ends”. To “complete” is to finish every part, and is more formal.
  zh: finish 是做完某事；end 是事情结束；complete 是全部完成，较正式。
  examples:
    - I've finished my homework. | 我做完作业了。
    - The meeting ends at five. | 会议五点结束。
buy_purchase:
  words: [buy, purchase]
  en: They mean the same. “Purchase” is formal, and is mostly written.
  zh: 意思相同；purchase 较正式，多用于书面。
  examples:
    - I bought a ticket. | 我买了一张票。
choose_choice:
  words: [choose, choice, select, pick]
  en: “Choose” is the verb and “choice” the noun. “Pick” is informal, and “select” is formal.
  zh: choose 是动词，choice 是名词；pick 较口语，select 较正式。
  examples:
    - You can choose any seat. | 你可以随便选座位。
    - That's a good choice. | 选得好。
answer_reply:
  words: [answer, reply, respond]
  en: You “answer” a question or the phone, with no “to”. You “reply to” or “respond to” a message.
  zh: answer 直接接宾语（问题、电话）；reply 和 respond 后面要加 to。
  examples:
    - Please answer the question. | 请回答问题。
    - I'll reply to your email. | 我会回复你的邮件。
ask_ask_for:
  words: [ask, ask for]
  en: You “ask” a person or a question. You “ask for” a thing that you want.
  zh: ask 后面接人或问题；想要某样东西用 ask for。
  examples:
    - Can I ask a question? | 我能问个问题吗？
    - I asked for the bill. | 我要了账单。
wait_expect:
  words: [wait, expect, look forward to]
  en: To “wait” is to stay until something comes. To “expect” is to think that it will come. To “look forward to” it is to be glad that it will.
  zh: wait 是等；expect 是预料会发生；look forward to 是盼望。
  examples:
    - I'm waiting for the bus. | 我在等公交车。
    - I expect it will rain. | 我估计会下雨。
think_of_think_about:
  words: [think of, think about]
  en: To “think about” is to spend time on a thought. To “think of” is to have an idea. For an opinion, both are used.
  zh: think about 是思考、考虑；think of 是想到、想起；问看法时两个都可以。
  examples:
    - I'll think about it. | 我考虑一下。
    - I can't think of his name. | 我想不起他的名字。
hear_of_hear_about:
  words: [hear of, hear about, hear from]
  en: You “hear of” something that exists, “hear about” news, and “hear from” a person who writes or calls.
  zh: hear of 是听说过；hear about 是听到某事的消息；hear from 是收到某人的音信。
  examples:
    - I've never heard of him. | 我从没听说过他。
    - I hope to hear from you. | 期待你的回复。
made_of_made_from:
  words: [made of, made from, made in]
  en: It is “made of” a material that you can still see, “made from” one that has been changed, and “made in” a place.
  zh: 看得出原料用 made of，看不出用 made from，产地用 made in。
  examples:
    - It's made of wood. | 它是木头做的。
    - Wine is made from grapes. | 葡萄酒是用葡萄酿的。
good_at_good_for:
  words: [good at, good for, good with]
  en: You are “good at” an activity and “good with” people or tools. What is “good for” you helps you.
  zh: good at 是擅长；good with 是善于应付（人或工具）；good for 是对……有好处。
  examples:
    - She's good at maths. | 她擅长数学。
    - Walking is good for you. | 走路对你有好处。
in_the_end_at_the_end:
  words: [in the end, at the end]
  en: “In the end” means finally. “At the end” is followed by “of”, and names a time or a place.
  zh: in the end 是“最终”；at the end of 是“在……的末尾”。
  examples:
    - In the end we stayed at home. | 最后我们待在了家里。
    - It's at the end of the street. | 它在街的尽头。
at_first_first:
  words: [at first, first, firstly]
  en: “First” and “firstly” begin a list. “At first” means in the beginning, before something changed.
  zh: first、firstly 用于列举；at first 是“起初”，暗示后来变了。
  examples:
    - First, wash your hands. | 首先，洗手。
    - At first I didn't like it. | 起初我不喜欢它。
finally_eventually:
  words: [finally, eventually, at last, lastly]
  en: “Eventually” is after a long time, and “at last” adds relief. “Lastly” ends a list. “Finally” can do all three.
  zh: eventually 是过了很久终于；at last 带“总算”的语气；lastly 用于列举的最后一项；finally 都可以。
  examples:
    - We eventually found it. | 我们最终找到了。
    - At last, the bus is here! | 公交车总算来了！
late_lately:
  words: [late, lately, later]
  en: “Late” is after the right time. “Later” is afterwards. “Lately” means recently.
  zh: late 是迟、晚；later 是稍后；lately 是最近。
  examples:
    - Sorry I'm late. | 对不起，我迟到了。
    - I've been busy lately. | 我最近很忙。
last_latest:
  words: [last, latest]
  en: The “last” is the final one, or the one before this. The “latest” is the newest.
  zh: last 是最后的或上一个；latest 是最新的。
  examples:
    - I missed the last train. | 我没赶上末班车。
    - Have you seen her latest film? | 你看过她最新的电影吗？
sometimes_sometime:
  words: [sometimes, sometime, some time]
  en: “Sometimes” is now and then. “Sometime” is at a time not yet fixed. “Some time” is a while.
  zh: sometimes 是有时；sometime 是某个时候；some time 是一段时间。
  examples:
    - I sometimes walk to work. | 我有时走路上班。
    - Let's meet sometime. | 我们找个时间见面吧。
almost_most:
  words: [almost, most, mostly]
  en: “Most” is the larger part of something. “Almost” means nearly. “Mostly” means mainly.
  zh: most 是大多数；almost 是几乎；mostly 是主要地。
  examples:
    - Most people agree. | 大多数人同意。
    - It's almost six. | 快六点了。
especially_specially:
  words: [especially, specially]
  en: “Especially” means above all. “Specially” means for one purpose.
  zh: especially 是尤其；specially 是专门。
  examples:
    - I like fruit, especially pears. | 我喜欢水果，尤其是梨。
    - I made it specially for you. | 这是我专门为你做的。
beside_besides:
  words: [beside, besides]
  en: “Beside” means next to. “Besides” means as well as.
  zh: beside 是在旁边；besides 是除……之外还有。
  examples:
    - Sit beside me. | 坐我旁边。
    - What do you play besides tennis? | 除了网球你还玩什么？
between_among:
  words: [between, among]
  en: “Between” is for separate things that you can name. “Among” is for being one of a group.
  zh: between 用于能分别指出的对象之间；among 是在一群之中。
  examples:
    - It's between the bank and the park. | 它在银行和公园之间。
    - It's popular among students. | 它在学生中很受欢迎。
above_over:
  words: [above, over]
  en: Both mean higher than. “Over” is also for covering, crossing and “more than”.
  zh: 都表示“在上方”；over 还可以表示覆盖、越过和“超过”。
  examples:
    - We live above a shop. | 我们住在一家商店楼上。
    - It costs over ten pounds. | 它要十多英镑。
because_because_of:
  words: [because, because of]
  en: “Because” is followed by a subject and a verb, and “because of” by a noun.
  zh: because 后面接句子，because of 后面接名词。
  examples:
    - I'm late because it rained. | 我迟到是因为下雨了。
    - I'm late because of the rain. | 我因为下雨迟到了。
although_though:
  words: [although, though, but, however]
  en: “Although” and “though” open the less important part, and “but” the more important. Never use both for one contrast. “However” begins a new sentence.
  zh: although、though 是“虽然”，but 是“但是”，不能同时用；however 另起一句。
  examples:
    - Although it's small, it's cosy. | 虽然小，但很温馨。
    - It's small, but it's cosy. | 它很小，但很温馨。
if_whether:
  words: [if, whether]
  en: For a yes-or-no question inside a sentence, both are right. Before “to” or after a preposition, use “whether”. For a condition, use “if”.
  zh: 表示“是否”时一般都可以；在 to do 前或介词后只能用 whether；表示“如果”只能用 if。
  examples:
    - I don't know if he's in. | 我不知道他在不在。
    - I can't decide whether to go. | 我拿不定主意去不去。
if_or_when:
  words: [if, when]
  en: Use “when” for what will surely happen, and “if” for what may.
  zh: 肯定会发生用 when，可能发生用 if。
  examples:
    - I'll call when I arrive. | 我到了就打电话。
    - I'll call if I'm late. | 如果我迟到，我会打电话。
like_as:
  words: [like, as]
  en: “Like” means similar to. “As” gives the job or use that something really has.
  zh: like 是“像”；as 是“作为”。
  examples:
    - He swims like a fish. | 他游起泳来像条鱼。
    - She works as a nurse. | 她是做护士的。
so_such:
  words: [so, such]
  en: “So” goes before an adjective alone, and “such” before a noun, with or without an adjective.
  zh: so 后面直接接形容词；such 后面接（形容词加）名词。
  examples:
    - It's so cold. | 真冷。
    - It's such a cold day. | 今天真冷。
both_either:
  words: [both, either, neither]
  en: “Both” is the two together, “either” is any one of the two, and “neither” is none of the two.
  zh: both 是两个都；either 是两个中任何一个；neither 是两个都不。
  examples:
    - Either day is fine. | 哪天都行。
    - Neither day suits me. | 这两天我都不行。
quite_rather:
  words: [quite, rather, fairly, pretty]
  en: All mean more than a little. “Fairly” is the weakest, “pretty” is informal, and “rather” often suggests more than you wanted or expected.
  zh: 都表示“相当”。fairly 最弱，pretty 较口语，rather 常带“超出预期”的意味。
  examples:
    - It's quite good. | 挺不错的。
    - It's rather cold in here. | 这里有点太冷了。
whole_all:
  words: [whole, all]
  en: “Whole” goes after “the” or “my”, with one thing. “All” goes before them, and also with plurals.
  zh: whole 放在 the、my 后面，接单数；all 放在它们前面，也可接复数。
  examples:
    - I read the whole book. | 我读完了整本书。
    - I read all the books. | 这些书我全读了。
cheap_inexpensive:
  words: [cheap, inexpensive, affordable]
  en: All mean that it costs little. “Cheap” can also suggest poor quality, and the other two do not.
  zh: 都表示便宜；cheap 有时暗示质量差，另外两个没有这层意思。
  examples:
    - The tickets are cheap. | 票很便宜。
    - The rent is affordable. | 房租负担得起。
expensive_high:
  words: [expensive, high]
  en: A thing is “expensive”, but a price is “high”.
  zh: 东西贵用 expensive，价格高用 high。
  examples:
    - The room is expensive. | 房间很贵。
    - The price is too high. | 价格太高了。
discount_sale:
  words: [discount, sale, on sale, for sale]
  en: A “discount” is money taken off the price, and a “sale” is a time of lower prices. “For sale” means that you can buy it. “On sale” can mean that too, or that it is reduced.
  zh: discount 是折扣；sale 是促销；for sale 是待售；on sale 是在售，也可以指打折。
  examples:
    - Can I have a discount? | 能打个折吗？
    - The house is for sale. | 这房子在出售。
cash_money:
  words: [cash, money, change]
  en: “Money” is the general word. “Cash” is notes and coins. “Change” is coins, or what you get back.
  zh: money 泛指钱；cash 是现金；change 是零钱或找的钱。
  examples:
    - Can I pay in cash? | 我能付现金吗？
    - Keep the change. | 不用找了。
debit_card_credit_card:
  words: [debit card, credit card]
  en: A debit card takes the money from your account at once. With a credit card, you borrow it and pay later.
  zh: debit card 是借记卡，直接从账户扣钱；credit card 是信用卡，先用后还。
  examples:
    - Can I pay by credit card? | 我能用信用卡付吗？
deposit_withdraw:
  words: [deposit, withdraw, transfer]
  en: You “deposit” money into an account, “withdraw” it from one, and “transfer” it between two.
  zh: deposit 是存钱，withdraw 是取钱，transfer 是转账。
  examples:
    - I'd like to withdraw some cash. | 我想取点现金。
earn_win:
  words: [earn, win, gain]
  en: You “earn” money by working, “win” a game or a prize, and “gain” experience or weight.
  zh: earn 是挣（钱）；win 是赢（比赛、奖品）；gain 是获得（经验）或增加（体重）。
  examples:
    - She earns a good salary. | 她工资不错。
    - We won the match. | 我们赢了比赛。
appointment_meeting:
  words: [appointment, meeting, date]
  en: An “appointment” is a time booked with someone such as a doctor. A “meeting” is for work. A “date” is romantic.
  zh: appointment 是（看医生等的）预约；meeting 是会议；date 是恋爱约会。
  examples:
    - I have a dentist's appointment. | 我约了牙医。
    - She's in a meeting. | 她在开会。
colleague_coworker:
  words: [colleague, coworker, classmate]
  en: You work with a “colleague” or, in America, a “coworker”. You study with a “classmate”.
  zh: colleague 和 coworker（美式）是同事；classmate 是同学。
  examples:
    - This is my colleague, Anna. | 这是我的同事安娜。
boss_manager:
  words: [boss, manager, leader]
  en: Your “boss” or “manager” is the person you report to, and “boss” is the less formal. “Leader” is for a team, a party or a country.
  zh: boss 和 manager 都可以指上司，boss 较口语；leader 指团队、政党或国家的领导，不用来泛指“领导”。
  examples:
    - I'll ask my manager. | 我去问问我的经理。
staff_employee:
  words: [staff, employee, employer]
  en: An “employer” gives work to “employees”. “Staff” is all of them together, so one person is “a member of staff”.
  zh: employer 是雇主，employee 是雇员；staff 是全体员工，一个人要说 a member of staff。
  examples:
    - The staff are friendly. | 员工都很友好。
quit_resign:
  words: [quit, resign, retire]
  en: To “quit” or, formally, “resign” is to leave a job. To “retire” is to stop working for good.
  zh: quit 和 resign（较正式）是辞职；retire 是退休。
  examples:
    - I quit my job. | 我辞职了。
    - He retired at sixty. | 他六十岁退休了。
experience_experiences:
  words: [experience, experiences]
  en: Skill from doing something is “experience”, with no plural. Things that happen to you are “experiences”.
  zh: 表示“经验”不可数；表示“经历”可数。
  examples:
    - I have three years' experience. | 我有三年经验。
    - It was a great experience. | 那是一次很棒的经历。
chance_opportunity:
  words: [chance, opportunity, possibility]
  en: A “chance” or an “opportunity” lets you do something. “Chance” and “possibility” also say that something may happen.
  zh: chance 和 opportunity 都是机会；chance 和 possibility 还表示可能性。
  examples:
    - It's a great opportunity. | 这是个好机会。
    - There's a chance of rain. | 可能会下雨。
class_lesson:
  words: [class, lesson, course, lecture]
  en: A “lesson” or a “class” is one period of teaching, and a “course” is a series of them. A “lecture” is a talk to many students.
  zh: lesson、class 是一节课；course 是一门课程；lecture 是大课或讲座。
  examples:
    - I have a class at ten. | 我十点有课。
    - It's a ten-week course. | 这门课为期十周。
test_exam:
  words: [test, exam, quiz]
  en: An “exam” is big and formal, a “test” is usually smaller, and a “quiz” is short or for fun.
  zh: exam 是正式的大考；test 一般小一些；quiz 是小测验或问答游戏。
  examples:
    - I passed the exam. | 我考试通过了。
homework_housework:
  words: [homework, housework, assignment]
  en: “Homework” is for school, and “housework” is cleaning and cooking. Neither has a plural. An “assignment” is one piece of work.
  zh: homework 是作业，housework 是家务，都不可数；assignment 是一项作业，可数。
  examples:
    - I have a lot of homework. | 我有很多作业。
    - The assignment is due on Friday. | 这份作业周五交。
college_university:
  words: [college, university, school]
  en: In Britain you take a degree at “university”. Americans say “college”, or even “school”, for that too.
  zh: 英式英语里读学位的地方是 university；美式英语也常说 college，甚至 school。
  examples:
    - She's at university. | 她在上大学。
teacher_professor:
  words: [teacher, professor, tutor]
  en: A “teacher” works in a school, and a “professor” at a university. A “tutor” teaches one student or a small group.
  zh: teacher 是中小学老师；professor 是大学教授；tutor 是导师或家教。
  examples:
    - I'll ask my tutor. | 我去问问我的导师。
mistake_error:
  words: [mistake, error, fault]
  en: A “mistake” is something done wrongly, and “error” is more formal. If it is your “fault”, you are to blame.
  zh: mistake 是错误，error 较正式；fault 指责任、过错。
  examples:
    - I made a mistake. | 我犯了个错。
    - It's my fault. | 是我的错。
reason_cause:
  words: [reason, cause, excuse]
  en: A “cause” makes something happen, and a “reason” explains it. An “excuse” is a reason given to avoid blame.
  zh: cause 是起因；reason 是理由；excuse 是借口。
  examples:
    - What was the cause of the fire? | 起火原因是什么？
    - That's the reason I left. | 这就是我离开的原因。
alive_living:
  words: [alive, living, live, lively]
  en: “Alive” comes after a verb, and “living” before a noun. A “live” show is seen as it happens. “Lively” is full of energy.
  zh: alive（活着）作表语，living 放名词前；live 是现场直播的；lively 是热闹的、活泼的。
  examples:
    - He's still alive. | 他还活着。
    - It's a lively town. | 这是个热闹的小镇。
die_dead:
  words: [die, dead, died, death]
  en: “Die” is the verb, and “died” its past. “Dead” is the adjective, and “death” the noun.
  zh: die 是动词，died 是过去式；dead 是形容词；death 是名词。
  examples:
    - He died last year. | 他去年去世了。
    - The plant is dead. | 这株植物死了。
lose_miss:
  words: [lose, miss, lost, missing]
  en: You “lose” a thing that you cannot find. You “miss” a bus, a chance or a person who is away. What is “lost” or “missing” cannot be found.
  zh: lose 是丢失；miss 是错过或想念；lost 和 missing 都可以表示“不见了”。
  examples:
    - I've lost my keys. | 我把钥匙丢了。
    - I missed the bus. | 我没赶上公交车。
steal_rob:
  words: [steal, rob]
  en: People “steal” a thing, but “rob” a person or a place.
  zh: steal 后面接东西；rob 后面接人或地方。
  examples:
    - Someone stole my bag. | 有人偷了我的包。
    - They robbed a bank. | 他们抢了银行。
hurt_injure:
  words: [hurt, injure, damage]
  en: People are “hurt” or, more seriously, “injured”. Things are “damaged”.
  zh: 人受伤用 hurt，较重用 injure；东西损坏用 damage。
  examples:
    - I hurt my back. | 我的背受伤了。
    - The box was damaged. | 箱子损坏了。
cold_flu:
  words: [cold, flu, fever]
  en: A “cold” is mild, with a runny nose. “Flu” is worse. A “fever” is a high temperature, which either can give you.
  zh: cold 是普通感冒；flu 是流感；fever 是发烧。
  examples:
    - I have a cold. | 我感冒了。
    - He has a fever. | 他发烧了。
prescription_recipe:
  words: [prescription, recipe, receipt]
  en: A doctor writes a “prescription”, a cook follows a “recipe”, and a shop gives you a “receipt”.
  zh: prescription 是处方；recipe 是食谱；receipt 是收据。
  examples:
    - Here's my prescription. | 这是我的处方。
    - Can I have a receipt? | 能给我一张收据吗？
pharmacy_chemist:
  words: [pharmacy, chemist, drugstore]
  en: All sell medicine. “Pharmacy” is used everywhere, “chemist” in Britain, and “drugstore” in America.
  zh: 都是药店：pharmacy 通用，chemist 是英式，drugstore 是美式。
  examples:
    - Is there a pharmacy near here? | 附近有药店吗？
tired_tiring:
  words: [tired, tiring, exhausted]
  en: You are “tired”, or “exhausted” if it is extreme. What makes you so is “tiring”.
  zh: 人累用 tired，累极了用 exhausted；事情累人用 tiring。
  examples:
    - I'm tired. | 我累了。
    - It was a tiring day. | 这一天真累人。
angry_annoyed:
  words: [angry, annoyed, upset, cross, mad]
  en: “Annoyed” is a little angry. “Cross” (British) and “mad” (American) are informal for angry. “Upset” is more hurt than angry.
  zh: annoyed 是有点恼火；cross（英式）和 mad（美式）是口语的“生气”；upset 更偏难过。
  examples:
    - Are you cross with me? | 你生我的气了吗？
    - She was upset by the news. | 这个消息让她很难过。
happy_glad:
  words: [happy, glad, pleased]
  en: “Happy” is the general word. “Glad” and “pleased” are about one particular thing, and “pleased” is the more formal.
  zh: happy 最通用；glad 和 pleased 针对某件具体的事，pleased 较正式。
  examples:
    - I'm glad you came. | 你来了我真高兴。
embarrassed_ashamed:
  words: [embarrassed, ashamed, shy]
  en: You are “embarrassed” by something awkward, and “ashamed” of something bad. A “shy” person is nervous with people.
  zh: embarrassed 是尴尬；ashamed 是羞愧；shy 是害羞。
  examples:
    - I was so embarrassed. | 我尴尬极了。
delicious_tasty:
  words: [delicious, tasty, yummy]
  en: All mean that it tastes good. “Delicious” is the strongest, so it goes with “really” more than “very”. “Yummy” is informal.
  zh: 都表示好吃。delicious 语气最强，多和 really 连用；yummy 很口语。
  examples:
    - This is really delicious. | 这个真好吃。
beautiful_pretty:
  words: [beautiful, pretty, handsome]
  en: “Beautiful” is the strongest, for people, places and things. “Pretty” is mostly for women and small things, and “handsome” for men.
  zh: beautiful 最强，人和景物都能用；pretty 多形容女性或小巧的东西；handsome 多形容男性。
  examples:
    - What a beautiful view! | 景色真美！
clothes_clothing:
  words: [clothes, clothing, cloth]
  en: “Clothes” are what you wear, and are always plural. “Clothing” is the formal word. “Cloth” is the material.
  zh: clothes 是衣服，只有复数；clothing 较正式，不可数；cloth 是布。
  examples:
    - I need some new clothes. | 我需要几件新衣服。
jumper_sweater:
  words: [jumper, sweater, jacket, coat]
  en: A “jumper” (British) is a “sweater”. A “jacket” is short and opens at the front, and a “coat” is longer.
  zh: jumper（英式）就是 sweater（毛衣）；jacket 是短外套；coat 是较长的大衣。
  examples:
    - This jumper is too small. | 这件毛衣太小了。
trousers_pants:
  words: [trousers, pants]
  en: “Trousers” are called “pants” in America. In Britain, “pants” are underwear.
  zh: 裤子英式说 trousers，美式说 pants；在英国 pants 指内裤。
  examples:
    - These trousers are too long. | 这条裤子太长了。
floor_ground:
  words: [floor, ground, storey]
  en: The “floor” is indoors and the “ground” is outdoors. A “floor” or “storey” is also a level of a building.
  zh: 室内的地面是 floor，室外的是 ground；floor 和 storey 还指楼层。
  examples:
    - The bag is on the floor. | 包在地板上。
door_gate:
  words: [door, gate]
  en: A “door” is in a building or a car. A “gate” is in a fence or a wall, or is where you board a plane.
  zh: door 是房门、车门；gate 是院子、园区的大门，也指登机口。
  examples:
    - Meet me at the school gate. | 在校门口见。
room_space:
  words: [room, space, place]
  en: “Room” and “space”, with no “a”, are an empty area. A “place” is a particular spot.
  zh: room、space 不加 a 时表示空间；place 是某个地方。
  examples:
    - Is there room for my bag? | 有地方放我的包吗？
    - It's a quiet place. | 这是个安静的地方。
city_town:
  words: [city, town, village, countryside]
  en: A “city” is larger than a “town”, and a “village” is smaller. The “countryside” is the land outside them.
  zh: city 是城市，town 是城镇，village 是村庄；countryside 是乡下。
  examples:
    - I grew up in a small town. | 我在一个小镇长大。
weather_climate:
  words: [weather, climate]
  en: “Weather” is what it is like on one day, and “climate” is what is usual over years.
  zh: weather 是天气；climate 是气候。
  examples:
    - The weather is lovely today. | 今天天气真好。
station_stop:
  words: [station, stop, platform]
  en: Trains use a “station”, and buses a “stop”. The “platform” is where you wait for a train.
  zh: station 是火车站或大的车站；stop 是公交站；platform 是站台。
  examples:
    - Get off at the next stop. | 在下一站下车。
one_way_single:
  words: [one way, single, return, round trip]
  en: A ticket to go only is a “single” (British) or “one-way”. One to go and come back is a “return” (British) or “round-trip”.
  zh: 单程票英式说 single，美式说 one-way；往返票英式说 return，美式说 round-trip。
  examples:
    - A return to Leeds, please. | 请给我一张去利兹的往返票。
drive_ride:
  words: [drive, ride]
  en: You “drive” a car, and “ride” a bike or a horse.
  zh: 开车用 drive；骑车、骑马用 ride。
  examples:
    - I drive to work. | 我开车上班。
    - I ride my bike to school. | 我骑车上学。
pick_up_drop_off:
  words: [pick up, drop off]
  en: To “pick up” is to collect someone or something. To “drop off” is to take them somewhere and leave them.
  zh: pick up 是接人、取东西；drop off 是把人或东西送到某处。
  examples:
    - I'll pick you up at six. | 我六点来接你。
wake_up_get_up:
  words: [wake up, get up]
  en: You “wake up” when you stop sleeping, and “get up” when you leave the bed.
  zh: wake up 是醒来；get up 是起床。
  examples:
    - I wake up at six and get up at seven. | 我六点醒，七点起床。
grow_grow_up:
  words: [grow, grow up, raise, bring up]
  en: Plants “grow”, and children “grow up”. Parents “raise” or “bring up” children.
  zh: grow 是生长或种植；grow up 是长大；raise、bring up 是抚养。
  examples:
    - I grew up in Wuhan. | 我在武汉长大。
try_try_on:
  words: [try, try on]
  en: You “try” food or an activity, and “try on” clothes.
  zh: 尝试、品尝用 try；试穿用 try on。
  examples:
    - Can I try on this coat? | 我能试试这件大衣吗？
find_find_out:
  words: [find, find out]
  en: You “find” a thing or a person, and “find out” a fact.
  zh: find 是找到；find out 是查明、弄清。
  examples:
    - I found my keys. | 我找到钥匙了。
    - I'll find out the price. | 我去问清楚价格。
care_about_care_for:
  words: [care about, care for, take care of]
  en: You “care about” what matters to you. You “take care of” or “care for” someone who needs help.
  zh: care about 是在乎；take care of 和 care for 是照顾。
  examples:
    - I care about my health. | 我很在意健康。
    - She takes care of her father. | 她照顾她的父亲。
change_exchange:
  words: [change, exchange, swap]
  en: To “change” is to make different, or to take another. To “exchange” or, informally, “swap” is to give one thing for another.
  zh: change 是改变或更换；exchange 是交换、调换，口语也说 swap。
  examples:
    - Can I change my seat? | 我能换个座位吗？
    - I'd like to exchange this shirt. | 我想换一下这件衬衫。
pretend_intend:
  words: [pretend, intend]
  en: To “pretend” is to act as if something were true. To “intend” is to plan to do it.
  zh: pretend 是假装；intend 是打算。
  examples:
    - I intend to stay for a month. | 我打算待一个月。
    - He pretended to be asleep. | 他假装睡着了。
sensible_sensitive:
  words: [sensible, sensitive]
  en: A “sensible” person has good sense. A “sensitive” one feels things strongly.
  zh: sensible 是明智的；sensitive 是敏感的。
  examples:
    - That's a sensible plan. | 这个计划很明智。
parents_relatives:
  words: [parents, relatives]
  en: Your “parents” are only your mother and father. The rest of the family are “relatives”.
  zh: parents 只指父母；其他亲戚是 relatives。
  examples:
    - I have relatives in Canada. | 我在加拿大有亲戚。
library_bookshop:
  words: [library, bookshop, bookstore]
  en: You borrow books from a “library”, and buy them in a “bookshop” (British) or “bookstore” (American).
  zh: library 是图书馆；书店英式说 bookshop，美式说 bookstore。
  examples:
    - I borrowed it from the library. | 这是我从图书馆借的。
story_history:
  words: [story, history]
  en: A “story” is told, and may be invented. “History” is what really happened in the past.
  zh: story 是故事；history 是历史。
  examples:
    - Tell me a story. | 给我讲个故事吧。
custom_habit:
  words: [custom, habit, tradition]
  en: A “habit” is one person's. A “custom” belongs to a society, and a “tradition” has been handed down.
  zh: habit 是个人习惯；custom 是风俗；tradition 是传统。
  examples:
    - It's a bad habit. | 这是个坏习惯。
    - It's a local custom. | 这是当地的风俗。
noise_sound:
  words: [noise, sound, voice]
  en: A “sound” is anything that you hear, and a “noise” is an unwanted one. A “voice” is a person's.
  zh: sound 泛指声音；noise 是噪音；voice 是人的嗓音。
  examples:
    - What's that noise? | 那是什么声音？
first_name_last_name:
  words: [first name, last name, surname, family name, given name]
  en: Your “first name” or “given name” is your own. Your “last name”, “surname” or “family name” is your family's, even if you say it first.
  zh: first name、given name 是名；last name、surname、family name 是姓。
  examples:
    - My surname is Wang. | 我姓王。
