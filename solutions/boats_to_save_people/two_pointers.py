# Sort the weights. The heaviest person left takes a boat, and the lightest joins if the two fit.
# Time O(n log n), extra space O(1) besides the sort.


class Solution:
    def numRescueBoats(self, people: list[int], limit: int) -> int:
        people.sort()
        lightest, heaviest = 0, len(people) - 1
        boats = 0
        while lightest <= heaviest:
            if people[lightest] + people[heaviest] <= limit:
                lightest += 1
            heaviest -= 1
            boats += 1
        return boats
