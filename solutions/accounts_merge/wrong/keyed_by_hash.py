# expect: wrong-answer
# Takes two addresses with the same 32-bit hash for one address.


def fingerprint(text):
    value = 0
    for letter in text:
        value = (value * 31 + ord(letter)) % 2**32
    return value


class Solution:
    def accountsMerge(self, accounts):
        parent = list(range(len(accounts)))

        def find(index):
            while parent[index] != index:
                parent[index] = parent[parent[index]]
                index = parent[index]
            return index

        owner = {}
        for index, account in enumerate(accounts):
            for address in account[1:]:
                parent[find(index)] = find(owner.setdefault(fingerprint(address), index))
        people = {}
        for index, account in enumerate(accounts):
            people.setdefault(find(index), set()).update(account[1:])
        return [[accounts[index][0]] + sorted(addresses) for index, addresses in people.items()]
