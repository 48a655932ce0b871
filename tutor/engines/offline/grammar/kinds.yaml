# The kinds of error. A reason names the rule and, where it can, leaves the word for the learner to find.
third_person: &third_person
  type: agreement
  severity: medium
  reason:
    en: After he, she, it or one thing, the verb takes -s.
    zh: 主语是 he、she、it 或单数名词时，动词要用第三人称单数形式。
other_person: &other_person
  type: agreement
  severity: medium
  reason:
    en: After I, you, we, they or a plural, the verb has no -s.
    zh: 主语是 I、you、we、they 或复数时，动词不用第三人称单数形式。
be_agreement:
  type: agreement
  severity: medium
  reason:
    en: The form of “be” must match its subject.
    zh: be 动词要和主语的人称、单复数一致。
past:
  type: tense
  severity: medium
  reason:
    en: This happened in the past, so use the simple past.
    zh: 说的是过去的事，动词要用一般过去时。
past_in_story:
  type: tense
  severity: medium
  reason:
    en: You are telling what happened, so this verb is in the past too.
    zh: 这里讲的是过去的事，前后时态要一致。
perfect: &perfect
  type: tense
  severity: medium
  reason:
    en: For something that began earlier and lasts until now, use the present perfect.
    zh: 从过去持续到现在的事，要用现在完成时。
future:
  type: tense
  severity: medium
  reason:
    en: This has not happened yet, so the past tense does not fit.
    zh: 事情还没发生，不能用过去时。
present_for_future:
  type: tense
  severity: medium
  reason:
    en: After “if” or “when”, use the present tense for the future.
    zh: if、when 引导的从句里，用一般现在时表示将来。
base_after_helper:
  type: verb_form
  severity: medium
  reason:
    en: After words like can, will, do and did, use the verb's base form.
    zh: can、will、do、did 等词后面要用动词原形。
base_after_to:
  type: verb_form
  severity: medium
  reason:
    en: Use the verb's base form here.
    zh: 这里要用动词原形。
gerund:
  type: verb_form
  severity: medium
  reason:
    en: After a preposition, or verbs like enjoy and mind, use the -ing form.
    zh: 介词或 enjoy、mind 等动词后面，要用动词的 -ing 形式。
gerund_subject:
  type: verb_form
  severity: medium
  reason:
    en: A verb that is the subject takes the -ing form.
    zh: 动词作主语时，要用 -ing 形式。
infinitive:
  type: verb_form
  severity: medium
  reason:
    en: The verb before this one is followed by an infinitive.
    zh: 前面的动词后面要接不定式。
continuous:
  type: verb_form
  severity: medium
  reason:
    en: If this is in progress or planned, “be” is followed by the -ing form. If it is a habit, drop the “be” instead.
    zh: 如果是正在进行或已安排好的事，be 后面要用 -ing 形式；如果说的是经常做的事，就改为去掉 be。
participle:
  type: verb_form
  severity: medium
  reason:
    en: After “have” or “has”, use the past participle.
    zh: 完成时里，have、has 后面要用过去分词。
passive:
  type: verb_form
  severity: medium
  reason:
    en: For a state, or something done to the subject, use the past participle.
    zh: 表示状态或被动时，要用过去分词。
simple_form:
  type: verb_form
  severity: medium
  reason:
    en: This form of the verb cannot be the main verb by itself.
    zh: 动词的这个形式不能单独作谓语。
irregular_verb:
  type: verb_form
  severity: medium
  reason:
    en: "This verb is irregular: it does not take -ed."
    zh: 这是不规则动词，不能直接加 -ed。
missing_to: &missing_to
  type: missing_word
  severity: medium
  reason:
    en: A small word is needed before the second verb.
    zh: 后面的动词要用不定式，前面少了一个小词。
extra_to:
  type: verb_form
  severity: medium
  reason:
    en: After words like can, must, let and make, the verb follows directly.
    zh: can、must、let、make 等词后面直接接动词原形。
missing_be:
  type: missing_word
  severity: blocking
  reason:
    en: This sentence needs a form of “be”.
    zh: 这句话缺少 be 动词。
extra_be:
  type: verb_form
  severity: medium
  reason:
    en: This verb works by itself, without “be”.
    zh: 这里已经有实义动词，不需要 be 动词。
missing_do:
  type: missing_word
  severity: medium
  reason:
    en: A question needs a helping verb before the subject.
    zh: 疑问句的主语前面要加助动词。
wrong_helper:
  type: verb_form
  severity: medium
  reason:
    en: This needs a different helping verb.
    zh: 这里的助动词用得不对。
missing_subject:
  type: missing_word
  severity: medium
  reason:
    en: An English sentence needs a subject.
    zh: 英语句子不能缺少主语。
missing_object:
  type: missing_word
  severity: slip
  reason:
    en: This verb needs an object.
    zh: 这个动词后面要有宾语。
negation:
  type: negation
  severity: blocking
  reason:
    en: To make a verb negative, put a helping verb with “not” before it.
    zh: 否定实义动词，要用“助动词 + not”。
no_for_not:
  type: negation
  severity: medium
  reason:
    en: “No” goes before a noun; here you need the other negative word.
    zh: no 用在名词前，这里要换一个否定词。
double_negative:
  type: negation
  severity: medium
  reason:
    en: One negative word is enough.
    zh: 一句话里用一个否定词就够了。
counted_plural:
  type: number
  severity: slip
  reason:
    en: There is more than one, so the noun is plural.
    zh: 数量不止一个，名词要用复数。
plural:
  type: number
  severity: slip
  reason:
    en: For several, or for these in general, use the plural. If you mean just one, put “a” or “the” before it instead.
    zh: 泛指或不止一个，名词要用复数；如果你说的只是一个，就改为在前面加 a 或 the。
plural_after_some:
  type: number
  severity: slip
  reason:
    en: This noun should be plural here.
    zh: 这里的名词要用复数。
singular:
  type: number
  severity: slip
  reason:
    en: This word should be singular here.
    zh: 这个词在这里要用单数。
uncountable:
  type: number
  severity: slip
  reason:
    en: This noun is uncountable, so it has no plural.
    zh: 这是不可数名词，没有复数形式。
irregular_plural:
  type: number
  severity: slip
  reason:
    en: This noun has an irregular plural.
    zh: 这个名词的复数是不规则的。
quantifier:
  type: number
  severity: slip
  reason:
    en: "This word must suit its noun: singular, plural or uncountable."
    zh: 这个词要和名词搭配：注意单复数，以及是否可数。
a_or_an:
  type: article
  severity: slip
  reason:
    en: The article depends on whether the next word starts with a vowel sound.
    zh: 用哪个冠词，要看后面的词是不是以元音音素开头。
missing_a:
  type: article
  severity: slip
  reason:
    en: One countable thing needs an article.
    zh: 单数可数名词前面要加冠词。
missing_the: &missing_the
  type: article
  severity: slip
  reason:
    en: A particular thing needs an article.
    zh: 特指的事物前面要加冠词。
extra_a:
  type: article
  severity: slip
  reason:
    en: “A” and “an” go only with one countable thing.
    zh: a、an 只用在单数可数名词前。
extra_the: &extra_the
  type: article
  severity: slip
  reason:
    en: No article is needed here.
    zh: 这里不需要冠词。
wrong_article:
  type: article
  severity: slip
  reason:
    en: This phrase takes a different article.
    zh: 这里要换一个冠词。
time_preposition:
  type: preposition
  severity: slip
  reason:
    en: This time expression takes a different preposition.
    zh: 这个时间前面要用别的介词。
preposition: &preposition
  type: preposition
  severity: slip
  reason:
    en: These words go with a different preposition.
    zh: 这里的介词搭配不对。
missing_preposition: &missing_preposition
  type: preposition
  severity: slip
  reason:
    en: A preposition is missing here.
    zh: 这里少了一个介词。
extra_preposition:
  type: preposition
  severity: slip
  reason:
    en: No preposition is needed here.
    zh: 这里不需要介词。
double_comparison:
  type: comparison
  severity: medium
  reason:
    en: This word already compares, so it needs no “more” or “most”.
    zh: 这个词已经是比较级或最高级，不用再加 more 或 most。
short_comparison:
  type: comparison
  severity: medium
  reason:
    en: Short adjectives change their form to compare, without “more” or “most”.
    zh: 短形容词的比较级、最高级靠词形变化，不用 more 或 most。
comparison:
  type: comparison
  severity: medium
  reason:
    en: Check the pattern for comparing two things, or one with all the rest.
    zh: 注意比较级、最高级和同级比较的结构。
question_order:
  type: word_order
  severity: medium
  reason:
    en: In a question, the helping verb comes before the subject.
    zh: 疑问句里，助动词或 be 动词要放在主语前面。
indirect_question:
  type: word_order
  severity: medium
  reason:
    en: In a question inside a sentence, the subject comes before the verb.
    zh: 宾语从句要用陈述语序：主语在前，动词在后。
question_word_first:
  type: word_order
  severity: medium
  reason:
    en: The question word comes first in a question.
    zh: 疑问词要放在句首。
word_order:
  type: word_order
  severity: medium
  reason:
    en: These words go in a different order in English.
    zh: 这几个词在英语里的顺序不一样。
very_with_verb:
  type: word_choice
  severity: medium
  reason:
    en: “Very” cannot go before a verb.
    zh: very 不能直接修饰动词。
there_be:
  type: word_choice
  severity: medium
  reason:
    en: To say that something exists, use “be”, not “have”.
    zh: 表示“某处有”，要用 there be 句型，不用 have。
feeling:
  type: word_choice
  severity: medium
  reason:
    en: "-ed adjectives say how someone feels; -ing adjectives describe the cause."
    zh: "-ed 形容词表示人的感受，-ing 形容词表示“令人……的”。"
word_class:
  type: word_choice
  severity: slip
  reason:
    en: "You need another form of this word: noun, verb, adjective or adverb."
    zh: 词性不对：想想这里要用名词、动词、形容词还是副词。
pronoun:
  type: word_choice
  severity: medium
  reason:
    en: This pronoun needs a different form here.
    zh: 这里的代词形式不对。
confused_word:
  type: word_choice
  severity: medium
  reason:
    en: English uses a different word for this meaning.
    zh: 表达这个意思，英语习惯用另一个词。
double_link:
  type: word_choice
  severity: slip
  reason:
    en: One linking word is enough to join the two parts.
    zh: 英语里“虽然、但是”和“因为、所以”都只用其中一个。
extra_word:
  type: word_choice
  severity: slip
  reason:
    en: There is one word too many here.
    zh: 这里多了一个词。
sound_alike:
  type: spelling
  severity: slip
  reason:
    en: This is a different word that looks or sounds like the one you mean.
    zh: 这个词和你想用的词形近或音近，但意思不同。
spelling: &spelling
  type: spelling
  severity: slip
  reason:
    en: Check the spelling of this word.
    zh: 注意这个词的拼写。
stray_preposition:
  type: preposition
  severity: slip
  reason:
    en: These words join without a preposition.
    zh: 这两个词之间不用加介词。
counted_singular:
  type: number
  severity: slip
  reason:
    en: After words like a, one, this and every, the noun is singular.
    zh: a、one、this、every 等词后面，名词要用单数。
a_with_uncountable:
  type: article
  severity: slip
  reason:
    en: This noun is uncountable, so it takes no “a” or “an”.
    zh: 这是不可数名词，前面不能加 a 或 an。

parallel_form:
  type: verb_form
  severity: medium
  reason:
    en: Verbs joined by “and” or “or” take the same form.
    zh: and、or 连接的动词，形式要一致。
second_subject:
  type: word_choice
  severity: medium
  reason:
    en: The sentence already has a subject, so it needs no pronoun here.
    zh: 句子已经有主语了，不用再加代词。
second_object:
  type: word_choice
  severity: medium
  reason:
    en: “Which” or “who” already stands for the object, so the verb needs no pronoun after it.
    zh: which、who 已经代替了宾语，动词后面不用再加代词。
spacing:
  type: spelling
  severity: slip
  reason:
    en: Check whether this is one word or two.
    zh: 注意这里该连写还是分开写。
purpose:
  type: verb_form
  severity: medium
  reason:
    en: To say why you do something, use an infinitive, not “for” and a verb.
    zh: 表示目的要用不定式，不能用“for + 动词原形”。
possessive:
  type: word_choice
  severity: slip
  reason:
    en: The owner of something needs an ending that shows it.
    zh: 表示“某人的”，名词要用所有格。
for_duration:
  type: preposition
  severity: slip
  reason:
    en: “Since” goes with a starting point. A length of time takes another word.
    zh: since 后面接时间点；接一段时间，要换一个介词。
# The same to the learner, but each has its own threshold.
distant_spelling: *spelling
sure_spelling: *spelling
rare_word: *spelling
plain_third_person: *third_person
plain_other_person: *other_person
set_preposition: *preposition
unique_the: *missing_the
the_with_bare_noun: *extra_the
perfect_with_since: *perfect
needed_preposition: *missing_preposition
to_after_want: *missing_to
