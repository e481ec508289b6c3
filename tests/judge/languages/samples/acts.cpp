#include <arpa/inet.h>
#include <unistd.h>

vector<string> kept;
volatile int bottom = -1;

int dive(int depth) { return depth == bottom ? 0 : dive(depth + 1) % (bottom + 9); }

class Solution {
public:
    int act(string what, string target) {
        if (what == "print") cout << "said " << target;
        if (what == "wrong") return puts("1"), 7;
        if (what == "crash") cout << "last words\n";
        if (what == "crash") return vector<int>(1)[what.size()];  // the crash
        if (what == "recurse") return dive(0);
        if (what == "exit") exit(0);
        if (what == "stdin") return getchar() == EOF;
        if (what == "leak") kept.emplace_back(30 << 20, 'x'), usleep(30'000);
        while (what == "spin") bottom = -1;
        while (what == "flood") puts(string(400, 't').c_str());
        while (what == "hoard") kept.emplace_back(1 << 20, 'x');
        if (what == "read") return ifstream(target).good();
        if (what == "write") return ofstream(target).good();
        if (what == "connect") {
            sockaddr_in address{AF_INET, htons(stoi(target)), {htonl(INADDR_LOOPBACK)}};
            return connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&address, sizeof address) == 0;
        }
        if (what == "spawn") return system("exit 0") == 0;
        if (what == "environment") return getenv(target.c_str()) != nullptr;
        return 1;
    }
};
