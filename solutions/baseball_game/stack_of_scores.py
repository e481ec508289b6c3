# Every operation works on the end of the record, so keep it as a stack.
# Time O(n), extra space O(n).


class Solution:
    def calPoints(self, operations: list[str]) -> int:
        scores: list[int] = []
        for operation in operations:
            if operation == "+":
                scores.append(scores[-2] + scores[-1])
            elif operation == "D":
                scores.append(2 * scores[-1])
            elif operation == "C":
                scores.pop()
            else:
                scores.append(int(operation))
        return sum(scores)
