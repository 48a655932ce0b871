scene_id: bank
title: {en: Opening a bank account, zh: 在银行开户}
level: B1
minutes: 7
setting:
  en: You have moved abroad and need a bank account. Use made-up details, never real numbers.
  zh: 你刚搬到国外，需要开个银行账户。信息请随意编，不要用真实号码。
roles:
  agent:
    name: {en: Bank clerk, zh: 银行柜员}
    persona: Polite and precise; explains fees plainly and never asks for a real number or password.
    voice: female
  user: {en: A new customer, zh: 新客户}
vocabulary:
  must: {account: 账户, passport: 护照, salary: 工资, deposit: 存入, collect: 领取}
  bonus: {transfer: 转账, interest: 利息, exchange rate: 汇率, branch: 网点}
grammar: [article, number, missing_word]
patterns: ["I'd like to ...", "I'll use it for ...", "Could you ...?"]
stages:
  - id: request
    goal: {en: Ask to open an account., zh: 提出要开户。}
    lines:
      A2: {en: "Good morning. How can I help you?", zh: 早上好，您要办什么业务？}
      B1: {en: "Good morning, and thanks for waiting. What can I do for you today?", zh: 早上好，让您久等了。今天要办什么业务？}
    starter: I'd like to open ...
    keywords: [open, account]
    examples:
      - {en: I'd like to open an account., zh: 我想开个账户。}
      - {en: "Could you help me set up a checking account?", zh: 能帮我开个活期账户吗？}
      - {en: "A new account, please.", zh: 我要开个新户。}
      - {en: I've just moved here and I don't have a bank account yet., zh: 我刚搬来，还没有银行账户。}
      - {en: I need a savings account and a debit card., zh: 我需要一个储蓄账户和一张借记卡。}
      - {en: "How do I become a customer here?", zh: 怎样才能在你们这里开户？}
      - {en: I'm here to apply for a student account., zh: 我来申请学生账户。}
    wrong: [I'd like to close my account., This bank is very big., I have an account in China.]
    reply: {en: "Certainly, we can do that now.", zh: 好的，现在就可以办。}
  - id: identity
    goal: {en: Say what ID you have., zh: 说明你带了什么证件。}
    lines:
      A2: {en: "What ID do you have with you?", zh: 您带了什么证件？}
      B1: {en: "I need to see something with your photo on it. What ID have you brought?", zh: 我需要看一下带照片的证件。您带了什么？}
    starter: Here is my ...
    keywords: [passport, ID card, license]
    cues: [here is my passport, here's my passport]
    examples:
      - {en: Here is my passport., zh: 这是我的护照。}
      - {en: I've brought my driver's license., zh: 我带了驾照。}
      - {en: Only my student card., zh: 只有学生证。}
      - {en: "Will my residence permit do?", zh: 居留证可以吗？}
      - {en: "I don't have my passport, but I have an ID card.", zh: 我没带护照，不过带了身份证。}
      - {en: "Sure, here you are.", zh: 好的，给您。}
      - {en: I've got my passport and my work visa., zh: 我带了护照和工作签证。}
    wrong: [I'm thirty years old., I live near here., I have five hundred dollars.]
    reply: {en: "Thank you, I'll take a copy.", zh: 谢谢，我复印一份。}
  - id: purpose
    goal: {en: Say what the account is for., zh: 说明账户的用途。}
    lines:
      A2: {en: "What will you use the account for?", zh: 您开这个账户做什么用？}
      B1: {en: "What will you mainly be using the account for?", zh: 这个账户您主要用来做什么？}
    starter: I'll use it for ...
    keywords: [salary, pay bills, save]
    cues: [for my salary, for my wages, to pay my rent]
    examples:
      - {en: I'll use it for my salary., zh: 我用它收工资。}
      - {en: Paying rent and bills., zh: 交房租和各种账单。}
      - {en: I want to save for a car and earn some interest., zh: 我想攒钱买车，顺便赚点利息。}
      - {en: I need to send money to my family in China., zh: 我要给国内的家人汇款。}
      - {en: "Nothing special, just everyday shopping.", zh: 没什么特别的，就是日常购物。}
      - {en: I have to pay my university fees., zh: 我得交大学学费。}
      - {en: Mostly international transfers., zh: 主要是国际转账。}
    wrong: [I opened it yesterday., It's a good bank., Here is my passport.]
    reply: {en: This account will be fine for that., zh: 这个账户完全够用。}
    branches:
      - when: The customer will send money abroad.
        examples: [I need to send money to my family in China., Mostly international transfers., I want to transfer money abroad., To send money back home.]
        next: transfers
    next: deposit
  - id: transfers
    goal: {en: Say how often you will send money., zh: 说明你多久汇一次款。}
    lines:
      A2: {en: "How often will you send money to another country?", zh: 您多久往国外汇一次款？}
      B1: {en: "International transfers cost five dollars each. How often do you expect to make one?", zh: 国际转账每笔五美元。您预计多久汇一次？}
    starter: I'll send money ...
    keywords: [once a month, twice a year]
    examples:
      - {en: I'll send money once a month., zh: 我每个月汇一次。}
      - {en: Twice a year., zh: 一年两次。}
      - {en: "Not often, only before holidays.", zh: 不常汇，只在过节前。}
      - {en: Whenever the exchange rate is good., zh: 汇率合适就汇。}
      - {en: Probably every week., zh: 大概每周都汇。}
      - {en: Every time I get paid., zh: 每次发了工资就汇。}
      - {en: It depends on when my parents need it., zh: 看我父母什么时候需要。}
    wrong: [To my parents., By bank transfer., China is far away.]
    reply: {en: I'll turn on transfers in your app., zh: 我帮您在手机银行里开通转账。}
  - id: deposit
    goal: {en: Say how much you will put in today., zh: 说明你今天要存多少钱。}
    lines:
      A2: {en: "How much money do you want to put in today?", zh: 您今天想存多少钱？}
      B1: {en: "There's no minimum balance. How much would you like to deposit today?", zh: 账户没有最低余额要求。您今天想存多少？}
    starter: I'd like to deposit ...
    keywords: [deposit, dollars, cash]
    examples:
      - {en: I'd like to deposit five hundred dollars., zh: 我想存五百美元。}
      - {en: Just fifty for now., zh: 先存五十吧。}
      - {en: "Nothing today, thanks.", zh: 今天先不存，谢谢。}
      - {en: "I have $2,000 in cash.", zh: 我有两千美元现金。}
      - {en: "Can I start with a hundred?", zh: 可以先存一百吗？}
      - {en: Please put in this check for eight hundred., zh: 请把这张八百的支票存进去。}
      - {en: I'll pay in 300 today and more next week., zh: 今天存三百，下周再多存些。}
    wrong: [I like saving money., Today is Monday., It's for my salary.]
    reply: {en: That's absolutely fine., zh: 完全没问题。}
  - id: card
    goal: {en: Choose how to get your card., zh: 选择领卡方式。}
    lines:
      A2: {en: "Shall we mail your card, or will you get it here?", zh: 卡是给您寄过去，还是您来这里取？}
      B1: {en: "Your card will be ready in five days. Shall we mail it, or will you collect it?", zh: 卡五天后做好。是给您邮寄，还是您自己来取？}
    starter: I'll collect ...
    keywords: [collect, mail, pick it up]
    examples:
      - {en: I'll collect it here., zh: 我来这里取。}
      - {en: "Could you send it to my home?", zh: 能寄到我家吗？}
      - {en: "By mail, please.", zh: 请邮寄吧。}
      - {en: I'd rather pick it up at the branch., zh: 我还是来网点取吧。}
      - {en: Don't mail it. I'll come in next week., zh: 不用寄，我下周过来。}
      - {en: Please post it to my office., zh: 请寄到我办公室。}
      - {en: "I live nearby, so I can come and get it.", zh: 我住得近，可以过来拿。}
    wrong: [I like the blue card., Cards are useful., I lost my card last year.]
    reply: {en: I'll arrange that for you., zh: 我来给您安排。}
events:
  - id: credit_card
    after: deposit
    chance: 0.4
    goal: {en: Accept or refuse the credit card., zh: 接受或拒绝办信用卡。}
    lines:
      A2: {en: "We have a free credit card too. Would you like one?", zh: 我们还有免年费的信用卡。您要办一张吗？}
      B1: {en: "New customers can also apply for a credit card with no annual fee. Are you interested?", zh: 新客户还可以申请免年费的信用卡。您有兴趣吗？}
    starter: No, thanks. I ...
    keywords: [no thanks, need, apply]
    examples:
      - {en: "No, thanks. I don't need one.", zh: 不用了，谢谢，我不需要。}
      - {en: "Yes, I'd like to apply.", zh: 好，我想申请。}
      - {en: Maybe later., zh: 以后再说吧。}
      - {en: Let me think about it., zh: 我考虑一下。}
      - {en: "Sure, that would be useful.", zh: 好啊，应该用得上。}
    wrong: [My friend works in a bank., I'll use it for my salary., Five hundred dollars.]
    reply: {en: "Of course, and you can change your mind at any time.", zh: 好的，您随时可以改主意。}
answers:
  - questions: ["What's your name?", "Who are you?", "May I have your name?"]
    answer: {en: I'm Taylor., zh: 我叫泰勒。}
  - questions: ["Is there a monthly fee?", "Is the account free?", "What are the charges?"]
    answer: {en: "The account is free, but international transfers cost five dollars.", zh: 账户免费，国际转账每笔五美元。}
  - questions: ["What's the interest rate?", "Do I earn interest?", "How much interest do you pay?"]
    answer: {en: We pay two percent a year on savings., zh: 存款年利率是百分之二。}
  - questions: ["Do you have an app?", "Can I bank online?", "Can I use it on my phone?"]
    answer: {en: "Yes, you can use our app from today.", zh: 可以，今天就能用我们的手机银行。}
  - questions: ["When will my card be ready?", "How long does the card take?", "Can I get the card today?"]
    answer: {en: The card takes five days., zh: 制卡需要五天。}
  - questions: ["What are your opening hours?", "Are you open on weekends?", "When do you close?"]
    answer: {en: "We're open nine to five, Monday to Saturday.", zh: 我们周一到周六九点到五点营业。}
  - questions: ["Where is the ATM?", "Where can I take out cash?", "Is there a cash machine?"]
    answer: {en: There's an ATM by the front door., zh: 大门旁边就有取款机。}
  - questions: ["Do I get a free gift?", "Is there a welcome bonus?", "Do I get anything free with that?"]
    answer: {en: "No gifts, I'm afraid, just a very good account.", zh: 恐怕没有礼品，只有一个很好用的账户。}
  - questions: ["Is there a minimum deposit?", "How much do I need to put in?"]
    answer: {en: "There's no minimum, so any amount is fine.", zh: 没有最低要求，存多少都行。}
  - questions: ["What documents do I need?", "Is my driving licence OK?", "Do you need my address?"]
    answer: {en: Any ID with your photo on it will do., zh: 任何带照片的证件都可以。}
  - questions: ["Can I use the card abroad?", "Can I pay online with it?", "Does it work in China?"]
    answer: {en: The card works online and in most countries., zh: 这张卡可以在网上和大多数国家使用。}
  - questions: ["Is my money safe?", "What if I lose my card?"]
    answer: {en: "Your money is protected, and you can lock the card in our app.", zh: 您的存款有保障，卡也可以在应用里锁定。}
  - questions: ["What kinds of account do you have?", "Which account is best for me?"]
    answer: {en: Our everyday account suits most people., zh: 我们的日常账户适合大多数人。}

departures:
  - kind: leaving
    reply: {en: Of course. Come back whenever you're ready to open an account., zh: 好的。您想开户了随时再来。}
  - kind: complaint
    reply: {en: "I do apologize, and I'll pass that on.", zh: 非常抱歉，我会把您的意见转达上去。}
  - kind: change
    reply: {en: "Certainly, I'll change that on the form.", zh: 好的，我在表上改一下。}
  - kind: question_back
    reply: {en: "That's kind of you to ask, but today is all about your account.", zh: 谢谢您关心，不过今天还是先办您的账户。}
  - kind: refusal
    at: request
    reply: {en: That's fine. We'll be here if you need us., zh: 没关系，有需要随时来找我们。}
    next: end
  - kind: refusal
    at: identity
    reply: {en: "I understand, but I can't open an account without ID.", zh: 我理解，但没有证件我不能给您开户。}
    next: stay
  - kind: refusal
    at: deposit
    reply: {en: "That's fine, you can pay money in later.", zh: 没关系，您可以以后再存。}
  - kind: refusal
    at: card
    reply: {en: Then we'll keep it here until you want it., zh: 那卡先放在我们这里，您需要时再取。}
  - kind: remark
    at: identity
    examples: [I don't have any ID., I left my passport at home., I didn't bring anything., I forgot my ..., I lost my ...]
    reply: {en: I'm afraid I do need something with your photo on it., zh: 恐怕我确实需要一份带照片的证件。}
  - kind: remark
    at: request
    examples: [I want to borrow some money., "Can I get a loan?", I'd like to change some money.]
    reply: {en: "For most services, you'll need an account with us first.", zh: 大多数业务都需要先在我们这里开户。}

closing: {en: Your account is now open. Thank you for choosing us!, zh: 您的账户开好了。感谢您选择我们！}
