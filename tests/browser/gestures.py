"""Pasting and dropping through the browser's own clipboard and drags."""

import base64


def paste(page, kind, data):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate(
        """([type, text]) => {
            const blob = new Blob([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], { type });
            return navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
        }""",
        [kind, base64.b64encode(data).decode()],
    )
    page.keyboard.press("ControlOrMeta+V")


def drop_at(target, *paths, link=None, offset=(9, 9)):
    """As from a file manager, or from another tab. `offset` counts from the top left corner."""
    target.scroll_into_view_if_needed()
    page, box = target.page, target.bounding_box()
    items = [{"mimeType": "text/uri-list", "data": link}] if link else []
    data = {"items": items, "files": list(map(str, paths)), "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        event = {"type": step, "x": box["x"] + offset[0], "y": box["y"] + offset[1], "data": data}
        session.send("Input.dispatchDragEvent", event)


def drop_on_heading(page, *paths, link=None):
    drop_at(page.get_by_role("heading", level=1), *paths, link=link)
