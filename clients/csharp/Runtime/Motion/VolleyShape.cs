using System;

namespace Bossroom
{
    /// <summary>Bullet i leaves <c>Position + i × Step</c> at <c>Angle + i × StepAngle</c>.</summary>
    internal readonly struct VolleyShape
    {
        public readonly Point Position;
        public readonly double Angle;
        public readonly Point Step;
        public readonly double StepAngle;
        public readonly int Count;

        public VolleyShape(Point position, double angle, Point step, double stepAngle, int count) =>
            (Position, Angle, Step, StepAngle, Count) = (position, angle, step, stepAngle, count);

        /// <summary>Bullets from one point, spread evenly over so many radians and centred on the aim.</summary>
        public static VolleyShape Fan(Point origin, double aim, int count, double spread)
        {
            double stepAngle = count > 1 ? spread / (count - 1) : 0;
            return new VolleyShape(origin, aim - stepAngle * (count - 1) / 2, default, stepAngle, count);
        }

        public static bool IsSpent(uint spent, int index) => ((spent >> index) & 1) == 1;

        public Ray RayOf(int index) => new Ray(Position + Step * index, Angle + index * StepAngle);
    }

    /// <summary>One bullet's origin and direction. Keep it to place the bullet at several ages.</summary>
    internal readonly struct Ray
    {
        public readonly Point Origin;
        private readonly double cos;
        private readonly double sin;

        public Ray(Point origin, double angle) => (Origin, cos, sin) = (origin, Math.Cos(angle), Math.Sin(angle));

        public Point Along(Point offset) =>
            new Point(Origin.X + offset.X * cos - offset.Y * sin, Origin.Y + offset.X * sin + offset.Y * cos);
    }
}
