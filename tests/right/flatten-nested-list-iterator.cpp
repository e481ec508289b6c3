/**
 * class NestedInteger {
 *   public:
 *     bool isInteger() const;
 *     int getInteger() const;
 *     const vector<NestedInteger> &getList() const;
 * };
 */
class NestedIterator {
    using It = vector<NestedInteger>::const_iterator;
    stack<pair<It, It>> st;
public:
    NestedIterator(vector<NestedInteger> &nestedList) {
        st.emplace(nestedList.cbegin(), nestedList.cend());
    }

    int next() {
        hasNext();
        return (st.top().first++)->getInteger();
    }

    bool hasNext() {
        while (!st.empty()) {
            auto& [it, end] = st.top();
            if (it == end) { st.pop(); continue; }
            if (it->isInteger()) return true;
            const auto& l = (it++)->getList();
            st.emplace(l.begin(), l.end());
        }
        return false;
    }
};
