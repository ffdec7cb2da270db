"""Chat, and an index to find abandoned tables."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_index("ix_tables_updated", "tables", ["updated"])
    table_id = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "chat",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("table_id", sa.String(32), table_id, nullable=False, index=True),
        sa.Column("seat", sa.Integer),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
