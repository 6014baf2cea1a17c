"""The database's tables, as the latest migration leaves them."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

REVISION = "0004"

metadata = MetaData()

channels = Table(
    "channels",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("guild_id", BigInteger, nullable=False),
    Column("parent_id", BigInteger),  # a thread's channel
    Column("linked_to", BigInteger),  # play here uses that channel's table
    Column("seq", BigInteger, nullable=False, server_default="0"),  # of the last journal row
    Column("undo_depth", BigInteger, nullable=False, server_default="0"),
    Column("live", Text),  # messages kept current: {key: [channel, message]}
    Column("deleted_at", BigInteger),
    Column("left_at", BigInteger),  # when the bot left the server
    Column("document", Text),
    Column("due_at", BigInteger),  # the next nudge or deadline
    Column("due_in", BigInteger),  # and its channel, which is where a player last played
    Index("channels_by_guild", "guild_id"),
    Index("channels_by_due", "due_at"),
)

journal = Table(
    "journal",
    metadata,
    Column("table_id", BigInteger, primary_key=True, autoincrement=False),
    Column("seq", BigInteger, primary_key=True, autoincrement=False),
    Column("interaction_id", BigInteger, nullable=False),
    Column("actor", BigInteger),
    Column("round", BigInteger),
    Column("public", Text, nullable=False),
    Column("for_actor", Text),  # NULL when the same as `public`
    Column("for_gms", Text),
    Index("journal_by_interaction", "interaction_id", unique=True),
)

# A ring for each table: the slot is the undo depth modulo the ring's size.
snapshots = Table(
    "snapshots",
    metadata,
    Column("table_id", BigInteger, primary_key=True, autoincrement=False),
    Column("slot", Integer, primary_key=True, autoincrement=False),
    Column("headline", Text),  # what everyone saw of the change that followed this state
    Column("state", LargeBinary, nullable=False),  # a zlib-compressed document
    Column("notes", LargeBinary),  # those that the change replaced, if it was a reset or an import
)

notes = Table(
    "notes",
    metadata,
    Column("table_id", BigInteger, primary_key=True, autoincrement=False),
    Column("id", BigInteger, primary_key=True, autoincrement=False),  # the interaction's
    Column("author", BigInteger, nullable=False),
    Column("written_at", BigInteger, nullable=False),
    Column("secret", Boolean, nullable=False),
    Column("who", BigInteger),
    Column("about", Text),
    Column("text", Text, nullable=False),
    Column("words", Text, nullable=False),  # `about` and `text`, folded for searching
    Index("notes_by_combatant", "table_id", "who", "id"),
)

libraries = Table(
    "libraries",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("owner_id", BigInteger, primary_key=True, autoincrement=False),
    Column("version", BigInteger, nullable=False),  # the interaction that last changed it
    Column("left_at", BigInteger),  # when the bot left the server
    Column("document", Text, nullable=False),
)

# Requests that wait for their sender to confirm them.
questions = Table(
    "questions",
    metadata,
    Column("interaction_id", BigInteger, primary_key=True, autoincrement=False),
    Column("table_id", BigInteger, nullable=False),
    Column("actor", BigInteger, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    Column("request", Text, nullable=False),  # JSON: a command, a tap or a paste
    Index("questions_by_table", "table_id"),
)
