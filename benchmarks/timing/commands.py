"""Each command as a user runs it: by the clock, with start-up, and in one process unless it says otherwise."""

from benchmarks.timing.inputs import Inputs
from benchmarks.timing.measures import command, row, show
from mlasie.cli import app

SPARQL = "SELECT ?name (COUNT(*) AS ?n) WHERE { ?x a :person ; :name ?name } GROUP BY ?name"
STORE_SPARQL = "SELECT ?p (COUNT(*) AS ?n) WHERE { ?s ?p ?o } GROUP BY ?p"


def run(inputs: Inputs) -> None:
    timed, folder = set(), inputs.folder
    pack = folder / "pack"

    def alone(*arguments: object) -> None:
        timed.add(arguments[0])
        show(arguments[0], command(*arguments))

    def sized(label: str, *arguments: object, many: str = "sample") -> None:
        """`{size}` in an argument is the name of the cell's size, and `{input}` its file."""
        timed.add(name := label.split()[0])

        def measure(size: str):
            own = (str(a).replace("{size}", size).replace("{input}", inputs.file(size)) for a in arguments)
            return command(name, *own)

        row(inputs, label, measure, many)

    command("extract", inputs.file("one"))  # which fills the cache
    alone("ontology")
    alone("rules")
    alone("new", pack)
    alone("check", pack)
    stories = ("{input}", "--jobs", 1)
    sized("extract", *stories, "--format", "jsonl", "-o", folder / "{size}.out.jsonl")
    sized("extract", *stories, "--format", "jsonl", many="all")
    sized("extract on all cores", "{input}", "--format", "jsonl", many="all")
    sized("parse", *stories)
    sized("explain", *stories)
    sized("suggest", *stories)
    sized("diff", *stories, "--pack", pack)
    sized("query --text", SPARQL, "--text", *stories)
    sized("score", folder / "{size}.out.jsonl", folder / "{size}.out.jsonl")
    alone("train", folder / "sample.out.jsonl", "--lang", inputs.lang, "--epochs", 1, "-o", folder / "trained")

    store = ("--store", folder / "{size}.store")
    sized("index", *stories, *store, many="all")
    sized("index again", *stories, *store, many="all")
    sized("facts", *store, many="all")
    sized("entities", *store, many="all")
    sized("documents", *store, many="all")
    sized("ask", "Who is the president of the United States?", *store, many="all")
    alone("career", "United States", "--store", folder / "all.store")
    sized("export", *store, "-o", folder / "{size}.nq", many="all")
    sized("import", folder / "{size}.nq", "--store", folder / "{size}.copy", many="all")
    sized("query --store", STORE_SPARQL, *store, many="all")
    sized("remove", "s0", *store, many="all")
    names = {entry.name or entry.callback.__name__.rstrip("_") for entry in app.registered_commands}
    if left := names - timed - {"serve"}:
        show("not timed", ", ".join(sorted(left)))
