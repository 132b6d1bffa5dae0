"""Tests, the teacher's own marks, hand-ins, answers on the projector, and an identifier from the roster."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    def of_a_student() -> list[sa.Column[str]]:
        assignment, student = (sa.ForeignKey(f"{name}.id", ondelete="CASCADE") for name in ("assignments", "students"))
        return [
            sa.Column("assignment_id", sa.String(32), assignment, primary_key=True),
            sa.Column("student_id", sa.String(32), student, primary_key=True, index=True),
        ]

    op.add_column("classes", sa.Column("identifier_heading", sa.String(100)))
    op.add_column("students", sa.Column("identifier", sa.String(200)))
    op.add_column("assignments", sa.Column("only_for", sa.String))
    op.add_column("assignments", sa.Column("closed_at", sa.DateTime(timezone=True)))
    op.add_column("assignments", sa.Column("released_at", sa.DateTime(timezone=True)))
    op.add_column("assignments", sa.Column("changes", sa.Integer))
    op.create_table(
        "remarks",
        *of_a_student(),
        sa.Column("part", sa.String(120), primary_key=True),
        sa.Column("points", sa.Float),
        sa.Column("comment", sa.String, nullable=False),
        sa.Column("answer", sa.String, nullable=False),
        sa.Column("written_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "exhibits",
        *of_a_student(),
        sa.Column("part", sa.String(120), nullable=False),
        sa.Column("answer", sa.String, nullable=False),
        sa.Column("shown_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "hand_ins",
        *of_a_student(),
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("answers", sa.JSON, nullable=False),
        sa.Column("how", sa.String(200), nullable=False),
        sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("arrived_at", sa.DateTime(timezone=True), nullable=False),
    )
