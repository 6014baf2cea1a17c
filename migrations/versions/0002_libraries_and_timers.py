"""Libraries, and when each table's next nudge or deadline is due."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("channels", sa.Column("due_at", sa.BigInteger))
    op.add_column("channels", sa.Column("due_in", sa.BigInteger))
    op.create_index("channels_by_due", "channels", ["due_at"])
    op.create_table(
        "libraries",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("owner_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("left_at", sa.BigInteger),
        sa.Column("document", sa.Text, nullable=False),
    )
