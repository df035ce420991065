//! Plays the judge's side. `check` and `stress` find it by its name.
//!
//! `input` is the case's `.in`, which the solution never sees. What cannot be read from `solution`
//! is a wrong answer.

fn main() {
    testkit::interact(|input, solution| {
        // Replace this example, which keeps a secret from 1 to N and answers 30 questions.
        let (n, secret): (i64, i64) = input.read()?;
        solution.say(n);
        for _ in 0..=30 {
            match solution.read::<(char, i64)>()? {
                ('?', x) => solution.say(if secret > x { 'Y' } else { 'N' }),
                ('!', x) => return solution.require(x == secret, format!("it is {secret}, not {x}")),
                _ => return Err(solution.reject("expected ? or !")),
            }
        }
        Err(solution.reject("too many questions"))
    });
}
