"""Numbers a solution's loops and functions as sites, and has each tell the probe of its laps."""

from __future__ import annotations

import ast

PROBE = "_gridsim_probe"


def probe_call(method: str, *arguments: int | str | ast.expr) -> ast.expr:
    function = ast.Attribute(ast.Name(PROBE, ast.Load()), method, ast.Load())
    values = [it if isinstance(it, ast.expr) else ast.Constant(it) for it in arguments]
    return ast.Call(function, values, [])


def probe_line(at: ast.stmt, method: str, *arguments: int | str) -> ast.stmt:
    return ast.copy_location(ast.Expr(probe_call(method, *arguments)), at)


def followed_by(body: list[ast.stmt], last: ast.stmt) -> ast.stmt:
    """`last` runs however `body` is left."""
    return ast.copy_location(ast.Try(body, [], [], [last]), last)


class Sites(ast.NodeTransformer):
    def __init__(self, with_steps: bool) -> None:
        # With steps, each body begins with a call that must stay first.
        self.first = int(with_steps)
        self.sites = 0
        self.function = "-"

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        outer = self.function
        self.function = node.name
        self.sites += 1
        lap = probe_line(node, "lap", self.sites)
        self.generic_visit(node)
        node.body.insert(self.first, lap)
        self.function = outer
        return node

    def visit_For(self, node: ast.For | ast.While) -> list[ast.stmt]:
        self.sites += 1
        site = self.sites
        self.generic_visit(node)
        node.body.insert(self.first, probe_line(node, "lap", site))
        enter = probe_line(node, "enter", site, node.lineno, self.function)
        return [enter, followed_by([node], probe_line(node, "leave", site))]

    visit_While = visit_For
