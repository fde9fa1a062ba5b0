"""No module imports itself by way of others, even under TYPE_CHECKING or inside a function."""

import grimp


def test_there_are_no_import_circles():
    graph = grimp.build_graph("fracas", exclude_type_checking_imports=False, cache_dir=None)
    assert "fracas.cli.main" in graph.modules
    circles = set()
    for module in graph.modules:
        importers = graph.find_downstream_modules(module)
        for imported in graph.find_modules_directly_imported_by(module) & importers:
            circles.add(" -> ".join([module, *graph.find_shortest_chain(imported, module)]))
    assert not circles, "\n".join(sorted(circles))
