//! Prints the notices for some packages: `cargo run -p notices --example notices -- TARGET PACKAGE...`

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (target, packages) = arguments
        .split_first()
        .ok_or("give a target, and then packages")?;
    print!(
        "{}",
        notices::gather(
            target,
            &packages.iter().map(String::as_str).collect::<Vec<_>>()
        )?
    );
    Ok(())
}
