"""The RDF namespaces."""

ONTOLOGY = "urn:mlasie:ontology#"
TEXT = "urn:mlasie:text:"
