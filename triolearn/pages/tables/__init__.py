"""Shared tables, with friends or in a class."""
