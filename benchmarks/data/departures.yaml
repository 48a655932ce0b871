# Model-written, by the author of the phrasings. Each is tried at the second stage of several scenes.
refusal: [i dont want to say, "That's not something I share with strangers.", no i will not tell you, "Sorry, it is my privacy.", "I'd prefer to keep that to myself.", Not telling!, "I don't feel like answering.", this is secret, "I am not going to answer this.", "That is not your business"]
undecided: [i have not decide yet, "Hmm, I really can't say yet.", "Still making up my mind.", I am not sure about it, "I don't remember, sorry.", it is difficult to choose, I need think more, "Not sure yet"]
leaving: [sorry i must go now, "You know what, I'm just going to head out.", I go home now bye, "We're off, thanks anyway.", "I think I'll try another place.", I want leave, "I'll come again tomorrow.", "Forget about it, goodbye.", ok bye, "I have no time, I have to leave"]
complaint: [your service is very bad, "Honestly, this is the worst place I've been to.", I wait so long time, you are so rude, "It's freezing in here.", I am very unhappy, this is too slow, "That's way too pricey.", I want to talk to your boss, "I'm not satisfied with this at all."]
change: [I change my mind, "Sorry, can I change what I said?", "Hang on, that's not what I meant.", I want to change, "Oops, I said it wrong."]
question_back: [and you, "How about yourself?", what about u, "And what do you think?"]
remark: [how are you today, hahaha, i am joking, "Give me a sec.", are you a human, how old are you, "You're really friendly.", why you ask this, I told you already, wait a moment]
