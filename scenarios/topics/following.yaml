# How the offline interviewer stays with what was just told, by its sort: see tutor/understanding/tellings.py.
# Each must suit good news and bad alike. The first that fits is asked, and then those for `other`.
# `unless` looks at the last question as well as the answer, so that nothing is asked again in other words.
did:
  - A1: How was it? | 感觉怎么样？
    say: It was [fun, but I got tired]. | 很好玩，就是有点累。
    if: went to, went shopping, went hiking, went swimming, went camping, visited, watched, travelled, traveled, tried
    unless: was, were, bed, sleep, toilet, hospital, funeral, and then
  - A1: What was that like? | 那是什么感觉？
    say: It was [harder than I thought]. | 比我想的要难。
    unless: was, were, feel
  - &next
    A1: What happened next? | 后来呢？
    say: Then [we went home]. | 然后我们就回家了。
    if: yesterday, last night, last week, last weekend, one day, ago, this morning, suddenly
    unless: and then, in the end, finally
happened:
  - *next
  - &how_it_feels
    A1: How do you feel about that? | 你对此是什么感觉？
    say: I feel [a little surprised]. | 我有点意外。
    unless: feel, excited, nervous, worried, happy, sad, angry, scared, proud, that like, how was
wish:
  - &why
    A1: Why is that? | 为什么呢？
    say: Because [it is important to me]. | 因为这对我很重要。
    unless: because, so, why, like about, both, neither
  - A1: How long have you wanted that? | 你有这个想法多久了？
    say: For [about two years]. | 大概两年了。
ahead: [*how_it_feels]
feeling:
  - *why
  - A1: Have you always felt that way? | 你一直都这么觉得吗？
    say: No, only since [last year]. | 不，从去年才开始。
    unless: always, since, used to
liking:
  - A1: What do you like about {it}? | 你喜欢哪一点呢？
    say: I like [almost everything]. | 我几乎什么都喜欢。
    unless: because, why, like about
  - *why
  - &about
    A1: Can you tell me more about {it}? | 能再多跟我介绍一下吗？
    say: Well, [there is a lot to say]. | 嗯，可说的有很多。
    unless: tell me
  - A1: What else do you like? | 你还喜欢什么？
    say: I also like [music]. | 我还喜欢音乐。
    unless: and, but
opinion:
  - A1: Why do you think so? | 你为什么这么想？
    say: Because [I have seen it myself]. | 因为我亲眼见过。
    unless: because, so, why, like about
  - A1: Can you give me an example? | 能举个例子吗？
    say: For example, [my friend does it]. | 比如，我朋友就是这样。
    unless: example, such as
someone:
  - *about
  - A1: What else should I know about {it}? | 还有什么是我该知道的？
    say: One more thing is [that we are very close]. | 还有一点，我们很亲近。
habit:
  - A1: What is that like for you? | 这对你来说是什么感觉？
    say: It is [a good way to relax]. | 这是放松的好办法。
    unless: like, love, enjoy, hate, fun, relax, feel
  - A1: How long have you been doing that? | 你这样做多久了？
    say: For [about two years]. | 大概两年了。
    unless: always
other:
  - *about
  - A1: Can you tell me more? | 能再多说一点吗？
    B1: Could you tell me a bit more about that? | 能再多跟我说说吗？
    say: Well, [it is a long story]. | 嗯，说来话长。
    unless: tell me
  - A1: What else can you tell me about that? | 关于这个，还有什么可以告诉我的？
    say: Also, [it is new to me]. | 另外，这对我来说很新鲜。
    unless: what else
  - A1: Please go on. | 请接着说。
    say: Well, [there is one more thing]. | 嗯，还有一件事。
# By mood.
worried:
  - A1: What worries you most? | 你最担心什么？
    say: I am worried about [making mistakes]. | 我担心会出错。
missing:
  - A1: What do you miss most? | 你最想念的是什么？
    say: I miss [our long talks]. | 我想念我们的长谈。
    unless: will
  - A1: What will you miss most? | 你会最想念什么？
    say: I will miss [our long talks]. | 我会想念我们的长谈。
    if: will
# When there is nothing left to ask, the learner chooses.
spent:
  - A1: Do you want to say more about that, or talk about something else? | 你想再多说一点，还是聊点别的？
    say: Let's talk about [food]. | 我们聊聊美食吧。
  - A1: Is there more to tell, or shall we change the topic? | 还有想说的吗，还是换个话题？
    say: Let's talk about [music]. | 我们聊聊音乐吧。
