scene_id: disputed_mark
title: {en: Questioning a mark, zh: 对成绩提出异议}
level: B2
minutes: 8
setting:
  en: "Your essay got 52, far below your usual marks. The feedback says it has no case study, but there is one on pages six and seven. See the lecturer who marked it."
  zh: 你的论文只得了 52 分，远低于平时。评语说缺少案例分析，可第六、七页明明就有。去找给你打分的老师。
roles:
  agent:
    name: {en: Lecturer, zh: 任课老师}
    persona: "Formal, tired and proud of his standards; unmoved by pleading, but scrupulous about evidence."
    voice: british
  user: {en: A student, zh: 学生}
vocabulary:
  must: {mark: 分数, feedback: 评语, criteria: 评分标准, case study: 案例分析, appeal: 申诉}
  bonus: {second marker: 复评老师, overlook: 漏看, reconsider: 重新考虑}
grammar: [word_order, tense, preposition]
patterns: [I'd like to understand ..., "The feedback says ..., but ...", "Would you be willing to ...?"]

stages:
  - id: purpose
    goal: {en: Say politely why you have come., zh: 礼貌地说明来意。}
    lines:
      B1: {en: "Come in. I've marked ninety essays this week, so please be brief. What is it?", zh: 请进。我这周批了九十篇论文，请长话短说。什么事？}
      B2: {en: "Come in, if you can find a path between the essays. What did you want to see me about?", zh: 请进，如果你能从论文堆里找到路的话。找我有什么事？}
    starter: I'd like to understand ...
    examples:
      - {en: I'd like to understand why my essay got fifty-two., zh: 我想了解一下我的论文为什么只得了五十二分。}
      - {en: "Could we go over my feedback?", zh: 我们能一起看一下评语吗？}
      - {en: I think there may be a mistake in my mark., zh: 我觉得我的分数可能有误。}
      - It's about my essay grade.
      - I was surprised by my result and hoped you could explain it.
      - I have a question about how my paper was marked.
      - "I'd like to query my mark, if I may."
    wrong: [You're a terrible marker., That's a lot of essays., I'm here about next week's reading.]
    reply: {en: "I don't haggle over marks, but I do explain them.", zh: 分数不能讨价还价，但我可以解释。}

  - id: evidence
    goal: {en: Point out the mistake in the feedback., zh: 指出评语中的错误。}
    lines:
      B1: {en: "Many students feel they deserve more. Do you have a real reason?", zh: 很多学生都觉得自己该得更高的分。你有实在的理由吗？}
      B2: {en: "Disappointment, I'm afraid, is not grounds for a review. Is there something specific that you think I got wrong?", zh: 失望恐怕不能作为复核的理由。你认为我具体哪里判错了？}
    starter: The feedback says ...
    examples:
      - {en: "The feedback says there's no case study, but it's on page six.", zh: 评语说没有案例分析，可它就在第六页。}
      - {en: I did include a case study., zh: 我确实写了案例分析。}
      - {en: I wonder if pages six and seven were overlooked., zh: 不知第六、七页是不是被漏看了。}
      - "If you turn to page six, you'll see the case study."
      - "You wrote that it was missing, but it's here."
      - There are two whole pages on the case.
      - The comment about the case study doesn't match what I submitted.
    wrong: [I worked really hard on it., I usually get higher marks., My friend got seventy.]
    cues: [case study, page six]
    reply: {en: "Good heavens, so there is.", zh: 天哪，还真有。}

  - id: criticism
    goal: {en: Respond to his other criticism., zh: 回应他的另一条批评。}
    lines:
      B1: {en: "But there's another problem: you mostly describe, and you don't analyse. Do you accept that?", zh: 但还有个问题：你大多在描述，没有分析。你接受吗？}
      B2: {en: "However, that wasn't my only concern, since much of the essay describes rather than analyses. Would you accept that?", zh: 不过我的意见不止这一条，文章很多地方只有描述，没有分析。这一点你接受吗？}
    starter: "That's fair, although ..."
    examples:
      - {en: "That's fair, although I do analyse the causes later on.", zh: 有道理，不过我后面确实分析了原因。}
      - {en: I accept that. I should have gone deeper., zh: 我接受，我本该写得更深入。}
      - {en: "With respect, the analysis is in the pages you missed.", zh: 恕我直言，分析就在您漏看的那两页里。}
      - "It's true of the first half, but not the second."
      - I think you're right about that.
      - "I don't entirely agree, because I compared two theories."
      - "Yes, I can see that now."
    wrong: [The essay has nine pages., I need a high mark for my scholarship., I wrote it in the library.]
    reply: {en: That's a more thoughtful answer than I usually get., zh: 这回答比我平时听到的有见地。}

  - id: request
    goal: {en: Ask for the essay to be marked again., zh: 请求重新评分。}
    lines:
      B1: {en: "So, we agree that I missed something. What would you like me to do?", zh: 好，我们都同意我漏看了一部分。你希望我怎么做？}
      B2: {en: "So we've established that I overlooked two pages. What precisely are you asking for?", zh: 那么可以确定，我漏看了两页。你具体有什么要求？}
    starter: Would you be willing to ...
    examples:
      - {en: "Would you be willing to mark it again?", zh: 您愿意重新评一次分吗？}
      - {en: I'd like a second marker to read it., zh: 我希望请另一位老师复评。}
      - {en: Please reconsider the mark with those pages included., zh: 请把那两页算上，重新考虑分数。}
      - "A re-mark, please."
      - "Could you take another look at the whole essay?"
      - I'm only asking for it to be reviewed fairly.
      - "Can it be regraded?"
    wrong: [Just give me eighty., I'd like you to have a rest., Those pages took a long time.]
    reply: {en: That is a reasonable request., zh: 这个要求合理。}

  - id: risk
    goal: {en: Decide whether to go ahead., zh: 决定是否继续申请复核。}
    lines:
      B1: {en: "A colleague would mark it again, and the mark could go down too. Do you want to continue?", zh: 会由一位同事重新评分，分数也有可能降低。你还要继续吗？}
      B2: {en: "I must warn you that it goes to a colleague, and marks can fall as well as rise. Do you wish to proceed?", zh: 我必须提醒你，论文会交给一位同事，分数可能升也可能降。你还要申请吗？}
    starter: "I understand the risk, and ..."
    examples:
      - {en: "I understand the risk, and I'd like to go ahead.", zh: 我明白有风险，我还是想申请。}
      - {en: "Yes, I'm confident in my work.", zh: 要，我对自己的论文有信心。}
      - {en: "In that case, I'll keep the mark I have.", zh: 那样的话，我还是保留现在的分数吧。}
      - Please send it.
      - I'll take that chance.
      - "No, I'd rather not risk it."
      - "Yes, I do."
    wrong: [Your colleague is very nice., Marks are out of a hundred., I submitted it on time.]
    reply: {en: "Then I'll send it today, with a note of my error.", zh: 那我今天就送过去，并附上说明，写明是我的疏漏。}
    branches:
      - when: The student decides not to have it marked again.
        examples: ["In that case, I'll keep the mark I have.", "No, I'd rather not risk it.", "No, let's leave it.", "I've changed my mind, don't send it."]
        next: advice
        reply: {en: "As you wish, though you have ten days to reconsider.", zh: 随你，不过十天之内你还可以改主意。}

  - id: advice
    goal: {en: Ask how to do better next time., zh: 请教下次怎样写得更好。}
    lines:
      B1: {en: "There's another essay in March. Is there anything you want to ask about improving?", zh: 三月还有一篇论文。关于怎么提高，你有什么想问的吗？}
      B2: {en: "Whatever becomes of this one, there's another due in March. You have my full attention, so use it.", zh: 不管这篇结果如何，三月还有一篇。现在我正专心听你说，好好利用吧。}
    starter: What could I do to ...
    examples:
      - {en: "What could I do to get a higher mark next time?", zh: 我下次怎么做才能得更高的分？}
      - {en: "How can I be more analytical?", zh: 怎样才能写得更有分析性？}
      - {en: "What does a first-class essay look like?", zh: 一等的论文是什么样的？}
      - "Do you have any advice for the next one?"
      - "What's the main thing I should change?"
      - "Could you tell me how to improve my argument?"
      - "Where should I focus?"
    wrong: [March is a busy month., I'll do better., This one took me two weeks.]
    reply: {en: "After every fact, ask yourself why it matters, and write that down.", zh: 每写一个事实，就问自己它为什么重要，然后把答案写下来。}

events:
  - id: signpost
    after: evidence
    chance: 0.5
    goal: {en: Respond to his point about the missing heading., zh: 回应他关于缺少小标题的说法。}
    lines:
      B1: {en: "But it has no heading, so it's hard to find. Isn't that partly your fault?", zh: 可它没有小标题，很难找到。这不也有你的责任吗？}
      B2: {en: "In my defence, it has no heading and begins mid-paragraph. Isn't it the writer's job to guide the reader?", zh: 我得辩解一句，它没有小标题，还是从段落中间开始的。引导读者难道不是作者的责任吗？}
    starter: I could have ...
    examples:
      - {en: "I could have made it clearer, but the work is there.", zh: 我本可以写得更醒目，但内容确实在那儿。}
      - {en: "You're right, I'll use headings next time.", zh: 您说得对，下次我会加小标题。}
      - {en: I did mention it in the introduction., zh: 我在引言里提到过。}
      - The criteria didn't ask for headings.
      - "Perhaps, but it still deserves to be marked."
      - That's a fair point.
      - "Partly, yes, though that's different from leaving it out."
    wrong: [Page six comes after page five., My laptop is very old., The case is about a bank.]
    reply: {en: "Well, it is also the marker's job to read every page.", zh: 不过，把每一页都读完也是阅卷人的责任。}

answers:
  - questions: ["What's the average mark?", "How did the others do?", "Is fifty-two bad?"]
    answer: {en: "The average was fifty-nine, and forty is a pass.", zh: 平均分五十九，四十分及格。}
  - questions: ["How long will it take?", "When will I hear back?", "When will I get the new mark?"]
    answer: {en: A second marking takes about two weeks., zh: 复评大约需要两周。}
  - questions: ["Can I rewrite it?", "Can I submit it again?", "Can I do extra work for more marks?"]
    answer: {en: "No, only what you submitted can be marked.", zh: 不行，只能按你提交的版本评分。}
  - questions: ["Can I see the criteria?", "How is it marked?", "Is there a marking guide?"]
    answer: {en: The criteria are in the course handbook., zh: 评分标准在课程手册里。}
  - questions: ["How do I appeal?", "Who can I complain to?", "Is there a formal process?"]
    answer: {en: "There's a formal appeal, and the students' union can advise you.", zh: 可以正式申诉，学生会能给你建议。}
  - questions: ["Was it because of my English?", "Did I lose marks for grammar?", "Is my language a problem?"]
    answer: {en: "No, your English was perfectly clear.", zh: 不是，你的英语很清楚。}
  - questions: ["How much does it count?", "Will it affect my final grade?", "What percentage of the course is it?"]
    answer: {en: It's thirty percent of the course., zh: 占这门课的百分之三十。}

departures:
  - kind: leaving
    reply: {en: Very well. You have ten days if you wish to return., zh: 好吧。想再来的话，十天之内都可以。}
  - kind: complaint
    reply: {en: You may have a point. I have been rather short with people this week., zh: 你说的也许有道理。我这周对人是有点不耐烦。}
  - kind: question_back
    reply: {en: "My view is in the margin, in red.", zh: 我的看法写在页边上，红笔写的。}
  - kind: refusal
    at: risk
    reply: {en: "As you wish, though you have ten days to reconsider.", zh: 随你，不过十天之内你还可以改主意。}
    next: advice
  - kind: refusal
    at: evidence
    reply: {en: "Without a specific reason, I can do nothing.", zh: 没有具体理由，我无能为力。}
    next: stay
  - kind: remark
    examples: [I worked so hard on it., My parents will be disappointed., I need a better mark for my scholarship.]
    reply: {en: "I don't doubt it, but I can only mark what's on the page.", zh: 这我不怀疑，但我只能按纸上写的打分。}

closing: {en: You were right to come. Good afternoon., zh: 你来找我是对的。再见。}
