"""The tables as they are now. Changing one needs a migration in migrations/versions."""

from sqlalchemy import JSON, Column, Date, DateTime, ForeignKey, Integer, MetaData, String, Table

metadata = MetaData()

matches = Table(
    "matches",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("owner", String(64), nullable=False, index=True),  # A hash of the visitor's token.
    Column("setup", JSON, nullable=False),
    Column("opened_at", DateTime(timezone=True), nullable=False),
)

# The primary key is the lock: of two moves made from one position, only one can be stored.
steps = Table(
    "steps",
    metadata,
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("step", JSON, nullable=False),
)

# Every puzzle that is not shipped, stored whole so that its link outlives any change to the generator.
packs = Table(
    "packs",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("owner", String(64), index=True),  # Set for the one pack that a visitor's editor saves to.
    Column("document", JSON, nullable=False),
)

# An attempt at a puzzle, the editor's draft, or one part of a lesson.
slots = Table(
    "slots",
    metadata,
    Column("owner", String(64), primary_key=True),
    Column("pack", String(32), primary_key=True),
    Column("puzzle", String(100), primary_key=True),
    Column("writes", Integer, nullable=False),
    Column("state", JSON, nullable=False),
    Column("solved_on", Date),
    Column("written_at", DateTime(timezone=True), nullable=False),
)
