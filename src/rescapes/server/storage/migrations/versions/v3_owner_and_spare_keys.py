"""The owner's secret, the seats that a cookie brings back, and which lines of chat were sent."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "owner",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("secret", sa.String(64), nullable=False),
    )
    table_id = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "spare_keys",
        sa.Column("spare_hash", sa.String(64), primary_key=True),
        sa.Column("browser", sa.String(64), nullable=False, index=True),
        sa.Column("table_id", sa.String(32), table_id, nullable=False, index=True),
        sa.Column("token_hash", sa.String(64), nullable=False),
        sa.Column("made", sa.DateTime(timezone=True), nullable=False),
    )
    line = sa.ForeignKey("chat.number", ondelete="CASCADE")
    op.create_table(
        "chat_receipts",
        sa.Column("receipt", sa.String(32), primary_key=True),
        sa.Column("number", sa.Integer, line, nullable=False, index=True),
    )
