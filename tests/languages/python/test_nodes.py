from judge.languages.python.driver.nodes import TreeNode


def test_a_tree_prints_its_values_and_its_shape():
    assert str(TreeNode(1, TreeNode(2))) == "TreeNode(1, TreeNode(2), None)"
    assert str(TreeNode(1, None, TreeNode(2))) == "TreeNode(1, None, TreeNode(2))"


def test_a_tree_that_loops_prints_each_node_once():
    root = TreeNode(1, TreeNode(2))
    root.left.right = root
    assert str(root) == "TreeNode(1, TreeNode(2, None, ...), None)"


def test_a_deep_tree_prints_in_full():
    root = None
    for value in range(10_000):
        root = TreeNode(value, root)
    assert str(root).count("TreeNode") == 10_000
