# Model-labelled. Each question has a pattern that a useful phrase matches, or none if no phrase should be found.
How do I order a coffee to take away?: to go|take ?away
How can I complain about my internet?: internet
What's a polite way to disagree in a meeting?: agree|not sure|concern|see your point
How do I say my throat hurts?: throat
How do I ask where the station is?: station
When do I use "could you"?: could you
What's the difference between much and many?: much|many
How do I ask for a window seat?: window
Is it "in Monday" or "on Monday"?: on \w+day
How do I tell the driver to stop here?: stop|drop me|pull over
How do I use "looking for"?: looking for
How can I talk about my weakness in an interview?: weak|sometimes|working on
How do I say I want to open a bank account?: account
What can I say instead of "I want"?: I'd like|would like
How do I ask how much the rent is?: rent|how much
When should I say "I'm afraid"?: afraid
How do I ask for a bigger size?: size|bigger|larger
How do you talk about the weekend?: weekend
怎么问几点退房？: check.?out
过敏用英语怎么表达: allerg
怎么说我想刷卡: card
点牛排的时候怎么说几分熟: medium|rare|well.done
海关问我来干什么，怎么回答: holiday|business|visit|study|vacation|tourist
怎么跟房东说我养了猫: \bcat
some 和 any 有什么区别: some|any
have been 怎么用: have been|'ve been|has been
怎么礼貌地问路: excuse me|how do I get|where is|way to
行李超重了怎么说: heavy|overweight|kilo
Who won the world cup?:
What is the subjunctive mood?:
Write me a poem about dragons:
What is a relative clause?:
什么是虚拟语气:
今天股市怎么样:
雅思口语怎么准备:
How do I sort a list in Python?:
