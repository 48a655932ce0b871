"""Pictures of the mouth for a sound, beside the one that it is confused with."""

import io
from dataclasses import dataclass
from functools import cache

from PIL import Image, ImageDraw

from bots.base.locales import N_, translator
from bots.chat.drawing import CREAM, GREY, INK, TEAL, WHITE, fitted, font
from scenarios.terms import Language

Points = tuple[tuple[float, float], ...]

_SKIN, _TONGUE, _LIP, _AIR, _DARK = "#F0CDB0", "#E0666B", "#C9575C", "#1E78C8", "#4A1F24"
_UNIT = 10
"""Pixels to each of a panel's 100 units, before the picture is halved to smooth it."""

# A head that faces left, cut down the middle.
_NOSE = ((27, 0), (27, 0), (24, 8), (8, 26), (10, 31), (14, 31), (24, 21), (45, 16), (72, 18), (88, 30), (90, 60),
         (90, 100), (90, 100), (100, 100), (100, 100), (100, 0), (100, 0))  # fmt: skip
_PALATE = ((20, 33), (30, 28), (50, 27), (66, 29), (66, 37), (52, 35), (42, 38), (37, 44), (31, 46), (26, 44))
_UPPER_LIP = ((20, 32), (19, 40), (14, 47), (17, 52), (25, 50), (28, 44), (28, 32))
_ROUNDED_UPPER_LIP = ((20, 32), (18, 41), (6, 49), (8, 55), (24, 51), (28, 44), (28, 32))
_LOWER_LIP = ((28, 68), (24, 62), (16, 61), (14, 67), (21, 74), (28, 80))
_BITTEN_LIP = ((28, 72), (29, 62), (31, 54), (23, 54), (17, 60), (20, 72), (26, 80))
_ROUNDED_LOWER_LIP = ((28, 68), (24, 61), (8, 58), (6, 64), (20, 73), (28, 80))
_JAW = ((22, 69), (21, 78), (18, 88), (28, 96), (52, 94), (60, 100), (60, 100), (79, 100), (79, 100), (79, 84),
        (46, 78), (36, 69))  # fmt: skip
_UPPER_TOOTH, _LOWER_TOOTH = ((27, 41), (33, 41), (29, 55), (27, 55)), ((30, 61), (32, 61), (36, 75), (29, 75))
_RAISED_VELUM = ((62, 28), (78, 28), (91, 31), (89, 42), (83, 43), (76, 37), (62, 37))
_LOWERED_VELUM = ((62, 28), (74, 31), (81, 42), (81, 54), (76, 50), (72, 41), (62, 37))
_ROOT = ((80, 76), (79, 90), (58, 88), (42, 80))
_TIP_UP = (*_ROOT, (41, 66), (33, 52), (32, 44), (38, 43), (45, 52), (60, 53), (75, 59))
_OUT_OF_THE_MOUTH = ((85, 78), (83, 54), (68, 44), (50, 43), (36, 50), (26, 56.5), (3, 56.5))
_OUT_OF_THE_NOSE = ((85, 78), (86, 44), (80, 27), (62, 22), (40, 22), (24, 26), (14, 37))


@dataclass(frozen=True)
class _Side:
    word: str
    caption: str
    tongue: Points
    air: Points = _OUT_OF_THE_MOUTH
    lips: tuple[Points, Points] = (_UPPER_LIP, _LOWER_LIP)


@dataclass(frozen=True)
class _Front:
    word: str
    caption: str
    width: int
    height: int


_BETWEEN_TEETH = (*_ROOT, (39, 64), (30, 61), (19, 60), (19, 55), (34, 55), (55, 51), (75, 57))
_BEHIND_TEETH = (*_ROOT, (40, 66), (34, 57), (35, 49), (42, 48), (56, 52), (75, 58))
_AT_REST = (*_ROOT, (36, 69), (35, 62), (46, 56), (62, 53), (76, 59))
_OVER_THE_TIP = (*_OUT_OF_THE_MOUTH[:4], (36, 50), (26, 54), (3, 54))
_THROUGH_A_GROOVE = (*_OUT_OF_THE_MOUTH[:4], (35, 46), (30, 57), (22, 57), (3, 57))
_BACK_UP = (*_ROOT, (38, 70), (38, 63), (52, 56), (62, 43), (73, 43), (80, 56))

_TH = _Side("think", N_("Tongue between the teeth"), _BETWEEN_TEETH, _OVER_THE_TIP)
_S = _Side("sink", N_("Tongue behind the teeth"), _BEHIND_TEETH, _THROUGH_A_GROOVE)
_DH = _Side("breathe", _TH.caption, _TH.tongue, _TH.air)
_Z = _Side("breeze", _S.caption, _S.tongue, _S.air)
_V = _Side("vest", N_("Top teeth on the lower lip"), _AT_REST, _OVER_THE_TIP, (_UPPER_LIP, _BITTEN_LIP))
_W = _Side(
    "west",
    N_("Lips round, clear of the teeth"),
    _BACK_UP,
    ((85, 78), (84, 50), (72, 40), (58, 41), (42, 54), (26, 57), (1, 56.5)),
    (_ROUNDED_UPPER_LIP, _ROUNDED_LOWER_LIP),
)
_L = _Side("light", N_("Tip up, air round its sides"), _TIP_UP)
_N = _Side("night", N_("Tip up, air through the nose"), _TIP_UP, _OUT_OF_THE_NOSE)
_R = _Side(
    "right",
    N_("The tip touches nothing"),
    (*_ROOT, (47, 68), (42, 56), (43, 45), (49, 45), (53, 55), (65, 56), (78, 60)),
    ((85, 78), (83, 54), (68, 45), (52, 39), (41, 42), (34, 55), (24, 57), (1, 56.5)),
    _W.lips,
)
_NG = _Side(
    "thing",
    N_("Back of the tongue up, tip down"),
    (*_ROOT, (36, 69), (36, 62), (50, 55), (60, 38), (73, 38), (80, 54)),
    _OUT_OF_THE_NOSE,
)
_THIN = _Side("thin", _N.caption, _N.tongue, _N.air)
_IY, _IH = _Front("sheep", N_("Long, with a smile"), 80, 11), _Front("ship", N_("Short and relaxed"), 62, 18)
_AE, _EH = _Front("bad", N_("Wide open"), 74, 46), _Front("bed", N_("One finger wide"), 66, 26)
_UW, _UH = _Front("fool", N_("Long, with tight lips"), 17, 15), _Front("full", N_("Short and relaxed"), 36, 21)

_PICTURES: dict[str, tuple[_Side | _Front, _Side | _Front]] = {
    "TH": (_TH, _S), "S": (_S, _TH), "DH": (_DH, _Z), "V": (_V, _W), "W": (_W, _V), "L": (_L, _N), "N": (_N, _L),
    "R": (_R, _L), "NG": (_NG, _THIN), "IY": (_IY, _IH), "IH": (_IH, _IY), "AE": (_AE, _EH), "EH": (_EH, _AE),
    "UW": (_UW, _UH), "UH": (_UH, _UW),
}  # fmt: skip


@cache
def draw(key: str, language: Language) -> bytes | None:
    """A PNG, or None for a sound that a still picture would not explain. It blocks."""
    if key not in _PICTURES:
        return None
    sheet = Image.new("RGB", (1080, 700), CREAM)
    pen = ImageDraw.Draw(sheet)
    for mouth, left, colour in zip(_PICTURES[key], (25, 555), (TEAL, GREY), strict=True):
        panel = Image.new("RGB", (100 * _UNIT, 100 * _UNIT), WHITE)
        if isinstance(mouth, _Side):
            _from_the_side(ImageDraw.Draw(panel), mouth)
        else:
            _from_the_front(ImageDraw.Draw(panel), mouth)
        sheet.paste(panel.reduce(2), (left, 110))
        caption = fitted(translator(language)(mouth.caption), 36, width=500)
        pen.text((left + 250, 55), mouth.word, colour, font(60), "mm", stroke_width=1)
        pen.text((left + 250, 655), caption.lines[0], INK, font(caption.size), "mm")
    content = io.BytesIO()
    sheet.save(content, "PNG")
    return content.getvalue()


def _from_the_side(pen: ImageDraw.ImageDraw, mouth: _Side) -> None:
    velum = _LOWERED_VELUM if mouth.air is _OUT_OF_THE_NOSE else _RAISED_VELUM
    pen.polygon(_curve(mouth.tongue), _TONGUE)
    for tooth in (_UPPER_TOOTH, _LOWER_TOOTH):
        pen.polygon([(x * _UNIT, y * _UNIT) for x, y in tooth], WHITE, INK, 4)
    for part in (_NOSE, _PALATE, velum, _JAW, *mouth.lips):
        pen.polygon(_curve(part), _SKIN)
    path = _curve(mouth.air, closed=False)
    pen.line(path, _AIR, 9, "curve")
    tip, before = complex(*path[-1]), complex(*path[-2])
    heading = (tip - before) / abs(tip - before)
    corners = (tip + heading * corner for corner in (10, -35 + 22j, -35 - 22j))
    pen.polygon([(each.real, each.imag) for each in corners], _AIR)


def _from_the_front(pen: ImageDraw.ImageDraw, mouth: _Front) -> None:
    def box(across: float, top: float, bottom: float) -> list[float]:
        return [_UNIT * (50 + each) for each in (-across, top, across, bottom)]

    across, down = mouth.width / 2, mouth.height / 2
    pen.rectangle(box(50, -50, 50), _SKIN)
    pen.ellipse(box(across, -down, down), _DARK)
    pen.ellipse(box(across * 0.7, down * 0.3, down + 4), _TONGUE)
    if mouth.width > 40:  # rounded lips hide the teeth
        pen.chord(box(across * 0.8, -down - 1, -down + 10), 180, 360, WHITE)
    pen.ellipse(box(across + 7, -down - 7, down + 7), None, _LIP, 7 * _UNIT + 2)


def _curve(points: Points, *, closed: bool = True) -> list[tuple[float, float]]:
    """In pixels, with its corners cut three times over (Chaikin's method)."""
    path = [complex(*each) * _UNIT for each in points]
    for _ in range(3):
        edges = zip(path, path[1:] + path[:1] * closed, strict=False)
        cut = [start + (end - start) * share for start, end in edges for share in (0.25, 0.75)]
        path = cut if closed else [path[0], *cut, path[-1]]
    return [(each.real, each.imag) for each in path]
