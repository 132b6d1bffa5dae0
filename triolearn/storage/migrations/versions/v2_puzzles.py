"""Packs, and attempts at puzzles."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "packs",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("owner", sa.String(64), index=True),
        sa.Column("document", sa.JSON, nullable=False),
    )
    op.create_table(
        "slots",
        sa.Column("owner", sa.String(64), primary_key=True),
        sa.Column("pack", sa.String(32), primary_key=True),
        sa.Column("puzzle", sa.String(100), primary_key=True),
        sa.Column("writes", sa.Integer, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
        sa.Column("solved_on", sa.Date),
        sa.Column("written_at", sa.DateTime(timezone=True), nullable=False),
    )
