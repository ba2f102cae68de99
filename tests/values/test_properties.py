"""What must hold for every type: each signature below is generated, checked, typed and shrunk."""

import json
import tomllib
from itertools import islice, product
from random import Random

import pytest

from judge.catalog.generating import derived_inputs
from judge.catalog.inputs import parse_input
from judge.catalog.signatures import SignatureTable
from judge.values.sampling import Palette, Sampler
from tests.support.shapes import SHAPES

I32 = "range = [-2147483648, 2147483647]"
COUNT = 'type = "int", range = [1, 60]'
EDGES = 'type = "Edge[]", within = "a", lengths = [[0, 150]]'
INTERVALS = 'type = "Interval[]", lengths = [[0, 40]], range = [0, 999]'
NUMBERS = 'type = "int[]", lengths = [[1, 40]], range = [-999, 999]'
TREE = f'type = "TreeNode", lengths = [[0, 40]], {I32}'
PARAMETERS = {
    "scalars": ['type = "long", range = [-9999999999999, 9999999999999]', 'type = "bool"'],
    "floats": ['type = "double[]", lengths = [[0, 9]], range = [-1.5, 8]'],
    "k": [NUMBERS, 'type = "int", range = [1, 999]'],
    "sorted": [NUMBERS + ', must_be = ["sorted"]'],
    "rotated": [NUMBERS + ', must_be = ["rotated", "distinct"]'],
    "printable": ['type = "string", lengths = [[0, 40]], alphabet = " -~"'] * 2,
    "intervals": [INTERVALS + ', must_be = ["each proper"]'],
    "apart": [INTERVALS + ', must_be = ["apart"]', 'type = "Interval", range = [0, 999]'],
    "lists": [
        'type = "ListNode[]", lengths = [[0, 30], [0, 9]], range = [-9, 9], total = 50, '
        'must_be = ["each sorted"]'
    ],
    "two trees": [TREE, TREE],
    "simple": [COUNT, EDGES + ', must_be = ["simple"]'],
    "multigraph": [COUNT, EDGES],
}


def declared(*parameters):
    named = zip("abc", parameters, strict=False)
    tables = ", ".join(f'{{ name = "{name}", {rest} }}' for name, rest in named)
    return read(f'method = "f"\nreturns = "int"\nparameters = [{tables}]')


def read(text):
    return SignatureTable.model_validate(tomllib.loads(text)).signature


SIGNATURES = {name: declared(*each) for name, each in PARAMETERS.items()}
SIGNATURES |= {name: read(shape.signature) for name, shape in SHAPES.items()}
every_signature = pytest.mark.parametrize("signature", SIGNATURES.values(), ids=SIGNATURES)


def fault(signature, args):
    if misfit := signature.inputs.misfit(args):
        return misfit
    values = {each.name: value for each, value in zip(signature.parameters, args, strict=True)}
    rules = signature.inputs.constraints()
    return next((rule.text for rule in rules if rule.breach(values)), None)


def samples(signature):
    rng = Random(1)
    choices = product((1, 5, 30), Palette, (None, 0, 1, 2))
    return [signature.inputs.generate(Sampler(rng, *each)) for each in choices]


def suite(name):
    signature = SIGNATURES[name]

    def admit(rng, args):
        return None if fault(signature, args) else args

    return list(derived_inputs(signature.inputs, admit, Random(1), 4))


@every_signature
def test_generated_inputs_are_valid_and_read_back_as_written(signature):
    for args in samples(signature):
        assert fault(signature, args) is None, args
        lines = [json.dumps(value, ensure_ascii=False) for value in args]
        named = (f"{p.name} = {line}" for p, line in zip(signature.parameters, lines, strict=True))
        assert parse_input("\n".join(lines), signature) == args
        assert parse_input(", ".join(named), signature) == args
        assert signature.inputs.draw(args)


@every_signature
def test_every_input_shrinks_through_valid_ones_to_a_tiny_one(signature):
    inputs = signature.inputs

    def lighter(args):
        before = json.dumps(args)
        near = [each for way in inputs.ways() for each in islice(way(args), 12)]
        assert json.dumps(args) == before
        heaviest = inputs.weight(args)
        valid = (each for each in near if not fault(signature, each))
        return next((each for each in valid if inputs.weight(each) < heaviest), None)

    for args in samples(signature)[-24::5]:
        while smaller := lighter(args):
            args = smaller
        assert inputs.size(args) <= inputs.sizes[0] + 1


@every_signature
def test_any_json_is_refused_in_words_or_is_valid(signature):
    odd = [None, True, 1.5, "x", {}, [], [None], [[]], [[None]], [[[1]]], ["x"], [{}], 2**70, [1]]
    faults = [fault(signature, list(a)) for a in product(odd, repeat=len(signature.parameters))]
    assert sum(map(bool, faults)) >= len(faults) * 0.7


def test_a_second_argument_is_often_tied_to_the_first():
    long = [(nums, k) for nums, k in suite("k") if len(nums) > 8]
    assert any(k == len(nums) for nums, k in long)
    assert any(k > 99 and k in nums for nums, k in long)
    assert any(a == b and len(a) > 8 for a, b in suite("two trees"))
    assert any(len(set(b)) > 5 and a != b and sorted(a) == sorted(b) for a, b in suite("printable"))


def test_later_calls_reuse_earlier_words_and_the_longest_is_tried():
    found, beginnings = set(), set()
    for names, arguments in suite("class"):
        added = set()
        for name, (word,) in zip(names[1:], arguments[1:], strict=True):
            if name == "add":
                added.add(word)
            elif word in added:
                found.add(word)
            elif any(each.startswith(word) for each in added):
                beginnings.add(word)
    assert sum(len(set(word)) > 4 for word in found) > 20
    assert sum(len(set(word)) > 3 for word in beginnings) > 5
    assert max(map(len, found)) == 20


def test_intervals_that_are_apart_are_as_many_as_was_asked_in_every_shape():
    inputs = SIGNATURES["apart"].inputs
    sizes = {inputs.size(inputs.generate(Sampler(Random(1), 40, shape=n))) for n in range(10)}
    assert sizes == {40}


def test_edges_are_drawn_as_a_graph_whose_nodes_count_from_zero():
    _, graph = SIGNATURES["edges"].inputs.draw([3, [[0, 2]]])
    assert (graph.kind, graph.value, graph.first, graph.directed) == (
        "graph",
        [[3], [], []],
        0,
        True,
    )


def test_edges_reach_both_limits_and_hold_a_shuffled_chain():
    graphs = suite("simple")
    assert {0, 150} <= {len(edges) for n, edges in graphs if n == 60}
    degrees = [
        sorted(sum(node in edge for edge in edges) for node in range(n))
        for n, edges in graphs
        if n == 60 and edges != sorted(edges)
    ]
    assert [1, 1] + [2] * 58 in degrees


@pytest.mark.parametrize(
    ("parameters", "words"),
    [
        ([COUNT, 'type = "Edge[]", lengths = [[0, 9]]'], "needs its count of nodes"),
        ([NUMBERS, EDGES], "a must be an int parameter"),
        ([COUNT, EDGES + ', must_be = ["sorted"]'], "use simple, distinct, directed"),
        ([NUMBERS + ', must_be = ["apart"]'], "cannot be 'apart'"),
    ],
)
def test_an_author_is_told_what_is_wrong_with_a_declaration(parameters, words):
    with pytest.raises(ValueError, match=words):
        declared(*parameters)


@pytest.mark.parametrize("bad", [[1], [1, 2, 3], "ab", None, [1, True], [1, [2]], [1, 2**40]])
def test_one_bad_interval_in_a_list_is_found(bad):
    inputs = declared(INTERVALS).inputs
    assert inputs.misfit([[[1, 2], [3, 4]]]) is None
    assert "a[1] must be a pair" in str(inputs.misfit([[[1, 2], bad]]))
