"""A stamp that changes at each restore."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table("edition", sa.Column("stamp", sa.String(32), primary_key=True))
