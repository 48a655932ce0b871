# The sounds that are taught, hardest first for a Mandarin speaker. The key is its ARPAbet phone, but for three.
# In each pair, the first word has the sound, and the second is what tends to come out instead.
# `called` is what a learner may type for it, besides its symbol. The first is used in commands.
TH:
  ipa: θ
  called: [th, 咬舌, 咬舌音]
  en: Put the tip of your tongue lightly between your teeth, and blow. If it stays behind them, you get /s/.
  zh: 舌尖轻轻放在上下牙之间，往外吹气，嗓子不振动。舌头缩在牙齿后面，就成了“思”。
  pairs: think sink, thick sick, mouth mouse, path pass
DH:
  ipa: ð
  called: [dh]
  en: Put the tip of your tongue lightly between your teeth, and let it buzz. Keep the air flowing.
  zh: 舌尖轻轻放在上下牙之间，嗓子振动，舌尖会有点麻。气流不要断，不要读成“得”或“则”。
  pairs: they day, then den, those doze, breathe breeze
V:
  ipa: v
  called: [v]
  en: Rest your top teeth on your lower lip, and let it buzz. Don't round your lips.
  zh: 上牙轻轻碰下嘴唇，像发“夫”的开头，再让嗓子振动。嘴唇不要收圆，不然就成了 w。
  pairs: vest west, vet wet, vine wine, verse worse
L_END:
  ipa: l
  name: {en: /l/ after a vowel, zh: 元音后的 /l/}
  called: [ll, dark l, final l]
  en: Finish with the tip of your tongue on the ridge behind your top teeth. Don't round your lips.
  zh: 收尾时舌尖抬起来，抵住上牙后面的牙床，停在那里。嘴唇不要收圆，不要读成“欧”。
  pairs: tool two, goal go, feel fee, mail may
IH:
  ipa: ɪ
  called: [i, short i, 短元音, 长短元音]
  en: Keep it short, with your lips and tongue relaxed and your mouth a little more open than for /iː/.
  zh: 比“衣”短而松：嘴角不用力，下巴稍微放下一点，有点偏向“诶”。
  pairs: ship sheep, sit seat, fill feel, hit heat
AE:
  ipa: æ
  called: [a, ae, 梅花音]
  en: Drop your jaw and spread your lips, wider than for /e/. Keep your tongue low and forward.
  zh: 嘴张大到能放进两根手指，嘴角向两边拉，舌尖抵住下牙。不要滑成“爱”。
  pairs: bad bed, man men, sad said, pan pen
R:
  ipa: r
  called: [r]
  en: Round your lips a little and lift the tip of your tongue, but let it touch nothing.
  zh: 嘴唇稍微收圆，舌尖翘起，但哪里都不碰。不要像“日”那样有摩擦声；碰到牙床就成了 l。
  pairs: right light, road load, wrong long, rock lock
EY:
  ipa: eɪ
  called: [ay, ei]
  en: Start at /e/ and glide up to /ɪ/, closing your mouth a little. Give the glide time.
  zh: 从 /e/ 滑向 /ɪ/，嘴慢慢合小，像把“黑”的韵母拉长。不要只发一半。
  pairs: late let, pain pen, taste test, wait wet
Z:
  ipa: z
  called: [z]
  en: Say /s/, and add your voice so that it buzzes. Put no /d/ before it, and no vowel after it.
  zh: 先发“嘶——”，再让嗓子振动，像蜜蜂嗡嗡叫。舌尖不要顶住牙床，不要读成“兹”。
  pairs: zip sip, eyes ice, prize price, buzz bus
END:
  ipa: ""
  name: {en: final consonants, zh: 词尾辅音}
  called: [endings, ending, final consonants, 尾音, 词尾, 词尾辅音]
  en: Close the word with your lips or tongue on its last consonant, lightly. Don't drop it, and add no vowel after it.
  zh: 词尾的 p、b、t、d、k、g 要做到位，轻轻收住。不要吞掉，也不要加“呃”读成“特”“的”“克”。
  pairs: seat see, road row, bike buy, keep key
IY:
  ipa: iː
  called: [ee, long e, 长元音]
  en: Hold it long, with your tongue high and your lips spread as in a smile.
  zh: 像拉长的“衣”：嘴角向两边展开，像在微笑，舌头抬高、绷紧。
  pairs: sheep ship, seat sit, feel fill, heat hit
EH:
  ipa: e
  called: [e, ɛ]
  en: Open your mouth about one finger wide, and keep it short and still, with no glide.
  zh: 嘴张开一根手指宽，像“耶”的后半段，短而干脆。口型不要动，不要滑成“诶”或“爱”。
  pairs: bed bad, pen pan, let late, men man
AW:
  ipa: aʊ
  called: [ow, au]
  en: Open your mouth wide, then round your lips. Finish the glide before any /n/.
  zh: 先把嘴张大，再收圆，像拉长的“奥”。后面有 n 时先滑完再收，不要读成“昂”。
  pairs: town ton, down done, shout shot, loud lad
AY:
  ipa: aɪ
  called: [igh, ai]
  en: Open your mouth wide, then glide to /ɪ/. Finish the glide before the next consonant.
  zh: 先把嘴张大，再滑向 /ɪ/，像拉长的“爱”。滑完再发后面的辅音，time 不要读成“探”。
  pairs: bike back, fine fan, night net, side sad
UH:
  ipa: ʊ
  called: [u]
  en: Keep it short, with your lips only loosely rounded.
  zh: 比“乌”短而松：嘴唇只是稍微收圆，不要往前噘。
  pairs: full fool, pull pool, look Luke
SH:
  ipa: ʃ
  called: [sh]
  en: Push your lips forward, raise the front of your tongue, and blow. Don't curl it back.
  zh: 嘴唇向前噘，舌头前部抬起，往外吹气，像让人安静的“嘘”。不要卷舌读成“师”，也不要读成“西”。
  pairs: she see, ship sip, sheet seat, show so
NG:
  ipa: ŋ
  called: [ng, 后鼻音]
  en: Lift the back of your tongue to the roof of your mouth, and hum. Keep its tip down.
  zh: 后鼻音，像“昂”的收尾：舌根抬起堵住，舌尖放下，气从鼻子出来。后面不要加“格”。
  pairs: thing thin, wing win, sung sun, rang ran
L:
  ipa: l
  called: [l, 边音]
  en: Touch the ridge behind your top teeth with the tip of your tongue. The air goes round its sides, not through your nose.
  zh: 像“来”的开头：舌尖抵住上牙床，气从舌头两边出来。捏住鼻子读，声音应该不变。
  pairs: light night, low no, line nine, lock rock
N:
  ipa: n
  called: [n, 鼻音, 前鼻音]
  en: Press the tip of your tongue behind your top teeth, and hum through your nose. Do so at the end of a word too.
  zh: 像“你”的开头：舌尖抵住上牙床，把嘴里堵严，气从鼻子出来。在词尾也要抵住。
  pairs: night light, no low, nine line, thin thing
W:
  ipa: w
  called: [w]
  en: Round your lips tightly, then open them. Your teeth don't touch your lip.
  zh: 嘴唇收圆往前噘，像“乌”，再马上放开。上牙不要碰到下嘴唇。
  pairs: west vest, wet vet, wine vine, worse verse
ER:
  ipa: ɜːr
  called: [er, ir, ur, ɜː]
  en: Hold it long, with your lips relaxed and your tongue in the middle of your mouth, touching nothing at its tip.
  zh: 像拉长的“饿”，嘴唇放松，舌头在中间。美音再把舌尖稍微卷起，但不碰上面。
  pairs: work walk, bird bed, hurt hut, turn ten
OW:
  ipa: oʊ
  called: [oa, ou, əʊ]
  en: Start with your lips relaxed, and round them as you glide to /ʊ/.
  zh: 像拉长的“欧”：嘴唇由松到圆，越收越小。不要读成“奥”。
  pairs: coat caught, low law, note not, boat bought
AO:
  ipa: ɔː
  called: [aw, or]
  en: Drop your jaw, round your lips, and hold them still.
  zh: 下巴放低，嘴唇收圆，把声音拉长。口型保持不动，不要滑成“欧”或“奥”。
  pairs: law low, saw so, walk work, ball bowl
AH:
  ipa: ʌ
  called: [uh]
  en: Keep it short and relaxed, with your mouth only half open.
  zh: 像很短的“啊”，但嘴只张开一半，嘴唇和舌头都放松。
  pairs: cup cap, luck lock, cut cat, nut not
AA:
  ipa: ɑː
  called: [ah, o, ɒ]
  en: Open your mouth wide, with your tongue low and back, and hold it still.
  zh: 像看医生时说“啊”：嘴张大，舌头放低、往后。口型不要动，不要滑成“奥”。
  pairs: lock luck, not nut, hot hat, shot shut
UW:
  ipa: uː
  called: [oo]
  en: Hold it long, with your lips tightly rounded and pushed forward.
  zh: 像拉长的“乌”：嘴唇收得又小又圆，往前噘。
  pairs: fool full, pool pull, soup soap
M:
  ipa: m
  called: [m]
  en: Close your lips and hum. At the end of a word, keep them closed.
  zh: 闭上嘴唇，气从鼻子出来。在词尾也要闭嘴收住，不要读成 n，也不要加成“姆”。
  pairs: some sun, game gain, team teen, them then
JH:
  ipa: dʒ
  called: [j]
  en: Push your lips forward, press your tongue behind your top teeth, and let go with your voice on.
  zh: 嘴唇向前噘，舌头前部顶住上牙床后面再放开，嗓子振动。不要读成“知”或“机”。
  pairs: jeep cheap, joke choke, Jane chain
CH:
  ipa: tʃ
  called: [ch]
  en: Push your lips forward, press your tongue behind your top teeth, and let go with a puff of air.
  zh: 嘴唇向前噘，舌头前部顶住上牙床后面，再送气放开。不要卷舌读成“吃”，词尾也不要读成“去”。
  pairs: chair share, chip ship, watch wash, catch cash
S:
  ipa: s
  called: [s]
  en: Keep the tip of your tongue behind your teeth, and hiss. Add no vowel after it.
  zh: 舌尖放在牙齿后面，发“嘶——”，只有气流声。后面不要带出“思”的元音。
  pairs: see she, sink think, seat sheet, ice eyes
ADDED:
  ipa: ""
  name: {en: an added vowel, zh: 多加的元音}
  called: [clusters, added vowel, extra vowel, 加音, 辅音连缀]
  en: Go straight from one consonant to the next, and stop at the last. An extra vowel can make another word.
  zh: 汉语的辅音后面总跟着元音，英语不是。辅音之间、词尾都不要加“呃”：sport 只有一拍，不是“斯波特”三拍。
  pairs: sport support, blow below, big bigger, fast faster
