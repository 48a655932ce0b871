# What plainly marks news as bad or good. The first mood that fits wins, so bad news is never cheered.
# An event counts wherever it is affirmed; a feeling, only of the speaker or their day.
shy:
  events: >-
    english is bad, english is very bad, english is poor, english is very poor, english is not good, english is not very good,
    english not good, english is so bad, english is terrible, bad english, poor english, i am shy, i'm shy, 英语不好, 英语很差, 英语不太好
let_down:
  events: >-
    already told you, just told you, i told you, already said, just said, you already asked, you asked that, not what i said, not what i mean,
    you are stupid, you're stupid, you are so stupid, you are boring, you're boring, you are so boring, this is boring, too many questions,
    我说过了, 我刚说了, 你没听懂, 你听不懂, 答非所问, 你好笨, 你真笨
grief:
  events: died, is dead, passed away, funeral, has cancer, 去世, 过世, 猫死了, 狗死了
bad:
  events: >-
    shouted at, shout at me, yelled at, yell at me, no mood, scolded, angry with me, angry at me, mad at me, laughed at me, blamed me, criticized me,
    criticised me, hit me, hates me, was fired, got fired, been fired, laid off, lost my, we lost, I lost, I failed, I fail,
    didn't pass, did not pass, did badly, bad grade, bad score, bad mark, broke up, broke my, was stolen, stole my, an accident,
    had a fight, had an argument, argued, quarrelled, quarreled, divorced, bad day, terrible day, awful day, hard day, rough day,
    bad week, rough week, bad news, bad mood, headache, toothache, stomachache, a fever, have a cold, caught a cold, got a cold, the flu,
    in hospital, is sick, is ill, is angry, was angry, was sick, I hurt, hurts, ran away, no friends, can't sleep, couldn't sleep, too much homework,
    too much work, too much pressure, so much pressure, so much homework, rejected, I missed the, I missed my,
    被骂, 骂我, 骂了, 批评, 吵架, 分手, 失业, 被裁, 没考好, 考砸, 不及格, 生病, 感冒, 发烧, 丢了, 难过, 伤心, 不开心, 不高兴, 心情不好,
    好累, 很累, 太累, 累死, 好烦, 很烦, 压力很大, 压力好大, 压力大, 焦虑, 孤独, 郁闷, 难受, 不舒服
  feelings: >-
    sad, unhappy, upset, angry, annoyed, tired, exhausted, exhausting, tiring, stressed, stressful, lonely, homesick,
    depressed, sick, ill, bad, terrible, awful, horrible, disappointed, frustrated, embarrassed, miserable, overwhelmed, burned out, burnt out
missing:
  events: miss her, miss him, miss them, I miss my, miss home, 想家, 想念, 舍不得
worried:
  events: 很紧张, 有点紧张, 好紧张, 很担心, 有点担心
  feelings: worried, anxious, nervous, scared
bored:
  events: i am bored, i'm bored, im bored, so bored, 好无聊, 很无聊
birthday:
  events: today is my birthday, it's my birthday, it is my birthday, my birthday is today, 今天是我的生日, 今天是我生日, 今天我生日
success:
  events: >-
    I won, we won, team won, I passed, got promoted, was promoted, got a promotion, got a new job, got the job, found a job, got an offer,
    got accepted, full marks, first prize, just graduated, just got married, got engaged, 考上了, 升职了, 我赢了, 我们赢了, 通过了, 满分
praised:
  events: you are funny, you are nice, you are kind, you are smart, you are cute, you are so nice, you are so kind, you are very kind, good listener, I like talking to you
introduced:
  events: my name is, my name's, nice to meet you, you can call me, 我叫
good:
  events: had a good day, had a great day, had a great time, had a good time, had fun, 很开心, 好开心, 很高兴
  feelings: happy, excited, good, great, fine, wonderful, fantastic, amazing, fun, better, relaxed, well
