"""Recent results, since a server shows the same bodies at every view.

A result is new until it is asked for a second time, and then it is proven. When the memory is full,
the new ones go. So a pass over a whole table pushes out nothing that the pages use, and making room
costs no bookkeeping at each call.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from sys import getsizeof
from threading import Lock
from typing import Any, TypeVar

MOST_BYTES = 16_000_000
# Past this the oldest proven results go, so that there is always room for new ones.
_MOST_PROVEN = 12_000_000
# A longer source would push out too many others.
_LONGEST_SOURCE = 500_000
# A key, an entry and their share of a dict, beside the texts.
_BYTES_PER_ENTRY = 300

Options = TypeVar("Options", bound=Hashable)
Result = TypeVar("Result")
Key = tuple[object, str, object]
Entry = tuple[Any, int]  # A result, and the bytes that it takes.


class _Memory:
    def __init__(self) -> None:
        self.proven: dict[Key, Entry] = {}
        self.new: dict[Key, Entry] = {}
        self._proven_bytes = self._new_bytes = 0
        # Looking a key up needs no lock. Each change does.
        self._lock = Lock()

    def add(self, key: Key, result: object) -> None:
        size = _BYTES_PER_ENTRY + getsizeof(key[1]) + _bytes_of_options(key[2]) + _bytes_of(result)
        if size > MOST_BYTES - _MOST_PROVEN:
            return
        with self._lock:
            if self._proven_bytes + self._new_bytes + size > MOST_BYTES:
                self.new, self._new_bytes = {}, 0
            self.new[key] = (result, size)
            self._new_bytes += size

    def prove(self, key: Key) -> None:
        with self._lock:
            entry = self.new.pop(key, None)
            if entry is None or key in self.proven:
                return
            self.proven[key] = entry
            self._new_bytes -= entry[1]
            self._proven_bytes += entry[1]
            if self._proven_bytes > _MOST_PROVEN:
                for old in list(self.proven):
                    self._proven_bytes -= self.proven.pop(old)[1]
                    if self._proven_bytes <= _MOST_PROVEN * 3 // 4:
                        break

    def clear(self) -> None:
        with self._lock:
            self.proven, self.new = {}, {}
            self._proven_bytes = self._new_bytes = 0


_memory = _Memory()
forget = _memory.clear


def remembered(work: Callable[[str, Options], Result]) -> Callable[[str, Options], Result]:
    """For a function of a source and its checked options. Its result must be immutable."""

    @wraps(work)
    def recall(source: str, options: Options) -> Result:
        if len(source) > _LONGEST_SOURCE:
            return work(source, options)
        key = (work, source, options)
        entry = _memory.proven.get(key)
        if entry is None:
            entry = _memory.new.get(key)
            if entry is None:
                result = work(source, options)
                _memory.add(key, result)
                return result
            _memory.prove(key)
        return entry[0]  # type: ignore[no-any-return]

    return recall


def _bytes_of(value: object) -> int:
    size = getsizeof(value)
    if isinstance(value, tuple | frozenset):
        size += sum(map(_bytes_of, value))
    return size


# Each entry counts its options, since it may hold a copy of its own. They seldom change.
_bytes_of_options = lru_cache(maxsize=16)(_bytes_of)
