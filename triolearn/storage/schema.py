"""The tables as they are now. Changing one needs a migration in migrations/versions."""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, MetaData, Table, UniqueConstraint

from triolearn.storage.columns import Day, Moment, Words

metadata = MetaData()

# One row, with a new stamp after each restore, so that open pages know to drop what they hold.
edition = Table("edition", metadata, Column("stamp", Words(32), primary_key=True))

matches = Table(
    "matches",
    metadata,
    Column("id", Words(32), primary_key=True),
    Column("owner", Words(64), nullable=False, index=True),  # A hash of the visitor's token.
    Column("setup", JSON, nullable=False),
    Column("opened_at", Moment, nullable=False),
)

# The primary key is the lock: of two moves made from one position, only one can be stored.
steps = Table(
    "steps",
    metadata,
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("step", JSON, nullable=False),
)

# Every puzzle that is not shipped, stored whole so that its link outlives any change to the generator.
packs = Table(
    "packs",
    metadata,
    Column("id", Words(32), primary_key=True),
    Column("owner", Words(64), index=True),  # Set for the one pack that a visitor's editor saves to.
    Column("document", JSON, nullable=False),
)

# An attempt at a puzzle, the editor's draft, or one part of a lesson.
slots = Table(
    "slots",
    metadata,
    Column("owner", Words(64), primary_key=True),
    Column("pack", Words(32), primary_key=True),
    Column("puzzle", Words(100), primary_key=True),
    Column("writes", Integer, nullable=False),
    Column("state", JSON, nullable=False),
    Column("solved_on", Day),
    Column("written_at", Moment, nullable=False),
)

# Everything about a class hangs from its row, so deleting that deletes the rest.
classes = Table(
    "classes",
    metadata,
    Column("id", Words(32), primary_key=True),
    Column("code", Words(12), nullable=False, unique=True),
    Column("name", Words(100), nullable=False),
    Column("teacher", Words(64), nullable=False, index=True),  # A hash of the teacher's key.
    Column("is_open", Boolean, nullable=False),  # To names that are not on its list.
    Column("hides_names", Boolean, nullable=False),  # On the projector.
    Column("paused_until", Moment),
    Column("made_at", Moment, nullable=False),
    Column("identifier_heading", Words(100)),  # Set if the teacher keeps an identifier from her roster.
)

students = Table(
    "students",
    metadata,
    Column("id", Words(32), primary_key=True),
    Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("name", Words(100), nullable=False),
    Column("place", Integer, nullable=False),  # In the class's list.
    Column("has_joined", Boolean, nullable=False),
    Column("identifier", Words(200)),
)

# A browser that is a student of a class or its projector, or that has asked to be.
devices = Table(
    "devices",
    metadata,
    Column("owner", Words(64), primary_key=True),
    Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("student_id", ForeignKey("students.id", ondelete="CASCADE"), index=True),  # None for a projector.
    Column("ticket", Words(8)),  # While it waits for approval: what it shows, for the teacher to compare.
    Column("asked_at", Moment, nullable=False),
)

assignments = Table(
    "assignments",
    metadata,
    Column("id", Words(32), primary_key=True),
    Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("title", Words(100), nullable=False),
    Column("content", JSON, nullable=False),  # The whole piece of work. It never changes.
    Column("due", Day),  # Set for homework.
    Column("made_at", Moment, nullable=False),
    Column("only_for", Words),  # Students' ids, with spaces between, unless it is for the whole class.
    Column("closed_at", Moment),  # A test's end for everyone,
    Column("released_at", Moment),  # and when its feedback was released.
    Column("changes", Integer),  # Counts what the teacher does afterwards, so that open pages notice.
)

# Slots that belong to a student and not to a browser, so that they follow the student to another device.
work = Table(
    "work",
    metadata,
    Column("assignment_id", ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True),
    Column("student_id", ForeignKey("students.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("part", Words(120), primary_key=True),
    Column("writes", Integer, nullable=False),
    Column("state", JSON, nullable=False),
    Column("solved_on", Day),
    Column("written_at", Moment, nullable=False),
)

# The teacher's own mark and comment, for one task of one student.
remarks = Table(
    "remarks",
    metadata,
    Column("assignment_id", ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True),
    Column("student_id", ForeignKey("students.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("part", Words(120), primary_key=True),
    Column("points", Float),
    Column("comment", Words, nullable=False),
    Column("answer", Words, nullable=False),  # The one that she read.
    Column("written_at", Moment, nullable=False),
)

# Work that was done elsewhere. Each is kept whole, and what counts of it is also in `work`.
hand_ins = Table(
    "hand_ins",
    metadata,
    Column("assignment_id", ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True),
    Column("student_id", ForeignKey("students.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("digest", Words(64), primary_key=True),  # Of the answers, so that a repeat changes nothing.
    Column("answers", JSON, nullable=False),
    Column("how", Words(200), nullable=False),  # Such as the file's name.
    Column("made_at", Moment, nullable=False),  # By the student's own clock.
    Column("arrived_at", Moment, nullable=False),
)

# The answers that the teacher has put on the projector, as she read them.
exhibits = Table(
    "exhibits",
    metadata,
    Column("assignment_id", ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True),
    Column("student_id", ForeignKey("students.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("part", Words(120), nullable=False),
    Column("answer", Words, nullable=False),
    Column("shown_at", Moment, nullable=False),
)

# A table whose players are on several devices. It has a code and an opener, or else a class and a number.
shared_tables = Table(
    "shared_tables",
    metadata,
    Column("id", Words(32), primary_key=True),
    Column("code", Words(12), unique=True),
    Column("opener", Words(64), index=True),
    Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), index=True),
    Column("number", Integer),
    Column("setup", JSON, nullable=False),
    Column("is_started", Boolean, nullable=False),
    # These two are the lock: a step is stored only by whoever moves them on.
    Column("match_number", Integer, nullable=False),
    Column("step_count", Integer, nullable=False),
    Column("scores", JSON, nullable=False),  # Written with each step, so that standings replay no match.
    Column("moved_at", Moment, nullable=False),
    Column("resumed_at", Moment, nullable=False),  # After a pause, or a time with nobody there.
    Column("opened_at", Moment, nullable=False),
    UniqueConstraint("class_id", "number", name="one_table_a_number"),
)

# A chair with neither an owner nor a student is free until the table starts, and a bot's from then on.
chairs = Table(
    "chairs",
    metadata,
    Column("table_id", ForeignKey("shared_tables.id", ondelete="CASCADE"), primary_key=True),
    Column("place", Integer, primary_key=True, autoincrement=False),
    Column("owner", Words(64), index=True),
    Column("name", Words(100)),  # The owner's. A student's name is only ever in `students`.
    Column("student_id", ForeignKey("students.id", ondelete="SET NULL"), unique=True),
    Column("seen_at", Moment, nullable=False),
    Column("has_stand_in", Boolean, nullable=False),
    Column("ready_at", Moment),  # For the next round, or a rematch.
    UniqueConstraint("table_id", "owner", name="one_chair_a_visitor"),
)

table_steps = Table(
    "table_steps",
    metadata,
    Column("table_id", ForeignKey("shared_tables.id", ondelete="CASCADE"), primary_key=True),
    Column("match_number", Integer, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("step", JSON, nullable=False),
)
