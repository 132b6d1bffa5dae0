"""The versions of the tables, and moving a database on from one to the next."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from triolearn.engine.errors import TriolearnError

_MIGRATIONS = Path(__file__).parent / "migrations"


@cache
def known_versions() -> tuple[str, ...]:
    """The latest first."""
    return tuple(script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions())


def version_of(connection: Connection) -> str | None:
    """None if triolearn has never written here. A version from the future is refused."""
    found = MigrationContext.configure(connection).get_current_heads()
    if found and (len(found) > 1 or found[0] not in known_versions()):
        raise TriolearnError("newer_database")
    return found[0] if found else None


def migrate(connection: Connection, to: str = "head") -> None:
    command.upgrade(_config(connection), to)


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    return config
