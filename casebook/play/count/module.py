"""The compiled module: through wasmtime on the desktop, and on the browser's own engine in Pyodide."""

import atexit
import sys
import threading
from functools import cache
from pathlib import Path
from typing import Any

_FILE = Path(__file__).with_name("count.wasm")
_ANSWER = 28
"""Its length in bytes."""


class _InWasmtime:
    def __init__(self) -> None:
        import wasmtime

        engine, module = _compiled()
        self._store = wasmtime.Store(engine)
        exports: Any = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._functions = {name: exports[name] for name in ("count", "considered", "solve")}
        # The engine is told never to move a memory, so the view outlasts its growth.
        desk = exports["memory"].get_buffer_ptr(self._store, offset=exports["desk"](self._store), size=256)
        self._desk = memoryview(desk).cast("B")

    def ask(self, function: str, question: bytes) -> bytes:
        self._desk[: len(question)] = question
        self._functions[function](self._store)
        return bytes(self._desk[:_ANSWER])


@cache
def _compiled() -> tuple[Any, Any]:
    import wasmtime

    config = wasmtime.Config()
    config.memory_may_move = False
    # A pool of compiler threads would not survive a fork.
    config.parallel_compilation = False
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, _FILE.read_bytes())


class _InTheBrowser:
    def __init__(self) -> None:
        import js  # type: ignore[import-not-found]

        code = js.Uint8Array.new(_FILE.stat().st_size)
        code.assign(_FILE.read_bytes())
        self._bytes = js.Uint8Array
        self._exports = js.WebAssembly.Instance.new(js.WebAssembly.Module.new(code)).exports
        self._functions = {name: getattr(self._exports, name) for name in ("count", "considered", "solve")}
        self._question: Any = None
        self._answer: Any = None

    def ask(self, function: str, question: bytes) -> bytes:
        if self._question is None:
            self._look(len(question))
        self._question.assign(question)
        self._functions[function]()
        if not self._answer.length:
            # The memory has grown, which empties every view of it.
            self._look(len(question))
        answer: bytes = self._answer.to_bytes()
        return answer

    def _look(self, length: int) -> None:
        memory, desk = self._exports.memory.buffer, self._exports.desk()
        self._question, self._answer = (self._bytes.new(memory, desk, n) for n in (length, _ANSWER))


class _OnThisThread(threading.local):
    """A store belongs to one thread, and its tables to whoever asked last."""

    instance: _InWasmtime | _InTheBrowser | None = None
    asker: object = None


_here = _OnThisThread()


@atexit.register
def _release() -> None:
    """wasmtime cannot free its objects once Python has begun to take its modules down."""
    _here.instance = None
    _compiled.cache_clear()


def ask(function: str, asker: object, question: bytes) -> bytes:
    """A new asker starts with empty tables, so that no ruling costs less for coming after another."""
    if _here.instance is None:
        _here.instance = _InTheBrowser() if sys.platform == "emscripten" else _InWasmtime()
    fresh = b"\0\0\0\0" if _here.asker is asker else b"\1\0\0\0"
    _here.asker = asker
    return _here.instance.ask(function, fresh + question)
