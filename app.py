"""Run with: streamlit run app.py"""

import streamlit as st

from triolearn.web import cookies, server

app = st.App(server.draw_page, lifespan=server.lifespan, routes=[cookies.route], middleware=[cookies.renewal])

if __name__ == "__main__":  # As Streamlit's AppTest runs it.
    server.draw_page()
