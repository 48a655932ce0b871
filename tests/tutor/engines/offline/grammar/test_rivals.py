"""The right place with the wrong mend teaches wrong English, so a mend must beat its rivals."""

import pytest

from scenarios.terms import ErrorType
from tutor.lesson.assessment import mend

pytestmark = pytest.mark.models


@pytest.mark.parametrize(
    ("text", "never"),
    [
        ("Because my daughter married with Australian man.", "men"),
        ("I want open account for my millions.", "accounts"),
        ("It shows a mother who works on train.", "trains"),
        ("We can ship half first.", "halves"),
        ("what mean to go?", "means"),
        ("no factory. is hotel. I am housekeeping", "the hotel"),
        ("I stay 3 days in hotel near Paddington", "the hotel"),
        ("One time he repair a car with only a wire", "repairs"),
        ("I was very nervous, but my roommates is very friendly.", "are"),
        ("I was very moved because it remind me my own mother.", "reminds"),
        ("I moved here last year. My sister like the food.", "liked"),
        ("Today have 8 discount.", "has"),
        ("My grandma's cakes are deadly", "are dead."),
        ("here. give you passport", "your"),
        ("eu no speak english", "doesn't"),
        ("gracias, see you tomorrow", "gracious"),
    ],
)
def test_a_mend_that_may_be_the_wrong_one_is_not_shown(checker, text, never):
    assert never not in f"{mend(text, checker.check(text))}."


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("I am afraid of spider!", "I am afraid of spiders!"),
        ("My father is engineer.", "My father is an engineer."),
        ("Excuse me, where is train station?", "Excuse me, where is the train station?"),
        (
            "I was lost, but a student was kind and he show me around.",
            "I was lost, but a student was kind and he showed me around.",
        ),
        ("She didn't say anything but I saw her eyes is red.", "She didn't say anything but I saw her eyes were red."),
        ("It is a film which I saw it on TV.", "It is a film which I saw on TV."),
        ("We need more two weeks.", "We need two more weeks."),
        ("I am very worry about this.", "I am very worried about this."),
        ("I think make new friends can help me.", "I think making new friends can help me."),
        ("I've already saw it.", "I've already seen it."),
    ],
)
def test_one_that_is_clearly_the_best_is_shown_in_the_tense_of_its_story(checker, text, mended):
    assert mend(text, checker.check(text)) == mended


@pytest.mark.parametrize(
    ("text", "never"),
    [
        ("my dog is no", "not"),
        ("Yes, I always choose it in the shop, even it is a little expensive than others.", "chose"),
        ("I have a better impression to this brand.", "than"),
        ("She is kinder to me.", "than"),
        ("Is very delicious, thank you", "Is it"),
        ("Is very good, do you want some?", "Is it"),
        ("OK, you need fifty boxes, five zero, not fifteen.", "zeros"),
        ("I take the number 2 bus.", "buses"),
        ("terrible, my shoes is all wet and I was late for 20 minutes", "were"),
        ("Last week I rewatched Gone Girl, the ending is so shocked", "was"),
        ("The museum is free, I went there last week.", "was"),
    ],
)
def test_no_mend_rests_on_a_guess_at_what_was_meant(checker, text, never):
    assert never not in mend(text, checker.proofread(text, asked="What was that like?").mistakes)


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("It is no expensive.", "It is not expensive."),
        ("My room is bigger that yours.", "My room is bigger than yours."),
        ("Is very far?", "Is it very far?"),
        ("Yesterday, it is very cold.", "Yesterday, it was very cold."),
    ],
)
def test_the_same_mend_is_made_where_the_sentence_settles_it(checker, text, mended):
    assert mend(text, checker.check(text)) == mended


def test_a_noun_is_not_explained_as_a_verb(checker):
    found = checker.check("In my hometown many young couple borrow money just for face.")
    assert [(each.right, each.type) for each in found] == [("couples", ErrorType.NUMBER)]


@pytest.mark.parametrize(
    ("text", "never"),
    [
        ("I have no time because night shift.", "because the"),
        ("I have small child and neighbours below will be flooded.", "children"),
        ("There's that derelict row of garages behind Block C.", "those"),
        ("but is he give me the wrong file!", "does he"),
        ("Here is the carta.", "cart."),
        ("I will tell her after three and she call you back.", "calls"),
        ("OK. I guess it is calculate.", "calculated"),
        ("xiexie is thank you!", "thanks"),
        ("Customers will have emotion connection with the brand.", "an emotion "),
        ("I will go to Australia for exchange student next year.", "for an"),
        ("Next year I hope I can study master degree in UK.", "a master "),
        ("the photos are still not arrive", "arriving"),
    ],
)
def test_no_mend_is_shown_that_would_leave_its_own_words_wrong(checker, text, never):
    assert never not in mend(text, checker.check(text))


@pytest.mark.parametrize(
    ("text", "never"),
    [
        ("Traffic is terrible and house is too expensive.", "housing"),
        ("The rooms was dirty.", "room was"),
        ("Big cities have more jobs and more convenient.", "convenience"),
        ("Honestly I don't want.", "want it"),
        ("If there were no phones, people not know the news.", "don't"),
        ("It is not rain now", "doesn't"),
        ("A boy is play football.", "plays"),
        ("Nobody was looking. Which team you support?", "did"),
        ("It was fun. What time the shop close?", "closed"),
        ("Old people will difficult to use it", "will be"),
        ("Kim. K-I-M", "Him"),
        ("Sorry teacher, Peanut is run away.", "running"),
        ("Breakfast is start at seven.", "starting"),
        ("They can tell me where have good food.", "where is"),
        ("They speak too fast and I can't catch up them.", "them up"),
        ("It is hard to keep up him.", "him up"),
        ("I want to complain my boss.", "complain to"),
        ("She always sang while she make the paella on Sundays", "makes"),
        ("I am open for discuss.", "to discuss"),
        ("Thi Mai", "Hi M"),
        ("I hope I am studying in UK for my master degree.", "THE"),
    ],
)
def test_where_only_the_learner_knows_which_mend_is_right_none_is_made(checker, text, never):
    assert never not in mend(text, checker.check(text))


def test_a_little_is_not_explained_as_a_thing_that_is_counted(checker):
    [found] = checker.check("I am little tired.")
    assert (found.right, "countable" in found.reason.en) == ("a little", False)
