//! Where each square sits: from the bottom left, turning at the end of each row.

use super::Board;
use crate::geometry::Point;

#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub(crate) columns: u32,
    pub(crate) rows: u32,
}

impl Grid {
    /// With no `columns`, the grid is the nearest to a square that is not taller than wide.
    pub(crate) fn of(board: &Board) -> Self {
        let squares = board.squares();
        let columns = board
            .columns()
            .unwrap_or((squares - 1).isqrt() + 1)
            .min(squares);
        Self {
            columns,
            rows: squares.div_ceil(columns),
        }
    }

    /// The centre of a square, where a square is 1 wide.
    #[inline]
    pub(crate) fn centre(self, square: u32) -> Point {
        let (row, column) = self.place(square);
        Point(f64::from(column) + 0.5, f64::from(row) + 0.5)
    }

    /// The row from the top and the column from the left. Square 0 is under square 1.
    #[inline]
    pub(crate) fn place(self, square: u32) -> (u32, u32) {
        let Some(index) = square.checked_sub(1) else {
            return (self.rows, 0);
        };
        let level = index / self.columns;
        let along = index % self.columns;
        (
            self.rows - 1 - level,
            if level.is_multiple_of(2) {
                along
            } else {
                self.columns - 1 - along
            },
        )
    }
}
