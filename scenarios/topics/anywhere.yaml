# Questions that belong to no topic. The offline interviewer asks each by its name.
subject:
  A1: What do you want to say about {it}? | 关于这个，你想说些什么？
  B1: What would you like to tell me about {it}? | 关于这个，你想跟我说些什么？
  say: Well, [there is a lot to say]. | 嗯，可说的有很多。
unknown:
  A1: What can you tell me about it? | 你能给我讲讲吗？
  say: It is [very popular here]. | 它在这里很受欢迎。
choice:
  A1: What do you want to talk about? | 你想聊什么？
  B1: What would you like to talk about? | 你想聊些什么？
  say: Let's talk about [food]. | 我们聊聊美食吧。
back:
  A1: What about you? | 你呢？
  say: For me, [it depends]. | 对我来说，要看情况。
view:
  A1: What do you think? | 你怎么看？
  say: I think [it depends]. | 我觉得要看情况。
  unless: I think, I believe, I feel, in my opinion, for me
knock:
  A1: Who's there? | 是谁呀？
  say: It's [me]. | 是我。
listening:
  A1: Go ahead, I'm listening. | 说吧，我在听。
  say: It started when [I missed the bus]. | 事情是从我没赶上公交车开始的。
