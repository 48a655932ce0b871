# Lines for what one does in any scene. Model-written. `Note` explains the fields.
asking_again:
  situations: [再说一遍, 重复, 没听清, 没听懂, 听不懂, 慢一点, 慢点, 太快, repeat, say it again, slow down, more slowly, too fast]
  en: "When you have not caught something:"
  zh: 没听清或没听懂时：
  examples:
    - Sorry, could you say that again? | 不好意思，能再说一遍吗？
    - Could you speak more slowly, please? | 能说慢一点吗？
    - Could you write it down for me? | 能帮我写下来吗？
    - What does that mean? | 那是什么意思？
buying_time:
  situations: [拖时间, 拖延, 想不出, 卡壳, 不会的问题, buying time, buy time, time to think, fillers]
  en: "When you need time to think:"
  zh: 需要时间想一想时：
  examples:
    - Let me think for a moment. | 让我想一下。
    - That's a good question. | 这个问题问得好。
    - I'm not sure, but I'd say it depends. | 我不太确定，不过我觉得要看情况。
disagreeing:
  situations: [反驳, 不同意, 反对, disagree, disagreeing]
  en: "To disagree politely:"
  zh: 礼貌地表示不同意：
  examples:
    - I see your point, but I don't quite agree. | 我明白你的意思，但不完全同意。
    - I'm not so sure about that. | 这一点我不太确定。
    - I see it a little differently. | 我的看法有点不同。
discussing:
  situations: [小组讨论, 表达观点, 发表意见, group discussion, opinion, opinions]
  en: "In a discussion:"
  zh: 讨论时：
  examples:
    - I think we should start with the cost. | 我觉得我们应该先谈成本。
    - What do you think? | 你怎么看？
    - That's a good point. | 说得有道理。
    - Can I add something? | 我能补充一点吗？
praising:
  situations: [夸人, 夸奖, 赞美, compliment, compliments]
  en: "To pay a compliment:"
  zh: 夸别人时：
  examples:
    - You did a great job. | 你做得真棒。
    - That really suits you. | 这个很适合你。
    - This is delicious. You're a great cook. | 真好吃，你厨艺真好。
apologising:
  situations: [道歉, apologise, apologize, apologising, apologizing]
  en: "To apologise:"
  zh: 道歉时：
  examples:
    - I'm so sorry. It was my fault. | 非常抱歉，是我的错。
    - Sorry to keep you waiting. | 抱歉让你久等了。
    - It won't happen again. | 不会再有下次了。
declining:
  situations: [拒绝, 婉拒, say no, saying no, decline, declining]
  en: "To say no politely:"
  zh: 礼貌地拒绝：
  examples:
    - Thanks, but I'm afraid I can't. | 谢谢，不过恐怕不行。
    - I'd love to, but I'm busy that day. | 我很想去，但那天有事。
    - Maybe another time. | 下次吧。
leaving:
  situations: [告别, 道别, 告辞, say goodbye, saying goodbye]
  en: "To take your leave:"
  zh: 告别时：
  examples:
    - I'd better get going. | 我该走了。
    - Thank you for having me. | 谢谢你的招待。
    - It was nice talking to you. | 和你聊天很愉快。
ending_a_call:
  situations: [挂电话, 结束通话, ending a phone call, end a phone call, end a call]
  en: "To end a call:"
  zh: 结束通话时：
  examples:
    - Thanks for your time. | 谢谢你抽出时间。
    - I'll let you go now. | 那我就不多打扰了。
    - Speak to you soon. Bye! | 回头再聊，再见！
complaining:
  situations: [投诉, complain, complaining]
  en: "To complain politely:"
  zh: 礼貌地投诉：
  examples:
    - I'm afraid there's a problem. | 恐怕出了点问题。
    - This isn't what I asked for. | 这不是我要的。
    - Could you do something about it? | 能处理一下吗？
describing_people:
  situations: [描述人, 形容人, 描述一个人, 形容一个人, 性格, describing people, describe people, describe a person, describing a person, personality]
  en: "To say what someone is like, give a quality and then show it:"
  zh: 形容一个人时，先说特点，再举例说明：
  examples:
    - She's very down-to-earth, and never shows off. | 她很朴实，从不炫耀。
    - He's easy-going, so we hardly ever argue. | 他很随和，我们几乎从不吵架。
    - She's so conscientious that she checks everything twice. | 她做事非常认真，什么都要检查两遍。
    - He can be stubborn, but he's always considerate. | 他有时很固执，但总是很体贴。
    - I've always looked up to her. | 我一直很敬佩她。
describing_places:
  situations: [描述地方, 描述地点, 形容地方, 描述家乡, 形容城市, describing places, describe a place, describing a place, describe my hometown]
  en: "To say what a place is like:"
  zh: 描述一个地方时：
  examples:
    - It's a lively city, best known for its food. | 这是一座热闹的城市，以美食闻名。
    - It's a peaceful village, a long way from anywhere. | 那是个偏远而宁静的村子。
    - The streets are packed at weekends. | 一到周末，街上就挤满了人。
    - Everything is within walking distance. | 去哪儿走路都能到。
giving_opinions:
  situations: [表达观点, 发表观点, 发表意见, 表达看法, giving an opinion, giving opinions, give my opinion, express my opinion]
  en: "To give your opinion:"
  zh: 表达观点时：
  examples:
    - I'd say it does more good than harm. | 我觉得它利大于弊。
    - As I see it, we have two options. | 在我看来，我们有两个选择。
    - I may be wrong, but it seems too expensive. | 我可能说得不对，但它似乎太贵了。
linking_ideas:
  situations: [连接词, 衔接词, 过渡词, linking words, connectors, link my ideas]
  en: "To join your ideas in speech:"
  zh: 口语里连接观点时：
  examples:
    - It's cheap, and on top of that it's fast. | 它便宜，而且还很快。
    - That said, it isn't for everyone. | 话虽如此，它并不适合所有人。
    - I prefer the city, whereas my wife likes the country. | 我喜欢城市，而我妻子喜欢乡下。
    - As a result, fewer people drive. | 因此，开车的人变少了。
