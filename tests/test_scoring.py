"""The metrics, the alignment of mentions, keys, and `mlasie score`."""

import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from test_annotated import CONLL, ENGLISH
from typer.testing import CliRunner

from mlasie.cli import app
from mlasie.corpus.story import Story
from mlasie.errors import InputError, UsageError
from mlasie.scoring.alignment import align, overlapping
from mlasie.scoring.coreference import CoreferenceScorer
from mlasie.scoring.keys import read_keys
from mlasie.scoring.metrics import best_pairs
from mlasie.scoring.pairing import paired
from mlasie.scoring.report import score


def mention(start, end, head=None, **more):
    return {"start": start, "end": end, **({"head": head} if head else {}), **more}


def chains(letters):
    """Each letter is a mention, and a capital is a pronoun."""
    return [
        [mention(ord(c.lower()), ord(c.lower()) + 1, kind="pronoun" if c.isupper() else "name") for c in chain]
        for chain in letters.split()
    ]


def scores(key, response, singletons=False):
    scorer = CoreferenceScorer(singletons)
    scorer.add(chains(key), chains(response))
    return scorer.scores("exact")


def report(key, response, **options):
    return score([(Story("a", "", "key", "en", key=key), Story("a", "", "response", key=response))], **options)


@pytest.mark.parametrize(
    ("metric", "recall", "precision"),
    [
        ("muc", 2 / 5, 2 / 5),
        ("b_cubed", (5 / 3 + 5 / 4) / 7, 4 / 8),
        ("ceaf_m", 4 / 7, 4 / 8),
        ("ceaf_e", 1.3 / 2, 1.3 / 3),
        ("lea", (3 * 1 / 3 + 4 * 1 / 6) / 7, (2 + 0 + 4 * 1 / 6) / 8),
        ("blanc", (2 / 9 + 8 / 12) / 2, (2 / 8 + 8 / 20) / 2),
    ],
)
def test_each_metric_on_chains_that_split_merge_and_stray(metric, recall, precision):
    assert scores("abc defg", "ab cd fghi")[metric][:2] == pytest.approx((recall, precision))


def test_conll_is_the_mean_of_three():
    found = scores("abc defg", "ab cd fghi")
    assert found["conll"].f1 == pytest.approx((0.4 + 5 / 11 + 0.52) / 3)


def test_singletons_count_only_on_request():
    assert scores("ab c", "ab d")["b_cubed"].f1 == 1
    assert scores("ab c", "ab d", singletons=True)["b_cubed"].f1 == pytest.approx(2 / 3)
    assert scores("ab c", "ab c", singletons=True)["lea"].f1 == 1


def test_a_span_counts_once():
    assert scores("ab cd", "aab bcd")["conll"].f1 == 1


partitions = st.dictionaries(st.sampled_from("abcdefgh"), st.integers(0, 3)).map(
    lambda homes: " ".join("".join(m for m, home in homes.items() if home == n) for n in range(4))
)


@given(partitions, partitions)
def test_precision_is_recall_reversed(key, response):
    forward, backward = scores(key, response, True), scores(response, key, True)
    for metric in forward.keys() - {"blanc"}:
        assert 0 <= forward[metric].recall == pytest.approx(backward[metric].precision)
        assert forward[metric].recall <= 1


spans = st.lists(st.builds(lambda start, size: mention(start, start + size), st.integers(0, 20), st.integers(1, 8)))


@given(spans, spans)
def test_the_sweep_finds_every_overlap(keys, responses):
    pairs = ((k, r, a, b) for k, a in enumerate(keys) for r, b in enumerate(responses))
    assert sorted(overlapping(keys, responses)) == [
        (k, r) for k, r, a, b in pairs if a["start"] < b["end"] and b["start"] < a["end"]
    ]


@pytest.mark.parametrize(
    ("keys", "responses", "expected"),
    [
        ([mention(0, 20, [4, 8])], [mention(2, 25, [4, 8])], {0: 0}),  # one head
        ([mention(0, 20, [4, 8])], [mention(0, 12, [9, 12])], {0: 0}),  # from MIN to the whole
        ([mention(0, 20, [4, 8])], [mention(0, 25), mention(9, 20)], {}),  # too much, too little
        ([mention(0, 9, [0, 3]), mention(0, 3, [0, 3])], [mention(0, 3, [0, 3]), mention(0, 8, [0, 3])], {0: 1, 1: 0}),
        ([mention(0, 20)], [mention(0, 3, [0, 3]), mention(0, 8, [4, 8]), mention(12, 20, [12, 20])], {1: 0}),
        ([mention(0, 20)], [mention(0, 8)], {}),
    ],
)
def test_alignment_is_one_to_one_by_span_head_or_min(keys, responses, expected):
    assert align(keys, responses) == expected


def test_head_and_exact_span_are_reported_apart():
    key, response = ({"chains": [[mention(0, end, [0, 3]), mention(20, 23, [20, 23])]]} for end in (9, 3))
    found = report(key, response)["coreference"]
    assert (found["head"]["muc"]["f1"], found["exact"]["muc"]["f1"]) == (100, 0)


def test_unmarked_roles_and_optional_mentions_cost_nothing():
    response = {"chains": [[*chains("ab")[0], mention(1, 2, role="predicate")]]}
    key = {"chains": [[*chains("ab")[0], mention(5, 6, optional=True)]]}
    assert report(key, response)["coreference"]["head"]["muc"] == {"recall": 100, "precision": 50, "f1": 66.67}
    assert report(key | {"unmarked": ["predicate"]}, response)["coreference"]["head"]["muc"]["f1"] == 100


def test_an_anaphor_is_judged_by_its_nearest_noun_phrase():
    found = report({"chains": chains("AbDEg cF")}, {"chains": chains("AbF cDEg")})["coreference"]["anaphors"]
    assert found["pronoun"] == {"recall": 25, "precision": 25, "f1": 25, "key": 4, "response": 4}
    assert (found["name"]["key"], found["name"]["f1"]) == (1, 0)


def test_names_need_span_and_type_and_only_the_keys_types_count():
    key = [mention(0, 3, type="person"), mention(5, 9, type="organization")]
    found = report({"names": key}, {"names": [key[0], mention(5, 9, type="person"), mention(9, 12, type="date")]})
    f1 = {kind: row["f1"] for kind, row in found["names"].items()}
    assert f1 == {"organization": 0, "person": 66.67, "enamex": 50, "all": 50}


def test_templates_by_record_and_by_slot():
    def event(person, post, direction, **more):
        return {"person": person, "post": post, "organization": "Halvex Corp.", "direction": direction, **more}

    keys = [
        event(["Ada Renwald"], ["chief executive", "CEO"], "in", reason="OTH_UNK"),
        event(["Tom Orlick"], ["chairman"], "out"),
        event(["Ada Renwald"], ["treasurer"], "out", optional=True),
    ]
    responses = [
        event("Tom Orlick", "president", "out"),
        event("Ms. ADA RENWALD", "C.E.O.", "in", organization="Halvex", reason="REASSIGNMENT", announced="2024"),
        event("Ada Renwald", "treasurer", "out"),
    ]
    found = report({"templates": {"succession": keys}}, {"templates": {"succession": responses}})["templates"]
    assert found["succession"]["records"] == {"recall": 50, "precision": 50, "f1": 50, "key": 2, "response": 2}
    assert found["succession"]["slots"] == {"recall": 77.78, "precision": 77.78, "f1": 77.78, "key": 9, "response": 9}
    assert [slot for slot, row in found["succession"]["by_slot"].items() if row["f1"] < 100] == ["post", "reason"]


def test_scipy_is_asked_for_by_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "scipy.optimize", None)
    with pytest.raises(UsageError, match=r"\.\[score\]"):
        best_pairs({(0, 0): 1})


@pytest.fixture
def file(tmp_path):
    def write(name, *records):
        (tmp_path / name).write_text("\n".join(r if isinstance(r, str) else json.dumps(r) for r in records))
        return str(tmp_path / name)

    return write


def test_keys_come_from_any_format_in_a_folder(file, tmp_path):
    file("a.conllu", ENGLISH)
    file("b.jsonl", {"id": 1, "entities": [{"mentions": chains("a")[0]}]}, {"events": [], "genre": "news"})
    file("notes.txt", "Nothing is marked here.")
    first, second, third = read_keys([tmp_path])
    assert (first.id, second.id, second.key) == ("halvex", 1, {"chains": chains("a")})
    assert (third.id, third.key, third.meta) == ("b:2", {"templates": {"succession": []}}, {"genre": "news"})


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("{", "line 1: this is not JSON"),
        ([], "line 1: a line should hold one JSON object"),
        ({"chains": [[[0, 3]]]}, "line 1: a chain's mentions should be a list of objects"),
        ({"chains": [[mention("0", 3)]]}, "should be two offsets in order"),
        ({"text": "Ada", "names": [mention(0, 9, type="person")]}, "within the text's 3 characters"),
        ({"text": "Ada"}, "no annotations were found"),
    ],
)
def test_a_faulty_key_is_refused(file, record, message):
    with pytest.raises(InputError, match=message):
        list(read_keys([file("key.jsonl", record)]))


def test_a_missing_response_is_empty_and_other_ids_are_refused(caplog):
    a, b, c = (Story(id, "", id, key={"chains": chains("ab")}) for id in "abc")
    assert score(paired([a, b], [a, c]))["coreference"]["head"]["muc"] == {"recall": 50, "precision": 100, "f1": 66.67}
    assert "lacks 1 of the key's stories, such as 'b'" in caplog.text
    with pytest.raises(InputError, match="no id is in both"):
        list(paired([a, b], [c]))
    with pytest.raises(InputError, match="is also that of"):
        list(paired([a, a], [a]))


def test_offsets_survive_other_spacing_but_not_other_words():
    key = Story("a", "Ada's firm", "key", key={"names": [mention(6, 10, type="organization")]})
    names = {"names": [mention(8, 12, type="organization")]}
    assert score([(key, Story("a", "Ada 's\n\nfirm", "response", key=names))])["names"]["all"]["f1"] == 100
    with pytest.raises(InputError, match="it has 'bank' where the key has 'firm'"):
        score([(key, Story("a", "Ada 's\n\nbank", "response", key=names))])


def test_the_command_runs_the_pipeline_when_there_is_no_response(file, tmp_path):
    key = file("key.jsonl", {"text": "Ada Renwald quit. She left.", "chains": [[mention(0, 11), mention(18, 21)]]})
    out = tmp_path / "out"
    call = ["score", key, "--lang", "en", "--resolver", "focus", "--format", "json", "-o", str(out)]
    assert CliRunner().invoke(app, call).exit_code == 0
    assert json.loads(out.read_text())["coreference"]["exact"]["conll"]["f1"] == 100


def test_the_command_prints_a_table_and_fails_on_a_bad_file(file, tmp_path):
    key, out = file("key.conll", CONLL), tmp_path / "out"
    assert CliRunner().invoke(app, ["score", key, key, "-o", str(out)]).exit_code == 0
    assert ["CoNLL", "100.00", "100.00", "100.00"] in [line.split() for line in out.read_text().splitlines()]
    result = CliRunner().invoke(app, ["score", key, file("other.jsonl", {"events": []}), "-o", str(out)])
    assert result.exit_code == 1
    assert "the key has chains and names, and the response has templates" in result.output
    assert "CoNLL" in out.read_text()
