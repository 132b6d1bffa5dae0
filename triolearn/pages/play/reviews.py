"""What is stored of a visitor's review, so that it outlasts a refresh."""

from triolearn.pages.visitor import Visitor
from triolearn.play.review.bookmark import Setting
from triolearn.play.review.uploaded_match import UploadedMatch


def bookmarks(visitor: Visitor) -> Setting:
    return visitor.setting("review")


def uploaded_match(visitor: Visitor) -> UploadedMatch:
    return UploadedMatch(visitor.setting("reviewed_file"), bookmarks(visitor), visitor.host.thinker)
