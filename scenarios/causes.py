"""Why a scene file is refused, in both of the languages that authors read."""

from dataclasses import dataclass

from scenarios.terms import Language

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


def quotable(value: object) -> str:
    return "".join(filter(str.isprintable, str(value)[:_LONGEST_QUOTE]))


CANNOT_READ = Cause("cannot be read: {reason}", "无法读取：{reason}")
TOO_LARGE = Cause("the file is larger than {limit} KB", "文件超过了 {limit} KB")
EMPTY = Cause("the file is empty", "文件是空的")
NOT_UTF8 = Cause(
    "the file is not UTF-8 text; save it again with the encoding UTF-8",
    "文件不是 UTF-8 文本；请“另存为”，编码选 UTF-8",
)
NOT_JSON = Cause("this is not valid JSON: {problem}", "这不是有效的 JSON，请检查这附近的逗号、引号和括号（{problem}）")
NOT_YAML = Cause(
    "this is not valid YAML: {problem} (check the indentation, and put quotes around text that holds ': ' or '?')",
    "这不是有效的 YAML：请检查缩进是否对齐，含有“: ”或“?”的文字要加英文引号（{problem}）",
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
LONG_LIST = Cause("the list has more than {max_length} items", "列表超过了 {max_length} 项")
TOO_LOW = Cause("this must be at least {ge}", "这个数不能小于 {ge}")
TOO_HIGH = Cause("this must be at most {le}", "这个数不能大于 {le}")
NO_TRIGGER = Cause(
    "an event needs `chance`, or `when` for one that the learner sets off",
    "事件需要 `chance`；由学习者触发的事件则需要 `when`",
)
NOT_ALLOWED = Cause("this value is not allowed here: {reason}", "这里不能填这个值（{reason}）")

ID_TAKEN = Cause("`{name}` is already the id of {file}", "`{name}` 已经是 {file} 的 id")
ID_USED_TWICE = Cause("the id `{name}` is used twice", "id `{name}` 用了两次")
NO_SUCH_STAGE = Cause("`{field}` names `{name}`, but there is no such stage", "`{field}` 指向 `{name}`，但没有这个环节")
UNREACHABLE = Cause(
    "stage `{name}` is unreachable: no stage or branch leads to it", "环节 `{name}` 永远到不了：没有环节或分支通向它"
)
ENDLESS = Cause(
    "the scene cannot end from stage `{name}`: every way on leads into a loop",
    "从环节 `{name}` 起场景无法结束：每条路都会陷入循环",
)
