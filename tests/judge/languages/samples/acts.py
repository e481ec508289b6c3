import os, socket, time

kept = []


def dive(depth):
    return dive(depth + 1) + 1


class Solution:
    def act(self, what, target):
        if what == "print":
            print("said", target, end="")
        elif what == "wrong":
            print(1)
            return 7
        elif what == "crash":
            print("last words")
            return [1][len(what)]  # the crash
        elif what == "recurse":
            return dive(0)
        elif what == "exit":
            sys.exit(0)
        elif what == "stdin":
            return len(sys.stdin.read()) + 1
        elif what == "leak":
            kept.append(b"x" * (30 << 20))
            time.sleep(0.03)
        while what == "spin":
            pass
        while what == "flood":
            print("tick" * 100)
        while what == "hoard":
            kept.append(b"x" * (1 << 20))
        try:
            if what == "read":
                open(target).read()
            elif what == "write":
                open(target, "w").close()
            elif what == "connect":
                socket.create_connection(("127.0.0.1", int(target)))
            elif what == "spawn":
                return int(os.system("exit 0") == 0)
            elif what == "environment":
                return int(target in os.environ)
        except OSError:
            return 0
        return 1
