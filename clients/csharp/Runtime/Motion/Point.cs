using System;

namespace Bossroom
{
    /// <summary>
    /// A position in world units. X grows east and Y south, so a positive turn is clockwise on screen.
    /// </summary>
    public readonly struct Point
    {
        /// <summary>Units east of the origin.</summary>
        public readonly double X;
        /// <summary>Units south of the origin.</summary>
        public readonly double Y;

        /// <summary>The point at (x, y).</summary>
        public Point(double x, double y) => (X, Y) = (x, y);

        internal double Length => Geometry.Magnitude(X, Y);

        /// <summary>The sum, on each axis.</summary>
        public static Point operator +(Point a, Point b) => new Point(a.X + b.X, a.Y + b.Y);

        /// <summary>The difference, on each axis.</summary>
        public static Point operator -(Point a, Point b) => new Point(a.X - b.X, a.Y - b.Y);

        /// <summary>The point scaled from the origin.</summary>
        public static Point operator *(Point a, double factor) => new Point(a.X * factor, a.Y * factor);

        /// <summary>In a straight line.</summary>
        public double DistanceTo(Point other) => (other - this).Length;

        /// <summary>The bearing of another point, in radians clockwise from east.</summary>
        public double AngleTo(Point other) => Math.Atan2(other.Y - Y, other.X - X);

        /// <summary>The point that lies <c>reach</c> units from this one, at that bearing.</summary>
        public Point PointAt(double angle, double reach) =>
            new Point(X + Math.Cos(angle) * reach, Y + Math.Sin(angle) * reach);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X:0.##}, {Y:0.##})");

        internal double Dot(Point other) => X * other.X + Y * other.Y;

        internal Point Towards(Point other, double share) => this + (other - this) * share;
    }
}
