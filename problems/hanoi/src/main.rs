//! BOJ 11729 and 1914, CSES 2165: move a tower from peg 1 to peg 3.

use hanoi::{list_moves, move_count, pictures, MAX_DISCS, MAX_LISTED_DISCS};

fn main() {
    fastio::strict::run_with(help(), ["--moves", "--trace"], |input, output, [moves, trace]| {
        let discs = input.int("the number of discs", 0..=MAX_DISCS)?;
        input.finish()?;
        let listed = moves || discs <= MAX_LISTED_DISCS;
        if trace {
            let drawn = if listed { move_count(discs) } else { 0 };
            pictures(discs, drawn)
                .take_while(|_| fastio::is_tracing())
                .try_for_each(fastio::trace)?;
            if !listed {
                fastio::warn("only listed moves are drawn; add --moves to see them all");
            }
        }
        output.line(move_count(discs))?;
        if listed {
            list_moves(discs, |text| output.bytes(text))?;
        }
        Ok(())
    });
}

fn help() -> String {
    format!(
        "Moves a tower of N discs from peg 1 to peg 3 in the fewest moves.

Input:   N
Output:  the number of moves; then, if N is at most {}, a line \"from to\" for each
Limits:  N from 0 to {}
Flags:   --moves  list the moves for any N
         --trace  draw pegs A, B and C after each listed move, on standard error
Example: 2  gives  3
                   1 2
                   1 3
                   2 3",
        MAX_LISTED_DISCS, MAX_DISCS
    )
}
