using System;

namespace Bossroom
{
    internal static class Geometry
    {
        public const double FullTurn = 2 * Math.PI;
        public const double Miss = double.PositiveInfinity;

        /// <summary>Unlike <c>Math.Clamp</c>, it does not throw when the bounds cross.</summary>
        public static double Clamp(double value, double min, double max) => Math.Max(min, Math.Min(max, value));

        public static double Magnitude(double x, double y) => Math.Sqrt(x * x + y * y);

        /// <summary>The shortest turn from one angle to another, in [-π, π].</summary>
        public static double TurnBetween(double from, double to)
        {
            double turn = to - from;
            return turn - FullTurn * Math.Floor(turn / FullTurn + 0.5);
        }

        /// <summary>
        /// How far along a segment, from 0 to 1, it first comes within reach of the origin, or else <see cref="Miss"/>.
        /// Pass points relative to the target, and two moving circles cannot skip each other.
        /// </summary>
        public static double FirstContact(Point from, Point to, double reach)
        {
            double clearance = from.Dot(from) - reach * reach;
            if (clearance <= 0) return 0;
            Point step = to - from;
            double approach = -from.Dot(step);
            if (approach <= 0) return Miss;
            double lengthSquared = step.Dot(step);
            double discriminant = approach * approach - lengthSquared * clearance;
            if (discriminant < 0) return Miss;
            double fraction = (approach - Math.Sqrt(discriminant)) / lengthSquared;
            return fraction <= 1 ? fraction : Miss;
        }

        public static bool Meets(Point from, Point to, double reach) => FirstContact(from, to, reach) != Miss;

        /// <summary>Whether a circle stands between two points. One that holds either point does not.</summary>
        public static bool BlocksSight(Point centre, double radius, Point from, Point to) =>
            centre.DistanceTo(from) > radius && centre.DistanceTo(to) > radius
            && Meets(from - centre, to - centre, radius);

        /// <summary>
        /// Which of a row of cells holds an offset. The outermost hold all beyond, and the first NaN.
        /// </summary>
        public static int CellOf(double offset, double cellSize, int cells) =>
            offset >= cellSize ? (int)Math.Min(offset / cellSize, cells - 1) : 0;
    }
}
