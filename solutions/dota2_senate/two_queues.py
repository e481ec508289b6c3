# Each party queues the times of its turns. The earlier of the two fronts bans
# the other, and queues again for the next round.
# Time O(n), extra space O(n).

from collections import deque


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        radiant = deque(turn for turn, party in enumerate(senate) if party == "R")
        dire = deque(turn for turn, party in enumerate(senate) if party == "D")
        while radiant and dire:
            radiant_turn, dire_turn = radiant.popleft(), dire.popleft()
            if radiant_turn < dire_turn:
                radiant.append(radiant_turn + len(senate))
            else:
                dire.append(dire_turn + len(senate))
        return "Radiant" if radiant else "Dire"
