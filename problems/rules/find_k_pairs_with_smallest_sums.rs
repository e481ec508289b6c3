/// Accepts any k pairs that the lists can supply and that have the k smallest sums.
fn check(nums1: &[i32], nums2: &[i32], k: i32, expected: &[Vec<i32>], actual: &[Vec<i32>]) -> Result<(), String> {
    if actual.len() != k as usize {
        return Err(format!("there must be {k} pairs, not {}", actual.len()));
    }
    let copies =
        |nums: &[i32], value: i32| nums.partition_point(|&num| num <= value) - nums.partition_point(|&num| num < value);
    let mut used = HashMap::new();
    for pair in actual {
        let &[first, second] = pair.as_slice() else {
            return Err(format!("a pair has two numbers, not {}", pair.len()));
        };
        let available = copies(nums1, first) * copies(nums2, second);
        if available == 0 {
            return Err(format!("[{first},{second}] is not an item of nums1 followed by an item of nums2"));
        }
        let times = used.entry(pair).or_insert(0);
        *times += 1;
        if *times > available {
            return Err(format!("[{first},{second}] is listed more often than the lists can make it"));
        }
    }
    let sums = |pairs: &[Vec<i32>]| {
        let mut sums: Vec<i32> = pairs.iter().map(|pair| pair[0] + pair[1]).collect();
        sums.sort_unstable();
        sums
    };
    match sums(expected).into_iter().zip(sums(actual)).find(|(least, given)| least != given) {
        Some((least, given)) => {
            Err(format!("a pair with the sum {least} is left out, but one with the sum {given} is listed"))
        }
        None => Ok(()),
    }
}

/// Asks for many pairs, which lie along one edge of the table of sums or differ only in their last digits.
/// A large `pair-count-wraps` input has 2^32 pairs in all, which a 32-bit product of the lengths takes for none.
fn generate(random: &mut Random, kind: &str, nums1: &mut Vec<i32>, nums2: &mut Vec<i32>, k: &mut i32) {
    let most = (nums1.len() * nums2.len()).min(10_000) as i32;
    let (base, steps) = match kind {
        "most-pairs" => {
            *k = most;
            return;
        }
        "pair-count-wraps" => {
            nums1.truncate(1 << 16);
            nums2.truncate(1 << 16);
            *k = most;
            return;
        }
        "one-row" => (-1_000_000_000, [20_000, 1]),
        "one-column" => (-1_000_000_000, [1, 20_000]),
        "near-ties" => (random.pick(&[-1_000_000_000, 999_000_000]), [5, 5]),
        _ => return,
    };
    for (nums, step) in [nums1, nums2].into_iter().zip(steps) {
        let mut value = base;
        for num in nums.iter_mut() {
            *num = value;
            value += if step == 5 { random.between(0, step) } else { step };
        }
    }
    *k = random.between(most - most / 10, most);
}
