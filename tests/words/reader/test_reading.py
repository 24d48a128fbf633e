"""Files: their encodings, their columns, and those that are not word lists."""

import pytest

from wordgames import WordGamesError, read_words
from wordgames.words.reader import MAX_FILE_BYTES
from wordgames.words.reader.collector import MAX_CELLS, MAX_WORDS
from wordgames.words.reader.rows import SAMPLE


@pytest.fixture
def read(tmp_path):
    def read_bytes(data, **options):
        path = tmp_path / "list.txt"
        path.write_bytes(data)
        return read_words(path, **options)

    return read_bytes


def texts(words):
    return [entry.text for entry in words]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("words", [["café", "dog"], ["кошка", "ёж"]])
def test_unicode_needs_no_flag(read, encoding, words):
    assert texts(read("\r\n".join(words).encode(encoding))) == words


@pytest.mark.parametrize(
    ("encoding", "line"),
    [
        ("cp1252", "crème élève garçon cœur"),
        ("cp1252", "año niño árbol"),
        ("cp1252", "year año child niño"),
        ("cp1252", "cat café dog"),
        ("cp1252", "Straße Bär Öl"),
        ("cp1252", "don’t café piñata"),
        ("cp1252", "l’école aujourd’hui"),
        ("cp1252", "maçã coração"),
        ("cp1254", "ışık dağ çiçek İzmir"),
        ("cp1254", "kuş yağmur çiçek"),
        ("cp1250", "żółw gęś koń"),
        ("cp1250", "kočka kůň řeka"),
        ("cp1251", "кошка собака Москва"),
        ("cp1253", "γάτα σκύλος ήλιος"),
        ("cp1255", "חתול כלב סוס"),
        ("cp1256", "قطة كلب حصان"),
        ("cp1257", "žąsis katė ąžuolas"),
        ("mac-roman", "café élève garçon"),
        ("cp850", "Bär Tür Straße"),
    ],
)
def test_a_code_page_is_guessed_and_named(read, encoding, line):
    words = read("\n".join(line.split()).encode(encoding))
    assert texts(words) == line.split()
    assert encoding in words.notes[0]
    assert "--encoding" in words.notes[0]


@pytest.mark.parametrize(
    ("encoding", "word"), [("cp1254", "şeker"), ("shift_jis", "ねこ"), ("gbk", "老虎")]
)
def test_the_flag_settles_an_encoding_that_cannot_be_guessed(read, encoding, word):
    assert "--encoding" in read(word.encode(encoding)).notes[0]
    assert texts(read(word.encode(encoding), encoding=encoding)) == [word]


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("klingon", "no encoding called"), ("hex", "no encoding called"), ("utf-8", "not valid")],
)
def test_a_wrong_encoding_is_refused(read, encoding, cause):
    with pytest.raises(WordGamesError, match=cause):
        read(b"caf\xe9", encoding=encoding)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7\ncat", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"\.xls or \.doc"),
        (b"{\\rtf1\\ansi cat}", "rich text"),
        (b"<!DOCTYPE html><p>cat", "web page"),
        (b"\x89PNG\r\n", "picture"),
        (bytes(range(256)), "not a text file"),
        (b"", "no words"),
    ],
)
def test_other_files_are_refused_by_name(read, data, cause):
    with pytest.raises(WordGamesError, match=rf"list\.txt: .*{cause}"):
        read(data)


@pytest.mark.parametrize("path", ["no-such-file.txt", ".", "", "a\0b", None, 3])
def test_a_bad_path_is_refused(path):
    with pytest.raises(WordGamesError):
        read_words(path)


@pytest.mark.parametrize("column", ["Spanish", "spanish", "2", 2, "B"])
def test_a_column_is_chosen_by_name_number_or_letter(read, column):
    words = read(b"English,Spanish\ncat,gato\ndog,perro", column=column)
    assert [(entry.text, entry.clue) for entry in words] == [("gato", "cat"), ("perro", "dog")]


@pytest.mark.parametrize(
    ("data", "column", "expected"),
    [
        (b"cat,gato\ndog,perro", "all", ["cat", "gato", "dog", "perro"]),
        (b"cat,gato\ndog,perro", 1, ["cat", "dog"]),
        (b"word\ncat\ndog", "word", ["cat", "dog"]),
        (b"great white shark\nbig brown bear", 1, ["great white shark", "big brown bear"]),
        (b"happy: glad, merry\nbig: large, huge", 1, ["happy", "big"]),
        (b"Pets: cat, dog\nBirds: hen, owl", 1, ["Pets", "Birds"]),
        (b"Pets: cat, dog\nBirds: hen, owl", "all", ["cat", "dog", "hen", "owl"]),
        (b"Monday: cat\nTuesday: dog", "all", ["Monday", "cat", "Tuesday", "dog"]),
        (b"pets,birds\ncat,hen\ndog,", "birds", ["hen"]),
    ],
)
def test_the_column_flag_settles_a_guess(read, data, column, expected):
    assert texts(read(data, column=column)) == expected


@pytest.mark.parametrize("column", ["French", 3, 0])
def test_a_missing_column_lists_the_choices(read, column):
    with pytest.raises(WordGamesError, match='"English", "Spanish"'):
        read(b"English,Spanish\ncat,gato", column=column)


@pytest.mark.parametrize(
    ("piece", "count", "cause"),
    [
        (b"a\n", MAX_WORDS + 1, "lines"),
        (b"a,", MAX_CELLS + 1, "cells"),
        (b"a", MAX_FILE_BYTES + 1, "MB"),
    ],
)
def test_a_list_beyond_the_limits_is_refused(read, piece, count, cause):
    with pytest.raises(WordGamesError, match=cause):
        read(piece * count)


@pytest.mark.parametrize(
    ("name", "text", "expected", "notes"),
    [
        ("trip.txt", "Jungle\nApe\nVine", ["Jungle", "Ape", "Vine"], 0),
        ("trip.csv", "word\nape\nvine", ["ape", "vine"], 1),
        ("trip.csv", "Word\nApe\nVine", ["Ape", "Vine"], 1),
        ("trip.txt", "word\nape\nvine", ["word", "ape", "vine"], 1),
        ("words.csv", "words\nape\nvine", ["words", "ape", "vine"], 1),
    ],
)
def test_the_name_of_the_file_bears_on_its_first_word(tmp_path, name, text, expected, notes):
    (tmp_path / name).write_text(text, encoding="utf-8")
    words = read_words(tmp_path / name)
    assert (texts(words), len(words.notes)) == (expected, notes)


def test_words_beyond_the_sampled_rows_and_columns_are_kept(read):
    words = [f"w{number}x" for number in range(SAMPLE * 3)]
    for separator in "\n", ",", " ":
        assert texts(read(separator.join(words).encode())) == words
