"""The house rules, as the shared rules see them."""

from typing import Any, ClassVar

from arbitro_rules.actions import Heal
from arbitro_rules.conditions import ready_made
from arbitro_rules.damage import Amount
from arbitro_rules.errors import Nonsense
from arbitro_rules.events import Joined
from arbitro_rules.fight import Modifier, Peril, Who
from arbitro_rules.house import actions, attack, criticals, dying, events, first_aid, melee, regeneration
from arbitro_rules.house.base_games import read_hit_dice
from arbitro_rules.house.fight import DEATH, SAVES, Fighter, HouseFight, State
from arbitro_rules.ruleset import Consulting, Rules, Ruleset
from arbitro_rules.sheets import armed, checked
from arbitro_rules.table import Roll, Table


class House(Ruleset[HouseFight]):
    name = "house"
    fight = HouseFight
    combatant = Fighter
    events = events.EVENTS
    numbers = frozenset({"hp", "max_hp", "ac", "attack_bonus", "save", "crit_on", "herbs"})
    wear = ("hp", "state", "exposure", "bandaged_in", "lasting", "experience")
    rules: ClassVar[Rules] = {
        actions.Damage: dying.damage,
        Heal: dying.heal,
        actions.Bandage: first_aid.bandage,
        actions.Forage: first_aid.forage,
        actions.Engage: melee.engage,
        actions.Disengage: melee.disengage,
        actions.Clear: criticals.clear,
        actions.SaveEffect: criticals.save_effect,
        actions.DeleteEffect: criticals.delete_effect,
    }

    consulting: ClassVar[Consulting] = {actions.Attack: attack.attack, actions.Withdraw: attack.withdraw}
    attack = actions.Attack
    saves = SAVES
    conditions = ready_made(blessing=(Modifier("attack", 1), Modifier("save", 1)), poison="poison", fire="fire")

    def enlist(self, fight: HouseFight, sheet: dict[str, Any], table: Table) -> HouseFight:
        """Hit points are typed, or else rolled from hit dice."""
        hp, dice, rolled = sheet.get("hp", sheet.get("max_hp")), "", None
        if hp is None:
            if not sheet.get("hit_dice"):
                raise Nonsense("no_hit_points", name=sheet["name"])
            hit_dice = read_hit_dice(str(sheet["hit_dice"]), fight.options.game).dice
            dice = str(hit_dice)
            rolled = table.roll(Roll(purpose="hit_points", side=sheet["side"], who=Who(0, sheet["name"]), dice=dice))
            hp = max(1, (rolled.total or 0) + hit_dice.bonus)
        if isinstance(hp, int) and hp < 1:
            raise Nonsense("no_hit_points", name=sheet["name"])
        fighter = armed(checked({"hp": hp, "max_hp": hp} | sheet | {"state": "up"}, Fighter))
        if fighter.hp > fighter.max_hp:
            raise Nonsense("above_maximum", name=fighter.name)
        fighter = fighter.but(lasting=min(fighter.lasting, fighter.max_hp - fighter.hp))
        table.tell(Joined(fighter.status(armed=True), dice, rolled))
        return fight.put(fighter)

    def monster(self, fight: HouseFight, sheet: dict[str, Any]) -> dict[str, Any]:
        if not sheet.get("hit_dice"):
            return sheet
        game = fight.options.game
        dice = read_hit_dice(str(sheet["hit_dice"]), game)
        return {"attack_bonus": dice.attack_bonus, "save": dice.save(game), "xp": dice.xp} | sheet

    def kept(self, sheet: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in sheet.items() if name != "max_hp" or not sheet.get("hit_dice")}

    def resumed(self, combatant: Fighter, seconds: int) -> Fighter:
        return combatant if combatant.dies_at is None else combatant.but(dies_at=combatant.dies_at + seconds)

    def settle(self, fight: HouseFight, before: Fighter, after: Fighter) -> HouseFight:
        """The state follows edited hit points, and hit points follow an edited state."""
        if after.hp > after.max_hp and after.hp != before.hp:
            raise Nonsense("above_maximum", name=after.name)
        hp, state = min(after.hp, after.max_hp), after.state
        if state != before.state:
            fitting = _fit(hp, state)
            if fitting != hp and hp != before.hp:
                raise Nonsense("state_and_points", name=after.name)
            hp = fitting
        elif after.hp != before.hp or (hp <= 0 and after.dies_at_zero != before.dies_at_zero):
            state = dying.state_at(after, hp)
            # More hit points do not reopen a wound.
            if state == "bleeding" and hp >= before.hp and before.state in ("stable", "tended"):
                state = before.state
        lasting = min(after.lasting, after.max_hp - hp)
        fight = fight.put(after.but(hp=hp, lasting=lasting, exposure=after.exposure if after.up else 0))
        if state != before.state:
            fight = dying.become(fight, fight[after.id], hp, state)
        return fight

    def hurt(self, fight: HouseFight, id: int, amount: Amount, kind: str, table: Table) -> HouseFight:
        return dying.hurt(fight, fight[id], amount, self.damage_kind(kind), table)

    def restore(self, fight: HouseFight, id: int, amount: Amount, table: Table) -> HouseFight:
        return dying.restore(fight, fight[id], amount, table)

    def kill(self, fight: HouseFight, id: int) -> HouseFight:
        return dying.become(fight, fight[id], fight[id].hp, "dead")

    def save(self, fight: HouseFight, id: int, peril: Peril, table: Table) -> bool:
        return dying.save(fight[id], peril, table)

    def damage_kind(self, kind: str) -> str:
        return kind or "normal"

    def withdraw(self, fight: HouseFight, id: int) -> HouseFight:
        return melee.withdraw(fight, id)

    def needs_rounds(self, fight: HouseFight) -> bool:
        return any(each.state == "bleeding" for each in fight.combatants.values())

    def mending(self, fight: HouseFight) -> bool:
        return any(map(regeneration.at_work, fight.combatants.values()))

    def deadline(self, fight: HouseFight) -> tuple[int, Who] | None:
        hours = ((each.dies_at, each.who) for each in fight.combatants.values() if each.dies_at is not None)
        return min(hours, key=lambda hour: hour[0], default=None)

    def round_ends(self, fight: HouseFight, rounds: int, table: Table) -> HouseFight:
        for patient in fight.combatants.values():
            if patient.state == "bleeding":
                fight = dying.bleed(fight, patient.id, table)
            elif regeneration.at_work(patient):
                fight = fight.put(regeneration.regenerate(patient, rounds, table))
        return fight

    def clock_moves(self, fight: HouseFight, table: Table) -> HouseFight:
        return dying.run_out_hours(fight, table)

    def combat_ends(self, fight: HouseFight) -> HouseFight:
        return fight.put(*(each.but(engaged=(), exposure=0) for each in fight.combatants.values()))


def _fit(hp: int, state: State) -> int:
    """The nearest hit points that go with a state. One can be dead, or out cold, with any to spare."""
    if state == "dead":
        return hp
    if state == "up":
        return max(hp, 1)
    return max(hp, 0) if state == "unconscious" else min(max(hp, DEATH + 1), -1)
