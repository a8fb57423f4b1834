/// Goes after a copy whose jumps are read as it runs; see `Language::reads_numbers`.
fn laddersNumber<T: std::str::FromStr + Default>(index: usize) -> T {
    static LINE: std::sync::OnceLock<String> = std::sync::OnceLock::new();
    let line = LINE.get_or_init(|| std::io::stdin().lines().next().unwrap().unwrap());
    let number = line.split(' ').nth(index).unwrap();
    number.parse().unwrap_or_default()
}
