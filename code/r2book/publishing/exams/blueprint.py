"""Which problems an exam has. Every version has the same ones, so the versions are equivalent."""

import math
from collections import Counter
from dataclasses import dataclass, field

from r2book.publishing.errors import BuildError
from r2book.questions.bank.files import Entry
from r2book.questions.bank.problem import KINDS, LEVELS, SKILLS
from r2book.questions.bank.variant import generator

USUAL_LENGTH = 20
#: Without a mix of kinds, each problem chosen makes the next of its kind this much less wanted.
_REPEAT_COST = {"choice": 1, "number": 0.8, "written": 4}
_GROUPS = {"level": LEVELS, "kind": KINDS, "skill": SKILLS}
_USUAL_LEVELS = {"easy": 35.0, "medium": 45.0, "hard": 20.0}


def read_mix(given: str) -> dict[str, dict[str, float]]:
    """``easy=2,medium=1,number,choice``: weights of levels, of kinds and of skills."""
    mix: dict[str, dict[str, float]] = {}
    for part in filter(str.strip, given.split(",")):
        name, equals, weight = (each.strip() for each in part.lower().partition("="))
        group = next((group for group, names in _GROUPS.items() if name in names), None)
        if group is None:
            known = "; ".join(", ".join(names) for names in _GROUPS.values())
            raise BuildError(f"--mix: there is no {name!r}. Choose from: {known}.")
        number = weight.removesuffix("%") if equals else "1"
        if not number.replace(".", "", 1).isdecimal() or name in mix.get(group, {}):
            raise BuildError(f"--mix: give {name} once, with a number, as in easy=30,medium=70.")
        mix.setdefault(group, {})[name] = float(number)
    for group, weights in mix.items():
        if not any(weights.values()):  # written=0 alone means all the other kinds
            weights.update((name, math.nan) for name in _GROUPS[group] if name not in weights)
    return mix


@dataclass(frozen=True)
class Requirements:
    length: int | None = None
    #: For each group, a weight by name. NaN allows a name without setting its share.
    mix: dict[str, dict[str, float]] = field(default_factory=dict)
    computer: bool = False

    def allows(self, entry: Entry) -> bool:
        problem = entry.problem
        return (self.computer or not problem.computer) and all(
            weights.get(getattr(problem, group), 0) != 0 for group, weights in self.mix.items()
        )


def _quotas(weights: dict[str, float], length: int) -> dict[str, int]:
    """Whole numbers in these proportions, by the largest remainders."""
    exact = {name: length * weight / sum(weights.values()) for name, weight in weights.items()}
    quotas = {name: math.floor(share) for name, share in exact.items()}
    for name in sorted(exact, key=lambda n: quotas[n] - exact[n])[: length - sum(quotas.values())]:
        quotas[name] += 1
    return quotas


def choose(entries: list[Entry], own: set[Entry], required: Requirements, seed: str) -> list[Entry]:
    """Exactly the mix that was asked for, spread over the chapters and skills.

    A teacher's own problems come first, and then those with drawn numbers: students can read
    the solutions of the book's fixed ones.
    """
    allowed = list(filter(required.allows, entries))
    length = required.length or min(USUAL_LENGTH, len(allowed))
    if not 0 < length <= len(allowed):
        raise BuildError(
            f"These chapters and this mix have only {len(allowed)} problems. "
            "Choose more chapters, fewer --problems or another --mix."
        )
    shares = {g: w for g, w in required.mix.items() if not any(map(math.isnan, w.values()))}
    quotas = {group: _quotas(weights, length) for group, weights in shares.items()}
    rng = generator(seed, "blueprint")
    for _ in range(200):
        shuffled = [allowed[place] for place in rng.permutation(len(allowed))]
        if chosen := _fill(shuffled, own, quotas, length):
            return chosen
    asked = ", ".join(f"{n} {name}" for each in quotas.values() for name, n in each.items() if n)
    counts = Counter(getattr(each.problem, group) for each in allowed for group in quotas)
    there = ", ".join(f"{counts[name]} {name}" for each in quotas.values() for name in each)
    raise BuildError(f"No paper was found with {asked}. These chapters have {there}.")


def _fill(
    entries: list[Entry], own: set[Entry], quotas: dict[str, dict[str, int]], length: int
) -> list[Entry]:
    """The best next problem each time, or nothing if the quotas cannot be met that way."""
    chosen: list[Entry] = []
    used: Counter[object] = Counter()
    levels = _quotas(_USUAL_LEVELS, length)

    def cost(entry: Entry) -> tuple[object, ...]:
        problem = entry.problem
        is_fixed = not entry.numbers and problem.kind != "written"
        repetition = (used[problem.kind] + 1) * _REPEAT_COST[problem.kind] + used[problem.skill]
        has_enough = "level" not in quotas and used[problem.level] >= levels[problem.level]
        return entry not in own, is_fixed, used["chapter", entry.chapter], has_enough, repetition

    def is_open(entry: Entry) -> bool:
        names = {group: getattr(entry.problem, group) for group in quotas}
        return entry not in chosen and all(used[n] < quotas[g][n] for g, n in names.items())

    while len(chosen) < length:
        if (entry := min(filter(is_open, entries), key=cost, default=None)) is None:
            return []
        chosen.append(entry)
        used.update([*(getattr(entry.problem, g) for g in _GROUPS), ("chapter", entry.chapter)])
    return chosen
