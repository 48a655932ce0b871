# What any role can say to a question that its scene has no reply to. The first entry with words of the question is taken.
# No reply claims a fact, and each shows which part of a message it is for. A `wish` asks for something to be done.
- asks: [what would you, which would you, would you ... if, if you ... who, if you ... what, what if you]
  replies:
    - {en: "Now that's a hard question!", zh: 这可是个难题！}
    - {en: I'd have to think about that question., zh: 这个问题我得想想。}
- asks: [what if we, what if I, how about, why not, why don't we, shall we, could we, can we]
  wish: true
  replies:
    - {en: That's an idea. Let me think about it., zh: 这倒是个主意，让我想想。}
    - {en: I'll think about that idea., zh: 这个主意我考虑一下。}
- asks: [how much is, how much are, how much does, how much do I, how much for, how much money, cost, costs, price]
  replies:
    - {en: I'm afraid I don't have a price for that., zh: 这个价格我恐怕不清楚。}
    - {en: I'd have to check the price., zh: 价格我得查一下。}
- asks: [how long, how soon, what time, when is, when will, when do, when does, when can]
  replies:
    - {en: I'm afraid I can't give you a time., zh: 时间我恐怕说不准。}
    - {en: I'd have to check the time for that., zh: 这个时间我得查一下。}
- asks: [where]
  replies:
    - {en: I'm afraid I'm not sure where., zh: 在哪儿我恐怕不太清楚。}
    - {en: "I'd have to find out where, sorry.", zh: 抱歉，在哪儿我得问问。}
- asks: [why]
  replies:
    - {en: "I can't really tell you why, sorry.", zh: 抱歉，原因我也说不好。}
    - {en: I'm afraid I don't know the reason., zh: 原因我恐怕不清楚。}
- asks: [what, which, who, how, can I ask, can you tell, could you tell, can you explain, could you explain, recommend]
  replies: &unknown
    - {en: Good question. I'm afraid I don't know., zh: 问得好，可惜我不知道。}
    - {en: "I don't know the answer to your question, sorry.", zh: 抱歉，你这个问题我答不上来。}
- asks: [can I have, can I get, can I also, could I have, could I get, may I have, can I order, can I buy, can I borrow, could I borrow]
  wish: true
  replies: &will_see
    - {en: I'll see if that's possible., zh: 我看看这个行不行。}
    - {en: I'll see what I can do about that., zh: 这个我看看能不能办到。}
- asks: [can I, could I, may I, can you, could you, would you]
  replies: *will_see
- asks: [do you have, have you got, is there, are there, do you sell, do you take, do you accept]
  replies:
    - {en: I'd have to check on that for you., zh: 这个我得帮你查一下。}
    - {en: I'm not sure if there is. I'd have to check., zh: 有没有我不太确定，得查一下。}
- asks: [are you, have you, did you, were you, do you play, do you like, do you want, do you live]
  replies:
    - {en: "Me? That's a story for another day.", zh: 我吗？这个改天再说吧。}
    - {en: "Ha, I'll keep that to myself for now.", zh: 哈，这个我先保密。}
- asks: []
  replies: *unknown
