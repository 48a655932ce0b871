"""Why a call to a provider's API failed, and the cure, in the operator's language."""

from enum import StrEnum

from scenarios.causes import Cause
from scenarios.terms import Language, Value


class Fault(StrEnum):
    WRONG_KEY = "wrong_key"
    FORBIDDEN = "forbidden"
    NO_CREDIT = "no_credit"
    UNKNOWN_MODEL = "unknown_model"
    RATE_LIMIT = "rate_limit"
    WRONG_ADDRESS = "wrong_address"
    UNREACHABLE = "unreachable"
    TIMEOUT = "timeout"
    FAILING = "failing"
    UNREADABLE = "unreadable"
    FLAGGED = "flagged"
    REJECTED = "rejected"
    ONLY_THINKS = "only_thinks"
    UNUSABLE = "unusable"


class SettingNames(Value):
    """What the operator calls one provider's settings."""

    model: str = "SCENETALK_MODEL"
    url: str = "OPENAI_BASE_URL"
    key: str = "OPENAI_API_KEY"


_ABOUT_ONE_REQUEST = {Fault.FLAGGED, Fault.REJECTED, Fault.UNUSABLE}

_SENTENCES = {
    Fault.WRONG_KEY: Cause(
        "The provider refused the key; check {key}, and that it was issued for {url}.",
        "服务商拒绝了密钥；请检查 {key}，并确认它属于 {url} 指向的服务商。",
    ),
    Fault.FORBIDDEN: Cause(
        "The provider does not serve this key or this region; check what {key} may use, or choose another provider.",
        "服务商不向此密钥或此地区提供服务；请检查 {key} 的权限，或换一家服务商。",
    ),
    Fault.NO_CREDIT: Cause(
        "The account has no credit left; top up the account that {key} belongs to.",
        "账户余额不足；请为 {key} 所属的账户充值。",
    ),
    Fault.UNKNOWN_MODEL: Cause(
        "The provider has no model of that name, or has retired it; set {model} to one that it lists.",
        "服务商没有这个模型，或已将其下线；请把 {model} 改为服务商现有的模型。",
    ),
    Fault.RATE_LIMIT: Cause(
        "The provider's rate limit has been reached; wait a minute, or have the account's limit raised.",
        "已达到服务商的调用频率上限；请等一分钟，或申请提高账户的限额。",
    ),
    Fault.WRONG_ADDRESS: Cause(
        "There is no OpenAI-compatible API at that address; check {url}, which usually ends in /v1.",
        "该地址上没有兼容 OpenAI 的接口；请检查 {url}，它通常以 /v1 结尾。",
    ),
    Fault.UNREACHABLE: Cause(
        "The provider's server cannot be reached; check {url}, and that this machine can connect to it.",
        "连不上服务商的服务器；请检查 {url}，并确认本机能访问它。",
    ),
    Fault.TIMEOUT: Cause(
        "The model timed out; set {model} to a quicker one, or check the connection.",
        "模型响应超时；请把 {model} 改为更快的模型，或检查网络。",
    ),
    Fault.FAILING: Cause(
        "The provider's server fails or refuses every request; look at its status page or its log.",
        "服务商的服务器出错或拒绝所有请求；请查看其状态页或日志。",
    ),
    Fault.UNREADABLE: Cause(
        "The server sent an unreadable response; check that {url} is an OpenAI-compatible API.",
        "服务器的响应无法解析；请确认 {url} 是兼容 OpenAI 的接口。",
    ),
    Fault.FLAGGED: Cause(
        "The provider's content filter refused this message; others are not affected, so nothing needs changing.",
        "服务商的内容审核拒绝了这条消息；其他消息不受影响，无需更改设置。",
    ),
    Fault.REJECTED: Cause(
        "The provider rejected this request, which may be too long for it; if that recurs, choose another {model}.",
        "服务商拒绝了这次请求，可能是内容过长；若反复出现，请更换 {model}。",
    ),
    Fault.ONLY_THINKS: Cause(
        "The model spends all its tokens on thinking, and cannot be stopped; set {model} to one that thinks less.",
        "模型把 token 全用在了思考上，且无法关闭思考；请把 {model} 改为思考较少的模型。",
    ),
    Fault.UNUSABLE: Cause(
        "The model's reply was unusable twice; set {model} to one that follows instructions and can answer in JSON.",
        "模型连续两次给出无法使用的回复；请把 {model} 改为能遵循指令、能输出 JSON 的模型。",
    ),
}


class Diagnosis(Value):
    """It never holds the provider's own message, which may quote a learner or the key."""

    fault: Fault
    names: SettingNames = SettingNames()
    detail: str = ""
    """Such as the HTTP status."""

    @property
    def setting(self) -> str | None:
        """The one to change, if changing one can help."""
        match self.fault:
            case Fault.WRONG_KEY | Fault.FORBIDDEN | Fault.NO_CREDIT:
                return self.names.key
            case Fault.WRONG_ADDRESS | Fault.UNREACHABLE | Fault.UNREADABLE:
                return self.names.url
            case Fault.UNKNOWN_MODEL | Fault.TIMEOUT | Fault.ONLY_THINKS | Fault.UNUSABLE | Fault.REJECTED:
                return self.names.model
        return None

    @property
    def is_outage(self) -> bool:
        """Not so when the trouble is what one learner wrote, which must not take the model from the others."""
        return self.fault not in _ABOUT_ONE_REQUEST

    def say(self, language: Language) -> str:
        """The cause and the cure."""
        sentence = _SENTENCES[self.fault].say(language).format_map(dict(self.names))
        return f"{sentence} ({self.detail})" if self.detail else sentence

    def __str__(self) -> str:
        return self.say("en")
