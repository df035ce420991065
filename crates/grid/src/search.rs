//! Breadth-first searches. Each takes time linear in the cells, and none recurses.

use crate::cells::Grid;
use crate::point::Point;

/// Which cells are neighbours in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touching {
    /// The four that share a side.
    Sides,
    /// The eight that share a side or a corner.
    SidesOrCorners,
}

impl<T> Grid<T> {
    /// The fewest steps to each cell from the nearest of `sources`, or `None` where there is no way.
    /// `may_step(from, to)` says which steps are allowed.
    ///
    /// ```
    /// use grid::{Grid, Touching};
    ///
    /// let maze = Grid::from_cells(3, b"S#....".to_vec());
    /// let steps = maze.distances(maze.find(|&cell| cell == b'S'), Touching::Sides, |_, to| maze[to] != b'#');
    /// assert_eq!((steps[(0, 1)], steps[(0, 2)]), (None, Some(4)));
    /// ```
    ///
    /// # Panics
    /// If a source is off the grid.
    #[inline]
    pub fn distances(
        &self,
        sources: impl IntoIterator<Item = Point>,
        touching: Touching,
        may_step: impl FnMut(Point, Point) -> bool,
    ) -> Grid<Option<u32>> {
        let mut distances = Grid::filled(self.height, self.width, None);
        self.search(sources, touching, may_step, |point, steps| distances[point] = Some(steps));
        distances
    }

    /// The search behind [`distances`](Self::distances), for when their table is not needed. It
    /// calls `reach` once with each cell that has a way, and its steps, from the nearest to the
    /// farthest. Each call takes time for the whole grid, so find many groups with
    /// [`groups`](Self::groups).
    ///
    /// ```
    /// use grid::{Grid, Point, Touching};
    ///
    /// let mut farthest = 0;
    /// Grid::filled(3, 4, ()).search([Point::new(0, 0)], Touching::Sides, |_, _| true, |_, steps| farthest = steps);
    /// assert_eq!(farthest, 5);
    /// ```
    ///
    /// # Panics
    /// If a source is off the grid.
    #[inline]
    pub fn search(
        &self,
        sources: impl IntoIterator<Item = Point>,
        touching: Touching,
        may_step: impl FnMut(Point, Point) -> bool,
        reach: impl FnMut(Point, u32),
    ) {
        Search::new(self).spread(sources, touching, may_step, reach);
    }

    /// The connected groups of the cells that `include` accepts, whatever else they hold, in the
    /// order of their first cells.
    ///
    /// ```
    /// use grid::{Grid, Touching};
    ///
    /// let ice = Grid::from_cells(3, vec![5, 2, 0, 0, 0, 7]);
    /// assert_eq!(ice.groups(Touching::Sides, |&amount| amount > 0).len(), 2);
    /// assert_eq!(ice.groups(Touching::SidesOrCorners, |&amount| amount > 0).len(), 1);
    /// ```
    pub fn groups(&self, touching: Touching, include: impl Fn(&T) -> bool) -> Vec<Vec<Point>> {
        self.groups_by(touching, include, |_, _| true)
    }

    /// The groups of **equal** cells that connect through their sides, among the cells that
    /// `include` accepts. [`groups`](Self::groups) also joins cells that differ.
    ///
    /// ```
    /// let map = grid::Grid::from_cells(3, b"aa.b.a".to_vec());
    /// let sizes: Vec<usize> = map.regions(|&cell| cell != b'.').iter().map(Vec::len).collect();
    /// assert_eq!(sizes, [2, 1, 1]);
    /// ```
    pub fn regions(&self, include: impl Fn(&T) -> bool) -> Vec<Vec<Point>>
    where
        T: PartialEq,
    {
        self.groups_by(Touching::Sides, include, T::eq)
    }

    /// Like [`groups`](Self::groups), but two neighbours connect only if `joins` holds for their
    /// cells. It must not depend on their order.
    ///
    /// ```
    /// let heights = grid::Grid::from_cells(4, vec![1_i32, 2, 7, 8]);
    /// let slopes = heights.groups_by(grid::Touching::Sides, |_| true, |a, b| (a - b).abs() <= 1);
    /// assert_eq!(slopes.len(), 2);
    /// ```
    pub fn groups_by(
        &self,
        touching: Touching,
        include: impl Fn(&T) -> bool,
        joins: impl Fn(&T, &T) -> bool,
    ) -> Vec<Vec<Point>> {
        let mut search = Search::new(self);
        let mut groups = Vec::new();
        for start in self.points() {
            if !search.is_seen[start] && include(&self[start]) {
                let mut group = Vec::new();
                let may_step = |from, to| include(&self[to]) && joins(&self[from], &self[to]);
                search.spread(Some(start), touching, may_step, |point, _| group.push(point));
                groups.push(group);
            }
        }
        groups
    }
}

/// It keeps a byte for each cell, and only the cells of two distances at a time.
struct Search {
    is_seen: Grid<bool>,
    level: Vec<Place>,
    next_level: Vec<Place>,
}

/// A point in half the bytes.
#[derive(Clone, Copy)]
struct Place {
    row: u32,
    column: u32,
}

impl Search {
    fn new<T>(grid: &Grid<T>) -> Search {
        assert!(grid.height.max(grid.width) <= u32::MAX as usize, "a side is too long to search");
        let is_seen = Grid::filled(grid.height, grid.width, false);
        Search { is_seen, level: Vec::new(), next_level: Vec::new() }
    }

    /// Reaches only cells that no earlier call has.
    #[inline]
    fn spread(
        &mut self,
        sources: impl IntoIterator<Item = Point>,
        touching: Touching,
        mut may_step: impl FnMut(Point, Point) -> bool,
        mut reach: impl FnMut(Point, u32),
    ) {
        let Search { is_seen, level, next_level } = self;
        let place = |point: Point| Place { row: point.row as u32, column: point.column as u32 };
        for source in sources {
            if !std::mem::replace(&mut is_seen[source], true) {
                level.push(place(source));
            }
        }
        let mut steps = 0;
        while !level.is_empty() {
            for &Place { row, column } in level.iter() {
                let from = Point::new(row as usize, column as usize);
                reach(from, steps);
                let (sides, all) = (is_seen.neighbors(from), is_seen.neighbors8(from));
                let visit = |to: Point| {
                    if !is_seen[to] && may_step(from, to) {
                        is_seen[to] = true;
                        next_level.push(place(to));
                    }
                };
                // Each arm has a fixed count of neighbours, so its loop unrolls.
                match touching {
                    Touching::Sides => sides.for_each(visit),
                    Touching::SidesOrCorners => all.for_each(visit),
                }
            }
            level.clear();
            std::mem::swap(level, next_level);
            steps += 1;
        }
    }
}
