using System;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>Walls by grid cell. Only a speed-up: testing every wall, in order, gives the same result.</summary>
    internal sealed class SegmentGrid
    {
        public const double CellSize = 128;
        private static readonly double HalfDiagonal = CellSize * Math.Sqrt(0.5);
        private static readonly List<int> Nothing = new List<int>();

        private readonly Point corner;
        private readonly int columns;
        private readonly int rows;
        private readonly List<int>?[] cells;

        public SegmentGrid(Segment[] segments, double halfWidth, double halfHeight)
        {
            Segments = segments;
            corner = new Point(-halfWidth, -halfHeight);
            columns = (int)(2 * halfWidth / CellSize) + 1;
            rows = (int)(2 * halfHeight / CellSize) + 1;
            cells = new List<int>?[columns * rows];
            for (int index = 0; index < segments.Length; index++) Add(segments[index], index);
        }

        public Segment[] Segments { get; }

        public int ColumnOf(double x) => Geometry.CellOf(x - corner.X, CellSize, columns);

        public int RowOf(double y) => Geometry.CellOf(y - corner.Y, CellSize, rows);

        /// <summary>Indexes into <see cref="Segments"/>.</summary>
        public List<int> Cell(int column, int row) => cells[row * columns + column] ?? Nothing;

        private void Add(Segment wall, int index)
        {
            int firstRow = RowOf(Math.Min(wall.From.Y, wall.To.Y) - wall.Radius);
            int lastRow = RowOf(Math.Max(wall.From.Y, wall.To.Y) + wall.Radius);
            int lastColumn = ColumnOf(Math.Max(wall.From.X, wall.To.X) + wall.Radius);
            for (int column = ColumnOf(Math.Min(wall.From.X, wall.To.X) - wall.Radius); column <= lastColumn; column++)
            {
                for (int row = firstRow; row <= lastRow; row++)
                {
                    Point middle = corner + new Point(column + 0.5, row + 0.5) * CellSize;
                    if (wall.NormalAt(middle).Gap > HalfDiagonal) continue;
                    (cells[row * columns + column] ??= new List<int>()).Add(index);
                }
            }
        }
    }
}
