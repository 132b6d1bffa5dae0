"""What this server lends to every page, in Streamlit's runs and on the channel alike."""

from functools import cache
from threading import Lock

import streamlit as st
from sqlalchemy import Engine

from triolearn.network import is_only_here
from triolearn.pages.visitor import Host
from triolearn.storage.database import open_database
from triolearn.storage.watching.other_processes import listen
from triolearn.web.workers import shared_workers

_opening = Lock()


@cache
def _opened() -> Engine:
    listen(engine := open_database())
    return engine


def database() -> Engine:
    with _opening:
        return _opened()


@cache
def shared_host() -> Host:
    return Host(database, shared_workers(), is_only_here(st.get_option("server.address")))
