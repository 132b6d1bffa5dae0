"""Lesson 1: Find every tile."""
