// One step of the sequence is a 3 by 3 matrix. Raise it to the power n by repeated squaring.
// Time and space O(log n).

impl Solution {
    pub fn tribonacci(n: i32) -> i32 {
        power(n)[1][0] as i32
    }
}

type Matrix = [[i64; 3]; 3];

fn power(exponent: i32) -> Matrix {
    if exponent == 0 {
        return [[1, 0, 0], [0, 1, 0], [0, 0, 1]];
    }
    let half = power(exponent / 2);
    let square = multiply(half, half);
    if exponent % 2 == 0 { square } else { multiply(square, [[1, 1, 1], [1, 0, 0], [0, 1, 0]]) }
}

fn multiply(left: Matrix, right: Matrix) -> Matrix {
    left.map(|row| [0, 1, 2].map(|column| (0..3).map(|inner| row[inner] * right[inner][column]).sum()))
}
