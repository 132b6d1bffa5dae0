"""Lesson 8: Is it worth drawing?"""
