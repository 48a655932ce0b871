scene_id: zhongkao_pets
title: {en: "Zhongkao: looking after pets", zh: 中考听说：照顾宠物}
exam: zhongkao
level: A2
minutes: 15
setting: {en: A mock of the zhongkao listening and speaking test., zh: 中考英语听说模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: male}
  user: {en: A candidate, zh: 考生}
stages:
  - id: reading
    kind: read
    part: 1
    prepare: 60
    speak: 60
    lines: {A2: "Listen to the passage, and then read it aloud."}
    passage: Many children dream of having a pet. A dog will run to meet you at the door, and a cat will sleep beside you while you read. But animals are not toys. They need food, clean water and exercise every day, even when you are busy. They may also get sick or grow old. So think carefully before you take one home. A pet is a friend for life.
  - id: choose_1
    kind: answer
    part: 2
    speak: 10
    passage: Hello, neighbours. My cat is lost. She is white, and her eyes are brown. She usually plays in the garden, but I last saw her near the bank. Please call me if you find her.
    goal: "What colour is the lost cat? (white / grey / brown)"
    lines: {A2: "What colour is the lost cat?"}
    points: [{about: {en: the colour, zh: 颜色}, facts: [white]}]
    examples: [White., The cat is white.]
    wrong: [Brown., It is grey.]
  - id: choose_2
    kind: answer
    part: 2
    speak: 10
    goal: "Where did the speaker last see the cat? (in the garden / near the bank / under a car)"
    lines: {A2: "Where did the speaker last see the cat?"}
    points: [{about: {en: the place, zh: 地点}, facts: [bank]}]
    examples: [Near the bank., He last saw her near the bank.]
    wrong: [In the garden., He saw her under a car.]
  - id: choose_3
    kind: answer
    part: 2
    speak: 10
    passage: Hi, Jim. It's Bob. My parents are in Shanghai, and I'm going to Beijing tomorrow. Can you look after my rabbit? He doesn't like apples, so please give him grass. Thanks a lot!
    goal: "Where is Bob going? (to Shanghai / to London / to Beijing)"
    lines: {A2: "Where is Bob going?"}
    points: [{about: {en: the city, zh: 城市}, facts: [Beijing]}]
    examples: [To Beijing., He is going to Beijing.]
    wrong: [To Shanghai., He is going to London.]
  - id: choose_4
    kind: answer
    part: 2
    speak: 10
    goal: "What should Jim give the rabbit? (grass / apples / bread)"
    lines: {A2: "What should Jim give the rabbit?"}
    points: [{about: {en: the food, zh: 食物}, facts: [grass]}]
    examples: [Grass., He should give it some grass.]
    wrong: [Apples., He should give it bread.]
  - id: choose_5
    kind: answer
    part: 2
    speak: 10
    passage: I used to dream of being a pilot, but now I want to be an animal doctor. My maths is already good. This term I will work harder at biology, because I will need it.
    goal: "What does the speaker want to be? (a pilot / an animal doctor / a farmer)"
    lines: {A2: "What does the speaker want to be?"}
    points: [{about: {en: the job, zh: 职业}, facts: [doctor, vet]}]
    examples: [An animal doctor., He wants to be an animal doctor.]
    wrong: [A pilot., He wants to be a farmer.]
  - id: choose_6
    kind: answer
    part: 2
    speak: 10
    goal: "Which subject will he work harder at? (maths / English / biology)"
    lines: {A2: "Which subject will he work harder at?"}
    points: [{about: {en: the subject, zh: 科目}, facts: [biology]}]
    examples: [Biology., He will work harder at biology.]
    wrong: [Maths., He will work harder at English.]
  - id: answer_1
    kind: answer
    part: 2
    speak: 10
    passage: My name is Frank. Two years ago, I found a little dog under a bridge. He was cold and hungry, so I took him home. We call him Lucky. His favourite food is beef. Every day after dinner, I take him for a walk. He is very clever and can open doors. But he is afraid of water, so washing him is always hard work.
    goal: Where did Frank find the dog?
    lines: {A2: "Where did Frank find the dog?"}
    points: [{about: {en: the place, zh: 地点}, facts: [bridge]}]
    examples: [Under a bridge., He found it under a bridge.]
    wrong: [In a shop., He found it at school.]
  - id: answer_2
    kind: answer
    part: 2
    speak: 10
    goal: What is the dog's favourite food?
    lines: {A2: "What is the dog's favourite food?"}
    points: [{about: {en: the food, zh: 食物}, facts: [beef]}]
    examples: [Beef., His favourite food is beef.]
    wrong: [Chicken., He likes fish best.]
  - id: answer_3
    kind: answer
    part: 2
    speak: 10
    goal: When does Frank walk the dog?
    lines: {A2: "When does Frank walk the dog?"}
    points: [{about: {en: the time, zh: 时间}, facts: [after dinner, after supper]}]
    examples: [After dinner., He walks him after dinner every day.]
    wrong: [Before dinner., In the morning.]
  - id: answer_4
    kind: answer
    part: 2
    speak: 10
    goal: What is the dog afraid of?
    lines: {A2: "What is the dog afraid of?"}
    points: [{about: {en: his fear, zh: 它害怕的东西}, facts: [water]}]
    examples: [Water., He is afraid of water.]
    wrong: [Cats., He is afraid of the dark.]
  - id: retelling
    kind: talk
    part: 3
    prepare: 60
    speak: 60
    goal: {en: "Retell what you hear. Begin: “Eric saved a little bird.”", zh: 转述你听到的内容。开头：Eric saved a little bird.}
    lines: {A2: "Now retell what Eric said."}
    passage: Hi, I'm Eric. Last Tuesday I found a little bird on the playground. Its wing was hurt, so it couldn't fly. I put it in a box and took it to an animal hospital. I visited it every day. After four days, it was well again and flew away. I felt very proud.
    points:
      - {about: {en: where he found it, zh: 他在哪里发现它}, facts: [playground]}
      - {about: {en: what was wrong with it, zh: 它哪里受了伤}, facts: [wing]}
      - {about: {en: where he took it, zh: 他把它送到哪里}, facts: [hospital]}
      - {about: {en: how long it took to get well, zh: 它多久才康复}, facts: [four days]}
      - {about: {en: how he felt, zh: 他的感受}, facts: [proud]}
    examples:
      - Eric saved a little bird. He found it on the playground last Tuesday, and its wing was hurt. He took it to an animal hospital. After four days, it was well again and flew away. He felt very proud.
  - id: ask_1
    kind: ask
    part: 4
    speak: 10
    goal: {en: Ask Eric what the bird looked like., zh: 问 Eric：那只鸟长什么样？}
    lines: {A2: "Now ask Eric two questions. Here is the first."}
    examples: ["What did the bird look like?", "What did it look like?", "Can you tell me what the bird looked like?"]
    wrong: ["What did the bird eat?", The bird was small and yellow.]
  - id: ask_2
    kind: ask
    part: 4
    speak: 10
    goal: {en: Ask Eric whether he has a pet at home., zh: 问 Eric：你家里养宠物吗？}
    lines: {A2: "And the second question."}
    examples: ["Do you have a pet at home?", "Do you keep any pets at home?", "Have you got a pet?"]
    wrong: ["Do you want a pet?", "Where is your home?"]
closing: Thank you. That is the end of the test.
