"""File names as their authors typed them."""

import re
import struct
import unicodedata
import zlib
from contextlib import suppress
from zipfile import ZipInfo

_UTF8_FLAG = 0x800
_UNICODE_PATH_FIELD = 0x7075
#: What a GBK name turns into when it happens to be valid UTF-8: Greek, Cyrillic, Hebrew…
_STRAY = re.compile("[\x80-\x9f\u0250-\u02ff\u0340-\u07ff]")
_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def clean_name(name: str) -> str:
    """Composed accents, and nothing that would upset a terminal or a spreadsheet."""
    return _INVISIBLE.sub("\ufffd", unicodedata.normalize("NFC", name))


def detect_encoding(names: list[bytes]) -> str:
    """Of the names in one zip or folder, taken together, since one short name may fit several."""
    joined = b"/".join(names)
    readings = {}
    for encoding in ("utf-8", "gbk"):
        with suppress(UnicodeDecodeError):
            readings[encoding] = joined.decode(encoding)
    if "gbk" in readings and _STRAY.search(readings.get("utf-8", "")):
        return "gbk"
    return next(iter(readings), "cp1258")


def member_names(members: list[ZipInfo], encoding: str | None) -> list[str]:
    """The members' names. Decoding comes before any split: a GBK character can hold a backslash."""
    declared = [_declared_name(member) for member in members]
    encoding = encoding or detect_encoding([name for name in declared if isinstance(name, bytes)])
    return [n.decode(encoding, "replace") if isinstance(n, bytes) else n for n in declared]


def _declared_name(member: ZipInfo) -> str | bytes:
    """The name as text where the archive says it is Unicode, otherwise its bytes."""
    if member.flag_bits & _UTF8_FLAG:
        return member.orig_filename
    raw, extra = member.orig_filename.encode("cp437"), member.extra
    while len(extra) >= 4:
        field, size = struct.unpack_from("<HH", extra)
        if field == _UNICODE_PATH_FIELD and extra[5:9] == struct.pack("<I", zlib.crc32(raw)):
            return extra[9 : 4 + size].decode(errors="replace")
        extra = extra[4 + size :]
    return raw
