"""Has a solution tell the probe of each statement and each value that it reads, and writes their outline."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from gridsim_sites import followed_by, probe_call, probe_line

CHANGING = re.compile(
    "append.*|extend.*|insert|pop.*|remove|discard|clear|add|update|reverse|sort|rotate|fill|setdefault"
)
CHANGING_THE_FIRST = re.compile("heap(push.*|pop|ify|replace)|insort.*")
INPUT = re.compile(r"\b(input|readline|stdin)\b")
OUTPUT = re.compile(r"\b(print|stdout)\b")
JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)
WITHOUT_STEPS = (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.Pass)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def in_its_scope(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, (ast.FunctionDef, ast.Lambda, *COMPREHENSIONS)):
            yield from in_its_scope(child)


def names_set_in(scope: ast.AST) -> set[str]:
    nodes = list(in_its_scope(scope))
    names = {it.id for it in nodes if isinstance(it, ast.Name) and not isinstance(it.ctx, ast.Load)}
    names |= {it.arg for it in nodes if isinstance(it, ast.arg)}
    outer = [it.names for it in nodes if isinstance(it, (ast.Global, ast.Nonlocal))]
    return names.difference(*outer)


class Steps(ast.NodeTransformer):
    def __init__(self, tree: ast.Module, text: str) -> None:
        self.lines = [line.encode() for line in text.split("\n")]
        self.outline: list[str] = []
        nodes = list(ast.walk(tree))
        self.functions = {it.name for it in nodes if isinstance(it, ast.FunctionDef)}
        declared = [it.names for it in nodes if isinstance(it, ast.Global)]
        # Each with what its variables' names begin with. The innermost is the last.
        self.scopes: list[tuple[str | None, set[str]]] = [("", names_set_in(tree).union(*declared))]
        self.function = "-"
        self.parent = self.statement = 0

    def text_of(self, node: ast.expr) -> str:
        lines = self.lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        lines[0] = lines[0][node.col_offset :]
        return " ".join(b" ".join(lines).decode().split())

    def variable(self, name: str) -> str | None:
        for start, names in reversed(self.scopes):
            if name in names:
                return "-" if start is None else start + name
        return None

    def note(self, *words: object) -> int:
        """Adds a line to the outline, and returns its number."""
        self.outline.append(" ".join(map(str, [words[0], len(self.outline) + 1, *words[1:]])))
        return len(self.outline)

    def begin(self, node: ast.stmt, last_line: int | None, kind: str) -> int:
        last_line = last_line or node.lineno
        self.statement = self.note(
            "statement", node.lineno, last_line, self.parent, kind, self.function
        )
        return self.statement

    def silent(self, role: str, variable: str) -> None:
        self.note("expression", self.statement, role, 0, 0, 0, variable, "-", "-")

    # Statements.

    def block(self, body: list[ast.stmt], parent: int) -> list[ast.stmt]:
        outer, self.parent = self.parent, parent
        lines = [line for statement in body for line in self.lines_of(statement)]
        self.parent = outer
        return lines

    def lines_of(self, node: ast.stmt) -> list[ast.stmt]:
        # Nothing may come between a docstring and an import from the future.
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_text or isinstance(node, WITHOUT_STEPS):
            return [node]
        if isinstance(node, ast.FunctionDef):
            return [self.definition(node)]
        if isinstance(node, (ast.If, ast.While, ast.For)):
            return self.branching(node)
        if hasattr(node, "body") or hasattr(node, "cases"):
            for part in [node, *getattr(node, "handlers", []), *getattr(node, "cases", [])]:
                for name in {"body", "orelse", "finalbody"} & set(part._fields):
                    setattr(part, name, self.block(getattr(part, name), self.parent))
            return [node]
        text = b" ".join(self.lines[node.lineno - 1 : node.end_lineno]).decode().split("#")[0]
        is_exit = isinstance(node, ast.Expr) and re.search(r"\b(exit|quit)\(", text)
        kind = "print" if OUTPUT.search(text) else "input" if INPUT.search(text) else "plain"
        number = self.begin(
            node, node.end_lineno, "jump" if is_exit or isinstance(node, JUMPS) else kind
        )
        if isinstance(node, ast.AugAssign):
            node.value = self.visit(node.value)
            vars(node)["target"] = self.access(node.target, "update")[0]
        elif isinstance(node, ast.AnnAssign):
            if node.value:
                node.value, node.target = self.visit(node.value), self.visit(node.target)
        else:
            self.generic_visit(node)
        return [probe_line(node, "at", number), node]

    def branching(self, node: ast.If | ast.While | ast.For) -> list[ast.stmt]:
        head = node.iter if isinstance(node, ast.For) else node.test
        number = self.begin(node, head.end_lineno, "if" if isinstance(node, ast.If) else "loop")
        if isinstance(node, ast.For):
            node.iter, node.target = self.visit(node.iter), self.visit(node.target)
        else:
            node.test = ast.BoolOp(ast.Or(), [probe_call("at", number), self.visit(node.test)])
        node.body, node.orelse = self.block(node.body, number), self.block(node.orelse, number)
        if not isinstance(node, ast.If):
            node.body.insert(0, probe_line(node, "at", number))
        return [probe_line(node, "at", number), node] if isinstance(node, ast.For) else [node]

    def definition(self, node: ast.FunctionDef) -> ast.stmt:
        outer = self.function
        self.function = node.name
        self.scopes.append((f"{node.name}/", names_set_in(node)))
        number = self.begin(node, None, "function")
        for parameter in ast.walk(node.args):
            if isinstance(parameter, ast.arg):
                self.silent("write", f"{node.name}/{parameter.arg}")
        body = self.block(node.body, number)
        # A generator comes and goes, so its lines count as its caller's.
        if any(isinstance(it, (ast.Yield, ast.YieldFrom)) for it in in_its_scope(node)):
            node.body = [probe_line(node, "at", number), *body]
        else:
            node.body = [
                probe_line(node, "call", number),
                followed_by(body, probe_line(node, "back")),
            ]
        self.scopes.pop()
        self.function = outer
        return node

    # Expressions.

    def visit_Name(self, node: ast.Name | ast.Subscript | ast.Attribute) -> ast.expr:
        return self.access(node, "read" if isinstance(node.ctx, ast.Load) else "write")[0]

    visit_Subscript = visit_Attribute = visit_Name

    def access(self, node: ast.expr, role: str) -> tuple[ast.expr, int, str]:
        """Returns it as it is to run, its number if it has one, and the variable that it starts from."""
        owner = key = 0
        part = "-"
        text = self.text_of(node)
        if isinstance(node, ast.Name):
            variable = self.variable(node.id)
            if variable is None:
                return node, 0, "-"
        elif isinstance(node, (ast.Subscript, ast.Attribute)):
            node.value, owner, variable = self.access(node.value, "through")
            if isinstance(node, ast.Attribute):
                part = node.attr
            else:
                key, part = self.subscript(node)
            if not owner:
                return node, 0, "-"
        else:
            return self.visit(node), 0, "-"
        is_logged = isinstance(node.ctx, ast.Load)
        number = self.note(
            "expression", self.statement, role, int(is_logged), owner, key, variable, part, text
        )
        if not is_logged:
            return node, number, variable
        return probe_call("place" if role == "through" else "value", node, number), number, variable

    def subscript(self, node: ast.Subscript) -> tuple[int, str]:
        """Returns the number of its key, and that key if it is always the same."""
        # Before Python 3.9, a key stands in an `Index`.
        holder, name = (
            (node.slice, "value") if type(node.slice).__name__ == "Index" else (node, "slice")
        )
        key = getattr(holder, name)
        if not isinstance(key, ast.expr) or any(isinstance(it, ast.Slice) for it in ast.walk(key)):
            setattr(holder, name, self.visit(key))
            return 0, "-"
        number = self.note("expression", self.statement, "key", 1, 0, 0, "-", "-", "-")
        setattr(holder, name, probe_call("value", self.visit(key), number))
        if isinstance(key, ast.Constant) and isinstance(key.value, (int, str)):
            return number, "_".join(repr(key.value).split())
        return number, "-"

    def visit_Call(self, node: ast.Call) -> ast.expr:
        name = getattr(node.func, "attr", getattr(node.func, "id", ""))
        if name in self.functions:
            self.silent("call", name)
        if isinstance(node.func, ast.Attribute):
            role = (
                "through"
                if name in self.functions
                else "change"
                if CHANGING.fullmatch(name)
                else "read"
            )
            node.func.value = self.access(node.func.value, role)[0]
        else:
            node.func = self.visit(node.func)
        roles = ["change"] if CHANGING_THE_FIRST.fullmatch(name) else []
        roles += ["read"] * len(node.args)
        node.args = [self.access(it, role)[0] for it, role in zip(node.args, roles)]
        node.keywords = [self.visit(it) for it in node.keywords]
        return node

    def visit_Lambda(self, node: ast.expr) -> ast.AST:
        """Its variables are its own, and belong to no statement."""
        self.scopes.append((None, names_set_in(node)))
        self.generic_visit(node)
        self.scopes.pop()
        return node

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_Lambda
