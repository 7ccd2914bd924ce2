"""The column headings that gradebooks use, in English, Vietnamese and Chinese."""

import re

from r2book.platforms.names import fold

#: Each is matched against a whole heading without its spaces, signs and accents.
_ROLES = {
    "id": "id|student(id|number|no|code)|sis(user|login)id|idnumber|username|login"
    "|email(address|地址)?|ms+v|mshv|ma(so)?(sv|sinhvien|hocvien|hocsinh|nguoihoc|hs|hv|id)|maso"
    "|sobaodanh|(diachi)?(thudientu|email)|tendangnhap"
    "|(学生)?[学學][号號](工号)?|账号|用户名|邮箱|电子邮件(地址)?",
    "name": "(full|student)?name|student|(ho(va)?ten(?!dem|lot).*)|(ten)?sinhvien|tendaydu"
    "|(学生|学员)?姓名|学生|全名",
    "family": "lastname|surname|familyname|ho((va)?(ten|chu)?(dem|lot))?|姓氏?",
    "given": "firstname|givenname|(tendemva)?ten|名字?",
    "participant": "identifier|(ma)?dinhdanh|标识符|[识識][别別][码碼]",
    "status": "status|trangthai|tinhtrang|状态",
    "group": "group|nhom|[小群分]?组",
    "grade": "grade|score|mark|diem(so)?|成[绩績]|分数|得分|评分",
    "maximum": "maximumgrade|diemtoida|最高(分|成绩)|满分",
    "comment": "feedbackcomments|nhanxet(phanhoi)?|binhluanphanhoi|反馈(评语|评论|意见)|评语",
}
_ROLE = re.compile("|".join(f"(?P<{role}>{pattern})" for role, pattern in _ROLES.items()))


def role(heading: str) -> str | None:
    found = _ROLE.fullmatch(fold(heading))
    return found.lastgroup if found else None


def columns(row: list[str], wanted: str) -> list[int]:
    """Where a row has a heading with this role."""
    return [index for index, cell in enumerate(row) if role(cell) == wanted]


def first(row: list[str], wanted: str) -> int | None:
    return next(iter(columns(row, wanted)), None)


def modified_columns(row: list[str]) -> list[int]:
    """Moodle's "Last modified (submission)" and "Last modified (grade)", in any language."""
    stems = [re.split(r"[(（]", cell)[0] if re.search(r"[)）]$", cell) else "" for cell in row]
    return [index for index, stem in enumerate(stems) if stem and stems.count(stem) == 2]


def columns_titled(row: list[str], title: str | None) -> list[int]:
    """Where a row has the heading that the teacher typed: exactly, or failing that, loosely."""
    if not title:
        return []
    exact = [index for index, cell in enumerate(row) if cell == title.strip()]
    return exact or [index for index, cell in enumerate(row) if cell and fold(cell) == fold(title)]


def heading_score(row: list[str], id_column: str | None) -> int:
    """How much a row looks like the headings of a list of students; 0 for not at all."""
    if id_column:
        return len(columns_titled(row, id_column))
    roles = list(map(role, row))
    people = sum(each in ("id", "name", "family", "given", "participant") for each in roles)
    moodle = len(row) > 5 and bool(modified_columns(row))
    return 2 * people + moodle + (people > 0 and "grade" in roles)
