"""What can be typed under a rule set, in a scenario and in the command bar. Only what a dialect lists is public."""

import re
from collections.abc import Sequence
from typing import Any, ClassVar

from arbitro_rules.errors import Nonsense
from arbitro_rules.sheets import converted
from arbitro_rules.table import Event

Fields = dict[str, Any]
Stats = dict[str, str]  # as typed in the command bar, by field
Steps = dict[str, tuple[str, ...]]

PERIL = ("save", "modifier", "condition", "lasts", "unit", "damage", "kind", "half", "death")


class Dialect:
    combatant: ClassVar[tuple[str, ...]] = ("name", "side", "damage", "on_hit", "resists", "morale")
    odds_of: ClassVar[tuple[str, ...]] = ("attack", "damage")
    steps: ClassVar[Steps] = {
        "heal": ("target", "amount"),
        "end_round": (),
        "wait": ("seconds", "heed_timers"),
        "start_combat": (),
        "end_combat": (),
        "condition": ("target", "targets", "condition", "lasts", "unit"),
        "end_condition": ("target", "condition"),
        "save": ("target", "targets", *PERIL),
        "slay": ("target",),
        "morale": ("side",),
        "change_side": ("target", "side"),
        "timer": ("name", "seconds", "repeats"),
        "stop_timer": ("name",),
        "rest": ("days", "heed_timers"),
        "correct": ("step", "to"),
        "odds": ("of",),
        "undo": (),
        "redo": (),
    }

    def sheet(self, written: Fields) -> Fields:
        """A scenario's combatant has one weapon."""
        weapon = {"damage": str(converted(written.pop("damage", "1d6"), str | int, "damage"))}
        return written | {"weapons": [weapon]}

    def choices(self, step: Fields) -> Fields:
        """Take out of a step the answers that it gives beforehand."""
        return {}

    def outcome(self, verb: str, events: Sequence[Event]) -> str | None:
        raise NotImplementedError

    def monster(self, sheet: Fields, stats: Stats, options: Any) -> Fields:
        """Take out of the stats those that this rule set knows, and put them on the sheet."""
        raise NotImplementedError


def whole(text: str, low: int, high: int) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,6}", text) or not low <= int(text) <= high:
        raise Nonsense("out_of_range", text=text, low=low, high=high)
    return int(text)
