"""How much is read before a refusal. docs/input.md states these figures."""

from mlasie.errors import InputError

DOCUMENT = 5_000_000  # characters: War and Peace has 3.2 million, and each takes about 1.3 kB while it is processed
RECORD = 40_000_000  # characters of a line or an element, which may spell each of a document's as \u0416
WHOLE_FILE = 256_000_000  # bytes, for a format that is read at once
QUESTION = 500  # characters
NESTING = 100  # levels of a JSON record
ARCHIVE_DEPTH = 4  # archives and compressions, one inside another
# News packs to a third of its size. What has grown this much is a decompression bomb.
UNPACKED_FREELY = 50_000_000  # bytes
UNPACKED_RATIO = 100
QUERY = 20_000  # characters of a query over a store
QUERY_BRACKETS = 1_000
QUERY_OPERATORS = 3_000

LONG_DOCUMENT = f"the text is longer than the limit of {DOCUMENT:,} characters; split it"
LONG_QUESTION = f"the question is longer than the limit of {QUESTION} characters"
LONG_RECORD = f"the record is longer than the limit of {RECORD:,} characters"
LARGE_FILE = f"the file is larger than the limit of {WHOLE_FILE // 10**6} MB for its format; split it"
DEEP_RECORD = f"the record is nested deeper than the limit of {NESTING} levels"
LONG_QUERY = (
    f"the query is past the limit of {QUERY:,} characters, {QUERY_BRACKETS:,} opening brackets "
    f"or {QUERY_OPERATORS:,} operators"
)
DEEP_ARCHIVE = f"archives are nested deeper than the limit of {ARCHIVE_DEPTH}; unpack this one first"


class Overgrown(InputError):
    """It ends the whole archive, not just the member in hand."""


def check_document(text: str) -> None:
    if len(text) > DOCUMENT:
        raise InputError(LONG_DOCUMENT)


def check_unpacked(unpacked: int, packed: int) -> None:
    if unpacked > UNPACKED_FREELY + UNPACKED_RATIO * packed:
        raise Overgrown(f"the file unpacks to more than the limit of {UNPACKED_RATIO} times its size")
