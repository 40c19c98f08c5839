"""Questions, parsed by the grammars that read the stories, and answered from a store. See docs/questions.md."""

from mlasie.questions.asker import Asker
from mlasie.questions.replies import Answer, Reply, Understanding

__all__ = ["Answer", "Asker", "Reply", "Understanding"]
