"""Keeps the worker's Bokeh document in step with the page's (web/link.js is the other end).

A message is JSON text and a map of the binary buffers that it refers to.
"""

import json
from collections.abc import Callable
from typing import Any, cast

from bokeh.core.serialization import Buffer, Serialized, Serializer
from bokeh.document import Document
from bokeh.document.events import DocumentChangedEvent, DocumentPatchedEvent
from bokeh.events import DocumentReady
from bokeh.io.doc import set_curdoc
from bokeh.model import DataModel, Model
from panel.io.state import state
from panel.viewable import Viewable
from pyodide.ffi import to_js

from . import patches

Send = Callable[[str, str, Any], None]


class Link:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._classes_sent = 0
        self._document = state.curdoc = Document()
        set_curdoc(self._document)
        patches.inline_style_sheets(self._document)

    def show(self, view: Viewable) -> None:
        document = self._document
        document.add_root(view.get_root(document))
        serialized = document.to_json()
        self._post("document", serialized.content, serialized.buffers or [])
        self._new_classes()
        document.on_change(self._changed)
        patches.mark_connected(document)
        document.callbacks.trigger_event(DocumentReady())

    def receive(self, text: str, buffers: Any) -> None:
        data = [Buffer(id, buffer.to_bytes()) for id, buffer in buffers]
        patch = Serialized(json.loads(text), data)
        self._document.apply_json_patch(patch, setter=cast(Any, self))

    def _changed(self, event: DocumentChangedEvent) -> None:
        if not isinstance(event, DocumentPatchedEvent) or cast(object, event.setter) is self:
            return
        if classes := self._new_classes():
            self._post("classes", Serializer(deferred=False).encode(classes), [])
        models = self._document.models
        serializer = Serializer(references=models.synced_references)
        patch = {"events": serializer.encode([event])}
        models.flush_synced(lambda model: not serializer.has_ref(model))
        self._post("patch", patch, serializer.buffers)

    def _new_classes(self) -> list[type]:
        """The data models, one to each kind of JSComponent, that the page has yet to hear of."""
        classes = list(Model.model_class_reverse_map.values())
        new, self._classes_sent = classes[self._classes_sent :], len(classes)
        return [cls for cls in new if issubclass(cls, DataModel)]

    def _post(self, kind: str, content: object, buffers: list[Buffer]) -> None:
        text = json.dumps(content, default=lambda buffer: buffer.ref)
        self._send(kind, text, to_js([[buffer.id, buffer.to_bytes()] for buffer in buffers]))
