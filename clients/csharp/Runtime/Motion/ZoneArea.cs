using System;

namespace Bossroom
{
    /// <summary>The ground that a zone covers.</summary>
    public readonly struct ZoneArea
    {
        internal ZoneArea(ZoneShape shape, Point position, double angle, double reach, double span) =>
            (Shape, Position, Angle, Reach, Span) = (shape, position, angle, reach, span);

        /// <summary>A circle, a ring, a cone or a line.</summary>
        public ZoneShape Shape { get; }
        /// <summary>Its centre, or where a cone or a line starts.</summary>
        public Point Position { get; }
        /// <summary>Where a cone or a line points.</summary>
        public double Angle { get; }
        /// <summary>The outer radius, or a line's length.</summary>
        public double Reach { get; }
        /// <summary>A ring's inner radius, a cone's full angle in radians, or a line's full width.</summary>
        public double Span { get; }

        /// <summary>Whether its shape holds a point.</summary>
        public bool Contains(Point point)
        {
            Point offset = point - Position;
            if (Shape == ZoneShape.Line)
            {
                double ahead = offset.X * Math.Cos(Angle) + offset.Y * Math.Sin(Angle);
                double aside = offset.Y * Math.Cos(Angle) - offset.X * Math.Sin(Angle);
                return ahead >= 0 && ahead <= Reach && Math.Abs(aside) <= Span / 2;
            }
            double distance = offset.Length;
            if (distance > Reach) return false;
            if (Shape == ZoneShape.Ring) return distance >= Span;
            return Shape == ZoneShape.Circle || distance == 0
                || Math.Abs(Geometry.TurnBetween(Angle, Position.AngleTo(point))) <= Span / 2;
        }

        /// <summary>Whether it reaches any part of a circle. The corners of a cone or a line count as square.</summary>
        public bool Touches(Point centre, double radius)
        {
            if (Shape == ZoneShape.Line)
            {
                Point start = Position.PointAt(Angle, -radius);
                return new ZoneArea(Shape, start, Angle, Reach + 2 * radius, Span + 2 * radius).Contains(centre);
            }
            double span = Shape == ZoneShape.Ring ? Span - radius : Span;
            if (new ZoneArea(Shape, Position, Angle, Reach + radius, span).Contains(centre)) return true;
            return Shape == ZoneShape.Cone && (SideCrosses(-1, centre, radius) || SideCrosses(1, centre, radius));
        }

        /// <summary>The line that a tether covers.</summary>
        internal static ZoneArea LineBetween(Point from, Point to, double width) =>
            new ZoneArea(ZoneShape.Line, from, from.AngleTo(to), from.DistanceTo(to), width);

        /// <summary>As it is at a tick, if this is how it lands.</summary>
        internal ZoneArea At(in ZoneRates rates, double landTick, double tick)
        {
            double seconds = Math.Max(0, tick - landTick) * Ticks.Seconds;
            double grown = rates.Growth * seconds;
            double span = Shape == ZoneShape.Ring ? Math.Max(0, Span + grown) : Span;
            Point position = Position + rates.Velocity * seconds;
            return new ZoneArea(Shape, position, Angle + rates.Turn * seconds, Math.Max(0, Reach + grown), span);
        }

        private bool SideCrosses(int side, Point centre, double radius) =>
            Geometry.Meets(Position - centre, Position.PointAt(Angle + side * Span / 2, Reach) - centre, radius);
    }

    /// <summary>How a zone changes each second, once it is live.</summary>
    public readonly struct ZoneRates
    {
        internal ZoneRates(double growth, Point velocity, double turn) =>
            (Growth, Velocity, Turn) = (growth, velocity, turn);

        /// <summary>Of its reach, and of a ring's inner radius.</summary>
        public double Growth { get; }
        /// <summary>How it travels.</summary>
        public Point Velocity { get; }
        /// <summary>In radians.</summary>
        public double Turn { get; }
    }
}
