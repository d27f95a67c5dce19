"""The server process that `splicecore.cli.serve` starts: `streamlit run app.py`, prepared first."""

import sys

from streamlit.web import cli

from splicecore.base.paths import ROOT
from ui.host.patches import adjust_streamlit

if __name__ == "__main__":
    adjust_streamlit()
    cli.main(["run", str(ROOT / "app.py"), *sys.argv[1:]], prog_name="streamlit")
