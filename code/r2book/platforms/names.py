"""The words in a file's name: which are a person's, and which only say what the work is."""

import re
import unicodedata
from functools import lru_cache
from itertools import islice, pairwise, product

HAN = "\u3400-\u9fff"
_PIECE = re.compile(rf"[{HAN}]+|\d+|[^\W\d_{HAN}]+")
#: Words that say what the work is. Without accents, ``tuan`` (week) and the like are also people's
#: names, so they count only before a number.
_WORK = re.compile(
    r"\b(?:(?:tuan|chuong|lan|ban|cau|buoi|v|ex|q) \d+|bai ?(?:tap|lam|nop)?|bt(?:vn)?|ve ?nha"
    r"|thuc ?hanh|bao ?cao|(?:ban |da )?sua(?: lai)?|nop(?: lai| muon| bu)?|hoi ?quy|ban sao"
    r"|hw|home ?work|assignment|exercises?|lab|week|chapter|part|final|new|old|copy|of|fix(?:ed)?"
    r"|late|draft|main|utils?|helpers?|scratch|report|solution|answers?|submission|notebook"
    r"|untitled|code|src|data|readme|requirements|py|ipynb|mssv)\b"
)
_HAN_WORK = re.compile(
    "第.[章次周题]|作业|练习|习题|实验|报告|代码|附件|答题|修改|最终|副本|补交|重交|回归|[新旧终]?版"
)

#: The commonest family names. They only ever raise a doubt, and never say who is who.
_VIETNAMESE = "nguyen tran le pham hoang huynh phan vu vo dang bui do ho ngo duong ly dinh truong"
_FAMILIES = {
    *_VIETNAMESE.split(),
    *"王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶",
    *"程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石韦贾夏付邹熊孟秦邱侯江尹薛闫雷龙黎史陶贺毛段郝顾",
}


@lru_cache(maxsize=2**16)
def fold(text: str) -> str:
    """Letters and digits alone, in lower case and without accents."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text.casefold()).replace("đ", "d"))


def words(name: str) -> list[str]:
    """Words, numbers, runs of Chinese characters, and the parts of NguyenVanAn."""
    pairs = pairwise(" " + unicodedata.normalize("NFKC", name))
    return _PIECE.findall("".join(f" {b}" if a.islower() and b.isupper() else b for a, b in pairs))


def personal_words(name: str) -> list[str]:
    """What is left of a name without numbers and words such as ``bai1``, ``final`` and 作业."""
    parts = words(_HAN_WORK.sub(" ", name))
    line = " ".join(map(fold, parts))
    work = {
        place
        for found in _WORK.finditer(line)
        for place in range(line.count(" ", 0, found.start()), line.count(" ", 0, found.end()) + 1)
    }
    return [word for place, word in enumerate(parts) if place not in work and not word.isdigit()]


def is_generic(name: str) -> bool:
    """Whether it says what the work is, and nothing of whose it is."""
    return not personal_words(name) and any(map(str.isalpha, name))


def is_han(text: str) -> bool:
    return bool(re.match(f"[{HAN}]", text))


def syllables(name: str) -> list[str]:
    """Words and single Chinese characters, without numbers."""
    parts = (word for word in words(name) if not word.isdigit())
    return [piece for word in parts for piece in (word if is_han(word) else [word])]


def rotations(parts: list[str]) -> set[str]:
    """A name with its family name first or last. Other orders are other people's names."""
    return {"".join(parts[start:] + parts[:start]) for start in range(len(parts))}


def pinyin(name: str) -> set[str]:
    """Every way to spell a name. 曾 is zeng or ceng, and 吕 is typed lv, lu or lyu."""
    import pypinyin

    sounds = (pypinyin.pinyin(each, pypinyin.Style.NORMAL, heteronym=True)[0] for each in name)
    spelt = ("".join(each) for each in islice(product(*sounds), 100))
    return {each.replace("v", vowel) for each in spelt for vowel in ("v", "u", "yu")}


def same_accents(one: str, other: str) -> bool:
    """Hung may be Hùng or Hưng, but Hùng is not Hưng. Hoà and Hòa are one."""

    def letters(name: str) -> list[str]:
        return sorted(unicodedata.normalize("NFD", re.sub(r"[\W\d_]", "", name).casefold()))

    return one.isascii() or other.isascii() or letters(one) == letters(other)


def given_name(name: str) -> str:
    """Of a name in Latin letters, folded. It is the last word, unless the family name follows."""
    parts = [*map(fold, syllables(name))] or [""]
    return parts[0] if parts[0] not in _FAMILIES and _FAMILIES.intersection(parts) else parts[-1]


def full_names(name: str) -> list[str]:
    """What looks like a person's whole name: it has a common family name."""
    left = personal_words(name)
    runs = [word for word in left if is_han(word) and word[0] in _FAMILIES and 1 < len(word) < 4]
    latin = [word for word in left if not is_han(word)]
    whole = len(latin) > 1 and _FAMILIES.intersection(map(fold, latin))
    return [*runs, " ".join(latin)] if whole else runs


def may_be_same_person(first: str, second: str) -> bool:
    """Whether two files' names may be one person's: one has all of the other's words."""
    one, other = sorted(map(_person, (first, second)), key=len)
    joined = sorted(fold("".join(each)) for each in (one, other))
    if one and is_han(joined[1]) and joined[0].isascii():
        return any(each in joined[0] for order in rotations([*joined[1]]) for each in pinyin(order))
    if joined[0] == joined[1]:
        return same_accents(" ".join(one), " ".join(other))
    return all(any(fold(a) == fold(b) and same_accents(a, b) for b in other) for a in one)


def _person(name: str) -> list[str]:
    """The words that may be a person's name. Other Chinese words are the work's title."""
    left = [word for word in personal_words(name) if len(word) > 1 and not is_han(word)]
    return list(filter(is_han, full_names(name))) or left
