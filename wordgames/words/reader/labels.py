"""What a piece of text looks like: the name of a list or a column, a clue, or a list of words."""

import re
from collections.abc import Iterable


def _names(text: str) -> frozenset[str]:
    return frozenset(name.strip() for name in text.split(","))


# The usual names of columns, by what the column holds.
_LABELS = {
    "word": """
        word, words, term, terms, vocab, vocabulary, answer, answers, keyword, keywords, key
        words, key term, phrase, phrases, entry, headword, lemma, solution, spelling, spellings,
        front, spelling words, word list, wordlist, word phrase, word or phrase, wort, wörter,
        begriff, mot, mots, palabra, palabras, vocabulario, vocabulaire, palavra, palavras,
        parola, parole, woord, woorden, ord, kelime, kelimeler, sözcük, słowo, slovo, слово,
        слова, λέξη, 单词, 単語, 단어""",
    "clue": """
        clue, clues, hint, hints, definition, definitions, def, meaning, meanings, description,
        question, translation, explanation, fact, synonym, back, hinweis, bedeutung, erklärung,
        indice, définition, pista, definición, significado, dica, definição, definizione,
        betekenis, ipucu, anlam, подсказка, значение, определение, перевод, 释义, 意味, 뜻""",
    "theme": """
        category, theme, topic, title, group, subject, kategorie, thema, catégorie, thème,
        categoría, categoria, tema, kategori, категория, тема""",
    "detail": """
        #, id, no, nr, num, number, index, rank, level, difficulty, grade, week, unit, lesson,
        length, letters, count, frequency, points, score, part of speech, pos, type, example,
        sentence, example sentence, note, notes, comment, comments, date, page, source,
        syllables, tags, image, picture, audio, student, pupil, timestamp, class, teacher,
        author, instructions, directions, total, test, reminder, homework, pattern, version,
        language, pronunciation""",
    "thing": """
        name, item, thing, animal, country, capital, city, state, element, symbol, noun, verb,
        adjective""",
    "language": """
        english, spanish, french, german, italian, portuguese, dutch, turkish, russian, greek,
        polish, latin, chinese, japanese, korean, arabic, español, inglés, français, anglais,
        deutsch, englisch, en, es, fr, de, ru, ja, zh, ko, th""",
}
_KINDS = {name: kind for kind, names in _LABELS.items() for name in _names(names)}
_CATEGORIES = _names("""
    animals, pets, birds, insects, mammals, reptiles, fruit, fruits, vegetables, food, foods,
    drinks, colors, colours, shapes, numbers, countries, cities, states, capitals, places, planets,
    sports, games, toys, jobs, clothes, clothing, vehicles, transport, plants, flowers, trees,
    instruments, months, days, seasons, holidays, feelings, emotions, parts, objects, things,
    nouns, verbs, adjectives, adverbs, names, movies, weather, space, science, nature, music,
    school, ocean, body, easy, medium, hard, bonus, challenge
""")
_LINKING_WORDS = _names("""
    a, an, the, of, in, on, at, to, for, with, and, or, is, it, that, your, you, my, de, la, le,
    el, der, die, das
""")
_NUMBERED_PART = re.compile(
    r"(?i)\b(?:week|unit|lesson|list|grade|year|chapter|level|set|group|part|page|term|class|day"
    r"|module|session|table|liste|woche|lektion|semaine|unité|leçon|lista|semana|unidad|lección"
    r"|ünite|урок)(?:\s*#?\d+|\s(?:(?-i:[A-H])|[a-h]$|one|two|three|four|five))\b"
    r"|\b\d+(?:(?:st|nd|rd|th) grade|[- ]letters?)\b"
)
_NAMES_A_LIST = re.compile(
    r"(?i)\b(?:words|vocab|vocabulary|spellings?|word ?(?:list|search|bank)|list|hangman"
    r"|wörter|wortliste|lernwörter|mots|palabras|vocabulaire|vocabulario|palavras|woorden|слова)\b"
)
_NOT_IN_A_LABEL = re.compile(r'\(.*\)|[\d_/*:."]')
_LONGEST_LABEL = 100  # characters
USUAL_PHRASE = 2  # words, as in "polar bear"
LOWER, CAPITAL, UPPER = range(3)


def _bare(text: str) -> str:
    return " ".join(_NOT_IN_A_LABEL.sub(" ", text[:_LONGEST_LABEL].lower()).split())


def kind_of(name: object) -> str:
    """Return what a column or field of this name holds, or "" if it is not a usual name.

    >>> kind_of("Sight word"), kind_of("Meaning in context"), kind_of("Part_of_Speech")
    ('word', 'clue', 'detail')
    """
    bare = _bare(str(name))
    first, _, rest = bare.partition(" ")
    if rest == "word":
        return "language" if _KINDS.get(first) == "language" else "word"
    return "clue" if _KINDS.get(first) == "clue" else _KINDS.get(bare, "")


def is_numbered_part(text: str) -> bool:
    """Return True if the text names a part of a course, such as "Week 3"."""
    return _NUMBERED_PART.search(text) is not None


def is_list_name(text: str) -> bool:
    """Return True for a phrase that names a list, such as "My spelling words" or "Week 3"."""
    return is_numbered_part(text) or (" " in text and _NAMES_A_LIST.search(text) is not None)


def is_group_name(text: str) -> bool:
    """Return True for a usual name of a group of words: "Farm animals", "Words", "Week 3"."""
    name = _bare(text)
    named = name.rpartition(" ")[2] in _CATEGORIES and not name.endswith("united states")
    return named or name in ("words", "vocabulary") or is_list_name(text)


def has_linking_word(text: str) -> bool:
    """Return True if the text has a small word, such as "of", that ties a phrase together."""
    return not _LINKING_WORDS.isdisjoint(text.lower().split())


def reads_as_clue(text: str) -> bool:
    """Return True for a text that is more like a clue than a word or a name."""
    return len(text.split()) > USUAL_PHRASE or text.lower().startswith(("a ", "an ", "it ", "to "))


def is_list(text: str) -> bool:
    """Return True for "cat, dog, hen", and False for "a small, furry pet"."""
    items = [item.strip().removeprefix("and ") for item in text.split(",")]
    wording = " " in items[0] and has_linking_word(items[0])
    return len(items) > 1 and not wording and most(" " not in item for item in items)


def case_of(text: str) -> int:
    """Return LOWER, CAPITAL or UPPER. A heading tends to rank above its words."""
    if text.isupper() and len(text) > 1:
        return UPPER
    return CAPITAL if text[:1].isupper() else LOWER


def share(facts: Iterable[object]) -> float:
    """Return the fraction of the facts that are true, or 0 if there are none."""
    truths = [bool(fact) for fact in facts]
    return sum(truths) / len(truths) if truths else 0


def most(facts: Iterable[object]) -> bool:
    """Return True if more than half of the facts are true."""
    return share(facts) > 1 / 2
