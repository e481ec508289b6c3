# Mistake: The backtracking tries each copy of a repeated ticket separately.
# Breaks on: It fails on many copies of a round trip behind a first choice that strands the traveller.
class Solution:
    def findItinerary(self, tickets: List[List[str]]) -> List[str]:
        routes = defaultdict(list)
        for a, b in sorted(tickets):
            routes[a].append(b)
        trip = ["JFK"]

        def extend():
            if len(trip) == len(tickets) + 1:
                return True
            options = routes[trip[-1]]
            for i in range(len(options)):
                trip.append(options.pop(i))
                if extend():
                    return True
                options.insert(i, trip.pop())
            return False

        extend()
        return trip
