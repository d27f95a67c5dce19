"""A visitor without a browser: it speaks Streamlit's protocol, so twenty cost next to nothing."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urljoin

import requests
from streamlit.components.v2.bidi_component.main import _make_trigger_id
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.Element_pb2 import Element
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.sync.client import ClientConnection, connect

_PATIENCE_SECONDS = 600
_VISIT = "unseen_visit"
_RERUNNING = ForwardMsg.FINISHED_EARLY_FOR_RERUN


class Visitor:
    def __init__(self, url: str, socket: ClientConnection, http: requests.Session) -> None:
        self._url, self._socket, self._http = url, socket, http
        self._session_id = self._page = ""
        self._screen: dict[tuple[int, ...], Element] = {}
        self.has_waited = False
        """Whether a page has shown this visitor a place in the queue."""

    def open(self, page: str = "") -> None:
        self._page = page
        self._run([])

    @property
    def memo(self) -> Any:
        """What a browser's tab would remember of this visitor's work."""
        return self.component_data(_VISIT)["memo"]

    def come_back(self, memo: Any) -> None:
        """Claim the work of an earlier visit, as a tab does after a reload."""
        events = [{"event": "claim", "value": {"id": "1", "hasLeft": True, "memo": memo}}]
        trigger = _make_trigger_id(self._component(_VISIT).id, "events")
        self._run([WidgetState(id=trigger, json_trigger_value=json.dumps(events))])

    def upload(self, name: str, data: bytes) -> None:
        request = BackMsg()
        request.file_urls_request.session_id = self._session_id
        request.file_urls_request.file_names.append(name)
        self._socket.send(request.SerializeToString())
        while not (message := self._receive()).HasField("file_urls_response"):
            pass
        urls = message.file_urls_response.file_urls[0]
        self._http.get(f"{self._url}/_stcore/health").raise_for_status()  # Sets the cookie.
        self._http.put(
            urljoin(f"{self._url}/", urls.upload_url.lstrip("/")),
            files={"file": (name, data)},
            headers={"X-Xsrftoken": self._http.cookies["_streamlit_xsrf"] or ""},
        ).raise_for_status()
        state = WidgetState(id=self.elements("file_uploader")[0].id)
        state.file_uploader_state_value.uploaded_file_info.add(
            name=name, size=len(data), file_id=urls.file_id, file_urls=urls
        )
        self._run([state])

    def press(self, label: str, **numbers: int) -> None:
        """Fill in the number fields of these names, and press a button."""
        (button,) = (button for button in self.elements("button") if button.label == label)
        states = [
            WidgetState(id=field.id, double_value=numbers[field.label.lower()])
            for field in self.elements("number_input")
            if field.label.lower() in numbers
        ]
        self._run([*states, WidgetState(id=button.id, trigger_value=True)])

    def elements(self, kind: str) -> list[Any]:
        on_screen = (self._screen[place] for place in sorted(self._screen))
        return [getattr(element, kind) for element in on_screen if element.HasField(kind)]  # type: ignore[arg-type]

    def component_data(self, key: str) -> Any:
        """What the page sent to the component whose key contains `key`."""
        return json.loads(self._component(key).json)

    def _component(self, key: str) -> Any:
        (component,) = (each for each in self.elements("bidi_component") if key in each.id)
        return component

    def _run(self, states: list[WidgetState]) -> None:
        request = BackMsg()
        request.rerun_script.page_name = self._page
        request.rerun_script.widget_states.widgets.extend(states)
        self._socket.send(request.SerializeToString())
        while True:
            message = self._receive()
            if message.HasField("new_session"):
                self._session_id = message.new_session.initialize.session_id
                self._screen.clear()
            elif message.delta.HasField("new_element"):
                element = message.delta.new_element
                self._screen[tuple(message.metadata.delta_path)] = element
                self.has_waited |= "Waiting for your turn" in element.html.body
            elif message.HasField("script_finished") and message.script_finished != _RERUNNING:
                break
        if self.elements("exception"):
            raise RuntimeError(f"The page {self._page!r} failed: see the server's log.")

    def _receive(self) -> ForwardMsg:
        message = ForwardMsg()
        message.ParseFromString(self._socket.recv(_PATIENCE_SECONDS, decode=False))
        return message


@contextmanager
def visit(url: str) -> Iterator[Visitor]:
    """A new visitor on the Home page, who closes the tab at the end of the block."""
    stream = f"{url.replace('http', 'ws', 1)}/_stcore/stream"
    with (
        connect(stream, proxy=None, max_size=None, open_timeout=60, ping_interval=None) as socket,
        requests.Session() as http,
    ):
        http.trust_env = False
        visitor = Visitor(url, socket, http)
        visitor.open()
        yield visitor
