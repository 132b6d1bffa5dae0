"""Run with: streamlit run app.py"""

import streamlit as st

from triolearn.web import channel, cookies, server
from triolearn.web.sign_in import ticket

app = st.App(
    server.draw_page,
    lifespan=server.lifespan,
    routes=[channel.route, cookies.route, server.fonts, ticket.route],
    middleware=[cookies.renewal],
)

if __name__ == "__main__":  # As Streamlit's AppTest runs it.
    server.draw_page()
