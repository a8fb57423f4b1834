fn solve(pairs: &[i32], last: i32) -> i32 {
    let mut found = vec![(1, 0)];
    let mut next = 0;
    while let Some(&(here, moves)) = found.get(next) {
        for to in here + 1..=last.min(here + 6) {
            let end = pairs.chunks(2).find(|pair| pair[0] == to).map_or(to, |pair| pair[1]);
            if found.iter().all(|seen| seen.0 != end) {
                found.push((end, moves + 1));
            }
        }
        next += 1;
    }
    found.iter().find(|seen| seen.0 == last).map_or(-1, |seen| seen.1)
}
