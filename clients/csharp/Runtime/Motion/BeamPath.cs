using System;

namespace Bossroom
{
    /// <summary>A beam burns from its start until just before its end, turning so many radians a second.</summary>
    internal struct BeamPath
    {
        public Point Position;
        public double Angle;
        public double Turn;
        public double Length;
        public double Width;
        public double StartTick;
        public double EndTick;

        public readonly double AngleAt(double tick) =>
            Angle + Turn * (Geometry.Clamp(tick, StartTick, EndTick) - StartTick) * Ticks.Seconds;

        /// <summary>Up to the first wall.</summary>
        public readonly double LengthAt(double tick, Walls? walls) =>
            walls?.LengthOfRay(Position, Position.PointAt(AngleAt(tick), Length)) ?? Length;

        /// <summary>
        /// Whether it touches a circle at this tick, counting all that it swept since the tick before.
        /// </summary>
        public readonly bool Touches(double tick, Point centre, double radius)
        {
            double angle = AngleAt(tick);
            Point start = Position - centre;
            if (Geometry.Meets(start, start.PointAt(angle, Length), radius + Width / 2)) return true;
            double swept = angle - AngleAt(tick - 1);
            if (swept == 0 || start.Length > Length) return false;
            return Math.Abs(Geometry.TurnBetween(angle - swept / 2, Position.AngleTo(centre))) <= Math.Abs(swept) / 2;
        }

        /// <summary>The same, for a beam that ends at the first wall and reaches nobody behind one.</summary>
        public readonly bool Reaches(double tick, Point centre, double radius, Walls? walls)
        {
            if (!Touches(tick, centre, radius)) return false;
            if (walls == null) return true;
            BeamPath shortened = this;
            shortened.Length = LengthAt(tick, walls);
            return !walls.BlocksSight(Position, centre) && shortened.Touches(tick, centre, radius);
        }
    }
}
