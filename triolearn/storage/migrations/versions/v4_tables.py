"""Tables that are shared between devices, with their chairs and steps."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    def part_of(table: str) -> sa.ForeignKey:
        return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")

    op.create_table(
        "shared_tables",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(12), unique=True),
        sa.Column("opener", sa.String(64), index=True),
        sa.Column("class_id", sa.String(32), part_of("classes"), index=True),
        sa.Column("number", sa.Integer),
        sa.Column("setup", sa.JSON, nullable=False),
        sa.Column("is_started", sa.Boolean, nullable=False),
        sa.Column("match_number", sa.Integer, nullable=False),
        sa.Column("step_count", sa.Integer, nullable=False),
        sa.Column("scores", sa.JSON, nullable=False),
        sa.Column("moved_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("resumed_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("opened_at", sa.DateTime(timezone=True), nullable=False),
        sa.UniqueConstraint("class_id", "number", name="one_table_a_number"),
    )
    op.create_table(
        "chairs",
        sa.Column("table_id", sa.String(32), part_of("shared_tables"), primary_key=True),
        sa.Column("place", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("owner", sa.String(64), index=True),
        sa.Column("name", sa.String(100)),
        sa.Column("student_id", sa.String(32), sa.ForeignKey("students.id", ondelete="SET NULL"), unique=True),
        sa.Column("seen_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("has_stand_in", sa.Boolean, nullable=False),
        sa.Column("ready_at", sa.DateTime(timezone=True)),
        sa.UniqueConstraint("table_id", "owner", name="one_chair_a_visitor"),
    )
    op.create_table(
        "table_steps",
        sa.Column("table_id", sa.String(32), part_of("shared_tables"), primary_key=True),
        sa.Column("match_number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("step", sa.JSON, nullable=False),
    )
