"""Each browser's first try at a deal of the day or a challenge."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    table_id = sa.ForeignKey("tables.id", ondelete="SET NULL")
    op.create_table(
        "first_tries",
        sa.Column("deal", sa.String(64), primary_key=True),
        sa.Column("member", sa.String(64), primary_key=True),
        sa.Column("table_id", sa.String(32), table_id, index=True),
        sa.Column("made", sa.DateTime(timezone=True), nullable=False),
        sa.Column("hints", sa.Boolean, nullable=False),
        sa.Column("undo", sa.Boolean, nullable=False),
    )
