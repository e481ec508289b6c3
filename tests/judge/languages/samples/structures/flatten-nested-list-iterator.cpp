// LeetCode's comment, made into code so that the file compiles at home.
class NestedInteger {
public:
    bool isInteger() const;
    int getInteger() const;
    const vector<NestedInteger>& getList() const;
};
bool NestedInteger::isInteger() const { return false; }

class NestedIterator {
    stack<vector<NestedInteger>::iterator> begins, ends;

public:
    NestedIterator(vector<NestedInteger>& nestedList) {
        begins.push(nestedList.begin());
        ends.push(nestedList.end());
    }

    int next() {
        hasNext();
        return (begins.top()++)->getInteger();
    }

    bool hasNext() {
        while (!begins.empty()) {
            if (begins.top() == ends.top()) {
                begins.pop();
                ends.pop();
            } else if (begins.top()->isInteger()) {
                return true;
            } else {
                auto list = begins.top()++;
                begins.push(list->getList().begin());
                ends.push(list->getList().end());
            }
        }
        return false;
    }
};
