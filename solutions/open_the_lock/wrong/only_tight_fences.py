# expect: wrong-answer
# Takes the target to be out of reach only if it or the start has dead ends on all eight sides. A fence can be wider.
def neighbours(code: str) -> set[str]:
    return {code[:at] + str((int(code[at]) + step) % 10) + code[at + 1 :] for at in range(4) for step in (1, 9)}


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        seen = set(deadends)
        if target == "0000":
            return 0
        if "0000" in seen or neighbours("0000") <= seen or neighbours(target) <= seen:
            return -1
        level, moves = {"0000"}, 0
        while level and target not in level:
            seen |= level
            level = {turned for code in level for turned in neighbours(code)} - seen
            moves += 1
        return moves
