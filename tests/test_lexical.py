import pytest

from mlasie import InputError


def sentences(pipeline, text):
    return pipeline.parse(text)[1]


@pytest.mark.parametrize(
    ("lang", "marked"),
    [
        ("en", "Mr.| Orlick| does|n't| own| Halvex|'s| Leeds|-|based| unit|."),
        ("en", "The| U.S.| firm| paid| $|4.5|bn| (|12|%|)| to| co-founder| J.| O'Dowd|."),
        ("fr", "L'|ex-|PDG| qu'|il| remplace| part| aujourd'hui|,| a|-t-il| dit|."),
        ("fr", "M.| Kerdrain| parle| des| 12 500| emplois| du| sous-traitant|."),
    ],
)
def test_tokens(load, lang, marked):
    text = marked.replace("|", "")
    [sentence] = sentences(load(lang), text)
    assert [text[token.start : token.end] for token in sentence.tokens] == [w.strip() for w in marked.split("|")]


@pytest.mark.parametrize(
    ("lang", "marked"),
    [
        ("en", 'She left Brannock Inc.| "We are sorry," said Thomas D. "Tom" Orlick.'),
        ("en", "She joined Halvex Corp. in May.| Mr. Orlick left Brannock Inc.| The board met."),
        ("en", '"Why?" she asked.| "It is over."| Nobody spoke.'),
        ("en", "He fell ill.| Ada Renwald of Peoria, Ill. Holdings took over.| She gave it a miss.| Orlick did too."),
        ("fr", "« C'est fini. »| M. Kerdrain est parti.| Pourquoi ?| On l'ignore."),
    ],
)
def test_sentences(load, lang, marked):
    text = marked.replace("|", "")
    assert [text[s.start : s.end] for s in sentences(load(lang), text)] == [s.strip() for s in marked.split("|")]


def test_sections_of_hard_wrapped_newswire(en):
    text = (
        "HALVEX <HLV> NAMES CHAIRMAN\n\nLEEDS, May 3 (Reuters) - Halvex Corp said it named Ada\n"
        "Renwald chairman of the board of the company.\n    She starts in June."
    )
    found = [(s.tagged.section.kind, text[s.start : s.end].split()[-1]) for s in sentences(en, text)]
    assert found == [("headline", "CHAIRMAN"), ("dateline", "-"), ("paragraph", "company."), ("paragraph", "June.")]


def test_a_headline_takes_the_storys_own_case(en):
    headline = sentences(en, "PREMIER NAMES NEW CHAIRMAN\n\nShares of Premier rose.")[0]
    assert [word.form for word in headline.tagged.words] == ["Premier", "names", "new", "chairman"]


def test_unaccented_capitals_are_read_with_their_accents(fr):
    text = "Le chef de l'Etat est aux Etats-Unis."
    [sentence] = sentences(fr, text)
    assert "État" in [token.form for token in sentence.tokens]
    assert sentence.names[-1].entry["name"] == "États-Unis"


@pytest.mark.parametrize(
    ("lang", "text", "word", "lemma", "pos", "features"),
    [
        ("en", "The companies left Leeds.", "companies", "company", "NOUN", {"Number": "Plur"}),
        ("en", "The companies left Leeds.", "left", "leave", "VERB", {"Tense": "Past"}),
        ("fr", "Les sociétés quitteront Lyon.", "sociétés", "société", "NOUN", {"Gender": "Fem", "Number": "Plur"}),
        ("fr", "Les sociétés quitteront Lyon.", "quitteront", "quitter", "VERB", {"Tense": "Fut"}),
    ],
)
def test_tags_lemmas_and_features(load, lang, text, word, lemma, pos, features):
    [token] = [token for token in sentences(load(lang), text)[0].tokens if token.form == word]
    assert (token.lemma, token.tag.pos) == (lemma, pos)
    assert features.items() <= token.features.items()


def test_a_very_long_sentence_is_parsed_in_pieces(en):
    text = "The board met the banker and " * 350 + "left."
    found = sentences(en, text)
    assert sum(len(sentence.tokens) for sentence in found) == 6 * 350 + 2
    assert all(sentence.indices for sentence in found)


def test_language_detection(auto):
    assert auto("The board said that it had met on Monday.").lang == "en"
    assert auto("Le conseil a dit qu'il s'était réuni lundi.").lang == "fr"
    assert auto("The board met.", lang="fr-CA").lang == "fr"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("El consejo de la empresa dijo que se reunió el lunes con los bancos.", "'es'"),
        ("董事会星期一开会了", "not recognised"),
    ],
)
def test_other_languages_are_refused(auto, text, message):
    with pytest.raises(InputError, match=message):
        auto(text)


@pytest.mark.parametrize(
    "marked",
    [
        '"Why?", she asked.| "It is over."',
        "It hired <R.J. Orlick Ltd> and J. Renwald.| See No. 5 of the list.| No.| It left.",
        "Sales rose (...) They said so.| It paused... Halvex waited...| The board met.",
        "It ended in 2019.| 40 people left.",
    ],
)
def test_a_stop_ends_a_sentence_only_where_another_starts(en, marked):
    text = marked.replace("|", "")
    assert [text[s.start : s.end] for s in sentences(en, text)] == [s.strip() for s in marked.split("|")]
