"""The errors that a user can cause, and mend. Anything else that is raised is a fault of the program."""


class MlasieError(Exception):
    """The base of every error whose message is meant for the user."""


class InputError(MlasieError):
    """A text or a file cannot be processed. The rest of a batch goes on."""


class UsageError(MlasieError):
    """A call names a language, resolver, format or concept that does not exist."""


class KnowledgeError(MlasieError):
    """A grammar, lexicon, ontology or model is faulty."""
