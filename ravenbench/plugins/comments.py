"""What each setting of a Config means, read from the comments in its source."""

import ast
import inspect
import io
import textwrap
import tokenize


def comments(config: type) -> dict[str, str]:
    """For each field that has one: the comment that ends its line, or else the one on the line above."""
    found = {}
    for base in reversed(config.__mro__[:-1]):
        try:
            source = textwrap.dedent(inspect.getsource(base))
        except (OSError, TypeError):  # a class from a notebook has no source
            continue
        beside = {}
        above = {}
        for token in tokenize.generate_tokens(io.StringIO(source).readline):
            if token.type == tokenize.COMMENT:
                text = token.string.lstrip("# ")
                if token.line.lstrip().startswith("#"):
                    above[token.start[0] + 1] = text
                else:
                    beside[token.start[0]] = text
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
                comment = beside.get(node.lineno) or above.get(node.lineno)
                if comment and "ClassVar" not in ast.unparse(node.annotation):
                    found[node.target.id] = comment
    return found
