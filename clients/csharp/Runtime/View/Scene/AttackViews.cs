namespace Bossroom
{
    /// <summary>One bullet, in flight or about to be.</summary>
    public struct BulletView
    {
        /// <summary>
        /// With the index, the same for its whole flight. An own shot that is not yet confirmed has 0.
        /// </summary>
        public int Volley { get; internal set; }
        public int Index { get; internal set; }
        public BulletKind Kind { get; internal set; }
        /// <summary>
        /// The ship that fired it, <see cref="Constants.AllySeat"/>, or 0 for one that can hurt ships.
        /// </summary>
        public int Seat { get; internal set; }
        public Point Position { get; internal set; }
        public Point Velocity { get; internal set; }
        public readonly double Radius => Kind.Radius;
        /// <summary>Above 0, it is waiting at its origin and cannot hit yet.</summary>
        public double TicksToLaunch { get; internal set; }
        /// <summary>From now, not from its launch.</summary>
        public double TicksLeft { get; internal set; }
    }

    /// <summary>A ray from its position, warning or burning.</summary>
    public struct BeamView
    {
        public int Id { get; internal set; }
        public MechanicKind Mechanic { get; internal set; }
        /// <summary>As a bullet's.</summary>
        public int Seat { get; internal set; }
        public Point Position { get; internal set; }
        public double Angle { get; internal set; }
        /// <summary>Radians a second, once it is live.</summary>
        public double Turn { get; internal set; }
        /// <summary>Up to the first wall of a map.</summary>
        public double Length { get; internal set; }
        /// <summary>Where no wall is in the way.</summary>
        public double FullLength { get; internal set; }
        public double Width { get; internal set; }
        /// <summary>From 0 to 1 over its warning. At 1 it is live.</summary>
        public readonly double Progress => Timing.Progress;
        public readonly double TicksToLand => Timing.TicksToLand;
        public readonly double TicksLeft => Timing.TicksLeft;

        internal Timing Timing { get; set; }
    }

    /// <summary>
    /// An area that is about to land, or lingers. <see cref="Queries.ZoneCovers"/> tells who is in it.
    /// </summary>
    public struct ZoneView
    {
        /// <summary>An own zone that the server has not confirmed has 0.</summary>
        public int Id { get; internal set; }
        /// <summary>Set on an own zone that is predicted, and the same before and after it is confirmed.</summary>
        public (string Cause, long LandTick)? Key { get; internal set; }
        public MechanicKind Mechanic { get; internal set; }
        /// <summary>As a bullet's.</summary>
        public int Seat { get; internal set; }
        /// <summary>Its shape and place at the scene's tick.</summary>
        public ZoneArea Area { get; internal set; }
        /// <summary>The id of the body that it moves with, or 0.</summary>
        public int Follow { get; internal set; }
        /// <summary>The far end of a tether, which is a line. It does not hit the bodies at its ends.</summary>
        public LinkEnd? To { get; internal set; }
        /// <summary><see cref="Queries.ZoneAhead"/> applies them.</summary>
        public ZoneRates? Rates { get; internal set; }
        public ZoneAdvice Advice { get; internal set; }
        /// <summary>How many ships should stand in it.</summary>
        public int Needs { get; internal set; }
        /// <summary>Those in it share its damage.</summary>
        public bool Split { get; internal set; }
        /// <summary>It hits a body that it touches, and not only one whose centre it holds.</summary>
        public bool ByEdge { get; internal set; }
        /// <summary>It misses a body that is behind an obstacle or a wall.</summary>
        public bool NeedsSight { get; internal set; }
        /// <summary>From 0 to 1 over its warning. At 1 it is live.</summary>
        public readonly double Progress => Timing.Progress;
        public readonly double TicksToLand => Timing.TicksToLand;
        public readonly double TicksLeft => Timing.TicksLeft;

        internal Timing Timing { get; set; }
    }

    /// <summary>The body at the far end of a tether or a cue.</summary>
    public struct LinkEnd
    {
        public int Id { get; internal set; }
        public Point Position { get; internal set; }
    }

    /// <summary>How far a beam or a zone has got at a tick.</summary>
    internal readonly struct Timing
    {
        public readonly double Progress;
        public readonly double TicksToLand;
        public readonly double TicksLeft;

        public Timing(double shownTick, double landTick, double endTick, double tick)
        {
            Progress = Ticks.ShareOf(shownTick, landTick, tick);
            (TicksToLand, TicksLeft) = (Ticks.Until(landTick, tick), Ticks.Until(endTick, tick));
        }
    }
}
