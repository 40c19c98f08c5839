import pytest

SLOTS = ("buyer", "target", "seller", "price", "status")

CASES = [
    (
        "en",
        "Halvex Inc said it has completed the sale of its Brannock Manufacturing Co subsidiary to Orvane Inc "
        "for 70.5 mln dlrs in cash.",
        ["Orvane Inc | Brannock Manufacturing Co | Halvex Inc | 70.5 mln dlrs | COMPLETED"],
    ),
    (
        "en",
        "Halvex Inc said it has signed a letter of intent to acquire all the outstanding shares of Brannock Corp "
        "from Orvane Plc for about 12 mln dlrs.",
        ["Halvex Inc | Brannock Corp | Orvane Plc | 12 mln dlrs | PROPOSED"],
    ),
    (
        "en",
        "Halvex Corp said it agreed to be acquired by Brannock Inc for 20 dlrs a share.",
        ["Brannock Inc | Halvex Corp | None | 20 dlrs a share | AGREED"],
    ),
    (
        "en",
        "Halvex Corp said it terminated its tender offer for Brannock Corp last night.",
        ["Halvex Corp | Brannock Corp | None | None | FAILED"],
    ),
    (
        "en",
        "Halvex Corp said its board rejected an unsolicited takeover offer from Brannock Inc today.",
        ["Brannock Inc | Halvex Corp | None | None | FAILED"],
    ),
    (
        "en",
        "Halvex Corp said it sold its pump division to Brannock Inc for undisclosed terms.",
        ["Brannock Inc | pump division | Halvex Corp | None | COMPLETED"],
    ),
    (
        "en",
        "Halvex Corp said it signed a definitive merger agreement with Brannock Inc under which Halvex shareholders "
        "will receive 12 dlrs a share.",
        ["Brannock Inc | Halvex Corp | None | None | AGREED"],
    ),
    (
        "en",
        "Halvex Corp said it agreed to buy Brannock Inc from Orvane Plc. The transaction is valued at $40 million.",
        ["Halvex Corp | Brannock Inc | Orvane Plc | $40 million | AGREED"],
    ),
    (
        "en",
        "Halvex Corp said it bought 60 pct of Brannock Inc today.",
        ["Halvex Corp | Brannock Inc | None | None | COMPLETED"],
    ),
    (
        "en",
        "Halvex Corp said it has raised its stake in Brannock Ltd to 61 pct from 38 pct.",
        ["Halvex Corp | Brannock Ltd | None | None | COMPLETED"],
    ),
    (
        "en",
        "Halvex Corp has received a takeover offer. The bid came from Kerval Partners Inc last night.",
        ["Kerval Partners Inc | Halvex Corp | None | None | PROPOSED"],
    ),
    (
        "en",
        "Halvex Corp said a merger proposal made by Brannock Inc is too low.",
        ["Brannock Inc | Halvex Corp | None | None | PROPOSED"],
    ),
    ("en", "Halvex Corp said it has raised its stake in Brannock Ltd to 21 pct from 8 pct.", []),
    ("en", "Halvex Corp said it sold part of its stake in a quarry to Brannock Inc today.", []),
    ("en", "Halvex, which was bought by Brannock Inc at the start of last year, closed two mills.", []),
    ("en", "Halvex Corp said it bought 10 pct of Brannock Inc today.", []),
    ("en", "Halvex Corp bought Brannock Inc in 1985.", []),
    ("en", "Halvex Corp said it will not buy Brannock Inc this year.", []),
    ("en", "Halvex Corp bought six planes from Brannock Inc for $40 million.", []),
    (
        "fr",
        "Orvane a vendu sa filiale Brannock à Sotrélec pour 300 millions d'euros.",
        ["Sotrélec | Brannock | Orvane | 300 millions d'euros | COMPLETED"],
    ),
    (
        "fr",
        "Le groupe français Sotrélec a annoncé lundi le rachat de l'américain Brannock pour 2,3 milliards d'euros.",
        ["Sotrélec | Brannock | None | 2,3 milliards d'euros | AGREED"],
    ),
    (
        "fr",
        "Orvane a lancé mardi une OPA hostile sur son concurrent Halvex, au prix de 42 euros par action.",
        ["Orvane | Halvex | None | 42 euros par action | PROPOSED"],
    ),
    (
        "fr",
        "Le conseil d'administration de Brannock a rejeté l'offre de rachat de Sotrélec.",
        ["Sotrélec | Brannock | None | None | FAILED"],
    ),
    (
        "fr",
        "Sotrélec met la main sur le fabricant de turbines Halvex.",
        ["Sotrélec | Halvex | None | None | COMPLETED"],
    ),
    (
        "fr",
        "Sotrélec a pris une participation majoritaire dans la start-up Halvex.",
        ["Sotrélec | Halvex | None | None | COMPLETED"],
    ),
    (
        "fr",
        "Orvane cède son activité de transport frigorifique à Sotrélec.",
        ["Sotrélec | activité de transport frigorifique | Orvane | None | COMPLETED"],
    ),
    (
        "fr",
        "Halvex a reçu une offre de rachat de la part de Sotrélec.",
        ["Sotrélec | Halvex | None | None | PROPOSED"],
    ),
    ("fr", "Sotrélec vient de racheter la société Halvex.", ["Sotrélec | Halvex | None | None | COMPLETED"]),
    ("fr", "Sotrélec a pris une participation minoritaire dans la start-up Halvex.", []),
    ("fr", "Sotrélec a acquis 10 % de Brannock.", []),
    ("fr", "Paul Kerdrain a acheté une maison à Lyon.", []),
]


@pytest.mark.parametrize(("lang", "text", "expected"), CASES)
def test_acquisitions(load, lang, text, expected):
    records = load(lang)(text).templates["acquisition"]
    assert [" | ".join(str(record[slot]) for slot in SLOTS) for record in records] == expected


def test_a_verb_that_two_scenarios_share_serves_both(en):
    assert en("Ada Renwald will take over as chairman of Halvex Corp.").templates["succession"][0]["post"] == "chairman"
    [record] = en("Halvex Corp said it will take over Brannock Inc next month.").templates["acquisition"]
    assert (record["buyer"], record["target"]) == ("Halvex Corp", "Brannock Inc")
