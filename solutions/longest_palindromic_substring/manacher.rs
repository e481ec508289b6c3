// With a gap between every two characters, all palindromes have a centre. A centre inside a known
// palindrome starts from the radius of its mirror image, so the right edge only advances.
// Time O(n), space O(n).

impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let padded: Vec<u8> = s.bytes().flat_map(|byte| [b'#', byte]).chain([b'#']).collect();
        let mut radii = vec![0; padded.len()];
        // The palindrome that reaches furthest right is centred on `axis` and ends at `edge`.
        let (mut axis, mut edge, mut best) = (0, 0, 0);
        for centre in 0..padded.len() {
            let mut radius = if centre < edge { radii[2 * axis - centre].min(edge - centre) } else { 0 };
            while radius < centre && padded.get(centre + radius + 1) == Some(&padded[centre - radius - 1]) {
                radius += 1;
            }
            radii[centre] = radius;
            if centre + radius > edge {
                (axis, edge) = (centre, centre + radius);
            }
            if radius > radii[best] {
                best = centre;
            }
        }
        s[(best - radii[best]) / 2..(best + radii[best]) / 2].to_string()
    }
}
