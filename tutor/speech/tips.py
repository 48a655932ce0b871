"""How to make the sounds that Mandarin speakers find hardest.

One low score for a sound is often wrong. So a tip says how the word's hardest sound is made, and never what the learner
did.
"""

import re

from scenarios.terms import Text
from tutor.text.sounds import Sounds, phones

# The first pattern that fits a word's phones gives its tip.
_TIPS = [
    (r"\bTH\b", "For /θ/, put the tip of your tongue between your teeth and blow gently.",
     "发 /θ/ 时，舌尖轻放在上下齿之间，轻轻送气。"),
    (r"\bDH\b", "For /ð/, put the tip of your tongue between your teeth and let it buzz.",
     "发 /ð/ 时，舌尖轻放在上下齿之间，声带振动。"),
    (r"\bV\b", "For /v/, rest your top teeth on your lower lip and let it buzz.",
     "发 /v/ 时，上齿轻触下唇，声带振动，嘴唇不要收圆。"),
    (r"\bZH\b", "For /ʒ/, make the sound “sh” and add your voice.",
     "发 /ʒ/ 时，先摆好 /ʃ/ 的口型，再让声带振动，不要卷舌。"),
    (r"\d.*\d.*\d", "Say syllable {stressed} of {syllables} longer and louder, and keep the others light.",
     "共 {syllables} 个音节，第 {stressed} 个读得更长更响，其余轻轻带过。"),
    (r"\d( [A-Z]+)+ (T|D|S|Z|K|P)$", "Sound each of the last consonants, with no vowel between or after them.",
     "词尾的几个辅音都要发出来，中间和后面不要加元音。"),
    (r"\d L\b(?! \w+\d)", "For /l/ after a vowel, finish with the tip of your tongue behind your top teeth.",
     "元音后的 /l/ 要把舌尖抵到上齿龈再收尾，不要读成“欧”。"),
    (r"\bAE1", "For /æ/, drop your jaw and spread your lips, wider than for /e/.",
     "发 /æ/ 时，下巴放低，嘴角向两边拉开，开口比 /e/ 大。"),
    (r"\bIH1", "Keep /ɪ/ short, with your lips and tongue relaxed.",
     "/ɪ/ 要短促，嘴唇和舌头放松，不要读成“衣”。"),
    (r"\bEY1", "For /eɪ/, start at /e/ and glide up to /ɪ/.", "发 /eɪ/ 时，从 /e/ 滑向 /ɪ/，把滑动做完整。"),
    (r"\bAY1", "For /aɪ/, open your mouth wide, then glide to /ɪ/.", "发 /aɪ/ 时，先把嘴张大，再滑向 /ɪ/。"),
    (r"\bAW1", "For /aʊ/, open your mouth wide, then round your lips.", "发 /aʊ/ 时，先把嘴张大，再把嘴唇收圆。"),
    (r"\bER1", "Hold /ɜːr/, with your tongue pulled back and touching nothing.",
     "/ɜːr/ 要拉长，舌头后缩，不碰上颚。"),
    (r"\bR \w+\d", "For /r/, round your lips a little and keep your tongue off the roof of your mouth.",
     "发 /r/ 时，嘴唇略圆，舌尖不碰上颚。"),
    (r"\bIY1", "Hold /iː/ long, with your lips spread as in a smile.", "/iː/ 要拉长，嘴角像微笑一样向两边展开。"),
    (r"\bUH1", "Keep /ʊ/ short, with your lips only loosely rounded.", "/ʊ/ 要短促，嘴唇放松、略圆。"),
    (r"\b(P|B|T|D|K|G)$", "End on a light consonant with no vowel after it, and run it into a vowel that follows.",
     "词尾辅音轻轻收住，不要加“呃”；下一个词以元音开头时就连读。"),
    (r"\bM$", "Close your lips for the last /m/, and hum.", "词尾的 /m/ 要闭上双唇，让气流从鼻腔出来。"),
    (r"\bN$", "End with the tip of your tongue behind your top teeth for /n/.", "词尾的 /n/ 要把舌尖抵住上齿龈。"),
    (r"\bZ$", "End on a soft, buzzing /z/.", "词尾的 /z/ 要轻，声带振动，不要读成“兹”。"),
    (r"\d.*\d", "Stress syllable {stressed}, and keep the other light.", "重读第 {stressed} 个音节，另一个轻轻带过。"),
    (r"", "Say it slowly with a full vowel, then at normal speed.", "先放慢，把元音发饱满，再用正常语速说一遍。"),
]  # fmt: skip


def tip_for(sounds: Sounds) -> Text:
    said = " ".join(phones(sounds.word))
    english, chinese = next((english, chinese) for pattern, english, chinese in _TIPS if re.search(pattern, said))
    return Text(en=english.format_map(dict(sounds)), zh=chinese.format_map(dict(sounds)))
