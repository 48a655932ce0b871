"""A kind word, out of role. It is written here and never by a model."""

from bots.base.locales import N_, translator
from bots.base.rich_text import Rich, fill, link, paragraphs
from scenarios.terms import Language
from tutor.safety.distress import Concern

NOT_FOR_CLASS = N_("That's not one for the classroom, so I'll leave it. Let's try something else!")

_DIRECTORY = "findahelpline.com"
"""With no scheme, as WeChat may refuse a link to somebody else's site."""

_OPENINGS = {
    Concern.SELF_HARM: N_(
        "💛 Let's pause the English. I'm so sorry that you're hurting."
        " You matter, and you don't have to face this alone."
    ),
    Concern.MISTREATED: N_(
        "💛 Let's pause the English. If someone is hurting you, it is not your fault, and you were right to say so."
    ),
    Concern.DESPAIR: N_("💛 Let's pause the English. That sounds really hard, and how you feel matters."),
}
_AMBULANCE = N_("If you are hurt or have taken anything, call an ambulance now: 120 in mainland China.")


def kind_word(concern: Concern, language: Language, helpline: str | None, *, in_scene: bool) -> Rich:
    _ = translator(language)
    where = _(
        "In mainland China, call 12356 to talk to someone, or 110 if you are in danger now."
        " Elsewhere, call your emergency number or see {site}"
    )
    return paragraphs(
        _(_OPENINGS[concern]),
        _(
            "I'm only a program, and I can't fetch help for you."
            " Please tell someone you trust today: a teacher, a relative or a friend."
        ),
        _(_AMBULANCE) if concern is Concern.SELF_HARM else None,
        helpline or fill(where, site=link(_DIRECTORY)),
        _("If you were only acting, that's fine. The scene will wait: send /play whenever you like.")
        if in_scene
        else None,
    )
