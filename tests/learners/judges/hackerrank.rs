fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i32>().unwrap());
    for _ in 0..numbers.next().unwrap() {
        let mut pairs = Vec::new();
        for _ in ["ladders", "snakes"] {
            let count = numbers.next().unwrap() as usize;
            pairs.extend(numbers.by_ref().take(2 * count));
        }
        println!("{}", solve(&pairs, 100));
    }
}
