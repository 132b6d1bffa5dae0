"""The Streamlit app: one file to a page, holding no rule."""
