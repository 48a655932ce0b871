scene_id: polite_objection
title: {en: Disagreeing with a colleague, zh: 礼貌地提出反对意见}
level: B1
minutes: 6
setting:
  en: At a team meeting, a colleague proposes answering all customers with a chatbot from Monday. You think that it is a mistake. Say so without hurting her.
  zh: 团队开会时，一位同事提议从周一起全部用聊天机器人回复客户。你觉得不妥。说出你的看法，又别伤了和气。
roles:
  agent:
    name: {en: Colleague, zh: 同事}
    persona: Quick and enthusiastic; proud of her idea, but fair when she hears a reason.
    voice: female
  user: {en: A doubtful team member, zh: 有不同意见的组员}
vocabulary:
  must: {concern: 顾虑, point: 观点, suggest: 建议, risk: 风险}
  bonus: {trial: 试行, compromise: 折中, interrupt: 打断}
grammar: [verb_form, negation, word_order]
patterns: ["I see your point, but ...", "What if we ...?"]

stages:
  - id: disagree
    goal: {en: Disagree politely., zh: 礼貌地表示不同意。}
    lines:
      A2: {en: "So from Monday, the chatbot answers everyone. Do we all agree?", zh: 那么从周一起，全部由机器人回复。大家都同意吧？}
      B1: {en: "So from Monday, the chatbot handles every customer. We're all agreed, aren't we?", zh: 那么从周一起，所有客户都交给机器人。大家都没意见吧？}
      B2: {en: "So from Monday the chatbot takes over completely. I take it nobody has any objections?", zh: 那么从周一起由机器人全面接手。我想没人反对吧？}
    starter: "I see your point, but ..."
    examples:
      - {en: "I see your point, but I have a concern.", zh: 我明白你的意思，但我有个顾虑。}
      - {en: I'm afraid I don't agree., zh: 恐怕我不同意。}
      - {en: I'm not sure that's a good idea., zh: 我不确定这是个好主意。}
      - "Sorry, I have a different opinion."
      - "It's an interesting idea, but I think it's too fast."
      - "Actually, I have some reservations."
      - I don't think so.
    wrong: ["Yes, I agree.", Great idea., Monday is a holiday.]
    reply: {en: "Oh, I didn't expect that.", zh: 哦，这我可没想到。}

  - id: reason
    goal: {en: Explain what could go wrong., zh: 说说可能会出什么问题。}
    lines:
      A2: {en: "What is the problem with my plan?", zh: 我的方案有什么问题？}
      B1: {en: "What exactly are you worried about?", zh: 你具体担心什么？}
      B2: {en: "Go on, then. Where do you see it going wrong?", zh: 那你说说，你觉得哪里会出问题？}
    starter: I'm worried that ...
    examples:
      - {en: I'm worried that customers will be angry., zh: 我担心客户会生气。}
      - {en: A chatbot can give wrong answers., zh: 机器人可能会答错。}
      - {en: Many people want to talk to a real person., zh: 很多人想跟真人交流。}
      - We haven't tested it yet.
      - We could lose important clients.
      - It can't solve difficult problems.
      - "Monday is too soon, and the team isn't ready."
    wrong: [It will save money., There is no problem., I use it every day.]
    reply: {en: I hadn't thought of that., zh: 这一点我倒没想过。}

  - id: credit
    goal: {en: Say what is good about her idea., zh: 肯定她想法里好的一面。}
    lines:
      A2: {en: "I worked hard on this. Is anything good about it?", zh: 我花了很多心思。它就没有一点好处吗？}
      B1: {en: "I spent weeks on this. Isn't there anything you like about it?", zh: 我为这个忙了好几周。就没有一点你认可的吗？}
      B2: {en: "I've put weeks into this, you know. Do you see no merit in it at all?", zh: 要知道我为这个忙了好几周。你觉得它一无是处吗？}
    starter: I agree that it ...
    examples:
      - {en: I agree that it will save time., zh: 我同意它能节省时间。}
      - {en: It's cheaper., zh: 它更省钱。}
      - {en: I like that it works at night too., zh: 它夜里也能工作，这点我很喜欢。}
      - "Of course. It's great for simple questions."
      - Customers won't have to wait.
      - "You're right that we need to answer faster."
      - It can reduce our workload.
    wrong: [It's a terrible idea., Customers will hate it., I worked hard too.]
    reply: {en: Thank you for saying so., zh: 谢谢你这么说。}

  - id: suggest
    goal: {en: Suggest another way., zh: 提一个替代方案。}
    lines:
      A2: {en: "So what do you suggest?", zh: 那你有什么建议？}
      B1: {en: "So what would you do instead?", zh: 那换作你会怎么做？}
      B2: {en: "It's easy to criticise, though. What would you propose instead?", zh: 不过挑毛病容易。你有什么别的方案？}
    starter: What if we ...
    examples:
      - {en: "What if we try it for one month first?", zh: 我们先试行一个月怎么样？}
      - {en: Let's use it only for simple questions., zh: 我们只用它回答简单问题吧。}
      - {en: I suggest we test it with a few customers., zh: 我建议先找少数客户测试。}
      - We could use both people and the chatbot.
      - "How about using it only at night?"
      - Ask the customers first.
      - I would hire one more person.
    wrong: [I don't like it., That's your plan., The meeting is long.]
    reply: {en: That might work., zh: 这也许可行。}

  - id: next
    goal: {en: Say what you will do next., zh: 说说你接下来会做什么。}
    lines:
      A2: {en: "I'll need your help. What will you do this week?", zh: 我需要你帮忙。这周你会做什么？}
      B1: {en: "You'll have to help me, then. What can you do this week?", zh: 那你得帮我。这周你能做什么？}
      B2: {en: "You've talked yourself into a job, then. What can you take on this week?", zh: 那你可是给自己揽了活儿。这周你能负责什么？}
    starter: I will ...
    examples:
      - {en: I will write a test plan., zh: 我来写一份测试计划。}
      - {en: I can talk to some customers., zh: 我可以找几位客户聊聊。}
      - {en: I'll send you my ideas by Friday., zh: 我周五前把想法发给你。}
      - Let me collect the common questions.
      - I'll check the chatbot's answers.
      - I can prepare a report for our manager.
      - I'm going to set up another meeting.
    wrong: [It was a good week., Chatbots are cheap., I disagree.]
    reply: {en: It's a deal., zh: 一言为定。}

events:
  - id: cut_off
    after: disagree
    chance: 0.5
    goal: {en: Politely ask to finish your point., zh: 礼貌地要求把话说完。}
    lines:
      A2: {en: "But we have no time. Let's go to the next topic.", zh: 不过没时间了。我们谈下一项吧。}
      B1: {en: "Anyway, we're short of time, so let's move on.", zh: 反正时间不多了，我们往下说吧。}
      B2: {en: "Anyway, I'm conscious of the time, so let's park that and move on.", zh: 反正时间紧，这个先放一放，往下说吧。}
    starter: "Sorry, could I just ..."
    examples:
      - {en: "Sorry, could I just say one more thing?", zh: 抱歉，我能再说一点吗？}
      - {en: Please give me one minute., zh: 请给我一分钟。}
      - {en: "Before we move on, I'd like to explain.", zh: 在往下说之前，我想解释一下。}
      - "Wait, this is important."
      - "May I finish my point?"
      - I think we should discuss it now.
      - "Just a moment, please."
    wrong: ["OK, let's move on.", It's ten o'clock., The next topic is sales.]
    reply: {en: "Sorry, go ahead.", zh: 抱歉，你说。}

answers:
  - questions: ["How much does it cost?", "Is it expensive?", "How much will we save?"]
    answer: {en: It costs half of what we pay now., zh: 费用是现在的一半。}
  - questions: ["Have you tested it?", "Did you try it?", "Does it work well?"]
    answer: {en: I've only tried it myself., zh: 只有我自己试过。}
  - questions: ["Why Monday?", "Why so soon?", "What's the hurry?"]
    answer: {en: Our busy season starts next week., zh: 下周就进入旺季了。}
  - questions: ["What does the boss think?", "Has the manager agreed?", "Who will decide?"]
    answer: {en: The boss is leaving it to us., zh: 老板让我们自己定。}
  - questions: ["What about our staff?", "Will people lose their jobs?", "What will the team do?"]
    answer: {en: They would move to sales., zh: 他们会转去做销售。}
  - questions: ["Why do we need it?", "What problem does it solve?", "Why do you want a chatbot?"]
    answer: {en: Customers wait two days for an answer., zh: 客户现在要等两天才有回复。}

departures:
  - kind: leaving
    reply: {en: Then let's talk before Monday., zh: 那我们周一前再谈。}
  - kind: complaint
    reply: {en: "Sorry, I get carried away.", zh: 抱歉，我一激动就收不住。}
  - kind: question_back
    reply: {en: I still think it's worth trying., zh: 我还是觉得值得一试。}
  - kind: refusal
    at: disagree
    reply: {en: "You look doubtful, so please speak up.", zh: 你看起来有疑虑，说出来吧。}
    next: stay

closing: {en: I'm glad you spoke up. It's a better plan now., zh: 幸好你说出来了。现在方案更好了。}
