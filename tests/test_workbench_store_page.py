"""The store's tabs in Chromium, against the real server."""

import re

from playwright.sync_api import expect
from serving import LIFE, added


def opened(page, server, place=""):
    page.goto(server.url + place)
    expect(page.locator(".status:visible")).to_contain_text("6 documents")
    return page.get_by_role("tabpanel")


def test_a_question_is_answered_with_its_sources(page, store_server):
    panel = opened(page, store_server)
    panel.get_by_role("textbox", name="Question").fill("Wie richtte Halvex op?")
    page.keyboard.press("Enter")
    expect(panel.locator(".answer h2")).to_have_text(["Ada Renwald"])
    expect(panel.locator(".answer")).to_contain_text("She founded Halvex Corp. in 1999.")
    expect(panel.locator(".inspector")).to_contain_text(re.compile("Dutch.*founder"))
    panel.locator(".answer h2 a").click()
    expect(panel.locator(".detail h2")).to_have_text("Ada Renwald")
    page.go_back()
    expect(panel.get_by_role("textbox", name="Question")).to_have_value("Wie richtte Halvex op?")
    panel.get_by_role("link", name=re.compile("When was .* born")).click()
    expect(panel.locator(".answer h2")).to_have_text([re.compile(r"19\d\d")])
    panel.get_by_role("textbox", name="Question").fill("Where did Ada Renwald die?")
    page.keyboard.press("Enter")
    expect(panel.locator(".result h2")).to_have_text("Not known")


def test_facts_are_paged_filtered_and_cited_by_keyboard(page, store_server):
    panel = opened(page, store_server, "#facts?relation=date_of_birth")
    expect(panel.locator("tbody tr")).to_have_count(50)
    panel.get_by_role("button", name="Next").press("Enter")
    expect(panel.get_by_role("navigation")).to_contain_text("51–")
    expect(panel.get_by_role("button", name="Next")).to_be_focused()
    panel.get_by_role("link", name="All facts").click()
    expect(panel.locator("h2.subject").first).to_have_text("All facts")  # arriving there clears the filter
    panel.get_by_role("searchbox").fill("halvex")
    expect(panel.locator(".result .hint")).to_have_text("About Halvex Corp.")
    page.reload()
    expect(panel.get_by_role("searchbox")).to_have_value("halvex")
    rows = panel.locator("tbody tr")
    place = panel.locator("tbody tr:has-text('founder')").first.evaluate("(row) => row.sectionRowIndex")
    rows.last.get_by_role("button").focus()
    for key in [*["ArrowUp"] * (rows.count() - 1 - place), "Enter"]:
        page.keyboard.press(key)
    sources = panel.get_by_role("region", name="Sources")
    expect(sources.locator("h2")).to_have_text("founder")
    expect(sources.locator(".citation").first.locator("mark")).to_contain_text(["Halvex", "Ada Renwald", "1999"])
    expect(sources.locator(".citation").last.locator(".flag")).to_have_text(
        [re.compile("confidence 0"), "by coreference", "a copy"]
    )
    page.keyboard.press("Escape")
    expect(sources.locator(".citation")).to_have_count(0)


def test_an_entity_shows_its_aliases_career_facts_and_events(page, store_server):
    panel = opened(page, store_server, "#entities")
    panel.get_by_role("searchbox").fill("halvex")
    expect(panel.locator(".list a")).to_have_count(1)
    panel.locator(".list a").click()
    expect(panel.locator(".detail h3")).to_contain_text(["Who held its posts", "Facts", "succession", "Documents"])
    expect(panel.locator(".detail .terms .chip")).to_contain_text(["Halvex"])
    panel.locator("tbody tr", has_text="Tom Orlick").first.get_by_role("button").click()
    expect(panel.locator(".citation").first).to_contain_text("She succeeds Tom Orlick")


def test_the_stores_text_is_only_ever_text(page, store_server):
    panel = opened(page, store_server, "#facts?entity=Lena+Brastow")
    panel.locator("tbody button").first.click()
    expect(panel.locator(".citation")).to_contain_text(re.compile("<img src=x.*<b>markup</b>"))
    panel.locator("tbody a").first.click()
    expect(panel.locator(".documents")).to_contain_text("<b>markup</b>")
    for place in ("facts?relation=<b>x</b>", "facts?entity=<b>x</b>", "entities?id=<b>x", "ask?question=<b>x</b>"):
        page.goto(f"{store_server.url}#{place}")
        expect(panel).to_contain_text("<b>x")
    assert page.locator("img, b").count() == 0


def test_every_example_query_finds_something(page, store_server):
    panel = opened(page, store_server, "#query")
    for example in panel.get_by_role("region", name="Examples").get_by_role("button").all():
        example.click()
        expect(panel.locator(".result h3")).to_have_text(re.compile(r"^[1-9]\d* rows?$"))


def test_new_documents_appear_and_a_story_leaves_the_tables_alone(page, store_server, en):
    panel = opened(page, store_server, "#facts?entity=Koldane")
    expect(panel).to_contain_text("No entity is called")
    with added(store_server, en("Mira Koldane was born in 1981.", id="new")):
        expect(panel.locator("tbody tr")).to_have_text([re.compile("Mira Koldane.*1981")])
        expect(page.locator(".status:visible")).to_contain_text("7 documents")
        page.locator("input[type=file]").set_input_files(
            {"name": "a.txt", "mimeType": "text/plain", "buffer": LIFE.encode()}
        )
        expect(panel.locator(".story .prose")).to_have_text(LIFE)
        page.get_by_role("tab", name="Facts").click()
        expect(panel.locator("tbody tr")).to_have_text([re.compile("Mira Koldane")])


def test_a_narrow_window_keeps_the_sources_in_sight(page, store_server):
    page.set_viewport_size({"width": 400, "height": 800})
    panel = opened(page, store_server, "#facts")
    panel.locator("tbody button").first.click()
    expect(panel.locator(".citation").first).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 400
    panel.get_by_role("button", name="Close").click()
    expect(panel.locator(".citation")).to_have_count(0)


def test_the_api_reference_can_query_the_endpoint(page, store_server):
    page.goto(f"{store_server.url}docs")
    for operation in ("sparql", "post_sparql"):
        block = page.locator(f"#operations-SPARQL_endpoint-{operation}")
        block.locator(".opblock-summary").click()
        block.get_by_role("button", name="Execute").click()
        expect(block.locator(".live-responses-table")).to_contain_text('"bindings"')
