"""The scorekeeper: messages in, screens out. Each change is stored, and read back before it is shown."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from hashlib import sha256

from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import Rules
from triolearn.engine.sheet import Entry, Sheet, read_entry
from triolearn.engine.tally import Tally
from triolearn.engine.tiles import is_int
from triolearn.play.message_loop import MessageLoop
from triolearn.play.screen import Json
from triolearn.scorekeeper.screen import change_told, question, sheet_screen
from triolearn.scorekeeper.sheets import SheetStore, Splice, StoredSheet, begin, blank_sheet
from triolearn.text import spoken


class Scorekeeper(MessageLoop):
    def __init__(self, store: SheetStore, name: str) -> None:
        super().__init__()
        self._sheets = store
        # Both are worded when they are shown, since the language may have changed by then.
        self._objection: Callable[[], Json] | None = None  # Why the last message was not saved.
        self._news: Callable[[], str] | None = None
        self._load(name, *store.slot(name).read())

    @property
    def revision(self) -> str:
        return f"{self.name}:{self._writes}"

    def amend(self, names: Sequence[str], rules: Rules) -> None:
        """Change the names or the rules, and keep the entries."""
        with self._lock:
            self._catch_up()
            sheet = self._stored.sheet
            if len(names) != len(sheet.players):
                raise TriolearnError("sheet_players")
            amended = blank_sheet(names, rules).spliced(0, 0, sheet.entries)
            # What an undo would bring back may not be in a smaller set.
            undo = self._stored.undo if rules.max_number >= sheet.rules.max_number else ()
            self._store(replace(self._stored, sheet=amended, undo=undo))

    def bring_forward(self) -> None:
        """Make this the sheet that a refresh comes back to, which is the last one written."""
        with self._lock:
            self._store(self._stored)

    def _on_show(self) -> Json:
        if (language := spoken().code) not in self._drawn:
            self._drawn[language] = sheet_screen(self.tally)
        return self._drawn[language] | {
            "revision": self.revision,
            "saved": self._stored.nonce,
            "answer": self._objection and self._objection(),
            "news": self._news and self._news(),
            "fault": self.fault and str(self.fault),
            "canUndo": bool(self._stored.undo),
        }

    def _receive(self, message: Json) -> None:
        self._objection = None
        if self._reply and self._reply.isalnum() and self._reply == message.get("nonce"):  # It will be stored.
            super()._receive(message)

    def _refuse(self, error: TriolearnError) -> None:
        self._objection = lambda: {"refusal": str(error)}

    def _answer_stale(self, message: Json) -> None:
        self._check_stored(message["nonce"])  # After a restart, it may be the repeat of what was saved last.

    def _answer(self, message: Json) -> None:
        sheet, nonce = self._stored.sheet, message["nonce"]
        match message.get("action"):
            case "add":
                self._enter(len(sheet.entries), 0, message, nonce)
            case "insert":
                self._enter(self._place(message), 0, message, nonce)
            case "correct":
                self._enter(self._place(message), 1, message, nonce)
            case "remove":
                self._change(Splice(self._place(message), 1, ()), nonce)
            case "undo":
                if not self._stored.undo:
                    raise TriolearnError("nothing_to_undo")
                self._change(self._stored.undo[-1], nonce, is_undo=True)
            case "again":
                # Named after this revision, so that two tabs begin the same sheet.
                name = sha256(self.revision.encode()).hexdigest()[:32]
                begin(self._sheets, Sheet(sheet.rules, sheet.players), name, nonce)
                self._load(name, *self._sheets.slot(name).read())
                self._check_stored(nonce)
            case _:
                raise TriolearnError("bad_entry")

    def _place(self, message: Json) -> int:
        at = message.get("at")
        if not (is_int(at) and 0 <= at < len(self.tally.lines)):
            raise TriolearnError("bad_entry")
        return at

    def _enter(self, at: int, removed: int, message: Json, nonce: str) -> None:
        """Ask first about an entry that looks wrong, but take the table's word for it."""
        sheet = self._stored.sheet
        entry: Entry = replace(read_entry(message.get("entry"), len(sheet.players)), accepted=())
        trial = Tally(sheet.spliced(at, removed, (entry,)))
        doubts = [*trial.lines[at].doubts, *trial.later_copies(at)]
        if doubts and message.get("anyway") is not True:
            self._objection = lambda: question(trial, doubts, Splice(at, removed, (entry,)))
        else:
            accepted = tuple(dict.fromkeys(doubt.reason for doubt in trial.lines[at].doubts))
            self._change(Splice(at, removed, (replace(entry, accepted=accepted),)), nonce)

    def _change(self, splice: Splice, nonce: str, *, is_undo: bool = False) -> None:
        before, stored = self.tally, self._stored
        at, removed, entries = splice
        if at + removed > len(before.lines):
            raise TriolearnError("sheet_damaged")
        reverse = Splice(at, len(entries), stored.sheet.entries[at : at + removed])
        undo = stored.undo[:-1] if is_undo else (*stored.undo, reverse)
        self._store(StoredSheet(stored.sheet.spliced(*splice), undo, nonce))
        self._check_stored(nonce)
        if removed or at < len(before.lines) or is_undo:
            after = self.tally
            self._news = lambda: change_told(before, after, splice, is_undo=is_undo)

    def _check_stored(self, nonce: str) -> None:
        if self._stored.nonce != nonce:  # Another tab wrote first.
            raise TriolearnError("sheet_moved")

    def _store(self, stored: StoredSheet) -> None:
        self._sheets.slot(self.name).write(self._writes, stored.written(), False)
        self._catch_up()

    def _catch_up(self) -> None:
        writes, state = self._sheets.slot(self.name).read()
        if (writes, state) != (self._writes, self._state):  # After a restore, one count can mean another state.
            self._load(self.name, writes, state)

    def _load(self, name: str, writes: int, state: Json) -> None:
        self._stored = StoredSheet.read(state)
        self.name, self._writes, self._state = name, writes, state
        self.tally = Tally(self._stored.sheet)
        self._news = None
        self._drawn: dict[str, Json] = {}  # By language.
