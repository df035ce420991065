//! The picture in the language of Graphviz.

use crate::{Drawing, Name};
use hackenbush::{Color, Cut};
use std::collections::VecDeque;

/// A longer run of a stalk that was given by its length is drawn as one edge with a count.
const LONGEST_DRAWN: u64 = 8;
/// Graphviz refuses strings past 16 KB, and a caption is unreadable long before.
const LONGEST_CAPTION: usize = 200;

const HEADER: &str = r#"graph hackenbush {
  rankdir=BT; newrank=true; ranksep=0.45; nodesep=0.45; labelloc=t; fontname="Helvetica";
  node [shape=circle, width=0.12, margin=0.02, label="", fontname="Helvetica", fontsize=10];
  edge [penwidth=2.5, fontname="Helvetica", fontsize=11];
"#;

/// A filled cluster spans the feet in whatever order Graphviz puts them.
const GROUND: &str = r#"  subgraph cluster_ground {
    label=""; margin=5; style=filled; color=burlywood;
    { rank=source;"#;

/// `drawing` with the ground at the bottom, `value` and `winner` above it, and the winning first
/// `cuts` of Left and of Right dashed.
pub fn dot(drawing: &Drawing, value: &str, winner: &str, cuts: [Option<Cut>; 2]) -> String {
    let shown = &value[..value.len().min(LONGEST_CAPTION)];
    let more = if shown.len() < value.len() { "..." } else { "" };
    let text = format!("{}  label=\"Value: {}{}\\nWinner: {}\";\n", HEADER, shown, more, winner);
    let mut canvas = Canvas { text, feet: 0, cuts };
    canvas.edges(drawing);
    for (index, &(_, length)) in drawing.green_stalks.iter().enumerate() {
        canvas.green_stalk(index, length);
    }
    let feet: String =
        (0..canvas.feet.max(1)).map(|foot| format!(" g{} [shape=point];", foot)).collect();
    format!("{}{}{} }}\n  }}\n}}\n", canvas.text, GROUND, feet)
}

struct Canvas {
    text: String,
    /// Each edge meets the ground at a point of its own.
    feet: usize,
    cuts: [Option<Cut>; 2],
}

impl Canvas {
    fn edges(&mut self, drawing: &Drawing) {
        let heights = heights(drawing);
        let mut is_named = vec![false; heights.len()];
        for (index, edge) in drawing.picture.edges().iter().enumerate() {
            if let Name::Between(from, to) = drawing.name(index) {
                for (&vertex, label) in edge.ends.iter().zip(&[from, to]) {
                    if vertex != 0 && !std::mem::replace(&mut is_named[vertex as usize], true) {
                        self.text += &format!("  v{} [label=\"{}\"];\n", vertex, label);
                    }
                }
            }
            let height = |vertex: u32| heights[vertex as usize];
            let mut ends = edge.ends;
            ends.sort_by_key(|&vertex| height(vertex));
            let mut style = self.mark(Cut::Edge(index));
            if height(ends[0]) == usize::MAX {
                style += ", style=dotted";
            } else if height(ends[0]) == height(ends[1]) {
                style += ", constraint=false";
            }
            let lower = if ends[0] == 0 { self.foot() } else { format!("v{}", ends[0]) };
            let upper = if ends[1] == 0 { lower.clone() } else { format!("v{}", ends[1]) };
            self.edge(&lower, &upper, edge.color, &style);
        }
    }

    fn green_stalk(&mut self, index: usize, length: u64) {
        let (mut lower, mut height) = (self.foot(), 0);
        while height < length {
            let cuts_above = self.cuts.iter().filter_map(|&cut| match cut {
                Some(Cut::GreenStalk { index: stalk, kept })
                    if stalk == index && kept >= height =>
                {
                    Some(kept)
                }
                _ => None,
            });
            let run = cuts_above.min().unwrap_or(length) - height;
            let (step, style) = match run {
                0..=LONGEST_DRAWN => (1, self.mark(Cut::GreenStalk { index, kept: height })),
                _ => (run, format!(", label=\" {} edges\"", run)),
            };
            height += step;
            let upper = format!("s{}_{}", index, height);
            self.edge(&lower, &upper, Color::Green, &style);
            lower = upper;
        }
    }

    fn mark(&self, cut: Cut) -> String {
        let who = match self.cuts.map(|winning| winning == Some(cut)) {
            [true, true] => "either",
            [true, false] => "Left",
            [false, true] => "Right",
            [false, false] => return String::new(),
        };
        format!(", style=dashed, penwidth=4, label=\" {} cuts\"", who)
    }

    fn foot(&mut self) -> String {
        self.feet += 1;
        format!("g{}", self.feet - 1)
    }

    fn edge(&mut self, lower: &str, upper: &str, color: Color, style: &str) {
        let color = ["royalblue", "red", "forestgreen"][color as usize];
        self.text += &format!("  {} -- {} [color={}{}];\n", lower, upper, color, style);
    }
}

/// Each vertex's distance from the ground, or `usize::MAX` if it floats.
fn heights(drawing: &Drawing) -> Vec<usize> {
    let ends = || drawing.picture.edges().iter().map(|edge| edge.ends.map(|end| end as usize));
    let mut neighbors = vec![Vec::new(); ends().flatten().max().unwrap_or(0) + 1];
    for [a, b] in ends() {
        neighbors[a].push(b);
        neighbors[b].push(a);
    }
    let (mut heights, mut queue) = (vec![usize::MAX; neighbors.len()], VecDeque::from(vec![0]));
    heights[0] = 0;
    while let Some(vertex) = queue.pop_front() {
        for &next in &neighbors[vertex] {
            if heights[next] == usize::MAX {
                heights[next] = heights[vertex] + 1;
                queue.push_back(next);
            }
        }
    }
    heights
}
