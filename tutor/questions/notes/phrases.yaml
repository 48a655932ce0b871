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
deposit_back:
  situations: [押金怎么要, 要回押金, 退押金, 押金退, deposit back]
  en: "To get a deposit back:"
  zh: 想要回押金时：
  examples:
    - Could I have my deposit back, please? | 可以把押金退给我吗？
    - When will I get my deposit back? | 押金什么时候退？
    - Will it go back to my card? | 会退回我的卡里吗？
checking_out:
  situations: [退房, check out of, checking out]
  en: "When you leave a hotel:"
  zh: 退房时：
  examples:
    - I'd like to check out, please. | 我要退房。
    - Could I have the bill, please? | 请给我账单好吗？
    - Could I leave my bags here until three? | 行李能在这儿存到三点吗？
gaming:
  situations: [队友, 打游戏, 开黑, 游戏里, teammate, teammates, in the game, in game, gaming]
  en: "To your teammates in a game:"
  zh: 打游戏时对队友说：
  examples:
    - I need help over here! | 我这边需要支援！
    - Cover me! | 掩护我！
    - Two enemies on the left. | 左边有两个敌人。
    - Wait for me. Let's go together. | 等等我，一起上。
    - Nice shot! | 打得好！
handing_over:
  situations: [递护照, 递东西, 递给, 给别人东西, 交护照, hand over, handing over, hand someone]
  en: "When you hand something over:"
  zh: 把东西递给别人时：
  examples:
    - Here you are. | 给你。
    - Here's my passport. | 这是我的护照。
long_turn_sample:
  situations: [part 2, part2, part two, cue card, 第二部分, 话题卡]
  en: "A short sample for “Describe a gift that you received”. Keep its steps, and tell a story of your own:"
  zh: 以“描述你收到过的一份礼物”为例。照着这个步骤，讲你自己的故事：
  examples:
    - I'd like to talk about a watch that my father gave me when I left for university. | 点题：我想说说上大学离家时父亲送我的一块手表。
    - It's nothing special to look at, just a plain steel one that he had worn for years. | 细节：它看着很普通，就是他戴了多年的一块钢表。
    - He took it off at the station and handed it to me without a word. | 经过：他在车站把它摘下来，一句话没说就递给了我。
    - It means so much to me because he has never been good at showing his feelings. | 原因：它对我意义重大，因为他一向不善于表达感情。
    - Even now, I wear it whenever I need a bit of courage. | 收尾：直到现在，每当需要一点勇气时我都会戴上它。
introducing_yourself:
  situations: [自我介绍, 介绍自己, introduce myself, introducing myself, self introduction]
  en: "To introduce yourself, put your own facts into these:"
  zh: 自我介绍可以这样说，把内容换成你自己的：
  examples:
    - My name is Li Wei, and I'm from Chengdu. | 我叫李伟，来自成都。
    - I studied marketing at university. | 我大学学的是市场营销。
    - I've worked in sales for three years. | 我做了三年销售。
    - I'm good at solving problems. | 我擅长解决问题。
    - In my free time, I like hiking. | 空闲时我喜欢徒步。
discussing_in_general:
  situations: [高分句型, 高分表达, 万能句, part 3, part3, 第三部分]
  en: "To discuss a general question:"
  zh: 讨论抽象话题时：
  examples:
    - It depends on what you mean by success. | 这要看你说的成功指什么。
    - On the whole, I'd say the benefits outweigh the drawbacks. | 总的来说，我认为利大于弊。
    - One reason is that people have less time than they used to. | 一个原因是人们的时间比以前少了。
    - Take my parents, for example. | 就拿我父母来说吧。
    - Having said that, not everyone can afford it. | 话虽如此，并不是人人都负担得起。
bargaining:
  situations: [砍价, 讲价, 还价, 讨价, bargain, bargaining, haggle, haggling]
  en: "To ask for a better price:"
  zh: 讲价时：
  examples:
    - Could you do it a bit cheaper? | 能再便宜一点吗？
    - Is that your best price? | 这是最低价了吗？
    - Is there a discount if I buy two? | 买两件有优惠吗？
thanking:
  situations: [道谢, 表示感谢, 表达感谢, thank someone, thanking, say thanks]
  en: "To thank someone:"
  zh: 道谢时：
  examples:
    - Thank you so much for your help. | 非常感谢你的帮助。
    - That's very kind of you. | 你真是太好了。
    - I really appreciate it. | 真的很感谢。
interrupting:
  situations: [打断, 插话, 插嘴, interrupt, interrupting]
  en: "To break in politely:"
  zh: 礼貌地插话：
  examples:
    - Sorry to interrupt, but could I add something? | 抱歉打断一下，我能补充一点吗？
    - Could I ask a quick question? | 我能问个小问题吗？
    - Sorry, please go on. | 不好意思，请继续。
chasing:
  situations: [催进度, 催人, 催客户, 催同事, 催单, 催一下, chase someone, follow up with]
  en: "To hurry someone politely:"
  zh: 礼貌地催促：
  examples:
    - Is there any update on this? | 这件事有进展吗？
    - When do you think it will be ready? | 你觉得什么时候能好？
    - Could you send it by Friday? | 能在周五之前发来吗？
comforting:
  situations: [安慰, comfort someone, comfort a friend, comforting]
  en: "To comfort someone:"
  zh: 安慰别人时：
  examples:
    - I'm sorry to hear that. | 听到这个我很难过。
    - That sounds really hard. | 这真的很不容易。
    - Is there anything I can do? | 有什么我能帮忙的吗？
congratulating:
  situations: [祝贺, 道贺, congratulate, congratulating]
  en: "To congratulate someone:"
  zh: 祝贺别人时：
  examples:
    - Congratulations on your new job! | 恭喜你找到新工作！
    - I'm so happy for you. | 真为你高兴。
    - You deserve it. | 这是你应得的。
inviting:
  situations: [邀请别人, 约人, 约朋友, 邀请朋友, invite someone, invite a friend, inviting]
  en: "To invite someone:"
  zh: 邀请别人时：
  examples:
    - Are you free on Saturday? | 你周六有空吗？
    - Would you like to have dinner with us? | 愿意和我们一起吃晚饭吗？
    - How about seven o'clock? | 七点怎么样？
starting_a_chat:
  situations: [搭话, 搭讪, 寒暄, 破冰, break the ice, start a conversation, starting a conversation, networking]
  en: "To start talking with someone new:"
  zh: 和不熟的人搭话：
  examples:
    - I don't think we've met. I'm Li Wei. | 我们好像还不认识，我叫李伟。
    - What brings you here? | 你怎么会来这儿？
    - What are you working on at the moment? | 你最近在忙什么？
changing_the_subject:
  situations: [转移话题, 岔开话题, changing the subject]
  en: "To move to another subject:"
  zh: 换话题时：
  examples:
    - By the way, how was your trip? | 对了，你旅行怎么样？
    - That reminds me, I wanted to ask you something. | 说到这个，我正想问你件事。
online_meeting:
  situations: [线上会议, 视频会议, 电话会议, online meeting, online meetings, video call, video calls]
  en: "In an online meeting:"
  zh: 开线上会议时：
  examples:
    - Can everyone hear me? | 大家能听到吗？
    - You're on mute. | 你静音了。
    - Let me share my screen. | 我来共享一下屏幕。
    - Sorry, you're breaking up. | 不好意思，你的声音断断续续的。
with_grandchildren:
  situations: [跟孙子, 跟孙女, 和孙子, 和孙女, 对孙子, 对孙女, 跟外孙, to my grandson, to my granddaughter, with my grandson, with my granddaughter]
  en: "To a grandchild:"
  zh: 对孙子、孙女说：
  examples:
    - I miss you. | 我想你了。
    - Are you hungry? | 你饿不饿？
    - How was school today? | 今天在学校过得怎么样？
    - Come and give me a hug. | 过来抱一抱。
being_late:
  situations: [迟到的时候, 迟到了怎么, 要迟到, running late, when i am late, when i'm late]
  en: "When you are late:"
  zh: 迟到时：
  examples:
    - Sorry I'm late. | 对不起，我迟到了。
    - I'm running about ten minutes late. | 我大概会晚到十分钟。
    - Please start without me. | 你们先开始吧，不用等我。
