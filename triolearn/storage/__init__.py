"""What outlives the process: SQLAlchemy Core, with Alembic migrations. It stores JSON, and knows no rule."""
