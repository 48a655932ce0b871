repeat:
  means: {en: Say the last line again aloud, zh: 把上一句再读一遍}
  harmless: true
  where: [scene, talk, form]
  say: |
    say that again | can you repeat that | repeat please | one more time | again please | play it | play it again | read it aloud
    let me hear it | I want to listen again | can I hear that line | replay the audio | read that out for me | I didn't hear it
    please repeat the question | send it as audio | could you say it once more | come again | pls say again | read the sentence to me
    请再说一遍 | 再读一遍 | 没听清 | 再放一遍 | 重复一下 | 读给我听 | 念一下这句 | 我想再听一次 | 播放一下 | 刚才没听到 | 再来一遍语音
    能repeat一下吗 | 重播 | 把问题再说一次 | 这句读出来
    sorry I missed that, again | I wasn't listening, say it once more | send the voice again | 走神了，再说一次 | 再说一下
    语音再来一遍 | 再讲一遍好吗
say:
  means: {en: Practise my pronunciation, zh: 练习发音}
  argument: the English to pronounce, if any
  say: |
    I want to practise pronunciation | let me practise saying it | check my pronunciation | how is my pronunciation | let me read after you
    I want to repeat after you | can I try saying that sentence | score my accent | help me pronounce {thirty} | how do I pronounce {vegetable}
    I want to practise saying {comfortable} | let me practise the word {three} | teach me to pronounce {world} | how to read {schedule}
    listen to me say {good morning} | is my pronunciation ok | shadowing practice please | how is {receipt} pronounced
    我想练发音 | 我要跟读 | 带我读一遍 | 帮我纠正发音 | 我的发音标准吗 | 给我的发音打个分 | 让我跟着你读 | 练一下{thirty}的发音 | {usually}怎么读
    教我读{restaurant} | 我想跟读{nice to meet you} | {clothes}怎么发音 | 听听我读得对不对 | 练练pronunciation | {aisle}这个词咋念
    my accent is bad, let's train it
    how do you say {February} aloud | 我发音不准，想练一下 | {squid}怎么念 | 帮我正正音 | {island}的读音 | 这个词咋读
sounds:
  means: {en: Work on the sounds that I find hard, zh: 练我发不准的音}
  argument: the sound, such as th, v or ee, if one is named
  say: |
    which sounds do I get wrong | what are my weak sounds | show my problem sounds | which sounds should I work on | work on my sounds
    teach me the {th} sound | how do I make the {v} sound | I can't make the {r} sound, help me practise | drill the {l} sound
    minimal pairs please | I mix up l and n | I can't tell v from w | help me with long and short vowels | where does my tongue go for {th}
    我哪些音发不准 | 我哪个音有问题 | 看看我的薄弱音 | 我想练音标 | {th}这个音怎么发 | 教我发{v}这个音 | 练一下{r}这个音 | 我l和n不分
    我分不清长短元音 | {咬舌音}怎么发 | {后鼻音}发不好 | 给我看看口型 | 做辨音练习 | 舌头应该放哪里
