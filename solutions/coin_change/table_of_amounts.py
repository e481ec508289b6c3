# The fewest coins for an amount is one more than the fewest for what is left after some coin. Fill
# in all amounts, admitting one coin value at a time.
# Time O(amount * coins), space O(amount).


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        impossible = amount + 1
        fewest = [0] + [impossible] * amount
        for coin in coins:
            for total in range(coin, amount + 1):
                fewest[total] = min(fewest[total], fewest[total - coin] + 1)
        return -1 if fewest[amount] == impossible else fewest[amount]
