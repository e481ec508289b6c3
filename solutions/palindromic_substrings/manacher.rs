// With a gap between every two letters, all palindromes have a centre, and its radius tells how
// many share it. A centre inside a known palindrome starts from the radius of its mirror image.
// Time O(n), space O(n).

impl Solution {
    pub fn count_substrings(s: String) -> i32 {
        let padded: Vec<u8> = s.bytes().flat_map(|byte| [b'#', byte]).chain([b'#']).collect();
        let mut radii = vec![0; padded.len()];
        // The palindrome that reaches furthest right is centred on `axis` and ends at `edge`.
        let (mut axis, mut edge) = (0, 0);
        for centre in 0..padded.len() {
            let mut radius = if centre < edge { radii[2 * axis - centre].min(edge - centre) } else { 0 };
            while radius < centre && padded.get(centre + radius + 1) == Some(&padded[centre - radius - 1]) {
                radius += 1;
            }
            radii[centre] = radius;
            if centre + radius > edge {
                (axis, edge) = (centre, centre + radius);
            }
        }
        radii.into_iter().map(|radius| radius.div_ceil(2) as i32).sum()
    }
}
