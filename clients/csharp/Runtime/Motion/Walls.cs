using System;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>A map's walls, with each of its doors open or closed. What flies passes over the low ones.</summary>
    public sealed class Walls
    {
        /// <summary>
        /// A body that has met a wall is left this far off it, which is more than 32-bit floats lose.
        /// </summary>
        private const double Skin = 0.01;
        /// <summary>One that is deeper in a wall is eased out, so that it is never thrown through another.</summary>
        private const double MaxLift = 0.5;
        private const int MaxSlides = 4;
        /// <summary>Sight has a little width, or it would slip between two walls that only touch.</summary>
        private const double SightRadius = 0.5;
        /// <summary>More than a line across the world takes, so that a damaged state cannot hang a frame.</summary>
        private const double MaxPieces = 256;

        private readonly SegmentGrid grid;

        internal Walls(SegmentGrid grid, bool[] open) => (this.grid, Open) = (grid, open);

        /// <summary>By door.</summary>
        internal bool[] Open { get; }

        /// <summary>Whether a wall stands between two points.</summary>
        public bool BlocksSight(Point from, Point to) => !IsClear(from, to, SightRadius, flies: true);

        /// <summary>Whether a circle can go straight from one point to another.</summary>
        public bool IsClear(Point from, Point to, double radius, bool flies) => Sweep(from, to, radius, flies).Wall < 0;

        /// <summary>How much of a ray, such as a beam, is left before the first wall.</summary>
        public double LengthOfRay(Point from, Point to) =>
            from.DistanceTo(to) * Math.Min(1, Sweep(from, to, SightRadius, flies: true).Contact);

        /// <summary>
        /// Fills a list with each wall that stands within reach of a point along both axes, and a few more.
        /// </summary>
        public void Near(Point point, double reach, List<Segment> found, bool flies = false)
        {
            found.Clear();
            for (int row = grid.RowOf(point.Y - reach); row <= grid.RowOf(point.Y + reach); row++)
            {
                for (int column = grid.ColumnOf(point.X - reach); column <= grid.ColumnOf(point.X + reach); column++)
                {
                    foreach (int index in grid.Cell(column, row))
                    {
                        Segment wall = grid.Segments[index];
                        bool isMet = wall.IsNear(point, reach + Skin, reach + Skin) && Stops(wall, flies);
                        if (isMet && !found.Contains(wall)) found.Add(wall);
                    }
                }
            }
        }

        /// <summary>
        /// A door is open, or not, from its change on, and the opposite before. So a client can predict it.
        /// </summary>
        internal static bool IsOpenAt(bool open, double changeTick, double tick) => tick >= changeTick ? open : !open;

        internal bool IsOpen(int door) => door >= 0 && door < Open.Length && Open[door];

        /// <summary>Where a circle that goes straight from one point to another ends, as in a blink.</summary>
        internal Point Stop(Point from, Point to, double radius, bool flies)
        {
            var (wall, contact) = Sweep(from, to, radius, flies);
            return wall < 0 ? to : from.Towards(to, Math.Max(0, contact - Skin / from.DistanceTo(to)));
        }

        /// <summary>
        /// Takes a body that has just come from a point, through anything, to where it gets by sliding along the walls.
        /// However long the step, it never passes through.
        /// </summary>
        internal void Slide(ref Mover body, Point from, double radius, bool flies)
        {
            var (wall, contact) = Sweep(from, body.Position, radius, flies);
            if (wall < 0) return;
            Point wanted = body.Position - from;
            var rest = new Mover(from, wanted);
            for (int slides = 1; wall >= 0 && slides <= MaxSlides; slides++)
            {
                Point met = rest.Position + rest.Velocity * contact;
                var (normal, gap) = grid.Segments[wall].NormalAt(met);
                rest.Position = met + normal * Math.Min(MaxLift, radius + Skin - gap);
                rest.Velocity *= slides == MaxSlides ? 0 : 1 - contact;
                rest.CancelSpeedAgainst(normal);
                body.CancelSpeedAgainst(normal);
                // In a corner, what is left of the step would lead back.
                if (rest.Velocity.Dot(wanted) <= 0) rest.Velocity = default;
                (wall, contact) = Sweep(rest.Position, rest.Position + rest.Velocity, radius, flies);
            }
            body.Position = rest.Position + rest.Velocity;
        }

        /// <summary>Where a circle that sets out from one point for another ends, by sliding.</summary>
        internal Point SlideTo(Point from, Point to, double radius, bool flies)
        {
            var body = new Mover(to, default);
            Slide(ref body, from, radius, flies);
            return body.Position;
        }

        private bool Stops(Segment wall, bool flies) => !(wall.Low && flies) && !IsOpen(wall.Door);

        /// <summary>
        /// The first wall that a circle meets, or -1. Of two that it meets at once, the earlier in the map.
        /// </summary>
        private (int Wall, double Contact) Sweep(Point from, Point to, double radius, bool flies)
        {
            Point step = to - from;
            double pieces = Math.Min(MaxPieces, Math.Floor(step.Length / SegmentGrid.CellSize) + 1);
            double reachX = Math.Abs(step.X) / (2 * pieces) + radius;
            double reachY = Math.Abs(step.Y) / (2 * pieces) + radius;
            var (first, earliest) = (-1, Geometry.Miss);
            // Piece by piece, so that a long line stops looking soon after its first wall.
            for (int piece = 0; piece < pieces && earliest >= piece / pieces; piece++)
            {
                Point middle = from + step * ((piece + 0.5) / pieces);
                int lastColumn = grid.ColumnOf(middle.X + reachX);
                int lastRow = grid.RowOf(middle.Y + reachY);
                for (int row = grid.RowOf(middle.Y - reachY); row <= lastRow; row++)
                {
                    for (int column = grid.ColumnOf(middle.X - reachX); column <= lastColumn; column++)
                    {
                        foreach (int index in grid.Cell(column, row))
                        {
                            Segment wall = grid.Segments[index];
                            if (!wall.IsNear(middle, reachX + Skin, reachY + Skin) || !Stops(wall, flies)) continue;
                            double contact = wall.ContactWith(from, step, radius);
                            if (contact < earliest || (contact == earliest && index < first))
                                (first, earliest) = (index, contact);
                        }
                    }
                }
            }
            return (first, earliest);
        }
    }
}
