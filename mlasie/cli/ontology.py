"""mlasie ontology."""

from typing import Annotated

from typer import Argument

from mlasie.cli.options import Packs


def ontology(concept: Annotated[str | None, Argument(metavar="[CONCEPT or WORD]")] = None, packs: Packs = None) -> None:
    """Show the hierarchy, or one concept with its attributes, frames and words."""
    from mlasie.cli.running import show
    from mlasie.discourse.ontology import Ontology
    from mlasie.lexical.lexicon import Lexicon
    from mlasie.packs.gate import admitted
    from mlasie.results.net import concepts_for, description, hierarchy

    folders = admitted(packs or ())
    net = Ontology(folders)
    if concept is None:
        show("\n".join(hierarchy(net)))
        return
    lexicons = {lang: Lexicon(lang, folders) for lang in folders.languages()}
    show("\n\n".join("\n".join(description(name, net, lexicons)) for name in concepts_for(concept, net, lexicons)))
