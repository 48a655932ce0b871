"""Questions inside a conversation, and their follow-ups."""

from dataclasses import replace

import pytest

from tests.support.people import Learner, background_work
from tests.support.scripted_speech import ScriptedSpeech
from tutor.text.words import has_chinese

TABLE = "A table for two, please."


async def dining(learner):
    await learner.says("/level B1")
    await learner.says("/scene restaurant")
    return learner


async def answers(learner, *questions):
    return [(await learner.says(f"/ask {question}"))[0].text for question in questions]


async def test_a_question_is_no_turn_and_the_role_then_asks_only_its_question(learner):
    await dining(learner)
    assert "This way" in (await learner.says(TABLE)).text
    answer, line = await learner.says("/ask what is the difference between dish and plate?")
    assert "flat thing" in answer.text
    assert (line.text, line.stage) == ("Can I get you something to drink while you look at the menu?", "drink")


async def test_a_word_of_the_role_s_line_is_given_in_that_sense(learner):
    await learner.says("/level C1")
    await learner.says("/scene work_meeting")
    [answer] = await answers(learner, "ball 是什么意思")
    assert "get the ball rolling" in answer
    assert "球" not in answer


async def test_follow_ups_carry_on_from_the_last_answer_and_from_a_lookup(learner):
    await learner.says("/word buy")
    past, opposite, again, sound = await answers(learner, "那过去式呢", "and the opposite?", "and lend?", "怎么读")
    assert "过去式是 bought" in past
    assert "is sell" in opposite
    assert "is borrow" in again
    assert "/ˈbɑːroʊ/" in sound


async def test_another_example_is_never_the_same_one(learner):
    said = await answers(learner, "when do I use the present perfect?", *["another example"] * 3)
    assert len({each.splitlines()[-1] for each in said[:3]}) == 3
    assert "all the examples" in said[3]


@pytest.mark.models
async def test_why_explains_the_correction_and_then_admits_that_it_knows_no_more(learner):
    await dining(learner)
    await learner.says(TABLE)
    await learner.says("I'd like a orange juice.")
    why, in_chinese, further = await answers(learner, "why was that wrong?", "为什么用 an", "but why?")
    assert "a → an" in why
    assert "vowel sound" in why
    assert "元音" in in_chinese
    assert "no deeper reason" in further


@pytest.mark.models
async def test_a_missed_goal_is_not_called_bad_english(learner):
    await dining(learner)
    await learner.says("The sky is blue.")
    [answer] = await answers(learner, "why was that wrong?")
    assert "didn't correct your English" in answer


async def test_with_nothing_corrected_no_fault_is_made_up(learner):
    await dining(learner)
    await learner.says(TABLE)
    wrong, right = await answers(learner, "why was that wrong?", "这句话对吗")
    assert "haven't marked anything" in wrong
    assert f"“{TABLE}”是正确的" in right


@pytest.mark.models
async def test_a_lone_word_is_not_corrected_as_if_it_were_a_sentence(learner):
    assert "too short" in (await answers(learner, "can I say 'goes'?"))[0]


async def test_english_that_an_answer_gives_away_counts_as_help(learner):
    await dining(learner)
    await answers(learner, "to 和 for 有什么区别")
    await learner.says(TABLE)
    assert "📖" in (await learner.says("/goals")).text


async def test_questions_are_exported_and_gone_after_an_hour(learner, database):
    await answers(learner, "what does aisle mean?")
    assert "aisle" in str(await database.pool.fetchval("SELECT answer FROM lookups WHERE learner_id IS NOT NULL"))
    learner.services.now.advance(hours=1)
    await background_work(learner.services)
    assert await database.pool.fetchval("SELECT count(*) FROM lookups") == 0
    assert "Which word" in (await answers(learner, "and the opposite?"))[0]


async def test_one_learner_s_question_is_not_another_s_context(learner):
    await answers(learner, "what does buy mean?")
    assert "Which word" in (await answers(Learner(learner.services, "second"), "and the opposite?"))[0]


async def test_a_model_sees_the_last_turns_and_its_last_answer(asker, model_api):
    opening = await asker.says("/scene bakery")
    model_api.will("ask", "A loaf is a whole bread.", "I bought a loaf.", "The loaf is warm.")
    said = await answers(asker, "what is a loaf?", "another example", "another example")
    last = model_api.prompts("ask")[-1]
    assert said[-1].startswith("The loaf is warm.")
    assert all(part in last for part in (opening[-1].text, "what is a loaf?", "I bought a loaf."))


@pytest.mark.parametrize(
    ("question", "answer"),
    [("what does from mean", "starting at"), ("honey是啥呀", "蜂蜜"), ("What is a steak?", "slice of beef")],
)
@pytest.mark.models
async def test_a_question_needs_no_command_whatever_its_word(learner, question, answer):
    await dining(learner)
    replies = await learner.says(question)
    assert answer in replies[0].text
    assert replies.stage == "table"
    assert "/ˈ" in (await learner.says("and salad?")).text


@pytest.mark.models
async def test_a_spoken_question_is_answered_aloud_and_is_no_miss(services):
    learner = await dining(Learner(replace(services, speech=ScriptedSpeech())))
    await learner.speaks("How do you pronounce steak?")
    word, line = await learner.listens()
    assert (word.text, line.text[:12]) == ("The word is steak.", "Good evening")
    await learner.says(TABLE)
    assert "✅" in (await learner.says("/goals")).text


async def test_a_plain_question_costs_one_call(asker, model_api):
    await asker.says("/scene bakery")
    model_api.will("ask", "A whole bread.", "Loaves.")
    for question in ("what does loaf mean?", "那复数呢"):
        await asker.says(question)
    assert (len(model_api.requests["ask"]), len(model_api.requests["assess"])) == (2, 0)


@pytest.mark.models
async def test_in_a_review_a_why_keeps_the_card_s_answer_until_it_has_been_given(learner):
    await dining(learner)
    for text in (TABLE, "I'd like a orange juice.", "/end", "/review"):
        await learner.says(text)
    before, card = await learner.says("/ask why is it wrong?")
    assert "vowel sound" in before.text
    assert "→" not in before.text
    assert "I'd like a orange juice." in card.text
    await learner.says("/skip")
    assert "a → an" in (await answers(learner, "why?"))[0]


@pytest.mark.models
@pytest.mark.parametrize(
    "question",
    ["what is reservations? sorry", "i no understand this word reservation", "reservation是啥", "reservation?"],
)
async def test_a_word_of_the_role_s_is_explained_however_it_is_asked_about(learner, question):
    await learner.says("/level A2")
    stage = (await learner.says("/scene hotel_checkin")).stage
    replies = await learner.says(question)
    assert "that is kept for you" in replies[0].text
    assert replies.stage == stage


@pytest.mark.models
async def test_a_why_after_a_correction_is_about_it_and_a_doubter_can_have_it_taken_back(learner):
    await dining(learner)
    await learner.says(TABLE)
    await learner.says("I'd like a orange juice.")
    assert "a → an" in (await learner.says("为什么要换成an呀")).text
    [puzzled] = await answers(learner, "可是明明就是一个啊，为什么 a orange 不对？")
    assert "元音" in puzzled
    assert "改错。要撤回" not in puzzled
    [doubted] = await answers(learner, "what's wrong with “a orange”? I think it's fine")
    assert "take back" in doubted
    assert "vowel" not in doubted
    assert "taken back" in (await learner.says("/dispute I'd like a orange juice.")).text


async def test_a_why_gets_the_note_for_that_very_question(learner):
    did, bread, other = await answers(
        learner, "为什么 did 后面不用过去式", "why is bread uncountable?", "Why did you put it after the verb?"
    )
    assert "did 本身已经表示过去" in did
    assert "a slice of" in bread
    assert "already shows the past" not in other


async def test_a_phrase_is_never_given_word_by_word_without_its_no(learner):
    [answer] = await answers(learner, "How do I say 这不划算啊朋友们?")
    assert "📖" not in answer


@pytest.mark.models
async def test_english_with_a_chinese_word_is_an_answer_and_the_word_is_given_in_passing(learner):
    await learner.says("/level A1")
    await learner.says("/scene coffee_shop")
    word, line = await learner.says("I'd like a 拿铁, please")
    assert (word.text, line.stage) == ("💡 拿铁 latte", "size")


@pytest.mark.models
async def test_the_whole_sentence_is_given_mended_and_useful_lines_come_from_the_nearest_scene(learner):
    await dining(learner)
    await learner.says(TABLE)
    await learner.says("I'd like a orange juice.")
    assert "I'd like an orange juice." in (await learner.says("rewrite my answer with the fixes in")).text
    assert "Taking a taxi" in (await learner.says("give me some useful sentences for a taxi")).text


async def test_a_line_that_only_shares_a_word_is_not_offered(learner):
    [answer] = await answers(learner, "how can I tell my uncle at the station that his kindness mattered?")
    assert ("Sorry" in answer, "💬" in answer) == (True, False)


@pytest.mark.models
async def test_what_to_say_somewhere_gets_that_scene_s_lines(learner):
    await dining(learner)
    await learner.says("/end")
    replies = await learner.says("one more thing, what should i say in a taxi?")
    assert ("Taking a taxi" in replies.text, "💬" in replies.text) == (True, True)


@pytest.mark.models
async def test_the_perfect_with_a_finished_time_is_explained_and_other_sentences_are_checked_afresh(learner):
    await learner.says("/level A2")
    await learner.says("/scene shopping_return")
    await learner.says("I'd like to return these shoes. I have bought them last week.")
    why, without, both = await answers(
        learner,
        'why not "have bought"?',
        'Without "last week", is "I have bought them" right?',
        'So "I have worked here since May" is right, and "She go to work by bus" is wrong?',
    )
    assert "does not go with a finished time" in why
    assert ("“I have bought them”" in without, "→" in without) == (True, False)
    assert ("since May" in both, "go → goes" in both, "bought" in both) == (True, True, False)


@pytest.mark.models
async def test_turning_a_mend_down_is_not_praised_as_making_it(learner):
    await dining(learner)
    await learner.says(TABLE)
    await learner.says("I'd like a orange juice.")
    await learner.says("/end")
    replies = await learner.says("不是 an orange juice，我就想说 a orange juice")
    assert ("👍" in replies.text, "/dispute" in str(replies)) == (False, True)


@pytest.mark.models
async def test_a_question_for_the_role_in_chinese_gets_no_stray_query_from_the_coach(learner):
    await dining(learner)
    await learner.says(TABLE)
    replies = await learner.says("Tea, please. 热的还是冰的?")
    assert "哪个词" not in replies.text
    assert replies.of("line")


@pytest.mark.models
async def test_why_about_what_sam_said_is_for_sam(learner):
    await learner.says("/talk pets")
    assert "never met an animal" in (await learner.says("I have a rabbit. Do you have a pet?")).text
    replies = await learner.says("It eats carrots. But why do you like hearing about them?")
    assert (replies.kinds, "can't really say why" in replies.text) == (["line"], True)


async def test_a_word_with_no_english_definition_gets_the_line_in_simpler_words(learner):
    await learner.says("/level C1")
    await learner.says("/scene work_meeting")
    [answer] = await answers(learner, "what does “bring us” mean?")
    assert "How is the app coming along?" in answer
    assert not has_chinese(answer)


async def test_a_general_rule_is_not_passed_off_as_the_answer_to_a_particular_why(learner):
    bare, particular = await answers(learner, "why use will?", "why use “will” here, when he is telling an old story?")
    assert ("In general" in bare, "In general" in particular) == (False, True)


async def test_why_a_word_stands_in_a_set_phrase_gets_the_phrase(learner):
    [answer] = await answers(learner, "why do we say “afraid” in I'm afraid it's closed?")
    assert ("I'm afraid" in answer, "Scary" in answer) == (True, False)


@pytest.mark.models
async def test_a_check_of_some_words_is_not_answered_with_a_mistake_elsewhere(learner):
    await dining(learner)
    await learner.says(TABLE)
    await learner.says("I'd like a orange juice without ice.")
    other, meant = await answers(learner, 'Is "without ice" correct?', 'Is "a orange" correct?')
    assert ("→" in other, "a → an" in meant) == (False, True)


@pytest.mark.models
async def test_whether_a_word_means_something_gets_a_yes_only_if_it_does(learner):
    right, wrong = await answers(learner, "押金是 deposit，对吗", "雨伞是 deposit，对吗")
    assert ("✅" in right, "✅" in wrong, "押金" in wrong) == (True, False, True)


@pytest.mark.models
async def test_asking_whether_a_thing_is_ok_is_for_the_role(learner):
    await dining(learner)
    assert (await learner.says("Two people. window is ok?")).kinds == ["line"]


@pytest.mark.models
@pytest.mark.parametrize("question", ["回答总是太短，怎么办", "How can I make my answers longer?"])
async def test_how_to_lengthen_an_answer_gets_a_way_to_build_one(learner, question):
    await learner.says("/level B1")
    assert "That's mainly because" in (await learner.says(question)).text


@pytest.mark.models
async def test_a_word_or_two_out_of_any_sentence_is_not_corrected(learner):
    said = await answers(learner, "check in 和 check into 有什么不同", 'is "is leak" correct?')
    assert "→" not in "".join(said)


async def test_what_follows_a_word_gets_its_note_and_not_its_forms(learner):
    follows, why = await answers(learner, "look forward to 后面能直接加原形吗", "suggest 后面为什么不能加 to do")
    assert ("介词" in follows, "recommend" in why) == (True, True)


@pytest.mark.models
async def test_advice_is_on_the_skill_that_was_asked_about(learner):
    await learner.says("/level B1")
    assert "inside a sentence" in (await learner.says("how can I remember new words better?")).text


@pytest.mark.models
async def test_a_fix_that_is_offered_beside_the_next_answer_is_confirmed_and_shown_once(learner):
    await dining(learner)
    await learner.says("/corrections strict")
    assert "Can you fix" in (await learner.says("A table for two, please. My friend don't like noise.")).text
    reply = (await learner.says("doesn't对吧？I'd like an orange juice.")).text
    assert (reply.count("don't → doesn't"), "👍" in reply) == (1, True)


@pytest.mark.models
async def test_an_age_with_have_is_not_passed(learner):
    sentences = ("he has nine years", "I have 25 years", "I have two years of experience")
    said = await answers(learner, *(f'Is "{each}" correct?' for each in sentences))
    assert ["Age goes with" in each for each in said] == [True, True, False]


@pytest.mark.models
async def test_a_lookup_leads_with_the_everyday_sense_and_offers_no_stray_one(learner):
    moved, face = await answers(learner, "moved 是什么意思", "面子用英语怎么说")
    assert moved.index("搬家") < moved.index("感动")
    assert "动心" not in moved
    assert ("face" in face, "powder" in face, "surface" in face) == (True, False, False)


@pytest.mark.models
async def test_a_mend_that_guessed_at_their_meaning_is_taken_back_when_they_say_what_they_meant(learner):
    await dining(learner)
    await learner.says("/corrections strict")
    await learner.says(TABLE)
    await learner.says("I am afraid of spider!")
    assert "spiders" in (await learner.says("/mistakes")).text
    [bare] = await answers(learner, "I don't understand, why spiders?")
    assert "taken it back" not in bare
    [conceded] = await answers(learner, "Why spiders? There is only one on the table")
    assert ("taken it back" in conceded, "If you mean just one" in conceded) == (True, True)
    assert "spiders" not in (await learner.says("/mistakes")).text


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("押金怎么要回来？退房的时候怎么说", "deposit back"),
        ("能给我一个自我介绍的范文吗", "I'm from Chengdu"),
        ("teach me some sentences for my teammates", "Cover me!"),
        ("应该是 in 还是 at University?", "at Boston University"),
    ],
)
async def test_a_situation_gets_its_lines_and_not_the_entry_for_one_of_its_words(learner, question, answer):
    assert answer in (await answers(learner, question))[0]


async def test_an_entry_that_they_have_turned_down_is_not_given_again(learner):
    _, again = await answers(
        learner, "what does lag mean?", "No, my boss said it about our sales. What does “lag” mean?"
    )
    assert ("📖" in again, "may mean something else" in again) == (False, True)


@pytest.mark.models
async def test_a_sense_that_only_the_dictionary_picked_is_given_as_a_guess(learner):
    assert "best guess" in (await learner.says("/word 落实")).text
    assert "best guess" not in (await learner.says("/word 插座")).text


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("afraid 是什么词性", "形容词"),
        ("对客户说 Again, please 会不会不太礼貌", "Could"),
        ("音标我看不懂，能不能用汉字给我标一下", "/say"),
        ("递护照的时候应该怎么说呀", "Here you are."),
        ("图书馆我不会拼", "library"),
        ("给我看一下Part 2的高分范文可以吗", "a watch"),
        ("请再说一遍英语怎么说", "say that again"),
    ],
)
@pytest.mark.models
async def test_a_question_gets_an_answer_to_what_it_asks(learner, question, answer):
    assert answer in (await answers(learner, question))[0]
