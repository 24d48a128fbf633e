"""From the bytes of a file to its text."""

import codecs
import re
from contextlib import suppress

from wordgames.errors import WordGamesError
from wordgames.words.reader.codepages import WESTERN, guess_code_page
from wordgames.words.reader.options import option

# UTF-32 comes first, because its mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_OTHER_FORMATS = {
    rb"%PDF-": "a PDF",
    rb"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or one with a password",
    rb"\{\\rtf": "rich text (.rtf)",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|\?xml|html|table|body|head|ul|ol)\b": "a web page or XML",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture",
    rb"\x1f\x8b": "a compressed file",
}
_SNIFFED_BYTES = 4096
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19]")
# What UTF-8 looks like once a program has opened it as Western text and saved it again.
_GARBLED = re.compile(r"[ÃÅÄÐÑ][\xa0-\xbf€‚ƒ„…†‡ˆ‰‹‘“”•˜™›œŸ]|â€|ï»¿")


def not_a_list(kind: str) -> WordGamesError:
    """Return the refusal for a kind of file that words are not read from."""
    return WordGamesError(
        f"This is {kind}, which cannot be read as a word list. "
        "Save or paste the words into a .txt, .csv or .xlsx file."
    )


def decode(data: bytes, encoding: str | None) -> tuple[str, list[str]]:
    """Return the text of a file, and notes on what was guessed."""
    for signature, kind in _OTHER_FORMATS.items():
        if re.match(signature, data):
            raise not_a_list(kind)
    marked = (name for mark, name in _BYTE_ORDER_MARKS.items() if data.startswith(mark))
    named = next(marked, None) or encoding or _unmarked_utf16(data)
    if named:
        text, notes = _decode_as(data, named), list[str]()
    else:
        _refuse_binary(data.decode("latin-1"))
        text, notes = _decode_unnamed(data)
    _refuse_binary(text)
    if not encoding and _GARBLED.search(text):
        with suppress(UnicodeError):
            text = text.lstrip("\ufeff").encode(WESTERN).decode("utf-8")
        notes.append(_garbled_note(text))
    return text, notes


def _garbled_note(text: str) -> str:
    if garbled := _GARBLED.search(text):
        return f'Some letters look garbled, such as "{garbled[0]}". Check them in the file.'
    return 'Mended letters that an earlier save had garbled, as in "Ã©" for "é".'


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError:
        other = "utf-8" if encoding == WESTERN else WESTERN
        raise WordGamesError(
            f"The text is not valid {encoding}. Save it again as UTF-8, "
            f"or name another encoding, such as {option('encoding', other)}."
        ) from None
    except (LookupError, TypeError, ValueError):
        raise WordGamesError(
            f"There is no encoding called {encoding!r}. "
            f"Try {option('encoding', 'utf-8', 'utf-16', WESTERN)}."
        ) from None


def _decode_unnamed(data: bytes) -> tuple[str, list[str]]:
    try:
        return data.decode("utf-8"), []
    except UnicodeDecodeError:
        page, note = guess_code_page(data)
        return data.decode(page), [note]


def _unmarked_utf16(data: bytes) -> str | None:
    """Recognise UTF-16 with no mark by its zero bytes, which fall on every second place."""
    start = data[:_SNIFFED_BYTES]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    # One alphabet uses few values for that byte: zero for spaces, and one or two for letters.
    few = 4
    if odd > even and len(set(start[1::2])) <= few:
        return "utf-16-le"
    if even > odd and len(set(start[0::2])) <= few:
        return "utf-16-be"
    return None


def _refuse_binary(text: str) -> None:
    if _CONTROL_CHARACTER.search(text.rstrip("\0")):
        raise WordGamesError(
            "This is not a text file. Save the words as .txt, .csv or .xlsx, "
            f"or if it is text, name its encoding, such as {option('encoding', 'utf-16')}."
        )
