"""What is stored of this visitor's review, so that it outlasts a refresh."""

import streamlit as st

from triolearn.play.review.uploaded_match import UploadedMatch
from triolearn.storage.settings import SavedSetting
from triolearn.web import visitor
from triolearn.web.workers import shared_workers


def bookmarks() -> SavedSetting:
    return _setting("review")


def uploaded_match() -> UploadedMatch:
    return UploadedMatch(_setting("reviewed_file"), bookmarks(), shared_workers())


def _setting(name: str) -> SavedSetting:
    return SavedSetting(visitor.database(), st.session_state["token"], name)
