import pytest

CASES = [
    (
        "en",
        '"We are very pleased," said Ada Renwald, chief executive of Halvex Corp. "It is a good deal."',
        ["Ada Renwald | Halvex Corp. | We are very pleased", "Ada Renwald | Halvex Corp. | It is a good deal."],
    ),
    (
        "en",
        'Tom Orlick is chairman of Halvex Corp. "Sales will rise again," he told reporters.',
        ["Tom Orlick | Halvex Corp. | Sales will rise again"],
    ),
    (
        "en",
        'Ada Renwald said: "We have tried very hard. "We will try again next year."',
        ["Ada Renwald | None | We have tried very hard.", "Ada Renwald | None | We will try again next year."],
    ),
    (
        "en",
        '"The plant will stay open," a Halvex Corp spokesman said.',
        ["Halvex Corp spokesman | Halvex Corp | The plant will stay open"],
    ),
    (
        "en",
        '"Demand is still weak," Halvex Corp said in a statement.',
        ["Halvex Corp | Halvex Corp | Demand is still weak"],
    ),
    ("en", 'Ada Renwald wrote "The Mill Is Burning" and called it "a trifle".', []),
    (
        "fr",
        "« Nous sommes très satisfaits », a déclaré Sophie Varnelle, porte-parole de Sotrélec. "
        "« Rien ne va changer », a-t-elle ajouté.",
        ["Sophie Varnelle | Sotrélec | Nous sommes très satisfaits", "Sophie Varnelle | Sotrélec | Rien ne va changer"],
    ),
    (
        "fr",
        '"Luc Morvan a tout compris", a reconnu Paul Kerdrain. "Nous allons le suivre", a-t-il ajouté.',
        ["Paul Kerdrain | None | Luc Morvan a tout compris", "Paul Kerdrain | None | Nous allons le suivre"],
    ),
    (
        "fr",
        'Paul Kerdrain a fermé la piscine. "Il faut économiser l\'eau", explique le maire.',
        ["Paul Kerdrain | None | Il faut économiser l'eau"],
    ),
    ("fr", 'Selon Paul Kerdrain, "la ville a tout essayé".', ["Paul Kerdrain | None | la ville a tout essayé"]),
]


@pytest.mark.parametrize(("lang", "text", "expected"), CASES)
def test_direct_speech(load, lang, text, expected):
    records = [record for record in load(lang)(text).templates["quotation"] if record["direct"]]
    assert [f"{r['speaker']} | {r['organization']} | {r['quote']}" for r in records] == expected
    assert all(text[r["start"] : r["end"]] == r["quote"] for r in records)


@pytest.mark.parametrize(
    ("lang", "text", "quote"),
    [
        ("en", "Ada Renwald said that the plant will close in May.", "the plant will close in May"),
        ("fr", "Ada Renwald a déclaré que les ventes ont baissé en mai.", "les ventes ont baissé en mai"),
    ],
)
def test_reported_speech_is_the_whole_clause(load, lang, text, quote):
    [record] = load(lang)(text).templates["quotation"]
    assert (record["speaker"], record["quote"], record["direct"]) == ("Ada Renwald", quote, False)


@pytest.mark.parametrize(
    ("text", "passages"),
    [
        ('She said: "He shouted "stop" at me." Then she left.', ['He shouted "stop" at me.']),
        ('She said: "It is over.\n\nWe have lost." Then she left.', ["It is over.\n\nWe have lost."]),
        ('She said: "It is over.\n\nThen she left.', ["It is over."]),
        ('A pipe 12" wide burst. "It was old," she said.', ["It was old"]),
        ('She said "" and left.', []),
    ],
)
def test_nested_broken_and_stray_marks(en, text, passages):
    nodes = en(text).discourse.instances("quoted_text")
    assert [text[node.attributes["start"] : node.attributes["end"]] for node in nodes] == passages
