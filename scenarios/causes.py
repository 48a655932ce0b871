"""Why a scene file is refused, in both of the languages that authors read."""

from dataclasses import dataclass

from scenarios.terms import LONGEST_TEXT, Language

LONGEST_RAW_TEXT = 5 * LONGEST_TEXT
"""Before its spaces are tidied. Normalising a run of accents takes time by the square of its length."""
_LONGEST_QUOTE = 200


@dataclass(frozen=True)
class Cause:
    en: str
    zh: str

    def say(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en

    def about(self, **values: object) -> "Cause":
        """With its blanks filled. The values may come from the file."""
        shown = {name: quotable(value) for name, value in values.items()}
        return Cause(self.en.format_map(shown), self.zh.format_map(shown))

    def __add__(self, other: "Cause") -> "Cause":
        return Cause(self.en + other.en, self.zh + other.zh)


class UnreadableError(Exception):
    def __init__(self, cause: Cause, line: int | None = None) -> None:
        super().__init__(cause.en)
        self.cause = cause
        self.line = line


def quotable(value: object) -> str:
    return "".join(filter(str.isprintable, str(value)[:_LONGEST_QUOTE]))


CANNOT_READ = Cause("cannot be read: {reason}", "无法读取：{reason}")
TOO_LARGE = Cause("the file is larger than {limit} KB", "文件超过了 {limit} KB")
EMPTY = Cause("the file is empty", "文件是空的")
NOT_TEXT = Cause(
    "the file is not text in UTF-8, UTF-16 or GBK; save it again as plain text, with the encoding UTF-8",
    "文件不是 UTF-8、UTF-16 或 GBK 编码的文本；请“另存为”纯文本，编码选 UTF-8",
)
NOT_JSON = Cause("this is not valid JSON: {problem}", "这不是有效的 JSON，请检查这附近的逗号、引号和括号（{problem}）")
NOT_YAML = Cause(
    "this is not valid YAML: {problem} (check the indentation and the quotes)",
    "这不是有效的 YAML：请检查缩进是否对齐、引号是否成对（{problem}）",
)
UNCLEAR_HASH = Cause(
    "`{text}` may be text or a comment; put the text in quotes, or two spaces and `# ` before a comment",
    "分不清 `{text}` 是正文还是注释；是正文请给整句加上引号，是注释请在前面写两个空格和 `# `",
)
UNCLEAR_COMMA = Cause(
    "`{text}` may be one item or several; put quotes around each item",
    "分不清 `{text}` 是一项还是几项；请给每一项加上引号",
)
UNCLOSED = Cause(
    "the `{opener}` on this line is not closed by a `{closer}`, or a comma is missing after it",
    "这一行的 `{opener}` 缺少对应的 `{closer}`，或者后面漏了逗号",
)
NO_NAME = Cause(
    "`{text}` needs a name and a colon before it, such as `zh:`; if it is part of the text before, quote that text",
    "`{text}` 前面缺少名称和冒号，例如 `zh:`；如果它是前面那句话的一部分，请给整句加上引号",
)
NAME_IN_TEXT = Cause(
    "`{name}` looks like a field inside a text; give it a line of its own, or put the text in quotes",
    "文字中间的 `{name}` 像是一个字段；是字段请另起一行，是正文请给整句加上引号",
)
TOO_FAR_IN = Cause(
    "this line would become part of the text above it; line it up with its neighbours, or put the text in quotes",
    "这一行会被并入上一行的文字；请把它和同级的行对齐，或者给整段文字加上引号",
)
TAB = Cause("this line has a tab, which YAML does not allow; use spaces", "这一行有制表符（Tab），请改用空格")
TOO_DEEP = Cause("values are nested more than {limit} deep", "嵌套超过了 {limit} 层")
TOO_MANY_VALUES = Cause("the file holds more than {limit} values", "文件里的内容超过了 {limit} 项")
NAME_NOT_TEXT = Cause("a field's name must be plain text", "字段名必须是纯文字")
GIVEN_TWICE = Cause("`{name}` is given twice", "`{name}` 写了两次")
FIRST_ON_LINE = Cause(", first on line {line}", "，第一次在第 {line} 行")

REQUIRED = Cause("this field is required", "这个字段必须填写")
UNKNOWN_FIELD = Cause("unknown field `{name}`", "没有 `{name}` 这个字段")
SUGGESTION = Cause("; did you mean `{name}`?", "；是想写 `{name}` 吗？")
WANTS_FIELDS = Cause("expected fields such as `name: value` here", "这里应该是 `字段名: 内容` 这样的字段")
WANTS_PAIRS = Cause("expected `name: value` pairs here", "这里应该是 `名称: 内容` 这样成对的写法")
WANTS_LIST = Cause("expected a list here, with `- ` before each item", "这里应该是列表，每一项以 `- ` 开头")
WANTS_TEXT = Cause("expected text here", "这里应该是文字")
WANTS_WHOLE_NUMBER = Cause("expected a whole number here, such as 5", "这里应该是整数，例如 5")
WANTS_NUMBER = Cause("expected a number here, such as 0.5", "这里应该是数字，例如 0.5")
WANTS_BOOLEAN = Cause("expected `true` or `false` here", "这里应该是 `true` 或 `false`")
WANTS_ONE_OF = Cause("expected one of {expected}", "这里只能填：{listed}")
BAD_ID = Cause(
    "an id is up to 40 English letters, digits, `_` or `-`", "id 只能用英文字母、数字、`_` 或 `-`，最多 40 个"
)
BROKEN_CHARACTER = Cause("the text holds a broken character", "文字里有损坏的字符")
BLANK = Cause("this must not be empty", "这里不能为空")
LONG_TEXT = Cause("the text is longer than {max_length} characters", "文字超过了 {max_length} 个字符")
FAR_TOO_LONG = LONG_TEXT.about(max_length=LONGEST_TEXT)
LONG_LIST = Cause("the list has more than {max_length} items", "列表超过了 {max_length} 项")
TOO_LOW = Cause("this must be at least {ge}", "这个数不能小于 {ge}")
TOO_HIGH = Cause("this must be at most {le}", "这个数不能大于 {le}")
NO_TRIGGER = Cause(
    "an event needs `chance`, or `when` for one that the learner sets off",
    "事件需要 `chance`；由学习者触发的事件则需要 `when`",
)
NOT_ALLOWED = Cause("this value is not allowed here: {reason}", "这里不能填这个值（{reason}）")

NO_EXAMPLES = Cause(
    "a `remark` needs `examples` of what the learner might say", "`remark` 需要用 `examples` 列出学习者可能说的话"
)

ID_TAKEN = Cause("`{name}` is already the id of {file}", "`{name}` 已经是 {file} 的 id")
NO_SUCH_SCENE = Cause("there is no scene with the id `{name}`", "没有 id 为 `{name}` 的场景")
LONG_UNIT_ID = Cause(
    "this makes the id `{name}`, which is over 40 characters", "由它生成的 id `{name}` 超过了 40 个字符"
)
ID_USED_TWICE = Cause("the id `{name}` is used twice", "id `{name}` 用了两次")
NO_SUCH_STAGE = Cause("`{field}` names `{name}`, but there is no such stage", "`{field}` 指向 `{name}`，但没有这个环节")
OTHER_KIND = Cause(
    "`{field}` has no effect here: it is for a stage with `kind: {kinds}`",
    "`{field}` 在这里不起作用：它只用于 `kind: {kinds}` 的环节",
)
READ_NEEDS = Cause(
    ": a `read` stage needs the `passage` to read aloud", "：`read` 环节需要用 `passage` 写出要朗读的文字"
)
ANSWER_NEEDS = Cause(
    ": an `answer` stage needs its question in `lines`, and right answers in `examples`",
    "：`answer` 环节需要用 `lines` 写出问题，用 `examples` 列出正确回答",
)
ASK_NEEDS = Cause(
    ": an `ask` stage needs its cue in `goal`, and right ways to say it in `examples`",
    "：`ask` 环节需要用 `goal` 写出提示，用 `examples` 列出正确的说法",
)
TALK_NEEDS = Cause(": a `talk` stage needs a model answer in `examples`", "：`talk` 环节需要用 `examples` 写出示范回答")
IN_PARAGRAPHS = Cause("; write the passage as a list of paragraphs", "；请把短文写成列表，每段一项")
NO_SURPRISES = Cause("an event cannot follow a stage with `kind: {kind}`", "`kind: {kind}` 的环节后面不能接事件")
UNREACHABLE = Cause(
    "stage `{name}` is unreachable: no stage or branch leads to it", "环节 `{name}` 永远到不了：没有环节或分支通向它"
)
ENDLESS = Cause(
    "the scene cannot end from stage `{name}`: every way on leads into a loop",
    "从环节 `{name}` 起场景无法结束：每条路都会陷入循环",
)
