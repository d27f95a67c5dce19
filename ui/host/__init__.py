"""The server, and every use of Streamlit's private API."""
