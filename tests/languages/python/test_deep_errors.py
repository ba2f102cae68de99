from judge.values import function
from tests.support.drivers import replies_of, runtime_of


def test_an_error_deep_in_a_recursion_does_not_spoil_the_next_case(grader):
    source = """class Solution:
        def last(self, head):
            return self.last(head.next) if head.val else 0"""
    signature = function("last", "int", head="ListNode")
    runtime = runtime_of(grader, "python")
    fault, answer = replies_of(runtime, source, signature, [[1] * 10_000], [[1, 0]])
    assert ("AttributeError" in fault.message, fault.line, answer) == (True, 3, 0)
