"""Adding today's hand-ins to those of earlier runs."""

from collections import Counter, defaultdict

from r2book.grading.students import Handin, Student
from r2book.platforms.claims import Claim
from r2book.platforms.gradebook import Gradebook
from r2book.platforms.refusal import Refusal


def add_arrivals(
    earlier: list[Handin], arrivals: list[Handin], replace: bool
) -> tuple[list[Handin], list[Handin]]:
    """All the hand-ins, oldest first, and those of them that are in today's input.

    Work that was seen before keeps its old record, and so its place in the order. With
    ``replace``, a name that was seen before is the same student in whatever folder it lies.
    """
    _refuse_another_moodle_assignment(earlier, arrivals)
    _follow_moved_folders(earlier, arrivals, replace)
    known = {_identity(handin): handin for handin in earlier}
    run = 1 + max((handin.run for handin in earlier), default=0)
    # Files now read as somebody else's, as with another --layout, leave no student behind.
    claims = {(f.origin, f.digest): handin.claim for handin in arrivals for f in handin.files}
    handins = [
        old
        for old in earlier
        if any(claims.get((f.origin, f.digest), old.claim) == old.claim for f in old.files)
    ]
    today = []
    for handin in arrivals:
        handin.run = run
        today.append(old := known.get(_identity(handin), handin))
        old.notes = handin.notes
        if old is handin:
            handins.append(handin)
    return handins, today


def note_lateness(students: list[Student], book: Gradebook, today: list[Handin]) -> None:
    """Give a worksheet's lateness to each student's latest hand-in from that platform.

    A worksheet that comes with an older download says nothing about later work.
    """
    spans: dict[Handin, list[float]] = defaultdict(list)
    given = set(today)
    for student in students if book.knows_lateness else []:
        own = [handin for handin in student.handins if handin.claim.platform == book.platform]
        if student.row and own and (own[-1] in given or given.isdisjoint(own)):
            spans[own[-1]].append(student.row.days_late)
    for handin, days in spans.items():
        handin.days_late = min(days)


def _identity(handin: Handin) -> tuple[object, ...]:
    """Equal for the same files under the same name."""
    place = "" if handin.claim.id else handin.place
    files = frozenset((file.name, file.digest, file.upload) for file in handin.files)
    return handin.claim, place, handin.folder, files


def _follow_moved_folders(earlier: list[Handin], arrivals: list[Handin], replace: bool) -> None:
    """Give arrivals the ``place`` that they had before, so that they are not taken for namesakes.

    A new folder with all of an earlier one's names, and some of its work, is that folder moved.
    """
    before, now = _names_by_place(earlier), _names_by_place(arrivals)
    moved_from = {}
    for old in before.keys() - now.keys():
        names = before[old]
        matches = [
            new
            for new in now.keys() - before.keys()
            if names.keys() <= now[new].keys() and names.items() & now[new].items()
        ]
        if len(matches) == 1:
            moved_from[matches[0]] = "" if matches[0] in moved_from else old
    known = {(old.claim, file.origin): old.place for old in earlier for file in old.files}
    for handin in arrivals:
        earlier_place = known.get((handin.claim, handin.files[0].origin)) or moved_from.get(
            handin.place
        )
        handin.place = earlier_place or handin.place
    if replace:
        uses, first = Counter(handin.claim for handin in arrivals), dict[Claim, str]()
        for handin in [*earlier, *arrivals]:
            if uses[handin.claim] == 1:
                handin.place = first.setdefault(handin.claim, handin.place)


def _names_by_place(handins: list[Handin]) -> dict[str, dict[str, str]]:
    places: dict[str, dict[str, str]] = defaultdict(dict)
    for handin in handins:
        if not handin.claim.id:
            places[handin.place][handin.claim.name] = handin.code
    return places


def _refuse_another_moodle_assignment(earlier: list[Handin], arrivals: list[Handin]) -> None:
    """Moodle gives the same people new ids in each assignment."""
    before, now = (
        {(each.claim.name, each.claim.id) for each in handins if each.claim.platform == "moodle"}
        for handins in (earlier, arrivals)
    )
    names = Counter(name for name, _ in before)
    if not before & now and sum(names[name] == 1 for name in {name for name, _ in now}) > 1:
        raise Refusal("other_download")
