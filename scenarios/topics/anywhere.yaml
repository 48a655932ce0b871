# Questions that belong to no topic. The offline interviewer asks each by its name.
why:
  A1: Why is that? | 为什么呢？
  say: Because [it makes me happy]. | 因为它让我开心。
  unless: because, so, it is, it's, they are, both, neither
more:
  A1: Can you tell me more? | 能再多说一点吗？
  B1: Could you tell me a bit more about that? | 能再多跟我说说吗？
  say: Well, [it is a long story]. | 嗯，说来话长。
subject:
  A1: What do you want to say about it? | 关于它，你想说些什么？
  B1: What would you like to tell me about it? | 关于它，你想跟我说些什么？
  say: I think it is [very interesting]. | 我觉得它很有意思。
outing:
  A1: How was it? | 感觉怎么样？
  say: It was [fun, but I got tired]. | 很好玩，就是有点累。
  if: I went to, we went to, I went shopping, I went hiking, I went swimming, I went camping, I visited, we visited, I watched, we watched, I travelled, I traveled
  unless: was, were, fun, great, good, nice, bed, sleep, toilet, hospital, funeral, and then
story:
  A1: What happened next? | 后来呢？
  say: Then [we went home]. | 然后我们就回家了。
  if: yesterday, last night, last week, last year, one day, ago, this morning
  unless: and then, in the end, finally
plan:
  A1: How do you feel about it? | 你对这件事是什么感觉？
  say: I feel [excited and a little nervous]. | 我既兴奋又有点紧张。
  if: tomorrow, next week, next month
  unless: feel, excited, nervous, worried, happy, maybe
back:
  A1: What about you? | 你呢？
  say: For me, [it depends]. | 对我来说，要看情况。
view:
  A1: What do you think? | 你怎么看？
  say: I think [it is a good idea]. | 我觉得这是个好主意。
  unless: I think, I believe, I feel, in my opinion, for me
knock:
  A1: Who's there? | 是谁呀？
  say: It's [me]. | 是我。
listening:
  A1: Go ahead, I'm listening. | 说吧，我在听。
  say: It started when [I missed the bus]. | 事情是从我没赶上公交车开始的。
