"""Time zones by the names that people know: a city, a country, or the zone's own."""

from functools import cache
from importlib.resources import files

from babel import Locale
from babel.core import get_global
from babel.dates import get_timezone_location

from scenarios.terms import Language, bare

# Places that the time zone database does not name, and everyday names for zones. CST and IST each mean several.
_OTHER_NAMES = {
    "Asia/Shanghai": "china, china standard, 中国, 中国标准, 国内, beijing, peking, 北京, guangzhou, 广州, "
    "shenzhen, 深圳, chengdu, 成都, chongqing, 重庆, hangzhou, 杭州, nanjing, 南京, wuhan, 武汉, xian, 西安, "
    "tianjin, 天津, suzhou, 苏州, changsha, 长沙, zhengzhou, 郑州, qingdao, 青岛, jinan, 济南, shenyang, 沈阳, "
    "dalian, 大连, harbin, 哈尔滨, xiamen, 厦门, fuzhou, 福州, kunming, 昆明, hefei, 合肥",
    "Asia/Hong_Kong": "hk, hkt",
    "Asia/Tokyo": "jst, osaka, 大阪",
    "Asia/Kolkata": "delhi, new delhi, mumbai, bangalore, bengaluru, 新德里, 孟买",
    "Asia/Ho_Chi_Minh": "hanoi, 河内",
    "Australia/Sydney": "aest, aedt",
    "Europe/London": "uk, britain, england, bst, manchester, edinburgh",
    "Europe/Berlin": "germany, 德国, munich, frankfurt, cet, cest",
    "Europe/Madrid": "spain, 西班牙, barcelona",
    "America/New_York": "eastern, et, est, edt, nyc, boston, washington dc, miami, 美东, 波士顿",
    "America/Chicago": "central, ct, cdt, houston, dallas",
    "America/Denver": "mountain, mt, mst, mdt",
    "America/Los_Angeles": "pacific, pt, pst, pdt, la, san francisco, seattle, 美西, 旧金山, 西雅图",
    "UTC": "utc, gmt",
}


def find_zone(name: str) -> str | None:
    """The zone's key. A name that fits several zones, such as “Australia”, finds none."""
    return _zones().get(name.casefold()) or _zones_by_place().get(bare(name))


def place_name(zone: str, language: Language) -> str | None:
    """None for a zone that is only an offset."""
    if "/" not in zone or zone.startswith("Etc/"):
        return None
    return get_timezone_location(zone, locale=language, return_city=True)


@cache
def _zones() -> dict[str, str]:
    """Not the bare abbreviations: someone who types EST means New York, summer time and all."""
    keys = files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    return {key.casefold(): key for key in keys if "/" in key}


@cache
def _zones_by_place() -> dict[str, str]:
    places = [key for key in _zones().values() if not key.startswith("Etc/")]
    by_name = {name: key for key in reversed(places) for name in (key, key.rpartition("/")[2])}
    for locale in map(Locale, ("en", "zh")):
        countries = get_global("territory_zones").items()
        by_name |= {locale.territories.get(code, ""): keys[0] for code, keys in countries if len(keys) == 1}
        by_name |= {names["city"]: key for key, names in locale.time_zones.items() if "city" in names}
    by_name |= {name: key for key, names in _OTHER_NAMES.items() for name in names.split(", ")}
    return {bare(name): key for name, key in by_name.items() if name and (key in places or key == "UTC")}
