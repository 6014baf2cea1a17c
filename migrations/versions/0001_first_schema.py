"""Channels, their journals and their undo snapshots."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "channels",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("parent_id", sa.BigInteger),
        sa.Column("linked_to", sa.BigInteger),
        sa.Column("seq", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("undo_depth", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("live", sa.Text),
        sa.Column("deleted_at", sa.BigInteger),
        sa.Column("left_at", sa.BigInteger),
        sa.Column("document", sa.Text),
    )
    op.create_index("channels_by_guild", "channels", ["guild_id"])
    op.create_table(
        "journal",
        sa.Column("table_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("seq", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("interaction_id", sa.BigInteger, nullable=False),
        sa.Column("actor", sa.BigInteger),
        sa.Column("round", sa.BigInteger),
        sa.Column("public", sa.Text, nullable=False),
        sa.Column("for_actor", sa.Text),
        sa.Column("for_gms", sa.Text),
    )
    op.create_index("journal_by_interaction", "journal", ["interaction_id"], unique=True)
    op.create_table(
        "snapshots",
        sa.Column("table_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("slot", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("headline", sa.Text),
        sa.Column("state", sa.LargeBinary, nullable=False),
    )
