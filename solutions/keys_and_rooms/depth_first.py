# A stack holds the rooms that are open but not yet searched. A key to a room
# that is still locked adds that room.
# Time O(n + k) for k keys, extra space O(n).


class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        opened = {0}
        unsearched = [0]
        while unsearched:
            for key in rooms[unsearched.pop()]:
                if key not in opened:
                    opened.add(key)
                    unsearched.append(key)
        return len(opened) == len(rooms)
