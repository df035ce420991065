//! Breadth-first searches. Each takes time linear in the cells, and none recurses.

use crate::cells::Grid;
use crate::point::Point;
use std::collections::VecDeque;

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
        mut may_step: impl FnMut(Point, Point) -> bool,
    ) -> Grid<Option<u32>> {
        let mut distances = Grid::filled(self.height, self.width, None);
        let mut queue: VecDeque<(Point, u32)> =
            sources.into_iter().map(|source| (source, 0)).collect();
        queue.iter().for_each(|&(source, _)| distances[source] = Some(0));
        while let Some((from, distance)) = queue.pop_front() {
            self.each_touching(from, touching, |to| {
                if distances[to].is_none() && may_step(from, to) {
                    distances[to] = Some(distance + 1);
                    queue.push_back((to, distance + 1));
                }
            });
        }
        distances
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
    pub fn groups_by(
        &self,
        touching: Touching,
        include: impl Fn(&T) -> bool,
        joins: impl Fn(&T, &T) -> bool,
    ) -> Vec<Vec<Point>> {
        let mut is_free = Grid::from_fn(self.height, self.width, |point| include(&self[point]));
        let mut groups = Vec::new();
        for start in self.points() {
            if !std::mem::take(&mut is_free[start]) {
                continue;
            }
            let (mut group, mut expanded) = (vec![start], 0);
            while let Some(&from) = group.get(expanded) {
                expanded += 1;
                self.each_touching(from, touching, |to| {
                    if is_free[to] && joins(&self[from], &self[to]) {
                        is_free[to] = false;
                        group.push(to);
                    }
                });
            }
            groups.push(group);
        }
        groups
    }

    /// Each arm has a fixed count of neighbours, so its loop unrolls.
    #[inline(always)]
    fn each_touching(&self, point: Point, touching: Touching, visit: impl FnMut(Point)) {
        match touching {
            Touching::Sides => self.neighbors(point).for_each(visit),
            Touching::SidesOrCorners => self.neighbors8(point).for_each(visit),
        }
    }
}
