"""The tables. They are Core rather than ORM models: nothing here needs an identity map, and
importing the ORM would slow every start.
"""

from sqlalchemy import (
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    text,
)

from judge.store.columns import Json, Moment, UserText

metadata = MetaData(
    naming_convention={"pk": "pk_%(table_name)s", "fk": "fk_%(table_name)s_%(column_0_name)s"}
)


def _learner() -> Column[str]:
    return Column("learner", String, ForeignKey("learners.id"), primary_key=True)


learners = Table("learners", metadata, Column("id", String, primary_key=True))

# Problems are folders, so `problem` is a slug and no foreign key: removing one loses no row.
submissions = Table(
    "submissions",
    metadata,
    _learner(),
    Column("id", String, primary_key=True),
    Column("problem", String, nullable=False),
    Column("language", String, nullable=False),
    Column("created", Moment, nullable=False),
    # Digest of the Idempotency-Key.
    Column("key", String),
    # Only the holder of `token` may write the verdict; anyone may take it over after `lease`
    # (Unix time). Both are null once there is a result.
    Column("token", String),
    Column("lease", Double),
    Column("cancelled", Boolean, nullable=False),
    Column("result", Json),
    Column("source", UserText, nullable=False),
    Index("ix_submissions_history", "learner", "problem", "created", "id"),
    Index(
        "ix_submissions_key",
        "learner",
        "key",
        unique=True,
        sqlite_where=text("key IS NOT NULL"),
        postgresql_where=text("key IS NOT NULL"),
    ),
    Index(
        "ix_submissions_lease",
        "lease",
        sqlite_where=text("lease IS NOT NULL"),
        postgresql_where=text("lease IS NOT NULL"),
    ),
)

# The truth about study. An attempt's event has the id of its submission.
events = Table(
    "events",
    metadata,
    _learner(),
    Column("id", String, primary_key=True),
    Column("problem", String, nullable=False),
    Column("at", Moment, nullable=False),
    Column("utc_offset", Integer, nullable=False),
    Column("kind", String, nullable=False),
    Column("detail", Json, nullable=False),
    # Derived: the record just after this event. A verdict that lands behind later events is
    # replayed from here rather than from the beginning.
    Column("state", Json, nullable=False),
    Index("ix_events_history", "learner", "problem", "at", "id"),
)

# Derived: the fold over a problem's events, and the time and id of the last of them.
records = Table(
    "records",
    metadata,
    _learner(),
    Column("problem", String, primary_key=True),
    Column("last_at", Moment, nullable=False),
    Column("last_id", String, nullable=False),
    Column("state", Json, nullable=False),
)

drafts = Table(
    "drafts",
    metadata,
    _learner(),
    Column("problem", String, primary_key=True),
    Column("language", String, primary_key=True),
    # The id of the recall check that it was typed in, or "" for the everyday draft.
    Column("recall", String, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("source", UserText, nullable=False),
)

saved_cases = Table(
    "saved_cases",
    metadata,
    _learner(),
    Column("problem", String, primary_key=True),
    Column("cases", Json, nullable=False),
)

notes = Table(
    "notes",
    metadata,
    _learner(),
    Column("problem", String, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("text", UserText, nullable=False),
)

# Derived: the attempts of each day, by the learner's calendar when they were made.
activity = Table(
    "activity",
    metadata,
    _learner(),
    Column("day", Date, primary_key=True),
    Column("attempts", Integer, nullable=False),
    Column("accepted", Integer, nullable=False),
)

# Derived: how often each diagnosis was given. The key is its SHA-256, as it has no bounded length.
mistakes = Table(
    "mistakes",
    metadata,
    _learner(),
    Column("problem", String, primary_key=True),
    Column("digest", String, primary_key=True),
    Column("diagnosis", UserText, nullable=False),
    Column("times", Integer, nullable=False),
    Column("latest", Moment, nullable=False),
)

accounts = Table(
    "accounts",
    metadata,
    _learner(),
    Column("name", String, nullable=False),
    # The name as it is compared.
    Column("name_key", String, nullable=False),
    # An argon2 hash. Null from a reset until its link is used.
    Column("password", String),
    Column("admin", Boolean, nullable=False),
    Column("disabled", Boolean, nullable=False),
    Column("created", Moment, nullable=False),
    Index("ix_accounts_name", "name_key", unique=True),
)

# Sessions, API tokens and reset links. Here and below, `digest` is keyed with the secret.
credentials = Table(
    "credentials",
    metadata,
    Column("digest", String, primary_key=True),
    Column("id", String, nullable=False),
    Column("learner", String, ForeignKey("accounts.learner"), nullable=False),
    Column("kind", String, nullable=False),
    Column("label", UserText, nullable=False),
    Column("created", Moment, nullable=False),
    Column("expires", Moment),
    Index("ix_credentials_learner", "learner", "kind"),
)

invites = Table(
    "invites",
    metadata,
    Column("digest", String, primary_key=True),
    Column("id", String, nullable=False),
    Column("label", UserText, nullable=False),
    Column("created", Moment, nullable=False),
    Column("expires", Moment, nullable=False),
    Column("uses", Integer, nullable=False),
    Column("used", Integer, nullable=False),
)

# Recent wrong passwords, counted for a name, an address or both.
guesses = Table(
    "guesses",
    metadata,
    Column("digest", String, primary_key=True),
    Column("times", Integer, nullable=False),
    Column("expires", Moment, nullable=False),
    Index("ix_guesses_expires", "expires"),
)

secrets = Table(
    "secrets",
    metadata,
    Column("name", String, primary_key=True),
    Column("value", LargeBinary, nullable=False),
)
