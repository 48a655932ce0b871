# What has gone well.

good_day:
  topic: today
  cues: my day, today, I am, I feel, I had, thanks, thank you, everything
  heard: |
    I am happy today | my day is good | I had a great day | I feel wonderful | pretty good, thanks | I'm fine, thank you
    today is a nice day for me | I am in a good mood | everything is going well | I'm so happy right now | 我今天很开心 | 今天过得不错
    great | good | fine, thanks | not bad | my day was great, thank you
  replies:
    - That's good to hear. | 那就好。
    - I'm glad to hear that. | 很高兴听你这么说。
  questions:
    - A1: What has been the best part of your day? | 今天最好的部分是什么？
      say: The best part was [lunch with a friend]. | 最好的是和朋友吃午饭。
      unless: because

better:
  lightens: true
  heard: |
    I feel better now | thank you, I feel much better | I am OK now | it's fine now, don't worry | I'm not sad any more
    things are getting better | she is much better today | the problem is solved | we made up and are friends again | 我好多了
    现在没事了
  replies:
    - I'm glad to hear that. | 很高兴听你这么说。
    - That's a relief. | 那就放心了。

passed:
  topic: good_news
  heard: |
    I passed my exam | I got full marks in the test | I passed my driving test today | I got a seven in IELTS
    I came first in my class | my teacher praised me | I just graduated | I got accepted by the university
    I finally finished my thesis | 我考过了 | 我考了满分 | 我被录取了 | I got 95 in the maths test | I got an A | I passed CET-4
    my score is the highest in the class | I got a scholarship
  replies:
    - Well done! You must be pleased. | 真棒！你一定很高兴。
  questions:
    - A1: What helped you most? | 什么对你帮助最大？
      say: It helped to [practise every day]. | 每天练习很有帮助。

won:
  cues: win, won, winned, beat, first, scored, champion, championship, MVP, finished
  heard: |
    We won the game | I won first prize | my team won yesterday, two to zero | we winned the championship | I scored a goal
    I got MVP in the last match | I finished my first marathon | I beat my brother at chess | we win in the last minute
    我们赢了 | 我得了第一名
  replies:
    - Wow, that's great! | 哇，太棒了！
    - That's a great result! | 这个结果真棒！
  questions:
    - A1: What was the best moment? | 最精彩的是哪一刻？
      say: The best moment was [the very end]. | 最精彩的是最后那一刻。
      unless: moment, minute

promoted:
  topic: good_news
  heard: |
    I got a new job | I was promoted | I got an offer from a big company | my boss gave me a raise
    I signed a big client today | our project was a success | I start my new job on Monday | I opened my own shop | 我升职了
    我找到工作了 | I got my visa today | my application was accepted | I finally got my licence | we bought our first flat
    my paper was published
  replies:
    - Congratulations! | 恭喜你！
  questions:
    - A1: What are you most excited about? | 你最期待的是什么？
      say: I am excited about [learning new things]. | 我最期待学新东西。

family_news:
  topic: good_news
  heard: |
    I just got married | we are engaged | my daughter had a baby | I am going to be a father
    my sister is getting married next month | I became a grandmother | we are expecting a baby
    my son got into a good university | 我要结婚了 | 我当爸爸了 | it's our wedding anniversary next week | my brother had a baby girl
    my son is getting married
  replies:
    - What lovely news! Congratulations! | 真是好消息！恭喜！

birthday:
  topic: good_news
  cues: today
  heard: |
    Today is my birthday | it's my birthday today | I turn thirty today | my birthday is today, I am ten now | 今天是我的生日
  replies:
    - Happy birthday! | 生日快乐！

had_fun:
  heard: |
    We had a great time | it was so much fun | it was an amazing experience | I really enjoyed it
    it was the best day of my life | we laughed all evening | it was very cool and exciting | it made me very happy | 玩得很开心
    特别有意思 | I had so much fun with them | we were all very happy | it was a wonderful trip
  replies:
    - That sounds lovely. | 听起来真不错。
    - I'm glad you enjoyed it. | 你喜欢就好。

moved:
  lightens: true
  heard: |
    I cried because I was so happy | they were happy tears | it was so moving that I cried
    I went to the concert and I cried, it was wonderful | the film was so touching, I cried at the end
    I was moved to tears at the wedding | when we won I cried with my father | 我感动哭了 | 开心得哭了
  replies:
    - It must have meant a lot to you. | 这对你一定意义重大。
  questions:
    - A1: Which moment do you remember best? | 你印象最深的是哪一刻？
      say: I remember [the very end] best. | 我印象最深的是最后那一刻。

excited:
  heard: |
    I am so excited | I can't wait | I'm really looking forward to it | the holiday starts tomorrow, hooray
    finally it's Friday | no school tomorrow, so happy | 好期待啊 | 终于放假了 | I'm going on holiday next week, can't wait
    my friend is coming to see me, I'm so excited
  replies:
    - How exciting! | 真让人期待！
  questions:
    - A1: What is the first thing that you will do? | 你要做的第一件事是什么？
      say: First I will [call my friends]. | 我要先给朋友们打电话。

got_a_gift:
  heard: |
    My friend gave me a present | I got a new bike for my birthday | my daughter sent me flowers
    my dad bought me a new phone | I received a red packet | my students made a card for me | 我收到了礼物
  replies:
    - How nice! | 真好！
  questions:
    - A1: What kind of presents do you like to give? | 你喜欢送什么样的礼物？
      say: I like to give [books]. | 我喜欢送书。
