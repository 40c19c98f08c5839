"""mlasie rules."""

from typing import Annotated

from typer import Option

from mlasie.cli.options import Packs


def rules(
    lang: Annotated[str, Option("--lang", help="The language whose rules to print.")] = "nl", packs: Packs = None
) -> None:
    """Print the coreference rules that the ripper resolver has learned."""
    from mlasie.cli.running import show
    from mlasie.coreference.papers.ripper import printed_rules
    from mlasie.packs.gate import admitted

    show("\n".join(printed_rules(lang, admitted(packs or ()))))
