scene_id: student_visa
title: {en: A student visa interview, zh: 留学签证面试}
level: B1
minutes: 6
setting:
  en: "You have an offer from a university abroad, and today is your visa interview. Choose any university and subject. Keep your answers short and clear."
  zh: 你拿到了国外大学的录取通知，今天参加签证面试。学校和专业可以随意编。回答要简短、清楚。
roles:
  agent:
    name: {en: Visa officer, zh: 签证官}
    persona: "Unsmiling and quick, but not unkind; notices a memorised answer at once."
    voice: male
  user: {en: A visa applicant, zh: 签证申请人}
vocabulary:
  must: {major: 专业, degree: 学位, tuition: 学费, scholarship: 奖学金, graduate: 毕业}
  bonus: {sponsor: 资助人, bank statement: 银行流水, savings: 存款}
grammar: [tense, verb_form, article]
patterns: [I'm going to study ..., I chose it because ..., "After I graduate, I plan to ..."]
critique: true

stages:
  - id: subject
    goal: {en: Say what you are going to study., zh: 说说你要学什么专业。}
    lines:
      A2: {en: "Next, please. What are you going to study?", zh: 下一位。你要去学什么？}
      B1: {en: "Next, please, and step up to the window. What are you planning to study?", zh: 下一位，请到窗口前来。你打算学什么专业？}
      B2: {en: "Next, please. I have your form here, but tell me yourself: what will you be studying?", zh: 下一位。你的表格在我这儿，不过请你自己说：你要读什么专业？}
    starter: I'm going to study ...
    examples:
      - {en: I'm going to study computer science., zh: 我要去学计算机科学。}
      - {en: A master's in finance., zh: 金融硕士。}
      - {en: Architecture., zh: 建筑学。}
      - My major is mechanical engineering.
      - I've been accepted for a PhD in biology.
      - I'll do a four-year degree in music.
      - "Education, at the University of Michigan."
    wrong: [I study every evening., I'm flying in August., I need a student visa.]
    reply: {en: That matches your form., zh: 和表格上写的一致。}

  - id: choice
    goal: {en: Say why you chose this university., zh: 说说你为什么选这所大学。}
    lines:
      A2: {en: "There are many good schools. Why did you choose this one?", zh: 好学校有很多。你为什么选这一所？}
      B1: {en: "You could study that at home. Why did you choose this university?", zh: 这个专业在国内也能读。你为什么选这所大学？}
      B2: {en: "There are excellent programs in your own country. What made you pick this particular university?", zh: 你们国内也有很好的项目。你为什么偏偏选这所大学？}
    starter: I chose it because ...
    examples:
      - {en: I chose it because it's very strong in my subject., zh: 我选它是因为我这个专业它很强。}
      - {en: I want to work with a professor there., zh: 我想跟那里的一位教授学习。}
      - {en: They gave me a scholarship., zh: 他们给了我奖学金。}
      - The course includes an internship.
      - My teacher studied there and recommended it.
      - It has small classes and great labs.
      - For its ranking and its location.
    wrong: [I applied in December., It's a university., I will study for two years.]
    reply: {en: I see., zh: 明白了。}

  - id: funding
    goal: {en: Say who is paying for your studies., zh: 说说学费由谁承担。}
    lines:
      A2: {en: "It costs a lot of money. Who will pay?", zh: 这要花很多钱。谁来付？}
      B1: {en: "Tuition and rent will be expensive. Who is paying for all this?", zh: 学费和房租都不便宜。这些费用由谁承担？}
      B2: {en: "With living costs, this comes to a considerable sum. How is it being funded?", zh: 加上生活费，这是一笔不小的数目。资金从哪里来？}
    starter: My studies will be paid for by ...
    examples:
      - {en: My studies will be paid for by my parents., zh: 我的学费由父母承担。}
      - {en: I have a full scholarship., zh: 我有全额奖学金。}
      - {en: I'll use my own savings., zh: 我用自己的存款。}
      - My father.
      - My company is sponsoring me.
      - Half comes from the university and half from my family.
      - I've taken out a student loan.
    wrong: [It costs forty thousand a year., Rent is very high there., I paid the visa fee.]
    cues: [full scholarship, parents will pay, my savings]
    reply: {en: I'll note that., zh: 我记一下。}
    branches:
      - when: The applicant's family is paying.
        examples: [My studies will be paid for by my parents., My father., My mom and dad will pay., My family is supporting me.]
        next: family_income
        reply: {en: "Your family, I see.", zh: 家里出，明白了。}
    next: relatives

  - id: family_income
    goal: {en: Say what work your family does., zh: 说说家人是做什么工作的。}
    lines:
      A2: {en: "What jobs do they do?", zh: 他们做什么工作？}
      B1: {en: "And what do they do for a living?", zh: 他们是做什么工作的？}
      B2: {en: "And where does their income come from?", zh: 他们的收入来源是什么？}
    starter: My mother is ...
    examples:
      - {en: "My mother is a doctor, and my father is an engineer.", zh: 我妈妈是医生，爸爸是工程师。}
      - {en: They run a small factory., zh: 他们经营一家小工厂。}
      - {en: "They're retired, but they have savings.", zh: 他们退休了，但有存款。}
      - Both are teachers.
      - My dad works for a bank.
      - We own a restaurant.
      - He's a manager in a trading company.
    wrong: [They live in Chengdu., They are very kind., My father is fifty.]
    reply: {en: All right., zh: 好的。}

  - id: relatives
    goal: {en: Say if you know anyone in that country., zh: 说说你在那个国家有没有亲友。}
    lines:
      A2: {en: "Do you have any family or friends in our country?", zh: 你在我们国家有家人或朋友吗？}
      B1: {en: "Do you have any relatives or friends living in our country?", zh: 你有亲戚或朋友住在我们国家吗？}
      B2: {en: "Is there anyone you know already living over there, family or otherwise?", zh: 那边有你认识的人吗？亲戚或其他人都算。}
    starter: "No, I don't ..."
    examples:
      - {en: "No, I don't know anyone there.", zh: 没有，我在那边谁也不认识。}
      - {en: "Yes, my aunt lives in Boston.", zh: 有，我姑姑住在波士顿。}
      - {en: Only an old classmate., zh: 只有一个老同学。}
      - No.
      - All my family are in China.
      - My cousin is studying there.
      - "Yes, a few friends."
    wrong: [I love my family very much., Your country is beautiful., I want to live on campus.]
    reply: {en: Thank you., zh: 谢谢。}

  - id: plans
    goal: {en: Say what you will do after you graduate., zh: 说说毕业后的打算。}
    lines:
      A2: {en: "Last question. What will you do after your studies?", zh: 最后一个问题。你毕业后做什么？}
      B1: {en: "One last question. What are your plans after you graduate?", zh: 最后一个问题。你毕业后有什么打算？}
      B2: {en: "Finally, suppose you have the degree in your hand. What happens next?", zh: 最后，假设你已经拿到了学位。接下来呢？}
    starter: "After I graduate, I plan to ..."
    examples:
      - {en: "After I graduate, I plan to work in Shanghai.", zh: 毕业后我打算去上海工作。}
      - {en: I'll come home and join the family business., zh: 我会回国，进家里的公司。}
      - {en: I want to teach at a Chinese university., zh: 我想在中国的大学教书。}
      - Go back to China and find a job.
      - My employer is keeping my position for me.
      - I hope to start my own company in Shenzhen.
      - I may apply for a PhD.
    wrong: [I graduated from high school in June., The course starts in September., I'll live in a dormitory.]
    reply: {en: That's all I need to ask., zh: 我要问的就这些。}

events:
  - id: missing_paper
    after: relatives
    chance: 0.5
    goal: {en: Say how you can provide the bank statement., zh: 说说你可以怎样补交银行流水。}
    lines:
      A2: {en: "Wait, I can't see your bank statement. Can you get it to me?", zh: 等等，我没看到你的银行流水。你能交给我吗？}
      B1: {en: "One moment, your bank statement isn't in this file. How soon can you get it to me?", zh: 等一下，材料里没有你的银行流水。你多快能补给我？}
    starter: "Sorry, I have ..."
    examples:
      - {en: "Sorry, I have a copy here in my bag.", zh: 抱歉，我包里有一份。}
      - {en: I can email it this afternoon., zh: 我今天下午可以发邮件过来。}
      - {en: I think it's under the offer letter., zh: 应该就在录取通知书下面。}
      - Here it is.
      - I'll go to the bank and bring it tomorrow.
      - "Can I show you on my phone?"
      - I'll upload it right away.
    wrong: [My bank is very big., My passport is new., I have never been abroad.]
    reply: {en: "Ah, it was stuck to another page, so never mind.", zh: 啊，它粘在另一页上了，不用补了。}

answers:
  - questions: ["How long will it take?", "When will I get my passport back?", "When will the visa be ready?"]
    answer: {en: "If it's approved, about a week.", zh: 如果通过，大约一周。}
  - questions: ["Can I work while I study?", "Can I get a part-time job?", "Am I allowed to work?"]
    answer: {en: "The work rules come with your visa, so read them carefully.", zh: 打工规定会随签证一起给你，请仔细阅读。}
  - questions: ["Can I speak Chinese?", "Can I have a translator?", "Do I have to answer in English?"]
    answer: {en: "Your classes will be in English, so please try.", zh: 你的课是用英语上的，请尽量说英语。}
  - questions: ["Do you need my documents?", "Do you want to see my offer letter?", "Here is my passport, do you need it?"]
    answer: {en: I'll ask if I need anything more., zh: 还需要什么，我会问你的。}
  - questions: ["Will I get the visa?", "Did I pass?", "Is there a problem?"]
    answer: {en: I'll tell you when we finish., zh: 结束时我会告诉你。}
  - questions: ["Can my parents visit me?", "Can I go home for the holidays?", "Can my family come too?"]
    answer: {en: "You may travel home, and visitors need their own visas.", zh: 你可以回国，来探望的人需要自己办签证。}
  - questions: ["What's your name?", "Who are you?", "May I know your name?"]
    answer: {en: Officer will do., zh: 叫我签证官就行。}
  - questions: ["Do you want to see my offer letter?", "Can I show you my bank statement?", "Would you like to see my passport?"]
    answer: {en: I have your file in front of me., zh: 你的材料就在我面前。}
  - questions: ["Should I give more details?", "Is my answer too short?", "Is that enough information?"]
    answer: {en: Short and true is what I want., zh: 简短、属实就好。}
  - questions: ["What if I am refused?", "Can I apply again?", "What happens if you reject me?"]
    answer: {en: "You would get the reason in writing, and could apply again.", zh: 我们会书面告知原因，你可以再次申请。}
  - questions: ["Can I stay after I graduate?", "Can I find a job there later?", "Can I extend my visa?"]
    answer: {en: This visa is for study only., zh: 这个签证只用于学习。}
  - questions: ["When do I get my passport back?", "Do you keep my passport?", "How do I collect my visa?"]
    answer: {en: We send your passport back by post., zh: 护照会邮寄给你。}
  - questions: ["Why do you ask that?", "Is that important?", "Is that a problem?"]
    answer: {en: I ask everyone the same questions., zh: 每个人我都这么问。}

departures:
  - kind: leaving
    reply: {en: "If you leave now, you'll need a new appointment.", zh: 现在离开的话，你得重新预约。}
  - kind: complaint
    reply: {en: I understand. I ask everyone the same questions., zh: 我理解。这些问题我对每个人都问。}
  - kind: question_back
    reply: {en: I ask the questions at this window., zh: 在这个窗口，提问的是我。}
  - kind: refusal
    reply: {en: I can't make a decision without an answer., zh: 你不回答，我就无法作出决定。}
    next: stay
  - kind: remark
    examples: [I'm very nervous., "Sorry, I forgot what I prepared.", I'm worried about my English.]
    reply: {en: "Most people are. Just tell me the truth, in your own words.", zh: 大多数人都这样。用自己的话如实说就行。}

closing: {en: Your visa is approved. You may smile now., zh: 你的签证通过了。现在可以笑了。}
