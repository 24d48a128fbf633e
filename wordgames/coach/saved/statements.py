"""Which names a top-level statement makes, changes and needs."""

import ast
import symtable
from collections.abc import Iterator
from warnings import catch_warnings

_CHANGING_METHODS = {"append", "extend", "insert", "add", "update"}


def names_bound(statement: ast.stmt) -> list[str]:
    """Return the names that a def, a class, an import or an assignment gives a value."""
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return [name]
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            return [alias.asname or alias.name.partition(".")[0] for alias in aliases]
        case ast.Try(body=body) if all(map(_is_import, body)):
            return [name for each in body for name in names_bound(each)]
        case ast.Assign() | ast.AnnAssign(value=ast.expr()):
            targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
            return [
                node.id
                for target in targets
                for node in ast.walk(target)
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
            ]
    return []


def _is_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Import | ast.ImportFrom)


def with_inner_definitions(statement: ast.stmt) -> list[ast.stmt]:
    """Return a statement, and the defs and imports under it if it is `if __name__ == ...`."""
    match statement:
        case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()]), body):
            inner = [each for each in body if isinstance(each, ast.FunctionDef) or _is_import(each)]
            return [statement, *inner]
    return [statement]


def name_changed(statement: ast.stmt) -> str | None:
    """Return the name whose value a statement adds to, as `steps["h"] = (0, 1)` does."""
    match statement:
        case ast.AugAssign(ast.Name(name)) | ast.Assign([ast.Subscript(ast.Name(name))]):
            return name
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), method))):
            return name if method in _CHANGING_METHODS else None
    return None


def names_needed(statement: ast.stmt) -> list[str]:
    """Return the outside names that a statement uses, now or when it is called."""
    try:
        with catch_warnings(action="ignore"):
            table = symtable.symtable(ast.unparse(statement), "<statement>", "exec")
    except (SyntaxError, RecursionError):
        return []
    own = statement.name if isinstance(statement, ast.FunctionDef | ast.ClassDef) else None
    return [name for name in dict.fromkeys(_global_symbols(table)) if name != own]


def _global_symbols(table: symtable.SymbolTable) -> Iterator[str]:
    for symbol in table.get_symbols():
        if symbol.is_global() and (symbol.is_referenced() or symbol.is_declared_global()):
            yield symbol.get_name()
    for child in table.get_children():
        yield from _global_symbols(child)
