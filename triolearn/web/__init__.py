"""The Streamlit host: the server and its frame here, and a folder for each feature's pages. It holds no rule."""
