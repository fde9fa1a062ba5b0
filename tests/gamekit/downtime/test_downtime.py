def test_a_pack_keeps_its_order_when_a_count_changes(table):
    table.do("import zherae", "find zherae Rope 3", "find zherae Chalk", "discard zherae rope 1")
    assert list(table["Zherae"].pack.items())[-2:] == [("Rope", 2), ("Chalk", 1)]
