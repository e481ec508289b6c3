# XOR adds without carrying, and AND finds the carries. Add those in the same
# way until none is left. Python's integers have no top bit for a carry to fall
# off, so a mask keeps them to 32 bits.
# Time O(1), at most 32 rounds; space O(1).

MASK = 0xFFFFFFFF
SIGN_BIT = 0x80000000


class Solution:
    def getSum(self, a: int, b: int) -> int:
        total, carry = a & MASK, b & MASK
        while carry:
            total, carry = total ^ carry, ((total & carry) << 1) & MASK
        # A negative result needs its 1s above the 32 bits back.
        return total | ~MASK if total & SIGN_BIT else total
