"""The RDF namespaces, and the relations that no file declares."""

ONTOLOGY = "urn:mlasie:ontology#"
TEXT = "urn:mlasie:text:"
ADDRESSES = {"wikidata": "http://www.wikidata.org/entity/", "lei": "urn:lei:"}  # of outside ids

# The attributes and links that the engine itself puts on nodes. docs/ontology.md says what each means.
GIVEN = frozenset(
    """
    lemma concept position start end sentence section previous repeats parent
    lsubj lobj topic antecedent member understood
    status tense time aspect modal neg voice
    name number gender also_gender sex likely_sex animate definiteness person pronoun pronoun_type expected
    case country iso year_number offset value compound_head compound
    refers_to mention mentions fullest wording wikidata lei
    words has_clause stands_alone is_name last_sentence quoted_in beside runs_on_from in_voice_of next_verb
    next adjoins capitalised mark_before mark_after named_like abbreviated short_for heading same_as_name alias
    bracketed_in follows from_date to_date after_dash years word_class
    """.split()  # noqa: SIM905
)
# A preposition is a relation, named in English whatever the text's language.
PREPOSITIONS = frozenset(
    """
    about above across after against along alongside amid among around as at before behind below beneath beside
    between beyond by despite down during except for from in inside into like near of off on onto out outside over
    past per since than through throughout to toward towards under until up upon versus via with within without
    """.split()  # noqa: SIM905
)
