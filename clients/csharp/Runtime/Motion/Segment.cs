using System;

namespace Bossroom
{
    /// <summary>One wall of a map: all that is within its radius of the line between its two ends.</summary>
    public sealed class Segment
    {
        /// <summary>A step that comes less than this much nearer to a wall runs along it.</summary>
        private const double Graze = 1e-6;

        private readonly double length;
        private readonly Point unit;

        internal Segment(Point from, Point to, double radius, bool low, int door)
        {
            (From, To, Radius, Low, Door) = (from, to, radius, low, door);
            Point line = to - from;
            length = line.Length;
            unit = length == 0 ? new Point(1, 0) : new Point(line.X / length, line.Y / length);
        }

        /// <summary>One end.</summary>
        public Point From { get; }
        /// <summary>The other end.</summary>
        public Point To { get; }
        /// <summary>Half its thickness.</summary>
        public double Radius { get; }
        /// <summary>It stops only those who walk.</summary>
        public bool Low { get; }
        /// <summary>The index of the door that it is part of, or -1.</summary>
        public int Door { get; }

        /// <summary>
        /// How far along its step, from 0 to 1, a circle first touches the wall, or else <see cref="Geometry.Miss"/>.
        /// One that touches it already is stopped only if it moves further in.
        /// </summary>
        internal double ContactWith(Point start, Point step, double radius)
        {
            double reach = Radius + radius;
            Point offset = start - From;
            double aside = offset.Y * unit.X - offset.X * unit.Y;
            double stepAside = step.Y * unit.X - step.X * unit.Y;
            double gap = Math.Abs(aside) - reach;
            double closing = aside < 0 ? stepAside : -stepAside;
            if (gap > 0 && gap > closing) return Geometry.Miss;

            double along = offset.Dot(unit);
            double stepAlong = step.Dot(unit);
            double contact = gap > 0 ? gap / closing : 0;
            double metAlong = along + stepAlong * contact;
            if (metAlong >= 0 && metAlong <= length) return closing > Graze ? contact : Geometry.Miss;

            var fromEnd = new Point(metAlong < 0 ? along : along - length, aside);
            var turnedStep = new Point(stepAlong, stepAside);
            if (fromEnd.Dot(turnedStep) >= -Graze * reach) return Geometry.Miss;
            return Geometry.FirstContact(fromEnd, fromEnd + turnedStep, reach);
        }

        /// <summary>
        /// The way out from the wall at a point, as a unit vector, and how far the point is from its face.
        /// </summary>
        internal (Point Normal, double Gap) NormalAt(Point point)
        {
            Point line = To - From;
            double share = length == 0 ? 0 : Geometry.Clamp((point - From).Dot(line) / line.Dot(line), 0, 1);
            Point away = point - From - line * share;
            double offset = away.Length;
            return (offset == 0 ? new Point(1, 0) : new Point(away.X / offset, away.Y / offset), offset - Radius);
        }

        /// <summary>Whether its box overlaps the one round a point.</summary>
        internal bool IsNear(Point point, double reachX, double reachY) =>
            Math.Abs(From.X + To.X - 2 * point.X) <= Math.Abs(To.X - From.X) + 2 * (reachX + Radius)
            && Math.Abs(From.Y + To.Y - 2 * point.Y) <= Math.Abs(To.Y - From.Y) + 2 * (reachY + Radius);
    }
}
