using System;

namespace Bossroom
{
    /// <summary>How a kind of bullet flies. Rates are per second.</summary>
    public class BulletFlight
    {
        internal BulletFlight() { }

        /// <summary>Its size.</summary>
        public double Radius { get; internal set; }
        /// <summary>For how long it flies.</summary>
        public int LifeTicks { get; internal set; }
        /// <summary>At launch.</summary>
        public double Speed { get; internal set; }
        /// <summary>Applies until the speed reaches <see cref="FinalSpeed"/>.</summary>
        public double Acceleration { get; internal set; }
        /// <summary>A negative one brings the bullet back.</summary>
        public double FinalSpeed { get; internal set; }
        /// <summary>Radians a second at launch speed. The path is an arc of one circle.</summary>
        public double Turn { get; internal set; }
        /// <summary>How far it swings to either side.</summary>
        public double WaveAmplitude { get; internal set; }
        /// <summary>Swings a second.</summary>
        public double WaveFrequency { get; internal set; }

        /// <summary>
        /// Where a bullet is at an age: X ahead of its origin and Y to its right.
        /// Every bullet of a volley shares this, so each one costs only a rotation.
        /// </summary>
        internal Point FlightOffset(double ageTicks)
        {
            double seconds = ageTicks * Ticks.Seconds;
            double travelled = DistanceFlown(seconds);
            double wave =
                WaveAmplitude == 0 ? 0 : WaveAmplitude * Math.Sin(Geometry.FullTurn * WaveFrequency * seconds);
            if (Turn == 0) return new Point(travelled, wave);
            double arcRadius = Speed / Turn;
            double turned = travelled / arcRadius;
            return new Point((arcRadius - wave) * Math.Sin(turned), arcRadius - (arcRadius - wave) * Math.Cos(turned));
        }

        private double DistanceFlown(double seconds)
        {
            if (Acceleration == 0) return Speed * seconds;
            double changing = Math.Min(seconds, (FinalSpeed - Speed) / Acceleration);
            return Speed * changing + Acceleration * changing * changing / 2 + FinalSpeed * (seconds - changing);
        }
    }
}
