namespace Bossroom
{
    /// <summary>A position and a velocity, as they were at a tick.</summary>
    internal readonly struct Course
    {
        public readonly Point Position;
        public readonly Point Velocity;
        public readonly double Tick;

        public Course(Point position, Point velocity, double tick) =>
            (Position, Velocity, Tick) = (position, velocity, tick);

        /// <summary>The state has only the low byte of the tick of an enemy's course.</summary>
        public static Course Of(Point position, Point velocity, long courseTickLow, long stateTick) =>
            new Course(position, velocity, stateTick - ((stateTick - courseTickLow) & 0xff));

        public Point Extrapolate(double tick) => Position + Velocity * ((tick - Tick) * Ticks.Seconds);
    }
}
