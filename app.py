"""Run with: streamlit run app.py"""

from triolearn.web.site import main

if __name__ == "__main__":
    main()
