"""The server process that `splicecore.serve` starts: `streamlit run app.py`, prepared first."""

import sys

from streamlit.web import cli

from splicecore.paths import ROOT
from ui.adjustments import adjust_streamlit

if __name__ == "__main__":
    adjust_streamlit()
    cli.main(["run", str(ROOT / "app.py"), *sys.argv[1:]], prog_name="streamlit")
