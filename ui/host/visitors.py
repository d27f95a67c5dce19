"""Which visitor the running code belongs to, and the files that Streamlit holds for them."""

from pathlib import Path
from typing import cast

from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile


def visitor_id() -> str:
    """The id of the session whose script is running. A reload makes a new one."""
    context = get_script_run_ctx()
    assert context is not None, "only a page's script has a visitor"
    return context.session_id


def current_page() -> str:
    """The script of the page that is being drawn, as `st.page_link` names it."""
    context = get_script_run_ctx()
    assert context is not None, "only a page's script has a page"
    pages = context.pages_manager
    script = Path(pages.get_pages()[pages.current_page_script_hash]["script_path"])
    return script.relative_to(pages.main_script_parent).as_posix()


def in_page_script() -> bool:
    """Whether this thread runs a page's script, and not a queued job."""
    return get_script_run_ctx(suppress_warning=True) is not None


def take_uploads(values: list[object]) -> list[tuple[str, bytes]]:
    """The name and bytes of each file among an uploader's values.

    Streamlit's own copies, which it would keep until the visitor leaves, are dropped.
    """
    context = get_script_run_ctx()
    assert context is not None, "only a page's script has uploads"
    manager = cast(MemoryUploadedFileManager, context.uploaded_file_mgr)
    files = [value for value in values if isinstance(value, UploadedFile)]
    for file in files:
        manager.remove_file(context.session_id, file.file_id)
    return [(file.name, file.getvalue()) for file in files]
