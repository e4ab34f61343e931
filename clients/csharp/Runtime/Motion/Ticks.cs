using System;

namespace Bossroom
{
    /// <summary>Time is counted in ticks, held as doubles: a scene lies between two, and NEVER fits no int.</summary>
    internal static class Ticks
    {
        public const double Seconds = 1.0 / Constants.TicksPerSecond;

        public static double Until(double endTick, double tick) => Math.Max(0, endTick - tick);

        /// <summary>How far a tick is from one tick to another, from 0 to 1.</summary>
        public static double ShareOf(double fromTick, double toTick, double tick) =>
            toTick > fromTick ? Geometry.Clamp((tick - fromTick) / (toTick - fromTick), 0, 1) : 1;
    }
}
