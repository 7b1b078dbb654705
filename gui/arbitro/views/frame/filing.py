"""The window's dealings with files: starting, opening, copying and leaving campaigns."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu

from arbitro.model import files, library
from arbitro.model.campaign import Campaign
from arbitro.model.files import SUFFIX, FileProblem
from arbitro.model.storage import backups, locks
from arbitro.text.language import _, language
from arbitro.text.problems import explain
from arbitro.text.rich import rich
from arbitro.views.command import Command
from arbitro.views.frame.guard import record
from arbitro.views.frame.keeper import Keeper
from arbitro.views.kit.buttons import Button
from arbitro.views.kit.forms import Overlay
from arbitro.views.kit.text import Notice

if TYPE_CHECKING:
    from arbitro.views.dialogs.start import StartScreen
    from arbitro.views.window import Window


class Filing:
    def __init__(self, window: "Window", chance: Random) -> None:
        self._window, self._chance = window, chance
        self.folder = files.documents_folder()  # where the latest copy or export went
        self._abandoning = False
        self.keeper = Keeper(window)
        self.keeper.knocked.connect(self._come_forward)
        self.keeper.troubled.connect(self.check_saved)
        self.keeper.backed_up.connect(self._backed_up)
        self.keeper.damage_found.connect(self._warn_of_damage)

    @property
    def _campaign(self) -> Campaign:
        return self._window.campaign

    def commands(self) -> list[Command]:
        return [
            Command("new", _("New campaign…"), self._new, "plus", ("Ctrl+N",)),
            Command("open", _("Open…"), self._open_file, "folder", ("Ctrl+O",)),
            Command("save_copy", _("Save a copy…"), self._save_copy, "copy", ("Ctrl+Shift+S",)),
            Command("backups", _("Restore a backup…"), self._backups, "restart", enabled=lambda: self._campaign.path),
        ]

    def new_banner(self) -> Notice:
        """For as long as the campaign is not on disk."""
        self._banner = Notice(
            Button(_("Try again"), self._retry, kind="outline"),
            Button(_("Save elsewhere…"), self._save_copy, kind="outline"),
        )
        return self._banner

    def recent_menu(self, parent: QMenu) -> QMenu:
        def fill() -> None:
            menu.clear()
            for path in map(Path, self._window.settings.recent):
                action = menu.addAction(f"{path.stem}  —  {path.parent}".replace("&", "&&"))
                action.triggered.connect(lambda _on=False, path=path: self.open_path(path))

        menu = QMenu(_("Recent"), parent)
        menu.aboutToShow.connect(fill)
        return menu

    def welcome(self, earlier: "StartScreen | None" = None) -> None:
        screen = self._start_screen(first=True)
        if earlier:
            screen.resume(earlier)

        def adjust(setting: str, value: object) -> None:
            self._window.change_setting(setting, value)
            self.welcome(screen)

        screen.adjusted.connect(adjust)
        self._window.desk.open(screen)

    def open_path(self, path: Path) -> None:
        """The open campaign is opened again only if its file has failed, or is now another."""
        if not self._is_open(path) or not self._is_safe():
            self._unless_unsaved(partial(self._open, path))

    def refuse(self, problem: FileProblem) -> None:
        """Say why a campaign does not open, with its latest good backup on offer."""
        self._abandoning = False
        if good := backups.on_offer(problem):
            self._backups(problem.path, good, explain(problem))
        else:
            self._window.complain(problem)

    def arrive(self) -> None:
        """At a campaign that has just been opened."""
        self.keeper.follow(self._campaign)
        if self._campaign.path and backups.is_ahead(self._campaign.path):
            text = _("The latest play could not be saved in this file. **File → Restore a backup** has it.")
            self._window.message.say(rich(text), "warn")

    def played(self) -> None:
        self.keeper.played()
        self.check_saved()

    def check_saved(self) -> None:
        self._abandoning = False  # playing on takes back a choice to leave
        self._tell_trouble()
        self._window.message.say("")

    def returned(self) -> None:
        """To the window, from another program. An open screen must not have the facts change under it."""
        if not isinstance(self._window.desk.form, Overlay):
            self.keeper.look_again()

    @property
    def _only_in_memory(self) -> bool:
        return bool(self.keeper.failure or not self._campaign.path)

    def _tell_trouble(self, *, again: bool = False) -> None:
        if not (trouble := self._campaign.trouble):
            self._banner.say("")
            return
        what = _("**Still not saved.** {why} You can play on.") if again else _("**Not saved.** {why} You can play on.")
        worse = [_("No backup can be made either, so save elsewhere soon.")] * self._only_in_memory
        self._banner.say(rich(" ".join([what, *worse]), why=explain(trouble)))

    def may_close(self) -> bool:
        if self._is_safe():
            self.keeper.back_up()
            return True
        self._unless_unsaved(self._window.close)
        return False

    def _new(self) -> None:
        def offer() -> None:
            screen = self._start_screen(first=False)
            screen.closed.connect(self.check_saved)
            self._window.desk.open(screen)

        self._unless_unsaved(offer)

    def _start_screen(self, *, first: bool) -> "StartScreen":
        from arbitro.views.dialogs.start import StartScreen

        return StartScreen(self._start, self._open_file, first=first)

    def _start(self, ruleset: str, name: str, sample: bool) -> None:
        usual, campaign = (
            library.sample(ruleset, language(), self._chance) if sample else (_("My campaign"), Campaign.new(ruleset))
        )
        self._take(library.shelve(campaign, name or usual))

    def _is_open(self, path: Path) -> bool:
        return bool(self._campaign.path and os.path.realpath(path) == os.path.realpath(self._campaign.path))

    def _open(self, path: Path) -> None:
        if backup := backups.at(path):  # play in the backup itself would be thinned out with it
            self._restore(path.parent.name.rpartition(" ")[0], backup)
            return
        try:
            self._take(Campaign.open(path))
        except FileProblem as problem:
            if problem.problem == "open_elsewhere":
                locks.knock(path)
            self.refuse(problem)

    def _take(self, campaign: Campaign) -> None:
        """If the window cannot show it, the one that it had stays."""
        old, same_file = self._campaign, campaign.path and self._is_open(campaign.path)
        try:
            if not same_file:
                campaign.hold()
        except FileProblem:
            campaign.close()
            raise
        self.keeper.back_up()
        try:
            self._window.adopt(campaign)
        except Exception as error:
            self._window.adopt(old)
            if self._is_blank():
                self.welcome()
            raise unshowable(campaign, error) from error
        if same_file:
            self.keeper.follow(campaign)  # only now is its lock free

    def _is_blank(self) -> bool:
        return not (self._campaign.path or self._campaign.trouble or self._campaign.length)

    def _backups(self, path: Path | None = None, good: backups.Backup | None = None, why: str = "") -> None:
        from arbitro.views.dialogs.backups import BackupsScreen

        if path := path or self._campaign.path:
            restore = partial(self._restore, path.stem)
            screen = BackupsScreen(path, lambda backup: self._unless_unsaved(partial(restore, backup)), good, why)
            if self._is_blank():
                screen.closed.connect(self.welcome)
            self._window.desk.open(screen)

    def _restore(self, name: str, backup: backups.Backup) -> None:
        try:
            self._take(library.restored(backup, name))
        except FileProblem as problem:
            self._window.complain(problem)
        else:
            self._window.message.say(_("The backup is now the campaign {name}.").format(name=self._campaign.name), "ok")

    def _backed_up(self) -> None:
        if self._campaign.trouble:
            self._tell_trouble()
        elif problem := self.keeper.failure:
            self._window.message.say(_("No backup was made. {why}").format(why=explain(problem)), "warn")

    def _warn_of_damage(self) -> None:
        text = _("Part of this campaign’s older log is damaged. You can play on, and any good backups are kept.")
        self._window.message.say(text, "warn")

    def _come_forward(self) -> None:
        window = self._window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        QApplication.alert(window)  # where the system lets no window take the focus

    def _open_file(self) -> None:
        folder = self._campaign.path.parent if self._campaign.path else files.campaigns_folder()
        if chosen := QFileDialog.getOpenFileName(self._window, _("Open a campaign"), str(folder), _filter())[0]:
            self.open_path(Path(chosen))

    def _save_copy(self) -> None:
        """If the campaign's own file is failing, play goes on in the copy."""
        proposed = self.folder / f"{self._campaign.name or _('My campaign')}{SUFFIX}"
        chosen = QFileDialog.getSaveFileName(self._window, _("Save a copy"), str(proposed), _filter())[0]
        if not chosen:
            return
        path = files.with_extension(chosen, SUFFIX)
        if self._is_open(path) and not os.path.lexists(path):
            self._retry()
            return
        try:
            if self._campaign.trouble:
                self._campaign.move_to(path)
                self.keeper.played()
                self.keeper.back_up()  # the earlier ones are filed under the old path
                self._window.adopt(self._campaign)
            else:
                self._campaign.save_copy(path)
        except FileProblem as problem:
            self._window.complain(problem)
        else:
            self.folder = path.parent
            self._window.message.say(_("Saved as {file}.").format(file=path), "ok")

    def _retry(self) -> None:
        campaign = self._campaign
        if campaign.path:
            campaign.put_back()
            self.keeper.follow(campaign)
        elif campaign.trouble and campaign.trouble.path:  # it never had a file
            self._window.adopt(library.shelve(campaign, campaign.trouble.path.stem))
        self.played()
        self.keeper.back_up()
        self._tell_trouble(again=True)

    def _is_safe(self) -> bool:
        failing = bool(self._campaign.trouble)
        self._campaign.check()
        if self._campaign.trouble and not self._abandoning:
            self._campaign.save()
            self.check_saved()
        if failing != bool(self._campaign.trouble):
            self.keeper.played()
        return not self._campaign.trouble or self._abandoning

    def _unless_unsaved(self, leave: Callable[[], object]) -> None:
        """The one thing worth stopping for: leaving would lose what is not on disk."""
        if self._is_safe():
            leave()
            return

        from arbitro.views.dialogs.unsaved import UnsavedScreen

        def abandon() -> None:
            self._abandoning = True
            leave()

        def save() -> None:
            self._save_copy()
            if not self._campaign.trouble:
                if form := self._window.desk.form:
                    form.cancel()
                leave()

        self.keeper.back_up()
        self._window.desk.open(UnsavedScreen(save, abandon, backed_up=not self._only_in_memory))


def unshowable(campaign: Campaign, error: Exception) -> FileProblem:
    """The file may hold what no check foresaw, or the fault may be ours, so the log has the report."""
    record(error)
    return FileProblem("damaged", campaign.path)


def _filter() -> str:
    return _("Árbitro campaigns") + f" (*{SUFFIX})"
