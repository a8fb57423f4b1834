fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let pairs: Vec<i32> = text.split_whitespace().skip(2).map(|word| word.parse().unwrap()).collect();
    println!("{}", solve(&pairs, 100));
}
