"""Bytes as they are saved, and files that are not text."""

import pytest

from wordtrail.bridge.reading import ENCODINGS, read
from wordtrail.errors import MAX_BYTES, InputError
from wordtrail.reading import decode

TEXT = "café\nforêt"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_decides(encoding):
    data = f"\ufeff{TEXT}".encode(encoding)
    assert decode(data) == decode(data, "cp1251") == TEXT


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le"])
def test_other_encodings_are_never_guessed(encoding):
    with pytest.raises(InputError, match=r"not UTF-8.*--encoding"):
        decode(TEXT.encode(encoding))
    assert decode(TEXT.encode(encoding), encoding) == decode(TEXT.encode()) == TEXT


@pytest.mark.parametrize("name", ["klingon", "hex"])
def test_an_unknown_encoding_is_named(name):
    with pytest.raises(InputError, match=f"no encoding “{name}”"):
        decode(b"cat", name)


def test_the_page_is_offered_each_encoding_with_a_sample():
    data = "кот\nмир, дом".encode("cp1251")
    question = read(data, "boggle")["question"]
    assert question["code"] == "encoding"
    assert {choice["args"]["encoding"] for choice in question["choices"]} <= set(ENCODINGS)
    (choice,) = [choice for choice in question["choices"] if choice["sample"] == "кот мир, дом"]
    reading = read(data, "boggle", kind="words", **choice["args"])
    assert reading["list"]["words"] == ["кот", "мир", "дом"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"%PDF-1.7\n1 0 obj", "a PDF: open it"),
        (b"PK\3\4\x14\0[Content_Types].xml\xff word/document.xml", "word processor's document"),
        (b"{\\rtf1\\ansi cat}", "word processor's document"),
        (b"PK\3\4\x14\0[Content_Types].xml\xff xl/workbook.xml", "spreadsheet: copy its cells"),
        (b"PK\3\4\x14\0words.txt", "archive"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Word or Excel"),
        (b"\x89PNG\r\n", "a picture"),
        (b"\xff\xd8\xff\xe0", "a picture"),
        (b"\n<!DOCTYPE html>\n<p>cat", "web page"),
        (b" https://example.com/puzzles/12\n", "web address"),
        (b"\x7fELF\0\0\xff", "not a text file"),
    ],
)
def test_what_is_not_text_is_named(data, message):
    with pytest.raises(InputError, match=message):
        read(data, "boggle")


def test_too_many_bytes_are_refused():
    with pytest.raises(InputError, match="100 MB"):
        decode(bytes(MAX_BYTES + 1))
