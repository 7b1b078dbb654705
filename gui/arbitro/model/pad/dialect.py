"""PAD in scenarios and in the command bar."""

from collections.abc import Sequence
from typing import ClassVar

from arbitro.model.dialect import Dialect, Fields, Stats, Steps, whole
from arbitro_rules.fight import MOST_POINTS
from arbitro_rules.pad.events import Attacked, Checked
from arbitro_rules.pad.fight import AVERAGE, Kind, Score
from arbitro_rules.sheets import converted
from arbitro_rules.table import Event


class PadDialect(Dialect):
    combatant = (*Dialect.combatant, "strength", "endurance", "will", "skill", "kind", "max_pad", "pad")
    steps: ClassVar[Steps] = {
        "attack": ("by", "target", "resist", "difficulty", "ignore_wounds"),
        "damage": ("target", "amount", "resist", "kind"),
        "check": ("by", "score", "difficulty", "ignore_wounds"),
        "wake": ("target",),
    } | Dialect.steps

    def sheet(self, written: Fields) -> Fields:
        skill = converted(written.pop("skill", AVERAGE), Score, "skill")
        kind = converted(written.pop("kind", "lethal"), Kind, "kind")
        sheet = super().sheet(written)
        sheet["weapons"][0] |= {"kind": kind, "skill": "skill"}
        return sheet | {"skills": {"skill": skill}}

    def outcome(self, verb: str, events: Sequence[Event]) -> str | None:
        if verb not in ("attack", "check"):
            return None
        rolled = next(each.rolled for each in events if isinstance(each, Attacked | Checked))
        said = {"success": "hit", "failure": "miss"} if verb == "attack" else {}
        return said.get(rolled.outcome, rolled.outcome)

    def monster(self, sheet: Fields, stats: Stats, options: object) -> Fields:
        for field in ("strength", "endurance", "will"):
            if field in stats:
                sheet[field] = whole(stats.pop(field), 1, 19)
        if "max_pad" in stats:
            sheet["pad"] = sheet["max_pad"] = whole(stats.pop("max_pad"), 0, MOST_POINTS)
            sheet["pad_typed"] = True
        if "skill" in stats:
            sheet["skills"] = {**sheet.get("skills", {}), "skill": whole(stats.pop("skill"), 1, 19)}
            sheet["weapons"] = [{**weapon, "skill": "skill"} for weapon in sheet.get("weapons", [{}])]
        return sheet
