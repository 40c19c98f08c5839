"""Names in place of pronouns. In each case every pronoun is linked to the first name, so no resolver is on trial."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mlasie.coreference.entities import Chains, Link
from mlasie.formats.resolved import ResolvedWriter
from mlasie.results.resolved import resolved_text

ADA, HALVEX = "Ada Renwald resigned.", "Halvex Corp. raised prices."
SOPHIE, ANNE = "Sophie Varnelle a démissionné.", "Anne Orlac a démissionné."
ENGLISH = [
    (ADA, "[She>Ada Renwald] sold [her>Ada Renwald's] shares."),
    (ADA, "The board thanked [her>Ada Renwald] and spoke to [her>Ada Renwald]."),
    (ADA, "[She’ll>Ada Renwald will] keep [her>Ada Renwald’s] office."),
    (ADA, "[She's>Ada Renwald has] been ill, and [she's>Ada Renwald is] tired of the job."),
    (ADA, "[She>Ada Renwald] blamed herself."),
    (ADA, '"[I>Ada Renwald] sold [my>Ada Renwald\'s] shares," [she>Ada Renwald] said.'),
    (ADA, '"I am selling my shares," [she>Ada Renwald] said.'),
    (ADA, '"I blamed myself," [she>Ada Renwald] said.'),
    (ADA, "She is Ada Renwald."),
    (ADA, "A director must sell his or her shares."),
    (HALVEX, "[It>Halvex Corp.] said [its>Halvex Corp.'s] costs rose."),
    (HALVEX, "[They>Halvex Corp.] hired a banker."),
    (HALVEX, "They are hiring a banker."),
    ("The Orlick Foundation raised prices.", "[It>The Orlick Foundation] said [it>the Orlick Foundation] had to."),
    ("The United States raised tariffs.", "[Its>The United States'] exports fell."),
    ("Ada Renwald and Tom Orlick resigned.", "[They>Ada Renwald and Tom Orlick] are leaving."),
]
FRENCH = [
    (SOPHIE, "[Elle>Sophie Varnelle] a annoncé [son départ>le départ de Sophie Varnelle]."),
    (SOPHIE, "[Son arrivée>L'arrivée de Sophie Varnelle] avait surpris."),
    (SOPHIE, "Le conseil parle [de son départ>du départ de Sophie Varnelle]."),
    (SOPHIE, "Le conseil parle [de son arrivée>de l'arrivée de Sophie Varnelle]."),
    (SOPHIE, "Le conseil répond [à ses questions>aux questions de Sophie Varnelle]."),
    (SOPHIE, "Le groupe supprime [son poste de directrice>le poste de directrice de Sophie Varnelle]."),
    (SOPHIE, "Le groupe salue [sa stratégie industrielle>la stratégie industrielle de Sophie Varnelle]."),
    (SOPHIE, "Le groupe cite [ses propos>les propos de Sophie Varnelle] relatifs au projet."),
    (SOPHIE, "Le conseil sait [qu'elle>que Sophie Varnelle] part."),
    (SOPHIE, "Le conseil parle [d’elle>de Sophie Varnelle]."),
    (ANNE, "Le conseil sait [qu'elle>qu'Anne Orlac] part."),
    (ANNE, "Le conseil regrette [sa décision>la décision d'Anne Orlac]."),
    ("Paul Orlac a démissionné.", "[S'il>Si Paul Orlac] part, le groupe perdra."),
    (SOPHIE, "Le conseil [l'a nommée>a nommé Sophie Varnelle] en mai."),
    (SOPHIE, "Le conseil [ne l'a pas remplacée>n'a pas remplacé Sophie Varnelle]."),
    (SOPHIE, "Le conseil [ne la connaît pas>ne connaît pas Sophie Varnelle]."),
    (SOPHIE, "Le conseil a refusé [de l'aider>d'aider Sophie Varnelle]."),
    (SOPHIE, "Le directeur [lui succède>succède à Sophie Varnelle]."),
    (SOPHIE, "Le conseil [lui rend hommage>rend hommage à Sophie Varnelle]."),
    (SOPHIE, "« Le groupe va bien », [a-t-elle dit>a dit Sophie Varnelle]."),
    (SOPHIE, "« Le groupe va bien », [explique-t-elle>explique Sophie Varnelle]."),
    (SOPHIE, "Pourquoi a-t-elle démissionné ?"),
    (SOPHIE, "De son côté, le conseil attend."),
    (SOPHIE, "Son frère Paul attend."),
    (SOPHIE, "« Je quitte mon poste », [dit-elle>dit Sophie Varnelle]."),
    ("Le Conseil de Valbourg a voté.", "[Son vote>Le vote du Conseil de Valbourg] a surpris."),
    ("Le groupe investit en Espagne.", "[Son économie>L'économie de l'Espagne] progresse."),
    ("Le groupe investit au Portugal.", "[Ses exportations>Les exportations du Portugal] progressent."),
    (
        "Anne Orlac et Paul Varnelle ont démissionné.",
        "[Leur décision>La décision d'Anne Orlac et de Paul Varnelle] surprend.",
    ),
]
CHANGE = re.compile(r"\[(.*?)>(.*?)\]")


@pytest.mark.parametrize(
    ("lang", "opening", "case"), [*(("en", *case) for case in ENGLISH), *(("fr", *case) for case in FRENCH)]
)
def test_a_name_replaces_a_pronoun_only_where_it_can(load, lang, opening, case):
    pipeline = load(lang, "focus")
    text, expected = (f"{opening} {CHANGE.sub(side, case)}" for side in (r"\1", r"\2"))
    document = pipeline(text)
    chains = Chains(document.chains.mentions)
    first = next(mention for mention in chains.mentions if mention.name or mention.members)
    for mention in chains.mentions:
        if mention.kind == "pronoun" or (mention.name and mention.name == first.name):
            chains.merge(mention, Link(first, "test", "test", 1))
    assert resolved_text(text, document.sentences, chains.entities(), pipeline.language(lang).lexicon) == expected


def test_the_format_keeps_the_layout_and_pronouns_without_a_name(load):
    pipeline = load("en", "focus")
    text = "Ada Renwald quit.\r\n\r\n  She  sold a\tcar. It was old.\n"
    assert ResolvedWriter(pipeline).document(pipeline(text)) == text.replace("She", "Ada Renwald") + "\n"


WORDS = (
    "Anne Orlac|la Banque Orlac|elle|l'|le|lui|leur|son|ses|de|à|ne|pas|a|a-t-elle|nommée|voir|départ|et|,|.|«|qu'|\n"
)


@settings(max_examples=150)
@given(st.lists(st.sampled_from(WORDS.split("|")), max_size=14).map(" ".join))
def test_no_jumble_of_words_loses_a_name(load, jumble):
    pipeline = load("fr", "focus")
    text = f"{ANNE} {jumble}"
    result = ResolvedWriter(pipeline).text(pipeline(text))
    assert result.startswith(ANNE[:-1])
    assert result.count("Orlac") >= text.count("Orlac")
