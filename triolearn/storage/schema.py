"""The tables as they are now. Changing one needs a migration in migrations/versions."""

from sqlalchemy import JSON, Column, DateTime, ForeignKey, Integer, MetaData, String, Table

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
