import json

import pytest

import mlasie

STORY = "Halvex Corp named Ada Renwald chairman. She succeeds Tom Orlick. He thanked her."


def test_a_pronoun_has_its_stage_rule_registers_confidence_and_runners_up(en):
    explanation = json.loads(json.dumps(en(STORY).explain()))
    [she] = [mention for mention in explanation["mentions"] if mention["text"] == "She"]
    assert (she["antecedent"]["text"], she["stage"], she["rule"]) == ("Ada Renwald", "pronouns", "most similar entity")
    assert 0.5 < she["confidence"] <= 1
    assert she["registers"]["AF"][0]["text"] == "Halvex Corp"
    assert she["entity"] not in [other["entity"] for other in she["runners_up"]]


def test_a_slot_is_traced_from_the_sentence_through_each_rule(en):
    [out] = [t for t in en(STORY).explain()["templates"] if t["record"].get("direction") == "out"]
    assert out["evidence"][0]["text"] == "She succeeds Tom Orlick."
    steps = out["slots"]["post"]
    assert steps[0]["rule"] == "frame"
    assert steps[-1]["says"].count(":post_named chairman") == 1
    assert steps[-1]["file"].startswith("succession")
    assert out["slots"]["reason"] == [{"rule": "default", "says": "no rule gave a value"}]


@pytest.mark.parametrize(
    ("one", "other", "linked", "reason"),
    [
        ("her", "Ada Renwald", True, "joined"),
        ("He", "She", False, "male and female"),
        ("She", "Halvex", False, "animate"),
        ("Tom Orlick", 18, False, "names differ"),
    ],
)
def test_why_a_pair_is_or_is_not_linked(en, one, other, linked, reason):
    pair = en(STORY).explain_pair(one, other)
    assert pair["linked"] is linked
    assert reason in pair["reason"]


@pytest.mark.parametrize(("words", "message"), [("she#2", "1 times"), ("thanked", "no mention")])
def test_words_that_are_no_mention(en, words, message):
    with pytest.raises(mlasie.UsageError, match=message):
        en(STORY).explain_pair(words, "He")
