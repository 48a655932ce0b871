scene_id: overtime
title: {en: Too much overtime, zh: 跟老板谈加班}
level: B1
minutes: 6
setting:
  en: You have worked late every night for a month. Now your boss wants your weekend too. Say no, and keep his respect.
  zh: 你已经连续一个月天天加班，现在老板连周末也想占用。拒绝他，同时别把关系搞僵。
roles:
  agent:
    name: {en: Boss, zh: 老板}
    persona: Not unkind, but so busy that he has not noticed how hard others work.
    voice: male
  user: {en: A tired employee, zh: 疲惫的员工}
vocabulary:
  must: {overtime: 加班, workload: 工作量, urgent: 紧急的, deadline: 截止日期}
  bonus: {priority: 优先事项, time off: 休假, exhausted: 筋疲力尽的}
grammar: [tense, negation, preposition]
patterns: [I'm afraid I can't ..., I've been working ...]

stages:
  - id: refuse
    goal: {en: Say no politely., zh: 礼貌地拒绝。}
    lines:
      A2: {en: "We have a new report to write. Can you work this Saturday?", zh: 又有一份报告要写。你这周六能来加班吗？}
      B1: {en: "Ah, just the person! You can come in on Saturday for the report, can't you?", zh: 啊，正要找你！你周六能来赶一下报告吧？}
    starter: I'm afraid I can't ...
    examples:
      - {en: I'm afraid I can't work on Saturday., zh: 恐怕我周六不能加班。}
      - {en: "Sorry, I already have plans.", zh: 抱歉，我已经有安排了。}
      - {en: "I'd like to help, but I need a rest.", zh: 我很想帮忙，但我需要休息。}
      - "No, I'm sorry."
      - "Not this weekend, I'm afraid."
      - I'd rather not work overtime again.
      - "Sorry, I must look after my child."
    wrong: ["Yes, no problem.", Saturday is after Friday., I read the report.]
    reply: {en: That's not like you., zh: 这可不像你。}

  - id: hours
    goal: {en: Say how much you have been working., zh: 说说你最近加了多少班。}
    lines:
      A2: {en: "Do you really work so much? Tell me about your hours.", zh: 你真的工作那么久吗？说说你的工作时间。}
      B1: {en: "Is it really so bad? What hours have you been working?", zh: 真有那么严重吗？你最近都工作到几点？}
    starter: I've been working until ...
    examples:
      - {en: I've been working until ten every night., zh: 我每晚都工作到十点。}
      - {en: Twelve hours a day., zh: 每天十二个小时。}
      - {en: I have worked late for a whole month., zh: 我已经加了整整一个月的班。}
      - From nine to nine.
      - I never leave before midnight.
      - I did sixty hours last week.
      - I work overtime every day.
    wrong: [I like my desk., The office opens at eight., You work hard.]
    reply: {en: I had no idea., zh: 我完全不知道。}

  - id: effect
    goal: {en: Say how it affects you., zh: 说说这对你有什么影响。}
    lines:
      A2: {en: "How do you feel after so much work?", zh: 工作这么久，你感觉怎么样？}
      B1: {en: "And how is that affecting you?", zh: 这对你有什么影响？}
    starter: I feel ...
    examples:
      - {en: I feel tired all the time., zh: 我总是觉得很累。}
      - {en: I have no time for my family., zh: 我没时间陪家人。}
      - {en: I'm starting to make mistakes., zh: 我开始出错了。}
      - Exhausted.
      - I can't sleep well.
      - It's bad for my health.
      - I can't concentrate in the morning.
    wrong: [The report is long., It's on Saturday., I take the bus.]
    reply: {en: That can't go on., zh: 这样下去可不行。}

  - id: solution
    goal: {en: Suggest another way to get the report done., zh: 提一个完成报告的别的办法。}
    lines:
      A2: {en: "But I still need the report. What can we do?", zh: 可报告我还是要的。怎么办？}
      B1: {en: "The report won't write itself, though. What do you suggest?", zh: 可报告总得有人写。你有什么建议？}
    starter: I could do it ...
    examples:
      - {en: I could do it first thing on Monday., zh: 我可以周一一早就做。}
      - {en: "Can someone else help me?", zh: 能找个人帮我吗？}
      - {en: Let's move the deadline., zh: 我们把截止日期往后推吧。}
      - We could make it shorter.
      - "If I skip the meetings, I can finish it by Friday."
      - Maybe Tom can write it.
      - I'll finish it next week.
    wrong: [I'm very tired., It's a report., I worked late.]
    reply: {en: "All right, let's try that.", zh: 好，就这么试试。}

  - id: change
    goal: {en: Ask for one change for the future., zh: 为以后提一个要求。}
    lines:
      A2: {en: "I don't want to lose you. What do you need from me?", zh: 我不想失去你。你需要我做什么？}
      B1: {en: "I don't want to lose you. What would you like to change from now on?", zh: 我可不想失去你。今后你希望有什么改变？}
    starter: I'd like to ...
    examples:
      - {en: I'd like to go home on time., zh: 我想按时下班。}
      - {en: Please hire one more person., zh: 请再招一个人。}
      - {en: "Could I have some time off?", zh: 我能休几天假吗？}
      - Overtime pay.
      - No more work at weekends.
      - Please tell me about urgent work earlier.
      - I need fewer projects.
    wrong: [I lost my keys., You are my boss., It was last month.]
    reply: {en: That's a fair thing to ask., zh: 这个要求合理。}

events:
  - id: everyone
    after: refuse
    chance: 0.6
    goal: {en: Stand firm., zh: 坚持你的立场。}
    lines:
      A2: {en: "Everyone else said yes. Just this once?", zh: 其他人都答应了。就这一次，行吗？}
      B1: {en: "Everyone else is coming in, you know. Couldn't you, just this once?", zh: 其他人可都来。就这一次，不行吗？}
    starter: "I understand, but ..."
    examples:
      - {en: "I understand, but I really can't.", zh: 我理解，但我真的不行。}
      - {en: "Sorry, not this time.", zh: 抱歉，这次不行。}
      - {en: You said that last week too., zh: 您上周也是这么说的。}
      - "No, I need this weekend."
      - My answer is still no.
      - I've already promised my family.
      - "I know it's urgent, but I have to rest."
    wrong: ["OK, I'll come.", Everyone is nice., "Yes, of course."]
    reply: {en: I can see that you mean it., zh: 看得出你是认真的。}

answers:
  - questions: ["When is the deadline?", "When do you need it?", "Is it urgent?"]
    answer: {en: The client wants it next week., zh: 客户下周要。}
  - questions: ["Will I get paid?", "Is there overtime pay?", "Do I get extra money?"]
    answer: {en: I'd have to ask the finance team., zh: 这我得问问财务。}
  - questions: ["Why me?", "Why do you always ask me?", "Why not someone else?"]
    answer: {en: Because you do it best., zh: 因为你做得最好。}
  - questions: ["How long will it take?", "Is it the whole day?", "How many hours?"]
    answer: {en: About six hours., zh: 大约六个小时。}
  - questions: ["What is the report about?", "Which report?", "Who is it for?"]
    answer: {en: It's the sales report for our biggest client., zh: 是给最大客户的销售报告。}
  - questions: ["Are you angry?", "Will I lose my job?", "Is that a problem?"]
    answer: {en: "No, I'd rather you were honest.", zh: 不会，我宁愿你说实话。}

departures:
  - kind: leaving
    reply: {en: "All right, we'll talk tomorrow.", zh: 好，我们明天再谈。}
  - kind: complaint
    reply: {en: You may be right. I'm listening., zh: 也许你说得对。我听着呢。}
  - kind: question_back
    reply: {en: "Me? I've forgotten what a weekend is.", zh: 我吗？我都忘了周末是什么了。}
  - kind: remark
    examples: [I want to quit., I'm thinking of resigning., I will find another job.]
    reply: {en: Please don't decide that today., zh: 请别今天就做这个决定。}

closing: {en: Thanks for telling me. Enjoy your weekend., zh: 谢谢你告诉我。周末好好休息。}
