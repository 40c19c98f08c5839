"""The page in Chromium, against the real server."""

import re
import subprocess

import pytest
from playwright.sync_api import expect
from serving import LIFE, PROGRAM, STORY

MARKUP = (
    '🎉 <img src=x onerror="document.title=1"> <b>Halvex Corp.</b> named Ada Renwald president. </script> She left.'
)
CANVAS = "document.querySelector('.surface')._cyreg.cy"


@pytest.fixture
def bench(page, server):
    page.goto(server.url)
    expect(page.locator(".headline")).to_have_text("Tessaline names a new managing director")
    return page


def paste(page, text):
    page.get_by_role("button", name="Paste or edit").click()
    page.get_by_role("textbox", name="Story").fill(text)
    page.keyboard.press("Control+Enter")
    expect(page.locator(".story .prose")).to_contain_text(text[:40])


def show(page, name):
    page.get_by_role("tab", name=name).click()
    return page.get_by_role("tabpanel")


def section(scope, title):
    return scope.locator(f".part:has(> h3:text('{title}'))")


def test_a_mention_says_why_it_was_linked(bench):
    paste(bench, STORY)
    expect(bench.locator(".story .name")).to_have_text(["Halvex Corp.", "Ada Renwald", "Tom Orlick"])
    bench.get_by_role("button", name=re.compile(r"^She, chain \d")).click()
    why = bench.get_by_role("region", name="Explanation")
    expect(section(why, "Linked to")).to_contain_text("Ada Renwald")
    expect(section(why, "Runners-up")).to_contain_text("Halvex Corp.")
    expect(section(why, "Focus registers")).to_contain_text("current focus")
    expect(bench.locator(".mention.antecedent")).to_have_text("Ada Renwald")
    bench.reload()
    expect(bench.locator(".story .prose")).to_have_text(STORY)


def test_a_slot_lights_its_evidence(bench):
    card = bench.locator("[data-template=succession] > li", has_text="Marc Ollivane")
    card.locator("[data-slot=post]").click()
    expect(bench.locator(".evidence")).to_have_text(["The company also appointed Marc Ollivane president."])
    expect(bench.locator(".mention.chosen")).to_have_text("president")
    expect(bench.locator(".steps")).to_contain_text(re.compile(r"\w\.ttl:\d+"))
    bench.locator("[data-slot=other_organization]").first.click()
    expect(bench.locator(".evidence").last).to_contain_text("chief financial officer of Brimont SA")
    expect(bench.locator(".summary")).to_contain_text("Nora Valcourt will become")
    bench.get_by_role("radio", name="fr", exact=True).check()
    expect(bench.locator(".summary")).to_contain_text("directrice générale")


def test_a_fact_shows_its_qualifier_and_explains_each_slot(bench):
    paste(bench, LIFE)
    card, why = bench.locator(".fact", has_text="founder"), bench.get_by_role("region", name="Explanation")
    expect(card.locator(".value")).to_contain_text(["Halvex Corp.", "founder", "Ada Renwald", "1999"])
    expect(card.locator(".flag")).to_have_text("by coreference")
    card.locator("[data-slot=object]").click()
    expect(why.locator(".steps")).to_contain_text(re.compile("She .* corefers with Ada Renwald"))
    card.locator("[data-slot=date]").click()
    expect(why.locator(".steps")).to_contain_text(":date 1999")
    bench.locator(".fact", has_text="date of birth").locator("[data-slot=object]").click()
    expect(why).to_contain_text(re.compile("1968-05-03.*In the text: 3 May 1968"))


def test_text_is_only_ever_text_and_offsets_count_code_points(bench):
    paste(bench, MARKUP)
    expect(bench.locator(".story .prose")).to_have_text(MARKUP)
    expect(bench.locator(".story .name[data-type=per]").last).to_have_text("Ada Renwald")
    for name in ("Sentences", "Graph", "Compare", "SPARQL", "Pack"):
        expect(show(bench, name)).not_to_contain_text(re.compile("Reading…|Running…"))
    assert (bench.locator("main img, main b").count(), bench.title()) == (0, "mlasie workbench")


def test_a_dropped_file_offers_its_stories(bench):
    def drop(name, content):
        script = "([name, text]) => { const d = new DataTransfer(); d.items.add(new File([text], name)); return d }"
        bench.dispatch_event("main", "drop", {"dataTransfer": bench.evaluate_handle(script, [name, content])})

    drop("wire.csv", f'id,text\nb1,"{STORY}"\nb2,Le groupe Sotrelec a nommé Sophie Varnelle présidente.\n')
    expect(bench.locator(".story .prose")).to_have_text(STORY)
    bench.locator("select.stories").select_option(index=1)
    expect(bench.get_by_role("status")).to_contain_text("French · 1 sentence")
    bench.set_input_files("input[type=file]", {"name": "a.rtf", "mimeType": "text/rtf", "buffer": b"{\\rtf1 Ada}"})
    expect(bench.locator(".notice")).to_contain_text("RTF is not read")


def test_the_keyboard_reaches_a_mention_and_its_parse(bench):
    paste(bench, STORY)
    bench.get_by_label("Resolver").focus()
    for key in ("Tab", "ArrowRight", "Enter"):
        bench.keyboard.press(key)
    expect(bench.locator(".inspector .subject")).to_have_text("Ada Renwald")
    bench.keyboard.press("Escape")
    expect(bench.locator(".mention.chosen")).to_have_count(0)
    bench.get_by_role("tab", name="Text").press("ArrowRight")
    panel = bench.get_by_role("tabpanel", name="Sentences")
    expect(panel.locator(".tokens .form")).to_have_text(
        ["Halvex", "Corp.", "named", "Ada", "Renwald", "president", "."]
    )
    assert {"organization", "person"} <= set(panel.locator(".tree .first-pass").all_text_contents())
    assert "clause" in panel.locator(".tree .second-pass").all_text_contents()
    expect(panel.locator(".qlf")).to_contain_text("lsubj(e2, e1)")
    panel.get_by_role("button", name="Halvex").press("ArrowDown")
    expect(panel.locator(".tree .word").first).to_have_text("She")


def test_the_graph_is_searched_and_walked(bench):
    panel = show(bench, "Graph")
    search, details = panel.get_by_role("combobox"), panel.get_by_role("region", name="Details")
    search.fill("brimont")
    search.press("Enter")
    expect(details.locator(".subject")).to_have_text("Brimont SA")
    expect(section(details, "Attributes")).to_contain_text("collectiveyes from group")
    panel.get_by_role("application").press("ArrowLeft")
    expect(details.locator(".subject")).to_have_text("company")
    expect(section(details, "Words")).to_contain_text("entreprise")
    search.fill("banque")  # no instance of this story's, so the server is asked
    panel.get_by_role("option", name="fr → bank").first.click()
    expect(section(details, "Words")).to_contain_text("lender")
    panel.get_by_role("button", name="Reset").click()
    at = bench.evaluate(f"{CANVAS}.nodes('[label $= \"Henri Dorsay\"]').renderedPosition()")
    panel.get_by_role("application").click(position=at)
    details.get_by_role("button", name="Show in the text").click()
    expect(bench.locator(".mention.chosen")).to_contain_text("Henri Dorsay")


def test_the_graph_of_2000_words_stays_readable(bench):
    names = [first + last for first in ("Bel", "Dor", "Kan", "Lom", "Mar", "Ost", "Ren", "Tor") for last in "aeiou"]
    story = (
        "{0}vex Corp. named Ada {0}wald president after its board met in Leeds. She succeeds Tom {0}lick, who built "
        "two factories and sold the airline to a bank. Analysts said that investors wanted a new plan for the ships, "
        "but the union warned of a strike over wages in the spring."
    )
    text = "\n\n".join(map(story.format, names))
    assert len(text.split()) >= 2000
    paste(bench, text)
    panel = show(bench, "Graph")
    panel.get_by_role("combobox").fill("Tom Torulick")
    panel.get_by_role("combobox").press("Enter")
    expect(panel.locator(".subject")).to_contain_text("Tom Torulick")
    boxes = bench.evaluate(f"{CANVAS}.nodes().map((node) => node.boundingBox())")
    assert bench.evaluate(f"{CANVAS}.zoom()") >= 0.8 and 20 < len(boxes) < 120
    for n, a in enumerate(boxes):
        assert not [b for b in boxes[:n] if all(a[f"{x}1"] < b[f"{x}2"] and b[f"{x}1"] < a[f"{x}2"] for x in "xy")]


def test_two_resolvers_and_a_translation_side_by_side(bench):
    panel = show(bench, "Compare")
    panel.get_by_label("Against").select_option("nearest")
    expect(panel.locator(".sides h3")).to_have_text(["ranked", "nearest"])
    section(panel, "Mentions that differ").locator("td:last-child button").first.click()
    expect(panel.locator(".eyebrow")).to_have_text("nearest")
    expect(panel.locator(".moved.chosen")).to_have_count(1)
    panel.get_by_label("A translation").check()
    expect(panel.locator(".sides h3")).to_have_text(["English", "French"])
    expect(panel.locator(".pairs tr", has_text="président").first).to_contain_text("= same")
    panel.get_by_role("textbox").fill("Le groupe Orvanis a nommé Nora Valcourt directrice générale le 12 mars 2026.")
    panel.get_by_role("button", name="Compare").click()
    expect(panel.locator("tr.changed", has_text="Orvanis").first).to_be_visible()
    expect(panel.locator(".pairs tr", has_text="Henri Dorsay").first).to_contain_text("− missing")


def test_every_sparql_example_answers(bench):
    panel = show(bench, "SPARQL")
    expect(panel.locator("tbody tr").first).to_contain_text("Nora Valcourt")
    for example in panel.get_by_role("region", name="Examples").get_by_role("button").all():
        example.click()
        expect(panel.locator("tbody tr").first).to_be_visible()
    panel.get_by_role("textbox").fill("SELECT ?x { ?x :name 'Nora Valcourt' ; :mentions ?n }")
    bench.keyboard.press("Control+Enter")
    panel.get_by_role("button", name="Nora Valcourt").click()
    expect(bench.locator(".graph .subject")).to_contain_text("Nora Valcourt")
    show(bench, "SPARQL").get_by_role("textbox").fill("SELECT WHERE")
    bench.get_by_role("button", name="Run").click()
    expect(bench.locator(".sparql .alarm")).to_contain_text("not SPARQL")


def test_mending_a_pack(bench, pack_file):
    paste(bench, "Halvex Corp. glorped Ada Renwald as president.")
    panel = show(bench, "Pack")
    row = section(panel, "Unmapped words").get_by_role("row").filter(has_text="glorp")
    row.get_by_role("combobox").fill("apoint")
    line = row.locator(".line").inner_text()
    assert re.fullmatch(r"verbs: \{apoint: \[glorp\w*\]\}", line)
    pack_file.write_text(f"# mine\n{line}\n")
    expect(panel.locator(".problem .source")).to_have_text(f"{pack_file}:2")
    expect(panel.locator(".problem mark")).to_contain_text(line)
    expect(panel.locator(".advice")).to_contain_text("appoint")
    expect(bench.locator(".notice")).to_contain_text("last good reading")
    pack_file.write_text(line.replace("apoint", "appoint"))
    expect(panel.locator(".pairs tbody tr").first).to_contain_text(re.compile("succession.*added.*Ada Renwald"))
    expect(section(panel, "Concepts").locator("td")).to_contain_text(["glorped", "event", "appoint"])
    expect(panel.locator(".problem")).to_have_count(0)
    expect(row).to_have_count(0)


def test_the_api_page_works_without_the_internet(page, server):
    page.goto(f"{server.url}docs")
    page.get_by_text("/api/extract").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"person": "Ada Renwald"')


def test_a_saved_page_needs_no_server(page, tmp_path):
    (tmp_path / "a.txt").write_text(MARKUP, encoding="utf-8")
    (tmp_path / "b.txt").write_text(STORY)
    (tmp_path / "c.txt").touch()
    command = [*PROGRAM, "extract", "a.txt", "b.txt", "c.txt", "--lang", "en", "--format", "html", "-o", "out.html"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 1
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(address := (tmp_path / "out.html").as_uri())
    expect(page.locator(".story .prose")).to_have_text(MARKUP)
    page.get_by_role("combobox").select_option(index=2)
    expect(page.locator(".notice")).to_contain_text("the file is empty")
    page.get_by_role("combobox").select_option(index=1)
    page.locator("[data-slot=person]", has_text="Tom Orlick").click()
    page.get_by_role("button", name="Show in the graph").click()
    expect(page.locator(".graph .subject")).to_contain_text("Tom Orlick")
    assert requests == [address]


def test_a_document_draws_itself_in_a_notebook(page, en):
    page.set_content("".join(en(text)._repr_html_() for text in (MARKUP, STORY)))
    first, second = (page.locator("iframe").nth(n).content_frame for n in range(2))
    expect(first.locator(".story .prose")).to_have_text(MARKUP)
    second.get_by_role("button", name=re.compile("^She")).click()
    second.get_by_role("button", name="Show in the graph").click()
    expect(second.locator(".graph .subject")).to_contain_text("Ada Renwald")
