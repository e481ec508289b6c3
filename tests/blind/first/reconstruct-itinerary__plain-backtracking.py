# Mistake: It backtracks over tickets in order and explores a dead region in every possible order.
# Breaks on: An early choice that leads into a dense region with no way back.

from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: List[List[str]]) -> List[str]:
        out = defaultdict(list)
        for a, b in sorted(tickets):
            out[a].append(b)
        route = ["JFK"]

        def fly(city):
            if len(route) == len(tickets) + 1:
                return True
            options = out[city]
            for i in range(len(options)):
                if i and options[i] == options[i - 1]:
                    continue
                to = options.pop(i)
                route.append(to)
                if fly(to):
                    return True
                route.pop()
                options.insert(i, to)
            return False

        fly("JFK")
        return route
