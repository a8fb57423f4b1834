impl Solution {
    fn min_throw(_n: i32, arr: Vec<i32>) -> i32 {
        solve(&arr, 30)
    }
}
