"""What a rule set must say about itself. Turns, time, effects and the roster are shared."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic

from arbitro_rules.actions import Action
from arbitro_rules.damage import Amount
from arbitro_rules.fight import Combatant, Condition, F, Peril, Who
from arbitro_rules.table import Event, Table

Rules = Mapping[type[Action], Callable[[Any, Any, Table], Any]]
# Those that need a word from the rule set.
Consulting = Mapping[type[Action], Callable[[Any, Any, Table, Any], Any]]


class Ruleset(Generic[F]):
    name: ClassVar[str]
    fight: type[F]
    combatant: ClassVar[type[Combatant]]
    rules: ClassVar[Rules]
    consulting: ClassVar[Consulting]
    attack: ClassVar[type[Action]]
    conditions: ClassVar[Mapping[str, Condition]]  # ready-made, by kind
    saves: ClassVar[tuple[str, ...]]  # what a save can be against
    events: ClassVar[tuple[type[Event], ...]]
    numbers: ClassVar[frozenset[str]]  # those that every status has. Stored logs are held to it, so it never grows.
    wear: ClassVar[tuple[str, ...]]  # the fields that play changes, and that a fresh copy does not share

    def enlist(self, fight: F, sheet: dict[str, Any], table: Table) -> F:
        """Put a new combatant on the table from its sheet, and tell of it."""
        raise NotImplementedError

    def monster(self, fight: F, sheet: dict[str, Any]) -> dict[str, Any]:
        """A bestiary's sheet, with the numbers that it leaves to this campaign's game."""
        return sheet

    def kept(self, sheet: dict[str, Any]) -> dict[str, Any]:
        """One combatant's sheet as that of its kind: without what is worked out afresh for each."""
        return sheet

    def resumed(self, combatant: Any, seconds: int) -> Any:
        """Back on the table, after that long in which no time passed for it."""
        return combatant

    def settle(self, fight: F, before: Any, after: Any) -> F:
        """Put in an edited combatant, with whatever else must follow from the edit."""
        raise NotImplementedError

    def hurt(self, fight: F, id: int, amount: Amount, kind: str, table: Table) -> F:
        """An empty kind is the usual one."""
        raise NotImplementedError

    def restore(self, fight: F, id: int, amount: Amount, table: Table) -> F:
        raise NotImplementedError

    def kill(self, fight: F, id: int) -> F:
        raise NotImplementedError

    def save(self, fight: F, id: int, peril: Peril, table: Table) -> bool:
        raise NotImplementedError

    def damage_kind(self, kind: str) -> str:
        """As resistances know it. Raises Nonsense for one that this rule set cannot have."""
        raise NotImplementedError

    def options_set(self, fight: F, table: Table) -> F:
        """Check new table options, and apply them to the present."""
        return fight

    def withdraw(self, fight: F, id: int) -> F:
        """Cut a combatant's ties to the others."""
        return fight

    def needs_rounds(self, fight: F) -> bool:
        """Must time pass round by round?"""
        return False

    def mending(self, fight: F) -> bool:
        """Is anyone healing with each round, steadily enough for many to be reckoned as one?"""
        return False

    def deadline(self, fight: F) -> tuple[int, Who] | None:
        """When time alone will next kill someone."""
        return None

    def round_ends(self, fight: F, rounds: int, table: Table) -> F:
        """More than one only when it does not need rounds."""
        return fight

    def clock_moves(self, fight: F, table: Table) -> F:
        return fight

    def combat_ends(self, fight: F) -> F:
        return fight
