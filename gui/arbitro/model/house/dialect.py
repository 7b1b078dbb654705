"""The house rules in scenarios and in the command bar."""

from collections.abc import Sequence
from typing import ClassVar

from arbitro.model.dialect import Dialect, Fields, Stats, Steps, whole
from arbitro_rules.fight import MOST_POINTS
from arbitro_rules.house.base_games import read_armour
from arbitro_rules.house.criticals import Critical, Pick
from arbitro_rules.house.events import Attacked
from arbitro_rules.house.fight import HouseOptions
from arbitro_rules.sheets import converted
from arbitro_rules.table import Event

UNARMOURED = 10  # ascending


class HouseDialect(Dialect):
    combatant = (
        *Dialect.combatant,
        *("hp", "max_hp", "armour", "shield", "dex", "attack_bonus", "save"),
        *("dies_at_zero", "kit", "herbs", "herbalist"),
        *("kind", "saves", "regeneration"),
    )
    odds_of = (*Dialect.odds_of, "bleed_out")
    steps: ClassVar[Steps] = {
        "attack": ("by", "target", "resist", "ranged", "modifier", "critical"),
        "damage": ("target", "amount", "resist", "kind"),
        "withdraw": ("target", "targets", "parting", "modifier"),
        "bandage": ("by", "target", "with"),
        "forage": ("by", "doses"),
        "engage": ("by", "target"),
        "disengage": ("by", "target"),
        "clear": ("target", "effect"),
    } | Dialect.steps

    def sheet(self, written: Fields) -> Fields:
        kind = written.pop("kind", "normal")
        sheet = super().sheet(written)
        sheet["weapons"][0]["kind"] = kind
        return sheet

    def choices(self, step: Fields) -> Fields:
        return {"critical": Pick(converted(step.pop("critical", "max"), Critical, "critical"))}

    def outcome(self, verb: str, events: Sequence[Event]) -> str | None:
        if verb != "attack":
            return None
        return next((each.rolled.outcome for each in events if isinstance(each, Attacked)), "lost")

    def monster(self, sheet: Fields, stats: Stats, options: HouseOptions) -> Fields:
        """It has one hit die unless told otherwise."""
        if "hit_dice" in stats or not sheet.keys() & {"hit_dice", "hp", "max_hp"}:
            sheet |= {"hit_dice": stats.pop("hit_dice", "1"), "dies_at_zero": True}
        if "armour" in stats:
            sheet |= {"armour": _armour(stats.pop("armour"), options), "shield": 0, "dex": 0}
        if "hp" in stats:
            sheet["hp"] = sheet["max_hp"] = whole(stats.pop("hp"), 1, MOST_POINTS)
        if "attack_bonus" in stats:
            sheet["attack_bonus"] = whole(stats.pop("attack_bonus"), -99, 99)
        if "save" in stats:
            sheet |= {"save": whole(stats.pop("save"), 1, 99), "saves": None}
        return sheet


def _armour(text: str, options: HouseOptions) -> int:
    """A number that would be worse than no armour at all was copied from a book in the other style."""
    ac = read_armour(text, options)
    other = options.but(armour_style="descending" if options.armour_style == "ascending" else "ascending")
    return read_armour(text, other) if ac < UNARMOURED and options.game != "ascending" else ac
