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
    # While it is being judged, as of the lease's last renewal.
    Column("progress", Json),
    Column("cancelled", Boolean, nullable=False),
    Column("result", Json),
    Column("source", UserText, nullable=False),
    Index("ix_submissions_history", "learner", "problem", "created", "id"),
    # The migration makes these two leave out nulls. Saying so here would import PostgreSQL's
    # dialect at every start.
    Index("ix_submissions_key", "learner", "key", unique=True),
    Index("ix_submissions_lease", "lease"),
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
    # The same of only the events that happened here. Null means that every event did.
    Column("state_here", Json),
    Column("last_here", Moment),
    # When the first submission that was accepted here was sent.
    Column("accepted_here", Moment),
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
    # Null for a draft from before this was recorded.
    Column("saved", Moment),
)

snapshots = Table(
    "snapshots",
    metadata,
    _learner(),
    Column("id", String, primary_key=True),
    Column("problem", String, nullable=False),
    Column("language", String, nullable=False),
    # As in `drafts`.
    Column("recall", String, nullable=False),
    Column("at", Moment, nullable=False),
    Column("source", UserText, nullable=False),
    Index("ix_snapshots_history", "learner", "problem", "at", "id"),
)

saved_cases = Table(
    "saved_cases",
    metadata,
    _learner(),
    Column("problem", String, primary_key=True),
    Column("cases", Json, nullable=False),
    Column("revision", Integer, nullable=False, server_default="1"),
)

notes = Table(
    "notes",
    metadata,
    _learner(),
    Column("problem", String, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("text", UserText, nullable=False),
)

preferences = Table(
    "preferences",
    metadata,
    _learner(),
    Column("name", String, primary_key=True),
    Column("value", Json, nullable=False),
)

# Problems that are not installed. Their notes and events are kept under `problem`.
tracked = Table(
    "tracked",
    metadata,
    _learner(),
    Column("problem", String, primary_key=True),
    Column("title", String, nullable=False),
    Column("link", String),
    Column("number", Integer),
)

# What an interview did to each of its problems is in `events`. `ended` is null while it is open.
interviews = Table(
    "interviews",
    metadata,
    _learner(),
    Column("id", String, primary_key=True),
    Column("started", Moment, nullable=False),
    Column("ends", Moment, nullable=False),
    Column("ended", Moment),
    Column("detail", Json, nullable=False),
    Index("ix_interviews_open", "ended", "ends"),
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
    # The same of only the attempts that were judged here.
    Column("times_here", Integer, nullable=False, server_default="0"),
    Column("latest_here", Moment),
)

# What the class is asked to solve. `problems` is a list of slugs, taken from `plan` if it has one.
assignments = Table(
    "assignments",
    metadata,
    Column("id", String, primary_key=True),
    Column("title", UserText, nullable=False),
    Column("plan", String),
    Column("problems", Json, nullable=False),
    Column("due", Date, nullable=False),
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
login_failures = Table(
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
