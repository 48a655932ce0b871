greet:
  odd:
  - hello, I'm Zhang Yi
  - morning! Sara here
  first part:
  - good morning
  - hello, yes it is
  second part:
  - this is Kevin
  - my name is Lu Ping
  near:
  - green is my favourite colour
  - I like travelling
  - the phone is ringing
away:
  odd:
  - she go out, you want leave message?
  - not at her desk, anything I can pass on?
  first part:
  - sorry she is not here
  - she's at lunch
  second part:
  - can I take a message?
  - do you want to leave a message
  near:
  - Ms Lee is very nice
  - yes, here she is
  - I speak English
message:
  odd:
  - clark come thursday with train
  - Thursday, train, Mr Clark, got it
  near:
  - Mr Clark will arrive on Tuesday by train
  - Mr Clark comes on Thursday by plane
  - Mr Smith will arrive on Thursday by train
  - Mr Clark will not arrive on Thursday
  - I like reading
  - I will tell a story
back:
  odd:
  - after lunch
  - any minute now
  - not until the 9th
  - when her meeting ends
  near:
  - she left at nine
  - she has a bad back
  - she'll be back by taxi
  - she is fifty
  - she has two offices
often:
  odd:
  - constantly
  - hardly ever
  - whenever she gets a break
  near:
  - her email is long
  - she has two accounts
  - she checks it on her phone
  - email is useful
