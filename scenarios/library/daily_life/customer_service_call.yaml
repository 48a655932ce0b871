scene_id: customer_service_call
title: {en: Calling customer service, zh: 给客服打电话}
level: B2
minutes: 8
setting:
  en: Your home internet has been unreliable. Call the provider, get it fixed and ask for compensation. Make up any details.
  zh: 你家的宽带总出问题。打电话给运营商报修，并要求补偿。细节可以随意编。
roles:
  agent:
    name: {en: Support agent, zh: 客服专员}
    persona: Courteous and methodical; offers compensation only when asked.
    voice: male
  user: {en: A broadband customer, zh: 宽带用户}
vocabulary:
  must: {connection: 网络连接, account: 账户, router: 路由器, available: 有空的, refund: 退款}
  bonus: {outage: 断网, compensation: 补偿, unacceptable: 无法接受的, waive: 免除}
grammar: [tense, verb_form, negation]
patterns: ["I'm calling because ...", "I've already ...", "I'd appreciate ..."]
stages:
  - id: problem
    goal: {en: Explain what is wrong with your internet., zh: 说明网络出了什么问题。}
    lines:
      B1: {en: "Thank you for calling Brightline Internet. How can I help?", zh: 感谢致电 Brightline 宽带。请问有什么可以帮您？}
      B2: {en: "You're through to Brightline Internet, and thanks for holding. What seems to be the trouble?", zh: 这里是 Brightline 宽带，让您久等了。请问遇到了什么问题？}
    starter: I'm calling because ...
    keywords: [connection, keeps dropping, slow]
    examples:
      - {en: I'm calling because my connection keeps dropping., zh: 我打电话是因为家里的网老是断。}
      - {en: The internet has been down since Tuesday., zh: 从周二起就一直没网。}
      - {en: No Wi-Fi at all., zh: 完全没有无线网。}
      - {en: It's so slow that I can't even load a page., zh: 网速慢得连网页都打不开。}
      - {en: I'd like to report an outage., zh: 我要报修，家里断网了。}
      - {en: I'm not getting the speed I pay for., zh: 网速达不到我买的套餐标准。}
      - {en: "There's a red light on the router, and I can't get online.", zh: 路由器亮红灯，上不了网。}
    wrong: [My internet works perfectly., I use the internet every day., My washing machine is broken.]
    reply: {en: I'm sorry about that; let's get it sorted out., zh: 非常抱歉，我们这就来处理。}
  - id: account
    goal: {en: Give a made-up account number or name., zh: 报一个编造的账号或户名。}
    lines:
      B1: {en: "Can I have your account number, or the name on the account?", zh: 能告诉我您的账号或户名吗？}
      B2: {en: "So I can pull up your details, could you give me the account number or the account holder's name?", zh: 我查一下您的资料，能提供账号或户主姓名吗？}
    starter: My account number is ...
    keywords: [account number, under the name]
    cues: [my account number is]
    examples:
      - {en: My account number is 48215., zh: 我的账号是 48215。}
      - {en: It's under the name Zhang Min., zh: 户名是张敏。}
      - {en: The account holder is Anna Berg., zh: 户主是 Anna Berg。}
      - {en: "770 312.", zh: 770 312。}
      - {en: "I don't have the number handy, but my name is David Liu.", zh: 账号不在手边，我叫 David Liu。}
      - {en: "The account is in my wife's name, Sun Li.", zh: 是用我妻子孙丽的名字开的户。}
      - {en: "Sure, it's five five two one nine.", zh: 好的，是五五二一九。}
      - {en: The bill says BL-9034., zh: 账单上写的是 BL-9034。}
    wrong: [I've been a customer for years., I pay every month., It's a home account.]
    reply: {en: "Thank you, I've found you on the system.", zh: 谢谢，已经查到了。}
  - id: attempts
    goal: {en: Say what you have tried so far., zh: 说说你试过哪些办法。}
    lines:
      B1: {en: "What have you tried so far to fix it?", zh: 您试过哪些办法了？}
      B2: {en: "I don't want to make you repeat anything. What steps have you taken so far?", zh: 免得让您重复操作，请问您已经试过哪些办法？}
    starter: I've already ...
    keywords: [restarted, router, checked]
    cues: [already restarted, tried restarting, I've restarted, I restarted, rebooted, I've already tried]
    examples:
      - {en: I've already restarted the router twice., zh: 我已经重启过两次路由器了。}
      - {en: I checked all the cables., zh: 所有的线我都检查过了。}
      - {en: Nothing yet. I didn't want to make it worse., zh: 还没试过，我怕越弄越糟。}
      - {en: "I called last week, but nobody got back to me.", zh: 我上周打过电话，可是没人回复。}
      - {en: Turning it off and on again didn't help., zh: 关了再开也没用。}
      - {en: I tried a different laptop and had the same problem., zh: 我换了台电脑试，还是一样。}
      - {en: A full factory reset., zh: 恢复过出厂设置。}
    wrong: [It started on Monday., The router is black., I live on the third floor.]
    reply: {en: "Thanks, that's useful to know.", zh: 谢谢，我了解了。}
    branches:
      - when: The customer has contacted the company about this before.
        examples:
          - I called last week, but nobody got back to me.
          - This is the third time I've phoned you.
          - I've already reported it to your colleague.
          - I emailed your support team and nothing happened.
        next: complaint
        reply: {en: You shouldn't have had to contact us again., zh: 真不该让您再来联系一次。}
    next: appointment
  - id: complaint
    goal: {en: Explain how the problem has affected you., zh: 说明这个问题给你造成的影响。}
    lines:
      B1: {en: "I'll report this to my manager. How has the problem affected you?", zh: 我会向经理反映。这个问题给您带来了什么影响？}
      B2: {en: "I'm logging this as a formal complaint. What impact has the delay had on you?", zh: 我会按正式投诉登记。这次拖延给您造成了什么影响？}
    starter: I haven't been able to ...
    keywords: [work from home, missed, mobile data]
    examples:
      - {en: I haven't been able to work from home., zh: 我一直没法居家办公。}
      - {en: My daughter missed her online classes., zh: 我女儿的网课都耽误了。}
      - {en: I've spent a fortune on mobile data., zh: 我买手机流量花了一大笔钱。}
      - {en: "I lost a client, which is unacceptable.", zh: 我丢了一个客户，这实在无法接受。}
      - {en: Hours of wasted time., zh: 白白浪费了好几个小时。}
      - {en: I can't video call my family., zh: 我没法和家人视频。}
      - {en: It's been very stressful and inconvenient., zh: 既糟心又不方便。}
    wrong: [The router is in the living room., My account number is 48215., I've restarted it twice.]
    reply: {en: I've added that to the complaint., zh: 我已经写进投诉记录了。}
  - id: appointment
    goal: {en: Say when a technician can visit., zh: 约定师傅上门的时间。}
    lines:
      B1: {en: "We need to send a technician. When will you be at home?", zh: 我们需要派师傅上门。您什么时候在家？}
      B2: {en: "My test shows a fault on your line, so we'll send a technician. When would be convenient?", zh: 检测显示线路有故障，我们会派师傅上门。您什么时候方便？}
    starter: I'm available ...
    keywords: [available, tomorrow, any time]
    examples:
      - {en: I'm available tomorrow morning., zh: 我明天上午有空。}
      - {en: "As soon as possible, please.", zh: 请尽快。}
      - {en: I won't be home until six., zh: 我六点以后才在家。}
      - {en: "Could someone come on Saturday?", zh: 能周六来吗？}
      - {en: Any day except Thursday., zh: 除了周四哪天都行。}
      - {en: Between two and four this afternoon would suit me., zh: 今天下午两点到四点比较合适。}
      - {en: "I work from home, so any time is fine.", zh: 我在家办公，什么时候都行。}
    wrong: [The technician was friendly last time., My flat is on the third floor., It broke last week.]
    reply: {en: I've booked that for you., zh: 已经为您约好了。}
  - id: compensation
    goal: {en: Ask for compensation., zh: 要求补偿。}
    lines:
      B1: {en: "Your monthly bill is due soon. Is there anything you'd like to ask about it?", zh: 您这个月的账单快到期了。有什么想问的吗？}
      B2: {en: "As things stand, you'll be billed the usual forty dollars this month. Is there anything you'd like to raise?", zh: 按目前情况，本月照常收费四十美元。您有什么意见吗？}
    starter: I'd appreciate a ...
    keywords: [refund, discount, compensation]
    examples:
      - {en: I'd appreciate a refund for the days without service., zh: 希望能退还没法用网那几天的费用。}
      - {en: "Could you waive this month's charge?", zh: 这个月的费用能免掉吗？}
      - {en: I don't think I should have to pay the full amount., zh: 我觉得不该让我付全款。}
      - {en: "Any chance of a discount?", zh: 能打个折吗？}
      - {en: I expect some compensation for the inconvenience., zh: 给我添了这么多麻烦，你们应该有所补偿。}
      - {en: I'd like my money back., zh: 我想退钱。}
      - {en: It seems only fair to take something off my bill., zh: 账单减免一些才说得过去吧。}
    wrong: [I always pay by card., I'm happy to pay the full bill., The bill comes by email.]
    reply: {en: "That's reasonable, so I've canceled this month's charge.", zh: 您说得有道理，本月费用已经给您免了。}
events:
  - id: upgrade
    after: compensation
    chance: 0.4
    goal: {en: Respond to the sales offer., zh: 回应对方的推销。}
    lines:
      B1: {en: "We also have a faster plan for ten dollars more. Would you like it?", zh: 我们还有更快的套餐，只要多付十美元。您需要吗？}
      B2: {en: "While I have you on the line, could I interest you in double the speed for ten dollars more?", zh: 顺便问一下，多付十美元网速就能翻倍，您有兴趣吗？}
    starter: I'd rather wait until ...
    keywords: [rather, not interested, sign up]
    examples:
      - {en: I'd rather wait until the line is fixed., zh: 我想等线路修好再说。}
      - {en: "No, thanks. I'm not interested.", zh: 不用了，谢谢，我没兴趣。}
      - {en: "All right, sign me up.", zh: 行，给我办吧。}
      - {en: I'll think it over., zh: 我考虑考虑。}
      - {en: "Yes, that sounds like a good deal.", zh: 好，听起来挺划算。}
    wrong: [The technician is coming tomorrow., My router is in the hall., My neighbour works from home.]
    reply: {en: "Understood, I've noted that on your account.", zh: 明白，已经给您备注了。}
answers:
  - questions: ["What's your name?", "Who are you?", "May I have your name?"]
    answer: {en: You're speaking to Alex., zh: 我是亚历克斯。}
  - questions: ["Can I speak to a manager?", "Could you put me through to your supervisor?", "Is there someone senior I can talk to?"]
    answer: {en: "A manager can call you back today, but let me see what I can do first.", zh: 经理今天可以给您回电，不过请先让我试着处理。}
  - questions: ["Will I be charged for the visit?", "Is the repair free?", "How much does a technician cost?"]
    answer: {en: Repairs and visits are free of charge., zh: 维修和上门都不收费。}
  - questions: ["How long will the repair take?", "Is it a quick fix?", "How long does it take to fix?"]
    answer: {en: Most repairs take under an hour., zh: 一般一小时内就能修好。}
  - questions: ["Where can I find my account number?", "Is the number on my bill?", "What does the account number look like?"]
    answer: {en: "It's at the top of your bill, but your name will do.", zh: 在账单最上方，报姓名也可以。}
  - questions: ["Can I cancel my contract?", "Is there a cancellation fee?", "What if I switch providers?"]
    answer: {en: You can leave free of charge with thirty days' notice., zh: 提前三十天告知就可以免费解约。}
  - questions: ["Is anyone else affected?", "Is there a problem in my area?", "Is it just my house?"]
    answer: {en: We've had no other reports from your area., zh: 您所在的区域没有其他报修。}
  - questions: ["Why does it keep happening?", "What's causing the problem?"]
    answer: {en: I can't be certain until the line has been checked., zh: 线路检查之前，我还不能确定。}
  - questions: ["Can someone come today?", "Can you come any sooner?"]
    answer: {en: "I'll mark it as urgent, but I can't promise today.", zh: 我会标为加急，但不能保证今天上门。}
  - questions: ["Can I get a new router?", "Can you replace the modem?"]
    answer: {en: "If the router is faulty, we'll replace it for free.", zh: 如果是路由器坏了，我们免费更换。}
  - questions: ["Do I need to be at home?", "Will the technician call first?"]
    answer: {en: "Someone needs to be in, and we'll call before we arrive.", zh: 家里需要有人，我们到之前会先打电话。}
  - questions: ["Can I have a reference number?", "Will you confirm that in writing?"]
    answer: {en: I'll text you the details after this call., zh: 通话结束后我会把详情发短信给您。}

departures:
  - kind: leaving
    reply: {en: I understand. Please call us back whenever it suits you. Goodbye., zh: 我理解。您方便的时候请再来电。再见。}
  - kind: complaint
    reply: {en: "You have every right to be annoyed, and I do apologize.", zh: 您生气完全有道理，我向您道歉。}
  - kind: change
    reply: {en: "Not a problem, I've updated that.", zh: 没问题，我已经改好了。}
  - kind: question_back
    reply: {en: "It's kind of you to ask, but let's get your problem solved.", zh: 谢谢您关心，不过还是先解决您的问题吧。}
  - kind: refusal
    at: problem
    reply: {en: "I'd like to help, but I need to know what's wrong.", zh: 我很想帮您，但得先知道出了什么问题。}
    next: stay
  - kind: refusal
    at: account
    reply: {en: "I understand, but I can't look into it without a name or a number.", zh: 我理解，但没有姓名或账号我没法查询。}
    next: stay
  - kind: refusal
    at: appointment
    reply: {en: I'm afraid we can't repair the line without a visit., zh: 恐怕不上门我们就修不了线路。}
    next: stay
  - kind: remark
    examples: [I want to cancel my contract., I'm switching to another provider., I've had enough of your company.]
    reply: {en: "I'd be sorry to lose you, so please let me try to put this right first.", zh: 失去您这位客户我们会很遗憾，请先让我试着把问题解决。}

closing: {en: You'll get a text confirming everything. Thank you for your patience., zh: 稍后您会收到确认短信。感谢您的耐心。}
