// Slide a window in which at most k letters differ from the commonest one. It takes O(n) time and O(1) space.
var characterReplacement = function(s, k) {
    const count = {};
    let left = 0;
    let maxCount = 0;
    let best = 0;
    for (let right = 0; right < s.length; right++) {
        count[s[right]] = (count[s[right]] || 0) + 1;
        maxCount = Math.max(maxCount, count[s[right]]);
        while (right - left + 1 - maxCount > k) {
            count[s[left]]--;
            left++;
        }
        best = Math.max(best, right - left + 1);
    }
    return best;
};
