# expect: wrong-answer
# Plays five rounds and then counts heads, but a close contest can last over ten.
class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        sides = [1 if senator == "R" else -1 for senator in senate]
        bans = 0
        for _ in range(5):
            left = []
            for side in sides:
                if bans * side >= 0:
                    left.append(side)
                bans += side
            sides = left
        return "Radiant" if sum(sides) + bans > 0 else "Dire"
