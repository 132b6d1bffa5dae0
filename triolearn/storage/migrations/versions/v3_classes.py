"""Classes, with their students, devices, assignments and work."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    def part_of(table: str) -> sa.ForeignKey:
        return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")

    op.create_table(
        "classes",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(12), nullable=False, unique=True),
        sa.Column("name", sa.String(100), nullable=False),
        sa.Column("teacher", sa.String(64), nullable=False, index=True),
        sa.Column("is_open", sa.Boolean, nullable=False),
        sa.Column("hides_names", sa.Boolean, nullable=False),
        sa.Column("paused_until", sa.DateTime(timezone=True)),
        sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "students",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("class_id", sa.String(32), part_of("classes"), nullable=False, index=True),
        sa.Column("name", sa.String(100), nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("has_joined", sa.Boolean, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("owner", sa.String(64), primary_key=True),
        sa.Column("class_id", sa.String(32), part_of("classes"), primary_key=True, index=True),
        sa.Column("student_id", sa.String(32), part_of("students"), index=True),
        sa.Column("ticket", sa.String(8)),
        sa.Column("asked_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "assignments",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("class_id", sa.String(32), part_of("classes"), nullable=False, index=True),
        sa.Column("title", sa.String(100), nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
        sa.Column("due", sa.Date),
        sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "work",
        sa.Column("assignment_id", sa.String(32), part_of("assignments"), primary_key=True),
        sa.Column("student_id", sa.String(32), part_of("students"), primary_key=True, index=True),
        sa.Column("part", sa.String(120), primary_key=True),
        sa.Column("writes", sa.Integer, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
        sa.Column("solved_on", sa.Date),
        sa.Column("written_at", sa.DateTime(timezone=True), nullable=False),
    )
