# How the offline interviewer stays with something that is like no exchange, by its form: see tutor/understanding/tellings.py.
# Each must suit good news and bad alike. The first that fits, and has not been asked lately, is taken.
# `unless` looks at the last question as well as the answer, so that nothing is asked again in other words.
story:
  - A1: How was it? | 感觉怎么样？
    say: It was [better than I expected]. | 比我想的要好。
    if: I went, we went, I go to, we go to, I visit, we visit, I tried, I watched, I saw, I join
    unless: was, were, good, great, fun, nice, beautiful, bad, boring, like, love, hospital, funeral
  - A1: What happened next? | 后来呢？
    say: Then [we went home]. | 然后我们就回家了。
    if: yesterday, last night, last week, last weekend, one day, this morning, suddenly
    unless: and then, in the end, finally
  - A1: How do you feel about it now? | 现在你对这件事是什么感觉？
    say: Now I feel [fine about it]. | 现在我觉得没什么。
    unless: feel, excited, nervous, worried, happy, sad, angry, scared, proud
  - A1: What do you remember best about it? | 这件事你印象最深的是什么？
    say: I remember [the beginning] best. | 我印象最深的是开头。
    if: went, was, were, took, visit, trip, child, young
    unless: remember
  - A1: Does that kind of thing happen often? | 这样的事经常发生吗？
    say: No, [it was the first time]. | 不，这是第一次。
    if: yesterday, last night, this morning, today, again
    unless: always, often, first time, every
  - A1: Have you told anyone else about it? | 这件事你还跟别人说过吗？
    say: Yes, I told [my best friend]. | 说过，我告诉了最好的朋友。
    unless: tell, told
plan:
  - A1: How do you feel about that? | 你对此是什么感觉？
    say: I feel [a little excited]. | 我有点兴奋。
    unless: feel, excited, nervous, worried, happy, sad, angry, scared, proud
  - A1: What do you need to do first? | 你需要先做什么？
    say: First I need to [make a plan]. | 我需要先做个计划。
    unless: first
  - A1: What do you hope will happen? | 你希望结果怎么样？
    say: I hope [it all goes well]. | 我希望一切顺利。
    unless: hope
liking:
  - A1: What do you like about {it}? | 你喜欢哪一点呢？
    say: I like [almost everything]. | 我几乎什么都喜欢。
    unless: because, why, like about
  - A1: What is the best thing about that? | 最好的是哪一点？
    say: The best thing is [how it makes me feel]. | 最好的是它带给我的感觉。
    unless: because, why, like about, best thing, he, she, him, her
  - A1: When did you start to like that? | 你是什么时候开始喜欢的？
    say: I started to like it [at school]. | 我是上学时开始喜欢的。
    unless: since, always, when, he, she, him, her
dislike:
  - A1: What don't you like about that? | 你不喜欢的是哪一点？
    say: It is [too noisy for me]. | 对我来说太吵了。
    unless: because, why, too, so, is, are
  - A1: Have you always felt that way? | 你一直都这么觉得吗？
    say: No, only since [last year]. | 不，从去年才开始。
    unless: always, since, used to
opinion:
  - A1: Why do you think so? | 你为什么这么想？
    say: Because [I have seen it myself]. | 因为我亲眼见过。
    unless: because, so, why, like about
  - A1: Do the people around you agree? | 你身边的人也这么想吗？
    say: I think [most of them agree]. | 我想大多数人都同意。
    if: should, must, ought, people, everyone, children, students, nowadays, society, government
  - A1: Can you give me an example? | 能举个例子吗？
    say: For example, [my friend does it]. | 比如，我朋友就是这样。
    unless: example, such as, he, she
someone:
  - A1: How do you feel about that? | 你对此是什么感觉？
    say: I feel [it is not so easy]. | 我觉得不太容易。
    if: don't, doesn't, not, never, always, want
    unless: feel, worried, happy, sad, angry, haha, lol
  - A1: Can you tell me more about {it}? | 能再多讲讲吗？
    say: Well, [we are very close]. | 嗯，我们很亲近。
    unless: tell me
  - A1: What else should I know about {it}? | 还有什么是我该知道的？
    say: One more thing is [that we are very close]. | 还有一点，我们很亲近。
other:
  - A1: What is that like for you? | 这对你来说是什么感觉？
    say: It is [sometimes hard, but fun]. | 有时很难，但很有意思。
    if: always, every day, usually, often, never
    unless: like, love, enjoy, hate, fun, relax, feel
  - A1: Can you tell me more? | 能再多说一点吗？
    B1: Could you tell me a bit more about that? | 能再多跟我说说吗？
    say: Well, [it is a long story]. | 嗯，说来话长。
    unless: tell me
  - A1: How do you feel about all that? | 对这些，你自己是什么感觉？
    say: I feel [fine about it]. | 我觉得还好。
    if: I, me, my
    unless: feel, like, love, enjoy, hate, fun, funny, excited, nervous, worried, happy, sad, angry, scared, proud
  - A1: Go on. What else? | 接着说，还有呢？
    B1: Do go on. What else should I know? | 请接着说，还有什么是我该知道的？
    say: One more thing is [that it takes time]. | 还有一点，这需要时间。
    unless: tell me, what else
# When there is nothing left to ask, the learner chooses.
spent:
  - A1: Do you want to say more about that, or talk about something else? | 你想再多说一点，还是聊点别的？
    say: Let's talk about [food]. | 我们聊聊美食吧。
  - A1: Is there more to tell, or shall we change the topic? | 还有想说的吗，还是换个话题？
    say: Let's talk about [music]. | 我们聊聊音乐吧。
  - A1: Shall we stay with this, or start a new topic? | 我们接着聊这个，还是换个新话题？
    say: Let's talk about [travel]. | 我们聊聊旅行吧。
