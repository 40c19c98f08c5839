"""Graphviz: for each story, its instances under their concepts, and the links between them."""

from mlasie.document import Document
from mlasie.formats.writer import Writer
from mlasie.lexical.normalise import one_line
from mlasie.views.instances import instances_of

SHAPES = {"entity": "box", "event": "ellipse", "inferred": "hexagon"}


def quoted(text: object) -> str:
    """Graphviz reads backslash escapes and HTML entities in a label."""
    return '"' + one_line(str(text)).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + '"'


class DotWriter(Writer):
    def document(self, document: Document) -> str:
        ontology, instances = document.discourse.ontology, instances_of(document)
        lines = ["rankdir=LR", 'node [fontname="Helvetica"]', 'edge [fontname="Helvetica", fontsize=10]']
        for name in sorted({above for instance in instances for above in ontology[instance["concept"]].ancestors}):
            concept = quoted(f":{name}")
            lines.append(f"{concept} [label={quoted(name)}, shape=plaintext]")
            for parent in ontology.declared[name]["parents"]:
                lines.append(f"{quoted(f':{parent}')} -> {concept} [dir=back, arrowtail=empty]")
        for instance in instances:
            node, concept = quoted(instance["id"]), quoted(f":{instance['concept']}")
            lines.append(f"{node} [label={quoted(instance['label'])}, shape={SHAPES[instance['kind']]}]")
            lines.append(f"{concept} -> {node} [dir=back, arrowtail=empty, style=dashed]")
            for link in instance["links"]:
                label = quoted(", ".join(link["relations"]))
                lines.append(f"{node} -> {quoted(link['to'])} [label={label}, color=gray50]")
        return f"digraph {quoted(document.id)} {{\n" + "".join(f"  {line};\n" for line in lines) + "}\n"
