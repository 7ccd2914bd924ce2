"""Reading the ``results.json`` that r2book 0.1.0 wrote."""

from dataclasses import replace
from typing import Any

from r2book.checking.sources import Unreadable
from r2book.grading.record.store import Store
from r2book.grading.students import File, Handin
from r2book.platforms.claims import Claim
from r2book.platforms.plain import stem
from r2book.storage import digest


def upgrade(data: dict[str, Any], store: Store) -> dict[str, Any]:
    """The data with what today's format adds. Each student was one hand-in."""
    handins, cells = [], {}
    for student in data["students"]:
        handins.append(handin := _handin(student, store))
        for mark in student["exercises"].values():
            mark["stamp"] = f"{handin.code} 1"
        if student["total"] is not None:
            cells[handin.code] = {"totals": [student["total"]], "comments": [], "seen": []}
    marked = next((each["exercises"] for each in data["students"] if each["exercises"]), ["all"])
    added = {"handins": handins, "cells": cells, "gradebook": {}, "isolation": "full"}
    return data | added | {"selection": data["selection"] or list(marked)}


def _handin(student: dict[str, Any], store: Store) -> Handin:
    claim, place, files = _claim(student), student["origin"], []
    contents = {source.name: source.cells for source in store.code(student["code"])}
    for number, name in enumerate(student["files"], 1):  # from the oldest to the newest
        path = name if stem(name) == claim.name else f"{claim.name}/{name}"
        upload = number if claim.platform == "canvas" else 0
        files.append(File(name, f"{place}/{path}", digest(*contents.get(name, [name])), upload))
    for each in student["problems"]:
        files.append(File(each["name"], place, digest(each["name"]), 0, Unreadable(**each)))
    handin = Handin(claim, place, files, student["code"], 1, owners=[student["id"]], migrated=True)
    return replace(handin, days_late=None if claim.late else 0)


def _claim(student: dict[str, Any]) -> Claim:
    """As the same name is read today."""
    claim = Claim(**student["owner"], late=student["late"])
    if claim.platform == "chaoxing":
        claim = replace(claim, name=f"{claim.id}-{claim.name}")
    if claim.platform == "plain" or (claim.platform == "chaoxing" and len(claim.id) > 4):
        return Claim("plain", "", stem(claim.name, is_folder=True))
    return claim
