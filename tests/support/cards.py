from benchmarks.review import correction_in
from scenarios.terms import Text
from tutor.learner.cards import Sentence, Word


def sentence(marked):
    """From a sentence such as "He {work>works} here."."""
    return Sentence(correction=correction_in(marked))


WORKS = sentence("He {work>works} in a bank.")
BAGS = sentence("I have two {bag>bags}.")
CASH = Word(text="cash", gloss=Text(en="现金"), example="I'll pay in cash.")
