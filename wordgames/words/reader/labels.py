"""The words with which people label a list and its columns."""

import re

from wordgames.words.reader.limits import MAX_WORD_LENGTH


def _names(text: str) -> frozenset[str]:
    return frozenset(name.strip() for name in text.split(","))


WORD_LABELS = _names("""
    word, words, term, terms, vocab, vocabulary, answer, answers, keyword, keywords, key word,
    key words, key term, phrase, phrases, entry, headword, lemma, solution, spelling, spellings,
    spelling word, spelling words, vocabulary word, vocab word, word list, wordlist, target word,
    sight word, word phrase, word or phrase, front, wort, wörter, begriff, mot, mots, palabra,
    palabras, vocabulario, vocabulaire, palavra, palavras, parola, parole, woord, woorden, ord,
    kelime, kelimeler, sözcük, słowo, slovo, слово, слова, λέξη, 单词, 単語, 단어
""")
CLUE_LABELS = _names("""
    clue, clues, hint, hints, definition, definitions, meaning, meanings, description, question,
    translation, explanation, fact, synonym, back, hinweis, bedeutung, erklärung, indice,
    définition, pista, definición, significado, dica, definição, definizione, betekenis,
    ipucu, anlam, подсказка, значение, определение, перевод, 释义, 意味, 뜻
""")
THEME_LABELS = _names("""
    category, theme, topic, group, subject, kategorie, thema, catégorie, thème, categoría,
    categoria, tema, kategori, категория, тема
""")
OTHER_LABELS = _names("""
    #, id, no, nr, num, number, index, rank, level, difficulty, grade, week, unit, lesson, length,
    letters, count, frequency, points, score, part of speech, pos, type, example, sentence,
    example sentence, note, notes, comment, comments, date, page, source, syllables, tags,
    image, picture, audio, student, pupil, timestamp
""")
_THING_LABELS = _names("""
    name, item, thing, animal, country, capital, city, state, element, symbol, noun, verb, adjective
""")
LANGUAGES = _names("""
    english, spanish, french, german, italian, portuguese, dutch, turkish, russian, greek, polish,
    latin, chinese, japanese, arabic, español, inglés, français, anglais, deutsch, englisch
""")
_CATEGORIES = _names("""
    animals, pets, birds, insects, mammals, reptiles, fruit, fruits, vegetables, food, foods,
    drinks, colors, colours, shapes, numbers, countries, cities, states, capitals, places, planets,
    sports, games, toys, jobs, clothes, clothing, vehicles, transport, plants, flowers, trees,
    instruments, months, days, seasons, holidays, feelings, emotions, parts, objects, things,
    nouns, verbs, adjectives, adverbs, names, movies, weather, space, science, nature, music,
    school, ocean, body, easy, medium, hard, bonus, challenge
""")
# As often one of the words as the title above them, so these only earn a note.
TOPICS = _names("""
    halloween, christmas, easter, thanksgiving, spring, summer, autumn, fall, winter, farm, zoo,
    family, home, kitchen, garden, beach, geography, history, biology, maths, math, dinosaurs,
    tiere, farben, animaux, couleurs, animales, colores, animali, animais, hayvanlar, животные
""")
_LINKING_WORDS = _names("""
    a, an, the, of, in, on, at, to, for, with, and, or, is, it, that, your, you, my, de, la, le,
    el, der, die, das
""")
_PARTS = _names("""
    week, unit, lesson, list, grade, year, chapter, level, set, group, part, page, term, class, day,
    module, table, liste, woche, lektion, semaine, unité, leçon, lista, semana, unidad,
    lección, ünite, урок
""")
_NUMBERED_PART = re.compile(
    rf"(?i)\b(?:{'|'.join(sorted(_PARTS))})"
    r"(?:\s*#?\d+|\s(?:(?-i:[A-F])|[a-f]$|one|two|three|four|five))\b"
    r"|\b\d+(?:(?:st|nd|rd|th) grade|[- ]letters?)\b"
)
_NOT_IN_A_LABEL = re.compile(r'\(.*\)|[\d_/*:."]')
_NAMES_A_LIST = re.compile(
    r"(?i)\b(?:words|vocab|vocabulary|spellings?|word ?(?:list|search|bank)|list|hangman"
    r"|wörter|wortliste|lernwörter|mots|palabras|vocabulaire|vocabulario|palavras|woorden|слова)\b"
)


def label(text: str) -> str:
    """Return a header as the sets above spell it.

    >>> label("Part_of_Speech (optional):")
    'part of speech'
    """
    bare = " ".join(_NOT_IN_A_LABEL.sub(" ", text[:MAX_WORD_LENGTH].lower()).split())
    language = bare.removesuffix(" word")
    return language if language in LANGUAGES else bare


def is_label(text: str) -> bool:
    """Return True for a usual name of a column."""
    kinds = (WORD_LABELS, CLUE_LABELS, THEME_LABELS, OTHER_LABELS, _THING_LABELS)
    return any(label(text) in names for names in kinds)


def is_category(text: str) -> bool:
    """Return True for a usual name of a group of words, such as "Farm animals" or "Week 3"."""
    name = label(text)
    named = name.rpartition(" ")[2] in _CATEGORIES and not name.endswith("united states")
    return named or is_numbered_part(text)


def is_extra_words(text: str) -> bool:
    """Return True for "Bonus" or "Challenge words", which add to a list's main words."""
    return label(text).removesuffix(" words").removesuffix(" word") in ("bonus", "challenge")


def is_numbered_part(text: str) -> bool:
    """Return True if the text names a part of a course, such as "Week 3"."""
    return _NUMBERED_PART.search(text) is not None


def is_list_name(text: str) -> bool:
    """Return True for a phrase that names a list, such as "My spelling words"."""
    return is_numbered_part(text) or (" " in text and _NAMES_A_LIST.search(text) is not None)


def has_linking_word(text: str) -> bool:
    """Return True if the text has a small word, such as "of", that ties a phrase together."""
    return not _LINKING_WORDS.isdisjoint(text.lower().split())
