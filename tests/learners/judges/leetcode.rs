impl Solution {
    pub fn snakes_and_ladders(mut board: Vec<Vec<i32>>) -> i32 {
        board.reverse();
        board.iter_mut().skip(1).step_by(2).for_each(|row| row.reverse());
        let cells = board.concat();
        let jumps = (1..).zip(&cells).filter(|(_, &to)| to > 0);
        solve(&jumps.flat_map(|(from, &to)| [from, to]).collect::<Vec<_>>(), cells.len() as i32)
    }
}
