"""What the offline partner says in a free talk. Its grammar check is tested elsewhere."""

import pytest

from scenarios.terms import Level
from scenarios.topics import Sort, exchanges, following, free_talk, reactions
from tutor.engines.offline import interview
from tutor.engines.offline.talk import read_talk
from tutor.lesson.actions import Begin, Preferences, Say, Suggest
from tutor.lesson.assessment import Assessment
from tutor.lesson.messages import Aside, Topic
from tutor.lesson.plain_intents import screen
from tutor.lesson.policy import role_memory
from tutor.lesson.policy.decide import decide, new_lesson
from tutor.lesson.talk import name_of

pytestmark = pytest.mark.models


class Talk:
    def __init__(self, subject=None, level=Level.A2, seed=0):
        self.scene = free_talk()
        self.lesson = new_lesson(self.scene, Begin(level=level, seed=seed))
        if subject is not None:
            suggestion = Suggest(subject=subject)
            self._play(suggestion, Assessment(response=interview.suggest(self.scene, self.lesson, suggestion)))

    def says(self, text):
        screened = screen(text, "", self.lesson.task(self.scene))
        return self._play(Say(text=text), read_talk(self.scene, self.lesson, text, screened))

    def _play(self, action, assessment):
        self.decision = decide(self.scene, self.lesson, action, assessment, Preferences())
        self.lesson = role_memory.spoken(self.decision.lesson, self.decision.cue.authored, by_model=False)
        return self.lesson.last_line.en


def asked_for(*sorts):
    return [name_of(each) for sort in sorts for each in following()[sort]]


def has_reaction(line, *names):
    replies = reactions() | {each.name: each.replies for each in exchanges()}
    return any(each.en in line for name in names for each in replies[name])


def of_sort(*sorts):
    return [each.name for each in exchanges() if each.sort in sorts]


@pytest.mark.parametrize(
    ("subject", "topic"),
    [
        ("food", "food"),
        ("美食", "food"),
        ("can we talk about football?", "sport"),
        ("我们聊聊电影吧", "films"),
        ("旅遊", "travel"),
        ("a bad day", "bad_day"),
        ("practise my interview at a bank tomorrow", "interviews"),
    ],
)
def test_the_topic_is_chosen_in_either_language(subject, topic):
    talk = Talk(subject)
    assert (talk.lesson.step, talk.decision.messages) == (topic, ())


@pytest.mark.parametrize("subject", ["the Roman Empire", "罗马帝国"])
def test_it_says_so_when_it_has_no_such_topic(subject):
    assert Talk(subject).decision.messages == (Aside(topic=Topic.NO_QUESTIONS),)


@pytest.mark.parametrize(
    "subject", ["", "can we just chat?", "我们随便聊聊吧", "那算了 我想随便聊聊", "let's have a chat"]
)
def test_asking_only_to_chat_names_no_subject(subject):
    assert Talk(subject).decision.messages == ()


@pytest.mark.parametrize(
    "news",
    [
        "My boss shouted at me",
        "My dog died yesterday",
        "I won the game but I broke my leg",
        "not very good",
        "我今天很难过",
    ],
)
def test_bad_news_gets_sympathy(news):
    assert has_reaction(Talk("today").says(news), *of_sort(Sort.TROUBLE))


@pytest.mark.parametrize(
    "said",
    [
        "I like sad films",
        "I am not tired",
        "I hope I passed the exam",
        "My sister is happy",
        "I feel sad when it rains",
        "When I am tired, I drink tea",
    ],
)
def test_it_takes_no_side_when_the_news_is_not_plain(said):
    assert not has_reaction(Talk("today").says(said), *of_sort(Sort.TROUBLE, Sort.JOY))


def test_a_complaint_gets_an_apology_and_a_dislike_is_asked_about():
    assert has_reaction(Talk("music").says("I already told you"), "told_already")
    assert "make it better" in Talk("school").says("I don't like school")


def test_not_knowing_gets_an_easier_question_with_no_fuss():
    assert has_reaction(Talk("travel").says("I don't know"), "easier")


def test_it_follows_what_was_said_and_skips_what_was_answered():
    talk = Talk("weekend")
    assert "basketball" in talk.says("I play basketball twice a week")
    lines = [talk.says(each) for each in ("It is fun and I play it every day", "The Lakers")]
    assert not any("What sport" in each or "How often" in each for each in lines)


@pytest.mark.parametrize(
    ("subject", "denial", "word"),
    [("work", "I don't have a job", "job"), ("cooking", "No", "cook"), ("games", "I never play games", "game")],
)
def test_nothing_assumes_what_was_denied(subject, denial, word):
    talk = Talk(subject)
    lines = [talk.says(denial), *(talk.says(f"Maybe number {n}") for n in range(25))]
    assert not any(word in each for each in lines)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Are you a real person?", "not a person"),
        ("I like noodles. And you?", "I don't eat"),
        ("do you have a dog", "never met an animal"),
        ("Who is the president of France?", "Sorry"),
    ],
)
def test_a_question_gets_an_honest_answer(question, answer):
    assert answer in Talk("food").says(question)


@pytest.mark.parametrize(
    ("said", "ends"),
    [
        ("ok bye", True),
        ("I have to go now", True),
        ("不聊了", True),
        ("My mother makes the best tacos. Thank you, I go to work now", True),
        ("I go to college now", False),
        ("Sorry, I go to university now", False),
        ("I have to go to school", False),
        ("I take care of my brother", False),
    ],
)
def test_only_a_goodbye_ends_it(said, ends):
    talk = Talk("today")
    talk.says(said)
    assert talk.decision.ends is ends


@pytest.mark.parametrize("level", [Level.A1, Level.C1])
def test_no_question_of_a_topic_comes_twice_and_each_has_its_chinese(level):
    talk, asked = Talk("", level, seed=3), []
    for n in range(35):
        talk.says(f"Maybe number {n}")
        asked.append(talk.lesson.talk.asked[-1])
        assert talk.lesson.last_line.zh and "{" not in talk.lesson.last_line.en
    of_topics = [each for each in asked if each not in asked_for("liking", "other")]
    assert len(set(of_topics)) == len(of_topics)


def test_it_tells_another_joke_each_time_and_names_no_subject():
    talk = Talk("never mind that, let's just chat, tell me a joke")
    first = talk.lesson.last_line.en
    assert talk.decision.messages == ()
    told = [first, talk.says("one more joke please")]
    assert len({each.en for each in reactions()["joke"] for line in told if each.en in line}) == 2


def test_a_joke_of_theirs_is_acknowledged():
    assert has_reaction(Talk("pets").says("My cat pays the rent. Just kidding!"), "was_joking")


def test_a_passing_word_is_neither_news_nor_a_question():
    assert not has_reaction(Talk("pets").says("So what? Great. My dog ate the sofa"), "good_day", "does_not_know")


@pytest.mark.parametrize(
    "text", ["我要去吃饭了", "先下了", "gtg", "Nice talking to you", "I have to dash", "好了bye bye"]
)
def test_other_goodbyes(text):
    talk = Talk("pets")
    talk.says(text)
    assert talk.decision.ends


@pytest.mark.parametrize(("question", "topic"), [("You like football?", "sport"), ("do u have a dog", "animals")])
def test_a_question_is_answered_and_asked_back_and_leads_to_its_topic(question, topic):
    talk = Talk("food")
    line = talk.says(question)
    assert line.startswith("I'm an AI")
    assert (line.endswith("What about you?"), talk.lesson.step) == (True, topic)


def test_someone_who_wants_to_tell_something_may():
    assert Talk("food").says("No no. I only want to tell you my recipe!") == "Go ahead, I'm listening."


def test_it_opens_with_a_greeting_and_a_question_of_its_own():
    line = Talk().says("I speak like a goat")
    assert has_reaction(line, "hello")
    assert "more" not in line


@pytest.mark.parametrize(
    ("news", "mood"),
    [
        ("I feel lonely at the moment", "lonely"),
        ("My friend left. I will really miss him", "missing"),
        ("excited but also a bit worry about money", "worried"),
        ("To be honest I'm a bit nervous I won't make friends in England.", "worried"),
    ],
)
def test_sadness_in_passing_is_heard(news, mood):
    assert has_reaction(Talk("food").says(news), mood)


def test_a_question_that_is_put_again_is_answered():
    talk = Talk("pets")
    talk.says("I have a rabbit. Do you have a pet?")
    assert "not a person" in talk.says("no, I asked if you are a robot")


def test_a_story_that_was_invited_is_heard_out():
    talk = Talk("food")
    talk.says("Can I tell you something?")
    assert "What happened next?" in talk.says("Last night a stranger knocked on our door with a big box")


def test_what_was_told_several_messages_ago_is_not_asked():
    talk = Talk("games")
    said = ["I play Minecraft with my cousin", "A tall tower", "On Sunday", "The caves", "One hour"]
    assert not any("Who do you play with" in talk.says(each) for each in said)


@pytest.mark.parametrize(
    "news",
    ["I was not happy with the food at that place", "They cancelled my flight", "I lost my keys on the way home"],
)
def test_a_small_trouble_gets_sympathy_but_no_counselling(news):
    talk = Talk("food")
    assert has_reaction(talk.says(news), *of_sort(Sort.TROUBLE))
    assert talk.lesson.step != "bad_day"


@pytest.mark.parametrize(
    ("said", "asked"),
    [
        ("They will pull down the bridge next month", "How do you feel about that?"),
        ("Last night a fox walked into the station", "What happened next?"),
        ("My neighbour has three goats", "Can you tell me more about your neighbour?"),
        ("I really love lighthouses", "What do you like about lighthouses?"),
        ("I think schools should start later", "Why do you think so?"),
        ("Tigers eat meat and live alone", "Can you tell me more?"),
    ],
)
def test_what_is_like_no_exchange_is_followed_up_by_its_form(said, asked):
    assert Talk("music").says(said).endswith(asked)


@pytest.mark.parametrize(
    "said",
    [
        "He is six years old and getting fat",
        "My coach is always shouting and he doesn't understand me",
        "Her songs are lovely but a little sad",
    ],
)
def test_what_is_said_of_someone_else_is_not_taken_for_their_own(said):
    assert not has_reaction(Talk("music").says(said), "diet", "not_listening", "sad")


def test_a_long_answer_does_not_use_up_the_topic():
    talk = Talk("technology")
    assert talk.says("I have been trying to cut down on screen time, without much success").endswith("online?")


def test_a_name_is_asked_about_as_they_wrote_it():
    assert Talk("music").says("I like Faye Wong. Every morning I listen").endswith("like about Faye Wong?")


def test_after_a_trouble_they_choose_what_comes_next():
    talk = Talk("food")
    lines = [talk.says(each) for each in ("I feel so sad today", "It is a long story", "Eating noodles")]
    assert lines[-1].endswith("What do you want to talk about?")


def test_a_yes_with_a_laugh_is_a_yes():
    assert "Do you cook?" not in Talk("cooking").says("hahaha yes")


def test_a_sad_story_that_they_explain_is_not_their_own():
    talk = Talk("books")
    talk.says("Do you know The Road?")
    assert not has_reaction(talk.says("A boy is very lonely after his father died"), *of_sort(Sort.TROUBLE))


def test_a_trouble_that_they_disown_is_dropped():
    talk = Talk("books")
    talk.says("My grandpa died in May")
    assert has_reaction(talk.says("Oh, no no. That happens in chapter two!"), "misheard")
    assert talk.lesson.step != "bad_day"


def test_a_word_in_passing_changes_no_topic():
    talk = Talk("travel")
    talk.says("I spent a month in Peru, working from a hostel")
    assert "travel." in talk.says("Wonderful")
    assert talk.lesson.step == "travel"


def test_a_long_story_is_never_left_unasked():
    talk = Talk("pets")
    story = [
        "My parrot got sick on Monday",
        "He stopped eating and he lost a lot of feathers",
        "The vet took some blood and gave him an injection",
        "My daughter stayed beside his cage for the whole night",
        "She will take him back to the vet next week",
        "He ate a few seeds from her hand this morning",
    ]
    assert not any(has_reaction(talk.says(each), "new_topic", "same_topic") for each in story)


def test_a_new_topic_is_named_before_it_is_asked_about():
    talk = Talk("music")
    line = talk.says("next topic please")
    assert has_reaction(line, "new_topic")
    assert "films and TV." in line


def test_a_declined_topic_stays_closed_and_they_choose_the_next():
    talk = Talk("games")
    assert talk.says("I'd rather not talk about games. My mind is on other matters today").endswith("talk about?")
    assert talk.says("my grandma").endswith("about your grandma?")
    assert not any("game" in talk.says(f"Maybe number {n}") for n in range(12))


def test_a_prompted_question_is_skipped_if_the_same_message_answers_it():
    assert "rainy days" in Talk("weather").says("It is rainy")
    assert "rainy days" not in Talk("weather").says("It is rainy so I stay in and bake cakes")


@pytest.mark.parametrize(
    ("said", "reply", "asked"),
    [
        ("haha you never listen", "not_listening", "What would you like me to hear?"),
        ("Why don't you ask about my trip?", "not_listening", "Where do you want to go one day?"),
        ("你怎么又换话题了", "jumps_about", "What would you like to go back to?"),
    ],
)
def test_a_reproach_gets_an_apology_and_the_floor(said, reply, asked):
    line = Talk("food").says(said)
    assert has_reaction(line, reply)
    assert line.endswith(asked)


def test_what_it_has_not_heard_of_is_theirs_to_explain():
    assert Talk("food").says("Have you heard of mapo tofu?").endswith("What can you tell me about it?")


def test_a_trouble_that_is_given_as_the_reason_to_talk_comes_first():
    assert Talk("I just want to chat. I feel lonely in this city").lesson.step == "bad_day"


@pytest.mark.parametrize(
    ("said", "exchange"),
    [
        ("every evening I water my vegetables and flowers", "garden"),
        ("I am work as nurse in children hospital", "carer"),
        ("我家养了一只橘猫", "has_a_cat"),
        ("My grandpa died in May. I miss him", "bereaved"),
        ("No no, I cried because I am so happy!", "moved"),
        ("Sam how old r u", "its_age"),
    ],
)
def test_an_exchange_is_known_in_other_words(said, exchange):
    assert has_reaction(Talk("weather").says(said), exchange)


def test_a_question_beside_what_they_tell_is_answered_and_not_asked_back():
    line = Talk("food").says("do you like cats? I have a grey cat, her name is 咪咪")
    assert has_reaction(line, "has_a_cat")
    assert "I'm an AI" in line
    assert "What about you?" not in line


def test_the_memory_of_a_pet_that_died_is_no_funny_story():
    talk = Talk("pets")
    talk.says("My old cat died on Sunday")
    assert not has_reaction(talk.says("She always pushed my pens off the table"), *of_sort(Sort.LIFE))


def test_a_child_is_not_asked_about_work():
    talk = Talk("work")
    lines = [talk.says("I am only 12 years old"), *(talk.says(f"Maybe number {n}") for n in range(25))]
    assert not any("job" in each or "work" in each.split() for each in lines)


def test_it_seldom_asks_only_for_more():
    talk = Talk("music")
    lines = [talk.says(f"The {n} bridges over there are made of iron") for n in range(2, 11)]
    assert sum("tell me more" in each for each in lines) == 1


@pytest.mark.parametrize(
    ("said", "topic"),
    [
        ("换个话题吧 let's talk about travel", "travel"),
        ("不想聊这个了 聊游戏吧", "games"),
        ("not sport! music!", "music"),
    ],
)
def test_the_last_subject_that_they_ask_for_is_taken_up(said, topic):
    talk = Talk("sport")
    talk.says(said)
    assert talk.lesson.step == topic
