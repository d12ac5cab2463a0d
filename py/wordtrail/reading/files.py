"""Bytes to text. Nothing is guessed: other encodings are asked for, and other files are named."""

import re

from wordtrail.errors import InputError, quoted
from wordtrail.reading.text import check_length

_COPY = "open it, then copy its text or save it as plain text"
_PICTURE = rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0...ftyp(?:hei|avif|mif)|II\*\0|MM\0\*"
_NOT_TEXT = {
    rb"%PDF-": "a PDF: open it and copy its text, or give the page a screenshot of it",
    rb"PK\x03.*?(?:word/doc|opendocument\.text)|\{\\rtf": f"a word processor's document: {_COPY}",
    rb"PK\x03.*?(?:xl/work|opendocument\.spread)": "a spreadsheet: copy its cells, or save as CSV",
    rb"PK\x03|\x1f\x8b": "a compressed archive: unpack it, and give the text file in it",
    rb"\xd0\xcf\x11\xe0": f"a Word or Excel file: {_COPY}",
    rb"(?i:\s*+<(?:!doctype )?html)": f"a web page: {_COPY}",
    _PICTURE: "a picture: open it as a file on the Wordtrail page, or type its letters",
}


class UnknownEncoding(InputError):
    """The bytes are not text in the encoding that was tried."""


def decode(data: bytes, encoding: str | None = None) -> str:
    """A byte-order mark decides, or else `encoding`, or else it is UTF-8."""
    check_length(len(data))
    for signature, what in _NOT_TEXT.items():
        if re.match(signature, data, re.DOTALL):
            raise InputError(f"This is {what}.")
    marked = {b"\xff\xfe": "UTF-16", b"\xfe\xff": "UTF-16", b"\xef\xbb": "UTF-8"}.get(data[:2])
    name = marked or encoding or "UTF-8"
    try:
        if "\0" not in (text := data.decode(name)):
            return text.removeprefix("\ufeff")
    except LookupError:
        raise InputError(f"There is no encoding {quoted(name)}: try windows-1252.") from None
    except UnicodeError:
        pass
    cure = "name its encoding, as in --encoding windows-1252, or save it as UTF-8"
    raise UnknownEncoding(f"The text is not {name}: {cure}.")
