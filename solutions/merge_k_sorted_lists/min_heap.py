# A heap holds the front value of every list that still has nodes. Move the
# smallest front to the answer, and put its successor in the heap.
# Time O(n log k) for n nodes in k lists, extra space O(k).

import heapq
from typing import Optional


class Solution:
    def mergeKLists(self, lists: list[Optional[ListNode]]) -> Optional[ListNode]:
        # The index breaks ties, since nodes cannot be compared.
        fronts = [(node.val, index, node) for index, node in enumerate(lists) if node]
        heapq.heapify(fronts)
        dummy = tail = ListNode()
        while fronts:
            _, index, node = heapq.heappop(fronts)
            tail.next = node
            tail = node
            if node.next:
                heapq.heappush(fronts, (node.next.val, index, node.next))
        return dummy.next
