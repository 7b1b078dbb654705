"""A long entry of the journal, such as a round's end with everyone's status, is stored compressed."""

import zlib

PLAIN_UP_TO = 1000  # bytes
LARGEST = 2**24  # a larger one stays plain, so that a small file never unpacks to fill the memory


def packed(json: bytes) -> bytes:
    return zlib.compress(json, 1) if PLAIN_UP_TO < len(json) <= LARGEST else json


def unpacked(stored: bytes | str) -> bytes:
    """Raises ValueError for what cannot be, or would be too large."""
    if not isinstance(stored, bytes):
        return stored.encode()  # as another tool may have left it
    if stored.startswith(b"{"):
        return stored
    unpacker = zlib.decompressobj()
    try:
        json = unpacker.decompress(stored, LARGEST)
    except zlib.error as error:
        raise ValueError(error) from None
    if not unpacker.eof:
        raise ValueError("An entry is cut short, or too large")
    return json
