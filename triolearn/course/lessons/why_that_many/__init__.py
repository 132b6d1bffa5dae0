"""Lesson 2: Why 56?"""
