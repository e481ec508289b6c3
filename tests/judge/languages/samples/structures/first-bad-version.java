// A repository's own stand-in, which the judge's class replaces.
class VersionControl {
    boolean isBadVersion(int version) {
        return false;
    }
}

public class Solution extends VersionControl {
    public int firstBadVersion(int n) {
        int low = 1, high = n;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (isBadVersion(middle)) high = middle;
            else low = middle + 1;
        }
        return low;
    }
}
