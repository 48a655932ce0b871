"""Postgres: the private cluster, migrations and one module per subject."""
