"""PAD, as the shared rules see it."""

from typing import Any, ClassVar

from arbitro_rules.actions import Heal
from arbitro_rules.conditions import ready_made
from arbitro_rules.damage import Amount
from arbitro_rules.errors import Nonsense
from arbitro_rules.events import Joined
from arbitro_rules.fight import Condition, Effect, Modifier, Peril
from arbitro_rules.pad import actions, attack, events, wounds
from arbitro_rules.pad.events import PadRecounted
from arbitro_rules.pad.fight import CHARACTERISTICS, Kind, PadFight, Person
from arbitro_rules.pad.rolls import difficulty_dice
from arbitro_rules.ruleset import Consulting, Rules, Ruleset
from arbitro_rules.sheets import amended, armed, checked, converted
from arbitro_rules.table import Table


class Pad(Ruleset[PadFight]):
    name = "pad"
    fight = PadFight
    combatant = Person
    events = events.EVENTS
    numbers = frozenset({"pad", "max_pad", "wounds", *CHARACTERISTICS})
    wear = ("pad", "wounds", "state", "experience")
    rules: ClassVar[Rules] = {
        actions.Check: attack.check,
        actions.Damage: wounds.damage,
        Heal: wounds.heal,
        actions.Wake: wounds.wake,
    }

    consulting: ClassVar[Consulting] = {actions.Attack: attack.attack}
    attack = actions.Attack
    saves = CHARACTERISTICS
    conditions: ClassVar[dict[str, Condition]] = {
        "cover": Condition(Effect("cover", modifiers=(Modifier("cover", 4),)))
    } | ready_made(blessing=(Modifier("difficulty", -1),), poison="", fire="")

    def enlist(self, fight: PadFight, sheet: dict[str, Any], table: Table) -> PadFight:
        """P1: PAD follow the formula unless typed."""
        person = checked({"pad": 0, "max_pad": 0, "pad_typed": "max_pad" in sheet} | sheet | {"state": "up"}, Person)
        most = _maximum(fight, person)
        person = _sound(armed(amended(person, {"max_pad": most, "pad": sheet.get("pad", most)})))
        table.tell(Joined(person.status(armed=True)))
        return fight.put(person)

    def kept(self, sheet: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in sheet.items() if name != "max_pad" or sheet.get("pad_typed")}

    def settle(self, fight: PadFight, before: Person, after: Person) -> PadFight:
        if after.max_pad != before.max_pad and after.pad_typed == before.pad_typed:
            after = after.but(pad_typed=True)
        most = _maximum(fight, after)
        # PAD typed in the same edit stand as typed.
        after = (
            _resized(after.but(max_pad=before.max_pad), most) if after.pad == before.pad else after.but(max_pad=most)
        )
        return fight.put(_sound(after))

    def hurt(self, fight: PadFight, id: int, amount: Amount, kind: str, table: Table) -> PadFight:
        return wounds.hurt(fight, fight[id], amount, self.damage_kind(kind), table)

    def restore(self, fight: PadFight, id: int, amount: Amount, table: Table) -> PadFight:
        return wounds.restore(fight, fight[id], amount, table)

    def kill(self, fight: PadFight, id: int) -> PadFight:
        return fight.put(fight[id].but(state="dead"))

    def save(self, fight: PadFight, id: int, peril: Peril, table: Table) -> bool:
        return wounds.save(fight, fight[id], peril, table)

    def damage_kind(self, kind: str) -> Kind:
        known: Kind = converted(kind or "lethal", Kind, "kind")
        return known

    def options_set(self, fight: PadFight, table: Table) -> PadFight:
        difficulty_dice(fight.options.difficulty_die)
        for before in fight.combatants.values():
            if (after := _resized(before, _maximum(fight, before))) != before:
                table.tell(PadRecounted(after.who, (before.pad, after.pad), (before.max_pad, after.max_pad)))
                fight = fight.put(after)
        return fight


def _maximum(fight: PadFight, person: Person) -> int:
    return person.max_pad if person.pad_typed else fight.options.pad_for(person.strength, person.endurance)


def _resized(person: Person, most: int) -> Person:
    """A new maximum keeps the damage taken, and never wounds anyone."""
    return person.but(max_pad=most, pad=0 if person.wounds else max(0, person.pad + most - person.max_pad))


def _sound(person: Person) -> Person:
    if person.pad > person.max_pad:
        raise Nonsense("above_maximum", name=person.name)
    if person.pad and person.wounds:
        raise Nonsense("wounds_with_pad", name=person.name)
    for weapon in person.weapons:
        if weapon.skill and weapon.skill not in person.skills:
            raise Nonsense("unknown_skill", name=person.name, skill=weapon.skill)
    return person
