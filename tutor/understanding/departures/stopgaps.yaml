# What any role can say to a question that its scene has no reply to. The first entry with words of the question is taken.
# A role makes up what is harmless, such as its likes, but no price, time, rule or advice. Each reply shows what it answers.
# A `wish` asks for something to be done. What is `personal` is fair to ask at any point.

# Suggestions and invitations
- asks: [what do you think, what would you, which would you, would you ... if, if you ... who, if you ... what, what if you]
  replies:
    - {en: "Now that's a hard question!", zh: 这可是个难题！}
    - {en: I'd have to think about that question., zh: 这个问题我得想想。}
- asks: [you want to come, you want come, you like to come, will you come, can you come, you want to join, you like to join, you want to go with]
  personal: true
  replies:
    - {en: "That's kind of you, I'd love to!", zh: 你真好，我很乐意！}
- asks: [what if we, what if I, how about, why not, why don't we, shall we, could we, can we]
  wish: true
  replies:
    - {en: That's an idea. Let me think about it., zh: 这倒是个主意，让我想想。}
    - {en: I'll think about that idea., zh: 这个主意我考虑一下。}

# Open questions
- asks: [how much is, how much are, how much does, how much do I, how much for, how much money is, cost, costs, price, is it free, for free,
    discount, cheaper, extra charge, extra money, pay extra, pay more]
  replies:
    - {en: I'd have to check the price., zh: 价格我得查一下。}
    - {en: "I'm not sure about the price, sorry.", zh: 抱歉，价格我不太确定。}
- asks: [how long have you, how long did you, how long you live, how long you work, how many years ... you]
  personal: true
  replies:
    - {en: "Oh, quite a while now.", zh: 哦，有一阵子了。}
- asks: [how long, how soon, what time, when is, when will, when do, when does, when can, when I can]
  replies:
    - {en: I'm afraid I can't give you a time., zh: 时间我恐怕说不准。}
    - {en: I'd have to check the time for that., zh: 这个时间我得查一下。}
- asks: [how was your, how is your, how were your, how are your]
  personal: true
  replies:
    - {en: "Not bad, thanks for asking.", zh: 还不错，谢谢关心。}
- asks: [your favourite, your favorite, what ... you like, which ... you like, who ... you like, which ... you support, which ... you prefer]
  personal: true
  replies:
    - {en: "Me? I can never choose just one.", zh: 我吗？我总是选不出来。}
    - {en: "Me? I like too many to choose.", zh: 我吗？喜欢的太多了，选不出来。}
- asks: [recommend, which is better, which one is better, which is best, which is the best]
  replies:
    - {en: It's hard to say which is best., zh: 很难说哪个最好。}
- asks: [why you ask, why do you ask, why are you asking]
  replies:
    - {en: I just like to be sure., zh: 我只是想问清楚。}
- asks: [how much have you, how much do you earn, how much ... you have, how many ... you have, where do you live, where did you, what did you,
    what do you do, what will you, why did you, why are you, why do you, where you go, where are you going, how did you, when did you, who did you, what is your, who is your,
    how often do you, how do you feel]
  replies: &private
    - {en: "Me? That's a story for another day.", zh: 我吗？这个改天再说吧。}
    - {en: "Ha, I'll keep that to myself for now.", zh: 哈，这个我先保密。}
- asks: [where]
  replies:
    - {en: I'm afraid I'm not sure where., zh: 在哪儿我恐怕不太清楚。}
    - {en: "I'd have to find out where, sorry.", zh: 抱歉，在哪儿我得问问。}
- asks: [why]
  replies:
    - {en: "I can't really tell you why, sorry.", zh: 抱歉，原因我也说不好。}
    - {en: I'm afraid I don't know the reason., zh: 原因我恐怕不清楚。}
- asks: [what, which, who, how, know if, know whether, can I ask, can you tell, could you tell, can you explain, could you explain]
  replies:
    - {en: Good question. I'm afraid I don't know., zh: 问得好，可惜我不知道。}
    - {en: "I don't know the answer to your question, sorry.", zh: 抱歉，你这个问题我答不上来。}

# Yes or no, about the role
- asks: [you need]
  replies:
    - {en: "There's no need, thank you.", zh: 不用了，谢谢。}
- asks: [would you like, you want, can I get you, can I help you, shall I]
  replies:
    - {en: That's kind of you to ask. I don't mind., zh: 谢谢你问我，我都可以。}
- asks: [you like me, you love me, you single, you married, girlfriend, boyfriend]
  personal: true
  replies: *private
- asks: [you like your job, you like your work, you enjoy your, you like working, you like being, you love your job]
  personal: true
  replies:
    - {en: "Yes, I like it, most days.", zh: 喜欢，多数时候都喜欢。}
- asks: [you like, you love, you enjoy, you also like, you interested in]
  personal: true
  replies:
    - {en: "Me? Oh yes, I do.", zh: 我吗？是的，我喜欢。}
    - {en: "Me? Yes, very much.", zh: 我吗？是的，很喜欢。}
- asks: [you have ... cat, you have ... cats, you have ... dog, you have ... dogs, you have ... pet, you have ... pets]
  personal: true
  replies:
    - {en: "No, I don't have a pet, but I'd like one.", zh: 没有，我没养宠物，不过挺想养的。}
- asks: [you have ... brother, you have ... brothers, you have ... sister, you have ... sisters]
  personal: true
  replies:
    - {en: I have one brother and one sister., zh: 我有一个兄弟和一个姐妹。}
- asks: [you have ... children, you have ... kids, you have ... son, you have ... daughter, you have ... grandchildren, you have ... grandson,
    you have ... family, you have ... baby]
  personal: true
  replies:
    - {en: "Oh, my family is a long story!", zh: 哦，我家的事说来话长！}
- asks: [you been to, you been there, you ever been, you been in, you ever go, you ever visited, you visited]
  personal: true
  replies:
    - {en: "I haven't been, but I'd like to go.", zh: 我没去过，不过很想去。}
- asks: [you heard of, you heard about, you ever heard]
  personal: true
  replies:
    - {en: "I've heard the name, but I don't know much more.", zh: 名字我听说过，别的就不太了解了。}
- asks: [you know]
  replies:
    - {en: "Not very well, I'm afraid.", zh: 恐怕不太了解。}
- asks: [you ever, have you tried, have you eaten, have you seen, have you read, have you played, have you watched]
  personal: true
  replies:
    - {en: "Me? No, I haven't.", zh: 我吗？还没有。}
- asks: [did you see, you see my, you see him, you see her]
  replies:
    - {en: "No, I'm afraid I didn't.", zh: 没有，恐怕我没看见。}
- asks: [can you dance, can you sing, can you swim, can you cook, can you play, can you draw, can you use chopsticks, can you eat spicy, can you ski,
    can you skate, you can dance, you can sing, you can swim, you can cook, you can play, you good at]
  personal: true
  replies:
    - {en: "Me? A little, but not very well.", zh: 我吗？会一点，但不太行。}
- asks: [you play, you watch, you cook, you read, you travel, you listen to, you often, you drink, you eat, you exercise]
  personal: true
  replies:
    - {en: "Me? Now and then.", zh: 我吗？偶尔吧。}
- asks: [are you ok, are you okay, are you all right, are you angry, are you tired, are you hurt, are you upset, are you mad]
  replies:
    - {en: "I'm all right, thanks for asking.", zh: 我还好，谢谢关心。}
- asks: [are you sure, are you serious]
  replies:
    - {en: "Yes, quite sure.", zh: 是的，很确定。}
- asks: [your first time]
  personal: true
  replies:
    - {en: "Yes, it's my first time.", zh: 是的，我是第一次。}
- asks: [you think]
  replies:
    - {en: "Hmm, it's hard for me to say.", zh: 嗯，这个我不好说。}

# Yes or no, about things
- asks: [can I have, can I get, can I also, could I have, could I get, may I have, can I order, can I buy, can I borrow, could I borrow]
  wish: true
  replies:
    - {en: I'll see what I can do., zh: 我看看能不能办到。}
    - {en: I'll do my best., zh: 我尽量。}
- asks: [can I, could I, may I]
  replies:
    - {en: "I think so, but I'd have to check.", zh: 应该可以，不过我得确认一下。}
- asks: [you bring, you give me your, you show, you help, you wait, you hold, you check, you write, you put, you open, you close, you call, you send,
    you pass, you sign, you follow, you take a photo, you remind]
  replies:
    - {en: "Yes, of course.", zh: 好的，当然可以。}
- asks: [can you, could you, would you]
  replies:
    - {en: "Sorry, I'm afraid I can't do that.", zh: 抱歉，这个我恐怕办不到。}
- asks: [is there ... near, are there ... near, is there ... nearby, any ... near here, is there ... around here]
  replies:
    - {en: I think there's one not far from here., zh: 我记得离这儿不远就有。}
- asks: [you have, have you got, is there, are there, you sell, you take, you accept, do I need, do we need, do I have to, I need to]
  replies:
    - {en: I'd have to check on that for you., zh: 这个我得帮你查一下。}
    - {en: I'm not sure. I'd have to check., zh: 我不太确定，得查一下。}
- asks: [is ... spicy, is ... bitter, is ... salty, is ... sour, is ... strong, is ... oily, is ... difficult, is ... hard, is ... far, is ... heavy,
    is ... noisy, is ... crowded, is ... scary, are ... spicy, are ... difficult, are ... far]
  replies:
    - {en: "Not very, don't worry.", zh: 还好，别担心。}
- asks: [is ... fresh, is ... delicious, is ... tasty, is ... nice, is ... clean, is ... comfortable, is ... fun, is ... popular, is ... easy,
    is ... interesting, is it good, is it big, is it quiet, are ... fresh, are they good]
  replies:
    - {en: "Yes, I'd say so.", zh: 是的，我觉得是。}
- asks: [is it always, is it often, is it usually]
  replies:
    - {en: "Not always, but quite often.", zh: 不总是，不过挺常见的。}
- asks: [are you, you are, have you, did you, were you, do you]
  replies: *private
- asks: []
  replies:
    - {en: "Hmm, I'm not sure about that. I'd have to find out.", zh: 嗯，这个我不太确定，得去问问。}
    - {en: "I couldn't say for sure, sorry.", zh: 抱歉，这个我说不准。}
